/* What the problems list says of doors, names, modes and rules, and that what it calls certain is so. */
#include "analysis/check.h"
#include "analysis/maze/problems/idle-rules.h"
#include "support/mazes.h"
#include "support/plain-search.h"
#include "support/programs.h"
#include "support/rule-cases.h"
#include "support/table-mazes.h"

#define ROOM "###### #P>.E# ######"
#define DOOR(letter, counter) TYPE (letter, ", 'like': 'soil', 'needs': {'at_least': {'" counter "': 1}}")
#define KEY(letter, counter)                                                                                 \
  TYPE (letter, ", 'taken': true, " EFFECTS (EFFECT ("add", ", 'counter': '" counter "'")))
#define DOORS                                                                                                \
  V2 "'counters': {'n': {}, 'm': {}}, " LEGEND (                                                             \
      KEY ("k", "n") ", " DOOR ("K", "n") ", " KEY ("l", "m") ", " DOOR ("L", "m"))
#define GATE                                                                                                 \
  V2 COUNTER ("") LEGEND (                                                                                   \
      TYPE ("s", ", " EFFECTS (ADD)) ", " TYPE ("G", ", 'like': 'fence', 'active': {'at_most': {'n': 0}}"))
#define MODES(transitions)                                                                                   \
  V2 IT ("'modes': [{'name': 'A'}, {'name': 'B'}, {'name': 'C'}], 'transitions': [" transitions "], ", STAY)
#define CONE(angle) IT ("'sight': {'shape': 'cone', 'angle': " #angle "}, ", STAY)
#define NEVER(rule, reason) "Rule " #rule " of “it” can never fire: " reason
#define NO_WAY_OUT "It cannot be won: no player can get out by an exit"

static const struct Case
{
  const char *path;
  const char *rows;
  const char *json;     /* the goal is to escape */
  const char *problems; /* a line each, in any order; "" for none at all */
} cases[] = {
  { "/problems/door/with-its-key-in-reach", "###### #PkK># ######", DOORS, "" },
  { "/problems/door/with-its-key-behind-it", "###### #PKk># ######", DOORS,
    "The K at 2, 1 can never open: nothing within reach changes “n”\n" NO_WAY_OUT },
  { "/problems/door/with-the-wrong-key", "###### #PlK># ######", DOORS,
    "The K at 3, 1 can never open\n" NO_WAY_OUT },
  { "/problems/door/with-its-key-behind-another", "######## #>LPkKl# ########", DOORS, "" },
  { "/problems/door/each-with-the-other's-key", "######## #>kLPKl# ########", DOORS,
    "The K at 5, 1 can never open\nThe L at 3, 1 can never open\n" NO_WAY_OUT },
  { "/problems/door/opened-by-the-action", "##### #PK># #####",
    V2 COUNTER ("") "'action': {" EFFECTS (ADD) "}, " LEGEND (DOOR ("K", "n")), "" },
  { "/problems/gate/with-its-switch-in-reach", "###### #PsG># ######", GATE, "" },
  { "/problems/gate/with-its-switch-behind-it", "###### #PGs># ######", GATE,
    "The G at 2, 1 can never open\n" NO_WAY_OUT },
  { "/problems/gate/whose-switch-an-enemy-may-throw", "####### #PGsE># #######",
    GATE ", " IT ("", DO ("roam", "")), "" },
  { "/problems/exit/walled-off", "##### #P#># #####", V2 "'lives': 1", NO_WAY_OUT },
  { "/problems/exit/through-a-portal", "####### #PX#X># #######", ONLY_X ("'portal': true"), "" },
  { "/problems/exit/against-a-one-way-tile", "##### #PX># #####", ONLY_X ("'sides': {'left': 'out'}"),
    NO_WAY_OUT },

  { "/problems/names/an-undeclared-counter", "##### #PX># #####", ONLY_X (EFFECTS (ADD)),
    "“X” uses the counter “n”, which the level does not declare" },
  { "/problems/names/an-unknown-type", ROOM, V2 IT ("'ignores': ['Moat'], ", STAY),
    "“it” names the tile type “Moat”, which the level does not have" },
  { "/problems/names/a-preset-may-name-what-is-not-there", ROOM,
    V2 "'enemies': [{'at': [4, 1], 'brain': 'ghost-chaser'}]", "" },
  { "/problems/counter/that-nothing-changes", "#### #P># ####", V2 "'counters': {'n': {}}",
    "Nothing changes the counter “n”" },
  { "/problems/type/a-point-that-no-player-may-take", "##### #PX># #####",
    ONLY_X ("'like': 'gem', 'only': 'enemies'"), "“X” counts as a point, but no player may take it" },
  { "/problems/type/repeat-with-stall", "##### #P>X# #####",
    ONLY_X ("'repeat': true, " EFFECTS (EFFECT ("stall", ""))), "“X” repeats a stall" },

  { "/problems/mode/with-no-way-in", ROOM, MODES ("{'to': 'B'}"), "Nothing leads to the mode C of “it”" },
  { "/problems/mode/that-only-a-lost-mode-leads-to", ROOM, MODES ("{'from': ['C'], 'to': 'B'}"),
    "Nothing leads to the mode B\nNothing leads to the mode C" },
  { "/problems/mode/that-an-enemy-starts-in", ROOM,
    "'enemies': [{'at': [4, 1], 'brain': 'it', 'mode': 'C'}], " MODES ("{'to': 'B'}, {'to': 'A'}"), "" },
  { "/problems/cone/with-no-facing", ROOM, CONE (90), "Enemy 1 has a cone of sight but no facing" },
  { "/problems/cone/with-a-facing", ROOM,
    "'enemies': [{'at': [4, 1], 'brain': 'it', 'facing': 'up'}], " CONE (90), "" },
  { "/problems/cone/all-round-needs-none", ROOM, CONE (360), "" },

  { "/problems/rule/that-targets-a-wall", ROOM, IT ("", GO ("path", "[4, 0]")),
    NEVER (1, "the target at 4, 0 is in the wall") },
  { "/problems/rule/a-beeline-may-target-a-wall", ROOM, IT ("", GO ("beeline", "[4, 0]")), "" },
  { "/problems/rule/that-targets-a-pocket", "####### #P>E#.# #######", IT ("", GO ("path", "[5, 1]")),
    NEVER (1, "no open way leads to the target at 5, 1") },
  { "/problems/rule/that-targets-a-noise-in-a-deaf-brain", "###### #P>cE# ######",
    IT ("", GO ("path", "'noise'")), NEVER (1, "this brain has no hearing") },
  { "/problems/rule/that-targets-a-noise-in-a-silent-level", ROOM,
    IT ("'hearing': 5, ", GO ("path", "'noise'")), NEVER (1, "nothing in the level makes a noise") },
  { "/problems/rule/that-needs-sight-in-a-blind-brain", ROOM, IT ("", WHEN ("'sees_player': true")),
    NEVER (1, "this brain has no sight") },
  { "/problems/rule/that-follows-a-trail-that-nobody-leaves", ROOM, IT ("", DO ("scent", "")),
    NEVER (1, "the players leave no trail") },
  { "/problems/rule/below-one-that-always-decides", ROOM, IT ("", STAY ", " DO ("roam", "")),
    NEVER (2, "“A rule” always decides first") },
  { "/problems/rule/below-two-that-leave-it-nothing", ROOM,
    IT ("", WHEN ("'within': 3") ", " WHEN ("'beyond': 2") ", " STAY),
    NEVER (3, "earlier rules always decide first") },
  { "/problems/rule/below-two-that-leave-a-gap", ROOM,
    IT ("", WHEN ("'within': 2") ", " WHEN ("'beyond': 3") ", " STAY), "" },
  { "/problems/rule/whose-conditions-contradict", ROOM, IT ("", WHEN ("'within': 2, 'beyond': 2")),
    NEVER (1, "its conditions cannot all hold") },
  { "/problems/rule/after-the-turn-limit", ROOM, "'turn_limit': 5, " IT ("", WHEN ("'after': 5")),
    NEVER (1, "“after turn 5” never holds") },
};

