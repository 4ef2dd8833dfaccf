#include "analysis/check.h"
#include "base/file-limits.h"
#include "cli/output.h"
#include "core/map-paths.h"
#include "kinds/kinds.h"
#include "web/page.h"

static char *pack_name;
static char *pack_author;
static char *pack_introduction;
static char *pack_ending;

static const GOptionEntry options[] = {
  { "name", 0, 0, G_OPTION_ARG_STRING, &pack_name, N_ ("The pack’s name"), N_ ("TEXT") },
  { "author", 0, 0, G_OPTION_ARG_STRING, &pack_author, N_ ("The pack’s author"), N_ ("TEXT") },
  { "introduction", 0, 0, G_OPTION_ARG_STRING, &pack_introduction, N_ ("What the title screen says"),
    N_ ("TEXT") },
  { "ending", 0, 0, G_OPTION_ARG_STRING, &pack_ending, N_ ("What is said when every level is cleared"),
    N_ ("TEXT") },
  { NULL },
};

/* Prints what is wrong with a level, and returns its number of errors. */
static guint
report (const char *path, const SpoorPack *source, guint index, SpoorLevel *level)
{
  g_autoptr (SpoorCheck) check = spoor_check_level (level, NULL);
  g_autofree char *file = g_filename_display_name (path);
  g_autofree char *where =
      spoor_pack_is_level (source) ? g_strdup (file) : g_strdup_printf (_ ("%s: level %u"), file, index + 1);

  if (check->can_run && !check->has_winning_run)
    spoor_problems_add (check->problems, SPOOR_SEVERITY_WARNING,
                        _ ("There is no winning run; “spoor-cli solve --save” attaches one"));
  for (guint i = 0; i < check->problems->len; i++)
    {
      const SpoorProblem *problem = check->problems->pdata[i];

      g_printerr (problem->severity == SPOOR_SEVERITY_ERROR ? _ ("%s: error: %s\n") : _ ("%s: warning: %s\n"),
                  where, problem->message);
    }
  return spoor_problems_count (check->problems, SPOOR_SEVERITY_ERROR);
}

/* The first pack among the files lends its name, author, words and properties. */
static SpoorPack *
gather (const SpoorArguments *arguments, guint *n_errors, GError **error)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_level_unref);
  g_autoptr (SpoorPack) pack = NULL;

  for (guint i = 0; i < arguments->n_operands; i++)
    {
      g_autoptr (SpoorPack) source = spoor_cli_load_pack (arguments->operands[i], error);

      if (source == NULL || !spoor_cli_check_level_number (arguments, arguments->operands[i], source, error))
        return NULL;
      if ((arguments->level != 0 || spoor_pack_is_level (source) || spoor_pack_has_maps (source)) &&
          !spoor_cli_spare_input (arguments->operands[i], arguments->output, error))
        return NULL;
      if (levels->len + (arguments->level != 0 ? 1 : source->levels->len) > SPOOR_MAX_LEVELS)
        {
          spoor_cli_fail (error, _ ("more levels than the limit of %d for a pack"), SPOOR_MAX_LEVELS);
          return NULL;
        }
      if (pack == NULL && !spoor_pack_is_level (source))
        pack = spoor_pack_copy (source);
      for (guint index = 0; index < source->levels->len; index++)
        {
          SpoorLevel *level = spoor_cli_take_level (arguments, source, index);

          if (level == NULL)
            continue;
          *n_errors += report (arguments->operands[i], source, index, level);
          g_ptr_array_add (levels, level);
        }
    }
  if (pack == NULL)
    pack = spoor_pack_new ();
  g_ptr_array_unref (pack->levels);
  pack->levels = g_steal_pointer (&levels);
  return g_steal_pointer (&pack);
}

/* With a pattern after -o, the shell makes the first level the output. */
static bool
spare_level (const char *path, GError **error)
{
  g_autoptr (SpoorPack) old = NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return true;
  old = spoor_pack_load (path, NULL);
  if (old != NULL ? !spoor_pack_is_level (old) : !g_str_has_suffix (path, ".spoor"))
    return true;
  spoor_cli_fail (error, _ ("%s: this is a level, and the pack would destroy it; give -o another name"),
                  name);
  return false;
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autofree char *output = g_filename_display_name (arguments->output);
  guint n_errors = 0;
  g_autoptr (SpoorPack) pack =
      spare_level (arguments->output, error) ? gather (arguments, &n_errors, error) : NULL;
  g_autoptr (SpoorPack) exported = NULL;

  if (pack == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  if (n_errors > 0)
    {
      g_printerr (g_dngettext (GETTEXT_PACKAGE, "%s was not written, because of %u error\n",
                               "%s was not written, because of %u errors\n", n_errors),
                  output, n_errors);
      return SPOOR_EXIT_NO;
    }
  if (pack_name != NULL)
    spoor_set_text (&pack->name, pack_name);
  if (pack_author != NULL)
    spoor_set_text (&pack->author, pack_author);
  if (pack_introduction != NULL)
    spoor_set_text (&pack->introduction, pack_introduction);
  if (pack_ending != NULL)
    spoor_set_text (&pack->ending, pack_ending);
  exported = spoor_pack_make_self_contained (pack);
  return (spoor_page_is_named (arguments->output) ? spoor_page_save
                                                  : spoor_pack_save) (exported, arguments->output, error)
             ? SPOOR_EXIT_YES
             : SPOOR_EXIT_BAD_INPUT;
}

const SpoorCommand spoor_command_pack = {
  "pack",
  N_ ("FILE… -o OUT"),
  N_ ("Check levels and export them as one pack, or with OUT.html as a web page"),
  1,
  G_MAXUINT,
  SPOOR_TAKES_LEVEL | SPOOR_TAKES_OUTPUT,
  options,
  run,
};
