#include "analysis/maze/bots/bots.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/bots/pilot.h"
#include "base/file-limits.h"
#include "maze/play/step.h"

/* A game that has no more than this to run is played out, however little the bots achieve. */
#define SHORT_LIMIT 5000

/* A cause is an enemy, its role and this: a rule's index plus FIRST_RULE, or one of the others. */
enum
{
  WALKED_INTO,
  NO_RULE,
  FIRST_RULE,
};

const SpoorBot spoor_maze_bots[] = {
  { "random", N_ ("Random"), N_ ("Takes any turning, and ignores the goal and the enemies"),
    &(const SpoorSkill){ .aimless = 100 } },
  { "greedy", N_ ("Greedy"), N_ ("Heads for the goal, and ignores the enemies"),
    &(const SpoorSkill){ .aimless = 3 } },
  { "cautious", N_ ("Cautious"), N_ ("Heads for the goal, but looks eight turns ahead for a catch"),
    &(const SpoorSkill){ .aimless = 3, .foresight = 8, .lapses = 4 } },
  { NULL },
};

typedef struct
{
  SpoorPilot pilot;
  SpoorTrace *trace;
} Seat;

gpointer
spoor_maze_seat_new (SpoorWorkspace *workspace, const SpoorBot *bot)
{
  Seat *seat = g_new (Seat, 1);

  spoor_pilot_init (&seat->pilot, (SpoorMazeWorkspace *) workspace, bot->skill);
  seat->trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_EVENTS);
  return seat;
}

void
spoor_maze_seat_free (gpointer data)
{
  Seat *seat = data;

  spoor_pilot_clear (&seat->pilot);
  spoor_trace_free (seat->trace);
  g_free (seat);
}

static void
record_turn (const Seat *seat, SpoorBotGame *game)
{
  const SpoorMazeWorkspace *workspace = seat->pilot.workspace;
  const SpoorGrid *grid = &workspace->level->grid;
  guint reason = WALKED_INTO;

  /* The players move first, and a catch follows the decision that made it. */
  for (guint i = 0; i < seat->trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (seat->trace->events, SpoorEvent, i);
      guint tile = spoor_grid_index (grid, (SpoorTile){ event->x, event->y });
      const SpoorRoles *roles;

      if (event->type == SPOOR_EVENT_MOVED)
        game->winners = 1 << event->actor;
      if (event->type == SPOOR_EVENT_MOVED && game->heat != NULL)
        game->heat->visits[tile] += game->heat->visits[tile] < G_MAXUINT32;
      if (event->type == SPOOR_EVENT_DECIDED)
        reason = event->subject == SPOOR_NO_RULE ? NO_RULE : FIRST_RULE + event->subject;
      if (event->type != SPOOR_EVENT_CAUGHT)
        continue;
      roles = &workspace->roles[event->subject];
      if (game->heat != NULL)
        game->heat->deaths[tile]++;
      if (game->deaths != NULL)
        {
          guint role =
              reason == WALKED_INTO ? 0 : spoor_enemy_get_role (roles->actor, roles->count, event->turn);
          SpoorDeath death = { game->seed, event->turn, (guint) event->subject << 16 | role << 8 | reason,
                               event->x,   event->y,    event->step };

          g_array_append_val (game->deaths, death);
        }
    }
}

void
spoor_maze_describe_cause (const SpoorLevel *level, guint32 cause, char **who, char **why)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  const SpoorActor *enemy = spoor_maze_get_actor (maze, SPOOR_ENEMY, cause >> 16);
  const SpoorBrain *brain = spoor_maze_find_brain (maze, enemy->brains[cause >> 8 & 0xFF]);
  guint reason = cause & 0xFF;
  const char *rule =
      reason >= FIRST_RULE ? spoor_brain_get_rule (brain, reason - FIRST_RULE)->name : _ ("No rule");
  g_autofree char *named = rule != NULL && *rule != '\0'
                               ? g_strdup (rule)
                               : g_strdup_printf (_ ("Rule %u"), reason - FIRST_RULE + 1);

  *who = g_strdup_printf (_ ("Enemy %u (%s)"), (cause >> 16) + 1,
                          spoor_maze_get_enemy_title (maze, cause >> 16));
  if (reason == WALKED_INTO)
    *why = g_strdup (_ ("The player walked into it"));
  else if (enemy->brains[1] != NULL)
    *why = g_strdup_printf (_ ("%s, as %s"), named, spoor_brain_get_title (brain));
  else
    *why = g_steal_pointer (&named);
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

void
spoor_maze_seat_play (gpointer data, SpoorBotGame *game, GCancellable *cancellable)
{
  Seat *seat = data;
  SpoorMazeWorkspace *workspace = seat->pilot.workspace;
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (workspace->level, game->seed);
  SpoorIntent intents[SPOOR_MAX_PLAYERS] = { { 0 } };
  guint patience = get_patience (workspace->level);
  guint stalled = 0;

  seat->pilot.luck = (SpoorLuck){ ~game->seed };
  while (state->base.status == SPOOR_STATUS_PLAYING && stalled < patience &&
         state->base.turn < SPOOR_MAX_TURNS && !g_cancellable_is_cancelled (cancellable))
    {
      SpoorMove move = { { 0 } };

      stalled = G_MAXUINT;
      for (guint i = 0; i < state->n_players; i++)
        if (state->players[i].lives > 0)
          {
            spoor_move_set_direction (&move, i, spoor_pilot_choose (&seat->pilot, state, i, &intents[i]));
            stalled = MIN (stalled, intents[i].stalled);
          }
      spoor_step (&workspace->base, &state->base, &move, seat->trace);
      record_turn (seat, game);
      if (game->moves != NULL)
        g_array_append_val (game->moves, move);
    }
  game->status = state->base.status;
  game->turns = state->base.turn;
  game->cleared = game->status == SPOOR_STATUS_FINISHED && state->points_left == 0;

  /* Otherwise the winner is whoever moved last. */
  if (game->status != SPOOR_STATUS_WON && game->status != SPOOR_STATUS_FINISHED)
    game->winners = 0;
  else if (spoor_goal_is_points (workspace->level->settings.goal))
    game->winners = find_best_scorers (state);
}
