#include "formats/import/lines.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"

#define NO_BREAK_SPACE 0xA0
#define JOINER 0x200D
#define GID_MASK 0x0FFFFFFF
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

static bool
is_flag_letter (gunichar character)
{
  return character >= 0x1F1E6 && character <= 0x1F1FF;
}

static bool
is_skin_tone (gunichar character)
{
  return character >= 0x1F3FB && character <= 0x1F3FF;
}

/* PCRE2 before 10.43 takes two emoji side by side for one grapheme, and Pango is not of this layer. */
guint
spoor_grapheme_get_length (const char *text, const char *end)
{
  const char *at = g_utf8_next_char (text);

  for (const char *before = text; at < end && (guint8) *at >= 0xCC; before = at, at = g_utf8_next_char (at))
    {
      gunichar last = g_utf8_get_char (before);
      gunichar next = g_utf8_get_char (at);

      if (!g_unichar_iszerowidth (next) && !g_unichar_ismark (next) && !is_skin_tone (next) &&
          last != JOINER && !(before == text && is_flag_letter (last) && is_flag_letter (next)))
        break;
    }
  return at - text;
}

SpoorCells
spoor_line_get_cells (const SpoorLine *line, char separator)
{
  return (SpoorCells){ line->length > 0 ? line->text : NULL, line->text + line->length, separator };
}

bool
spoor_cells_next (SpoorCells *cells)
{
  const char *start = cells->next;
  const char *end;

  if (start == NULL)
    return false;
  if (cells->separator == '\0')
    {
      cells->text = start;
      cells->length = spoor_grapheme_get_length (start, cells->end);
      cells->next = start + cells->length < cells->end ? start + cells->length : NULL;
      return true;
    }
  while (start < cells->end && *start == ' ')
    start++;
  end = start < cells->end ? memchr (start, cells->separator, cells->end - start) : NULL;
  cells->next = end != NULL ? end + 1 : NULL;
  for (end = end != NULL ? end : cells->end; end > start && end[-1] == ' ';)
    end--;
  if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start)
    {
      start++;
      end--;
    }
  cells->text = start;
  cells->length = end - start;
  return true;
}

int
spoor_line_count_cells (const SpoorLine *line, char separator)
{
  int count = 0;
  int n_seen = 0;

  if (separator == '\0' && g_utf8_strlen (line->text, line->length) == line->length)
    return (int) line->length;
  for (SpoorCells cells = spoor_line_get_cells (line, separator); spoor_cells_next (&cells);)
    {
      n_seen++;
      count = cells.length > 0 ? n_seen : count;
    }
  return count;
}

/* One spelling for what looks the same. Tiled writes -1 for an empty cell, and a flipped tile with its top
 * bits set. */
static char *
spell_word (const SpoorCells *cells)
{
  g_autoptr (GString) word = g_string_new_len (cells->text, cells->length);
  gint64 number;

  if (g_str_has_suffix (word->str, ".0"))
    g_string_truncate (word, word->len - 2);
  if (g_ascii_string_to_signed (word->str, 10, G_MININT32, G_MAXUINT32, &number, NULL))
    return number == -1
               ? NULL
               : g_strdup_printf ("%d", number < -GID_MASK || number > GID_MASK ? (int) (number & GID_MASK)
                                                                                : (int) number);
  g_string_replace (word, "\xEF\xB8\x8F", "", 0);
  g_string_replace (word, "\xEF\xB8\x8E", "", 0);
  return g_utf8_normalize (word->len > 0 ? word->str : " ", -1, G_NORMALIZE_NFC);
}

static guint32
find_word (SpoorReader *reader, const char *word)
{
  gpointer value = g_hash_table_lookup (reader->word_values, word);

  if (value == NULL && reader->words->len <= SPOOR_MAX_SYMBOLS)
    {
      value = GUINT_TO_POINTER (SPOOR_FIRST_WORD + reader->words->len);
      g_ptr_array_add (reader->words, (gpointer) spoor_reader_keep (reader, word));
      g_hash_table_insert (reader->word_values, reader->words->pdata[reader->words->len - 1], value);
    }
  return value != NULL ? GPOINTER_TO_UINT (value) : SPOOR_FIRST_WORD;
}

static guint32
read_cell (SpoorReader *reader, const SpoorCells *cells)
{
  g_autofree char *word = NULL;
  gunichar letter;

  if (cells->length <= 1)
    return cells->length == 0 ? ' ' : (guint8) *cells->text;
  letter = g_utf8_get_char (cells->text);
  if (g_utf8_next_char (cells->text) == cells->text + cells->length)
    return letter == NO_BREAK_SPACE ? ' ' : letter;
  word = spell_word (cells);
  return word == NULL                       ? 0
         : *g_utf8_next_char (word) == '\0' ? g_utf8_get_char (word)
                                            : find_word (reader, word);
}

const SpoorLayer *
spoor_reader_add_rows (SpoorReader *reader, const SpoorLine *rows, guint n_rows, char separator)
{
  int layer = spoor_reader_add_layer (reader, "text", SPOOR_LAYER_LETTERS);
  int width = 0;
  SpoorSheet *sheet;

  for (guint y = 0; y < n_rows; y++)
    width = MAX (width, spoor_line_count_cells (&rows[y], separator));
  sheet = layer >= 0 && spoor_reader_set_size (reader, width, n_rows)
              ? spoor_reader_add_sheet (reader, layer, width, n_rows)
              : NULL;
  if (sheet == NULL)
    return NULL;
  for (guint y = 0; y < n_rows; y++)
    {
      SpoorCells cells = spoor_line_get_cells (&rows[y], separator);

      for (int x = 0; x < width; x++)
        {
          guint32 value = spoor_cells_next (&cells) ? read_cell (reader, &cells) : ' ';

          if (value != 0 && value < ' ')
            {
              spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED, _ ("line %u, column %u: %s"), rows[y].number,
                                 (guint) x + 1,
                                 value == '\t' ? _ ("a tab has no fixed width; use spaces")
                                               : _ ("a control character cannot be a tile"));
              return NULL;
            }
          sheet->cells[(gsize) y * width + x] = value;
        }
    }
  spoor_reader_finish_sheet (reader, sheet);
  return spoor_source_get_layer (reader->source, layer);
}
