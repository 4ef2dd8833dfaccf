/* A maze as people type it: one level or several, with comments between. */
#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "formats/text/text.h"

#define MAX_LEGEND_LINE 400

/* Rows with no other line between them. */
typedef struct
{
  guint start;
  guint end;
} Block;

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

/* A cell that is a word is called that. */
static void
name_words (SpoorReader *reader, guint first)
{
  for (guint i = first; i < reader->source->symbols->len; i++)
    {
      SpoorSymbol *symbol = spoor_source_get_symbol (reader->source, i);

      if (symbol->value >= SPOOR_FIRST_WORD && g_ascii_isalpha (*symbol->id))
        symbol->clues = symbol->id;
    }
}

static void
add_maze (SpoorReader *reader, GArray *rows)
{
  guint number = reader->source->maps->len + 1;
  g_autofree char *name =
      number > 1 ? g_strdup_printf ("%s %u", reader->source->name, number) : g_strdup (reader->source->name);
  guint n_known = reader->source->symbols->len;
  char separator;

  if (rows->len == 0 || !spoor_reader_add_map (reader, name))
    return;
  separator = spoor_find_separator ((const SpoorLine *) (gconstpointer) rows->data, rows->len);
  if (separator != '\t' ||
      spoor_line_count_cells (&g_array_index (rows, SpoorLine, 0), '\t') < SPOOR_MIN_SIDE)
    {
      drop_indent (rows);
      separator = spoor_find_separator ((const SpoorLine *) (gconstpointer) rows->data, rows->len);
    }
  if (separator != '\0')
    spoor_notes_add (reader->source->notes, _ ("Left out the separators between the tiles."));
  spoor_reader_add_rows (reader, (const SpoorLine *) (gconstpointer) rows->data, rows->len, separator);
  name_words (reader, n_known);
  if (number > 1)
    g_prefix_error (&reader->log.error, _ ("the maze on line %u: "),
                    g_array_index (rows, SpoorLine, 0).number);
  g_array_set_size (rows, 0);
}

static GArray *
find_blocks (const SpoorText *text)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));

  for (guint i = 0; i < text->n_lines; i++)
    {
      Block block = { i, i };

      while (block.end < text->n_lines && text->types[block.end] == SPOOR_LINE_ROW)
        i = ++block.end;
      if (block.end > block.start)
        g_array_append_val (blocks, block);
    }
  return blocks;
}

static bool
is_whole (const Block *block)
{
  return block->end - block->start >= SPOOR_MIN_SIDE;
}

/* A comment or a blank line parts two levels. Rows that are too few for a level belong to those beside them,
 * if they are as wide; and to each other, in a text that has a gap after every row or two. */
static bool
goes_on (const SpoorText *text, const Block *before, const Block *after, guint n_rows, bool has_whole)
{
  bool has_comment = false;

  for (guint i = before->end; i < after->start; i++)
    has_comment |= text->types[i] == SPOOR_LINE_COMMENT;
  if (!has_whole)
    return !has_comment || n_rows < SPOOR_MIN_SIDE;
  return !has_comment && !(n_rows >= SPOOR_MIN_SIDE && is_whole (after)) &&
         spoor_line_get_width (&text->lines[before->end - 1]) ==
             spoor_line_get_width (&text->lines[after->start]);
}

/* Inside a maze, a line of spaces is a row and an empty one is a slip. */
static void
cross_gap (const SpoorText *text, guint from, guint to, GArray *rows)
{
  for (guint i = from; i < to; i++)
    if (text->types[i] == SPOOR_LINE_BLANK &&
        (int) text->lines[i].n_trailing >= spoor_line_get_width (&text->lines[from - 1]))
      g_array_append_vals (rows, &text->lines[i], 1);
    else if (text->types[i] == SPOOR_LINE_BLANK)
      spoor_notes_add (text->reader->source->notes, _ ("Left out empty lines between the rows."));
}

