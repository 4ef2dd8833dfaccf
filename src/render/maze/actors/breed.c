#include "render/maze/actors/breed.h"

static SpoorBreed
get_rule_breed (const SpoorRule *rule)
{
  bool is_aimed =
      rule->action == SPOOR_DO_PATH || rule->action == SPOOR_DO_BEELINE || rule->action == SPOOR_DO_APPROACH;
  bool is_after_player = rule->target == SPOOR_TARGET_PLAYER;
  bool is_fixed_target = rule->target == SPOOR_TARGET_HOME ||
                         (rule->target >= SPOOR_TARGET_TOP_LEFT && rule->target <= SPOOR_TARGET_TILE);

  if (rule->action == SPOOR_DO_SCENT)
    return SPOOR_BREED_TRACKER;
  if (rule->action == SPOOR_DO_PATROL)
    return SPOOR_BREED_SENTRY;
  if (spoor_rule_has (rule, SPOOR_WHEN_WATCHED))
    return SPOOR_BREED_SNEAK;
  if (rule->action == SPOOR_DO_FLEE ||
      (is_aimed && is_fixed_target && spoor_rule_has (rule, SPOOR_WHEN_WITHIN)))
    return SPOOR_BREED_SHY;
  if (!is_aimed)
    return SPOOR_BREED_DRIFTER;
  if (rule->target == SPOOR_TARGET_FLANK)
    return SPOOR_BREED_FLANKER;
  if (is_after_player && rule->ahead != 0)
    return rule->ahead < 0 ? SPOOR_BREED_STALKER : SPOOR_BREED_AMBUSHER;
  if (is_after_player)
    return rule->action == SPOOR_DO_PATH ? SPOOR_BREED_HUNTER : SPOOR_BREED_CHASER;
  return rule->target == SPOOR_TARGET_LAST_SEEN ? SPOOR_BREED_WATCHER : SPOOR_BREED_DRIFTER;
}

SpoorBreed
spoor_brain_get_breed (const SpoorBrain *brain)
{
  SpoorBreed breed = SPOOR_BREED_DRIFTER;

  if (brain == NULL)
    return SPOOR_BREED_UNKNOWN;
  for (guint mode = 0; mode < spoor_brain_count_modes (brain); mode++)
    {
      SpoorConduct conduct = spoor_brain_get_conduct (brain, mode);

      if (conduct.hearing > 0)
        breed = MIN (breed, SPOOR_BREED_LISTENER);
      for (guint i = 0; i < conduct.rules->len; i++)
        {
          SpoorBreed own = get_rule_breed (spoor_rules_get (conduct.rules, i));

          breed = MIN (breed, own);
        }
    }
  return breed;
}

bool
spoor_brain_sleeps (const SpoorBrain *brain)
{
  for (guint i = 0; brain != NULL && i < brain->rules->len; i++)
    {
      const SpoorRule *rule = spoor_brain_get_rule (brain, i);
      const SpoorCondition *awake = spoor_conditions_find (&rule->when, SPOOR_WHEN_AWAKE);

      if (rule->action == SPOOR_DO_WAIT && awake != NULL && !awake->value)
        return true;
    }
  return false;
}
