/* Counters, effects, the player's action and the settings that came with them. */
#include "support/rule-cases.h"

#define ROW "####### #PX...# #######"
#define PAIR "######## #PX#P..# ########"
#define NEAR "########## #PX#E.#.E# ##########"
#define TRAP "########### #EX..#E.#P# ###########"
#define DOES(...) ONLY_X (EFFECTS (__VA_ARGS__))
#define VALUE(number) ", 'value': " #number
#define IF(conditions) ", 'when': {" conditions "}"
#define ACTION(members, ...) V2 "'action': {" members EFFECTS (__VA_ARGS__) "}"
#define NOISE EFFECT ("noise", "")
#define LISTEN ", " IT ("'hearing': 3, ", STAY)
#define WATCH ", " IT ("'sight': {'shape': 'lines'}, 'hearing': 9, ", STAY)
#define WALK(members) ", " IT (members, GO ("path", "[4, 1]"))

static const SpoorRuleCase cases[] = {
  { "/maze/counter/starts-at-0", ROW, COUNTER ("") DOES (ADD), ".", "n=0" },
  { "/maze/counter/stays-within-its-max", ROW, COUNTER ("'max': 2") DOES (ON_N ("add", VALUE (5))), "R",
    "n=2" },
  { "/maze/counter/the-usual-max-is-99", ROW, COUNTER ("") DOES (ON_N ("set", VALUE (500))), "R", "n=99" },
  { "/maze/counter/starts-within-its-max", ROW, COUNTER ("'start': 9, 'max': 2") DOES (ADD), ".", "n=2" },
  { "/maze/counter/never-goes-below-0", ROW, COUNTER ("'start': 2") DOES (ON_N ("add", VALUE (-5))), "R",
    "n=0" },
  { "/maze/counter/a-timer-goes-down-before-the-players-move", ROW,
    COUNTER ("'timer': true") DOES (ON_N ("set", VALUE (3))), "R.", "n=2" },
  { "/maze/counter/a-timer-stops-at-0", PAIR,
    COUNTER ("'timer': true, 'start': 2, 'each': 'player'") DOES (ADD), "...", "n=0,0" },
  { "/maze/counter/an-undeclared-one-reads-as-0", ROW,
    ONLY_X ("'needs': {'at_most': {'n': 0}}, " EFFECTS (ADD)), "RLR", "p1=2,1" },
  { "/maze/counter/a-player-changes-their-own", PAIR, COUNTER ("'each': 'player'") DOES (ADD), "R", "n=1,0" },
  { "/maze/counter/a-player-changes-every-enemy's", NEAR, COUNTER ("'each': 'enemy'") DOES (ADD) LISTEN, "R",
    "n=1,1" },
  { "/maze/counter/an-enemy-changes-its-own", TRAP, COUNTER ("'each': 'enemy'") DOES (ADD) WALK (""), ".",
    "n=1,0" },
  { "/maze/counter/an-enemy-changes-every-player's", "######### #EX..#PP# #########",
    COUNTER ("'each': 'player'") DOES (ADD) WALK (""), ".", "n=1,1" },
  { "/maze/counter/a-rule-reads-the-quarry's", "######### #PX.E..P# #########",
    COUNTER ("'each': 'player'") DOES (ADD) ", " IT ("", WHEN ("'at_least': {'n': 1}")), "RL. ..L",
    "e1.rules=00-" },
  { "/maze/counter/every-one-named-must-hold", ROW,
    "'counters': {'n': {'start': 1}, 'm': {}}, " ONLY_X ("'needs': {'at_least': {'n': 1, 'm': 1}}"), "R",
    "p1=1,1" },

  { "/maze/effect/toggle-makes-0-into-1", ROW, COUNTER ("") DOES (ON_N ("toggle", "")), "R", "n=1" },
  { "/maze/effect/toggle-makes-all-else-into-0", ROW, COUNTER ("'start': 7") DOES (ON_N ("toggle", "")), "R",
    "n=0" },
  { "/maze/effect/they-run-in-order", ROW, COUNTER ("") DOES (ON_N ("set", VALUE (4)) ", " ADD), "R", "n=5" },
  { "/maze/effect/they-stop-when-the-game-ends", ROW, COUNTER ("") DOES (EFFECT ("win", "") ", " ADD), "R",
    "status=won n=0" },
  { "/maze/effect/when-is-read-at-its-moment", ROW,
    COUNTER ("") DOES (
        ADD ", " ON_N ("add", IF ("'at_least': {'n': 1}")) ", " ON_N ("add", IF ("'at_most': {'n': 1}"))),
    "R", "n=2" },
  { "/maze/effect/with-no-enemy-its-counter-reads-0", NEAR,
    COUNTER ("'each': 'enemy', 'start': 5") DOES (EFFECT ("score", IF ("'at_most': {'n': 0}"))) LISTEN, "R",
    "p1.score=1" },
  { "/maze/effect/with-no-player-it-reads-the-quarry's", TRAP,
    COUNTER ("'each': 'player', 'start': 5") DOES (EFFECT ("lose", IF ("'at_least': {'n': 5}"))) WALK (""),
    ".", "status=lost" },
  { "/maze/effect/score-never-goes-below-0", ROW,
    DOES (EFFECT ("score", VALUE (-5)) ", " EFFECT ("score", VALUE (2))), "R", "p1.score=2" },
  { "/maze/effect/catch-spares-a-player-who-is-safe", ROW, "'lives': 3, " DOES (EFFECT ("catch", "")), "RLR",
    "p1.lives=2" },
  { "/maze/effect/one-that-needs-a-player-does-nothing-without", TRAP,
    DOES (EFFECT ("catch", "") ", " EFFECT ("score", "")) WALK (""), ".", "p1.lives=1 p1.score=0" },
  { "/maze/effect/one-that-needs-an-enemy-does-nothing-without", ROW,
    DOES (EFFECT ("reverse", "") ", " EFFECT ("forget", "")), "R", "p1.facing=R" },
  { "/maze/effect/win-finishes-a-game-for-points", "###### #PX.c# ######",
    "'goal': 'score', " DOES (EFFECT ("win", "")), "R", "status=finished" },
  { "/maze/effect/lose-ignores-lives", ROW, "'lives': 3, " DOES (EFFECT ("lose", "")), "R",
    "status=lost p1.lives=3" },
  { "/maze/effect/a-noise-carries-as-far-as-hearing", NEAR, DOES (NOISE) LISTEN, "R",
    "e1.noise=2,1 e1.awake=1 e2.noise=none" },
  { "/maze/effect/an-enemy-does-not-hear-its-own-noise", TRAP, DOES (NOISE) WALK ("'hearing': 9, "), ".",
    "e1.awake=0 e2.noise=2,1" },
  { "/maze/effect/an-alarm-carries-any-distance", NEAR, DOES (EFFECT ("alarm", "")) LISTEN, "R",
    "e2.alarm=2,1 e2.awake=1" },
  { "/maze/effect/or-as-far-as-its-radius", NEAR, DOES (EFFECT ("alarm", ", 'radius': 2")) LISTEN, "R",
    "e1.alarm=2,1 e2.alarm=none" },
  { "/maze/effect/an-alarm-passes-over-one-who-is-watching", ROW,
    "'enemies': [{'at': [5, 1], 'brain': 'it'}], " DOES (EFFECT ("alarm", "")) WATCH, ".R", "e1.alarm=none" },
  { "/maze/effect/an-alarm-drops-last-seen", "##### #P.E# #.### #X### #####",
    "'players': [{'at': [1, 1]}], " DOES (EFFECT ("alarm", "")) WATCH, ".DD",
    "e1.alarm=1,3 e1.last_seen=none" },
  { "/maze/effect/forget-drops-the-three-memories", "######### #EX..#Pc# #########",
    DOES (EFFECT ("forget", "")) WALK ("'hearing': 9, "), "R", "e1.noise=none e1.awake=1" },
  { "/maze/effect/reverse-turns-the-enemy-about", TRAP, DOES (EFFECT ("reverse", "")) WALK (""), ".",
    "e1.facing=L" },

  { "/maze/stall/a-player-waits-in-place-of-moving", ROW, DOES (EFFECT ("stall", VALUE (2))), "RLLR",
    "p1=3,1" },
  { "/maze/stall/and-does-not-turn", ROW, DOES (EFFECT ("stall", "")), "RL", "p1.facing=R p1.stall=0" },
  { "/maze/stall/nor-act", ROW, COUNTER ("") "'action': {" EFFECTS (ADD) "}, " DOES (EFFECT ("stall", "")),
    "RA", "n=0" },
  { "/maze/stall/a-shorter-one-leaves-the-longer", ROW,
    DOES (EFFECT ("stall", VALUE (3)) ", " EFFECT ("stall", "")), "R", "p1.stall=3" },
  { "/maze/stall/a-catch-does-not-end-it", ROW,
    "'lives': 2, 'respawn': true, " DOES (EFFECT ("stall", VALUE (2)) ", " EFFECT ("catch", "")), "RR",
    "p1=1,1 p1.stall=1" },
  { "/maze/stall/an-enemy-gains-no-energy", TRAP, DOES (EFFECT ("stall", VALUE (2))) WALK (""), "....",
    "e1=3,1" },
  { "/maze/stall/an-enemy-loses-the-steps-that-it-had-left", TRAP,
    DOES (EFFECT ("stall", "")) WALK ("'speed': 300, "), "..", "e1=2,1" },
  { "/maze/stall/an-enemy-still-looks", "####### #EX...# #####P#",
    DOES (EFFECT ("stall", VALUE (5))) WALK ("'sight': {'shape': 'lines'}, "), ".U", "e1.sees=1 e1.stall=4" },

  { "/maze/action/it-is-a-wait-that-runs-the-effects", "##### #P..# #####", COUNTER ("") ACTION ("", ADD),
    "AA", "p1=1,1 n=2" },
  { "/maze/action/it-does-nothing-without-what-it-needs", "##### #P..# #####",
    COUNTER ("") ACTION ("'needs': {'at_most': {'n': 1}}, ", ADD), "AAA", "n=2 turn=3" },
  { "/maze/action/with-none-it-is-a-wait", "##### #P..# #####", V2 "'lives': 1", "A", "p1=1,1 turn=1" },
  { "/maze/action/its-spot-is-the-player's-tile", "###### #P.#E# ######", ACTION ("", NOISE) LISTEN, "A",
    "e1.noise=1,1" },
  { "/maze/action/or-its-reach-along-their-facing", "######## #P=..#E# ########",
    ACTION ("'reach': 2, ", NOISE) LISTEN, "A", "e1.noise=3,1" },
  { "/maze/action/it-stops-short-of-what-blocks-sight", "######## #P..%.E# ########",
    ACTION ("'reach': 9, ", NOISE) LISTEN, "A", "e1.noise=3,1" },
  { "/maze/action/it-does-not-wrap", "#### .EP. ####", "'wrap': true, " ACTION ("'reach': 2, ", NOISE) LISTEN,
    "A", "e1.noise=3,1" },
  { "/maze/action/an-alarm's-radius-is-round-the-player", "######### #E#P...E# #########",
    ACTION ("'reach': 3, ", EFFECT ("alarm", ", 'radius': 2")) LISTEN, "A", "e1.alarm=6,1 e2.alarm=none" },

  { "/maze/survive/it-is-won-after-the-last-turn", ROW, "'goal': 'survive', 'turn_limit': 3, " DOES (NOISE),
    "....", "status=won turn=3" },
  { "/maze/survive/a-catch-on-the-last-turn-loses", "##### #E.P# #####",
    V2 "'goal': 'survive', 'turn_limit': 2, " IT ("", GO ("path", "'player'")), "..", "status=lost" },
  { "/maze/regroup/enemies-start-again-after-a-catch", "###### #E.P.# ######",
    V2 "'regroup': true, 'lives': 2, " IT ("'sight': {'shape': 'lines'}, ", GO ("path", "'player'")), "..",
    "p1.lives=1 e1=1,1 e1.facing=. e1.awake=0 e1.began=3" },
  { "/maze/regroup/counters-and-tiles-stay", "###### #E.XP# ######",
    "'regroup': true, 'lives': 2, " COUNTER ("'each': 'enemy'")
        ONLY_X ("'taken': true, " EFFECTS (ADD)) ", " IT ("", GO ("path", "'player'")),
    "L.", "e1=1,1 n=1 t3,1=." },
  { "/maze/regroup/not-once-the-game-is-over", "###### #E.P.# ######",
    V2 "'regroup': true, " IT ("", GO ("path", "'player'")), "..", "status=lost e1=3,1" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  spoor_test_add_rule_cases (cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
