/* Time travel, branches, breakpoints and editing a game that is under way. */
#include "analysis/maze/problems/idle-rules.h"
#include "debug/maze/catch.h"
#include "debug/maze/history.h"
#include "edit/maze/brain-edits.h"
#include "edit/pack-edits.h"
#include "kinds/kinds.h"
#include "support/programs.h"
#include "support/sessions.h"

#define SOLUTION "RRRRRRRRLLD.DRRDDDDDDDDUUL..LDUR..RUUUUUUUULLLLLLLL"

static SpoorDebugger *
await_game (SpoorSession *session)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);

  spoor_test_await (spoor_debugger_get_moment (debugger) != NULL);
  return debugger;
}

static SpoorTestSession *
debug (SpoorMazeLevel *level, const char *text, guint turn)
{
  SpoorSession *session = spoor_test_session (level);
  g_autoptr (GArray) moves = spoor_maze_kind.parse_moves ((const char *const[]){ text, NULL }, NULL);

  spoor_session_debug (session, "A run", moves, 0, turn);
  await_game (session);
  return session;
}

static void
assert_at (SpoorSession *session, guint turn, int step)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (await_game (session));

  g_assert_cmpuint (moment->turn, ==, turn);
  g_assert_cmpint (moment->step, ==, step);
}

static SpoorBreakpoint *
set_breakpoint (SpoorSession *session, SpoorMazeBreak type)
{
  SpoorBreakpoint *breakpoint = spoor_breakpoint_new (&spoor_maze_breakpoints[type]);

  g_ptr_array_set_size (spoor_session_get_breakpoints (session), 0);
  g_ptr_array_add (spoor_session_get_breakpoints (session), breakpoint);
  return breakpoint;
}

static bool
run_on (SpoorSession *session, bool forward)
{
  return spoor_debugger_run_to_breakpoint (await_game (session), spoor_session_get_breakpoints (session),
                                           forward) != NULL;
}

static void
test_single_steps_pass_the_same_points_both_ways (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), SOLUTION, 14);
  static const int points[][2] = {
    { 14, SPOOR_WHOLE_TURN }, { 15, 0 }, { 15, 1 }, { 15, SPOOR_WHOLE_TURN }, { 16, 0 }
  };

  for (int i = 1; i < 5; i++)
    {
      spoor_debugger_step_within (await_game (session), true);
      assert_at (session, points[i][0], points[i][1]);
    }
  for (int i = 3; i >= 0; i--)
    {
      spoor_debugger_step_within (await_game (session), false);
      assert_at (session, points[i][0], points[i][1]);
    }
}

static void
test_another_move_starts_a_branch_and_the_same_move_does_not (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), SOLUTION, 2);
  SpoorDebugger *debugger = await_game (session);
  const SpoorMove right = spoor_maze_move (0, SPOOR_RIGHT), left = spoor_maze_move (0, SPOOR_LEFT);

  spoor_debugger_play (debugger, &right);
  g_assert_cmpuint (spoor_debugger_count_lines (debugger), ==, 1);
  spoor_debugger_play (debugger, &left);
  g_assert_cmpuint (spoor_debugger_count_lines (debugger), ==, 2);
  spoor_test_await (spoor_debugger_get_ghost_state (debugger) != NULL);
  g_assert_cmpuint (spoor_debugger_get_difference (debugger), ==, 4);
  g_assert_cmpint (((const SpoorMazeState *) spoor_debugger_get_ghost_state (debugger))->players[0].at.x, ==,
                   5);

  spoor_debugger_switch_line (debugger, 0);
  g_assert_cmpuint (spoor_timeline_get_length (spoor_debugger_get_timeline (await_game (session))), ==, 51);
  g_assert_cmpint (spoor_debugger_get_ghost_line (debugger), ==, 1);
}

