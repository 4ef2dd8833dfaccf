#include "art/cell-text.h"

#include <string.h>

/* From the highest bit down. */
static const char flag_letters[] = "xydta";

static void
append_number (GString *text, guint number)
{
  char digits[10];
  int start = sizeof digits;

  do
    digits[--start] = (char) ('0' + number % 10);
  while ((number /= 10) != 0);
  while (start < (int) sizeof digits)
    g_string_append_c (text, digits[start++]);
}

void
spoor_art_cell_append (GString *text, SpoorArtCell cell)
{
  if (cell == 0)
    {
      g_string_append_c (text, '.');
      return;
    }
  if (spoor_art_cell_get_sheet (cell) > 0)
    {
      append_number (text, spoor_art_cell_get_sheet (cell));
      g_string_append_c (text, ':');
    }
  append_number (text, spoor_art_cell_get_tile (cell));
  for (int i = 0; flag_letters[i] != '\0'; i++)
    if (cell & SPOOR_CELL_FLIP_X >> i)
      g_string_append_c (text, flag_letters[i]);
}

void
spoor_art_row_append (GString *text, const SpoorArtCell *cells, int count)
{
  while (count > 0 && cells[count - 1] == 0)
    count--;
  for (int x = 0, run; x < count; x += run)
    {
      for (run = 1; x + run < count && cells[x + run] == cells[x];)
        run++;
      if (x > 0)
        g_string_append_c (text, ' ');
      spoor_art_cell_append (text, cells[x]);
      if (run > 1)
        {
          g_string_append_c (text, '*');
          append_number (text, run);
        }
    }
}

/* Returns G_MAXUINT if there is none. */
static guint
parse_number (const char **text)
{
  guint number = g_ascii_isdigit (**text) ? 0 : G_MAXUINT;

  for (; g_ascii_isdigit (**text); (*text)++)
    number = MIN (number, SPOOR_MAX_SHEET_TILES) * 10 + (**text - '0');
  return number;
}

static bool
parse_cell (const char **text, guint n_sheets, SpoorArtCell *cell)
{
  guint sheet = 0, tile;
  const char *flag;

  *cell = 0;
  if (**text == '.')
    {
      (*text)++;
      return true;
    }
  tile = parse_number (text);
  if (**text == ':')
    {
      (*text)++;
      sheet = tile;
      tile = parse_number (text);
    }
  if (sheet >= n_sheets || tile >= SPOOR_MAX_SHEET_TILES)
    return false;
  *cell = spoor_art_cell (sheet, tile);
  for (; **text > '9' && (flag = strchr (flag_letters, g_ascii_tolower (**text))) != NULL; (*text)++)
    *cell |= SPOOR_CELL_FLIP_X >> (flag - flag_letters);
  return true;
}

int
spoor_art_row_parse (const char *text, guint n_sheets, SpoorArtCell *cells, int limit, const char **fault)
{
  int count = 0;

  while (true)
    {
      SpoorArtCell cell;
      guint run = 1;

      while (*text == ' ' || *text == ',')
        text++;
      *fault = text;
      if (*text == '\0')
        return count;
      if (!parse_cell (&text, n_sheets, &cell))
        return -1;
      if (*text == '*')
        {
          text++;
          run = parse_number (&text);
        }
      if (run > (guint) (limit - count) || (*text != ' ' && *text != ',' && *text != '\0'))
        return -1;
      while (run-- > 0)
        cells[count++] = cell;
    }
}
