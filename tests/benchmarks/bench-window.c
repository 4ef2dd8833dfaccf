/* The longest pause of the editor's main thread during each command, on files at the limits, beside the same
 * command on small ones. It needs a display. */
#include <glib/gstdio.h>

#include "app/application.h"
#include "app/new-window.h"
#include "app/window/window.h"
#include "core/run.h"
#include "edit/maze/clipboard.h"
#include "edit/maze/selection.h"
#include "maze/play/moves.h"
#include "support/bench.h"
#include "support/crowds.h"
#include "support/mazes.h"

#define QUIET_SECONDS 0.3
#define LONGEST_PAUSE 0.2
#define N_TURNS 4

typedef struct
{
  const char *work;
  const char *actions; /* detailed names of the window's actions, split by spaces */
  void (*run) (SpoorWindow *window);
} Command;

typedef struct
{
  const char *large;
  const char *small;
  SpoorPack *(*make) (bool is_large);
  const Command *commands;
} Case;

static GtkApplication *application;
static char *path;

static SpoorEditor *
get_editor (SpoorWindow *window)
{
  return spoor_session_get_editor (spoor_window_get_session (window));
}

static void
open_file (SpoorWindow *window)
{
  spoor_window_open_file (window, path);
}

static void
drag (SpoorWindow *window, const SpoorTool *tool, SpoorPoint from, SpoorPoint to)
{
  spoor_editor_set_tool (get_editor (window), tool);
  spoor_editor_handle_pointer (get_editor (window), &(SpoorPointer){ SPOOR_POINTER_PRESS, from });
  if (to.x != from.x)
    spoor_editor_handle_pointer (get_editor (window), &(SpoorPointer){ SPOOR_POINTER_DRAG, to });
  spoor_editor_handle_pointer (get_editor (window), &(SpoorPointer){ SPOOR_POINTER_RELEASE, to });
}

static void
stroke (SpoorWindow *window)
{
  drag (window, &spoor_tool_brush, (SpoorPoint){ 3, 2 }, (SpoorPoint){ SPOOR_MAX_SIDE, 2 });
}

static void
fill (SpoorWindow *window)
{
  drag (window, &spoor_tool_fill, (SpoorPoint){ 33, 33 }, (SpoorPoint){ 33, 33 });
}

static void
cover (SpoorWindow *window)
{
  spoor_maze_editor (get_editor (window))->fills_rectangles = true;
  drag (window, &spoor_tool_rectangle, (SpoorPoint){ 0, 0 }, (SpoorPoint){ SPOOR_MAX_SIDE, SPOOR_MAX_SIDE });
}

static void
select_enemy (SpoorWindow *window)
{
  spoor_selection_set_actor (spoor_maze_editor (get_editor (window)), (SpoorActorRef){ SPOOR_ENEMY, 0 });
  spoor_editor_notify (get_editor (window), NULL);
}

static void
load_game (SpoorWindow *window)
{
  SpoorSession *session = spoor_window_get_session (window);
  g_autoptr (GArray) moves =
      spoor_test_stroll (spoor_maze_level (spoor_session_get_level (session)), N_TURNS);

  spoor_session_debug (session, NULL, moves, spoor_session_get_level (session)->seed, N_TURNS);
}

static void
play_turn (SpoorWindow *window)
{
  SpoorMove wait = spoor_maze_move (0, SPOOR_DIRECTION_NONE);

  spoor_debugger_play (spoor_session_get_debugger (spoor_window_get_session (window)), &wait);
}

static void
close_dialog (SpoorWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

  g_assert_true (dialog != GTK_WINDOW (window));
  gtk_window_close (dialog);
}

static SpoorPack *
make_maze (bool is_large)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_crowd (is_large ? SPOOR_MAX_SIDE : 64, 40);

  return spoor_pack_new_single (&level->base);
}

static SpoorPack *
make_pack (bool is_large)
{
  SpoorPack *pack = spoor_pack_new ();

  for (guint i = 0; i < (is_large ? 1000 : 3); i++)
    g_ptr_array_add (pack->levels, spoor_test_arcade (i));
  return pack;
}

static SpoorPack *
make_lists (bool is_large)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_corridors (131, 131, 1, 10, SPOOR_GEM);
  g_autoptr (SpoorTimeline) timeline = NULL;

  level->settings.goal = SPOOR_GOAL_COLLECT;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 129, 129 });
  for (int i = 0; i < (is_large ? SPOOR_MAX_ENEMIES : 3); i++)
    {
      g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_maze_find_brain (level, "guardian"));
      SpoorTile at = { i % 64 * 2 + 1, i / 64 * 2 + 1 };

      g_free (brain->name);
      brain->name = g_strdup_printf ("brain-%d", i);
      spoor_maze_put_brain (level, brain);
      spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, at), brain->name);
      spoor_maze_add_actor (level, SPOOR_CHECKPOINT, at);
    }
  timeline = spoor_timeline_new (&level->base, 0, NULL);
  for (int i = 0; i < (is_large ? 1000 : 3); i++)
    g_ptr_array_add (level->base.runs, spoor_run_record (timeline, "A run", false));
  return spoor_pack_new_single (&level->base);
}

