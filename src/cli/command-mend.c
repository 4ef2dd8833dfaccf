#include "analysis/mend.h"
#include "base/system/file.h"
#include "cli/output.h"
#include "cli/search.h"

static char *seconds_text;
static char *output;

static const GOptionEntry options[] = {
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text, N_ ("Give up after this long (default: 10)"), "S" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write the file with the best mend made"),
    N_ ("FILE") },
  { NULL },
};

static void
write_texts (SpoorWriter *writer, const char *key, const GPtrArray *texts)
{
  spoor_write_array (writer, key, SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < texts->len; i++)
    spoor_write_text (writer, NULL, texts->pdata[i]);
  spoor_write_end (writer);
}

static void
write_mend (SpoorWriter *writer, const SpoorMend *mend)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_array (writer, "changes", SPOOR_LAYOUT_COMPACT);
  for (const SpoorMendStep *step = mend->steps; step < mend->steps + mend->n_steps; step++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "type", step->type);
      spoor_write_text (writer, "message", step->text);
      if (step->has_place)
        spoor_write_pair (writer, "at", step->from.x, step->from.y);
      if (step->from.x != step->to.x || step->from.y != step->to.y)
        spoor_write_pair (writer, "to", step->to.x, step->to.y);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_cli_write_moves (writer, NULL, mend->level, mend->win);
  spoor_write_bool (writer, "walkover", mend->is_walkover);
  write_texts (writer, "breaks", mend->breaks);
  write_texts (writer, "undecided", mend->doubts);
  spoor_write_end (writer);
}

static void
print_json (const SpoorMendReport *report)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_text (writer, "result", spoor_mend_outcome_words[report->outcome]);
  spoor_write_text (writer, "message", report->trouble);
  spoor_write_int (writer, "tried", report->n_tried);
  spoor_write_array (writer, "mends", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < report->mends->len; i++)
    write_mend (writer, report->mends->pdata[i]);
  spoor_write_end (writer);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
print_text (const SpoorMendReport *report)
{
  spoor_print ("%s\n", report->trouble);
  if (spoor_mend_report_explain (report) != NULL)
    spoor_print ("%s\n", spoor_mend_report_explain (report));
  for (guint i = 0; i < report->mends->len; i++)
    {
      const SpoorMend *mend = report->mends->pdata[i];
      g_autofree char *changes = spoor_mend_describe (mend);
      g_autofree char *result = spoor_mend_explain (mend);

      spoor_print ("\n%u. %s\n   %s\n", i + 1, changes, result);
      spoor_cli_print_moves ("   ", mend->level, mend->win);
    }
}

/* The other levels of a pack go along as they are. */
static bool
save (const SpoorPack *source, guint index, SpoorLevel *mended, GError **error)
{
  g_autoptr (SpoorPack) pack = spoor_pack_copy (source);

  spoor_level_unref (pack->levels->pdata[index]);
  pack->levels->pdata[index] = spoor_level_ref (mended);
  return spoor_pack_save (pack, output, error);
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  guint index = MAX (arguments->level, 1) - 1;
  g_autoptr (SpoorPack) pack = NULL;
  g_autoptr (SpoorLevel) level = NULL;
  g_autoptr (SpoorMendReport) report = NULL;
  SpoorBudget budget;
  double seconds;

  if (!spoor_cli_read_seconds (seconds_text, &seconds, error) ||
      (output != NULL && !spoor_cli_spare_input (arguments->operands[0], output, error)) ||
      (pack = spoor_cli_load_pack (arguments->operands[0], error)) == NULL ||
      !spoor_cli_check_level_number (arguments, arguments->operands[0], pack, error))
    return SPOOR_EXIT_BAD_INPUT;
  level = spoor_cli_take_level (arguments, pack, index);
  budget = spoor_budget_for (seconds, NULL);
  spoor_progress_begin (_ ("Searching"), 0);
  report = spoor_find_mends (level, &budget, error);
  if (report == NULL)
    return spoor_cli_blame_file (arguments, error);

  /* Saving comes first, in case the reader of the output hangs up. */
  if (output != NULL && report->mends->len > 0)
    save (pack, index, ((const SpoorMend *) report->mends->pdata[0])->level, error);
  (arguments->json ? print_json : print_text) (report);
  if (report->outcome == SPOOR_MEND_UNDECIDED)
    return SPOOR_EXIT_UNDECIDED;
  return report->outcome == SPOOR_MEND_FOUND ? SPOOR_EXIT_YES : SPOOR_EXIT_NO;
}

const SpoorCommand spoor_command_mend = {
  "mend",  N_ ("FILE"), N_ ("List the smallest edits that mend an impossible level or a broken intent"),
  1,       1,           SPOOR_TAKES_JSON | SPOOR_TAKES_LEVEL,
  options, run,
};
