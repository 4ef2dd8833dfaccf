#include "analysis/check.h"
#include "analysis/intents.h"
#include "cli/search.h"
#include "kinds/kinds.h"

static const char *const severity_words[] = { "error", "warning" };

static char *seconds_text;

static const GOptionEntry options[] = {
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
    N_ ("Give up on a level’s intents after this long (default: 10)"), "S" },
  { NULL },
};

/* One level of one file, checked. */
typedef struct
{
  char *file;
  guint number; /* in its pack, from 1; 0 for a level on its own */
  SpoorLevel *level;
  SpoorCheck *check;
  GArray *judgements; /* empty if it cannot run */
} Finding;

static void
clear_finding (gpointer data)
{
  Finding *finding = data;

  g_free (finding->file);
  spoor_level_unref (finding->level);
  spoor_check_free (finding->check);
  g_array_unref (finding->judgements);
}

static GArray *
judge_intents (SpoorLevel *level, double seconds)
{
  g_autoptr (SpoorWorkspace) workspace = level->intents->len > 0 ? spoor_workspace_new (level, NULL) : NULL;
  SpoorBudget budget = spoor_budget_for (seconds, NULL);

  return workspace != NULL ? spoor_intents_judge (workspace, &budget)
                           : g_array_new (FALSE, FALSE, sizeof (SpoorJudgement));
}

static bool
check_file (const SpoorArguments *arguments,
            const char *path,
            double seconds,
            GArray *findings,
            GError **error)
{
  g_autoptr (SpoorPack) pack = spoor_pack_load (path, error);
  g_autofree char *name = g_filename_display_name (path);
  gint *checked;

  if (pack == NULL || !spoor_cli_check_level_number (arguments, path, pack, error))
    return false;
  checked = spoor_progress_begin (_ ("Levels checked"), pack->levels->len);
  for (guint i = 0; i < pack->levels->len; i++, g_atomic_int_inc (checked))
    {
      SpoorLevel *level = spoor_cli_take_level (arguments, pack, i);
      Finding finding;

      if (level == NULL)
        continue;
      finding = (Finding){ g_strdup (name), spoor_pack_is_level (pack) ? 0 : i + 1, level };
      finding.check = spoor_check_level (finding.level, NULL);
      finding.judgements = judge_intents (level, seconds);

      /* What reading the file had to say is told once, with the first level checked. */
      for (guint w = 0; i + 1 == (guint) MAX (arguments->level, 1) && w < pack->warnings->len; w++)
        spoor_problems_add (finding.check->problems, SPOOR_SEVERITY_WARNING, "%s",
                            (const char *) pack->warnings->pdata[w]);
      g_array_append_val (findings, finding);
    }
  return true;
}

static void
write_source (SpoorWriter *writer, const Finding *finding)
{
  spoor_write_text (writer, "file", finding->file);
  spoor_write_int (writer, "level", MAX (finding->number, 1));
}

static void
write_problems (SpoorWriter *writer, const Finding *finding)
{
  for (guint i = 0; i < finding->check->problems->len; i++)
    {
      const SpoorProblem *problem = finding->check->problems->pdata[i];

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "severity", severity_words[problem->severity]);
      spoor_write_text (writer, "message", problem->message);
      if (problem->has_place)
        spoor_write_pair (writer, "at", problem->x, problem->y);
      else
        spoor_write_text (writer, "at", NULL);
      write_source (writer, finding);
      spoor_write_end (writer);
    }
}

static void
write_runs (SpoorWriter *writer, const Finding *finding)
{
  for (guint i = 0; i < finding->level->runs->len; i++)
    {
      const SpoorRunResult *result =
          finding->check->can_run ? &g_array_index (finding->check->runs, SpoorRunResult, i) : NULL;

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "name", ((const SpoorRun *) finding->level->runs->pdata[i])->name);
      spoor_write_bool (writer, "passed", result != NULL && result->passed);
      if (result != NULL)
        {
          spoor_write_text (writer, "status", spoor_status_words[result->status]);
          spoor_write_int (writer, "turns", result->turns);
        }
      if (result != NULL && result->first_difference != 0)
        spoor_write_int (writer, "first_difference", result->first_difference);
      write_source (writer, finding);
      spoor_write_end (writer);
    }
}

