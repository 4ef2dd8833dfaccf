/* A button for each of the editor's tools, and the commands on its selection. */
#include "app/window/parts.h"

#define COLUMNS 5

typedef struct
{
  SpoorPanel base;
  GtkGrid *tools;
} ToolBox;

static void
choose (GSimpleAction *action, GVariant *name, gpointer data)
{
  SpoorEditor *editor = spoor_session_get_editor (((SpoorPanel *) data)->session);

  spoor_editor_set_tool (editor, spoor_editor_find_tool (editor, g_variant_get_string (name, NULL)));
}

static void
init (SpoorPanel *panel)
{
  const SpoorTool *const *tools = spoor_session_get_editor (panel->session)->kind->tools;
  int count = 0;
  int columns;

  /* A lone button does not get a row of its own. */
  while (tools[count] != NULL)
    count++;
  columns = count % COLUMNS == 1 || count % (COLUMNS + 1) == 0 ? COLUMNS + 1 : COLUMNS;

  for (int i = 0; tools[i] != NULL; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tools[i]->icon, "focus-on-click",
                                        FALSE, "has-frame", FALSE, NULL);
      g_autofree char *tooltip =
          g_strdup_printf ("%s (%c)", _ (tools[i]->title), g_ascii_toupper (tools[i]->key));

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", tools[i]->name);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "tools.choose");
      gtk_widget_set_tooltip_text (button, tooltip);
      spoor_widget_set_name (button, _ (tools[i]->title));
      gtk_grid_attach (((ToolBox *) panel)->tools, button, i % columns, i / columns, 1, 1);
    }
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (panel->actions), "choose");

  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_string (spoor_session_get_editor (panel->session)->tool->name));
}

GtkWidget *
spoor_tool_box_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (ToolBox, tools), { NULL } };
  static const GActionEntry actions[] = { { "choose", choose, "s", "''" }, { NULL } };
  static const SpoorPanelType type = {
    "window/tool-box.ui", sizeof (ToolBox), children, "tools", actions, SPOOR_CHANGED_EDITOR, init, update
  };

  return spoor_panel_new (&type, session);
}
