/* A maze between two turns: actors gliding from tile to tile, and short animations. It is told of each turn's
 * events and of the time, and a scene's `motion` points at it. */
#pragma once

#include "base/point.h"
#include "maze/play/trace.h"

typedef struct SpoorMazeMotion SpoorMazeMotion;

typedef struct
{
  SpoorPoint at; /* its centre */
  SpoorDirection facing;
  double heading; /* the facing in radians, part of the way round after a turn */
  double stride;  /* how far through a step it is, from 0 to 1; 0 at rest */
  double fading;  /* up to 1 in the middle of a portal */
} SpoorPose;

typedef enum
{
  SPOOR_ANIMATION_DIG,
  SPOOR_ANIMATION_PICK_UP,
  SPOOR_ANIMATION_NOISE,
  SPOOR_ANIMATION_CATCH,
  SPOOR_ANIMATION_OPEN,    /* a door that is passed */
  SPOOR_ANIMATION_REFUSAL, /* one that stays shut */
  SPOOR_ANIMATION_TOGGLE,  /* every tile of a type that has come or gone; it has no tile of its own */
  SPOOR_ANIMATION_PORTAL,
  SPOOR_ANIMATION_THROW,
  SPOOR_ANIMATION_ALARM,
  SPOOR_ANIMATION_SIGHTING, /* these three follow an enemy */
  SPOOR_ANIMATION_HEARING,
  SPOOR_ANIMATION_SWITCH,
  SPOOR_N_ANIMATIONS,
} SpoorAnimationType;

typedef struct
{
  SpoorAnimationType type;
  SpoorTile tile;
  SpoorTerrain terrain; /* what was taken, opened or stepped on */
  guint actor;
  double age;     /* from 0 to 1, when it ends; below 0 while it waits for another */
  SpoorTile from; /* of a throw */
} SpoorAnimation;

/* Starts at rest. It borrows the level. */
SpoorMazeMotion *spoor_maze_motion_new (const SpoorMazeLevel *level, const SpoorMazeState *state);
void spoor_maze_motion_free (SpoorMazeMotion *motion);

/* With reduced motion, actors go from tile to tile at once, and animations fade where they stand. */
void spoor_maze_motion_set_reduced (SpoorMazeMotion *motion, bool is_reduced);
bool spoor_maze_motion_is_reduced (const SpoorMazeMotion *motion);

/* Starts on a turn that has just been played, and which led to `state`. If more turns will follow it at an
 * even pace, an enemy that does not step every turn may trail its tile by less than a step, so that it never
 * has to stop and wait. */
void spoor_maze_motion_begin_turn (SpoorMazeMotion *motion,
                                   const SpoorMazeState *state,
                                   const SpoorEvent *events,
                                   guint n_events,
                                   bool is_paced);

/* `progress` is how much of the turn has been shown, from 0 to 1, and `seconds` have passed since the last
 * call. Returns whether anything is still moving. */
bool spoor_maze_motion_advance (SpoorMazeMotion *motion, double progress, double seconds);

SpoorPose spoor_maze_motion_get_pose (const SpoorMazeMotion *motion, SpoorActorType type, guint index);

/* Of SpoorAnimation. */
const GArray *spoor_maze_motion_get_animations (const SpoorMazeMotion *motion);

/* The pose of an actor that stands on a tile. */
SpoorPose spoor_pose_at (SpoorTile tile, SpoorDirection facing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMazeMotion, spoor_maze_motion_free)
