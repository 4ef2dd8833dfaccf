#include "app/skin/sheet-view.h"

#include <math.h>

#include "maze/level/geometry.h"
#include "render/art/scaled.h"

#define USUAL_WIDTH 312
#define TALLEST 250
#define SMALLEST_CELL 22
#define LARGEST_CELL 64
#define COLLECTION_COLUMNS 6
#define CHECKER 6

typedef struct
{
  SpoorPanel base;
  GtkWidget *area;
  GtkScrollbar *across;
  GtkScrollbar *down;
  SpoorBlockPicked picked;
  gpointer data;
  SpoorArtSheet *sheet;
  GHashTable *marked;
  const SpoorJoinLayout *layout;
  int columns;
  int rows;
  SpoorTile cell; /* its size in pixels */
  SpoorTile anchor;
  SpoorTile cursor;
  int width;
  bool is_pointed_at;
  bool is_dragging;
  guint idle;
} SheetView;

static SpoorPoint
get_origin (const SheetView *self)
{
  return (SpoorPoint){ round (gtk_adjustment_get_value (gtk_scrollbar_get_adjustment (self->across))),
                       round (gtk_adjustment_get_value (gtk_scrollbar_get_adjustment (self->down))) };
}

/* Returns -1 past the end of a collection. */
static int
get_tile (const SheetView *self, SpoorTile at)
{
  guint place = at.y * self->columns + at.x;

  if (self->sheet->image != NULL)
    return place < SPOOR_MAX_SHEET_TILES ? (int) place : -1;
  return place < self->sheet->tiles->len ? (int) g_array_index (self->sheet->tiles, SpoorSheetTile, place).id
                                         : -1;
}

static SpoorArea
get_block (const SheetView *self)
{
  SpoorTile a = self->anchor;
  SpoorTile b = self->cursor;

  if (self->layout != NULL)
    return (SpoorArea){ b.x, b.y, self->layout->columns, self->layout->rows };
  if (self->sheet->image == NULL)
    a = b;
  return (SpoorArea){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

static void
outline (const SheetView *self, cairo_t *cr, SpoorArea area, guint32 colour)
{
  cairo_rectangle (cr, area.x * self->cell.x + 2, area.y * self->cell.y + 2, area.width * self->cell.x - 4,
                   area.height * self->cell.y - 4);
  cairo_set_line_width (cr, 4);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.7);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 2);
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
  cairo_stroke (cr);
}

static void
draw_tile (const SheetView *self, cairo_t *cr, SpoorTile at, guint tile)
{
  SpoorCrop crop = spoor_sheet_get_crop (self->sheet, tile);
  cairo_rectangle_t box = { at.x * self->cell.x, at.y * self->cell.y, self->cell.x, self->cell.y };
  double zoom;

  if (crop.image == NULL || crop.width == 0)
    return;
  zoom = MIN (box.width / crop.width, box.height / crop.height);
  if (self->sheet->image == NULL)
    box = (cairo_rectangle_t){ box.x, box.y, crop.width * zoom, crop.height * zoom };
  spoor_art_stamp (self->sheet, spoor_art_cell (0, tile), cr, box, 1);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.45);
  cairo_rectangle (cr, (at.x + 1) * self->cell.x - 1, box.y, 1, self->cell.y);
  cairo_rectangle (cr, box.x, (at.y + 1) * self->cell.y - 1, self->cell.x - 1, 1);
  cairo_fill (cr);
  if (g_hash_table_contains (self->marked, GUINT_TO_POINTER (tile)))
    outline (self, cr, (SpoorArea){ at.x, at.y, 1, 1 }, 0xF8E45C);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SheetView *self = data;
  SpoorPoint origin = get_origin (self);

  if (self->sheet == NULL)
    return;
  cairo_rectangle (cr, 0, 0, self->columns * self->cell.x, self->rows * self->cell.y);
  cairo_clip (cr);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.18);
  for (int y = 0; y < height; y += CHECKER)
    for (int x = y / CHECKER % 2 * CHECKER; x < width; x += 2 * CHECKER)
      cairo_rectangle (cr, x, y, CHECKER, CHECKER);
  cairo_fill (cr);
  cairo_translate (cr, -origin.x, -origin.y);
  for (int y = (int) origin.y / self->cell.y; y < self->rows && y * self->cell.y < origin.y + height; y++)
    for (int x = (int) origin.x / self->cell.x; x < self->columns && x * self->cell.x < origin.x + width; x++)
      if (get_tile (self, (SpoorTile){ x, y }) >= 0)
        draw_tile (self, cr, (SpoorTile){ x, y }, get_tile (self, (SpoorTile){ x, y }));
  if (self->is_pointed_at || self->is_dragging || gtk_widget_has_visible_focus (self->area))
    outline (self, cr, get_block (self), 0xFFFFFF);
}

