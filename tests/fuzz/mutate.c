#include "mutate.h"

#include <stdbool.h>

static const char *const numbers[] = { "0",
                                       "1",
                                       "2",
                                       "3",
                                       "-1",
                                       "7",
                                       "63",
                                       "64",
                                       "65",
                                       "255",
                                       "1000",
                                       "4096",
                                       "4097",
                                       "32768",
                                       "65536",
                                       "1000000",
                                       "-1000000",
                                       "1000000000",
                                       "2147483647",
                                       "-2147483648",
                                       "4294967295",
                                       "9007199254740991",
                                       "9223372036854775807",
                                       "0.5",
                                       "1e-300",
                                       "1e308",
                                       "-0.0" };
static const char *const values[] = { "null",     "true",        "false", "[]",     "{}",
                                      "\"\"",     "[0, 0]",      "[[]]",  "[null]", "{\"a\": 1}",
                                      "\"%s%n\"", "\"\\u00e9\"", "3" };
static const char *const marks[] = { "\n", "\r", "\t", " ",    ",", "\"",   "\\",
                                     "<",  ">",  "/",  "&",    "#", "=",    "[",
                                     "]",  "{",  "}",  "\xC3", "é", "🦊", "\xEF\xBB\xBF",
                                     "P",  "E" };

#define PICK(dice, list) ((list)[g_rand_int_range ((dice), 0, G_N_ELEMENTS (list))])

typedef struct
{
  gsize start;
  gsize length;
} Span;

/* The first run of some characters after a random place; it may be empty. */
static Span
find_run (const GString *text, GRand *dice, const char *characters)
{
  Span span = { g_rand_int_range (dice, 0, (gint32) text->len + 1) };

  span.start += strcspn (text->str + span.start, characters);
  while (span.start > 0 && text->str[span.start - 1] != '\0' &&
         strchr (characters, text->str[span.start - 1]) != NULL)
    span.start--;
  span.length = strspn (text->str + span.start, characters);
  return span;
}

/* The JSON value after some colon. */
static Span
find_value (const GString *text, GRand *dice)
{
  Span colon = find_run (text, dice, ":");
  Span span = { colon.start + colon.length };
  bool is_quoted = false;
  int depth = 0;

  for (const char *at = text->str + span.start; *at != '\0'; at++, span.length++)
    {
      is_quoted ^= *at == '"' && at[-1] != '\\';
      if (is_quoted)
        continue;
      if (depth == 0 && strchr (",]}", *at) != NULL)
        break;
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
  return span;
}

static Span
find_word (const GString *text, GRand *dice)
{
  return find_run (text, dice, "abcdefghijklmnopqrstuvwxyz_ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

static Span
find_line (const GString *text, GRand *dice)
{
  Span span = find_run (text, dice, "\n");

  span.length += strcspn (text->str + span.start + span.length, "\n");
  return span;
}

static void
replace (GString *text, Span span, const char *replacement)
{
  g_string_insert (g_string_erase (text, span.start, span.length), span.start, replacement);
}

static void
copy_over (GString *text, GRand *dice, Span (*find) (const GString *, GRand *), bool keeps_target)
{
  Span from = find (text, dice);
  Span to = find (text, dice);
  g_autofree char *copy = g_strndup (text->str + from.start, from.length);

  replace (text, keeps_target ? (Span){ to.start } : to, copy);
}

void
spoor_mutate (GString *text, GRand *dice)
{
  gsize place = g_rand_int_range (dice, 0, (gint32) text->len + 1);
  const char *number = PICK (dice, numbers);
  const char *value = PICK (dice, values);
  const char *mark = PICK (dice, marks);
  int kind = g_rand_int_range (dice, 0, 20);

  if (kind < 7)
    replace (text, find_run (text, dice, "0123456789"), number);
  else if (kind < 9)
    replace (text, find_value (text, dice), value);
  else if (kind < 11)
    copy_over (text, dice, find_value, false);
  else if (kind < 14)
    copy_over (text, dice, find_word, false);
  else if (kind < 16)
    copy_over (text, dice, find_line, true);
  else if (kind == 16)
    replace (text, find_line (text, dice), "");
  else if (kind == 17)
    replace (text, (Span){ place, place < text->len && g_rand_boolean (dice) }, mark);
  else if (kind == 18 && place < text->len)
    text->str[place] = (char) g_rand_int_range (dice, 0, 256);
  else
    g_string_truncate (text, place);
}
