#include "debug/replay.h"

#include "core/level.h"

typedef struct
{
  SpoorLevel *level;
  guint64 seed;
  guint8 *moves; /* each without the zeros that all of them end in, which in a maze is most of it */
  gsize move_size;
  guint n_moves;
  SpoorTimeline *timeline; /* as far as it has come, or NULL */
} Order;

/* Returns whether there is more to play. */
static bool
play_next (SpoorTimeline *timeline, const GArray *moves)
{
  guint length = spoor_timeline_get_length (timeline);

  return length < moves->len && spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, length));
}

static void
pack_moves (Order *order, const GArray *moves)
{
  order->n_moves = moves->len;
  order->move_size = 1;
  for (guint i = 0; i < moves->len; i++)
    for (gsize byte = order->move_size; byte < sizeof (SpoorMove); byte++)
      if (g_array_index (moves, SpoorMove, i).bytes[byte] != 0)
        order->move_size = byte + 1;
  order->moves = g_malloc_n (moves->len + 1, order->move_size);
  for (guint i = 0; i < moves->len; i++)
    memcpy (order->moves + i * order->move_size, &g_array_index (moves, SpoorMove, i), order->move_size);
}

static gpointer
play_rest (gpointer input, GCancellable *cancellable)
{
  Order *order = input;
  SpoorWorkspace *workspace;

  if (order->timeline == NULL)
    order->timeline = spoor_timeline_new (order->level, order->seed, NULL);
  workspace = spoor_timeline_get_workspace (order->timeline);
  workspace->interrupt = spoor_interrupt_on_cancel (cancellable);
  for (guint turn = spoor_timeline_get_length (order->timeline); turn < order->n_moves; turn++)
    {
      SpoorMove move = { { 0 } };

      memcpy (&move, order->moves + turn * order->move_size, order->move_size);
      if (g_cancellable_is_cancelled (cancellable) || !spoor_timeline_play (order->timeline, &move))
        break;
      spoor_job_report (cancellable, (turn + 1.0) / order->n_moves);
    }
  workspace->interrupt = (SpoorInterrupt){ NULL };
  return g_steal_pointer (&order->timeline);
}

static void
free_order (gpointer input)
{
  Order *order = input;

  g_clear_pointer (&order->timeline, spoor_timeline_free);
  spoor_level_unref (order->level);
  g_free (order->moves);
  g_free (order);
}

static void
on_played (gpointer timeline, gpointer owner)
{
  SpoorReplay *replay = owner;

  replay->timeline = timeline;
  if (replay->finished != NULL)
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
  static const SpoorJobType type = { play_rest, free_order, (GDestroyNotify) spoor_timeline_free, on_played };
  gint64 deadline = g_get_monotonic_time () + SPOOR_JOB_PATIENCE;
  Order order = { .seed = seed };

  spoor_replay_clear (replay);
  if (!spoor_level_can_run (level, &replay->error))
    return;
  if (!spoor_level_is_heavy (level))
    order.timeline = spoor_timeline_new (level, seed, NULL);
  for (bool is_due = false; order.timeline != NULL && !is_due; is_due = g_get_monotonic_time () >= deadline)
    if (!play_next (order.timeline, moves))
      {
        replay->timeline = order.timeline;
        return;
      }
  order.level = spoor_level_ref (level);
  pack_moves (&order, moves);
  spoor_job_start (&replay->job, &type, g_memdup2 (&order, sizeof order), replay);
  spoor_job_await (&replay->job, MAX (deadline - g_get_monotonic_time (), 0));
  replay->finished = finished;
  replay->data = data;
}

void
spoor_replay_clear (SpoorReplay *replay)
{
  spoor_job_cancel (&replay->job);
  g_clear_pointer (&replay->timeline, spoor_timeline_free);
  g_clear_error (&replay->error);
  replay->finished = NULL;
}

bool
spoor_replay_is_started (const SpoorReplay *replay)
{
  return replay->timeline != NULL || replay->error != NULL || spoor_job_is_running (&replay->job);
}
