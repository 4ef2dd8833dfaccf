/* Which lines of a text are rows of tiles. */
#include "formats/text/text.h"

#define MAX_HEADING 400
#define MAX_WORD 32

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
      letters |= 1U << (guint) (g_ascii_tolower (line->text[i]) - 'a') % 32;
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

static guint
count_bytes (const SpoorLine *line, char byte)
{
  guint count = 0;

  for (guint i = 0; i < line->length; i++)
    count += line->text[i] == byte;
  return count;
}

static bool
is_number (const SpoorCells *cells)
{
  guint start = cells->length > 1 && *cells->text == '-';
  guint end =
      cells->length - (cells->length > 2 && memcmp (cells->text + cells->length - 2, ".0", 2) == 0 ? 2 : 0);

  for (guint i = start; i < end; i++)
    if (!g_ascii_isdigit (cells->text[i]))
      return false;
  return end > start && cells->length <= MAX_WORD;
}

static bool
is_word (const SpoorCells *cells)
{
  for (guint i = 0; i < cells->length; i++)
    if (!g_ascii_isalnum (cells->text[i]) && cells->text[i] != '_')
      return false;
  return cells->length <= MAX_WORD;
}

static bool
is_all_numbers (const SpoorLine *line, char separator)
{
  for (SpoorCells cells = spoor_line_get_cells (line, separator); spoor_cells_next (&cells);)
    if (cells.length > 0 && !is_number (&cells))
      return false;
  return true;
}

static bool
is_plain (const SpoorCells *cells)
{
  return cells->length <= 1 || is_number (cells) || (cells->separator != ' ' && is_word (cells)) ||
         spoor_grapheme_get_length (cells->text, cells->text + cells->length) == cells->length;
}

/* Between spaces, a cell is a number or one character, and only numbers are lined up with more spaces: two
 * among letters are a gap in a wall. */
static bool
is_separated_by (const SpoorLine *line, char separator)
{
  if (line->length == 0 || memchr (line->text, separator, line->length) == NULL)
    return false;
  if (separator == '|' || (separator == ' ' && is_all_numbers (line, ' ')))
    return is_all_numbers (line, separator);
  if (separator == ' ' && (*line->text == ' ' || g_strstr_len (line->text, line->length, "  ") != NULL))
    return false;
  for (SpoorCells cells = spoor_line_get_cells (line, separator); spoor_cells_next (&cells);)
    if (!is_plain (&cells))
      return false;
  return true;
}

/* Where every row has as many cells and most are plain, the others, such as "n/a", are values too. A row that
 * is mostly phrases is a title. */
static bool
is_table (const SpoorLine *rows, guint n_rows, char separator)
{
  guint n_separators = count_bytes (rows, separator);
  gint64 plain_lead = 0;

  for (guint y = 0; y < n_rows; y++)
    {
      int phrase_lead = 0;

      if (n_separators + 1 < SPOOR_MIN_SIDE || count_bytes (&rows[y], separator) != n_separators)
        return false;
      for (SpoorCells cells = spoor_line_get_cells (&rows[y], separator); spoor_cells_next (&cells);)
        if (cells.length > MAX_WORD)
          return false;
        else if (cells.length > 0)
          {
            plain_lead += is_plain (&cells) ? 1 : -1;
            phrase_lead += memchr (cells.text, ' ', cells.length) != NULL ? 1 : -1;
          }
      if (phrase_lead > 0)
        return false;
    }
  return plain_lead > 0;
}

char
spoor_find_separator (const SpoorLine *rows, guint n_rows)
{
  for (const char *separator = ",;\t |"; *separator != '\0'; separator++)
    {
      guint y = 0;

      while (y < n_rows && is_separated_by (&rows[y], *separator))
        y++;
      if (y == n_rows)
        return *separator;
    }
  for (const char *separator = ",;\t"; *separator != '\0'; separator++)
    if (is_table (rows, n_rows, *separator))
      return *separator;
  return '\0';
}

