#include "maze/kind-private.h"
#include "maze/play/step.h"

/* An enemy may search the whole level, at about 15 ns a tile. */
#define MOST_TILES_SEARCHED (1 << 22)

/* Each step of a fast enemy may be toward a new target. */
static guint
count_searches (const SpoorBrain *brain)
{
  int fastest = 0;

  for (guint mode = 0; brain != NULL && mode < spoor_brain_count_modes (brain); mode++)
    {
      SpoorConduct conduct = spoor_brain_get_conduct (brain, mode);
      bool searches = false;

      for (guint i = 0; i < conduct.rules->len; i++)
        searches |= spoor_rules_get (conduct.rules, i)->action == SPOOR_DO_PATH ||
                    spoor_rules_get (conduct.rules, i)->action == SPOOR_DO_PATROL;
      if (!searches)
        continue;
      fastest = MAX (fastest, conduct.speed);
      for (guint i = 0; conduct.speed_ups != NULL && i < conduct.speed_ups->len; i++)
        fastest = MAX (fastest, g_array_index (conduct.speed_ups, SpoorSpeedUp, i).speed);
    }
  return MAX ((fastest + SPOOR_ENERGY_PER_STEP - 1) / SPOOR_ENERGY_PER_STEP, 1);
}

static bool
is_heavy (const SpoorLevel *level)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  guint n_enemies = spoor_maze_count_actors (maze, SPOOR_ENEMY);
  guint64 allowed = MOST_TILES_SEARCHED / spoor_grid_count_tiles (&maze->grid);
  guint64 searches = n_enemies + 1; /* one is for an overlay */

  if (searches * (SPOOR_MAX_SPEED / SPOOR_ENERGY_PER_STEP + 1) <= allowed)
    return false;
  for (guint i = 0; i < n_enemies && searches <= allowed; i++)
    {
      guint most = 1;

      for (char **role = spoor_maze_get_actor (maze, SPOOR_ENEMY, i)->brains; *role != NULL; role++)
        {
          guint count = count_searches (spoor_maze_find_brain (maze, *role));

          most = MAX (most, count);
        }
      searches += most - 1;
    }
  return searches > allowed;
}

static SpoorState *
state_new (SpoorWorkspace *workspace, guint64 seed)
{
  return &spoor_maze_state_new (((SpoorMazeWorkspace *) workspace)->level, seed)->base;
}

static SpoorState *
state_copy (const SpoorState *state)
{
  return &spoor_maze_state_copy ((const SpoorMazeState *) state)->base;
}

static void
state_free (SpoorState *state)
{
  spoor_maze_state_free ((SpoorMazeState *) state);
}

static gsize
state_size (const SpoorState *state)
{
  return spoor_maze_state_size ((const SpoorMazeState *) state);
}

static guint32
checksum (const SpoorState *state)
{
  return spoor_maze_state_checksum ((const SpoorMazeState *) state);
}

static void
step (SpoorWorkspace *workspace, SpoorState *state, const SpoorMove *move, SpoorTrace *trace)
{
  spoor_maze_step ((SpoorMazeWorkspace *) workspace, (SpoorMazeState *) state, move,
                   (SpoorMazeTrace *) trace);
}

const SpoorKind spoor_maze_kind = {
  .name = "maze",
  .level_size = sizeof (SpoorMazeLevel),
  .keys = spoor_maze_keys,
  .newer_keys = spoor_maze_newer_keys,
  .get_version = spoor_maze_get_version,
  .share = spoor_maze_level_share,
  .keep_borrowed = spoor_maze_level_keep_presets,
  .read_shared = spoor_maze_read_shared,
  .write_shared = spoor_maze_write_shared,
  .unshare = spoor_maze_level_unshare,
  .read = spoor_maze_level_read,
  .write = spoor_maze_level_write,
  .copy = spoor_maze_level_copy,
  .clear = spoor_maze_level_clear,
  .find_faults = spoor_maze_find_faults,
  .embed = spoor_maze_level_embed,
  .is_heavy = is_heavy,
  .moves_key = "moves",
  .moves_are_listed = true,
  .parse_moves = spoor_maze_parse_moves,
  .format_moves = spoor_maze_format_moves,
  .workspace_new = spoor_maze_workspace_new,
  .workspace_free = spoor_maze_workspace_free,
  .state_new = state_new,
  .state_copy = state_copy,
  .state_free = state_free,
  .state_size = state_size,
  .checksum = checksum,
  .step = step,
  .trace_size = sizeof (SpoorMazeTrace),
  .trace_reset = spoor_maze_trace_reset,
  .trace_clear = spoor_maze_trace_clear,
};
