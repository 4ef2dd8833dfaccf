#include "analysis/maze/usage.h"

void
spoor_usage_add_period (SpoorUsage *usage, guint64 period)
{
  guint64 divisor = usage->period;

  for (guint64 other = MIN (period, SPOOR_NEVER); other != 0;)
    {
      guint64 rest = divisor % other;

      divisor = other;
      other = rest;
    }
  usage->period = MIN (usage->period / divisor * MIN (period, SPOOR_NEVER), SPOOR_NEVER);
}

/* A row that reads or writes counters and names none may touch any. */
static guint32
find_counters (const SpoorMazeLevel *level, bool names_one, const char *name)
{
  int counter = spoor_maze_find_counter (level, name);

  return !names_one ? G_MAXUINT32 : counter != SPOOR_NO_COUNTER ? 1U << counter : 0;
}

/* Whatever is taken becomes floor. */
static void
add_taken (SpoorUsage *usage, bool names_any, SpoorTypeSet types)
{
  usage->taken_read |= names_any && !spoor_type_set_has (types, SPOOR_FLOOR) ? types : G_MAXUINT64;
}

static void
add_condition (SpoorUsage *usage, const SpoorMazeLevel *level, const SpoorCondition *condition)
{
  SpoorParameterType parameter = spoor_conditions[condition->type].parameter;
  SpoorFacts reads = spoor_facts_declared (spoor_conditions[condition->type].reads);

  usage->reads |= reads;
  if (reads & SPOOR_FACT_COUNTER)
    usage->counters_read |= find_counters (level, parameter == SPOOR_PARAMETER_COUNTER, condition->name);
  if (reads & SPOOR_FACT_TAKEN)
    add_taken (usage, parameter == SPOOR_PARAMETER_TYPE || parameter == SPOOR_PARAMETER_TYPES,
               spoor_maze_find_types (level, condition->names) |
                   spoor_type_set_of (spoor_maze_find_type (level, condition->name)));
  if ((reads & SPOOR_FACT_TURN) && parameter == SPOOR_PARAMETER_TURN)
    usage->settled = MAX (usage->settled, (guint) condition->value);
  else if (reads & SPOOR_FACT_TURN)
    spoor_usage_add_period (usage, parameter == SPOOR_PARAMETER_CYCLE
                                       ? (guint64) condition->value + condition->off
                                       : SPOOR_NEVER);
}

static void
add_conditions (SpoorUsage *usage, const SpoorMazeLevel *level, const SpoorConditions *conditions)
{
  for (guint i = 0; i < conditions->len; i++)
    add_condition (usage, level, &conditions->list[i]);
}

/* For a row that has no parameter to narrow down what it reads. */
static void
add_reads (SpoorUsage *usage, SpoorFacts reads)
{
  usage->reads |= reads;
  usage->counters_read |= reads & SPOOR_FACT_COUNTER ? G_MAXUINT32 : 0;
  usage->taken_read |= reads & SPOOR_FACT_TAKEN ? G_MAXUINT64 : 0;
  if (reads & (SPOOR_FACT_TURN | SPOOR_FACT_MODE_AGE))
    spoor_usage_add_period (usage, SPOOR_NEVER);
}

void
spoor_usage_add_effects (SpoorUsage *usage,
                         const SpoorMazeLevel *level,
                         const SpoorEffects *effects,
                         SpoorFacts spot)
{
  for (guint i = 0; i < effects->len; i++)
    {
      const SpoorEffect *effect = &effects->list[i];
      const SpoorEffectInfo *info = &spoor_effects[effect->type];
      SpoorFacts reads = spoor_facts_declared (info->reads);
      SpoorFacts writes = spoor_facts_declared (info->writes);

      add_conditions (usage, level, &effect->when);
      add_reads (usage, reads & SPOOR_FACT_SPOT ? reads | spot : reads);
      usage->writes |= writes;
      if (writes & SPOOR_FACT_COUNTER)
        usage->counters_written |= find_counters (level, info->uses & SPOOR_USES_COUNTER, effect->counter);
    }
}

void
spoor_usage_add_tiles (SpoorUsage *usage, const SpoorMazeLevel *level)
{
  for (SpoorTypeSet types = spoor_maze_get_drawn_types (level); types != 0; types &= types - 1)
    {
      const SpoorTileType *type = level->types[__builtin_ctzll (types)];

      add_conditions (usage, level, &type->active);
      add_conditions (usage, level, &type->needs);
      spoor_usage_add_effects (usage, level, &type->effects, 0);
      usage->writes |=
          (spoor_tile_type_is (type, SPOOR_TILE_NOISY) ? SPOOR_FACT_NOISE | SPOOR_FACT_AWAKE : 0) |
          (spoor_tile_type_is (type, SPOOR_TILE_CARRIED) ? SPOOR_FACT_ALARM | SPOOR_FACT_AWAKE : 0);
    }
}

void
spoor_usage_add_world (SpoorUsage *usage, const SpoorMazeLevel *level)
{
  spoor_usage_add_tiles (usage, level);
  if (level->action == NULL)
    return;
  add_conditions (usage, level, &level->action->needs);
  spoor_usage_add_effects (usage, level, &level->action->effects,
                           level->action->reach > 0 ? SPOOR_FACT_PLAYER_FACING : 0);
}

