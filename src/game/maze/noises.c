#include "game/maze/noises.h"

#define SOUND(name) (1U << SPOOR_SOUND_##name)

static SpoorSounds
hear_taking (const SpoorTileType *type)
{
  if (spoor_tile_type_is (type, SPOOR_TILE_LOCKED))
    return 0;
  if (spoor_tile_type_is (type, SPOOR_TILE_NOISY))
    return SOUND (RUSTLE);
  if (spoor_tile_type_is (type, SPOOR_TILE_SCORES))
    return spoor_tile_type_is (type, SPOOR_TILE_EFFECTIVE) ? SOUND (TREASURE) : SOUND (PICK_UP);
  return spoor_tile_type_is (type, SPOOR_TILE_OPEN) ? SOUND (TREASURE) : SOUND (DIG);
}

static SpoorSounds
hear_move (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  if (!(event->flags & SPOOR_EVENT_STEPPED))
    return 0;
  return (event->flags & SPOOR_EVENT_PORTAL ? SOUND (PORTAL) : 0) |
         (spoor_tile_type_is (level->types[event->value], SPOOR_TILE_LOCKED) ? SOUND (DOOR) : 0) |
         (level->settings.turns_per_second == 0 ? SOUND (STEP) : 0);
}

/* What comes and goes by the clock would never be quiet, and a type with no tiles has nothing to open. */
static bool
is_gate (const SpoorMazeLevel *level, SpoorTerrain terrain)
{
  return level->grid.counts[terrain] > 0 &&
         spoor_conditions_find (&level->types[terrain]->active, SPOOR_WHEN_CYCLE) == NULL;
}

SpoorSounds
spoor_maze_find_sounds (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  switch (event->type)
    {
    case SPOOR_EVENT_MOVED:
      return hear_move (level, event);
    case SPOOR_EVENT_TOOK:
      return hear_taking (level->types[event->subject]);
    case SPOOR_EVENT_REFUSED:
      return SOUND (REFUSED);
    case SPOOR_EVENT_ACTED:
      return level->action->reach > 0 ? SOUND (THROW) : SOUND (KNOCK);
    case SPOOR_EVENT_TOGGLED:
      return is_gate (level, event->subject) ? SOUND (DOOR) : 0;
    case SPOOR_EVENT_SIGHTED:
      return SOUND (SEEN);
    case SPOOR_EVENT_ALARMED:
      return SOUND (ALARM);
    case SPOOR_EVENT_SWITCHED:
      return SOUND (SWITCH);
    case SPOOR_EVENT_MET:
      return event->detail == SPOOR_MEETING_TOUCH || event->detail == SPOOR_MEETING_AMBUSH ? SOUND (KNOCK)
                                                                                           : 0;
    case SPOOR_EVENT_CAUGHT:
      return SOUND (CAUGHT);
    default:
      return 0;
    }
}
