#include "debug/debugger.h"

#include <glib/gi18n-lib.h>

#include "debug/lines.h"
#include "debug/position.h"

struct _SpoorDebugger
{
  GObject parent;
  SpoorLevel *level;
  bool is_active;
  GHashTable *lines_by_level; /* by its id */
  SpoorLines *lines;
  SpoorPosition position;
  guint difference;

  SpoorTimeline *before_edit; /* the game before the last edit that changed it */
  SpoorTimeline *unjudged;    /* the game before the latest edit, until that has been replayed */
  guint focus;
  guint player;
};

G_DEFINE_FINAL_TYPE (SpoorDebugger, spoor_debugger, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget_edit (SpoorDebugger *self)
{
  g_clear_pointer (&self->before_edit, spoor_timeline_free);
  g_clear_pointer (&self->unjudged, spoor_timeline_free);
}

/* A game that has merely been played less far does not differ. */
static guint
find_difference (const SpoorTimeline *a, const SpoorTimeline *b)
{
  guint difference = spoor_timeline_find_difference (a, b);
  const SpoorState *first = spoor_timeline_get_end (a), *second = spoor_timeline_get_end (b);
  const SpoorState *shorter = first->turn < second->turn ? first : second;
  bool ends_alike =
      first->turn == second->turn ? first->status == second->status : shorter->status == SPOOR_STATUS_PLAYING;

  return difference != 0 || ends_alike ? difference : shorter->turn;
}

static void
on_moved (gpointer data)
{
  SpoorDebugger *self = data;
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (self);
  const SpoorTimeline *ghost = spoor_debugger_get_ghost (self);

  self->difference = timeline != NULL && ghost != NULL ? find_difference (timeline, ghost) : 0;
  g_signal_emit (self, changed_signal, 0);
}

static void
spoor_debugger_finalize (GObject *object)
{
  SpoorDebugger *self = SPOOR_DEBUGGER (object);

  spoor_position_drop (&self->position);
  forget_edit (self);
  g_hash_table_unref (self->lines_by_level);
  g_clear_pointer (&self->level, spoor_level_unref);
  G_OBJECT_CLASS (spoor_debugger_parent_class)->finalize (object);
}

static void
spoor_debugger_class_init (SpoorDebuggerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_debugger_finalize;
  changed_signal =
      g_signal_new ("changed", SPOOR_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
spoor_debugger_init (SpoorDebugger *self)
{
  self->lines_by_level = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) spoor_lines_free);
  self->position = (SpoorPosition){ .changed = on_moved, .data = self };
}

SpoorDebugger *
spoor_debugger_new (void)
{
  return g_object_new (SPOOR_TYPE_DEBUGGER, NULL);
}

/* Brings the timelines, and all that follows from them, up to date with the lines. */
static void
refresh (gpointer data)
{
  SpoorDebugger *self = data;
  const SpoorLines *lines = self->lines;
  SpoorTimeline *timeline;

  for (guint i = 0; i < lines->branches->len; i++)
    {
      SpoorBranch *branch = lines->branches->pdata[i];

      g_assert (branch != NULL);
      if (branch != lines->current && branch != lines->ghost)
        spoor_replay_clear (&branch->replay);
      else if (self->is_active && !spoor_replay_is_started (&branch->replay))
        spoor_replay_start (&branch->replay, self->level, spoor_branch_get_seed (branch, self->level),
                            branch->line.moves, refresh, self);
    }
  timeline = self->is_active ? lines->current->replay.timeline : NULL;
  if (timeline != NULL && self->unjudged != NULL)
    {
      g_autoptr (SpoorTimeline) old = g_steal_pointer (&self->unjudged);

      if (find_difference (timeline, old) != 0)
        {
          forget_edit (self);
          self->before_edit = g_steal_pointer (&old);
        }
    }
  spoor_position_hold (&self->position, timeline, lines->current->line.moves,
                       spoor_debugger_get_ghost (self));
  spoor_position_seek (&self->position);
}

static void
make_current (SpoorDebugger *self, SpoorBranch *branch, SpoorBranch *ghost)
{
  forget_edit (self);
  self->lines->current = branch;
  self->lines->ghost = ghost != branch ? ghost : NULL;
}

static void
ask_for (SpoorDebugger *self, guint turn, int step)
{
  self->position.turn = turn;
  self->position.step = step;
}

static void
turn_to_lines (SpoorDebugger *self, SpoorLines *lines)
{
  if (self->lines != NULL)
    self->lines->turn = self->position.turn;
  self->lines = lines;
  self->focus = self->player = 0;
  ask_for (self, lines->turn, SPOOR_WHOLE_TURN);
  make_current (self, lines->current, NULL);
}

void
spoor_debugger_set_level (SpoorDebugger *debugger, SpoorLevel *level, guint level_id)
{
  g_autoptr (SpoorLevel) old = debugger->level;
  SpoorLines *lines = g_hash_table_lookup (debugger->lines_by_level, GUINT_TO_POINTER (level_id));

  debugger->level = spoor_level_ref (level);
  if (lines == NULL)
    g_hash_table_insert (debugger->lines_by_level, GUINT_TO_POINTER (level_id), lines = spoor_lines_new ());
  if (lines == debugger->lines && level == old)
    return;

  /* A heavy game's workspace belongs to the serial jobs and a light one's to this thread, so neither can be
   * the other's ghost. */
  if (old != NULL && spoor_level_is_heavy (old) != spoor_level_is_heavy (level))
    forget_edit (debugger);
  else if (lines == debugger->lines && debugger->unjudged == NULL)
    debugger->unjudged = g_steal_pointer (&lines->current->replay.timeline);
  if (debugger->lines != NULL)
    spoor_lines_clear_replays (debugger->lines);
  if (lines != debugger->lines)
    turn_to_lines (debugger, lines);
  refresh (debugger);
}

void
spoor_debugger_set_active (SpoorDebugger *debugger, bool active)
{
  if (debugger->is_active == active)
    return;
  debugger->is_active = active;
  refresh (debugger);
}

SpoorTimeline *
spoor_debugger_get_timeline (SpoorDebugger *debugger)
{
  return debugger->position.moment != NULL ? debugger->lines->current->replay.timeline : NULL;
}

const SpoorMoment *
spoor_debugger_get_moment (SpoorDebugger *debugger)
{
  return debugger->position.moment;
}

const char *
spoor_debugger_get_fault (SpoorDebugger *debugger)
{
  const GError *error = debugger->lines->current->replay.error;

  return error != NULL ? error->message : NULL;
}

double
spoor_debugger_get_progress (SpoorDebugger *debugger)
{
  const SpoorReplay *replay = &debugger->lines->current->replay;

  return replay->timeline != NULL ? 1 : MAX (spoor_job_get_progress (&replay->job), 0);
}

static guint
get_limit (const SpoorDebugger *self)
{
  return MIN (spoor_position_get_limit (&self->position), self->lines->current->line.moves->len);
}

guint
spoor_debugger_get_turn (SpoorDebugger *debugger)
{
  return MIN (debugger->position.turn, get_limit (debugger));
}

int
spoor_debugger_get_step (SpoorDebugger *debugger)
{
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);
  guint turn = spoor_debugger_get_turn (debugger);

  if (timeline != NULL && !spoor_debugger_is_seeking (debugger))
    return debugger->position.moment->step;
  return timeline != NULL && turn <= spoor_timeline_get_length (timeline) &&
                 (guint) debugger->position.step < spoor_timeline_count_steps (timeline, turn)
             ? debugger->position.step
             : SPOOR_WHOLE_TURN;
}

