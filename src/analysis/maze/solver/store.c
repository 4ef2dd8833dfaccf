#include "analysis/maze/solver/store.h"

#include "base/file-limits.h"

#define FIRST_SLOTS 1024
#define MAX_NODES (1U << 30)
#define BLOCK_BYTES (SPOOR_BLOCK_NODES * sizeof (SpoorNode))

G_STATIC_ASSERT (sizeof (SpoorNode) == 28 && SPOOR_MAX_TURNS < 1 << 20);

void
spoor_store_init (SpoorStore *store, SpoorSearchContext *context)
{
  *store = (SpoorStore){ context, g_ptr_array_new_with_free_func (g_free) };
}

static void
drop_slots (SpoorStore *store)
{
  spoor_context_release (store->context, store->n_slots * sizeof *store->slots);
  g_clear_pointer (&store->slots, g_free);
  store->n_slots = 0;
}

void
spoor_store_clear (SpoorStore *store)
{
  drop_slots (store);
  spoor_context_release (store->context, store->blocks->len * BLOCK_BYTES);
  g_clear_pointer (&store->blocks, g_ptr_array_unref);
}

/* A slot holds a node's number in as many bits as number the slots. The rest repeat part of its key, so that
 * most mismatches are told without a visit to the node. */
static inline guint32
get_tag (const SpoorStore *store, const guint32 key[4])
{
  return key[1] & ~(store->n_slots - 1);
}

static inline guint32
get_number (const SpoorStore *store, guint32 slot)
{
  return slot & (store->n_slots - 1);
}

/* Returns the slot that holds a key, or the empty one where it belongs. */
static inline guint32 *
probe (const SpoorStore *store, const guint32 key[4])
{
  for (guint32 place = key[0];; place++)
    {
      guint32 *slot = &store->slots[get_number (store, place)];
      guint32 number = get_number (store, *slot);

      if (number == SPOOR_NO_NODE ||
          (*slot - number == get_tag (store, key) &&
           memcmp (spoor_store_get (store, number)->key, key, sizeof (SpoorKey)) == 0))
        return slot;
    }
}

guint32
spoor_store_find (const SpoorStore *store, SpoorKey key)
{
  guint32 words[4];

  return store->n_slots > 0 ? get_number (store, *probe (store, memcpy (words, &key, sizeof key)))
                            : SPOOR_NO_NODE;
}

/* The nodes have their keys, so the old table can go before the new one is made. */
static bool
grow_slots (SpoorStore *store)
{
  gsize n_slots = MAX (2 * store->n_slots, FIRST_SLOTS);

  drop_slots (store);
  store->slots = spoor_context_alloc (store->context, n_slots * sizeof *store->slots);
  if (store->slots == NULL)
    return false;
  store->n_slots = n_slots;
  for (guint32 number = 1; number <= store->n_nodes; number++)
    {
      const SpoorNode *node = spoor_store_get (store, number);

      if (!node->is_superseded)
        *probe (store, node->key) = get_tag (store, node->key) | number;
    }
  return true;
}

static bool
make_room (SpoorStore *store)
{
  gpointer block;

  if (store->n_nodes == MAX_NODES || (store->n_nodes >= store->n_slots / 4 * 3 && !grow_slots (store)))
    return false;
  if (store->n_nodes % SPOOR_BLOCK_NODES != 0)
    return true;
  block = spoor_context_alloc (store->context, BLOCK_BYTES);
  if (block != NULL)
    g_ptr_array_add (store->blocks, block);
  return block != NULL;
}

guint32
spoor_store_add (SpoorStore *store, SpoorKey key, guint32 parent, SpoorMoveCode move)
{
  SpoorNode *node;
  guint32 *slot;

  if (!make_room (store))
    return SPOOR_NO_NODE;
  node = spoor_store_get (store, ++store->n_nodes);
  *node = (SpoorNode){ .parent = parent,
                       .move = move,
                       .depth = parent != SPOOR_NO_NODE ? spoor_store_get (store, parent)->depth + 1 : 0 };
  memcpy (node->key, &key, sizeof key);
  slot = probe (store, node->key);
  if (*slot != SPOOR_NO_NODE)
    spoor_store_get (store, get_number (store, *slot))->is_superseded = true;
  store->context->solution->states++;
  *slot = get_tag (store, node->key) | store->n_nodes;
  return store->n_nodes;
}

GArray *
spoor_store_list_moves (const SpoorStore *store, guint32 node)
{
  GArray *moves = g_array_set_size (spoor_moves_new (), spoor_store_get (store, node)->depth);

  for (const SpoorNode *step = spoor_store_get (store, node); step->depth > 0;
       step = spoor_store_get (store, step->parent))
    g_array_index (moves, SpoorMove, step->depth - 1) = spoor_move_from_code (step->move);
  return moves;
}
