#include "cli/reporter.h"

static gboolean last_only;
static gboolean ticks;

static const GOptionEntry options[] = {
  { "last", 0, 0, G_OPTION_ARG_NONE, &last_only, N_ ("Print only the last turn"), NULL },
  { "ticks", 0, 0, G_OPTION_ARG_NONE, &ticks, N_ ("On a course, print every tick too"), NULL },
  { NULL },
};

/* Playing without a trace is far faster, so --last plays once to find the turn that needs one. */
static guint
find_last_turn (SpoorWorkspace *workspace, guint64 seed, const GArray *moves)
{
  g_autoptr (SpoorState) state = spoor_state_new (workspace, seed);
  gint *played = spoor_progress_begin (_ ("Turns tried"), moves->len);

  while (state->turn + 1 < moves->len &&
         spoor_step (workspace, state, &g_array_index (moves, SpoorMove, state->turn), NULL))
    g_atomic_int_inc (played);
  return state->status == SPOOR_STATUS_PLAYING ? moves->len : state->turn;
}

static void
play (SpoorWorkspace *workspace, guint64 seed, const GArray *moves, SpoorWriter *writer)
{
  const SpoorLevel *level = workspace->level;
  const SpoorReporter *reporter = spoor_reporter_for (level);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, seed);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (level->kind, SPOOR_TRACE_FULL);
  guint first_printed = last_only ? find_last_turn (workspace, seed, moves) : 1;
  gint *played = spoor_progress_begin (_ ("Turns played"), moves->len);

  if (moves->len == 0 && (last_only || writer == NULL))
    reporter->report_turn (level, state, NULL, false, writer);
  for (guint turn = 1; turn <= moves->len; turn++)
    {
      if (!spoor_step (workspace, state, &g_array_index (moves, SpoorMove, turn - 1),
                       turn >= first_printed ? trace : NULL))
        break;
      g_atomic_int_inc (played);
      if (turn >= first_printed)
        reporter->report_turn (level, state, trace, ticks, writer);
    }
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorLevel) level = spoor_cli_load_level (arguments, error);
  g_autoptr (SpoorWriter) writer = arguments->json ? spoor_writer_new () : NULL;
  g_autoptr (SpoorWorkspace) workspace = NULL;
  g_autoptr (GArray) moves = NULL;
  guint64 seed;

  if (level == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  workspace = spoor_workspace_new (level, error);
  if (workspace == NULL)
    return spoor_cli_blame_file (arguments, error);
  if (!spoor_cli_has_moves (arguments))
    return spoor_cli_fail (error, _ ("nothing to play; give --%s or --run"), level->kind->moves_key);
  moves = spoor_cli_get_moves (arguments, level, &seed, error);
  if (moves != NULL)
    play (workspace, seed, moves, writer);
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_run = {
  "run",
  N_ ("FILE --moves MOVES"),
  N_ ("Play some moves and print each turn"),
  1,
  1,
  SPOOR_TAKES_JSON | SPOOR_TAKES_LEVEL | SPOOR_TAKES_MOVES,
  options,
  run,
};
