/* A brain's modes and the transitions between them. */
#include <string.h>

#include "core/level.h"
#include "maze/brain/brain.h"

static void
clear_mode (gpointer data)
{
  SpoorBrainMode *mode = data;

  g_free (mode->name);
  g_array_unref (mode->rules);
  g_strfreev (mode->ignores);
  g_free (mode->mood);
  g_free (mode->unknown);
  g_free (mode->unknown_sight);
}

static void
clear_transition (gpointer data)
{
  SpoorTransition *transition = data;

  g_strfreev (transition->from);
  g_free (transition->to);
  spoor_conditions_clear (&transition->when);
  spoor_effects_clear (&transition->effects);
  g_free (transition->unknown);
}

void
spoor_brain_init_modes (SpoorBrain *brain, const SpoorBrain *from)
{
  brain->modes = g_array_new (FALSE, FALSE, sizeof (SpoorBrainMode));
  brain->transitions = g_array_new (FALSE, FALSE, sizeof (SpoorTransition));
  g_array_set_clear_func (brain->modes, clear_mode);
  g_array_set_clear_func (brain->transitions, clear_transition);
  for (guint i = 0; from != NULL && i < from->modes->len; i++)
    {
      SpoorBrainMode mode = *spoor_brain_get_mode (from, i);

      mode.name = g_strdup (mode.name);
      mode.rules = spoor_rules_copy (mode.rules);
      mode.ignores = g_strdupv (mode.ignores);
      mode.mood = g_strdup (mode.mood);
      mode.unknown = g_strdup (mode.unknown);
      mode.unknown_sight = g_strdup (mode.unknown_sight);
      g_array_append_val (brain->modes, mode);
    }
  for (guint i = 0; from != NULL && i < from->transitions->len; i++)
    {
      const SpoorTransition *old = spoor_brain_get_transition (from, i);
      SpoorTransition transition = { g_strdupv (old->from),
                                     g_strdup (old->to),
                                     old->on,
                                     spoor_conditions_copy (&old->when),
                                     spoor_effects_copy (&old->effects),
                                     g_strdup (old->unknown) };

      g_array_append_val (brain->transitions, transition);
    }
}

SpoorConduct
spoor_brain_get_conduct (const SpoorBrain *brain, guint index)
{
  static const SpoorBrainMode nameless = { NULL };
  const SpoorBrainMode *mode = index < brain->modes->len ? spoor_brain_get_mode (brain, index) : &nameless;

  return (SpoorConduct){
    .name = mode->name,
    .mood = mode->mood,
    .speed = mode->has & SPOOR_MODE_SPEED ? mode->speed : brain->speed,
    .speed_ups = mode->has & SPOOR_MODE_SPEED ? NULL : brain->speed_ups,
    .sight = mode->has & SPOOR_MODE_SIGHT ? &mode->sight : &brain->sight,
    .hearing = mode->has & SPOOR_MODE_HEARING ? mode->hearing : brain->hearing,
    .order = mode->has & SPOOR_MODE_ORDER ? mode->order : brain->order,
    .rules = mode->has & SPOOR_MODE_RULES ? mode->rules : brain->rules,
    .harmless = mode->has & SPOOR_MODE_HARMLESS ? mode->harmless : brain->harmless,
    .ignores = mode->has & SPOOR_MODE_IGNORES ? mode->ignores : brain->ignores,
  };
}

int
spoor_conduct_get_speed (const SpoorConduct *conduct, guint turn)
{
  for (guint i = conduct->speed_ups != NULL ? conduct->speed_ups->len : 0; i-- > 0;)
    if ((guint) g_array_index (conduct->speed_ups, SpoorSpeedUp, i).after < turn)
      return g_array_index (conduct->speed_ups, SpoorSpeedUp, i).speed;
  return conduct->speed;
}

int
spoor_brain_find_mode (const SpoorBrain *brain, const char *name)
{
  for (guint i = 0; name != NULL && i < brain->modes->len; i++)
    if (strcmp (spoor_brain_get_mode (brain, i)->name, name) == 0)
      return (int) i;
  return SPOOR_NO_MODE;
}

SpoorBrainMode *
spoor_brain_add_mode (SpoorBrain *brain, const char *name)
{
  SpoorBrainMode mode = {
    .speed = brain->speed, .sight = brain->sight, .hearing = brain->hearing, .place = SPOOR_NO_TILE
  };

  if (brain->modes->len == SPOOR_MAX_MODES)
    return NULL;
  mode.name = g_strdup (name);
  mode.rules = spoor_rules_copy (NULL);
  memcpy (mode.order, brain->order, sizeof mode.order);
  g_array_append_val (brain->modes, mode);
  return spoor_brain_get_mode (brain, brain->modes->len - 1);
}

SpoorTransition *
spoor_brain_add_transition (SpoorBrain *brain, const char *to)
{
  if (brain->transitions->len == SPOOR_MAX_TRANSITIONS)
    return NULL;
  g_array_append_vals (brain->transitions, &(SpoorTransition){ .to = g_strdup (to) }, 1);
  return spoor_brain_get_transition (brain, brain->transitions->len - 1);
}

void
spoor_brain_rename_mode (SpoorBrain *brain, guint mode, const char *name)
{
  g_autofree char *old = spoor_brain_get_mode (brain, mode)->name;

  spoor_brain_get_mode (brain, mode)->name = g_strdup (name);
  for (guint i = 0; i < brain->transitions->len; i++)
    {
      SpoorTransition *transition = spoor_brain_get_transition (brain, i);

      if (strcmp (transition->to, old) == 0)
        spoor_set_text (&transition->to, name);
      for (char **from = transition->from; from != NULL && *from != NULL; from++)
        if (strcmp (*from, old) == 0)
          spoor_set_text (from, name);
    }
}

/* Returns whether that took the last of them. */
static bool
drop_name (GStrv names, const char *name)
{
  guint length = g_strv_length (names);
  guint kept = 0;

  for (guint i = 0; i < length; i++)
    if (strcmp (names[i], name) != 0)
      names[kept++] = names[i];
    else
      g_free (names[i]);
  names[kept] = NULL;
  return kept == 0 && length > 0;
}

void
spoor_brain_remove_mode (SpoorBrain *brain, guint mode)
{
  const char *name = spoor_brain_get_mode (brain, mode)->name;

  for (guint i = brain->transitions->len; i-- > 0;)
    {
      SpoorTransition *transition = spoor_brain_get_transition (brain, i);

      if (strcmp (transition->to, name) == 0 ||
          (transition->from != NULL && drop_name (transition->from, name)))
        g_array_remove_index (brain->transitions, i);
    }
  g_array_remove_index (brain->modes, mode);
}

bool
spoor_transition_leaves (const SpoorTransition *transition, const char *mode)
{
  if (mode == NULL)
    return false;
  return transition->from != NULL ? g_strv_contains ((const char *const *) transition->from, mode)
                                  : strcmp (transition->to, mode) != 0;
}
