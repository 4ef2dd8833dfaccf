#include "formats/import/lines.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"

#define NO_BREAK_SPACE 0xA0
#define END_OF_FILE '\x1A'

GArray *
spoor_reader_split_lines (SpoorReader *reader, const char *text, gsize length)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SpoorLine));
  const char *end = text + length;

  while (text < end)
    {
      SpoorLine line = { text, .number = lines->len + 1 };

      while (text < end && *text != '\n' && *text != '\r')
        text++;
      for (line.length = text - line.text; line.length > 0; line.length--, line.n_trailing++)
        if (!g_ascii_isspace (line.text[line.length - 1]) && line.text[line.length - 1] != END_OF_FILE)
          break;
      if (text < end)
        text += text[0] == '\r' && text + 1 < end && text[1] == '\n' ? 2 : 1;
      g_array_append_val (lines, line);
      if (lines->len > SPOOR_MAX_LINES)
        {
          spoor_reader_fail (reader, SPOOR_ERROR_LIMIT, _ ("more than the limit of %d lines"),
                             SPOOR_MAX_LINES);
          return g_array_set_size (lines, 0);
        }
    }
  return lines;
}

const SpoorLayer *
spoor_reader_add_rows (SpoorReader *reader, const SpoorLine *rows, guint n_rows, int width)
{
  int layer = spoor_reader_add_layer (reader, "text", SPOOR_LAYER_LETTERS);
  SpoorSheet *sheet = spoor_reader_set_size (reader, width, n_rows)
                          ? spoor_reader_add_sheet (reader, layer, width, n_rows)
                          : NULL;

  if (sheet == NULL)
    return NULL;
  for (guint y = 0; y < n_rows; y++)
    {
      const char *at = rows[y].text;

      for (int x = 0; x < width; x++)
        {
          gunichar letter = ' ';

          if (at < rows[y].text + rows[y].length)
            {
              letter = (guint8) *at < 0x80 ? (gunichar) *at : g_utf8_get_char (at);
              at = g_utf8_next_char (at);
            }
          if (letter < ' ')
            {
              spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED, _ ("line %u, column %u: %s"), rows[y].number,
                                 (guint) x + 1,
                                 letter == '\t' ? _ ("a tab has no fixed width; use spaces")
                                                : _ ("a control character cannot be a tile"));
              return NULL;
            }
          sheet->cells[(gsize) y * width + x] = letter == NO_BREAK_SPACE ? ' ' : letter;
        }
    }
  spoor_reader_finish_sheet (reader, sheet);
  return spoor_source_get_layer (reader->source, layer);
}
