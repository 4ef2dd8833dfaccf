/* The outcome map of the aimed shot's start: filling it in the background, and choosing shots from it. */
#include "app/course/map-picture.h"
#include "app/course/parts.h"
#include "base/system/job.h"
#include "course/explain.h"

#define REFRESH_MILLISECONDS 60
#define SWATCH_SIZE 12
#define STRIDE 8

/* Degrees either side of straight ahead, in the order of the drop-down. */
static const double spreads[] = { 12, 30, 60, 180 };

/* What a map is of. */
typedef struct
{
  guint epoch;
  guint spread;
  double y;
} Subject;

typedef struct
{
  SpoorPanel base;
  GtkDrawingArea *area;
  GtkDropDown *spread;
  GtkProgressBar *progress;
  GtkFlowBox *legend;
  GtkLabel *summary;
  GtkLabel *readout;

  SpoorJob job;
  guint timer;
  SpoorOutcomeMap *map;
  Subject subject;
  cairo_surface_t *cells;
  SpoorMapPlace cursor;
  bool has_cursor;
} MapPanel;

static const struct
{
  const char *title;
  SpoorMapCell cell;
} keys[] = {
  { N_ ("Landed"), { true, SPOOR_OUTCOME_LANDED } },
  { N_ ("Overshot"), { true, SPOOR_OUTCOME_OVERSHOT } },
  { N_ ("Short"), { true, SPOOR_OUTCOME_STOPPED } },
  { N_ ("Loops"), { true, SPOOR_OUTCOME_STOPPED, 1 } },
};

static bool
locate_aim (const MapPanel *self, SpoorMapPlace *place)
{
  return self->map != NULL &&
         spoor_outcome_map_locate (self->map, spoor_session_get_aimer (self->base.session)->shot,
                                   &place->column, &place->row);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MapPanel *self = data;
  SpoorMapPlace shot;

  if (self->map != NULL)
    spoor_map_picture_draw (
        &(SpoorMapPicture){ self->map, self->cells, width,
                            adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0xFFFFFF : 0,
                            locate_aim (self, &shot) ? &shot : NULL,
                            self->has_cursor ? &self->cursor : NULL },
        cr);
}

static char *
describe_place (const MapPanel *self, SpoorMapPlace place)
{
  SpoorMapCell cell = spoor_outcome_map_get_cell (self->map, place.column, place.row);
  SpoorShot shot = spoor_outcome_map_get_shot (self->map, place.column, place.row);
  SpoorWinningWindow window = spoor_outcome_map_get_window (self->map, place.column, place.row);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%g° at %g: %s"), shot.heading, shot.speed,
                   cell.is_known ? spoor_outcome_describe (cell.outcome) : "…");
  if (cell.loops > 0)
    g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, " · %u loop", " · %u loops", cell.loops),
                            cell.loops);
  if (window.degrees > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Its window is %g° by %g of speed"),
                            spoor_round_to (window.degrees, 10), window.speed);
  return g_string_free (text, FALSE);
}