static void
test_lines_and_breakpoints_wait_for_their_level (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), SOLUTION, 7);
  SpoorDocument *document = spoor_session_get_document (session);

  set_breakpoint (session, SPOOR_BREAK_SIGHTED);
  g_assert_true (spoor_document_duplicate_level (document, NULL));
  g_assert_cmpuint (spoor_timeline_get_length (spoor_debugger_get_timeline (await_game (session))), ==, 0);
  g_assert_cmpuint (spoor_session_get_breakpoints (session)->len, ==, 0);

  spoor_document_select_level (document, 0);
  g_assert_cmpuint (spoor_timeline_get_length (spoor_debugger_get_timeline (await_game (session))), ==, 51);
  assert_at (session, 7, SPOOR_WHOLE_TURN);
  g_assert_cmpuint (spoor_session_get_breakpoints (session)->len, ==, 1);
}

static void
test_lines_follow_their_level_when_it_is_moved_or_deleted_and_undone (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), SOLUTION, 7);
  SpoorDocument *document = spoor_session_get_document (session);

  g_assert_true (spoor_document_duplicate_level (document, NULL));
  spoor_document_move_level (document, 1, 0);
  spoor_document_select_level (document, 1);
  assert_at (session, 7, SPOOR_WHOLE_TURN);
  spoor_document_delete_level (document);
  assert_at (session, 0, SPOOR_WHOLE_TURN);
  spoor_document_undo (document);
  assert_at (session, 7, SPOOR_WHOLE_TURN);
}

static void
test_another_seed_replays_the_same_moves (void)
{
  g_autoptr (SpoorTestSession) session = debug (
      spoor_test_maze ("P#..... ##..... >#..E.. ##..... ##.....",
                       "'goal': 'escape', 'brains': {'it': {'rules': [{'name': 'Drift', 'do': 'wander'}]}}"),
      "............", 12);

  spoor_debugger_try_seed (await_game (session), 1);
  assert_at (session, 12, SPOOR_WHOLE_TURN);
  g_assert_cmpuint (spoor_debugger_get_moment (await_game (session))->state->seed, ==, 1);
  spoor_test_await (spoor_debugger_get_difference (await_game (session)) > 0);
}

static void
test_breakpoints_stop_forwards_and_backwards (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), SOLUTION, 0);

  set_breakpoint (session, SPOOR_BREAK_SIGHTED);
  g_assert_true (run_on (session, true));
  assert_at (session, 8, SPOOR_WHOLE_TURN);
  set_breakpoint (session, SPOOR_BREAK_LOST_SIGHT);
  run_on (session, true);
  assert_at (session, 9, SPOOR_WHOLE_TURN);
  set_breakpoint (session, SPOOR_BREAK_RULE)->name = g_strdup ("Follow the scent");
  run_on (session, true);
  assert_at (session, 15, 0);
  set_breakpoint (session, SPOOR_BREAK_PLAYER_ENTERS)->place = (SpoorPoint){ 7, 1 };
  run_on (session, false);
  assert_at (session, 10, SPOOR_WHOLE_TURN);
  run_on (session, false);
  assert_at (session, 6, SPOOR_WHOLE_TURN);
  set_breakpoint (session, SPOOR_BREAK_ENEMY_ENTERS)->place = (SpoorPoint){ 9, 10 };
  run_on (session, true);
  assert_at (session, 8, 0);
  set_breakpoint (session, SPOOR_BREAK_CAUGHT);
  g_assert_false (run_on (session, true));
  assert_at (session, 51, SPOOR_WHOLE_TURN);
}

static void
test_breakpoints_find_ties_switches_and_catches_of_one_enemy (void)
{
  g_autoptr (SpoorTestSession) session = debug (
      spoor_test_maze (
          "P... .... .... ...>",
          "'goal': 'escape', 'enemies': [{'at': [3, 0], 'brain': 'rest'}, {'at': [2, 2], 'brains': ['rest', 'hunt', 'hunt'], 'switch_every': 2}], "
          "'brains': {'rest': {'rules': []}, 'hunt': {'rules': [{'name': 'Hunt', 'do': 'path', 'target': 'player'}]}}"),
      "........", 0);

  set_breakpoint (session, SPOOR_BREAK_SWITCHED)->actor = 0;
  g_assert_false (run_on (session, true));
  set_breakpoint (session, SPOOR_BREAK_SWITCHED)->actor = 1;
  run_on (session, false);
  assert_at (session, 3, SPOOR_WHOLE_TURN);
  g_assert_cmpuint (spoor_debugger_get_focus (await_game (session)), ==, 1);
  set_breakpoint (session, SPOOR_BREAK_TIE);
  run_on (session, true);
  assert_at (session, 4, 1);
  set_breakpoint (session, SPOOR_BREAK_CAUGHT);
  run_on (session, true);
  assert_at (session, 6, SPOOR_WHOLE_TURN);
}

