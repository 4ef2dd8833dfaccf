/* What changes of itself: timers, and which tile types are active. */
#include "maze/play/turn-private.h"

void
spoor_turn_tick_timers (SpoorTurn *turn)
{
  guint16 *count = spoor_maze_state_get_counts (turn->state);

  for (guint i = 0; i < turn->level->n_counters; i++)
    {
      const SpoorCounter *counter = turn->level->counters[i];
      guint16 *end = count + spoor_maze_count_owners (turn->level, i);

      for (; counter->timer && count < end; count++)
        *count -= *count > 0;
      count = end;
    }
}

void
spoor_turn_settle_types (SpoorTurn *turn)
{
  const SpoorDecision asker = { turn, .player = SPOOR_NOBODY };

  for (SpoorTypeSet types = turn->workspace->conditional; types != 0; types &= types - 1)
    {
      SpoorTerrain terrain = __builtin_ctzll (types);
      bool is_active = spoor_decision_test (&asker, turn->workspace->types[terrain].active);

      if (is_active != spoor_type_set_has (turn->state->inactive, terrain))
        continue;
      turn->state->inactive ^= spoor_type_set_of (terrain);
      if (turn->trace != NULL)
        spoor_turn_record (turn, SPOOR_EVENT_TOGGLED, 0, terrain, (SpoorTile){ -1, -1 })->detail = is_active;
    }
}

SpoorConditionTrace
spoor_maze_test (const SpoorMazeLevel *level,
                 const SpoorMazeState *state,
                 const SpoorCondition *condition,
                 int player)
{
  SpoorTurn turn = { .level = level, .state = (SpoorMazeState *) state };
  SpoorClause clause = spoor_bind_condition (level, condition);

  return clause.test (&(SpoorDecision){ &turn, .player = player }, &clause);
}

bool
spoor_maze_meets_needs (const SpoorMazeWorkspace *workspace,
                        const SpoorMazeState *state,
                        guint player,
                        SpoorTerrain terrain)
{
  SpoorTurn turn = { .level = workspace->level, .state = (SpoorMazeState *) state };

  return spoor_decision_test (&(SpoorDecision){ &turn, .player = (int) player },
                              terrain != SPOOR_NO_TERRAIN ? workspace->types[terrain].needs
                                                          : workspace->action.needs);
}

SpoorTypeSet
spoor_maze_find_inactive (const SpoorMazeLevel *level, const SpoorMazeState *state)
{
  SpoorTypeSet inactive = 0;

  for (SpoorTypeSet types =
           spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL) & spoor_maze_get_drawn_types (level);
       types != 0; types &= types - 1)
    {
      const SpoorConditions *active = &level->types[__builtin_ctzll (types)]->active;

      for (guint i = 0; i < active->len; i++)
        inactive |= spoor_maze_test (level, state, &active->list[i], SPOOR_NOBODY).holds ? 0 : types & -types;
    }
  return inactive;
}

SpoorTypeSet
spoor_maze_find_inactive_at_start (const SpoorMazeLevel *level)
{
  g_autoptr (SpoorMazeState) state = NULL;

  if (spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL)) == 0)
    return 0;
  state = spoor_maze_state_new (level, 0);
  return state->inactive;
}
