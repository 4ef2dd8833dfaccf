/* Names that mean nothing, counters that nothing changes, modes with no way in and rules that never fire. */
#include <glib/gi18n-lib.h>

#include "analysis/maze/problems/idle-rules.h"
#include "analysis/maze/problems/survey-private.h"

typedef struct
{
  SpoorSurvey *survey;
  const char *owner;
  SpoorTile at;
  GHashTable *told;
} Naming;

static void
check_name (SpoorNameKind kind, char **name, gpointer data)
{
  Naming *naming = data;
  const SpoorMazeLevel *level = naming->survey->level;

  if (kind == SPOOR_NAME_COUNTER ? spoor_maze_find_counter (level, *name) != SPOOR_NO_COUNTER
                                 : spoor_maze_find_type (level, *name) != SPOOR_NO_TERRAIN)
    return;
  if (g_hash_table_add (naming->told, *name))
    spoor_survey_warn (naming->survey, naming->at,
                       kind == SPOOR_NAME_COUNTER
                           ? _ ("“%s” uses the counter “%s”, which the level does not declare")
                           : _ ("“%s” names the tile type “%s”, which the level does not have"),
                       naming->owner, *name);
}

static void
check_effect (const SpoorEffect *effect, gpointer data)
{
  Naming *naming = data;

  if ((spoor_effects[effect->type].uses & SPOOR_USES_COUNTER) && effect->counter == NULL)
    spoor_survey_warn (naming->survey, naming->at, _ ("An effect of “%s” needs a counter and has none"),
                       naming->owner);
}

/* Good until the next. */
static SpoorVisitor
name_checker (Naming *naming, const char *owner, SpoorTile at)
{
  naming->owner = owner;
  naming->at = at;
  g_hash_table_remove_all (naming->told);
  return (SpoorVisitor){ .effect = check_effect, .name = check_name, .data = naming };
}

static SpoorTile
find_first_tile (const SpoorMazeLevel *level, SpoorTerrain terrain)
{
  g_autoptr (GArray) tiles = spoor_maze_list_tiles (level, spoor_type_set_of (terrain));

  return tiles->len > 0 ? spoor_grid_tile (&level->grid, g_array_index (tiles, guint, 0)) : SPOOR_NO_TILE;
}

static bool
stalls_for_good (const SpoorTileType *type)
{
  for (guint i = 0; i < type->effects.len && type->repeat; i++)
    if (spoor_effects[type->effects.list[i].type].writes == SPOOR_FACT_STALL)
      return true;
  return false;
}

static void
check_type (Naming *naming, SpoorTerrain terrain)
{
  SpoorSurvey *survey = naming->survey;
  const SpoorTileType *type = survey->level->types[terrain];
  bool is_drawn = survey->level->grid.counts[terrain] > 0;
  bool is_untakeable =
      spoor_tile_type_is (type, SPOOR_TILE_SCORES) && spoor_tile_type_is (type, SPOOR_TILE_NOT_FOR_PLAYERS);
  SpoorVisitor checker = name_checker (naming, type->name, SPOOR_NO_TILE);

  if (!is_drawn && spoor_maze_is_shared (survey->level, type))
    return;
  spoor_tile_type_visit (type, &checker);
  if (is_untakeable)
    spoor_survey_warn (survey, find_first_tile (survey->level, terrain),
                       _ ("“%s” counts as a point, but no player may take it"), type->name);
  if (stalls_for_good (type))
    spoor_survey_warn (survey, find_first_tile (survey->level, terrain),
                       _ ("“%s” repeats a stall, so a player who steps on it may never get off"), type->name);
}

