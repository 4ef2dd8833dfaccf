/* Paints a map's cells, then its shapes, from the lowest layer up. */
#include "formats/import/painting.h"

/* Well over the limits on actors, so that the excess is still reported. */
#define MAX_EXTRAS (4 * (SPOOR_MAX_ENEMIES + SPOOR_MAX_CHECKPOINTS))

/* A layer that marks the floor often lies above the things on it. */
static inline void
put (SpoorPainting *painting, gsize index, guint8 paint)
{
  if (paint == SPOOR_FLOOR && painting->is_thing[painting->tiles[index]])
    return;
  painting->tiles[index] = paint;
  if (painting->givers != NULL)
    painting->givers[index] = painting->giver;
}

static bool
put_tile (SpoorPainting *painting, SpoorTile tile, guint8 paint)
{
  if (spoor_map_contains (painting->map, tile))
    put (painting, spoor_map_index (painting->map, tile), paint);
  return spoor_map_contains (painting->map, tile);
}

static void
put_footprint (SpoorPainting *painting, SpoorTile at, SpoorArea footprint, guint8 paint)
{
  for (int y = footprint.y; y < footprint.y + footprint.height; y++)
    for (int x = footprint.x; x < footprint.x + footprint.width; x++)
      put_tile (painting, (SpoorTile){ at.x + x, at.y + y }, paint);
}

/* Returns the cell under the middle of a tile, along one axis, or -1. */
static int
find_cell (int tile, double origin, double scale, int n_cells)
{
  double cell = floor ((tile + 0.5 - origin) / scale);

  return cell >= 0 && cell < n_cells ? (int) cell : -1;
}

static void
paint_sheet (SpoorPainting *painting, const SpoorSheet *sheet)
{
  SpoorArea area = painting->map->area;
  const SpoorSymbol *symbols = spoor_source_get_symbol (painting->mapping->source, 0);
  int columns[SPOOR_MAX_SIDE];

  for (int x = 0; x < area.width; x++)
    columns[x] = find_cell (area.x + x, sheet->origin.x, sheet->scale, sheet->width);
  for (int y = 0; y < area.height; y++)
    {
      int row = find_cell (area.y + y, sheet->origin.y, sheet->scale, sheet->height);
      bool is_new_row =
          y == 0 || row != find_cell (area.y + y - 1, sheet->origin.y, sheet->scale, sheet->height);

      for (int x = 0; row >= 0 && x < area.width; x++)
        {
          guint32 cell = columns[x] >= 0 ? sheet->cells[(gsize) row * sheet->width + columns[x]] : 0;
          guint8 paint = cell != 0 ? painting->paint_of[cell - 1] : SPOOR_NO_TERRAIN;

          if (paint == SPOOR_NO_TERRAIN)
            continue;
          if (painting->blocks[paint] && symbols[cell - 1].footprint.width > 0)
            put_footprint (painting, (SpoorTile){ x, y }, symbols[cell - 1].footprint, paint);
          else
            put (painting, (gsize) y * area.width + x, paint);

          /* A cell of a coarser grid covers several tiles, but is one actor. */
          if (painting->mapping->symbols[cell - 1].meaning.type == SPOOR_MEANS_ACTOR && is_new_row &&
              (x == 0 || columns[x] != columns[x - 1]) && painting->extras->len < MAX_EXTRAS)
            g_array_append_vals (painting->extras, (&(SpoorExtra){ { x, y }, cell - 1, painting->giver - 1 }),
                                 1);
        }
    }
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
find_crossings (const GArray *outline, double y, GArray *crossings)
{
  g_array_set_size (crossings, 0);
  for (guint i = 0; i < outline->len; i++)
    {
      SpoorPoint a = g_array_index (outline, SpoorPoint, i);
      SpoorPoint b = g_array_index (outline, SpoorPoint, (i + 1) % outline->len);

      if ((a.y <= y) != (b.y <= y))
        {
          double x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);

          g_array_append_val (crossings, x);
        }
    }
  g_array_sort (crossings, compare_doubles);
}

