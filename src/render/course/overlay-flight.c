/* The latest shot, as its trace recorded it. */
#include <glib/gi18n-lib.h>

#include "course/explain.h"
#include "render/course/painter.h"

#define TICKS_PER_BEAD 12
#define MAX_LABELS 24
#define MIN_THREAD_GAP 5 /* in picture pixels; closer signs would bury the yarn */
#define MAX_AVOIDED 150  /* points of the path that labels keep off */

SpoorColour
spoor_happening_colour (const SpoorCourseLevel *course, const SpoorHappening *happening)
{
  switch (happening->type)
    {
    case SPOOR_COURSE_EVENT_BOUNCE:
      return 0xFFB35C;
    case SPOOR_COURSE_EVENT_ENTER:
    case SPOOR_COURSE_EVENT_LEAVE:
      return spoor_obstacle_colour (spoor_course_get_obstacle (course, happening->subject)->type);
    case SPOOR_COURSE_EVENT_LOOP:
      return 0x5FD7F5;
    case SPOOR_COURSE_EVENT_END:
      return spoor_outcome_completes (happening->subject) ? 0x8FF0A4 : 0xFF938C;
    case SPOOR_COURSE_EVENT_THREAD:
    default:
      return SPOOR_LOOM_LINEN;
    }
}

void
spoor_happening_draw (cairo_t *cr,
                      const SpoorCourseLevel *course,
                      const SpoorHappening *happening,
                      SpoorPoint at)
{
  /* A regular polygon: its corners, its radius, and the heading of its first corner. */
  static const struct
  {
    int corners;
    double radius;
    double turn;
  } signs[] = {
    [SPOOR_COURSE_EVENT_BOUNCE] = { 4, 5.5, 0 }, [SPOOR_COURSE_EVENT_THREAD] = { 2, 4, 90 },
    [SPOOR_COURSE_EVENT_ENTER] = { 3, 5.5, 90 }, [SPOOR_COURSE_EVENT_LEAVE] = { 3, 5.5, -90 },
    [SPOOR_COURSE_EVENT_LOOP] = { 16, 5.5, 0 },  [SPOOR_COURSE_EVENT_END] = { 4, 5.5, 45 },
  };
  int corners = signs[happening->type].corners;

  cairo_new_sub_path (cr);
  for (int i = 0; i < corners; i++)
    {
      SpoorPoint corner =
          spoor_point_along (at, spoor_heading_to_vector (signs[happening->type].turn + 360.0 * i / corners),
                             signs[happening->type].radius);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, 0.8);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, spoor_happening_colour (course, happening), 1);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

static const SpoorCourseTrace *
get_flown (const SpoorScene *scene)
{
  const SpoorCourseTrace *trace = spoor_course_trace (scene->trace);

  return trace != NULL && trace->ticks->len > 0 ? trace : NULL;
}

static guint
get_tick (const SpoorScene *scene)
{
  return scene->step == SPOOR_WHOLE_TURN ? get_flown (scene)->flight.ticks : (guint) scene->step;
}

/* Beads under the yarn, as large as the speed, and dashes for the way still to come. */
static void
draw_path (const SpoorDrawing *drawing)
{
  const SpoorCourseTrace *trace = get_flown (drawing->scene);
  cairo_t *cr = drawing->cr;

  if (trace == NULL)
    return;
  spoor_drawing_enter_level (drawing);
  for (guint i = 0; i <= get_tick (drawing->scene); i += TICKS_PER_BEAD)
    {
      const SpoorTick *tick = spoor_course_trace_get_tick (trace, i);

      spoor_path_circle (cr, tick->at.x, tick->at.y, 3 + MIN (spoor_point_length (tick->velocity), 900) / 60);
    }
  spoor_set_colour (cr, 0xFFFFFF, 0.24);
  cairo_fill (cr);
  for (guint i = get_tick (drawing->scene); i <= trace->flight.ticks; i++)
    cairo_line_to (cr, spoor_course_trace_get_tick (trace, i)->at.x,
                   spoor_course_trace_get_tick (trace, i)->at.y);
  cairo_restore (cr);
  cairo_set_dash (cr, (const double[]){ 4, 5 }, 2, 0);
  cairo_set_line_width (cr, 1.5);
  spoor_set_colour (cr, 0xFFFFFF, 0.75);
  cairo_stroke (cr);
}

