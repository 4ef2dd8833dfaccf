/* What a tile is made of: a row of its level's table. Like a level, a type is immutable once shared. */
#pragma once

#include "maze/brain/logic.h"
#include "maze/level/geometry.h"

/* The number of a type in its level's table, below SPOOR_MAX_TILE_TYPES. Every table starts with these. */
typedef enum
{
  SPOOR_WALL,
  SPOOR_FLOOR,
  SPOOR_SOIL,
  SPOOR_GOLD,
  SPOOR_FENCE,
  SPOOR_HEDGE,
  SPOOR_GEM,
  SPOOR_CANDY,
  SPOOR_HEART,
  SPOOR_ITEM,
  SPOOR_EXIT,
  SPOOR_NO_TERRAIN = SPOOR_MAX_TILE_TYPES,
} SpoorTerrain;

#define SPOOR_N_TERRAINS (SPOOR_EXIT + 1)

/* Some of a level's types, a bit for each. */
typedef guint64 SpoorTypeSet;

static inline SpoorTypeSet
spoor_type_set_of (SpoorTerrain terrain)
{
  return terrain != SPOOR_NO_TERRAIN ? G_GUINT64_CONSTANT (1) << terrain : 0;
}

static inline bool
spoor_type_set_has (SpoorTypeSet set, SpoorTerrain terrain)
{
  return set >> terrain & 1;
}

typedef enum
{
  SPOOR_FOR_BOTH,
  SPOOR_FOR_PLAYERS,
  SPOOR_FOR_ENEMIES,
} SpoorAudience;

typedef enum
{
  SPOOR_SIDE_OPEN,
  SPOOR_SIDE_SHUT,
  SPOOR_SIDE_IN, /* crossed only inward */
  SPOOR_SIDE_OUT,
} SpoorSide;

/* What a type is, while it is active and to those whom it is for. */
typedef enum
{
  SPOOR_TILE_WALKABLE = 1 << 0, /* a player may enter */
  SPOOR_TILE_OPEN = 1 << 1,     /* an enemy may enter */
  SPOOR_TILE_OPAQUE = 1 << 2,   /* it blocks sight */
  SPOOR_TILE_TAKEABLE = 1 << 3, /* it becomes floor when a player enters */
  SPOOR_TILE_SCORES = 1 << 4,   /* for a point; all of these must go in `collect` and `score` */
  SPOOR_TILE_NOISY = 1 << 5,    /* taking it makes a noise */
  SPOOR_TILE_HEALS = 1 << 6,    /* taking it gives a life */
  SPOOR_TILE_CARRIED = 1 << 7,  /* it is an item */
  SPOOR_TILE_EXIT = 1 << 8,
  SPOOR_TILE_PORTAL = 1 << 9,
  SPOOR_TILE_SIDED = 1 << 10,       /* some side is not open */
  SPOOR_TILE_CONDITIONAL = 1 << 11, /* it has `active` */
  SPOOR_TILE_LOCKED = 1 << 12,      /* it has `needs` */
  SPOOR_TILE_EFFECTIVE = 1 << 13,   /* it has effects */
  SPOOR_TILE_NOT_FOR_PLAYERS = 1 << 14,
  SPOOR_TILE_NOT_FOR_ENEMIES = 1 << 15,
} SpoorTileTraits;

#define SPOOR_N_TILE_TRAITS 16

typedef struct
{
  char letter;
  char *name;
  SpoorTerrain like; /* a built-in one */
  SpoorAudience only;
  SpoorSide sides[SPOOR_N_DIRECTIONS];
  bool portal;
  bool taken;
  bool repeat;
  SpoorConditions active;
  SpoorConditions needs;
  SpoorEffects effects;
  char *picture; /* how it looks: NULL and 0 leave that to the theme */
  guint32 colour;
  char *unknown;
  char *unknown_sides;

  /* Of the built-in types only, and untranslated. */
  const char *title;
  const char *noun;
  const char *about;

  SpoorTileTraits traits; /* these follow from the rest, and are set as a level takes the type */
} SpoorTileType;

extern const SpoorTileType spoor_terrains[SPOOR_N_TERRAINS];

/* A plain floor with a name. */
SpoorTileType *spoor_tile_type_new (char letter, const char *name);

/* A copy of a built-in type is a type like it. */
SpoorTileType *spoor_tile_type_copy (const SpoorTileType *type);
SpoorTileType *spoor_tile_type_ref (const SpoorTileType *type);
void spoor_tile_type_unref (SpoorTileType *type);

/* Sets its traits. */
void spoor_tile_type_derive (SpoorTileType *type);

static inline bool
spoor_tile_type_is (const SpoorTileType *type, SpoorTileTraits any)
{
  return (type->traits & any) != 0;
}

static inline bool
spoor_tile_type_is_built_in (const SpoorTileType *type)
{
  return type->title != NULL;
}

/* For people: "Wall" and "wall", translated, or a designer's own name for both. */
const char *spoor_tile_type_get_title (const SpoorTileType *type);
const char *spoor_tile_type_get_noun (const SpoorTileType *type);

void spoor_tile_type_visit (const SpoorTileType *type, const SpoorVisitor *visitor);

/* Among the built-in types, in either letter case. */
bool spoor_terrain_from_letter (char letter, SpoorTerrain *terrain);

/* Whether a level's own type may have it. */
bool spoor_letter_is_usable (char letter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTileType, spoor_tile_type_unref)
