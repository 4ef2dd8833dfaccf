#include "app/window/settings.h"

#include "config.h"

#define MAX_RECENT 8

/* The schema lies beside the program in the build folder, and under its prefix once installed. */
static GSettingsSchema *
find_schema (void)
{
  static const char *const places[] = { ".", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_build_filename (folder, places[i], NULL);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (path, NULL, FALSE, NULL);
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, SPOOR_APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }
  return installed != NULL ? g_settings_schema_source_lookup (installed, SPOOR_APP_ID, TRUE) : NULL;
}

GSettings *
spoor_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The settings schema %s is not installed; run glib-compile-schemas", SPOOR_APP_ID);
      settings = g_settings_new_full (schema, NULL, NULL);
    }
  return settings;
}

GStrv
spoor_settings_list_recent (void)
{
  g_autoptr (GVariant) value = g_settings_get_value (spoor_settings_get (), "recent-files");
  g_autofree const char **paths = g_variant_get_bytestring_array (value, NULL);
  g_autoptr (GStrvBuilder) existing = g_strv_builder_new ();

  for (const char **path = paths; *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_EXISTS))
      g_strv_builder_add (existing, *path);
  return g_strv_builder_end (existing);
}

void
spoor_settings_add_recent (const char *path)
{
  g_auto (GStrv) old = spoor_settings_list_recent ();
  const char *paths[MAX_RECENT] = { path };
  gssize count = 1;

  for (char **other = old; *other != NULL && count < MAX_RECENT; other++)
    if (!g_str_equal (*other, path))
      paths[count++] = *other;
  g_settings_set_value (spoor_settings_get (), "recent-files", g_variant_new_bytestring_array (paths, count));
}
