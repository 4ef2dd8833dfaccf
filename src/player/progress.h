/* The levels of a pack that have been cleared, with the best result of each, kept in the user's data folder.
 *
 * A pack is known by its name and author, and a level by its name. So progress outlives a new export in which
 * levels have been changed, added or moved. */
#pragma once

#include "core/pack.h"
#include "player/game.h"

typedef struct SpoorProgress SpoorProgress;

/* `path` is the pack's file, by whose name a pack with none of its own is known; it may be NULL. */
SpoorProgress *spoor_progress_load (const SpoorPack *pack, const char *path);
void spoor_progress_free (SpoorProgress *progress);

/* Returns NULL for a level that has not been cleared. */
const SpoorRecord *spoor_progress_get_best (const SpoorProgress *progress, guint level);
guint spoor_progress_count_cleared (const SpoorProgress *progress);

/* The first level that has not been cleared, or else the first of all. */
guint spoor_progress_find_next (const SpoorProgress *progress);

/* Keeps a record if it is the level's best, and saves. If saving fails, the record still holds for this run.
 */
bool spoor_progress_add (SpoorProgress *progress, guint level, SpoorRecord record, GError **error);

bool spoor_record_beats (SpoorRecord record, SpoorRecord other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorProgress, spoor_progress_free)
