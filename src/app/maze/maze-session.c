#include "app/maze/maze-session.h"

int
spoor_session_get_enemy (SpoorSession *session)
{
  int count = (int) spoor_maze_count_actors (spoor_session_get_maze (session), SPOOR_ENEMY);
  int enemy = spoor_session_get_mode (session) == SPOOR_MODE_DEBUG
                  ? (int) spoor_debugger_get_focus (spoor_session_get_debugger (session))
                  : spoor_selection_find (spoor_session_get_maze_editor (session), SPOOR_ENEMY);
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));

  /* Paused at a step, it is that step's enemy that matters. */
  if (moment != NULL && moment->step != SPOOR_WHOLE_TURN)
    return (int) spoor_maze_trace_get_step ((const SpoorMazeTrace *) moment->trace, moment->step)->enemy;
  return MIN (enemy, count - 1);
}

static void
study_enemy (SpoorSession *session, guint enemy)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);

  spoor_debugger_set_focus (debugger, enemy);
  if (moment != NULL && moment->step != SPOOR_WHOLE_TURN)
    spoor_debugger_go_to (
        debugger, moment->turn,
        spoor_maze_trace_find_focus ((const SpoorMazeTrace *) moment->trace, enemy, SPOOR_WHOLE_TURN));
}

void
spoor_session_cycle_enemy (SpoorSession *session, int places)
{
  int count = (int) spoor_maze_count_actors (spoor_session_get_maze (session), SPOOR_ENEMY);

  if (count > 0)
    study_enemy (session, (spoor_session_get_enemy (session) + places + count) % count);
}

GPtrArray *
spoor_maze_list_brains (const SpoorMazeLevel *level)
{
  const GPtrArray *presets = spoor_brain_get_presets ();
  GPtrArray *brains = g_ptr_array_new ();

  g_ptr_array_extend (brains, level->brains, NULL, NULL);
  for (guint i = 0; i < presets->len; i++)
    if (spoor_maze_find_brain (level, ((const SpoorBrain *) presets->pdata[i])->name) == presets->pdata[i])
      g_ptr_array_add (brains, presets->pdata[i]);
  return brains;
}
