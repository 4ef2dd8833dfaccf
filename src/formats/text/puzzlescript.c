/* A PuzzleScript game: its LEVELS, in the letters of its OBJECTS and LEGEND. */
#include <glib/gi18n-lib.h>

#include "formats/import/properties.h"
#include "formats/text/text.h"

#define MAX_LINE 400

static const char *const sections[] = { "objects", "legend",        "sounds", "collisionlayers",
                                        "rules",   "winconditions", "levels", NULL };

enum
{
  SECTION_NONE = -1,
  SECTION_OBJECTS,
  SECTION_LEGEND,
  SECTION_LEVELS = 6,
};

static char *
copy_line (const SpoorLine *line)
{
  g_autofree char *head = g_strndup (line->text, MIN (line->length, MAX_LINE));

  return g_strstrip (g_utf8_make_valid (head, -1));
}

static int
find_section (const SpoorLine *line)
{
  guint indent = 0;

  while (indent < line->length && g_ascii_isspace (line->text[indent]))
    indent++;
  for (int i = 0; sections[i] != NULL; i++)
    if (line->length - indent == strlen (sections[i]) &&
        g_ascii_strncasecmp (line->text + indent, sections[i], line->length - indent) == 0)
      return i;
  return SECTION_NONE;
}

static bool
is_rule (const SpoorLine *line)
{
  for (guint i = 0; i < line->length; i++)
    if (line->text[i] != '=')
      return false;
  return true;
}

/* A comment is in brackets, which nest and may span lines. One that follows a row is cut off it. */
static void
cut_comment (SpoorLine *line, int *depth)
{
  guint length = *depth > 0 ? 0 : line->length;

  for (guint i = 0; i < line->length; i++)
    {
      length = line->text[i] == '(' ? MIN (length, i) : length;
      *depth += (line->text[i] == '(') - (line->text[i] == ')' && *depth > 0);
    }
  while (length > 0 && g_ascii_isspace (line->text[length - 1]))
    length--;
  line->length = length;
}

bool
spoor_puzzlescript_classify (SpoorText *text)
{
  int section = SECTION_NONE;
  guint seen = 0;
  int depth = 0;

  for (guint i = 0; i < text->n_lines; i++)
    seen |= 1U << (find_section (&text->lines[i]) + 1) >> 1;
  if (!(seen & 1U << SECTION_LEVELS) || seen == 1U << SECTION_LEVELS)
    return false;
  for (guint i = 0; i < text->n_lines; i++)
    {
      SpoorLine *line = &text->lines[i];
      g_autofree char *head = copy_line (line);
      bool is_message = depth == 0 && g_ascii_strncasecmp (head, "message", strlen ("message")) == 0;

      if (section == SECTION_NONE && g_ascii_strncasecmp (head, "title ", strlen ("title ")) == 0)
        text->reader->source->name = spoor_reader_keep (text->reader, g_strchug (head + strlen ("title ")));
      if (!is_message)
        cut_comment (line, &depth);
      text->types[i] =
          section == SECTION_LEVELS && !is_message && !is_rule (line) && find_section (line) == SECTION_NONE
              ? SPOOR_LINE_ROW
              : SPOOR_LINE_COMMENT;
      section = find_section (line) != SECTION_NONE ? find_section (line) : section;
    }
  return true;
}

/* A letter is the same in either case. Background alone is floor, whatever else the word may mean. */
static void
name_letter (const SpoorText *text, const char *letter, const char *name)
{
  g_autofree char *lower = g_utf8_strdown (letter, -1);
  g_autofree char *upper = g_utf8_strup (letter, -1);
  const char *spellings[] = { letter, lower, upper };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      SpoorSymbol *symbol = spoor_text_find_letter (text, spellings[i]);

      if (symbol == NULL || (i > 0 && *symbol->name != '\0'))
        continue;
      symbol->name = spoor_reader_keep (text->reader, name);
      symbol->stated = spoor_name_is_among (name, " background ") ? "floor" : "";
    }
}

void
spoor_puzzlescript_name_letters (const SpoorText *text)
{
  g_autoptr (GRegex) in_legend = g_regex_new ("^(?<letter>\\S)\\s*=\\s*(?<name>.+)$", 0, 0, NULL);
  g_autoptr (GRegex) in_objects = g_regex_new ("^(?<name>\\w\\w+)\\s+(?<letter>\\S)$", 0, 0, NULL);
  int section = SECTION_NONE;

  for (guint i = 0; i < text->n_lines; i++)
    {
      g_autofree char *line = copy_line (&text->lines[i]);
      g_autoptr (GMatchInfo) match = NULL;

      section = find_section (&text->lines[i]) != SECTION_NONE ? find_section (&text->lines[i]) : section;
      if ((section == SECTION_LEGEND || section == SECTION_OBJECTS) && !is_rule (&text->lines[i]) &&
          g_regex_match (section == SECTION_LEGEND ? in_legend : in_objects, line, 0, &match))
        {
          g_autofree char *letter = g_match_info_fetch_named (match, "letter");
          g_autofree char *name = g_match_info_fetch_named (match, "name");

          name_letter (text, letter, name);
        }
    }
  text->reader->source->has_hard_edges = true;
  spoor_notes_add (
      text->reader->source->notes,
      _ ("This is a PuzzleScript game. Only its levels were read: its rules, crates, messages and pictures are left out."));
}
