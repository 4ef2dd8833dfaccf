#include "course/contact.h"

/* `gap` is the room before a flat surface, and `closing` how much of it the movement would take. */
static double
get_fraction (double gap, double closing)
{
  return closing > 0 && gap <= closing ? MAX (gap, 0) / closing : INFINITY;
}

static void
offer (SpoorContact *contact, double fraction, SpoorPoint normal, int part)
{
  if (fraction < contact->fraction)
    *contact = (SpoorContact){ fraction, normal, part };
}

void
spoor_sweep_mirrors (const SpoorCourseLevel *course,
                     SpoorPoint from,
                     SpoorPoint movement,
                     SpoorContact *contact)
{
  double forward = course->from == SPOOR_FROM_LEFT ? 1 : -1;
  double reach = SPOOR_PIECE_RADIUS + 1 + fabs (movement.x) + fabs (movement.y);

  if (from.y > reach && course->height - from.y > reach && spoor_course_mirror (course, from.x) > reach)
    return;

  offer (contact, get_fraction (from.y - SPOOR_PIECE_RADIUS, -movement.y), (SpoorPoint){ 0, 1 },
         SPOOR_PART_TOP);
  offer (contact, get_fraction (course->height - SPOOR_PIECE_RADIUS - from.y, movement.y),
         (SpoorPoint){ 0, -1 }, SPOOR_PART_BOTTOM);
  offer (contact,
         get_fraction (spoor_course_mirror (course, from.x) - SPOOR_PIECE_RADIUS, -forward * movement.x),
         (SpoorPoint){ forward, 0 }, SPOOR_PART_NEAR_END);
}

/* A corner is a circle of no radius. */
static void
sweep_circle (SpoorPoint centre,
              double radius,
              int part,
              SpoorPoint from,
              SpoorPoint movement,
              SpoorContact *contact)
{
  SpoorPoint offset = spoor_point_sub (from, centre);
  double reach = radius + SPOOR_PIECE_RADIUS;
  double closing = -spoor_point_dot (offset, movement);
  double excess = spoor_point_dot (offset, offset) - reach * reach;
  double discriminant = closing * closing - spoor_point_dot (movement, movement) * excess;
  double fraction;
  SpoorPoint normal;

  if (closing <= 0 || discriminant <= 0)
    return;
  fraction = MAX (excess, 0) / (closing + sqrt (discriminant));
  if (fraction > 1)
    return;
  normal = spoor_point_along (offset, movement, fraction);
  offer (contact, fraction, spoor_point_scale (normal, 1 / spoor_point_length (normal)), part);
}

static void
sweep_edge (SpoorPoint a, SpoorPoint b, int part, SpoorPoint from, SpoorPoint movement, SpoorContact *contact)
{
  SpoorPoint way = spoor_point_sub (b, a);
  SpoorPoint offset = spoor_point_sub (from, a);
  double length = spoor_point_length (way);
  double side = spoor_point_cross (way, offset) < 0 ? -length : length;
  SpoorPoint normal = { -way.y / side, way.x / side };
  double fraction = get_fraction (spoor_point_dot (offset, normal) - SPOOR_PIECE_RADIUS,
                                  -spoor_point_dot (movement, normal));
  double along;

  if (fraction > 1)
    return;
  along = spoor_point_dot (spoor_point_along (offset, movement, fraction), way);
  if (along >= 0 && along <= spoor_point_dot (way, way))
    offer (contact, fraction, normal, part);
}

void
spoor_sweep_barrier (const SpoorObstacle *barrier,
                     int part,
                     SpoorPoint from,
                     SpoorPoint movement,
                     SpoorContact *contact)
{
  SpoorBox swept =
      spoor_box_grow (spoor_box_between (from, spoor_point_add (from, movement)), SPOOR_PIECE_RADIUS + 1);

  if (barrier->n_points == 0)
    sweep_circle (barrier->centre, barrier->radius, part, from, movement, contact);
  for (guint i = 0; i < barrier->n_points; i++)
    {
      SpoorPoint next = spoor_obstacle_get_next (barrier, i);
      SpoorBox edge = spoor_box_between (barrier->points[i], next);

      if (!spoor_boxes_meet (&swept, &edge))
        continue;
      sweep_edge (barrier->points[i], next, part, from, movement, contact);
      sweep_circle (barrier->points[i], 0, part, from, movement, contact);
    }
}
