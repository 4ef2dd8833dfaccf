#include "player/scoreboard.h"

#include "view/style.h"

typedef struct
{
  GtkWidget *box;
  GtkWidget *area;
  GtkLabel *title;
  GtkLabel *value;
  int picture;
} Cell;

struct _SpoorScoreboard
{
  GtkBox parent;
  SpoorLevel *level;
  GArray *cells;
};

G_DEFINE_FINAL_TYPE (SpoorScoreboard, spoor_scoreboard, GTK_TYPE_BOX)

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SpoorScoreboard *self = data;
  const SpoorGameKind *kind = spoor_game_kind_for (self->level);

  for (guint i = 0; i < self->cells->len; i++)
    if (g_array_index (self->cells, Cell, i).area == GTK_WIDGET (area) &&
        g_array_index (self->cells, Cell, i).picture != SPOOR_NO_PICTURE)
      kind->draw_picture (self->level, g_array_index (self->cells, Cell, i).picture, cr, MIN (width, height));
}

static void
add_cell (SpoorScoreboard *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SPOOR_UI "player/gauge.ui");
  Cell cell = { GTK_WIDGET (gtk_builder_get_object (builder, "box")),
                GTK_WIDGET (gtk_builder_get_object (builder, "picture")),
                GTK_LABEL (gtk_builder_get_object (builder, "title")),
                GTK_LABEL (gtk_builder_get_object (builder, "value")), SPOOR_NO_PICTURE };

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (cell.area), draw_picture, self, NULL);
  gtk_box_append (GTK_BOX (self), cell.box);
  g_array_append_val (self->cells, cell);
}

/* Setting a label lays the window out again, which is too much to do on every frame. */
static void
update_label (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
spoor_scoreboard_show (SpoorScoreboard *scoreboard, SpoorLevel *level, const GArray *gauges)
{
  guint count = gauges != NULL ? gauges->len : 0;
  bool is_new_level = level != scoreboard->level;

  spoor_level_ref (level);
  g_clear_pointer (&scoreboard->level, spoor_level_unref);
  scoreboard->level = level;
  while (scoreboard->cells->len < count)
    add_cell (scoreboard);
  for (guint i = 0; i < scoreboard->cells->len; i++)
    {
      Cell *cell = &g_array_index (scoreboard->cells, Cell, i);
      const SpoorGauge *gauge = i < count ? &g_array_index (gauges, SpoorGauge, i) : NULL;

      gtk_widget_set_visible (cell->box, gauge != NULL);
      if (gauge == NULL)
        continue;
      if (is_new_level || cell->picture != gauge->picture)
        gtk_widget_queue_draw (cell->area);
      cell->picture = gauge->picture;
      gtk_widget_set_visible (cell->area, gauge->picture != SPOOR_NO_PICTURE);
      update_label (cell->title, gauge->title);
      update_label (cell->value, gauge->value);
    }
}

static void
spoor_scoreboard_finalize (GObject *object)
{
  SpoorScoreboard *self = SPOOR_SCOREBOARD (object);

  g_clear_pointer (&self->level, spoor_level_unref);
  g_array_unref (self->cells);
  G_OBJECT_CLASS (spoor_scoreboard_parent_class)->finalize (object);
}

static void
spoor_scoreboard_class_init (SpoorScoreboardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_scoreboard_finalize;
}

static void
spoor_scoreboard_init (SpoorScoreboard *self)
{
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
}
