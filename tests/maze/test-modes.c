/* Modes, transitions and meetings, and the conditions and actions that came with them. */
#include "support/rule-cases.h"

#define LONG "############ #E.........# ############ #P########## ############"
#define ROW "####### #E...P# #######"
#define NEXT "##### #EP.# #####"
#define ROOM "####### #P....# #..E..# #.....# #######"
#define ENEMY(x, y, members) "'enemies': [{'at': [" #x ", " #y "], " members "}], "
#define FACING(x, y, way) ENEMY (x, y, "'brain': 'it', 'facing': '" way "'")
#define RUN GO ("path", "[10, 1]")
#define CHASE GO ("path", "'player'")
#define SEES "'sight': {'shape': 'lines'}, "
#define TO(mode, members) "{'to': '" mode "'" members "}"
#define IF(conditions) ", 'when': {" conditions "}"
#define TURNS(action, turns) V2 IT ("", DO (action, ", 'turns': [" turns "]"))
#define ASK(conditions) V2 IT ("", WHEN (conditions) ", " RUN)

/* The modes A and B, which has `own`, and C. */
#define MODES(members, own, rule, ...)                                                                       \
  V2 IT (members "'modes': [{'name': 'A'}, {'name': 'B'" own                                                 \
                 "}, {'name': 'C'}], 'transitions': [" __VA_ARGS__ "], ",                                    \
         rule)
#define TWO_BRAINS(first, second) V2 "'brains': {'a': {'modes': [" first "]}, 'b': {'modes': [" second "]}}"
#define SWITCHING(members) ENEMY (1, 1, "'brains': ['a', 'b'], 'switch_every': 2" members)

