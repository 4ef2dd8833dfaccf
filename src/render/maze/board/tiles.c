/* What there is to draw in the part of a maze that is in view. */
#include "render/maze/board/board.h"

#include "base/dice.h"

/* No prop reaches further than this many tiles from its own. */
#define PROP_MARGIN 2

static SpoorTypeSet
find_thrown (const SpoorBoard *board)
{
  const SpoorMazeLevel *level = board->level;
  SpoorTypeSet thrown = 0;

  for (guint terrain = 0; terrain < level->n_types; terrain++)
    for (guint i = 0;
         board->looks[terrain].source == SPOOR_SHAPE_THROWN && i < level->types[terrain]->effects.len; i++)
      {
        int counter = spoor_maze_find_counter (level, level->types[terrain]->effects.list[i].counter);

        if (counter != SPOOR_NO_COUNTER &&
            (board->state != NULL && spoor_maze_count_owners (level, counter) > 0
                 ? spoor_maze_get_count (level, board->state, counter, 0)
                 : level->counters[counter]->start) != 0)
          thrown |= spoor_type_set_of (terrain);
      }
  return thrown;
}

void
spoor_board_init (SpoorBoard *board, const SpoorScene *scene)
{
  const SpoorMazeLevel *level = spoor_maze_level (scene->level);

  *board = (SpoorBoard){ level,
                         (const SpoorMazeState *) scene->state,
                         spoor_theme_get_style (level->settings.theme, scene->high_contrast),
                         .high_contrast = scene->high_contrast,
                         .is_veiled = spoor_scene_veils_art (scene),
                         .milliseconds = scene->milliseconds,
                         .area = spoor_grid_get_area (&level->grid) };
  for (guint terrain = 0; terrain < level->n_types; terrain++)
    board->looks[terrain] = spoor_tile_type_get_look (level->types[terrain], level->settings.theme);
  board->inactive = board->state != NULL ? board->state->inactive : spoor_maze_find_inactive_at_start (level);
  board->thrown = find_thrown (board);
}

/* The tiles must lie in one chunk. */
static void
apply_state (const SpoorMazeState *state, guint x, guint y, int count, guint8 *row)
{
  guint64 taken = spoor_tile_set_get_word (&state->taken, x / SPOOR_CHUNK_SIDE, y) >> x % SPOOR_CHUNK_SIDE;
  guint64 dots = spoor_tile_set_get_word (&state->dots, x / SPOOR_CHUNK_SIDE, y) >> x % SPOOR_CHUNK_SIDE;

  for (int i = 0; i < count && (taken | dots) != 0; i++, taken >>= 1, dots >>= 1)
    row[i] = (taken & 1 ? SPOOR_FLOOR : row[i]) | (dots & 1 ? SPOOR_CODE_DOTTED : 0);
}

void
spoor_board_read_row (const SpoorBoard *board, int x, int y, int count, guint8 *row)
{
  const SpoorBand *band = board->level->grid.bands[y / SPOOR_CHUNK_SIDE];

  for (int length; count > 0; x += length, row += length, count -= length)
    {
      const guint8 *tiles = band->chunks[x / SPOOR_CHUNK_SIDE]->tiles[y % SPOOR_CHUNK_SIDE];

      /* A copy of a size known to the compiler is several times quicker. */
      length = MIN (count, SPOOR_CHUNK_SIDE - x % SPOOR_CHUNK_SIDE);
      if (length == SPOOR_CHUNK_SIDE)
        memcpy (row, tiles, SPOOR_CHUNK_SIDE);
      else
        memcpy (row, tiles + x % SPOOR_CHUNK_SIDE, length);
      for (int i = 0; board->inactive != 0 && i < length; i++)
        row[i] |= spoor_type_set_has (board->inactive, row[i]) ? SPOOR_CODE_INACTIVE : 0;
      if (board->state != NULL)
        apply_state (board->state, x, y, length, row);
    }
}

