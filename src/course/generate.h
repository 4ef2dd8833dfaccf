/* New courses from a seed. An endless game's saved runs rest on every roll made here. */
#pragma once

#include "course/level.h"
#include "course/shot.h"

#define SPOOR_MIN_GENERATED_WIDTH 640
#define SPOOR_MIN_GENERATED_HEIGHT 160
#define SPOOR_MAX_GENERATED_WIDTH 1920
#define SPOOR_MAX_GENERATED_HEIGHT 480
#define SPOOR_MAX_COURSE_DIFFICULTY 10

typedef struct
{
  guint64 seed;
  int width;
  int height;
  SpoorCourseSide from;
  int difficulty; /* from 1; the endless game's four stages are 1, 4, 7 and 10 */
} SpoorCourseRecipe;

bool spoor_course_can_generate (int width, int height);

/* Returns a course with clear start and goal areas, and sets `proof` to two shots that complete it as
 * course/steady.h describes. */
SpoorCourseLevel *spoor_course_generate (const SpoorCourseRecipe *recipe, SpoorShot proof[2]);

/* Returns course `number` of an endless level, from 1. Any thread may call it. */
SpoorCourseLevel *spoor_course_generate_next (const SpoorCourseLevel *level, guint64 seed, guint number);
