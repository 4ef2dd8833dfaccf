#include "analysis/check.h"
#include "analysis/maze/generate/generators.h"
#include "maze/play/pathfinder.h"

static SpoorMazeLevel *
generate (const char *name, SpoorRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  SpoorLevel *level = spoor_generate (spoor_generator_find (name, NULL), &recipe, NULL, &error);
  g_autoptr (SpoorCheck) check = NULL;

  g_test_message ("%s %dx%d, seed %d, difficulty %d", name, recipe.size.width, recipe.size.height,
                  (int) recipe.seed, recipe.difficulty);
  g_assert_no_error (error);
  check = spoor_check_level (level, NULL);
  g_assert_cmpuint (check->problems->len, ==, 0);
  g_assert_true (check->has_winning_run);
  g_assert_cmpint (spoor_maze_level (level)->grid.width, ==, recipe.size.width);
  g_assert_cmpint (spoor_maze_level (level)->grid.height, ==, recipe.size.height);
  return spoor_maze_level (level);
}

/* Sizes from the least, odd and even, at every difficulty. */
static SpoorMazeLevel *
generate_example (const char *name, int number)
{
  SpoorSize least = spoor_generator_find (name, NULL)->least;

  return generate (name, (SpoorRecipe){ number,
                                        { least.width + number % 14, least.height + number % 9 },
                                        SPOOR_MAX_DIFFICULTY - number % 10 });
}

static int
count_examples (int quick)
{
  return g_test_slow () ? 20 * quick : quick;
}

static void
test_labyrinths (void)
{
  for (int i = 0; i < count_examples (2); i++)
    {
      g_autoptr (SpoorMazeLevel) level = generate_example ("labyrinth", i);

      g_assert_false (spoor_labyrinth_falls_to_dash (level, NULL));
    }
}

static void
test_arcades (void)
{
  for (int i = 0; i < count_examples (20); i++)
    {
      g_autoptr (SpoorMazeLevel) level = generate_example ("arcade", i);

      for (guint index = 0; index < spoor_grid_count_tiles (&level->grid); index++)
        {
          SpoorTile tile = spoor_grid_tile (&level->grid, index);
          SpoorTerrain terrain = spoor_grid_get (&level->grid, tile);

          g_assert_cmpint (
              terrain, ==,
              spoor_grid_get (&level->grid, (SpoorTile){ level->grid.width - 1 - tile.x, tile.y }));
          if (terrain != SPOOR_WALL)
            g_assert_cmpint (spoor_directions_count (spoor_walker_find_exits (
                                 &(SpoorWalker){ level, .passes = SPOOR_TILE_OPEN }, tile)),
                             >=, 2);
        }
    }
}

static void
test_mines (void)
{
  for (int i = 0; i < count_examples (20); i++)
    {
      g_autoptr (SpoorMazeLevel) level = generate_example ("mine", i);

      g_assert_cmpuint (level->grid.counts[SPOOR_GOLD], >=, 3);
      g_assert_cmpuint (spoor_maze_count_actors (level, SPOOR_ENEMY), >, 0);
    }
}

static void
test_playgrounds (void)
{
  for (int i = 0; i < count_examples (20); i++)
    {
      g_autoptr (SpoorMazeLevel) level = generate_example ("playground", i);

      g_assert_cmpuint (spoor_maze_count_actors (level, SPOOR_CHECKPOINT), ==, 8);
      g_assert_cmpint (level->settings.turn_limit, >, 0);
    }
}

static void
test_seeds (void)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (SpoorMazeLevel) level = generate ("mine", (SpoorRecipe){ i / 2, { 21, 13 }, 5 });

      g_ptr_array_add (texts, spoor_level_to_text (&level->base));
    }
  g_assert_cmpstr (texts->pdata[0], ==, texts->pdata[1]);
  g_assert_cmpstr (strstr (texts->pdata[0], "tiles"), !=, strstr (texts->pdata[2], "tiles"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generator/labyrinth-does-not-fall-to-a-dash", test_labyrinths);
  g_test_add_func ("/generator/arcade-is-symmetric-with-no-dead-ends", test_arcades);
  g_test_add_func ("/generator/mine-has-gold-and-spiders", test_mines);
  g_test_add_func ("/generator/playground-has-checkpoints-and-a-clock", test_playgrounds);
  g_test_add_func ("/generator/seed-decides-the-level", test_seeds);
  return g_test_run ();
}
