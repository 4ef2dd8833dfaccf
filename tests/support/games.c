#include "support/games.h"

#include "kinds/kinds.h"

SpoorPack *
spoor_test_game (const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/levels/%s.spoorpack", g_getenv ("SPOOR_BUILD"), name);
  g_autoptr (GError) error = NULL;
  SpoorPack *pack = spoor_pack_load (path, &error);

  g_assert_no_error (error);
  return pack;
}

SpoorMazeLevel *
spoor_test_game_level (const SpoorPack *pack, const char *name)
{
  for (guint i = 0; i < pack->levels->len; i++)
    if (g_str_equal (spoor_pack_get_level (pack, i)->name, name))
      return spoor_maze_level (spoor_pack_get_level (pack, i));
  g_error ("%s has no level called %s", pack->name, name);
}
