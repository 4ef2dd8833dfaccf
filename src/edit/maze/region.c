#include "edit/maze/region.h"

#include "edit/maze/region-art.h"
#include "edit/maze/resize.h"

/* Where a rewrite takes its tiles from. */
typedef struct
{
  const SpoorGrid *grid;
  SpoorTile shift;
  SpoorTransform transform;
} Source;

static void
copy_block (SpoorArea part, SpoorBlock *block, gconstpointer data)
{
  const Source *source = data;

  spoor_grid_get_block (
      source->grid,
      (SpoorArea){ part.x + source->shift.x, part.y + source->shift.y, part.width, part.height }, block);
}

void
spoor_grid_blit (SpoorGrid *grid, SpoorTile corner, const SpoorGrid *source, SpoorArea area)
{
  spoor_grid_rewrite (grid, (SpoorArea){ corner.x, corner.y, area.width, area.height }, copy_block,
                      &(Source){ source, { area.x - corner.x, area.y - corner.y } });
}

static void
map_block (SpoorArea part, SpoorBlock *block, gconstpointer results)
{
  for (int y = 0; y < part.height; y++)
    for (int x = 0; x < part.width; x++)
      block->tiles[y][x] = ((const guint8 *) results)[block->tiles[y][x]];
}

void
spoor_grid_map (SpoorGrid *grid, const guint8 results[SPOOR_MAX_TILE_TYPES])
{
  bool changes = false;

  for (guint terrain = 0; terrain < SPOOR_MAX_TILE_TYPES; terrain++)
    changes |= grid->counts[terrain] > 0 && results[terrain] != terrain;
  if (changes)
    spoor_grid_rewrite (grid, spoor_grid_get_area (grid), map_block, results);
}

static void
fill_block (SpoorArea part, SpoorBlock *block, gconstpointer terrain)
{
  memset (block->tiles, *(const SpoorTerrain *) terrain, (gsize) part.height * SPOOR_CHUNK_SIDE);
}

void
spoor_maze_fill_area (SpoorMazeLevel *level, SpoorArea area, SpoorTerrain terrain)
{
  spoor_grid_rewrite (&level->grid, area, fill_block, &terrain);
}

void
spoor_maze_find_actors (const SpoorMazeLevel *level, SpoorArea area, GArray *actors)
{
  for (SpoorActorRef actor = { 0 }; actor.type < SPOOR_N_ACTOR_TYPES; actor.type++)
    for (actor.index = 0; actor.index < spoor_maze_count_actors (level, actor.type); actor.index++)
      if (spoor_area_contains (area, spoor_maze_get_actor (level, actor.type, actor.index)->at))
        g_array_append_val (actors, actor);
}

static int
compare_last_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const SpoorActorRef *) b)->index - (int) ((const SpoorActorRef *) a)->index;
}

void
spoor_maze_remove_actors (SpoorMazeLevel *level, const GArray *actors)
{
  g_autoptr (GArray) sorted = g_array_copy ((GArray *) actors);

  g_array_sort (sorted, compare_last_first);
  for (guint i = 0; i < sorted->len; i++)
    spoor_maze_remove_actor (level, g_array_index (sorted, SpoorActorRef, i).type,
                             g_array_index (sorted, SpoorActorRef, i).index);
}

static SpoorActor *
edit_actor (SpoorMazeLevel *level, const SpoorRegion *region, guint i)
{
  const SpoorActorRef *actor = &g_array_index (region->actors, SpoorActorRef, i);

  return spoor_maze_edit_actor (level, actor->type, actor->index);
}

static void
shift_actors (SpoorMazeLevel *level, const SpoorRegion *region, int dx, int dy)
{
  for (guint i = 0; i < region->actors->len; i++)
    {
      SpoorActor *actor = edit_actor (level, region, i);

      actor->at = (SpoorTile){ actor->at.x + dx, actor->at.y + dy };
    }
}

