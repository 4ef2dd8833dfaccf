#include "maze/brain/brain.h"

const int spoor_cone_angles[5] = { 60, 90, 120, 180, 360 };

static void
clear_rule (gpointer data)
{
  SpoorRule *rule = data;

  g_free (rule->name);
  g_free (rule->partner);
  g_free (rule->unknown);
  g_free (rule->unknown_when);
}

static void
clear_speed_up (gpointer data)
{
  g_free (((SpoorSpeedUp *) data)->unknown);
}

static void
make_lists (SpoorBrain *brain)
{
  brain->speed_ups = g_array_new (FALSE, FALSE, sizeof (SpoorSpeedUp));
  g_array_set_clear_func (brain->speed_ups, clear_speed_up);
  brain->rules = g_array_new (FALSE, FALSE, sizeof (SpoorRule));
  g_array_set_clear_func (brain->rules, clear_rule);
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
  make_lists (brain);
  return brain;
}

SpoorBrain *
spoor_brain_copy (const SpoorBrain *brain)
{
  SpoorBrain *copy = g_atomic_rc_box_dup (sizeof *brain, (SpoorBrain *) brain);

  copy->name = g_strdup (brain->name);
  copy->title = g_strdup (brain->title);
  copy->about = g_strdup (brain->about);
  copy->unknown = g_strdup (brain->unknown);
  copy->unknown_sight = g_strdup (brain->unknown_sight);
  make_lists (copy);
  for (guint i = 0; i < brain->speed_ups->len; i++)
    {
      SpoorSpeedUp speed_up = g_array_index (brain->speed_ups, SpoorSpeedUp, i);

      speed_up.unknown = g_strdup (speed_up.unknown);
      g_array_append_val (copy->speed_ups, speed_up);
    }
  for (guint i = 0; i < brain->rules->len; i++)
    {
      SpoorRule rule = *spoor_brain_get_rule (brain, i);

      rule.name = g_strdup (rule.name);
      rule.partner = g_strdup (rule.partner);
      rule.unknown = g_strdup (rule.unknown);
      rule.unknown_when = g_strdup (rule.unknown_when);
      g_array_append_val (copy->rules, rule);
    }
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
  g_free (brain->unknown);
  g_free (brain->unknown_sight);
}

void
spoor_brain_unref (SpoorBrain *brain)
{
  g_atomic_rc_box_release_full (brain, clear_brain);
}

SpoorRule *
spoor_brain_add_rule (SpoorBrain *brain, const char *name, SpoorActionType action)
{
  SpoorRule rule = { .name = g_strdup (name), .action = action, .target = SPOOR_TARGET_NONE, .pause = 1 };

  g_array_append_val (brain->rules, rule);
  return spoor_brain_get_rule (brain, brain->rules->len - 1);
}

const char *
spoor_brain_get_title (const SpoorBrain *brain)
{
  return *brain->title != '\0' ? brain->title : brain->name;
}
