/* Conditions and effects in JSON. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "maze/brain/rules.h"

GStrv
spoor_value_names (const SpoorValue *value, guint limit)
{
  guint length = spoor_value_holds_text (value) ? 1 : spoor_value_length (value, limit);
  GStrv names = value->node != NULL ? g_new0 (char *, length + 1) : NULL;

  for (guint i = 0; names != NULL && i < length; i++)
    {
      SpoorValue name = spoor_value_holds_text (value) ? *value : spoor_value_element (value, i);

      names[i] = g_strdup (spoor_value_text (&name, ""));
    }
  return names;
}

void
spoor_write_names (SpoorWriter *writer, const char *key, const char *const *names)
{
  spoor_write_array (writer, key, SPOOR_LAYOUT_INLINE);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    spoor_write_text (writer, NULL, names[i]);
  spoor_write_end (writer);
}

guint32
spoor_value_colour (const SpoorValue *value)
{
  const char *text = spoor_value_text (value, NULL);
  guint32 colour;

  if (text == NULL)
    return 0;
  if (text[0] != '#' || strlen (text) != 7 || strspn (text + 1, "0123456789abcdefABCDEF") != 6)
    {
      spoor_value_fail (value, _ ("expected %s"), "\"#rrggbb\"");
      return 0;
    }
  colour = (guint32) g_ascii_strtoull (text + 1, NULL, 16);
  return colour != 0 ? colour : SPOOR_BLACK;
}

void
spoor_write_colour (SpoorWriter *writer, const char *key, guint32 colour)
{
  char text[8];

  g_snprintf (text, sizeof text, "#%06x", colour & 0xFFFFFF);
  if (colour != 0)
    spoor_write_text (writer, key, text);
}

static void
read_cycle (SpoorCondition *condition, const SpoorValue *value)
{
  bool has_shift = JSON_NODE_HOLDS_ARRAY (value->node) && spoor_value_length (value, G_MAXUINT) == 3;
  SpoorValue numbers[3];

  if (has_shift)
    spoor_value_need_version (value, 2);
  else if (!spoor_value_is_pair (value, "[on, off]"))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    numbers[i] = spoor_value_element (value, i);
  condition->value = spoor_value_int (&numbers[0], 0, SPOOR_MAX_PERIOD, 1);
  condition->off = spoor_value_int (&numbers[1], 0, SPOOR_MAX_PERIOD, 0);
  condition->shift = spoor_value_int (&numbers[2], -SPOOR_MAX_PERIOD, SPOOR_MAX_PERIOD, 0);
  if (condition->value + condition->off < 1)
    spoor_value_fail (value, _ ("the turns on and off must add up to at least 1"));
}

static void
read_counts (SpoorConditions *conditions, SpoorConditionType type, const SpoorValue *object)
{
  SpoorMembers members = spoor_value_members (object, SPOOR_MAX_COUNTERS);

  for (SpoorValue value; spoor_members_next (&members, &value);)
    spoor_conditions_put (conditions,
                          &(SpoorCondition){ type, spoor_value_int (&value, 0, SPOOR_MAX_COUNT, 0),
                                             .name = (char *) value.key });
}

static void
read_condition (SpoorConditions *conditions, SpoorConditionType type, const SpoorValue *value)
{
  SpoorParameterType parameter = spoor_conditions[type].parameter;
  SpoorCondition condition = { type };

  if (parameter == SPOOR_PARAMETER_COUNTER)
    {
      read_counts (conditions, type, value);
      return;
    }
  if (parameter == SPOOR_PARAMETER_FLAG)
    condition.value = spoor_value_bool (value, false);
  else if (parameter == SPOOR_PARAMETER_CYCLE)
    read_cycle (&condition, value);
  else if (parameter == SPOOR_PARAMETER_TYPE)
    condition.name = (char *) spoor_value_text (value, "");
  else if (parameter == SPOOR_PARAMETER_TYPES)
    condition.names = spoor_value_names (value, SPOOR_MAX_TILE_TYPES);
  else
    condition.value = spoor_value_int (value, 0, spoor_parameter_get_max (parameter), 0);
  spoor_conditions_put (conditions, &condition);
  g_strfreev (condition.names);
}

/* Fills a zeroed list with the keys that came with a version. */
static const char *const *
list_keys (const char *keys[SPOOR_N_CONDITIONS + 1], int version)
{
  guint count = 0;

  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    if (spoor_conditions[type].since == version)
      keys[count++] = spoor_conditions[type].name;
  return keys;
}

SpoorConditions
spoor_read_conditions (const SpoorValue *object, const char *key, SpoorScope scope)
{
  const char *keys[2][SPOOR_N_CONDITIONS + 1] = { { NULL } };
  SpoorValue when = spoor_value_member (object, key);
  SpoorConditions conditions = { 0 };

  for (SpoorConditionType type = 0; when.node != NULL && type < SPOOR_N_CONDITIONS; type++)
    {
      const SpoorConditionInfo *info = &spoor_conditions[type];
      SpoorValue value = spoor_value_member_since (&when, info->name, info->since);

      if (value.node != NULL && info->scope > scope)
        spoor_value_fail (
            &value, _ ("this condition is about an enemy, so it may stand only in a rule or a transition"));
      else if (value.node != NULL)
        read_condition (&conditions, type, &value);
    }
  conditions.unknown = spoor_read_unknown_or_newer (&when, list_keys (keys[0], 1), list_keys (keys[1], 2));
  return conditions;
}