SpoorRegion *
spoor_region_lift (const SpoorMazeLevel *level, SpoorArea area, bool has_tiles, const GArray *actors)
{
  SpoorRegion *region = g_new0 (SpoorRegion, 1);

  region->area = area;
  region->has_tiles = has_tiles;
  region->motion = (SpoorTileMotion){ area, { 0, 0 }, { 1, 0 }, { 0, 1 } };
  region->actors = g_array_copy ((GArray *) actors);
  region->under = spoor_maze_level (spoor_level_copy (&level->base));
  shift_actors (region->under, region, -area.x, -area.y);
  if (has_tiles)
    {
      spoor_grid_init (&region->tiles, area.width, area.height, SPOOR_FLOOR);
      spoor_grid_blit (&region->tiles, (SpoorTile){ 0, 0 }, &level->grid, area);
      spoor_maze_fill_area (region->under, area, SPOOR_FLOOR);
      region->art = spoor_art_cut (level->base.art, area);
      spoor_art_erase (&region->under->base.art, area);
    }
  return region;
}

void
spoor_region_free (SpoorRegion *region)
{
  spoor_grid_clear (&region->tiles);
  g_clear_pointer (&region->art, spoor_art_unref);
  g_array_unref (region->actors);
  spoor_maze_level_unref (region->under);
  g_free (region);
}

void
spoor_region_move_to (SpoorRegion *region, SpoorTile corner)
{
  region->area.x = MAX (MIN (corner.x, region->under->grid.width - region->area.width), 0);
  region->area.y = MAX (MIN (corner.y, region->under->grid.height - region->area.height), 0);
}

static SpoorTile
transform_tile (SpoorTile tile, SpoorArea area, SpoorTransform transform)
{
  if (transform == SPOOR_ROTATE)
    return (SpoorTile){ area.height - 1 - tile.y, tile.x };
  return transform == SPOOR_FLIP_X ? (SpoorTile){ area.width - 1 - tile.x, tile.y }
                                   : (SpoorTile){ tile.x, area.height - 1 - tile.y };
}

static void
transform_block (SpoorArea part, SpoorBlock *block, gconstpointer data)
{
  const Source *source = data;
  SpoorArea from = part;
  SpoorBlock old;

  if (source->transform == SPOOR_ROTATE)
    from = (SpoorArea){ part.y, source->grid->height - part.x - part.width, part.height, part.width };
  else if (source->transform == SPOOR_FLIP_X)
    from.x = source->grid->width - part.x - part.width;
  else
    from.y = source->grid->height - part.y - part.height;
  spoor_grid_get_block (source->grid, from, &old);
  for (int y = 0; y < part.height; y++)
    if (source->transform == SPOOR_ROTATE)
      for (int x = 0; x < part.width; x++)
        block->tiles[y][x] = old.tiles[part.width - 1 - x][y];
    else if (source->transform == SPOOR_FLIP_X)
      for (int x = 0; x < part.width; x++)
        block->tiles[y][x] = old.tiles[y][part.width - 1 - x];
    else
      memcpy (block->tiles[y], old.tiles[part.height - 1 - y], part.width);
}

static void
transform_tiles (SpoorRegion *region, SpoorArea turned, SpoorTransform transform)
{
  g_auto (SpoorGrid) old = region->tiles;

  spoor_grid_init (&region->tiles, turned.width, turned.height, SPOOR_FLOOR);
  spoor_grid_rewrite (&region->tiles, spoor_grid_get_area (&region->tiles), transform_block,
                      &(Source){ &old, .transform = transform });
}

static void
transform_sides (SpoorRegion *region, SpoorTransform transform)
{
  guint8 results[SPOOR_MAX_TILE_TYPES];

  region->lacks_room = false;
  for (SpoorTerrain terrain = 0; terrain < SPOOR_MAX_TILE_TYPES; terrain++)
    {
      SpoorTerrain turned = region->tiles.counts[terrain] > 0
                                ? spoor_maze_transform_type (region->under, terrain, transform,
                                                             region->under->grid.counts[terrain] == 0)
                                : terrain;

      region->lacks_room |= turned == SPOOR_NO_TERRAIN;
      results[terrain] = turned != SPOOR_NO_TERRAIN ? turned : terrain;
    }
  spoor_grid_map (&region->tiles, results);
}