static void
set_extent (GtkScrollbar *bar, int whole, int shown, int step)
{
  GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment (bar);

  gtk_adjustment_configure (adjustment,
                            CLAMP (gtk_adjustment_get_value (adjustment), 0, MAX (whole - shown, 0)), 0,
                            whole, step, shown, MIN (shown, whole));
  gtk_widget_set_visible (GTK_WIDGET (bar), whole > shown);
}

static void
lay_out (SheetView *self)
{
  const SpoorArtSheet *sheet = self->sheet;
  bool is_grid = sheet->image != NULL;
  double shape = is_grid ? CLAMP ((double) sheet->tile_height / sheet->tile_width, 0.1, 10) : 1;
  int height;

  self->columns = is_grid ? MAX (spoor_sheet_count_columns (sheet), 1) : COLLECTION_COLUMNS;
  self->rows = MAX (is_grid ? spoor_sheet_count_rows (sheet)
                            : (int) (sheet->tiles->len + COLLECTION_COLUMNS - 1) / COLLECTION_COLUMNS,
                    1);
  self->cell.x = CLAMP (self->width / self->columns, SMALLEST_CELL, MAX (LARGEST_CELL, sheet->tile_width));
  self->cell.x = MIN (self->cell.x, (int) (TALLEST / shape));
  if (self->cell.x > 2 * sheet->tile_width)
    self->cell.x -= self->cell.x % sheet->tile_width;
  self->cell.y = MAX ((int) lround (self->cell.x * shape), 1);
  height = MIN (self->rows * self->cell.y, TALLEST);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->area), height);
  set_extent (self->across, self->columns * self->cell.x, self->width, self->cell.x);
  set_extent (self->down, self->rows * self->cell.y, height, self->cell.y);
}

static gboolean
on_idle (gpointer data)
{
  SheetView *self = data;

  self->idle = 0;
  lay_out (self);
  return G_SOURCE_REMOVE;
}

/* Its height follows its width, and must not change while it is being laid out. */
static void
on_resize (SheetView *self, int width)
{
  if (width != self->width && self->sheet != NULL && self->idle == 0)
    self->idle = g_idle_add (on_idle, self);
  self->width = width;
}

static void
move_cursor (SheetView *self, SpoorTile to, bool extends)
{
  self->cursor = (SpoorTile){ CLAMP (to.x, 0, self->columns - 1), CLAMP (to.y, 0, self->rows - 1) };
  if (!extends)
    self->anchor = self->cursor;
  gtk_widget_queue_draw (self->area);
}

static void
point_at (SheetView *self, double x, double y)
{
  SpoorPoint origin = get_origin (self);

  move_cursor (
      self,
      (SpoorTile){ (int) floor ((x + origin.x) / self->cell.x), (int) floor ((y + origin.y) / self->cell.y) },
      self->is_dragging);
}

static void
pick (SheetView *self, GdkModifierType modifiers)
{
  SpoorArea area = get_block (self);
  int first = get_tile (self, (SpoorTile){ area.x, area.y });
  g_autoptr (SpoorArtSheet) sheet = spoor_sheet_ref (self->sheet);

  move_cursor (self, self->cursor, false);
  if (first >= 0 && spoor_sheet_get_crop (sheet, first).image != NULL)
    self->picked (&(SpoorSheetBlock){ sheet, first, area.width, area.height }, modifiers & GDK_CONTROL_MASK,
                  self->data);
}

static void
on_motion (SheetView *self, double x, double y)
{
  self->is_pointed_at = true;
  point_at (self, x, y);
}

