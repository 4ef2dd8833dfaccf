/* The numbers of a level, what they do to the win rate, and the bot that plans. */
#include "analysis/tuning.h"
#include "kinds/kinds.h"
#include "support/games.h"
#include "support/mazes.h"
#include "support/table-mazes.h"

/* The player has a start of four tiles, and eight to go. */
#define RACE "############### #E...P.......># ###############"
#define RUNNER                                                                                               \
  "'goal': 'escape', 'brains': {'it': {'speed': 100, 'sight': {'shape': 'lines', 'range': 9}, "              \
  "'rules': [{'do': 'path', 'target': 'player'}]}}"

static SpoorPlaytestPlan
plan_for (const char *bot, guint games, guint threads, int slips)
{
  return (SpoorPlaytestPlan){ spoor_bot_find (&spoor_maze_kind, bot, NULL), 0, games, threads,
                              .slips = slips };
}

static void
test_numbers_are_set (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_table_maze (seed);
      g_autoptr (GPtrArray) numbers = spoor_numbers_list (&level->base);

      for (guint i = 0; i < numbers->len; i++)
        {
          const SpoorNumber *number = numbers->pdata[i];
          g_autoptr (SpoorLevel) changed = spoor_number_set (&level->base, number, number->high);
          g_autofree char *text = spoor_level_to_text (changed);
          g_autoptr (SpoorLevel) read = spoor_level_parse (text, NULL);
          g_autoptr (GPtrArray) after = spoor_numbers_list (read);

          for (guint other = 0; other < numbers->len; other++)
            {
              const SpoorNumber *old = numbers->pdata[other];
              const SpoorNumber *now = spoor_numbers_find (after, old->id, NULL);

              if (other == i || (now != NULL && !g_str_has_prefix (old->id, number->id)))
                g_assert_cmpint (now->value, ==, other == i ? number->high : old->value);
            }
        }
    }
}

static void
test_speed_matters (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (RACE, RUNNER);
  g_autoptr (GPtrArray) numbers = spoor_numbers_list (&level->base);
  SpoorPlaytestPlan plan = plan_for ("greedy", 20, 0, 0);
  g_autoptr (GArray) ranking = spoor_rank_numbers (&level->base, numbers, &plan, NULL);
  const SpoorInfluence *first = &g_array_index (ranking, SpoorInfluence, 0);
  g_autoptr (GArray) values = spoor_number_spread (first->number, 100, 200, 3);
  g_autoptr (GArray) samples = spoor_sweep_number (&level->base, first->number, values, &plan, NULL);

  g_assert_cmpstr (first->number->id, ==, "it.speed");
  g_assert_true (spoor_influence_is_beyond_chance (first));
  for (guint i = 1; i < ranking->len; i++)
    g_assert_false (spoor_influence_is_beyond_chance (&g_array_index (ranking, SpoorInfluence, i)));
  g_assert_cmpuint (samples->len, ==, 3);
  g_assert_cmpuint (g_array_index (samples, SpoorSample, 0).wins, ==, 20);
  g_assert_cmpuint (g_array_index (samples, SpoorSample, 2).wins, ==, 0);
}

static void
test_planner (void)
{
  g_autoptr (SpoorPack) pack = spoor_test_game ("labyrinth");
  SpoorLevel *level = spoor_pack_get_level (pack, 0);
  const SpoorPlaytestPlan plans[] = { plan_for ("planner", 4, 1, 0), plan_for ("planner", 40, 1, 5),
                                      plan_for ("planner", 40, 3, 5), plan_for ("cautious", 40, 1, 5) };
  guint64 wins[G_N_ELEMENTS (plans)];

  g_assert_cmpstr (spoor_bot_suggest (level)->name, ==, "planner");
  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++)
    {
      g_autoptr (SpoorPlaytest) playtest = spoor_playtest_run (level, &plans[i], NULL, NULL);

      wins[i] = playtest->endings[SPOOR_STATUS_WON];
    }
  g_assert_cmpuint (wins[0], ==, 4);
  g_assert_cmpuint (wins[1], <, 40);
  g_assert_cmpuint (wins[1], ==, wins[2]);
  g_assert_cmpuint (wins[1], >, wins[3]);
}

static void
test_runs_teach_nothing (void)
{
  g_autoptr (SpoorPack) pack = spoor_test_game ("labyrinth");
  SpoorPlaytestPlan plan = plan_for ("planner", 1, 1, 0);

  for (guint i = 0; i < pack->levels->len; i += 4)
    {
      g_autoptr (SpoorLevel) bare = spoor_level_copy (spoor_pack_get_level (pack, i));
      g_autoptr (SpoorPlaytest) taught =
          spoor_playtest_run (spoor_pack_get_level (pack, i), &plan, NULL, NULL);
      g_autoptr (SpoorPlaytest) untaught = NULL;

      g_ptr_array_set_size (bare->runs, 0);
      untaught = spoor_playtest_run (bare, &plan, NULL, NULL);
      g_assert_cmpuint (spoor_playtest_get_length (taught, 0.5), ==,
                        spoor_playtest_get_length (untaught, 0.5));
    }
}

static void
test_modes_and_stealth (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (
      "####### #P...># ####### #E....# #######",
      "'spoor': 2, 'goal': 'escape', 'brains': {'it': {'sight': {'shape': 'lines'}, 'modes': [{'name': 'A'}, {'name': 'B'}], "
      "'transitions': [{'to': 'B', 'when': {'after': 3}}]}}");
  SpoorPlaytestPlan plan = plan_for ("greedy", 5, 0, 0);
  g_autoptr (SpoorPlaytest) playtest = spoor_playtest_run (&level->base, &plan, NULL, NULL);

  g_assert_cmpuint (playtest->won_unseen, ==, 5);
  g_assert_cmpuint (playtest->tallies->len, ==, 2);

  /* The win on turn 4 comes before the enemy's check. */
  g_assert_cmpfloat (spoor_playtest_get_mode_share (playtest, 0), ==, 1);
  g_assert_cmpuint (g_array_index (playtest->tallies, SpoorModeTally, 1).fired[0], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tuning/setting-a-number-changes-it-alone", test_numbers_are_set);
  g_test_add_func ("/tuning/speed-decides-a-race-and-sight-does-not", test_speed_matters);
  g_test_add_func ("/tuning/the-planner-wins-a-labyrinth-unless-it-slips", test_planner);
  g_test_add_func ("/tuning/the-planner-learns-nothing-from-saved-runs", test_runs_teach_nothing);
  g_test_add_func ("/tuning/a-playtest-counts-modes-and-unseen-wins", test_modes_and_stealth);
  return g_test_run ();
}
