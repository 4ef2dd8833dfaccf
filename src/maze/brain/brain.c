#include "maze/brain/brain.h"

#include "maze/brain/rules.h"

const int spoor_cone_angles[5] = { 60, 90, 120, 180, 360 };

static void
clear_rule (gpointer data)
{
  SpoorRule *rule = data;

  g_free (rule->name);
  spoor_conditions_clear (&rule->when);
  g_free (rule->tile_type);
  g_free (rule->partner);
  g_free (rule->unknown);
}

GArray *
spoor_rules_copy (const GArray *rules)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (SpoorRule));

  g_array_set_clear_func (copy, clear_rule);
  for (guint i = 0; rules != NULL && i < rules->len; i++)
    {
      SpoorRule rule = *spoor_rules_get (rules, i);

      rule.name = g_strdup (rule.name);
      rule.when = spoor_conditions_copy (&rule.when);
      rule.tile_type = g_strdup (rule.tile_type);
      rule.partner = g_strdup (rule.partner);
      rule.unknown = g_strdup (rule.unknown);
      g_array_append_val (copy, rule);
    }
  return copy;
}

SpoorRule *
spoor_rules_add (GArray *rules, const char *name, SpoorActionType action)
{
  SpoorRule rule = { .name = g_strdup (name), .action = action, .target = SPOOR_TARGET_NONE, .pause = 1 };

  g_array_append_val (rules, rule);
  return spoor_rules_get (rules, rules->len - 1);
}

static void
clear_speed_up (gpointer data)
{
  g_free (((SpoorSpeedUp *) data)->unknown);
}

static GArray *
copy_speed_ups (const GArray *speed_ups)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (SpoorSpeedUp));

  g_array_set_clear_func (copy, clear_speed_up);
  for (guint i = 0; speed_ups != NULL && i < speed_ups->len; i++)
    {
      SpoorSpeedUp speed_up = g_array_index (speed_ups, SpoorSpeedUp, i);

      speed_up.unknown = g_strdup (speed_up.unknown);
      g_array_append_val (copy, speed_up);
    }
  return copy;
}

SpoorBrain *
spoor_brain_new (const char *name)
{
  SpoorBrain *brain = g_atomic_rc_box_new0 (SpoorBrain);

  brain->name = g_strdup (name);
  brain->title = g_strdup ("");
  brain->about = g_strdup ("");
  brain->speed = 100;
  brain->sight =
      (SpoorSight){ SPOOR_SIGHT_NONE, .angle = 90, .range = SPOOR_NO_RANGE, .every = 1, .every_tracking = 1 };
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    brain->order[direction] = direction;
  brain->speed_ups = copy_speed_ups (NULL);
  brain->rules = spoor_rules_copy (NULL);
  spoor_brain_init_modes (brain, NULL);
  return brain;
}

SpoorBrain *
spoor_brain_copy (const SpoorBrain *brain)
{
  SpoorBrain *copy = g_atomic_rc_box_dup (sizeof *brain, (SpoorBrain *) brain);

  copy->name = g_strdup (brain->name);
  copy->title = g_strdup (brain->title);
  copy->about = g_strdup (brain->about);
  copy->speed_ups = copy_speed_ups (brain->speed_ups);
  copy->rules = spoor_rules_copy (brain->rules);
  copy->ignores = g_strdupv (brain->ignores);
  copy->outline = g_strdup (brain->outline);
  copy->unknown = g_strdup (brain->unknown);
  copy->unknown_sight = g_strdup (brain->unknown_sight);
  spoor_brain_init_modes (copy, brain);
  return copy;
}

SpoorBrain *
spoor_brain_ref (const SpoorBrain *brain)
{
  return g_atomic_rc_box_acquire ((SpoorBrain *) brain);
}

static void
clear_brain (gpointer data)
{
  SpoorBrain *brain = data;

  g_free (brain->name);
  g_free (brain->title);
  g_free (brain->about);
  g_array_unref (brain->speed_ups);
  g_array_unref (brain->rules);
  g_strfreev (brain->ignores);
  g_array_unref (brain->modes);
  g_array_unref (brain->transitions);
  g_free (brain->outline);
  g_free (brain->unknown);
  g_free (brain->unknown_sight);
}

void
spoor_brain_unref (SpoorBrain *brain)
{
  g_atomic_rc_box_release_full (brain, clear_brain);
}

const char *
spoor_brain_get_title (const SpoorBrain *brain)
{
  return *brain->title != '\0' ? brain->title : brain->name;
}

static void
visit_rules (const GArray *rules, const SpoorVisitor *visitor)
{
  for (guint i = 0; i < rules->len; i++)
    {
      SpoorRule *rule = spoor_rules_get (rules, i);

      spoor_conditions_visit (&rule->when, visitor);
      if (visitor->name != NULL && rule->tile_type != NULL &&
          (spoor_rule_get_uses (rule) & SPOOR_USES_TILE_TYPE))
        visitor->name (SPOOR_NAME_TILE_TYPE, &rule->tile_type, visitor->data);
    }
}

void
spoor_brain_visit (const SpoorBrain *brain, const SpoorVisitor *visitor)
{
  visit_rules (brain->rules, visitor);
  spoor_type_names_visit (brain->ignores, visitor);
  for (guint i = 0; i < brain->modes->len; i++)
    {
      visit_rules (spoor_brain_get_mode (brain, i)->rules, visitor);
      spoor_type_names_visit (spoor_brain_get_mode (brain, i)->ignores, visitor);
    }
  for (guint i = 0; i < brain->transitions->len; i++)
    {
      spoor_conditions_visit (&spoor_brain_get_transition (brain, i)->when, visitor);
      spoor_effects_visit (&spoor_brain_get_transition (brain, i)->effects, visitor);
    }
}
