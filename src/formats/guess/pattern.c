/* A floor tile lies beside itself both across and down. A wall drawn with edges and corners runs one way at
 * most; a wall drawn with one tile runs both ways, but it also holds the border. */
#include "formats/guess/guess-private.h"

typedef struct
{
  guint64 count;
  guint64 across; /* pairs of it side by side */
  guint64 down;
  guint64 floor_beside;
  guint64 floor_at_corners;
  guint64 inside; /* squares of four of it */
  guint64 beside_rock;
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
        habits[*cell].inside += x > 0 && y > 0 && cell[-1] == *cell && cell[-sheet->width] == *cell &&
                                cell[-sheet->width - 1] == *cell;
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

/* Returns the value that most of the border is made of, which may be the empty one; or -1. */
static int
find_rock (const Habits *habits, guint n_values, const SpoorSheet *sheet, const guint *border)
{
  for (guint i = 0; i < n_values; i++)
    if (2 * border[i] > spoor_sheet_get_border_length (sheet) &&
        habits[i].count * 10 < (guint64) sheet->width * sheet->height * (i == 0 ? 10 : 9))
      return (int) i;
  return -1;
}

static void
count_rock_around (const SpoorSheet *sheet, Habits *habits, guint32 rock)
{
  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      {
        const guint32 *cell = &sheet->cells[(gsize) y * sheet->width + x];

        habits[*cell].beside_rock += x == 0 || y == 0 || x + 1 == sheet->width || y + 1 == sheet->height ||
                                     cell[-1] == rock || cell[1] == rock || cell[-sheet->width] == rock ||
                                     cell[sheet->width] == rock;
      }
}

/* A dungeon is often rooms in solid rock, lined with walls: then the floor is what never touches the rock. */
static bool
part_by_lining (Habits *habits, guint n_values, guint rock, const bool *is_trodden)
{
  bool is_mass = rock == 0 || habits[rock].inside * 4 > habits[rock].count;
  guint64 n_lining = 0;
  guint64 n_within = 0;
  bool has_walker = false;

  for (guint i = 1; i < n_values; i++)
    if (i != rock && habits[i].count > 0 && habits[i].beside_rock == 0)
      {
        n_within += habits[i].count;
        has_walker |= is_trodden[i - 1];
      }
    else if (i != rock && habits[i].count > 0)
      {
        if (is_trodden[i - 1] || habits[i].inside * 3 > habits[i].count)
          return false;
        n_lining += habits[i].count;
      }
  if (n_lining == 0 || n_within < 4 || n_within * 4 < n_lining || !(is_mass || has_walker))
    return false;
  for (guint i = 1; i < n_values; i++)
    habits[i].is_floor = i != rock && habits[i].count > 0 && habits[i].beside_rock == 0;
  return true;
}

static void
find_floor (const SpoorSource *source, const SpoorSheet *sheet, Habits *habits, const bool *is_trodden)
{
  guint n_values = source->symbols->len + 1;
  guint64 n_cells = (guint64) sheet->width * sheet->height;
  g_autofree guint *border = spoor_sheet_count_border (source, sheet);
  guint64 n_floor = mark_areas (habits, n_values, n_cells - habits[0].count);
  int rock = find_rock (habits, n_values, sheet, border);

  if (rock < 0)
    return;
  count_rock_around (sheet, habits, rock);
  if (part_by_lining (habits, n_values, rock, is_trodden) || rock == 0)
    return;

  /* With few kinds of tile, the one that holds the border is the wall, and the other common ones are floor.
   */
  if (n_floor * 5 > n_cells * 4 || spoor_source_get_layer (source, sheet->layer)->symbols->len <= 4)
    for (guint i = 1; i < n_values; i++)
      habits[i].is_floor =
          i != (guint) rock && habits[i].count > 0 && border[i] * 4 < spoor_sheet_get_border_length (sheet);
}

/* Something that lies in a corridor has floor beside it but not at its corners. */
static bool
looks_like_floor (const Habits *value, guint64 n_cells)
{
  return value->is_floor || (value->count > 0 && value->floor_beside >= 2 * value->count &&
                             2 * value->floor_at_corners <= value->count && value->count * 30 < n_cells);
}

/* Gives each terrain's name how many more of its cells look like floor than not. */
static GHashTable *
poll_terrains (const SpoorSource *source, const SpoorLayer *layer, const Habits *habits, guint64 n_cells)
{
  GHashTable *leads = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < layer->symbols->len; i++)
    {
      const Habits *value = &habits[spoor_layer_get_symbol (layer, i) + 1];
      const char *group = spoor_source_get_symbol (source, spoor_layer_get_symbol (layer, i))->group;
      int lead = GPOINTER_TO_INT (g_hash_table_lookup (leads, group));

      if (*group != '\0')
        g_hash_table_insert (
            leads, (gpointer) group,
            GINT_TO_POINTER (lead + (looks_like_floor (value, n_cells) ? 1 : -1) * (int) value->count));
    }
  return leads;
}

void
spoor_guess_from_pattern (SpoorMapping *mapping,
                          const SpoorSheet *sheet,
                          const bool *is_trodden,
                          bool is_inverted)
{
  const SpoorLayer *layer = spoor_source_get_layer (mapping->source, sheet->layer);
  guint n_values = mapping->source->symbols->len + 1;
  guint64 n_cells = (guint64) sheet->width * sheet->height;
  g_autofree Habits *habits = g_new0 (Habits, n_values);
  g_autoptr (GHashTable) leads = NULL;
  bool has_floor = false;

  count_runs (sheet, habits);
  find_floor (mapping->source, sheet, habits, is_trodden);
  count_floor_around (sheet, habits);
  leads = poll_terrains (mapping->source, layer, habits, n_cells);
  for (guint i = 1; i < n_values; i++)
    has_floor |= habits[i].is_floor;
  for (guint i = 0; i < layer->symbols->len; i++)
    {
      guint symbol = spoor_layer_get_symbol (layer, i);
      const char *group = spoor_source_get_symbol (mapping->source, symbol)->group;

      /* Where there are terrains to tell apart, the tiles of one are all the same thing. */
      bool is_floor = !has_floor || (*group != '\0' && g_hash_table_size (leads) > 1
                                         ? GPOINTER_TO_INT (g_hash_table_lookup (leads, group)) > 0
                                         : looks_like_floor (&habits[symbol + 1], n_cells));

      spoor_guess_settle (mapping, symbol,
                          spoor_meaning_of_terrain (is_floor != is_inverted ? SPOOR_FLOOR : SPOOR_WALL),
                          SPOOR_BY_PATTERN);
    }
}