/* Words are cells in a table: in two lines together that have as many of them, and are more than a title. */
static bool
is_in_table (const SpoorText *text, guint index)
{
  for (guint first = index > 0 ? index - 1 : 0; first <= index && first + 1 < text->n_lines; first++)
    {
      const SpoorLine *pair = &text->lines[first];
      char separator = spoor_find_separator (pair, 2);

      if (separator != '\0' && separator != ' ' &&
          count_bytes (pair, separator) == count_bytes (pair + 1, separator) &&
          spoor_line_count_cells (&text->lines[index], separator) >= SPOOR_MIN_SIDE)
        return true;
    }
  return false;
}

/* A ruled line has neither the width nor the character of the lines beside it. */
static bool
is_ruled (const SpoorText *text, guint index)
{
  const SpoorLine *line = &text->lines[index];

  if (line->length < 2 || strchr ("-=~", *line->text) == NULL ||
      count_bytes (line, *line->text) < line->length)
    return false;
  for (guint i = index > 0 ? index - 1 : 0; i <= index + 1 && i < text->n_lines; i++)
    if (i != index &&
        (text->lines[i].length == line->length || count_bytes (&text->lines[i], *line->text) > 0))
      return false;
  return true;
}

/* Returns what lies between the brackets or quotes of a row in a program's source; its text is NULL for any
 * other line. */
static SpoorLine
unwrap (const SpoorLine *line, const GRegex *form)
{
  g_autoptr (GMatchInfo) match = NULL;
  SpoorLine inner = { NULL, .number = line->number };
  int start, end;

  if (line->length > 0 && strchr ("]})\"',;", line->text[line->length - 1]) != NULL &&
      g_regex_match_full (form, line->text, line->length, 0, 0, &match, NULL) &&
      g_match_info_fetch_pos (match, 1, &start, &end))
    {
      inner.text = line->text + start;
      inner.length = end - start;
      while (inner.length > 0 && inner.text[inner.length - 1] == ' ')
        inner.length--;
    }
  return inner;
}

/* An array that was pasted from a program has enough such rows for a level. Nothing else in it is one. */
static bool
classify_source (SpoorText *text)
{
  g_autoptr (GRegex) form = g_regex_new (
      "^(?:[\\w ]+= *)?[\\s\\[{(]*(?|(?<=[\\[{( ])([^\\[\\]{}(),]++(?:,[^\\[\\]{}(),]++){2,}+),? *[\\]})]|\"([^\"]{3,}+)\"|'([^']{3,}+)')[\\]}), ;]*$",
      G_REGEX_RAW, 0, NULL);
  guint run = 0;

  for (guint i = 0; i < text->n_lines && run < SPOOR_MIN_SIDE; i++)
    run = unwrap (&text->lines[i], form).text != NULL ? run + 1 : 0;
  for (guint i = 0; run == SPOOR_MIN_SIDE && i < text->n_lines; i++)
    {
      SpoorLine inner = unwrap (&text->lines[i], form);

      text->types[i] = inner.text != NULL           ? SPOOR_LINE_ROW
                       : text->lines[i].length == 0 ? SPOOR_LINE_BLANK
                                                    : SPOOR_LINE_COMMENT;
      if (inner.text != NULL)
        text->lines[i] = inner;
    }
  return run == SPOOR_MIN_SIDE;
}

static void
classify_lines (SpoorText *text)
{
  for (guint i = 0; i < text->n_lines; i++)
    {
      const SpoorLine *line = &text->lines[i];
      bool follows_row = i > 0 && text->types[i - 1] == SPOOR_LINE_ROW;

      if (line->length == 0)
        text->types[i] = SPOOR_LINE_BLANK;
      else if (is_ruled (text, i) || (starts_with (line, "```") && count_bytes (line, '`') == 3))
        text->types[i] = SPOOR_LINE_COMMENT;
      else if (starts_with (line, "//") || starts_with (line, "; ") ||
               (*line->text == ';' && count_bytes (line, ';') == 1) || has_word (line))
        text->types[i] = (follows_row && continues_row (line, line - 1)) || is_in_table (text, i)
                             ? SPOOR_LINE_ROW
                             : SPOOR_LINE_COMMENT;
      else
        text->types[i] = SPOOR_LINE_ROW;
    }
}

