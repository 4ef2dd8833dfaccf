/* fuzz-readers SEED ROUNDS: damages sample files, reads them, and saves and plays whatever loads.
 * The input of the round under way is kept in a temporary file, which stays if the run dies. */
#include <glib/gstdio.h>

#include "base/system/file.h"
#include "core/run.h"
#include "formats/format.h"
#include "formats/guess/guess.h"
#include "formats/import/import.h"
#include "kinds/kinds.h"
#include "maze/explain/explain.h"
#include "mutate.h"
#include "support/mazes.h"

#define MAX_TILES 100000 /* past this a level is only read, to keep the rounds quick */
#define TURNS 12

static const char *const seeds[] = { "samples-v1/maze.spoor",
                                     "samples-v1/course.spoor",
                                     "samples-v1/pinned-run.spoor",
                                     "samples-v1/pack.spoorpack",
                                     "samples-v1/brain.json",
                                     "samples-v2/maze.spoor",
                                     "samples-v2/skinned.spoor",
                                     "samples-v2/imported.spoor",
                                     "samples-v2/pack.spoorpack",
                                     "samples-v2/brain.json",
                                     "maps/dungeon.tmx",
                                     "maps/infinite.tmj",
                                     "maps/project.ldtk",
                                     "maps/grove.map",
                                     "maps/grove.scen",
                                     "maps/typed.txt",
                                     "maps/stated/entity-ref.ldtk",
                                     "maps/stated/list-property.tmx",
                                     "maps/stated/tile-object-shape.tmx",
                                     "maps/stated/puzzlescript.txt",
                                     "maps/stated/two-digit.csv",
                                     "maps/stated/emoji.txt" };

typedef struct
{
  char *path;
  GString *text;
} Seed;

static void
check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
play (SpoorLevel *level, GRand *dice)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (level, NULL);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (level->kind, SPOOR_TRACE_FULL);
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  g_autoptr (SpoorState) state = NULL;
  g_autoptr (GArray) moves = NULL;

  if (workspace == NULL)
    return;
  state = spoor_state_new (workspace, level->seed);
  moves = maze != NULL ? spoor_test_random_moves (maze, g_rand_int (dice), TURNS)
                       : level->kind->parse_moves ((const char *const[]){ "90,170,500;20,600", NULL }, NULL);
  for (guint i = 0;
       i < moves->len && spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), trace); i++)
    for (guint step = 0; maze != NULL && step < trace->n_steps; step++)
      spoor_explanation_free (spoor_explain_step (maze, (const SpoorMazeTrace *) trace, step));
  for (guint i = 0; i < level->runs->len; i++)
    spoor_run_replay (level->runs->pdata[i], workspace, NULL);
}

static void
exercise (const SpoorPack *pack, GRand *dice)
{
  g_autofree char *text = spoor_pack_to_text (pack);
  g_autoptr (GBytes) saved = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorPack) again = spoor_pack_parse (saved, &error);
  g_autofree char *text_again = NULL;

  g_assert_no_error (error);
  text_again = spoor_pack_to_text (again);
  g_assert_cmpstr (text_again, ==, text);
  for (guint i = 0; i < pack->levels->len; i++)
    play (spoor_pack_get_level (pack, i), dice);
}

static SpoorPack *
import (const SpoorFormat *format, const char *path, GBytes *bytes, GRand *dice, GError **error)
{
  static const char *const words[] = { "#", "*", "player", "enemy", "checkpoint", "guardian" };
  g_autoptr (SpoorSource) source = spoor_source_parse (format, path, bytes, error);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SpoorMapping) mapping = NULL;

  if (source == NULL)
    return NULL;
  if (source->n_tiles > MAX_TILES)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "too large to go on with");
      return NULL;
    }
  mapping = spoor_mapping_guess (source);
  if (source->symbols->len > 0 && g_rand_boolean (dice))
    {
      guint symbol = g_rand_int_range (dice, 0, (gint32) source->symbols->len);

      spoor_mapping_choose_symbol (
          mapping, symbol, spoor_meaning_parse (words[g_rand_int_range (dice, 0, G_N_ELEMENTS (words))]));
    }
  return spoor_import_linked_pack (mapping, notes, error);
}

