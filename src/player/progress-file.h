/* A pack's progress, kept in the user's data folder. A pack is known by its name and author, or if it has no
 * name by where its file is. */
#pragma once

#include "game/progress.h"

typedef struct
{
  SpoorProgress *progress;
  char *path;
} SpoorProgressFile;

/* `path` is the pack's file, and may be NULL. */
SpoorProgressFile *spoor_progress_file_open (const SpoorPack *pack, const char *path);
void spoor_progress_file_free (SpoorProgressFile *file);
/* If it fails, the records still hold for this run. */
bool spoor_progress_file_save (SpoorProgressFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorProgressFile, spoor_progress_file_free)
