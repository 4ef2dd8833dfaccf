/* The options by which `convert` and `reimport` are told what a map means. */
#pragma once

#include "cli/command.h"
#include "formats/import/mapping.h"

typedef struct
{
  GStrv layers;
  GStrv tiles;
  GStrv objects;
  gboolean no_art;
} SpoorMapOptions;

extern SpoorMapOptions spoor_map_options;

/* clang-format off */
#define SPOOR_MAP_OPTION_ENTRIES \
  { "layer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &spoor_map_options.layers, \
    N_ ("This layer’s filled cells are walls, and the rest floor"), N_ ("NAME") }, \
  { "tile", 0, 0, G_OPTION_ARG_STRING_ARRAY, &spoor_map_options.tiles, \
    N_ ("What a gid, an IntGrid value or a character means; 0 is an empty cell"), N_ ("ID=LETTER") }, \
  { "object", 0, 0, G_OPTION_ARG_STRING_ARRAY, &spoor_map_options.objects, \
    N_ ("What objects of a name, class or layer mean: player, enemy, checkpoint, a tile letter, a brain or none"), \
    N_ ("NAME=WHAT") }, \
  { "no-art", 0, 0, G_OPTION_ARG_NONE, &spoor_map_options.no_art, N_ ("Leave out the map’s pictures"), NULL }
/* clang-format on */

/* Whether any meanings were given. */
bool spoor_map_options_choose (void);

/* Makes the choices. `notes` gets those that match nothing, and first a warning if the walls are a mere
 * guess. */
bool spoor_map_options_apply (SpoorMapping *mapping, GPtrArray *notes, GError **error);

/* Prints each line after the file's name. */
void spoor_cli_print_notes (const char *path, const GPtrArray *notes);
