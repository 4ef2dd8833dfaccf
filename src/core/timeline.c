#include "core/timeline.h"

#include "base/file-limits.h"
#include "core/event-window.h"
#include "core/level.h"

/* A snapshot is due after this many steps, a turn counting as one more and its effort too, so a seek costs
 * about the same whether turns are light or heavy. Large states wait longer, which bounds the memory for each
 * step. */
#define STEPS_PER_SNAPSHOT 256
#define SNAPSHOT_BYTES_PER_STEP 32

/* Past this many bytes every second snapshot goes. Large states may take more, up to a few dozen of them. */
#define SNAPSHOT_BYTES ((gsize) 8 << 20)
#define MAX_SNAPSHOT_BYTES ((gsize) 64 << 20)
#define FEW_SNAPSHOTS 64

typedef struct
{
  guint32 n_steps;
  guint32 checksum;
} Summary;

struct SpoorTimeline
{
  SpoorWorkspace *workspace;
  SpoorState *end;
  SpoorTrace *trace;
  GArray *moves;
  SpoorEventWindow *window;
  SpoorDigest digest;
  GArray *summaries; /* by turn, from 0 */
  GPtrArray *snapshots;
  gsize snapshot_bytes;
  gsize steps_since_snapshot;
  guint n_thinnings;

  /* For bringing back events while another thread has the workspace. NULL until it is needed. */
  SpoorWorkspace *spare;
};

static const Summary *
get_summary (const SpoorTimeline *timeline, guint turn)
{
  return &g_array_index (timeline->summaries, Summary, turn);
}

static void
add_summary (SpoorTimeline *timeline, guint n_steps)
{
  Summary summary = { n_steps, timeline->end->kind->checksum (timeline->end) };

  g_array_append_val (timeline->summaries, summary);
}

/* The place of the latest at or before a turn. */
static guint
find_snapshot (const SpoorTimeline *timeline, guint turn)
{
  guint low = 0;

  for (guint high = timeline->snapshots->len; low + 1 < high;)
    {
      guint middle = (low + high) / 2;

      if (((const SpoorState *) timeline->snapshots->pdata[middle])->turn <= turn)
        low = middle;
      else
        high = middle;
    }
  return low;
}

static void
keep_snapshots (SpoorTimeline *timeline, guint end, guint stride)
{
  GPtrArray *snapshots = timeline->snapshots;

  for (guint i = 0; i < end; i += stride)
    {
      gpointer kept = snapshots->pdata[i];

      snapshots->pdata[i] = snapshots->pdata[i / stride];
      snapshots->pdata[i / stride] = kept;
    }
  for (guint i = (end + stride - 1) / stride; i < snapshots->len; i++)
    timeline->snapshot_bytes -= timeline->end->kind->state_size (snapshots->pdata[i]);
  g_ptr_array_set_size (snapshots, (int) ((end + stride - 1) / stride));
}

static void
take_snapshot (SpoorTimeline *timeline)
{
  SpoorState *snapshot = spoor_state_copy (timeline->end);

  g_ptr_array_add (timeline->snapshots, snapshot);
  timeline->snapshot_bytes += snapshot->kind->state_size (snapshot);
  timeline->steps_since_snapshot = 0;
  if (timeline->snapshot_bytes <=
      (timeline->snapshots->len > FEW_SNAPSHOTS ? SNAPSHOT_BYTES : MAX_SNAPSHOT_BYTES))
    return;
  keep_snapshots (timeline, timeline->snapshots->len, 2);
  timeline->n_thinnings++;
}

SpoorTimeline *
spoor_timeline_new (SpoorLevel *level, guint64 seed, GError **error)
{
  SpoorWorkspace *workspace = spoor_workspace_new (level, error);
  SpoorTimeline *timeline;

  if (workspace == NULL)
    return NULL;
  timeline = g_new0 (SpoorTimeline, 1);
  timeline->workspace = workspace;
  timeline->end = spoor_state_new (workspace, seed);
  timeline->trace = spoor_trace_new (level->kind, SPOOR_TRACE_EVENTS);
  timeline->moves = spoor_moves_new ();
  timeline->window = spoor_event_window_new ();
  spoor_digest_init (&timeline->digest);
  timeline->summaries = g_array_new (FALSE, FALSE, sizeof (Summary));
  timeline->snapshots = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_state_free);
  take_snapshot (timeline);
  add_summary (timeline, 0);
  return timeline;
}

