/* The meaning of every symbol of one source: guessed at first, then corrected by the designer. */
#pragma once

#include "formats/import/meaning.h"
#include "formats/import/source.h"

typedef struct
{
  SpoorMeaning meaning;
  bool is_chosen; /* by the designer or the file; otherwise it is a guess */
} SpoorChoice;

typedef struct
{
  SpoorSource *source;  /* a reference */
  SpoorChoice ground;   /* the terrain of a tile that nothing speaks of */
  SpoorChoice *symbols; /* by index */
  SpoorChoice *layers; /* a choice made for a whole layer, which holds for tiles that are added to it later */
} SpoorMapping;

/* guess.c */
SpoorMapping *spoor_mapping_guess (SpoorSource *source);

/* A mapping that leaves everything out, on floor. */
SpoorMapping *spoor_mapping_new (SpoorSource *source);
SpoorMapping *spoor_mapping_copy (const SpoorMapping *mapping);
void spoor_mapping_free (SpoorMapping *mapping);

void spoor_mapping_choose_ground (SpoorMapping *mapping, SpoorTerrain terrain);
void spoor_mapping_choose_symbol (SpoorMapping *mapping, guint symbol, SpoorMeaning meaning);
void spoor_mapping_choose_layer (SpoorMapping *mapping, guint layer, SpoorMeaning meaning);

/* Returns whether all of a layer's symbols mean the same, and if so, what. */
bool spoor_mapping_get_layer (const SpoorMapping *mapping, guint layer, SpoorMeaning *meaning);

/* The choices as a JSON object that speaks of layers and symbols by name, so that it fits a later version of
 * the map. */
void spoor_mapping_write (const SpoorMapping *mapping, SpoorWriter *writer, const char *key);
void spoor_mapping_read (SpoorMapping *mapping, const SpoorValue *object);

/* mapping-options.c. Choices by name, as the command line makes them. Each returns whether the name matched.
 *
 * The first makes a layer's filled cells walls, and drops every guess but for objects that are actors. The
 * second takes a gid, a value or a character, with 0 for empty cells. The third takes an object's name, class
 * or layer. */
bool spoor_mapping_choose_walls (SpoorMapping *mapping, const char *layer_name);
bool spoor_mapping_choose_tile (SpoorMapping *mapping, const char *id, SpoorMeaning meaning);
bool spoor_mapping_choose_objects (SpoorMapping *mapping, const char *name, SpoorMeaning meaning);

/* mapping-report.c. Adds a line for each guess and for all that is left out. */
void spoor_mapping_report (const SpoorMapping *mapping, GPtrArray *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMapping, spoor_mapping_free)
