/* Following the trail of dots. */
#include "maze/play/turn-private.h"

static bool
is_see_through (const SpoorTurn *turn, SpoorTile tile)
{
  const SpoorTerrainInfo *terrain = &spoor_terrains[spoor_maze_terrain_at (turn->level, turn->state, tile)];

  return terrain->open && !terrain->opaque;
}

/* Returns the nearest dot along a direction as the score, and how many dots are in view. */
static SpoorOption
sniff (const SpoorTurn *turn, SpoorTile from, SpoorDirection direction)
{
  SpoorOption scent = { .verdict = SPOOR_OPTION_SCORED };

  /* Scent is seen, not smelled: a hedge hides the dots behind it. */
  while (is_see_through (turn, spoor_tile_ahead (from, direction, scent.reach + 1)))
    if (spoor_tile_set_has (&turn->state->dots, spoor_tile_ahead (from, direction, ++scent.reach)) &&
        scent.dots++ == 0)
      scent.score = scent.reach;
  return scent;
}

static bool
ask_oracle (SpoorDecision *decision)
{
  SpoorDirections ways = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    ways |= is_see_through (decision->turn, spoor_tile_ahead (decision->enemy->at, direction, 1))
            << direction;
  decision->move = decision->turn->oracle (ways & decision->onward, decision->turn->oracle_data);
  return decision->move != SPOOR_DIRECTION_NONE;
}

bool
spoor_action_scent (SpoorDecision *decision)
{
  SpoorOption strongest = { .score = G_MAXINT64 };
  SpoorDirections nearest = 0;
  SpoorDirections best = 0;

  if (decision->turn->oracle != NULL)
    return ask_oracle (decision);
  if (decision->notes != NULL)
    spoor_decision_note_ways (decision, decision->onward);

  for (SpoorDirections ways = decision->onward; ways != 0; ways &= ways - 1)
    {
      SpoorDirection direction = __builtin_ctz (ways);
      SpoorOption scent = sniff (decision->turn, decision->enemy->at, direction);

      if (decision->notes != NULL)
        decision->notes->options[direction] = scent;
      if (scent.dots == 0 || scent.score > strongest.score)
        continue;
      nearest = (scent.score < strongest.score ? 0 : nearest) | 1 << direction;
      if (scent.score < strongest.score || scent.dots > strongest.dots)
        {
          strongest = scent;
          best = 0;
        }
      if (scent.dots == strongest.dots)
        best |= 1 << direction;
    }
  if (best == 0)
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_DOT);
  if (decision->notes != NULL && best != nearest)
    {
      decision->notes->tie_break = SPOOR_TIE_MOST_DOTS;
      decision->notes->tied = nearest;
    }
  return spoor_decision_choose (decision, best);
}
