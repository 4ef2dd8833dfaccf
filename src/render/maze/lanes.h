/* A maze's timeline as a picture: a lane for each actor, with its modes, the rules that decided and its
 * events. */
#pragma once

#include "core/timeline.h"
#include "maze/level/level.h"
#include "render/colour.h"

#define SPOOR_LANES_NAME_WIDTH 104

/* All of it is borrowed. Time is counted so that turn n runs from n − 1 to n. */
typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorTimeline *timeline;
  const SpoorMoment *moment;
  const GPtrArray *rules; /* the names of all rules; a rule's colour follows from its place here */
  guint difference;       /* the first turn that differs from the ghost, or 0 */
  int focus;
  bool has_modes;    /* some enemy does */
  guint first_enemy; /* the enemies that get a lane */
  guint n_enemies;
  const char *const *first_modes; /* for each of those, its mode as the time shown begins, or NULL */
  double first;                   /* the time shown */
  double span;
  int width;
  SpoorColour ink; /* for text */
} SpoorLanes;

int spoor_lanes_get_height (const SpoorLanes *lanes);
double spoor_lanes_get_time (const SpoorLanes *lanes, double x);

/* The enemy whose lane is at a height, or in whose lane an event belongs; or -1. */
int spoor_lanes_find_enemy (const SpoorLanes *lanes, double y);
int spoor_lanes_get_enemy_of (const SpoorEvent *event);

/* Whether an event belongs in the lane at a height. */
bool spoor_lanes_is_event_at (const SpoorLanes *lanes, const SpoorEvent *event, double y);

/* By its place in its brain, here and in the diagram. */
SpoorColour spoor_mode_colour (guint index);

void spoor_lanes_draw (const SpoorLanes *lanes, cairo_t *cr);