guint64
spoor_board_hash (const SpoorBoard *board, SpoorArea area)
{
  guint64 row[SPOOR_MAX_SIDE / sizeof (guint64)], hash = 0;
  int n_words = (area.width + 7) / 8;

  for (int y = area.y; y < area.y + area.height && n_words > 0; y++)
    {
      row[n_words - 1] = 0;
      spoor_board_read_row (board, area.x, y, area.width, (guint8 *) row);
      for (int i = 0; i < n_words; i++)
        hash = ((hash << 23 | hash >> 41) ^ row[i]) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
    }
  return spoor_dice_mix (hash, area.width);
}

SpoorArea
spoor_board_get_surroundings (const SpoorBoard *board, int margin)
{
  SpoorArea area = board->area;

  return spoor_area_intersect (
      spoor_grid_get_area (&board->level->grid),
      (SpoorArea){ area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin });
}

/* Reads the materials of a row in view, and of one more tile at each end. */
static void
read_materials (const SpoorBoard *board, const guint8 *materials, int y, guint8 *row)
{
  const SpoorGrid *grid = &board->level->grid;
  int before = board->area.x - 1, count = board->area.width + 2;
  int first = MAX (before, 0), end = MIN (before + count, grid->width);

  memset (row, SPOOR_FLOOR, count);
  if (!board->style.is_outlined || (y >= 0 && y < grid->height))
    spoor_board_read_row (board, first, CLAMP (y, 0, grid->height - 1), end - first, row + first - before);
  if (!board->style.is_outlined && before < 0)
    row[0] = row[1];
  if (!board->style.is_outlined && before + count > grid->width)
    row[count - 1] = row[count - 2];
  for (int i = 0; i < count; i++)
    row[i] = materials[row[i]];
}

SpoorCell *
spoor_board_list_cells (const SpoorBoard *board)
{
  int across = board->area.width + 1;
  SpoorCell *cells = g_new (SpoorCell, (gsize) across * (board->area.height + 1));
  g_autofree guint8 *rows = g_malloc (2 * (across + 1));
  guint8 materials[SPOOR_N_TILE_CODES];

  for (int code = 0; code < SPOOR_N_TILE_CODES; code++)
    materials[code] = spoor_board_get_material (board, code);
  read_materials (board, materials, board->area.y - 1, rows);
  for (int y = 0; y <= board->area.height; y++)
    {
      const guint8 *above = rows + y % 2 * (across + 1);
      guint8 *below = rows + (y + 1) % 2 * (across + 1);

      read_materials (board, materials, board->area.y + y, below);
      for (int x = 0; x < across; x++)
        cells[(gsize) y * across + x] = spoor_cell_of (above[x], above[x + 1], below[x + 1], below[x]);
    }
  return cells;
}

static guint
hash_tile (SpoorTile tile)
{
  guint32 mixed = (guint32) tile.x * 0x9E3779B1U + (guint32) tile.y * 0x85EBCA77U;

  return (mixed ^ mixed >> 15) * 0x2C1B3C6DU >> 16;
}

/* The directions in which the next tile has the same picture, and those in which it is a wall or a hedge. */
static void
look_round (const SpoorBoard *board, SpoorTile tile, SpoorDirections *likes, SpoorDirections *solids)
{
  const SpoorGrid *grid = &board->level->grid;
  SpoorPicture own = board->looks[spoor_grid_get (grid, tile)].picture;

  *likes = *solids = 0;
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      const SpoorTileLook *next = &board->looks[spoor_grid_get (grid, spoor_tile_ahead (tile, direction, 1))];

      *likes |= (next->picture == own) << direction;
      *solids |= (next->material >= SPOOR_MATERIAL_HEDGE) << direction;
    }
}

