#include "analysis/maze/solver/relaxed.h"

#include "analysis/maze/solver/store.h"

/* A turn with more questions or outcomes than this has too many to list. */
#define MAX_QUESTIONS 16
#define MAX_OUTCOMES 4096
#define MAX_STATES 2000000
#define TRIES_PER_STATE 5

/* Answers each question of a turn; the answers count up like an odometer from one playing to the next. */
typedef struct
{
  guint n_asked;
  guint n_known;
  guint n_choices[MAX_QUESTIONS];
  guint answers[MAX_QUESTIONS];
} Odometer;

/* A way into a node other than from its parent. A node's `link` is the latest of these, from 1, until the
 * map is whole; then it is the node's distance to a win. */
typedef struct
{
  guint32 from;
  guint32 earlier;
} Edge;

struct SpoorRelaxed
{
  SpoorSearchContext *context;
  SpoorOracle oracle;
  Odometer odometer;
  SpoorKeyPlan plan;
  SpoorStore store;
  GArray *edges;
  GArray *winners; /* the nodes that are one move from a win */
  guint32 n_expanded;
  guint64 n_tried;
  GQueue frontier; /* the states of the other nodes, in order */
  GPtrArray *spares;
  gsize claimed;
};

static guint
answer (guint n_choices, gpointer data)
{
  Odometer *odometer = data;
  guint question = n_choices > 1 ? odometer->n_asked++ : MAX_QUESTIONS;

  if (question >= MAX_QUESTIONS)
    return 0;
  if (question == odometer->n_known)
    {
      odometer->n_choices[question] = n_choices;
      odometer->answers[odometer->n_known++] = 0;
    }
  return odometer->answers[question];
}

static bool
try_other_answers (Odometer *odometer)
{
  while (odometer->n_known > 0 &&
         ++odometer->answers[odometer->n_known - 1] == odometer->n_choices[odometer->n_known - 1])
    odometer->n_known--;
  odometer->n_asked = 0;
  return odometer->n_known > 0;
}

/* Whether being caught is the end, so that no enemy can be of use by catching. */
static bool
is_catch_final (const SpoorSearchContext *context)
{
  const SpoorMazeLevel *level = context->workspace->level;

  return context->taboos.caught ||
         (context->start->n_players == 1 && context->start->players[0].lives == 1 &&
          level->settings.penalty == SPOOR_PENALTY_LIFE &&
          spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_HEALS)) == 0);
}

/* A catch that is survived may carry a player home, put an item back or make them safe from something else.
 */
static bool
is_catch_useless (const SpoorSearchContext *context, const SpoorUsage *kept)
{
  const SpoorMazeLevel *level = context->workspace->level;

  return context->start->n_players == 1 && !level->settings.respawn && !(kept->writes & SPOOR_FACT_LIVES) &&
         context->start->n_items == 0 && level->settings.turn_limit == 0;
}

bool
spoor_relaxed_may_keep_only (const SpoorSearchContext *context, guint first_enemy, guint end_enemy)
{
  const SpoorMazeLevel *level = context->workspace->level;
  SpoorFacts harmless = SPOOR_FACT_COUNTER | SPOOR_FACT_SCORE | SPOOR_FACT_LIVES | SPOOR_FACT_LOSS |
                        SPOOR_FACT_STALL | SPOOR_FACT_FACING;
  SpoorFacts memories = SPOOR_FACT_LAST_SEEN | SPOOR_FACT_NOISE | SPOOR_FACT_ALARM | SPOOR_FACT_AWAKE;
  SpoorUsage kept = SPOOR_NO_USAGE;
  SpoorUsage dropped = SPOOR_NO_USAGE;

  if (end_enemy - first_enemy == context->start->n_enemies)
    return true;
  spoor_usage_add_world (&kept, level);
  spoor_usage_add_enemies (&kept, level, first_enemy, end_enemy);
  spoor_usage_add_enemies (&dropped, level, 0, first_enemy);
  spoor_usage_add_enemies (&dropped, level, end_enemy, context->start->n_enemies);
  for (SpoorTypeSet traps = context->workspace->traps; traps != 0; traps &= traps - 1)
    spoor_usage_add_effects (&dropped, level, &level->types[__builtin_ctzll (traps)]->effects, 0);

  /* Their noises and alarms matter only to an enemy that is kept and heeds what it remembers. */
  if (first_enemy == end_enemy || !(kept.reads & memories))
    harmless |= memories;
  return (dropped.writes & ~harmless) == 0 && (dropped.counters_written & kept.counters_read) == 0 &&
         !(kept.reads & (SPOOR_FACT_ENEMY_PLACES | SPOOR_FACT_SCORE)) &&
         (is_catch_final (context) || (first_enemy == end_enemy && is_catch_useless (context, &kept)));
}

static bool
claim (SpoorRelaxed *relaxed, gsize bytes)
{
  if (!spoor_context_claim (relaxed->context, bytes))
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
      if (!claim (relaxed, relaxed->context->state_bytes))
        return NULL;
      g_ptr_array_add (relaxed->spares, spoor_maze_state_copy (relaxed->context->start));
    }
  return relaxed->spares->pdata[relaxed->spares->len - 1];
}

