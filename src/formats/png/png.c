/* A maze drawn in black and white: a pixel a tile, a square of them a tile, or thin walls round wide cells.
 */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "art/decode.h"
#include "base/error.h"
#include "formats/format.h"

#define MIN_WIDE_CELL 4
#define MIN_UNEVEN_SIDE 5

typedef enum
{
  INK_BLACK = 1,
  INK_WHITE,
  INK_RED,
  INK_GREEN,
  INK_OTHER,
} Ink;

typedef struct
{
  int width;
  int height;
  guint8 *inks;
} Drawing;

/* What is see-through counts as white paper. */
static Ink
get_ink (guint32 pixel, bool *is_plain)
{
  int clear = 255 - (int) (pixel >> 24);
  int red = (int) (pixel >> 16 & 0xFF) + clear, green = (int) (pixel >> 8 & 0xFF) + clear,
      blue = (int) (pixel & 0xFF) + clear;
  int most = MAX (red, MAX (green, blue)), least = MIN (red, MIN (green, blue));

  *is_plain = most - least < 64 && (most < 80 || least > 175);
  if (most - least < 64)
    return most + least < 255 ? INK_BLACK : INK_WHITE;
  return red - MAX (green, blue) > 64 ? INK_RED : green - MAX (red, blue) > 64 ? INK_GREEN : INK_OTHER;
}

/* Returns NULL unless nearly all of it is black or white, with some of each. A small maze may mark two ends.
 */
static guint8 *
find_inks (SpoorImage *image)
{
  const guint32 *pixels = spoor_image_decode (image)->pixels;
  gsize count = (gsize) spoor_image_count_pixels (image);
  g_autofree guint8 *inks = g_malloc0 (count);
  gsize n_odd = 0, n_marked = 0, n_black = 0, n_white = 0;

  for (gsize i = 0; pixels != NULL && i < count; i++)
    {
      bool is_plain;

      inks[i] = get_ink (pixels[i], &is_plain);
      n_marked += inks[i] == INK_RED || inks[i] == INK_GREEN;
      n_odd += !is_plain && inks[i] != INK_RED && inks[i] != INK_GREEN;
      n_black += inks[i] == INK_BLACK;
      n_white += inks[i] == INK_WHITE;
    }
  return n_odd * 20 <= count && n_marked * 10 <= count && n_black > 0 && n_white > 0 ? g_steal_pointer (&inks)
                                                                                     : NULL;
}

bool
spoor_picture_is_maze (GBytes *bytes)
{
  g_autoptr (SpoorImage) image = spoor_image_load_bytes ("", bytes, NULL);
  g_autofree guint8 *inks = image != NULL ? find_inks (image) : NULL;

  return inks != NULL;
}

static guint8
get_pixel (const Drawing *drawing, bool is_across, int along, int other)
{
  return is_across ? drawing->inks[(gsize) other * drawing->width + along]
                   : drawing->inks[(gsize) along * drawing->width + other];
}

/* Returns where each run of equal columns, or of rows, starts; and then where the last ends. */
static GArray *
find_runs (const Drawing *drawing, bool is_across)
{
  int length = is_across ? drawing->width : drawing->height;
  g_autofree bool *differs = g_new0 (bool, length + 1);
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (int));

  for (int y = !is_across; y < drawing->height; y++)
    for (int x = is_across; x < drawing->width; x++)
      differs[is_across ? x : y] |=
          get_pixel (drawing, true, x, y) != get_pixel (drawing, true, x - is_across, y - !is_across);
  for (int i = 0; i <= length; i++)
    if (i == 0 || i == length || differs[i])
      g_array_append_val (edges, i);
  return edges;
}

static int
get_edge (const GArray *edges, guint index)
{
  return g_array_index (edges, int, index);
}

static int
get_run (const GArray *edges, guint index)
{
  return get_edge (edges, index + 1) - get_edge (edges, index);
}

static bool
is_blank (const Drawing *drawing, bool is_across, int along)
{
  for (int other = 0; other < (is_across ? drawing->height : drawing->width); other++)
    if (get_pixel (drawing, is_across, along, other) != INK_WHITE)
      return false;
  return true;
}

static void
trim_margin (const Drawing *drawing, bool is_across, GArray *edges)
{
  if (edges->len > 2 && is_blank (drawing, is_across, get_edge (edges, edges->len - 2)))
    g_array_set_size (edges, edges->len - 1);
  if (edges->len > 2 && is_blank (drawing, is_across, 0))
    g_array_remove_index (edges, 0);
}

static int
find_divisor (const GArray *edges, int divisor)
{
  for (guint i = 0; i + 1 < edges->len; i++)
    for (int other = get_run (edges, i); other != 0;)
      {
        int rest = divisor % other;

        divisor = other;
        other = rest;
      }
  return divisor;
}

/* Thin walls and wide cells by turns, give or take a pixel. */
static bool
alternates (const GArray *edges)
{
  for (guint i = 2; i + 1 < edges->len; i++)
    if (ABS (get_run (edges, i) - get_run (edges, i % 2)) > 1)
      return false;
  return edges->len > 5 && edges->len % 2 == 0 && get_run (edges, 1) >= MIN_WIDE_CELL &&
         get_run (edges, 1) >= get_run (edges, 0);
}

/* Turns the edges of runs into a pixel of each tile. */
static void
pick_pixels (GArray *edges, int start, int end, int step)
{
  if (step == 0)
    {
      g_array_set_size (edges, edges->len - 1);
      return;
    }
  g_array_set_size (edges, 0);
  for (int at = start; at < end; at += step)
    g_array_append_val (edges, at);
}

