#include "edit/replay.h"

/* About a frame: anything quicker should not flicker through a state with no game. */
#define PATIENCE_MICROSECONDS 15000

struct SpoorReplayWork
{
  SpoorTimeline *timeline;
  GArray *moves;
  int played; /* atomic */
};

/* Returns whether there is more to play. */
static bool
play_next (SpoorTimeline *timeline, const GArray *moves)
{
  guint length = spoor_timeline_get_length (timeline);

  return length < moves->len && spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, length));
}

static gpointer
play_rest (gpointer input, GCancellable *cancellable)
{
  SpoorReplayWork *work = input;

  while (!g_cancellable_is_cancelled (cancellable) && play_next (work->timeline, work->moves))
    g_atomic_int_set (&work->played, (int) spoor_timeline_get_length (work->timeline));
  return g_steal_pointer (&work->timeline);
}

static void
free_work (gpointer input)
{
  SpoorReplayWork *work = input;

  g_clear_pointer (&work->timeline, spoor_timeline_free);
  g_array_unref (work->moves);
  g_free (work);
}

static void
on_played (gpointer timeline, gpointer owner)
{
  SpoorReplay *replay = owner;

  replay->timeline = timeline;
  replay->finished (replay->data);
}

void
spoor_replay_start (SpoorReplay *replay,
                    SpoorLevel *level,
                    guint64 seed,
                    const GArray *moves,
                    void (*finished) (gpointer data),
                    gpointer data)
{
  static const SpoorJobType job = { play_rest, free_work, (GDestroyNotify) spoor_timeline_free, on_played };
  gint64 deadline = g_get_monotonic_time () + PATIENCE_MICROSECONDS;
  SpoorTimeline *timeline;

  spoor_replay_clear (replay);
  timeline = spoor_timeline_new (level, seed, &replay->error);
  while (timeline != NULL && play_next (timeline, moves))
    {
      if (g_get_monotonic_time () < deadline)
        continue;
      replay->work = g_new (SpoorReplayWork, 1);
      *replay->work = (SpoorReplayWork){ timeline, g_array_copy ((GArray *) moves), 0 };
      replay->finished = finished;
      replay->data = data;
      spoor_job_start (&replay->job, &job, replay->work, replay);
      return;
    }
  replay->timeline = timeline;
}

void
spoor_replay_clear (SpoorReplay *replay)
{
  spoor_job_cancel (&replay->job);
  g_clear_pointer (&replay->timeline, spoor_timeline_free);
  g_clear_error (&replay->error);
}

bool
spoor_replay_is_started (const SpoorReplay *replay)
{
  return replay->timeline != NULL || replay->error != NULL || spoor_job_is_running (&replay->job);
}

double
spoor_replay_get_progress (const SpoorReplay *replay)
{
  return spoor_job_is_running (&replay->job)
             ? (double) g_atomic_int_get (&replay->work->played) / replay->work->moves->len
             : -1;
}
