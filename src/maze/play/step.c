#include "maze/play/turn-private.h"

/* Far more than a step's time buys, so that only searches of large levels bring a snapshot forward. */
#define TILES_PER_STEP 2048

SpoorEvent *
spoor_turn_record (SpoorTurn *turn, SpoorMazeEventType type, guint actor, int subject, SpoorTile at)
{
  SpoorEvent event = { turn->state->base.turn, turn->step, type,     .actor = actor,
                       .subject = subject,     .x = at.x,  .y = at.y };
  GArray *events = g_array_append_val (turn->trace->base.events, event);

  return &g_array_index (events, SpoorEvent, events->len - 1);
}

SpoorEvent *
spoor_turn_record_enemy (SpoorTurn *turn, SpoorMazeEventType type, guint enemy, int subject)
{
  SpoorEvent *event = spoor_turn_record (turn, type, enemy, subject, turn->state->enemies[enemy].at);

  event->role = turn->state->enemies[enemy].role;
  event->mode = turn->state->enemies[enemy].mode;
  return event;
}

void
spoor_turn_win (SpoorTurn *turn)
{
  turn->state->base.status =
      turn->level->settings.goal == SPOOR_GOAL_SCORE ? SPOOR_STATUS_FINISHED : SPOOR_STATUS_WON;
}

static void
open_trace (SpoorTurn *turn)
{
  turn->is_full = turn->trace->base.depth == SPOOR_TRACE_FULL;
  g_array_append_vals (turn->trace->memories, turn->state->enemies, turn->state->n_enemies);
  if (turn->is_full)
    g_array_set_size (turn->trace->enemies, turn->state->n_enemies);
}

static void
close_trace (SpoorTurn *turn)
{
  turn->step = SPOOR_WHOLE_TURN;
  for (guint i = 0; i < turn->state->n_enemies; i++)
    {
      const SpoorEnemyState *enemy = &turn->state->enemies[i];
      SpoorMemories changed =
          spoor_memories_compare (&g_array_index (turn->trace->memories, SpoorEnemyState, i), enemy);

      if (changed != 0)
        spoor_turn_record (turn, SPOOR_EVENT_REMEMBERED, i, changed, enemy->at);
    }
}

static void
play (SpoorTurn *turn, const SpoorMove *move)
{
  const SpoorMazeSettings *settings = &turn->level->settings;
  SpoorMazeState *state = turn->state;

  /* Going round from a different player each turn means that nobody always wins a race. */
  guint player = state->n_players > 1 ? state->base.turn % state->n_players : 0;

  state->base.turn++;
  if (turn->workspace->has_timers)
    spoor_turn_tick_timers (turn);
  if (turn->workspace->has_switching)
    spoor_turn_switch_brains (turn);
  spoor_turn_refresh (turn);

  for (guint i = 0; i < state->n_players && spoor_turn_is_on (turn); i++)
    {
      spoor_turn_move_player (turn, player, move);
      player = player + 1 < state->n_players ? player + 1 : 0;
    }
  for (guint i = turn->first_enemy; i < turn->end_enemy && spoor_turn_is_on (turn); i++)
    spoor_turn_run_enemy (turn, i);

  if (state->base.turn == (guint) settings->turn_limit && spoor_turn_is_on (turn))
    {
      if (settings->goal == SPOOR_GOAL_SCORE || settings->goal == SPOOR_GOAL_SURVIVE)
        spoor_turn_win (turn);
      else
        state->base.status = SPOOR_STATUS_LOST;
    }
  if (turn->caught != 0 && settings->regroup && spoor_turn_is_on (turn))
    spoor_turn_regroup (turn);
}

void
spoor_maze_step_relaxed (SpoorMazeWorkspace *workspace,
                         SpoorMazeState *state,
                         const SpoorMove *move,
                         const SpoorOracle *oracle,
                         SpoorMazeTrace *trace)
{
  SpoorTurn turn = { workspace,
                     workspace->level,
                     state,
                     trace,
                     oracle,
                     .step = SPOOR_WHOLE_TURN,
                     .first_enemy = oracle != NULL ? oracle->first_enemy : 0,
                     .end_enemy = oracle != NULL ? oracle->end_enemy : state->n_enemies };
  guint64 n_searched = workspace->pathfinder->n_searched;

  if (trace != NULL)
    open_trace (&turn);
  play (&turn, move);
  if (trace == NULL)
    return;
  close_trace (&turn);
  trace->base.effort = (workspace->pathfinder->n_searched - n_searched) / TILES_PER_STEP;
}

void
spoor_maze_step (SpoorMazeWorkspace *workspace,
                 SpoorMazeState *state,
                 const SpoorMove *move,
                 SpoorMazeTrace *trace)
{
  spoor_maze_step_relaxed (workspace, state, move, NULL, trace);
}
