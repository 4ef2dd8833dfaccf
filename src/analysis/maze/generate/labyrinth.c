/* Nothing about a labyrinth's shape foretells how hard it is, so a seed makes one for each difficulty, and
 * they are ranked by the length of their solutions. */
#include <glib/gi18n-lib.h>

#include "analysis/check.h"
#include "analysis/maze/generate/lattice.h"
#include "analysis/maze/goal-distance.h"

#define MAX_DRAFTS 2000
#define STATES_TO_FIND 20000
#define STATES_TO_SHORTEN 60000
#define STATES_TO_DASH 200000
#define JUNCTIONS_PER_PILLAR 20

bool
spoor_labyrinth_falls_to_dash (SpoorMazeLevel *level, GCancellable *cancellable)
{
  g_autoptr (SpoorMazeLevel) hurried = spoor_maze_level (spoor_level_copy (&level->base));
  g_autoptr (SpoorGoalDistance) distance = spoor_goal_distance_new (level, NULL);
  guint start = spoor_grid_index (&level->grid, spoor_maze_get_actor (level, SPOOR_PLAYER, 0)->at);
  g_autoptr (SpoorSolution) solution = NULL;

  hurried->settings.turn_limit =
      (int) MIN (spoor_goal_distance_get_field (distance, 0, false)[start], G_MAXINT);
  solution = spoor_draft_solve (hurried, STATES_TO_DASH, true, cancellable);
  return solution->verdict != SPOOR_VERDICT_IMPOSSIBLE;
}

/* Any of the junctions that are nearly the farthest from the player. */
static SpoorTile
pick_lair (const SpoorMazeLevel *level, const SpoorLattice *lattice, SpoorLuck *luck)
{
  g_autoptr (SpoorGoalDistance) distance = spoor_goal_distance_new (level, NULL);
  const guint32 *steps = spoor_goal_distance_get_field (distance, 0, true);
  SpoorTile lair = spoor_maze_get_actor (level, SPOOR_PLAYER, 0)->at;

  for (int i = 0; i < 12; i++)
    {
      SpoorTile tile = spoor_lattice_get_tile (
          lattice,
          spoor_draft_pick_tile (luck, (SpoorArea){ 0, 0, lattice->columns.count, lattice->rows.count }));

      if (steps[spoor_grid_index (&level->grid, tile)] > steps[spoor_grid_index (&level->grid, lair)])
        lair = tile;
    }
  return lair;
}

static SpoorMazeLevel *
draw (const SpoorRecipe *recipe, SpoorLuck *luck)
{
  SpoorMazeLevel *level =
      spoor_draft_new (recipe, SPOOR_WALL, _ ("Labyrinth"),
                       _ ("Lure the guardian off the item, and let your trail lead it the wrong way."));
  SpoorLattice lattice = { .is_mirrored = false };
  int wide_percent = spoor_luck_between (luck, 10, 60);
  SpoorTile lair;

  level->settings.trail = true;
  spoor_lines_spread (&lattice.columns, 1, recipe->size.width - 2, wide_percent, luck);
  spoor_lines_spread (&lattice.rows, 1, recipe->size.height - 2, wide_percent, luck);
  spoor_lattice_join_all (&lattice);
  spoor_lattice_thin (&lattice, spoor_luck_between (luck, 60, 92), 1, luck);
  for (int i = 1 + lattice.columns.count * lattice.rows.count / JUNCTIONS_PER_PILLAR; i > 0; i--)
    spoor_lattice_ring (&lattice, spoor_draft_pick_tile (luck, (SpoorArea){ 0, 0, lattice.columns.count - 1,
                                                                            lattice.rows.count - 1 }));
  spoor_lattice_carve (&lattice, level, SPOOR_FLOOR);
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  lair = pick_lair (level, &lattice, luck);
  spoor_grid_set (&level->grid, lair, SPOOR_ITEM);
  spoor_draft_add_enemy (level, lair, "guardian");
  return level;
}

/* Returns the draft with its solution, or NULL if it is too hard or too easy. */
static SpoorLevel *
judge (SpoorMazeLevel *level, GCancellable *cancellable)
{
  g_autoptr (SpoorSolution) first = spoor_draft_solve (level, STATES_TO_FIND, true, cancellable);
  g_autoptr (SpoorSolution) best = NULL;

  if (first->verdict != SPOOR_VERDICT_SOLVED || spoor_labyrinth_falls_to_dash (level, cancellable))
    return NULL;
  best = spoor_draft_solve (level, STATES_TO_SHORTEN, false, cancellable);
  return spoor_level_with_solution (&level->base, best->moves != NULL ? best->moves : first->moves);
}

static gsize
get_length (const SpoorLevel *level)
{
  return strlen (((const SpoorRun *) level->runs->pdata[0])->moves[0]);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) get_length (*(SpoorLevel *const *) a) - (int) get_length (*(SpoorLevel *const *) b);
}

SpoorLevel *
spoor_generate_labyrinth (const SpoorRecipe *recipe, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) ladder = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_level_unref);
  SpoorLuck luck = { recipe->seed };

  for (int i = 0;
       i < MAX_DRAFTS && ladder->len < SPOOR_MAX_DIFFICULTY && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (SpoorMazeLevel) draft = draw (recipe, &luck);
      SpoorLevel *level = judge (draft, cancellable);

      if (level != NULL)
        g_ptr_array_add (ladder, level);
    }
  g_ptr_array_sort (ladder, compare_lengths);
  return ladder->len > 0
             ? spoor_level_ref (ladder->pdata[(recipe->difficulty - 1) * ladder->len / SPOOR_MAX_DIFFICULTY])
             : NULL;
}
