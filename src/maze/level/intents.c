#include "maze/level/intents.h"

#include <string.h>

#define TYPE "tile:"
#define PLACE "at:"

static const char *
skip_prefix (const char *what, const char *prefix)
{
  return what != NULL && g_ascii_strncasecmp (what, prefix, strlen (prefix)) == 0 ? what + strlen (prefix)
                                                                                  : NULL;
}

char *
spoor_without_type (const char *name)
{
  return g_strconcat (TYPE, name, NULL);
}

char *
spoor_without_place (SpoorTile tile)
{
  return g_strdup_printf (PLACE "%d,%d", tile.x, tile.y);
}

const char *
spoor_without_get_type (const char *what)
{
  return skip_prefix (what, TYPE);
}

SpoorTile
spoor_without_get_place (const char *what)
{
  const char *text = skip_prefix (what, PLACE);
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", ",", 3);
  gint64 x;
  gint64 y;

  if (g_strv_length (parts) == 2 &&
      g_ascii_string_to_signed (g_strstrip (parts[0]), 10, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE, &x, NULL) &&
      g_ascii_string_to_signed (g_strstrip (parts[1]), 10, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE, &y, NULL))
    return (SpoorTile){ x, y };
  return SPOOR_NO_TILE;
}

void
spoor_maze_rename_in_intents (SpoorMazeLevel *level, const char *old, const char *name)
{
  GPtrArray *intents = level->base.intents;
  g_autofree char *what = spoor_without_type (name);

  for (guint i = 0; i < intents->len; i++)
    if (g_strcmp0 (spoor_without_get_type (((const SpoorIntent *) intents->pdata[i])->what), old) == 0)
      spoor_intents_retarget (intents, i, what);
}
