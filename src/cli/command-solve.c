#include "analysis/analyst.h"
#include "analysis/check.h"
#include "analysis/solver.h"
#include "base/file-limits.h"
#include "base/system/file.h"
#include "cli/search.h"
#include "kinds/kinds.h"

#define MAX_SAVE_TRIES 1000
#define MAX_MEMORY_MIB (G_MAXSIZE >> 21)

static char *seconds_text;
static int memory_mib = SPOOR_DEFAULT_MEMORY_MIB;
static gboolean any_win;
static gboolean save;
static char *within_text;
static GStrv without;

static const GOptionEntry options[] = {
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text, N_ ("Give up after this long (default: 10)"), "S" },
  { "memory", 0, 0, G_OPTION_ARG_INT, &memory_mib, N_ ("Give up at this much memory (default: 1024)"),
    N_ ("MIB") },
  { "any", 0, 0, G_OPTION_ARG_NONE, &any_win, N_ ("Stop at the first win, without looking for a shorter one"),
    NULL },
  { "within", 0, 0, G_OPTION_ARG_STRING, &within_text, N_ ("Count only wins of at most this many turns"),
    "N" },
  { "without", 0, 0, G_OPTION_ARG_STRING_ARRAY, &without,
    N_ ("Count only wins without this: seen, caught, action, tile:NAME or at:X,Y"), N_ ("WHAT") },
  { "save", 0, 0, G_OPTION_ARG_NONE, &save, N_ ("Save the win in the file, as the run “Solution”"), NULL },
  { NULL },
};

static void
print_json (const SpoorLevel *level, const SpoorSolution *solution)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_text (writer, "result", spoor_verdict_words[solution->verdict]);
  spoor_cli_write_moves (writer, NULL, level, solution->moves);
  spoor_write_bool (writer, "shortest", solution->shortest);
  spoor_write_int (writer, "states", (gint64) solution->states);
  if (solution->uses_dice)
    spoor_write_int (writer, "seed", (gint64) solution->seed);
  if (solution->attempt != NULL)
    spoor_cli_write_moves (writer, "attempt", level, solution->attempt);
  spoor_write_text_if_any (writer, "progress", solution->progress != NULL ? solution->progress : "");
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
print_text (const SpoorLevel *level, const SpoorSolution *solution)
{
  g_autofree char *verdict = spoor_solution_describe (solution);
  g_autofree char *details = spoor_solution_explain (solution);
  const GArray *moves = solution->moves != NULL ? solution->moves : solution->attempt;

  spoor_print ("%s\n%s\n", verdict, details);
  spoor_cli_print_moves ("", level, moves);
}

static bool
wins (SpoorLevel *level, const SpoorSolution *solution)
{
  g_autoptr (SpoorTimeline) game = spoor_timeline_new_played (level, solution->seed, solution->moves, NULL);

  return game != NULL && spoor_analyst_for (level->kind)->is_win (spoor_timeline_get_end (game));
}

/* The level keeps its own seed; a win under another says so in its run. */
static bool
add_win (const SpoorArguments *arguments,
         const SpoorKind *kind,
         const SpoorSolution *solution,
         GError **error)
{
  const char *path = arguments->operands[0];
  g_autoptr (GBytes) known = spoor_file_read (path, error);
  g_autoptr (SpoorPack) loaded = known != NULL ? spoor_pack_parse (known, NULL) : NULL;
  g_autoptr (SpoorPack) pack = loaded != NULL ? spoor_pack_copy (loaded) : NULL;
  guint index = MAX (arguments->level, 1) - 1;
  g_autoptr (SpoorLevel) level = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (known == NULL)
    return false;
  if (pack == NULL || index >= pack->levels->len || spoor_pack_get_level (pack, index)->kind != kind ||
      !wins (spoor_pack_get_level (pack, index), solution))
    {
      spoor_cli_fail (error, _ ("the file changed during the search"));
      spoor_cli_blame_file (arguments, error);
      return false;
    }
  level = spoor_pack_get_level (pack, index);
  pack->levels->pdata[index] = spoor_level_with_seeded_solution (level, solution->seed, solution->moves);
  bytes = spoor_pack_to_bytes (pack, path, error);
  return bytes != NULL &&
         spoor_file_save (path, &(SpoorFileWrite){ bytes, .is_checked = true, known }, error);
}

/* Several searches may save into one pack at once. One that is overtaken reads it again. */
static void
save_win (const SpoorArguments *arguments,
          const SpoorKind *kind,
          const SpoorSolution *solution,
          GError **error)
{
  for (int tries = 1; !add_win (arguments, kind, solution, error) && tries < MAX_SAVE_TRIES &&
                      g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
       tries++)
    g_clear_error (error);
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorLevel) level = NULL;
  g_autoptr (SpoorWorkspace) workspace = NULL;
  g_autoptr (SpoorSolution) solution = NULL;
  double seconds;
  guint64 within = 0;
  SpoorBudget budget;

  if (!spoor_cli_read_seconds (seconds_text, &seconds, error))
    return SPOOR_EXIT_BAD_INPUT;
  if (within_text != NULL && !g_ascii_string_to_unsigned (within_text, 10, 1, SPOOR_MAX_TURNS, &within, NULL))
    return spoor_cli_fail (error, _ ("%s: expected a whole number from %d to %d"), "--within", 1,
                           SPOOR_MAX_TURNS);
  if (memory_mib < 1)
    return spoor_cli_fail (error, _ ("--memory: expected a number of MiB, at least 1"));
  level = spoor_cli_load_level (arguments, error);
  if (level == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  workspace = spoor_workspace_new (level, error);
  if (workspace == NULL)
    return spoor_cli_blame_file (arguments, error);

  budget = spoor_budget_for (seconds, NULL);
  budget.max_bytes = MIN ((gsize) memory_mib, MAX_MEMORY_MIB) << 20;
  budget.any_win = any_win;
  budget.restriction = (SpoorRestriction){ within, without };
  if (!spoor_restriction_check (&budget.restriction, level, error))
    return spoor_cli_blame_file (arguments, error);
  spoor_progress_begin (_ ("Searching"), 0);
  solution = spoor_solve (workspace, NULL, &budget);

  /* Saving comes first, in case the reader of the output hangs up. */
  if (save && solution->verdict == SPOOR_VERDICT_SOLVED)
    save_win (arguments, level->kind, solution, error);
  (arguments->json ? print_json : print_text) (level, solution);
  if (solution->verdict != SPOOR_VERDICT_SOLVED)
    return solution->verdict == SPOOR_VERDICT_IMPOSSIBLE ? SPOOR_EXIT_NO : SPOOR_EXIT_UNDECIDED;
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_solve = {
  "solve", N_ ("FILE"), N_ ("Search for a win, or prove that there is none"),
  1,       1,           SPOOR_TAKES_JSON | SPOOR_TAKES_LEVEL,
  options, run,
};
