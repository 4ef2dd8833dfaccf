/* Aiming a shot by pointer or by keys, the same in the editor, the debugger and the player. Aimed shots are
 * in round numbers, so that they can be read and typed again. */
#pragma once

#include "course/level.h"
#include "course/shot.h"

typedef enum
{
  SPOOR_AIM_UP, /* the heading */
  SPOOR_AIM_DOWN,
  SPOOR_AIM_LEFT, /* the speed: toward the goal is faster */
  SPOOR_AIM_RIGHT,
  SPOOR_AIM_START_UP,
  SPOOR_AIM_START_DOWN,
} SpoorAimKey;

/* A middling shot straight ahead, placed near the middle if `places`. */
SpoorShot spoor_aim_new (const SpoorCourseLevel *course, bool places);

/* Where a shot that places the piece begins. */
SpoorPoint spoor_aim_get_start (const SpoorCourseLevel *course, SpoorShot shot);

/* How far from the piece the tip of the aim is at a speed. */
double spoor_aim_get_length (double speed);
SpoorPoint spoor_aim_get_tip (SpoorPoint from, SpoorShot shot);

void spoor_aim_point_at (SpoorShot *shot, SpoorPoint from, SpoorPoint tip);

/* Takes the nearest free y. Does nothing to a shot that does not place the piece. */
void spoor_aim_place (SpoorShot *shot, const SpoorCourseLevel *course, double y);

/* A press is worth 1°, 10 of speed or 4 pixels; a fine one 0.1°, 1 or 1. */
void spoor_aim_nudge (SpoorShot *shot, const SpoorCourseLevel *course, SpoorAimKey key, bool fine);

/* What a drag does to a shot. */
typedef enum
{
  SPOOR_GRIP_NONE,
  SPOOR_GRIP_PLACE, /* begun in the start area, away from the piece */
  SPOOR_GRIP_AIM,
} SpoorAimGrip;

/* `from` is where the piece is. */
SpoorAimGrip spoor_aim_grip (SpoorShot shot, const SpoorCourseLevel *course, SpoorPoint from, SpoorPoint at);

/* Returns whether the shot is now aimed by the pointer: one that is still on the piece aims nowhere. */
bool spoor_aim_drag (SpoorShot *shot,
                     const SpoorCourseLevel *course,
                     SpoorAimGrip grip,
                     SpoorPoint from,
                     SpoorPoint at);
