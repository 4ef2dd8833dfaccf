/* Edits that work a chunk or a word at a time give what working a tile at a time gives. */
#include "edit/maze/flood.h"
#include "support/sessions.h"

#define N_SEEDS 40

/* Its sides lie on both sides of a chunk's and of two. */
static SpoorMazeLevel *
make_noise (GRand *dice)
{
  static const int sides[] = { 3, 17, 63, 64, 65, 100, 127, 128, 129, 150 };
  int width = sides[g_rand_int_range (dice, 0, G_N_ELEMENTS (sides))];
  int height = sides[g_rand_int_range (dice, 0, G_N_ELEMENTS (sides))];
  SpoorMazeLevel *level = spoor_maze_level_new (width, height, SPOOR_FLOOR);

  for (guint i = 0; i < spoor_grid_count_tiles (&level->grid); i++)
    if (g_rand_double (dice) < 0.35)
      spoor_grid_set (&level->grid, spoor_grid_tile (&level->grid, i),
                      g_rand_boolean (dice) ? SPOOR_WALL : SPOOR_GEM);
  return level;
}

static SpoorTile
pick_tile (GRand *dice, const SpoorGrid *grid)
{
  return spoor_grid_tile (grid, g_rand_int_range (dice, 0, (int) spoor_grid_count_tiles (grid)));
}

static SpoorArea
pick_area (GRand *dice, const SpoorGrid *grid)
{
  SpoorTile corner = pick_tile (dice, grid);
  int width = g_rand_int_range (dice, 0, grid->width - corner.x) + 1;

  return (SpoorArea){ corner.x, corner.y, width, g_rand_int_range (dice, 0, grid->height - corner.y) + 1 };
}

static void
assert_same (const SpoorGrid *grid, const SpoorGrid *expected)
{
  g_assert_cmpint (grid->width, ==, expected->width);
  g_assert_cmpint (grid->height, ==, expected->height);
  for (guint i = 0; i < spoor_grid_count_tiles (grid); i++)
    g_assert_cmpint (spoor_grid_get (grid, spoor_grid_tile (grid, i)), ==,
                     spoor_grid_get (expected, spoor_grid_tile (grid, i)));
  g_assert_cmpmem (grid->counts, sizeof grid->counts, expected->counts, sizeof expected->counts);
}

/* Returns a flag for each tile that is joined to this one by tiles like it. */
static bool *
flood_plainly (const SpoorGrid *grid, SpoorTile from, bool wraps)
{
  static const SpoorTile ways[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  bool *reached = g_new0 (bool, spoor_grid_count_tiles (grid));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (SpoorTile));

  reached[spoor_grid_index (grid, from)] = true;
  g_array_append_val (queue, from);
  for (guint i = 0; i < 4 * queue->len; i++)
    {
      SpoorTile tile = g_array_index (queue, SpoorTile, i / 4);

      tile = (SpoorTile){ tile.x + ways[i % 4].x, tile.y + ways[i % 4].y };
      if (wraps)
        tile = (SpoorTile){ (tile.x + grid->width) % grid->width, (tile.y + grid->height) % grid->height };
      if (!spoor_grid_contains (grid, tile) || reached[spoor_grid_index (grid, tile)] ||
          spoor_grid_get (grid, tile) != spoor_grid_get (grid, from))
        continue;
      reached[spoor_grid_index (grid, tile)] = true;
      g_array_append_val (queue, tile);
    }
  return reached;
}

static void
test_a_flood_reaches_the_joined_tiles (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (SpoorMazeLevel) level = make_noise (dice);
      const SpoorGrid *grid = &level->grid;
      SpoorTile from = pick_tile (dice, grid);
      g_autofree bool *expected = flood_plainly (grid, from, seed % 2);
      g_autoptr (SpoorFlood) flood = spoor_flood_new (grid, 1U << spoor_grid_get (grid, from), seed % 2);

      spoor_flood_spread (flood, from, G_MAXUINT);
      for (guint i = 0; i < spoor_grid_count_tiles (grid); i++)
        g_assert_cmpint (spoor_flood_has (flood, spoor_grid_tile (grid, i)), ==, expected[i]);
    }
}

