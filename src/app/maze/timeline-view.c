/* The timeline's widget: which turns it shows, and scrubbing. maze/lanes.h in the render layer draws it. */
#include <math.h>

#include "app/maze/parts.h"
#include "debug/maze/abilities.h"
#include "debug/maze/history.h"
#include "maze/explain/world.h"
#include "render/maze/lanes.h"

#define MIN_TURNS 8
#define USUAL_TURNS 40 /* a short game does not stretch to fill the width */
#define MAX_ENEMY_LANES 4
#define MAX_TOOLTIP_LENGTH 600

typedef struct
{
  SpoorPanel base;
  GtkDrawingArea *area;
  GtkScrollbar *enemies;
  GPtrArray *rules;
  bool has_modes;
  int focus; /* whose lane was last brought into view */
  double first;
  double span; /* 0 while the whole game is shown */
  double pressed_x;
  double pointer_x;
} TimelineView;

static double
get_whole (const TimelineView *self)
{
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (self->base.debugger);

  return MAX (timeline != NULL ? spoor_timeline_get_length (timeline) : 0, USUAL_TURNS);
}

static SpoorLanes
get_lanes (const TimelineView *self)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  guint n_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY);
  int focus = spoor_session_get_enemy (self->base.session);
  SpoorLanes lanes = {
    .level = level,
    .timeline = spoor_debugger_get_timeline (self->base.debugger),
    .moment = spoor_debugger_get_moment (self->base.debugger),
    .rules = self->rules,
    .difference = spoor_debugger_get_difference (self->base.debugger),
    .focus = focus,
    .has_modes = self->has_modes,
    .n_enemies = MIN (n_enemies, MAX_ENEMY_LANES + (n_enemies == MAX_ENEMY_LANES + 1)),
    .first = self->first,
    .span = self->span > 0 ? self->span : get_whole (self),
    .width = gtk_widget_get_width (GTK_WIDGET (self->area)),
    .ink = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xFFFFFF : 0x000000,
  };

  lanes.first_enemy =
      MIN ((guint) round (gtk_adjustment_get_value (gtk_scrollbar_get_adjustment (self->enemies))),
           n_enemies - lanes.n_enemies);
  return lanes;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SpoorLanes lanes = get_lanes (data);
  const char *modes[MAX_ENEMY_LANES + 1] = { NULL };

  if (lanes.timeline == NULL)
    return;
  for (guint i = 0;
       lanes.has_modes && lanes.span <= spoor_timeline_get_reach (lanes.timeline) && i < lanes.n_enemies; i++)
    modes[i] = spoor_maze_find_mode (lanes.timeline, lanes.first_enemy + i, (guint) lanes.first);
  lanes.first_modes = modes;
  spoor_lanes_draw (&lanes, cr);
}

static void
show_range (TimelineView *self, double first, double span)
{
  self->span = span < get_whole (self) ? MAX (span, MIN_TURNS) : 0;
  self->first = self->span > 0 ? CLAMP (first, 0, get_whole (self) - self->span) : 0;
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
zoom_about (TimelineView *self, double time, double factor)
{
  SpoorLanes lanes = get_lanes (self);
  double span = MAX (lanes.span * factor, MIN_TURNS);

  show_range (self, time - (time - lanes.first) * span / lanes.span, span);
}

static void
zoom (GSimpleAction *action, GVariant *factor, gpointer data)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (((SpoorPanel *) data)->debugger);

  zoom_about (data, moment != NULL ? moment->turn : 0, g_variant_get_double (factor));
}

static gboolean
on_scroll (TimelineView *self, double dx, double dy, GtkEventController *controller)
{
  SpoorLanes lanes = get_lanes (self);

  if (gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK)
    zoom_about (self, spoor_lanes_get_time (&lanes, self->pointer_x), pow (1.3, dy));
  else if (gtk_widget_get_visible (GTK_WIDGET (self->enemies)) && dx == 0 &&
           (self->span == 0 || self->pointer_x < SPOOR_LANES_NAME_WIDTH))
    gtk_adjustment_set_value (gtk_scrollbar_get_adjustment (self->enemies),
                              gtk_adjustment_get_value (gtk_scrollbar_get_adjustment (self->enemies)) + dy);
  else
    show_range (self, lanes.first + (dx + dy) * lanes.span / 10, lanes.span);
  return TRUE;
}

static void
on_motion (TimelineView *self, double x, double y)
{
  self->pointer_x = x;
}

static guint
get_turn_at (const SpoorLanes *lanes, double x)
{
  return (guint) MAX (ceil (spoor_lanes_get_time (lanes, x)), 0);
}

