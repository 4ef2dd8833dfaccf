/* Intents, and the mends for a level that cannot be won or breaks one. */
#include "analysis/intents.h"
#include "analysis/mend.h"
#include "analysis/parting.h"
#include "support/games.h"
#include "support/impossible-mazes.h"
#include "support/mazes.h"

#define VAULT                                                                                                \
  "'spoor': 2, 'goal': 'escape', 'counters': {'keys': {'each': 'player'}}, 'legend': {"                      \
  "'k': {'name': 'Key', 'taken': true, 'effects': [{'do': 'add', 'counter': 'keys'}]}, "                     \
  "'D': {'name': 'Door', 'like': 'soil', 'needs': {'at_least': {'keys': 1}}}}"

static SpoorMendReport *
mend (SpoorMazeLevel *level)
{
  SpoorBudget budget = spoor_budget_for (100, NULL);

  budget.max_states = 2000000;
  return spoor_find_mends (&level->base, &budget, NULL);
}

static GArray *
judge (SpoorLevel *level)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (level, NULL);
  SpoorBudget budget = spoor_budget_for (100, NULL);

  return spoor_intents_judge (workspace, &budget);
}

static void
assert_sound (const SpoorMazeLevel *before, const SpoorMend *found)
{
  const SpoorMazeLevel *after = spoor_maze_level (found->level);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (found->level, NULL);
  g_autoptr (SpoorState) start = spoor_state_new (workspace, found->level->seed);

  g_assert_cmpuint (spoor_measure_win (workspace, start, found->win, &(SpoorRestriction){ 0 }), ==,
                    found->win->len);
  g_assert_cmpuint (found->n_steps, <=, SPOOR_MAX_MEND_STEPS);
  g_assert_cmpuint (spoor_maze_count_actors (after, SPOOR_ENEMY), ==,
                    spoor_maze_count_actors (before, SPOOR_ENEMY));
  for (guint i = 0; i < spoor_grid_count_tiles (&before->grid); i++)
    {
      SpoorTerrain was = spoor_grid_get (&before->grid, spoor_grid_tile (&before->grid, i));
      SpoorTerrain is = spoor_grid_get (&after->grid, spoor_grid_tile (&before->grid, i));

      g_assert_true (is == was ||
                     (was != SPOOR_EXIT && was != SPOOR_ITEM && is != SPOOR_EXIT && is != SPOOR_ITEM));
    }
}

static void
test_random_levels (void)
{
  for (guint32 seed = 0, count = 0; count < 12; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_impossible_maze (seed, 7, 7);
      g_autoptr (SpoorMendReport) report = level != NULL ? mend (level) : NULL;

      if (level == NULL)
        continue;
      count++;
      for (guint i = 0; i < report->mends->len; i++)
        assert_sound (level, report->mends->pdata[i]);
      if (spoor_test_count_single_mends (level, 5000) == 0)
        continue;
      g_assert_cmpint (report->outcome, ==, SPOOR_MEND_FOUND);
      g_assert_cmpuint (((const SpoorMend *) report->mends->pdata[0])->n_steps, ==, 1);
    }
}

static void
test_thick_walls (void)
{
  g_autoptr (SpoorMazeLevel) two = spoor_test_maze ("###### #P##># ######", "'goal': 'escape'");
  g_autoptr (SpoorMazeLevel) four = spoor_test_maze ("######## #P####># ########", "'goal': 'escape'");
  g_autoptr (SpoorMendReport) mended = mend (two);
  g_autoptr (SpoorMendReport) hopeless = mend (four);

  g_assert_cmpuint (((const SpoorMend *) mended->mends->pdata[0])->n_steps, ==, 2);
  g_assert_cmpuint (hopeless->mends->len, ==, 0);
}

static void
test_key_behind_its_door (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (
      "######## #P..Dk># ########", VAULT ", 'intents': [{'needs': 'tile:Key'}, {'needs': 'tile:Door'}]");
  g_autoptr (SpoorMendReport) report = mend (level);
  const SpoorMend *best = report->mends->pdata[0];

  g_assert_cmpstr (best->steps[0].type, ==, "move-key");
  g_assert_cmpuint (best->breaks->len, ==, 0);
}

static void
test_broken_intent (void)
{
  g_autoptr (SpoorMazeLevel) level =
      spoor_test_maze ("####### #P.D.># #k.#..# #.....# #######",
                       VAULT ", 'intents': [{'needs': 'tile:Key'}], "
                             "'runs': [{'name': 'Round', 'moves': ['RDDRRRUU'], 'expect': 'won'}]");
  g_autoptr (GArray) before = judge (&level->base);
  g_autoptr (SpoorMendReport) report = mend (level);
  const SpoorMend *best = report->mends->pdata[0];
  g_autoptr (GArray) after = judge (best->level);
  bool breaks_run = false;

  g_assert_cmpint (g_array_index (before, SpoorJudgement, 0).status, ==, SPOOR_INTENT_BROKEN);
  g_assert_cmpuint (g_array_index (before, SpoorJudgement, 0).win->len, ==, 8);
  g_assert_cmpint (g_array_index (after, SpoorJudgement, 0).status, ==, SPOOR_INTENT_HOLDS);
  for (guint i = 0; i < report->mends->len; i++)
    {
      const SpoorMend *found = report->mends->pdata[i];

      assert_sound (level, found);
      breaks_run |= found->breaks->len == 1 && strstr (found->breaks->pdata[0], "Round") != NULL;
    }
  g_assert_true (breaks_run);
}

static void
test_bundled_intents (gconstpointer game)
{
  g_autoptr (SpoorPack) pack = spoor_test_game (game);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (GArray) judgements = judge (spoor_pack_get_level (pack, i));

      g_test_message ("%s", spoor_pack_get_level (pack, i)->name);
      g_assert_cmpuint (judgements->len, >, 0);
      g_assert_cmpuint (spoor_judgements_count (judgements, SPOOR_INTENT_HOLDS), ==, judgements->len);
    }
}

static void
test_parting (void)
{
  g_autoptr (SpoorMazeLevel) old = spoor_test_maze ("####### #P...># #######", "'goal': 'escape'");
  g_autoptr (SpoorMazeLevel) walled = spoor_test_maze ("####### #P..#># #######", "'goal': 'escape'");
  g_autoptr (GArray) moves = spoor_maze_kind.parse_moves ((const char *const[]){ "RRRR", NULL }, NULL);

  g_assert_cmpuint (spoor_find_parting (&old->base, &walled->base, moves, NULL), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mend/one-edit-is-found-wherever-one-will-do", test_random_levels);
  g_test_add_func ("/mend/it-changes-at-most-three-things", test_thick_walls);
  g_test_add_func ("/mend/a-key-moves-out-from-behind-its-door", test_key_behind_its_door);
  g_test_add_func ("/mend/a-broken-intent-holds-again-and-broken-runs-are-named", test_broken_intent);
  g_test_add_func ("/mend/an-old-win-fails-where-the-player-is-stopped", test_parting);
  g_test_add_data_func ("/intents/those-of-the-labyrinths-hold", "labyrinth", test_bundled_intents);
  g_test_add_data_func ("/intents/those-of-the-heists-hold", "heist", test_bundled_intents);
  return g_test_run ();
}
