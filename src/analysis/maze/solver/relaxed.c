#include "analysis/maze/solver/relaxed.h"

#include "analysis/maze/solver/store.h"

/* A turn with more `scent` rules than this has too many outcomes to list. */
#define MAX_QUESTIONS 6
#define MAX_STATES 2000000

/* Answers each question of a turn; the answers count up like an odometer from one playing to the next. */
typedef struct
{
  guint n_asked;
  guint n_known;
  SpoorDirections untried[MAX_QUESTIONS];
  SpoorDirection answers[MAX_QUESTIONS];
} Oracle;

/* A way into a node other than from its parent. A node's `link` is the latest of these, from 1, until the
 * map is whole; then it is the node's distance to a win. */
typedef struct
{
  guint32 from;
  guint32 earlier;
} Edge;

struct SpoorRelaxed
{
  SpoorHunt *hunt;
  SpoorStore store;
  GArray *edges;
  GArray *winners; /* the nodes that are one move from a win */
  guint32 n_expanded;
  GQueue frontier; /* the states of the other nodes, in order */
  GPtrArray *spares;
  gsize claimed;
};

static SpoorDirection
answer (SpoorDirections ways, gpointer data)
{
  Oracle *oracle = data;
  guint question = oracle->n_asked++;

  if (question >= MAX_QUESTIONS)
    return SPOOR_DIRECTION_NONE;
  if (question == oracle->n_known)
    {
      oracle->untried[question] = ways;
      oracle->answers[oracle->n_known++] = SPOOR_DIRECTION_NONE;
    }
  return oracle->answers[question];
}

static bool
try_other_answers (Oracle *oracle)
{
  guint last;

  while (oracle->n_known > 0 && oracle->untried[oracle->n_known - 1] == 0)
    oracle->n_known--;
  if (oracle->n_known == 0)
    return false;
  last = oracle->n_known - 1;
  oracle->answers[last] = __builtin_ctz (oracle->untried[last]);
  oracle->untried[last] &= oracle->untried[last] - 1;
  oracle->n_asked = 0;
  return true;
}

static bool
claim (SpoorRelaxed *relaxed, gsize bytes)
{
  if (!spoor_hunt_claim (relaxed->hunt, bytes))
    return false;
  relaxed->claimed += bytes;
  return true;
}

/* Returns a state to overwrite, which stays among the spares; or NULL. */
static SpoorMazeState *
peek_spare (SpoorRelaxed *relaxed)
{
  if (relaxed->spares->len == 0)
    {
      if (!claim (relaxed, relaxed->hunt->state_bytes))
        return NULL;
      g_ptr_array_add (relaxed->spares, spoor_maze_state_copy (relaxed->hunt->start));
    }
  return relaxed->spares->pdata[relaxed->spares->len - 1];
}

/* Records where a move led, which is the last spare. */
static bool
arrive (SpoorRelaxed *relaxed, const SpoorMazeState *state, guint32 from)
{
  SpoorKey key = spoor_key_of (&relaxed->hunt->plan, state, 1);
  guint32 node = spoor_store_find (&relaxed->store, key);

  if (node == SPOOR_NO_NODE)
    {
      g_queue_push_tail (&relaxed->frontier,
                         g_ptr_array_steal_index (relaxed->spares, relaxed->spares->len - 1));
      return spoor_store_add (&relaxed->store, key, from, SPOOR_DIRECTION_NONE) != SPOOR_NO_NODE;
    }
  g_array_append_vals (relaxed->edges, &(Edge){ from, spoor_store_get (&relaxed->store, node)->link }, 1);
  spoor_store_get (&relaxed->store, node)->link = relaxed->edges->len;
  return claim (relaxed, sizeof (Edge));
}

static bool
try_move (SpoorRelaxed *relaxed, const SpoorMazeState *from, guint32 node, SpoorDirection direction)
{
  SpoorMove move = spoor_maze_move (0, direction);
  Oracle oracle = { 0 };

  do
    {
      SpoorMazeState *state = peek_spare (relaxed);

      if (state == NULL)
        return false;
      spoor_maze_state_assign (state, from);
      spoor_maze_step_relaxed (relaxed->hunt->workspace, state, &move, answer, &oracle);
      if (oracle.n_asked > MAX_QUESTIONS)
        return false;
      if (spoor_maze_is_win (&state->base))
        g_array_append_val (relaxed->winners, node);
      else if (state->base.status == SPOOR_STATUS_PLAYING && !arrive (relaxed, state, node))
        return false;
    }
  while (try_other_answers (&oracle));
  return true;
}

static inline void
reach_back (guint32 *distances, guint32 *queue, guint32 *tail, guint32 node, guint32 distance)
{
  if (node != SPOOR_NO_NODE && distances[node] == 0)
    distances[queue[(*tail)++] = node] = distance;
}

