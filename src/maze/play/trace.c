#include "maze/play/trace.h"

#include "maze/kind-private.h"

void
spoor_maze_trace_reset (SpoorTrace *trace)
{
  SpoorMazeTrace *maze = (SpoorMazeTrace *) trace;

  if (maze->enemies == NULL)
    {
      maze->enemies = g_array_new (FALSE, TRUE, sizeof (SpoorEnemyTrace));
      maze->steps = g_array_new (FALSE, TRUE, sizeof (SpoorStepTrace));
      maze->rules = g_array_new (FALSE, TRUE, sizeof (SpoorRuleTrace));
      maze->conditions = g_array_new (FALSE, FALSE, sizeof (SpoorConditionTrace));
      maze->memories = g_array_new (FALSE, FALSE, sizeof (SpoorEnemyState));
    }
  g_array_set_size (maze->enemies, 0);
  g_array_set_size (maze->steps, 0);
  g_array_set_size (maze->rules, 0);
  g_array_set_size (maze->conditions, 0);
  g_array_set_size (maze->memories, 0);
}

void
spoor_maze_trace_clear (SpoorTrace *trace)
{
  SpoorMazeTrace *maze = (SpoorMazeTrace *) trace;

  g_array_unref (maze->enemies);
  g_array_unref (maze->steps);
  g_array_unref (maze->rules);
  g_array_unref (maze->conditions);
  g_array_unref (maze->memories);
}

const SpoorRuleTrace *
spoor_maze_trace_get_rule (const SpoorMazeTrace *trace, const SpoorStepTrace *step, int rule)
{
  if (rule < 0 || (guint) rule >= step->n_rules)
    return NULL;
  return &g_array_index (trace->rules, SpoorRuleTrace, step->first_rule + rule);
}

static bool
had_a_choice (const SpoorMazeTrace *trace, const SpoorStepTrace *step)
{
  const SpoorRuleTrace *rule = spoor_maze_trace_get_rule (trace, step, step->rule);
  int weighed = 0;

  for (int i = 0; rule != NULL && i < SPOOR_N_DIRECTIONS; i++)
    weighed +=
        rule->options[i].verdict == SPOOR_OPTION_SCORED || rule->options[i].verdict == SPOOR_OPTION_DEAD_END;
  return weighed > 1;
}

int
spoor_maze_trace_find_focus (const SpoorMazeTrace *trace, guint enemy, int paused_at)
{
  const SpoorEnemyTrace *turn = spoor_maze_trace_get_enemy (trace, enemy);
  int first = (int) turn->first_step;
  int last = first + (int) turn->n_steps - 1;

  if (turn->n_steps == 0 || (paused_at != SPOOR_WHOLE_TURN && paused_at < first))
    return -1;
  if (paused_at >= first && paused_at <= last)
    return paused_at;
  for (int step = last; step >= first; step--)
    if (had_a_choice (trace, spoor_maze_trace_get_step (trace, step)))
      return step;
  return last;
}

const SpoorBrain *
spoor_event_get_brain (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  return spoor_maze_find_brain (level,
                                spoor_maze_get_actor (level, SPOOR_ENEMY, event->actor)->brains[event->role]);
}

SpoorConduct
spoor_event_get_conduct (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  return spoor_brain_get_conduct (spoor_event_get_brain (level, event), event->mode);
}

const SpoorEffect *
spoor_event_get_effect (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  if (event->subject < SPOOR_SOURCE_ACTION)
    return &level->types[event->subject]->effects.list[event->detail];
  if (event->subject == SPOOR_SOURCE_ACTION)
    return &level->action->effects.list[event->detail];
  return &spoor_brain_get_transition (spoor_event_get_brain (level, event),
                                      event->subject - SPOOR_SOURCE_TRANSITION)
              ->effects.list[event->detail];
}