static void
write_intents (SpoorWriter *writer, const Finding *finding)
{
  for (guint i = 0; i < finding->judgements->len; i++)
    {
      const SpoorJudgement *judgement = &g_array_index (finding->judgements, SpoorJudgement, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_intent_write_claim (finding->level->intents->pdata[i], writer);
      spoor_write_text (writer, "result", spoor_intent_status_words[judgement->status]);
      spoor_write_text (writer, "message", judgement->reason);
      spoor_cli_write_moves (writer, NULL, finding->level, judgement->win);
      write_source (writer, finding);
      spoor_write_end (writer);
    }
}

static void
print_json (const GArray *findings)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_array (writer, "problems", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < findings->len; i++)
    write_problems (writer, &g_array_index (findings, Finding, i));
  spoor_write_end (writer);
  spoor_write_array (writer, "runs", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < findings->len; i++)
    write_runs (writer, &g_array_index (findings, Finding, i));
  spoor_write_end (writer);
  spoor_write_array (writer, "intents", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < findings->len; i++)
    write_intents (writer, &g_array_index (findings, Finding, i));
  spoor_write_end (writer);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
print_intents (const Finding *finding, const char *where)
{
  for (guint i = 0; i < finding->judgements->len; i++)
    {
      const SpoorJudgement *judgement = &g_array_index (finding->judgements, SpoorJudgement, i);
      g_autofree char *intent = spoor_intent_describe (finding->level->intents->pdata[i], finding->level);
      bool is_broken = judgement->status == SPOOR_INTENT_BROKEN;

      spoor_print (is_broken ? _ ("%s: error: intent: %s. %s\n") : _ ("%s: intent: %s. %s\n"), where, intent,
                   judgement->reason);
      spoor_cli_print_moves ("  ", finding->level, is_broken ? judgement->win : NULL);
    }
}

static void
print_finding (const Finding *finding)
{
  g_autofree char *where = finding->number == 0
                               ? g_strdup (finding->file)
                               : g_strdup_printf (_ ("%s: level %u"), finding->file, finding->number);

  for (guint i = 0; i < finding->check->problems->len; i++)
    {
      const SpoorProblem *problem = finding->check->problems->pdata[i];

      spoor_print (problem->severity == SPOOR_SEVERITY_ERROR ? _ ("%s: error: %s\n")
                                                             : _ ("%s: warning: %s\n"),
                   where, problem->message);
    }
  for (guint i = 0; i < finding->check->runs->len; i++)
    {
      const SpoorRun *run = finding->level->runs->pdata[i];
      const SpoorRunResult *result = &g_array_index (finding->check->runs, SpoorRunResult, i);
      g_autofree char *ending = spoor_run_describe_result (run, result);

      if (result->passed)
        spoor_print (_ ("%s: the run “%s” passes: %s\n"), where, run->name, ending);
    }
  print_intents (finding, where);
  if (finding->check->problems->len == 0 &&
      spoor_judgements_count (finding->judgements, SPOOR_INTENT_HOLDS) == finding->judgements->len)
    spoor_print (_ ("%s: no problems\n"), where);
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (GArray) findings = g_array_new (FALSE, FALSE, sizeof (Finding));
  SpoorExit status = SPOOR_EXIT_YES;
  bool is_undecided = false;
  double seconds;

  if (!spoor_cli_read_seconds (seconds_text, &seconds, error))
    return SPOOR_EXIT_BAD_INPUT;

  g_array_set_clear_func (findings, clear_finding);
  for (guint i = 0; i < arguments->n_operands; i++)
    {
      g_autoptr (GError) bad_file = NULL;

      /* One bad file does not hide the problems of the others. */
      if (check_file (arguments, arguments->operands[i], seconds, findings, &bad_file))
        continue;
      spoor_printerr ("%s\n", bad_file->message);
      status = SPOOR_EXIT_BAD_INPUT;
    }
  for (guint i = 0; i < findings->len; i++)
    {
      const Finding *finding = &g_array_index (findings, Finding, i);

      if (spoor_problems_count (finding->check->problems, SPOOR_SEVERITY_ERROR) > 0 ||
          spoor_judgements_count (finding->judgements, SPOOR_INTENT_BROKEN) > 0)
        status = MAX (status, SPOOR_EXIT_NO);
      is_undecided |= spoor_judgements_count (finding->judgements, SPOOR_INTENT_UNDECIDED) > 0;
      if (!arguments->json)
        print_finding (finding);
    }
  if (arguments->json && findings->len > 0)
    print_json (findings);
  return status == SPOOR_EXIT_YES && is_undecided ? SPOOR_EXIT_UNDECIDED : status;
}

const SpoorCommand spoor_command_check = {
  "check", N_ ("FILE…"), N_ ("List the problems of levels, replay their runs and test their intents"),
  1,       G_MAXUINT,    SPOOR_TAKES_JSON | SPOOR_TAKES_LEVEL,
  options, run,
};