static void
add_rule (SpoorUsage *usage, const SpoorMazeLevel *level, const SpoorRule *rule)
{
  SpoorFacts reads = spoor_rule_get_reads (rule);
  bool names_type = spoor_rule_get_uses (rule) & SPOOR_USES_TILE_TYPE;

  add_conditions (usage, level, &rule->when);
  add_reads (usage, names_type ? reads & ~SPOOR_FACT_TAKEN : reads);
  if (names_type)
    add_taken (usage, true, spoor_type_set_of (spoor_maze_find_type (level, rule->tile_type)));
  if (spoor_rule_get_uses (rule) & SPOOR_USES_PARTNER)
    usage->reads |= SPOOR_FACT_ENEMY_PLACES;
}

/* What the step function itself reads on behalf of a mode's senses. */
static void
add_senses (SpoorUsage *usage, const SpoorConduct *conduct)
{
  const SpoorSight *sight = conduct->sight;

  usage->hears |= conduct->hearing > 0;
  for (guint i = 0; conduct->speed_ups != NULL && i < conduct->speed_ups->len; i++)
    usage->settled = MAX (usage->settled, (guint) g_array_index (conduct->speed_ups, SpoorSpeedUp, i).after);
  if (sight->shape == SPOOR_SIGHT_NONE)
    return;
  spoor_usage_add_period (usage, sight->every);
  spoor_usage_add_period (usage, sight->every_tracking);
  usage->reads |= (sight->every != sight->every_tracking ? SPOOR_FACT_LAST_SEEN : 0) |
                  (sight->shape == SPOOR_SIGHT_CONE ? SPOOR_FACT_FACING : 0);
}

void
spoor_usage_add_brain (SpoorUsage *usage, const SpoorMazeLevel *level, const SpoorBrain *brain)
{
  for (guint mode = 0; mode < spoor_brain_count_modes (brain); mode++)
    {
      SpoorConduct conduct = spoor_brain_get_conduct (brain, mode);

      add_senses (usage, &conduct);
      for (guint i = 0; i < conduct.rules->len; i++)
        add_rule (usage, level, spoor_rules_get (conduct.rules, i));
    }
  for (guint i = 0; i < brain->transitions->len; i++)
    {
      add_conditions (usage, level, &spoor_brain_get_transition (brain, i)->when);
      spoor_usage_add_effects (usage, level, &spoor_brain_get_transition (brain, i)->effects,
                               SPOOR_FACT_LAST_SEEN);
    }
}

void
spoor_usage_add_enemies (SpoorUsage *usage, const SpoorMazeLevel *level, guint first, guint end)
{
  g_autoptr (GHashTable) added = g_hash_table_new (NULL, NULL);

  for (guint i = first; i < end; i++)
    {
      const SpoorActor *enemy = spoor_maze_get_actor (level, SPOOR_ENEMY, i);

      if (enemy->brains[1] != NULL)
        spoor_usage_add_period (usage, (guint64) g_strv_length (enemy->brains) * enemy->switch_every);
      for (char **name = enemy->brains; *name != NULL; name++)
        {
          const SpoorBrain *brain = spoor_maze_find_brain (level, *name);

          if (brain != NULL && g_hash_table_add (added, (gpointer) brain))
            spoor_usage_add_brain (usage, level, brain);
        }
    }
}

SpoorUsage
spoor_usage_of_level (const SpoorMazeLevel *level)
{
  SpoorUsage usage = SPOOR_NO_USAGE;

  spoor_usage_add_world (&usage, level);
  spoor_usage_add_enemies (&usage, level, 0, spoor_maze_count_actors (level, SPOOR_ENEMY));
  return usage;
}

static guint32
find_oldest (const SpoorConditions *conditions, guint32 oldest)
{
  for (guint i = 0; i < conditions->len; i++)
    {
      const SpoorConditionInfo *info = &spoor_conditions[conditions->list[i].type];

      if (spoor_facts_declared (info->reads) & SPOOR_FACT_MODE_AGE)
        oldest = MAX (oldest, info->parameter == SPOOR_PARAMETER_TURNS ? (guint) conditions->list[i].value
                                                                       : SPOOR_NEVER);
    }
  return oldest;
}

guint32
spoor_usage_find_oldest (const SpoorBrain *brain, guint mode)
{
  SpoorConduct conduct = spoor_brain_get_conduct (brain, mode);
  guint32 oldest = 0;

  for (guint i = 0; i < conduct.rules->len; i++)
    {
      const SpoorRule *rule = spoor_rules_get (conduct.rules, i);

      oldest =
          spoor_rule_get_reads (rule) & SPOOR_FACT_MODE_AGE ? SPOOR_NEVER : find_oldest (&rule->when, oldest);
    }
  for (guint i = 0; i < brain->transitions->len; i++)
    if (spoor_transition_leaves (spoor_brain_get_transition (brain, i), conduct.name))
      oldest = find_oldest (&spoor_brain_get_transition (brain, i)->when, oldest);
  return oldest;
}
