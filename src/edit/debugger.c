#include "edit/debugger.h"

#include <glib/gi18n-lib.h>

#include "edit/replay.h"

typedef struct
{
  SpoorLine line;
  SpoorReplay replay; /* kept only for the current line and the ghost */
} Branch;

/* The lines of a level that is not the current one. */
typedef struct
{
  GPtrArray *branches;
  Branch *current;
  guint n_made;
  guint turn;
} Shelf;

struct _SpoorDebugger
{
  GObject parent;
  SpoorLevel *level;
  bool is_active;
  GPtrArray *branches;
  Branch *current;
  Branch *ghost;
  guint n_made;
  GHashTable *shelves; /* by level */

  guint turn; /* as asked for */
  int step;
  SpoorMoment *moment;
  SpoorMoment *ghost_moment;
  guint difference;

  SpoorTimeline *before_edit; /* the game before the last edit that changed it */
  SpoorTimeline *unjudged;    /* the game before the latest edit, until that has been replayed */
  guint focus;
  guint player;
};

G_DEFINE_FINAL_TYPE (SpoorDebugger, spoor_debugger, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_branch (gpointer data)
{
  Branch *branch = data;

  spoor_replay_clear (&branch->replay);
  g_free (branch->line.name);
  g_array_unref (branch->line.moves);
  g_free (branch);
}

static void
free_shelf (gpointer data)
{
  g_ptr_array_unref (((Shelf *) data)->branches);
  g_free (data);
}

static void
drop_moments (SpoorDebugger *self)
{
  g_clear_pointer (&self->moment, spoor_moment_free);
  g_clear_pointer (&self->ghost_moment, spoor_moment_free);
}

static void
forget_edit (SpoorDebugger *self)
{
  g_clear_pointer (&self->before_edit, spoor_timeline_free);
  g_clear_pointer (&self->unjudged, spoor_timeline_free);
}

static void
spoor_debugger_finalize (GObject *object)
{
  SpoorDebugger *self = SPOOR_DEBUGGER (object);

  drop_moments (self);
  forget_edit (self);
  g_ptr_array_unref (self->branches);
  g_hash_table_unref (self->shelves);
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
  self->branches = g_ptr_array_new_with_free_func (free_branch);
  self->shelves = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) spoor_level_unref, free_shelf);
}

SpoorDebugger *
spoor_debugger_new (void)
{
  return g_object_new (SPOOR_TYPE_DEBUGGER, NULL);
}

static guint64
get_seed (SpoorDebugger *self, const Branch *branch)
{
  return branch->line.has_seed ? branch->line.seed : self->level->seed;
}

static guint
find_difference (const SpoorTimeline *a, const SpoorTimeline *b)
{
  guint difference = spoor_timeline_find_difference (a, b);
  const SpoorState *shorter =
      spoor_timeline_get_end (spoor_timeline_get_length (a) < spoor_timeline_get_length (b) ? a : b);
  bool ends_alike = spoor_timeline_get_end (a)->turn == spoor_timeline_get_end (b)->turn &&
                    spoor_timeline_get_end (a)->status == spoor_timeline_get_end (b)->status;

  return difference != 0 || ends_alike ? difference : shorter->turn;
}

static void
show_position (SpoorDebugger *self)
{
  SpoorTimeline *timeline = spoor_debugger_get_timeline (self);
  SpoorTimeline *ghost = spoor_debugger_get_ghost (self);

  drop_moments (self);
  if (timeline != NULL)
    self->moment = spoor_timeline_seek (timeline, self->turn, self->step);
  if (timeline != NULL && ghost != NULL)
    self->ghost_moment = spoor_timeline_seek (ghost, self->moment->turn, self->moment->step);
  g_signal_emit (self, changed_signal, 0);
}

