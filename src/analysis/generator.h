/* Making a level, with a winning run, from a few numbers. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

#define SPOOR_MIN_DIFFICULTY 1
#define SPOOR_MAX_DIFFICULTY 10
#define SPOOR_DEFAULT_DIFFICULTY 5

/* In tiles for a maze, in pixels for a course. */
typedef struct
{
  int width;
  int height;
} SpoorSize;

typedef struct
{
  guint64 seed;
  SpoorSize size;
  int difficulty;
} SpoorRecipe;

typedef struct
{
  const char *name;
  const char *title; /* these two are untranslated */
  const char *about;
  SpoorSize usual;
  SpoorSize least;
  SpoorSize most;

  /* The recipe is within the limits, and gives the same level on every machine. Returns NULL if cancelled,
   * or if it finds no level. */
  SpoorLevel *(*generate) (const SpoorRecipe *recipe, GCancellable *cancellable);
} SpoorGenerator;

/* Returns a new array of every kind's SpoorGenerators. */
GPtrArray *spoor_generators_list (void);

/* Returns NULL, with the names in the error, if there is no such generator. */
const SpoorGenerator *spoor_generator_find (const char *name, GError **error);

SpoorLevel *spoor_generate (const SpoorGenerator *generator,
                            const SpoorRecipe *recipe,
                            GCancellable *cancellable,
                            GError **error);
