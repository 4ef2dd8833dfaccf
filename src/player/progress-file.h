/* A pack's progress and the games played of it, kept in the user's data folder. A pack is known by its name
 * and author, or if it has no name by where its file is. */
#pragma once

#include "core/journal.h"
#include "game/progress.h"

typedef struct
{
  SpoorProgress *progress;
  char *path;
  char *games_path;
  GPtrArray *journal; /* as last read or written */
} SpoorProgressFile;

/* `path` is the pack's file, and may be NULL. */
SpoorProgressFile *spoor_progress_file_open (const SpoorPack *pack, const char *path);
void spoor_progress_file_free (SpoorProgressFile *file);
/* If it fails, the records still hold for this run. */
bool spoor_progress_file_save (SpoorProgressFile *file, GError **error);

/* Returns the journal, with whatever other windows have added. */
const GPtrArray *spoor_progress_file_read_games (SpoorProgressFile *file);
/* Takes the game. If it cannot be stored, it is still there for this run. */
void spoor_progress_file_keep_game (SpoorProgressFile *file, SpoorPlayedGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorProgressFile, spoor_progress_file_free)
