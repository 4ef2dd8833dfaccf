/* A maze as it is drawn: tiles, actors, brains and settings. */
#pragma once

#include "core/level.h"
#include "maze/brain/brain.h"
#include "maze/level/grid.h"

#define SPOOR_MAX_PLAYERS 4
#define SPOOR_MAX_ENEMIES 4096
#define SPOOR_MAX_CHECKPOINTS 4096
#define SPOOR_MAX_BRAINS 4096
#define SPOOR_MAX_ROUTE 4096
#define SPOOR_MAX_ROLES 64
#define SPOOR_MAX_LOOKS 64
#define SPOOR_MAX_LIVES 1000000
#define SPOOR_MAX_TURNS_PER_SECOND 1000
#define SPOOR_USUAL_MAX_COUNT 99

typedef enum
{
  SPOOR_GOAL_RETRIEVE,
  SPOOR_GOAL_ESCAPE,
  SPOOR_GOAL_COLLECT,
  SPOOR_GOAL_SCORE,
  SPOOR_GOAL_SURVIVE,
} SpoorGoal;

typedef enum
{
  SPOOR_PENALTY_LIFE,
  SPOOR_PENALTY_POINT,
} SpoorPenalty;

typedef enum
{
  SPOOR_THEME_LABYRINTH,
  SPOOR_THEME_MINE,
  SPOOR_THEME_ARCADE,
  SPOOR_THEME_PLAYGROUND,
  SPOOR_THEME_HEIST,
  SPOOR_N_THEMES,
} SpoorTheme;

typedef enum
{
  SPOOR_PLAYER,
  SPOOR_ENEMY,
  SPOOR_CHECKPOINT,
  SPOOR_N_ACTOR_TYPES,
} SpoorActorType;

/* Whatever is placed on a tile: a player, an enemy or a checkpoint. It owns what it points to. */
typedef struct
{
  SpoorTile at;
  SpoorDirection facing; /* players and enemies */
  char *sprite;          /* players and enemies: a picture of the level's art; may be NULL */
  char *properties;
  char *unknown;
  guint origin; /* the object of an imported map that it came from, or 0 */

  /* Enemies. */
  char *name;   /* may be NULL */
  GStrv brains; /* at least one name */
  int switch_every;
  GArray *route;  /* of int; NULL means every checkpoint in order */
  char *mode;     /* the one that it starts in; may be NULL */
  guint32 colour; /* how it looks: 0 and NULL leave that to its brain */
  char *outline;

  /* Checkpoints. */
  GArray *looks; /* of SpoorDirection */
} SpoorActor;

typedef struct
{
  SpoorGoal goal;
  SpoorPenalty penalty;
  SpoorTheme theme;
  int lives;
  int grace;
  int turn_limit; /* 0 for none */
  double turns_per_second;
  bool trail;
  bool wrap;
  bool respawn;
  bool regroup;
} SpoorMazeSettings;

/* Who has a counter. */
typedef enum
{
  SPOOR_OF_LEVEL,
  SPOOR_OF_EACH_PLAYER,
  SPOOR_OF_EACH_ENEMY,
} SpoorOwner;

typedef struct
{
  char *name;
  SpoorOwner each;
  int start;
  int max;
  bool timer;
  bool show;
  char *unknown;
} SpoorCounter;

/* What the move `A` does. */
typedef struct
{
  char *name; /* never NULL */
  int reach;
  SpoorConditions needs;
  SpoorEffects effects;
  char *unknown;
} SpoorPlayerAction;

/* See maze/level/link.h. The strings are GRefStrings, or NULL. */
typedef struct
{
  char *choices;
  char *baseline;
  SpoorArea area; /* where the level lies on the map */
} SpoorMazeLink;

typedef struct
{
  SpoorLevel base;
  SpoorMazeLink link;
  SpoorMazeSettings settings;
  SpoorGrid grid;
  GPtrArray *brains; /* its own SpoorBrains; change them through the functions below */
  GHashTable *brains_by_name;

  /* Change these through maze/level/legend.h. */
  const SpoorTileType *types[SPOOR_MAX_TILE_TYPES]; /* by SpoorTerrain */
  guint n_types;
  SpoorTypeSet types_by_trait[SPOOR_N_TILE_TRAITS];
  const SpoorCounter *counters[SPOOR_MAX_COUNTERS];
  guint n_counters;
  const SpoorPlayerAction *action; /* may be NULL */

  /* Copies share these lists; change them through the functions below. */
  GArray *actors[SPOOR_N_ACTOR_TYPES];
  bool owns_actors[SPOOR_N_ACTOR_TYPES];
} SpoorMazeLevel;

extern const SpoorKind spoor_maze_kind;
extern const SpoorMazeSettings spoor_maze_default_settings;

/* As files spell them, NULL-terminated. */
extern const char *const spoor_goal_words[];
extern const char *const spoor_theme_words[];

/* Returns the level as a maze, or NULL if it is of another kind. */
static inline SpoorMazeLevel *
spoor_maze_level (const SpoorLevel *level)
{
  return level->kind == &spoor_maze_kind ? (SpoorMazeLevel *) level : NULL;
}

SpoorMazeLevel *spoor_maze_level_new (int width, int height, SpoorTerrain fill);

static inline void
spoor_maze_level_unref (SpoorMazeLevel *level)
{
  spoor_level_unref (&level->base);
}