static char *
list_problems (SpoorMazeLevel *level)
{
  g_autoptr (SpoorCheck) check = spoor_check_level (&level->base, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < check->problems->len; i++)
    g_string_append_printf (text, "%s\n", ((const SpoorProblem *) check->problems->pdata[i])->message);
  return g_string_free (text, FALSE);
}

static void
test_case (gconstpointer data)
{
  const struct Case *example = data;
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (example->rows, example->json);
  g_auto (GStrv) wanted = g_strsplit (example->problems, "\n", -1);
  g_autofree char *problems = NULL;

  level->settings.goal = SPOOR_GOAL_ESCAPE;
  problems = list_problems (level);
  if (wanted[0] == NULL)
    g_assert_cmpstr (problems, ==, "");
  for (char **problem = wanted; *problem != NULL; problem++)
    spoor_assert_contains (problems, *problem);
}

static guint32
count_levels (void)
{
  return g_test_slow () ? 60000 : 1500;
}

static void
test_defeat_is_certain (void)
{
  guint n_defeats = 0;

  for (guint32 seed = 0; seed < count_levels (); seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_table_maze (seed);
      g_autofree char *problems = list_problems (level);
      g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
      g_autoptr (SpoorState) start = spoor_state_new (workspace, seed);

      if (strstr (problems, "It cannot be won") == NULL)
        continue;
      n_defeats++;
      if (spoor_plain_search (workspace, start, (SpoorPlainStyle){ 300, 100 }).verdict ==
          SPOOR_VERDICT_SOLVED)
        g_error ("level %u is won: %s%s", seed, problems, spoor_level_to_text (&level->base));
    }
  g_assert_cmpuint (n_defeats, >, 50);
}

static void
check_decision (const SpoorMazeLevel *level, SpoorRuleJudge *judge, const SpoorEvent *event)
{
  const SpoorBrain *brain = spoor_event_get_brain (level, event);
  g_autofree char *reason =
      event->subject != SPOOR_NO_RULE
          ? spoor_rule_judge_explain (judge, brain, spoor_event_get_conduct (level, event).rules,
                                      event->subject)
          : NULL;

  if (reason != NULL || !(spoor_maze_find_entered_modes (level, brain) >> event->mode & 1))
    g_error ("rule %d of %s fired in mode %u: %s\n%s", event->subject, brain->name, event->mode,
             reason != NULL ? reason : "nothing leads there", spoor_level_to_text (&level->base));
}

static void
test_idle_rules_never_fire (void)
{
  for (guint32 seed = 0; seed < count_levels (); seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_table_maze (seed);
      g_autoptr (SpoorRuleJudge) judge = spoor_rule_judge_new (level, true);
      g_autoptr (GArray) moves = spoor_test_random_moves (level, seed, 40);
      g_autoptr (SpoorTimeline) timeline = spoor_timeline_new_played (&level->base, seed, moves, NULL);
      guint n_events;
      const SpoorEvent *events = spoor_timeline_get_events (timeline, 0, G_MAXUINT, &n_events);

      for (guint i = 0; i < n_events; i++)
        if (events[i].type == SPOOR_EVENT_DECIDED)
          check_decision (level, judge, &events[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/problems/a-level-that-cannot-be-won-never-is", test_defeat_is_certain);
  g_test_add_func ("/problems/a-rule-that-can-never-fire-never-does", test_idle_rules_never_fire);
  return g_test_run ();
}
