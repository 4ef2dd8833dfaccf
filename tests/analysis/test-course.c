#include "analysis/check.h"
#include "analysis/course/outcome-map.h"
#include "analysis/generator.h"
#include "analysis/playtest.h"
#include "analysis/solver.h"
#include "support/courses.h"
#include "support/programs.h"

#define WALL "'obstacles': [{'type': 'barrier', 'points': [[400, 0], [420, 0], [420, 240], [400, 240]]}]"

static void
test_problems (void)
{
  static const struct
  {
    const char *members;
    bool can_run;
    const char *message;
  } cases[] = {
    { "'start': 900", false, "overlap" },
    { "'endless': true, 'size': [4000, 240]", false, "An endless course must be" },
    { "'obstacles': [{'type': 'barrier', 'at': [40, 120], 'radius': 120}]", false,
      "no room in the start area" },
    { "'obstacles': [{'type': 'pit', 'points': [[200, 20], [300, 120], [300, 20], [200, 140]]}]", false,
      "Pit 1 crosses" },
    { "'obstacles': [{'type': 'pit', 'points': [[200, 20], [300, 20], [250, 20]]}]", false, "Pit 1 crosses" },
    { "'obstacles': [{'type': 'barrier', 'at': [40, 120], 'radius': 20}]", true,
      "Barrier 1 blocks part of the start" },
    { "'obstacles': [{'type': 'barrier', 'at': [840, 90], 'radius': 12}]", true,
      "Barrier 1 stands in the goal’s mouth" },
    { "'obstacles': [{'type': 'barrier', 'at': [835, 120], 'radius': 34}]", true, "block every way" },
    { "'obstacles': [{'type': 'bulge', 'at': [-40, -40], 'radius': 50}]", true, "Bulge 1 is off the board" },
    { "'obstacles': [{'type': 'pit', 'at': [300, 100], 'radius': 50, 'strength': 0}]", true, "does nothing" },
    { "'goal': {'gap': 15}", true, "too narrow" },
    { WALL, true, "block every way" },
    { "'obstacles': [{'type': 'barrier', 'points': [[400, 17], [420, 17], [420, 240], [400, 240]]}]", true,
      NULL },
    { "'obstacles': [{'type': 'slow', 'at': [480, 120], 'radius': 2000}]", true, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpoorCourseLevel) course = spoor_test_course (cases[i].members);
      g_autoptr (SpoorCheck) check = spoor_check_level (&course->base, NULL);

      g_assert_cmpint (check->can_run, ==, cases[i].can_run);
      g_assert_cmpint (check->problems->len > 0, ==, cases[i].message != NULL);
      if (cases[i].message != NULL)
        spoor_assert_contains (((SpoorProblem *) check->problems->pdata[0])->message, cases[i].message);
    }
}

static void
test_solver (void)
{
  static const struct
  {
    const char *members;
    guint shots;
  } cases[] = { { "", 1 },
                { "'from': 'right', 'endless': true", 1 },
                { "'threads': {'drag': 22}", 2 },
                { "'threads': {'drag': 42}", 3 },
                { "'threads': {'drag': 42}, 'moves': 2", 0 },
                { WALL, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpoorCourseLevel) course = spoor_test_course (cases[i].members);
      g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&course->base, NULL);
      SpoorBudget budget = spoor_budget_for (600, NULL);
      g_autoptr (SpoorSolution) solution = NULL;

      budget.max_states = 3000;
      solution = spoor_solve (workspace, NULL, &budget);
      g_assert_cmpint (solution->verdict, ==,
                       cases[i].shots > 0 ? SPOOR_VERDICT_SOLVED : SPOOR_VERDICT_UNKNOWN);
      g_assert_cmpint (solution->shortest, ==, cases[i].shots == 1);
      if (cases[i].shots > 0)
        g_assert_cmpuint (solution->moves->len, ==, cases[i].shots);
      else
        g_assert_nonnull (solution->attempt);
    }
}

static guint64
count_wins (SpoorLevel *level, const char *bot, guint threads)
{
  g_autoptr (SpoorPlaytest) playtest = spoor_playtest_run (
      level, &(SpoorPlaytestPlan){ spoor_bot_find (level->kind, bot, NULL), 0, 40, threads }, NULL, NULL);

  return playtest->endings[SPOOR_STATUS_WON];
}

static void
test_bots (void)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course ("'moves': 1");
  guint64 clumsy = count_wins (&course->base, "clumsy", 1);

  g_assert_cmpuint (count_wins (&course->base, "random", 1), <, clumsy);
  g_assert_cmpuint (clumsy, <, count_wins (&course->base, "shaky", 1));
  g_assert_cmpuint (clumsy, ==, count_wins (&course->base, "clumsy", 3));
}

static void
test_generator (void)
{
  g_autoptr (SpoorLevel) level = spoor_generate (spoor_generator_find ("course", NULL),
                                                 &(SpoorRecipe){ 4, { 960, 240 }, 7 }, NULL, NULL);
  g_autoptr (SpoorCheck) check = spoor_check_level (level, NULL);

  g_assert_true (check->has_winning_run);
  g_assert_cmpuint (check->problems->len, ==, 0);
}

static void
test_map (void)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course (
      "'size': [240, 240], 'start': 40, 'threads': {'spacing': 8, 'drag': 24}, 'goal': {'width': 40}");
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&course->base, NULL);
  g_autoptr (SpoorState) start = spoor_state_new (workspace, 0);
  g_autoptr (SpoorOutcomeMap) map = spoor_outcome_map_new (&course->base, start, 100, 30);
  int column;
  int row;

  g_assert_false (spoor_outcome_map_get_cell (map, 0, 0).is_known);
  spoor_outcome_map_fill (map, 3, NULL);
  g_assert_cmpfloat (spoor_outcome_map_get_progress (map), ==, 1);
  for (int i = 0; i < SPOOR_MAP_COLUMNS * SPOOR_MAP_ROWS; i += 53)
    {
      g_autoptr (SpoorState) state = spoor_state_copy (start);
      g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_course_kind, SPOOR_TRACE_EVENTS);
      SpoorShot shot = spoor_outcome_map_get_shot (map, i % SPOOR_MAP_COLUMNS, i / SPOOR_MAP_COLUMNS);

      g_assert_true (spoor_outcome_map_locate (map, shot, &column, &row));
      g_assert_cmpint (row * SPOOR_MAP_COLUMNS + column, ==, i);
      spoor_course_shoot (workspace, state, shot, trace);
      g_assert_cmpint (spoor_outcome_map_get_cell (map, column, row).outcome, ==,
                       spoor_course_trace (trace)->flight.outcome);
      g_assert_cmpuint (spoor_outcome_map_get_cell (map, column, row).loops, ==,
                        MIN (spoor_course_trace (trace)->loops, 3));
    }
  g_assert_true (spoor_outcome_map_find_safest (map, &column, &row));
  g_assert_cmpfloat (spoor_outcome_map_get_window (map, column, row).degrees, >, 15);
  g_assert_cmpfloat_with_epsilon (spoor_outcome_map_get_window (map, column, row).speed, 600 - 21 * 24, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/problems/each-mistake-is-named-and-nothing-else", test_problems);
  g_test_add_func ("/course/solver/finds-the-fewest-shots-and-never-says-impossible", test_solver);
  g_test_add_func ("/course/bots/steadier-hand-wins-more-on-any-number-of-threads", test_bots);
  g_test_add_func ("/course/generator/level-comes-with-a-winning-run", test_generator);
  g_test_add_func ("/course/outcome-map/each-cell-is-what-its-shot-does", test_map);
  return g_test_run ();
}
