#include "analysis/maze/problems/idle-rules.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/problems/regions.h"
#include "analysis/maze/usage.h"
#include "maze/explain/world.h"
#include "maze/play/step.h"

struct SpoorRuleJudge
{
  const SpoorMazeLevel *level;
  bool is_thorough;
  SpoorUsage usage;
  SpoorTypeSet may_be_floor; /* to an enemy */
  GHashTable *users;         /* by brain, a GArray of its enemies' indexes */
  SpoorRegion *regions;      /* once needed */
};

/* One rule, and what the enemies that have it can ever come to know. */
typedef struct
{
  SpoorRuleJudge *judge;
  const SpoorBrain *brain;
  const GArray *rules;
  const GArray *users; /* NULL if there are none, and then nothing is known of the level */
  bool moves;          /* in some mode that has the rules */
  bool sees_now;       /* likewise, or in one that may just have ended */
  bool sees;           /* in any mode of any of their brains */
  bool hears;
} Case;

SpoorRuleJudge *
spoor_rule_judge_new (const SpoorMazeLevel *level, bool is_thorough)
{
  SpoorRuleJudge *judge = g_new (SpoorRuleJudge, 1);

  *judge = (SpoorRuleJudge){ level, is_thorough, spoor_usage_of_level (level),
                             spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_ENEMIES) |
                                 spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL) |
                                 spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE) |
                                 spoor_maze_find_ignored (level),
                             g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref) };
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    for (char **name = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains; *name != NULL; name++)
      {
        gpointer brain = (gpointer) spoor_maze_find_brain (level, *name);
        GArray *users = g_hash_table_lookup (judge->users, brain);

        if (users == NULL)
          g_hash_table_insert (judge->users, brain, users = g_array_new (FALSE, FALSE, sizeof (guint)));
        if (users->len == 0 || g_array_index (users, guint, users->len - 1) != i)
          g_array_append_val (users, i);
      }
  return judge;
}

void
spoor_rule_judge_free (SpoorRuleJudge *judge)
{
  g_hash_table_unref (judge->users);
  g_free (judge->regions);
  g_free (judge);
}

static const SpoorActor *
get_user (const SpoorRuleJudge *judge, const GArray *users, guint index)
{
  return spoor_maze_get_actor (judge->level, SPOOR_ENEMY, g_array_index (users, guint, index));
}

SpoorTile
spoor_rule_judge_locate (const SpoorRuleJudge *judge, const SpoorBrain *brain)
{
  const GArray *users = g_hash_table_lookup (judge->users, brain);

  return users != NULL ? get_user (judge, users, 0)->at : SPOOR_NO_TILE;
}

static void
add_senses (Case *subject, const SpoorBrain *brain)
{
  for (guint mode = 0; mode < spoor_brain_count_modes (brain); mode++)
    {
      SpoorConduct conduct = spoor_brain_get_conduct (brain, mode);

      subject->sees |= conduct.sight->shape != SPOOR_SIGHT_NONE;
      subject->hears |= conduct.hearing > 0;
      for (guint i = 0;
           conduct.rules == subject->rules && conduct.speed_ups != NULL && i < conduct.speed_ups->len; i++)
        subject->moves |= g_array_index (conduct.speed_ups, SpoorSpeedUp, i).speed > 0;
      subject->moves |= conduct.rules == subject->rules && conduct.speed > 0;
    }
}

static Case
open_case (SpoorRuleJudge *judge, const SpoorBrain *brain, const GArray *rules)
{
  Case subject = { judge, brain, rules, g_hash_table_lookup (judge->users, brain) };

  add_senses (&subject, brain);
  subject.sees_now = subject.sees;
  for (guint i = 0; subject.users != NULL && i < subject.users->len && !(subject.sees && subject.hears); i++)
    for (char **name = get_user (judge, subject.users, i)->brains;
         name[0] != NULL && get_user (judge, subject.users, i)->brains[1] != NULL; name++)
      if (spoor_maze_find_brain (judge->level, *name) != NULL)
        add_senses (&subject, spoor_maze_find_brain (judge->level, *name));
  return subject;
}

