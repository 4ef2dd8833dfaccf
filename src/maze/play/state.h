/* All that changes while a maze is played. */
#pragma once

#include "maze/level/legend.h"
#include "maze/level/tile-set.h"

#define SPOOR_NOBODY (-1)
#define SPOOR_NO_POST (-1)
#define SPOOR_ENERGY_PER_STEP 60

/* Each field of these two has a row in maze/play/state-fields.c. */
typedef struct
{
  SpoorTile at;
  SpoorDirection facing;
  gint32 score;
  gint32 lives;
  guint32 safe_turn;
  guint32 n_items; /* that the player holds */
  gint32 stall;
} SpoorPlayerState;

typedef struct
{
  SpoorTile at;
  SpoorTile last_seen; /* these three may be SPOOR_NO_TILE */
  SpoorTile noise;
  SpoorTile alarm;
  SpoorDirection facing;
  gint32 energy;
  gint32 dwell;
  gint32 stall;
  guint32 mode_began;
  gint16 post; /* places in its route, or SPOOR_NO_POST */
  gint16 last_post;
  gint8 sees; /* a player, or SPOOR_NOBODY */
  bool awake;
  guint8 role; /* which of its brains `mode` belongs to: this turn's, or after regrouping the next turn's */
  guint8 mode;
} SpoorEnemyState;

typedef struct
{
  SpoorState base;
  guint n_players;
  guint n_enemies;
  guint n_counts; /* the values of all counters */
  guint n_items;

  /* These three follow from the rest. */
  guint points_left;
  SpoorTypeSet inactive;
  /* The same for two states exactly when the same obstacles are taken, barring a 64-bit accident. It tells
   * which cached ways still hold. */
  guint64 digging;

  SpoorTileSet taken; /* tiles that have become floor */
  SpoorTileSet dots;
  SpoorPlayerState players[SPOOR_MAX_PLAYERS];
  SpoorEnemyState enemies[]; /* followed by the counts and the holders */
} SpoorMazeState;

/* Only a level with no faults can be played from it. */
SpoorMazeState *spoor_maze_state_new (const SpoorMazeLevel *level, guint64 seed);
SpoorMazeState *spoor_maze_state_copy (const SpoorMazeState *state);
void spoor_maze_state_free (SpoorMazeState *state);

/* Overwrites a state with another of the same level, as a rule without allocating. */
void spoor_maze_state_assign (SpoorMazeState *state, const SpoorMazeState *source);
bool spoor_maze_state_equal (const SpoorMazeLevel *level, const SpoorMazeState *a, const SpoorMazeState *b);
gsize spoor_maze_state_size (const SpoorMazeState *state);
guint32 spoor_maze_state_checksum (const SpoorMazeState *state);

/* An enemy as at the start, with its mode beginning on a turn. */
SpoorEnemyState spoor_maze_start_enemy (const SpoorMazeLevel *level, guint enemy, guint turn);

/* Makes a takeable tile floor, or puts it back, keeping `points_left` and `digging` right. */
void
spoor_maze_state_set_taken (SpoorMazeState *state, const SpoorMazeLevel *level, SpoorTile tile, bool taken);

static inline guint16 *
spoor_maze_state_get_counts (const SpoorMazeState *state)
{
  return (guint16 *) &state->enemies[state->n_enemies];
}

/* For each item, in reading order, the player who holds it or SPOOR_NOBODY. */
static inline gint8 *
spoor_maze_state_get_holders (const SpoorMazeState *state)
{
  return (gint8 *) (spoor_maze_state_get_counts (state) + state->n_counts);
}

/* How many values a counter has, and where they start among a state's counts. */
static inline guint
spoor_maze_count_owners (const SpoorMazeLevel *level, guint counter)
{
  SpoorOwner each = level->counters[counter]->each;

  return each == SPOOR_OF_LEVEL
             ? 1
             : spoor_maze_count_actors (level, each == SPOOR_OF_EACH_PLAYER ? SPOOR_PLAYER : SPOOR_ENEMY);
}

guint spoor_maze_locate_counter (const SpoorMazeLevel *level, guint counter);

/* `owner` is a player or an enemy for a counter that each has, and is otherwise ignored. */
int
spoor_maze_get_count (const SpoorMazeLevel *level, const SpoorMazeState *state, guint counter, guint owner);

/* The brain that an enemy's mode belongs to, and what holds in that mode. With no state, as at the start;
 * then the brain may be unknown, which gives NULL and a conduct with no senses and no rules. */
const SpoorBrain *
spoor_maze_get_mode_brain (const SpoorMazeLevel *level, const SpoorMazeState *state, guint enemy);
SpoorConduct spoor_maze_get_conduct (const SpoorMazeLevel *level, const SpoorMazeState *state, guint enemy);

/* world.c. The types that are inactive as a game starts. The level need not be finished. */
SpoorTypeSet spoor_maze_find_inactive_at_start (const SpoorMazeLevel *level);

/* What a tile is drawn as, or floor once it is taken. `state` may be NULL, here and below. */
static inline SpoorTerrain
spoor_maze_untaken_at (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile)
{
  SpoorTerrain terrain = spoor_grid_get (&level->grid, tile);

  return state != NULL && spoor_type_set_has (spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE), terrain) &&
                 spoor_tile_set_has (&state->taken, tile)
             ? SPOOR_FLOOR
             : terrain;
}

/* What a tile is now: floor while its type is inactive, too. */
static inline SpoorTerrain
spoor_maze_terrain_at (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile)
{
  SpoorTerrain terrain = spoor_maze_untaken_at (level, state, tile);

  return state != NULL && spoor_type_set_has (state->inactive, terrain) ? SPOOR_FLOOR : terrain;
}

static inline const SpoorTileType *
spoor_maze_type_at (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile)
{
  return level->types[spoor_maze_terrain_at (level, state, tile)];
}

static inline bool
spoor_maze_blocks_sight (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile)
{
  return spoor_tile_type_is (spoor_maze_type_at (level, state, tile), SPOOR_TILE_OPAQUE);
}

static inline bool
spoor_maze_is_exposed (const SpoorMazeState *state, guint player)
{
  return state->players[player].lives > 0 && state->base.turn > state->players[player].safe_turn;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMazeState, spoor_maze_state_free)