/* Searches backwards from the wins. */
static bool
measure (SpoorRelaxed *relaxed)
{
  const SpoorStore *store = &relaxed->store;
  gsize bytes = 2 * sizeof (guint32) * (store->n_nodes + 1);
  g_autofree guint32 *distances = spoor_hunt_alloc (relaxed->hunt, bytes);
  guint32 *queue;
  guint32 tail = 0;

  if (distances == NULL)
    return false;
  queue = distances + store->n_nodes + 1;
  for (guint i = 0; i < relaxed->winners->len; i++)
    reach_back (distances, queue, &tail, g_array_index (relaxed->winners, guint32, i), 1);
  for (guint32 head = 0; head < tail; head++)
    {
      const SpoorNode *node = spoor_store_get (store, queue[head]);
      guint32 further = distances[queue[head]] + 1;

      reach_back (distances, queue, &tail, node->parent, further);
      for (guint32 edge = node->link; edge != 0;
           edge = g_array_index (relaxed->edges, Edge, edge - 1).earlier)
        reach_back (distances, queue, &tail, g_array_index (relaxed->edges, Edge, edge - 1).from, further);
    }
  for (guint32 node = 1; node <= store->n_nodes; node++)
    spoor_store_get (store, node)->link = distances[node] != 0 ? distances[node] : SPOOR_TOO_FAR;
  spoor_hunt_release (relaxed->hunt, bytes);
  return true;
}

static void
drop_scaffolding (SpoorRelaxed *relaxed)
{
  g_queue_clear_full (&relaxed->frontier, (GDestroyNotify) spoor_maze_state_free);
  g_clear_pointer (&relaxed->spares, g_ptr_array_unref);
  g_clear_pointer (&relaxed->edges, g_array_unref);
  g_clear_pointer (&relaxed->winners, g_array_unref);
  spoor_hunt_release (relaxed->hunt, relaxed->claimed);
  relaxed->claimed = 0;
}

SpoorRelaxed *
spoor_relaxed_new (SpoorHunt *hunt)
{
  SpoorRelaxed *relaxed = g_new0 (SpoorRelaxed, 1);

  relaxed->hunt = hunt;
  relaxed->edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  relaxed->winners = g_array_new (FALSE, FALSE, sizeof (guint32));
  relaxed->spares = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_maze_state_free);
  spoor_store_init (&relaxed->store, hunt);
  return relaxed;
}

void
spoor_relaxed_free (SpoorRelaxed *relaxed)
{
  drop_scaffolding (relaxed);
  spoor_store_clear (&relaxed->store);
  g_free (relaxed);
}

/* Breadth first, so that each state is met on its earliest turn, and a turn limit cuts off only what it would
 * cut off in any game. */
SpoorRelaxedProgress
spoor_relaxed_grow (SpoorRelaxed *relaxed, guint64 allowance)
{
  SpoorHunt *hunt = relaxed->hunt;
  guint64 enough = relaxed->store.n_nodes + allowance;

  if (relaxed->store.n_nodes == 0 &&
      (peek_spare (relaxed) == NULL || !arrive (relaxed, hunt->start, SPOOR_NO_NODE)))
    return SPOOR_RELAXED_TOO_LARGE;
  while (relaxed->frontier.length > 0)
    {
      const SpoorMazeState *from = g_queue_peek_head (&relaxed->frontier);

      if (relaxed->store.n_nodes > MAX_STATES || relaxed->claimed > hunt->budget.max_bytes / 4)
        return SPOOR_RELAXED_TOO_LARGE;
      if (relaxed->store.n_nodes >= enough || spoor_hunt_is_over (hunt))
        return SPOOR_RELAXED_GROWING;
      relaxed->n_expanded++;
      for (guint moves = spoor_hunt_get_moves (hunt, from); moves != 0; moves &= moves - 1)
        if (!try_move (relaxed, from, relaxed->n_expanded, __builtin_ctz (moves)))
          return SPOOR_RELAXED_TOO_LARGE;
      g_ptr_array_add (relaxed->spares, g_queue_pop_head (&relaxed->frontier));
    }
  if (!measure (relaxed))
    return SPOOR_RELAXED_TOO_LARGE;
  drop_scaffolding (relaxed);
  return SPOOR_RELAXED_MAPPED;
}

guint32
spoor_relaxed_get_bound (const SpoorRelaxed *relaxed, const SpoorMazeState *state)
{
  guint32 node = spoor_store_find (&relaxed->store, spoor_key_of (&relaxed->hunt->plan, state, 1));

  g_return_val_if_fail (node != SPOOR_NO_NODE, 1);
  return spoor_store_get (&relaxed->store, node)->link;
}