/* Records where a move led, which is the last spare. */
static bool
arrive (SpoorRelaxed *relaxed, const SpoorMazeState *state, guint32 from)
{
  SpoorKey key = spoor_key_of (&relaxed->plan, state, 1);
  guint32 node = spoor_store_find (&relaxed->store, key);

  if (node == SPOOR_NO_NODE)
    {
      g_queue_push_tail (&relaxed->frontier,
                         g_ptr_array_steal_index (relaxed->spares, relaxed->spares->len - 1));
      return spoor_store_add (&relaxed->store, key, from, 0) != SPOOR_NO_NODE;
    }
  g_array_append_vals (relaxed->edges, &(Edge){ from, spoor_store_get (&relaxed->store, node)->link }, 1);
  spoor_store_get (&relaxed->store, node)->link = relaxed->edges->len;
  return claim (relaxed, sizeof (Edge));
}

static bool
try_move (SpoorRelaxed *relaxed, const SpoorMazeState *from, guint32 node, SpoorMoveCode code)
{
  guint n_outcomes = 0;

  do
    {
      SpoorMazeState *state = peek_spare (relaxed);

      if (state == NULL)
        return false;
      spoor_context_step (relaxed->context, state, from, code, &relaxed->oracle);
      relaxed->n_tried++;
      if (relaxed->odometer.n_asked > MAX_QUESTIONS || ++n_outcomes > MAX_OUTCOMES ||
          relaxed->context->was_interrupted)
        return false;
      if (spoor_maze_is_win (&state->base))
        g_array_append_val (relaxed->winners, node);
      else if (state->base.status == SPOOR_STATUS_PLAYING && !arrive (relaxed, state, node))
        return false;
    }
  while (try_other_answers (&relaxed->odometer));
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
  g_autofree guint32 *distances = spoor_context_alloc (relaxed->context, bytes);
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
  spoor_context_release (relaxed->context, bytes);
  return true;
}

static void
drop_scaffolding (SpoorRelaxed *relaxed)
{
  g_queue_clear_full (&relaxed->frontier, (GDestroyNotify) spoor_maze_state_free);
  g_clear_pointer (&relaxed->spares, g_ptr_array_unref);
  g_clear_pointer (&relaxed->edges, g_array_unref);
  g_clear_pointer (&relaxed->winners, g_array_unref);
  spoor_context_release (relaxed->context, relaxed->claimed);
  relaxed->claimed = 0;
}

SpoorRelaxed *
spoor_relaxed_new (SpoorSearchContext *context, guint first_enemy, guint end_enemy)
{
  SpoorRelaxed *relaxed = g_new0 (SpoorRelaxed, 1);

  relaxed->context = context;
  relaxed->oracle =
      (SpoorOracle){ SPOOR_FACT_DICE | (context->workspace->level->settings.trail ? SPOOR_FACT_DOTS : 0),
                     first_enemy, end_enemy, answer, &relaxed->odometer };
  spoor_key_plan_init (&relaxed->plan, context->workspace, &relaxed->oracle);
  relaxed->edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  relaxed->winners = g_array_new (FALSE, FALSE, sizeof (guint32));
  relaxed->spares = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_maze_state_free);
  spoor_store_init (&relaxed->store, context);
  return relaxed;
}

void
spoor_relaxed_free (SpoorRelaxed *relaxed)
{
  drop_scaffolding (relaxed);
  spoor_store_clear (&relaxed->store);
  spoor_key_plan_clear (&relaxed->plan);
  g_free (relaxed);
}

/* Breadth first, so that each state is met on its earliest turn, and a turn limit cuts off only what it would
 * cut off in any game. */
SpoorRelaxedProgress
spoor_relaxed_grow (SpoorRelaxed *relaxed, guint64 allowance)
{
  SpoorSearchContext *context = relaxed->context;
  guint64 enough = relaxed->n_tried + allowance * TRIES_PER_STATE;
  SpoorMoveCode codes[SPOOR_N_MOVE_CODES];

  if (relaxed->store.n_nodes == 0 &&
      (peek_spare (relaxed) == NULL || !arrive (relaxed, context->start, SPOOR_NO_NODE)))
    return SPOOR_RELAXED_TOO_LARGE;
  while (relaxed->frontier.length > 0)
    {
      const SpoorMazeState *from = g_queue_peek_head (&relaxed->frontier);

      if (relaxed->store.n_nodes > MAX_STATES || relaxed->claimed > context->budget.max_bytes / 4)
        return SPOOR_RELAXED_TOO_LARGE;
      if (relaxed->n_tried >= enough || spoor_context_is_over (context))
        return SPOOR_RELAXED_GROWING;
      relaxed->n_expanded++;
      for (guint i = spoor_context_list_moves (context, from, context->movers, codes); i-- > 0;)
        if (!try_move (relaxed, from, relaxed->n_expanded, codes[i]))
          return SPOOR_RELAXED_TOO_LARGE;
      g_ptr_array_add (relaxed->spares, g_queue_pop_head (&relaxed->frontier));
    }
  if (!measure (relaxed))
    return SPOOR_RELAXED_TOO_LARGE;
  drop_scaffolding (relaxed);
  return SPOOR_RELAXED_MAPPED;
}

guint32
spoor_relaxed_raise_bound (const SpoorRelaxed *relaxed, const SpoorMazeState *state, guint32 bound)
{
  guint32 node = spoor_store_find (&relaxed->store, spoor_key_of (&relaxed->plan, state, 1));

  /* A player who is safe after a catch by an enemy that was left out is in no state of this game. */
  return node != SPOOR_NO_NODE ? MAX (bound, spoor_store_get (&relaxed->store, node)->link) : bound;
}
