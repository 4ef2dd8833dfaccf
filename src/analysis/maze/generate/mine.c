/* A harder mine has more spiders, of nastier breeds, and more of its gold in the walls of their caves. */
#include <glib/gi18n-lib.h>

#include "analysis/maze/generate/generators.h"

#define TURNS_PER_SECOND 5
#define USUAL_TILES 375
#define SAFE_DISTANCE 5
#define SMALLEST_CAVE 8

/* Each difficulty adds the next of these to the one before. */
static const char *const breeds[SPOOR_MAX_DIFFICULTY] = { "spider-shy",    "spider",         "spider-stalker",
                                                          "spider-chaser", "spider",         "spider-sneaky",
                                                          "spider-chaser", "spider-stalker", "spider-sneaky",
                                                          "spider-chaser" };

/* So many on a level of the usual size, and in proportion on others. */
static int
scale (const SpoorRecipe *recipe, int count)
{
  return MAX (1, (count * recipe->size.width * recipe->size.height + USUAL_TILES / 2) / USUAL_TILES);
}

static bool
is_near_start (const SpoorMazeLevel *level, SpoorTile tile)
{
  return spoor_tile_distance2 (tile, spoor_maze_get_actor (level, SPOOR_PLAYER, 0)->at) <
         SAFE_DISTANCE * SAFE_DISTANCE;
}

static bool
is_soil (const SpoorMazeLevel *level, SpoorTile tile)
{
  return spoor_grid_get (&level->grid, tile) == SPOOR_SOIL;
}

/* A wandering line through the soil, which keeps clear of the start. Its tiles are added to `tiles`. */
static void
lay_vein (SpoorMazeLevel *level, SpoorLuck *luck, SpoorTerrain terrain, int length, GArray *tiles)
{
  SpoorTile at = spoor_draft_pick_tile (luck, spoor_draft_get_inside (level));
  SpoorDirection direction = spoor_luck_pick (luck, 0xF);

  for (int step = 0; step < length; step++)
    {
      SpoorTile next = spoor_tile_ahead (at, direction, 1);
      bool is_blocked = !is_soil (level, next) || is_near_start (level, next);

      if (!is_blocked)
        {
          at = next;
          spoor_grid_set (&level->grid, at, terrain);
          g_array_append_val (tiles, at);
        }
      if (is_blocked || spoor_luck_has (luck, 25))
        direction = spoor_luck_pick (luck, direction < SPOOR_LEFT ? 1 << SPOOR_LEFT | 1 << SPOOR_RIGHT
                                                                  : 1 << SPOOR_UP | 1 << SPOOR_DOWN);
    }
}

static SpoorTile
pick_from (const GArray *tiles, SpoorLuck *luck)
{
  return g_array_index (tiles, SpoorTile, spoor_luck_below (luck, (int) tiles->len));
}

static void
bury_gold (SpoorMazeLevel *level, const SpoorRecipe *recipe, SpoorLuck *luck, const GArray *caves)
{
  guint wanted = scale (recipe, 8 + recipe->difficulty) + 2;

  for (guint tries = 50 * wanted; tries > 0 && level->grid.counts[SPOOR_GOLD] < wanted; tries--)
    {
      SpoorTile tile = spoor_draft_pick_tile (luck, spoor_draft_get_inside (level));

      if (spoor_luck_has (luck, 20 + 6 * recipe->difficulty))
        {
          tile = pick_from (caves, luck);
          tile = spoor_tile_ahead (tile, spoor_luck_pick (luck, 0xF), 1);
        }
      if (is_soil (level, tile))
        spoor_grid_set (&level->grid, tile, SPOOR_GOLD);
    }
}

static SpoorMazeLevel *
draw (const SpoorRecipe *recipe, SpoorLuck *luck)
{
  SpoorMazeLevel *level =
      spoor_draft_new (recipe, SPOOR_SOIL, _ ("Mine"),
                       _ ("Spiders cannot dig, but they can use every tunnel that you leave."));
  g_autoptr (GArray) granite = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  g_autoptr (GArray) caves = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  SpoorLuck nests = { ~luck->roll };

  level->settings.theme = SPOOR_THEME_MINE;
  level->settings.goal = SPOOR_GOAL_COLLECT;
  level->settings.turns_per_second = TURNS_PER_SECOND;
  level->settings.lives = recipe->difficulty <= 7 ? 3 : 2;
  level->settings.grace = 2 * TURNS_PER_SECOND;
  level->settings.respawn = true;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  spoor_draft_fill (level, (SpoorArea){ 1, 1, 2, 1 }, SPOOR_FLOOR);
  for (int i = scale (recipe, 4); i > 0 || caves->len < SMALLEST_CAVE; i--)
    lay_vein (level, luck, SPOOR_FLOOR, 22, caves);
  for (int i = scale (recipe, 8); i > 0; i--)
    lay_vein (level, luck, SPOOR_WALL, 6, granite);
  spoor_draft_seal_pockets (level);
  bury_gold (level, recipe, luck, caves);
  for (int i = 0, count = scale (recipe, recipe->difficulty); i < count; i++)
    spoor_draft_add_enemy (level, pick_from (caves, &nests),
                           breeds[((i + 1) * recipe->difficulty - 1) / count]);
  return level;
}

SpoorLevel *
spoor_generate_mine (const SpoorRecipe *recipe, GCancellable *cancellable)
{
  return spoor_draft_until_won (draw, recipe, cancellable);
}
