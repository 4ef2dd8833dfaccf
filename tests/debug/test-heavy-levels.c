/* The debugger on a level whose turns are worked out in the background. */
#include "edit/pack-edits.h"
#include "maze/play/moves.h"
#include "support/blocker.h"
#include "support/crowds.h"
#include "support/sessions.h"

#define N_TURNS 6

static const SpoorMoment *
await_moment (SpoorDebugger *debugger)
{
  spoor_test_await (spoor_debugger_get_moment (debugger) != NULL && !spoor_debugger_is_seeking (debugger));
  return spoor_debugger_get_moment (debugger);
}

static SpoorTestSession *
debug_crowd (void)
{
  SpoorSession *session = spoor_test_session (spoor_test_crowd (256, 70));

  g_assert_true (spoor_level_is_heavy (spoor_session_get_level (session)));
  spoor_session_set_mode (session, SPOOR_MODE_DEBUG);
  await_moment (spoor_session_get_debugger (session));
  return session;
}

/* Compares the debugger with the same moves played on this thread. */
static void
assert_played (SpoorSession *session, const GArray *moves, guint turn)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  const SpoorMoment *moment = await_moment (debugger);
  SpoorLevel *level = spoor_session_get_level (session);
  g_autoptr (SpoorTimeline) plain = spoor_timeline_new_played (level, level->seed, moves, NULL);

  g_assert_cmpuint (spoor_timeline_get_length (spoor_debugger_get_timeline (debugger)), ==, moves->len);
  g_assert_cmpuint (moment->turn, ==, turn);
  g_assert_cmpuint (level->kind->checksum (moment->state), ==, spoor_timeline_get_checksum (plain, turn));
  for (guint i = 1; i <= moves->len; i++)
    g_assert_cmpuint (spoor_timeline_get_checksum (spoor_debugger_get_timeline (debugger), i), ==,
                      spoor_timeline_get_checksum (plain, i));
}

static void
test_moves_made_while_it_is_busy_are_all_played_in_order (void)
{
  g_autoptr (SpoorTestSession) session = debug_crowd ();
  g_autoptr (GArray) moves = spoor_test_stroll (spoor_test_session_level (session), N_TURNS);
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  SpoorTestBlocker blocker;

  spoor_test_start_blocking (&blocker);
  for (guint i = 0; i < N_TURNS; i++)
    g_assert_true (spoor_debugger_play (debugger, &g_array_index (moves, SpoorMove, i)));
  spoor_debugger_step_turn (debugger, false);
  g_assert_true (spoor_debugger_is_seeking (debugger));
  g_assert_cmpuint (spoor_debugger_get_turn (debugger), ==, N_TURNS - 1);
  g_assert_cmpuint (spoor_debugger_get_moment (debugger)->turn, ==, 0);
  spoor_test_stop_blocking (&blocker);
  assert_played (session, moves, N_TURNS - 1);
}

static void
test_stopping_drops_only_the_moves_that_wait (void)
{
  g_autoptr (SpoorTestSession) session = debug_crowd ();
  g_autoptr (GArray) moves = spoor_test_stroll (spoor_test_session_level (session), N_TURNS);
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  SpoorTestBlocker blocker;

  spoor_debugger_play (debugger, &g_array_index (moves, SpoorMove, 0));
  await_moment (debugger);
  spoor_test_start_blocking (&blocker);
  for (guint i = 1; i < N_TURNS; i++)
    spoor_debugger_play (debugger, &g_array_index (moves, SpoorMove, i));
  spoor_debugger_stop_seeking (debugger);
  spoor_test_stop_blocking (&blocker);
  g_assert_cmpuint (spoor_debugger_get_line (debugger, 0)->moves->len, ==, 1);

  spoor_debugger_play (debugger, &g_array_index (moves, SpoorMove, 1));
  assert_played (session, g_array_set_size (moves, 2), 2);
}

static void
test_an_edit_keeps_the_moves_that_wait (void)
{
  g_autoptr (SpoorTestSession) session = debug_crowd ();
  g_autoptr (GArray) moves = spoor_test_stroll (spoor_test_session_level (session), N_TURNS);
  g_autoptr (SpoorLevel) edited = spoor_level_copy (spoor_session_get_level (session));
  SpoorTestBlocker blocker;

  spoor_test_start_blocking (&blocker);
  for (guint i = 0; i < N_TURNS; i++)
    spoor_debugger_play (spoor_session_get_debugger (session), &g_array_index (moves, SpoorMove, i));
  edited->seed++;
  spoor_document_commit_level (spoor_session_get_document (session), edited, "Seed", NULL);
  spoor_test_stop_blocking (&blocker);
  assert_played (session, moves, N_TURNS);
}

static void
test_moves_that_wait_are_not_taken_for_the_effect_of_an_edit (void)
{
  g_autoptr (SpoorTestSession) session = debug_crowd ();
  g_autoptr (GArray) moves = spoor_test_stroll (spoor_test_session_level (session), N_TURNS);
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  SpoorTestBlocker blocker;

  spoor_debugger_load (debugger, NULL, g_array_set_size (moves, 1), spoor_debugger_get_seed (debugger), 1);
  await_moment (debugger);
  spoor_test_start_blocking (&blocker);
  spoor_debugger_play (debugger, &g_array_index (moves, SpoorMove, 0));
  spoor_document_rename_level (spoor_session_get_document (session), "Renamed");
  spoor_test_stop_blocking (&blocker);
  g_assert_cmpuint (await_moment (debugger)->turn, ==, 2);
  g_assert_false (spoor_debugger_is_comparing_edit (debugger));
}