static guint
find_shape (const SpoorBoard *board, SpoorTile tile, SpoorTerrain terrain)
{
  const SpoorDirections upright = 1 << SPOOR_UP | 1 << SPOOR_DOWN, level = 1 << SPOOR_LEFT | 1 << SPOOR_RIGHT;
  SpoorDirections likes, solids;

  switch (board->looks[terrain].source)
    {
    case SPOOR_SHAPE_RANDOM:
      return hash_tile (tile) % 4;
    case SPOOR_SHAPE_THROWN:
      return spoor_type_set_has (board->thrown, terrain);
    case SPOOR_SHAPE_SPAN:
      look_round (board, tile, &likes, &solids);
      if ((solids & upright) == upright || (solids & level) == level)
        return (solids & level) != level;
      return spoor_directions_count ((likes | solids) & upright) >
             spoor_directions_count ((likes | solids) & level);
    case SPOOR_SHAPE_JOINS:
      /* The end of a fence runs on to the edge of its tile, and a lone one spans the gap that it stands in.
       */
      look_round (board, tile, &likes, &solids);
      if (spoor_directions_are_several (likes))
        return likes;
      return (likes != 0 ? likes & upright : (solids & upright) == upright) ? upright : level;
    default:
      return 0;
    }
}

guint
spoor_board_find_prop (const SpoorBoard *board, SpoorTile tile, guint code)
{
  return code % SPOOR_CODE_DOTTED * SPOOR_N_SHAPES + find_shape (board, tile, spoor_code_get_terrain (code));
}

static bool
has_scenery (const SpoorBoard *board, SpoorTile tile)
{
  const SpoorScenery *scenery = &board->style.scenery;

  /* The rare ones keep to a slanted lattice, so that no two torches stand side by side. */
  if (scenery->faces_floor)
    return (tile.x + 2 * tile.y + 1) % scenery->rarity == 0 &&
           spoor_tile_type_is (
               spoor_maze_get_drawn_type (board->level, spoor_tile_ahead (tile, SPOOR_DOWN, 1)),
               SPOOR_TILE_OPEN);
  return hash_tile (tile) / 4 % scenery->rarity == 0;
}

GArray *
spoor_board_list_props (const SpoorBoard *board)
{
  SpoorArea area = spoor_board_get_surroundings (board, PROP_MARGIN);
  GArray *props = g_array_new (FALSE, FALSE, sizeof (SpoorProp));
  g_autofree SpoorProp *found = g_new (SpoorProp, 2 * area.width);
  g_autofree guint8 *row = g_malloc (area.width);

  for (int y = area.y; y < area.y + area.height; y++)
    {
      guint count = 0;

      spoor_board_read_row (board, area.x, y, area.width, row);
      for (int i = 0; i < area.width; i++)
        {
          SpoorTile tile = { area.x + i, y };
          const SpoorTileLook *look = &board->looks[spoor_code_get_terrain (row[i])];

          if (look->has_thing || row[i] & SPOOR_CODE_INACTIVE)
            found[count++] = (SpoorProp){ tile.x, y, spoor_board_find_prop (board, tile, row[i]) };
          else if (board->has_scenery && look->material == board->style.scenery.on &&
                   has_scenery (board, tile))
            found[count++] = (SpoorProp){ tile.x, y, SPOOR_PROP_SCENERY + hash_tile (tile) % 4 };
          if (row[i] & SPOOR_CODE_DOTTED)
            found[count++] = (SpoorProp){ tile.x, y, SPOOR_PROP_DOT };
        }
      g_array_append_vals (props, found, count);
    }
  return props;
}

SpoorMotif
spoor_board_get_prop_motif (const SpoorBoard *board, guint number)
{
  SpoorTheme theme = board->level->settings.theme;
  guint code = number / SPOOR_N_SHAPES, shape = number % SPOOR_N_SHAPES;

  if (number >= SPOOR_PROP_SCENERY)
    return (SpoorMotif){ board->style.scenery.draw, board->style.scenery.reach, .theme = theme,
                         .shape = shape };
  if (number == SPOOR_PROP_DOT)
    return spoor_dot_get_motif ();
  return spoor_tile_look_get_motif (&board->looks[spoor_code_get_terrain (code)], theme,
                                    !(code & SPOOR_CODE_INACTIVE), shape);
}

SpoorColour
spoor_board_get_flat_colour (const SpoorBoard *board, guint code)
{
  if (code & SPOOR_CODE_DOTTED)
    return SPOOR_DOT_COLOUR;
  return spoor_tile_look_get_flat_colour (&board->looks[spoor_code_get_terrain (code)], &board->style,
                                          !(code & SPOOR_CODE_INACTIVE));
}
