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
  SpoorTerrain terrain;
  SpoorActorType actor; /* checkpoints made of a line are a route */
  const char *brain;    /* interned; NULL for the brain that the object names, or one that suits it */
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
  return a.type == b.type && a.terrain == b.terrain && a.actor == b.actor && a.brain == b.brain;
}

/* Reads `none`, a tile's letter or name, `player`, `enemy`, `checkpoint` or `route`. Any other word is a
 * brain. */
SpoorMeaning spoor_meaning_parse (const char *word);
const char *spoor_meaning_to_word (SpoorMeaning meaning);

/* The preset brain that it names, or NULL. */
const SpoorBrain *spoor_meaning_get_preset (SpoorMeaning meaning);

/* For people: "Wall", "Enemy: Sentry". */
char *spoor_meaning_describe (SpoorMeaning meaning);
