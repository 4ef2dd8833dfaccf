#include <glib/gi18n-lib.h>

#include "base/json-parse.h"
#include "core/level.h"
#include "maze/brain/rules.h"
#include "maze/level/tile-file.h"

static const char *const shape_words[] = { "lines", "cone", NULL };
static const char *const pick_words[] = { "next", "random", NULL };

static SpoorCondition
read_condition (const SpoorValue *value, SpoorParameterType parameter)
{
  SpoorCondition condition = { 0 };

  if (parameter == SPOOR_PARAMETER_FLAG)
    condition.value = spoor_value_bool (value, false);
  else if (parameter != SPOOR_PARAMETER_CYCLE)
    condition.value = spoor_value_int (value, 0, spoor_parameter_get_max (parameter), 0);
  else if (spoor_value_is_pair (value, "[on, off]"))
    {
      SpoorValue on = spoor_value_element (value, 0);
      SpoorValue off = spoor_value_element (value, 1);

      condition.value = spoor_value_int (&on, 0, SPOOR_MAX_PERIOD, 1);
      condition.off = spoor_value_int (&off, 0, SPOOR_MAX_PERIOD, 0);
      if (condition.value + condition.off < 1)
        spoor_value_fail (value, _ ("the turns on and off must add up to at least 1"));
    }
  return condition;
}

static void
read_conditions (SpoorRule *rule, const SpoorValue *when)
{
  const char *keys[SPOOR_N_CONDITIONS + 1] = { NULL };

  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    {
      SpoorValue value = spoor_value_member (when, spoor_conditions[type].name);

      keys[type] = spoor_conditions[type].name;
      if (value.node == NULL)
        continue;
      rule->when |= 1U << type;
      rule->conditions[type] = read_condition (&value, spoor_conditions[type].parameter);
    }
  rule->unknown_when = spoor_read_unknown (when, keys);
}

static void
read_target (SpoorRule *rule, const SpoorValue *value)
{
  const char *words[SPOOR_N_TARGETS] = { NULL };

  if (value->node != NULL && JSON_NODE_HOLDS_ARRAY (value->node))
    {
      rule->target = SPOOR_TARGET_TILE;
      rule->tile = spoor_value_tile (value);
      return;
    }
  for (SpoorTargetType type = 0; type < SPOOR_N_TARGETS; type++)
    words[type] = spoor_targets[type].name;
  rule->target = spoor_value_word (value, words, SPOOR_TARGET_NONE);
}

static SpoorActionType
read_action (const SpoorValue *value)
{
  const char *words[SPOOR_N_ACTIONS + 1] = { NULL };

  for (SpoorActionType type = 0; type < SPOOR_N_ACTIONS; type++)
    words[type] = spoor_actions[type].name;
  spoor_value_require (value);
  return spoor_value_word (value, words, SPOOR_DO_WAIT);
}

static void
read_rule (SpoorBrain *brain, const SpoorValue *object)
{
  static const char *const keys[] = { "name",    "when", "do",    "target", "ahead",
                                      "partner", "pick", "pause", NULL };
  g_autofree char *unnamed = g_strdup_printf ("Rule %u", brain->rules->len + 1);
  SpoorValue action = spoor_value_member (object, "do");
  SpoorValue when = spoor_value_member (object, "when");
  SpoorValue target = spoor_value_member (object, "target");
  SpoorRule *rule =
      spoor_brain_add_rule (brain, spoor_read_text (object, "name", unnamed), read_action (&action));

  read_conditions (rule, &when);
  read_target (rule, &target);
  rule->ahead = spoor_read_int (object, "ahead", -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE, 0);
  rule->partner = g_strdup (spoor_read_text (object, "partner", NULL));
  rule->pick = spoor_read_word (object, "pick", pick_words, SPOOR_PICK_NEXT);
  rule->pause = spoor_read_int (object, "pause", 1, SPOOR_MAX_PERIOD, 1);
  rule->unknown = spoor_read_unknown (object, keys);
}

static int
read_angle (const SpoorValue *value)
{
  int angle = spoor_value_int (value, 0, 360, 90);

  for (gsize i = 0; i < G_N_ELEMENTS (spoor_cone_angles); i++)
    if (angle == spoor_cone_angles[i])
      return angle;
  spoor_value_fail (value, _ ("expected one of: %s"), "60, 90, 120, 180, 360");
  return 90;
}

