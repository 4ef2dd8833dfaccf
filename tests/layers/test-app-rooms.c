/* In the editor, arrows point one way: between its rooms by their includes, and between its files by their
 * calls. */
#include <glib.h>
#include <stdbool.h>

/* Returns each source file's text by its path below src/app. */
static GHashTable *
read_sources (GHashTable *texts, const char *below)
{
  g_autofree char *path = g_build_filename (g_getenv ("SPOOR_SOURCE"), "src", "app", below, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  char *text;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (below, name, NULL);

      read_sources (texts, child);
    }
  if (folder == NULL && g_file_get_contents (path, &text, NULL, NULL))
    g_hash_table_insert (texts, g_strdup (below), text);
  return texts;
}

static GHashTable *
new_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

static GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 1);

      g_strv_builder_add (found, word);
    }
  return g_strv_builder_end (found);
}

static void
add_arrow (GHashTable *arrows, const char *from, const char *to)
{
  if (to == NULL || g_str_equal (from, to))
    return;
  if (!g_hash_table_contains (arrows, from))
    g_hash_table_insert (arrows, g_strdup (from), new_table (NULL));
  g_hash_table_add (g_hash_table_lookup (arrows, from), g_strdup (to));
}

static void
walk (GHashTable *arrows, const char *node, GPtrArray *way, GHashTable *done)
{
  GHashTable *targets = g_hash_table_lookup (arrows, node);
  g_autoptr (GList) next = targets != NULL ? g_hash_table_get_keys (targets) : NULL;
  guint start;

  if (g_ptr_array_find_with_equal_func (way, node, g_str_equal, &start))
    {
      g_autofree char *circle = g_strjoinv (" → ", (char **) way->pdata + start);

      g_test_message ("A circle: %s → %s", circle, node);
      g_test_fail ();
    }
  if (!g_hash_table_add (done, g_strdup (node)))
    return;
  g_ptr_array_add (way, (gpointer) node);
  for (GList *link = next; link != NULL; link = link->next)
    walk (arrows, link->data, way, done);
  g_ptr_array_set_size (way, (int) way->len - 1);
}

static void
assert_no_circle (GHashTable *arrows)
{
  g_autoptr (GPtrArray) way = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GHashTable) done = new_table (NULL);
  g_autoptr (GList) nodes = g_hash_table_get_keys (arrows);

  g_assert_cmpuint (g_hash_table_size (arrows), >, 5);
  for (GList *link = nodes; link != NULL; link = link->next)
    walk (arrows, link->data, way, done);
}

static char *
get_room (const char *path)
{
  return strchr (path, '/') != NULL ? g_strndup (path, strcspn (path, "/")) : g_strdup ("app");
}

static void
test_rooms_include_one_way (void)
{
  g_autoptr (GHashTable) texts = read_sources (new_table (g_free), "");
  g_autoptr (GHashTable) arrows = new_table ((GDestroyNotify) g_hash_table_unref);
  g_autoptr (GList) paths = g_hash_table_get_keys (texts);

  for (GList *path = paths; path != NULL; path = path->next)
    {
      g_auto (GStrv) headers = find_all ("^#include \"app/(.*)\"", g_hash_table_lookup (texts, path->data));
      g_autofree char *from = get_room (path->data);

      for (char **header = headers; *header != NULL; header++)
        {
          g_autofree char *to = get_room (*header);

          add_arrow (arrows, from, to);
        }
    }
  assert_no_circle (arrows);
}

static void
test_files_call_one_way (void)
{
  g_autoptr (GHashTable) texts = read_sources (new_table (g_free), "");
  g_autoptr (GHashTable) arrows = new_table ((GDestroyNotify) g_hash_table_unref);
  g_autoptr (GHashTable) homes = new_table (NULL);
  g_autoptr (GList) paths = g_hash_table_get_keys (texts);

  for (GList *path = paths; path != NULL; path = path->next)
    {
      g_auto (GStrv) names = find_all ("^(spoor_\\w+) \\(", g_hash_table_lookup (texts, path->data));

      for (char **name = names; *name != NULL && g_str_has_suffix (path->data, ".c"); name++)
        g_hash_table_insert (homes, g_strdup (*name), path->data);
    }
  for (GList *path = paths; path != NULL; path = path->next)
    {
      g_auto (GStrv) names = find_all ("\\b(spoor_\\w+)", g_hash_table_lookup (texts, path->data));

      for (char **name = names; *name != NULL; name++)
        add_arrow (arrows, path->data, g_hash_table_lookup (homes, *name));
    }
  assert_no_circle (arrows);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layers/app/rooms-include-one-way", test_rooms_include_one_way);
  g_test_add_func ("/layers/app/files-call-one-way", test_files_call_one_way);
  return g_test_run ();
}
