/* The levels of a pack that have been cleared, with the best result of each. The front end stores them.
 *
 * A level is known by its name, so progress outlives a new export in which levels have been changed, added or
 * moved. */
#pragma once

#include "core/pack.h"
#include "game/game.h"

typedef struct SpoorProgress SpoorProgress;

SpoorProgress *spoor_progress_new (const SpoorPack *pack);
void spoor_progress_free (SpoorProgress *progress);

/* What a level's record is stored under. It is plain ASCII. */
const char *spoor_progress_get_key (const SpoorProgress *progress, guint level);
guint spoor_progress_count_levels (const SpoorProgress *progress);
/* Returns NULL for a level that has not been cleared. */
const SpoorRecord *spoor_progress_get_best (const SpoorProgress *progress, guint level);
guint spoor_progress_count_cleared (const SpoorProgress *progress);
/* The first level that has not been cleared, or else the first of all. */
guint spoor_progress_find_next (const SpoorProgress *progress);
/* Keeps a record if it is the level's best, and returns whether it was. */
bool spoor_progress_add (SpoorProgress *progress, guint level, SpoorRecord record);

/* Each returns a few translated words, newly allocated. */
char *spoor_progress_describe (const SpoorProgress *progress, const SpoorPack *pack);
char *spoor_progress_describe_level (const SpoorProgress *progress, const SpoorPack *pack, guint level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorProgress, spoor_progress_free)