bool
spoor_debugger_is_seeking (SpoorDebugger *debugger)
{
  return spoor_position_is_seeking (&debugger->position);
}

void
spoor_debugger_stop_seeking (SpoorDebugger *debugger)
{
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);

  if (timeline == NULL)
    return;
  if (spoor_timeline_can_play (timeline))
    g_array_set_size (debugger->lines->current->line.moves, spoor_timeline_get_length (timeline));
  spoor_position_stay (&debugger->position);
}

void
spoor_debugger_go_to (SpoorDebugger *debugger, guint turn, int step)
{
  ask_for (debugger, MIN (turn, spoor_position_get_limit (&debugger->position)), step);
  spoor_position_seek (&debugger->position);
}

void
spoor_debugger_step_turn (SpoorDebugger *debugger, bool forward)
{
  guint turn = spoor_debugger_get_turn (debugger);

  if (debugger->position.moment != NULL)
    spoor_debugger_go_to (debugger,
                          forward ? turn + (spoor_debugger_get_step (debugger) == SPOOR_WHOLE_TURN)
                                  : MAX (turn, 1) - 1,
                          SPOOR_WHOLE_TURN);
}

/* The points of a turn are its steps in order, then its end; seeking reads a step too many as the end. */
void
spoor_debugger_step_within (SpoorDebugger *debugger, bool forward)
{
  SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);
  guint turn = spoor_debugger_get_turn (debugger);
  int step = spoor_debugger_get_step (debugger);
  int point;

  if (timeline == NULL || turn > spoor_timeline_get_length (timeline))
    return;
  point = step != SPOOR_WHOLE_TURN ? step : (int) spoor_timeline_count_steps (timeline, turn);
  if (!forward && point == 0)
    spoor_debugger_go_to (debugger, MAX (turn, 1) - 1, SPOOR_WHOLE_TURN);
  else if (!forward || step != SPOOR_WHOLE_TURN)
    spoor_debugger_go_to (debugger, turn, forward ? point + 1 : point - 1);
  else if (turn < spoor_timeline_get_length (timeline))
    spoor_debugger_go_to (debugger, turn + 1, 0);
}

