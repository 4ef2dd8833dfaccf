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
  const GPtrArray *lists[] = { level->base.shared != NULL ? spoor_maze_level (level->base.shared)->brains
                                                          : NULL,
                               spoor_brain_get_presets () };
  GPtrArray *brains = g_ptr_array_new ();

  g_ptr_array_extend (brains, level->brains, NULL, NULL);
  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; lists[list] != NULL && i < lists[list]->len; i++)
      if (spoor_maze_find_brain (level, ((const SpoorBrain *) lists[list]->pdata[i])->name) ==
          lists[list]->pdata[i])
        g_ptr_array_add (brains, lists[list]->pdata[i]);
  return brains;
}

typedef struct
{
  char *chosen;   /* by the designer; may be NULL */
  char *followed; /* the brain of the enemy last turned to; may be NULL */
  guint level_id;
  GSimpleAction *reveal;
} Attention;

static void
free_attention (gpointer data)
{
  Attention *attention = data;

  g_free (attention->chosen);
  g_free (attention->followed);
  g_object_unref (attention->reveal);
  g_free (attention);
}

static Attention *
get_attention (SpoorSession *session)
{
  Attention *attention = g_object_get_data (G_OBJECT (session), "maze-attention");

  if (attention == NULL)
    {
      attention = g_new0 (Attention, 1);
      attention->reveal = g_simple_action_new ("reveal", G_VARIANT_TYPE ("(sii)"));
      g_object_set_data_full (G_OBJECT (session), "maze-attention", attention, free_attention);
    }
  return attention;
}

static Attention *
follow_enemy (SpoorSession *session)
{
  Attention *attention = get_attention (session);
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));
  guint level_id = spoor_document_get_level_id (spoor_session_get_document (session));
  int enemy = spoor_session_get_enemy (session);
  const SpoorBrain *brain = enemy >= 0 ? spoor_maze_get_enemy_brain (spoor_session_get_maze (session), enemy,
                                                                     moment != NULL ? moment->turn : 0)
                                       : NULL;

  if (attention->level_id != level_id || (brain != NULL && g_strcmp0 (brain->name, attention->followed) != 0))
    {
      g_clear_pointer (&attention->chosen, g_free);
      spoor_set_text (&attention->followed, brain != NULL ? brain->name : NULL);
    }
  attention->level_id = level_id;
  return attention;
}

const SpoorBrain *
spoor_session_get_brain (SpoorSession *session)
{
  const Attention *attention = follow_enemy (session);
  const SpoorMazeLevel *level = spoor_session_get_maze (session);
  const SpoorBrain *chosen =
      attention->chosen != NULL ? spoor_maze_find_brain (level, attention->chosen) : NULL;
  const SpoorBrain *followed =
      attention->followed != NULL ? spoor_maze_find_brain (level, attention->followed) : NULL;
  g_autoptr (GPtrArray) used = NULL;

  if (chosen != NULL)
    return chosen;
  used = spoor_maze_list_used_brains (level);
  if (g_ptr_array_find (used, followed, NULL))
    return followed;
  if (used->len > 0)
    return used->pdata[0];
  return level->brains->len > 0 ? level->brains->pdata[0] : NULL;
}

void
spoor_session_choose_brain (SpoorSession *session, const char *name)
{
  spoor_set_text (&follow_enemy (session)->chosen, name);
  spoor_session_announce (session, SPOOR_CHANGED_EDITOR);
}

GAction *
spoor_session_get_reveal_action (SpoorSession *session)
{
  return G_ACTION (get_attention (session)->reveal);
}

void
spoor_session_reveal_brain (SpoorSession *session, const char *name, int mode, int transition)
{
  spoor_session_choose_brain (session, name);
  g_action_activate (spoor_session_get_reveal_action (session),
                     g_variant_new ("(sii)", "brain", mode, transition));
}

void
spoor_session_reveal_tile (SpoorSession *session)
{
  g_action_activate (spoor_session_get_reveal_action (session), g_variant_new ("(sii)", "world", -1, -1));
}
