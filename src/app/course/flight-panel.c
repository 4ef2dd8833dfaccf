/* What each bounce, thread and field did to the shot on show. */
#include "app/course/parts.h"
#include "app/widgets/row.h"
#include "course/explain.h"
#include "render/course/painter.h"

/* A shuttle in a wedge bounces thousands of times, so the list shows a page of them. */
#define PAGE 40
#define SIGN_SIZE 16
#define RING 14

/* A row: one happening, or a run of threads. */
typedef struct
{
  guint first;
  guint last;
} Item;

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkLabel *title;
  GtkLabel *sentence;
  GtkToggleButton *each_thread;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkLabel *more;
  GArray *items; /* of Item: those on the page */
  guint n_past;  /* of all the items, those that the playhead has passed */
  guint n_frames_to_follow;
} FlightPanel;

static bool
is_thread (const SpoorCourseTrace *trace, guint index)
{
  return spoor_course_trace_get_happening (trace, index)->type == SPOOR_COURSE_EVENT_THREAD;
}

static void
list_items (FlightPanel *self, const SpoorCourseTrace *trace)
{
  bool joins = !gtk_toggle_button_get_active (self->each_thread);

  g_array_set_size (self->items, 0);
  for (guint i = 0; i < trace->happenings->len; i++)
    if (joins && i > 0 && is_thread (trace, i) && is_thread (trace, i - 1))
      g_array_index (self->items, Item, self->items->len - 1).last = i;
    else
      g_array_append_vals (self->items, &(Item){ i, i }, 1);
}

static const SpoorHappening *
get_happening (const FlightPanel *self, GtkListBoxRow *row)
{
  const SpoorMoment *flight = spoor_session_get_flight (self->base.session);
  guint index = row != NULL ? (guint) gtk_list_box_row_get_index (row) : G_MAXUINT;

  if (flight == NULL || index >= self->items->len ||
      g_array_index (self->items, Item, index).first >= spoor_course_trace (flight->trace)->happenings->len)
    return NULL;
  return spoor_course_trace_get_happening (spoor_course_trace (flight->trace),
                                           g_array_index (self->items, Item, index).first);
}

static void
draw_sign (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SpoorHappening *happening =
      get_happening (data, GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (GTK_WIDGET (area), SPOOR_TYPE_ROW)));

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (happening != NULL)
    spoor_happening_draw (
        cr, spoor_course_state (spoor_session_get_flight (((SpoorPanel *) data)->session)->state)->course,
        happening, (SpoorPoint){ width / 2.0, height / 2.0 });
}

static void
show_item (FlightPanel *self, const SpoorMoment *flight, guint index, const char *style)
{
  const SpoorCourseTrace *trace = spoor_course_trace (flight->trace);
  Item item = g_array_index (self->items, Item, index);
  const SpoorHappening *first = spoor_course_trace_get_happening (trace, item.first);
  guint count = item.last - item.first + 1;
  g_autofree char *title =
      count > 1 ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u thread", "%u threads", count), count)
                : spoor_explain_subject (spoor_course_state (flight->state)->course, first);
  g_autofree char *effect =
      count > 1 ? spoor_explain_threads (first, count) : spoor_explain_effect (trace, first);
  g_autofree char *time = g_strdup_printf (_ ("%.2f\u00A0s"), (double) first->tick / SPOOR_TICKS_PER_SECOND);
  SpoorRow *row = spoor_rows_set (
      self->list, index,
      &(SpoorRowContent){ NULL, title, effect, time, .style = style, .is_activatable = true });

  if (spoor_row_get_control (row) == NULL)
    {
      GtkWidget *sign = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SIGN_SIZE, "content-height",
                                      SIGN_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sign), draw_sign, self, NULL);
      spoor_row_set_control (row, sign);
      gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (sign)), sign, NULL);
    }
  gtk_widget_queue_draw (spoor_row_get_control (row));
}

/* Rows have their places only after the next layout, so this looks again a frame later. */
static gboolean
follow_playhead (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  FlightPanel *self = data;
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) ((MAX (self->n_past, 1) - 1) % PAGE));
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), list, &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y, bounds.origin.y + 1.5 * bounds.size.height);
  return --self->n_frames_to_follow > 0;
}

static void
set_playhead (FlightPanel *self, guint n_past)
{
  if (n_past == self->n_past)
    return;
  self->n_past = n_past;
  if (self->n_frames_to_follow == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->list), follow_playhead, self, NULL);
  self->n_frames_to_follow = 2;
}

static void
show_items (FlightPanel *self, const SpoorMoment *flight)
{
  const SpoorCourseTrace *trace = spoor_course_trace (flight->trace);
  bool is_debugging = spoor_session_get_mode (self->base.session) == SPOOR_MODE_DEBUG;
  g_autofree char *more = NULL;
  guint n_past = 0;
  guint first;
  guint total;

  list_items (self, trace);
  total = self->items->len;
  while (is_debugging && n_past < total &&
         spoor_course_trace_get_happening (trace, g_array_index (self->items, Item, n_past).first)->tick <=
             spoor_flight_get_tick (flight))
    n_past++;
  first = (MAX (n_past, 1) - 1) / PAGE * PAGE;
  g_array_remove_range (self->items, 0, first);
  g_array_set_size (self->items, MIN (self->items->len, PAGE));
  for (guint i = 0; i < self->items->len; i++)
    show_item (self, flight, i,
               first + i + 1 == n_past               ? "current"
               : is_debugging && first + i >= n_past ? "faded"
                                                     : NULL);
  spoor_rows_trim (self->list, self->items->len);
  set_playhead (self, n_past);
  more = g_strdup_printf (_ ("Events %u to %u of %u; step through the flight for the others"), first + 1,
                          first + self->items->len, total);
  gtk_label_set_text (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), total > PAGE);
}