/* Returns the line that has this move next, which may be a new one. */
static SpoorBranch *
branch_off (SpoorDebugger *self, const SpoorMove *move)
{
  g_autoptr (GArray) moves = g_array_append_vals (spoor_debugger_copy_moves_so_far (self), move, 1);
  SpoorBranch *branch = spoor_lines_find (self->lines, moves, self->level, spoor_debugger_get_seed (self));

  if (branch == NULL)
    {
      branch = spoor_lines_add (self->lines, NULL, self->level, spoor_debugger_get_seed (self));
      branch->line.fork = moves->len;
    }
  spoor_branch_extend (branch, moves);
  return branch;
}

bool
spoor_debugger_play (SpoorDebugger *debugger, const SpoorMove *move)
{
  SpoorBranch *branch = debugger->lines->current;
  const SpoorTimeline *timeline = branch->replay.timeline;
  guint turn = spoor_debugger_get_turn (debugger);

  if (!debugger->is_active || branch->replay.error != NULL)
    return false;
  if (turn < get_limit (debugger))
    branch = branch_off (debugger, move);
  else if (timeline == NULL || spoor_timeline_can_play (timeline))
    g_array_append_vals (branch->line.moves, move, 1);
  else
    return false;
  ask_for (debugger, turn + 1, SPOOR_WHOLE_TURN);
  if (branch == debugger->lines->current)
    spoor_position_seek (&debugger->position);
  else
    {
      make_current (debugger, branch, debugger->lines->current);
      refresh (debugger);
    }
  return true;
}

void
spoor_debugger_load (SpoorDebugger *debugger, const char *name, const GArray *moves, guint64 seed, guint turn)
{
  SpoorBranch *branch = spoor_lines_find (debugger->lines, moves, debugger->level, seed);

  if (branch == NULL)
    branch = spoor_lines_add (debugger->lines, name, debugger->level, seed);
  if (branch->line.moves->len == 0 && name != NULL && moves->len > 0)
    spoor_set_text (&branch->line.name, name);
  spoor_branch_extend (branch, moves);
  if (branch != debugger->lines->current)
    make_current (debugger, branch, NULL);
  ask_for (debugger, turn, SPOOR_WHOLE_TURN);
  refresh (debugger);
}

