/* Real maps by other people, against a table of their sizes and counts. They are not part of the repository.
 */
#include "base/json-parse.h"
#include "support/imports.h"
#include "support/programs.h"

enum
{
  COLUMN_FILE,
  COLUMN_WIDTH,
  COLUMN_HEIGHT,
  COLUMN_LAYERS,
  COLUMN_OBJECTS,
  COLUMN_DETAIL,
};

static gint64
to_number (const char *text)
{
  return g_ascii_strtoll (text, NULL, 10);
}

static guint
find_map (const SpoorSource *source, const char *name)
{
  guint index = 0;

  while (name != NULL && !g_str_equal (((const SpoorMap *) source->maps->pdata[index])->name, name))
    g_assert_cmpuint (++index, <, source->maps->len);
  return index;
}

/* An infinite map's size is that of its contents: "occupied x=-16..31 y=0..47". */
static gint64
get_side (GStrv columns, int column, const char *axis)
{
  const char *range =
      strstr (columns[COLUMN_DETAIL], "occupied") != NULL ? strstr (columns[COLUMN_DETAIL], axis) : NULL;

  return range != NULL ? to_number (strstr (range, "..") + 2) - to_number (range + strlen (axis)) + 1
                       : to_number (columns[column]);
}

static void
check_layer (SpoorSource *source, guint map, const char *name, gint64 n_filled)
{
  const GArray *sheets = ((const SpoorMap *) source->maps->pdata[map])->sheets;
  g_autoptr (SpoorMapping) mapping = spoor_mapping_guess (source);
  g_autoptr (SpoorMazeLevel) level = NULL;
  double scale = 1;

  /* In text the table counts the walls, which the first guess must find by itself. */
  if (!g_str_has_prefix (name, "walls("))
    g_assert_true (spoor_mapping_choose_walls (mapping, name));
  for (guint i = 0; i < sheets->len; i++)
    if (mapping->layers[g_array_index (sheets, SpoorSheet, i).layer].basis == SPOOR_BY_USER)
      scale = g_array_index (sheets, SpoorSheet, i).scale;
  level = spoor_test_import_mapped (mapping, map);
  g_assert_cmpfloat (level->grid.counts[SPOOR_WALL], ==, (double) n_filled * scale * scale);
}

static void
check_sample (const char *folder, GStrv columns)
{
  g_auto (GStrv) names = g_strsplit (columns[COLUMN_FILE], "#", 2);
  g_autofree char *path = g_build_filename (folder, names[0], NULL);
  g_autoptr (JsonNode) layers = spoor_json_parse_text (columns[COLUMN_LAYERS], NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorSource) source = spoor_source_load (path, &error);
  const char *letters = strstr (columns[COLUMN_DETAIL], "objects=");
  const SpoorMap *map;
  guint64 n_objects;

  g_test_message ("%s", columns[COLUMN_FILE]);
  if (g_str_has_prefix (columns[COLUMN_DETAIL], "isometric") ||
      to_number (columns[COLUMN_WIDTH]) < SPOOR_MIN_SIDE)
    {
      g_assert_null (source);
      spoor_assert_contains (error->message, g_str_has_prefix (columns[COLUMN_DETAIL], "isometric")
                                                 ? "is isometric"
                                                 : "3 to 4096");
      return;
    }
  g_assert_no_error (error);
  map = source->maps->pdata[find_map (source, names[1])];
  g_assert_cmpint (map->area.width, ==, get_side (columns, COLUMN_WIDTH, " x="));
  g_assert_cmpint (map->area.height, ==, get_side (columns, COLUMN_HEIGHT, " y="));

  /* A scenario's first problem is two objects: the player and the exit. */
  n_objects = map->objects->len - g_str_has_suffix (path, ".scen");
  for (guint i = 0; letters != NULL && i < source->symbols->len; i++)
    if (memchr (letters + 8, *spoor_source_get_symbol (source, i)->id, strcspn (letters + 8, ";")) != NULL)
      n_objects += spoor_source_get_symbol (source, i)->count;
  g_assert_cmpuint (n_objects, ==, to_number (columns[COLUMN_OBJECTS]));
  for (guint i = 0; i < json_array_get_length (json_node_get_array (layers)); i++)
    {
      JsonArray *layer = json_array_get_array_element (json_node_get_array (layers), i);

      check_layer (source, find_map (source, names[1]), json_array_get_string_element (layer, 0),
                   json_array_get_int_element (layer, 1));
    }
}

static void
test_samples (void)
{
  g_autofree char *folder = spoor_test_path ("../../shared/samples");
  g_autofree char *path = g_build_filename (folder, "EXPECTED.tsv", NULL);
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &table, NULL, NULL))
    {
      g_test_skip ("there is no ../shared/samples");
      return;
    }
  lines = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) columns = g_strsplit (*line, "\t", -1);

      check_sample (folder, columns);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/samples/real-maps-match-their-table", test_samples);
  return g_test_run ();
}
