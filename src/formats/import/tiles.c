/* Paints a map's cells, then its shapes, from the lowest layer up. */
#include <glib/gi18n-lib.h>

#include "formats/import/import-private.h"

/* Well over the limits on actors, so that the excess is still reported. */
#define MAX_EXTRAS (4 * (SPOOR_MAX_ENEMIES + SPOOR_MAX_CHECKPOINTS))

static bool
is_pickup (SpoorTerrain terrain)
{
  return spoor_terrains[terrain].open && terrain != SPOOR_FLOOR && !spoor_terrains[terrain].opaque;
}

/* A layer that marks the floor often lies above the things on it. */
static inline void
put (guint8 *tile, SpoorTerrain terrain)
{
  if (terrain != SPOOR_FLOOR || !is_pickup (*tile))
    *tile = terrain;
}

static bool
put_tile (SpoorImport *import, SpoorTile tile, SpoorTerrain terrain)
{
  if (spoor_import_contains (import, tile))
    put (&import->tiles[(gsize) tile.y * import->map->area.width + tile.x], terrain);
  return spoor_import_contains (import, tile);
}

/* Returns the cell under the middle of a tile, along one axis, or -1. */
static int
find_cell (int tile, double origin, double scale, int n_cells)
{
  double cell = floor ((tile + 0.5 - origin) / scale);

  return cell >= 0 && cell < n_cells ? (int) cell : -1;
}

static void
paint_sheet (SpoorImport *import, const SpoorSheet *sheet)
{
  SpoorArea area = import->map->area;
  int columns[SPOOR_MAX_SIDE];

  for (int x = 0; x < area.width; x++)
    columns[x] = find_cell (area.x + x, sheet->origin.x, sheet->scale, sheet->width);
  for (int y = 0; y < area.height; y++)
    {
      int row = find_cell (area.y + y, sheet->origin.y, sheet->scale, sheet->height);
      bool is_new_row =
          y == 0 || row != find_cell (area.y + y - 1, sheet->origin.y, sheet->scale, sheet->height);
      guint8 *tiles = &import->tiles[(gsize) y * area.width];

      for (int x = 0; row >= 0 && x < area.width; x++)
        {
          guint32 cell = columns[x] >= 0 ? sheet->cells[(gsize) row * sheet->width + columns[x]] : 0;
          const SpoorMeaning *meaning = cell != 0 ? &import->mapping->symbols[cell - 1].meaning : NULL;

          if (meaning == NULL || meaning->type == SPOOR_MEANS_NOTHING)
            continue;
          put (&tiles[x], meaning->type == SPOOR_MEANS_TERRAIN ? meaning->terrain : SPOOR_FLOOR);

          /* A cell of a coarser grid covers several tiles, but is one actor. */
          if (meaning->type == SPOOR_MEANS_ACTOR && is_new_row && (x == 0 || columns[x] != columns[x - 1]) &&
              import->extras->len < MAX_EXTRAS)
            g_array_append_vals (import->extras, (&(SpoorExtra){ { x, y }, cell - 1 }), 1);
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
fill_outline (SpoorImport *import, const GArray *outline, SpoorTerrain terrain)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (double));
  SpoorArea area = import->map->area;
  int top = area.height;
  int bottom = -1;
  bool painted = false;

  for (guint i = 0; i < outline->len; i++)
    {
      int y = spoor_import_locate (import, g_array_index (outline, SpoorPoint, i)).y;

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
            painted |= put_tile (import, (SpoorTile){ x, y }, terrain);
        }
    }
  return painted;
}

/* Never steps diagonally, so that a line of floor can be walked. */
static bool
draw_line (SpoorImport *import, SpoorTile from, SpoorTile to, SpoorTerrain terrain)
{
  gint64 across = ABS (to.x - from.x);
  gint64 down = ABS (to.y - from.y);
  gint64 lead = down - across;
  bool painted = put_tile (import, from, terrain);

  for (int n_steps = 0; !spoor_tile_equal (from, to) && n_steps < 4 * SPOOR_MAX_SIDE; n_steps++)
    {
      if (lead <= 0)
        from.x += to.x > from.x ? 1 : -1;
      else
        from.y += to.y > from.y ? 1 : -1;
      lead += lead <= 0 ? 2 * down : -2 * across;
      painted |= put_tile (import, from, terrain);
    }
  return painted;
}

/* Returns whether any of it is on the map. */
static bool
paint_object (SpoorImport *import, const SpoorObject *object, SpoorTerrain terrain)
{
  const GArray *outline = object->outline;
  bool painted = false;

  if (object->shape == SPOOR_SHAPE_LINE)
    for (guint i = 1; i < outline->len; i++)
      painted |= draw_line (import, spoor_import_locate (import, g_array_index (outline, SpoorPoint, i - 1)),
                            spoor_import_locate (import, g_array_index (outline, SpoorPoint, i)), terrain);
  else if (outline != NULL && !(object->shape == SPOOR_SHAPE_SPRITE && is_pickup (terrain)))
    painted = fill_outline (import, outline, terrain);
  return painted || put_tile (import, spoor_import_locate (import, object->anchor), terrain);
}

void
spoor_import_paint (SpoorImport *import)
{
  const SpoorMap *map = import->map;
  guint n_outside = 0;

  memset (import->tiles, import->mapping->ground.meaning.terrain, (gsize) map->area.width * map->area.height);
  for (guint i = 0; i < map->sheets->len; i++)
    paint_sheet (import, &g_array_index (map->sheets, SpoorSheet, i));
  for (guint i = 0; i < map->objects->len; i++)
    {
      const SpoorObject *object = &g_array_index (map->objects, SpoorObject, i);
      SpoorMeaning meaning = import->mapping->symbols[object->symbol].meaning;

      if (meaning.type == SPOOR_MEANS_TERRAIN)
        n_outside += !paint_object (import, object, meaning.terrain);
    }
  if (n_outside > 0)
    spoor_notes_add (import->notes,
                     g_dngettext (GETTEXT_PACKAGE, "Left out %u shape that lies outside “%s”.",
                                  "Left out %u shapes that lie outside “%s”.", n_outside),
                     n_outside, map->name);
}
