/* Distances, paths and sight, beside libtcod on the same maps. */
#include <stdio.h>

#include "maze/play/step.h"
#include "support/bench.h"
#include "support/mazes.h"

#if HAVE_LIBTCOD
#include <libtcod.h>

#define SIGHT_RANGE 10
#define N_VIEWERS 64
#define N_PEER_STEPS 8

typedef struct
{
  SpoorMazeLevel *level;
  SpoorPathfinder *pathfinder;
  SpoorMazeState *state;
  SpoorTile far;
  GArray *tiles;
  TCOD_Map *map;
  TCOD_dijkstra_t dijkstra;
  TCOD_path_t path;
} Contest;

static const SpoorTile corner = { 1, 1 };

/* Takes the level. */
static Contest
open_contest (SpoorMazeLevel *level)
{
  const SpoorGrid *grid = &level->grid;
  Contest contest = { level, .far = { (grid->width - 3) | 1, (grid->height - 3) | 1 } };

  contest.pathfinder = spoor_pathfinder_new (level);
  contest.state = spoor_maze_state_new (level, 0);
  contest.tiles = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  contest.map = TCOD_map_new (grid->width, grid->height);
  for (SpoorTile tile = { 0, 0 }; tile.y < grid->height; tile.y++)
    for (tile.x = 0; tile.x < grid->width; tile.x++)
      TCOD_map_set_properties (contest.map, tile.x, tile.y, !spoor_maze_blocks_sight (level, NULL, tile),
                               spoor_tile_type_is (spoor_maze_get_drawn_type (level, tile), SPOOR_TILE_OPEN));
  contest.dijkstra = TCOD_dijkstra_new (contest.map, 0);
  contest.path = TCOD_path_new_using_map (contest.map, 0);
  return contest;
}

static void
close_contest (Contest *contest)
{
  TCOD_path_delete (contest->path);
  TCOD_dijkstra_delete (contest->dijkstra);
  TCOD_map_delete (contest->map);
  g_array_unref (contest->tiles);
  spoor_maze_state_free (contest->state);
  spoor_pathfinder_free (contest->pathfinder);
  spoor_maze_level_unref (contest->level);
}

static void
measure_ours (gpointer data)
{
  Contest *contest = data;

  /* As if soil had been dug, so that the cached search is no use. */
  contest->state->digging++;
  spoor_field_complete (spoor_pathfinder_get_field (contest->pathfinder, contest->state, 0, corner));
}

static void
measure_theirs (gpointer data)
{
  TCOD_dijkstra_compute (((Contest *) data)->dijkstra, corner.x, corner.y);
}

static bool
distances_agree (Contest *contest)
{
  SpoorField *field = spoor_pathfinder_get_field (contest->pathfinder, contest->state, 0, corner);

  for (guint i = 0; i < spoor_grid_count_tiles (&contest->level->grid); i++)
    {
      SpoorTile tile = spoor_grid_tile (&contest->level->grid, i);
      float theirs = TCOD_dijkstra_get_distance (contest->dijkstra, tile.x, tile.y);

      /* It keeps hundredths in a float, so far distances are a little off; and has none for a step out of a
       * wall. */
      if (TCOD_map_is_walkable (contest->map, tile.x, tile.y) &&
          ABS (theirs - (float) spoor_field_measure (field, tile)) > 0.25F)
        return false;
    }
  return true;
}

static void
compare_distances (const char *work, Contest *contest, double target)
{
  SpoorBenchTimes times = spoor_bench_time_both (measure_ours, contest, measure_theirs, contest);
  bool agree = distances_agree (contest);

  spoor_bench_report (
      work, agree && times.peer >= target * times.ours,
      "%.2f ms, libtcod's Dijkstra %.2f ms: %.1f times as fast (target %.0f), with %s distances",
      times.ours * 1e3, times.peer * 1e3, times.peer / times.ours, target, agree ? "equal" : "DIFFERENT");
}

/* The whole walk in a new workspace, so the one search is paid for. */
static void
walk_ours (gpointer data)
{
  Contest *contest = data;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&contest->level->base, NULL);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, 0);
  const SpoorEnemyState *enemy = &((SpoorMazeState *) state)->enemies[0];

  g_array_set_size (contest->tiles, 0);
  while (!spoor_tile_equal (enemy->at, contest->far))
    {
      g_array_append_val (contest->tiles, enemy->at);
      spoor_step (workspace, state, &(SpoorMove){ { 0 } }, NULL);
    }
}

