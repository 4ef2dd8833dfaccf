/* No format says at which edge a map grew, so the shift is the one that makes most of it fit. */
#include "formats/link/merge-private.h"

#define MAX_SAMPLES 4096
#define MIN_SAMPLES 8
#define MAX_WORK (32 << 20)
#define MAX_RIVALS 64
#define ACTOR_WORTH 4 /* in tiles */

typedef struct
{
  SpoorTile at;
  char letter;
} Sample;

typedef struct
{
  const SpoorMazeLevel *fixed;
  GArray *samples;
  SpoorTile best;
  gint64 score;
} Fit;

static bool
is_edge (const SpoorGrid *grid, SpoorTile tile)
{
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (spoor_grid_contains (grid, spoor_tile_ahead (tile, direction, 1)) &&
        spoor_grid_get (grid, spoor_tile_ahead (tile, direction, 1)) != spoor_grid_get (grid, tile))
      return true;
  return false;
}

/* Only tiles that differ from a neighbour say where they are. */
static GArray *
take_samples (const SpoorMazeLevel *level, guint limit)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint n_seen = 0;

  for (SpoorTile tile = { 0, 0 }; tile.y < level->grid.height; tile.y++)
    for (tile.x = 0; tile.x < level->grid.width; tile.x++)
      if (is_edge (&level->grid, tile))
        {
          Sample sample = { tile, spoor_maze_get_drawn_type (level, tile)->letter };
          guint place = ++n_seen <= limit ? n_seen - 1 : g_rand_int (dice) % n_seen;

          if (place == samples->len && place < limit)
            g_array_append_val (samples, sample);
          else if (place < limit)
            g_array_index (samples, Sample, place) = sample;
        }
  return samples;
}

static void
try_shift (Fit *fit, SpoorTile shift, gint64 score)
{
  for (guint i = 0; i < fit->samples->len; i++)
    {
      const Sample *sample = &g_array_index (fit->samples, Sample, i);
      SpoorTile at = { sample->at.x + shift.x, sample->at.y + shift.y };

      if (spoor_grid_contains (&fit->fixed->grid, at))
        score += spoor_maze_get_drawn_type (fit->fixed, at)->letter == sample->letter ? 1 : -1;
    }
  if (score > fit->score)
    {
      fit->score = score;
      fit->best = shift;
    }
}

static gint64
count_votes (const GArray *shifts, SpoorTile shift)
{
  gint64 count = 0;

  for (guint i = 0; i < shifts->len; i++)
    count += spoor_tile_equal (g_array_index (shifts, SpoorTile, i), shift);
  return count;
}

SpoorTile
spoor_align_levels (const SpoorMazeLevel *fixed,
                    const SpoorMazeLevel *moved,
                    const GArray *shifts,
                    SpoorTile likeliest)
{
  SpoorTile slack = { fixed->grid.width - moved->grid.width, fixed->grid.height - moved->grid.height };
  SpoorArea range = { MIN (slack.x, 0), MIN (slack.y, 0), ABS (slack.x) + 1, ABS (slack.y) + 1 };
  g_autoptr (GArray) samples =
      take_samples (moved, CLAMP (MAX_WORK / (range.width * range.height), MIN_SAMPLES, MAX_SAMPLES));
  Fit fit = { fixed, samples, .score = G_MININT64 };

  try_shift (&fit, likeliest, ACTOR_WORTH * count_votes (shifts, likeliest));
  for (guint i = 0; i < MIN (shifts->len, MAX_RIVALS); i++)
    {
      SpoorTile shift = g_array_index (shifts, SpoorTile, i);

      /* Where the size does not allow for it, actors that moved are no sign that the map did. */
      try_shift (&fit, shift,
                 spoor_area_contains (range, shift) ? ACTOR_WORTH * count_votes (shifts, shift) : 0);
    }
  for (int y = range.y; y < range.y + range.height; y++)
    for (int x = range.x; x < range.x + range.width; x++)
      try_shift (&fit, (SpoorTile){ x, y }, 0);
  return fit.best;
}
