#include "kinds/kinds.h"

#include "base/system/file.h"
#include "core/map-paths.h"
#include "course/level.h"
#include "maze/level/level.h"

const SpoorKind *const spoor_kinds[] = { &spoor_maze_kind, &spoor_course_kind, NULL };

SpoorPack *
spoor_pack_parse (GBytes *bytes, GError **error)
{
  return spoor_pack_read_bytes (bytes, spoor_kinds, error);
}

SpoorPack *
spoor_pack_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = spoor_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);
  SpoorPack *pack;

  if (bytes == NULL)
    return NULL;
  pack = spoor_pack_parse (bytes, error);
  if (pack == NULL)
    g_prefix_error (error, "%s: ", name);
  else
    spoor_pack_anchor (pack, path);
  return pack;
}

SpoorLevel *
spoor_level_parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (SpoorPack) pack = spoor_pack_parse (bytes, error);

  return pack != NULL ? spoor_level_ref (spoor_pack_get_level (pack, 0)) : NULL;
}
