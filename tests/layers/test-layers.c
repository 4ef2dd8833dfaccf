/* The layers of docs/architecture.md, read off the #include lines. */
#include <glib.h>
#include <stdbool.h>

typedef struct
{
  const char *name;
  const char *uses; /* other layers, and the libraries that not every layer may have */
} Layer;

static const Layer layers[] = {
  { "base", "" },
  { "art", "base" },
  { "core", "base art" },
  { "maze", "base art core" },
  { "course", "base art core" },
  { "kinds", "base art core maze course" },
  { "library", "base art core maze course kinds" },
  { "analysis", "base art core maze course kinds" },
  { "edit", "base art core maze course kinds analysis" },
  { "debug", "base art core maze course kinds analysis edit" },
  { "session", "base art core maze course kinds analysis edit debug" },
  { "formats", "base art core maze course kinds edit" },
  { "render", "base art core maze course kinds edit cairo pango" },
  { "game", "base art core maze course kinds edit render cairo pango" },
  { "web", "base art core maze course kinds render game pango cairo" },
  { "view", "base art core maze course kinds edit render cairo pango gtk adwaita" },
  { "player", "base art core maze course kinds edit render game view cairo pango gtk adwaita" },
  { "app",
    "base art core maze course kinds analysis edit debug session formats render game web view player cairo pango gtk adwaita" },
  { "cli", "base art core maze course kinds analysis formats render web cairo pango" },
};

static guint
check_path (const Layer *layer, const char *path, GRegex *includes)
{
  g_auto (GStrv) allowed = g_strsplit (layer->uses, " ", -1);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;
  const char *name;
  guint count = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      count += check_path (layer, child, includes);
    }
  if (folder != NULL || !g_file_get_contents (path, &text, NULL, NULL))
    return count;

  for (g_regex_match (includes, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), count++)
    {
      g_autofree char *used = g_match_info_fetch (match, 1);

      if (!g_str_equal (used, layer->name) && !g_strv_contains ((const char *const *) allowed, used))
        g_test_fail_printf ("%s includes %s", path, used);
    }
  return count;
}

static void
test_layer (gconstpointer data)
{
  const Layer *layer = data;
  g_autofree char *path = g_build_filename (g_getenv ("SPOOR_SOURCE"), "src", layer->name, NULL);
  g_autoptr (GRegex) includes =
      g_regex_new ("^#include (?|\"(\\w+)/|<(cairo|pango|gtk|adwaita))", G_REGEX_MULTILINE, 0, NULL);

  g_assert_cmpuint (check_path (layer, path, includes), >, 0);
}

/* The web page has neither. */
static void
test_game_is_pure (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("SPOOR_SOURCE"), "src", "game", NULL);
  g_autoptr (GRegex) calls = g_regex_new (
      "(base/system|<gio/|gstdio|g_thread_|g_task_|g_file_|g_timeout_|g_idle_|fopen)", 0, 0, NULL);

  g_assert_cmpuint (check_path (&(Layer){ "game", "" }, path, calls), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_autofree char *path = g_strdup_printf ("/layers/%s-includes-only-what-it-may", layers[i].name);

      g_test_add_data_func (path, &layers[i], test_layer);
    }
  g_test_add_func ("/layers/game-has-no-threads-and-no-files", test_game_is_pure);
  return g_test_run ();
}