static void
end_maze (const SpoorText *text, GArray *rows, bool has_whole)
{
  if (rows->len > 0 && rows->len < SPOOR_MIN_SIDE && has_whole)
    spoor_notes_add (text->reader->source->notes,
                     _ ("Left out the rows from line %u, since a level has at least %d."),
                     g_array_index (rows, SpoorLine, 0).number, SPOOR_MIN_SIDE);
  else
    add_maze (text->reader, rows);
  g_array_set_size (rows, 0);
}

static void
add_mazes (const SpoorText *text)
{
  g_autoptr (GArray) blocks = find_blocks (text);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (SpoorLine));
  bool has_whole = false;

  for (guint i = 0; i < blocks->len; i++)
    has_whole |= is_whole (&g_array_index (blocks, Block, i));
  for (guint i = 0; i < blocks->len && spoor_reader_ok (text->reader); i++)
    {
      const Block *block = &g_array_index (blocks, Block, i);

      if (i > 0 && goes_on (text, block - 1, block, rows->len, has_whole))
        cross_gap (text, block[-1].end, block->start, rows);
      else
        end_maze (text, rows, has_whole);
      g_array_append_vals (rows, &text->lines[block->start], block->end - block->start);
    }
  end_maze (text, rows, has_whole);
}

SpoorSymbol *
spoor_text_find_letter (const SpoorText *text, const char *letter)
{
  int index = spoor_layer_find_symbol (spoor_source_get_layer (text->reader->source, 0), letter);

  return index >= 0 ? spoor_source_get_symbol (text->reader->source, index) : NULL;
}

/* A comment such as "# F = food" names a character. */
static void
read_legend (const SpoorText *text, const SpoorLine *line, const GRegex *entry)
{
  g_autofree char *comment = g_strndup (line->text, line->length);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (entry, comment, 0, &match))
    {
      g_autofree char *letter = g_match_info_fetch (match, 1);
      g_autofree char *name = g_match_info_fetch (match, 2);
      SpoorSymbol *symbol = spoor_text_find_letter (text, letter);

      if (symbol != NULL)
        symbol->name = spoor_reader_keep (text->reader, name);
    }
}

static void
read_comments (const SpoorText *text)
{
  g_autoptr (GRegex) entry = g_regex_new (
      "^(?:[#;/]+\\s+|\\s*)['\"]?(-?[0-9]+|\\S)\\x{FE0F}?['\"]?\\s*[=:]\\s+(\\S+(?: \\S+)?)", 0, 0, NULL);
  guint count = 0;
  guint first = 0;
  guint last = 0;

  for (guint i = 0; i < text->n_lines; i++)
    if (text->types[i] == SPOOR_LINE_COMMENT)
      {
        if (text->lines[i].length < MAX_LEGEND_LINE)
          read_legend (text, &text->lines[i], entry);
        last = i + 1;
        first = count++ == 0 ? last : first;
      }
  if (count == 1)
    spoor_notes_add (text->reader->source->notes, _ ("Took line %u for a comment."), first);
  else if (count == last - first + 1)
    spoor_notes_add (text->reader->source->notes, _ ("Took lines %u to %u for comments."), first, last);
  else if (count > 1)
    spoor_notes_add (text->reader->source->notes, _ ("Took %u of the lines from %u to %u for comments."),
                     count, first, last);
}

void
spoor_read_text_maze (SpoorReader *reader, const char *contents, gsize length)
{
  g_autoptr (GArray) lines = spoor_reader_split_lines (reader, contents, length);
  g_autofree SpoorLineType *types = g_new0 (SpoorLineType, lines->len);
  SpoorText text = { reader, (SpoorLine *) (gpointer) lines->data, types, lines->len };
  bool is_puzzlescript = spoor_puzzlescript_classify (&text);

  if (!is_puzzlescript)
    spoor_text_classify (&text);
  spoor_text_refuse_runs (&text);
  add_mazes (&text);
  if (reader->source->maps->len == 0)
    spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED,
                       _ ("found no maze: at least %d rows of tiles, one under another"), SPOOR_MIN_SIDE);
  if (!spoor_reader_ok (reader))
    return;
  if (is_puzzlescript)
    {
      spoor_puzzlescript_name_letters (&text);
      return;
    }
  spoor_text_know_dialect (&text);
  read_comments (&text);
}
