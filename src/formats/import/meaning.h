/* What a tile, value, character or object of a foreign map becomes in a maze. */
#pragma once

#include "maze/level/level.h"

typedef enum
{
  SPOOR_MEANS_NOTHING,
  SPOOR_MEANS_TERRAIN,
  SPOOR_MEANS_ACTOR,
} SpoorMeaningType;

typedef struct
{
  SpoorMeaningType type;
  SpoorTerrain terrain; /* a built-in one */
  SpoorActorType actor; /* checkpoints made of a line are a route */
  const char *brain;    /* interned; NULL for the brain that the object names, or one that suits it */
  const char
      *tile; /* interned: a type of the kit or of the map's own legend, in place of `terrain`; or NULL */
} SpoorMeaning;

#define SPOOR_MEANING_NOTHING ((SpoorMeaning){ SPOOR_MEANS_NOTHING })

static inline SpoorMeaning
spoor_meaning_of_terrain (SpoorTerrain terrain)
{
  return (SpoorMeaning){ SPOOR_MEANS_TERRAIN, terrain };
}

static inline bool
spoor_meaning_equal (SpoorMeaning a, SpoorMeaning b)
{
  return a.type == b.type && a.terrain == b.terrain && a.actor == b.actor && a.brain == b.brain &&
         a.tile == b.tile;
}

static inline bool
spoor_meaning_is_actor (SpoorMeaning meaning, SpoorActorType actor)
{
  return meaning.type == SPOOR_MEANS_ACTOR && meaning.actor == actor;
}

/* The tile type that it names, or the one that stands in for a type of the map's own; NULL if it is no tile.
 */
const SpoorTileType *spoor_meaning_get_type (SpoorMeaning meaning);

/* A tile that no player ever enters; one that is taken, or is the way out; and plain floor. */
bool spoor_meaning_blocks (SpoorMeaning meaning);
bool spoor_meaning_is_thing (SpoorMeaning meaning);
bool spoor_meaning_is_floor (SpoorMeaning meaning);

SpoorMeaning spoor_meaning_of_type (const SpoorTileType *type);

/* Whether two names differ at most in letter case and punctuation, as `Eye_shy` and `eye-shy` do. */
bool spoor_names_match (const char *a, const char *b);
const SpoorBrain *spoor_find_preset (const char *name);

/* Reads `none`, a built-in tile's letter or name, a kit tile's name, `tile:` and the name of one of the map's
 * own, `player`, `enemy`, `checkpoint` or `route`. Any other word is a brain. */
SpoorMeaning spoor_meaning_parse (const char *word);
const char *spoor_meaning_to_word (SpoorMeaning meaning);

/* The preset brain that it names, or NULL. */
const SpoorBrain *spoor_meaning_get_preset (SpoorMeaning meaning);

/* For people: "Wall", "Enemy: Sentry". */
char *spoor_meaning_describe (SpoorMeaning meaning);
