#include "art/guess-grid.h"

#include <math.h>

/* The picture is read at no more than this many lines each way. */
#define MAX_LINES 512

typedef struct
{
  int side;
  int margin;
  int spacing;
} Grid;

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

void
spoor_sheet_guess_grid (SpoorArtSheet *sheet, const guint32 *pixels)
{
  static const int sides[] = { 8, 10, 12, 16, 18, 20, 24, 32, 40, 48, 64, 70, 96, 128 };
  static const int gaps[][2] = { { 0, 0 }, { 0, 1 }, { 1, 1 }, { 1, 2 }, { 0, 2 }, { 2, 2 } };
  int width = sheet->image->width, height = sheet->image->height;
  g_autofree double *across = measure_changes (pixels, width, 1, height, width);
  g_autofree double *down = measure_changes (pixels, height, width, width, 1);
  double most = 0;

  sheet->tile_width = width;
  sheet->tile_height = height;
  sheet->margin = sheet->spacing = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (sides) * G_N_ELEMENTS (gaps); i++)
    {
      Grid grid = { sides[i / G_N_ELEMENTS (gaps)], gaps[i % G_N_ELEMENTS (gaps)][0],
                    gaps[i % G_N_ELEMENTS (gaps)][1] };
      double weight =
          fits (grid, width) && fits (grid, height) ? weigh (grid, across, width, down, height) : -1;

      if (weight <= most)
        continue;
      most = weight;
      sheet->tile_width = sheet->tile_height = grid.side;
      sheet->margin = grid.margin;
      sheet->spacing = grid.spacing;
    }
}
