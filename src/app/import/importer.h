/* The slow steps of an import, as the work of a SpoorJob. */
#pragma once

#include "app/import/pictures.h"
#include "formats/import/record.h"

/* A request that the job completes. It owns all that it points to. */
typedef struct
{
  char *path;                /* to read, unless there is a mapping already */
  SpoorImportRecord *record; /* the choices to make; if NULL, those last made for this path */
  bool wants_pictures;

  SpoorMapping *mapping;
  bool is_remembered; /* the choices came from a record */
  SpoorPictures *pictures;
  SpoorPack *pack; /* NULL if there is an error */
  SpoorImportRecord *made;
  GPtrArray *notes; /* of strings: what is left out, and what was guessed that the mapping does not show */
  GError *error;
} SpoorImporter;

/* `record` may be NULL. Both copy or reference what they are given. */
SpoorImporter *spoor_importer_new_for_path (const char *path, SpoorImportRecord *record, bool wants_pictures);
SpoorImporter *spoor_importer_new_for_mapping (const SpoorMapping *mapping);

/* For a SpoorJobType: the result is the importer itself, so only the input is freed. */
gpointer spoor_importer_run (gpointer importer, GCancellable *cancellable);
void spoor_importer_free (gpointer importer);