static void
on_drag_update (TimelineView *self, double dx, double dy)
{
  SpoorLanes lanes = get_lanes (self);
  guint turn = get_turn_at (&lanes, self->pressed_x + dx);

  if (lanes.moment != NULL && self->pressed_x >= SPOOR_LANES_NAME_WIDTH &&
      (turn != lanes.moment->turn || lanes.moment->step != SPOOR_WHOLE_TURN))
    spoor_debugger_go_to (self->base.debugger, turn, SPOOR_WHOLE_TURN);
}

static void
on_drag_begin (TimelineView *self, double x, double y)
{
  SpoorLanes lanes = get_lanes (self);
  int enemy = spoor_lanes_find_enemy (&lanes, y);

  self->pressed_x = x;
  if (enemy >= 0)
    spoor_debugger_set_focus (self->base.debugger, enemy);
  on_drag_update (self, 0, 0);
}

static void
append_event (GString *text, const SpoorLanes *lanes, const SpoorEvent *event)
{
  const SpoorRule *rule =
      event->type == SPOOR_EVENT_DECIDED
          ? spoor_maze_get_event_rule (spoor_timeline_get_workspace (lanes->timeline), event)
          : NULL;
  g_autofree char *mark = spoor_explain_event (lanes->level, event);

  if (event->type == SPOOR_EVENT_DECIDED)
    g_string_append_printf (text, "\n%s %s", spoor_direction_get_arrow (event->detail),
                            rule != NULL ? rule->name : _ ("no rule"));
  else if (mark != NULL)
    g_string_append_printf (text, "\n%s", mark);
}

static gboolean
on_query_tooltip (TimelineView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  SpoorLanes lanes = get_lanes (self);
  guint turn = get_turn_at (&lanes, x);
  g_autoptr (GString) text = g_string_new (NULL);
  const SpoorEvent *events;
  guint n_events;

  if (lanes.timeline == NULL || x < SPOOR_LANES_NAME_WIDTH ||
      turn > spoor_timeline_get_length (lanes.timeline))
    return FALSE;
  events = spoor_timeline_get_events (lanes.timeline, turn, turn, &n_events);
  g_string_printf (text, _ ("Turn %u"), turn);
  for (guint i = 0; i < n_events; i++)
    if (spoor_lanes_is_event_at (&lanes, &events[i], y) && text->len < MAX_TOOLTIP_LENGTH)
      append_event (text, &lanes, &events[i]);
  gtk_tooltip_set_text (tooltip, text->str);
  return TRUE;
}

static void
init (SpoorPanel *panel)
{
  TimelineView *self = (TimelineView *) panel;
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  self->focus = -1;
  g_signal_connect_object (gtk_scrollbar_get_adjustment (self->enemies), "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->area), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self->area), motion);
  gtk_widget_add_controller (GTK_WIDGET (self->area), GTK_EVENT_CONTROLLER (drag));
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((TimelineView *) panel)->rules, g_ptr_array_unref);
}

static void
show_enemies (TimelineView *self, const SpoorLanes *lanes)
{
  GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment (self->enemies);
  guint count = spoor_maze_count_actors (lanes->level, SPOOR_ENEMY);

  gtk_widget_set_visible (GTK_WIDGET (self->enemies), count > lanes->n_enemies);
  gtk_adjustment_configure (adjustment, lanes->first_enemy, 0, count, 1, lanes->n_enemies, lanes->n_enemies);
  if (lanes->focus != self->focus && lanes->focus >= 0)
    gtk_adjustment_clamp_page (adjustment, lanes->focus, lanes->focus + 1);
  self->focus = lanes->focus;
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  TimelineView *self = (TimelineView *) panel;
  SpoorLanes lanes;
  double first;

  if (changes & SPOOR_CHANGED_LEVEL)
    {
      clear (panel);
      self->rules = spoor_maze_list_names (spoor_session_get_maze (panel->session), SPOOR_BREAK_ON_RULE);
      self->has_modes =
          spoor_maze_find_abilities (spoor_session_get_maze (panel->session)).memories & SPOOR_MEMORY_MODE;
    }
  lanes = get_lanes (self);
  show_enemies (self, &lanes);
  first = lanes.moment != NULL
              ? CLAMP (lanes.first, lanes.moment->turn - lanes.span, lanes.moment->turn - 1.0)
              : lanes.first;
  gtk_drawing_area_set_content_height (self->area, spoor_lanes_get_height (&lanes));
  show_range (self, first, self->span > 0 ? self->span : G_MAXDOUBLE);
}

GtkWidget *
spoor_timeline_view_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (TimelineView, area),
                                              SPOOR_PANEL_CHILD (TimelineView, enemies),
                                              { NULL } };
  static const GActionEntry actions[] = { { "zoom", zoom, "d" }, { NULL } };
  static const SpoorPanelType type = { "maze/timeline.ui",
                                       sizeof (TimelineView),
                                       children,
                                       "timeline",
                                       actions,
                                       SPOOR_CHANGED_DEBUGGER | SPOOR_CHANGED_LEVEL,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
