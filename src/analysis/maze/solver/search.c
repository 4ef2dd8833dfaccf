#include "analysis/maze/solver/search.h"

#include "analysis/maze/solver/store.h"
#include "base/file-limits.h"

#define MAX_LANDMARKS 1024
#define CACHE_BYTES ((gsize) 16 << 20)

/* A node's whole state. Those of the newest nodes are kept, and those on the way to the last one replayed;
 * any other is replayed from the nearest of these. */
typedef struct
{
  guint32 node;
  SpoorMazeState *state;
} Landmark;

struct SpoorSearch
{
  SpoorSearchContext *context;
  SpoorSearchStyle style;
  SpoorStore store;

  /* By priority, the latest open node, which links to the one before. Taking the latest keeps the search in
   * one part of the tree, so that replays are short. */
  GArray *open;
  guint least;

  Landmark *landmarks; /* by depth, going round */
  guint n_landmarks;
  Landmark *newest; /* by number, going round */
  guint n_newest;
  GArray *way; /* of guint32 */
  SpoorMazeState *parent;
  SpoorMazeState *child;
  guint32 closest;
  bool cut_long_games;
};

SpoorSearch *
spoor_search_new (SpoorSearchContext *context, SpoorSearchStyle style)
{
  SpoorSearch *search = g_new0 (SpoorSearch, 1);

  search->context = context;
  search->style = style;
  search->style.movers = style.movers != 0 ? style.movers : context->movers;
  search->open = g_array_new (FALSE, TRUE, sizeof (guint32));
  search->way = g_array_new (FALSE, FALSE, sizeof (guint32));
  search->n_newest = MAX (MIN (CACHE_BYTES, context->budget.max_bytes / 32) / context->state_bytes, 1);
  search->n_landmarks = MIN (search->n_newest, MAX_LANDMARKS);
  search->landmarks = g_new0 (Landmark, search->n_landmarks + search->n_newest);
  search->newest = search->landmarks + search->n_landmarks;
  search->parent = spoor_maze_state_copy (context->start);
  search->child = spoor_maze_state_copy (context->start);
  spoor_store_init (&search->store, context);
  return search;
}

void
spoor_search_free (SpoorSearch *search)
{
  for (guint i = 0; i < search->n_landmarks + MIN (search->n_newest, search->store.n_nodes + 1); i++)
    g_clear_pointer (&search->landmarks[i].state, spoor_maze_state_free);
  g_free (search->landmarks);
  g_array_unref (search->open);
  g_array_unref (search->way);
  spoor_maze_state_free (search->parent);
  spoor_maze_state_free (search->child);
  spoor_store_clear (&search->store);
  g_free (search);
}

/* Returns NULL if the context ends during a long replay. */
static const SpoorMazeState *
replay (SpoorSearch *search, guint32 node)
{
  const SpoorMazeState *state = search->context->start;
  guint depth = spoor_store_get (&search->store, node)->depth;
  guint32 *way = (guint32 *) g_array_set_size (search->way, MAX (search->way->len, depth))->data;
  guint length = 0;

  for (; depth > 0 && search->landmarks[depth % search->n_landmarks].node != node; depth--)
    {
      way[length++] = node;
      node = spoor_store_get (&search->store, node)->parent;
    }
  if (depth > 0)
    state = search->landmarks[depth % search->n_landmarks].state;
  while (length > 0)
    {
      Landmark *landmark = &search->landmarks[++depth % search->n_landmarks];

      if (search->context->was_interrupted || (length % 64 == 0 && spoor_context_is_over (search->context)))
        return NULL;
      if (landmark->state == NULL)
        landmark->state = spoor_maze_state_copy (state);
      landmark->node = way[--length];
      spoor_context_step (search->context, landmark->state, state,
                          spoor_store_get (&search->store, landmark->node)->move, NULL);
      state = landmark->state;
    }
  return state;
}

static void
swap_states (SpoorMazeState **a, SpoorMazeState **b)
{
  SpoorMazeState *first = *a;

  *a = *b;
  *b = first;
}

static const SpoorMazeState *
recall (SpoorSearch *search, guint32 node)
{
  Landmark *kept = &search->newest[node % search->n_newest];

  if (kept->node != node)
    return replay (search, node);

  /* One of its own children may need the place. */
  swap_states (&kept->state, &search->parent);
  kept->node = SPOOR_NO_NODE;
  return search->parent;
}

static void
keep_child (SpoorSearch *search, guint32 node)
{
  Landmark *kept = &search->newest[node % search->n_newest];

  kept->node = node;
  if (kept->state == NULL)
    kept->state = spoor_maze_state_copy (search->child);
  else
    swap_states (&kept->state, &search->child);
}

/* Whether a win that needs this many turns from the start would be of no use. */
static bool
is_too_late (SpoorSearch *search, guint64 turns)
{
  const SpoorSearchContext *context = search->context;

  if (context->last_turn != G_MAXUINT && context->start->base.turn + turns > context->last_turn)
    return true;
  if (context->solution->moves != NULL && turns >= context->solution->moves->len)
    return true;
  search->cut_long_games |= context->start->base.turn + turns > SPOOR_MAX_TURNS;
  return context->start->base.turn + turns > SPOOR_MAX_TURNS;
}

