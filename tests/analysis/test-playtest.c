#include "analysis/analyst.h"
#include "support/games.h"
#include "support/mazes.h"

static SpoorPlaytest *
play (SpoorMazeLevel *level, const char *bot, guint64 seed, guint games, guint threads)
{
  SpoorPlaytestPlan plan = { spoor_bot_find (&spoor_maze_kind, bot, NULL), seed, games, threads };

  return spoor_playtest_run (&level->base, &plan, NULL, NULL);
}

static void
assert_same_counts (const GArray *a, const GArray *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    {
      g_assert_cmpuint (g_array_index (a, SpoorCount, i).value, ==, g_array_index (b, SpoorCount, i).value);
      g_assert_cmpuint (g_array_index (a, SpoorCount, i).count, ==, g_array_index (b, SpoorCount, i).count);
    }
}

static void
test_threads (void)
{
  for (guint32 seed = 0; seed < 24; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_random_maze (seed);
      const char *bot = spoor_analyst_for (&spoor_maze_kind)->bots[seed % 3].name;
      g_autoptr (SpoorPlaytest) one = play (level, bot, seed, 20, 1);
      g_autoptr (SpoorPlaytest) many = play (level, bot, seed, 20, 5);
      gsize heat_bytes = spoor_grid_count_tiles (&level->grid) * sizeof (guint32);

      if (one == NULL)
        continue;
      g_assert_cmpuint (many->games, ==, 20);
      g_assert_cmpmem (one->endings, sizeof one->endings, many->endings, sizeof many->endings);
      g_assert_cmpmem (one->win_parts, sizeof one->win_parts, many->win_parts, sizeof many->win_parts);
      g_assert_cmpmem (one->heat->visits, heat_bytes, many->heat->visits, heat_bytes);
      g_assert_cmpmem (one->heat->deaths, heat_bytes, many->heat->deaths, heat_bytes);
      g_assert_cmpmem (one->deaths->data, one->deaths->len * sizeof (SpoorDeath), many->deaths->data,
                       many->deaths->len * sizeof (SpoorDeath));
      assert_same_counts (one->lengths, many->lengths);
      assert_same_counts (one->causes, many->causes);
    }
}

static void
test_parts_add_up (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("mine-1");
  g_autoptr (SpoorPlaytest) whole = play (level, "cautious", 5, 30, 0);
  g_autoptr (SpoorPlaytest) first = play (level, "cautious", 5, 12, 0);
  g_autoptr (SpoorPlaytest) rest = play (level, "cautious", 17, 18, 0);

  for (gsize i = 0; i < spoor_grid_count_tiles (&level->grid); i++)
    g_assert_cmpuint (whole->heat->visits[i], ==, first->heat->visits[i] + rest->heat->visits[i]);
}

static void
test_death_replays (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("mine-1");
  g_autoptr (SpoorPlaytest) playtest = play (level, "random", 0, 10, 0);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);

  g_assert_cmpuint (playtest->deaths->len, >, 5);
  for (guint i = 0; i < playtest->deaths->len; i++)
    {
      const SpoorDeath *death = &g_array_index (playtest->deaths, SpoorDeath, i);
      g_autoptr (GArray) moves =
          spoor_playtest_replay (workspace, &(SpoorPlaytestPlan){ playtest->bot, death->seed }, NULL);
      g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, death->seed);

      for (guint turn = 0; turn < death->turn; turn++)
        spoor_step (workspace, &state->base, &g_array_index (moves, SpoorMove, turn), NULL);
      g_assert_cmpuint (state->players[0].safe_turn, ==, death->turn + level->settings.grace);
      g_assert_true (spoor_tile_equal (state->players[0].at, (SpoorTile){ death->x, death->y }));
    }
}

static void
assert_only_cause (const char *rows, const char *expected)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (
      rows,
      "'goal': 'escape', 'brains': {'it': {'rules': [{'name': 'Never', 'when': {'after': 999}, 'do': 'wait'}, {'name': 'Pounce', 'do': 'path', 'target': 'player'}]}}");
  g_autoptr (SpoorPlaytest) playtest = play (level, "greedy", 0, 20, 0);
  g_autofree char *who = NULL;
  g_autofree char *why = NULL;

  g_assert_cmpuint (playtest->endings[SPOOR_STATUS_LOST], ==, 20);
  g_assert_cmpuint (playtest->causes->len, ==, 1);
  spoor_analyst_for (&spoor_maze_kind)
      ->describe_cause (&level->base, g_array_index (playtest->causes, SpoorCount, 0).value, &who, &why);
  g_assert_cmpstr (who, ==, "Enemy 1 (it)");
  g_assert_cmpstr (why, ==, expected);
}

