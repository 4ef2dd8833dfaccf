/* A barrier or a field on a course. Like a level, an obstacle is immutable once shared. */
#pragma once

#include "course/geometry.h"

#define SPOOR_MAX_OBSTACLES 1024
#define SPOOR_MAX_CORNERS 256
#define SPOOR_MAX_COORDINATE 16384
#define SPOOR_MIN_RADIUS 1
#define SPOOR_MAX_RADIUS 8192
#define SPOOR_MAX_STRENGTH 100000

typedef enum
{
  SPOOR_OBSTACLE_BARRIER,
  SPOOR_OBSTACLE_PIT,
  SPOOR_OBSTACLE_BULGE,
  SPOOR_OBSTACLE_SLOW,
  SPOOR_N_OBSTACLE_TYPES,
} SpoorObstacleType;

typedef struct
{
  const char *title; /* these two are untranslated */
  const char *about;
  bool is_solid;
  int pull;    /* 1 toward the centre, -1 away from it */
  double drag; /* for each unit of strength */
  double default_strength;
} SpoorObstacleTraits;

extern const SpoorObstacleTraits spoor_obstacle_traits[SPOOR_N_OBSTACLE_TYPES];

/* The types as files spell them, NULL-terminated. */
extern const char *const spoor_obstacle_words[];

typedef struct
{
  SpoorObstacleType type;
  double strength;
  char *properties;
  char *unknown;

  /* Change these only through the two setters. */
  guint n_points; /* 0 for a circle */
  SpoorPoint *points;
  SpoorPoint centre;
  double radius; /* of a polygon: as far as its farthest corner */
  SpoorBox box;
  bool is_simple; /* its outline neither crosses nor touches itself */
} SpoorObstacle;

SpoorObstacle *spoor_obstacle_new_circle (SpoorObstacleType type, SpoorPoint centre, double radius);
SpoorObstacle *spoor_obstacle_new_polygon (SpoorObstacleType type, const SpoorPoint *points, guint n_points);
SpoorObstacle *spoor_obstacle_copy (const SpoorObstacle *obstacle);
SpoorObstacle *spoor_obstacle_ref (SpoorObstacle *obstacle);
void spoor_obstacle_unref (SpoorObstacle *obstacle);

/* Returns an array that owns a reference to each of its obstacles. */
GPtrArray *spoor_obstacles_new (void);

/* Both keep the shape within the limits above. A polygon needs three points, which may be its own. */
void spoor_obstacle_set_circle (SpoorObstacle *obstacle, SpoorPoint centre, double radius);
void spoor_obstacle_set_points (SpoorObstacle *obstacle, const SpoorPoint *points, guint n_points);

static inline bool
spoor_obstacle_is_solid (const SpoorObstacle *obstacle)
{
  return spoor_obstacle_traits[obstacle->type].is_solid;
}

/* The corner after corner `index`. */
static inline SpoorPoint
spoor_obstacle_get_next (const SpoorObstacle *obstacle, guint index)
{
  return obstacle->points[index + 1 < obstacle->n_points ? index + 1 : 0];
}

/* Fills `xs`, in no order, with where a polygon's outline crosses a height, and returns how many there are. A
 * point is inside if an odd number of them lie to its right. */
guint spoor_obstacle_slice (const SpoorObstacle *obstacle, double y, double xs[SPOOR_MAX_CORNERS]);

bool spoor_obstacle_contains (const SpoorObstacle *obstacle, SpoorPoint point);

/* The distance to the outline, negative inside. */
double spoor_obstacle_get_distance (const SpoorObstacle *obstacle, SpoorPoint point);

/* Such as "Pit 3", for the obstacle of this index in its level. */
char *spoor_obstacle_describe (const SpoorObstacle *obstacle, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorObstacle, spoor_obstacle_unref)
