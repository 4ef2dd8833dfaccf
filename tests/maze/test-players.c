/* What a player may do, and how a game ends. */
#include "support/rule-cases.h"

#define HUNTER IT ("", GO ("path", "'player'"))
#define STATUE IT ("", STAY)

static const SpoorRuleCase cases[] = {
  { "/maze/tiles/a-wall-stops-a-player-who-still-turns", "#### #P.# ####", "", "U", "p1=1,1 p1.facing=U" },
  { "/maze/tiles/a-fence-stops-a-player", "##### #P=.# #####", "", "R", "p1=1,1" },
  { "/maze/tiles/outside-the-grid-is-wall", "### P.# ###", "", "L", "p1=0,1" },
  { "/maze/tiles/soil-becomes-floor", "#### #P:# ####", "", "R", "p1=2,1 t2,1=. p1.score=0" },
  { "/maze/tiles/gold-gems-and-candy-score", "###### #P$*c# ######", "", "RRRL",
    "p1.score=3 t2,1=. t3,1=. t4,1=." },
  { "/maze/tiles/a-heart-is-a-life", "#### #Ph# ####", "", "RLR", "p1.lives=2 t2,1=." },
  { "/maze/tiles/a-hedge-stays", "#### #P%# ####", "", "R", "p1=2,1 t2,1=%" },
  { "/maze/tiles/an-enemy-cannot-dig", "###### #P.:E# ######", HUNTER, "..", "e1.went=.. e1.rules=--" },
  { "/maze/tiles/an-enemy-cannot-cross-a-fence", "###### #P.=E# ######", HUNTER, ".", "e1=4,1" },
  { "/maze/tiles/an-enemy-walks-where-a-player-dug", "####### #P:..E# #######", HUNTER, "RL.", "e1=2,1" },
  { "/maze/tiles/an-enemy-leaves-gems-and-enters-hedges", "####### #P.%*E# #######", HUNTER, "..",
    "e1=3,1 t4,1=*" },
  { "/maze/tiles/actors-never-block-each-other", "##### #PP.# #####", "", "R .", "p1=2,1 p2=2,1" },

  { "/maze/wrap/a-player-comes-round", "##### P.#.. #####", "'wrap': true", "L", "p1=4,1" },
  { "/maze/wrap/a-path-comes-round", "####### .E#.P.. #######", "'wrap': true, " HUNTER, "..",
    "e1.went=LL e1=6,1" },

  { "/maze/trail/a-step-leaves-a-dot", "##### #P..# #####", "'trail': true", "RR", "dots=2" },
  { "/maze/trail/a-step-onto-a-dot-picks-it-up", "##### #P..# #####", "'trail': true", "RRL", "dots=1" },
  { "/maze/trail/waiting-and-bumping-leave-none", "##### #P..# #####", "'trail': true", ".U", "dots=0" },
  { "/maze/trail/a-tile-holds-one-dot", "###### #PP..# ######", "'trail': true", "RR .R", "dots=2" },

  { "/maze/order/player-one-is-first-on-turn-one", "##### #P*P# #####", "", "R L", "p1.score=1 p2.score=0" },
  { "/maze/order/player-two-is-first-on-turn-two", "##### #P*P# #####", "", ".R .L",
    "p1.score=0 p2.score=1" },
  { "/maze/order/nobody-acts-after-the-end", "##### #P>E# #####", "'goal': 'escape', " HUNTER, "RR",
    "status=won turn=1 e1=3,1" },

  { "/maze/goal/retrieve-needs-the-way-back", "#### #P!# ####", "'goal': 'retrieve'", "R",
    "status=playing p1.items=1" },
  { "/maze/goal/retrieve-ends-on-the-start-tile", "#### #P!# ####", "'goal': 'retrieve'", "RL",
    "status=won" },
  { "/maze/goal/retrieve-needs-your-own-start", "##### #P!P# #####", "'goal': 'retrieve'", "RR",
    "status=playing" },
  { "/maze/goal/collect-needs-all-but-hearts", "####### #P*$ch# #######", "'goal': 'collect'", "RRRR",
    "status=won turn=3" },
  { "/maze/goal/score-finishes", "#### #Pc# ####", "'goal': 'score'", "R", "status=finished" },
  { "/maze/goal/the-turn-limit-loses", "#### #P*# ####", "'goal': 'collect', 'turn_limit': 2", "...",
    "status=lost turn=2" },
  { "/maze/goal/the-turn-limit-finishes-a-score", "#### #P*# ####", "'goal': 'score', 'turn_limit': 2", "...",
    "status=finished turn=2" },
  { "/maze/goal/a-win-on-the-last-turn-counts", "#### #P*# ####", "'goal': 'collect', 'turn_limit': 2", ".R",
    "status=won" },

  { "/maze/contact/walking-into-an-enemy-loses", "#### #PE# ####", STATUE, "R", "status=lost p1.lives=0" },
  { "/maze/contact/comes-before-the-goal", "#### #P># ####",
    "'goal': 'escape', 'enemies': [{'at': [2, 1], 'brain': 'it'}], " STATUE, "R", "status=lost" },
  { "/maze/contact/grace-keeps-a-player-safe", "#### #PE# ####", "'lives': 3, 'grace': 2, " STATUE, "R..",
    "p1.lives=2" },
  { "/maze/contact/grace-ends", "#### #PE# ####", "'lives': 3, 'grace': 2, " STATUE, "R...", "p1.lives=1" },
  { "/maze/contact/a-point-penalty-stops-at-zero", "##### #P*E# #####",
    "'penalty': 'point', 'grace': 0, " STATUE, "RR..", "p1.score=0 p1.lives=1 status=playing" },
  { "/maze/contact/the-item-goes-back", "##### #P!E# #####", "'goal': 'retrieve', 'lives': 2, " STATUE, "RR",
    "p1.items=0 t2,1=!" },
  { "/maze/contact/respawn-keeps-the-facing", "##### #E.P# #####", "'lives': 2, 'respawn': true, " STATUE,
    "LL", "p1=3,1 p1.facing=L p1.lives=1" },
  { "/maze/contact/a-player-who-is-out-is-skipped", "###### #PE.P# ######", STATUE, "RR .L",
    "p1=2,1 p2=3,1 status=playing" },
  { "/maze/contact/a-fast-enemy-cannot-jump-a-player", "###### #E.P.# ######",
    IT ("'speed': 300, ", GO ("path", "[4, 1]")), ".", "status=lost e1=3,1" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  spoor_test_add_rule_cases (cases, G_N_ELEMENTS (cases));
  return g_test_run ();
}