/* Brings the timelines, and all that follows from them, up to date with the lines. */
static void
refresh (gpointer data)
{
  SpoorDebugger *self = data;
  SpoorTimeline *timeline;

  for (guint i = 0; i < self->branches->len; i++)
    {
      Branch *branch = self->branches->pdata[i];

      g_assert (branch != NULL);
      if (branch != self->current && branch != self->ghost)
        spoor_replay_clear (&branch->replay);
      else if (self->is_active && !spoor_replay_is_started (&branch->replay))
        spoor_replay_start (&branch->replay, self->level, get_seed (self, branch), branch->line.moves,
                            refresh, self);
    }
  timeline = spoor_debugger_get_timeline (self);
  if (timeline != NULL && self->unjudged != NULL)
    {
      g_autoptr (SpoorTimeline) old = g_steal_pointer (&self->unjudged);

      if (find_difference (timeline, old) != 0)
        {
          forget_edit (self);
          self->before_edit = g_steal_pointer (&old);
        }
    }
  self->difference = timeline != NULL && spoor_debugger_get_ghost (self) != NULL
                         ? find_difference (timeline, spoor_debugger_get_ghost (self))
                         : 0;
  show_position (self);
}

static Branch *
add_branch (SpoorDebugger *self, const char *name, const GArray *moves, guint n_moves, guint64 seed)
{
  Branch *branch = g_new0 (Branch, 1);

  self->n_made++;
  branch->line.name = name != NULL ? g_strdup (name) : g_strdup_printf (_ ("Line %u"), self->n_made);
  branch->line.moves = spoor_moves_new ();
  branch->line.has_seed = seed != self->level->seed;
  branch->line.seed = seed;
  if (n_moves > 0)
    g_array_append_vals (branch->line.moves, moves->data, n_moves);
  g_ptr_array_add (self->branches, branch);
  return branch;
}

static void
make_current (SpoorDebugger *self, Branch *branch, Branch *ghost)
{
  forget_edit (self);
  self->current = branch;
  self->ghost = ghost != branch ? ghost : NULL;
}

static void
start_afresh (SpoorDebugger *self)
{
  g_ptr_array_set_size (self->branches, 0);
  self->n_made = self->turn = 0;
  self->step = SPOOR_WHOLE_TURN;
  make_current (self, add_branch (self, NULL, NULL, 0, self->level->seed), NULL);
}

static void
shelve (SpoorDebugger *self, SpoorLevel *level)
{
  Shelf shelf = { self->branches, self->current, self->n_made, self->turn };

  if (self->branches->len == 1 && self->current->line.moves->len == 0)
    return;
  g_hash_table_replace (self->shelves, spoor_level_ref (level), g_memdup2 (&shelf, sizeof shelf));
  self->branches = g_ptr_array_new_with_free_func (free_branch);
}

static void
take_from_shelf (SpoorDebugger *self)
{
  const Shelf *shelf = g_hash_table_lookup (self->shelves, self->level);

  start_afresh (self);
  if (shelf == NULL)
    return;
  g_ptr_array_unref (self->branches);
  self->branches = g_ptr_array_ref (shelf->branches);
  self->n_made = shelf->n_made;
  self->turn = shelf->turn;
  make_current (self, shelf->current, NULL);
  g_hash_table_remove (self->shelves, self->level);
}

void
spoor_debugger_set_level (SpoorDebugger *debugger, SpoorLevel *level, bool is_same_level)
{
  g_autoptr (SpoorLevel) old = debugger->level;
  bool is_edit = old != NULL && is_same_level && old->kind == level->kind;

  debugger->level = spoor_level_ref (level);
  if (level == old && is_same_level)
    return;
  drop_moments (debugger);
  if (is_edit && debugger->unjudged == NULL)
    debugger->unjudged = g_steal_pointer (&debugger->current->replay.timeline);
  for (guint i = 0; i < debugger->branches->len; i++)
    spoor_replay_clear (&((Branch *) debugger->branches->pdata[i])->replay);
  if (!is_edit)
    {
      if (old != NULL)
        shelve (debugger, old);
      take_from_shelf (debugger);
      debugger->focus = debugger->player = 0;
    }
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
  return debugger->is_active ? debugger->current->replay.timeline : NULL;
}

const SpoorMoment *
spoor_debugger_get_moment (SpoorDebugger *debugger)
{
  return debugger->moment;
}

