#include "cli/reporter.h"

static int turn = G_MININT;
static int enemy = G_MININT;

static const GOptionEntry options[] = {
  { "turn", 0, 0, G_OPTION_ARG_INT, &turn, N_ ("The turn to explain; by default the last"), "N" },
  { "enemy", 0, 0, G_OPTION_ARG_INT, &enemy, N_ ("Explain only this enemy, from 1"), "I" },
  { NULL },
};

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorLevel) level = spoor_cli_load_level (arguments, error);
  g_autoptr (SpoorTimeline) timeline =
      level != NULL ? spoor_cli_play (arguments, level, turn > 0 ? (guint) turn : G_MAXUINT, error) : NULL;
  g_autoptr (SpoorWriter) writer = arguments->json ? spoor_writer_new () : NULL;
  g_autoptr (SpoorMoment) moment = NULL;
  int length;

  if (timeline == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  length = (int) spoor_timeline_get_length (timeline);
  if (length == 0)
    return spoor_cli_fail (error, _ ("nothing to play; give --%s or --run"), level->kind->moves_key);
  if (turn != G_MININT && (turn < 1 || turn > length))
    return spoor_cli_fail (error, _ ("--turn: the game has turns 1 to %d"), length);
  if (enemy != G_MININT && enemy < 1)
    return spoor_cli_fail (error, _ ("--enemy: enemies are numbered from 1"));
  moment = spoor_timeline_seek (timeline, turn != G_MININT ? turn : length, SPOOR_WHOLE_TURN);
  spoor_reporter_for (level)->explain_turn (level, moment, MAX (enemy, 0), writer, error);
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_explain = {
  "explain",
  N_ ("FILE --moves MOVES"),
  N_ ("Say why everything in a turn happened"),
  1,
  1,
  SPOOR_TAKES_JSON | SPOOR_TAKES_LEVEL | SPOOR_TAKES_MOVES,
  options,
  run,
};