static void
test_a_fill_paints_the_joined_tiles_in_every_mirror (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (SpoorTestSession) session = spoor_test_session (make_noise (dice));
      g_auto (SpoorGrid) expected = { 0 };
      g_autofree bool *joined = NULL;
      SpoorMirror mirror = seed % 4;
      SpoorTile from;

      spoor_grid_init_copy (&expected, &spoor_test_session_level (session)->grid);
      from = pick_tile (dice, &expected);
      joined = flood_plainly (&expected, from, false);
      for (guint i = 0; i < 4 * spoor_grid_count_tiles (&expected); i++)
        {
          SpoorTile tile = spoor_grid_tile (&expected, i / 4);

          if (i % 4 & mirror & SPOOR_MIRROR_LEFT_RIGHT)
            tile.x = expected.width - 1 - tile.x;
          if (i % 4 & mirror & SPOOR_MIRROR_TOP_BOTTOM)
            tile.y = expected.height - 1 - tile.y;
          if (joined[i / 4])
            spoor_grid_set (&expected, tile, SPOOR_EXIT);
        }
      spoor_test_session_editor (session)->terrain = SPOOR_EXIT;
      spoor_test_session_editor (session)->mirror = mirror;
      spoor_test_drag (session, "fill", from.x, from.y, from.x, from.y);
      assert_same (&spoor_test_session_level (session)->grid, &expected);
    }
}

static void
test_a_blit_writes_what_fits_and_spares_the_copies (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed), again = g_rand_new_with_seed (seed);
      g_autoptr (SpoorMazeLevel) level = make_noise (dice), twin = make_noise (again),
                                 source = make_noise (dice);
      SpoorArea area = pick_area (dice, &source->grid);
      SpoorTile corner = pick_tile (dice, &level->grid);
      g_auto (SpoorGrid) copy = { 0 };

      corner = (SpoorTile){ corner.x - 5, corner.y - 5 };
      spoor_grid_init_copy (&copy, &level->grid);
      spoor_grid_blit (&copy, corner, &source->grid, area);
      assert_same (&level->grid, &twin->grid);
      for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
          spoor_grid_set (&twin->grid, (SpoorTile){ corner.x + x, corner.y + y },
                          spoor_grid_get (&source->grid, (SpoorTile){ area.x + x, area.y + y }));
      assert_same (&copy, &twin->grid);
    }
}

static void
test_flips_and_turns_put_each_tile_in_its_place (void)
{
  g_autoptr (GArray) nobody = g_array_new (FALSE, FALSE, sizeof (SpoorActorRef));

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (SpoorMazeLevel) level = make_noise (dice);
      SpoorArea area = seed % 2 ? pick_area (dice, &level->grid) : spoor_grid_get_area (&level->grid);
      g_autoptr (SpoorRegion) region = spoor_region_lift (level, area, true, nobody);
      SpoorTransform transform = seed % 3;
      g_auto (SpoorGrid) expected = { 0 };

      spoor_grid_init (&expected, transform == SPOOR_ROTATE ? area.height : area.width,
                       transform == SPOOR_ROTATE ? area.width : area.height, SPOOR_FLOOR);
      for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
          {
            const SpoorTile places[] = { [SPOOR_FLIP_X] = { area.width - 1 - x, y },
                                         [SPOOR_FLIP_Y] = { x, area.height - 1 - y },
                                         [SPOOR_ROTATE] = { area.height - 1 - y, x } };

            spoor_grid_set (&expected, places[transform],
                            spoor_grid_get (&level->grid, (SpoorTile){ area.x + x, area.y + y }));
          }
      spoor_region_transform (region, transform);
      assert_same (&region->tiles, &expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/many-tiles/a-flood-reaches-the-joined-tiles",
                   test_a_flood_reaches_the_joined_tiles);
  g_test_add_func ("/edit/many-tiles/a-fill-paints-the-joined-tiles-in-every-mirror",
                   test_a_fill_paints_the_joined_tiles_in_every_mirror);
  g_test_add_func ("/edit/many-tiles/a-blit-writes-what-fits-and-spares-the-copies",
                   test_a_blit_writes_what_fits_and_spares_the_copies);
  g_test_add_func ("/edit/many-tiles/flips-and-turns-put-each-tile-in-its-place",
                   test_flips_and_turns_put_each_tile_in_its_place);
  return g_test_run ();
}
