#include "base/system/file.h"
#include "cli/map-options.h"
#include "cli/output.h"
#include "core/map-paths.h"
#include "core/problem.h"
#include "formats/format.h"
#include "formats/guess/guess.h"
#include "formats/link/update.h"
#include "kinds/kinds.h"
#include "render/picture.h"
#include "render/tile-sheet.h"

static const GOptionEntry options[] = { SPOOR_MAP_OPTION_ENTRIES, { NULL } };

static SpoorPack *
import (const SpoorArguments *arguments,
        const SpoorFormat *format,
        GBytes *bytes,
        GPtrArray *notes,
        GError **error)
{
  g_autoptr (SpoorSource) source = spoor_source_parse (format, arguments->operands[0], bytes, error);
  g_autoptr (SpoorMapping) mapping = source != NULL ? spoor_mapping_guess (source) : NULL;
  const char *output = arguments->operands[1];

  if (source == NULL || !spoor_map_options_apply (mapping, notes, error))
    return NULL;
  for (guint i = 0; i < source->files->len; i++)
    if (!spoor_cli_spare_input (source->files->pdata[i], output, error))
      return NULL;

  /* There is no going back to a pipe. */
  if (spoor_format_for_name (output) != NULL || spoor_picture_is_supported (output) ||
      !g_file_test (source->path, G_FILE_TEST_IS_REGULAR))
    return spoor_import_pack (mapping, notes, error);
  return spoor_import_linked_pack (mapping, notes, error);
}

static SpoorPack *
load (const SpoorArguments *arguments, GPtrArray *notes, GError **error)
{
  g_autoptr (GBytes) bytes = spoor_file_read (arguments->operands[0], error);
  const SpoorFormat *format = bytes != NULL ? spoor_format_detect (arguments->operands[0], bytes) : NULL;
  SpoorPack *pack = NULL;

  if (bytes == NULL)
    return NULL;
  if (format != NULL && !spoor_cli_spare_input (arguments->operands[0], arguments->operands[1], error))
    return NULL;
  if (format != NULL)
    return import (arguments, format, bytes, notes, error);
  if (spoor_map_options_choose () || spoor_map_options.no_art)
    spoor_cli_fail (error,
                    _ ("--layer, --tile, --object and --no-art are for importing a map, and this is none"));
  else
    pack = spoor_pack_parse (bytes, error);
  if (pack == NULL)
    spoor_cli_blame_file (arguments, error);
  else
    spoor_pack_anchor (pack, arguments->operands[0]);
  for (guint i = 0; pack != NULL && i < pack->warnings->len; i++)
    spoor_notes_add (notes, _ ("warning: %s"), (const char *) pack->warnings->pdata[i]);
  return pack;
}

/* Applies --level and --seed. */
static SpoorPack *
pick (const SpoorArguments *arguments, const SpoorPack *whole, GError **error)
{
  SpoorPack *pack;

  if (!spoor_cli_check_level_number (arguments, arguments->operands[0], whole, error))
    return NULL;
  pack = arguments->level > 0 ? spoor_pack_new_single (spoor_pack_get_level (whole, arguments->level - 1))
                              : spoor_pack_copy (whole);
  for (guint i = 0; arguments->has_seed && i < pack->levels->len; i++)
    {
      g_autoptr (SpoorLevel) shared = spoor_pack_get_level (pack, i);

      pack->levels->pdata[i] = spoor_level_copy (shared);
      spoor_pack_get_level (pack, i)->seed = arguments->seed;
    }
  return pack;
}

static bool
save_one_level (const SpoorPack *pack, const char *path, GPtrArray *notes, GError **error)
{
  const SpoorLevel *level = spoor_pack_get_level (pack, 0);
  const SpoorFormat *format = spoor_format_for_name (path);
  SpoorScene scene = spoor_scene_of (level, SPOOR_SCENE_EDIT);
  g_autoptr (GBytes) tileset = format != NULL && format->needs_tileset ? spoor_tile_sheet_draw (level) : NULL;

  if (pack->levels->len > 1)
    spoor_notes_add (notes, _ ("Wrote only the first of %u levels; --level picks another."),
                     pack->levels->len);
  return format != NULL ? spoor_export (level, path, tileset, notes, error)
                        : spoor_picture_save (&scene, 0, path, error);
}

static bool
save (SpoorPack *pack, const char *path, bool is_in_place, GPtrArray *notes, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *lower = g_ascii_strdown (base, -1);

  if (spoor_format_for_name (path) != NULL || spoor_picture_is_supported (path))
    return save_one_level (pack, path, notes, error);
  if (is_in_place)
    return spoor_pack_save (pack, path, error);
  if (g_str_has_suffix (lower, ".spoorpack"))
    pack->is_single_level = false;
  else if (g_str_has_suffix (lower, ".spoor"))
    {
      pack->is_single_level = pack->properties == NULL && pack->unknown == NULL;
      if (!spoor_pack_is_level (pack))
        spoor_notes_add (notes, _ ("Wrote a pack, though the name ends in .spoor; --level picks one level."));
    }
  else if (strchr (lower, '.') != NULL)
    {
      spoor_cli_fail (error,
                      _ ("%s: the name must end in .spoor, .spoorpack, .tmx, .tmj, .txt, .png, .svg or .pdf"),
                      name);
      return false;
    }
  return spoor_pack_save (pack, path, error);
}

static void
note_faults (const SpoorPack *pack, GPtrArray *notes)
{
  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (GError) fault = NULL;

      if (!spoor_level_can_run (spoor_pack_get_level (pack, i), &fault))
        spoor_notes_add (notes, _ ("“%s” cannot run yet: %s"),
                         spoor_level_get_title (spoor_pack_get_level (pack, i)), fault->message);
    }
}

/* A file may be written over itself only to tidy it: whole, and in the same form. */
static bool
spare_source (const SpoorArguments *arguments, const SpoorPack *whole, GError **error)
{
  const char *path = arguments->operands[1];

  if (spoor_format_for_name (path) == NULL && !spoor_picture_is_supported (path) &&
      (spoor_pack_is_level (whole) || arguments->level == 0))
    return true;
  return spoor_cli_spare_input (arguments->operands[0], path, error);
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SpoorPack) whole = load (arguments, notes, error);
  g_autoptr (SpoorPack) pack = whole != NULL ? pick (arguments, whole, error) : NULL;
  g_autoptr (GPtrArray) later = g_ptr_array_new_with_free_func (g_free);

  if (pack == NULL || !spare_source (arguments, whole, error) ||
      !save (pack, arguments->operands[1],
             spoor_cli_is_same_file (arguments->operands[0], arguments->operands[1]), later, error))
    return SPOOR_EXIT_BAD_INPUT;
  note_faults (pack, later);
  spoor_cli_print_notes (arguments->operands[0], notes);
  spoor_cli_print_notes (arguments->operands[0], later);
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_convert = {
  "convert", N_ ("IN OUT"), N_ ("Import, export or tidy a file"), 2, 2, SPOOR_TAKES_LEVEL, options, run
};
