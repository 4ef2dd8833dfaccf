#include "session/session.h"

#include "base/system/job.h"
#include "core/problem.h"

#define MAX_PROBLEM_MARKS 500

struct _SpoorSession
{
  GObject parent;
  SpoorDocument *document;
  SpoorEditor *editor;
  SpoorDebugger *debugger;
  SpoorMode mode;
  SpoorLevel *level; /* the one last announced */
  guint level_id;

  SpoorJob check_job;
  SpoorCheck *check;
  GHashTable *breakpoints; /* by level id */
  GHashTable *overlays;
  GHashTable *marks;
  SpoorHeat *heat;
  GArray *mode_tallies;
  bool is_plain;

  bool is_holding; /* the parts are catching up, so observers must wait */
  SpoorChanges held;
};

G_DEFINE_FINAL_TYPE (SpoorSession, spoor_session, G_TYPE_OBJECT)

enum
{
  CHANGED,
  NOTICE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

void
spoor_session_announce (SpoorSession *session, SpoorChanges changes)
{
  SpoorChanges all = session->held | changes;

  session->held = session->is_holding ? all : 0;
  if (session->is_holding)
    return;
  if (all & SPOOR_CHANGED_KIND)
    g_signal_emit (session, signals[CHANGED], 0, SPOOR_CHANGED_KIND);
  g_signal_emit (session, signals[CHANGED], 0, all & ~SPOOR_CHANGED_KIND);
}

static void
on_editor_changed (const char *notice, gpointer data)
{
  if (notice != NULL)
    spoor_session_notice (data, "%s", notice);
  spoor_session_announce (data, SPOOR_CHANGED_EDITOR);
}

static void
on_debugger_changed (SpoorSession *self)
{
  spoor_session_announce (self, SPOOR_CHANGED_DEBUGGER);
}

static void
on_previewed (SpoorSession *self)
{
  spoor_session_announce (self, SPOOR_CHANGED_PREVIEW);
}

static gpointer
check_level (gpointer level, GCancellable *cancellable)
{
  return spoor_check_level (level, cancellable);
}

static void
on_checked (gpointer check, gpointer owner)
{
  SpoorSession *self = owner;

  g_clear_pointer (&self->check, spoor_check_free);
  self->check = check;
  spoor_session_announce (self, SPOOR_CHANGED_CHECK);
}

static SpoorChanges
follow_level (SpoorSession *self, SpoorLevel *level, bool is_same_level)
{
  static const SpoorJobType check = { check_level, (GDestroyNotify) spoor_level_unref,
                                      (GDestroyNotify) spoor_check_free, on_checked };
  SpoorChanges changes = SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR | SPOOR_CHANGED_MARKS;

  if (self->editor != NULL && self->editor->kind->kind == level->kind)
    spoor_editor_follow_document (self->editor);
  else
    {
      g_clear_pointer (&self->editor, spoor_editor_free);
      self->editor = spoor_editor_new (self->document, on_editor_changed, self);
      changes |= SPOOR_CHANGED_KIND;
    }
  if (!is_same_level)
    {
      g_clear_pointer (&self->check, spoor_check_free);
      g_clear_pointer (&self->heat, spoor_heat_unref);
      g_clear_pointer (&self->mode_tallies, g_array_unref);

      changes |= SPOOR_CHANGED_CHECK | SPOOR_CHANGED_BREAKPOINTS | SPOOR_CHANGED_OVERLAYS;
    }
  g_hash_table_remove_all (self->marks);
  spoor_debugger_set_level (self->debugger, level, self->level_id);
  spoor_job_start (&self->check_job, &check, spoor_level_ref (level), self);
  return changes;
}

static void
on_document_changed (SpoorSession *self)
{
  g_autoptr (SpoorLevel) old = self->level;
  bool is_same_level = old != NULL && self->level_id == spoor_document_get_level_id (self->document);
  SpoorChanges changes = SPOOR_CHANGED_DOCUMENT;

  self->level = spoor_level_ref (spoor_document_get_level (self->document));
  self->level_id = spoor_document_get_level_id (self->document);
  self->is_holding = true;
  if (!is_same_level || self->level != old)
    changes |= follow_level (self, self->level, is_same_level);
  self->is_holding = false;
  spoor_session_announce (self, changes);
}

static void
spoor_session_finalize (GObject *object)
{
  SpoorSession *self = SPOOR_SESSION (object);

  spoor_job_cancel (&self->check_job);
  g_clear_pointer (&self->check, spoor_check_free);
  g_clear_pointer (&self->heat, spoor_heat_unref);
  g_clear_pointer (&self->mode_tallies, g_array_unref);
  g_hash_table_unref (self->breakpoints);
  g_hash_table_unref (self->overlays);
  g_hash_table_unref (self->marks);
  spoor_editor_free (self->editor);
  spoor_level_unref (self->level);
  g_object_unref (self->debugger);
  g_object_unref (self->document);
  G_OBJECT_CLASS (spoor_session_parent_class)->finalize (object);
}

static void
spoor_session_class_init (SpoorSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_session_finalize;
  signals[CHANGED] = g_signal_new ("changed", SPOOR_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[NOTICE] = g_signal_new ("notice", SPOOR_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
spoor_session_init (SpoorSession *self)
{
  const SpoorTemplate *template = &spoor_editor_kinds[0]->templates[0];
  g_autoptr (SpoorLevel) level = template->make (template);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (level);

  self->mode = SPOOR_MODE_WELCOME;
  self->document = spoor_document_new (pack);
  self->debugger = spoor_debugger_new ();
  self->breakpoints = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->overlays = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->marks = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "previewed", G_CALLBACK (on_previewed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->debugger, "changed", G_CALLBACK (on_debugger_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
}

SpoorSession *
spoor_session_new (void)
{
  return g_object_new (SPOOR_TYPE_SESSION, NULL);
}

SpoorDocument *
spoor_session_get_document (SpoorSession *session)
{
  return session->document;
}

SpoorDebugger *
spoor_session_get_debugger (SpoorSession *session)
{
  return session->debugger;
}

SpoorEditor *
spoor_session_get_editor (SpoorSession *session)
{
  return session->editor;
}

SpoorLevel *
spoor_session_get_level (SpoorSession *session)
{
  return session->level;
}

SpoorMode
spoor_session_get_mode (SpoorSession *session)
{
  return session->mode;
}

void
spoor_session_set_mode (SpoorSession *session, SpoorMode mode)
{
  if (mode == session->mode)
    return;
  spoor_editor_finish (session->editor, true);
  session->mode = mode;
  session->is_holding = true;
  spoor_debugger_set_active (session->debugger, mode == SPOOR_MODE_DEBUG);
  session->is_holding = false;
  spoor_session_announce (session, SPOOR_CHANGED_MODE);
}

const SpoorCheck *
spoor_session_get_check (SpoorSession *session)
{
  return session->check;
}

bool
spoor_session_is_checking (SpoorSession *session)
{
  return spoor_job_is_running (&session->check_job);
}

GPtrArray *
spoor_session_get_breakpoints (SpoorSession *session)
{
  gpointer id = GUINT_TO_POINTER (session->level_id);

  if (!g_hash_table_contains (session->breakpoints, id))
    g_hash_table_insert (session->breakpoints, id,
                         g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_breakpoint_free));
  return g_hash_table_lookup (session->breakpoints, id);
}

bool
spoor_session_has_overlay (SpoorSession *session, const char *name)
{
  return g_hash_table_contains (session->overlays, name);
}

void
spoor_session_set_overlay (SpoorSession *session, const char *name, bool shown)
{
  if (shown ? g_hash_table_add (session->overlays, g_strdup (name))
            : g_hash_table_remove (session->overlays, name))
    spoor_session_announce (session, SPOOR_CHANGED_OVERLAYS);
}

GStrv
spoor_session_list_overlays (SpoorSession *session)
{
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (session->overlays, NULL);

  return g_strdupv ((char **) names);
}

bool
spoor_session_is_plain (SpoorSession *session)
{
  return session->is_plain;
}

void
spoor_session_set_plain (SpoorSession *session, bool is_plain)
{
  session->is_plain = is_plain;
  spoor_session_announce (session, SPOOR_CHANGED_OVERLAYS);
}

void
spoor_session_set_heat (SpoorSession *session, SpoorHeat *heat)
{
  g_autoptr (SpoorHeat) old = session->heat;

  session->heat = heat != NULL ? spoor_heat_ref (heat) : NULL;
  spoor_session_announce (session, SPOOR_CHANGED_OVERLAYS);
}

const SpoorHeat *
spoor_session_get_heat (SpoorSession *session)
{
  return session->heat;
}

void
spoor_session_set_mode_tallies (SpoorSession *session, GArray *tallies)
{
  g_autoptr (GArray) old = session->mode_tallies;

  session->mode_tallies = tallies != NULL ? g_array_ref (tallies) : NULL;
  spoor_session_announce (session, SPOOR_CHANGED_OVERLAYS);
}

const GArray *
spoor_session_get_mode_tallies (SpoorSession *session)
{
  return session->mode_tallies;
}

void
spoor_session_set_marks (SpoorSession *session, gconstpointer owner, GArray *marks)
{
  if (marks != NULL)
    g_hash_table_insert (session->marks, (gpointer) owner, g_array_ref (marks));
  else if (!g_hash_table_remove (session->marks, owner))
    return;
  spoor_session_announce (session, SPOOR_CHANGED_MARKS);
}

static void
add_problem_marks (SpoorSession *self, GArray *marks)
{
  for (guint i = 0; self->check != NULL && i < MIN (self->check->problems->len, MAX_PROBLEM_MARKS); i++)
    {
      const SpoorProblem *problem = self->check->problems->pdata[i];

      /* At the tile's corner, so that it does not hide what is wrong. */
      SpoorPoint corner = { problem->x + 0.15, problem->y + 0.15 };

      if (problem->has_place)
        spoor_marks_add (marks, SPOOR_MARK_BADGE,
                         problem->severity == SPOOR_SEVERITY_ERROR ? SPOOR_MARK_ERROR : SPOOR_MARK_WARNING,
                         corner, corner);
    }
}

void
spoor_session_add_marks (SpoorSession *session, GArray *marks)
{
  GHashTableIter iter;
  gpointer laid;

  g_hash_table_iter_init (&iter, session->marks);
  while (g_hash_table_iter_next (&iter, NULL, &laid))
    g_array_append_vals (marks, ((GArray *) laid)->data, ((GArray *) laid)->len);
  if (session->mode != SPOOR_MODE_EDIT)
    return;
  spoor_editor_add_marks (session->editor, marks);
  add_problem_marks (session, marks);
}

void
spoor_session_debug (SpoorSession *session, const char *name, const GArray *moves, guint64 seed, guint turn)
{
  /* Leaving Play mode hands the played game to the debugger, so it must come first. */
  spoor_session_set_mode (session, SPOOR_MODE_DEBUG);
  spoor_debugger_load (session->debugger, name, moves, seed, MIN (turn, moves->len));
}

void
spoor_session_notice (SpoorSession *session, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (session, signals[NOTICE], 0, text);
}
