/* A maze as people type it. The work is in telling the rows from the titles, comments and gaps round them. */
#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "formats/import/lines.h"

#define MAX_LEGEND_LINE 400

typedef enum
{
  LINE_BLANK,
  LINE_COMMENT,
  LINE_ROW,
} LineType;

typedef struct
{
  SpoorReader *reader;
  const SpoorLine *lines;
  LineType *types;
  guint n_lines;
} Text;

static bool
starts_with (const SpoorLine *line, const char *prefix)
{
  return line->length >= strlen (prefix) && memcmp (line->text, prefix, strlen (prefix)) == 0;
}

/* A word has three different letters, a vowel and a small letter. Rows of tiles hardly ever do. */
static bool
has_word (const SpoorLine *line)
{
  const guint32 vowels = 1 << 0 | 1 << ('e' - 'a') | 1 << ('i' - 'a') | 1 << ('o' - 'a') | 1 << ('u' - 'a');
  guint32 letters = 0;
  bool has_small = false;

  for (guint i = 0; i < line->length; i++)
    {
      if (!g_ascii_isalpha (line->text[i]))
        {
          letters = 0;
          has_small = false;
          continue;
        }
      letters |= 1U << ((line->text[i] | ' ') - 'a');
      has_small |= g_ascii_islower (line->text[i]);
      if (has_small && (letters & vowels) != 0 && __builtin_popcount (letters) >= 3)
        return true;
    }
  return false;
}

/* Whether a line with a word is a row after all: as wide as the line beside it, and walled at both ends as
 * that is. */
static bool
continues_row (const SpoorLine *line, const SpoorLine *row)
{
  return row->length > 0 && spoor_line_get_width (line) == spoor_line_get_width (row) &&
         line->text[0] == row->text[0] && line->text[line->length - 1] == row->text[row->length - 1];
}

static void
classify_lines (Text *text)
{
  for (guint i = 0; i < text->n_lines; i++)
    {
      const SpoorLine *line = &text->lines[i];
      bool follows_row = i > 0 && text->types[i - 1] == LINE_ROW;

      if (line->length == 0)
        text->types[i] = LINE_BLANK;
      else if (starts_with (line, "//") || starts_with (line, "; ") || has_word (line))
        text->types[i] = follows_row && continues_row (line, line - 1) ? LINE_ROW : LINE_COMMENT;
      else
        text->types[i] = LINE_ROW;
    }
}

/* In a paragraph that is mostly comments, the rules and lone marks between them are comments too. */
static void
spread_comments (Text *text, guint start, guint end)
{
  guint run = 0;
  guint n_comments = 0;

  for (guint i = start; i < end; i++)
    {
      run = text->types[i] == LINE_ROW ? run + 1 : 0;
      n_comments += text->types[i] == LINE_COMMENT;
      if (run >= SPOOR_MIN_SIDE)
        return;
    }
  for (guint i = start; n_comments > 0 && 2 * n_comments + 1 >= end - start && i < end; i++)
    text->types[i] = LINE_COMMENT;
}

static void
find_comment_paragraphs (Text *text)
{
  guint start = 0;

  for (guint i = 0; i <= text->n_lines; i++)
    if (i == text->n_lines || text->types[i] == LINE_BLANK)
      {
        spread_comments (text, start, i);
        start = i + 1;
      }
}

/* A heading such as "# v2" or "21 15" has no word to give it away, but it is not as wide as the rows under
 * it. */
static void
find_headings (Text *text)
{
  guint first = 0;

  while (first < text->n_lines && text->types[first] != LINE_ROW)
    first++;
  for (guint i = first; i + 2 < text->n_lines; i++)
    {
      const SpoorLine *line = &text->lines[i];
      g_autofree char *head = g_strndup (line->text, MIN (line->length, MAX_LEGEND_LINE));

      if (text->types[i] != LINE_ROW)
        continue;
      if (!g_regex_match_simple ("^(#|# .*[0-9a-z].*[^#]|# [0-9]+|[0-9]+[ x,]+[0-9]+)$", head, G_REGEX_RAW,
                                 0) ||
          (line[1].length == line->length && line[2].length == line->length))
        return;
      text->types[i] = LINE_COMMENT;
    }
}

/* Whether there is at most one character between each two separators, as in a spreadsheet. */
static bool
is_separated_by (const GArray *rows, char separator)
{
  for (guint y = 0; y < rows->len; y++)
    {
      const SpoorLine *row = &g_array_index (rows, SpoorLine, y);

      if (memchr (row->text, separator, row->length) == NULL)
        return false;
      for (guint i = 0; i < row->length; i++)
        {
          bool parts_tiles = i > 0 && (row->text[i] == separator) != (row->text[i - 1] == separator);

          /* Two spaces are a gap in a wall, not an empty cell. */
          if ((guint8) row->text[i] >= 0x80 ||
              (i > 0 && !parts_tiles && (row->text[i] != separator || separator == ' ')))
            return false;
        }
    }
  return true;
}

static void
drop_separators (GArray *rows, char separator, GStringChunk *room)
{
  for (guint y = 0; y < rows->len; y++)
    {
      SpoorLine *row = &g_array_index (rows, SpoorLine, y);
      char *joined = g_string_chunk_insert_len (room, row->text, row->length);
      guint length = 0;

      for (guint i = 0; i < row->length; i++)
        if (row->text[i] != separator)
          joined[length++] = row->text[i];
        else if (i == 0 || row->text[i - 1] == separator)
          joined[length++] = ' ';
      row->text = joined;
      row->length = length;
    }
}

