/* The parts of a course's picture. Each draws on a context that counts in the course's pixels. */
#pragma once

#include "course/shot.h"
#include "course/state.h"
#include "render/colour.h"

#define SPOOR_LOOM_CLOTH 0x262B4D
#define SPOOR_LOOM_SHADOW 0x0B0C1A
#define SPOOR_LOOM_WOOD 0xB07A45
#define SPOOR_LOOM_LINEN 0xF1E7CE
#define SPOOR_LOOM_GOLD 0xF6C65B

/* How far the wooden frame reaches outside the board. */
#define SPOOR_LOOM_FRAME 10

typedef struct
{
  cairo_t *cr;
  const SpoorCourseLevel *course;
  SpoorBox visible;
  double scale; /* picture pixels for one of the course's */
  bool high_contrast;
  bool has_backdrop; /* which shows through the cloth */
} SpoorLoom;

/* cloth.c. The ground with its start and goal areas, and the wood round it. */
void spoor_loom_draw_cloth (const SpoorLoom *loom);
void spoor_loom_draw_frame (const SpoorLoom *loom);

/* threads.c */
void spoor_loom_draw_threads (const SpoorLoom *loom);

/* obstacles.c */
void spoor_loom_draw_obstacle (cairo_t *cr, const SpoorObstacle *obstacle);
SpoorColour spoor_obstacle_colour (SpoorObstacleType type);

/* yarn.c */
SpoorColour spoor_yarn_colour (guint index);
void spoor_loom_draw_loops (const SpoorLoom *loom, const SpoorCourseState *state);
void spoor_loom_draw_yarn (const SpoorLoom *loom, const SpoorCourseState *state, double alpha);

/* shuttle.c. `facing` is a unit vector. */
void spoor_loom_draw_shuttle (cairo_t *cr, SpoorPoint at, SpoorPoint facing, SpoorColour yarn);

/* Shows a shot's direction and power, and nothing of its outcome. */
void spoor_loom_draw_aim (cairo_t *cr, SpoorPoint at, SpoorShot shot);
