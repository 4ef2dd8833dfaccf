/* What stays of a game's events however long it gets: for each chapter of turns, how often each sort of event
 * happened, and when last. Events are of one sort if they differ only in turn, step, detail and place. */
#pragma once

#include "core/trace.h"

typedef struct
{
  SpoorEvent last;
  guint32 count;
} SpoorTally;

typedef struct
{
  guint first_turn;
  guint last_turn;
  guint64 n_events;
  SpoorTally *tallies; /* in no order; those with a count of 0 are empty */
  guint n_tallies;

  /*< private >*/
  guint n_used;
} SpoorChapter;

/* Chapters grow longer as the game does, so that their memory is bounded. */
typedef struct
{
  GArray *chapters; /* of SpoorChapter, in order */
  guint64 n_events;

  /*< private >*/
  guint64 chapter_events;
  gsize bytes;
} SpoorDigest;

void spoor_digest_init (SpoorDigest *digest);
void spoor_digest_clear (SpoorDigest *digest);

/* Adds the turn after its last. */
void spoor_digest_add_turn (SpoorDigest *digest, const SpoorEvent *events, guint n_events);

/* Drops every chapter that goes beyond a turn, and returns the last turn that is left. */
guint spoor_digest_truncate (SpoorDigest *digest, guint turn);

static inline const SpoorChapter *
spoor_digest_get_chapter (const SpoorDigest *digest, guint index)
{
  return &g_array_index (digest->chapters, SpoorChapter, index);
}
