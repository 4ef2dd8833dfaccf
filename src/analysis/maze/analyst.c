#include "analysis/analyst.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/bots/bots.h"
#include "analysis/maze/generate/generators.h"
#include "analysis/maze/intent-words.h"
#include "analysis/maze/mend/search.h"
#include "analysis/maze/numbers.h"
#include "analysis/maze/problems/warnings.h"
#include "analysis/maze/solver/context.h"
#include "analysis/maze/solver/solver.h"

static const SpoorGenerator generators[] = {
  { "labyrinth",
    N_ ("Labyrinth"),
    N_ ("Loops and pillars, and a guardian that must be outwitted"),
    { 15, 13 },
    { 11, 9 },
    { 41, 41 },
    spoor_generate_labyrinth },
  { "mine",
    N_ ("Mine"),
    N_ ("Gold under soil, granite, and spiders in their caves"),
    { 25, 15 },
    { 11, 9 },
    { 64, 64 },
    spoor_generate_mine },
  { "arcade",
    N_ ("Arcade"),
    N_ ("A symmetric maze of gems with no dead ends"),
    { 23, 19 },
    { 11, 9 },
    { 100, 100 },
    spoor_generate_arcade },
  { "playground",
    N_ ("Playground"),
    N_ ("Candy, hedges and a seeker, with two mirrored starts"),
    { 25, 15 },
    { 13, 11 },
    { 100, 100 },
    spoor_generate_playground },
  { NULL },
};

static SpoorHeat *
heat_new (const SpoorLevel *level)
{
  const SpoorGrid *grid = &((const SpoorMazeLevel *) level)->grid;

  return spoor_heat_new (grid->width, grid->height);
}

static guint
count_players (const SpoorLevel *level)
{
  return spoor_maze_count_actors ((const SpoorMazeLevel *) level, SPOOR_PLAYER);
}

/* Where they play against each other, their helping the first would prove nothing. */
static bool
others_wait (const SpoorLevel *level)
{
  return count_players (level) > 1 && ((const SpoorMazeLevel *) level)->settings.goal == SPOOR_GOAL_SCORE;
}

static bool
players_are_alike (const SpoorState *a, const SpoorState *b)
{
  const SpoorMazeState *first = (const SpoorMazeState *) a;
  const SpoorMazeState *second = (const SpoorMazeState *) b;

  for (guint i = 0; i < MIN (first->n_players, second->n_players); i++)
    if (!spoor_tile_equal (first->players[i].at, second->players[i].at) ||
        first->players[i].lives > second->players[i].lives)
      return false;
  return true;
}

static bool
check_without (const SpoorLevel *level, GStrv without, GError **error)
{
  g_auto (SpoorTaboos) taboos;

  return spoor_taboos_init (&taboos, (const SpoorMazeLevel *) level, without, error);
}

static SpoorLevel *
keep_players (const SpoorLevel *level, guint count)
{
  SpoorLevel *copy = spoor_level_copy (level);

  while (count_players (copy) > count)
    spoor_maze_remove_actor (spoor_maze_level (copy), SPOOR_PLAYER, count);
  return copy;
}

/* A puzzle takes a plan, and a game of points takes care. */
static const char *
suggest_bot (const SpoorLevel *level)
{
  SpoorGoal goal = ((const SpoorMazeLevel *) level)->settings.goal;

  return goal == SPOOR_GOAL_RETRIEVE || goal == SPOOR_GOAL_ESCAPE ? "planner" : "cautious";
}

const SpoorAnalyst spoor_maze_analyst = {
  .kind = &spoor_maze_kind,
  .find_warnings = spoor_maze_find_warnings,
  .is_win = spoor_maze_is_win,
  .players_are_alike = players_are_alike,
  .others_wait = others_wait,
  .check_without = check_without,
  .wins_by = spoor_maze_wins_by,
  .offer_intents = spoor_maze_offer_intents,
  .describe_intent = spoor_maze_describe_intent,
  .solve = spoor_maze_solve,
  .mend = spoor_maze_mend,
  .list_numbers = spoor_maze_list_numbers,
  .set_number = spoor_maze_set_number,
  .bots = spoor_maze_bots,
  .default_bot = "cautious",
  .suggest_bot = suggest_bot,
  .seat_new = spoor_maze_seat_new,
  .seat_free = spoor_maze_seat_free,
  .play = spoor_maze_seat_play,
  .heat_new = heat_new,
  .count_players = count_players,
  .keep_players = keep_players,
  .describe_cause = spoor_maze_describe_cause,
  .list_tallies = spoor_maze_list_tallies,
  .generators = generators,
};
