/* What there is to draw in the part of a maze that is in view. */
#include "render/maze/board/board-private.h"

#include "render/maze/skins/things.h"

#define PROP_DOT (SPOOR_N_TERRAINS * 16)
#define PROP_SCENERY (PROP_DOT + 16)

/* No prop reaches further than this many tiles from its own. */
#define PROP_MARGIN 2

/* The tiles must lie in one chunk. */
static void
apply_state (const SpoorMazeState *state, guint x, guint y, int count, guint8 *row)
{
  guint64 taken = spoor_tile_set_get_word (&state->taken, x / SPOOR_CHUNK_SIDE, y) >> x % SPOOR_CHUNK_SIDE;
  guint64 dots = spoor_tile_set_get_word (&state->dots, x / SPOOR_CHUNK_SIDE, y) >> x % SPOOR_CHUNK_SIDE;

  for (int i = 0; i < count && (taken | dots) != 0; i++, taken >>= 1, dots >>= 1)
    row[i] = (taken & 1 ? SPOOR_FLOOR : row[i]) | (dots & 1 ? SPOOR_DOTTED : 0);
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
      if (board->state != NULL)
        apply_state (board->state, x, y, length, row);
    }
}

/* Reads the materials of a row in view, and of one more tile at each end. */
static void
read_materials (const SpoorBoard *board, int y, guint8 *row)
{
  const SpoorGrid *grid = &board->level->grid;
  int before = board->area.x - 1, count = board->area.width + 2;
  int first = MAX (before, 0), end = MIN (before + count, grid->width);
  guint8 materials[SPOOR_N_TILE_CODES];

  for (int code = 0; code < SPOOR_N_TILE_CODES; code++)
    materials[code] = spoor_terrain_get_material (code & ~SPOOR_DOTTED);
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

  read_materials (board, board->area.y - 1, rows);
  for (int y = 0; y <= board->area.height; y++)
    {
      const guint8 *above = rows + y % 2 * (across + 1);
      guint8 *below = rows + (y + 1) % 2 * (across + 1);

      read_materials (board, board->area.y + y, below);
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

static SpoorDirections
find_fence_joins (const SpoorGrid *grid, SpoorTile tile)
{
  SpoorDirections fences = 0, solids = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      SpoorTerrain next = spoor_grid_get (grid, spoor_tile_ahead (tile, direction, 1));

      fences |= (next == SPOOR_FENCE) << direction;
      solids |= (next == SPOOR_WALL || next == SPOOR_HEDGE) << direction;
    }

  /* The end of a fence runs on to the edge of its tile, and a lone one spans the gap that it stands in. */
  if (spoor_directions_count (fences) == 1 || fences == 0)
    return (fences != 0 ? fences & 3 : (solids & 3) == 3) ? 3 : 0xC;
  return fences;
}

static bool
has_scenery (const SpoorBoard *board, SpoorTile tile)
{
  const SpoorScenery *scenery = &board->style.scenery;

  /* The rare ones keep to a slanted lattice, so that no two torches stand side by side. */
  if (scenery->faces_floor)
    return (tile.x + 2 * tile.y + 1) % scenery->rarity == 0 && tile.y + 1 < board->level->grid.height &&
           spoor_terrains[spoor_grid_get (&board->level->grid, spoor_tile_ahead (tile, SPOOR_DOWN, 1))].open;
  return hash_tile (tile) / 4 % scenery->rarity == 0;
}

GArray *
spoor_board_list_props (const SpoorBoard *board)
{
  SpoorArea area = spoor_area_intersect (
      spoor_grid_get_area (&board->level->grid),
      (SpoorArea){ board->area.x - PROP_MARGIN, board->area.y - PROP_MARGIN,
                   board->area.width + 2 * PROP_MARGIN, board->area.height + 2 * PROP_MARGIN });
  GArray *props = g_array_new (FALSE, FALSE, sizeof (SpoorProp));
  g_autofree SpoorProp *found = g_new (SpoorProp, 2 * area.width);
  g_autofree guint8 *row = g_malloc (area.width);
  bool has_thing[SPOOR_N_TERRAINS];

  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    has_thing[terrain] = spoor_thing_get_colour (&board->style, terrain) != 0;
  for (int y = area.y; y < area.y + area.height; y++)
    {
      guint count = 0;

      spoor_board_read_row (board, area.x, y, area.width, row);
      for (int i = 0; i < area.width; i++)
        {
          SpoorTile tile = { area.x + i, y };
          SpoorTerrain terrain = row[i] & ~SPOOR_DOTTED;

          if (terrain == SPOOR_FENCE)
            found[count++] =
                (SpoorProp){ tile.x, y, terrain * 16 + find_fence_joins (&board->level->grid, tile) };
          else if (has_thing[terrain])
            found[count++] = (SpoorProp){ tile.x, y, terrain * 16 + hash_tile (tile) % 4 };
          else if (board->has_scenery && terrain == board->style.scenery.on && has_scenery (board, tile))
            found[count++] = (SpoorProp){ tile.x, y, PROP_SCENERY + hash_tile (tile) % 4 };
          if (row[i] & SPOOR_DOTTED)
            found[count++] = (SpoorProp){ tile.x, y, PROP_DOT };
        }
      g_array_append_vals (props, found, count);
    }
  return props;
}

SpoorMotif
spoor_board_get_prop_motif (const SpoorBoard *board, guint number)
{
  if (number >= PROP_SCENERY)
    return (SpoorMotif){ board->style.scenery.draw, board->style.scenery.reach, .shape = number % 16 };
  if (number == PROP_DOT)
    return spoor_dot_get_motif ();
  return spoor_thing_get_motif (board->level->settings.theme, number / 16, number % 16);
}
