/* Walks the widgets of the modes, the dialogs and the player, for what no screenshot shows. */
#include "app/application.h"
#include "app/new-window.h"
#include "app/window/window.h"
#include "maze/level/level.h"
#include "player/bundled.h"
#include "player/window-private.h"
#include "view/style.h"
#include "view/toast.h"

static GtkApplication *application;
static bool has_level; /* until then, the hidden panels are blank */

static void
settle (void)
{
  for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

static bool
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
         GTK_IS_SWITCH (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_EDITABLE (widget) ||
         GTK_IS_SCALE (widget) || ADW_IS_COMBO_ROW (widget);
}

/* The toolkit makes these, and sees to them. */
static bool
is_foreign (GtkWidget *widget)
{
  return GTK_IS_WINDOW_CONTROLS (widget) || GTK_IS_POPOVER_MENU (widget) ||
         gtk_widget_has_css_class (widget, "response-area") ||
         G_OBJECT_TYPE (widget) == g_type_from_name ("AdwToastWidget");
}

static const char *
find_label (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && *text == '\0';
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_POPOVER (child))
      text = find_label (child);
  return text;
}

static bool
has_name (GtkWidget *widget)
{
  return gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY) ||
         *find_label (widget) != '\0';
}

static bool
has_tooltip (GtkWidget *widget)
{
  return widget != NULL &&
         (gtk_widget_get_has_tooltip (widget) || has_tooltip (gtk_widget_get_parent (widget)));
}

static bool
takes_focus (GtkWidget *widget)
{
  bool takes = gtk_widget_get_focusable (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !takes;
       child = gtk_widget_get_next_sibling (child))
    takes = takes_focus (child);
  return takes && gtk_widget_get_can_focus (widget);
}

static bool
is_worked_by_its_row (GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW);

  return GTK_IS_SWITCH (widget) && row != NULL && gtk_widget_get_focusable (row) &&
         gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (row));
}

static void
complain (GtkWidget *widget, const char *lack)
{
  GtkWidget *owner = widget;
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

  while (gtk_widget_get_parent (owner) != NULL && !g_str_has_prefix (G_OBJECT_TYPE_NAME (owner), "Spoor"))
    owner = gtk_widget_get_parent (owner);
  g_test_message ("The %s %s “%s” in %s %s", G_OBJECT_TYPE_NAME (widget), id != NULL ? id : "",
                  find_label (widget), G_OBJECT_TYPE_NAME (owner), lack);
  g_test_fail ();
}

/* Returns how many controls it met. */
static guint
check_widget (GtkWidget *widget)
{
  guint count = 0;

  if (is_foreign (widget) || (!has_level && !gtk_widget_get_mapped (widget)) ||
      (is_control (widget) && !gtk_widget_get_visible (widget)))
    return 0;
  if (is_control (widget))
    {
      GtkPopover *popover =
          GTK_IS_MENU_BUTTON (widget) ? gtk_menu_button_get_popover (GTK_MENU_BUTTON (widget)) : NULL;

      if (!has_name (widget))
        complain (widget, "has no name");
      if (!has_tooltip (widget))
        complain (widget, "has no tooltip");
      if (!takes_focus (widget) && !is_worked_by_its_row (widget))
        complain (widget, "cannot be reached by keyboard");
      return 1 + (popover != NULL ? check_widget (GTK_WIDGET (popover)) : 0);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += check_widget (child);
  return count;
}

/* A panel's actions are known only to the widgets in it. */
static bool
activate_within (GtkWidget *widget, const char *action)
{
  bool is_found = gtk_widget_activate_action (widget, action, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !is_found;
       child = gtk_widget_get_next_sibling (child))
    is_found = activate_within (child, action);
  return is_found;
}

/* Waits for the window that comes after so many. */
static void
check_next_window (guint count)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) dialog = NULL;

  while ((dialog = g_list_model_get_item (windows, count)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  settle ();
  g_assert_cmpuint (check_widget (GTK_WIDGET (dialog)), >, 0);
  gtk_window_destroy (dialog);
}

static void
check_dialog (GtkWidget *window, const char *action)
{
  guint count = g_list_model_get_n_items (gtk_window_get_toplevels ());

  g_assert_true (activate_within (window, action));
  check_next_window (count);
}

static void
test_controls (gconstpointer game)
{
  static const char *const modes[] = { "edit", "debug", "play", "edit" };
  GtkWidget *window = GTK_WIDGET (spoor_window_new (application));

  gtk_window_present (GTK_WINDOW (window));
  settle ();
  has_level = false;
  g_assert_cmpuint (check_widget (window), >, 10);
  has_level = true;
  gtk_widget_activate_action (window, "win.open-example", "u", GPOINTER_TO_UINT (game));
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      gtk_widget_activate_action (window, "win.mode", "s", modes[i]);
      settle ();
      g_assert_cmpuint (check_widget (window), >, 50);
    }
  gtk_widget_activate_action (window, "win.select-all", NULL);
  settle ();
  check_widget (window);
  check_dialog (window, "win.export");
  gtk_widget_activate_action (window, "win.playtest", NULL);
  settle ();
  check_widget (window);
  g_assert_true (activate_within (window, "playtest.close"));
  check_dialog (window, "win.add-generated");
  check_dialog (window, "win.export-picture");
  if (spoor_session_get_level (spoor_window_get_session (SPOOR_WINDOW (window)))->kind == &spoor_maze_kind)
    {
      check_dialog (window, "maze.resize");
      gtk_widget_activate_action (window, "win.mode", "s", "debug");
      settle ();
      check_dialog (window, "breakpoints.add");
      check_dialog (window, "lines.try-seed");
    }
  gtk_window_destroy (GTK_WINDOW (window));
  settle ();
}

