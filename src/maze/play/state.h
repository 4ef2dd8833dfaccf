/* All that changes while a maze is played. */
#pragma once

#include "maze/level/level.h"
#include "maze/level/tile-set.h"

#define SPOOR_NOBODY (-1)
#define SPOOR_NO_POST (-1)
#define SPOOR_ENERGY_PER_STEP 60

typedef struct
{
  SpoorTile at;
  SpoorDirection facing;
  gint32 score;
  gint32 lives;
  guint32 safe_turn;
  guint32 n_items; /* that the player holds */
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
  gint16 post; /* places in its route, or SPOOR_NO_POST */
  gint16 last_post;
  gint16 sees; /* a player, or SPOOR_NOBODY */
  bool awake;
} SpoorEnemyState;

typedef struct
{
  SpoorState base;
  guint n_players;
  guint n_enemies;
  guint n_items;
  guint points_left;

  /* The same for two states exactly when the same soil is dug, barring a 64-bit accident. It tells which
   * cached ways still hold. */
  guint64 digging;

  SpoorTileSet taken; /* tiles that have become floor */
  SpoorTileSet dots;
  SpoorPlayerState players[SPOOR_MAX_PLAYERS];
  SpoorEnemyState enemies[]; /* followed by spoor_maze_state_get_holders() */
} SpoorMazeState;

/* The level must have no faults. */
SpoorMazeState *spoor_maze_state_new (const SpoorMazeLevel *level, guint64 seed);
SpoorMazeState *spoor_maze_state_copy (const SpoorMazeState *state);
void spoor_maze_state_free (SpoorMazeState *state);

/* Overwrites a state with another of the same level, as a rule without allocating. */
void spoor_maze_state_assign (SpoorMazeState *state, const SpoorMazeState *source);

bool spoor_maze_state_equal (const SpoorMazeLevel *level, const SpoorMazeState *a, const SpoorMazeState *b);
gsize spoor_maze_state_size (const SpoorMazeState *state);
guint32 spoor_maze_state_checksum (const SpoorMazeState *state);

/* Makes a takeable tile floor, or puts it back, keeping `points_left` and `digging` right. */
void
spoor_maze_state_set_taken (SpoorMazeState *state, const SpoorMazeLevel *level, SpoorTile tile, bool taken);

/* For each item, in reading order, the player who holds it or SPOOR_NOBODY. */
static inline gint8 *
spoor_maze_state_get_holders (const SpoorMazeState *state)
{
  return (gint8 *) &state->enemies[state->n_enemies];
}

/* What a tile is now. With no state, what it is drawn as. */
static inline SpoorTerrain
spoor_maze_terrain_at (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile)
{
  SpoorTerrain terrain = spoor_grid_get (&level->grid, tile);

  return state != NULL && spoor_terrains[terrain].takeable && spoor_tile_set_has (&state->taken, tile)
             ? SPOOR_FLOOR
             : terrain;
}

static inline bool
spoor_maze_is_exposed (const SpoorMazeState *state, guint player)
{
  return state->players[player].lives > 0 && state->base.turn > state->players[player].safe_turn;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMazeState, spoor_maze_state_free)
