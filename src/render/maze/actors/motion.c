#include "render/maze/actors/motion.h"

#include <math.h>

/* The steps of the fastest enemy's turn, and the one before them. */
#define MAX_LEGS (SPOOR_MAX_SPEED / 100 + 2)
#define MAX_ANIMATIONS 128

/* One step, or one stay. */
typedef struct
{
  SpoorTile end;
  SpoorDirection direction;
  bool is_portal;
  SpoorTile start; /* of a step through a portal */
} Leg;

/* An actor's way through a turn. The first leg is the last of an earlier turn, which it may not have finished
 * showing. Places along the way count in legs. */
typedef struct
{
  Leg legs[MAX_LEGS];
  int n_legs;
  double lag_before; /* how far it trailed its tile as the turn began, and will as it ends */
  double lag;
  SpoorTile rest; /* where it is afterwards, which after a respawn is not where the way ends */
  SpoorDirection facing_before;
  SpoorDirection facing;
} Track;

struct SpoorMazeMotion
{
  const SpoorMazeLevel *level;
  guint n_players;
  guint n_tracks;
  Track *tracks; /* the players', then the enemies' */
  GArray *animations;
  double progress;
  bool is_reduced;
};

static const double animation_seconds[SPOOR_N_ANIMATIONS] = {
  [SPOOR_ANIMATION_DIG] = 0.35,   [SPOOR_ANIMATION_PICK_UP] = 0.45, [SPOOR_ANIMATION_NOISE] = 0.9,
  [SPOOR_ANIMATION_CATCH] = 0.7,  [SPOOR_ANIMATION_OPEN] = 0.45,    [SPOOR_ANIMATION_REFUSAL] = 0.35,
  [SPOOR_ANIMATION_TOGGLE] = 0.3, [SPOOR_ANIMATION_PORTAL] = 0.5,   [SPOOR_ANIMATION_THROW] = 0.3,
  [SPOOR_ANIMATION_ALARM] = 0.9,  [SPOOR_ANIMATION_SIGHTING] = 0.8, [SPOOR_ANIMATION_HEARING] = 0.8,
  [SPOOR_ANIMATION_SWITCH] = 0.7,
};

static Track *
get_track (const SpoorMazeMotion *motion, SpoorActorType type, guint index)
{
  return &motion->tracks[type == SPOOR_PLAYER ? index : motion->n_players + index];
}

static void
read_state (SpoorMazeMotion *motion, const SpoorMazeState *state)
{
  for (guint i = 0; i < motion->n_tracks; i++)
    {
      bool is_player = i < motion->n_players;

      motion->tracks[i].rest = is_player ? state->players[i].at : state->enemies[i - motion->n_players].at;
      motion->tracks[i].facing =
          is_player ? state->players[i].facing : state->enemies[i - motion->n_players].facing;
    }
}

SpoorMazeMotion *
spoor_maze_motion_new (const SpoorMazeLevel *level, const SpoorMazeState *state)
{
  SpoorMazeMotion *motion = g_new (SpoorMazeMotion, 1);
  guint n_tracks = state->n_players + state->n_enemies;

  *motion = (SpoorMazeMotion){ level,
                               state->n_players,
                               n_tracks,
                               g_new0 (Track, n_tracks),
                               g_array_new (FALSE, FALSE, sizeof (SpoorAnimation)),
                               1 };
  read_state (motion, state);
  return motion;
}

void
spoor_maze_motion_free (SpoorMazeMotion *motion)
{
  g_array_unref (motion->animations);
  g_free (motion->tracks);
  g_free (motion);
}

void
spoor_maze_motion_set_reduced (SpoorMazeMotion *motion, bool is_reduced)
{
  motion->is_reduced = is_reduced;
}

bool
spoor_maze_motion_is_reduced (const SpoorMazeMotion *motion)
{
  return motion->is_reduced;
}

