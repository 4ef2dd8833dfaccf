#include "edit/maze/sides.h"

#include "edit/maze/definitions.h"

SpoorDirection
spoor_direction_transform (SpoorDirection direction, SpoorTransform transform)
{
  static const SpoorDirection results[][SPOOR_N_DIRECTIONS + 1] = {
    [SPOOR_FLIP_X] = { SPOOR_UP, SPOOR_DOWN, SPOOR_RIGHT, SPOOR_LEFT, SPOOR_DIRECTION_NONE },
    [SPOOR_FLIP_Y] = { SPOOR_DOWN, SPOOR_UP, SPOOR_LEFT, SPOOR_RIGHT, SPOOR_DIRECTION_NONE },
    [SPOOR_ROTATE] = { SPOOR_RIGHT, SPOOR_LEFT, SPOOR_UP, SPOOR_DOWN, SPOOR_DIRECTION_NONE },
  };

  return results[transform][direction];
}

bool
spoor_maze_is_bare (const SpoorMazeLevel *level, SpoorTerrain terrain)
{
  const SpoorTileType *type = level->types[terrain];

  return terrain == SPOOR_FLOOR ||
         (type->traits == (spoor_terrains[SPOOR_FLOOR].traits | SPOOR_TILE_SIDED) && type->unknown == NULL &&
          (type->picture == NULL || g_str_equal (type->picture, "bare") ||
           g_str_equal (type->picture, "arrow")) &&
          !spoor_maze_mentions (level, SPOOR_DEFINITION_TYPE, type->name));
}

/* A type that is `wanted` in all but its name and letter; or with `is_bare`, any bare one with its sides. */
static SpoorTerrain
find_like (const SpoorMazeLevel *level, const SpoorTileType *wanted, bool is_bare)
{
  g_autoptr (SpoorTileType) namesake = spoor_tile_type_copy (wanted);

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    {
      const SpoorTileType *type = level->types[terrain];

      if (memcmp (type->sides, wanted->sides, sizeof type->sides) != 0)
        continue;
      spoor_set_text (&namesake->name, type->name);
      if (is_bare ? spoor_maze_is_bare (level, terrain)
                  : spoor_definition_equal ((SpoorDefinition){ SPOOR_DEFINITION_TYPE, type->name, type },
                                            (SpoorDefinition){ SPOOR_DEFINITION_TYPE, type->name, namesake }))
        return terrain;
    }
  return SPOOR_NO_TERRAIN;
}

/* Names are part of the file, and so are not translated. */
static char *
name_by_sides (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_bare)
{
  static const char *const words[] = {
    [SPOOR_SIDE_SHUT] = "", [SPOOR_SIDE_IN] = " in", [SPOOR_SIDE_OUT] = " out"
  };
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *stem = g_strndup (type->name, strcspn (type->name, ","));
  bool is_one_way = false;

  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    if (type->sides[side] != SPOOR_SIDE_OPEN)
      {
        g_string_append_printf (name, ", %s%s", spoor_direction_words[side], words[type->sides[side]]);
        is_one_way |= type->sides[side] != SPOOR_SIDE_SHUT;
      }
  g_string_prepend (name, !is_bare ? stem : is_one_way ? "One way" : "Thin wall");
  return spoor_maze_name_new (level, SPOOR_DEFINITION_TYPE, name->str);
}

static SpoorTerrain
get_with_sides (SpoorMazeLevel *level, SpoorTerrain terrain, const SpoorSide sides[SPOOR_N_DIRECTIONS])
{
  const SpoorMazeLevel *kit = spoor_kit_get ();
  bool is_bare = spoor_maze_is_bare (level, terrain);
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (level->types[is_bare ? SPOOR_FLOOR : terrain]);
  g_autofree char *name = NULL;
  SpoorTerrain found;

  memcpy (type->sides, sides, sizeof type->sides);
  spoor_tile_type_derive (type);
  found = find_like (level, type, is_bare);
  if (found != SPOOR_NO_TERRAIN)
    return found;
  found = find_like (kit, type, is_bare);
  if (found != SPOOR_NO_TERRAIN && spoor_maze_find_type (level, kit->types[found]->name) == SPOOR_NO_TERRAIN)
    return spoor_maze_adopt_type (level, kit, found);

  name = name_by_sides (level, type, is_bare);
  spoor_set_text (&type->name, name);
  if (is_bare)
    spoor_set_text (&type->picture, "bare");
  type->letter = spoor_maze_find_free_letter (level, '\0');
  return spoor_maze_put_type (level, type);
}

SpoorTerrain
spoor_maze_transform_type (SpoorMazeLevel *level, SpoorTerrain terrain, SpoorTransform transform, bool is_all)
{
  const SpoorTileType *old = level->types[terrain];
  g_autoptr (SpoorTileType) turned = NULL;
  SpoorSide sides[SPOOR_N_DIRECTIONS];

  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    sides[spoor_direction_transform (side, transform)] = old->sides[side];
  if (memcmp (sides, old->sides, sizeof sides) == 0)
    return terrain;
  if (!is_all || spoor_maze_is_shared (level, old) ||
      !(old->portal || spoor_maze_mentions (level, SPOOR_DEFINITION_TYPE, old->name)))
    return get_with_sides (level, terrain, sides);
  turned = spoor_tile_type_copy (old);
  memcpy (turned->sides, sides, sizeof sides);
  return spoor_maze_put_type (level, turned);
}

static bool
can_have_sides (const SpoorMazeLevel *level, SpoorTile tile)
{
  return spoor_grid_contains (&level->grid, tile) &&
         spoor_maze_is_bare (level, spoor_grid_get (&level->grid, tile));
}

static bool
set_side (SpoorMazeLevel *level, SpoorTile tile, SpoorDirection direction, SpoorSide side)
{
  SpoorTerrain terrain = spoor_grid_get (&level->grid, tile);
  SpoorSide sides[SPOOR_N_DIRECTIONS];

  if (level->types[terrain]->sides[direction] == side || !can_have_sides (level, tile))
    return true;
  memcpy (sides, level->types[terrain]->sides, sizeof sides);
  sides[direction] = side;
  terrain = get_with_sides (level, terrain, sides);
  if (terrain != SPOOR_NO_TERRAIN)
    spoor_grid_set (&level->grid, tile, terrain);
  return terrain != SPOOR_NO_TERRAIN;
}

SpoorEdgeResult
spoor_maze_set_edge (SpoorMazeLevel *level, SpoorTile tile, SpoorDirection direction, SpoorSide side)
{
  static const SpoorSide from_beyond[] = { SPOOR_SIDE_OPEN, SPOOR_SIDE_SHUT, SPOOR_SIDE_OUT, SPOOR_SIDE_IN };
  SpoorTile beyond = spoor_tile_ahead (tile, direction, 1);
  SpoorDirection back = spoor_direction_reverse (direction);

  /* The kit's walls are to the right and below, so those make the fewest types. */
  bool is_stored_beyond = can_have_sides (level, beyond) &&
                          (direction == SPOOR_UP || direction == SPOOR_LEFT || !can_have_sides (level, tile));

  if (!is_stored_beyond && !can_have_sides (level, tile))
    return SPOOR_EDGE_NOT_BARE;
  return set_side (level, tile, direction, is_stored_beyond ? SPOOR_SIDE_OPEN : side) &&
                 set_side (level, beyond, back, is_stored_beyond ? from_beyond[side] : SPOOR_SIDE_OPEN)
             ? SPOOR_EDGE_DRAWN
             : SPOOR_EDGE_NO_ROOM;
}
