#include "course/explain.h"

#include <glib/gi18n-lib.h>

#include "course/state.h"

char *
spoor_explain_shot (SpoorShot shot)
{
  if (shot.retires)
    return g_strdup (_ ("No shot"));
  if (shot.places)
    return g_strdup_printf (_ ("Heading %g°, speed %g, from y %g"), shot.heading, shot.speed, shot.y);
  return g_strdup_printf (_ ("Heading %g°, speed %g"), shot.heading, shot.speed);
}

const char *
spoor_outcome_describe (SpoorOutcome outcome)
{
  static const char *const words[] = { N_ ("Stopped short"), N_ ("Landed"), N_ ("Overshot"), N_ ("Retired") };

  return _ (words[outcome]);
}

char *
spoor_explain_subject (const SpoorCourseLevel *course, const SpoorHappening *happening)
{
  static const char *const parts[] = { [-SPOOR_PART_TOP] = N_ ("Top mirror"),
                                       [-SPOOR_PART_BOTTOM] = N_ ("Bottom mirror"),
                                       [-SPOOR_PART_NEAR_END] = N_ ("Near end"),
                                       [-SPOOR_PART_FUNNEL] = N_ ("Funnel") };

  switch (happening->type)
    {
    case SPOOR_COURSE_EVENT_THREAD:
      return g_strdup_printf (_ ("Thread %d"), happening->subject + 1);
    case SPOOR_COURSE_EVENT_LOOP:
      return g_strdup (_ ("Loop"));
    case SPOOR_COURSE_EVENT_END:
      return g_strdup (spoor_outcome_describe (happening->subject));
    default:
      if (happening->subject < 0)
        return g_strdup (_ (parts[-happening->subject]));
      return spoor_obstacle_describe (spoor_course_get_obstacle (course, happening->subject),
                                      happening->subject);
    }
}

static char *
explain_passage (const SpoorPassage *passage)
{
  double seconds = (double) passage->ticks / SPOOR_TICKS_PER_SECOND;
  double turned = spoor_round_to (passage->turned, 1);
  double change = spoor_round_to (passage->gained - passage->dragged, 1);

  if (change == 0 && turned == 0)
    return g_strdup_printf (_ ("In %.2f s it hardly changed the shuttle’s course."), seconds);
  if (change == 0)
    return g_strdup_printf (turned > 0 ? _ ("In %.2f s it turned the shuttle %.0f° clockwise.")
                                       : _ ("In %.2f s it turned the shuttle %.0f° anticlockwise."),
                            seconds, fabs (turned));
  if (turned > 0)
    return g_strdup_printf (
        _ ("In %.2f s it turned the shuttle %.0f° clockwise and changed its speed by %+.0f."), seconds,
        turned, change);
  if (turned < 0)
    return g_strdup_printf (
        _ ("In %.2f s it turned the shuttle %.0f° anticlockwise and changed its speed by %+.0f."), seconds,
        -turned, change);
  return g_strdup_printf (_ ("In %.2f s it changed the shuttle’s speed by %+.0f without turning it."),
                          seconds, change);
}

static char *
explain_ending (const SpoorFlight *flight)
{
  if (flight->outcome == SPOOR_OUTCOME_RETIRED)
    return g_strdup (_ ("The player ended the game."));
  switch (flight->ending)
    {
    case SPOOR_ENDING_FAR_END:
      return g_strdup (_ ("The shuttle left by the far end."));
    case SPOOR_ENDING_TRAPPED:
      return g_strdup_printf (_ ("The shuttle stayed within a pixel of %.0f, %.0f for half a second."),
                              flight->at.x, flight->at.y);
    case SPOOR_ENDING_TIME:
      return g_strdup_printf (_ ("The flight’s 30 seconds ran out at %.0f, %.0f."), flight->at.x,
                              flight->at.y);
    case SPOOR_ENDING_REST:
    default:
      return g_strdup_printf (_ ("The shuttle ran out of speed at %.0f, %.0f."), flight->at.x, flight->at.y);
    }
}

char *
spoor_explain_effect (const SpoorCourseTrace *trace, const SpoorHappening *happening)
{
  double speed = spoor_point_length (happening->after);
  double heading = spoor_round_to (spoor_heading_of (happening->after), 1);

  switch (happening->type)
    {
    case SPOOR_COURSE_EVENT_BOUNCE:
      return g_strdup_printf (_ ("Bounced from heading %.0f° to %.0f°, keeping speed %.0f."),
                              spoor_round_to (spoor_heading_of (happening->before), 1), heading, speed);
    case SPOOR_COURSE_EVENT_THREAD:
      return g_strdup_printf (_ ("Speed fell from %.0f to %.0f."), spoor_point_length (happening->before),
                              speed);
    case SPOOR_COURSE_EVENT_ENTER:
      return g_strdup_printf (_ ("Entered at heading %.0f° and speed %.0f."), heading, speed);
    case SPOOR_COURSE_EVENT_LEAVE:
      return explain_passage (&happening->passage);
    case SPOOR_COURSE_EVENT_LOOP:
      if (happening->subject == 0)
        return g_strdup_printf (
            _ ("The yarn enclosed %.0f square pixels, but no more loops score on this course."),
            happening->area);
      return g_strdup_printf (_ ("The yarn enclosed %.0f square pixels, for %d points."), happening->area,
                              happening->subject);
    case SPOOR_COURSE_EVENT_END:
    default:
      return explain_ending (&trace->flight);
    }
}

char *
spoor_explain_happening (const SpoorCourseLevel *course,
                         const SpoorCourseTrace *trace,
                         const SpoorHappening *happening)
{
  g_autofree char *subject = spoor_explain_subject (course, happening);
  g_autofree char *effect = spoor_explain_effect (trace, happening);

  return g_strconcat (subject, "\n", effect, NULL);
}

char *
spoor_explain_threads (const SpoorHappening *threads, guint count)
{
  double taken = 0;

  for (guint i = 0; i < count; i++)
    taken += spoor_point_length (threads[i].before) - spoor_point_length (threads[i].after);
  return g_strdup_printf (_ ("They took %.0f, as speed went from %.0f to %.0f."), taken,
                          spoor_point_length (threads[0].before),
                          spoor_point_length (threads[count - 1].after));
}

char *
spoor_explain_losses (const SpoorCourseTrace *trace)
{
  double threads = 0;
  double fields = 0;
  double cloth;
  double left;

  if (trace->shot.retires)
    return explain_ending (&trace->flight);
  for (guint i = 0; i < trace->happenings->len; i++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (trace, i);

      if (happening->type == SPOOR_COURSE_EVENT_THREAD)
        threads += spoor_point_length (happening->before) - spoor_point_length (happening->after);
      else if (happening->type == SPOOR_COURSE_EVENT_LEAVE)
        fields += happening->passage.gained - happening->passage.dragged;
    }
  left = spoor_point_length (spoor_course_trace_get_tick (trace, trace->flight.ticks)->velocity);
  cloth = MAX (trace->shot.speed + fields - threads - left, 0);
  if (fabs (fields) < 0.5)
    return g_strdup_printf (_ ("Of speed %.0f, threads took %.0f and the cloth %.0f, leaving %.0f."),
                            trace->shot.speed, threads, cloth, left);
  return g_strdup_printf (
      fields < 0
          ? _ ("Of speed %.0f, threads took %.0f, the cloth %.0f and fields %.0f, leaving %.0f.")
          : _ ("Of speed %.0f, threads took %.0f and the cloth %.0f, and fields added %.0f, leaving %.0f."),
      trace->shot.speed, threads, cloth, fabs (fields), left);
}
