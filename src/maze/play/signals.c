/* Noises and alarms, and who gets them. */
#include "maze/play/turn-private.h"

static void
note (const SpoorCause *cause, guint enemy, SpoorMazeEventType type, SpoorSignal signal)
{
  SpoorTurn *turn = cause->turn;
  SpoorEnemyTrace *trace =
      turn->is_full ? &g_array_index (turn->trace->enemies, SpoorEnemyTrace, enemy) : NULL;
  bool is_enemy = cause->enemy != SPOOR_NOBODY;

  if (trace != NULL)
    *(type == SPOOR_EVENT_HEARD ? &trace->noise : &trace->alarm) = signal;
  if (signal.fate == SPOOR_SIGNAL_RECEIVED)
    spoor_turn_record (turn, type, enemy, is_enemy ? cause->enemy : cause->player, cause->spot)->flags =
        is_enemy ? SPOOR_EVENT_BY_ENEMY : 0;
}

/* Gives the spot to an enemy's memory, if the signal has reached it. */
static void
deliver (const SpoorCause *cause, guint index, SpoorMazeEventType type, SpoorSignal signal)
{
  SpoorEnemyState *enemy = &cause->turn->state->enemies[index];

  if (cause->turn->trace != NULL)
    note (cause, index, type, signal);
  if (signal.fate != SPOOR_SIGNAL_RECEIVED)
    return;
  *(type == SPOOR_EVENT_HEARD ? &enemy->noise : &enemy->alarm) = cause->spot;
  enemy->awake = true;
  enemy->last_seen = SPOOR_NO_TILE;
}

static SpoorSignal
send (const SpoorEnemyState *enemy, SpoorTile from, int range, bool interrupts)
{
  SpoorSignal signal = { SPOOR_SIGNAL_RECEIVED, range, from, spoor_tile_distance2 (enemy->at, from) };

  if (range != SPOOR_NO_RANGE && signal.distance2 > (gint64) range * range)
    signal.fate = SPOOR_SIGNAL_TOO_FAR;
  else if (enemy->sees != SPOOR_NOBODY && !interrupts)
    signal.fate = SPOOR_SIGNAL_BUSY;
  return signal;
}

void
spoor_cause_make_noise (const SpoorCause *cause)
{
  const SpoorMazeState *state = cause->turn->state;

  for (guint i = 0; i < state->n_enemies; i++)
    {
      int hearing = spoor_maze_workspace_get_mode (cause->turn->workspace, state, i)->conduct.hearing;

      if ((int) i != cause->enemy && hearing > 0)
        deliver (cause, i, SPOOR_EVENT_HEARD, send (&state->enemies[i], cause->spot, hearing, false));
    }
}

void
spoor_cause_raise_alarm (const SpoorCause *cause, int radius, bool interrupts)
{
  const SpoorMazeState *state = cause->turn->state;
  SpoorTile from =
      cause->enemy != SPOOR_NOBODY ? state->enemies[cause->enemy].at : state->players[cause->player].at;

  for (guint i = 0; i < state->n_enemies; i++)
    if ((int) i != cause->enemy)
      deliver (cause, i, SPOOR_EVENT_ALARMED, send (&state->enemies[i], from, radius, interrupts));
}
