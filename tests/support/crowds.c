#include "support/crowds.h"

#include "support/mazes.h"

#define HUNTER "eye-smart"
#define N_SHARED_POSTS 8

static SpoorTile
pick_crossing (GRand *dice, int side)
{
  int x = g_rand_int_range (dice, 0, side - 2) | 1;

  return (SpoorTile){ x, g_rand_int_range (dice, 0, side - 2) | 1 };
}

static bool
patrols (const SpoorBrain *brain)
{
  for (guint i = 0; i < brain->rules->len; i++)
    if (spoor_brain_get_rule (brain, i)->action == SPOOR_DO_PATROL)
      return true;
  return false;
}

static void
give_route (SpoorMazeLevel *level, guint index, bool is_own)
{
  SpoorActor *enemy = spoor_maze_edit_actor (level, SPOOR_ENEMY, index);

  enemy->route = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < (is_own ? 2 : N_SHARED_POSTS); i++)
    {
      int post = is_own ? (int) spoor_maze_count_actors (level, SPOOR_CHECKPOINT) : i;

      if (is_own)
        spoor_maze_add_actor (level, SPOOR_CHECKPOINT, (SpoorTile){ ABS (enemy->at.x - 8 * i), enemy->at.y });
      g_array_append_val (enemy->route, post);
    }
}

SpoorMazeLevel *
spoor_test_crowd (int side, guint n_enemies)
{
  SpoorMazeLevel *level = spoor_test_corridors (side, side, 1, 10, SPOOR_GEM);
  const GPtrArray *presets = spoor_brain_get_presets ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint n_patrollers = 0;
  guint next = 0;

  level->settings = (SpoorMazeSettings){ SPOOR_GOAL_COLLECT, SPOOR_PENALTY_POINT, .lives = 1, .trail = true };
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ side / 2 | 1, side / 2 | 1 });
  for (int i = 0; i < N_SHARED_POSTS; i++)
    spoor_maze_add_actor (level, SPOOR_CHECKPOINT, pick_crossing (dice, side));
  for (guint i = 0; i < n_enemies; i++)
    {
      const SpoorBrain *brain = spoor_maze_find_brain (level, HUNTER);

      while (i % 10 != 0 && (g_str_equal (brain->name, HUNTER) || spoor_brain_get_version (brain) > 1))
        brain = presets->pdata[next++ % presets->len];
      spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, pick_crossing (dice, side)),
                             brain->name);
      if (patrols (brain))
        give_route (level, i, n_patrollers++ % 2 == 0);
    }
  return level;
}

GArray *
spoor_test_stroll (const SpoorMazeLevel *level, guint count)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  SpoorTile at = spoor_maze_get_actor (level, SPOOR_PLAYER, 0)->at;
  SpoorDirection facing = SPOOR_DIRECTION_NONE;
  GArray *moves = spoor_moves_new ();

  while (moves->len < count)
    {
      SpoorDirections exits =
          spoor_walker_find_exits (&(SpoorWalker){ level, .passes = SPOOR_TILE_OPEN }, at);
      SpoorDirection direction = g_rand_int_range (dice, 0, SPOOR_N_DIRECTIONS);
      SpoorMove move = spoor_maze_move (0, direction);

      if (!spoor_directions_have (exits, direction) ||
          (direction == spoor_direction_reverse (facing) && spoor_directions_count (exits) > 1))
        continue;
      at = spoor_maze_next_tile (level, at, facing = direction);
      g_array_append_val (moves, move);
    }
  return moves;
}
