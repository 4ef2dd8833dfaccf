#include "session/aimer.h"

#include <glib/gi18n-lib.h>

#include "course/step.h"
#include "course/workspace.h"

static void
forget_start (SpoorAimer *self)
{
  g_clear_pointer (&self->from, spoor_state_free);
  g_clear_pointer (&self->waiting.course, spoor_course_level_unref);
}

static void
forget_level (SpoorAimer *self)
{
  forget_start (self);
  g_clear_pointer (&self->workspace, spoor_workspace_free);
  g_clear_pointer (&self->level, spoor_level_unref);
}

static void
free_aimer (gpointer data)
{
  SpoorAimer *self = data;

  forget_level (self);
  g_array_unref (self->tried);
  spoor_trial_clear (&self->preview);
  spoor_trial_clear (&self->test_shot);
  g_free (self);
}

static const GArray *
get_line (SpoorDebugger *debugger)
{
  return spoor_debugger_get_line (debugger, spoor_debugger_get_line_index (debugger))->moves;
}

static bool
is_on_tried_line (const SpoorAimer *self)
{
  const GArray *line = get_line (spoor_session_get_debugger (self->session));

  return line->len > 0 && line->len == self->tried->len &&
         memcmp (line->data, self->tried->data, line->len * sizeof (SpoorMove)) == 0;
}

/* What the line does next; failing that, the test shot at first, and straight ahead later on. */
static SpoorShot
choose_shot (const SpoorAimer *self)
{
  const GArray *line = get_line (spoor_session_get_debugger (self->session));
  guint turn = self->from->turn;

  if (turn < line->len && !spoor_shot_from_move (&g_array_index (line, SpoorMove, turn)).retires)
    return spoor_shot_from_move (&g_array_index (line, SpoorMove, turn));
  return turn == 0 ? spoor_session_get_course_editor (self->session)->shot
                   : spoor_aim_new (self->waiting.course, true);
}

static bool
is_same_start (const SpoorState *a, const SpoorState *b)
{
  return a != NULL && a->turn == b->turn && a->seed == b->seed &&
         a->kind->checksum (a) == b->kind->checksum (b);
}

static void
set_start (SpoorAimer *self, const SpoorState *from)
{
  if (is_same_start (self->from, from))
    return;
  forget_start (self);
  self->epoch++;
  self->from = spoor_state_copy (from);
  self->waiting = *spoor_course_state (self->from);
  self->waiting.course = spoor_course_workspace_get_next_course (self->workspace, &self->waiting);
  if (self->waiting.is_complete)
    self->waiting = (SpoorCourseState){ *from, self->waiting.course, self->waiting.number + 1 };
  self->shot = choose_shot (self);
  self->is_aimed = false;
}

static void
follow_editor (SpoorAimer *self)
{
  g_autoptr (SpoorState) start = spoor_state_new (self->workspace, self->level->seed);

  set_start (self, start);
  self->shot = spoor_session_get_course_editor (self->session)->shot;
  self->is_retry = false;
}

static void
follow_debugger (SpoorAimer *self, const SpoorMoment *moment)
{
  if (moment->turn != self->tried_turn)
    self->tried_turn = 0;
  self->is_retry = moment->turn > 0 && (self->tried_turn > 0 || moment->step != SPOOR_WHOLE_TURN ||
                                        moment->state->status != SPOOR_STATUS_PLAYING);
  set_start (self, self->is_retry ? moment->before : moment->state);
  self->is_aimed = self->is_aimed && !self->is_retry;
  if (!self->is_aimed)
    self->shot = choose_shot (self);
}

static void
follow_session (SpoorAimer *self)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (self->session));
  SpoorMode mode = spoor_session_get_mode (self->session);

  if (self->level != spoor_session_get_level (self->session))
    {
      forget_level (self);
      self->level = spoor_level_ref (spoor_session_get_level (self->session));
      self->workspace =
          spoor_session_has_course (self->session) ? spoor_workspace_new (self->level, NULL) : NULL;
    }
  self->is_aimed = self->is_aimed && mode == self->mode;
  self->mode = mode;
  if (self->workspace == NULL || (mode == SPOOR_MODE_DEBUG && moment == NULL))
    {
      forget_start (self);
      return;
    }
  if (mode == SPOOR_MODE_DEBUG)
    follow_debugger (self, moment);
  else
    follow_editor (self);
  self->shot.places = spoor_course_state_is_placing (spoor_course_state (self->from));
  self->waiting.facing = spoor_heading_to_vector (self->shot.heading);
  if (self->shot.places)
    self->waiting.at = spoor_aim_get_start (self->waiting.course, self->shot);
  self->shot.y = self->shot.places ? self->waiting.at.y : 0;
}

static void
on_landed (gpointer session)
{
  spoor_session_announce (session, SPOOR_CHANGED_EDITOR);
}

