#include "analysis/maze/bots/bots.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/bots/pilot.h"
#include "analysis/maze/bots/planner.h"
#include "base/file-limits.h"
#include "maze/explain/world.h"
#include "maze/play/step.h"

/* A game that has no more than this to run is played out, however little the bots achieve. */
#define SHORT_LIMIT 5000

/* What set a player back. */
typedef enum
{
  WALKED_INTO,
  NO_RULE,
  BY_TRANSITION,
  FIRST_RULE,
  FIRST_SOURCE = FIRST_RULE + SPOOR_MAX_RULES, /* a tile type or the action, with no enemy */
} Reason;

/* As a SpoorDeath's number holds it, from the lowest bits. */
#define REASON_BITS 9
#define MODE_BITS 5
#define ROLE_BITS 6

typedef struct
{
  guint enemy;
  guint role;
  guint mode;
  guint reason;
} Cause;

static guint32
pack_cause (Cause cause)
{
  return ((cause.enemy << ROLE_BITS | cause.role) << MODE_BITS | cause.mode) << REASON_BITS | cause.reason;
}

static Cause
unpack_cause (guint32 number)
{
  guint32 who = number >> REASON_BITS;

  return (Cause){ who >> MODE_BITS >> ROLE_BITS, (who >> MODE_BITS) % (1 << ROLE_BITS),
                  who % (1 << MODE_BITS), number % (1 << REASON_BITS) };
}

const SpoorBot spoor_maze_bots[] = {
  { "random", N_ ("Random"), N_ ("Takes any turning, and ignores the goal and the enemies"),
    &(const SpoorSkill){ .is_aimless = true }, true },
  { "greedy", N_ ("Greedy"), N_ ("Heads for the goal, and ignores the enemies"), &(const SpoorSkill){ 0 },
    true },
  { "cautious", N_ ("Cautious"), N_ ("Heads for the goal, but looks eight turns ahead for a catch"),
    &(const SpoorSkill){ .foresight = 8 }, true },
  { "planner", N_ ("Planner"), N_ ("Thinks out a win as far as it can see, and thinks again after a slip"),
    &(const SpoorSkill){ .foresight = 8, .plans = true }, true, 3 },
  { NULL },
};

typedef struct
{
  SpoorPilot pilot;
  SpoorPlanner *planner; /* may be NULL */
  bool has_slipped;
  SpoorTrace *trace;
  guint *first_tallies; /* by enemy and role; NULL if no brain has modes */
} Seat;

/* There is a tally for each mode of each brain in use, in order. Returns how many come before a brain's; or
 * with NULL, how many there are. */
static guint
count_tallies_before (const GPtrArray *brains, const SpoorBrain *brain)
{
  guint count = 0;

  for (guint i = 0; i < brains->len && brains->pdata[i] != brain; i++)
    count += ((const SpoorBrain *) brains->pdata[i])->modes->len;
  return count;
}

GArray *
spoor_maze_list_tallies (const SpoorLevel *level)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains ((const SpoorMazeLevel *) level);
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (SpoorModeTally));

  for (guint i = 0; i < brains->len; i++)
    {
      const SpoorBrain *brain = brains->pdata[i];

      for (guint mode = 0; mode < brain->modes->len; mode++)
        g_array_append_vals (tallies,
                             &(SpoorModeTally){ g_strdup (spoor_brain_get_title (brain)),
                                                g_strdup (spoor_brain_get_mode (brain, mode)->name), i,
                                                spoor_brain_hash_transitions (brain) },
                             1);
    }
  return tallies;
}

static guint *
locate_tallies (const SpoorMazeWorkspace *workspace)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (workspace->level);
  guint n_enemies = spoor_maze_count_actors (workspace->level, SPOOR_ENEMY);
  guint *firsts = count_tallies_before (brains, NULL) > 0 ? g_new (guint, n_enemies * SPOOR_MAX_ROLES) : NULL;

  for (guint enemy = 0; firsts != NULL && enemy < n_enemies; enemy++)
    for (guint role = 0; role < workspace->roles[enemy].count; role++)
      firsts[enemy * SPOOR_MAX_ROLES + role] =
          count_tallies_before (brains, workspace->roles[enemy].brains[role]);
  return firsts;
}

static SpoorModeTally *
find_tally (const Seat *seat, SpoorModeTally *tallies, guint enemy, guint role, guint mode)
{
  return &tallies[seat->first_tallies[enemy * SPOOR_MAX_ROLES + role] + mode];
}

