/* What the parts of an import share. */
#pragma once

#include "formats/import/import.h"
#include "formats/import/painting.h"

/* What an actor was made of: one of the two. */
typedef struct
{
  const SpoorObject *object;
  const SpoorExtra *extra;
} SpoorPart;

typedef struct
{
  const SpoorMapping *mapping;
  const SpoorMap *map;
  bool is_ours; /* Spoor exported it */
  GPtrArray *guesses;
  GPtrArray *notes;
  const SpoorPainting *painting;
  GArray *parts[SPOOR_N_ACTOR_TYPES]; /* a SpoorPart for each actor */
} SpoorImport;

/* actors.c. Adds the lists of actors to a level's file form. */
void spoor_import_cast (SpoorImport *import, JsonObject *form);

/* settings.c. Sets the name, and guesses the keys that the map does not give. */
void spoor_import_guess_settings (const SpoorImport *import, JsonObject *form);

/* art.c. Gives the finished level the map's pictures, if it has any. */
void spoor_import_art (const SpoorImport *import, SpoorMazeLevel *level);