/* In a paragraph that is mostly comments, the rules and lone marks between them are comments too. */
static void
spread_comments (SpoorText *text, guint start, guint end)
{
  guint run = 0;
  guint n_comments = 0;

  for (guint i = start; i < end; i++)
    {
      run = text->types[i] == SPOOR_LINE_ROW ? run + 1 : 0;
      n_comments += text->types[i] == SPOOR_LINE_COMMENT;
      if (run >= SPOOR_MIN_SIDE)
        return;
    }
  for (guint i = start; n_comments > 0 && 2 * n_comments + 1 >= end - start && i < end; i++)
    text->types[i] = SPOOR_LINE_COMMENT;
}

static void
find_comment_paragraphs (SpoorText *text)
{
  guint start = 0;

  for (guint i = 0; i <= text->n_lines; i++)
    if (i == text->n_lines || text->types[i] == SPOOR_LINE_BLANK)
      {
        spread_comments (text, start, i);
        start = i + 1;
      }
}

/* The names of a spreadsheet's columns, over rows of numbers. */
static bool
is_table_head (const SpoorLine *line)
{
  char separator = spoor_find_separator (line, 3);

  if (separator == '\0' || separator == ' ' || !is_all_numbers (line + 1, separator) ||
      !is_all_numbers (line + 2, separator))
    return false;
  for (SpoorCells cells = spoor_line_get_cells (line, separator); spoor_cells_next (&cells);)
    if (cells.length > 0 && !g_ascii_isalpha (*cells.text))
      return false;
  return true;
}

static bool
is_heading (const SpoorLine *line, const GRegex *form)
{
  g_autofree char *head = g_strndup (line->text, MIN (line->length, MAX_HEADING));

  if (is_table_head (line))
    return true;
  if (line[1].length == line->length && line[2].length == line->length)
    return false;
  return g_regex_match (form, head, 0, NULL) &&
         !(g_ascii_isdigit (*head) && line->length >= SPOOR_MIN_SIDE &&
           strspn (head, "0123456789") == line->length && g_ascii_isdigit (*line[1].text));
}

/* A number between two levels, with no blank line. */
static bool
parts_levels (const SpoorLine *line, const GRegex *form)
{
  return line->length < MAX_WORD && line[-1].length != line->length && line[1].length != line->length &&
         g_regex_match_full (form, line->text, line->length, 0, 0, NULL, NULL);
}

/* A heading such as "# v2", "LEVEL 3" or "21 15" has no word to give it away, but it is not as wide as the
 * rows under it. */
static void
find_headings (SpoorText *text)
{
  g_autoptr (GRegex) form = g_regex_new (
      "^(#|# .*[0-9a-z].*[^#]|# ?[0-9]+|[0-9]+([ x,]+[0-9]+|\\.)?|[A-Z]{3,}[ #]+[0-9]+|[A-Z]{3,}: .*|'.*')$",
      G_REGEX_RAW, 0, NULL);

  g_autoptr (GRegex) number =
      g_regex_new ("^((#|[A-Z]{3,} #?) ?[0-9]+|[A-Z]{3,}: .*|'.*')$", G_REGEX_RAW, 0, NULL);

  for (guint i = 0; i + 2 < text->n_lines; i++)
    if (text->types[i] == SPOOR_LINE_ROW &&
        (i == 0 || text->types[i - 1] != SPOOR_LINE_ROW ? is_heading (&text->lines[i], form)
                                                        : parts_levels (&text->lines[i], number)))
      text->types[i] = SPOOR_LINE_COMMENT;
}

void
spoor_text_classify (SpoorText *text)
{
  if (classify_source (text))
    return;
  classify_lines (text);
  find_comment_paragraphs (text);
  find_headings (text);
}
