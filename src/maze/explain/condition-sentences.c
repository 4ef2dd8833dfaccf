/* What each condition measured, in words. */
#include <glib/gi18n-lib.h>

#include "maze/explain/sentences.h"

static gint64
square (gint64 n)
{
  return n * n;
}

char *
spoor_explain_within (const SpoorReasoning *reasoning,
                      const SpoorCondition *condition,
                      const SpoorConditionTrace *result)
{
  g_autofree char *who = spoor_phrase_player (reasoning->level, reasoning->step->quarry);
  g_autofree char *distance = spoor_phrase_tiles (result->measured, square (condition->value));

  return g_strdup_printf (result->holds ? _ ("%s is %s away, within %d")
                                        : _ ("%s is %s away, needs %d or less"),
                          who, distance, condition->value);
}

char *
spoor_explain_beyond (const SpoorReasoning *reasoning,
                      const SpoorCondition *condition,
                      const SpoorConditionTrace *result)
{
  g_autofree char *who = spoor_phrase_player (reasoning->level, reasoning->step->quarry);
  g_autofree char *distance = spoor_phrase_tiles (result->measured, square (condition->value));

  return g_strdup_printf (result->holds ? _ ("%s is %s away, beyond %d")
                                        : _ ("%s is %s away, needs more than %d"),
                          who, distance, condition->value);
}

char *
spoor_explain_after (const SpoorReasoning *reasoning,
                     const SpoorCondition *condition,
                     const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("turn %d is after %d")
                                        : _ ("it is turn %d, needs to be after %d"),
                          (int) result->measured, condition->value);
}

char *
spoor_explain_cycle (const SpoorReasoning *reasoning,
                     const SpoorCondition *condition,
                     const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("turn %d of a cycle of %d, within the first %d")
                                        : _ ("turn %d of a cycle of %d, needs one of the first %d"),
                          (int) result->measured + 1, condition->value + condition->off, condition->value);
}

char *
spoor_explain_watched (const SpoorReasoning *reasoning,
                       const SpoorCondition *condition,
                       const SpoorConditionTrace *result)
{
  const SpoorView *view = &reasoning->notes->watching;
  g_autofree char *who = spoor_phrase_player (reasoning->level, reasoning->step->quarry);

  if (view->verdict == SPOOR_VIEW_CLEAR)
    return g_strdup_printf (_ ("%s is looking straight at it"), who);
  if (view->verdict == SPOOR_VIEW_BLOCKED)
    return g_strdup_printf (_ ("%s faces it, but the %s at %d, %d is in the way"), who,
                            spoor_tile_type_get_noun (view->blocked_by), view->blocker.x, view->blocker.y);
  return g_strdup_printf (_ ("%s faces %s, not at it"), who,
                          spoor_direction_describe (reasoning->step->quarry_state.facing));
}

char *
spoor_explain_awake (const SpoorReasoning *reasoning,
                     const SpoorCondition *condition,
                     const SpoorConditionTrace *result)
{
  return g_strdup (result->measured ? _ ("it is awake") : _ ("nothing has woken it"));
}

char *
spoor_explain_sees_player (const SpoorReasoning *reasoning,
                           const SpoorCondition *condition,
                           const SpoorConditionTrace *result)
{
  return spoor_phrase_look (reasoning);
}

char *
spoor_explain_as_worded (const SpoorReasoning *reasoning,
                         const SpoorCondition *condition,
                         const SpoorConditionTrace *result)
{
  return g_strdup (_ (spoor_conditions[condition->type].words[result->measured != 0]));
}

char *
spoor_explain_until (const SpoorReasoning *reasoning,
                     const SpoorCondition *condition,
                     const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("turn %d is not after %d")
                                        : _ ("it is turn %d, needs %d or earlier"),
                          (int) result->measured, condition->value);
}

