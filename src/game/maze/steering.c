#include "game/maze/steering.h"

SpoorSteering
spoor_steering_new (bool coasts)
{
  return (SpoorSteering){ coasts, SPOOR_DIRECTION_NONE };
}

static void
drop_tap (SpoorSteering *steering)
{
  memmove (steering->taps, steering->taps + 1, --steering->n_taps * sizeof *steering->taps);
  steering->waited = 0;
}

void
spoor_steering_press (SpoorSteering *steering, SpoorDirection direction)
{
  steering->presses[direction] = ++steering->clock;

  /* Where the player coasts, pressing twice means no more than pressing once, and must not delay the next
   * turn. */
  if (steering->coasts && steering->n_taps > 0 && steering->taps[steering->n_taps - 1] == direction)
    {
      steering->waited = 0;
      return;
    }
  if (steering->n_taps == SPOOR_MAX_TAPS)
    drop_tap (steering);
  steering->taps[steering->n_taps++] = direction;
}

void
spoor_steering_stop (SpoorSteering *steering)
{
  steering->heading = SPOOR_DIRECTION_NONE;
  steering->n_taps = steering->waited = 0;
}

static SpoorDirection
find_latest (const SpoorSteering *steering, SpoorDirections among)
{
  SpoorDirection latest = SPOOR_DIRECTION_NONE;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (spoor_directions_have (among, direction) &&
        (latest == SPOOR_DIRECTION_NONE || steering->presses[direction] > steering->presses[latest]))
      latest = direction;
  return latest;
}

static SpoorDirection
choose (SpoorSteering *steering, SpoorDirections held, SpoorDirections open, SpoorDirections open_ahead)
{
  bool can_go_on = spoor_directions_have (open, steering->heading);
  SpoorDirection onward = find_latest (steering, held & open);
  SpoorDirection tap;

  if (onward == SPOOR_DIRECTION_NONE && steering->coasts && can_go_on)
    onward = steering->heading;

  /* A later press is a change of mind about one that is still waiting. */
  while (steering->n_taps > 1 && !spoor_directions_have (open, steering->taps[0]))
    drop_tap (steering);
  if (steering->n_taps == 0)
    return onward != SPOOR_DIRECTION_NONE ? onward : find_latest (steering, held);

  tap = steering->taps[0];
  if (onward == SPOOR_DIRECTION_NONE && can_go_on && spoor_directions_have (open_ahead, tap))
    onward = steering->heading;
  if (spoor_directions_have (open, tap) || onward == SPOOR_DIRECTION_NONE)
    {
      drop_tap (steering);
      return tap;
    }
  if (++steering->waited > SPOOR_EARLY_TURNS)
    drop_tap (steering);
  return onward;
}

SpoorDirection
spoor_steering_choose (SpoorSteering *steering,
                       SpoorDirections held,
                       SpoorDirections open,
                       SpoorDirections open_ahead)
{
  SpoorDirection direction = choose (steering, held, open, open_ahead);

  steering->heading = spoor_directions_have (open, direction) ? direction : SPOOR_DIRECTION_NONE;
  return direction;
}