/* Leaves out what did not change. */
static char *
describe_passage (const SpoorPassage *passage)
{
  double turned = spoor_round_to (passage->turned, 1);
  double change = spoor_round_to (passage->gained - passage->dragged, 1);

  if (turned == 0)
    return change != 0 ? g_strdup_printf (_ ("speed %+.0f"), change) : NULL;
  return change != 0 ? g_strdup_printf (_ ("turn %+.0f° · speed %+.0f"), turned, change)
                     : g_strdup_printf (_ ("turn %+.0f°"), turned);
}

static char *
describe (const SpoorHappening *happening)
{
  switch (happening->type)
    {
    case SPOOR_COURSE_EVENT_BOUNCE:
      return g_strdup_printf (_ ("bounce at %.0f"), spoor_point_length (happening->after));
    case SPOOR_COURSE_EVENT_LEAVE:
      return describe_passage (&happening->passage);
    case SPOOR_COURSE_EVENT_LOOP:
      return happening->subject > 0 ? g_strdup_printf (_ ("loop +%d"), happening->subject)
                                    : g_strdup (_ ("loop, past the limit"));
    case SPOOR_COURSE_EVENT_END:
      return g_strdup (spoor_outcome_describe (happening->subject));
    default:
      return NULL;
    }
}

static void
draw_happenings (const SpoorDrawing *drawing)
{
  const SpoorCourseTrace *trace = get_flown (drawing->scene);
  const SpoorCourseLevel *course = spoor_scene_get_course (drawing->scene);
  const SpoorTick *now;
  guint n_labels = 0;

  /* While editing, labels would hide the handles. */
  bool is_editing = drawing->scene->purpose == SPOOR_SCENE_EDIT;

  if (trace == NULL)
    return;
  for (guint i = 0; i <= trace->flight.ticks; i += 1 + trace->flight.ticks / MAX_AVOIDED)
    spoor_labels_avoid (drawing->labels,
                        spoor_camera_to_picture (drawing->camera, spoor_course_trace_get_tick (trace, i)->at),
                        5);

  /* Latest first: when there are too many to label, those just past matter most. */
  for (guint i = trace->happenings->len; i > 0; i--)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (trace, i - 1);
      SpoorPoint at = spoor_camera_to_picture (drawing->camera, happening->at);
      bool is_end = happening->type == SPOOR_COURSE_EVENT_END;
      g_autofree char *text = is_end || (n_labels < MAX_LABELS && !is_editing) ? describe (happening) : NULL;

      if (happening->tick > get_tick (drawing->scene))
        continue;
      if (happening->type == SPOOR_COURSE_EVENT_THREAD &&
          course->threads.spacing * drawing->camera->scale < MIN_THREAD_GAP)
        continue;
      if (!is_end)
        spoor_happening_draw (drawing->cr, course, happening, at);
      if (text == NULL)
        continue;
      spoor_labels_add (drawing->labels, is_end ? SPOOR_LABEL_CHOSEN : SPOOR_LABEL_PLAIN,
                        spoor_happening_colour (course, happening), at,
                        (SpoorPoint){ 0, happening->at.y < course->height / 2.0 ? -1 : 1 }, "%s", text);
      n_labels++;
    }
  now = spoor_course_trace_get_tick (trace, get_tick (drawing->scene));
  if (drawing->scene->step != SPOOR_WHOLE_TURN)
    spoor_labels_add (drawing->labels, SPOOR_LABEL_CHOSEN, SPOOR_LOOM_LINEN,
                      spoor_camera_to_picture (drawing->camera, now->at), (SpoorPoint){ 0, -1 },
                      _ ("speed %.0f"), spoor_point_length (now->velocity));
}

const SpoorOverlay spoor_flight_overlay = {
  .name = "flight",
  .title = N_ ("Flight"),
  .legend = N_ (
      "A bead every tenth of a second, larger when faster; ◆ bounce, | thread, ▼ into a field, ▲ out of it, ● loop"),
  .is_default = true,
  .draw_under_actors = draw_path,
  .draw_over_actors = draw_happenings,
};
