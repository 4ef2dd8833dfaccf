/* What is at a place on a course, in words. */
#include "app/course/parts.h"
#include "course/explain.h"
#include "render/course/painter.h"

#define SIGN_REACH 8

static char *
name_place (const SpoorCourseLevel *course, SpoorPoint place)
{
  double along = spoor_course_mirror (course, place.x);

  for (guint i = course->obstacles->len; i > 0; i--)
    if (spoor_obstacle_contains (spoor_course_get_obstacle (course, i - 1), place))
      return spoor_obstacle_describe (spoor_course_get_obstacle (course, i - 1), i - 1);
  if (along < 0 || along > course->width || place.y < 0 || place.y > course->height)
    return g_strdup (_ ("Off the board"));
  if (along <= course->start)
    return g_strdup (_ ("Start area"));
  return g_strdup (along >= spoor_course_get_goal_line (course) ? _ ("Goal area") : _ ("Cloth"));
}

char *
spoor_course_describe_place (SpoorSession *session, SpoorPoint place)
{
  g_autofree char *name =
      name_place (spoor_course_editor_get_course (spoor_session_get_course_editor (session)), place);

  return g_strdup_printf (_ ("%.0f, %.0f · %s"), spoor_round_to (place.x, 1), spoor_round_to (place.y, 1),
                          name);
}

static char *
explain_happening (const SpoorCourseLevel *course, const SpoorCourseTrace *trace, SpoorPoint place)
{
  const SpoorHappening *nearest = NULL;
  double least = SIGN_REACH;

  for (guint i = 0; trace != NULL && i < trace->happenings->len; i++)
    if (spoor_point_distance (spoor_course_trace_get_happening (trace, i)->at, place) < least)
      {
        nearest = spoor_course_trace_get_happening (trace, i);
        least = spoor_point_distance (nearest->at, place);
      }
  return nearest != NULL ? spoor_explain_happening (course, trace, nearest) : NULL;
}

char *
spoor_course_explain_place (SpoorSession *session, const SpoorScene *scene, SpoorPoint place)
{

  const SpoorCourseLevel *course = spoor_scene_get_course (scene);
  char *happening = explain_happening (course, spoor_course_trace (scene->trace), place);

  for (guint i = course->obstacles->len; happening == NULL && i > 0; i--)
    {
      const SpoorObstacle *obstacle = spoor_course_get_obstacle (course, i - 1);
      const char *about = _ (spoor_obstacle_traits[obstacle->type].about);
      g_autofree char *name = NULL;

      if (!spoor_obstacle_contains (obstacle, place))
        continue;
      name = spoor_obstacle_describe (obstacle, i - 1);
      return spoor_obstacle_is_solid (obstacle)
                 ? g_strconcat (name, "\n", about, NULL)
                 : g_strdup_printf (_ ("%s, strength %g\n%s"), name, obstacle->strength, about);
    }
  return happening;
}