static void
read_sight (SpoorBrain *brain, const SpoorValue *object)
{
  static const char *const keys[] = { "shape",          "angle",       "range", "every",
                                      "every_tracking", "tracks_exit", NULL };
  SpoorValue shape = spoor_value_member (object, "shape");
  SpoorValue angle = spoor_value_member (object, "angle");
  SpoorSight *sight = &brain->sight;

  if (!spoor_value_is_object (object) || !spoor_value_require (&shape))
    return;
  sight->shape = spoor_value_word (&shape, shape_words, SPOOR_SIGHT_LINES);
  sight->angle = read_angle (&angle);
  sight->range = spoor_read_int (object, "range", 0, SPOOR_MAX_RANGE, SPOOR_NO_RANGE);
  sight->every = spoor_read_int (object, "every", 1, SPOOR_MAX_PERIOD, 1);
  sight->every_tracking = spoor_read_int (object, "every_tracking", 1, SPOOR_MAX_PERIOD, sight->every);
  sight->tracks_exit = spoor_read_bool (object, "tracks_exit", false);
  brain->unknown_sight = spoor_read_unknown (object, keys);
}

static void
read_order (SpoorBrain *brain, const SpoorValue *array)
{
  SpoorDirections named = 0;
  guint length = spoor_value_length (array, SPOOR_N_DIRECTIONS);

  for (guint i = 0; i < length; i++)
    {
      SpoorValue element = spoor_value_element (array, i);

      brain->order[i] = spoor_value_word (&element, spoor_direction_words, SPOOR_UP);
      named |= 1 << brain->order[i];
    }
  if (array->node != NULL && spoor_directions_count (named) != SPOOR_N_DIRECTIONS)
    spoor_value_fail (array, _ ("expected up, down, left and right, once each"));
}

static void
read_speed_up (SpoorBrain *brain, const SpoorValue *object)
{
  static const char *const keys[] = { "after", "speed", NULL };
  SpoorValue after = spoor_value_member (object, "after");
  SpoorValue speed = spoor_value_member (object, "speed");
  SpoorSpeedUp speed_up;

  spoor_value_require (&after);
  spoor_value_require (&speed);
  speed_up.after = spoor_value_int (&after, 0, SPOOR_MAX_PERIOD, 0);
  speed_up.speed = spoor_value_int (&speed, 0, SPOOR_MAX_SPEED, 0);
  speed_up.unknown = spoor_read_unknown (object, keys);
  g_array_append_val (brain->speed_ups, speed_up);
}

SpoorBrain *
spoor_brain_read (const SpoorValue *object, const char *name)
{
  static const char *const keys[] = { "title",   "about", "speed", "speed_ups", "order",
                                      "hearing", "sight", "rules", NULL };
  SpoorBrain *brain = spoor_brain_new (name);
  SpoorValue speed_ups = spoor_value_member (object, "speed_ups");
  SpoorValue order = spoor_value_member (object, "order");
  SpoorValue sight = spoor_value_member (object, "sight");
  SpoorValue rules = spoor_value_member (object, "rules");

  spoor_set_text (&brain->title, spoor_read_text (object, "title", ""));
  spoor_set_text (&brain->about, spoor_read_text (object, "about", ""));
  brain->speed = spoor_read_int (object, "speed", 0, SPOOR_MAX_SPEED, 100);
  for (guint i = 0; i < spoor_value_length (&speed_ups, SPOOR_MAX_SPEED_UPS); i++)
    {
      SpoorValue element = spoor_value_element (&speed_ups, i);

      read_speed_up (brain, &element);
    }
  read_order (brain, &order);
  brain->hearing = spoor_read_int (object, "hearing", 0, SPOOR_MAX_RANGE, 0);
  read_sight (brain, &sight);
  for (guint i = 0; i < spoor_value_length (&rules, SPOOR_MAX_RULES); i++)
    {
      SpoorValue element = spoor_value_element (&rules, i);

      read_rule (brain, &element);
    }
  brain->unknown = spoor_read_unknown (object, keys);
  return brain;
}

static void
write_conditions (const SpoorRule *rule, SpoorWriter *writer)
{
  if (rule->when == 0 && rule->unknown_when == NULL)
    return;
  spoor_write_object (writer, "when", SPOOR_LAYOUT_INLINE);
  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    {
      const SpoorConditionInfo *info = &spoor_conditions[type];
      const SpoorCondition *condition = &rule->conditions[type];

      if (!spoor_rule_has (rule, type))
        continue;
      if (info->parameter == SPOOR_PARAMETER_FLAG)
        spoor_write_bool (writer, info->name, condition->value);
      else if (info->parameter == SPOOR_PARAMETER_CYCLE)
        spoor_write_pair (writer, info->name, condition->value, condition->off);
      else
        spoor_write_int (writer, info->name, condition->value);
    }
  spoor_write_unknown (writer, rule->unknown_when);
  spoor_write_end (writer);
}