static void
test_why_was_i_caught_finds_where_the_chase_began (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), "DDDDDDDDDDRRR", G_MAXUINT);
  SpoorTimeline *timeline = spoor_debugger_get_timeline (await_game (session));
  SpoorCatch found;

  g_assert_true (spoor_maze_find_catch (timeline, G_MAXUINT, &found));
  g_assert_true (found.is_chase);
  g_assert_cmpuint (found.caught.turn, ==, 13);
  g_assert_cmpuint (found.decision.turn, ==, 10);
  g_assert_cmpuint (spoor_maze_find_memory_change (timeline, 0, SPOOR_MEMORY_AWAKE, 13), ==, 10);
  g_assert_cmpuint (spoor_maze_find_memory_change (timeline, 0, SPOOR_MEMORY_AWAKE, 9), ==, 0);
}

static void
test_an_edit_replays_the_moves_and_marks_the_first_difference (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), SOLUTION, 40);
  g_autoptr (SpoorLevel) level = spoor_level_copy (spoor_session_get_level (session));
  g_autoptr (SpoorBrain) brain =
      spoor_brain_copy (spoor_maze_get_enemy_brain (spoor_maze_level (level), 0, 0));

  g_array_remove_index (brain->rules, 4);
  spoor_maze_put_brain (spoor_maze_level (level), brain);
  spoor_document_commit_level (spoor_session_get_document (session), level, "Remove Rule", NULL);
  g_assert_true (spoor_debugger_is_comparing_edit (await_game (session)));
  g_assert_cmpuint (spoor_debugger_get_difference (await_game (session)), ==, 15);
  spoor_test_await (!spoor_session_is_checking (session));
  g_assert_false (g_array_index (spoor_session_get_check (session)->runs, SpoorRunResult, 0).passed);

  spoor_document_undo (spoor_session_get_document (session));
  assert_at (session, 40, SPOOR_WHOLE_TURN);
}

static void
test_the_moves_outlast_an_edit_that_stops_the_level_running (void)
{
  g_autoptr (SpoorTestSession) session = debug (spoor_test_case ("beginner"), SOLUTION, 40);

  spoor_test_drag (session, "brush", 1, 1, 1, 1);
  spoor_assert_contains (spoor_debugger_get_fault (spoor_session_get_debugger (session)), "Player 1");
  spoor_document_undo (spoor_session_get_document (session));
  assert_at (session, 40, SPOOR_WHOLE_TURN);
}

static void
test_rules_are_counted_and_an_unreachable_one_is_flagged (void)
{
  static const char *const verdicts[] = {
    NULL, "“Near” always decides first", "cannot all hold", "no target", NULL, "earlier rules"
  };
  g_autoptr (SpoorTestSession) session = debug (
      spoor_test_maze (
          "P..E. ..... ....>",
          "'goal': 'escape', 'brains': {'it': {'rules': ["
          "{'name': 'Near', 'when': {'within': 2}, 'do': 'wait'}, {'when': {'within': 1}, 'do': 'roam'}, {'when': {'within': 4, 'beyond': 4}, 'do': 'wait'}, "
          "{'do': 'path'}, {'when': {'beyond': 2}, 'do': 'wait'}, {'do': 'roam'}]}}"),
      "..R", 0);
  const SpoorBrain *brain = spoor_maze_find_brain (spoor_test_session_level (session), "it");
  g_autoptr (SpoorRuleJudge) judge = spoor_rule_judge_new (spoor_test_session_level (session), true);
  guint counts[SPOOR_MAX_RULES] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (verdicts); i++)
    {
      g_autofree char *reason = spoor_rule_judge_explain (judge, brain, brain->rules, i);

      g_assert_cmpint (reason == NULL, ==, verdicts[i] == NULL);
      if (reason != NULL && verdicts[i] != NULL)
        spoor_assert_contains (reason, verdicts[i]);
    }
  spoor_rules_count_decisions (brain->rules, spoor_debugger_get_timeline (await_game (session)), counts);
  g_assert_cmpuint (counts[0], ==, 1);
  g_assert_cmpuint (counts[4], ==, 2);
}