static const SpoorRuleCase cases[] = {
  { "/maze/mode/an-enemy-starts-in-the-first", LONG, MODES ("", "", RUN, ""), ".", "e1.mode=A e1.began=1" },
  { "/maze/mode/or-in-its-own", LONG, ENEMY (1, 1, "'brain': 'it', 'mode': 'B'") MODES ("", "", RUN, ""), ".",
    "e1.mode=B" },
  { "/maze/mode/what-it-lacks-is-the-brain's", LONG, MODES ("'speed': 200, ", "", RUN, TO ("B", "")), ".",
    "e1.went=RR" },
  { "/maze/mode/its-own-speed-has-no-speed-ups", LONG,
    MODES ("'speed_ups': [{'after': 0, 'speed': 300}], ", ", 'speed': 100", RUN, TO ("B", "")), ".",
    "e1.went=R" },
  { "/maze/mode/its-own-rules", LONG, MODES ("", ", 'rules': []", RUN, TO ("B", IF ("'after': 1"))), "..",
    "e1.rules=0-" },
  { "/maze/mode/its-own-order", ROOM,
    MODES ("", ", 'order': ['left', 'right', 'down', 'up']", CHASE, TO ("B", "")), ".", "e1.went=L" },
  { "/maze/mode/its-own-hearing", "###### #E#Pc# ######",
    MODES ("'hearing': 9, ", ", 'hearing': 0", STAY, TO ("B", "")), ".R", "e1.noise=none" },
  { "/maze/mode/its-own-ignores", "##### #E=P# #####",
    MODES ("", ", 'ignores': ['fence']", CHASE, TO ("B", IF ("'after': 1"))), "..", "e1.went=.R" },
  { "/maze/mode/a-new-brain-keeps-one-of-the-same-name", LONG,
    SWITCHING ("") TWO_BRAINS ("{'name': 'A'}", "{'name': 'B'}, {'name': 'A'}"), "...",
    "e1.mode=A e1.began=1" },
  { "/maze/mode/otherwise-its-first-begins", LONG,
    SWITCHING ("") TWO_BRAINS ("{'name': 'A'}", "{'name': 'B'}, {'name': 'C'}"), "...",
    "e1.mode=B e1.began=3" },
  { "/maze/mode/regrouping-takes-it-from-the-next-turn's-brain", "##### #E.P# #####",
    "'regroup': true, 'lives': 2, " SWITCHING ("")
        TWO_BRAINS ("{'name': 'A'}", "{'name': 'B'}, {'name': 'A'}"),
    "LL", "e1.mode=B e1.began=3" },

  { "/maze/transition/the-first-that-fits-fires", LONG,
    MODES ("", "", RUN, TO ("B", IF ("'after': 9")) ", " TO ("C", "") ", " TO ("B", "")), ".", "e1.mode=C" },
  { "/maze/transition/and-no-other", LONG,
    MODES ("", "", RUN, TO ("B", ", 'from': ['A']") ", " TO ("C", ", 'from': ['B']")), ".", "e1.mode=B" },
  { "/maze/transition/from-must-have-the-mode", LONG, MODES ("", "", RUN, TO ("B", ", 'from': ['C']")), ".",
    "e1.mode=A" },
  { "/maze/transition/with-no-from-it-leaves-any-other-mode", LONG, MODES ("", "", RUN, TO ("B", "")), "...",
    "e1.mode=B e1.began=1" },
  { "/maze/transition/a-mode-may-begin-again", LONG, MODES ("", "", RUN, TO ("A", ", 'from': ['A']")), "...",
    "e1.began=3" },
  { "/maze/transition/the-check-comes-after-the-look", ROW,
    MODES (SEES, "", STAY, TO ("B", IF ("'sees_player': true"))), ".", "e1.mode=B" },
  { "/maze/transition/and-before-the-energy", LONG,
    MODES ("'speed': 0, ", ", 'speed': 200", RUN, TO ("B", "")), ".", "e1.went=RR" },
  { "/maze/transition/a-looking-turn-is-settled-before-it", ROW,
    MODES ("", ", 'sight': {'shape': 'lines'}", STAY, TO ("B", "")), ".", "e1.sees=0" },
  { "/maze/transition/later-looks-use-the-new-sight", ROW,
    MODES (SEES, ", 'sight': {'shape': 'none'}", STAY, TO ("B", "")), ".", "e1.sees=0 e1.awake=1" },
  { "/maze/transition/a-stalled-enemy-changes-mode", LONG,
    MODES ("",
           "",
           RUN,
           TO ("B", ", 'from': ['A'], " EFFECTS (EFFECT ("stall", ", 'value': 5"))) ", " TO ("C", "")),
    "..", "e1.mode=C e1.went=" },
  { "/maze/transition/its-spot-is-last-seen", "######### #E..P#.E# #########",
    MODES (
        SEES,
        "",
        STAY,
        TO ("B", IF ("'sees_player': true") ", " EFFECTS (EFFECT ("forget", "") ", " EFFECT ("alarm", "")))),
    ".", "e2.alarm=4,1" },
  { "/maze/transition/or-else-its-tile", "######### #E#P.#.E# #########",
    MODES ("", "", STAY, TO ("B", IF ("'within': 2") ", " EFFECTS (EFFECT ("alarm", "")))), ".",
    "e2.alarm=1,1 e1.alarm=none" },
  { "/maze/transition/its-player-is-whom-it-sees", "######## #P#E..P# ########",
    MODES (SEES, "", STAY, TO ("B", ", " EFFECTS (EFFECT ("score", "")))), ".", "p1.score=0 p2.score=1" },
  { "/maze/transition/or-else-the-quarry", "######## #P#E..P# ########",
    MODES ("", "", STAY, TO ("B", ", " EFFECTS (EFFECT ("score", "")))), ".", "p1.score=1 p2.score=0" },

  { "/maze/meeting/a-harmless-enemy-catches-nobody", NEXT, V2 IT ("'harmless': true, ", CHASE), ".",
    "e1=2,1 p1.lives=1" },
  { "/maze/meeting/a-transition-takes-the-place-of-the-catch", NEXT,
    MODES ("", "", CHASE, TO ("B", ", 'on': 'touch'")), ".", "e1.mode=B p1.lives=1" },
  { "/maze/meeting/unless-it-has-a-catch", NEXT,
    MODES ("", "", CHASE, TO ("B", ", 'on': 'touch', " EFFECTS (EFFECT ("catch", "")))), ".",
    "e1.mode=B status=lost" },
  { "/maze/meeting/touch-is-not-checked-on-the-turn", ROW, MODES ("", "", STAY, TO ("B", ", 'on': 'touch'")),
    ".", "e1.mode=A" },
  { "/maze/meeting/a-player-who-is-safe-is-touched", NEXT,
    "'lives': 2, " MODES ("", "", STAY, TO ("B", ", 'on': 'touch'" IF ("'after': 1"))), "L.",
    "p1.lives=1 e1.mode=B" },
  { "/maze/meeting/an-enemy-that-stays-meets-too", NEXT,
    COUNTER ("") MODES ("", "", STAY, TO ("A", ", 'from': ['A'], 'on': 'touch', " EFFECTS (ADD))), "L",
    "n=2" },
  { "/maze/meeting/a-step-onto-an-enemy-is-an-ambush", NEXT,
    MODES ("", ", 'harmless': true", STAY, TO ("B", ", 'on': 'ambush'")), "L", "e1.mode=B p1.lives=1" },
  { "/maze/meeting/its-own-step-is-none", NEXT, MODES ("", "", CHASE, TO ("B", ", 'on': 'ambush'")), ".",
    "e1.mode=A status=lost" },
  { "/maze/meeting/nor-is-a-wait", NEXT,
    MODES ("'harmless': true, ", "", CHASE, TO ("B", ", 'on': 'ambush'")), "..", "e1.mode=A" },
  { "/maze/meeting/one-who-is-caught-meets-nobody-else", NEXT,
    "'lives': 2, 'enemies': [{'at': [1, 1], 'brain': 'it', 'mode': 'C'}, {'at': [1, 1], 'brain': 'it'}], " MODES (
        "'speed': 0, ",
        "",
        STAY,
        TO ("B", ", 'from': ['A'], 'on': 'touch'")),
    "L", "p1.lives=1 e2.mode=A" },
  { "/maze/meeting/the-tile's-effects-come-first", "##### #EX.# #####",
    "'players': [{'at': [2, 1]}], " COUNTER ("") LEGEND (TYPE ("X", ", " EFFECTS (ADD))) ", " MODES (
        "",
        "",
        CHASE,
        TO ("B", ", 'on': 'touch'" IF ("'at_least': {'n': 1}"))),
    ".", "e1.mode=B" },

  { "/maze/when/until-includes-its-turn", LONG, ASK ("'until': 2"), "...", "e1.rules=001" },
  { "/maze/when/left-counts-gold-gems-and-candy", "######### #E#P$*ch# #########",
    V2 IT ("", WHEN ("'left': 1")), "RRR", "e1.rules=-00" },
  { "/maze/when/for-counts-from-the-turn-that-the-mode-began", LONG, ASK ("'for': 2"), "...",
    "e1.rules=110" },
  { "/maze/when/on-is-any-of-the-types", "############ #E.%.......# #P##########",
    ASK ("'on': ['exit', 'hedge']"), "...", "e1.rules=110" },
  { "/maze/when/off-is-none-of-them", "############ #E.%.......# #P##########", ASK ("'off': ['floor']"),
    "...", "e1.rules=110" },
  { "/maze/when/on-heeds-neither-only-nor-ignores", "############ #EX........# #P##########",
    ONLY_X ("'only': 'players'") ", " IT ("'ignores': ['X'], ", WHEN ("'on': ['X']") ", " RUN), "..",
    "e1.rules=10" },
  { "/maze/when/an-inactive-tile-is-floor-to-on", "############ #EX........# #P##########",
    ONLY_X ("'active': {'after': 9}") ", " IT ("", WHEN ("'on': ['X']") ", " RUN), "..", "e1.rules=11" },
  { "/maze/when/occupied", "###### #E#P%# ######", V2 IT ("", WHEN ("'occupied': 'hedge'")), ".R",
    "e1.rules=-0" },
  { "/maze/when/at-home", LONG, ASK ("'at_home': false"), "..", "e1.rules=10" },
  { "/maze/when/has-last-seen", "##### #E..# ###P#", V2 IT (SEES, WHEN ("'has_last_seen': true")), ".UD",
    "e1.rules=-00" },
  { "/maze/when/has-noise", "###### #E#Pc# ######", V2 IT ("'hearing': 9, ", WHEN ("'has_noise': true")),
    ".R", "e1.rules=-0" },
  { "/maze/when/has-alarm", "###### #E#P!# ######", V2 IT ("", WHEN ("'has_alarm': true")), ".R",
    "e1.rules=-0" },
  { "/maze/when/chance-goes-by-the-rule's-roll", LONG, "'seed': 1, " V2 IT ("", WHEN ("'chance': 50")),
    "........", "e1.rules=-00---0-" },
  { "/maze/when/a-transition-rolls-as-step-255", LONG,
    "'seed': 1, " MODES ("", "", RUN, TO ("C", IF ("'chance': 0")) ", " TO ("B", IF ("'chance': 10"))),
    "..............................", "e1.mode=B e1.began=5" },

  { "/maze/approach/takes-the-first-exit-that-is-nearer", ROOM, V2 IT ("", GO ("approach", "'player'")), "..",
    "e1.went=UL" },
  { "/maze/approach/may-turn-back", ROW, FACING (2, 1, "left") V2 IT ("", GO ("approach", "'player'")), ".",
    "e1.went=R" },
  { "/maze/approach/never-goes-round", "##### #E#P# #...# #####", V2 IT ("", GO ("approach", "'player'")),
    ".", "e1.rules=-" },
  { "/maze/steer/takes-the-first-listed-exit", ROOM,
    FACING (3, 2, "down") TURNS ("steer", "'forward', 'left', 'back'"), "....", "e1.went=DRRU" },
  { "/maze/steer/offers-nothing-if-none-is-one", ROW,
    FACING (1, 1, "right") TURNS ("steer", "'left', 'right', 'back'"), ".", "e1.rules=-" },
  { "/maze/steer/no-facing-counts-as-the-first-of-the-order", ROOM, TURNS ("steer", "'right'"), ".",
    "e1.went=R" },
  { "/maze/rotate/stays-and-turns", ROOM, TURNS ("rotate", "'left', 'right'"), "..",
    "e1.went=.. e1.facing=D" },
  { "/maze/face/turns-to-the-target-through-walls", "##### #E#P# #####", V2 IT ("", GO ("face", "'player'")),
    ".", "e1.went=. e1.facing=R" },
  { "/maze/face/the-order-breaks-a-tie", ROOM, V2 IT ("", GO ("face", "[2, 1]")), ".", "e1.facing=U" },
  { "/maze/face/at-home-it-faces-as-it-started", ROOM,
    V2 IT ("", DO ("rotate", ", 'turns': ['left'], 'when': {'until': 1}") ", " GO ("face", "'home'")), "..",
    "e1.rules=01 e1.facing=." },
  { "/maze/face/offers-nothing-on-any-other-target", ROOM, V2 IT ("", GO ("face", "[3, 2]")), ".",
    "e1.rules=-" },
  { "/maze/target/nearest-is-the-first-in-a-tie", "####### #%..%.# #..E..# #.%.#P# #######",
    V2 IT ("", GO ("face", "'nearest', 'tile': 'hedge'")), ".", "e1.target=4,1" },
  { "/maze/target/nearest-passes-over-what-is-taken", "######## #E#*P.*# ########",
    V2 IT ("", GO ("face", "'nearest', 'tile': 'gem'")), "L", "e1.target=6,1" },
  { "/maze/target/nearest-may-find-none", ROOM, V2 IT ("", GO ("face", "'nearest', 'tile': 'gem'")), ".",
    "e1.rules=-" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  spoor_test_add_rule_cases (cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