static void
show_readout (MapPanel *self)
{
  SpoorMapPlace place = self->cursor;
  g_autofree char *text = self->map != NULL && (self->has_cursor || locate_aim (self, &place))
                              ? describe_place (self, place)
                              : g_strdup ("");

  /* The aimed shot may lie between two of the map's, and end otherwise. */
  if (!self->has_cursor && *text != '\0')
    {
      g_autofree char *nearest = text;

      text = g_strdup_printf (_ ("Nearest: %s"), nearest);
    }
  if (!g_str_equal (text, gtk_label_get_text (self->readout)))
    {
      gtk_label_set_text (self->readout, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                      -1);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static char *
summarize (MapPanel *self, bool *has_win)
{
  SpoorMapPlace safest;
  SpoorWinningWindow window;

  *has_win = false;
  if (self->map == NULL)
    return g_strdup (_ ("The map appears once the course can run."));
  if (spoor_job_is_running (&self->job))
    return g_strdup (_ ("Flying every heading and speed…"));
  *has_win = spoor_outcome_map_find_safest (self->map, &safest.column, &safest.row);
  if (!*has_win)
    return g_strdup (_ ("None of these shots completes the course from here."));
  window = spoor_outcome_map_get_window (self->map, safest.column, safest.row);
  return g_strdup_printf (_ ("%.2g%% of these shots win. The safest has a window of %g° by %g of speed."),
                          fmin (100 * spoor_outcome_map_get_win_share (self->map), 99),
                          spoor_round_to (window.degrees, 10), window.speed);
}

static gboolean
show_map (gpointer data)
{
  MapPanel *self = data;
  bool has_win;
  g_autofree char *summary = summarize (self, &has_win);

  if (self->map != NULL)
    spoor_map_cells_paint (self->cells, self->map);
  gtk_progress_bar_set_fraction (self->progress,
                                 self->map != NULL ? spoor_outcome_map_get_progress (self->map) : 0);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), spoor_job_is_running (&self->job));
  gtk_label_set_text (self->summary, summary);
  spoor_panel_enable (&self->base, "safest", has_win);
  show_readout (self);
  return G_SOURCE_CONTINUE;
}

static gpointer
fill (gpointer map, GCancellable *cancellable)
{
  spoor_outcome_map_fill (map, 0, cancellable);
  return NULL;
}

static void
on_filled (gpointer result, gpointer owner)
{
  g_clear_handle_id (&((MapPanel *) owner)->timer, g_source_remove);
  show_map (owner);
}

static void
drop_map (MapPanel *self)
{
  spoor_job_cancel (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->map, spoor_outcome_map_unref);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  static const SpoorJobType job = { fill, (GDestroyNotify) spoor_outcome_map_unref, NULL, on_filled };
  MapPanel *self = (MapPanel *) panel;
  const SpoorAimer *aimer = spoor_session_get_aimer (panel->session);
  Subject subject = { aimer->epoch,
                      MIN (gtk_drop_down_get_selected (self->spread), G_N_ELEMENTS (spreads) - 1),
                      aimer->shot.y };

  if (self->map != NULL && aimer->from != NULL && subject.epoch == self->subject.epoch &&
      subject.spread == self->subject.spread && subject.y == self->subject.y)
    {
      show_readout (self);
      return;
    }
  drop_map (self);
  self->subject = subject;
  if (aimer->from != NULL)
    {
      self->map = spoor_outcome_map_new (aimer->level, aimer->from, subject.y, spreads[subject.spread]);
      spoor_job_start (&self->job, &job, spoor_outcome_map_ref (self->map), self);
      self->timer = g_timeout_add (REFRESH_MILLISECONDS, show_map, self);
    }
  show_map (self);
}

/* A map that nobody can see is not worth every core. */
static void
on_unmap (MapPanel *self)
{
  if (spoor_job_is_running (&self->job))
    drop_map (self);
  self->base.missed |= SPOOR_CHANGED_EDITOR;
}

static void
fly (MapPanel *self, SpoorMapPlace place)
{
  SpoorSession *session = self->base.session;

  if (self->map == NULL)
    return;
  spoor_aimer_try (spoor_session_get_aimer (session),
                   spoor_outcome_map_get_shot (self->map, place.column, place.row));
  spoor_plot_view_set_playing (session, spoor_session_get_mode (session) == SPOOR_MODE_DEBUG);
}

static void
fly_safest (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorMapPlace place;

  if (spoor_outcome_map_find_safest (((MapPanel *) data)->map, &place.column, &place.row))
    fly (data, place);
}

static void
on_motion (MapPanel *self, double x, double y)
{
  self->has_cursor = spoor_map_picture_locate (gtk_widget_get_width (GTK_WIDGET (self->area)),
                                               (SpoorPoint){ x, y }, &self->cursor);
  show_readout (self);
}