/* Why none of some memories, or the dots, can ever be there; or NULL. */
static const char *
find_lack (const Case *subject, SpoorFacts facts)
{
  SpoorFacts written = subject->users != NULL ? subject->judge->usage.writes : SPOOR_EVERY_FACT;
  bool has_noise = subject->hears && (written & SPOOR_FACT_NOISE);

  if (facts == SPOOR_FACT_LAST_SEEN && !subject->sees)
    return _ ("this brain has no sight");
  if (facts == SPOOR_FACT_NOISE && !has_noise)
    return subject->hears ? _ ("nothing in the level makes a noise") : _ ("this brain has no hearing");
  if (facts == SPOOR_FACT_ALARM && !(written & SPOOR_FACT_ALARM))
    return _ ("nothing in the level raises the alarm");
  if (facts == SPOOR_FACT_AWAKE && !subject->sees && !has_noise && !(written & SPOOR_FACT_ALARM))
    return _ ("nothing in the level can wake it");
  if ((facts & SPOOR_FACT_DOTS) && facts != SPOOR_EVERY_FACT && subject->users != NULL &&
      !subject->judge->level->settings.trail)
    return _ ("the players leave no trail in this level");
  return NULL;
}

/* Whether a condition on the world fails at the start, and reads nothing that changes. */
static bool
is_hopeless (const Case *subject, const SpoorCondition *condition)
{
  const SpoorMazeLevel *level = subject->judge->level;
  int index = spoor_maze_find_counter (level, condition->name);
  const SpoorCounter *counter = index != SPOOR_NO_COUNTER ? level->counters[index] : &(SpoorCounter){ NULL };
  bool changes = index != SPOOR_NO_COUNTER && (subject->judge->usage.counters_written >> index & 1);

  switch (condition->type)
    {
    case SPOOR_WHEN_ITEM_TAKEN:
      return condition->value &&
             spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_CARRIED)) == 0;
    case SPOOR_WHEN_AT_LEAST:
      return condition->value > (changes ? counter->max : MIN (counter->start, counter->max));
    case SPOOR_WHEN_AT_MOST:
      return !changes && !counter->timer && condition->value < MIN (counter->start, counter->max);
    case SPOOR_WHEN_AFTER:
      return level->settings.turn_limit != 0 && condition->value >= level->settings.turn_limit;
    case SPOOR_WHEN_ON:
    case SPOOR_WHEN_OCCUPIED:
      return ((spoor_maze_find_types (level, condition->names) |
               spoor_type_set_of (spoor_maze_find_type (level, condition->name))) &
              (spoor_maze_get_drawn_types (level) | spoor_type_set_of (SPOOR_FLOOR))) == 0;
    default:
      return false;
    }
}

static char *
judge_condition (const Case *subject, const SpoorCondition *condition)
{
  const SpoorConditionInfo *info = &spoor_conditions[condition->type];
  bool is_wanted = info->parameter == SPOOR_PARAMETER_FLAG && condition->value;
  const char *lack = is_wanted ? find_lack (subject, info->reads) : NULL;
  g_autofree char *words = NULL;

  if (is_wanted && condition->type == SPOOR_WHEN_SEES_PLAYER && !subject->sees_now)
    lack = _ ("this brain has no sight");
  if (lack != NULL || subject->users == NULL || !is_hopeless (subject, condition))
    return g_strdup (lack);
  words = spoor_condition_describe (condition);
  return g_strdup_printf (_ ("“%s” never holds in this level"), words);
}

/* Returns whether any of the enemies might walk to a tile. */
static bool
is_in_reach (const Case *subject, SpoorTile target)
{
  SpoorRuleJudge *judge = subject->judge;
  const SpoorGrid *grid = &judge->level->grid;

  if (!judge->is_thorough)
    return true;
  if (judge->regions == NULL)
    judge->regions = spoor_maze_find_regions (judge->level, false);
  for (guint i = 0; i < subject->users->len; i++)
    {
      SpoorRegion own = spoor_regions_get (judge->regions, grid, get_user (judge, subject->users, i)->at);

      if (own == SPOOR_NO_REGION || own == spoor_regions_get (judge->regions, grid, target))
        return true;
    }
  return false;
}

