#include "debug/event-search.h"

/* The last turn of a chapter with an event of the sort, or 0. */
static guint
find_sort (const SpoorEventSearch *search, const SpoorChapter *chapter)
{
  guint turn = 0;

  for (const SpoorTally *tally = chapter->tallies;
       tally != NULL && tally < chapter->tallies + chapter->n_tallies; tally++)
    if (tally->count > 0 && tally->last.turn > turn && search->is_sort (&tally->last, search->data))
      turn = tally->last.turn;
  return turn;
}

static guint
search_turns (SpoorEventSearch *search, const SpoorTimeline *timeline, guint first, guint last, bool forward)
{
  while (first <= last && search->gave_up_at == 0)
    {
      guint span = MIN (last - first + 1, spoor_timeline_get_reach (timeline));
      guint start = forward ? first : last + 1 - span;
      guint n_events;
      const SpoorEvent *events = spoor_timeline_get_events (timeline, start, start + span - 1, &n_events);

      for (guint i = 0; i < n_events; i++)
        {
          const SpoorEvent *event = &events[forward ? i : n_events - 1 - i];

          if (search->is_sort (event, search->data) &&
              (search->is_hit == NULL || search->is_hit (event, search->data)))
            return event->turn;
        }
      if (search->deadline != 0 && g_get_monotonic_time () > search->deadline)
        search->gave_up_at = forward ? start + span - 1 : start;
      first += forward ? span : 0;
      last -= forward ? 0 : span;
    }
  return 0;
}

static guint
search_chapters (SpoorEventSearch *search,
                 const SpoorTimeline *timeline,
                 guint first,
                 guint last,
                 bool forward)
{
  const SpoorDigest *digest = spoor_timeline_get_digest (timeline);
  guint n_chapters = digest->chapters->len;
  guint found = 0;

  for (guint i = 0; i < n_chapters && found == 0 && search->gave_up_at == 0; i++)
    {
      const SpoorChapter *chapter = spoor_digest_get_chapter (digest, forward ? i : n_chapters - 1 - i);
      guint latest =
          chapter->first_turn <= last && chapter->last_turn >= first ? find_sort (search, chapter) : 0;

      if (latest < MAX (first, 1))
        continue;
      if (!forward && search->is_hit == NULL && latest <= last)
        return latest;
      found = search_turns (search, timeline, MAX (first, chapter->first_turn), MIN (last, latest), forward);
    }
  return found;
}

guint
spoor_event_search_first (SpoorEventSearch *search, const SpoorTimeline *timeline, guint first, guint last)
{
  return search_chapters (search, timeline, first, last, true);
}

guint
spoor_event_search_last (SpoorEventSearch *search, const SpoorTimeline *timeline, guint first, guint last)
{
  return search_chapters (search, timeline, first, last, false);
}

bool
spoor_event_search_has_sort (const SpoorEventSearch *search, const SpoorTimeline *timeline)
{
  const SpoorDigest *digest = spoor_timeline_get_digest (timeline);

  for (guint i = 0; i < digest->chapters->len; i++)
    if (find_sort (search, spoor_digest_get_chapter (digest, i)) != 0)
      return true;
  return false;
}