static void
write_condition (SpoorWriter *writer, const SpoorCondition *condition)
{
  const SpoorConditionInfo *info = &spoor_conditions[condition->type];

  if (info->parameter == SPOOR_PARAMETER_FLAG)
    spoor_write_bool (writer, info->name, condition->value);
  else if (info->parameter == SPOOR_PARAMETER_TYPE)
    spoor_write_text (writer, info->name, condition->name != NULL ? condition->name : "");
  else if (info->parameter == SPOOR_PARAMETER_TYPES)
    spoor_write_names (writer, info->name, (const char *const *) condition->names);
  else if (info->parameter == SPOOR_PARAMETER_CYCLE)
    {
      spoor_write_array (writer, info->name, SPOOR_LAYOUT_INLINE);
      spoor_write_int (writer, NULL, condition->value);
      spoor_write_int (writer, NULL, condition->off);
      if (condition->shift != 0)
        spoor_write_int (writer, NULL, condition->shift);
      spoor_write_end (writer);
    }
  else
    spoor_write_int (writer, info->name, condition->value);
}

/* Writes the conditions of one type from an index on, as one object. Returns the index after them. */
static guint
write_counts (SpoorWriter *writer, const SpoorConditions *conditions, guint index)
{
  SpoorConditionType type = conditions->list[index].type;

  spoor_write_object (writer, spoor_conditions[type].name, SPOOR_LAYOUT_INLINE);
  for (; index < conditions->len && conditions->list[index].type == type; index++)
    spoor_write_int (writer, conditions->list[index].name != NULL ? conditions->list[index].name : "",
                     conditions->list[index].value);
  spoor_write_end (writer);
  return index;
}

void
spoor_write_conditions (SpoorWriter *writer, const char *key, const SpoorConditions *conditions)
{
  const char *newer[SPOOR_N_CONDITIONS + 1] = { NULL };

  if (conditions->len == 0 && conditions->unknown == NULL)
    return;
  spoor_write_object (writer, key, SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < conditions->len;)
    if (spoor_conditions[conditions->list[i].type].parameter == SPOOR_PARAMETER_COUNTER)
      i = write_counts (writer, conditions, i);
    else
      write_condition (writer, &conditions->list[i++]);
  spoor_write_unknown_or_newer (writer, conditions->unknown, list_keys (newer, 2));
  spoor_write_end (writer);
}

static void
read_effect (SpoorEffects *effects, const SpoorValue *object)
{
  static const char *const keys[] = { "do", "counter", "value", "radius", "when", NULL };
  const char *words[SPOOR_N_EFFECTS + 1] = { NULL };
  SpoorValue what = spoor_value_member (object, "do");
  SpoorValue counter = spoor_value_member (object, "counter");
  SpoorEffect *effect;

  for (SpoorEffectType type = 0; type < SPOOR_N_EFFECTS; type++)
    words[type] = spoor_effects[type].name;
  spoor_value_require (&what);
  effect = spoor_effects_add (effects, spoor_value_word (&what, words, SPOOR_EFFECT_NOISE));
  effect->counter = g_strdup (spoor_value_text (&counter, NULL));
  effect->value = spoor_read_int (object, "value", -SPOOR_MAX_AMOUNT, SPOOR_MAX_AMOUNT, 1);
  effect->radius = spoor_read_int (object, "radius", 0, SPOOR_MAX_RANGE, SPOOR_NO_RANGE);
  effect->when = spoor_read_conditions (object, "when", SPOOR_SCOPE_WORLD);
  effect->unknown = spoor_read_unknown (object, keys);
}

SpoorEffects
spoor_read_effects (const SpoorValue *object)
{
  SpoorValue list = spoor_value_member (object, "effects");
  SpoorEffects effects = { 0 };

  for (guint i = 0; i < spoor_value_length (&list, SPOOR_MAX_EFFECTS); i++)
    {
      SpoorValue element = spoor_value_element (&list, i);

      read_effect (&effects, &element);
    }
  return effects;
}

void
spoor_write_effects (SpoorWriter *writer, const SpoorEffects *effects)
{
  if (effects->len == 0)
    return;
  spoor_write_array (writer, "effects", SPOOR_LAYOUT_INLINE);
  for (const SpoorEffect *effect = effects->list; effect < effects->list + effects->len; effect++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_write_text (writer, "do", spoor_effects[effect->type].name);
      if (effect->counter != NULL)
        spoor_write_text (writer, "counter", effect->counter);
      if (effect->value != 1)
        spoor_write_int (writer, "value", effect->value);
      if (effect->radius != SPOOR_NO_RANGE)
        spoor_write_int (writer, "radius", effect->radius);
      spoor_write_conditions (writer, "when", &effect->when);
      spoor_write_unknown (writer, effect->unknown);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}
