#include "app/course/parts.h"

#include "app/skin/art-panel.h"
#include "course/explain.h"
#include "render/course/painter.h"

typedef struct
{
  SpoorPanel base;
  GtkBox *shot;
  GtkBox *properties;
  GtkStack *stack; /* in Edit mode only */
} Inspector;

static Inspector *
new_inspector (const SpoorPanelType *type, SpoorSession *session)
{
  Inspector *self = (Inspector *) spoor_panel_of (spoor_panel_new (type, session));

  gtk_box_append (self->shot, spoor_map_panel_new (session));
  gtk_box_append (self->shot, spoor_aim_panel_new (session));
  gtk_box_append (self->shot, spoor_flight_panel_new (session));
  return self;
}

static void
list_subjects (const SpoorLevel *level, GPtrArray *subjects)
{
  spoor_subjects_add (subjects, SPOOR_LOOK_BACKDROP, NULL, _ ("Backdrop"));
  spoor_subjects_add (subjects, SPOOR_LOOK_PIECE, NULL, _ ("Piece"));
}

static GtkWidget *
new_edit_inspector (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Inspector, shot),
                                              SPOOR_PANEL_CHILD (Inspector, properties),
                                              SPOOR_PANEL_CHILD (Inspector, stack),
                                              { NULL } };
  static const SpoorSkinKind skin_kind = { list_subjects };
  static const SpoorPanelType type = { "course/edit-inspector.ui", sizeof (Inspector), children };
  Inspector *self = new_inspector (&type, session);

  gtk_box_append (self->properties, spoor_obstacle_panel_new (session));
  gtk_box_append (self->properties, spoor_course_settings_new (session));
  spoor_art_panel_add (self->stack, session, &skin_kind);
  return self->base.widget;
}

static GtkWidget *
new_debug_inspector (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Inspector, shot), { NULL } };
  static const SpoorPanelType type = { "course/debug-inspector.ui", sizeof (Inspector), children };

  return new_inspector (&type, session)->base.widget;
}

/* A completed course of an endless game stays on show until the designer aims on the next. */
static const SpoorAimer *
get_shown_aim (SpoorSession *session)
{
  const SpoorAimer *aimer = spoor_session_get_aimer (session);

  return aimer->mode == SPOOR_MODE_DEBUG && aimer->from != NULL && !aimer->is_retry &&
                 (aimer->is_aimed || !spoor_course_state (aimer->from)->is_complete)
             ? aimer
             : NULL;
}

static void
adjust_scene (SpoorSession *session, SpoorScene *scene)
{
  const SpoorMoment *flight = spoor_session_get_flight (session);
  const SpoorAimer *aimer = get_shown_aim (session);

  if (scene->purpose == SPOOR_SCENE_EDIT)
    {
      scene->overlays = (guint) spoor_session_has_overlay (session, "forces")
                            << spoor_painter_find_overlay (&spoor_course_painter, "forces") |
                        1U << spoor_painter_find_overlay (&spoor_course_painter, "flight");
      if (flight != NULL)
        spoor_scene_set_moment (scene, flight, NULL);
    }
  else if (aimer != NULL)
    {
      scene->state = &aimer->waiting.base;
      if (aimer->shot.places)
        scene->trace = NULL;
    }
}

static void
draw_preview (const SpoorCourseLevel *course,
              const SpoorCourseTrace *trace,
              const SpoorCamera *camera,
              cairo_t *cr)
{
  const SpoorHappening *end =
      trace != NULL ? spoor_course_trace_get_happening (trace, trace->happenings->len - 1) : NULL;

  if (end == NULL)
    return;
  for (guint tick = 0; tick <= trace->flight.ticks; tick++)
    {
      SpoorPoint at = spoor_camera_to_picture (camera, spoor_course_trace_get_tick (trace, tick)->at);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_set_dash (cr, (const double[]){ 2, 4 }, 2, 0);
  cairo_set_line_width (cr, 2);
  spoor_set_colour (cr, SPOOR_LOOM_GOLD, 0.9);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  spoor_happening_draw (cr, course, end, spoor_camera_to_picture (camera, end->at));
}

static void
draw_aim (SpoorSession *session, const SpoorCamera *camera, cairo_t *cr)
{
  const SpoorAimer *aimer = get_shown_aim (session);

  if (aimer == NULL)
    return;
  cairo_save (cr);
  if (aimer->is_aimed)
    draw_preview (aimer->waiting.course, spoor_aimer_preview (spoor_session_get_aimer (session)), camera, cr);
  spoor_drawing_enter_level (&(SpoorDrawing){ .cr = cr, .camera = camera });
  spoor_loom_draw_aim (cr, aimer->waiting.at, aimer->shot);
  cairo_restore (cr);
  cairo_restore (cr);
}

static char *
describe_position (SpoorSession *session, const SpoorMoment *moment, char **detail)
{
  const SpoorCourseState *state = spoor_course_state (moment->state);
  guint length =
      spoor_timeline_get_length (spoor_debugger_get_timeline (spoor_session_get_debugger (session)));

  if (moment->step != SPOOR_WHOLE_TURN)
    *detail = g_strdup_printf (_ ("Tick %d of %u · %.2f s"), moment->step, moment->trace->n_steps,
                               (double) moment->step / SPOOR_TICKS_PER_SECOND);
  else if (moment->turn == 0)
    *detail = g_strdup (_ ("Drag or use the arrows to aim; Space fires"));
  else
    *detail = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Score %lld · %d move left",
                                            "Score %lld · %d moves left", state->moves),
                               (long long) state->score, state->moves);
  if (state->number > 0)
    return g_strdup_printf (_ ("Shot %u of %u · course %u"), moment->turn, length, state->number + 1);
  return g_strdup_printf (_ ("Shot %u of %u"), moment->turn, length);
}

const SpoorKindUi spoor_course_ui = {
  .kind = &spoor_course_kind,
  .new_palette = spoor_obstacle_palette_new,
  .new_edit_inspector = new_edit_inspector,
  .new_debug_tools = spoor_course_breakpoints_new,
  .new_debug_inspector = new_debug_inspector,
  .new_timeline = spoor_plot_view_new,
  .adjust_scene = adjust_scene,
  .draw_extra = draw_aim,
  .handle_key = spoor_course_handle_key,
  .handle_pointer = spoor_course_handle_pointer,
  .describe_place = spoor_course_describe_place,
  .explain_place = spoor_course_explain_place,
  .describe_position = describe_position,
  .steps_per_second = SPOOR_TICKS_PER_SECOND,
};