/* A search for every step would take minutes, so this takes some from all along the walk. */
static void
walk_theirs (gpointer data)
{
  Contest *contest = data;

  for (guint i = 0; i < N_PEER_STEPS; i++)
    {
      SpoorTile from =
          g_array_index (contest->tiles, SpoorTile, (2 * i + 1) * contest->tiles->len / (2 * N_PEER_STEPS));

      TCOD_path_compute (contest->path, from.x, from.y, contest->far.x, contest->far.y);
    }
}

static void
compare_paths (Contest *contest)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_new ("walker");
  SpoorRule *rule = spoor_brain_add_rule (brain, "Walk", SPOOR_DO_PATH);
  double ours;
  double theirs;

  rule->target = SPOOR_TARGET_TILE;
  rule->tile = contest->far;
  contest->level->settings = (SpoorMazeSettings){ SPOOR_GOAL_ESCAPE, SPOOR_PENALTY_POINT, .lives = 1 };
  spoor_maze_put_brain (contest->level, brain);
  spoor_grid_set (&contest->level->grid, contest->far, SPOOR_EXIT);
  spoor_maze_add_actor (contest->level, SPOOR_PLAYER, corner);
  spoor_actor_set_brain (spoor_maze_add_actor (contest->level, SPOOR_ENEMY, corner), "walker");
  ours = spoor_bench_time (walk_ours, contest);
  ours /= contest->tiles->len;
  theirs = spoor_bench_time (walk_theirs, contest) / N_PEER_STEPS;
  spoor_bench_report ("a path step toward a far target", theirs >= 100 * ours,
                      "%.1f µs over %u steps, libtcod's A* %.0f µs: %.0f times as fast (target 100)",
                      ours * 1e6, contest->tiles->len, theirs * 1e6, theirs / ours);
}

static SpoorTile
place_viewer (int index)
{
  return (SpoorTile){ 21 + 14 * index, 1001 - 12 * index };
}

static void
look_ours (gpointer data)
{
  static const SpoorSight sight = { SPOOR_SIGHT_CONE, 360, SIGHT_RANGE };
  Contest *contest = data;

  for (int i = 0; i < N_VIEWERS; i++)
    spoor_maze_list_visible (
        contest->level, contest->state, &(SpoorViewer){ &sight, place_viewer (i), SPOOR_UP },
        spoor_grid_get_area (&contest->level->grid), g_array_set_size (contest->tiles, 0));
}

static void
look_theirs (gpointer data)
{
  for (int i = 0; i < N_VIEWERS; i++)
    TCOD_map_compute_fov (((Contest *) data)->map, place_viewer (i).x, place_viewer (i).y, SIGHT_RANGE, true,
                          FOV_SHADOW);
}

static void
compare_sight (const char *work, Contest *contest)
{
  SpoorBenchTimes times = spoor_bench_time_both (look_ours, contest, look_theirs, contest);
  double ours = times.ours / N_VIEWERS;
  double theirs = times.peer / N_VIEWERS;

  spoor_bench_report (work, theirs >= 10 * ours,
                      "%.1f µs, libtcod's shadow casting %.0f µs: %.0f times as fast (target 10)", ours * 1e6,
                      theirs * 1e6, theirs / ours);
}

int
main (void)
{
  Contest maze = open_contest (spoor_test_corridors (1024, 1024, 1, 10, SPOOR_FLOOR));
  Contest small_field = open_contest (spoor_maze_level_new (256, 256, SPOOR_FLOOR));
  Contest large_field = open_contest (spoor_maze_level_new (1024, 1024, SPOOR_FLOOR));

  compare_distances ("distances over a 1024×1024 maze", &maze, 3);
  compare_distances ("distances over a 256×256 open map", &small_field, 10);
  compare_sight ("visible tiles within 10, 1024×1024 maze", &maze);
  compare_sight ("visible tiles within 10, 1024×1024 open map", &large_field);
  compare_paths (&maze);
  close_contest (&large_field);
  close_contest (&small_field);
  close_contest (&maze);
  return spoor_bench_finish ();
}
#else
int
main (void)
{
  puts ("libtcod is not installed, so there is nothing to compare with");
  return 77;
}
#endif
