/* A level's own tile types, and what a step is. */
#include "support/rule-cases.h"

#define ROW "####### #P.X..# #######"
#define HUNT "####### #E.X.P# #######"
#define PORTALS "######## #PX#X..# ########"
#define CHASE IT ("", GO ("path", "'player'"))
#define WATCH IT ("'sight': {'shape': 'lines'}, ", STAY)
#define ENEMY(x, y, members) "'enemies': [{'at': [" #x ", " #y "], 'brain': 'it'" members "}], "
#define WALL_WHILE(conditions) ONLY_X ("'like': 'wall', 'active': {" conditions "}")
#define PORTAL ONLY_X ("'portal': true")
#define TALLY(members) COUNTER ("") ONLY_X (members EFFECTS (ADD))
#define DOOR                                                                                                 \
  COUNTER ("'each': 'player'")                                                                               \
  V2 LEGEND (TYPE ("k", ", 'taken': true, " EFFECTS (ADD)) ", " TYPE (                                       \
      "X", ", 'like': 'soil', 'needs': {'at_least': {'n': 1}}, " EFFECTS (ON_N ("add", ", 'value': -1"))))
#define PLATE(members)                                                                                       \
  V2 LEGEND (TYPE ("_", members) ", " TYPE ("X", ", 'like': 'fence', 'active': {'vacant': '_'}"))