const char *
spoor_debugger_get_fault (SpoorDebugger *debugger)
{
  return debugger->current->replay.error != NULL ? debugger->current->replay.error->message : NULL;
}

double
spoor_debugger_get_progress (SpoorDebugger *debugger)
{
  return spoor_replay_get_progress (&debugger->current->replay);
}

void
spoor_debugger_go_to (SpoorDebugger *debugger, guint turn, int step)
{
  SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);

  debugger->turn = timeline != NULL ? MIN (turn, spoor_timeline_get_length (timeline)) : turn;
  debugger->step = step;
  show_position (debugger);
}

void
spoor_debugger_step_turn (SpoorDebugger *debugger, bool forward)
{
  const SpoorMoment *moment = debugger->moment;

  if (moment != NULL)
    spoor_debugger_go_to (
        debugger, forward ? moment->turn + (moment->step == SPOOR_WHOLE_TURN) : MAX (moment->turn, 1) - 1,
        SPOOR_WHOLE_TURN);
}

/* The points of a turn are its steps in order, then its end; seeking reads a step too many as the end. */
void
spoor_debugger_step_within (SpoorDebugger *debugger, bool forward)
{
  SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);
  guint turn;
  int point;

  if (debugger->moment == NULL)
    return;
  turn = debugger->moment->turn;
  point = debugger->moment->step != SPOOR_WHOLE_TURN ? debugger->moment->step
                                                     : (int) spoor_timeline_count_steps (timeline, turn);
  if (!forward && point == 0)
    spoor_debugger_step_turn (debugger, false);
  else if (!forward || debugger->moment->step != SPOOR_WHOLE_TURN)
    spoor_debugger_go_to (debugger, turn, forward ? point + 1 : point - 1);
  else if (turn < spoor_timeline_get_length (timeline))
    spoor_debugger_go_to (debugger, turn + 1, 0);
}

/* A line with this seed that starts with the moves, or that they start with. The current one comes first. */
static Branch *
find_branch (SpoorDebugger *self, const GArray *moves, guint64 seed)
{
  for (guint i = 0; i <= self->branches->len; i++)
    {
      Branch *branch = i == 0 ? self->current : self->branches->pdata[i - 1];
      guint shared = MIN (moves->len, branch->line.moves->len);

      if (get_seed (self, branch) == seed &&
          (shared == 0 || memcmp (moves->data, branch->line.moves->data, shared * sizeof (SpoorMove)) == 0))
        return branch;
    }
  return NULL;
}

static void
extend (Branch *branch, const GArray *moves)
{
  GArray *own = branch->line.moves;

  if (moves->len <= own->len)
    return;
  g_array_append_vals (own, &g_array_index (moves, SpoorMove, own->len), moves->len - own->len);
  spoor_replay_clear (&branch->replay);
}

static void
branch_off (SpoorDebugger *self, const SpoorMove *move)
{
  g_autoptr (GArray) moves = spoor_debugger_copy_moves_so_far (self);
  Branch *branch = find_branch (self, g_array_append_vals (moves, move, 1), spoor_debugger_get_seed (self));

  if (branch == NULL)
    {
      branch = add_branch (self, NULL, NULL, 0, spoor_debugger_get_seed (self));
      branch->line.fork = moves->len;
    }
  extend (branch, moves);
  if (branch != self->current)
    make_current (self, branch, self->current);
}

bool
spoor_debugger_play (SpoorDebugger *debugger, const SpoorMove *move)
{
  SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);
  guint turn;

  if (timeline == NULL)
    return false;
  turn = debugger->moment->turn;
  if (turn < spoor_timeline_get_length (timeline))
    branch_off (debugger, move);
  else if (spoor_timeline_play (timeline, move))
    g_array_append_vals (debugger->current->line.moves, move, 1);
  else
    return false;
  debugger->turn = turn + 1;
  debugger->step = SPOOR_WHOLE_TURN;
  refresh (debugger);
  return true;
}