static SpoorPack *
read_brain (GBytes *bytes, GError **error)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_parse (bytes, "it", error);
  g_autoptr (SpoorMazeLevel) level = NULL;

  if (brain == NULL)
    return NULL;
  level = spoor_test_maze ("####### #P.c..# #.#%#.# #!...E# #######", "'trail': true");
  spoor_maze_put_brain (level, brain);
  return spoor_pack_new_single (&level->base);
}

/* Returns whether the damaged file loaded. */
static bool
play_round (const Seed *seed, GRand *dice, const char *evidence)
{
  g_autoptr (GString) text = g_string_new_len (seed->text->str, seed->text->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorPack) pack = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const SpoorFormat *format;

  for (int n = g_rand_int_range (dice, 1, 4); n > 0; n--)
    spoor_mutate (text, dice);
  g_file_set_contents_full (evidence, text->str, text->len, G_FILE_SET_CONTENTS_NONE, 0600, NULL);

  /* An exact copy, so that reading one byte too far is seen. */
  bytes = g_bytes_new (text->str, text->len);
  format = spoor_format_detect (seed->path, bytes);
  if (g_str_has_suffix (seed->path, "brain.json"))
    pack = read_brain (bytes, &error);
  else
    pack =
        format != NULL ? import (format, seed->path, bytes, dice, &error) : spoor_pack_parse (bytes, &error);
  if (pack != NULL)
    exercise (pack, dice);
  else
    check_refusal (error);
  g_unlink (evidence);
  return pack != NULL;
}

static void
add_seed (GArray *all, const char *path)
{
  g_autoptr (GBytes) bytes = spoor_file_read (path, NULL);
  Seed seed = { g_strdup (path),
                g_string_new_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) };

  g_array_append_val (all, seed);
}

/* Spoor's own exports are the maps with the most in their properties. */
static void
add_export (GArray *all, const char *folder, const char *name)
{
  g_autoptr (SpoorPack) pack = spoor_pack_load (g_array_index (all, Seed, 0).path, NULL);
  g_autoptr (GBytes) no_picture = g_bytes_new_static ("", 0);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *tileset = g_build_filename (folder, "spoor-tiles-playground.png", NULL);

  g_assert_true (spoor_export (spoor_pack_get_level (pack, 0), path, no_picture, pack->warnings, NULL));
  add_seed (all, path);
  g_unlink (path);
  g_unlink (tileset);
}

static void
clear_seed (gpointer data)
{
  g_free (((Seed *) data)->path);
  g_string_free (((Seed *) data)->text, TRUE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Seed));
  g_autoptr (GRand) dice = g_rand_new_with_seed (argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 1);
  g_autofree char *folder = g_dir_make_tmp ("spoor-fuzz-XXXXXX", NULL);
  guint n_rounds = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1000;
  guint n_loaded = 0;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  g_array_set_clear_func (all, clear_seed);
  for (gsize i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      g_autofree char *path = g_build_filename (TESTS_FOLDER, seeds[i], NULL);

      add_seed (all, path);
    }
  add_export (all, folder, "exported.tmx");
  add_export (all, folder, "exported.tmj");
  g_printerr ("A failing input stays in %s\n", folder);
  for (guint round = 0; round < n_rounds; round++)
    {
      const Seed *seed = &g_array_index (all, Seed, round % all->len);
      g_autofree char *evidence = g_build_filename (folder, strrchr (seed->path, '/'), NULL);

      n_loaded += play_round (seed, dice, evidence);
    }
  g_rmdir (folder);
  g_print ("%u of %u damaged files loaded\n", n_loaded, n_rounds);

  /* A fuzzer whose files are all refused tests only the parser. */
  return n_loaded * 5 > n_rounds ? 0 : 1;
}