static SpoorAimer *
find_aimer (SpoorSession *session)
{
  SpoorAimer *self = g_object_get_data (G_OBJECT (session), "aimer");

  if (self == NULL)
    {
      self = g_new0 (SpoorAimer, 1);
      self->session = session;
      self->tried = spoor_moves_new ();
      self->preview = self->test_shot = (SpoorTrial){ on_landed, session };
      g_object_set_data_full (G_OBJECT (session), "aimer", self, free_aimer);
    }
  return self;
}

SpoorAimer *
spoor_session_get_aimer (SpoorSession *session)
{
  SpoorAimer *self = find_aimer (session);

  if (!self->is_busy)
    follow_session (self);
  return self;
}

static void
go_back (SpoorAimer *self)
{
  if (self->from != NULL && self->is_retry)
    spoor_debugger_go_to (spoor_session_get_debugger (self->session), self->from->turn, SPOOR_WHOLE_TURN);
  follow_session (self);
}

void
spoor_aimer_take_up (SpoorAimer *aimer)
{
  aimer->tried_turn = 0;
  follow_session (aimer);
  go_back (aimer);
}

void
spoor_aimer_set (SpoorAimer *aimer, SpoorShot shot)
{
  if (aimer->mode != SPOOR_MODE_DEBUG)
    {
      spoor_course_editor_set_shot (spoor_session_get_course_editor (aimer->session), shot);
      return;
    }
  go_back (aimer);
  aimer->shot = shot;
  aimer->is_aimed = true;
  spoor_session_announce (aimer->session, SPOOR_CHANGED_EDITOR);
}

void
spoor_aimer_fire (SpoorAimer *aimer)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (aimer->session);
  SpoorMove move = spoor_shot_to_move (aimer->shot);
  guint turn = aimer->from->turn + 1;

  go_back (aimer);
  aimer->is_busy = true;
  spoor_debugger_play (debugger, &move);
  aimer->is_busy = false;
  spoor_debugger_go_to (debugger, turn, 0);
}

static guint
count_all_moves (SpoorDebugger *debugger)
{
  guint count = 0;

  for (guint i = 0; i < spoor_debugger_count_lines (debugger); i++)
    count += spoor_debugger_get_line (debugger, i)->moves->len;
  return count;
}

void
spoor_aimer_try (SpoorAimer *aimer, SpoorShot shot)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (aimer->session);
  g_autoptr (GArray) moves = NULL;
  guint64 seed = aimer->from->seed;
  guint line = spoor_debugger_get_line_index (debugger);
  g_autofree char *name = NULL;
  guint n_known;

  if (aimer->mode != SPOOR_MODE_DEBUG)
    {
      spoor_aimer_set (aimer, shot);
      return;
    }
  moves = g_array_set_size (spoor_debugger_copy_moves_so_far (debugger), aimer->from->turn);
  spoor_moves_add_shot (moves, shot);
  aimer->is_busy = true;
  if (is_on_tried_line (aimer) && aimer->tried->len == moves->len)
    {
      name = g_strdup (spoor_debugger_get_line (debugger, line)->name);
      spoor_debugger_remove_line (debugger, line);
    }
  n_known = count_all_moves (debugger);
  spoor_debugger_load (debugger, name != NULL ? name : _ ("From the map"), moves, seed, moves->len);

  /* A line that held this shot already is the designer's own, and must not be replaced. */
  g_array_set_size (aimer->tried, 0);
  if (count_all_moves (debugger) > n_known)
    g_array_append_vals (aimer->tried, moves->data, moves->len);
  aimer->tried_turn = moves->len;
  aimer->is_busy = false;
  spoor_debugger_go_to (debugger, moves->len, 0);
}

const SpoorCourseTrace *
spoor_aimer_preview (SpoorAimer *aimer)
{
  const SpoorMoment *flight = spoor_trial_fly (&aimer->preview, aimer->level, aimer->from, aimer->epoch,
                                               spoor_shot_to_move (aimer->shot));

  return flight != NULL ? spoor_course_trace (flight->trace) : NULL;
}

/* On the course as it shows, with the work of any gesture under way. */
static const SpoorMoment *
fly_test_shot (SpoorSession *session)
{
  const SpoorCourseEditor *editor = spoor_session_get_course_editor (session);

  return editor->shows_shot ? spoor_trial_fly (&find_aimer (session)->test_shot,
                                               spoor_document_get_shown_level (editor->base.document), NULL,
                                               0, spoor_shot_to_move (editor->shot))
                            : NULL;
}

const SpoorMoment *
spoor_session_get_flight (SpoorSession *session)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));

  if (!spoor_session_has_course (session))
    return NULL;
  if (spoor_session_get_mode (session) != SPOOR_MODE_DEBUG)
    moment = fly_test_shot (session);
  return moment != NULL && moment->trace != NULL ? moment : NULL;
}
