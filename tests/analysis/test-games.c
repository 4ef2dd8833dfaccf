/* The bundled maze games keep their promises. */
#include "analysis/check.h"
#include "analysis/maze/generate/generators.h"
#include "analysis/playtest.h"
#include "support/games.h"

static SpoorPlaytest *
playtest (SpoorLevel *level, const char *bot, guint games)
{
  SpoorPlaytestPlan plan = { spoor_bot_find (level->kind, bot, NULL), 0, games, .slips = 4 };

  return spoor_playtest_run (level, &plan, NULL, NULL);
}

static bool
has_brain (const SpoorMazeLevel *level, const char *name)
{
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    if (g_strv_contains ((const char *const *) spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains, name))
      return true;
  return false;
}

static void
test_levels_are_finished (void)
{
  static const guint least[] = { 8, 5, 3, 3 };

  for (SpoorTheme theme = 0; theme < G_N_ELEMENTS (least); theme++)
    {
      g_autoptr (SpoorPack) pack = spoor_test_game (spoor_theme_words[theme]);

      g_assert_cmpuint (pack->levels->len, >=, least[theme]);
      for (guint i = 0; i < pack->levels->len; i++)
        {
          SpoorLevel *level = spoor_pack_get_level (pack, i);
          g_autoptr (SpoorCheck) check = spoor_check_level (level, NULL);

          g_test_message ("%s", level->name);
          g_assert_cmpstr (level->name, !=, "");
          g_assert_cmpstr (level->hint, !=, "");
          g_assert_cmpint (spoor_maze_level (level)->settings.theme, ==, theme);
          g_assert_cmpuint (check->problems->len, ==, 0);
          g_assert_true (check->has_winning_run);
        }
    }
}

static void
test_no_dash (void)
{
  g_autoptr (SpoorPack) pack = spoor_test_game ("labyrinth");

  g_assert_cmpstr (spoor_pack_get_level (pack, 0)->name, ==, "Beginner");
  for (guint i = 0; i < pack->levels->len; i++)
    g_assert_false (spoor_labyrinth_falls_to_dash (spoor_maze_level (spoor_pack_get_level (pack, i)), NULL));
  g_assert_cmpuint (spoor_maze_count_actors (spoor_test_game_level (pack, "Two Guardians"), SPOOR_ENEMY), ==,
                    2);
}

static void
test_alarm (void)
{
  g_autoptr (SpoorPack) pack = spoor_test_game ("labyrinth");
  g_autoptr (SpoorMazeLevel) level =
      spoor_maze_level (spoor_level_copy (&spoor_test_game_level (pack, "The Alarm")->base));
  g_autoptr (SpoorBrain) deaf = spoor_brain_new ("guardian");

  /* It still gives chase, but sleeps through the alarm. */
  deaf->speed = spoor_maze_find_brain (level, "guardian")->speed;
  deaf->sight = spoor_maze_find_brain (level, "guardian")->sight;
  spoor_brain_add_rule (deaf, "Chase", SPOOR_DO_PATH)->target = SPOOR_TARGET_LAST_SEEN;
  spoor_maze_put_brain (level, deaf);
  g_assert_true (spoor_labyrinth_falls_to_dash (level, NULL));
}

static void
test_breeds (void)
{
  static const char *const breeds[] = { "spider", "spider-shy", "spider-stalker", "spider-chaser",
                                        "spider-sneaky" };
  g_autoptr (SpoorPack) pack = spoor_test_game ("mine");
  guint previous = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (breeds); i++)
    {
      guint first = 0;

      while (!has_brain (spoor_maze_level (spoor_pack_get_level (pack, first)), breeds[i]))
        g_assert_cmpuint (++first, <, pack->levels->len);
      g_assert_true (i == 0 || first > previous);
      previous = first;
    }
}