static char *
judge_way (const Case *subject, SpoorTile target)
{
  const SpoorMazeLevel *level = subject->judge->level;
  const SpoorTileType *type = spoor_maze_get_drawn_type (level, target);

  if (!spoor_grid_contains (&level->grid, target))
    return g_strdup_printf (_ ("the target at %d, %d is off the grid"), target.x, target.y);
  if (!spoor_tile_type_is (type, SPOOR_TILE_OPEN) &&
      !spoor_type_set_has (subject->judge->may_be_floor, spoor_grid_get (&level->grid, target)))
    return g_strdup_printf (_ ("the target at %d, %d is in the %s"), target.x, target.y,
                            spoor_tile_type_get_noun (type));
  return is_in_reach (subject, target)
             ? NULL
             : g_strdup_printf (_ ("no open way leads to the target at %d, %d"), target.x, target.y);
}

static bool
has_partner (const Case *subject, const char *name)
{
  const GArray *partners =
      g_hash_table_lookup (subject->judge->users, spoor_maze_find_brain (subject->judge->level, name));

  return spoor_maze_find_brain (subject->judge->level, name) != NULL && partners != NULL &&
         (partners->len > 1 || subject->users->len > 1 ||
          g_array_index (partners, guint, 0) != g_array_index (subject->users, guint, 0));
}

static bool
has_route (const Case *subject)
{
  for (guint i = 0; i < subject->users->len; i++)
    if (spoor_maze_route_length (subject->judge->level, get_user (subject->judge, subject->users, i)) > 0)
      return true;
  return false;
}

/* What the rule lacks by itself. */
static const char *
find_gap (const Case *subject, const SpoorRule *rule)
{
  SpoorUses uses = spoor_rule_get_uses (rule);
  const char *lack = uses & SPOOR_USES_TARGET ? find_lack (subject, spoor_targets[rule->target].reads) : NULL;

  if ((uses & SPOOR_USES_TARGET) && rule->target == SPOOR_TARGET_NONE)
    return _ ("it has no target");
  if ((uses & SPOOR_USES_PARTNER) && (rule->partner == NULL || *rule->partner == '\0'))
    return _ ("it names no partner");
  if ((uses & SPOOR_USES_TILE_TYPE) && rule->tile_type == NULL)
    return _ ("it names no tile type");
  if ((uses & SPOOR_USES_TURNS) && rule->n_turns == 0 &&
      spoor_actions[rule->action].offers != SPOOR_OFFERS_ALWAYS)
    return _ ("it lists no turns");
  if (!subject->moves)
    return _ ("at speed 0 it takes no step");
  return lack != NULL ? lack : find_lack (subject, spoor_actions[rule->action].reads & SPOOR_FACT_DOTS);
}

static char *
judge_in_level (const Case *subject, const SpoorRule *rule)
{
  const SpoorMazeLevel *level = subject->judge->level;
  SpoorUses uses = spoor_rule_get_uses (rule);
  SpoorTerrain wanted = spoor_maze_find_type (level, rule->tile_type);
  SpoorTile fixed =
      uses & SPOOR_USES_TARGET ? spoor_rule_get_fixed_target (rule, &level->grid) : SPOOR_NO_TILE;

  if ((uses & SPOOR_USES_PARTNER) && !has_partner (subject, rule->partner))
    return g_strdup_printf (_ ("no other enemy has the brain “%s”"), rule->partner);
  if ((uses & SPOOR_USES_POSTS) && !has_route (subject))
    return g_strdup (_ ("its route has no checkpoints"));
  if ((uses & SPOOR_USES_TILE_TYPE) && wanted != SPOOR_FLOOR &&
      (wanted == SPOOR_NO_TERRAIN || level->grid.counts[wanted] == 0))
    return g_strdup_printf (_ ("the level has no %s"), rule->tile_type);
  return rule->action == SPOOR_DO_PATH && spoor_tile_exists (fixed) ? judge_way (subject, fixed) : NULL;
}

/* Whether it offers a move whenever its conditions hold. Tiles that open and shut may wall an enemy in for a
 * while. */
static bool
always_decides (const Case *subject, const SpoorRule *rule)
{
  const SpoorActionInfo *action = &spoor_actions[rule->action];
  const SpoorMazeLevel *level = subject->judge->level;
  bool may_be_shut_in =
      spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL) |
                                         spoor_maze_get_types (level, SPOOR_TILE_SIDED)) > 0;

  return action->offers == SPOOR_OFFERS_ALWAYS ||
         (action->offers == SPOOR_OFFERS_UNLESS_WALLED_IN && !may_be_shut_in &&
          (!(action->uses & SPOOR_USES_TARGET) || spoor_targets[rule->target].always_exists));
}

