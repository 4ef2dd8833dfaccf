#include "maze/play/turn-private.h"

/* Far more than a step's time buys, so that only searches of large levels bring a snapshot forward. */
#define TILES_PER_STEP 2048

void
spoor_turn_record (SpoorTurn *turn, SpoorMazeEventType type, guint actor, int subject, SpoorTile at)
{
  SpoorEvent event = { turn->state->base.turn, turn->step, type,     .actor = actor,
                       .subject = subject,     .x = at.x,  .y = at.y };

  g_array_append_val (turn->trace->base.events, event);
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
  for (guint i = 0; i < state->n_players && state->base.status == SPOOR_STATUS_PLAYING; i++)
    {
      spoor_turn_move_player (turn, player, spoor_move_get_direction (move, player));
      player = player + 1 < state->n_players ? player + 1 : 0;
    }
  for (guint i = 0; i < state->n_enemies && state->base.status == SPOOR_STATUS_PLAYING; i++)
    spoor_turn_run_enemy (turn, i);
  if (state->base.status == SPOOR_STATUS_PLAYING && state->base.turn == (guint) settings->turn_limit)
    state->base.status = settings->goal == SPOOR_GOAL_SCORE ? SPOOR_STATUS_FINISHED : SPOOR_STATUS_LOST;
}

void
spoor_maze_step (SpoorMazeWorkspace *workspace,
                 SpoorMazeState *state,
                 const SpoorMove *move,
                 SpoorMazeTrace *trace)
{
  SpoorTurn turn = { workspace, workspace->level, state, trace, .step = SPOOR_WHOLE_TURN };
  guint64 n_searched = workspace->ways->n_searched;

  if (trace != NULL)
    open_trace (&turn);
  play (&turn, move);
  if (trace == NULL)
    return;
  close_trace (&turn);
  trace->base.effort = (workspace->ways->n_searched - n_searched) / TILES_PER_STEP;
}

void
spoor_maze_step_relaxed (SpoorMazeWorkspace *workspace,
                         SpoorMazeState *state,
                         const SpoorMove *move,
                         SpoorScentOracle oracle,
                         gpointer data)
{
  SpoorTurn turn = { workspace, workspace->level, state, .oracle = oracle, .oracle_data = data };

  play (&turn, move);
}
