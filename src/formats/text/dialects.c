/* Games whose levels are text with letters of their own. */
#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "formats/text/text.h"

#define MAX_WALL_LINE 20000

typedef struct
{
  const char *letter;
  const char *name; /* untranslated */
  const char *meaning;
} Letter;

static void
state (const SpoorText *text, const Letter *letters, gsize count)
{
  text->reader->source->has_hard_edges = true;
  for (gsize i = 0; i < count; i++)
    {
      SpoorSymbol *symbol = spoor_text_find_letter (text, letters[i].letter);

      if (symbol == NULL)
        continue;
      symbol->name = _ (letters[i].name);
      symbol->stated = letters[i].meaning;
    }
}

static guint64
count_letter (const SpoorText *text, const char *letter)
{
  const SpoorSymbol *symbol = spoor_text_find_letter (text, letter);

  return symbol != NULL ? symbol->count : 0;
}

static bool
is_named_sokoban (const SpoorText *text)
{
  g_autofree char *path = g_ascii_strdown (text->reader->source->path, -1);

  return g_str_has_suffix (path, ".xsb") || g_str_has_suffix (path, ".sok");
}

void
spoor_text_refuse_runs (const SpoorText *text)
{
  if (!is_named_sokoban (text))
    return;
  for (guint i = 0; i < text->n_lines; i++)
    for (guint place = 1; text->types[i] == SPOOR_LINE_ROW && place < text->lines[i].length; place++)
      if (text->lines[i].text[place] == '#' && g_ascii_isdigit (text->lines[i].text[place - 1]))
        {
          spoor_reader_fail (
              text->reader, SPOOR_ERROR_UNSUPPORTED,
              _ ("line %u: the Sokoban levels are run-length encoded; save them with a character for each tile"),
              text->lines[i].number);
          return;
        }
}

/* It has only these letters, a player in each level, and about as many goals as crates. */
static bool
is_sokoban (const SpoorText *text)
{
  const SpoorSource *source = text->reader->source;

  guint64 n_players = count_letter (text, "@") + count_letter (text, "+");
  guint64 n_goals = count_letter (text, ".") + count_letter (text, "+");
  guint64 n_crates = count_letter (text, "$");

  if (is_named_sokoban (text))
    return true;
  for (guint i = 0; i < source->symbols->len; i++)
    if (strstr ("#@+$*. -_", spoor_source_get_symbol (source, i)->id) == NULL)
      return false;
  return n_players > 0 && n_players <= source->maps->len && n_crates > 0 && n_goals > 0 &&
         n_goals <= 2 * n_crates;
}

/* Returns the post of a maze whose first row is posts and walls by turns, or NULL. */
static char *
find_post (const SpoorText *text)
{
  g_autofree char *row = NULL;
  guint first = 0;

  while (text->types[first] != SPOOR_LINE_ROW)
    first++;
  row = g_strstrip (g_strndup (text->lines[first].text, MIN (text->lines[first].length, MAX_WALL_LINE)));
  return g_regex_match_simple ("^(?=.*-)(?!\\+[- ]{1,2}\\+)([oO+.*])(?:(?:-{1,4}| {1,4})\\1)++$", row,
                               G_REGEX_RAW, 0)
             ? g_strndup (row, 1)
             : NULL;
}

void
spoor_text_know_dialect (const SpoorText *text)
{
  static const Letter sokoban[] = {
    { "#", N_ ("wall"), "wall" },
    { " ", N_ ("floor"), "floor" },
    { "-", N_ ("floor"), "floor" },
    { "_", N_ ("floor"), "floor" },
    { "@", N_ ("player"), "player" },
    { "+", N_ ("player on a goal"), "player" },
    { ".", N_ ("goal"), "gem" },
    { "$", N_ ("crate"), "none" },
    { "*", N_ ("crate on a goal"), "gem" },
    { "p", N_ ("player"), "player" },
    { "P", N_ ("player on a goal"), "player" },
    { "b", N_ ("crate"), "none" },
    { "B", N_ ("crate on a goal"), "gem" },
  };
  g_autofree char *post = find_post (text);
  const Letter micromouse[] = {
    { post, N_ ("post"), "wall" },  { "-", N_ ("wall"), "wall" },    { "|", N_ ("wall"), "wall" },
    { " ", N_ ("floor"), "floor" }, { "S", N_ ("start"), "player" }, { "G", N_ ("goal"), "exit" },
  };

  /* Beside a P, a G is a ghost. */
  if (post != NULL)
    state (text, micromouse, G_N_ELEMENTS (micromouse) - (count_letter (text, "P") > 0 ? 2 : 0));
  else if (is_sokoban (text))
    {
      state (text, sokoban, G_N_ELEMENTS (sokoban));
      spoor_notes_add (
          text->reader->source->notes,
          _ ("These are Sokoban levels. Spoor has no pushing, so the crates and the rules are left out, and the goals are gems."));
    }
}
