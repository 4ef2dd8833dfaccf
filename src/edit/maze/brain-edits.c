#include "edit/maze/brain-edits.h"

#include <glib/gi18n-lib.h>

#include "maze/brain/rules.h"
#include "maze/play/workspace.h"

char *
spoor_maze_name_new_brain (const SpoorMazeLevel *level, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int number = 2; spoor_maze_find_brain (level, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s-%d", wanted, number);
    }
  return name;
}

const char *
spoor_maze_adopt_brain (SpoorMazeLevel *level, const SpoorBrain *brain)
{
  g_autofree char *text = spoor_brain_to_text (brain);
  g_autoptr (SpoorBrain) copy = spoor_brain_copy (brain);
  const SpoorBrain *namesake;

  for (int number = 2; (namesake = spoor_maze_find_brain (level, copy->name)) != NULL; number++)
    {
      g_autofree char *other = spoor_brain_to_text (namesake);

      if (g_str_equal (text, other))
        return namesake->name;
      g_free (copy->name);
      copy->name = g_strdup_printf ("%s-%d", brain->name, number);
    }
  spoor_maze_put_brain (level, copy);
  return copy->name;
}

void
spoor_maze_swap_brain (SpoorMazeLevel *level, guint enemy, const SpoorBrain *old, const char *name)
{
  for (char **role = spoor_maze_edit_actor (level, SPOOR_ENEMY, enemy)->brains; *role != NULL; role++)
    if (spoor_maze_find_brain (level, *role) == old)
      spoor_set_text (role, name);
}

bool
spoor_maze_owns_brain (const SpoorMazeLevel *level, const char *name)
{
  return g_ptr_array_find (level->brains, spoor_maze_find_brain (level, name), NULL);
}

guint
spoor_maze_count_brain_users (const SpoorMazeLevel *level, const SpoorBrain *brain)
{
  guint count = 0;

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    {
      char **role = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains;

      while (*role != NULL && spoor_maze_find_brain (level, *role) != brain)
        role++;
      count += *role != NULL;
    }
  return count;
}

GPtrArray *
spoor_maze_list_rule_names (const SpoorMazeLevel *level)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GHashTable) brains = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) rules = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    for (char **role = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains; *role != NULL; role++)
      {
        const SpoorBrain *brain =
            g_hash_table_add (brains, *role) ? spoor_maze_find_brain (level, *role) : NULL;

        for (guint rule = 0; brain != NULL && rule < brain->rules->len; rule++)
          if (g_hash_table_add (rules, spoor_brain_get_rule (brain, rule)->name))
            g_ptr_array_add (names, g_strdup (spoor_brain_get_rule (brain, rule)->name));
      }
  return names;
}

void
spoor_brain_move_rule (SpoorBrain *brain, guint from, guint to)
{
  SpoorRule *rules = spoor_brain_get_rule (brain, 0);
  SpoorRule moved = rules[from];

  if (from < to)
    memmove (rules + from, rules + from + 1, (to - from) * sizeof *rules);
  else
    memmove (rules + to + 1, rules + to, (from - to) * sizeof *rules);
  rules[to] = moved;
}

/* A set of rules, a bit for each. */
typedef guint64 Rules;

/* One situation that the conditions can tell from others. */
typedef struct
{
  gint64 distance2;
  gint64 turn;
  guint flags; /* a bit for each SpoorConditionType */
} Situation;

/* Cycles are not worked out: an earlier one counts only where it surely holds whenever `subject`'s does. */
static bool
holds (const SpoorRule *rule, SpoorConditionType type, const Situation *situation, const SpoorRule *subject)
{
  const SpoorCondition *condition = &rule->conditions[type];
  gint64 square = (gint64) condition->value * condition->value;

  if (spoor_conditions[type].parameter == SPOOR_PARAMETER_FLAG)
    return (situation->flags >> type & 1) == (condition->value != 0);
  if (type == SPOOR_WHEN_CYCLE)
    return condition->value > 0 &&
           (condition->off == 0 || (spoor_rule_has (subject, type) &&
                                    memcmp (condition, &subject->conditions[type], sizeof *condition) == 0));
  if (type == SPOOR_WHEN_AFTER)
    return situation->turn > condition->value;
  return (situation->distance2 <= square) == (type == SPOOR_WHEN_WITHIN);
}

/* The rules up to the subject whose conditions of some types hold. */
static Rules
find_holding (const SpoorBrain *brain, guint subject, guint types, Situation situation)
{
  Rules holding = 0;

  for (guint i = 0; i <= subject; i++)
    {
      const SpoorRule *rule = spoor_brain_get_rule (brain, i);
      bool all = true;

      for (guint when = rule->when & types; when != 0; when &= when - 1)
        all &= holds (rule, __builtin_ctz (when), &situation, spoor_brain_get_rule (brain, subject));
      holding |= (Rules) all << i;
    }
  return holding;
}

