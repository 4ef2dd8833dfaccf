#include "core/timeline.h"

#include "base/file-limits.h"
#include "core/level.h"

/* A snapshot is due after this many steps, a turn counting as one more and its effort too, so a seek costs
 * about the same whether turns are light or heavy. Large states wait longer, which bounds the memory for each
 * step. */
#define STEPS_PER_SNAPSHOT 256
#define SNAPSHOT_BYTES_PER_STEP 32

typedef struct
{
  guint32 events_end;
  guint32 n_steps;
  guint32 checksum;
  guint32 snapshot; /* the latest at or before this turn */
} Summary;

struct SpoorTimeline
{
  SpoorWorkspace *workspace;
  SpoorState *end;
  SpoorTrace *trace;
  GArray *moves;
  GArray *events;
  GArray *summaries; /* by turn, from 0 */
  GPtrArray *snapshots;
  gsize steps_since_snapshot;
};

static const Summary *
get_summary (const SpoorTimeline *timeline, guint turn)
{
  return &g_array_index (timeline->summaries, Summary, turn);
}

static void
add_summary (SpoorTimeline *timeline, guint n_steps)
{
  Summary summary = { timeline->events->len, n_steps, timeline->end->kind->checksum (timeline->end),
                      timeline->snapshots->len - 1 };

  g_array_append_val (timeline->summaries, summary);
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
  timeline->events = g_array_sized_new (FALSE, FALSE, sizeof (SpoorEvent), 1);
  timeline->summaries = g_array_new (FALSE, FALSE, sizeof (Summary));
  timeline->snapshots = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_state_free);
  g_ptr_array_add (timeline->snapshots, spoor_state_copy (timeline->end));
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
  g_array_unref (timeline->events);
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
  g_array_append_val (timeline->moves, move);
  g_array_append_vals (timeline->events, trace->events->data, trace->events->len);

  timeline->steps_since_snapshot += 1 + trace->n_steps + trace->effort;
  if (timeline->steps_since_snapshot >= STEPS_PER_SNAPSHOT &&
      timeline->steps_since_snapshot * SNAPSHOT_BYTES_PER_STEP >=
          timeline->end->kind->state_size (timeline->end))
    {
      g_ptr_array_add (timeline->snapshots, spoor_state_copy (timeline->end));
      timeline->steps_since_snapshot = 0;
    }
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
recompute (SpoorTimeline *timeline, guint turn)
{
  SpoorState *state = spoor_state_copy (timeline->snapshots->pdata[get_summary (timeline, turn)->snapshot]);

  while (state->turn < turn)
    spoor_step (timeline->workspace, state, &g_array_index (timeline->moves, SpoorMove, state->turn), NULL);
  return state;
}

void
spoor_timeline_truncate (SpoorTimeline *timeline, guint turn)
{
  const Summary *last;

  if (turn >= timeline->moves->len)
    return;
  spoor_state_free (timeline->end);
  timeline->end = recompute (timeline, turn);
  last = get_summary (timeline, turn);
  g_ptr_array_set_size (timeline->snapshots, (int) last->snapshot + 1);
  g_array_set_size (timeline->events, last->events_end);
  g_array_set_size (timeline->summaries, turn + 1);
  g_array_set_size (timeline->moves, turn);
}

const SpoorEvent *
spoor_timeline_get_events (const SpoorTimeline *timeline, guint first, guint last, guint *n_events)
{
  guint end = get_summary (timeline, MIN (last, timeline->moves->len))->events_end;
  guint start = first == 0 ? 0 : get_summary (timeline, MIN (first - 1, timeline->moves->len))->events_end;

  *n_events = end > start ? end - start : 0;
  return &g_array_index (timeline->events, SpoorEvent, start);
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
  const SpoorState *start = timeline->snapshots->pdata[get_summary (timeline, MAX (last, 1) - 1)->snapshot];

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