static void
transform_motion (SpoorTileMotion *motion, SpoorArea area, SpoorTransform transform)
{
  const SpoorArea pivot = { 0, 0, 1, 1 };

  motion->corner = transform_tile (motion->corner, area, transform);
  motion->right = transform_tile (motion->right, pivot, transform);
  motion->down = transform_tile (motion->down, pivot, transform);
}

void
spoor_region_transform (SpoorRegion *region, SpoorTransform transform)
{
  g_autoptr (SpoorMazeLevel) shared = region->under;
  SpoorArea area = region->area;
  SpoorArea turned = area;

  /* About its middle; rounding toward zero brings it back to the same place after two turns. */
  if (transform == SPOOR_ROTATE)
    turned = (SpoorArea){ area.x + (area.width - area.height) / 2, area.y + (area.height - area.width) / 2,
                          area.height, area.width };
  if (region->has_tiles)
    transform_tiles (region, turned, transform);
  spoor_art_transform (&region->art, area, transform);
  region->under = spoor_maze_level (spoor_level_copy (&shared->base));
  if (region->has_tiles)
    transform_sides (region, transform);
  for (guint i = 0; i < region->actors->len; i++)
    {
      SpoorActor *actor = edit_actor (region->under, region, i);

      actor->at = transform_tile (actor->at, area, transform);
      actor->facing = spoor_direction_transform (actor->facing, transform);
      for (guint look = 0; actor->looks != NULL && look < actor->looks->len; look++)
        g_array_index (actor->looks, SpoorDirection, look) =
            spoor_direction_transform (g_array_index (actor->looks, SpoorDirection, look), transform);
    }
  transform_motion (&region->motion, area, transform);
  region->area = turned;
  spoor_region_move_to (region, (SpoorTile){ turned.x, turned.y });
}

void
spoor_region_move_targets (const SpoorRegion *region, SpoorMazeLevel *level)
{
  g_autofree bool *is_carried = g_new0 (bool, spoor_maze_count_actors (level, SPOOR_ENEMY) + 1);
  g_autoptr (GPtrArray) brains = NULL;
  SpoorTileMotion motion = region->motion;

  for (guint i = 0; i < region->actors->len; i++)
    if (g_array_index (region->actors, SpoorActorRef, i).type == SPOOR_ENEMY)
      is_carried[g_array_index (region->actors, SpoorActorRef, i).index] = true;
  brains = spoor_maze_list_brains_only_of (level, is_carried);
  motion.corner = (SpoorTile){ motion.corner.x + region->area.x, motion.corner.y + region->area.y };
  for (guint i = 0; i < brains->len; i++)
    spoor_maze_move_targets (level, brains->pdata[i], &motion);
  spoor_maze_move_intents (level, &motion);
}

SpoorMazeLevel *
spoor_region_set_down (const SpoorRegion *region)
{
  SpoorMazeLevel *level = spoor_maze_level (spoor_level_copy (&region->under->base));
  SpoorArea area = region->area;

  shift_actors (level, region, area.x, area.y);
  if (!region->has_tiles)
    return level;
  spoor_region_move_targets (region, level);
  if (area.width > level->grid.width || area.height > level->grid.height)
    spoor_maze_resize (level, (SpoorArea){ 0, 0, MAX (area.width, level->grid.width),
                                           MAX (area.height, level->grid.height) });
  spoor_grid_blit (&level->grid, (SpoorTile){ area.x, area.y }, &region->tiles,
                   spoor_grid_get_area (&region->tiles));
  spoor_art_paste (&level->base.art, region->art, area);
  return level;
}
