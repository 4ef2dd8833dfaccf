#include "app/widgets/outline.h"

#include "app/widgets/panel.h"
#include "view/style.h"

#define MARGIN 8

struct _SpoorOutline
{
  GtkBox parent;
  GtkLabel *title;
  GtkWidget *up;
  GtkWidget *down;
  GtkWidget *remove;
  GtkWidget *add;
  GtkMenuButton *add_menu;
  GtkWidget *body;
  GtkListBox *before; /* the rows up to the open one, and those after it */
  GtkListBox *after;
  GtkBox *detail;
  GtkLabel *note;

  const SpoorOutlineType *type;
  gpointer data;
  GMenu *choices; /* the button's; NULL if it has none */
  guint count;
  int open;
  guint reveal;
  int frames;
};

G_DEFINE_FINAL_TYPE (SpoorOutline, spoor_outline, GTK_TYPE_BOX)

static void
activate_add (GtkWidget *widget, const char *action, GVariant *choice)
{
  SpoorOutline *self = SPOOR_OUTLINE (widget);

  self->type->add (choice != NULL ? g_variant_get_uint32 (choice) : 0, self->data);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpoorOutline *self = SPOOR_OUTLINE (widget);
  int index = self->open;

  if (index == SPOOR_OUTLINE_CLOSED)
    return;
  if (gtk_widget_has_focus (self->remove))
    gtk_widget_grab_focus (self->choices != NULL ? GTK_WIDGET (self->add_menu) : self->add);
  self->open = SPOOR_OUTLINE_CLOSED;
  self->type->remove (index, self->data);
  spoor_outline_show (self, self->count);
}

static void
activate_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpoorOutline *self = SPOOR_OUTLINE (widget);
  int from = self->open;

  self->open += g_str_equal (action, "outline.up") ? -1 : 1;
  self->type->move (from, self->open, self->data);
}

static void
on_activated (SpoorOutline *self, GtkListBoxRow *row)
{
  int index = (int) spoor_row_get_index (row);

  spoor_outline_set_open (self, index == self->open ? SPOOR_OUTLINE_CLOSED : index);
  spoor_outline_show (self, self->count);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->before, index)));
}

static void
spoor_outline_class_init (SpoorOutlineClass *klass)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (SpoorOutline, title), SPOOR_PANEL_CHILD (SpoorOutline, up),
    SPOOR_PANEL_CHILD (SpoorOutline, down),  SPOOR_PANEL_CHILD (SpoorOutline, remove),
    SPOOR_PANEL_CHILD (SpoorOutline, add),   SPOOR_PANEL_CHILD (SpoorOutline, add_menu),
    SPOOR_PANEL_CHILD (SpoorOutline, body),  SPOOR_PANEL_CHILD (SpoorOutline, before),
    SPOOR_PANEL_CHILD (SpoorOutline, after), SPOOR_PANEL_CHILD (SpoorOutline, detail),
    SPOOR_PANEL_CHILD (SpoorOutline, note),  { NULL }
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SPOOR_UI "widgets/outline.ui");
  for (const SpoorPanelChild *child = children; child->id != NULL; child++)
    gtk_widget_class_bind_template_child_full (widget_class, child->id, FALSE, (gssize) child->offset);
  gtk_widget_class_install_action (widget_class, "outline.add", NULL, activate_add);
  gtk_widget_class_install_action (widget_class, "outline.choose", "u", activate_add);
  gtk_widget_class_install_action (widget_class, "outline.remove", NULL, activate_remove);
  gtk_widget_class_install_action (widget_class, "outline.up", NULL, activate_move);
  gtk_widget_class_install_action (widget_class, "outline.down", NULL, activate_move);
}