/* This tick's event, or else how the shuttle is flying. */
static char *
explain_tick (const SpoorMoment *flight)
{
  const SpoorCourseTrace *trace = spoor_course_trace (flight->trace);
  const SpoorTick *tick = spoor_course_trace_get_tick (trace, flight->step);
  const SpoorHappening *latest = NULL;
  g_autofree char *subject = NULL;
  g_autofree char *effect = NULL;

  for (guint i = 0;
       i < trace->happenings->len && (int) spoor_course_trace_get_happening (trace, i)->tick <= flight->step;
       i++)
    if (!is_thread (trace, i))
      latest = spoor_course_trace_get_happening (trace, i);
  if (latest == NULL || (int) latest->tick < flight->step)
    return g_strdup_printf (
        _ ("At %.0f, %.0f, with heading %.0f° and speed %.0f. The pull here is %.0f and the drag %.0f."),
        tick->at.x, tick->at.y, spoor_round_to (spoor_heading_of (tick->velocity), 1),
        spoor_point_length (tick->velocity), spoor_point_length (tick->force.pull), tick->force.drag);
  subject = spoor_explain_subject (spoor_course_state (flight->state)->course, latest);
  effect = spoor_explain_effect (trace, latest);
  return g_strdup_printf (_ ("%s: %s"), subject, effect);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  FlightPanel *self = (FlightPanel *) panel;
  const SpoorMoment *flight = spoor_session_get_flight (panel->session);
  g_autofree char *title = NULL;
  g_autofree char *sentence = NULL;
  const char *outcome;

  gtk_widget_set_visible (self->content, flight != NULL);
  if (flight == NULL)
    return;
  outcome = spoor_outcome_describe (spoor_course_trace (flight->trace)->flight.outcome);
  title = spoor_session_get_mode (panel->session) == SPOOR_MODE_DEBUG
              ? g_strdup_printf (_ ("Shot %u: %s"), flight->turn, outcome)
              : g_strdup_printf (_ ("Result: %s"), outcome);
  sentence = flight->step == SPOOR_WHOLE_TURN ? spoor_explain_losses (spoor_course_trace (flight->trace))
                                              : explain_tick (flight);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->sentence, sentence);
  show_items (self, flight);
}

static void
point_at (FlightPanel *self, GtkListBoxRow *row)
{
  const SpoorHappening *happening = get_happening (self, row);
  g_autoptr (GArray) marks = happening != NULL ? spoor_marks_new () : NULL;

  if (happening != NULL)
    spoor_marks_add (marks, SPOOR_MARK_ELLIPSE, SPOOR_MARK_HIGHLIGHT,
                     spoor_point_sub (happening->at, (SpoorPoint){ RING, RING }),
                     spoor_point_add (happening->at, (SpoorPoint){ RING, RING }));
  spoor_session_set_marks (self->base.session, self, marks);
}

static void
on_motion (FlightPanel *self, double x, double y)
{
  point_at (self, gtk_list_box_get_row_at_y (self->list, (int) y));
}

static void
on_leave (FlightPanel *self)
{
  point_at (self, NULL);
}

static void
on_activated (FlightPanel *self, GtkListBoxRow *row)
{
  const SpoorHappening *happening = get_happening (self, row);
  const SpoorMoment *moment = spoor_debugger_get_moment (self->base.debugger);

  if (happening == NULL || moment == NULL)
    {
      point_at (self, row);
      return;
    }
  spoor_plot_view_set_playing (self->base.session, false);
  spoor_debugger_go_to (self->base.debugger, moment->turn, (int) happening->tick);
}

static void
init (SpoorPanel *panel)
{
  FlightPanel *self = (FlightPanel *) panel;
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self->list), motion);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->each_thread, "toggled", G_CALLBACK (spoor_panel_refresh), self);
}

static void
clear (SpoorPanel *panel)
{
  g_array_unref (((FlightPanel *) panel)->items);
}

GtkWidget *
spoor_flight_panel_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (FlightPanel, content),  SPOOR_PANEL_CHILD (FlightPanel, title),
    SPOOR_PANEL_CHILD (FlightPanel, sentence), SPOOR_PANEL_CHILD (FlightPanel, each_thread),
    SPOOR_PANEL_CHILD (FlightPanel, scroller), SPOOR_PANEL_CHILD (FlightPanel, list),
    SPOOR_PANEL_CHILD (FlightPanel, more),     { NULL }
  };
  static const SpoorPanelType type = {
    "course/flight.ui", sizeof (FlightPanel), children, .watches = SPOOR_CHANGED_SHOT, init, update, clear
  };

  return spoor_panel_new (&type, session);
}
