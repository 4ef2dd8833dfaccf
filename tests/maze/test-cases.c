/* Games worked out by a separate model of the rules. */
#include "support/programs.h"

static void
test_case (gconstpointer data)
{
  g_autofree char *level =
      g_strdup_printf ("%s/cases/%s.spoor", g_test_get_dir (G_TEST_DIST), (const char *) data);
  g_autofree char *turns =
      g_strdup_printf ("%s/cases/%s.jsonl", g_test_get_dir (G_TEST_DIST), (const char *) data);
  g_auto (SpoorTestOutput) output = spoor_test_cli ("run", level, "--run", "1", "--json", NULL);
  g_auto (GStrv) actual = g_strsplit (output.out, "\n", -1);
  g_auto (GStrv) expected = NULL;
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (turns, &text, NULL, NULL));
  expected = g_strsplit (text, "\n", -1);
  g_assert_cmpstr (output.err, ==, "");
  g_assert_cmpuint (g_strv_length (actual), ==, g_strv_length (expected));
  for (guint i = 0; expected[i] != NULL; i++)
    g_assert_cmpstr (actual[i], ==, expected[i]);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = NULL;
  g_autofree char *cases = NULL;
  const char *file;

  g_test_init (&argc, &argv, NULL);
  cases = g_test_build_filename (G_TEST_DIST, "cases", NULL);
  folder = g_dir_open (cases, 0, NULL);
  while ((file = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (file, ".spoor"))
      {
        char *name = g_strndup (file, strcspn (file, "."));
        g_autofree char *path = g_strconcat ("/maze/cases/", name, NULL);

        g_test_add_data_func_full (path, name, test_case, g_free);
      }
  return g_test_run ();
}
