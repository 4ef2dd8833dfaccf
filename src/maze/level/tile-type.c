#include "maze/level/tile-type.h"

#include <glib/gi18n-lib.h>

#define WALKABLE SPOOR_TILE_WALKABLE
#define PASSABLE (SPOOR_TILE_WALKABLE | SPOOR_TILE_OPEN)
#define OPAQUE SPOOR_TILE_OPAQUE
#define TAKEABLE SPOOR_TILE_TAKEABLE
#define POINT (SPOOR_TILE_TAKEABLE | SPOOR_TILE_SCORES)

#define ROW(terrain, its_letter, its_title, its_noun, its_about, its_traits)                                 \
  [terrain] = { .letter = its_letter,                                                                        \
                .name = (char *) its_noun,                                                                   \
                .like = terrain,                                                                             \
                .title = its_title,                                                                          \
                .noun = its_noun,                                                                            \
                .about = its_about,                                                                          \
                .traits = its_traits }

const SpoorTileType spoor_terrains[SPOOR_N_TERRAINS] = {
  ROW (SPOOR_WALL, '#', N_ ("Wall"), N_ ("wall"), N_ ("Stops everyone, and blocks sight"), OPAQUE),
  ROW (SPOOR_FLOOR, '.', N_ ("Floor"), N_ ("floor"), N_ ("Open to everyone"), PASSABLE),
  ROW (SPOOR_SOIL,
       ':',
       N_ ("Soil"),
       N_ ("soil"),
       N_ ("Stops enemies until a player digs through"),
       WALKABLE | OPAQUE | TAKEABLE),
  ROW (SPOOR_GOLD,
       '$',
       N_ ("Gold"),
       N_ ("gold"),
       N_ ("Soil that gives a point when dug"),
       WALKABLE | OPAQUE | POINT),
  ROW (SPOOR_FENCE, '=', N_ ("Fence"), N_ ("fence"), N_ ("Stops everyone, but can be seen through"), 0),
  ROW (SPOOR_HEDGE,
       '%',
       N_ ("Hedge"),
       N_ ("hedge"),
       N_ ("Open to everyone; hides whoever is in or behind it"),
       PASSABLE | OPAQUE),
  ROW (SPOOR_GEM, '*', N_ ("Gem"), N_ ("gem"), N_ ("Gives a point"), PASSABLE | POINT),
  ROW (SPOOR_CANDY,
       'c',
       N_ ("Candy"),
       N_ ("candy"),
       N_ ("Gives a point, and makes a noise"),
       PASSABLE | POINT | SPOOR_TILE_NOISY),
  ROW (SPOOR_HEART,
       'h',
       N_ ("Heart"),
       N_ ("heart"),
       N_ ("Gives a life"),
       PASSABLE | TAKEABLE | SPOOR_TILE_HEALS),
  ROW (SPOOR_ITEM,
       '!',
       N_ ("Item"),
       N_ ("item"),
       N_ ("To be carried home; taking it raises the alarm"),
       PASSABLE | TAKEABLE | SPOOR_TILE_CARRIED),
  ROW (SPOOR_EXIT,
       '>',
       N_ ("Exit"),
       N_ ("exit"),
       N_ ("Wins a level whose goal is to escape"),
       PASSABLE | SPOOR_TILE_EXIT),
};

SpoorTileType *
spoor_tile_type_new (char letter, const char *name)
{
  return spoor_tile_type_copy (&(SpoorTileType){ letter, (char *) name, SPOOR_FLOOR });
}

SpoorTileType *
spoor_tile_type_copy (const SpoorTileType *type)
{
  SpoorTileType *copy = g_atomic_rc_box_dup (sizeof *type, (SpoorTileType *) type);

  copy->name = g_strdup (type->name);
  copy->active = spoor_conditions_copy (&type->active);
  copy->needs = spoor_conditions_copy (&type->needs);
  copy->effects = spoor_effects_copy (&type->effects);
  copy->picture = g_strdup (type->picture);
  copy->unknown = g_strdup (type->unknown);
  copy->unknown_sides = g_strdup (type->unknown_sides);
  copy->title = copy->noun = copy->about = NULL;
  spoor_tile_type_derive (copy);
  return copy;
}

SpoorTileType *
spoor_tile_type_ref (const SpoorTileType *type)
{
  return spoor_tile_type_is_built_in (type) ? (SpoorTileType *) type
                                            : g_atomic_rc_box_acquire ((SpoorTileType *) type);
}

static void
clear_type (gpointer data)
{
  SpoorTileType *type = data;

  g_free (type->name);
  spoor_conditions_clear (&type->active);
  spoor_conditions_clear (&type->needs);
  spoor_effects_clear (&type->effects);
  g_free (type->picture);
  g_free (type->unknown);
  g_free (type->unknown_sides);
}

void
spoor_tile_type_unref (SpoorTileType *type)
{
  if (!spoor_tile_type_is_built_in (type))
    g_atomic_rc_box_release_full (type, clear_type);
}

void
spoor_tile_type_derive (SpoorTileType *type)
{
  SpoorTileTraits traits = spoor_terrains[type->like].traits;

  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    traits |= type->sides[side] != SPOOR_SIDE_OPEN ? SPOOR_TILE_SIDED : 0;
  traits |= (type->taken ? SPOOR_TILE_TAKEABLE : 0) | (type->portal ? SPOOR_TILE_PORTAL : 0) |
            (type->active.len > 0 ? SPOOR_TILE_CONDITIONAL : 0) |
            (type->needs.len > 0 ? SPOOR_TILE_LOCKED : 0) |
            (type->effects.len > 0 ? SPOOR_TILE_EFFECTIVE : 0) |
            (type->only == SPOOR_FOR_ENEMIES ? SPOOR_TILE_NOT_FOR_PLAYERS : 0) |
            (type->only == SPOOR_FOR_PLAYERS ? SPOOR_TILE_NOT_FOR_ENEMIES : 0);
  /* Other threads may be reading a type that is right already. */
  if (traits != type->traits)
    type->traits = traits;
}

const char *
spoor_tile_type_get_title (const SpoorTileType *type)
{
  return spoor_tile_type_is_built_in (type) ? _ (type->title) : type->name;
}

const char *
spoor_tile_type_get_noun (const SpoorTileType *type)
{
  return spoor_tile_type_is_built_in (type) ? _ (type->noun) : type->name;
}

void
spoor_tile_type_visit (const SpoorTileType *type, const SpoorVisitor *visitor)
{
  spoor_conditions_visit (&type->active, visitor);
  spoor_conditions_visit (&type->needs, visitor);
  spoor_effects_visit (&type->effects, visitor);
}

bool
spoor_terrain_from_letter (char letter, SpoorTerrain *terrain)
{
  for (SpoorTerrain i = 0; i < SPOOR_N_TERRAINS; i++)
    if (spoor_terrains[i].letter == g_ascii_tolower (letter))
      {
        *terrain = i;
        return true;
      }
  return false;
}

bool
spoor_letter_is_usable (char letter)
{
  SpoorTerrain terrain;

  return letter > ' ' && letter <= '~' && letter != '"' && letter != '\\' &&
         !spoor_terrain_from_letter (letter, &terrain);
}
