/* The meaning of every symbol of one source: guessed at first, then corrected by the designer. */
#pragma once

#include "formats/import/meaning.h"
#include "formats/import/source.h"

/* What a meaning rests on, from the weakest. */
typedef enum
{
  SPOOR_BY_DEFAULT, /* nothing speaks of it */
  SPOOR_BY_PATTERN,
  SPOOR_BY_NAME,
  SPOOR_BY_FILE,
  SPOOR_BY_USER,
} SpoorBasis;

typedef struct
{
  SpoorMeaning meaning;
  SpoorBasis basis;
  bool is_remembered; /* from an earlier import */
} SpoorChoice;

typedef struct
{
  SpoorSource *source;  /* a reference */
  SpoorChoice ground;   /* the terrain of a tile that nothing speaks of */
  SpoorChoice *symbols; /* by index */
  SpoorChoice *layers; /* a choice made for a whole layer, which holds for tiles that are added to it later */
  bool has_art;        /* the levels get the map's pictures */
} SpoorMapping;

/* A mapping that leaves everything out, on floor. */
SpoorMapping *spoor_mapping_new (SpoorSource *source);
SpoorMapping *spoor_mapping_copy (const SpoorMapping *mapping);
void spoor_mapping_free (SpoorMapping *mapping);

void spoor_mapping_choose_ground (SpoorMapping *mapping, SpoorMeaning meaning);
void spoor_mapping_choose_symbol (SpoorMapping *mapping, guint symbol, SpoorMeaning meaning);
void spoor_mapping_choose_layer (SpoorMapping *mapping, guint layer, SpoorMeaning meaning);

/* Returns whether all of a layer's symbols mean the same, and if so, what. */
bool spoor_mapping_get_layer (const SpoorMapping *mapping, guint layer, SpoorMeaning *meaning);

/* Whether there are walls, and nothing but a pattern speaks for any of them. */
bool spoor_mapping_rests_on_pattern (const SpoorMapping *mapping);

/* mapping-file.c. The choices and guesses as a JSON object that fits a later version of the file. Of the
 * objects, it knows those of one map by their ids. */
void spoor_mapping_write (const SpoorMapping *mapping, guint map, SpoorWriter *writer, const char *key);

/* Returns the file of a tileset that was read when they were made, and now is not; or NULL. */
const char *spoor_mapping_read (SpoorMapping *mapping, JsonObject *choices);

/* mapping-options.c. Choices by name, as the command line makes them. Each returns whether the name matched.
 *
 * The first makes a layer's filled cells walls, and drops every guess but for objects that are actors. The
 * second takes a gid, a value or a character, with 0 for empty cells. The third takes an object's name, class
 * or layer. */
bool spoor_mapping_choose_walls (SpoorMapping *mapping, const char *layer_name);
bool spoor_mapping_choose_tile (SpoorMapping *mapping, const char *id, SpoorMeaning meaning);
bool spoor_mapping_choose_objects (SpoorMapping *mapping, const char *name, SpoorMeaning meaning);

/* mapping-report.c. Adds a line for each new guess, and for all that is left out of the rules. */
void spoor_mapping_report (const SpoorMapping *mapping, GPtrArray *guesses, GPtrArray *notes);

/* How many symbols have a guess that no earlier import had. */
guint spoor_mapping_count_new_guesses (const SpoorMapping *mapping);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMapping, spoor_mapping_free)
