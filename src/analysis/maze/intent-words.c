#include "analysis/maze/intent-words.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/reach-graph.h"
#include "maze/level/intents.h"

static bool
can_anyone_see (const SpoorMazeLevel *level)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);

  for (guint i = 0; i < brains->len; i++)
    for (guint mode = 0; mode < spoor_brain_count_modes (brains->pdata[i]); mode++)
      if (spoor_brain_get_conduct (brains->pdata[i], mode).sight->shape != SPOOR_SIGHT_NONE)
        return true;
  return false;
}

void
spoor_maze_offer_intents (const SpoorLevel *level, GPtrArray *intents)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  SpoorTypeSet pieces =
      spoor_maze_get_drawn_types (maze) & (spoor_maze_get_player_types (maze, SPOOR_TILE_EFFECTIVE) |
                                           spoor_maze_get_player_types (maze, SPOOR_TILE_PORTAL) |
                                           spoor_maze_get_player_types (maze, SPOOR_TILE_HEALS));

  for (; pieces != 0; pieces &= pieces - 1)
    {
      g_autofree char *what = spoor_without_type (maze->types[__builtin_ctzll (pieces)]->name);

      g_ptr_array_add (intents, spoor_intent_new (SPOOR_INTENT_NEEDS, what, 0));
    }
  if (maze->action != NULL)
    g_ptr_array_add (intents, spoor_intent_new (SPOOR_INTENT_NEEDS, "action", 0));
  if (can_anyone_see (maze))
    {
      g_ptr_array_add (intents, spoor_intent_new (SPOOR_INTENT_AVOIDABLE, "seen", 0));
      g_ptr_array_add (intents, spoor_intent_new (SPOOR_INTENT_NEEDS, "seen", 0));
    }
  if (spoor_maze_count_actors (maze, SPOOR_ENEMY) > 0 &&
      (maze->settings.lives > 1 || maze->settings.penalty != SPOOR_PENALTY_LIFE))
    g_ptr_array_add (intents, spoor_intent_new (SPOOR_INTENT_AVOIDABLE, "caught", 0));
}

char *
spoor_maze_describe_intent (const SpoorLevel *level, const SpoorIntent *intent)
{
  static const struct
  {
    const char *what;
    const char *words[2]; /* by SpoorIntentType */
  } plain[] = {
    { "seen", { N_ ("Cannot be won unseen"), N_ ("Can be won unseen") } },
    { "caught", { N_ ("Cannot be won without a catch"), N_ ("Can be won without a catch") } },
    { "action", { N_ ("Cannot be won without the action"), N_ ("Can be won without the action") } },
  };
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  const char *name = spoor_without_get_type (intent->what);
  SpoorTerrain terrain = spoor_maze_find_type (maze, name);
  bool is_needed = intent->type == SPOOR_INTENT_NEEDS;
  SpoorTile tile = spoor_without_get_place (intent->what);

  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    if (g_ascii_strcasecmp (intent->what, plain[i].what) == 0)
      return g_strdup (_ (plain[i].words[intent->type]));
  if (spoor_tile_exists (tile))
    return g_strdup_printf (is_needed ? _ ("Must pass %d, %d") : _ ("Need not pass %d, %d"), tile.x, tile.y);
  if (name == NULL)
    return NULL;
  return g_strdup_printf (is_needed ? _ ("Needs “%s”") : _ ("Can be won without “%s”"),
                          terrain != SPOOR_NO_TERRAIN ? spoor_tile_type_get_noun (maze->types[terrain])
                                                      : name);
}
