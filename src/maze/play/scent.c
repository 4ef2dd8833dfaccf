/* Following the trail of dots. */
#include "maze/play/turn-private.h"

static bool
is_see_through (const SpoorWalker *walker, SpoorTile tile)
{
  return spoor_walker_may_enter (walker, tile) &&
         !spoor_maze_blocks_sight (walker->level, walker->state, tile);
}

/* Returns the nearest dot along a direction as the score, and how many dots are in view. */
static SpoorOption
sniff (const SpoorWalker *walker, SpoorTile from, SpoorDirection direction)
{
  SpoorOption scent = { .verdict = SPOOR_OPTION_SCORED };

  /* Scent is seen, not smelled: a hedge hides the dots behind it. */
  while (is_see_through (walker, spoor_tile_ahead (from, direction, scent.reach + 1)))
    if (spoor_tile_set_has (&walker->state->dots, spoor_tile_ahead (from, direction, ++scent.reach)) &&
        scent.dots++ == 0)
      scent.score = scent.reach;
  return scent;
}

/* It may pick any onward exit along which a dot could be seen, or none. */
static bool
ask_oracle (SpoorDecision *decision, const SpoorWalker *walker)
{
  const SpoorOracle *oracle = decision->turn->oracle;
  SpoorDirection choices[SPOOR_N_DIRECTIONS + 1] = { SPOOR_DIRECTION_NONE };
  guint count = 1;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (spoor_directions_have (decision->onward, direction) &&
        is_see_through (walker, spoor_tile_ahead (decision->enemy->at, direction, 1)))
      choices[count++] = direction;
  decision->move = choices[oracle->choose (count, oracle->data)];
  return decision->move != SPOOR_DIRECTION_NONE;
}

bool
spoor_action_scent (SpoorDecision *decision)
{
  SpoorWalker walker = spoor_decision_get_walker (decision);
  SpoorOption strongest = { .score = G_MAXINT64 };
  SpoorDirections nearest = 0;
  SpoorDirections best = 0;

  if (spoor_decision_has_oracle (decision, SPOOR_FACT_DOTS))
    return ask_oracle (decision, &walker);
  if (decision->notes != NULL)
    spoor_decision_note_ways (decision, decision->onward);

  for (SpoorDirections ways = decision->onward; ways != 0; ways &= ways - 1)
    {
      SpoorDirection direction = __builtin_ctz (ways);
      SpoorOption scent = sniff (&walker, decision->enemy->at, direction);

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