/* The types that have one trait. */
static inline SpoorTypeSet
spoor_maze_get_types (const SpoorMazeLevel *level, SpoorTileTraits trait)
{
  return level->types_by_trait[__builtin_ctz (trait)];
}

/* What a tile is drawn as. Outside the grid is wall. */
static inline const SpoorTileType *
spoor_maze_get_drawn_type (const SpoorMazeLevel *level, SpoorTile tile)
{
  return level->types[spoor_grid_get (&level->grid, tile)];
}

/* The types of which there is a tile. */
SpoorTypeSet spoor_maze_get_drawn_types (const SpoorMazeLevel *level);

/* Of those, the ones whose effects an enemy can set off. */
SpoorTypeSet spoor_maze_get_traps (const SpoorMazeLevel *level);
guint spoor_maze_count_tiles (const SpoorMazeLevel *level, SpoorTypeSet types);

/* Returns a new array with the index of each such tile, as guint, in reading order. */
GArray *spoor_maze_list_tiles (const SpoorMazeLevel *level, SpoorTypeSet types);

static inline guint
spoor_maze_count_actors (const SpoorMazeLevel *level, SpoorActorType type)
{
  return level->actors[type]->len;
}

static inline const SpoorActor *
spoor_maze_get_actor (const SpoorMazeLevel *level, SpoorActorType type, guint index)
{
  return &g_array_index (level->actors[type], SpoorActor, index);
}

guint spoor_maze_get_actor_limit (SpoorActorType type);

/* These return an actor to change, valid until the list next changes; adding returns NULL at the limit. A
 * new enemy needs spoor_actor_set_brain(). */
SpoorActor *spoor_maze_edit_actor (SpoorMazeLevel *level, SpoorActorType type, guint index);
SpoorActor *spoor_maze_add_actor (SpoorMazeLevel *level, SpoorActorType type, SpoorTile at);
SpoorActor *spoor_maze_add_actor_copy (SpoorMazeLevel *level, SpoorActorType type, const SpoorActor *actor);

/* Removing a checkpoint keeps every route pointing at the same places. */
void spoor_maze_remove_actor (SpoorMazeLevel *level, SpoorActorType type, guint index);

void spoor_actor_set_brain (SpoorActor *enemy, const char *name);

/* An enemy's route: its length, and the index of the checkpoint at a place in it. */
guint spoor_maze_route_length (const SpoorMazeLevel *level, const SpoorActor *enemy);
int spoor_maze_route_get (const SpoorActor *enemy, guint place);

/* Returns an enemy's route to change, first writing out the default one if it has none of its own. */
GArray *spoor_maze_spell_route (const SpoorMazeLevel *level, SpoorActor *enemy);

/* Looks among the level's own brains, then its pack's, then the presets; failing that, in any letter case.
 * May return NULL. */
const SpoorBrain *spoor_maze_find_brain (const SpoorMazeLevel *level, const char *name);

/* Adds a reference to a brain, in place of the level's own brain of that name if it has one. */
void spoor_maze_put_brain (SpoorMazeLevel *level, const SpoorBrain *brain);

/* Does nothing to a preset. */
void spoor_maze_remove_brain (SpoorMazeLevel *level, const char *name);

/* Returns a new array that borrows each SpoorBrain that some enemy has, once. */
GPtrArray *spoor_maze_list_used_brains (const SpoorMazeLevel *level);

/* Which of its `brains` an enemy has on a turn; before the first turn, the first. */
static inline guint
spoor_enemy_get_role (const SpoorActor *enemy, guint n_roles, guint turn)
{
  return n_roles > 1 && turn > 0 ? (turn - 1) / enemy->switch_every % n_roles : 0;
}

/* That brain, or NULL if the name is unknown. */
const SpoorBrain *spoor_maze_get_enemy_brain (const SpoorMazeLevel *level, guint enemy, guint turn);

/* What to call an enemy: its name, or the title of its first brain. */
const char *spoor_maze_get_enemy_title (const SpoorMazeLevel *level, guint enemy);

/* An actor with its number, such as "Player 2" or "Guardian 1". The index need not exist. */
char *spoor_maze_name_actor (const SpoorMazeLevel *level, SpoorActorType type, guint index);

/* The first checkpoint on a tile, or -1. */
int spoor_maze_find_checkpoint (const SpoorMazeLevel *level, SpoorTile tile);

static inline bool
spoor_goal_is_points (SpoorGoal goal)
{
  return goal == SPOOR_GOAL_COLLECT || goal == SPOOR_GOAL_SCORE;
}

/* level-file.c. The lowest version of the file format that holds it, apart from what all levels have. */
int spoor_maze_get_version (const SpoorLevel *level);

/* The gold, gems and candy that the level starts with. */
guint spoor_maze_count_points (const SpoorMazeLevel *level);

/* The tile that a step leads to, after any wrap. Without wrap it may lie off the grid. */
static inline SpoorTile
spoor_maze_next_tile (const SpoorMazeLevel *level, SpoorTile from, SpoorDirection direction)
{
  SpoorTile to = spoor_tile_ahead (from, direction, 1);

  if (G_UNLIKELY (!spoor_grid_contains (&level->grid, to)) && level->settings.wrap)
    to = (SpoorTile){ (to.x + level->grid.width) % level->grid.width,
                      (to.y + level->grid.height) % level->grid.height };
  return to;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMazeLevel, spoor_maze_level_unref)