static void
write_rule (const SpoorRule *rule, SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "name", rule->name);
  write_conditions (rule, writer);
  spoor_write_text (writer, "do", spoor_actions[rule->action].name);
  if (rule->target == SPOOR_TARGET_TILE)
    spoor_write_tile (writer, "target", rule->tile);
  spoor_write_text_if_any (writer, "target", spoor_targets[rule->target].name);
  if (rule->ahead != 0)
    spoor_write_int (writer, "ahead", rule->ahead);
  if (rule->partner != NULL)
    spoor_write_text (writer, "partner", rule->partner);
  if (rule->pick != SPOOR_PICK_NEXT)
    spoor_write_text (writer, "pick", pick_words[rule->pick]);
  if (rule->pause != 1)
    spoor_write_int (writer, "pause", rule->pause);
  spoor_write_unknown (writer, rule->unknown);
  spoor_write_end (writer);
}

static void
write_sight (const SpoorBrain *brain, SpoorWriter *writer)
{
  const SpoorSight *sight = &brain->sight;

  if (sight->shape == SPOOR_SIGHT_NONE)
    return;
  spoor_write_object (writer, "sight", SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "shape", shape_words[sight->shape]);
  if (sight->shape == SPOOR_SIGHT_CONE || sight->angle != 90)
    spoor_write_int (writer, "angle", sight->angle);
  if (sight->range != SPOOR_NO_RANGE)
    spoor_write_int (writer, "range", sight->range);
  if (sight->every != 1)
    spoor_write_int (writer, "every", sight->every);
  if (sight->every_tracking != sight->every)
    spoor_write_int (writer, "every_tracking", sight->every_tracking);
  if (sight->tracks_exit)
    spoor_write_bool (writer, "tracks_exit", true);
  spoor_write_unknown (writer, brain->unknown_sight);
  spoor_write_end (writer);
}

static void
write_speed_ups (const SpoorBrain *brain, SpoorWriter *writer)
{
  if (brain->speed_ups->len == 0)
    return;
  spoor_write_array (writer, "speed_ups", SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < brain->speed_ups->len; i++)
    {
      const SpoorSpeedUp *speed_up = &g_array_index (brain->speed_ups, SpoorSpeedUp, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_write_int (writer, "after", speed_up->after);
      spoor_write_int (writer, "speed", speed_up->speed);
      spoor_write_unknown (writer, speed_up->unknown);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_order (const SpoorBrain *brain, SpoorWriter *writer)
{
  if (brain->order[0] == SPOOR_UP && brain->order[1] == SPOOR_DOWN && brain->order[2] == SPOOR_LEFT)
    return;
  spoor_write_array (writer, "order", SPOOR_LAYOUT_INLINE);
  for (int i = 0; i < SPOOR_N_DIRECTIONS; i++)
    spoor_write_direction (writer, NULL, brain->order[i]);
  spoor_write_end (writer);
}

void
spoor_brain_write (const SpoorBrain *brain, SpoorWriter *writer, const char *key)
{
  spoor_write_object (writer, key, SPOOR_LAYOUT_LINES);
  spoor_write_text_if_any (writer, "title", brain->title);
  spoor_write_text_if_any (writer, "about", brain->about);
  spoor_write_int (writer, "speed", brain->speed);
  write_speed_ups (brain, writer);
  write_order (brain, writer);
  write_sight (brain, writer);
  if (brain->hearing != 0)
    spoor_write_int (writer, "hearing", brain->hearing);
  spoor_write_array (writer, "rules", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < brain->rules->len; i++)
    write_rule (spoor_brain_get_rule (brain, i), writer);
  spoor_write_end (writer);
  spoor_write_unknown (writer, brain->unknown);
  spoor_write_end (writer);
}

SpoorBrain *
spoor_brain_parse (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (JsonNode) root = spoor_json_parse (bytes, error);
  g_autoptr (SpoorBrain) brain = NULL;
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, root);
  SpoorValue rules = spoor_value_member (&object, "rules");

  if (root == NULL)
    return NULL;
  if (rules.node == NULL)
    spoor_value_fail (&rules, _ ("missing, so this is not a brain"));
  brain = spoor_brain_read (&object, name);
  if (log.error == NULL)
    return g_steal_pointer (&brain);
  g_propagate_error (error, log.error);
  return NULL;
}

char *
spoor_brain_to_text (const SpoorBrain *brain)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_brain_write (brain, writer, NULL);
  return spoor_writer_take (writer);
}
