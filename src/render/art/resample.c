#include "render/art/resample.h"

#include <string.h>

#define ONE 4096

/* The source's pixels under one of the result's, whose shares add up to ONE. */
typedef struct
{
  int first;
  int count;
  const guint16 *shares;
} Cover;

static Cover *
find_covers (int to, int from, guint16 **shares)
{
  Cover *covers = g_new (Cover, to);
  guint16 *share = *shares = g_new0 (guint16, (gsize) to + from);

  for (int i = 0; i < to; i++)
    {
      gint64 start = (gint64) i * from, end = start + from;
      int first = (int) (start / to), last = (int) ((end - 1) / to), given = 0;

      covers[i] = (Cover){ first, last - first + 1, share };
      for (int j = first; j <= last; j++)
        {
          int sum = (int) ((MIN ((gint64) (j + 1) * to, end) - start) * ONE / from);

          *share++ = sum - given;
          given = sum;
        }
    }
  return covers;
}

static inline guint32
average (const guint32 *pixels, gsize step, const Cover *cover)
{
  const guint64 half = (guint64) ONE / 2 << 32 | ONE / 2;
  guint64 low = half, high = half;

  /* Two channels go in each sum. */
  for (int i = 0; i < cover->count; i++, pixels += step)
    {
      low += ((guint64) (*pixels & 0xFF0000) << 16 | (*pixels & 0xFF)) * cover->shares[i];
      high += ((guint64) (*pixels >> 24) << 32 | (*pixels >> 8 & 0xFF)) * cover->shares[i];
    }
  return (guint32) ((high >> 44) << 24 | (low >> 44) << 16 | (high >> 12 & 0xFF) << 8 | (low >> 12 & 0xFF));
}

void
spoor_pixels_resample (const SpoorPixels *to, const SpoorPixels *from)
{
  g_autofree guint16 *column_shares = NULL, *row_shares = NULL;
  g_autofree Cover *columns = find_covers (to->width, from->width, &column_shares);
  g_autofree Cover *rows = find_covers (to->height, from->height, &row_shares);
  g_autofree guint32 *line = g_new (guint32, from->width);

  for (int y = 0; y < to->height; y++)
    {
      const guint32 *source = from->pixels + (gsize) rows[y].first * from->stride;
      guint32 *result = to->pixels + (gsize) y * to->stride;

      if (y > 0 && rows[y].count == 1 && rows[y - 1].count == 1 && rows[y].first == rows[y - 1].first)
        {
          memcpy (result, result - to->stride, to->width * sizeof *result);
          continue;
        }
      if (rows[y].count > 1)
        {
          for (int x = 0; x < from->width; x++)
            line[x] = average (source + x, from->stride, &rows[y]);
          source = line;
        }
      for (int x = 0; x < to->width; x++)
        result[x] = columns[x].count == 1 ? source[columns[x].first]
                                          : average (source + columns[x].first, 1, &columns[x]);
    }
}
