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

/* A walk through a line's cells: whole graphemes, or with a separator, whole values without the spaces and
 * quotes round them. */
typedef struct
{
  const char *next; /* NULL after the last */
  const char *end;
  char separator;
  const char *text; /* the present cell's */
  guint length;
} SpoorCells;

SpoorCells spoor_line_get_cells (const SpoorLine *line, char separator);
bool spoor_cells_next (SpoorCells *cells);

/* The bytes of the first grapheme of some text, which must not be empty. */
guint spoor_grapheme_get_length (const char *text, const char *end);

/* Without the empty cells at its end. */
int spoor_line_count_cells (const SpoorLine *line, char separator);

static inline int
spoor_line_get_width (const SpoorLine *line)
{
  return spoor_line_count_cells (line, '\0');
}

/* Adds rows to the map as its one layer, padding short ones with spaces. Returns the layer, or NULL. */
const SpoorLayer *
spoor_reader_add_rows (SpoorReader *reader, const SpoorLine *rows, guint n_rows, char separator);
