/* Importing again: the levels of a pack take in what changed in the map that they are linked to, and keep
 * their own edits. `map_path` says which levels are meant, and `fresh` is spoor_import_linked_pack() of that
 * map as it is now. */
#pragma once

#include "formats/import/import.h"

typedef struct
{
  bool prefers_map;     /* where both sides changed one thing */
  GPtrArray *conflicts; /* gets a sentence for each of those */
  GPtrArray *notes;
} SpoorUpdate;

/* The map of a level, or else of the first that has one; or NULL. It is borrowed. */
const char *spoor_pack_find_map (const SpoorPack *pack, guint level);

/* Reads the map, which is now at `path`, with the choices that the levels were imported with. Their own copy
 * stands in for a picture that has gone; a tileset that has gone is an error. */
SpoorMapping *
spoor_pack_read_map (const SpoorPack *pack, const char *map_path, const char *path, GError **error);

/* Makes just those choices. Returns the file of such a tileset, or NULL. */
const char *spoor_mapping_recall (SpoorMapping *mapping, const SpoorPack *pack, const char *map_path);

/* Whether the map gives just what it gave last time. */
bool spoor_pack_is_in_step (const SpoorPack *pack, const char *map_path, const SpoorPack *fresh);

/* Returns the pack after the update. Levels that are new in the map are added, unless the pack is one level.
 */
SpoorPack *spoor_pack_update (const SpoorPack *pack,
                              const char *map_path,
                              const SpoorPack *fresh,
                              const SpoorUpdate *update,
                              GError **error);

/* state-records.c. Links and choices used to be kept in the user's state folder. The first links the levels
 * of a pack that has just been read, if there is such a record for its path. The second makes the choices of
 * a record for the map itself, and returns whether there was one. */
void spoor_pack_adopt_record (SpoorPack *pack, const char *path);
bool spoor_mapping_adopt_record (SpoorMapping *mapping);
