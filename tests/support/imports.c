#include "support/imports.h"

#include "base/error.h"
#include "support/programs.h"

char *
spoor_test_path (const char *name)
{
  return g_build_filename (g_getenv ("SPOOR_SOURCE"), "tests", name, NULL);
}

SpoorSource *
spoor_test_parse_map (const char *name, const char *text, GError **error)
{
  g_autofree char *folder = spoor_test_path ("maps");
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = NULL;
  const SpoorFormat *format;

  if (text == NULL)
    return spoor_source_load (path, error);
  bytes = g_bytes_new_static (text, strlen (text));
  format = spoor_format_detect (path, bytes);
  g_assert_nonnull (format);
  return spoor_source_parse (format, path, bytes, error);
}

SpoorMapping *
spoor_test_guess (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorSource) source = spoor_test_parse_map (name, text, &error);

  g_assert_no_error (error);
  return spoor_mapping_guess (source);
}

SpoorMazeLevel *
spoor_test_import_mapped (const SpoorMapping *mapping, guint map)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  SpoorLevel *level = spoor_import_level (mapping, map, notes, &error);

  g_assert_no_error (error);
  return spoor_maze_level (level);
}

SpoorMazeLevel *
spoor_test_import (const char *name, const char *text)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess (name, text);

  return spoor_test_import_mapped (mapping, 0);
}

void
spoor_assert_maze (const SpoorMazeLevel *level, const char *rows)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (SpoorTile tile = { 0, 0 }; tile.y < level->grid.height; tile.y++)
    for (tile.x = 0; tile.x <= level->grid.width; tile.x++)
      g_string_append_c (text,
                         tile.x < level->grid.width ? spoor_maze_get_drawn_type (level, tile)->letter : ' ');
  for (SpoorActorType type = SPOOR_N_ACTOR_TYPES; type-- > 0;)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      {
        SpoorTile at = spoor_maze_get_actor (level, type, i)->at;

        g_assert_true (spoor_grid_contains (&level->grid, at));
        text->str[at.y * (level->grid.width + 1) + at.x] = "PE+"[type];
      }
  g_assert_cmpstr (g_strchomp (text->str), ==, rows);
}

void
spoor_assert_refused (const char *name, const char *text, int code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (spoor_test_parse_map (name, text, &error));
  spoor_assert_contains (error->message, part);
  spoor_assert_contains (error->message, name);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_error (error, SPOOR_ERROR, code);
}

bool
spoor_test_run_tiled (const char *const *argv)
{
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "QT_QPA_PLATFORM", "offscreen", TRUE);
  g_autofree char *program = g_find_program_in_path (argv[0]);
  g_autofree char *messages = NULL;
  int status;

  if (program == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return false;
    }
  environment = g_environ_setenv (environment, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  environment = g_environ_unsetenv (environment, "G_DEBUG");
  g_assert_true (g_spawn_sync (NULL, (char **) argv, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               &messages, &status, NULL));
  if (status != 0)
    g_error ("%s failed: %s", argv[0], messages);
  return true;
}
