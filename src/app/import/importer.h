/* The slow steps of an import, as the work of a SpoorJob. */
#pragma once

#include "app/import/pictures.h"
#include "formats/link/update.h"

/* A request that the job completes. It owns all that it points to. */
typedef struct
{
  char *path;        /* to read, unless there is a mapping already */
  SpoorPack *linked; /* the levels whose choices to make; may be NULL */
  char *linked_map;  /* the path by which they know the map */
  bool wants_pictures;

  SpoorMapping *mapping;
  bool is_remembered; /* the choices came from an earlier import */
  SpoorPictures *pictures;
  SpoorPack *pack;  /* NULL if there is an error */
  bool is_in_step;  /* with `linked` */
  GPtrArray *notes; /* of strings: what was guessed, and what is left out */
  GError *error;
} SpoorImporter;

/* Both copy or reference what they are given. */
SpoorImporter *spoor_importer_new_for_path (const char *path, SpoorPack *linked, const char *linked_map);
SpoorImporter *spoor_importer_new_for_mapping (const SpoorMapping *mapping);

/* For a SpoorJobType: the result is the importer itself, so only the input is freed. */
gpointer spoor_importer_run (gpointer importer, GCancellable *cancellable);
void spoor_importer_free (gpointer importer);
