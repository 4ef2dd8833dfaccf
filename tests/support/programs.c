#include "support/programs.h"

#include <sys/wait.h>

SpoorTestOutput
spoor_test_cli (const char *first, ...)
{
  g_autofree char *program = g_build_filename (g_getenv ("SPOOR_BUILD"), "src", "cli", "spoor-cli", NULL);
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  SpoorTestOutput output = { 0 };
  va_list arguments;

  g_ptr_array_add (argv, program);
  va_start (arguments, first);
  for (const char *argument = first; argument != NULL; argument = va_arg (arguments, const char *))
    g_ptr_array_add (argv, (gpointer) argument);
  va_end (arguments);
  g_ptr_array_add (argv, NULL);

  g_spawn_sync (NULL, (char **) argv->pdata, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output.out, &output.err,
                &output.status, &error);
  g_assert_no_error (error);
  if (!WIFEXITED (output.status))
    g_error ("spoor-cli crashed: %s", output.err);
  output.status = WEXITSTATUS (output.status);
  return output;
}

void
spoor_test_output_clear (SpoorTestOutput *output)
{
  g_clear_pointer (&output->out, g_free);
  g_clear_pointer (&output->err, g_free);
}

char *
spoor_test_file (const char *name, const char *contents)
{
  char *path = g_build_filename (g_get_user_cache_dir (), "files", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  if (contents != NULL)
    g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}
