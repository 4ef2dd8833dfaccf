#include "maze/explain/world.h"

#include <glib/gi18n-lib.h>

#include "maze/explain/sentences.h"
#include "maze/play/step.h"

/* The formats come from the table, and fit its parameter. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

char *
spoor_condition_describe (const SpoorCondition *condition)
{
  const SpoorConditionInfo *info = &spoor_conditions[condition->type];
  g_autofree char *types = info->parameter == SPOOR_PARAMETER_TYPE ? spoor_phrase_type (condition->name)
                                                                   : spoor_phrase_types (condition->names);

  switch (info->parameter)
    {
    case SPOOR_PARAMETER_FLAG:
      return g_strdup (_ (info->words[condition->value != 0]));
    case SPOOR_PARAMETER_CYCLE:
      return g_strdup_printf (_ (info->words[condition->shift != 0]), condition->value, condition->off,
                              condition->shift);
    case SPOOR_PARAMETER_TURNS:
      return g_strdup_printf (_ (info->words[condition->value == 1]), condition->value);
    case SPOOR_PARAMETER_COUNTER:
      return g_strdup_printf (_ (info->words[0]), condition->name != NULL ? condition->name : "",
                              condition->value);
    case SPOOR_PARAMETER_TYPE:
    case SPOOR_PARAMETER_TYPES:
      return g_strdup_printf (_ (info->words[0]), types);
    default:
      return g_strdup_printf (_ (info->words[0]), condition->value);
    }
}

/* Frees the clause. */
static void
append_clause (GString *list, char *clause, bool is_last)
{
  if (list->len > 0)
    g_string_append (list, is_last ? _ (" and ") : ", ");
  g_string_append (list, clause);
  g_free (clause);
}

char *
spoor_conditions_describe (const SpoorConditions *conditions)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < conditions->len; i++)
    append_clause (list, spoor_condition_describe (&conditions->list[i]), i + 1 == conditions->len);
  return g_string_free (list, FALSE);
}

char *
spoor_effect_describe (const SpoorEffect *effect)
{
  g_autofree char *order = spoor_effects[effect->type].describe (effect);
  g_autofree char *when = spoor_conditions_describe (&effect->when);

  return effect->when.len > 0 ? g_strdup_printf (_ ("%s (if %s)"), order, when) : g_steal_pointer (&order);
}

char *
spoor_effects_describe (const SpoorEffects *effects)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++)
    append_clause (list, spoor_effect_describe (&effects->list[i]), i + 1 == effects->len);
  return g_string_free (list, FALSE);
}

char *
spoor_transition_describe (const SpoorTransition *transition)
{
  static const char *const triggers[] = { N_ ("at once"), N_ ("on touch"), N_ ("when ambushed") };
  g_autofree char *when = spoor_conditions_describe (&transition->when);

  if (transition->when.len == 0)
    return g_strdup (_ (triggers[transition->on]));
  return transition->on == SPOOR_ON_TURN ? g_steal_pointer (&when)
                                         : g_strdup_printf ("%s, %s", _ (triggers[transition->on]), when);
}

guint
spoor_brain_hash_transitions (const SpoorBrain *brain)
{
  guint hash = 0;

  for (guint i = 0; i < brain->transitions->len; i++)
    {
      const SpoorTransition *transition = spoor_brain_get_transition (brain, i);
      g_autofree char *from = transition->from != NULL ? g_strjoinv (",", transition->from) : g_strdup ("");
      g_autofree char *when = spoor_transition_describe (transition);

      hash = ((hash * 31 + g_str_hash (from)) * 31 + g_str_hash (transition->to)) * 31 + g_str_hash (when);
    }
  return hash;
}

static char *
explain_condition (const SpoorMazeLevel *level, const SpoorCondition *condition, SpoorConditionTrace result)
{
  return spoor_conditions[condition->type].explain (&(SpoorReasoning){ level }, condition, &result);
}

/* The conditions that fail now, or with none those that hold. */
static char *
explain_conditions (const SpoorMazeLevel *level,
                    const SpoorMazeState *state,
                    const SpoorConditions *conditions,
                    int player,
                    bool *all_hold)
{
  GString *text = g_string_new (NULL);

  *all_hold = true;
  for (guint i = 0; i < conditions->len; i++)
    {
      SpoorConditionTrace result = spoor_maze_test (level, state, &conditions->list[i], player);
      g_autofree char *phrase = explain_condition (level, &conditions->list[i], result);

      if (*all_hold && !result.holds)
        g_string_truncate (text, 0);
      *all_hold &= result.holds;
      if (result.holds == *all_hold)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", phrase);
    }
  return g_string_free (text, FALSE);
}

/* Whether being active or not is what opens and shuts it. */
static bool
is_gate (const SpoorTileType *type)
{
  return !spoor_tile_type_is (type, SPOOR_TILE_WALKABLE) && type->only != SPOOR_FOR_ENEMIES;
}