static const Case cases[] = {
  { "4096×4096", "64×64", make_maze,
    (const Command[]){ { "open", .run = open_file },
                       { "zoom", "zoom-in zoom-in zoom-out zoom-fit" },
                       { "stroke", .run = stroke },
                       { "save", "save" },
                       { "fill every corridor", .run = fill },
                       { "undo", "undo" },
                       { "cover with a rectangle", .run = cover },
                       { "undo", "undo" },
                       { "copy all", "select-all copy" },
                       { "paste it", "paste" },
                       { "undo", "undo" },
                       { "rotate all", "select-all rotate" },
                       { "flip it", "flip-x" },
                       { "undo", "undo undo" },
                       { "select a hunter", .run = select_enemy },
                       { "enter Play", "mode::play" },
                       { "enter Debug", "mode::debug" },
                       { "replay a game", .run = load_game },
                       { "play a turn", .run = play_turn },
                       { "step back", "step-turn(false)" },
                       { "play on from there", "mode::play" },
                       { NULL } } },
  { "1,000 levels", "3 levels", make_pack,
    (const Command[]){ { "open", .run = open_file },
                       { "change level", "next-level" },
                       { "stroke", .run = stroke },
                       { "save", "save" },
                       { "delete a level", "delete-level" },
                       { "open Export", "export" },
                       { "close it", .run = close_dialog },
                       { "enter Play", "mode::play" },
                       { NULL } } },
  { "4,096 brains, enemies and checkpoints and 1,000 runs", "3 of each", make_lists,
    (const Command[]){ { "open", .run = open_file },
                       { "select an enemy", .run = select_enemy },
                       { "stroke", .run = stroke },
                       { "enter Debug", "mode::debug" },
                       { "play a turn", .run = play_turn },
                       { NULL } } },
};

static void
activate (SpoorWindow *window, const char *actions)
{
  g_auto (GStrv) list = g_strsplit (actions, " ", -1);

  for (char **detailed = list; *detailed != NULL; detailed++)
    {
      g_autofree char *name = NULL;
      g_autoptr (GVariant) parameter = NULL;

      g_action_parse_detailed_name (*detailed, &name, &parameter, NULL);
      if (!g_action_group_get_action_enabled (G_ACTION_GROUP (window), name))
        g_error ("“%s” is disabled", name);
      g_action_group_activate_action (G_ACTION_GROUP (window), name, parameter);
    }
}

static double
get_process_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
on_due (gpointer is_due)
{
  *(bool *) is_due = true;
}

/* Runs the main loop until no thread has had anything to do for a while. The clock is the main thread's own,
 * so that waiting for a core that a background job has does not count. */
static double
measure (SpoorWindow *window, const Command *command)
{
  double start = spoor_bench_get_thread_seconds ();
  double longest, before;

  if (command->actions != NULL)
    activate (window, command->actions);
  else
    command->run (window);
  longest = spoor_bench_get_thread_seconds () - start;
  do
    {
      bool is_due = false;

      before = get_process_seconds ();
      g_timeout_add_once ((guint) (QUIET_SECONDS * 1000), on_due, &is_due);
      while (!is_due)
        {
          start = spoor_bench_get_thread_seconds ();
          g_main_context_iteration (NULL, TRUE);
          longest = MAX (longest, spoor_bench_get_thread_seconds () - start);
        }
    }
  while (get_process_seconds () - before > QUIET_SECONDS / 3);
  return longest;
}

static GArray *
measure_all (const Case *test, bool is_large)
{
  GArray *pauses = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (SpoorPack) pack = test->make (is_large);
  SpoorWindow *window = spoor_window_new (application);

  g_assert_true (spoor_pack_save (pack, path, NULL));
  gtk_window_present (GTK_WINDOW (window));
  measure (window, &(Command){ .actions = "" });
  for (const Command *command = test->commands; command->work != NULL; command++)
    g_array_append_vals (pauses, &(double){ measure (window, command) }, 1);
  gtk_window_destroy (GTK_WINDOW (window));
  return pauses;
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("spoor-XXXXXX", NULL);

  path = g_build_filename (folder, "limits.spoorpack", NULL);
  application = GTK_APPLICATION (spoor_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  for (const Case *test = cases; test < cases + G_N_ELEMENTS (cases); test++)
    {
      g_autoptr (GArray) small = NULL;
      g_autoptr (GArray) large = NULL;

      if (argc > 1 && !g_str_has_prefix (test->large, argv[1]))
        continue;
      small = measure_all (test, false);
      large = measure_all (test, true);
      for (guint i = 0; i < large->len; i++)
        {
          g_autofree char *work = g_strdup_printf ("%s: %s", test->large, test->commands[i].work);

          spoor_bench_report (work, g_array_index (large, double, i) < LONGEST_PAUSE,
                              "a pause of %.0f ms, and %.0f ms on %s; target %.0f ms",
                              g_array_index (large, double, i) * 1e3, g_array_index (small, double, i) * 1e3,
                              test->small, LONGEST_PAUSE * 1e3);
        }
    }
  g_unlink (path);
  g_rmdir (folder);
  return spoor_bench_finish ();
}
