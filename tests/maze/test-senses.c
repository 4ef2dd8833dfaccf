/* What an enemy sees, hears and remembers. */
#include "support/rule-cases.h"

#define SIGHT(members) IT ("'sight': {" members "}, ", STAY)
#define LINES SIGHT ("'shape': 'lines'")
#define ROUND SIGHT ("'shape': 'cone', 'angle': 360")
#define CONE(angle)                                                                                          \
  "'enemies': [{'at': [2, 1], 'facing': 'right', 'brain': 'it'}], " SIGHT ("'shape': 'cone', 'angle': " angle)
#define EARS(tiles) IT ("'hearing': " tiles ", ", STAY)

static const SpoorRuleCase cases[] = {
  { "/maze/sight/lines-see-along-a-row", "###### #E..P# ######", LINES, ".",
    "e1.sees=1 e1.last_seen=4,1 e1.awake=1" },
  { "/maze/sight/lines-miss-a-diagonal", "#### #E.# #.P# ####", LINES, ".", "e1.sees=0 e1.awake=0" },
  { "/maze/sight/soil-blocks", "###### #E:.P# ######", LINES, ".", "e1.sees=0" },
  { "/maze/sight/a-fence-does-not-block", "###### #E=.P# ######", LINES, ".", "e1.sees=1" },
  { "/maze/sight/dug-soil-does-not-block", "###### #E.:P# ######", LINES, "LR",
    "e1.sees=1 e1.last_seen=4,1" },
  { "/maze/sight/a-hedge-blocks", "###### #E%.P# ######", LINES, ".", "e1.sees=0" },
  { "/maze/sight/a-hedge-hides-whoever-is-in-it", "##### #E.%# ###P# #####", LINES, "U", "e1.sees=0" },
  { "/maze/sight/a-hedge-hides-nobody-from-next-door", "#### #E%# ##P# ####", LINES, "U", "e1.sees=1" },
  { "/maze/sight/range-includes-its-edge", "###### #E..P# ######", SIGHT ("'shape': 'lines', 'range': 3"),
    ".", "e1.sees=1" },
  { "/maze/sight/range-ends", "###### #E..P# ######", SIGHT ("'shape': 'lines', 'range': 2"), ".",
    "e1.sees=0" },
  { "/maze/sight/does-not-wrap", "##### E.#.P #####", "'wrap': true, " LINES, ".", "e1.sees=0" },
  { "/maze/sight/a-right-angle-cone-includes-the-diagonal", "###### #....# #..P.# ######", CONE ("90"), ".",
    "e1.sees=1" },
  { "/maze/sight/a-narrow-cone-misses-the-diagonal", "###### #....# #..P.# ######", CONE ("60"), ".",
    "e1.sees=0" },
  { "/maze/sight/a-wide-cone-sees-past-the-diagonal", "####### #.....# #.....# #.....# #...P.# #######",
    CONE ("120"), ".", "e1.sees=1" },
  { "/maze/sight/a-half-circle-includes-the-side", "##### #...# #.P.# #####", CONE ("180"), ".",
    "e1.sees=1" },
  { "/maze/sight/a-half-circle-misses-behind", "##### #P..# #####", CONE ("180"), ".", "e1.sees=0" },
  { "/maze/sight/no-facing-sees-all-round", "##### #PE.# #####", SIGHT ("'shape': 'cone', 'angle': 60"), ".",
    "e1.sees=1" },
  { "/maze/sight/one-corner-does-not-block", "#### #E## #.P# ####", ROUND, ".", "e1.sees=1" },
  { "/maze/sight/two-corners-block", "#### #E## ##P# ####", ROUND, ".", "e1.sees=0" },
  { "/maze/sight/the-nearest-player-is-seen", "####### #P.EP.# #######", LINES, ".", "e1.sees=2" },
  { "/maze/sight/the-first-of-equals-is-seen", "##### #PEP# #####", LINES, ".", "e1.sees=1" },
  { "/maze/sight/a-safe-player-is-unseen", "#### #PE# ####", "'lives': 2, " LINES, "RL", "e1.sees=0" },
  { "/maze/sight/it-looks-only-every-so-often", "##### #E.P# #####", SIGHT ("'shape': 'lines', 'every': 3"),
    "..", "e1.sees=0" },
  { "/maze/sight/it-looks-on-a-multiple", "##### #E.P# #####", SIGHT ("'shape': 'lines', 'every': 3"), "...",
    "e1.sees=1" },
  { "/maze/sight/tracking-looks-sooner", "###### #E.P.# ######",
    SIGHT ("'shape': 'lines', 'every': 3, 'every_tracking': 1"), "...R", "e1.last_seen=4,1" },
  { "/maze/sight/last-seen-stays-behind", "##### #E.P# ###.# #####", LINES, ".D",
    "e1.sees=0 e1.last_seen=3,1" },
  { "/maze/sight/tracks-exit-sees-which-way", "##### #E.P# ###.# ###.# #####",
    SIGHT ("'shape': 'lines', 'tracks_exit': true"), ".DD", "e1.sees=0 e1.last_seen=3,2" },

  { "/maze/hearing/candy-in-range-wakes", "###### #E#cP# ######", EARS ("2"), "L",
    "e1.noise=3,1 e1.awake=1" },
  { "/maze/hearing/candy-out-of-range-does-not", "###### #E#cP# ######", EARS ("1"), "L",
    "e1.noise=none e1.awake=0" },
  { "/maze/hearing/a-gem-is-silent", "###### #E#*P# ######", EARS ("9"), "L", "e1.noise=none" },
  { "/maze/hearing/seeing-drops-the-noise", "###### #E..c# ####P# ######",
    IT ("'hearing': 9, 'sight': {'shape': 'lines'}, ", STAY), "U", "e1.noise=none e1.last_seen=4,1" },
  { "/maze/hearing/a-noise-drops-last-seen", "##### #E.P# ###.# ###c# #####",
    IT ("'hearing': 9, 'sight': {'shape': 'lines'}, ", STAY), ".DD", "e1.noise=3,3 e1.last_seen=none" },

  { "/maze/memory/the-item-raises-the-alarm", "###### #E#!P# ######", "'goal': 'retrieve', " IT ("", STAY),
    "L", "e1.alarm=3,1 e1.awake=1" },
  { "/maze/memory/reaching-the-alarm-forgets-it", "####### #E.!P.# ###.### #######",
    "'goal': 'retrieve', " IT ("", GO ("path", "'alarm'")), "LD.", "e1.went=RR. e1.alarm=none" },
  { "/maze/memory/reaching-the-noise-forgets-it", "###### #E.cP# ######",
    IT ("'hearing': 5, ", GO ("path", "'noise'")), "LR.", "e1.went=RR. e1.noise=none" },
  { "/maze/memory/reaching-last-seen-forgets-it", "###### #E.P## ###..# ######",
    IT ("'sight': {'shape': 'lines'}, 'speed': 50, ", GO ("path", "'last_seen'")), ".DR.",
    "e1=3,1 e1.last_seen=none" },
  { "/maze/memory/survives-a-switch-but-sight-does-not", "##### #..P# #####",
    "'enemies': [{'at': [1, 1], 'brains': ['it', 'blind']}], 'brains': {'it': {'sight': {'shape': 'lines'}, 'rules': []}, 'blind': {'rules': []}}",
    "..", "e1.sees=0 e1.last_seen=3,1 e1.awake=1" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  spoor_test_add_rule_cases (cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
