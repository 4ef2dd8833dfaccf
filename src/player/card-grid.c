#include "player/card-grid.h"

#include "view/style.h"
#include "view/thumbnail.h"

#define PICTURE_WIDTH 280
#define PICTURE_HEIGHT 170

struct _SpoorCardGrid
{
  AdwBin parent;
  GtkGridView *view;
  SpoorCardFunc describe;
  gpointer data;
  guint wanted; /* the card that is to have the focus once it has been made */
  guint focus_tick;
  int patience;
};

G_DEFINE_FINAL_TYPE (SpoorCardGrid, spoor_card_grid, ADW_TYPE_BIN)

static gpointer
get_part (GtkListItem *item, const char *name)
{
  return gtk_builder_get_object (g_object_get_data (G_OBJECT (item), "builder"), name);
}

static void
on_setup (SpoorCardGrid *self, GtkListItem *item)
{
  g_object_set_data_full (G_OBJECT (item), "builder",
                          gtk_builder_new_from_resource (SPOOR_UI "player/card.ui"), g_object_unref);
  gtk_list_item_set_child (item, get_part (item, "card"));
}

static void
on_bind (SpoorCardGrid *self, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);
  SpoorCard card = self->describe (index, self->data);
  g_autoptr (GdkPaintable) picture = spoor_thumbnail_new (card.level, PICTURE_WIDTH, PICTURE_HEIGHT);
  GtkWidget *cell = gtk_widget_get_parent (gtk_list_item_get_child (item));

  gtk_picture_set_paintable (get_part (item, "picture"), picture);
  gtk_label_set_text (get_part (item, "title"), card.title);
  gtk_label_set_text (get_part (item, "subtitle"), card.subtitle);
  gtk_widget_set_visible (get_part (item, "tick"), card.is_cleared);
  gtk_widget_set_tooltip_text (gtk_list_item_get_child (item), card.title);
  if (cell != NULL)
    {
      g_object_set_data (G_OBJECT (cell), "index", GUINT_TO_POINTER (index));
      gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, card.title,
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, card.subtitle, -1);
    }
  g_free (card.title);
  g_free (card.subtitle);
}

static void
on_activate (SpoorCardGrid *self, guint index)
{
  g_signal_emit_by_name (self, "chosen", index);
}

void
spoor_card_grid_fill (SpoorCardGrid *grid, guint count, SpoorCardFunc describe, gpointer data)
{
  GtkStringList *places = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (places));

  for (guint i = 0; i < count; i++)
    gtk_string_list_append (places, "");
  grid->describe = describe;
  grid->data = data;
  gtk_grid_view_set_model (grid->view, GTK_SELECTION_MODEL (model));
}

/* GTK 4.8 can scroll to an item only once it is laid out, and cannot give one the focus. */
static gboolean
find_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpoorCardGrid *self = SPOOR_CARD_GRID (widget);
  GtkWidget *view = GTK_WIDGET (self->view);

  if (gtk_widget_get_width (view) > 0)
    gtk_widget_activate_action (view, "list.scroll-to-item", "u", self->wanted);
  for (GtkWidget *cell = gtk_widget_get_first_child (view); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    if (gtk_widget_get_width (cell) > 0 &&
        GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (cell), "index")) == self->wanted &&
        gtk_widget_grab_focus (cell))
      self->patience = 0;
  if (--self->patience > 0 && gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;
  self->focus_tick = 0;
  return G_SOURCE_REMOVE;
}

void
spoor_card_grid_focus (SpoorCardGrid *grid, guint index)
{
  grid->wanted = index;
  grid->patience = 10;
  if (grid->focus_tick == 0)
    grid->focus_tick = gtk_widget_add_tick_callback (GTK_WIDGET (grid), find_focus, NULL, NULL);
}

static void
spoor_card_grid_class_init (SpoorCardGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("chosen", SPOOR_TYPE_CARD_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class, SPOOR_UI "player/card-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, SpoorCardGrid, view);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
spoor_card_grid_init (SpoorCardGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
