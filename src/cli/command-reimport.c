#include "base/system/file.h"
#include "cli/map-options.h"
#include "cli/terminal.h"
#include "core/map-paths.h"
#include "formats/link/update.h"
#include "kinds/kinds.h"

static char *new_map;
static char *side;

static const GOptionEntry options[] = {
  { "keep", 0, 0, G_OPTION_ARG_STRING, &side,
    N_ ("Where both changed one thing, keep the level’s or the map’s"), "level|map" },
  { "map", 0, 0, G_OPTION_ARG_FILENAME, &new_map, N_ ("Where the map is now"), N_ ("FILE") },
  SPOOR_MAP_OPTION_ENTRIES,
  { NULL },
};

static SpoorPack *
take_in (const SpoorPack *pack, const char *map_path, const SpoorUpdate *update, GError **error)
{
  const char *path = new_map != NULL ? new_map : map_path;
  g_autofree char *name = g_filename_display_name (path);

  g_autoptr (SpoorMapping) mapping = NULL;
  g_autoptr (SpoorPack) fresh = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      spoor_cli_fail (error, _ ("%s: the map is not there; --map says where it is now"), name);
      return NULL;
    }
  mapping = spoor_pack_read_map (pack, map_path, path, error);
  if (mapping != NULL && spoor_map_options_apply (mapping, update->notes, error))
    fresh = spoor_import_linked_pack (mapping, update->notes, error);
  return fresh != NULL ? spoor_pack_update (pack, map_path, fresh, update, error) : NULL;
}

static GPtrArray *
list_maps (const SpoorPack *pack)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const char *path = spoor_pack_get_level (pack, i)->map_path;

      if (path != NULL && !g_ptr_array_find_with_equal_func (paths, path, g_str_equal, NULL))
        g_ptr_array_add (paths, g_strdup (path));
    }
  return paths;
}

static SpoorPack *
take_in_all (SpoorPack *old, const char *name, const SpoorUpdate *update, GError **error)
{
  g_autoptr (GPtrArray) maps = list_maps (old);
  g_autoptr (SpoorPack) pack = spoor_pack_ref (old);

  if (maps->len == 0)
    spoor_cli_fail (error, _ ("%s: this was not imported from a map, or has lost its link"), name);
  else if (maps->len > 1 && (new_map != NULL || spoor_map_options_choose ()))
    spoor_cli_fail (
        error,
        _ ("%s: its levels come from %u maps, so --map, --layer, --tile and --object cannot say which they mean"),
        name, maps->len);
  for (guint i = 0; *error == NULL && i < maps->len; i++)
    {
      g_autoptr (SpoorPack) before = pack;

      pack = take_in (before, maps->pdata[i], update, error);
    }
  return *error == NULL ? g_steal_pointer (&pack) : NULL;
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  const char *path = arguments->operands[0];
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) known = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (SpoorPack) old = NULL;
  g_autoptr (SpoorPack) pack = NULL;

  if (side != NULL && !g_str_equal (side, "level") && !g_str_equal (side, "map"))
    return spoor_cli_fail (error, _ ("--keep %s: expected level or map"), side);
  if ((known = spoor_file_read (path, error)) == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  if ((old = spoor_pack_parse (known, error)) == NULL)
    return spoor_cli_blame_file (arguments, error);
  spoor_pack_anchor (old, path);
  spoor_pack_adopt_record (old, path);
  pack = take_in_all (old, name, &(SpoorUpdate){ g_strcmp0 (side, "map") == 0, conflicts, notes }, error);
  if (pack == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  spoor_cli_print_notes (path, notes);
  spoor_cli_print_notes (path, conflicts);
  if (conflicts->len > 0 && side == NULL)
    {
      spoor_printerr (
          _ ("%s was not changed, since both sides changed the same things; --keep level or --keep map says which wins\n"),
          name);
      return SPOOR_EXIT_NO;
    }
  bytes = spoor_pack_to_bytes (pack, path, error);
  if (bytes == NULL || (!g_bytes_equal (bytes, known) &&
                        !spoor_file_save (path, &(SpoorFileWrite){ bytes, true, known }, error)))
    return SPOOR_EXIT_BAD_INPUT;
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_reimport = {
  "reimport", N_ ("FILE"), N_ ("Take in the changes of the map that a file was imported from"), 1, 1, 0,
  options,    run
};
