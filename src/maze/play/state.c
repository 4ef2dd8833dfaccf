#include "maze/play/state.h"

#include "base/dice.h"
#include "maze/play/turn-private.h"

static gsize
flat_size (const SpoorMazeState *state)
{
  return sizeof (SpoorMazeState) + state->n_enemies * sizeof (SpoorEnemyState) +
         state->n_counts * sizeof (guint16) + state->n_items;
}

guint
spoor_maze_locate_counter (const SpoorMazeLevel *level, guint counter)
{
  guint first = 0;

  for (guint i = 0; i < counter; i++)
    first += spoor_maze_count_owners (level, i);
  return first;
}

int
spoor_maze_get_count (const SpoorMazeLevel *level, const SpoorMazeState *state, guint counter, guint owner)
{
  return spoor_maze_state_get_counts (state)[spoor_maze_locate_counter (level, counter) +
                                             (level->counters[counter]->each != SPOOR_OF_LEVEL ? owner : 0)];
}

SpoorEnemyState
spoor_maze_start_enemy (const SpoorMazeLevel *level, guint enemy, guint turn)
{
  const SpoorActor *actor = spoor_maze_get_actor (level, SPOOR_ENEMY, enemy);
  const SpoorBrain *brain = actor->mode != NULL ? spoor_maze_get_enemy_brain (level, enemy, turn) : NULL;

  return (SpoorEnemyState){
    actor->at,
    SPOOR_NO_TILE,
    SPOOR_NO_TILE,
    SPOOR_NO_TILE,
    actor->facing,
    .mode_began = turn,
    .post = SPOOR_NO_POST,
    .last_post = SPOOR_NO_POST,
    .sees = SPOOR_NOBODY,
    .role = turn > 1 ? spoor_enemy_get_role (actor, g_strv_length (actor->brains), turn) : 0,
    .mode = brain != NULL ? MAX (spoor_brain_find_mode (brain, actor->mode), 0) : 0,
  };
}

const SpoorBrain *
spoor_maze_get_mode_brain (const SpoorMazeLevel *level, const SpoorMazeState *state, guint enemy)
{
  return spoor_maze_find_brain (level, spoor_maze_get_actor (level, SPOOR_ENEMY, enemy)
                                           ->brains[state != NULL ? state->enemies[enemy].role : 0]);
}

SpoorConduct
spoor_maze_get_conduct (const SpoorMazeLevel *level, const SpoorMazeState *state, guint enemy)
{
  static const SpoorSight blind = { SPOOR_SIGHT_NONE, .every = 1, .every_tracking = 1 };
  static const SpoorDirection order[] = { SPOOR_UP, SPOOR_DOWN, SPOOR_LEFT, SPOOR_RIGHT };
  static const GArray no_rules = { NULL, 0 };
  const SpoorBrain *brain = spoor_maze_get_mode_brain (level, state, enemy);

  if (brain == NULL)
    return (SpoorConduct){ .sight = &blind, .order = order, .rules = &no_rules };
  return spoor_brain_get_conduct (brain, state != NULL ? state->enemies[enemy].mode
                                                       : spoor_maze_start_enemy (level, enemy, 1).mode);
}

SpoorMazeState *
spoor_maze_state_new (const SpoorMazeLevel *level, guint64 seed)
{
  const SpoorMazeState head = {
    .base = { .kind = &spoor_maze_kind, .seed = seed },
    .n_players = spoor_maze_count_actors (level, SPOOR_PLAYER),
    .n_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY),
    .n_counts = spoor_maze_locate_counter (level, level->n_counters),
    .n_items = spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_CARRIED)),
    .points_left = spoor_maze_count_points (level),
  };
  SpoorMazeState *state = memcpy (g_malloc0 (flat_size (&head)), &head, sizeof head);
  guint16 *count = spoor_maze_state_get_counts (state);

  spoor_tile_set_init (&state->taken, &level->grid);
  spoor_tile_set_init (&state->dots, &level->grid);
  memset (spoor_maze_state_get_holders (state), SPOOR_NOBODY, state->n_items);
  for (guint i = 0; i < state->n_players; i++)
    {
      const SpoorActor *player = spoor_maze_get_actor (level, SPOOR_PLAYER, i);

      state->players[i] = (SpoorPlayerState){ player->at, player->facing, .lives = level->settings.lives };
    }
  for (guint i = 0; i < state->n_enemies; i++)
    state->enemies[i] = spoor_maze_start_enemy (level, i, 1);
  for (guint i = 0; i < level->n_counters; i++)
    for (guint owner = 0; owner < spoor_maze_count_owners (level, i); owner++)
      *count++ = MIN (level->counters[i]->start, level->counters[i]->max);
  if (spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL) != 0)
    state->inactive = spoor_maze_find_inactive (level, state);
  return state;
}

void
spoor_maze_state_assign (SpoorMazeState *state, const SpoorMazeState *source)
{
  SpoorTileSet taken = state->taken;
  SpoorTileSet dots = state->dots;

  spoor_tile_set_assign (&taken, &source->taken);
  spoor_tile_set_assign (&dots, &source->dots);
  memcpy (state, source, flat_size (source));
  state->taken = taken;
  state->dots = dots;
}

SpoorMazeState *
spoor_maze_state_copy (const SpoorMazeState *state)
{
  SpoorMazeState *copy = g_malloc0 (flat_size (state));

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
actors_equal (const SpoorStateField *fields, gconstpointer a, gconstpointer b)
{
  for (const SpoorStateField *field = fields; field->size > 0; field++)
    if (!spoor_state_field_equal (field, a, b))
      return false;
  return true;
}

bool
spoor_maze_state_equal (const SpoorMazeLevel *level, const SpoorMazeState *a, const SpoorMazeState *b)
{
  for (guint i = 0; i < a->n_enemies; i++)
    if (!actors_equal (spoor_enemy_fields, &a->enemies[i], &b->enemies[i]))
      return false;
  for (guint i = 0; i < a->n_players; i++)
    if (!actors_equal (spoor_player_fields, &a->players[i], &b->players[i]))
      return false;
  return a->base.turn == b->base.turn && a->base.status == b->base.status && a->base.seed == b->base.seed &&
         memcmp (spoor_maze_state_get_counts (a), spoor_maze_state_get_counts (b),
                 a->n_counts * sizeof (guint16)) == 0 &&
         memcmp (spoor_maze_state_get_holders (a), spoor_maze_state_get_holders (b), a->n_items) == 0 &&
         sets_equal (&level->grid, &a->taken, &b->taken) && sets_equal (&level->grid, &a->dots, &b->dots);
}

gsize
spoor_maze_state_size (const SpoorMazeState *state)
{
  return flat_size (state) + (state->taken.length + state->dots.length) * sizeof (guint64);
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
  const SpoorTileType *terrain = spoor_maze_get_drawn_type (level, tile);

  if (spoor_tile_set_has (&state->taken, tile) == taken)
    return;
  spoor_tile_set_put (&state->taken, tile, taken);
  if (spoor_tile_type_is (terrain, SPOOR_TILE_SCORES))
    state->points_left += taken ? -1 : 1;
  if (!spoor_tile_type_is (terrain, SPOOR_TILE_OPEN) || spoor_tile_type_is (terrain, SPOOR_TILE_SIDED))
    state->digging ^= spoor_dice_mix (0, spoor_grid_index (&level->grid, tile));
}
