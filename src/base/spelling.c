#include "base/spelling.h"

#include <glib.h>

#define MAX_WORD 32

static guint
count_edits (const char *a, const char *b)
{
  guint length = MIN (strlen (b), MAX_WORD);
  guint row[MAX_WORD + 1];

  for (guint j = 0; j <= length; j++)
    row[j] = j;
  for (guint i = 0; a[i] != '\0' && i < MAX_WORD; i++)
    {
      guint diagonal = row[0]++;

      for (guint j = 1; j <= length; j++)
        {
          guint replaced = diagonal + (g_ascii_tolower (a[i]) != g_ascii_tolower (b[j - 1]));

          diagonal = row[j];
          row[j] = MIN (replaced, MIN (row[j], row[j - 1]) + 1);
        }
    }
  return row[length];
}

const char *
spoor_nearest_word (const char *word, const char *const *words)
{
  const char *nearest = NULL;
  guint fewest = G_MAXUINT;

  for (; *words != NULL; words++)
    {
      guint edits = count_edits (word, *words);

      if (edits < fewest)
        {
          fewest = edits;
          nearest = *words;
        }
    }
  return nearest;
}
