#include "core/kind.h"

#include <glib/gi18n-lib.h>

#include "core/level.h"
#include "core/trace.h"

const char *const spoor_status_words[] = { "playing", "won", "lost", "finished", NULL };

const char *
spoor_status_describe (SpoorStatus status)
{
  static const char *const words[] = { N_ ("playing"), N_ ("won"), N_ ("lost"), N_ ("finished") };

  return _ (words[status]);
}

SpoorWorkspace *
spoor_workspace_new (SpoorLevel *level, GError **error)
{
  SpoorWorkspace *workspace;

  if (!spoor_level_can_run (level, error))
    return NULL;
  workspace = level->kind->workspace_new (level);
  workspace->level = spoor_level_ref (level);
  g_atomic_ref_count_init (&workspace->references);
  return workspace;
}

SpoorWorkspace *
spoor_workspace_ref (SpoorWorkspace *workspace)
{
  g_atomic_ref_count_inc (&workspace->references);
  return workspace;
}

void
spoor_workspace_free (SpoorWorkspace *workspace)
{
  SpoorLevel *level = workspace->level;

  if (!g_atomic_ref_count_dec (&workspace->references))
    return;
  level->kind->workspace_free (workspace);
  spoor_level_unref (level);
}

SpoorState *
spoor_state_new (SpoorWorkspace *workspace, guint64 seed)
{
  return workspace->level->kind->state_new (workspace, seed);
}

bool
spoor_step (SpoorWorkspace *workspace, SpoorState *state, const SpoorMove *move, SpoorTrace *trace)
{
  if (state->status != SPOOR_STATUS_PLAYING)
    return false;
  if (trace != NULL)
    spoor_trace_reset (trace);
  state->kind->step (workspace, state, move, trace);
  return true;
}

GArray *
spoor_moves_new (void)
{
  return g_array_new (FALSE, TRUE, sizeof (SpoorMove));
}
