/* Text as lines, whichever way they end, and lines as a layer of characters. */
#pragma once

#include "formats/import/reader.h"

#define SPOOR_MAX_LINES 1000000

typedef struct
{
  const char *text; /* not terminated */
  guint length;     /* in bytes, without trailing white space */
  guint n_trailing; /* the white space left off */
  guint number;     /* from 1 */
} SpoorLine;

/* Returns SpoorLines that point into the text. Past the limit it fails the reader, and returns none. */
GArray *spoor_reader_split_lines (SpoorReader *reader, const char *text, gsize length);

/* Adds rows of characters to the map as its one layer, padding short ones with spaces. Returns the layer, or
 * NULL. */
const SpoorLayer *spoor_reader_add_rows (SpoorReader *reader, const SpoorLine *rows, guint n_rows, int width);

static inline int
spoor_line_get_width (const SpoorLine *line)
{
  int width = 0;

  for (guint i = 0; i < line->length; i++)
    width += ((guint8) line->text[i] & 0xC0) != 0x80;
  return width;
}
