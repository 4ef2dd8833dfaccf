/* What the player is told about a course. */
#include <glib/gi18n-lib.h>

#include "game/course/game-private.h"

char *
spoor_course_describe_goal (const SpoorLevel *level)
{
  if (*level->objective != '\0')
    return g_strdup (level->objective);
  if (spoor_course_level (level)->endless)
    return g_strdup (_ (
        "Shoot the shuttle through course after course for as long as your moves last, or until you retire."));
  if (spoor_course_level (level)->loop_limit == 0)
    return g_strdup (_ ("Shoot the shuttle onto the gold cloth before your moves run out."));
  return g_strdup (_ (
      "Shoot the shuttle onto the gold cloth before your moves run out. Loops in the yarn earn extra points."));
}

char *
spoor_course_describe_controls (const SpoorLevel *level, const SpoorKeyCaps *caps)
{
  if (caps == NULL)
    return g_strdup (_ ("Drag from the shuttle to shoot, or aim with the pad"));
  return g_strdup (_ ("Arrows aim · Space fires · PgUp, PgDn place · Or drag from the shuttle"));
}

SpoorTouchButtons
spoor_course_get_touch_buttons (const SpoorLevel *level)
{
  return (SpoorTouchButtons){ C_ ("move", "Shoot") };
}

char *
spoor_course_describe_record (const SpoorLevel *level, SpoorRecord record)
{
  return g_strdup_printf (ngettext ("%.0f points in %u shot", "%.0f points in %u shots", record.turns),
                          (double) record.score, record.turns);
}

void
spoor_course_list_gauges (const SpoorGame *game, GArray *gauges)
{
  const SpoorCourseGame *self = (const SpoorCourseGame *) game;
  const SpoorCourseState *shown = self->shown;

  if (self->stack != NULL)
    spoor_gauges_add (gauges, SPOOR_NO_PICTURE, _ ("Course"), "%u", shown->number + 1);
  spoor_gauges_add (gauges, SPOOR_NO_PICTURE, _ ("Score"), "%" G_GINT64_FORMAT, shown->score);
  spoor_gauges_add (gauges, SPOOR_NO_PICTURE, _ ("Moves"), "%d", shown->moves);
  if (shown->course->loop_limit > 0)
    spoor_gauges_add (gauges, SPOOR_NO_PICTURE, _ ("Loops"), _ ("%d of %d"),
                      MIN ((int) shown->n_loops, shown->course->loop_limit), shown->course->loop_limit);
  spoor_gauges_add (gauges, SPOOR_NO_PICTURE, _ ("Heading"), _ ("%g°"), self->aim.heading);
  spoor_gauges_add (gauges, SPOOR_NO_PICTURE, _ ("Speed"), "%g", self->aim.speed);
}

SpoorResult
spoor_course_get_result (const SpoorGame *game)
{
  const SpoorCourseState *end = spoor_course_state (spoor_timeline_get_end (game->timeline));
  guint courses = end->number + end->is_complete;
  bool retired = end->base.status != SPOOR_STATUS_WON && end->moves > 0;
  SpoorResult result = { .is_cleared = courses > 0, .record = { end->score, end->base.turn - retired } };

  if (end->base.status == SPOOR_STATUS_WON)
    {
      result.heading = g_strdup (_ ("Course Complete"));
      result.body = spoor_course_describe_record (&end->course->base, result.record);
      return result;
    }
  result.heading = g_strdup (retired ? _ ("Retired") : _ ("Out of Moves"));
  if (end->base.status == SPOOR_STATUS_FINISHED)
    result.body = g_strdup_printf (ngettext ("Final score %.0f, with %u course woven.",
                                             "Final score %.0f, with %u courses woven.", courses),
                                   (double) end->score, courses);
  else
    result.body = g_strdup_printf (
        _ ("The shuttle stopped %.0f pixels short of the goal."),
        ceil (spoor_course_get_goal_line (end->course) - spoor_course_mirror (end->course, end->at.x)));
  return result;
}