static void
test_causes (void)
{
  assert_only_cause ("###### #P.E># ######", "Pounce");
  assert_only_cause ("####### #P..E># #######", "The player walked into it");
}

static void
test_skills (void)
{
  g_autoptr (SpoorPack) pack = spoor_test_game ("mine");
  SpoorRate weaker = { .high = -1 };

  for (const SpoorBot *bot = spoor_analyst_for (&spoor_maze_kind)->bots;
       bot <= spoor_bot_find (&spoor_maze_kind, "cautious", NULL); bot++)
    {
      g_autoptr (SpoorPlaytest) playtest = play (spoor_test_game_level (pack, "Chaser"), bot->name, 0, 80, 0);

      g_assert_cmpfloat (spoor_playtest_get_win_rate (playtest).low, >, weaker.high);
      weaker = spoor_playtest_get_win_rate (playtest);
    }
}

static void
test_nearer_start (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("########## #P....>.P# ##########", "'goal': 'escape'");
  g_autoptr (SpoorPlaytest) playtest = play (level, "greedy", 0, 50, 0);

  g_assert_cmpfloat (spoor_playtest_get_share (playtest, 1).rate, ==, 1);
}

static void
test_giving_up (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("###### #P.#># ######", "'goal': 'escape'");
  g_autoptr (SpoorPlaytest) playtest = play (level, "cautious", 0, 3, 0);

  g_assert_cmpuint (playtest->endings[SPOOR_STATUS_PLAYING], ==, 3);
}

static void
test_cancelled (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("beginner");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  SpoorPlaytestPlan plan = { spoor_bot_find (&spoor_maze_kind, NULL, NULL), 0, SPOOR_MAX_GAMES };

  g_cancellable_cancel (cancellable);
  g_assert_null (spoor_playtest_run (&level->base, &plan, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_interval (void)
{
  g_assert_cmpfloat_with_epsilon (spoor_rate_of (50, 100).low, 0.4038, 0.0001);
  g_assert_cmpfloat_with_epsilon (spoor_rate_of (0, 10).high, 0.2775, 0.0001);
}

static void
test_histogram (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("mine-1");
  g_autoptr (SpoorPlaytest) playtest = play (level, "random", 0, 50, 0);

  for (guint bars = 2; bars <= SPOOR_MAX_BARS; bars++)
    {
      SpoorHistogram histogram = spoor_playtest_get_histogram (playtest, bars);
      guint64 games = 0;

      g_assert_cmpuint (histogram.n_bars, <=, bars);
      for (guint i = 0; i < histogram.n_bars; i++)
        games += histogram.games[i];
      g_assert_cmpuint (games, ==, 50);
    }
}

static void
test_difference (void)
{
  SpoorRate change = spoor_rate_subtract (spoor_rate_of (56, 70), spoor_rate_of (48, 80));

  g_assert_cmpfloat_with_epsilon (change.rate, 0.2, 1e-9);
  g_assert_cmpfloat_with_epsilon (change.low, 0.0524, 1e-4);
  g_assert_cmpfloat_with_epsilon (change.high, 0.3339, 1e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playtest/result-is-the-same-on-any-number-of-threads", test_threads);
  g_test_add_func ("/playtest/parts-add-up-to-the-whole", test_parts_add_up);
  g_test_add_func ("/playtest/every-death-can-be-replayed", test_death_replays);
  g_test_add_func ("/playtest/catch-names-its-enemy-and-rule", test_causes);
  g_test_add_func ("/playtest/each-bot-beats-the-one-before", test_skills);
  g_test_add_func ("/playtest/nearer-start-takes-the-wins", test_nearer_start);
  g_test_add_func ("/playtest/bot-gives-up-on-a-hopeless-game", test_giving_up);
  g_test_add_func ("/playtest/can-be-cancelled", test_cancelled);
  g_test_add_func ("/playtest/interval-is-wilsons", test_interval);
  g_test_add_func ("/playtest/histogram-holds-every-game", test_histogram);
  g_test_add_func ("/playtest/change-has-newcombes-interval", test_difference);
  return g_test_run ();
}
