/* The speed plot's widget: scrubbing a flight, and stepping by event and by tick. */
#include "app/course/parts.h"
#include "course/explain.h"
#include "debug/course/history.h"
#include "render/course/speed-plot.h"

typedef struct
{
  SpoorPanel base;
  GtkDrawingArea *area;
  double pressed_x;
  bool is_scrubbing;
} PlotView;

void
spoor_plot_view_set_playing (SpoorSession *session, bool playing)
{
  GtkWidget *view = g_object_get_data (G_OBJECT (session), "plot-view");
  GtkRoot *window = view != NULL ? gtk_widget_get_root (view) : NULL;

  if (window != NULL)
    g_action_group_change_action_state (G_ACTION_GROUP (window), "playing", g_variant_new_boolean (playing));
}

/* While the designer aims, the plot is of that shot. */
static SpoorSpeedPlot
get_plot (const PlotView *self)
{
  const SpoorMoment *flight = spoor_session_get_flight (self->base.session);
  SpoorAimer *aimer = spoor_session_get_aimer (self->base.session);
  SpoorSpeedPlot plot = { spoor_debugger_get_timeline (self->base.debugger),
                          flight != NULL ? flight->turn : 0,
                          spoor_debugger_get_difference (self->base.debugger), .tick = -1,
                          gtk_widget_get_width (GTK_WIDGET (self->area)) };

  if (plot.timeline == NULL || aimer->from == NULL)
    return (SpoorSpeedPlot){ NULL };
  plot.course = aimer->waiting.course;
  if (aimer->is_aimed)
    plot.trace = spoor_aimer_preview (aimer);
  else if (flight != NULL && flight->trace->n_steps > 0)
    {
      plot.course = spoor_course_state (flight->state)->course;
      plot.trace = spoor_course_trace (flight->trace);
      plot.tick = (int) spoor_flight_get_tick (flight);
    }
  return plot;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SpoorSpeedPlot plot = get_plot (data);

  if (plot.timeline != NULL)
    spoor_speed_plot_draw (&plot, cr);
}

static void
on_drag_update (PlotView *self, double dx, double dy)
{
  SpoorSpeedPlot plot = get_plot (self);

  if (self->is_scrubbing && plot.trace != NULL)
    spoor_debugger_go_to (self->base.debugger, plot.turn,
                          (int) spoor_speed_plot_find_tick (&plot, self->pressed_x + dx));
}

static void
on_drag_begin (PlotView *self, double x, double y)
{
  SpoorSpeedPlot plot = get_plot (self);
  guint shot = plot.timeline != NULL ? spoor_speed_plot_find_shot (&plot, (SpoorPoint){ x, y }) : 0;

  spoor_plot_view_set_playing (self->base.session, false);
  self->pressed_x = x;
  self->is_scrubbing = shot == 0 && plot.tick >= 0;
  if (shot != 0)
    spoor_debugger_go_to (self->base.debugger, shot, SPOOR_WHOLE_TURN);
  on_drag_update (self, 0, 0);
}

static gboolean
on_query_tooltip (PlotView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  SpoorSpeedPlot plot = get_plot (self);
  guint shot = plot.timeline != NULL ? spoor_speed_plot_find_shot (&plot, (SpoorPoint){ x, y }) : 0;
  const SpoorHappening *happening = plot.trace != NULL ? spoor_speed_plot_find_happening (&plot, x) : NULL;
  g_autofree char *text = NULL;

  if (shot != 0)
    text = spoor_explain_shot (spoor_shot_from_move (
        &g_array_index (spoor_timeline_get_moves (plot.timeline), SpoorMove, shot - 1)));
  else if (happening != NULL)
    text = spoor_explain_happening (plot.course, plot.trace, happening);
  gtk_tooltip_set_text (tooltip, text != NULL ? text : _ ("Speed against time; drag to scrub the flight"));
  return TRUE;
}

static void
step_event (GSimpleAction *action, GVariant *forward, gpointer data)
{
  spoor_plot_view_set_playing (((SpoorPanel *) data)->session, false);
  spoor_course_step_event (((SpoorPanel *) data)->debugger, g_variant_get_boolean (forward));
}

static void
init (SpoorPanel *panel)
{
  PlotView *self = (PlotView *) panel;
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_object_set_data (G_OBJECT (panel->session), "plot-view", panel->widget);
  gtk_drawing_area_set_content_height (self->area, SPOOR_SPEED_PLOT_HEIGHT);
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  gtk_widget_add_controller (GTK_WIDGET (self->area), GTK_EVENT_CONTROLLER (drag));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (panel->debugger);

  spoor_panel_enable (panel, "step-event", timeline != NULL && spoor_timeline_get_length (timeline) > 0);
  gtk_widget_queue_draw (GTK_WIDGET (((PlotView *) panel)->area));
}

static void
clear (SpoorPanel *panel)
{
  g_object_replace_data (G_OBJECT (panel->session), "plot-view", panel->widget, NULL, NULL, NULL);
}

GtkWidget *
spoor_plot_view_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (PlotView, area), { NULL } };
  static const GActionEntry actions[] = { { "step-event", step_event, "b" }, { NULL } };
  static const SpoorPanelType type = {
    "course/plot.ui", sizeof (PlotView), children, "plot", actions, SPOOR_CHANGED_SHOT, init, update, clear
  };

  return spoor_panel_new (&type, session);
}
