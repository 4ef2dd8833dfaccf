#include "app/widgets/name-row.h"

#include "app/widgets/panel.h"

#define MAX_POPOVER_HEIGHT 340
#define PICTURE_SIZE 28

struct SpoorNameRow
{
  GtkWidget *widget;
  GtkWidget *checks; /* NULL if it takes one name */
  GtkStringList *listed;
  GStrv names;
  GStrv titles;
  GPtrArray *shown; /* those names, then any others that are chosen */
  void (*changed) (gpointer data);
  gpointer data;
  bool is_showing;

  GtkWidget *picture; /* of the chosen name; NULL if there are no pictures */
  SpoorNameDraw draw;
  gpointer draw_data;
};

static void
free_row (gpointer data)
{
  SpoorNameRow *self = data;

  g_object_unref (self->listed);
  g_strfreev (self->names);
  g_strfreev (self->titles);
  g_ptr_array_unref (self->shown);
  g_free (self);
}

static void
on_changed (SpoorNameRow *self)
{
  if (!self->is_showing)
    self->changed (self->data);
}

static GtkWidget *
new_row_of_checks (SpoorNameRow *self, const char *title)
{
  GtkWidget *row = adw_action_row_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *scroller;

  self->checks = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->checks, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", MAX_POPOVER_HEIGHT, NULL);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (button),
                               g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
  spoor_widget_set_name (button, title);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  return row;
}

SpoorNameRow *
spoor_name_row_new (const char *title, bool takes_several, void (*changed) (gpointer data), gpointer data)
{
  SpoorNameRow *self = g_new (SpoorNameRow, 1);

  *self = (SpoorNameRow){ NULL,
                          NULL,
                          gtk_string_list_new (NULL),
                          g_new0 (char *, 1),
                          g_new0 (char *, 1),
                          g_ptr_array_new_null_terminated (1, g_free, TRUE),
                          changed,
                          data };
  self->widget = takes_several ? new_row_of_checks (self, title)
                               : g_object_new (ADW_TYPE_COMBO_ROW, "model", self->listed, NULL);
  if (!takes_several)
    g_signal_connect_swapped (self->widget, "notify::selected", G_CALLBACK (on_changed), self);
  g_object_set_data_full (G_OBJECT (self->widget), "name-row", self, free_row);
  return self;
}

GtkWidget *
spoor_name_row_get_widget (SpoorNameRow *row)
{
  return row->widget;
}

void
spoor_name_row_offer (SpoorNameRow *row, const char *const *names, const char *const *titles)
{
  g_strfreev (row->names);
  g_strfreev (row->titles);
  row->names = g_strdupv ((char **) names);
  row->titles = g_strdupv ((char **) titles);
}

/* One in the list has its item, and the row's own has none. */
static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SpoorNameRow *self = data;
  GtkListItem *item = g_object_get_data (G_OBJECT (area), "item");
  guint index = item != NULL ? gtk_list_item_get_position (item)
                             : adw_combo_row_get_selected (ADW_COMBO_ROW (self->widget));

  if (index < self->shown->len)
    self->draw (self->shown->pdata[index], cr, PICTURE_SIZE, self->draw_data);
}

static GtkWidget *
new_picture (SpoorNameRow *self, GtkListItem *item)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE, "content-height",
                                  PICTURE_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set_data (G_OBJECT (area), "item", item);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_picture, self, NULL);
  return area;
}

static void
bind_choice (SpoorNameRow *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), new_picture (self, item));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                gtk_string_object_get_string (gtk_list_item_get_item (item)), "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL));
  gtk_list_item_set_child (item, box);
}

void
spoor_name_row_set_pictures (SpoorNameRow *row, SpoorNameDraw draw, gpointer data)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  row->draw = draw;
  row->draw_data = data;
  row->picture = new_picture (row, NULL);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_choice), row);
  adw_combo_row_set_list_factory (ADW_COMBO_ROW (row->widget), factory);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row->widget), row->picture);
  gtk_widget_add_css_class (row->widget, "pictured");
}

static void
list_titles (SpoorNameRow *self)
{
  g_autofree const char **titles = g_new0 (const char *, self->shown->len + 1);
  guint n_offered = g_strv_length (self->titles);
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->listed));
  guint same = 0;

  for (guint i = 0; i < self->shown->len; i++)
    titles[i] = i < n_offered ? self->titles[i] : self->shown->pdata[i];
  while (titles[same] != NULL &&
         g_strcmp0 (titles[same], gtk_string_list_get_string (self->listed, same)) == 0)
    same++;
  if (same < MAX (n_listed, self->shown->len))
    gtk_string_list_splice (self->listed, same, n_listed - same, titles + same);
}

/* The buttons stay, since one of them is being clicked. */
static void
show_checks (SpoorNameRow *self, const char *const *chosen)
{
  GtkWidget *check = gtk_widget_get_first_child (self->checks);
  g_autoptr (GString) summary = g_string_new (NULL);

  for (guint i = 0; i < self->shown->len || check != NULL; i++, check = gtk_widget_get_next_sibling (check))
    {
      bool is_chosen =
          i < self->shown->len && chosen != NULL && g_strv_contains (chosen, self->shown->pdata[i]);

      if (check == NULL)
        {
          check = gtk_check_button_new ();
          g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_changed), self);
          gtk_box_append (GTK_BOX (self->checks), check);
        }
      g_object_set (check, "visible", i < self->shown->len, "active", is_chosen, NULL);
      if (i < self->shown->len)
        gtk_check_button_set_label (GTK_CHECK_BUTTON (check), gtk_string_list_get_string (self->listed, i));
      if (is_chosen)
        g_string_append_printf (summary, summary->len > 0 ? ", %s" : "%s",
                                gtk_string_list_get_string (self->listed, i));
    }
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->widget), summary->str);
}

void
spoor_name_row_show (SpoorNameRow *row, const char *const *chosen)
{
  guint index = GTK_INVALID_LIST_POSITION;

  row->is_showing = true;
  g_ptr_array_set_size (row->shown, 0);
  for (char **name = row->names; *name != NULL; name++)
    g_ptr_array_add (row->shown, g_strdup (*name));
  for (const char *const *name = chosen; name != NULL && *name != NULL; name++)
    if (!g_ptr_array_find_with_equal_func (row->shown, *name, g_str_equal, &index))
      {
        index = row->shown->len;
        g_ptr_array_add (row->shown, g_strdup (*name));
      }
  list_titles (row);
  if (row->checks != NULL)
    show_checks (row, chosen);
  else
    adw_combo_row_set_selected (ADW_COMBO_ROW (row->widget), index);
  if (row->picture != NULL)
    gtk_widget_queue_draw (row->picture);
  row->is_showing = false;
}

GStrv
spoor_name_row_get_chosen (SpoorNameRow *row)
{
  g_autoptr (GStrvBuilder) chosen = g_strv_builder_new ();
  GtkWidget *check = row->checks != NULL ? gtk_widget_get_first_child (row->checks) : NULL;

  for (guint i = 0; i < row->shown->len;
       i++, check = check != NULL ? gtk_widget_get_next_sibling (check) : NULL)
    if (check != NULL ? gtk_check_button_get_active (GTK_CHECK_BUTTON (check))
                      : i == adw_combo_row_get_selected (ADW_COMBO_ROW (row->widget)))
      g_strv_builder_add (chosen, row->shown->pdata[i]);
  return g_strv_builder_end (chosen);
}
