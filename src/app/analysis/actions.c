#include "app/analysis/actions.h"

#include <glib/gi18n-lib.h>

#include "app/analysis/features.h"

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  spoor_generator_dialog_open (window, false);
}

static void
add_generated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  spoor_generator_dialog_open (window, true);
}

static void
playtest (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  spoor_playtest_panel_open (window, false);
}

static void
tune (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  spoor_playtest_panel_open (window, true);
}

static void
show_failed_win (GSimpleAction *action, GVariant *parameter, gpointer verdict)
{
  spoor_verdict_show_failed_win (verdict);
}

static void
add_games (GSimpleAction *action, GVariant *path, gpointer window)
{
  if (spoor_session_get_mode (spoor_window_get_session (window)) != SPOOR_MODE_WELCOME)
    spoor_playtest_panel_add_games (window, g_variant_get_bytestring (path));
  else
    spoor_window_toast (window, _ ("Open the level or the pack first, then add its played games"), NULL,
                        NULL);
}

static void
on_session_changed (SpoorWindow *window, SpoorChanges changes, SpoorSession *session)
{
  static const char *const need_a_level[] = { "add-generated", "playtest", "tune" };

  for (gsize i = 0; i < G_N_ELEMENTS (need_a_level) && (changes & SPOOR_CHANGED_MODE); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), need_a_level[i])),
        spoor_session_get_mode (session) != SPOOR_MODE_WELCOME);
}

void
spoor_analysis_add_actions (SpoorWindow *window)
{
  static const GActionEntry actions[] = { { "generate", generate },
                                          { "add-generated", add_generated },
                                          { "playtest", playtest },
                                          { "tune", tune },
                                          { "add-games", add_games, "ay" } };
  SpoorSession *session = spoor_window_get_session (window);
  GtkWidget *verdict = spoor_verdict_new (session);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_action_map_add_action_entries (G_ACTION_MAP (window),
                                   &(GActionEntry){ "show-failed-win", show_failed_win }, 1, verdict);
  spoor_window_add (window, SPOOR_SLOT_HEADER, verdict);
  spoor_window_add (window, SPOOR_SLOT_DEBUG_TOOLS, spoor_winnable_panel_new (session));
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), window);
}
