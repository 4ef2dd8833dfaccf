#include "maze/play/binding.h"

#define ALLOCATE(memory, type, count) ((type *) allocate (memory, sizeof (type), count))

static gpointer
allocate (GPtrArray *memory, gsize size, gsize count)
{
  gpointer block = g_malloc0_n (count, size);

  if (block != NULL)
    g_ptr_array_add (memory, block);
  return block;
}

static SpoorCounterSlot
bind_counter (const SpoorMazeLevel *level, const char *name)
{
  int index = spoor_maze_find_counter (level, name);

  if (index == SPOOR_NO_COUNTER)
    return (SpoorCounterSlot){ index };
  return (SpoorCounterSlot){ index, level->counters[index]->each, spoor_maze_locate_counter (level, index) };
}

SpoorClause
spoor_bind_condition (const SpoorMazeLevel *level, const SpoorCondition *condition)
{
  const SpoorConditionInfo *info = &spoor_conditions[condition->type];
  gint64 period = MAX ((gint64) condition->value + condition->off, 1);
  SpoorClause clause = { info->test, condition->value, period,
                         (condition->shift % period + period) % period };

  clause.counter = bind_counter (level, info->parameter == SPOOR_PARAMETER_COUNTER ? condition->name : NULL);
  if (info->parameter == SPOOR_PARAMETER_TYPE)
    clause.types = spoor_type_set_of (spoor_maze_find_type (level, condition->name));
  else
    clause.types = spoor_maze_find_types (level, condition->names);
  return clause;
}

SpoorClauses
spoor_bind_conditions (GPtrArray *memory, const SpoorMazeLevel *level, const SpoorConditions *conditions)
{
  SpoorClause *list = ALLOCATE (memory, SpoorClause, conditions->len);

  for (guint i = 0; i < conditions->len; i++)
    list[i] = spoor_bind_condition (level, &conditions->list[i]);
  return (SpoorClauses){ list, conditions->len };
}

SpoorBoundEffects
spoor_bind_effects (GPtrArray *memory, const SpoorMazeLevel *level, const SpoorEffects *effects)
{
  SpoorBoundEffect *list = ALLOCATE (memory, SpoorBoundEffect, effects->len);

  for (guint i = 0; i < effects->len; i++)
    list[i] = (SpoorBoundEffect){ &effects->list[i], bind_counter (level, effects->list[i].counter),
                                  spoor_bind_conditions (memory, level, &effects->list[i].when) };
  return (SpoorBoundEffects){ list, effects->len };
}

static const SpoorBoundRule *
bind_rules (GPtrArray *memory, const SpoorMazeLevel *level, const GArray *rules)
{
  SpoorBoundRule *list = ALLOCATE (memory, SpoorBoundRule, rules->len);

  for (guint i = 0; i < rules->len; i++)
    {
      const SpoorRule *rule = spoor_rules_get (rules, i);

      list[i] = (SpoorBoundRule){ rule, spoor_bind_conditions (memory, level, &rule->when),
                                  spoor_actions[rule->action].act,
                                  rule->partner != NULL ? spoor_maze_find_brain (level, rule->partner) : NULL,
                                  spoor_maze_find_type (level, rule->tile_type) };
    }
  return list;
}

static SpoorBoundTransitions
select_transitions (GPtrArray *memory,
                    const SpoorBrain *brain,
                    const SpoorBoundTransition *all,
                    const char *mode,
                    bool on_turn)
{
  SpoorBoundTransition fitting[SPOOR_MAX_TRANSITIONS];
  SpoorBoundTransition *list;
  guint count = 0;

  for (guint i = 0; i < brain->transitions->len; i++)
    if ((all[i].on == SPOOR_ON_TURN) == on_turn &&
        spoor_transition_leaves (spoor_brain_get_transition (brain, i), mode))
      fitting[count++] = all[i];
  list = ALLOCATE (memory, SpoorBoundTransition, count);
  for (guint i = 0; i < count; i++)
    list[i] = fitting[i];
  return (SpoorBoundTransitions){ list, count };
}

const SpoorBoundMode *
spoor_bind_brain (GPtrArray *memory, const SpoorMazeLevel *level, const SpoorBrain *brain)
{
  SpoorBoundMode *modes = ALLOCATE (memory, SpoorBoundMode, spoor_brain_count_modes (brain));
  const SpoorBoundRule *own_rules = bind_rules (memory, level, brain->rules);
  SpoorBoundTransition transitions[SPOOR_MAX_TRANSITIONS];

  for (guint i = 0; i < brain->transitions->len; i++)
    {
      const SpoorTransition *transition = spoor_brain_get_transition (brain, i);

      transitions[i] =
          (SpoorBoundTransition){ spoor_bind_conditions (memory, level, &transition->when),
                                  spoor_bind_effects (memory, level, &transition->effects), transition->on, i,
                                  spoor_brain_find_mode (brain, transition->to) };
    }
  for (guint i = 0; i < spoor_brain_count_modes (brain); i++)
    {
      SpoorConduct conduct = spoor_brain_get_conduct (brain, i);

      modes[i] = (SpoorBoundMode){
        .rules = conduct.rules == brain->rules ? own_rules : bind_rules (memory, level, conduct.rules),
        .n_rules = conduct.rules->len,
        .energy = conduct.speed_ups == NULL || conduct.speed_ups->len == 0
                      ? spoor_speed_to_energy (conduct.speed)
                      : -1,
        .ignores = spoor_maze_find_types (level, conduct.ignores),
        .on_turn = select_transitions (memory, brain, transitions, conduct.name, true),
        .on_meeting = select_transitions (memory, brain, transitions, conduct.name, false),
        .conduct = conduct,
      };
    }
  return modes;
}
