#include "app/export/actions.h"

#include "app/export/dialogs.h"

static void
export_pack (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  spoor_window_accept_typing (window);
  spoor_export_dialog_open (window);
}

static void
on_session_changed (GActionMap *window, SpoorChanges changes, SpoorSession *session)
{
  if (changes & SPOOR_CHANGED_MODE)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "export")),
                                 spoor_session_get_mode (session) != SPOOR_MODE_WELCOME);
}

void
spoor_export_add_actions (SpoorWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), &(GActionEntry){ "export", export_pack }, 1,
                                   window);
  g_signal_connect_swapped (spoor_window_get_session (window), "changed", G_CALLBACK (on_session_changed),
                            window);
  spoor_map_dialog_add_actions (window);
}
