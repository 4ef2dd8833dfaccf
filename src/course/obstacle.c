#include "course/obstacle.h"

#include <glib/gi18n-lib.h>

const SpoorObstacleTraits spoor_obstacle_traits[SPOOR_N_OBSTACLE_TYPES] = {
  [SPOOR_OBSTACLE_BARRIER] = { N_ ("Barrier"), N_ ("The shuttle bounces off it and keeps its speed"), true, 0,
                               0, 800 },
  [SPOOR_OBSTACLE_PIT] = { N_ ("Pit"), N_ ("Pulls the shuttle toward its centre, and drags a little"), false,
                           1, 0.1, 800 },
  [SPOOR_OBSTACLE_BULGE] = { N_ ("Bulge"), N_ ("Pushes the shuttle away from its centre"), false, -1, 0,
                             800 },
  [SPOOR_OBSTACLE_SLOW] = { N_ ("Slow Zone"), N_ ("Takes speed without turning the shuttle"), false, 0, 1,
                            200 },
};

const char *const spoor_obstacle_words[] = { "barrier", "pit", "bulge", "slow", NULL };

static SpoorObstacle *
new_obstacle (SpoorObstacleType type)
{
  SpoorObstacle *obstacle = g_atomic_rc_box_new0 (SpoorObstacle);

  obstacle->type = type;
  obstacle->strength = spoor_obstacle_traits[type].default_strength;
  return obstacle;
}

SpoorObstacle *
spoor_obstacle_new_circle (SpoorObstacleType type, SpoorPoint centre, double radius)
{
  SpoorObstacle *obstacle = new_obstacle (type);

  spoor_obstacle_set_circle (obstacle, centre, radius);
  return obstacle;
}

SpoorObstacle *
spoor_obstacle_new_polygon (SpoorObstacleType type, const SpoorPoint *points, guint n_points)
{
  SpoorObstacle *obstacle = new_obstacle (type);

  spoor_obstacle_set_points (obstacle, points, n_points);
  return obstacle;
}

SpoorObstacle *
spoor_obstacle_copy (const SpoorObstacle *obstacle)
{
  SpoorObstacle *copy = g_atomic_rc_box_dup (sizeof *obstacle, (SpoorObstacle *) obstacle);

  copy->points = g_memdup2 (obstacle->points, obstacle->n_points * sizeof (SpoorPoint));
  copy->properties = g_strdup (obstacle->properties);
  copy->unknown = g_strdup (obstacle->unknown);
  return copy;
}

SpoorObstacle *
spoor_obstacle_ref (SpoorObstacle *obstacle)
{
  return g_atomic_rc_box_acquire (obstacle);
}

static void
clear_obstacle (gpointer data)
{
  SpoorObstacle *obstacle = data;

  g_free (obstacle->points);
  g_free (obstacle->properties);
  g_free (obstacle->unknown);
}

void
spoor_obstacle_unref (SpoorObstacle *obstacle)
{
  g_atomic_rc_box_release_full (obstacle, clear_obstacle);
}

GPtrArray *
spoor_obstacles_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_obstacle_unref);
}

static SpoorPoint
keep_in_range (SpoorPoint point)
{
  return (SpoorPoint){ CLAMP (point.x, -SPOOR_MAX_COORDINATE, SPOOR_MAX_COORDINATE),
                       CLAMP (point.y, -SPOOR_MAX_COORDINATE, SPOOR_MAX_COORDINATE) };
}

void
spoor_obstacle_set_circle (SpoorObstacle *obstacle, SpoorPoint centre, double radius)
{
  g_clear_pointer (&obstacle->points, g_free);
  obstacle->n_points = 0;
  obstacle->centre = keep_in_range (centre);
  obstacle->radius = CLAMP (radius, SPOOR_MIN_RADIUS, SPOOR_MAX_RADIUS);
  obstacle->box = spoor_box_grow (spoor_box_between (obstacle->centre, obstacle->centre), obstacle->radius);
  obstacle->is_simple = true;
}