/* Whether it offers a move whenever its conditions hold, unless the enemy is walled in. */
static bool
always_decides (const SpoorRule *rule)
{
  if (rule->action == SPOOR_DO_BEELINE || rule->action == SPOOR_DO_FLEE)
    return spoor_targets[rule->target].always_exists;
  return spoor_actions[rule->action].always_moves || rule->action == SPOOR_DO_ROAM;
}

/* Tries a situation on each side of every threshold. Returns whether the subject holds in one in which no
 * rule of `rivals` does, and adds to `taken_by` the first rival of each of the others. */
static bool
finds_opening (const SpoorBrain *brain, guint subject, Rules rivals, Rules *taken_by)
{
  const guint distances = 1 << SPOOR_WHEN_WITHIN | 1 << SPOOR_WHEN_BEYOND;
  const guint turns = 1 << SPOOR_WHEN_AFTER;
  Rules by_distance[2 * SPOOR_MAX_RULES + 1] = { find_holding (brain, subject, distances,
                                                               (Situation){ .distance2 = 0 }) };
  Rules by_turn[SPOOR_MAX_RULES + 1] = { find_holding (brain, subject, turns, (Situation){ .turn = 1 }) };

  for (guint i = 0; i <= subject; i++)
    {
      const SpoorCondition *conditions = spoor_brain_get_rule (brain, i)->conditions;

      for (guint side = 0; side < 2; side++)
        {
          gint64 radius = conditions[side == 0 ? SPOOR_WHEN_WITHIN : SPOOR_WHEN_BEYOND].value;

          by_distance[1 + 2 * i + side] =
              find_holding (brain, subject, distances, (Situation){ .distance2 = radius * radius + 1 });
        }
      by_turn[1 + i] =
          find_holding (brain, subject, turns, (Situation){ .turn = conditions[SPOOR_WHEN_AFTER].value + 1 });
    }
  for (guint flags = 0; flags < 1 << SPOOR_N_CONDITIONS; flags += 1 << SPOOR_WHEN_WATCHED)
    {
      Rules by_flags = find_holding (brain, subject, ~(distances | turns), (Situation){ .flags = flags });

      if (brain->sight.shape == SPOOR_SIGHT_NONE && (flags >> SPOOR_WHEN_SEES_PLAYER & 1))
        continue;
      for (guint d = 0; d <= 2 * (subject + 1); d++)
        for (guint t = 0; t <= subject + 1; t++)
          {
            Rules holding = by_flags & by_distance[d] & by_turn[t];

            if (!(holding >> subject & 1))
              continue;
            if ((holding & rivals) == 0)
              return true;
            *taken_by |= (Rules) 1 << __builtin_ctzll (holding & rivals);
          }
    }
  return false;
}

char *
spoor_brain_explain_unreachable (const SpoorBrain *brain, guint index)
{
  const SpoorRule *rule = spoor_brain_get_rule (brain, index);
  Rules taken_by = 0;
  Rules rivals = 0;

  if ((spoor_actions[rule->action].uses & SPOOR_USES_TARGET) && rule->target == SPOOR_TARGET_NONE)
    return g_strdup (_ ("Never used: it has no target"));
  for (guint i = 0; i < index; i++)
    rivals |= (Rules) always_decides (spoor_brain_get_rule (brain, i)) << i;
  if (finds_opening (brain, index, rivals, &taken_by))
    return NULL;
  if (taken_by == 0)
    return g_strdup (_ ("Never used: its conditions cannot all hold"));
  if ((taken_by & (taken_by - 1)) != 0)
    return g_strdup (_ ("Never reached: earlier rules always decide first"));
  return g_strdup_printf (_ ("Never reached: “%s” always decides first"),
                          spoor_brain_get_rule (brain, __builtin_ctzll (taken_by))->name);
}

void
spoor_brain_count_decisions (const SpoorBrain *brain,
                             const SpoorTimeline *timeline,
                             guint counts[SPOOR_MAX_RULES])
{
  const SpoorMazeWorkspace *workspace = (const SpoorMazeWorkspace *) spoor_timeline_get_workspace (timeline);
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, 0, G_MAXUINT, &n_events);

  for (const SpoorEvent *event = events; event < events + n_events; event++)
    if (event->type == SPOOR_EVENT_DECIDED && event->subject != SPOOR_NO_RULE &&
        spoor_maze_workspace_get_brain (workspace, event->actor, event->turn) == brain)
      counts[event->subject]++;
}