static const SpoorRuleCase cases[] = {
  { "/maze/like/a-type-is-floor-by-default", ROW, V2 LEGEND (TYPE ("X", "")), "RRR", "p1=4,1 t3,1=X" },
  { "/maze/like/wall-stops-a-player", ROW, ONLY_X ("'like': 'wall'"), "RRR", "p1=2,1" },
  { "/maze/like/gem-scores-and-counts-for-the-goal", ROW, "'goal': 'collect', " ONLY_X ("'like': 'gem'"),
    "RR", "status=won p1.score=1 t3,1=." },
  { "/maze/like/item-is-carried-home", ROW, "'goal': 'retrieve', " ONLY_X ("'like': 'item'"), "RRLL",
    "status=won" },
  { "/maze/like/rules-go-by-the-name", HUNT,
    ONLY_X ("'like': 'fence'") ", " IT ("'ignores': ['fence'], ", GO ("path", "'player'")), "..",
    "e1.went=.." },
  { "/maze/like/a-letter-has-its-case", "###### #PxX.# ######",
    V2 LEGEND (TYPE ("x", "") ", " TYPE ("X", ", 'like': 'wall'")), "RR", "p1=2,1" },

  { "/maze/active/an-inactive-tile-is-floor", ROW, WALL_WHILE ("'until': 2"), "RRR", "p1=3,1 t3,1=." },
  { "/maze/active/an-inactive-wall-hides-nobody", HUNT, WALL_WHILE ("'after': 1") ", " WATCH, ".",
    "e1.sees=1" },
  { "/maze/active/an-active-wall-does", HUNT, WALL_WHILE ("'after': 1") ", " WATCH, "..", "e1.sees=0" },
  { "/maze/active/an-inactive-gem-is-not-taken-but-still-counts", "###### #P*X.# ######",
    "'goal': 'collect', " ONLY_X ("'like': 'gem', 'active': {'after': 9}"), "RR",
    "status=playing p1.score=1" },
  { "/maze/active/an-inactive-exit-is-none", "####### #PX.*.# #######",
    "'goal': 'escape', " ONLY_X ("'like': 'exit', 'active': {'left': 0}"), "RRRLL", "status=won turn=5" },
  { "/maze/active/whoever-is-on-a-closed-tile-stays", ROW, WALL_WHILE ("'after': 2"), "RR..",
    "p1=3,1 t3,1=X" },
  { "/maze/active/and-may-step-off", ROW, WALL_WHILE ("'after': 2"), "RR.RL", "p1=4,1" },
  { "/maze/active/so-may-an-enemy", "######## #EX...P# ########", WALL_WHILE ("'after': 1") ", " CHASE, "...",
    "e1.went=RRR" },
  { "/maze/active/a-path-is-by-the-tiles-of-the-moment", HUNT, WALL_WHILE ("'until': 2") ", " CHASE, "....",
    "e1.went=..RR" },
  { "/maze/active/a-cycle-may-be-shifted", ROW, WALL_WHILE ("'cycle': [1, 2, 2]"), "..", "t3,1=X" },
  { "/maze/active/tiles-start-as-on-turn-1", ROW, WALL_WHILE ("'cycle': [1, 2, 1]"), "", "t3,1=. turn=0" },
  { "/maze/active/it-changes-within-a-turn", "####### #Ps#PX# #######",
    COUNTER ("") V2 LEGEND (
        TYPE ("s", ", " EFFECTS (ADD)) ", " TYPE ("X", ", 'like': 'wall', 'active': {'at_most': {'n': 0}}")),
    "R R", "p2=5,1" },
  { "/maze/active/a-player-on-a-plate-opens-a-gate", "####### #P_#PX# #######", PLATE (""), "R R", "p2=5,1" },
  { "/maze/active/so-does-an-enemy", "####### #E_#PX# #######",
    PLATE ("") ", " IT ("", GO ("path", "[2, 1]")), "R", "p1=4,1 t5,1=." },
  { "/maze/active/an-inactive-plate-is-occupied-too", "####### #P_#.X# #######",
    PLATE (", 'active': {'after': 9}"), "R", "t5,1=." },
  { "/maze/active/a-taken-plate-is-not", "####### #P_#.X# #######", PLATE (", 'taken': true"), "R",
    "t5,1=X" },
  { "/maze/active/a-player-who-is-out-occupies-nothing", "####### #P_#PX# #######",
    PLATE (", " EFFECTS (EFFECT ("catch", ""))), "R .", "p1.lives=0 t5,1=X" },

  { "/maze/only/a-wall-for-enemies-lets-players-through", ROW, ONLY_X ("'like': 'wall', 'only': 'enemies'"),
    "RRR", "p1=4,1" },
  { "/maze/only/a-wall-for-players-lets-enemies-through", HUNT,
    ONLY_X ("'like': 'wall', 'only': 'players'") ", " CHASE, "...", "e1=4,1" },
  { "/maze/only/sight-is-unchanged", HUNT, ONLY_X ("'like': 'wall', 'only': 'players'") ", " WATCH, ".",
    "e1.sees=0" },
  { "/maze/only/a-player-in-a-vent-is-hidden", "###### #E.XP# ######",
    ONLY_X ("'like': 'wall', 'only': 'enemies'") ", " WATCH, "L", "p1=3,1 e1.sees=0" },
  { "/maze/only/but-not-from-the-next-tile", "##### #EXP# #####",
    ONLY_X ("'like': 'wall', 'only': 'enemies'") ", " WATCH, "L", "e1.sees=1" },
  { "/maze/only/others-take-nothing", ROW, ONLY_X ("'like': 'gem', 'only': 'enemies'"), "RR",
    "p1.score=0 t3,1=X" },
  { "/maze/only/others-set-off-nothing", ROW, TALLY ("'only': 'enemies', "), "RR", "n=0" },
  { "/maze/only/others-reach-no-goal", ROW, "'goal': 'escape', " ONLY_X ("'like': 'exit', 'only': 'enemies'"),
    "RR", "status=playing" },

  { "/maze/needs/a-door-refuses-a-player-with-no-key", ROW, DOOR, "RR", "p1=2,1 t3,1=X" },
  { "/maze/needs/a-key-opens-one-door", "####### #PkXX.# #######", DOOR, "RRR",
    "p1=3,1 n=0 t2,1=. t3,1=. t4,1=X" },
  { "/maze/needs/the-key-must-be-that-player's", "####### #Pk#PX# #######", DOOR, "R. .R", "p2=4,1 n=1,0" },
  { "/maze/needs/enemies-are-not-asked", HUNT, ONLY_X ("'needs': {'after': 99}") ", " CHASE, "..", "e1=3,1" },

  { "/maze/sides/shut-stops-the-way-in", ROW, ONLY_X ("'sides': {'left': 'shut'}"), "RR", "p1=2,1" },
  { "/maze/sides/shut-stops-the-way-out", ROW, ONLY_X ("'sides': {'right': 'shut'}"), "RRR", "p1=3,1" },
  { "/maze/sides/in-is-crossed-only-inward", ROW, ONLY_X ("'sides': {'left': 'in'}"), "RRL", "p1=3,1" },
  { "/maze/sides/out-is-crossed-only-outward", ROW, ONLY_X ("'sides': {'right': 'out'}"), "RRRL", "p1=4,1" },
  { "/maze/sides/they-do-not-block-sight", HUNT, ONLY_X ("'sides': {'left': 'shut'}") ", " WATCH, ".",
    "e1.sees=1" },
  { "/maze/sides/nor-scent", "######## #E.XP..# ########",
    "'trail': true, " ONLY_X ("'sides': {'left': 'shut'}") ", " IT ("", DO ("scent", "")), "R", "e1.went=R" },
  { "/maze/sides/a-path-goes-round-a-one-way-tile", "##### #EXP# #...# #####",
    ONLY_X ("'sides': {'left': 'out'}") ", " CHASE, ".", "e1.went=D" },
  { "/maze/sides/they-make-dead-ends", "###### ##X.## ##E.## ##..#P ######",
    ONLY_X ("'sides': {'right': 'shut'}") ", " IT ("", DO ("roam", "")), ".", "e1.went=D" },

  { "/maze/portal/a-step-arrives-on-the-next", PORTALS, PORTAL, "R", "p1=4,1" },
  { "/maze/portal/the-last-leads-to-the-first", PORTALS, PORTAL, "RRL", "p1=2,1" },
  { "/maze/portal/the-next-is-in-reading-order", "###### #PX#X# #X#### ######", PORTAL, "R", "p1=4,1" },
  { "/maze/portal/waiting-on-one-leads-nowhere", PORTALS, PORTAL, "R..", "p1=4,1" },
  { "/maze/portal/a-step-that-ends-where-it-began-is-a-step", "###### #PXX.# ######",
    TALLY ("'portal': true, "), "RL", "p1=3,1 n=2" },
  { "/maze/portal/the-trail-looks-at-the-tile-arrived-on", "###### #PXX.# ######", "'trail': true, " PORTAL,
    "RRL", "p1=2,1 dots=3" },
  { "/maze/portal/effects-happen-once-where-it-arrives", "######## #PX#X.E# ########",
    COUNTER ("")
        ONLY_X ("'portal': true, " EFFECTS (ADD ", " EFFECT ("noise", ""))) ", " IT ("'hearing': 9, ", STAY),
    "R", "n=1 e1.noise=4,1" },
  { "/maze/portal/a-path-goes-through", "######## #EX#X.P# ########", PORTAL ", " CHASE, "..", "e1=5,1" },
  { "/maze/portal/a-path-must-arrive-on-its-target", "######## #EX#X#P# ########",
    PORTAL ", " IT ("", GO ("path", "[2, 1]")), ".", "e1.rules=-" },
  { "/maze/portal/a-beeline-measures-from-the-other-end", "######## #XE.#XP# ########",
    PORTAL ", " IT ("", GO ("beeline", "'player'")), ".", "e1.went=L e1=5,1" },
  { "/maze/portal/sight-passes-over", "######## #E.X.P#X ########", PORTAL ", " WATCH, ".", "e1.sees=1" },

  { "/maze/taken/it-becomes-floor", ROW, TALLY ("'taken': true, "), "RRRL", "n=1 t3,1=." },
  { "/maze/taken/an-enemy-neither-takes-it-nor-sets-it-off", HUNT, TALLY ("'taken': true, ") ", " CHASE,
    "...", "n=0 t3,1=X" },
  { "/maze/tile-effects/they-run-on-each-step-onto-it", ROW, TALLY (""), "RR.RL", "n=2" },
  { "/maze/tile-effects/an-enemy-sets-them-off", HUNT,
    TALLY ("") ", " IT ("", GO ("path", "[3, 1]") ", " STAY), "....", "n=1" },
  { "/maze/tile-effects/they-come-after-what-like-does", ROW,
    ONLY_X ("'like': 'gem', " EFFECTS (EFFECT ("score", ", 'value': -1"))), "RR", "p1.score=0" },
  { "/maze/tile-effects/they-are-settled-before-the-step", ROW, TALLY ("'active': {'vacant': 'X'}, "), "RR",
    "n=1 t3,1=." },
  { "/maze/repeat/a-wait-a-bump-and-the-action-count", ROW, TALLY ("'repeat': true, "), "RR.UA", "n=4" },
  { "/maze/repeat/so-does-a-stalled-turn", ROW,
    COUNTER ("") ONLY_X ("'repeat': true, " EFFECTS (ADD ", " EFFECT ("stall", ", 'when': {'until': 2}"))),
    "RRR", "p1=3,1 n=2" },
  { "/maze/repeat/only-while-it-is-active", ROW, TALLY ("'repeat': true, 'active': {'until': 3}, "), "RR...",
    "n=2" },
  { "/maze/repeat/not-for-one-who-was-just-caught", ROW,
    "'lives': 2, 'action': {" EFFECTS (EFFECT ("catch", "")) "}, " TALLY ("'repeat': true, "), "RRA",
    "p1.lives=1 n=1" },
  { "/maze/repeat/not-for-an-enemy", HUNT, ENEMY (3, 1, "") TALLY ("'repeat': true, ") ", " IT ("", STAY),
    "..", "n=0" },

  { "/maze/ignores/the-type-is-floor-to-it", HUNT,
    TALLY ("'like': 'wall', ") ", " IT ("'ignores': ['X'], ", GO ("path", "'player'")), "...", "e1=4,1 n=0" },
  { "/maze/ignores/the-edge-stops-it-all-the-same", "### #EP ###",
    V2 IT ("'ignores': ['wall'], ", DO ("steer", ", 'turns': ['forward']")), "...", "e1.went=U.." },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  spoor_test_add_rule_cases (cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
