#include "art/guess-grid.h"

#include <math.h>

/* The picture is read at no more than this many lines each way. */
#define MAX_LINES 512

/* The least share of its pixels by which a picture must repeat at one distance more than at the next. */
#define LEAST_ECHO 0.02

/* What the cuts of a picture that does not repeat must show, or it is taken for one figure. */
#define LEAST_WEIGHT 5

/* A multiple of the true size echoes about as well. */
#define AS_GOOD 0.8

typedef struct
{
  int side;
  int margin;
  int spacing;
} Grid;

static const int sides[] = { 8, 10, 12, 16, 18, 20, 24, 32, 40, 48, 64, 70, 96, 128 };
static const int gaps[][2] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 2 }, { 0, 2 }, { 2, 2 } };

#define N_GRIDS (G_N_ELEMENTS (sides) * G_N_ELEMENTS (gaps))

/* For each place along one axis, how much the picture changes from the place before, over its average. */
static double *
measure_changes (const guint32 *pixels, int length, gsize step, int n_lines, gsize line_step)
{
  double *changes = g_new0 (double, length);
  double sum = 0;

  for (int line = 0; line < n_lines; line += n_lines / MAX_LINES + 1)
    for (int i = 1; i < length; i++)
      {
        guint32 a = pixels[line * line_step + i * step], b = pixels[line * line_step + (i - 1) * step];

        for (int shift = 0; shift < 32; shift += 8)
          changes[i] += ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF));
      }
  for (int i = 1; i < length; i++)
    sum += changes[i];
  for (int i = 1; i < length; i++)
    changes[i] = sum > 0 ? changes[i] * (length - 1) / sum : 1;
  return changes;
}

static bool
fits (Grid grid, int length)
{
  int inside = length - 2 * grid.margin + grid.spacing;

  return inside > 0 && inside % (grid.side + grid.spacing) == 0;
}

/* Ground changes abruptly from tile to tile, and figures with room round them not at all; either is unusual.
 * More cuts are better evidence, which tells the true size from its multiples. */
static double
weigh (Grid grid, const double *across, int width, const double *down, int height)
{
  double sum = 0;
  int count = 0;

  for (int cut = grid.margin + grid.side; cut < MAX (width, height) - grid.margin;
       cut += grid.side + grid.spacing)
    for (int axis = 0; axis < 2; axis++)
      if (cut + grid.spacing < (axis == 0 ? width : height) - grid.margin)
        {
          const double *changes = axis == 0 ? across : down;

          sum += MIN (changes[cut], changes[cut + grid.spacing]);
          count++;
        }
  return count > 0 ? fabs (sum / count - 1) * sqrt (count) : -1;
}

/* The share of the drawn pixels that have their like so far to the right, or so far below. */
static double
measure_likeness (const guint32 *pixels, int width, int height, int distance)
{
  gint64 n_alike = 0;
  gint64 n_pairs = 0;

  for (int y = 0; y < height; y += height / MAX_LINES + 1)
    for (int x = 0; x < width; x += width / MAX_LINES + 1)
      {
        const guint32 *pixel = pixels + (gsize) y * width + x;

        if (*pixel == 0)
          continue;
        n_pairs += (x + distance < width) + (y + distance < height);
        n_alike += (x + distance < width && pixel[distance] == *pixel) +
                   (y + distance < height && pixel[(gsize) distance * width] == *pixel);
      }
  return n_pairs > 0 ? (double) n_alike / (double) n_pairs : 0;
}

/* Tiles of one set, and frames of one figure, are much alike. */
static double
measure_echo (const guint32 *pixels, int width, int height, int period)
{
  return measure_likeness (pixels, width, height, period) -
         MAX (measure_likeness (pixels, width, height, period - 1),
              measure_likeness (pixels, width, height, period + 1));
}

static Grid
get_grid (gsize index)
{
  return (Grid){ sides[index / G_N_ELEMENTS (gaps)], gaps[index % G_N_ELEMENTS (gaps)][0],
                 gaps[index % G_N_ELEMENTS (gaps)][1] };
}

/* Returns the distance from tile to tile, or 0 if the picture does not repeat itself. */
static int
find_period (const guint32 *pixels, int width, int height)
{
  double echoes[N_GRIDS];
  double best = LEAST_ECHO;

  for (gsize i = 0; i < N_GRIDS; i++)
    {
      Grid grid = get_grid (i);

      echoes[i] = fits (grid, width) && fits (grid, height)
                      ? measure_echo (pixels, width, height, grid.side + grid.spacing)
                      : 0;
      best = MAX (best, echoes[i]);
    }
  for (gsize i = 0; i < N_GRIDS; i++)
    if (echoes[i] >= MAX (AS_GOOD * best, LEAST_ECHO))
      return get_grid (i).side + get_grid (i).spacing;
  return 0;
}

void
spoor_sheet_guess_grid (SpoorArtSheet *sheet, const guint32 *pixels)
{
  int width = sheet->image->width, height = sheet->image->height;
  g_autofree double *across = measure_changes (pixels, width, 1, height, width);
  g_autofree double *down = measure_changes (pixels, height, width, width, 1);
  int period = find_period (pixels, width, height);
  double most = period == 0 ? LEAST_WEIGHT : 0;

  sheet->tile_width = width;
  sheet->tile_height = height;
  sheet->margin = sheet->spacing = 0;
  for (gsize i = 0; i < N_GRIDS; i++)
    {
      Grid grid = get_grid (i);
      bool may_be =
          fits (grid, width) && fits (grid, height) && (period == 0 || grid.side + grid.spacing == period);
      double weight = may_be ? weigh (grid, across, width, down, height) : -1;

      if (weight <= most)
        continue;
      most = weight;
      sheet->tile_width = sheet->tile_height = grid.side;
      sheet->margin = grid.margin;
      sheet->spacing = grid.spacing;
    }
}