static void
on_leave (SheetView *self)
{
  self->is_pointed_at = false;
  gtk_widget_queue_draw (self->area);
}

static void
on_drag_begin (SheetView *self, double x, double y, GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  point_at (self, x, y);
  self->is_dragging = true;
}

static void
on_drag_end (SheetView *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;
  double y;

  if (gtk_gesture_drag_get_start_point (drag, &x, &y))
    point_at (self, x + dx, y + dy);
  self->is_dragging = false;
  pick (self, gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)));
}

static gboolean
on_scroll (SheetView *self, double dx, double dy, GtkEventController *controller)
{
  bool is_sideways =
      fabs (dx) > fabs (dy) || gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK;
  GtkScrollbar *bar = is_sideways ? self->across : self->down;
  GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment (bar);
  bool is_wheel = gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (controller)) ==
                  GDK_SCROLL_UNIT_WHEEL;

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) +
                                            (dx + dy) * (is_wheel ? 2 * SMALLEST_CELL : 1));
  return gtk_widget_get_visible (GTK_WIDGET (bar));
}

static gboolean
on_key_pressed (SheetView *self, guint key, guint code, GdkModifierType modifiers)
{
  SpoorTile step = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                     (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  g_autofree char *place = NULL;

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    {
      pick (self, modifiers);
      return TRUE;
    }
  if (step.x == 0 && step.y == 0)
    return FALSE;
  move_cursor (self, (SpoorTile){ self->cursor.x + step.x, self->cursor.y + step.y },
               modifiers & GDK_SHIFT_MASK);
  gtk_adjustment_clamp_page (gtk_scrollbar_get_adjustment (self->across), self->cursor.x * self->cell.x,
                             (self->cursor.x + 1) * self->cell.x);
  gtk_adjustment_clamp_page (gtk_scrollbar_get_adjustment (self->down), self->cursor.y * self->cell.y,
                             (self->cursor.y + 1) * self->cell.y);
  place = g_strdup_printf (_ ("Column %d, row %d"), self->cursor.x + 1, self->cursor.y + 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place,
                                  -1);
  return TRUE;
}

static gpointer
listen (SheetView *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (self->area, controller);
  return controller;
}

static void
init (SpoorPanel *panel)
{
  SheetView *self = (SheetView *) panel;

  self->width = USUAL_WIDTH;
  g_signal_connect_swapped (self->area, "resize", G_CALLBACK (on_resize), self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_swapped (
      listen (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion)), "leave",
      G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (listen (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (on_drag_begin)),
                            "drag-end", G_CALLBACK (on_drag_end), self);
  listen (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
          G_CALLBACK (on_scroll));
  listen (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
  g_signal_connect (self->area, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_object (gtk_scrollbar_get_adjustment (self->across), "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollbar_get_adjustment (self->down), "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self->area, G_CONNECT_SWAPPED);
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((SheetView *) panel)->sheet, spoor_sheet_unref);
  g_clear_pointer (&((SheetView *) panel)->marked, g_hash_table_unref);
  g_clear_handle_id (&((SheetView *) panel)->idle, g_source_remove);
}

GtkWidget *
spoor_sheet_view_new (SpoorSession *session, SpoorBlockPicked picked, gpointer data)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (SheetView, area),
                                              SPOOR_PANEL_CHILD (SheetView, across),
                                              SPOOR_PANEL_CHILD (SheetView, down),
                                              { NULL } };
  static const SpoorPanelType type = { "skin/sheet-view.ui", sizeof (SheetView), children, .init = init,
                                       .clear = clear };
  SheetView *self = (SheetView *) spoor_panel_of (spoor_panel_new (&type, session));

  self->picked = picked;
  self->data = data;
  return self->base.widget;
}

void
spoor_sheet_view_show (GtkWidget *view,
                       SpoorArtSheet *sheet,
                       GHashTable *marked,
                       const SpoorJoinLayout *layout)
{
  SheetView *self = (SheetView *) spoor_panel_of (view);

  spoor_sheet_ref (sheet);
  clear (&self->base);
  self->sheet = sheet;
  self->marked = marked;
  self->layout = layout;
  lay_out (self);
  move_cursor (self, self->cursor, false);
}