char *
spoor_explain_tile (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile, guint player)
{
  const SpoorTileType *type = spoor_maze_get_drawn_type (level, tile);
  bool is_active;
  bool is_admitted;
  g_autofree char *active = explain_conditions (level, state, &type->active, SPOOR_NOBODY, &is_active);
  g_autofree char *needs = explain_conditions (
      level, state, &type->needs, player < state->n_players ? (int) player : SPOOR_NOBODY, &is_admitted);
  g_autoptr (GString) text = g_string_new (NULL);

  if (level->types[spoor_maze_untaken_at (level, state, tile)] != type)
    return g_strdup (_ ("It has been taken, and is floor now."));
  if (type->active.len > 0 && is_gate (type))
    g_string_append_printf (text, is_active ? _ ("Shut: %s.") : _ ("Open: %s."), active);
  else if (type->active.len > 0)
    g_string_append_printf (text, is_active ? _ ("Active: %s.") : _ ("Inactive, so it is floor: %s."),
                            active);
  if (is_active && type->needs.len > 0 && !is_gate (type) && type->only != SPOOR_FOR_ENEMIES)
    g_string_append_printf (g_string_append (text, text->len > 0 ? " " : ""),
                            is_admitted ? _ ("Open: %s.") : _ ("Shut: %s."), needs);
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

static const char *
get_action_name (const SpoorMazeLevel *level)
{
  return *level->action->name != '\0' ? level->action->name : _ ("The action");
}

static char *
explain_effect (const SpoorMazeLevel *level, const SpoorEvent *event, const char *who)
{
  const SpoorEffect *effect = spoor_event_get_effect (level, event);
  g_autofree char *order = spoor_effects[effect->type].describe (effect);

  if (event->subject < SPOOR_SOURCE_ACTION)
    return g_strdup_printf (_ ("%s set off the %s: %s"), who,
                            spoor_tile_type_get_noun (level->types[event->subject]), order);
  return g_strdup_printf ("%s, %s: %s", who,
                          event->subject == SPOOR_SOURCE_ACTION ? get_action_name (level)
                                                                : spoor_event_get_conduct (level, event).name,
                          order);
}

static char *
explain_count (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  const SpoorCounter *counter = level->counters[event->subject];
  g_autofree char *owner = spoor_maze_name_actor (
      level, counter->each == SPOOR_OF_EACH_ENEMY ? SPOOR_ENEMY : SPOOR_PLAYER, event->actor);

  if (counter->each == SPOOR_OF_LEVEL)
    return g_strdup_printf (_ ("“%s” went from %d to %d"), counter->name, (guint16) event->detail,
                            event->value);
  return g_strdup_printf (_ ("“%s” of %s went from %d to %d"), counter->name, owner, (guint16) event->detail,
                          event->value);
}

static char *
explain_refusal (const SpoorMazeLevel *level, const SpoorEvent *event, const char *who)
{
  bool is_action = event->subject == SPOOR_SOURCE_ACTION;
  const SpoorConditions *needs = is_action ? &level->action->needs : &level->types[event->subject]->needs;
  g_autofree char *reason = explain_condition (
      level, &needs->list[event->detail], (SpoorConditionTrace){ false, spoor_event_get_measured (event) });

  if (is_action)
    return g_strdup_printf (_ ("%s could not use “%s”: %s"), who, get_action_name (level), reason);
  return g_strdup_printf (_ ("The %s stayed shut for %s: %s"), level->types[event->subject]->name, who,
                          reason);
}

static char *
explain_mode (const SpoorMazeLevel *level, const SpoorEvent *event, const char *who)
{
  const SpoorBrain *brain = spoor_event_get_brain (level, event);
  const char *to = spoor_brain_get_mode (brain, event->mode)->name;
  g_autofree char *when = NULL;

  if (event->subject == SPOOR_NO_RULE)
    return g_strdup_printf (_ ("%s began its new brain’s mode %s"), who, to);
  when = spoor_transition_describe (spoor_brain_get_transition (brain, event->subject));
  if (event->detail == event->mode)
    return g_strdup_printf (_ ("%s began %s anew: %s"), who, to, when);
  return g_strdup_printf (_ ("%s went from %s to %s: %s"), who,
                          spoor_brain_get_mode (brain, event->detail)->name, to, when);
}

static char *
explain_meeting (const SpoorEvent *event, const char *player, const char *enemy)
{
  switch ((SpoorMeeting) event->detail)
    {
    case SPOOR_MEETING_SAFE:
      return g_strdup_printf (_ ("%s met %s, but is still safe"), player, enemy);
    case SPOOR_MEETING_HARMLESS:
      return g_strdup_printf (_ ("%s met %s, which is harmless"), player, enemy);
    case SPOOR_MEETING_AMBUSH:
      return g_strdup_printf (_ ("%s ambushed %s"), player, enemy);
    default:
      return g_strdup_printf (_ ("%s met %s"), player, enemy);
    }
}

static char *
explain_toggle (const SpoorTileType *type, bool is_active)
{
  if (is_gate (type))
    return g_strdup_printf (is_active ? _ ("“%s” shut") : _ ("“%s” opened"), type->name);
  return g_strdup_printf (is_active ? _ ("“%s” became active") : _ ("“%s” became inactive"), type->name);
}

static char *
explain_player_event (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  g_autofree char *who = spoor_maze_name_actor (level, SPOOR_PLAYER, event->actor);
  g_autofree char *enemy = spoor_maze_name_actor (level, SPOOR_ENEMY, MAX (event->subject, 0));

  switch (event->type)
    {
    case SPOOR_EVENT_MOVED:
      if (event->flags & SPOOR_EVENT_PORTAL)
        return g_strdup_printf (_ ("%s went through the %s to %d, %d"), who, level->types[event->value]->name,
                                event->x, event->y);
      return event->flags & SPOOR_EVENT_STALLED ? g_strdup_printf (_ ("%s is stalled"), who) : NULL;
    case SPOOR_EVENT_TOOK:
      return g_strdup_printf (_ ("%s took the %s"), who,
                              spoor_tile_type_get_noun (level->types[event->subject]));
    case SPOOR_EVENT_CAUGHT:
      return event->subject != SPOOR_NOBODY ? g_strdup_printf (_ ("%s was caught by %s"), who, enemy)
                                            : g_strdup_printf (_ ("%s was caught"), who);
    case SPOOR_EVENT_MET:
      return explain_meeting (event, who, enemy);
    case SPOOR_EVENT_REFUSED:
      return explain_refusal (level, event, who);
    case SPOOR_EVENT_ACTED:
      return g_strdup_printf (_ ("%s used “%s” on %d, %d"), who, get_action_name (level), event->x, event->y);
    default:
      return explain_effect (level, event, who);
    }
}

static char *
explain_enemy_event (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  g_autofree char *who = spoor_maze_name_actor (level, SPOOR_ENEMY, event->actor);
  g_autofree char *other = spoor_maze_name_actor (
      level, event->flags & SPOOR_EVENT_BY_ENEMY ? SPOOR_ENEMY : SPOOR_PLAYER, MAX (event->subject, 0));

  switch (event->type)
    {
    case SPOOR_EVENT_SIGHTED:
      return g_strdup_printf (_ ("%s saw %s at %d, %d"), who, other, event->x, event->y);
    case SPOOR_EVENT_LOST_SIGHT:
      return g_strdup_printf (_ ("%s lost sight of %s"), who, other);
    case SPOOR_EVENT_HEARD:
      return g_strdup_printf (_ ("%s heard the noise of %s at %d, %d"), who, other, event->x, event->y);
    case SPOOR_EVENT_ALARMED:
      return g_strdup_printf (_ ("%s got the alarm from %s, for %d, %d"), who, other, event->x, event->y);
    case SPOOR_EVENT_SWITCHED:
      return g_strdup_printf (_ ("%s took the brain “%s”"), who,
                              spoor_brain_get_title (spoor_event_get_brain (level, event)));
    case SPOOR_EVENT_MODE:
      return explain_mode (level, event, who);
    case SPOOR_EVENT_REGROUPED:
      return g_strdup_printf (_ ("%s went back to its start"), who);
    default:
      return explain_effect (level, event, who);
    }
}

char *
spoor_explain_event (const SpoorMazeLevel *level, const SpoorEvent *event)
{
  switch ((SpoorMazeEventType) event->type)
    {
    case SPOOR_EVENT_MOVED:
    case SPOOR_EVENT_TOOK:
    case SPOOR_EVENT_CAUGHT:
    case SPOOR_EVENT_MET:
    case SPOOR_EVENT_REFUSED:
    case SPOOR_EVENT_ACTED:
      return explain_player_event (level, event);
    case SPOOR_EVENT_SIGHTED:
    case SPOOR_EVENT_LOST_SIGHT:
    case SPOOR_EVENT_HEARD:
    case SPOOR_EVENT_ALARMED:
    case SPOOR_EVENT_SWITCHED:
    case SPOOR_EVENT_MODE:
    case SPOOR_EVENT_REGROUPED:
      return explain_enemy_event (level, event);
    case SPOOR_EVENT_EFFECT:
      return event->flags & SPOOR_EVENT_BY_ENEMY ? explain_enemy_event (level, event)
                                                 : explain_player_event (level, event);
    case SPOOR_EVENT_COUNTED:
      return explain_count (level, event);
    case SPOOR_EVENT_TOGGLED:
      return explain_toggle (level->types[event->subject], event->detail);
    case SPOOR_EVENT_DECIDED:
    case SPOOR_EVENT_REMEMBERED:
      break;
    }
  return NULL;
}