char *
spoor_explain_left (const SpoorReasoning *reasoning,
                    const SpoorCondition *condition,
                    const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("%d left to collect, within %d")
                                        : _ ("%d left to collect, needs %d or fewer"),
                          (int) result->measured, condition->value);
}

char *
spoor_explain_at_least (const SpoorReasoning *reasoning,
                        const SpoorCondition *condition,
                        const SpoorConditionTrace *result)
{
  g_autofree char *wanted = spoor_phrase_count (condition->name, condition->value);
  g_autofree char *had = spoor_phrase_count (condition->name, (int) result->measured);

  if (result->holds)
    return g_strdup_printf (_ ("has %s, needs %d"), had, condition->value);
  return g_strdup_printf (_ ("needs %s, has %d"), wanted, (int) result->measured);
}

char *
spoor_explain_at_most (const SpoorReasoning *reasoning,
                       const SpoorCondition *condition,
                       const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("%s is %d, within %d") : _ ("%s is %d, needs %d or less"),
                          condition->name != NULL ? condition->name : "", (int) result->measured,
                          condition->value);
}

char *
spoor_explain_occupied (const SpoorReasoning *reasoning,
                        const SpoorCondition *condition,
                        const SpoorConditionTrace *result)
{
  g_autofree char *type = spoor_phrase_type (condition->name);
  bool is_enemy = result->measured >= SPOOR_FIRST_ENEMY_OCCUPANT;
  g_autofree char *who = NULL;

  if (result->measured == SPOOR_NO_OCCUPANT)
    return g_strdup_printf (_ ("nobody stands on %s"), type);
  who = is_enemy
            ? spoor_maze_name_actor (reasoning->level, SPOOR_ENEMY,
                                     result->measured - SPOOR_FIRST_ENEMY_OCCUPANT)
            : spoor_phrase_player (reasoning->level, (int) result->measured - SPOOR_FIRST_PLAYER_OCCUPANT);
  return g_strdup_printf (_ ("%s stands on %s"), who, type);
}

char *
spoor_explain_for (const SpoorReasoning *reasoning,
                   const SpoorCondition *condition,
                   const SpoorConditionTrace *result)
{
  if (result->measured > condition->value)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d turn in this mode, needs %d",
                                         "%d turns in this mode, needs %d", result->measured),
                            (int) result->measured, condition->value);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d of %d turn", "%d of %d turns", condition->value),
                          (int) result->measured, condition->value);
}

char *
spoor_explain_on (const SpoorReasoning *reasoning,
                  const SpoorCondition *condition,
                  const SpoorConditionTrace *result)
{
  g_autofree char *actual = spoor_phrase_type (reasoning->level->types[result->measured]->name);
  g_autofree char *listed = spoor_phrase_types (condition->names);

  if (result->holds == (condition->type == SPOOR_WHEN_ON))
    return g_strdup_printf (_ ("it is on %s"), actual);
  return g_strdup_printf (_ ("it is on %s, not on %s"), actual, listed);
}

char *
spoor_explain_has_noise (const SpoorReasoning *reasoning,
                         const SpoorCondition *condition,
                         const SpoorConditionTrace *result)
{
  SpoorTile noise = reasoning->step->before.noise;

  return result->measured ? g_strdup_printf (_ ("it has heard a noise at %d, %d"), noise.x, noise.y)
                          : spoor_phrase_no_noise (reasoning);
}

char *
spoor_explain_has_alarm (const SpoorReasoning *reasoning,
                         const SpoorCondition *condition,
                         const SpoorConditionTrace *result)
{
  SpoorTile alarm = reasoning->step->before.alarm;

  return result->measured ? g_strdup_printf (_ ("it has been called to %d, %d"), alarm.x, alarm.y)
                          : spoor_phrase_no_alarm (reasoning);
}

char *
spoor_explain_chance (const SpoorReasoning *reasoning,
                      const SpoorCondition *condition,
                      const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("it rolled %d, below %d")
                                        : _ ("it rolled %d, needs less than %d"),
                          (int) result->measured, condition->value);
}