/* An enemy that moved evenly would be its energy's worth past its tile, on a step that it has yet to choose.
 * So it is held back by the most energy that it is ever left with at this speed. */
static double
find_lag (int speed, int energy)
{
  int gain = (3 * speed + 2) / 5;
  int unit = SPOOR_ENERGY_PER_STEP;

  for (int rest = gain, next; rest != 0; unit = rest, rest = next)
    next = unit % rest;
  return (double) MAX (SPOOR_ENERGY_PER_STEP - unit + energy % unit - energy, 0) / SPOOR_ENERGY_PER_STEP;
}

/* Returns NULL if there is no room. A crowd of enemies must leave some for what the players do. */
static SpoorAnimation *
add_animation (SpoorMazeMotion *motion,
               SpoorAnimationType type,
               const SpoorEvent *event,
               SpoorTerrain terrain)
{
  SpoorAnimation animation = { type, { event->x, event->y }, terrain, event->actor };
  bool is_enemy = type >= SPOOR_ANIMATION_SIGHTING || event->type == SPOOR_EVENT_DECIDED ||
                  event->flags & SPOOR_EVENT_BY_ENEMY;

  if (motion->animations->len >= (is_enemy ? MAX_ANIMATIONS / 2 : MAX_ANIMATIONS))
    return NULL;
  g_array_append_val (motion->animations, animation);
  return &g_array_index (motion->animations, SpoorAnimation, motion->animations->len - 1);
}

static void
add_leg (SpoorMazeMotion *motion, Track *track, const SpoorEvent *event, SpoorDirection direction)
{
  Leg leg = { { event->x, event->y },
              event->flags & SPOOR_EVENT_STEPPED ? direction : SPOOR_DIRECTION_NONE,
              event->flags & SPOOR_EVENT_PORTAL,
              track->legs[track->n_legs - 1].end };
  SpoorAnimation *entry;

  if (track->n_legs < MAX_LEGS)
    track->legs[track->n_legs++] = leg;
  if (!leg.is_portal)
    return;
  add_animation (motion, SPOOR_ANIMATION_PORTAL, event, event->value);
  if ((entry = add_animation (motion, SPOOR_ANIMATION_PORTAL, event, event->value)) != NULL)
    entry->tile = spoor_maze_next_tile (motion->level, leg.start, direction);
}

static void
add_taking (SpoorMazeMotion *motion, const SpoorEvent *event)
{
  const SpoorTileType *type = motion->level->types[event->subject];

  if (spoor_tile_type_is (type, SPOOR_TILE_LOCKED) && spoor_tile_type_is (type, SPOOR_TILE_OPAQUE))
    add_animation (motion, SPOOR_ANIMATION_OPEN, event, event->subject);
  else if (spoor_tile_type_is (type, SPOOR_TILE_OPAQUE))
    add_animation (motion, SPOOR_ANIMATION_DIG, event, event->subject);
  if (!spoor_tile_type_is (type, SPOOR_TILE_OPAQUE) || spoor_tile_type_is (type, SPOOR_TILE_SCORES))
    add_animation (motion, SPOOR_ANIMATION_PICK_UP, event, event->subject);
  if (spoor_tile_type_is (type, SPOOR_TILE_NOISY | SPOOR_TILE_CARRIED))
    add_animation (motion, SPOOR_ANIMATION_NOISE, event, event->subject);
}

static const SpoorEffect *
find_effect (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  const SpoorBrain *brain;

  if (event->subject < SPOOR_SOURCE_ACTION)
    return &level->types[event->subject]->effects.list[event->detail];
  if (event->subject == SPOOR_SOURCE_ACTION)
    return &level->action->effects.list[event->detail];
  brain = spoor_maze_find_brain (
      level, spoor_maze_get_actor (level, SPOOR_ENEMY, event->actor)->brains[event->role]);
  return &spoor_brain_get_transition (brain, event->subject - SPOOR_SOURCE_TRANSITION)
              ->effects.list[event->detail];
}