void
spoor_debugger_add_line (SpoorDebugger *debugger)
{
  make_current (debugger, spoor_lines_add (debugger->lines, NULL, debugger->level, debugger->level->seed),
                NULL);
  ask_for (debugger, 0, SPOOR_WHOLE_TURN);
  refresh (debugger);
}

void
spoor_debugger_try_seed (SpoorDebugger *debugger, guint64 seed)
{
  g_autofree char *name = g_strdup_printf (_ ("Seed %llu"), (unsigned long long) seed);
  SpoorBranch *branch = spoor_lines_add (debugger->lines, name, debugger->level, seed);

  spoor_branch_extend (branch, debugger->lines->current->line.moves);
  make_current (debugger, branch, debugger->lines->current);
  refresh (debugger);
}

guint
spoor_debugger_count_lines (SpoorDebugger *debugger)
{
  return debugger->lines->branches->len;
}

const SpoorLine *
spoor_debugger_get_line (SpoorDebugger *debugger, guint index)
{
  return &((SpoorBranch *) debugger->lines->branches->pdata[index])->line;
}

guint
spoor_debugger_get_line_index (SpoorDebugger *debugger)
{
  return spoor_lines_get_index (debugger->lines, debugger->lines->current);
}

void
spoor_debugger_switch_line (SpoorDebugger *debugger, guint index)
{
  const SpoorLines *lines = debugger->lines;

  if (lines->branches->pdata[index] == lines->current)
    return;
  make_current (debugger, lines->branches->pdata[index], lines->ghost != NULL ? lines->current : NULL);
  refresh (debugger);
}

void
spoor_debugger_remove_line (SpoorDebugger *debugger, guint index)
{
  if (index == spoor_debugger_get_line_index (debugger))
    forget_edit (debugger);
  if (spoor_debugger_count_lines (debugger) == 1)
    ask_for (debugger, 0, SPOOR_WHOLE_TURN);
  spoor_lines_remove (debugger->lines, index);
  refresh (debugger);
}

guint64
spoor_debugger_get_seed (SpoorDebugger *debugger)
{
  return spoor_branch_get_seed (debugger->lines->current, debugger->level);
}

GArray *
spoor_debugger_copy_moves_so_far (SpoorDebugger *debugger)
{
  const GArray *moves = debugger->lines->current->line.moves;

  return g_array_append_vals (spoor_moves_new (), moves->data,
                              MIN (spoor_debugger_get_turn (debugger), moves->len));
}

int
spoor_debugger_get_ghost_line (SpoorDebugger *debugger)
{
  return spoor_lines_get_index (debugger->lines, debugger->lines->ghost);
}

void
spoor_debugger_set_ghost_line (SpoorDebugger *debugger, int index)
{
  make_current (debugger, debugger->lines->current,
                index != SPOOR_NO_LINE ? debugger->lines->branches->pdata[index] : NULL);
  refresh (debugger);
}

SpoorTimeline *
spoor_debugger_get_ghost (SpoorDebugger *debugger)
{
  if (debugger->before_edit != NULL)
    return debugger->before_edit;
  return debugger->lines->ghost != NULL ? debugger->lines->ghost->replay.timeline : NULL;
}

const SpoorState *
spoor_debugger_get_ghost_state (SpoorDebugger *debugger)
{
  return debugger->position.ghost_moment != NULL ? debugger->position.ghost_moment->state : NULL;
}

guint
spoor_debugger_get_difference (SpoorDebugger *debugger)
{
  return debugger->difference;
}

bool
spoor_debugger_is_comparing_edit (SpoorDebugger *debugger)
{
  return debugger->before_edit != NULL;
}

guint
spoor_debugger_get_focus (SpoorDebugger *debugger)
{
  return debugger->focus;
}

void
spoor_debugger_set_focus (SpoorDebugger *debugger, guint enemy)
{
  debugger->focus = enemy;
  g_signal_emit (debugger, changed_signal, 0);
}

guint
spoor_debugger_get_player (SpoorDebugger *debugger)
{
  return debugger->player;
}

void
spoor_debugger_set_player (SpoorDebugger *debugger, guint player)
{
  debugger->player = player;
  g_signal_emit (debugger, changed_signal, 0);
}
