/* Finding events in a game of any length, without replaying the chapters that cannot hold them. */
#pragma once

#include "core/timeline.h"

typedef struct
{
  bool (*is_sort) (const SpoorEvent *event, gconstpointer data); /* reads no detail, step or place */
  gconstpointer data;
  bool (*is_hit) (const SpoorEvent *event, gconstpointer data); /* anything more; may be NULL */

  /* On the monotonic clock, or 0. A search that runs into it sets `gave_up_at` to the last turn searched. */
  gint64 deadline;
  guint gave_up_at;
} SpoorEventSearch;

/* The first turn from `first` to `last` with such an event, or the last one; 0 if there is none. */
guint
spoor_event_search_first (SpoorEventSearch *search, const SpoorTimeline *timeline, guint first, guint last);
guint
spoor_event_search_last (SpoorEventSearch *search, const SpoorTimeline *timeline, guint first, guint last);

/* Whether the game has any event of the sort. It replays nothing. */
bool spoor_event_search_has_sort (const SpoorEventSearch *search, const SpoorTimeline *timeline);
