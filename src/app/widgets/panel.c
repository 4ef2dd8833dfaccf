#include "app/widgets/panel.h"

#include "view/accessible.h"
#include "view/style.h"

SpoorPanel *
spoor_panel_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "panel");
}

static void
catch_up (SpoorPanel *panel)
{
  if (panel->type->update == NULL || panel->is_updating)
    return;
  panel->is_updating = true;
  while (panel->missed != 0)
    {
      SpoorChanges changes = panel->missed;

      panel->missed = 0;
      panel->type->update (panel, changes);
    }
  panel->is_updating = false;
}

void
spoor_panel_refresh (SpoorPanel *panel)
{
  panel->missed |= panel->type->watches;
  catch_up (panel);
}

static void
on_session_changed (GtkWidget *widget, SpoorChanges changes)
{
  SpoorPanel *panel = spoor_panel_of (widget);

  panel->missed |= changes & panel->type->watches;
  if (gtk_widget_get_mapped (widget))
    catch_up (panel);
}

static void
free_panel (gpointer data)
{
  SpoorPanel *panel = data;

  if (panel->type->clear != NULL)
    panel->type->clear (panel);
  g_object_unref (panel->actions);
  g_object_unref (panel->session);
  g_free (panel);
}

static void
load_layout (SpoorPanel *panel)
{
  g_autofree char *path = g_strconcat (SPOOR_UI, panel->type->ui, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);

  panel->widget = g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "root")));
  for (const SpoorPanelChild *child = panel->type->children; child != NULL && child->id != NULL; child++)
    {
      GObject *object = gtk_builder_get_object (builder, child->id);

      /* Widgets belong to their parents, but nothing else would keep a menu alive. */
      G_STRUCT_MEMBER (gpointer, panel, child->offset) = object;
      if (!GTK_IS_WIDGET (object))
        g_object_set_data_full (G_OBJECT (panel->widget), child->id, g_object_ref (object), g_object_unref);
    }
  g_clear_object (&builder);
  spoor_accessible_mend (panel->widget);
  g_object_force_floating (G_OBJECT (panel->widget));
}

GtkWidget *
spoor_panel_new (const SpoorPanelType *type, SpoorSession *session)
{
  SpoorPanel *panel = g_malloc0 (type->size);

  panel->type = type;
  panel->session = g_object_ref (session);
  panel->document = spoor_session_get_document (session);
  panel->debugger = spoor_session_get_debugger (session);
  panel->actions = g_simple_action_group_new ();
  panel->missed = type->watches;
  load_layout (panel);
  g_object_set_data_full (G_OBJECT (panel->widget), "panel", panel, free_panel);
  if (type->actions != NULL)
    {
      g_action_map_add_action_entries (G_ACTION_MAP (panel->actions), type->actions, -1, panel);
      gtk_widget_insert_action_group (panel->widget, type->prefix, G_ACTION_GROUP (panel->actions));
    }
  if (type->init != NULL)
    type->init (panel);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), panel->widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (panel->widget, "map", G_CALLBACK (catch_up), panel);
  return panel->widget;
}

void
spoor_panel_enable (SpoorPanel *panel, const char *action, bool enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (panel->actions), action)), enabled);
}

void
spoor_widget_set_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
spoor_widget_set_title (gpointer widget, const char *title)
{
  spoor_widget_set_name (widget, title);
  gtk_widget_set_tooltip_text (widget, title);
}

void
spoor_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  /* A single underscore would be a mnemonic. */
  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}