static bool
crosses_itself (const SpoorObstacle *obstacle)
{
  guint n = obstacle->n_points;

  for (guint i = 0; i + 2 < n; i++)
    for (guint j = i + 2; j < (i == 0 ? n - 1 : n); j++)
      if (spoor_segments_meet (obstacle->points[i], obstacle->points[i + 1], obstacle->points[j],
                               spoor_obstacle_get_next (obstacle, j)))
        return true;
  return false;
}

static void
measure_polygon (SpoorObstacle *obstacle)
{
  SpoorPoint first = obstacle->points[0];
  SpoorPoint moment = { 0, 0 };
  double double_area = 0;

  obstacle->box = spoor_box_between (first, first);
  for (guint i = 0; i < obstacle->n_points; i++)
    {
      SpoorPoint a = spoor_point_sub (obstacle->points[i], first);
      SpoorPoint b = spoor_point_sub (spoor_obstacle_get_next (obstacle, i), first);

      double_area += spoor_point_cross (a, b);
      moment = spoor_point_along (moment, spoor_point_add (a, b), spoor_point_cross (a, b));
      obstacle->box = spoor_box_join (obstacle->box, spoor_box_between (first, obstacle->points[i]));
    }
  obstacle->is_simple = fabs (double_area) > 1e-9 && !crosses_itself (obstacle);
  obstacle->centre = obstacle->is_simple ? (SpoorPoint){ first.x + moment.x / (3 * double_area),
                                                         first.y + moment.y / (3 * double_area) }
                                         : spoor_box_get_centre (obstacle->box);
  obstacle->radius = SPOOR_MIN_RADIUS;
  for (guint i = 0; i < obstacle->n_points; i++)
    obstacle->radius = fmax (obstacle->radius, spoor_point_distance (obstacle->points[i], obstacle->centre));
}

void
spoor_obstacle_set_points (SpoorObstacle *obstacle, const SpoorPoint *points, guint n_points)
{
  SpoorPoint *kept;

  g_return_if_fail (n_points >= 3 && n_points <= SPOOR_MAX_CORNERS);

  kept = g_new (SpoorPoint, n_points);
  for (guint i = 0; i < n_points; i++)
    kept[i] = keep_in_range (points[i]);
  g_free (obstacle->points);
  obstacle->points = kept;
  obstacle->n_points = n_points;
  measure_polygon (obstacle);
}

guint
spoor_obstacle_slice (const SpoorObstacle *obstacle, double y, double xs[SPOOR_MAX_CORNERS])
{
  guint count = 0;

  for (guint i = 0; i < obstacle->n_points; i++)
    {
      SpoorPoint a = obstacle->points[i];
      SpoorPoint b = spoor_obstacle_get_next (obstacle, i);

      if ((a.y > y) != (b.y > y))
        xs[count++] = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
  return count;
}

bool
spoor_obstacle_contains (const SpoorObstacle *obstacle, SpoorPoint point)
{
  SpoorPoint offset = spoor_point_sub (point, obstacle->centre);
  double xs[SPOOR_MAX_CORNERS];
  bool is_inside = false;

  if (obstacle->n_points == 0)
    return spoor_point_dot (offset, offset) <= obstacle->radius * obstacle->radius;
  for (guint i = spoor_obstacle_slice (obstacle, point.y, xs); i > 0; i--)
    is_inside ^= xs[i - 1] > point.x;
  return is_inside;
}

double
spoor_obstacle_get_distance (const SpoorObstacle *obstacle, SpoorPoint point)
{
  double nearest = G_MAXDOUBLE;

  if (obstacle->n_points == 0)
    return spoor_point_distance (point, obstacle->centre) - obstacle->radius;
  for (guint i = 0; i < obstacle->n_points; i++)
    nearest = fmin (nearest, spoor_point_distance (point, spoor_segment_get_nearest (
                                                              obstacle->points[i],
                                                              spoor_obstacle_get_next (obstacle, i), point)));
  return spoor_obstacle_contains (obstacle, point) ? -nearest : nearest;
}

char *
spoor_obstacle_describe (const SpoorObstacle *obstacle, guint index)
{
  return g_strdup_printf (_ ("%s %u"), _ (spoor_obstacle_traits[obstacle->type].title), index + 1);
}