static void
push (SpoorSearch *search, guint32 node, guint priority)
{
  if (priority >= search->open->len)
    g_array_set_size (search->open, priority + 1);
  spoor_store_get (&search->store, node)->link = g_array_index (search->open, guint32, priority);
  g_array_index (search->open, guint32, priority) = node;
  search->least = MIN (search->least, priority);
}

/* Opens a node for the child if it is new and of use. Returns false without the memory. */
static bool
consider (SpoorSearch *search, guint32 parent, SpoorMoveCode move)
{
  SpoorSearchContext *context = search->context;
  const SpoorMazeState *state = search->child;
  guint depth = state->base.turn - context->start->base.turn;

  guint32 left = search->style.explores ? 0 : spoor_bound_get (context->bound, state);
  SpoorKey key;
  guint32 node;

  if (search->style.relaxed != NULL && left != SPOOR_TOO_FAR)
    left = spoor_relaxed_raise_bound (search->style.relaxed, state, left);
  if (left == SPOOR_TOO_FAR || is_too_late (search, (guint64) depth + left))
    return true;
  key = spoor_key_of (&context->plan, state, search->style.n_trails);
  node = spoor_store_find (&search->store, key);
  if (node != SPOOR_NO_NODE &&
      (search->style.greed > 1 || spoor_store_get (&search->store, node)->depth <= depth))
    return true;
  node = spoor_store_add (&search->store, key, parent, move);
  if (node == SPOOR_NO_NODE)
    return false;
  push (search, node, depth + search->style.greed * left);
  if (spoor_context_note (context, state))
    search->closest = node;
  keep_child (search, node);
  return true;
}

/* A game that is over has no node. */
static GArray *
list_ending (const SpoorSearch *search, guint32 node, SpoorMoveCode code)
{
  SpoorMove last = spoor_move_from_code (code);

  return g_array_append_val (spoor_store_list_moves (&search->store, node), last);
}

static SpoorSearchOutcome
expand (SpoorSearch *search, guint32 node, const SpoorMazeState *state)
{
  SpoorSearchContext *context = search->context;

  SpoorMoveCode codes[SPOOR_N_MOVE_CODES];
  guint n_codes = state->base.turn < context->last_turn
                      ? spoor_context_list_moves (context, state, search->style.movers, codes)
                      : 0;

  /* The wait goes in first and so comes out last. */
  for (const SpoorMoveCode *code = codes; code < codes + n_codes && !context->was_interrupted; code++)
    {
      spoor_context_step (context, search->child, state, *code, NULL);
      if (search->child->base.status == SPOOR_STATUS_PLAYING)
        {
          if (!consider (search, node, *code))
            return SPOOR_SEARCH_OVERFLOWED;
        }
      else if (spoor_maze_is_win (&search->child->base))
        {
          spoor_context_offer_win (context, list_ending (search, node, *code));
          return SPOOR_SEARCH_WON;
        }
      else if (spoor_context_note (context, search->child))
        {
          spoor_context_offer_attempt (context, list_ending (search, node, *code));
          search->closest = SPOOR_NO_NODE;
        }
    }
  return SPOOR_SEARCH_PAUSED;
}

static SpoorSearchOutcome
expand_best (SpoorSearch *search)
{
  const GArray *win = search->context->solution->moves;
  const SpoorMazeState *state;
  const SpoorNode *node;
  guint32 number;

  while (search->least < search->open->len &&
         g_array_index (search->open, guint32, search->least) == SPOOR_NO_NODE)
    search->least++;
  if (search->least >= search->open->len ||
      (win != NULL && search->style.greed == 1 && search->least >= win->len))
    return search->cut_long_games ? SPOOR_SEARCH_OVERFLOWED : SPOOR_SEARCH_EXHAUSTED;
  number = g_array_index (search->open, guint32, search->least);
  node = spoor_store_get (&search->store, number);
  state = node->is_superseded ? NULL : recall (search, number);
  if (state != NULL || node->is_superseded)
    g_array_index (search->open, guint32, search->least) = node->link;
  return state != NULL && !search->context->was_interrupted ? expand (search, number, state)
                                                            : SPOOR_SEARCH_PAUSED;
}

SpoorSearchOutcome
spoor_search_run (SpoorSearch *search, guint64 allowance)
{
  guint64 enough = search->store.n_nodes + MIN (allowance, G_MAXUINT32);
  SpoorSearchOutcome outcome = SPOOR_SEARCH_PAUSED;

  if (search->store.n_nodes == 0 && !consider (search, SPOOR_NO_NODE, 0))
    return SPOOR_SEARCH_OVERFLOWED;
  while (outcome == SPOOR_SEARCH_PAUSED && search->store.n_nodes < enough &&
         !spoor_context_is_over (search->context))
    outcome = expand_best (search);
  if (search->closest != SPOOR_NO_NODE)
    spoor_context_offer_attempt (search->context, spoor_store_list_moves (&search->store, search->closest));
  search->closest = SPOOR_NO_NODE;
  return outcome == SPOOR_SEARCH_EXHAUSTED && search->context->was_interrupted ? SPOOR_SEARCH_PAUSED
                                                                               : outcome;
}