static void
drop_indent (GArray *rows)
{
  guint indent = G_MAXUINT;

  for (guint y = 0; y < rows->len; y++)
    {
      const SpoorLine *row = &g_array_index (rows, SpoorLine, y);
      guint own = 0;

      while (own < row->length && g_ascii_isspace (row->text[own]))
        own++;
      indent = row->length > 0 ? MIN (indent, own) : indent;
    }
  for (guint y = 0; y < rows->len; y++)
    {
      SpoorLine *row = &g_array_index (rows, SpoorLine, y);

      row->text += MIN (indent, row->length);
      row->length -= MIN (indent, row->length);
    }
}

static void
add_maze (SpoorReader *reader, GArray *rows)
{
  g_autoptr (GStringChunk) room = g_string_chunk_new (4096);
  guint number = reader->source->maps->len + 1;
  g_autofree char *name =
      number > 1 ? g_strdup_printf ("%s %u", reader->source->name, number) : g_strdup (reader->source->name);
  int width = 0;

  if (rows->len == 0 || !spoor_reader_add_map (reader, name))
    return;
  drop_indent (rows);
  for (const char *separator = ",;\t "; *separator != '\0'; separator++)
    if (is_separated_by (rows, *separator))
      {
        drop_separators (rows, *separator, room);
        spoor_notes_add (reader->source->notes, _ ("Left out the separators between the tiles."));
        break;
      }
  for (guint y = 0; y < rows->len; y++)
    width = MAX (width, spoor_line_get_width (&g_array_index (rows, SpoorLine, y)));
  spoor_reader_add_rows (reader, (const SpoorLine *) rows->data, rows->len, width);
  if (number > 1)
    g_prefix_error (&reader->log.error, _ ("the maze on line %u: "),
                    g_array_index (rows, SpoorLine, 0).number);
  g_array_set_size (rows, 0);
}

/* The top or bottom wall of a maze. */
static bool
is_solid (const SpoorLine *line)
{
  gunichar wall = 0;

  for (const char *at = line->text; at < line->text + line->length; at = g_utf8_next_char (at))
    {
      if (wall == 0 && *at != ' ')
        wall = g_utf8_get_char (at);
      if (wall != 0 && g_utf8_get_char (at) != wall)
        return false;
    }
  return wall != '.';
}

/* A gap starts a new maze only between two closed ones. Inside a maze, a line of spaces is a row and an empty
 * one is a slip. */
static void
cross_gap (const Text *text, guint from, guint to, GArray *rows)
{
  const SpoorLine *before = &text->lines[from - 1];
  bool has_comment = false;

  for (guint i = from; i < to; i++)
    has_comment |= text->types[i] == LINE_COMMENT;
  if (rows->len >= SPOOR_MIN_SIDE && is_solid (before) && (has_comment || is_solid (&text->lines[to])))
    {
      add_maze (text->reader, rows);
      return;
    }
  for (guint i = from; i < to; i++)
    if (text->types[i] == LINE_BLANK && (int) text->lines[i].n_trailing >= spoor_line_get_width (before))
      g_array_append_vals (rows, &text->lines[i], 1);
    else if (text->types[i] == LINE_BLANK)
      spoor_notes_add (text->reader->source->notes, _ ("Left out empty lines between the rows."));
}

static void
add_mazes (const Text *text)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (SpoorLine));
  guint after_row = 0;

  for (guint i = 0; i < text->n_lines && spoor_reader_ok (text->reader); i++)
    {
      if (text->types[i] != LINE_ROW)
        continue;
      if (rows->len > 0 && after_row < i)
        cross_gap (text, after_row, i, rows);
      g_array_append_vals (rows, &text->lines[i], 1);
      after_row = i + 1;
    }
  add_maze (text->reader, rows);
}

/* A comment such as "# F = food" names a character. */
static void
read_legend (SpoorReader *reader, const SpoorLine *line, const GRegex *entry)
{
  g_autofree char *comment = g_strndup (line->text, line->length);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (entry, comment, 0, &match))
    {
      g_autofree char *letter = g_match_info_fetch (match, 1);
      g_autofree char *name = g_match_info_fetch (match, 2);
      int index = spoor_layer_find_symbol (spoor_source_get_layer (reader->source, 0), letter);

      if (index >= 0)
        spoor_source_get_symbol (reader->source, index)->name = spoor_reader_keep (reader, name);
    }
}

static void
read_comments (const Text *text)
{
  g_autoptr (GRegex) entry =
      g_regex_new ("^(?:[#;/]+\\s+|\\s*)['\"]?(\\S)['\"]?\\s*[=:]\\s+(\\S+(?: \\S+)?)", 0, 0, NULL);

  for (guint i = 0; i < text->n_lines; i++)
    {
      guint first = i;

      if (text->types[i] != LINE_COMMENT)
        continue;
      for (; i < text->n_lines && text->types[i] == LINE_COMMENT; i++)
        if (text->lines[i].length < MAX_LEGEND_LINE)
          read_legend (text->reader, &text->lines[i], entry);
      if (i == first + 1)
        spoor_notes_add (text->reader->source->notes, _ ("Took line %u for a comment."), i);
      else
        spoor_notes_add (text->reader->source->notes, _ ("Took lines %u to %u for comments."), first + 1, i);
    }
}

void
spoor_read_text_maze (SpoorReader *reader, const char *contents, gsize length)
{
  g_autoptr (GArray) lines = spoor_reader_split_lines (reader, contents, length);
  g_autofree LineType *types = g_new0 (LineType, lines->len);
  Text text = { reader, (const SpoorLine *) lines->data, types, lines->len };

  classify_lines (&text);
  find_comment_paragraphs (&text);
  find_headings (&text);
  add_mazes (&text);
  if (reader->source->maps->len == 0)
    spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED,
                       _ ("found no maze: at least %d rows of tiles, one under another"), SPOOR_MIN_SIDE);
  if (spoor_reader_ok (reader))
    read_comments (&text);
}
