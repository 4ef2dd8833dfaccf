#include "app/widgets/row.h"

#include "app/widgets/panel.h"
#include "view/style.h"

struct _SpoorRow
{
  GtkListBoxRow parent;
  GtkBox *box;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *value;
  GtkWidget *control;
  const char *style;
  guint index;
};

G_DEFINE_FINAL_TYPE (SpoorRow, spoor_row, GTK_TYPE_LIST_BOX_ROW)

/* In a list view, the item round the row takes the focus, and the row is a plain container. */
static GtkWidgetClass *
get_focus_class (GtkWidget *row)
{
  return GTK_IS_LIST_BOX (gtk_widget_get_parent (row)) ? spoor_row_parent_class
                                                       : g_type_class_peek (GTK_TYPE_WIDGET);
}

static gboolean
spoor_row_grab_focus (GtkWidget *row)
{
  return get_focus_class (row)->grab_focus (row);
}

static gboolean
spoor_row_focus (GtkWidget *row, GtkDirectionType direction)
{
  return get_focus_class (row)->focus (row, direction);
}

static void
spoor_row_class_init (SpoorRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = spoor_row_grab_focus;
  widget_class->focus = spoor_row_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SPOOR_UI "widgets/row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpoorRow, box);
  gtk_widget_class_bind_template_child (widget_class, SpoorRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SpoorRow, title);
  gtk_widget_class_bind_template_child (widget_class, SpoorRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SpoorRow, value);
}

static void
spoor_row_init (SpoorRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

/* Left to the style sheet, a title sometimes stays bold in GTK 4.8. */
static void
set_weight (GtkLabel *title, const char *style)
{
  static const char *const bold_styles[] = { "chosen", "current", "changed", NULL };
  bool is_bold = style != NULL && g_strv_contains (bold_styles, style);
  g_autoptr (PangoAttrList) attributes = NULL;

  if (is_bold == (gtk_label_get_attributes (title) != NULL))
    return;
  if (is_bold)
    {
      attributes = pango_attr_list_new ();
      pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
    }
  gtk_label_set_attributes (title, attributes);
}

void
spoor_row_show (SpoorRow *row, const SpoorRowContent *content)
{
  GtkWidget *widget = GTK_WIDGET (row);

  if (g_strcmp0 (content->icon, gtk_image_get_icon_name (row->icon)) != 0)
    gtk_image_set_from_icon_name (row->icon, content->icon);
  gtk_widget_set_visible (GTK_WIDGET (row->icon), content->icon != NULL);
  show_text (row->title, content->title);
  show_text (row->subtitle, content->subtitle);
  show_text (row->value, content->value);
  spoor_widget_set_name (row, content->title);
  g_object_set (row, "activatable", content->is_activatable, "tooltip-text", content->tooltip, NULL);
  if (row->style != NULL && row->style != content->style)
    gtk_widget_remove_css_class (widget, row->style);
  if (content->style != NULL)
    gtk_widget_add_css_class (widget, content->style);
  row->style = content->style;
  set_weight (row->title, content->style);
}

SpoorRow *
spoor_rows_get (GtkListBox *list, guint index)
{
  SpoorRow *row = (SpoorRow *) gtk_list_box_get_row_at_index (list, (int) index);

  if (row == NULL)
    {
      row = g_object_new (SPOOR_TYPE_ROW, NULL);
      row->index = index;
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
  return row;
}

SpoorRow *
spoor_rows_set (GtkListBox *list, guint index, const SpoorRowContent *content)
{
  SpoorRow *row = spoor_rows_get (list, index);

  spoor_row_show (row, content);
  return row;
}

void
spoor_rows_trim (GtkListBox *list, guint end)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) end)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (list), end > 0);
}

guint
spoor_row_get_index (gpointer row)
{
  return SPOOR_ROW (row)->index;
}

void
spoor_row_set_index (SpoorRow *row, guint index)
{
  row->index = index;
}

GtkWidget *
spoor_row_get_control (SpoorRow *row)
{
  return row->control;
}

void
spoor_row_set_control (SpoorRow *row, GtkWidget *control)
{
  row->control = control;
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_box_append (row->box, control);
}

/* A popover for each row would be costly, so the menu is made when it is opened. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (button), SPOOR_TYPE_ROW);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < g_menu_model_get_n_items (data); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (data, i);

      g_menu_item_set_attribute (item, G_MENU_ATTRIBUTE_TARGET, "u", spoor_row_get_index (row));
      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
spoor_row_set_menu (SpoorRow *row, GMenuModel *menu)
{
  g_autofree char *title = g_strdup_printf (_ ("Options for %s"), gtk_label_get_text (row->title));

  if (row->control == NULL)
    {
      spoor_row_set_control (row, g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                                "has-frame", FALSE, NULL));
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (row->control), make_menu, g_object_ref (menu),
                                             g_object_unref);
    }
  spoor_widget_set_title (row->control, title);
}