/* A picture that was scaled by no whole number has tiles that differ by a pixel. Returns their mean side, or
 * 0. */
static double
find_uneven_side (const GArray *edges)
{
  int least = G_MAXINT;
  int n_tiles = 0;
  double side;

  for (guint i = 0; i + 1 < edges->len; i++)
    least = MIN (least, get_run (edges, i));
  for (guint i = 0; i + 1 < edges->len; i++)
    n_tiles += (int) round (get_run (edges, i) / (least + 0.5));
  side = (double) (get_edge (edges, edges->len - 1) - get_edge (edges, 0)) / MAX (n_tiles, 1);
  for (guint i = 0; i < edges->len; i++)
    if (fabs (remainder (get_edge (edges, i) - get_edge (edges, 0), side)) > 1)
      return 0;
  return least >= MIN_UNEVEN_SIDE && n_tiles >= SPOOR_MIN_SIDE ? side : 0;
}

static void
pick_middles (GArray *edges, double side)
{
  int start = get_edge (edges, 0);
  int count = (int) round ((get_edge (edges, edges->len - 1) - start) / side);

  g_array_set_size (edges, count);
  for (int i = 0; i < count; i++)
    g_array_index (edges, int, i) = start + (int) ((i + 0.5) * side);
}

static void
find_grid (const Drawing *drawing, GArray *columns, GArray *rows)
{
  bool is_by_runs;
  int step;

  trim_margin (drawing, true, columns);
  trim_margin (drawing, false, rows);
  is_by_runs = alternates (columns) && alternates (rows);
  step = is_by_runs ? 0 : find_divisor (columns, find_divisor (rows, 0));
  if (step == 1 && find_uneven_side (columns) > 0 && find_uneven_side (rows) > 0)
    {
      pick_middles (columns, find_uneven_side (columns));
      pick_middles (rows, find_uneven_side (rows));
      return;
    }
  if (step == 1 ||
      (step > 1 && MIN (get_edge (columns, columns->len - 1) - get_edge (columns, 0),
                        get_edge (rows, rows->len - 1) - get_edge (rows, 0)) < SPOOR_MIN_SIDE * step))
    {
      pick_pixels (columns, 0, drawing->width, 1);
      pick_pixels (rows, 0, drawing->height, 1);
      return;
    }
  pick_pixels (columns, get_edge (columns, 0), get_edge (columns, columns->len - 1), step);
  pick_pixels (rows, get_edge (rows, 0), get_edge (rows, rows->len - 1), step);
}

static void
name_inks (SpoorSource *source)
{
  static const char *const inks[][4] = {
    [INK_BLACK] = { N_ ("black"), "#000000", "wall", "" },
    [INK_WHITE] = { N_ ("white"), "#ffffff", "floor", "" },
    [INK_RED] = { N_ ("red"), "#e01b24", "", "exit" },
    [INK_GREEN] = { N_ ("green"), "#2ec27e", "", "player" },
    [INK_OTHER] = { N_ ("another colour"), "#3584e4", "", "" },
  };

  for (guint i = 0; i < source->symbols->len; i++)
    {
      SpoorSymbol *symbol = spoor_source_get_symbol (source, i);

      symbol->name = _ (inks[symbol->value][0]);
      symbol->colour = inks[symbol->value][1];
      symbol->stated = inks[symbol->value][2];
      symbol->clues = symbol->count == 1 ? inks[symbol->value][3] : "";
    }
}

static void
read_drawing (SpoorReader *reader, const Drawing *drawing)
{
  g_autoptr (GArray) columns = find_runs (drawing, true);
  g_autoptr (GArray) rows = find_runs (drawing, false);
  SpoorSheet *sheet;

  find_grid (drawing, columns, rows);
  if (!spoor_reader_add_map (reader, reader->source->name) ||
      !spoor_reader_set_size (reader, columns->len, rows->len))
    return;
  sheet = spoor_reader_add_sheet (reader, spoor_reader_add_layer (reader, "picture", SPOOR_LAYER_VALUES),
                                  columns->len, rows->len);
  if (sheet == NULL)
    return;
  for (guint y = 0; y < rows->len; y++)
    for (guint x = 0; x < columns->len; x++)
      sheet->cells[(gsize) y * columns->len + x] =
          get_pixel (drawing, true, get_edge (columns, x), get_edge (rows, y));
  spoor_reader_finish_sheet (reader, sheet);
  name_inks (reader->source);
  reader->source->has_hard_edges = true;
  if (sheet->width != drawing->width || sheet->height != drawing->height)
    spoor_notes_add (reader->source->notes, _ ("Read the %d × %d pixels as %d × %d tiles."), drawing->width,
                     drawing->height, sheet->width, sheet->height);
}

void
spoor_read_png (SpoorReader *reader, const char *bytes, gsize length)
{
  g_autoptr (GBytes) png = g_bytes_new_static (bytes, length);
  g_autofree char *name = g_filename_display_basename (reader->source->path);
  g_autoptr (SpoorImage) image = spoor_image_load_bytes (name, png, &reader->log.error);
  g_autofree guint8 *inks = image != NULL ? find_inks (image) : NULL;

  if (inks != NULL)
    read_drawing (reader, &(Drawing){ image->width, image->height, inks });
  else
    spoor_reader_fail (reader, SPOOR_ERROR_UNSUPPORTED,
                       _ ("only a black-and-white picture can be read as a maze, with black for the walls"));
}
