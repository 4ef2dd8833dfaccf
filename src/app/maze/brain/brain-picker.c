/* Choosing a brain from a button: a menu, or a list to search where the level has too many for one. */
#include "app/maze/parts.h"

#define LONGEST_MENU 30

typedef struct
{
  SpoorPanel base;
  GtkEditable *search;
  GtkWidget *no_match;
  GtkListView *list;
  GtkStringList *titles;
  GPtrArray *names; /* of the brains that are listed */
  const char *action;
} Picker;

static void
list_matches (Picker *self)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (spoor_session_get_maze (self->base.session));
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (self->search), -1);

  g_ptr_array_set_size (self->names, 0);
  for (guint i = 0; i < brains->len; i++)
    {
      const SpoorBrain *brain = brains->pdata[i];
      g_autofree char *title = g_utf8_casefold (spoor_brain_get_title (brain), -1);

      if (strstr (title, wanted) == NULL && strstr (brain->name, wanted) == NULL)
        continue;
      g_ptr_array_add (self->names, g_strdup (brain->name));
      g_ptr_array_add (titles, (gpointer) spoor_brain_get_title (brain));
    }
  gtk_string_list_splice (self->titles, 0, g_list_model_get_n_items (G_LIST_MODEL (self->titles)),
                          (const char *const *) titles->pdata);
  gtk_widget_set_visible (self->no_match, titles->len == 0);
}

static void
choose (Picker *self, guint index)
{
  g_autoptr (GtkWidget) popover = g_object_ref (self->base.widget);

  if (index >= self->names->len)
    return;
  gtk_popover_popdown (GTK_POPOVER (popover));
  gtk_widget_activate_action (popover, self->action, "s", self->names->pdata[index]);
}

static void
choose_first (Picker *self)
{
  choose (self, 0);
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)),
                            gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
init (SpoorPanel *panel)
{
  Picker *self = (Picker *) panel;
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  self->names = g_ptr_array_new_with_free_func (g_free);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  gtk_list_view_set_factory (self->list, factory);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (choose), self);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (list_matches), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (choose_first), self);
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (gtk_popover_popdown), panel->widget);
  list_matches (self);
}

static void
clear (SpoorPanel *panel)
{
  g_ptr_array_unref (((Picker *) panel)->names);
}

static void
make_popup (GtkMenuButton *button, gpointer session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Picker, search),
                                              SPOOR_PANEL_CHILD (Picker, no_match),
                                              SPOOR_PANEL_CHILD (Picker, list),
                                              SPOOR_PANEL_CHILD (Picker, titles),
                                              { NULL } };
  static const SpoorPanelType type = { "maze/brain/brain-picker.ui", sizeof (Picker), children, .init = init,
                                       .clear = clear };
  const char *action = g_object_get_data (G_OBJECT (button), "brain-action");
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (spoor_session_get_maze (session));
  g_autoptr (GMenu) menu = g_menu_new ();

  if (brains->len > LONGEST_MENU)
    {
      Picker *picker = (Picker *) spoor_panel_of (spoor_panel_new (&type, session));

      picker->action = action;
      gtk_menu_button_set_popover (button, picker->base.widget);
      return;
    }
  for (guint i = 0; i < brains->len; i++)
    spoor_menu_append (menu, spoor_brain_get_title (brains->pdata[i]), action,
                       g_variant_new_string (((const SpoorBrain *) brains->pdata[i])->name));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
spoor_brain_picker_set_up (GtkMenuButton *button, SpoorSession *session, const char *action)
{
  g_object_set_data_full (G_OBJECT (button), "brain-action", g_strdup (action), g_free);
  gtk_menu_button_set_create_popup_func (button, make_popup, session, NULL);
}