/* Paints the tiles whose middles are inside, and returns whether there were any. */
static bool
fill_outline (SpoorPainting *painting, const GArray *outline, guint8 paint)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (double));
  SpoorArea area = painting->map->area;
  int top = area.height;
  int bottom = -1;
  bool painted = false;

  for (guint i = 0; i < outline->len; i++)
    {
      int y = spoor_map_locate (painting->map, g_array_index (outline, SpoorPoint, i)).y;

      top = MIN (top, y);
      bottom = MAX (bottom, y);
    }
  for (int y = MAX (top, 0); y <= MIN (bottom, area.height - 1); y++)
    {
      find_crossings (outline, area.y + y + 0.5, crossings);
      for (guint i = 0; i + 1 < crossings->len; i += 2)
        {
          double left = ceil (g_array_index (crossings, double, i) - area.x - 0.5);
          double right = ceil (g_array_index (crossings, double, i + 1) - area.x - 0.5);

          for (int x = (int) CLAMP (left, 0, area.width); x < (int) CLAMP (right, 0, area.width); x++)
            painted |= put_tile (painting, (SpoorTile){ x, y }, paint);
        }
    }
  return painted;
}

/* Never steps diagonally, so that a line of floor can be walked. */
static bool
draw_line (SpoorPainting *painting, SpoorTile from, SpoorTile to, guint8 paint)
{
  gint64 across = ABS (to.x - from.x);
  gint64 down = ABS (to.y - from.y);
  gint64 lead = down - across;
  bool painted = put_tile (painting, from, paint);

  for (int n_steps = 0; !spoor_tile_equal (from, to) && n_steps < 4 * SPOOR_MAX_SIDE; n_steps++)
    {
      if (lead <= 0)
        from.x += to.x > from.x ? 1 : -1;
      else
        from.y += to.y > from.y ? 1 : -1;
      lead += lead <= 0 ? 2 * down : -2 * across;
      painted |= put_tile (painting, from, paint);
    }
  return painted;
}

/* A switch on a wall is thrown from the floor in front of it, and makes no hole. */
static bool
mount (SpoorPainting *painting, SpoorTile at, guint8 paint)
{
  static const SpoorTile sides[] = { { 0, 1 }, { 1, 0 }, { -1, 0 }, { 0, -1 } };

  if (!painting->is_thing[paint] ||
      spoor_tile_type_is (painting->types[paint], SPOOR_TILE_TAKEABLE | SPOOR_TILE_EXIT) ||
      !spoor_map_contains (painting->map, at) ||
      !painting->blocks[painting->tiles[spoor_map_index (painting->map, at)]])
    return false;
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      SpoorTile front = { at.x + sides[i].x, at.y + sides[i].y };

      if (spoor_map_contains (painting->map, front) &&
          painting->tiles[spoor_map_index (painting->map, front)] == SPOOR_FLOOR)
        return put_tile (painting, front, paint);
    }
  return false;
}

/* Returns whether any of it is on the map. */
static bool
paint_object (SpoorPainting *painting, const SpoorObject *object, guint8 paint)
{
  const GArray *outline = object->outline;
  bool painted = false;

  if (mount (painting, spoor_map_locate (painting->map, object->anchor), paint))
    return true;
  if (object->shape == SPOOR_SHAPE_LINE)
    for (guint i = 1; i < outline->len; i++)
      painted |=
          draw_line (painting, spoor_map_locate (painting->map, g_array_index (outline, SpoorPoint, i - 1)),
                     spoor_map_locate (painting->map, g_array_index (outline, SpoorPoint, i)), paint);
  else if (outline != NULL && !(object->shape == SPOOR_SHAPE_SPRITE && painting->is_thing[paint]))
    painted = fill_outline (painting, outline, paint);
  return painted || put_tile (painting, spoor_map_locate (painting->map, object->anchor), paint);
}

static guint8
find_paint (SpoorPainting *painting, SpoorMeaning meaning)
{
  guint paint = 0;

  if (meaning.type != SPOOR_MEANS_TERRAIN)
    return meaning.type == SPOOR_MEANS_ACTOR ? SPOOR_FLOOR : SPOOR_NO_TERRAIN;
  while (paint < painting->n_paints && !spoor_meaning_equal (painting->paints[paint], meaning))
    paint++;
  if (paint == painting->n_paints && paint < SPOOR_MAX_TILE_TYPES)
    {
      painting->paints[painting->n_paints++] = meaning;
      painting->types[paint] = spoor_meaning_get_type (meaning);
      painting->blocks[paint] = spoor_meaning_blocks (meaning);
      painting->is_thing[paint] = spoor_meaning_is_thing (meaning);
    }
  return paint;
}