void
spoor_debugger_load (SpoorDebugger *debugger, const char *name, const GArray *moves, guint64 seed, guint turn)
{
  Branch *branch = find_branch (debugger, moves, seed);

  if (branch == NULL)
    branch = add_branch (debugger, name, NULL, 0, seed);
  if (branch->line.moves->len == 0 && name != NULL && moves->len > 0)
    spoor_set_text (&branch->line.name, name);
  extend (branch, moves);
  if (branch != debugger->current)
    make_current (debugger, branch, NULL);
  debugger->turn = turn;
  debugger->step = SPOOR_WHOLE_TURN;
  refresh (debugger);
}

void
spoor_debugger_add_line (SpoorDebugger *debugger)
{
  make_current (debugger, add_branch (debugger, NULL, NULL, 0, debugger->level->seed), NULL);
  debugger->turn = 0;
  refresh (debugger);
}

void
spoor_debugger_try_seed (SpoorDebugger *debugger, guint64 seed)
{
  g_autofree char *name = g_strdup_printf (_ ("Seed %llu"), (unsigned long long) seed);
  const GArray *moves = debugger->current->line.moves;

  make_current (debugger, add_branch (debugger, name, moves, moves->len, seed), debugger->current);
  refresh (debugger);
}

guint
spoor_debugger_count_lines (SpoorDebugger *debugger)
{
  return debugger->branches->len;
}

const SpoorLine *
spoor_debugger_get_line (SpoorDebugger *debugger, guint index)
{
  return &((Branch *) debugger->branches->pdata[index])->line;
}

static int
find_index (SpoorDebugger *self, const Branch *branch)
{
  guint index;

  return g_ptr_array_find (self->branches, branch, &index) ? (int) index : SPOOR_NO_LINE;
}

guint
spoor_debugger_get_line_index (SpoorDebugger *debugger)
{
  return find_index (debugger, debugger->current);
}

void
spoor_debugger_switch_line (SpoorDebugger *debugger, guint index)
{
  if (debugger->branches->pdata[index] == debugger->current)
    return;
  make_current (debugger, debugger->branches->pdata[index],
                debugger->ghost != NULL ? debugger->current : NULL);
  refresh (debugger);
}

void
spoor_debugger_remove_line (SpoorDebugger *debugger, guint index)
{
  const Branch *branch = debugger->branches->pdata[index];

  drop_moments (debugger);
  if (debugger->branches->len == 1)
    start_afresh (debugger);
  else
    {
      if (branch == debugger->current)
        make_current (debugger, debugger->branches->pdata[index > 0 ? index - 1 : 1], NULL);
      else if (branch == debugger->ghost)
        debugger->ghost = NULL;
      g_ptr_array_remove_index (debugger->branches, index);
    }
  refresh (debugger);
}

guint64
spoor_debugger_get_seed (SpoorDebugger *debugger)
{
  return get_seed (debugger, debugger->current);
}

GArray *
spoor_debugger_copy_moves_so_far (SpoorDebugger *debugger)
{
  const GArray *moves = debugger->current->line.moves;

  return g_array_append_vals (
      spoor_moves_new (), moves->data,
      MIN (debugger->moment != NULL ? debugger->moment->turn : debugger->turn, moves->len));
}

int
spoor_debugger_get_ghost_line (SpoorDebugger *debugger)
{
  return find_index (debugger, debugger->ghost);
}

void
spoor_debugger_set_ghost_line (SpoorDebugger *debugger, int index)
{
  make_current (debugger, debugger->current,
                index != SPOOR_NO_LINE ? debugger->branches->pdata[index] : NULL);
  refresh (debugger);
}

SpoorTimeline *
spoor_debugger_get_ghost (SpoorDebugger *debugger)
{
  if (debugger->before_edit != NULL)
    return debugger->before_edit;
  return debugger->ghost != NULL ? debugger->ghost->replay.timeline : NULL;
}

const SpoorState *
spoor_debugger_get_ghost_state (SpoorDebugger *debugger)
{
  return debugger->ghost_moment != NULL ? debugger->ghost_moment->state : NULL;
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