static void
check_counters (SpoorSurvey *survey)
{
  const SpoorMazeLevel *level = survey->level;
  SpoorUsage live = spoor_usage_of_level (level);
  SpoorUsage defined = live;

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    spoor_usage_add_effects (&defined, level, &level->types[terrain]->effects, 0);
  for (guint i = 0; i < level->n_counters; i++)
    {
      const SpoorCounter *counter = level->counters[i];
      bool matters = live.counters_read >> i & 1 ||
                     !(defined.counters_written >> i & 1 || spoor_maze_is_shared (level, counter));

      if (matters && !(live.counters_written >> i & 1) && !(counter->timer && counter->start > 0))
        spoor_survey_warn (survey, SPOOR_NO_TILE, _ ("Nothing changes the counter “%s”"), counter->name);
    }
}

static void
check_mode (SpoorSurvey *survey, SpoorRuleJudge *judge, const SpoorBrain *brain, guint mode, bool is_preset)
{
  SpoorConduct conduct = spoor_brain_get_conduct (brain, mode);
  SpoorTile at = spoor_rule_judge_locate (judge, brain);
  const char *title = spoor_brain_get_title (brain);

  if (conduct.name == NULL && conduct.rules->len == 0)
    spoor_survey_warn (survey, at, _ ("“%s” has no rules, so it never moves"), title);
  for (guint i = 0; i < conduct.rules->len; i++)
    {
      const SpoorRule *rule = spoor_rules_get (conduct.rules, i);
      /* A preset is made for many levels, and has rules for what this one lacks; but it says that it needs a
       * partner. */
      bool is_judged =
          !is_preset || (brain->modes->len == 0 && (spoor_rule_get_uses (rule) & SPOOR_USES_PARTNER));
      g_autofree char *reason = is_judged ? spoor_rule_judge_explain (judge, brain, conduct.rules, i) : NULL;

      if (reason != NULL && conduct.rules != brain->rules)
        spoor_survey_warn (survey, at, _ ("Rule %u of “%s”, in the mode %s, can never fire: %s"), i + 1,
                           title, conduct.name, reason);
      else if (reason != NULL)
        spoor_survey_warn (survey, at, _ ("Rule %u of “%s” can never fire: %s"), i + 1, title, reason);
    }
}

static void
check_brain (Naming *naming, SpoorRuleJudge *judge, const SpoorBrain *brain)
{
  SpoorSurvey *survey = naming->survey;
  SpoorTile at = spoor_rule_judge_locate (judge, brain);
  SpoorVisitor checker = name_checker (naming, spoor_brain_get_title (brain), at);
  bool is_preset = spoor_brain_is_preset (brain);
  guint32 entered = spoor_maze_find_entered_modes (survey->level, brain);
  bool has_shown_own_rules = false;

  if (!is_preset)
    spoor_brain_visit (brain, &checker);
  for (guint mode = 0; mode < spoor_brain_count_modes (brain); mode++)
    {
      bool has_own_rules = spoor_brain_get_conduct (brain, mode).rules == brain->rules;

      if (!is_preset && !(entered >> mode & 1))
        spoor_survey_warn (survey, at, _ ("Nothing leads to the mode %s of “%s”"),
                           spoor_brain_get_mode (brain, mode)->name, spoor_brain_get_title (brain));
      if (!has_own_rules || !has_shown_own_rules)
        check_mode (survey, judge, brain, mode, is_preset);
      has_shown_own_rules |= has_own_rules;
    }
}

void
spoor_survey_logic (SpoorSurvey *survey)
{
  const SpoorMazeLevel *level = survey->level;
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  g_autoptr (SpoorRuleJudge) judge = spoor_rule_judge_new (level, true);
  Naming naming = { survey, .told = told };

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    check_type (&naming, terrain);
  if (level->action != NULL)
    {
      SpoorVisitor checker = name_checker (
          &naming, *level->action->name != '\0' ? level->action->name : _ ("The action"), SPOOR_NO_TILE);

      spoor_player_action_visit (level->action, &checker);
    }
  check_counters (survey);
  spoor_survey_end_sort (survey);
  for (guint i = 0; i < brains->len && !g_cancellable_is_cancelled (survey->cancellable); i++)
    check_brain (&naming, judge, brains->pdata[i]);
  spoor_survey_end_sort (survey);
}
