#include "analysis/maze/numbers.h"

#include <glib/gi18n-lib.h>

#include "maze/brain/rules.h"

#define SPEED_NOTCH 10
#define PERCENT_NOTCH 5

/* One walk over a level serves to list its numbers and to set one, so that the two cannot disagree. */
typedef struct
{
  const SpoorMazeLevel *level;
  GPtrArray *numbers; /* NULL to set one */
  const char *wanted;
  int value;
  const char *brain;
} Walk;

/* What holds some numbers: the level, a brain, a mode, a rule or a transition. */
typedef struct
{
  char *id;
  char *title;
} Owner;

static void
clear_owner (Owner *owner)
{
  g_free (owner->id);
  g_free (owner->title);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Owner, clear_owner)

static Owner
name_part (const Owner *owner, const char *id, const char *title)
{
  if (owner == NULL)
    return (Owner){ g_strdup (id), g_strdup (title) };
  return (Owner){ g_strjoin (".", owner->id, id, NULL), g_strjoin (" · ", owner->title, title, NULL) };
}

/* Returns whether it set the field. */
static bool
visit (const Walk *walk,
       const Owner *owner,
       const char *id,
       const char *title,
       int *field,
       SpoorNumber number)
{
  g_auto (Owner) name = name_part (owner, id, title);

  if (walk->numbers == NULL)
    {
      if (g_strcmp0 (name.id, walk->wanted) == 0)
        *field = walk->value;
      return g_strcmp0 (name.id, walk->wanted) == 0;
    }
  number.id = g_steal_pointer (&name.id);
  number.title = g_steal_pointer (&name.title);
  number.brain = g_strdup (walk->brain);
  number.value = *field;
  number.notch = MAX (number.notch, 1);
  spoor_numbers_add (walk->numbers, number);
  return false;
}

static void
visit_conditions (const Walk *walk, const Owner *owner, SpoorConditions *conditions)
{
  for (SpoorCondition *condition = conditions->list;
       condition != NULL && condition < conditions->list + conditions->len; condition++)
    {
      const SpoorConditionInfo *info = &spoor_conditions[condition->type];
      SpoorNumber number = { .max = SPOOR_MAX_PERIOD };

      if (info->parameter == SPOOR_PARAMETER_TILES)
        number = (SpoorNumber){ .max = SPOOR_MAX_RANGE, .is_reach = true };
      else if (info->parameter == SPOOR_PARAMETER_PERCENT)
        number = (SpoorNumber){ .max = 100, .high = 100, .notch = PERCENT_NOTCH };
      else if (info->parameter == SPOOR_PARAMETER_CYCLE)
        number.min = 1;
      else if (info->parameter != SPOOR_PARAMETER_TURN && info->parameter != SPOOR_PARAMETER_TURNS)
        continue;
      visit (walk, owner, info->name, _ (info->title), &condition->value, number);
    }
}

static void
visit_rules (const Walk *walk, const Owner *owner, GArray *rules)
{
  for (guint i = 0; i < rules->len; i++)
    {
      SpoorRule *rule = spoor_rules_get (rules, i);
      g_autofree char *id = g_strdup_printf ("rule%u", i + 1);
      g_autofree char *title = g_strdup_printf (_ ("Rule %u"), i + 1);
      g_auto (Owner) part =
          name_part (owner, id, rule->name != NULL && *rule->name != '\0' ? rule->name : title);

      visit_conditions (walk, &part, &rule->when);
      if (spoor_rule_get_uses (rule) & SPOOR_USES_POSTS)
        visit (walk, &part, "pause", _ ("Pause"), &rule->pause,
               (SpoorNumber){ .min = 1, .max = SPOOR_MAX_PERIOD });
      if ((spoor_rule_get_uses (rule) & SPOOR_USES_AHEAD) && rule->ahead > 0)
        visit (walk, &part, "ahead", _ ("Tiles ahead"), &rule->ahead,
               (SpoorNumber){ .max = SPOOR_MAX_RANGE });
    }
}

static void
visit_sight (const Walk *walk, const Owner *owner, SpoorSight *sight)
{
  int across = MAX (walk->level->grid.width, walk->level->grid.height);
  bool is_limited = sight->range != SPOOR_NO_RANGE;
  int range = is_limited ? sight->range : across;

  if (visit (walk, owner, "range", is_limited ? _ ("Sight range") : _ ("Sight range (now unlimited)"), &range,
             (SpoorNumber){
                 .max = SPOOR_MAX_RANGE, .low = 1, .high = is_limited ? 0 : across, .is_reach = is_limited }))
    sight->range = range;
}

