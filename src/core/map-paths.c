#include "core/map-paths.h"

#include "base/system/file.h"

static char *
find_folder (const char *path)
{
  g_autofree char *resolved = spoor_file_resolve (path);
  g_autofree char *folder = g_path_get_dirname (resolved);

  return g_canonicalize_filename (folder, NULL);
}

/* The map itself may be a link, and finds its tilesets from where that is. */
char *
spoor_map_path_new (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *resolved = spoor_file_resolve (folder);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *joined = g_build_filename (resolved, name, NULL);

  return g_canonicalize_filename (joined, NULL);
}

bool
spoor_pack_has_maps (const SpoorPack *pack)
{
  for (guint i = 0; i < pack->levels->len; i++)
    if (spoor_pack_get_level (pack, i)->map_path != NULL)
      return true;
  return false;
}

void
spoor_pack_anchor (SpoorPack *pack, const char *path)
{
  g_autofree char *folder = spoor_pack_has_maps (pack) ? find_folder (path) : NULL;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      SpoorLevel *level = spoor_pack_get_level (pack, i);
      g_autofree char *whole = level->map_path != NULL && !g_path_is_absolute (level->map_path)
                                   ? g_canonicalize_filename (level->map_path, folder)
                                   : NULL;

      if (whole != NULL)
        spoor_set_text (&level->map_path, whole);
    }
}

static char *
make_relative (const char *path, const char *folder)
{
  g_autofree char *from =
      g_str_has_suffix (folder, "/") ? g_strdup (folder) : g_strconcat (folder, "/", NULL);
  GString *relative = g_string_new (NULL);
  gsize shared = 0;

  for (gsize i = 0; from[i] != '\0' && from[i] == path[i]; i++)
    shared = from[i] == '/' ? i + 1 : shared;
  for (const char *at = from + shared; *at != '\0'; at++)
    if (*at == '/')
      g_string_append (relative, "../");
  return g_string_free (g_string_append (relative, path + shared), FALSE);
}

SpoorPack *
spoor_pack_relate (const SpoorPack *pack, const char *path)
{
  SpoorPack *copy = spoor_pack_copy (pack);
  g_autofree char *folder = spoor_pack_has_maps (pack) ? find_folder (path) : NULL;

  for (guint i = 0; i < copy->levels->len; i++)
    {
      SpoorLevel *old = spoor_pack_get_level (copy, i);
      SpoorLevel *level;

      if (old->map_path == NULL || !g_path_is_absolute (old->map_path))
        continue;
      copy->levels->pdata[i] = level = spoor_level_copy (old);
      g_free (level->map_path);
      level->map_path = make_relative (old->map_path, folder);
      spoor_level_unref (old);
    }
  return copy;
}
