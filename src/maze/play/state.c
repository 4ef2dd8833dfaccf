#include "maze/play/state.h"

#include "base/dice.h"

static gsize
flat_size (guint n_enemies, guint n_items)
{
  return sizeof (SpoorMazeState) + n_enemies * sizeof (SpoorEnemyState) + n_items;
}

SpoorMazeState *
spoor_maze_state_new (const SpoorMazeLevel *level, guint64 seed)
{
  guint n_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY);
  SpoorMazeState *state = g_malloc0 (flat_size (n_enemies, level->grid.counts[SPOOR_ITEM]));

  state->base = (SpoorState){ .kind = &spoor_maze_kind, .seed = seed };
  state->n_players = spoor_maze_count_actors (level, SPOOR_PLAYER);
  state->n_enemies = n_enemies;
  state->n_items = level->grid.counts[SPOOR_ITEM];
  state->points_left = spoor_maze_count_points (level);
  spoor_tile_set_init (&state->taken, &level->grid);
  spoor_tile_set_init (&state->dots, &level->grid);
  memset (spoor_maze_state_get_holders (state), SPOOR_NOBODY, state->n_items);

  for (guint i = 0; i < state->n_players; i++)
    {
      const SpoorActor *player = spoor_maze_get_actor (level, SPOOR_PLAYER, i);

      state->players[i] = (SpoorPlayerState){ player->at, player->facing, .lives = level->settings.lives };
    }
  for (guint i = 0; i < n_enemies; i++)
    {
      const SpoorActor *actor = spoor_maze_get_actor (level, SPOOR_ENEMY, i);
      SpoorEnemyState *enemy = &state->enemies[i];

      enemy->at = actor->at;
      enemy->facing = actor->facing;
      enemy->last_seen = enemy->noise = enemy->alarm = SPOOR_NO_TILE;
      enemy->post = enemy->last_post = SPOOR_NO_POST;
      enemy->sees = SPOOR_NOBODY;
    }
  return state;
}

void
spoor_maze_state_assign (SpoorMazeState *state, const SpoorMazeState *source)
{
  SpoorTileSet taken = state->taken;
  SpoorTileSet dots = state->dots;

  spoor_tile_set_assign (&taken, &source->taken);
  spoor_tile_set_assign (&dots, &source->dots);
  memcpy (state, source, flat_size (source->n_enemies, source->n_items));
  state->taken = taken;
  state->dots = dots;
}

SpoorMazeState *
spoor_maze_state_copy (const SpoorMazeState *state)
{
  SpoorMazeState *copy = g_malloc0 (flat_size (state->n_enemies, state->n_items));

  spoor_maze_state_assign (copy, state);
  return copy;
}

void
spoor_maze_state_free (SpoorMazeState *state)
{
  spoor_tile_set_clear (&state->taken);
  spoor_tile_set_clear (&state->dots);
  g_free (state);
}

static bool
sets_equal (const SpoorGrid *grid, const SpoorTileSet *a, const SpoorTileSet *b)
{
  for (int y = 0; y < grid->height; y++)
    for (guint page = 0; page < a->pages_across; page++)
      if (spoor_tile_set_get_word (a, page, y) != spoor_tile_set_get_word (b, page, y))
        return false;
  return true;
}

static bool
enemies_equal (const SpoorEnemyState *a, const SpoorEnemyState *b)
{
  return spoor_tile_equal (a->at, b->at) && spoor_tile_equal (a->last_seen, b->last_seen) &&
         spoor_tile_equal (a->noise, b->noise) && spoor_tile_equal (a->alarm, b->alarm) &&
         a->facing == b->facing && a->energy == b->energy && a->dwell == b->dwell && a->post == b->post &&
         a->last_post == b->last_post && a->sees == b->sees && a->awake == b->awake;
}

bool
spoor_maze_state_equal (const SpoorMazeLevel *level, const SpoorMazeState *a, const SpoorMazeState *b)
{
  for (guint i = 0; i < a->n_enemies; i++)
    if (!enemies_equal (&a->enemies[i], &b->enemies[i]))
      return false;
  return a->base.turn == b->base.turn && a->base.status == b->base.status && a->base.seed == b->base.seed &&
         memcmp (a->players, b->players, sizeof a->players) == 0 &&
         memcmp (spoor_maze_state_get_holders (a), spoor_maze_state_get_holders (b), a->n_items) == 0 &&
         sets_equal (&level->grid, &a->taken, &b->taken) && sets_equal (&level->grid, &a->dots, &b->dots);
}

gsize
spoor_maze_state_size (const SpoorMazeState *state)
{
  return flat_size (state->n_enemies, state->n_items) +
         (state->taken.length + state->dots.length) * sizeof (guint64);
}

static guint64
mix_actor (guint64 sum, SpoorTile at, SpoorDirection facing)
{
  return spoor_dice_mix (sum, (guint64) at.x << 32 | (guint64) at.y << 8 | facing);
}

guint32
spoor_maze_state_checksum (const SpoorMazeState *state)
{
  guint64 sum = 0;

  for (guint i = 0; i < state->n_players; i++)
    {
      const SpoorPlayerState *player = &state->players[i];

      sum = spoor_dice_mix (mix_actor (sum, player->at, player->facing),
                            (guint64) player->score << 32 | player->lives);
    }
  for (guint i = 0; i < state->n_enemies; i++)
    sum = mix_actor (sum, state->enemies[i].at, state->enemies[i].facing);
  return (guint32) sum;
}

void
spoor_maze_state_set_taken (SpoorMazeState *state, const SpoorMazeLevel *level, SpoorTile tile, bool taken)
{
  const SpoorTerrainInfo *terrain = &spoor_terrains[spoor_grid_get (&level->grid, tile)];

  if (spoor_tile_set_has (&state->taken, tile) == taken)
    return;
  spoor_tile_set_put (&state->taken, tile, taken);
  if (terrain->scores)
    state->points_left += taken ? -1 : 1;
  if (!terrain->open)
    state->digging ^= spoor_dice_mix (0, spoor_grid_index (&level->grid, tile));
}
