/* What is remembered of an import, so that it can be done again: the map, the choices, and the levels that it
 * gave. Records are kept in the user's state folder, under the path of a map or of a document, so that levels
 * carry no paths. A record is immutable, and any thread may hold a reference. */
#pragma once

#include "formats/import/import.h"

typedef struct
{
  char *map_path;
  char *choices; /* JSON text */
  SpoorPack *imported;
} SpoorImportRecord;

SpoorImportRecord *spoor_import_record_new (const SpoorMapping *mapping, const SpoorPack *imported);
SpoorImportRecord *spoor_import_record_ref (SpoorImportRecord *record);
void spoor_import_record_unref (SpoorImportRecord *record);

/* Returns NULL if there is none for this path, or it cannot be read. */
SpoorImportRecord *spoor_import_record_load (const char *path);

/* A NULL record forgets the path. */
bool spoor_import_record_store (const SpoorImportRecord *record, const char *path, GError **error);

/* Makes the recorded choices again. */
void spoor_import_record_apply (const SpoorImportRecord *record, SpoorMapping *mapping);

/* Returns the `edited` pack with a new import of the map merged in, as spoor_import_merge() does for a level.
 * Levels are told by name, else by place; a map's only level, failing both, is the `current` one. Levels that
 * are new in the map are added. */
SpoorPack *spoor_import_record_merge (const SpoorImportRecord *record,
                                      const SpoorPack *fresh,
                                      const SpoorPack *edited,
                                      guint current,
                                      GPtrArray *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorImportRecord, spoor_import_record_unref)
