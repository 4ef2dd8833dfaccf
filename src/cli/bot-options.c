#include "cli/bot-options.h"

#define NOT_GIVEN G_MININT

static char *bot_name;
static int slips = NOT_GIVEN;
static int n_threads;

const GOptionEntry spoor_bot_options[] = {
  { "bot", 0, 0, G_OPTION_ARG_STRING, &bot_name,
    N_ ("The bot to play: random, greedy, cautious or planner; on a course random, clumsy or shaky"),
    N_ ("NAME") },
  { "slips", 0, 0, G_OPTION_ARG_INT, &slips,
    N_ ("Make this many of a maze bot’s 100 moves a random step (default: 0, and 3 for the planner)"), "N" },
  { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, N_ ("Use this many threads (default: one a core)"), "N" },
  { NULL },
};

static bool
check_range (const char *option, int value, int min, int max, GError **error)
{
  if (value < min || value > max)
    spoor_cli_fail (error, _ ("%s: expected a whole number from %d to %d"), option, min, max);
  return value >= min && value <= max;
}

bool
spoor_cli_make_plan (const SpoorLevel *level,
                     const SpoorBot *usual,
                     int n_games,
                     SpoorPlaytestPlan *plan,
                     GError **error)
{
  const SpoorBot *bot = bot_name != NULL ? spoor_bot_find (level->kind, bot_name, error) : usual;

  if (bot == NULL || !check_range ("--games", n_games, 1, SPOOR_MAX_GAMES, error) ||
      !check_range ("--threads", n_threads, 0, SPOOR_MAX_THREADS, error) ||
      (slips != NOT_GIVEN && !check_range ("--slips", slips, 0, 100, error)))
    return false;
  if (slips > 0 && !bot->can_slip)
    {
      spoor_cli_fail (error, _ ("--slips is for a maze; the bots of a course miss by their aim"));
      return false;
    }
  *plan = (SpoorPlaytestPlan){ bot, level->seed, n_games, n_threads,
                               .slips = slips != NOT_GIVEN ? slips : bot->slips };
  return true;
}

bool
spoor_cli_has_bot_choice (void)
{
  return bot_name != NULL || slips != NOT_GIVEN;
}