SpoorTimeline *
spoor_timeline_new_played (SpoorLevel *level, guint64 seed, const GArray *moves, GError **error)
{
  SpoorTimeline *timeline = spoor_timeline_new (level, seed, error);

  for (guint i = 0; timeline != NULL && i < moves->len; i++)
    spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i));
  return timeline;
}

void
spoor_timeline_free (SpoorTimeline *timeline)
{
  g_ptr_array_unref (timeline->snapshots);
  g_array_unref (timeline->summaries);
  spoor_digest_clear (&timeline->digest);
  spoor_event_window_free (timeline->window);
  g_clear_pointer (&timeline->spare, spoor_workspace_free);
  g_array_unref (timeline->moves);
  spoor_trace_free (timeline->trace);
  spoor_state_free (timeline->end);
  spoor_workspace_free (timeline->workspace);
  g_free (timeline);
}

SpoorLevel *
spoor_timeline_get_level (const SpoorTimeline *timeline)
{
  return timeline->workspace->level;
}

SpoorWorkspace *
spoor_timeline_get_workspace (const SpoorTimeline *timeline)
{
  return timeline->workspace;
}

const SpoorState *
spoor_timeline_get_end (const SpoorTimeline *timeline)
{
  return timeline->end;
}

guint
spoor_timeline_get_length (const SpoorTimeline *timeline)
{
  return timeline->moves->len;
}

const GArray *
spoor_timeline_get_moves (const SpoorTimeline *timeline)
{
  return timeline->moves;
}

bool
spoor_timeline_can_play (const SpoorTimeline *timeline)
{
  return timeline->moves->len < SPOOR_MAX_TURNS && timeline->end->status == SPOOR_STATUS_PLAYING;
}

/* Files the turn that has led to the end. */
static void
record (SpoorTimeline *timeline, SpoorMove move, const SpoorTrace *trace)
{
  guint turn = g_array_append_val (timeline->moves, move)->len;
  gsize steps;

  spoor_event_window_go_on_from (timeline->window, turn);
  spoor_event_window_add_turn (timeline->window, trace->events, turn);
  spoor_digest_add_turn (&timeline->digest, (const SpoorEvent *) trace->events->data, trace->events->len);

  timeline->steps_since_snapshot += 1 + trace->n_steps + trace->effort;
  steps = timeline->steps_since_snapshot >> timeline->n_thinnings;
  if (steps >= STEPS_PER_SNAPSHOT &&
      steps * SNAPSHOT_BYTES_PER_STEP >= timeline->end->kind->state_size (timeline->end))
    take_snapshot (timeline);
  add_summary (timeline, trace->n_steps);
}

bool
spoor_timeline_has_played (const SpoorTimeline *timeline, const GArray *moves)
{
  guint length = timeline->moves->len;

  return (length == moves->len || (length < moves->len && !spoor_timeline_can_play (timeline))) &&
         (length == 0 || memcmp (timeline->moves->data, moves->data, length * sizeof (SpoorMove)) == 0);
}

bool
spoor_timeline_play (SpoorTimeline *timeline, const SpoorMove *move)
{
  if (!spoor_timeline_can_play (timeline))
    return false;
  spoor_step (timeline->workspace, timeline->end, move, timeline->trace);
  record (timeline, *move, timeline->trace);
  return true;
}

void
spoor_timeline_add_turn (SpoorTimeline *timeline, const SpoorMove *move, const SpoorMoment *moment)
{
  g_return_if_fail (moment->turn == timeline->moves->len + 1 && moment->step == SPOOR_WHOLE_TURN);

  spoor_state_free (timeline->end);
  timeline->end = spoor_state_copy (moment->state);
  record (timeline, *move, moment->trace);
}

static SpoorState *
recompute (const SpoorTimeline *timeline, SpoorWorkspace *workspace, guint turn)
{
  SpoorState *state = spoor_state_copy (timeline->snapshots->pdata[find_snapshot (timeline, turn)]);

  while (state->turn < turn)
    spoor_step (workspace, state, &g_array_index (timeline->moves, SpoorMove, state->turn), NULL);
  return state;
}