static void
test_no_preset_has_an_unreachable_rule (void)
{
  const GPtrArray *presets = spoor_brain_get_presets ();
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (3, 3, SPOOR_FLOOR);
  g_autoptr (SpoorRuleJudge) judge = spoor_rule_judge_new (level, true);

  g_assert_cmpuint (presets->len, ==, 23);
  for (guint i = 0; i < presets->len; i++)
    for (guint mode = 0; mode < spoor_brain_count_modes (presets->pdata[i]); mode++)
      {
        const GArray *rules = spoor_brain_get_conduct (presets->pdata[i], mode).rules;

        for (guint rule = 0; rule < rules->len; rule++)
          g_assert_cmpstr (spoor_rule_judge_explain (judge, presets->pdata[i], rules, rule), ==, NULL);
      }
}

#define HEIST                                                                                                                                                   \
  "{'spoor': 2, 'tiles': ['.k..D>####', '###.######', '###.......'], 'players': [{'at': [0, 0]}], 'goal': 'escape', 'counters': {'keys': {}}, "                 \
  "'legend': {'k': {'name': 'Key', 'taken': true, 'effects': [{'do': 'add', 'counter': 'keys'}]}, 'D': {'name': 'Door', 'needs': {'at_least': {'keys': 2}}}}, " \
  "'enemies': [{'at': [3, 2], 'facing': 'up', 'brain': 'eye'}, {'at': [9, 2], 'facing': 'right', 'brain': 'guard'}], "                                          \
  "'brains': {'eye': {'sight': {'shape': 'lines'}, 'modes': [{'name': 'Idle'}, {'name': 'Ring'}], "                                                             \
  "'transitions': [{'to': 'Ring', 'when': {'sees_player': true}, 'effects': [{'do': 'alarm'}]}]}}}"

static SpoorTestSession *
debug_heist (void)
{
  g_autofree char *text = g_strdelimit (g_strdup (HEIST), "'", '"');

  return debug (spoor_maze_level (spoor_level_parse (text, NULL)), "RRRR....................", 0);
}

static void
test_why_was_i_caught_follows_an_alarm_to_who_raised_it (void)
{
  g_autoptr (SpoorTestSession) session = debug_heist ();
  SpoorCatch found;

  g_assert_true (spoor_maze_find_catch (spoor_debugger_get_timeline (await_game (session)), 0, &found));
  g_assert_true (found.is_called && found.caught.subject == 1);
  g_assert_cmpuint (found.n_causes, ==, 3);
  g_assert_true (found.causes[0].type == SPOOR_EVENT_SIGHTED && found.causes[0].actor == 0 &&
                 found.causes[0].turn == 3);
  g_assert_true (found.causes[1].type == SPOOR_EVENT_ALARMED && found.causes[1].actor == 1 &&
                 found.causes[1].subject == 0);
  g_assert_true (found.causes[2].type == SPOOR_EVENT_SIGHTED && found.causes[2].actor == 1);
}

