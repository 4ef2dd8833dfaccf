#include "base/translation.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "config.h"

/* In the build folder a program is src/LAYER/NAME, and the catalogues are in po. */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *ninja = g_build_filename (folder, "..", "..", "build.ninja", NULL);

  if (g_file_test (ninja, G_FILE_TEST_EXISTS))
    return g_build_filename (folder, "..", "..", "po", NULL);
  return g_strdup (SPOOR_LOCALE_DIR);
}

void
spoor_translation_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  /* In the C locale GLib would print a question mark for each character outside ASCII. */
  if (setlocale (LC_ALL, "") == NULL || g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