/* A field is NULL where a mode has none of its own. */
static void
visit_senses (const Walk *walk, const Owner *owner, int *speed, SpoorSight *sight, int *hearing)
{
  if (speed != NULL && *speed > 0)
    visit (walk, owner, "speed", _ ("Speed"), speed,
           (SpoorNumber){ .max = SPOOR_MAX_SPEED, .notch = SPEED_NOTCH, .is_reach = true });
  if (sight != NULL && sight->shape != SPOOR_SIGHT_NONE)
    visit_sight (walk, owner, sight);
  if (hearing != NULL && *hearing > 0)
    visit (walk, owner, "hearing", _ ("Hearing"), hearing,
           (SpoorNumber){ .max = SPOOR_MAX_RANGE, .is_reach = true });
}

static void
visit_brain (Walk *walk, SpoorBrain *brain)
{
  g_auto (Owner) owner = name_part (NULL, brain->name, spoor_brain_get_title (brain));

  walk->brain = brain->name;
  visit_senses (walk, &owner, &brain->speed, &brain->sight, &brain->hearing);
  for (guint i = 0; i < brain->speed_ups->len; i++)
    {
      SpoorSpeedUp *speed_up = &g_array_index (brain->speed_ups, SpoorSpeedUp, i);
      g_autofree char *id = g_strdup_printf ("speed_up%u", i + 1);
      g_autofree char *title = g_strdup_printf (_ ("After turn %d"), speed_up->after);
      g_auto (Owner) part = name_part (&owner, id, title);

      visit_senses (walk, &part, &speed_up->speed, NULL, NULL);
    }
  visit_rules (walk, &owner, brain->rules);
  for (guint i = 0; i < brain->modes->len; i++)
    {
      SpoorBrainMode *mode = spoor_brain_get_mode (brain, i);
      g_auto (Owner) part = name_part (&owner, mode->name, mode->name);

      visit_senses (walk, &part, mode->has & SPOOR_MODE_SPEED ? &mode->speed : NULL,
                    mode->has & SPOOR_MODE_SIGHT ? &mode->sight : NULL,
                    mode->has & SPOOR_MODE_HEARING ? &mode->hearing : NULL);
      if (mode->has & SPOOR_MODE_RULES)
        visit_rules (walk, &part, mode->rules);
    }
  for (guint i = 0; i < brain->transitions->len; i++)
    {
      SpoorTransition *transition = spoor_brain_get_transition (brain, i);
      g_autofree char *id = g_strdup_printf ("transition%u", i + 1);
      g_autofree char *title = g_strdup_printf (_ ("Transition %u, to %s"), i + 1, transition->to);
      g_auto (Owner) part = name_part (&owner, id, title);

      visit_conditions (walk, &part, &transition->when);
    }
}

static void
visit_settings (const Walk *walk, SpoorMazeSettings *settings)
{
  visit (walk, NULL, "lives", _ ("Lives"), &settings->lives,
         (SpoorNumber){ .min = 1, .max = SPOOR_MAX_LIVES });
  if (settings->lives > 1 || settings->penalty != SPOOR_PENALTY_LIFE)
    visit (walk, NULL, "grace", _ ("Safe turns after a catch"), &settings->grace,
           (SpoorNumber){ .max = SPOOR_MAX_PERIOD });
  if (settings->turn_limit != 0)
    visit (walk, NULL, "turn_limit", _ ("Turn limit"), &settings->turn_limit,
           (SpoorNumber){ .min = 1, .max = SPOOR_MAX_PERIOD });
}

static void
visit_action (const Walk *walk, SpoorPlayerAction *action)
{
  if (action->reach > 0)
    visit (walk, NULL, "reach", _ ("Reach of the action"), &action->reach,
           (SpoorNumber){ .max = SPOOR_MAX_RANGE });
}

void
spoor_maze_list_numbers (const SpoorLevel *level, GPtrArray *numbers)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (maze);
  SpoorMazeSettings settings = maze->settings;
  Walk walk = { maze, numbers };

  /* Listing changes nothing. */
  for (guint i = 0; i < brains->len; i++)
    visit_brain (&walk, brains->pdata[i]);
  walk.brain = NULL;
  visit_settings (&walk, &settings);
  if (maze->action != NULL)
    visit_action (&walk, (SpoorPlayerAction *) maze->action);
}

void
spoor_maze_set_number (SpoorLevel *level, const SpoorNumber *number, int value)
{
  SpoorMazeLevel *maze = (SpoorMazeLevel *) level;
  Walk walk = { maze, NULL, number->id, value };

  if (number->brain != NULL)
    {
      g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_maze_find_brain (maze, number->brain));

      visit_brain (&walk, brain);
      spoor_maze_put_brain (maze, brain);
      return;
    }
  visit_settings (&walk, &maze->settings);
  if (maze->action != NULL)
    {
      g_autoptr (SpoorPlayerAction) action = spoor_player_action_copy (maze->action);

      visit_action (&walk, action);
      spoor_maze_set_action (maze, action);
    }
}
