#include "app/widgets/long-list.h"

#define MOST_UNSCROLLED 8
#define SCROLLED_HEIGHT 300

/* A list view makes widgets for about this many entries, which is too much work for one frame. */
#define MOST_WIDGETS 200
#define WIDGETS_AT_ONCE 25
#define FRAME_MILLISECONDS 20

struct _SpoorLongList
{
  GtkBox parent;
  GtkListBox *box;
  GtkWidget *scroller;
  GtkWidget *view;
  GtkStringList *entries; /* blanks: a row is filled by its position */
  guint count;
  SpoorRowFill fill;
  guint growth;
  SpoorRowActivated activated;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (SpoorLongList, spoor_long_list, GTK_TYPE_BOX)

static void
activate (SpoorLongList *self, guint index)
{
  if (self->activated != NULL && index < self->count)
    self->activated (index, self->data);
}

static void
on_row_activated (SpoorLongList *self, GtkListBoxRow *row)
{
  activate (self, spoor_row_get_index (row));
}

static void
set_up_item (SpoorLongList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SPOOR_TYPE_ROW, "focusable", FALSE, NULL));
}

static void
fill_row (SpoorLongList *self, SpoorRow *row)
{
  if (spoor_row_get_index (row) < self->count)
    self->fill (row, spoor_row_get_index (row), self->data);
}

static void
bind_item (SpoorLongList *self, GtkListItem *item)
{
  SpoorRow *row = SPOOR_ROW (gtk_list_item_get_child (item));

  spoor_row_set_index (row, gtk_list_item_get_position (item));
  fill_row (self, row);
  gtk_list_item_set_activatable (item, gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (row)));
}

static void
spoor_long_list_dispose (GObject *object)
{
  g_clear_handle_id (&SPOOR_LONG_LIST (object)->growth, g_source_remove);
  G_OBJECT_CLASS (spoor_long_list_parent_class)->dispose (object);
}

static void
spoor_long_list_class_init (SpoorLongListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = spoor_long_list_dispose;
}

static void
spoor_long_list_init (SpoorLongList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  self->entries = gtk_string_list_new (NULL);
  self->view =
      gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->entries))), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->view), TRUE);
  gtk_list_view_set_show_separators (GTK_LIST_VIEW (self->view), TRUE);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "min-content-height", SCROLLED_HEIGHT, "overlay-scrolling",
                                 FALSE, "overflow", GTK_OVERFLOW_HIDDEN, "visible", FALSE, NULL);
  self->box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "boxed-list");
  gtk_widget_add_css_class (self->scroller, "card");
  gtk_widget_add_css_class (self->view, "long-list");
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->box));
  gtk_box_append (GTK_BOX (self), self->scroller);
  g_signal_connect_swapped (self->box, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate), self);
}

SpoorLongList *
spoor_long_list_new (SpoorRowFill fill, SpoorRowActivated activated, gpointer data)
{
  SpoorLongList *self = g_object_new (SPOOR_TYPE_LONG_LIST, NULL);

  self->fill = fill;
  self->activated = activated;
  self->data = data;
  return self;
}

/* Entries come and go only at the end, so the view stays where it was scrolled to. */
static void
resize_model (SpoorLongList *self, guint count)
{
  guint old = g_list_model_get_n_items (G_LIST_MODEL (self->entries));
  guint kept = MIN (old, count);
  g_autofree const char **blanks = g_new0 (const char *, count - kept + 1);

  for (guint i = 0; i < count - kept; i++)
    blanks[i] = "";
  if (old != count)
    gtk_string_list_splice (self->entries, kept, old - kept, blanks);
}

static gboolean
grow_model (gpointer data)
{
  SpoorLongList *self = data;
  guint old = g_list_model_get_n_items (G_LIST_MODEL (self->entries));
  guint wanted = self->count > MOST_UNSCROLLED ? self->count : 0;
  guint count = old >= MOST_WIDGETS ? wanted : MIN (wanted, old + WIDGETS_AT_ONCE);

  resize_model (self, count);
  g_clear_handle_id (&self->growth, g_source_remove);
  if (count < wanted)
    self->growth = g_timeout_add_full (G_PRIORITY_LOW, FRAME_MILLISECONDS, grow_model, self, NULL);
  return G_SOURCE_REMOVE;
}

void
spoor_long_list_show (SpoorLongList *list, guint count)
{
  guint unscrolled = count <= MOST_UNSCROLLED ? count : 0;

  list->count = count;
  for (guint i = 0; i < unscrolled; i++)
    fill_row (list, spoor_rows_get (list->box, i));
  spoor_rows_trim (list->box, unscrolled);
  grow_model (list);
  for (GtkWidget *item = gtk_widget_get_first_child (list->view); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (SPOOR_IS_ROW (gtk_widget_get_first_child (item)))
      fill_row (list, SPOOR_ROW (gtk_widget_get_first_child (item)));
  gtk_widget_set_visible (list->scroller, count > unscrolled);
  gtk_widget_set_visible (GTK_WIDGET (list), count > 0);
}

void
spoor_long_list_reveal (SpoorLongList *list, guint index)
{
  if (list->growth != 0 && index >= g_list_model_get_n_items (G_LIST_MODEL (list->entries)))
    resize_model (list, list->count);
  if (index < g_list_model_get_n_items (G_LIST_MODEL (list->entries)))
    gtk_widget_activate_action (list->view, "list.scroll-to-item", "u", index);
}