static void
tally_modes (const Seat *seat, const SpoorMazeState *state, SpoorModeTally *tallies)
{
  G_STATIC_ASSERT (SPOOR_MAX_TRANSITIONS <= 8 * sizeof tallies->fired);

  if (seat->first_tallies == NULL || tallies == NULL)
    return;
  for (guint i = 0; i < state->n_enemies; i++)
    if (seat->pilot.workspace->roles[i].brains[state->enemies[i].role]->modes->len > 0)
      find_tally (seat, tallies, i, state->enemies[i].role, state->enemies[i].mode)->turns++;
  for (guint i = 0; i < seat->trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (seat->trace->events, SpoorEvent, i);

      if (event->type == SPOOR_EVENT_MODE && event->subject != SPOOR_NO_RULE)
        find_tally (seat, tallies, event->actor, event->role, event->mode)->fired[event->subject / 64] |=
            G_GUINT64_CONSTANT (1) << event->subject % 64;
    }
}

gpointer
spoor_maze_seat_new (SpoorWorkspace *workspace, const SpoorBot *bot)
{
  Seat *seat = g_new0 (Seat, 1);

  spoor_pilot_init (&seat->pilot, (SpoorMazeWorkspace *) workspace, bot->skill);
  seat->planner = seat->pilot.skill->plans ? spoor_planner_new ((SpoorMazeWorkspace *) workspace) : NULL;
  seat->trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_EVENTS);
  seat->first_tallies = locate_tallies ((SpoorMazeWorkspace *) workspace);
  return seat;
}

void
spoor_maze_seat_free (gpointer data)
{
  Seat *seat = data;

  spoor_pilot_clear (&seat->pilot);
  g_clear_pointer (&seat->planner, spoor_planner_free);
  spoor_trace_free (seat->trace);
  g_free (seat->first_tallies);
  g_free (seat);
}

/* The players move first, and a catch follows the decision or the effect that made it. */
static Cause
update_cause (Cause cause, const SpoorEvent *event)
{
  if (event->type == SPOOR_EVENT_MOVED || (event->type == SPOOR_EVENT_MET && event->step == SPOOR_WHOLE_TURN))
    return (Cause){ .reason = WALKED_INTO };
  if (event->type == SPOOR_EVENT_DECIDED)
    return (Cause){ 0, event->role, event->mode,
                    event->subject == SPOOR_NO_RULE ? NO_RULE : FIRST_RULE + event->subject };
  if (event->type == SPOOR_EVENT_EFFECT && event->subject >= SPOOR_SOURCE_TRANSITION)
    return (Cause){ 0, event->role, event->mode, BY_TRANSITION };
  if (event->type == SPOOR_EVENT_EFFECT && !(event->flags & SPOOR_EVENT_BY_ENEMY))
    return (Cause){ .reason = FIRST_SOURCE + event->subject };
  return cause;
}

static void
record_turn (const Seat *seat, SpoorBotGame *game)
{
  const SpoorGrid *grid = &seat->pilot.workspace->level->grid;
  Cause cause = { 0 };

  for (guint i = 0; i < seat->trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (seat->trace->events, SpoorEvent, i);
      guint tile = spoor_grid_index (grid, (SpoorTile){ event->x, event->y });

      cause = update_cause (cause, event);
      game->was_seen |= event->type == SPOOR_EVENT_SIGHTED;
      if (event->type == SPOOR_EVENT_MOVED)
        game->winners = 1 << event->actor;
      if (event->type == SPOOR_EVENT_MOVED && game->heat != NULL)
        game->heat->visits[tile] += game->heat->visits[tile] < G_MAXUINT32;
      if (event->type != SPOOR_EVENT_CAUGHT)
        continue;

      cause.enemy = MAX (event->subject, 0);
      if (game->heat != NULL)
        game->heat->deaths[tile]++;
      if (game->deaths != NULL)
        g_array_append_vals (
            game->deaths,
            &(SpoorDeath){ game->seed, event->turn, pack_cause (cause), event->x, event->y, event->step }, 1);
    }
}

static char *
describe_reason (const SpoorBrain *brain, Cause cause)
{
  SpoorConduct conduct = spoor_brain_get_conduct (brain, cause.mode);
  const char *rule = cause.reason >= FIRST_RULE
                         ? spoor_rules_get (conduct.rules, cause.reason - FIRST_RULE)->name
                         : _ ("No rule");
  g_autofree char *named = rule != NULL && *rule != '\0'
                               ? g_strdup (rule)
                               : g_strdup_printf (_ ("Rule %u"), cause.reason - FIRST_RULE + 1);

  if (cause.reason == BY_TRANSITION)
    return g_strdup_printf (_ ("Beginning the mode %s"), conduct.name);
  return conduct.name != NULL ? g_strdup_printf ("%s: %s", conduct.name, named) : g_steal_pointer (&named);
}

