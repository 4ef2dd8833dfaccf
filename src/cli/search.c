#include "cli/search.h"

#include "base/text.h"

#define MAX_SECONDS 1000000

bool
spoor_cli_read_seconds (const char *text, double *seconds, GError **error)
{
  *seconds = SPOOR_DEFAULT_SECONDS;
  if (text == NULL || (spoor_text_to_number (text, seconds) && *seconds > 0 && *seconds <= MAX_SECONDS))
    return true;
  spoor_cli_fail (error, _ ("--seconds: expected a number above 0 and at most %d"), MAX_SECONDS);
  return false;
}

static GStrv
format_moves (const SpoorLevel *level, const GArray *moves)
{
  return moves != NULL ? level->kind->format_moves (level, (const SpoorMove *) moves->data, moves->len)
                       : g_new0 (char *, 1);
}

void
spoor_cli_write_moves (SpoorWriter *writer, const char *key, const SpoorLevel *level, const GArray *moves)
{
  g_auto (GStrv) texts = format_moves (level, moves);

  key = key != NULL ? key : level->kind->moves_key;
  if (!level->kind->moves_are_listed)
    {
      spoor_write_text (writer, key, texts[0] != NULL ? texts[0] : "");
      return;
    }
  spoor_write_array (writer, key, SPOOR_LAYOUT_COMPACT);
  for (char **text = texts; *text != NULL; text++)
    spoor_write_text (writer, NULL, *text);
  spoor_write_end (writer);
}

void
spoor_cli_print_moves (const char *indent, const SpoorLevel *level, const GArray *moves)
{
  g_auto (GStrv) texts = format_moves (level, moves != NULL && moves->len > 0 ? moves : NULL);

  for (char **text = texts; *text != NULL; text++)
    spoor_print ("%s%s\n", indent, *text);
}