static void
spoor_outline_init (SpoorOutline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->open = SPOOR_OUTLINE_CLOSED;
  g_signal_connect_swapped (self->before, "row-activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->after, "row-activated", G_CALLBACK (on_activated), self);
}

SpoorOutline *
spoor_outline_new (const SpoorOutlineType *type, const char *title, gpointer data)
{
  SpoorOutline *self = g_object_new (SPOOR_TYPE_OUTLINE, NULL);

  self->type = type;
  self->data = data;

  spoor_outline_set_title (self, title);
  spoor_outline_set_note (self, NULL);
  spoor_widget_set_title (self->add, _ (type->add_title));
  spoor_widget_set_title (self->add_menu, _ (type->add_title));
  spoor_widget_set_title (self->remove, _ (type->remove_title));
  if (type->move != NULL)
    {
      spoor_widget_set_title (self->up, _ (type->up_title));
      spoor_widget_set_title (self->down, _ (type->down_title));
    }
  spoor_outline_show (self, 0);
  return self;
}

void
spoor_outline_set_title (SpoorOutline *outline, const char *title)
{
  gtk_label_set_text (outline->title, title);
}

void
spoor_outline_set_note (SpoorOutline *outline, const char *note)
{
  gtk_label_set_text (outline->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (outline->note), note != NULL);
}

void
spoor_outline_clear_choices (SpoorOutline *outline)
{
  if (outline->choices != NULL)
    g_menu_remove_all (outline->choices);
}

/* The menu's widgets are costly, and there are many outlines, so they are made when it is opened. */
static void
make_menu (GtkMenuButton *button, gpointer choices)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < g_menu_model_get_n_items (choices); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (choices, i);

      g_menu_append_item (menu, item);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
spoor_outline_add_choice (SpoorOutline *outline, const char *title, guint choice)
{
  if (outline->choices == NULL)
    {
      outline->choices = g_menu_new ();
      gtk_menu_button_set_create_popup_func (outline->add_menu, make_menu, outline->choices, g_object_unref);
    }
  spoor_menu_append (outline->choices, title, "outline.choose", g_variant_new_uint32 (choice));
}

static void
show_buttons (SpoorOutline *self)
{
  bool is_open = self->open != SPOOR_OUTLINE_CLOSED;

  gtk_widget_set_visible (self->up, is_open && self->type->move != NULL && self->count > 1);
  gtk_widget_set_visible (self->down, gtk_widget_get_visible (self->up));
  gtk_widget_set_visible (self->remove, is_open);
  gtk_widget_set_visible (self->add, self->choices == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->add_menu), self->choices != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_menu), self->count < self->type->limit);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "outline.add", self->count < self->type->limit);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "outline.up", self->open > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "outline.down",
                                 is_open && (guint) self->open + 1 < self->count);
}

void
spoor_outline_show (SpoorOutline *outline, guint count)
{
  guint split;

  outline->count = count;
  if (outline->open >= (int) count)
    outline->open = SPOOR_OUTLINE_CLOSED;
  split = outline->open != SPOOR_OUTLINE_CLOSED ? (guint) outline->open + 1 : count;
  for (guint i = 0; i < count; i++)
    {
      SpoorRow *row =
          i < split ? spoor_rows_get (outline->before, i) : spoor_rows_get (outline->after, i - split);

      spoor_row_set_index (row, i);
      outline->type->fill (row, i, outline->data);
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_EXPANDED,
                                   (int) i == outline->open, -1);
      ((int) i == outline->open ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (row),
                                                                                           "open");
    }
  spoor_rows_trim (outline->before, split);
  spoor_rows_trim (outline->after, count - split);
  gtk_widget_set_visible (outline->body, count > 0);
  gtk_widget_set_visible (GTK_WIDGET (outline->detail), outline->open != SPOOR_OUTLINE_CLOSED);
  show_buttons (outline);
  if (outline->open == SPOOR_OUTLINE_CLOSED)
    return;
  if (gtk_widget_get_first_child (GTK_WIDGET (outline->detail)) == NULL)
    outline->type->make_form (outline->detail, outline->data);
  outline->type->show_open (outline->open, outline->data);
}

int
spoor_outline_get_open (SpoorOutline *outline)
{
  return outline->open;
}

/* The form has no place until it has been laid out, which is after the first frame's callbacks. */
static gboolean
reveal_open (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpoorOutline *self = SPOOR_OUTLINE (widget);
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkWidget *content = viewport != NULL ? gtk_viewport_get_child (GTK_VIEWPORT (viewport)) : NULL;
  GtkListBoxRow *row = self->open >= 0 ? gtk_list_box_get_row_at_index (self->before, self->open) : NULL;
  graphene_rect_t top;
  graphene_rect_t bottom;

  if (self->frames++ == 0)
    return G_SOURCE_CONTINUE;
  if (content != NULL && row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), content, &top) &&
      gtk_widget_compute_bounds (GTK_WIDGET (self->detail), content, &bottom))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), top.origin.y,
                               bottom.origin.y + bottom.size.height + 2 * MARGIN);
  self->reveal = 0;
  return G_SOURCE_REMOVE;
}

void
spoor_outline_set_open (SpoorOutline *outline, int index)
{
  outline->open = index;
  outline->frames = 0;
  if (outline->reveal == 0 && index != SPOOR_OUTLINE_CLOSED)
    outline->reveal = gtk_widget_add_tick_callback (GTK_WIDGET (outline), reveal_open, NULL, NULL);
}

void
spoor_outline_focus_open (SpoorOutline *outline)
{
  if (outline->open != SPOOR_OUTLINE_CLOSED)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (outline->before, outline->open)));
}
