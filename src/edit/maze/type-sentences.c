#include "edit/maze/type-sentences.h"

#include <glib/gi18n-lib.h>

#include "maze/explain/world.h"

const char *
spoor_tile_type_get_trigger (const SpoorTileType *type)
{
  if (type->only == SPOOR_FOR_ENEMIES)
    return _ ("When an enemy enters");
  if (type->only == SPOOR_FOR_PLAYERS || spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE))
    return type->repeat ? _ ("While a player is on it") : _ ("When a player enters");
  return _ ("When anyone enters");
}

static void
describe_sides (const SpoorTileType *type, GString *text)
{
  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    if (type->sides[side] != SPOOR_SIDE_OPEN)
      g_string_append_printf (text,
                              type->sides[side] == SPOOR_SIDE_SHUT ? _ ("%s: a thin wall.\n")
                              : type->sides[side] == SPOOR_SIDE_IN ? _ ("%s: a way in only.\n")
                                                                   : _ ("%s: a way out only.\n"),
                              spoor_direction_get_title (side));
}

char *
spoor_tile_type_describe (const SpoorTileType *type)
{
  g_autofree char *active = spoor_conditions_describe (&type->active);
  g_autofree char *needs = spoor_conditions_describe (&type->needs);
  g_autofree char *effects = spoor_effects_describe (&type->effects);
  const char *like = spoor_tile_type_get_noun (&spoor_terrains[type->like]);
  GString *text;

  if (spoor_tile_type_is_built_in (type))
    return g_strdup (_ (type->about));
  text = g_string_new (NULL);
  if (type->like != SPOOR_FLOOR)
    g_string_append_printf (text,
                            type->only == SPOOR_FOR_BOTH ? _ ("It acts like %s.\n")
                            : type->only == SPOOR_FOR_PLAYERS
                                ? _ ("It acts like %s to players, and floor to enemies.\n")
                                : _ ("It acts like %s to enemies, and floor to players.\n"),
                            like);
  if (type->active.len > 0)
    g_string_append_printf (text, _ ("It is there only while: %s.\n"), active);
  if (type->needs.len > 0)
    g_string_append_printf (text, _ ("To enter, a player needs: %s.\n"), needs);
  if (type->portal)
    g_string_append (text, _ ("A step onto it arrives on the next of its kind.\n"));
  describe_sides (type, text);
  if (type->effects.len > 0)
    g_string_append_printf (text, "%s: %s.\n", spoor_tile_type_get_trigger (type), effects);
  if (spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE))
    g_string_append (text, _ ("It is gone once a player has entered.\n"));
  if (text->len == 0)
    g_string_append (text, _ ("It is floor that other tiles and brains can ask about.\n"));
  return g_strchomp (g_string_free (text, FALSE));
}