static void
on_leave (MapPanel *self)
{
  self->has_cursor = false;
  show_readout (self);
}

static void
on_drag (MapPanel *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_get_point (gesture, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x,
                         &y);
  on_motion (self, x, y);
  if (self->has_cursor)
    fly (self, self->cursor);
}

static gboolean
on_key_pressed (MapPanel *self, guint key, guint code, GdkModifierType modifiers)
{
  int stride = modifiers & GDK_SHIFT_MASK ? STRIDE : 1;
  int dx = stride * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left));
  int dy = stride * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up));
  bool flies = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;

  if (dx == 0 && dy == 0 && !flies)
    return FALSE;
  if (!self->has_cursor)
    locate_aim (self, &self->cursor);
  self->has_cursor = true;
  self->cursor = (SpoorMapPlace){ CLAMP (self->cursor.column + dx, 0, SPOOR_MAP_COLUMNS - 1),
                                  CLAMP (self->cursor.row + dy, 0, SPOOR_MAP_ROWS - 1) };
  show_readout (self);
  if (flies)
    fly (self, self->cursor);
  return TRUE;
}

/* Only on the axes, so that it never covers the map while it is being read. */
static gboolean
on_query_tooltip (MapPanel *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (
      tooltip, _ ("Heading across, speed upward. Click to fly a shot, or use the arrows and Enter."));
  return by_keyboard || !self->has_cursor;
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer index)
{
  spoor_map_swatch_draw (cr, keys[GPOINTER_TO_SIZE (index)].cell, width, height);
}

static void
add_legend (MapPanel *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
      GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                                        SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GSIZE_TO_POINTER (i), NULL);
      gtk_box_append (GTK_BOX (box), swatch);
      gtk_box_append (GTK_BOX (box), gtk_label_new (_ (keys[i].title)));
      gtk_flow_box_append (self->legend, box);
    }
}

static void
listen_to (MapPanel *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  if (gtk_event_controller_get_widget (controller) == NULL)
    gtk_widget_add_controller (GTK_WIDGET (self->area), controller);
}

static void
init (SpoorPanel *panel)
{
  MapPanel *self = (MapPanel *) panel;
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->cells = spoor_map_cells_new ();
  gtk_drawing_area_set_content_height (self->area, SPOOR_MAP_PICTURE_HEIGHT);
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  add_legend (self);
  listen_to (self, motion, "motion", G_CALLBACK (on_motion));
  listen_to (self, motion, "leave", G_CALLBACK (on_leave));
  listen_to (self, drag, "drag-begin", G_CALLBACK (on_drag));
  listen_to (self, drag, "drag-update", G_CALLBACK (on_drag));
  listen_to (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  g_signal_connect_swapped (self->spread, "notify::selected", G_CALLBACK (spoor_panel_refresh), self);
  g_signal_connect_swapped (panel->widget, "unmap", G_CALLBACK (on_unmap), self);
}

static void
clear (SpoorPanel *panel)
{
  drop_map ((MapPanel *) panel);
  cairo_surface_destroy (((MapPanel *) panel)->cells);
}

GtkWidget *
spoor_map_panel_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (MapPanel, area),
                                              SPOOR_PANEL_CHILD (MapPanel, spread),
                                              SPOOR_PANEL_CHILD (MapPanel, progress),
                                              SPOOR_PANEL_CHILD (MapPanel, legend),
                                              SPOOR_PANEL_CHILD (MapPanel, summary),
                                              SPOOR_PANEL_CHILD (MapPanel, readout),
                                              { NULL } };
  static const GActionEntry actions[] = { { "safest", fly_safest }, { NULL } };
  static const SpoorPanelType type = {
    "course/map.ui", sizeof (MapPanel), children, "map", actions, SPOOR_CHANGED_SHOT, init, update, clear
  };

  return spoor_panel_new (&type, session);
}
