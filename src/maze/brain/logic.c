#include "maze/brain/logic.h"

#include <string.h>

#include "maze/brain/rules.h"

static SpoorCondition
copy_condition (const SpoorCondition *condition)
{
  SpoorCondition copy = *condition;

  copy.name = g_strdup (condition->name);
  copy.names = g_strdupv (condition->names);
  return copy;
}

static void
clear_condition (SpoorCondition *condition)
{
  g_free (condition->name);
  g_strfreev (condition->names);
}

/* A file has one key for both. */
static bool
share_a_key (const SpoorCondition *a, const SpoorCondition *b)
{
  return a->type == b->type && (spoor_conditions[a->type].parameter != SPOOR_PARAMETER_COUNTER ||
                                g_strcmp0 (a->name, b->name) == 0);
}

guint
spoor_conditions_put (SpoorConditions *conditions, const SpoorCondition *condition)
{
  SpoorCondition copy = copy_condition (condition);
  guint index = 0;

  while (index < conditions->len && conditions->list[index].type <= copy.type &&
         !share_a_key (&conditions->list[index], &copy))
    index++;
  if (index < conditions->len && share_a_key (&conditions->list[index], &copy))
    clear_condition (&conditions->list[index]);
  else
    {
      conditions->list = g_renew (SpoorCondition, conditions->list, conditions->len + 1);
      memmove (conditions->list + index + 1, conditions->list + index,
               (conditions->len++ - index) * sizeof copy);
    }
  conditions->list[index] = copy;
  return index;
}

void
spoor_conditions_remove (SpoorConditions *conditions, guint index)
{
  clear_condition (&conditions->list[index]);
  memmove (conditions->list + index, conditions->list + index + 1,
           (--conditions->len - index) * sizeof (SpoorCondition));
}

const SpoorCondition *
spoor_conditions_find (const SpoorConditions *conditions, SpoorConditionType type)
{
  for (guint i = 0; i < conditions->len; i++)
    if (conditions->list[i].type == type)
      return &conditions->list[i];
  return NULL;
}

SpoorConditions
spoor_conditions_copy (const SpoorConditions *conditions)
{
  SpoorConditions copy = { g_new (SpoorCondition, conditions->len), conditions->len,
                           g_strdup (conditions->unknown) };

  for (guint i = 0; i < conditions->len; i++)
    copy.list[i] = copy_condition (&conditions->list[i]);
  return copy;
}

void
spoor_conditions_clear (SpoorConditions *conditions)
{
  for (guint i = 0; i < conditions->len; i++)
    clear_condition (&conditions->list[i]);
  g_free (conditions->list);
  g_free (conditions->unknown);
  *conditions = (SpoorConditions){ 0 };
}

int
spoor_conditions_get_version (const SpoorConditions *conditions)
{
  int version = 1;

  for (guint i = 0; i < conditions->len; i++)
    version =
        MAX (version, conditions->list[i].shift != 0 ? 2 : spoor_conditions[conditions->list[i].type].since);
  return version;
}

SpoorEffect *
spoor_effects_add (SpoorEffects *effects, SpoorEffectType type)
{
  if (effects->len == SPOOR_MAX_EFFECTS)
    return NULL;
  effects->list = g_renew (SpoorEffect, effects->list, effects->len + 1);
  effects->list[effects->len] = (SpoorEffect){ type, .value = 1, .radius = SPOOR_NO_RANGE };
  return &effects->list[effects->len++];
}

static void
clear_effect (SpoorEffect *effect)
{
  g_free (effect->counter);
  g_free (effect->unknown);
  spoor_conditions_clear (&effect->when);
}

void
spoor_effects_remove (SpoorEffects *effects, guint index)
{
  clear_effect (&effects->list[index]);
  memmove (effects->list + index, effects->list + index + 1, (--effects->len - index) * sizeof (SpoorEffect));
}

SpoorEffects
spoor_effects_copy (const SpoorEffects *effects)
{
  SpoorEffects copy = { g_new (SpoorEffect, effects->len), effects->len };

  for (guint i = 0; i < effects->len; i++)
    {
      copy.list[i] = effects->list[i];
      copy.list[i].counter = g_strdup (effects->list[i].counter);
      copy.list[i].unknown = g_strdup (effects->list[i].unknown);
      copy.list[i].when = spoor_conditions_copy (&effects->list[i].when);
    }
  return copy;
}

void
spoor_effects_clear (SpoorEffects *effects)
{
  for (guint i = 0; i < effects->len; i++)
    clear_effect (&effects->list[i]);
  g_free (effects->list);
  *effects = (SpoorEffects){ 0 };
}

void
spoor_type_names_visit (GStrv names, const SpoorVisitor *visitor)
{
  for (char **name = names; name != NULL && *name != NULL && visitor->name != NULL; name++)
    visitor->name (SPOOR_NAME_TILE_TYPE, name, visitor->data);
}

void
spoor_conditions_visit (const SpoorConditions *conditions, const SpoorVisitor *visitor)
{
  for (guint i = 0; i < conditions->len; i++)
    {
      SpoorCondition *condition = &conditions->list[i];
      bool is_counter = spoor_conditions[condition->type].parameter == SPOOR_PARAMETER_COUNTER;

      if (visitor->condition != NULL)
        visitor->condition (condition, visitor->data);
      if (visitor->name != NULL && condition->name != NULL)
        visitor->name (is_counter ? SPOOR_NAME_COUNTER : SPOOR_NAME_TILE_TYPE, &condition->name,
                       visitor->data);
      spoor_type_names_visit (condition->names, visitor);
    }
}

void
spoor_effects_visit (const SpoorEffects *effects, const SpoorVisitor *visitor)
{
  for (guint i = 0; i < effects->len; i++)
    {
      SpoorEffect *effect = &effects->list[i];

      if (visitor->effect != NULL)
        visitor->effect (effect, visitor->data);
      if (visitor->name != NULL && effect->counter != NULL &&
          (spoor_effects[effect->type].uses & SPOOR_USES_COUNTER))
        visitor->name (SPOOR_NAME_COUNTER, &effect->counter, visitor->data);
      spoor_conditions_visit (&effect->when, visitor);
    }
}