static void
test_moves_made_during_a_replay_are_kept (void)
{
  g_autoptr (SpoorTestSession) session = spoor_test_session (spoor_test_crowd (256, 70));
  g_autoptr (GArray) moves = spoor_test_stroll (spoor_test_session_level (session), N_TURNS);
  SpoorTestBlocker blocker;

  spoor_test_start_blocking (&blocker);
  spoor_session_set_mode (session, SPOOR_MODE_DEBUG);
  g_assert_null (spoor_debugger_get_moment (spoor_session_get_debugger (session)));
  for (guint i = 0; i < N_TURNS; i++)
    g_assert_true (
        spoor_debugger_play (spoor_session_get_debugger (session), &g_array_index (moves, SpoorMove, i)));
  spoor_test_stop_blocking (&blocker);
  assert_played (session, moves, N_TURNS);
}

static void
test_steps_add_up_while_it_is_busy (void)
{
  g_autoptr (SpoorTestSession) session = debug_crowd ();
  g_autoptr (GArray) moves = spoor_test_stroll (spoor_test_session_level (session), N_TURNS);
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  SpoorTestBlocker blocker;

  spoor_debugger_load (debugger, NULL, moves, spoor_debugger_get_seed (debugger), 2);
  await_moment (debugger);
  spoor_test_start_blocking (&blocker);
  for (int i = 0; i < 3; i++)
    spoor_debugger_step_within (debugger, true);
  spoor_test_stop_blocking (&blocker);
  g_assert_cmpuint (await_moment (debugger)->turn, ==, 3);
  g_assert_cmpint (await_moment (debugger)->step, ==, 2);
}

/* It would be stepped on this thread while a job may still have its workspace. */
static void
test_a_heavy_game_is_no_ghost_of_a_light_one (void)
{
  g_autoptr (SpoorTestSession) session = debug_crowd ();
  g_autoptr (GArray) moves = spoor_test_stroll (spoor_test_session_level (session), N_TURNS);
  g_autoptr (SpoorMazeLevel) light = spoor_test_crowd (256, 1);
  SpoorDebugger *debugger = spoor_session_get_debugger (session);

  spoor_debugger_load (debugger, NULL, moves, spoor_debugger_get_seed (debugger), N_TURNS);
  await_moment (debugger);
  spoor_document_commit_level (spoor_session_get_document (session), &light->base, "Delete", NULL);
  assert_played (session, moves, N_TURNS);
  g_assert_null (spoor_debugger_get_ghost (debugger));
}

/* Whatever is asked for, in whatever state of waiting, it ends at the point that the line's moves lead to. */
static void
test_any_commands_end_at_a_true_moment (void)
{
  g_autoptr (SpoorTestSession) session = debug_crowd ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  SpoorDebugger *debugger = spoor_session_get_debugger (session);

  for (int round = 0; round < 8; round++)
    {
      SpoorTestBlocker blocker;
      guint turn;

      spoor_test_start_blocking (&blocker);
      for (int i = 0; i < 5; i++)
        {
          SpoorMove move = spoor_maze_move (0, (SpoorDirection) g_rand_int_range (dice, 0, 4));
          int command = g_rand_int_range (dice, 0, 8);

          if (command < 4)
            spoor_debugger_play (debugger, &move);
          else if (command < 7)
            spoor_debugger_step_turn (debugger, command == 4);
          else
            spoor_debugger_stop_seeking (debugger);
        }
      turn = spoor_debugger_get_turn (debugger);
      spoor_test_stop_blocking (&blocker);
      assert_played (
          session, spoor_debugger_get_line (debugger, spoor_debugger_get_line_index (debugger))->moves, turn);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/heavy-levels/moves-made-while-it-is-busy-are-all-played-in-order",
                   test_moves_made_while_it_is_busy_are_all_played_in_order);
  g_test_add_func ("/edit/heavy-levels/stopping-drops-only-the-moves-that-wait",
                   test_stopping_drops_only_the_moves_that_wait);
  g_test_add_func ("/edit/heavy-levels/an-edit-keeps-the-moves-that-wait",
                   test_an_edit_keeps_the_moves_that_wait);
  g_test_add_func ("/edit/heavy-levels/any-commands-end-at-a-true-moment",
                   test_any_commands_end_at_a_true_moment);
  g_test_add_func ("/edit/heavy-levels/moves-that-wait-are-not-taken-for-the-effect-of-an-edit",
                   test_moves_that_wait_are_not_taken_for_the_effect_of_an_edit);
  g_test_add_func ("/edit/heavy-levels/moves-made-during-a-replay-are-kept",
                   test_moves_made_during_a_replay_are_kept);
  g_test_add_func ("/edit/heavy-levels/steps-add-up-while-it-is-busy", test_steps_add_up_while_it_is_busy);
  g_test_add_func ("/edit/heavy-levels/a-heavy-game-is-no-ghost-of-a-light-one",
                   test_a_heavy_game_is_no_ghost_of_a_light_one);
  return g_test_run ();
}
