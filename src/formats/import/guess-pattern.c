/* A floor tile lies beside itself both across and down. A wall drawn with edges and corners runs one way at
 * most; a wall drawn with one tile runs both ways, but it also holds the border. */
#include "formats/import/guess-private.h"

typedef struct
{
  guint64 count;
  guint64 across; /* pairs of it side by side */
  guint64 down;
  guint64 floor_beside;
  guint64 floor_at_corners;
  bool is_floor;
} Habits;

guint *
spoor_sheet_count_border (const SpoorSource *source, const SpoorSheet *sheet)
{
  guint *counts = g_new0 (guint, source->symbols->len + 1);

  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x += y == 0 || y == sheet->height - 1 ? 1 : MAX (sheet->width - 1, 1))
      counts[sheet->cells[(gsize) y * sheet->width + x]]++;
  return counts;
}

static void
count_runs (const SpoorSheet *sheet, Habits *habits)
{
  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      {
        const guint32 *cell = &sheet->cells[(gsize) y * sheet->width + x];

        habits[*cell].count++;
        habits[*cell].across += x > 0 && cell[-1] == *cell;
        habits[*cell].down += y > 0 && cell[-sheet->width] == *cell;
      }
}

static void
count_floor_around (const SpoorSheet *sheet, Habits *habits)
{
  int width = sheet->width;

  for (int y = 1; y + 1 < sheet->height; y++)
    for (int x = 1; x + 1 < width; x++)
      {
        const guint32 *cell = &sheet->cells[(gsize) y * width + x];

        habits[*cell].floor_beside += habits[cell[-1]].is_floor + habits[cell[1]].is_floor +
                                      habits[cell[-width]].is_floor + habits[cell[width]].is_floor;
        habits[*cell].floor_at_corners += habits[cell[-width - 1]].is_floor +
                                          habits[cell[-width + 1]].is_floor +
                                          habits[cell[width - 1]].is_floor + habits[cell[width + 1]].is_floor;
      }
}

/* Returns how many cells that is. */
static guint64
mark_areas (Habits *habits, guint n_values, guint64 n_cells)
{
  guint64 n_marked = 0;

  for (Habits *value = habits + 1; value < habits + n_values; value++)
    {
      value->is_floor = value->count * 30 >= n_cells &&
                        MIN (value->across, value->down) * 3 > MAX (value->across, value->down);
      n_marked += value->is_floor ? value->count : 0;
    }
  return n_marked;
}

/* With few kinds of tile, the one that holds the border is the wall, and the other common ones are floor. */
static void
part_by_border (Habits *habits, guint n_values, guint64 n_cells, const guint *border, guint border_length)
{
  guint wall = 0;

  for (guint i = 1; i < n_values; i++)
    if (2 * border[i] > border_length && habits[i].count < n_cells * 9 / 10)
      wall = i;
  if (wall == 0)
    return;
  for (guint i = 1; i < n_values; i++)
    habits[i].is_floor = i != wall && border[i] * 4 < border_length;
}

void
spoor_guess_from_pattern (SpoorMapping *mapping, const SpoorSheet *sheet, const bool *is_open)
{
  const SpoorLayer *layer = spoor_source_get_layer (mapping->source, sheet->layer);
  guint n_values = mapping->source->symbols->len + 1;
  guint64 n_cells = (guint64) sheet->width * sheet->height;
  g_autofree Habits *habits = g_new0 (Habits, n_values);
  g_autofree guint *border = spoor_sheet_count_border (mapping->source, sheet);
  guint64 n_floor;
  bool has_floor = false;

  count_runs (sheet, habits);
  n_floor = mark_areas (habits, n_values, n_cells);
  if (n_floor * 5 > n_cells * 4 || layer->symbols->len <= 4)
    part_by_border (habits, n_values, n_cells, border, spoor_sheet_get_border_length (sheet));
  count_floor_around (sheet, habits);
  for (guint i = 1; i < n_values; i++)
    has_floor |= habits[i].is_floor;
  for (guint i = 0; i < layer->symbols->len; i++)
    {
      guint symbol = spoor_layer_get_symbol (layer, i);
      const Habits *value = &habits[symbol + 1];

      /* Something that lies in a corridor has floor beside it but not at its corners. */
      bool is_in_corridor = value->count > 0 && value->floor_beside >= 2 * value->count &&
                            2 * value->floor_at_corners <= value->count && value->count * 30 < n_cells;

      if (is_open[symbol])
        mapping->symbols[symbol].meaning = spoor_meaning_of_terrain (
            value->is_floor || is_in_corridor || !has_floor ? SPOOR_FLOOR : SPOOR_WALL);
    }
}
