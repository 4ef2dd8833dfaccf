/* What a player is told before a maze: its goal, what to beware of, and the controls. */
#include <glib/gi18n-lib.h>

#include "game/maze/words.h"

/* These sentences name built-in tiles, so a designer's own that are only like them do not count. */
const char *
spoor_maze_get_objective (const SpoorMazeLevel *level)
{
  const guint32 *counts = level->grid.counts;
  guint points = spoor_maze_count_points (level);

  if (*level->base.objective != '\0')
    return level->base.objective;
  if (level->settings.goal == SPOOR_GOAL_RETRIEVE)
    return _ ("Take the item and bring it back to where you started.");
  if (level->settings.goal == SPOOR_GOAL_ESCAPE)
    return _ ("Reach the exit.");
  if (level->settings.goal == SPOOR_GOAL_SURVIVE)
    return _ ("Survive until the time is up.");
  if (level->settings.goal == SPOOR_GOAL_SCORE)
    return spoor_maze_count_actors (level, SPOOR_PLAYER) > 1 ? _ ("Whoever picks up the most wins.")
                                                             : _ ("Pick up as much as you can.");
  return counts[SPOOR_GOLD] == points  ? _ ("Dig out all the gold.")
         : counts[SPOOR_GEM] == points ? _ ("Collect every gem.")
                                       : _ ("Collect all the treasure.");
}

/* What some enemy can do in some mode. */
typedef struct
{
  bool sees;
  bool hears;
  bool harms;
  bool digs;
} Threats;

static Threats
find_threats (const SpoorMazeLevel *level)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  Threats threats = { 0 };

  for (guint i = 0; i < brains->len; i++)
    for (guint mode = 0; mode < spoor_brain_count_modes (brains->pdata[i]); mode++)
      {
        SpoorConduct conduct = spoor_brain_get_conduct (brains->pdata[i], mode);

        threats.sees |= conduct.sight != NULL && conduct.sight->shape != SPOOR_SIGHT_NONE;
        threats.hears |= conduct.hearing > 0;
        threats.harms |= !conduct.harmless;
        threats.digs |= conduct.ignores != NULL &&
                        spoor_type_set_has (spoor_maze_find_types (level, conduct.ignores), SPOOR_SOIL);
      }
  return threats;
}

char *
spoor_maze_describe_goal (const SpoorLevel *level)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  const guint32 *counts = maze->grid.counts;
  bool has_enemies = spoor_maze_count_actors (maze, SPOOR_ENEMY) > 0;
  Threats threats = find_threats (maze);
  const char *const warnings[] = {
    has_enemies && maze->settings.trail ? _ ("You leave dots, and pick up any you step on.") : NULL,
    has_enemies && !threats.digs && counts[SPOOR_SOIL] > 0
        ? _ ("Enemies cannot dig, but they use your tunnels.")
        : NULL,
    threats.hears && counts[SPOOR_CANDY] > 0 ? _ ("Taking candy makes a noise.") : NULL,
    threats.sees && counts[SPOOR_HEDGE] > 0 ? _ ("Hedges hide you.") : NULL,
    threats.harms && maze->settings.penalty == SPOOR_PENALTY_POINT ? _ ("Being caught costs a point.") : NULL,
  };
  GString *text = g_string_new (spoor_maze_get_objective (maze));

  for (gsize i = 0; i < G_N_ELEMENTS (warnings) && *level->objective == '\0'; i++)
    if (warnings[i] != NULL)
      g_string_append_printf (text, " %s", warnings[i]);
  return g_string_free (text, FALSE);
}

static char *
describe_moving (const SpoorMazeLevel *level, const SpoorKeyCaps *caps)
{
  if (spoor_maze_count_actors (level, SPOOR_PLAYER) > 1)
    /* Translators: each %s names keys. */
    return g_strdup_printf (_ ("Players move with the arrows, %s, %s and the keypad · %s restarts"),
                            caps->moves[0], caps->moves[1], caps->restart);
  if (level->settings.turns_per_second > 0)
    return g_strdup_printf (_ ("Arrows or %s move · Space stops · %s restarts"), caps->moves[0],
                            caps->restart);
  return g_strdup_printf (_ ("Arrows or %s move · Space waits · %s takes a turn back · %s restarts"),
                          caps->moves[0], caps->back, caps->restart);
}

static const char *
name_action (const SpoorPlayerAction *action)
{
  return *action->name != '\0' ? action->name : C_ ("move", "Act");
}

/* The action comes first, since a narrow window cuts the line short. */
char *
spoor_maze_describe_controls (const SpoorLevel *level, const SpoorKeyCaps *caps)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  g_autofree char *moving =
      caps != NULL ? describe_moving (maze, caps) : g_strdup (_ ("Swipe or use the pad to move"));
  GString *text;

  if (maze->action == NULL || caps == NULL)
    return g_steal_pointer (&moving);
  text = g_string_new (caps->uses[0]);
  for (guint seat = 1; seat < spoor_maze_count_actors (maze, SPOOR_PLAYER); seat++)
    g_string_append_printf (text, ", %s", seat < G_N_ELEMENTS (caps->uses) ? caps->uses[seat] : "7");
  g_string_append_printf (text, ": %s · %s", name_action (maze->action), moving);
  return g_string_free (text, FALSE);
}

SpoorTouchButtons
spoor_maze_get_touch_buttons (const SpoorLevel *level)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);

  return (SpoorTouchButtons){ maze->settings.turns_per_second > 0 ? C_ ("move", "Stop") : C_ ("move", "Wait"),
                              maze->action != NULL ? name_action (maze->action) : NULL };
}