void
spoor_timeline_truncate (SpoorTimeline *timeline, guint turn)
{
  if (turn >= timeline->moves->len)
    return;
  spoor_state_free (timeline->end);
  timeline->end = recompute (timeline, timeline->workspace, turn);
  keep_snapshots (timeline, find_snapshot (timeline, turn) + 1, 1);
  g_array_set_size (timeline->summaries, turn + 1);
  g_array_set_size (timeline->moves, turn);
  if (spoor_event_window_get_next_turn (timeline->window) > turn)
    spoor_event_window_go_on_from (timeline->window, turn + 1);
  for (guint next = spoor_digest_truncate (&timeline->digest, turn) + 1; next <= turn; next++)
    {
      guint n_events;
      const SpoorEvent *events = spoor_timeline_get_events (timeline, next, next, &n_events);

      spoor_digest_add_turn (&timeline->digest, events, n_events);
    }
}

guint
spoor_timeline_get_reach (const SpoorTimeline *timeline)
{
  guint64 n_events = timeline->digest.n_events;

  return n_events <= SPOOR_WINDOW_EVENTS
             ? SPOOR_MAX_TURNS
             : (guint) MAX ((guint64) timeline->moves->len * (SPOOR_WINDOW_EVENTS / 2) / n_events, 1);
}

/* Plays these turns again, and some on either side, since they are likely to be asked for next. */
static void
recall (SpoorTimeline *timeline, guint first, guint last)
{
  guint margin = MIN (spoor_timeline_get_reach (timeline), timeline->moves->len) / 8;
  guint next = spoor_event_window_get_next_turn (timeline->window);
  guint start =
      first >= timeline->window->first_turn && first <= next ? next : MAX (first, margin + 1) - margin;
  g_autoptr (SpoorState) state = NULL;

  if (timeline->spare == NULL)
    timeline->spare = spoor_workspace_new (timeline->workspace->level, NULL);
  state = recompute (timeline, timeline->spare, start - 1);
  spoor_event_window_go_on_from (timeline->window, start);
  while (state->turn < MIN (last + margin, timeline->moves->len))
    {
      spoor_step (timeline->spare, state, &g_array_index (timeline->moves, SpoorMove, state->turn),
                  timeline->trace);
      spoor_event_window_add_turn (timeline->window, timeline->trace->events, first);
    }
}

const SpoorEvent *
spoor_timeline_get_events (const SpoorTimeline *timeline, guint first, guint last, guint *n_events)
{
  first = MAX (first, 1);
  last = MIN (last, timeline->moves->len);
  *n_events = 0;
  if (first > last)
    return (const SpoorEvent *) timeline->window->events->data;

  /* Only a cache changes. */
  if (first < timeline->window->first_turn || last >= spoor_event_window_get_next_turn (timeline->window))
    recall ((SpoorTimeline *) timeline, first, last);
  return spoor_event_window_get (timeline->window, first, last, n_events);
}

const SpoorDigest *
spoor_timeline_get_digest (const SpoorTimeline *timeline)
{
  return &timeline->digest;
}

guint
spoor_timeline_count_steps (const SpoorTimeline *timeline, guint turn)
{
  return turn <= timeline->moves->len ? get_summary (timeline, turn)->n_steps : 0;
}

guint32
spoor_timeline_get_checksum (const SpoorTimeline *timeline, guint turn)
{
  return get_summary (timeline, turn)->checksum;
}

SpoorSeek *
spoor_timeline_plan_seek (const SpoorTimeline *timeline, guint turn, int step)
{
  guint last = MIN (turn, timeline->moves->len);
  const SpoorState *start = timeline->snapshots->pdata[find_snapshot (timeline, MAX (last, 1) - 1)];

  return spoor_seek_new (timeline->workspace, start,
                         last > 0 ? &g_array_index (timeline->moves, SpoorMove, start->turn) : NULL,
                         last - start->turn, step);
}

SpoorSeek *
spoor_timeline_plan_turn (const SpoorTimeline *timeline, const SpoorMove *move)
{
  return spoor_seek_new (timeline->workspace, timeline->end, move, 1, SPOOR_WHOLE_TURN);
}

SpoorMoment *
spoor_timeline_seek (SpoorTimeline *timeline, guint turn, int step)
{
  g_autoptr (SpoorSeek) seek = spoor_timeline_plan_seek (timeline, turn, step);

  return spoor_seek_run (seek);
}

guint
spoor_timeline_find_difference (const SpoorTimeline *a, const SpoorTimeline *b)
{
  for (guint turn = 1; turn <= MIN (a->moves->len, b->moves->len); turn++)
    if (get_summary (a, turn)->checksum != get_summary (b, turn)->checksum)
      return turn;
  return 0;
}
