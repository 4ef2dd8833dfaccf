#include "core/digest.h"

#define FIRST_CHAPTER_EVENTS 8192
#define FIRST_TALLIES 16
#define MAX_BYTES ((gsize) 8 << 20)

static guint64
get_sort (const SpoorEvent *event)
{
  return (guint64) event->role << 56 | (guint64) event->mode << 48 | (guint64) event->type << 40 |
         (guint64) event->flags << 32 | (guint64) event->actor << 16 | (guint16) event->subject;
}

/* The tallies are a hash table with open addressing, since every event of a game passes through here. */
static SpoorTally *
find_tally (const SpoorChapter *chapter, const SpoorEvent *event)
{
  guint64 sort = get_sort (event);
  guint slot = (guint) ((sort * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)) >> 40);

  for (;; slot++)
    {
      SpoorTally *tally = &chapter->tallies[slot & (chapter->n_tallies - 1)];

      if (tally->count == 0 || get_sort (&tally->last) == sort)
        return tally;
    }
}

static void
grow (SpoorDigest *digest, SpoorChapter *chapter)
{
  g_autofree SpoorTally *old = chapter->tallies;
  guint n_old = chapter->n_tallies;

  chapter->n_tallies = MAX (2 * n_old, FIRST_TALLIES);
  chapter->tallies = g_new0 (SpoorTally, chapter->n_tallies);
  digest->bytes += (chapter->n_tallies - n_old) * sizeof (SpoorTally);
  for (guint i = 0; i < n_old; i++)
    if (old[i].count > 0)
      *find_tally (chapter, &old[i].last) = old[i];
}

static inline void
count (SpoorDigest *digest, SpoorChapter *chapter, const SpoorEvent *event, guint32 times)
{
  SpoorTally *tally;

  if (G_UNLIKELY (4 * chapter->n_used >= 3 * chapter->n_tallies))
    grow (digest, chapter);
  tally = find_tally (chapter, event);
  chapter->n_used += tally->count == 0;
  chapter->n_events += times;
  *tally = (SpoorTally){ *event, tally->count + times };
}

static void
drop_tallies (SpoorDigest *digest, SpoorChapter *chapter)
{
  digest->bytes -= chapter->n_tallies * sizeof (SpoorTally);
  g_clear_pointer (&chapter->tallies, g_free);
}

static void
join_pairs (SpoorDigest *digest)
{
  SpoorChapter *chapters = (SpoorChapter *) digest->chapters->data;

  for (guint i = 0; i < digest->chapters->len; i++)
    {
      SpoorChapter later = chapters[i];

      if (i % 2 == 0)
        {
          chapters[i / 2] = later;
          continue;
        }
      for (guint t = 0; t < later.n_tallies; t++)
        if (later.tallies[t].count > 0)
          count (digest, &chapters[i / 2], &later.tallies[t].last, later.tallies[t].count);
      chapters[i / 2].last_turn = later.last_turn;
      drop_tallies (digest, &later);
    }
  g_array_set_size (digest->chapters, (digest->chapters->len + 1) / 2);
  digest->chapter_events *= 2;
}

static SpoorChapter *
get_last (const SpoorDigest *digest)
{
  return digest->chapters->len > 0
             ? &g_array_index (digest->chapters, SpoorChapter, digest->chapters->len - 1)
             : NULL;
}

void
spoor_digest_init (SpoorDigest *digest)
{
  *digest = (SpoorDigest){ g_array_new (FALSE, FALSE, sizeof (SpoorChapter)),
                           .chapter_events = FIRST_CHAPTER_EVENTS };
}

void
spoor_digest_clear (SpoorDigest *digest)
{
  spoor_digest_truncate (digest, 0);
  g_clear_pointer (&digest->chapters, g_array_unref);
}

void
spoor_digest_add_turn (SpoorDigest *digest, const SpoorEvent *events, guint n_events)
{
  SpoorChapter *chapter = get_last (digest);

  if (chapter == NULL || chapter->n_events >= digest->chapter_events)
    {
      guint last = chapter != NULL ? chapter->last_turn : 0;

      if (digest->bytes > MAX_BYTES)
        join_pairs (digest);
      g_array_append_vals (digest->chapters, &(SpoorChapter){ last + 1, last }, 1);
      chapter = &g_array_index (digest->chapters, SpoorChapter, digest->chapters->len - 1);
    }
  chapter->last_turn++;
  digest->n_events += n_events;
  for (guint i = 0; i < n_events; i++)
    count (digest, chapter, &events[i], 1);
}

guint
spoor_digest_truncate (SpoorDigest *digest, guint turn)
{
  SpoorChapter *chapter;

  while ((chapter = get_last (digest)) != NULL && chapter->last_turn > turn)
    {
      digest->n_events -= chapter->n_events;
      drop_tallies (digest, chapter);
      g_array_set_size (digest->chapters, digest->chapters->len - 1);
    }
  return chapter != NULL ? chapter->last_turn : 0;
}
