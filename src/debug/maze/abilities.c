#include "debug/maze/abilities.h"

#include "analysis/maze/usage.h"

static void
add_conduct (SpoorAbilities *abilities, const SpoorConduct *conduct)
{
  if (conduct->name != NULL)
    abilities->memories |= SPOOR_MEMORY_MODE;
  if (conduct->sight->shape != SPOOR_SIGHT_NONE)
    abilities->memories |= SPOOR_MEMORY_SEES;
  for (guint i = 0; i < conduct->rules->len; i++)
    {
      const SpoorRule *rule = spoor_rules_get (conduct->rules, i);
      SpoorUses uses = spoor_rule_get_uses (rule);

      abilities->has_targets |= (uses & (SPOOR_USES_TARGET | SPOOR_USES_POSTS)) != 0;
      abilities->sniffs |= rule->action == SPOOR_DO_SCENT;
      abilities->roams |= rule->action == SPOOR_DO_ROAM;
      if (uses & SPOOR_USES_POSTS)
        abilities->memories |= SPOOR_MEMORY_POST;
    }
}

SpoorAbilities
spoor_maze_find_abilities (const SpoorMazeLevel *level)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  SpoorUsage usage = spoor_usage_of_level (level);
  SpoorAbilities abilities = { 0 };

  for (guint i = 0; i < brains->len; i++)
    for (guint mode = 0; mode < spoor_brain_count_modes (brains->pdata[i]); mode++)
      {
        SpoorConduct conduct = spoor_brain_get_conduct (brains->pdata[i], mode);

        add_conduct (&abilities, &conduct);
      }
  if ((abilities.memories & SPOOR_MEMORY_SEES) && (usage.reads & SPOOR_FACT_LAST_SEEN))
    abilities.memories |= SPOOR_MEMORY_LAST_SEEN;
  abilities.memories |= (usage.hears ? SPOOR_MEMORY_NOISE : 0) |
                        (usage.reads & SPOOR_FACT_ALARM ? SPOOR_MEMORY_ALARM : 0) |
                        (usage.reads & SPOOR_FACT_AWAKE ? SPOOR_MEMORY_AWAKE : 0) |
                        (usage.writes & SPOOR_FACT_STALL ? SPOOR_MEMORY_STALL : 0);
  return abilities;
}

static void
add_name (GPtrArray *names, GHashTable *known, const char *name)
{
  if (name != NULL && g_hash_table_add (known, (char *) name))
    g_ptr_array_add (names, g_strdup (name));
}

GPtrArray *
spoor_maze_list_names (const SpoorMazeLevel *level, SpoorBreakFlags of)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  SpoorTypeSet drawn = of & SPOOR_BREAK_ON_TILE_TYPE ? spoor_maze_get_drawn_types (level) : 0;

  for (guint i = 0; (of & SPOOR_BREAK_ON_COUNTER) && i < level->n_counters; i++)
    add_name (names, known, level->counters[i]->name);
  for (guint i = level->n_types; i-- > 0;)
    if (spoor_type_set_has (drawn, i))
      add_name (names, known, level->types[i]->name);
  for (guint i = 0; i < brains->len; i++)
    for (guint mode = 0; mode < spoor_brain_count_modes (brains->pdata[i]); mode++)
      {
        SpoorConduct conduct = spoor_brain_get_conduct (brains->pdata[i], mode);

        if (of & SPOOR_BREAK_ON_MODE)
          add_name (names, known, conduct.name);
        for (guint rule = 0; (of & SPOOR_BREAK_ON_RULE) && rule < conduct.rules->len; rule++)
          add_name (names, known, spoor_rules_get (conduct.rules, rule)->name);
      }
  return names;
}
