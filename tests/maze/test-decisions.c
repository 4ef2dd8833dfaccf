/* How an enemy paces itself and decides: conditions, actions, targets, patrols and dice. */
#include "support/rule-cases.h"

#define LONG "############ #E.........# ############ #P########## ############"
#define ROOM "####### #P....# #..E..# #.....# #######"
#define RUN(members) IT (members, GO ("path", "[10, 1]"))
#define FACING(x, y, way) "'enemies': [{'at': [" #x ", " #y "], 'facing': '" way "', 'brain': 'it'}], "
#define TARGET(target) IT ("", GO ("beeline", target))
#define SNIFF "'trail': true, " IT ("", DO ("scent", ", 'when': {'after': 8}"))
#define POSTS(posts) "'checkpoints': [" posts "], "
#define PATROL(members) IT ("", DO ("patrol", members))

static const SpoorRuleCase cases[] = {
  { "/maze/speed/60-is-three-steps-in-five-turns", LONG, RUN ("'speed': 60, "), ".....", "e1=4,1" },
  { "/maze/speed/167-is-five-steps-in-three-turns", LONG, RUN ("'speed': 167, "), "...", "e1=6,1" },
  { "/maze/speed/0-never-steps", LONG, RUN ("'speed': 0, "), "...", "e1.went=" },
  { "/maze/speed/a-speed-up-starts-after-its-turn", LONG,
    RUN ("'speed_ups': [{'after': 2, 'speed': 200}, {'after': 3, 'speed': 0}], "), ".....", "e1=5,1" },
  { "/maze/roles/switch-every-so-many-turns", ROOM,
    "'enemies': [{'at': [3, 2], 'brains': ['east', 'west'], 'switch_every': 2}], 'brains': {'east': {'rules': [" GO (
        "path",
        "[5, 2]") "]}, 'west': {'rules': [" GO ("path", "[1, 2]") "]}}",
    ".....", "e1.went=RRLLR" },

  { "/maze/rules/the-first-that-offers-a-move-decides", ROOM,
    IT ("", WHEN ("'after': 9") ", " GO ("path", "'noise'") ", " STAY ", " DO ("roam", "")), ".",
    "e1.rules=2" },
  { "/maze/rules/all-conditions-must-hold", ROOM, IT ("", WHEN ("'after': 1, 'within': 3")), "..",
    "e1.rules=-0" },
  { "/maze/when/within-includes-its-edge", "####### #P..E.# #######", IT ("", WHEN ("'within': 2")), ".R",
    "e1.rules=-0" },
  { "/maze/when/beyond-leaves-out-its-edge", "####### #P..E.# #######", IT ("", WHEN ("'beyond': 2")), ".R",
    "e1.rules=0-" },
  { "/maze/when/cycle-starts-on", ROOM, IT ("", WHEN ("'cycle': [2, 1]")), ".....", "e1.rules=00-00" },
  { "/maze/when/watched-needs-the-facing", "####### #P..E.# #######", IT ("", WHEN ("'watched': true")), ".U",
    "e1.rules=0-" },
  { "/maze/when/watched-needs-a-clear-line", "####### #P.#E.# #######", IT ("", WHEN ("'watched': false")),
    ".", "e1.rules=0" },
  { "/maze/when/a-hedge-hides-no-enemy", "###### #P..%# ######",
    FACING (4, 1, "up") IT ("", WHEN ("'watched': true")), ".", "e1.rules=0" },
  { "/maze/when/awake-outlasts-sight", "##### #E.P# ###.# #####",
    IT ("'sight': {'shape': 'lines'}, ", WHEN ("'sees_player': true") ", " WHEN ("'awake': true")), ".D",
    "e1.rules=01" },
  { "/maze/when/item-taken", "###### #E#!P# ######",
    "'goal': 'retrieve', " IT ("", WHEN ("'item_taken': true")), ".L", "e1.rules=-0" },
  { "/maze/when/the-quarry-is-the-nearest-player", "######## #P..EP.# ########",
    TARGET ("'player', 'ahead': 1"), ".", "e1.target=6,1" },

  { "/maze/path/goes-round-walls", "##### #E#P# #.#.# #...# #####", IT ("", GO ("path", "'player'")), ".....",
    "e1.went=DDRRU" },
  { "/maze/path/may-turn-back", "###### #P...# ######",
    FACING (3, 1, "right") IT ("", GO ("path", "'player'")), ".", "e1.went=L" },
  { "/maze/path/the-order-breaks-a-tie", ROOM,
    IT ("'order': ['left', 'right', 'down', 'up'], ", GO ("path", "'player'")), "..", "e1.went=LL" },
  { "/maze/path/offers-nothing-for-a-wall", ROOM, IT ("", GO ("path", "[3, 0]")), ".", "e1.rules=-" },
  { "/maze/beeline/never-turns-back-by-choice", "###### #P...# ######",
    FACING (3, 1, "right") TARGET ("'player'"), "..", "e1.went=RL" },
  { "/maze/beeline/ignores-walls-ahead", "###### #..#P# #E.#.# #....# ######", TARGET ("'player'"), "..",
    "e1.went=RU" },
  { "/maze/beeline/measures-after-the-wrap", "####### E.....P #######", "'wrap': true, " TARGET ("[5, 1]"),
    ".", "e1.went=L" },
  { "/maze/flee/takes-the-farthest", ROOM, IT ("", GO ("flee", "'player'")), ".", "e1.went=R" },
  { "/maze/onward/follows-a-bend-and-stops-at-a-junction", "##### #..#P ##.## #...# #####",
    FACING (1, 1, "right") IT ("", DO ("onward", "")), "....", "e1.went=RDD. e1.rules=000-" },
  { "/maze/scent/nearer-dot-beats-longer-trail", "############# #P.....E.P..# ####.#####.## #############",
    SNIFF, "RRRD..... .RD......", "e1.went=........R" },
  { "/maze/scent/longer-trail-breaks-a-tie", "########### #..P.E.P..# #.#######.# ###########", SNIFF,
    "LLD...... RR.......", "e1.went=........L" },
  { "/maze/scent/the-order-breaks-a-full-tie", "########### #..P.E.P..# ###########", SNIFF,
    "LL....... RR.......", "e1.went=........L" },
  { "/maze/scent/a-hedge-hides-the-dots", "######## #E.%P..# ########", SNIFF, "RR.......",
    "e1.rules=---------" },
  { "/maze/roam/avoids-a-dead-end", "##### ##.#P #.E## #..## #####", IT ("", DO ("roam", "")), ".",
    "e1.went=D" },
  { "/maze/roam/turns-back-from-a-dead-end", "####### #.....# #..###P #######",
    FACING (3, 1, "right") IT ("", DO ("roam", "")), ".", "e1.went=L" },
  { "/maze/roam/takes-the-first-if-all-are-dead-ends", "##### #.E.# ####P", IT ("", DO ("roam", "")), ".",
    "e1.went=L" },
  { "/maze/wander/turns-about-at-a-dead-end", "#### #..# ###P",
    FACING (2, 1, "right") IT ("", DO ("wander", "")), "..", "e1.went=.L e1.rules=00" },
  { "/maze/wander/each-enemy-rolls-its-own-dice", "######## #......# #.E..E.# #......# #######P",
    "'seed': 3, " IT ("", DO ("wander", "")), ".", "e1.went=U e2.went=L" },

  { "/maze/target/ahead-may-leave-the-grid", ROOM, TARGET ("'player', 'ahead': 4"), "U", "e1.target=1,-3" },
  { "/maze/target/behind", ROOM, TARGET ("'player', 'ahead': -2"), "L", "e1.target=3,1" },
  { "/maze/target/flank-mirrors-the-partner", ROOM,
    "'enemies': [{'at': [3, 2], 'brain': 'it'}, {'at': [5, 3], 'brain': 'sentry'}], " TARGET (
        "'flank', 'ahead': 1, 'partner': 'sentry'"),
    ".", "e1.target=-1,-1" },
  { "/maze/target/flank-needs-a-partner", ROOM, TARGET ("'flank', 'partner': 'it'"), ".", "e1.rules=-" },
  { "/maze/target/random", ROOM, "'seed': 7, " TARGET ("'random'"), ".", "e1.target=5,1" },
  { "/maze/target/home", ROOM, TARGET ("'home'"), "..", "e1.target=3,2" },
  { "/maze/target/top-left", ROOM, TARGET ("'top_left'"), ".", "e1.target=0,0" },
  { "/maze/target/top-right", ROOM, TARGET ("'top_right'"), ".", "e1.target=6,0" },
  { "/maze/target/bottom-left", ROOM, TARGET ("'bottom_left'"), ".", "e1.target=0,4" },
  { "/maze/target/bottom-right", ROOM, TARGET ("'bottom_right'"), ".", "e1.target=6,4" },

  { "/maze/patrol/needs-a-route", LONG, PATROL (""), ".", "e1.rules=-" },
  { "/maze/patrol/goes-round-its-posts", LONG, POSTS ("{'at': [2, 1]}, {'at': [4, 1]}") PATROL (""),
    "........", "e1.went=R.RR.LL." },
  { "/maze/patrol/follows-its-own-route", LONG,
    "'enemies': [{'at': [3, 1], 'brain': 'it', 'route': [1, 0]}], " POSTS ("{'at': [2, 1]}, {'at': [4, 1]}")
        PATROL (""),
    "....", "e1.went=R.LL" },
  { "/maze/patrol/looks-each-way-for-its-pause", LONG,
    POSTS ("{'at': [2, 1], 'look': ['up', 'down']}, {'at': [4, 1]}") PATROL (", 'pause': 2"), "....",
    "e1.went=R... e1.facing=D" },
  { "/maze/patrol/skips-a-post-that-it-cannot-reach", LONG,
    POSTS ("{'at': [1, 3]}, {'at': [4, 1]}") PATROL (""), "..", "e1.rules=-0 e1.target=4,1" },
  { "/maze/patrol/picks-by-the-dice", ROOM,
    "'seed': 5, " POSTS ("{'at': [2, 2]}, {'at': [5, 2]}, {'at': [3, 1]}") PATROL (", 'pick': 'random'"), ".",
    "e1.target=5,2" },
  { "/maze/patrol/another-rule-drops-the-post-but-not-the-last", LONG,
    POSTS ("{'at': [2, 1]}, {'at': [6, 1]}")
        IT ("", WHEN ("'after': 1, 'cycle': [1, 2]") ", " DO ("patrol", "")),
    ".....", "e1.went=R.R.R e1.target=6,1" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  spoor_test_add_rule_cases (cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