static void
add_signal (SpoorMazeMotion *motion, const SpoorEvent *event)
{
  SpoorEffectType type = find_effect (motion->level, event)->type;
  SpoorAnimation *animation;

  if (type != SPOOR_EFFECT_NOISE && type != SPOOR_EFFECT_ALARM)
    return;
  animation = add_animation (
      motion, type == SPOOR_EFFECT_NOISE ? SPOOR_ANIMATION_NOISE : SPOOR_ANIMATION_ALARM, event, SPOOR_FLOOR);

  /* What is thrown is heard as it lands. */
  if (animation != NULL && event->subject == SPOOR_SOURCE_ACTION && motion->level->action->reach > 0)
    animation->age = -animation_seconds[SPOOR_ANIMATION_THROW] / animation_seconds[animation->type];
}

static void
add_throw (SpoorMazeMotion *motion, const SpoorEvent *event)
{
  SpoorTile from = get_track (motion, SPOOR_PLAYER, event->actor)->rest;
  SpoorAnimation *animation = spoor_tile_equal (from, (SpoorTile){ event->x, event->y })
                                  ? NULL
                                  : add_animation (motion, SPOOR_ANIMATION_THROW, event, SPOOR_FLOOR);

  if (animation != NULL)
    animation->from = from;
}

static void
read_event (SpoorMazeMotion *motion, const SpoorEvent *event)
{
  switch ((SpoorMazeEventType) event->type)
    {
    case SPOOR_EVENT_MOVED:
      add_leg (motion, get_track (motion, SPOOR_PLAYER, event->actor), event, event->subject);
      break;
    case SPOOR_EVENT_DECIDED:
      add_leg (motion, get_track (motion, SPOOR_ENEMY, event->actor), event, event->detail);
      break;
    case SPOOR_EVENT_TOOK:
      add_taking (motion, event);
      break;
    case SPOOR_EVENT_REFUSED:
      if (event->subject < SPOOR_SOURCE_ACTION)
        add_animation (motion, SPOOR_ANIMATION_REFUSAL, event, event->subject);
      break;
    case SPOOR_EVENT_TOGGLED:
      add_animation (motion, SPOOR_ANIMATION_TOGGLE, event, event->subject);
      break;
    case SPOOR_EVENT_ACTED:
      add_throw (motion, event);
      break;
    case SPOOR_EVENT_EFFECT:
      add_signal (motion, event);
      break;
    case SPOOR_EVENT_REGROUPED:
      get_track (motion, SPOOR_ENEMY, event->actor)->lag = 0;
      break;
    case SPOOR_EVENT_CAUGHT:
      /* It must be seen to touch. */
      if (event->subject != SPOOR_NOBODY)
        get_track (motion, SPOOR_ENEMY, event->subject)->lag = 0;
      add_animation (motion, SPOOR_ANIMATION_CATCH, event, SPOOR_FLOOR);
      break;
    case SPOOR_EVENT_SIGHTED:
      add_animation (motion, SPOOR_ANIMATION_SIGHTING, event, SPOOR_FLOOR);
      break;
    case SPOOR_EVENT_HEARD:
      add_animation (motion, SPOOR_ANIMATION_HEARING, event, SPOOR_FLOOR);
      break;
    case SPOOR_EVENT_SWITCHED:
      add_animation (motion, SPOOR_ANIMATION_SWITCH, event, SPOOR_FLOOR);
      break;
    default:
      break;
    }
}