static char *
judge_order (const Case *subject, guint index)
{
  SpoorCondition blind = { SPOOR_WHEN_SEES_PLAYER, true };
  const SpoorConditions never = { &blind, 1 };
  const SpoorConditions *rivals[SPOOR_MAX_RULES];
  guint indexes[SPOOR_MAX_RULES];
  guint count = 0;
  guint64 taken_by = 0;

  /* What cannot happen is no opening either. */
  if (!subject->sees_now)
    rivals[count++] = &never;
  for (guint i = 0; i < index; i++)
    if (always_decides (subject, spoor_rules_get (subject->rules, i)))
      {
        indexes[count] = i;
        rivals[count++] = &spoor_rules_get (subject->rules, i)->when;
      }
  if (spoor_conditions_have_opening (&spoor_rules_get (subject->rules, index)->when, rivals, count,
                                     &taken_by))
    return NULL;
  taken_by &= subject->sees_now ? G_MAXUINT64 : G_MAXUINT64 << 1;
  if (taken_by == 0)
    return g_strdup (_ ("its conditions cannot all hold"));
  if ((taken_by & (taken_by - 1)) != 0)
    return g_strdup (_ ("earlier rules always decide first"));
  return g_strdup_printf (_ ("“%s” always decides first"),
                          spoor_rules_get (subject->rules, indexes[__builtin_ctzll (taken_by)])->name);
}

char *
spoor_rule_judge_explain (SpoorRuleJudge *judge, const SpoorBrain *brain, const GArray *rules, guint index)
{
  const SpoorRule *rule = spoor_rules_get (rules, index);
  Case subject = open_case (judge, brain, rules);
  char *reason = g_strdup (find_gap (&subject, rule));

  for (guint i = 0; i < rule->when.len && reason == NULL; i++)
    reason = judge_condition (&subject, &rule->when.list[i]);
  if (reason == NULL && subject.users != NULL)
    reason = judge_in_level (&subject, rule);
  return reason != NULL ? reason : judge_order (&subject, index);
}

static guint32
get_mode_bit (const SpoorBrain *brain, const char *name)
{
  int mode = spoor_brain_find_mode (brain, name);

  return mode != SPOOR_NO_MODE ? 1U << mode : 0;
}

/* The modes that an enemy with the brain may start in, or bring along from another of its brains. */
static guint32
find_first_modes (const SpoorMazeLevel *level, const SpoorActor *enemy, const SpoorBrain *brain)
{
  guint32 own = get_mode_bit (brain, enemy->mode);
  guint32 modes = enemy->brains[1] != NULL || own == 0 ? own | 1 : own;
  bool has_brain = false;

  for (char **name = enemy->brains; *name != NULL; name++)
    {
      const SpoorBrain *other = spoor_maze_find_brain (level, *name);

      has_brain |= other == brain;
      for (guint i = 0; other != NULL && other != brain && i < other->modes->len; i++)
        modes |= get_mode_bit (brain, spoor_brain_get_mode (other, i)->name);
    }
  return has_brain ? modes : 0;
}

guint32
spoor_maze_find_entered_modes (const SpoorMazeLevel *level, const SpoorBrain *brain)
{
  guint32 entered = 0;

  for (guint i = 0; brain->modes->len > 0 && i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    entered |= find_first_modes (level, spoor_maze_get_actor (level, SPOOR_ENEMY, i), brain);
  entered = entered != 0 ? entered : 1;
  for (guint32 followed = 0; brain->modes->len > 0 && followed != entered;)
    {
      guint mode = __builtin_ctz (entered & ~followed);

      followed |= 1U << mode;
      for (guint i = 0; i < brain->transitions->len; i++)
        if (spoor_transition_leaves (spoor_brain_get_transition (brain, i),
                                     spoor_brain_get_mode (brain, mode)->name))
          entered |= get_mode_bit (brain, spoor_brain_get_transition (brain, i)->to);
    }
  return entered;
}
