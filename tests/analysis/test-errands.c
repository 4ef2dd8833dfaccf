/* What the bots do about keys, switches, the action and things that stand in the way. */
#include "analysis/playtest.h"
#include "support/mazes.h"
#include "support/rule-cases.h"

#define N_GAMES 200

#define GATE(letter, when) TYPE (letter, ", 'like': 'fence', 'active': {" when "}")
#define KEY_AND_DOOR                                                                                         \
  V2 COUNTER ("'each': 'player'") LEGEND (TYPE ("k", ", 'taken': true, " EFFECTS (ADD)) ", " TYPE (          \
      "K", ", 'like': 'soil', 'needs': {'at_least': {'n': 1}}, " EFFECTS (ON_N ("add", ", 'value': -1"))))
#define SWITCH(effect) TYPE ("s", ", " EFFECTS (effect))
#define SHUT_AT_0 GATE ("G", "'at_most': {'n': 0}")

/* Each limit is too short for a bot that only strays until it happens on what it needs. */
static const struct Case
{
  const char *path;
  const char *bot;
  const char *rows;
  const char *json;
  int turn_limit;
  guint least_percent;
} cases[] = {
  { "/bots/fetch-a-key-from-the-other-way", "greedy", "############# #k......P.K># #############",
    KEY_AND_DOOR, 17, 100 },
  { "/bots/fetch-a-key-for-each-door", "cautious",
    "########### #k...P.K.K> #####.##### #####k##### ###########", KEY_AND_DOOR, 21, 100 },
  { "/bots/throw-a-switch", "greedy", "############# #s......P.G># #############",
    V2 COUNTER ("") LEGEND (SWITCH (ON_N ("toggle", "")) ", " SHUT_AT_0), 17, 100 },
  { "/bots/throw-two-switches-in-turn", "greedy", "########### #s..P.G.g>> #######s### ###########",
    V2 COUNTER ("")
        LEGEND (SWITCH (ON_N ("toggle", "")) ", " SHUT_AT_0 ", " GATE ("g", "'at_least': {'n': 1}")),
    60, 90 },
  { "/bots/run-for-a-timed-gate", "greedy", "########## #s.P...G># ##########",
    V2 COUNTER ("'timer': true") LEGEND (SWITCH (ON_N ("set", ", 'value': 8")) ", " SHUT_AT_0), 9, 100 },
  { "/bots/wait-for-a-gate-on-a-cycle", "greedy", "####### #P..G># #######",
    V2 LEGEND (GATE ("G", "'cycle': [9, 1]")), 11, 100 },
  { "/bots/use-the-action-that-opens-the-way", "greedy", "####### #P..G># #######",
    V2 COUNTER ("") "'action': {" EFFECTS (ADD) "}, " LEGEND (SHUT_AT_0), 25, 99 },
  { "/bots/go-through-a-portal", "greedy", "############ #X...P.#X.># ############",
    ONLY_X ("'portal': true"), 6, 100 },
  { "/bots/go-round-a-trap", "greedy", "####### #P.X.># #.....# #######",
    ONLY_X (EFFECTS (EFFECT ("catch", ""))), 6, 100 },
  { "/bots/the-cautious-one-times-the-spikes", "cautious", "######## #P.XX.># ########",
    ONLY_X ("'active': {'cycle': [3, 3]}, 'repeat': true, " EFFECTS (EFFECT ("catch", ""))), 60, 99 },
  { "/bots/the-cautious-one-never-walks-into-a-post", "cautious",
    "######### #.......# #.#####.# #P..E..># #########", IT ("", STAY), 0, 99 },
};

static guint64
count_wins (SpoorMazeLevel *level, const char *bot, int slips)
{
  SpoorPlaytestPlan plan = { spoor_bot_find (&spoor_maze_kind, bot, NULL), 0, N_GAMES, 1, .slips = slips };
  g_autoptr (SpoorPlaytest) playtest = spoor_playtest_run (&level->base, &plan, NULL, NULL);

  return playtest->endings[SPOOR_STATUS_WON];
}

static void
test_case (gconstpointer data)
{
  const struct Case *example = data;
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (example->rows, example->json);

  level->settings.goal = SPOOR_GOAL_ESCAPE;
  level->settings.turn_limit = example->turn_limit;
  g_assert_cmpuint (100 * count_wins (level, example->bot, 0), >=, example->least_percent * N_GAMES);
}

static void
test_slips (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("######### #.......# #.#####.# #P..E..># #########",
                                                      "'goal': 'escape', " IT ("", STAY));

  g_assert_cmpuint (count_wins (level, "cautious", 30), <, N_GAMES * 9 / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/bots/human-error-is-a-setting-of-its-own", test_slips);
  return g_test_run ();
}