static bool
shows_list (GtkWidget *widget)
{
  bool shows = GTK_IS_LIST_VIEW (widget) && gtk_widget_get_first_child (widget) != NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !shows;
       child = gtk_widget_get_next_sibling (child))
    shows = shows_list (child);
  return shows;
}

static void
test_import (void)
{
  SpoorWindow *window = spoor_window_new (application);
  GListModel *windows = gtk_window_get_toplevels ();
  guint count = g_list_model_get_n_items (windows);
  g_autoptr (GtkWidget) dialog = NULL;

  gtk_window_present (GTK_WINDOW (window));
  has_level = false;
  spoor_window_open_file (window, g_test_get_filename (G_TEST_DIST, "maps", "dungeon.tmx", NULL));
  while ((dialog == NULL && (dialog = g_list_model_get_item (windows, count)) == NULL) ||
         !shows_list (dialog))
    g_main_context_iteration (NULL, TRUE);
  g_clear_object (&dialog);
  check_next_window (count);
  gtk_window_destroy (GTK_WINDOW (window));
  settle ();
}

static void
test_player (void)
{
  g_autoptr (GPtrArray) packs = spoor_load_bundled_packs ();

  has_level = false;
  for (guint i = 0; i < packs->len; i++)
    {
      GtkWidget *window = spoor_player_window_new (application, packs->pdata[i], NULL);

      gtk_window_present (GTK_WINDOW (window));
      for (SpoorScreen screen = i == 0 ? SPOOR_SCREEN_GAMES : SPOOR_SCREEN_PLAY; screen <= SPOOR_SCREEN_PLAY;
           screen++)
        {
          if (screen == SPOOR_SCREEN_PLAY)
            spoor_player_window_play (SPOOR_PLAYER_WINDOW (window), 0);
          else
            spoor_player_window_show (SPOOR_PLAYER_WINDOW (window), screen);
          settle ();
          g_assert_cmpuint (check_widget (window), >, 1);
        }
      gtk_window_destroy (GTK_WINDOW (window));
    }
}

static void
test_shortcuts (void)
{
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (SPOOR_UI "window/shortcuts.ui", 0, NULL);

  g_assert_cmpuint (g_strv_length (actions), >, 10);
  for (char **action = actions; *action != NULL; action++)
    {
      g_auto (GStrv) keys = gtk_application_get_accels_for_action (application, *action);
      g_autoptr (GString) key = g_string_new (keys[0]);
      g_autofree char *escaped = NULL;

      g_string_replace (key, "<Shift><Control>", "<Control><Shift>", 0);
      escaped = g_markup_escape_text (key->str, -1);
      if (strstr (g_bytes_get_data (bytes, NULL), escaped) == NULL)
        g_test_fail_printf ("%s is not listed", key->str);
    }
}

static GtkWidget *
find_button (GtkWidget *widget, const char *label)
{
  GtkWidget *found = GTK_IS_BUTTON (widget) && g_str_equal (find_label (widget), label) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_button (child, label);
  return found;
}

static void
tell_what_was_done (AdwToastOverlay *overlay)
{
  spoor_toast_show (overlay, "Done", "Review", "app.act");
}

static void
test_toast_after_toast (void)
{
  GtkWidget *overlay = adw_toast_overlay_new ();
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "application", application, "child", overlay, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("act", NULL);
  GtkWidget *review;

  g_signal_connect_swapped (action, "activate", G_CALLBACK (tell_what_was_done), overlay);
  g_action_map_add_action (G_ACTION_MAP (application), G_ACTION (action));
  gtk_window_present (window);
  spoor_toast_show (ADW_TOAST_OVERLAY (overlay), "Changed", "Act", "app.act");
  g_signal_emit_by_name (find_button (overlay, "Act"), "clicked");
  settle ();
  review = find_button (overlay, "Review");
  g_assert_nonnull (review);

  /* A toast that is sliding away takes no clicks. */
  g_assert_true (gtk_widget_get_can_target (gtk_widget_get_parent (review)));
  g_action_map_remove_action (G_ACTION_MAP (application), "act");
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  application = GTK_APPLICATION (spoor_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_add_data_func ("/window/controls/of-a-labyrinth-have-names-tooltips-and-focus", GUINT_TO_POINTER (0),
                        test_controls);
  g_test_add_data_func ("/window/controls/of-a-playground-have-names-tooltips-and-focus",
                        GUINT_TO_POINTER (3), test_controls);
  g_test_add_data_func ("/window/controls/of-a-course-have-names-tooltips-and-focus", GUINT_TO_POINTER (4),
                        test_controls);
  g_test_add_func ("/window/controls/of-an-import-have-names-tooltips-and-focus", test_import);
  g_test_add_func ("/window/controls/of-the-player-have-names-tooltips-and-focus", test_player);
  g_test_add_func ("/window/shortcuts/lists-every-accelerator", test_shortcuts);
  g_test_add_func ("/window/toasts/news-outlives-the-toast-that-was-clicked", test_toast_after_toast);
  return g_test_run ();
}