static void
add_start (SpoorPainting *painting, guint symbol, SpoorTile at)
{
  if (spoor_meaning_is_actor (painting->mapping->symbols[symbol].meaning, SPOOR_PLAYER) &&
      spoor_map_contains (painting->map, at) && painting->starts->len < SPOOR_MAX_PLAYERS)
    g_array_append_vals (painting->starts, &(guint){ spoor_map_index (painting->map, at) }, 1);
}

static void
paint_map (SpoorPainting *painting)
{
  const SpoorMap *map = painting->map;

  for (guint i = 0; i < map->sheets->len; i++)
    {
      painting->giver++;
      paint_sheet (painting, spoor_map_get_sheet (map, i));
    }
  for (guint i = 0; i < painting->extras->len; i++)
    add_start (painting, g_array_index (painting->extras, SpoorExtra, i).symbol,
               g_array_index (painting->extras, SpoorExtra, i).at);
  for (guint i = 0; i < map->objects->len; i++)
    {
      const SpoorObject *object = spoor_map_get_object (map, i);
      guint8 paint = painting->paint_of[object->symbol];

      painting->giver++;
      add_start (painting, object->symbol, spoor_map_locate (map, object->anchor));
      if (painting->mapping->symbols[object->symbol].meaning.type == SPOOR_MEANS_TERRAIN &&
          paint != SPOOR_NO_TERRAIN)
        painting->n_outside += !paint_object (painting, object, paint);
    }
}

SpoorPainting *
spoor_painting_new (const SpoorMapping *mapping, const SpoorMap *map)
{
  SpoorPainting *painting = g_memdup2 (&(SpoorPainting){ mapping, map }, sizeof (SpoorPainting));
  gsize n_tiles = (gsize) map->area.width * map->area.height;

  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    find_paint (painting, spoor_meaning_of_terrain (terrain));
  painting->tiles = memset (g_malloc (n_tiles), find_paint (painting, mapping->ground.meaning), n_tiles);
  painting->paint_of = g_malloc (mapping->source->symbols->len + 1);
  for (guint i = 0; i < mapping->source->symbols->len; i++)
    painting->paint_of[i] = find_paint (painting, mapping->symbols[i].meaning);
  if (mapping->has_art && map->art != NULL && map->art->sheets->len > 0)
    painting->givers = g_new0 (guint32, n_tiles);
  painting->extras = g_array_new (FALSE, FALSE, sizeof (SpoorExtra));
  painting->starts = g_array_new (FALSE, FALSE, sizeof (guint));
  paint_map (painting);
  return painting;
}

void
spoor_painting_free (SpoorPainting *painting)
{
  g_free (painting->paint_of);
  g_free (painting->tiles);
  g_free (painting->givers);
  g_array_unref (painting->extras);
  g_array_unref (painting->starts);
  g_free (painting);
}

bool *
spoor_painting_flood (const SpoorPainting *painting)
{
  int width = painting->map->area.width;
  int height = painting->map->area.height;
  bool *is_reached = g_new0 (bool, (gsize) width *height);
  g_autoptr (GArray) pile = g_array_copy (painting->starts);

  for (guint i = 0; i < pile->len; i++)
    is_reached[g_array_index (pile, guint, i)] = true;
  while (pile->len > 0)
    {
      guint from = g_array_index (pile, guint, pile->len - 1);

      g_array_set_size (pile, pile->len - 1);
      for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
        {
          SpoorTile to =
              spoor_tile_ahead ((SpoorTile){ from % width + width, from / width + height }, direction, 1);
          guint index = to.y % height * width + to.x % width;

          if (is_reached[index] || painting->blocks[painting->tiles[index]])
            continue;
          is_reached[index] = true;
          g_array_append_val (pile, index);
        }
    }
  return is_reached;
}