static void
test_breakpoints_find_counters_tile_types_doors_and_modes (void)
{
  static const struct
  {
    SpoorMazeBreak type;
    const char *name;
    guint turn;
  } hits[] = { { SPOOR_BREAK_COUNTER, "keys", 1 },
               { SPOOR_BREAK_PLAYER_ON_TYPE, "Key", 1 },
               { SPOOR_BREAK_MODE, "Ring", 3 },
               { SPOOR_BREAK_REFUSED, NULL, 4 } };
  g_autoptr (SpoorTestSession) session = debug_heist ();
  SpoorDebugger *debugger = await_game (session);

  for (gsize i = 0; i < G_N_ELEMENTS (hits); i++)
    {
      spoor_debugger_go_to (debugger, 0, SPOOR_WHOLE_TURN);
      set_breakpoint (session, hits[i].type)->name = g_strdup (hits[i].name);
      g_assert_nonnull (
          spoor_debugger_run_to_breakpoint (debugger, spoor_session_get_breakpoints (session), true));
      g_assert_cmpuint (spoor_debugger_get_turn (debugger), ==, hits[i].turn);
    }
  g_assert_cmpuint (spoor_maze_find_count_change (spoor_debugger_get_timeline (debugger), 0, 0, 9), ==, 1);
}

static void
test_fast_hunters_make_a_level_heavy (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (1024, 1024, SPOOR_FLOOR);

  spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, (SpoorTile){ 5, 5 }), "own");
  for (int speed = 60; speed <= 1000; speed += 940)
    {
      g_autoptr (SpoorBrain) brain = spoor_brain_new ("own");

      spoor_brain_add_rule (brain, "Hunt", SPOOR_DO_PATH)->target = SPOOR_TARGET_RANDOM;
      brain->speed = speed;
      spoor_maze_put_brain (level, brain);
      g_assert_cmpint (spoor_level_is_heavy (&level->base), ==, speed == 1000);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/debugger/single-steps-pass-the-same-points-both-ways",
                   test_single_steps_pass_the_same_points_both_ways);
  g_test_add_func ("/edit/debugger/another-move-starts-a-branch-and-the-same-move-does-not",
                   test_another_move_starts_a_branch_and_the_same_move_does_not);
  g_test_add_func ("/edit/debugger/another-seed-replays-the-same-moves",
                   test_another_seed_replays_the_same_moves);
  g_test_add_func ("/edit/debugger/breakpoints-stop-forwards-and-backwards",
                   test_breakpoints_stop_forwards_and_backwards);
  g_test_add_func ("/edit/debugger/breakpoints-find-ties-switches-and-catches-of-one-enemy",
                   test_breakpoints_find_ties_switches_and_catches_of_one_enemy);
  g_test_add_func ("/edit/debugger/why-was-i-caught-finds-where-the-chase-began",
                   test_why_was_i_caught_finds_where_the_chase_began);
  g_test_add_func ("/edit/debugger/an-edit-replays-the-moves-and-marks-the-first-difference",
                   test_an_edit_replays_the_moves_and_marks_the_first_difference);
  g_test_add_func ("/edit/debugger/the-moves-outlast-an-edit-that-stops-the-level-running",
                   test_the_moves_outlast_an_edit_that_stops_the_level_running);
  g_test_add_func ("/edit/debugger/rules-are-counted-and-an-unreachable-one-is-flagged",
                   test_rules_are_counted_and_an_unreachable_one_is_flagged);
  g_test_add_func ("/edit/debugger/no-preset-has-an-unreachable-rule",
                   test_no_preset_has_an_unreachable_rule);
  g_test_add_func ("/edit/debugger/lines-and-breakpoints-wait-for-their-level",
                   test_lines_and_breakpoints_wait_for_their_level);
  g_test_add_func ("/edit/debugger/lines-follow-their-level-when-it-is-moved-or-deleted-and-undone",
                   test_lines_follow_their_level_when_it_is_moved_or_deleted_and_undone);
  g_test_add_func ("/debug/why-was-i-caught-follows-an-alarm-to-who-raised-it",
                   test_why_was_i_caught_follows_an_alarm_to_who_raised_it);
  g_test_add_func ("/debug/breakpoints-find-counters-tile-types-doors-and-modes",
                   test_breakpoints_find_counters_tile_types_doors_and_modes);
  g_test_add_func ("/debug/fast-hunters-make-a-level-heavy", test_fast_hunters_make_a_level_heavy);
  return g_test_run ();
}