void
spoor_maze_motion_begin_turn (SpoorMazeMotion *motion,
                              const SpoorMazeState *state,
                              const SpoorEvent *events,
                              guint n_events,
                              bool is_paced)
{
  for (guint i = 0; i < motion->n_tracks; i++)
    {
      Track *track = &motion->tracks[i];

      track->legs[0] =
          track->n_legs > 0 ? track->legs[track->n_legs - 1] : (Leg){ .direction = SPOOR_DIRECTION_NONE };
      track->legs[0].end = track->rest;
      track->n_legs = 1;
      track->lag_before = track->lag;
      track->lag = 0;
      track->facing_before = track->facing;
    }
  for (guint i = 0; i < state->n_enemies && is_paced && state->base.status == SPOOR_STATUS_PLAYING; i++)
    {
      SpoorConduct conduct = spoor_maze_get_conduct (motion->level, state, i);

      get_track (motion, SPOOR_ENEMY, i)->lag =
          find_lag (spoor_conduct_get_speed (&conduct, state->base.turn), state->enemies[i].energy);
    }
  for (guint i = 0; i < n_events; i++)
    read_event (motion, &events[i]);

  /* Nothing ever slides backwards. */
  for (guint i = 0; i < motion->n_tracks; i++)
    motion->tracks[i].lag =
        MIN (motion->tracks[i].lag, motion->tracks[i].lag_before + motion->tracks[i].n_legs - 1);
  read_state (motion, state);
  motion->progress = 0;
}

bool
spoor_maze_motion_advance (SpoorMazeMotion *motion, double progress, double seconds)
{
  motion->progress = CLAMP (progress, 0, 1);
  for (guint i = motion->animations->len; i-- > 0;)
    {
      SpoorAnimation *animation = &g_array_index (motion->animations, SpoorAnimation, i);

      animation->age += seconds / animation_seconds[animation->type];
      if (animation->age >= 1)
        g_array_remove_index (motion->animations, i);
    }
  return motion->progress < 1 || motion->animations->len > 0;
}

SpoorPose
spoor_pose_at (SpoorTile tile, SpoorDirection facing)
{
  return (SpoorPose){ { tile.x + 0.5, tile.y + 0.5 },
                      facing,
                      atan2 (spoor_direction_dy (facing), spoor_direction_dx (facing)) };
}

/* A step that wraps runs off one edge for its first half, and in at the other for its second. */
static SpoorPoint
find_point (const SpoorGrid *grid, Leg leg, double part)
{
  double x, y;

  /* Through a portal it goes in for the first half, and stands at the other end for the second. */
  if (leg.is_portal && part < 0.5)
    return find_point (grid, (Leg){ spoor_tile_ahead (leg.start, leg.direction, 1), leg.direction },
                       2 * part);
  part = leg.is_portal ? 1 : part;
  x = leg.end.x + 0.5 - spoor_direction_dx (leg.direction) * (1 - part);
  y = leg.end.y + 0.5 - spoor_direction_dy (leg.direction) * (1 - part);

  return (SpoorPoint){ fmod (x + grid->width, grid->width), fmod (y + grid->height, grid->height) };
}

SpoorPose
spoor_maze_motion_get_pose (const SpoorMazeMotion *motion, SpoorActorType type, guint index)
{
  const Track *track = get_track (motion, type, index);
  SpoorPose pose = spoor_pose_at (track->rest, track->facing);
  double start = 1 - track->lag_before;
  double place = start + (track->n_legs - track->lag - start) * motion->progress;
  int leg = (int) place;

  if (motion->is_reduced || leg >= track->n_legs)
    return pose;
  pose.at = find_point (&motion->level->grid, track->legs[leg], place - leg);
  pose.fading = track->legs[leg].is_portal ? 1 - fabs (2 * (place - leg) - 1) : 0;
  if (track->legs[leg].direction != SPOOR_DIRECTION_NONE)
    {
      pose.facing = track->legs[leg].direction;
      pose.stride = place - leg;
    }
  if (track->facing_before != SPOOR_DIRECTION_NONE)
    pose.heading +=
        remainder (spoor_pose_at (track->rest, track->facing_before).heading - pose.heading, 2 * G_PI) *
        (1 - motion->progress);
  return pose;
}

const GArray *
spoor_maze_motion_get_animations (const SpoorMazeMotion *motion)
{
  return motion->animations;
}