void
spoor_maze_describe_cause (const SpoorLevel *level, guint32 number, char **who, char **why)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  Cause cause = unpack_cause (number);
  const SpoorActor *enemy;
  const SpoorBrain *brain;
  g_autofree char *reason = NULL;

  if (cause.reason >= FIRST_SOURCE)
    {
      bool is_action = cause.reason - FIRST_SOURCE == SPOOR_SOURCE_ACTION;

      *who = g_strdup (is_action ? _ ("The action") : maze->types[cause.reason - FIRST_SOURCE]->name);
      *why = g_strdup (_ ("The player set it off"));
      return;
    }
  enemy = spoor_maze_get_actor (maze, SPOOR_ENEMY, cause.enemy);
  brain = spoor_maze_find_brain (maze, enemy->brains[cause.role]);
  reason = describe_reason (brain, cause);
  *who =
      g_strdup_printf (_ ("Enemy %u (%s)"), cause.enemy + 1, spoor_maze_get_enemy_title (maze, cause.enemy));
  if (cause.reason == WALKED_INTO)
    *why = g_strdup (_ ("The player walked into it"));
  else if (enemy->brains[1] != NULL)
    *why = g_strdup_printf (_ ("%s, as %s"), reason, spoor_brain_get_title (brain));
  else
    *why = g_steal_pointer (&reason);
}

static guint8
find_best_scorers (const SpoorMazeState *state)
{
  guint8 players = 0;
  int best = 0;

  for (guint i = 0; i < state->n_players; i++)
    best = MAX (best, state->players[i].score);
  for (guint i = 0; i < state->n_players; i++)
    players |= (state->players[i].score == best) << i;
  return players;
}

static guint
get_patience (const SpoorMazeLevel *level)
{
  guint limit = level->settings.turn_limit;

  return limit != 0 && limit <= SHORT_LIMIT ? limit
                                            : 200 + 10 * (guint) (level->grid.width + level->grid.height);
}

/* `stalled` gets the fewest turns for which a player has got nowhere. */
static SpoorMove
choose_move (Seat *seat,
             const SpoorMazeState *state,
             int slips,
             SpoorPilotMemory *memories,
             guint *stalled,
             GCancellable *cancellable)
{
  SpoorMove move = { { 0 } };
  bool has_plan = seat->planner != NULL &&
                  spoor_planner_choose (seat->planner, state, seat->has_slipped, &move, cancellable);

  *stalled = has_plan ? 0 : G_MAXUINT;
  seat->has_slipped = false;
  for (guint i = 0; i < state->n_players; i++)
    if (state->players[i].lives > 0)
      {
        bool does_slip = spoor_luck_has (&seat->pilot.luck, slips);

        if (does_slip || !has_plan)
          spoor_move_set_choice (&move, i,
                                 spoor_pilot_choose (&seat->pilot, state, i, does_slip, &memories[i]));
        seat->has_slipped |= does_slip;
        *stalled = MIN (*stalled, memories[i].stalled);
      }
  return move;
}

void
spoor_maze_seat_play (gpointer data, SpoorBotGame *game, GCancellable *cancellable)
{
  Seat *seat = data;
  SpoorMazeWorkspace *workspace = seat->pilot.workspace;
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (workspace->level, game->seed);
  SpoorPilotMemory memories[SPOOR_MAX_PLAYERS] = { { 0 } };
  guint patience = get_patience (workspace->level);
  guint stalled = 0;

  seat->pilot.luck = (SpoorLuck){ ~game->seed };
  if (seat->planner != NULL)
    spoor_planner_reset (seat->planner);
  while (state->base.status == SPOOR_STATUS_PLAYING && stalled < patience &&
         state->base.turn < (game->script != NULL ? game->script->len : SPOOR_MAX_TURNS) &&
         !g_cancellable_is_cancelled (cancellable))
    {
      SpoorMove move = game->script != NULL
                           ? g_array_index (game->script, SpoorMove, state->base.turn)
                           : choose_move (seat, state, game->slips, memories, &stalled, cancellable);

      spoor_step (&workspace->base, &state->base, &move, seat->trace);
      record_turn (seat, game);
      tally_modes (seat, state, game->tallies);
      if (game->moves != NULL)
        g_array_append_val (game->moves, move);
    }
  game->status = state->base.status;
  game->turns = state->base.turn;
  game->end = (SpoorDeath){
    game->seed,      game->turns, 0, (gint16) state->players[0].at.x, (gint16) state->players[0].at.y,
    SPOOR_WHOLE_TURN
  };
  game->cleared = game->status == SPOOR_STATUS_FINISHED && state->points_left == 0;

  /* Otherwise the winner is whoever moved last. */
  if (game->status != SPOOR_STATUS_WON && game->status != SPOOR_STATUS_FINISHED)
    game->winners = 0;
  else if (spoor_goal_is_points (workspace->level->settings.goal))
    game->winners = find_best_scorers (state);
}
