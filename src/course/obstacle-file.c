#include "course/obstacle-file.h"

#include <glib/gi18n-lib.h>

static SpoorPoint
read_point (const SpoorValue *value)
{
  double coordinates[2] = { 0, 0 };

  if (spoor_value_require (value) && spoor_value_is_pair (value, "[x, y]"))
    for (guint i = 0; i < 2; i++)
      {
        SpoorValue element = spoor_value_element (value, i);

        if (spoor_value_require (&element))
          coordinates[i] = spoor_value_number (&element, -SPOOR_MAX_COORDINATE, SPOOR_MAX_COORDINATE, 0);
      }
  return (SpoorPoint){ coordinates[0], coordinates[1] };
}

static SpoorObstacle *
read_polygon (SpoorObstacleType type, const SpoorValue *list)
{
  SpoorPoint points[SPOOR_MAX_CORNERS];
  guint length = spoor_value_length (list, SPOOR_MAX_CORNERS);
  guint n = 0;

  /* A corner given twice running is one corner, and many tools end an outline with its first point. */
  for (guint i = 0; i < length; i++)
    {
      SpoorValue element = spoor_value_element (list, i);

      points[n] = read_point (&element);
      if (n == 0 || n + length - i <= 3 ||
          (spoor_point_distance (points[n], points[n - 1]) > 0 &&
           (i + 1 < length || spoor_point_distance (points[n], points[0]) > 0)))
        n++;
    }
  if (n >= 3)
    return spoor_obstacle_new_polygon (type, points, n);
  spoor_value_fail (list, _ ("a polygon needs at least 3 points"));
  return NULL;
}

static SpoorObstacle *
read_shape (SpoorObstacleType type, const SpoorValue *object)
{
  SpoorValue points = spoor_value_member (object, "points");
  SpoorValue at = spoor_value_member (object, "at");
  SpoorValue radius = spoor_value_member (object, "radius");
  SpoorPoint centre;

  if ((points.node != NULL) == (at.node != NULL || radius.node != NULL))
    {
      spoor_value_fail (object, _ ("expected either “points”, or “at” and “radius”"));
      return NULL;
    }
  if (points.node != NULL)
    return read_polygon (type, &points);
  centre = read_point (&at);
  spoor_value_require (&radius);
  return spoor_obstacle_new_circle (
      type, centre, spoor_value_number (&radius, SPOOR_MIN_RADIUS, SPOOR_MAX_RADIUS, SPOOR_MIN_RADIUS));
}

static SpoorObstacle *
read_obstacle (const SpoorValue *object)
{
  static const char *const keys[] = { "type", "at", "radius", "points", "strength", "properties", NULL };
  SpoorValue type = spoor_value_member (object, "type");
  SpoorObstacle *obstacle;

  if (!spoor_value_require (object) || !spoor_value_is_object (object) || !spoor_value_require (&type))
    return NULL;
  obstacle = read_shape (spoor_value_word (&type, spoor_obstacle_words, 0), object);
  if (obstacle == NULL)
    return NULL;
  obstacle->strength = spoor_read_number (object, "strength", 0, SPOOR_MAX_STRENGTH, obstacle->strength);
  obstacle->properties = spoor_read_properties (object);
  obstacle->unknown = spoor_read_unknown (object, keys);
  return obstacle;
}

void
spoor_obstacles_read (GPtrArray *obstacles, const SpoorValue *object)
{
  SpoorValue list = spoor_value_member (object, "obstacles");

  for (guint i = 0; i < spoor_value_length (&list, SPOOR_MAX_OBSTACLES); i++)
    {
      SpoorValue element = spoor_value_element (&list, i);
      SpoorObstacle *obstacle = read_obstacle (&element);

      if (obstacle != NULL)
        g_ptr_array_add (obstacles, obstacle);
    }
}

static void
write_obstacle (const SpoorObstacle *obstacle, SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "type", spoor_obstacle_words[obstacle->type]);
  if (obstacle->n_points == 0)
    {
      spoor_write_pair (writer, "at", obstacle->centre.x, obstacle->centre.y);
      spoor_write_number (writer, "radius", obstacle->radius);
    }
  else
    {
      spoor_write_array (writer, "points", SPOOR_LAYOUT_INLINE);
      for (guint i = 0; i < obstacle->n_points; i++)
        spoor_write_pair (writer, NULL, obstacle->points[i].x, obstacle->points[i].y);
      spoor_write_end (writer);
    }
  if (!spoor_obstacle_is_solid (obstacle) ||
      obstacle->strength != spoor_obstacle_traits[obstacle->type].default_strength)
    spoor_write_number (writer, "strength", obstacle->strength);
  spoor_write_properties (writer, obstacle->properties);
  spoor_write_unknown (writer, obstacle->unknown);
  spoor_write_end (writer);
}

void
spoor_obstacles_write (const GPtrArray *obstacles, SpoorWriter *writer)
{
  if (obstacles->len == 0)
    return;
  spoor_write_array (writer, "obstacles", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < obstacles->len; i++)
    write_obstacle (obstacles->pdata[i], writer);
  spoor_write_end (writer);
}
