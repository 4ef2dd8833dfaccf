/* What a tile is made of. */
#pragma once

#include <glib.h>
#include <stdbool.h>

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
} SpoorTerrain;

#define SPOOR_N_TERRAINS (SPOOR_EXIT + 1)

typedef struct
{
  const char *title; /* these three are untranslated */
  const char *noun;
  const char *about;
  char letter;
  bool walkable; /* a player may enter */
  bool open;     /* an enemy may enter */
  bool opaque;   /* it blocks sight */
  bool takeable; /* it becomes floor when a player enters */
  bool scores;   /* for a point; all of these must go in `collect` and `score` */
} SpoorTerrainInfo;

extern const SpoorTerrainInfo spoor_terrains[SPOOR_N_TERRAINS];

/* Takes either letter case. */
bool spoor_terrain_from_letter (char letter, SpoorTerrain *terrain);
