/* The general step function beside a loop that knows only the four eyes. Both play the same game. */
#include "base/dice.h"
#include "maze/play/step.h"
#include "support/bench.h"
#include "support/mazes.h"

#define SIDE 40
#define N_EYES 4
#define N_TURNS 4000

enum
{
  CHASER,
  AMBUSHER,
  DRIFTER,
  SHY,
};

typedef struct
{
  SpoorWorkspace *workspace;
  GArray *moves;
  guint8 tiles[SIDE][SIDE];
  SpoorTile our_ends[N_EYES];
  SpoorTile plain_ends[N_EYES];
} Contest;

typedef struct
{
  SpoorTile at;
  SpoorDirection facing;
  int energy;
} Walker;

static const SpoorTile start = { 19, 19 };
static const int dx[] = { 0, 0, -1, 1, 0 };
static const int dy[] = { -1, 1, 0, 0, 0 };

static void
play_ours (gpointer data)
{
  Contest *contest = data;
  g_autoptr (SpoorState) state = spoor_state_new (contest->workspace, 0);

  for (guint i = 0; i < N_TURNS; i++)
    spoor_step (contest->workspace, state, &g_array_index (contest->moves, SpoorMove, i), NULL);
  for (int i = 0; i < N_EYES; i++)
    contest->our_ends[i] = ((SpoorMazeState *) state)->enemies[i].at;
}

static inline SpoorTile
aim (int role, int index, guint turn, const Walker *eye, const Walker *player)
{
  if (role == DRIFTER)
    {
      int roll = spoor_dice_mix (spoor_dice_mix (spoor_dice_mix (spoor_dice_mix (0, turn), index), 0), 0) %
                 (SIDE * SIDE);

      return (SpoorTile){ roll % SIDE, roll / SIDE };
    }
  if (role == AMBUSHER)
    return (SpoorTile){ player->at.x + 4 * dx[player->facing], player->at.y + 4 * dy[player->facing] };
  return role == SHY && spoor_tile_distance2 (eye->at, player->at) <= 64 ? (SpoorTile){ 0, SIDE - 1 }
                                                                         : player->at;
}

static inline void
steer (Walker *eye, SpoorTile target, guint8 tiles[SIDE][SIDE])
{
  static const SpoorDirection order[] = { SPOOR_UP, SPOOR_LEFT, SPOOR_DOWN, SPOOR_RIGHT };
  SpoorDirection back = eye->facing ^ 1;
  SpoorDirection best = back;
  int least = G_MAXINT;

  for (int i = 0; i < 4; i++)
    {
      int x = eye->at.x + dx[order[i]];
      int y = eye->at.y + dy[order[i]];
      int distance2 = (x - target.x) * (x - target.x) + (y - target.y) * (y - target.y);

      if (order[i] != back && tiles[y][x] != SPOOR_WALL && distance2 < least)
        {
          least = distance2;
          best = order[i];
        }
    }
  *eye = (Walker){ { eye->at.x + dx[best], eye->at.y + dy[best] }, best, eye->energy };
}

static inline void
touch (Walker *player, const Walker *eye, guint turn, guint *safe_turn)
{
  if (spoor_tile_equal (player->at, eye->at) && turn > *safe_turn)
    {
      *safe_turn = turn + 8;
      player->at = start;
    }
}

static void
play_plain (gpointer data)
{
  Contest *contest = data;
  Walker player = { start, SPOOR_RIGHT };
  Walker eyes[N_EYES];
  guint8 tiles[SIDE][SIDE];
  guint safe_turn = 0;

  memcpy (tiles, contest->tiles, sizeof tiles);
  for (int i = 0; i < N_EYES; i++)
    eyes[i] = (Walker){ { i % 2 == 0 ? 1 : 37, i < 2 ? 1 : 37 }, SPOOR_DIRECTION_NONE };
  for (guint turn = 1; turn <= N_TURNS; turn++)
    {
      SpoorDirection move =
          spoor_move_get_direction (&g_array_index (contest->moves, SpoorMove, turn - 1), 0);

      player.facing = move != SPOOR_DIRECTION_NONE ? move : player.facing;
      if (tiles[player.at.y + dy[move]][player.at.x + dx[move]] != SPOOR_WALL)
        player.at = (SpoorTile){ player.at.x + dx[move], player.at.y + dy[move] };
      tiles[player.at.y][player.at.x] = SPOOR_FLOOR;
      for (int i = 0; i < N_EYES; i++)
        touch (&player, &eyes[i], turn, &safe_turn);
      for (int i = 0; i < N_EYES; i++)
        {
          int role = (i + (turn - 1) / 120) % 4;

          eyes[i].energy += turn <= 120 ? 36 : turn > 480 && role == CHASER ? 54 : 45;
          if (eyes[i].energy < 60)
            continue;
          eyes[i].energy -= 60;
          steer (&eyes[i], aim (role, i, turn, &eyes[i], &player), tiles);
          touch (&player, &eyes[i], turn, &safe_turn);
        }
    }
  for (int i = 0; i < N_EYES; i++)
    contest->plain_ends[i] = eyes[i].at;
}

int
main (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_arcade (1);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (GArray) moves = spoor_test_random_moves (level, 1, N_TURNS);
  Contest contest = { workspace, moves };
  SpoorBenchTimes times;
  bool agree;

  for (int y = 0; y < SIDE; y++)
    spoor_grid_get_row (&level->grid, y, contest.tiles[y]);
  times = spoor_bench_time_both (play_ours, &contest, play_plain, &contest);
  agree = memcmp (contest.our_ends, contest.plain_ends, sizeof contest.our_ends) == 0;
  spoor_bench_report (
      "40×40 maze, four eyes, no trace", agree && times.ours <= 5 * times.peer,
      "%.1f million turns a second, a hard-coded loop %.1f million: %.1f times its time (target 5), playing %s game",
      N_TURNS / times.ours / 1e6, N_TURNS / times.peer / 1e6, times.ours / times.peer,
      agree ? "the same" : "a DIFFERENT");
  return spoor_bench_finish ();
}