static void
test_great_hall (void)
{
  g_autoptr (SpoorPack) pack = spoor_test_game ("arcade");
  const SpoorMazeLevel *level = spoor_test_game_level (pack, "The Great Hall");

  g_assert_true (has_brain (spoor_test_game_level (pack, "Pincer"), "eye-flanker"));
  g_assert_true (has_brain (spoor_test_game_level (pack, "Pincer"), "eye-smart"));
  g_assert_cmpint (level->grid.width, ==, 40);
  g_assert_cmpint (level->grid.height, ==, 40);
  g_assert_cmpuint (level->grid.counts[SPOOR_GEM], ==, 669);
  g_assert_cmpuint (spoor_maze_count_actors (level, SPOOR_ENEMY), ==, 4);
  for (int i = 0; i < 4; i++)
    {
      const SpoorActor *eye = spoor_maze_get_actor (level, SPOOR_ENEMY, i);

      g_assert_cmpint (spoor_grid_get (&level->grid, (SpoorTile){ i % 2 == 0 ? 1 : 38, i < 2 ? 1 : 38 }), ==,
                       SPOOR_HEART);
      g_assert_cmpuint (g_strv_length (eye->brains), ==, 4);
      g_assert_cmpfloat (eye->switch_every / level->settings.turns_per_second, ==, 15);
    }
}

static void
test_rising_difficulty (void)
{
  static const char *const games[] = { "mine", "arcade" };

  for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
    {
      g_autoptr (SpoorPack) pack = spoor_test_game (games[game]);
      SpoorRate easier = { .high = 1 };

      for (guint i = 0; i < pack->levels->len; i++)
        {
          g_autoptr (SpoorPlaytest) result = playtest (spoor_pack_get_level (pack, i), "greedy", 60);

          g_assert_cmpfloat (spoor_playtest_get_win_rate (result).low, <, easier.high);
          easier = spoor_playtest_get_win_rate (result);
        }
      g_assert_cmpfloat (easier.high, <, 0.2);
    }
}

static void
test_playgrounds (void)
{
  g_autoptr (SpoorPack) pack = spoor_test_game ("playground");

  for (guint i = 0; i < pack->levels->len; i++)
    {
      SpoorMazeLevel *level = spoor_maze_level (spoor_pack_get_level (pack, i));
      g_autoptr (SpoorPlaytest) result = playtest (&level->base, "cautious", g_test_slow () ? 10000 : 250);

      g_assert_cmpuint (spoor_maze_count_actors (level, SPOOR_CHECKPOINT), ==, 8);
      for (guint post = 0; post < 8; post++)
        g_assert_cmpuint (spoor_maze_get_actor (level, SPOOR_CHECKPOINT, post)->looks->len, >, 0);
      g_assert_true (has_brain (level, "seeker"));
      g_assert_cmpuint (level->grid.counts[SPOOR_HEDGE], >, 0);
      g_assert_true (i == 0 || level->grid.counts[SPOOR_FENCE] > 0);

      /* Fair is within two points of an even share, as far as these games can tell. */
      g_assert_cmpuint (result->n_players, >, 1);
      for (guint player = 0; player < result->n_players; player++)
        {
          g_assert_cmpfloat (spoor_playtest_get_share (result, player).low, <,
                             1.0 / result->n_players + 0.02);
          g_assert_cmpfloat (spoor_playtest_get_share (result, player).high, >,
                             1.0 / result->n_players - 0.02);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/every-level-has-a-hint-and-a-win", test_levels_are_finished);
  g_test_add_func ("/games/no-labyrinth-falls-to-a-dash", test_no_dash);
  g_test_add_func ("/games/only-the-alarm-stops-a-dash-in-its-level", test_alarm);
  g_test_add_func ("/games/mines-bring-in-one-breed-at-a-time", test_breeds);
  g_test_add_func ("/games/great-hall-has-669-gems-and-four-eyes", test_great_hall);
  g_test_add_func ("/games/mines-and-arcades-get-harder", test_rising_difficulty);
  g_test_add_func ("/games/playgrounds-have-fair-starts", test_playgrounds);
  return g_test_run ();
}
