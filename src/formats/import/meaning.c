#include "formats/import/meaning.h"

#include <glib/gi18n-lib.h>

#include "maze/level/legend.h"

#define TILE_PREFIX "tile:"

static const char *const actor_words[SPOOR_N_ACTOR_TYPES] = { "player", "enemy", "checkpoint" };

static const char *
skip_punctuation (const char *name)
{
  return name + strspn (name, " _-,");
}

bool
spoor_names_match (const char *a, const char *b)
{
  for (a = skip_punctuation (a), b = skip_punctuation (b);
       *a != '\0' && g_ascii_tolower (*a) == g_ascii_tolower (*b);)
    {
      a = skip_punctuation (a + 1);
      b = skip_punctuation (b + 1);
    }
  return *a == *b;
}

static const SpoorTileType *
find_in_kit (const char *name)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < kit->n_types; terrain++)
    if (spoor_names_match (kit->types[terrain]->name, name))
      return kit->types[terrain];
  return NULL;
}

static SpoorMeaning
name_type (const char *name)
{
  return (SpoorMeaning){ SPOOR_MEANS_TERRAIN, SPOOR_FLOOR, .tile = g_intern_string (name) };
}

SpoorMeaning
spoor_meaning_of_type (const SpoorTileType *type)
{
  return spoor_tile_type_is_built_in (type) ? spoor_meaning_of_terrain (type->like) : name_type (type->name);
}

const SpoorTileType *
spoor_meaning_get_type (SpoorMeaning meaning)
{
  const SpoorTileType *type = meaning.tile != NULL ? find_in_kit (meaning.tile) : NULL;

  return meaning.type != SPOOR_MEANS_TERRAIN ? NULL : type != NULL ? type : &spoor_terrains[meaning.terrain];
}

bool
spoor_meaning_blocks (SpoorMeaning meaning)
{
  return meaning.type == SPOOR_MEANS_TERRAIN && meaning.tile == NULL &&
         !spoor_tile_type_is (&spoor_terrains[meaning.terrain], SPOOR_TILE_WALKABLE);
}

bool
spoor_meaning_is_thing (SpoorMeaning meaning)
{
  const SpoorTileType *type = spoor_meaning_get_type (meaning);

  return type != NULL && spoor_tile_type_is (type, SPOOR_TILE_OPEN) &&
         spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE | SPOOR_TILE_EXIT | SPOOR_TILE_EFFECTIVE);
}

bool
spoor_meaning_is_floor (SpoorMeaning meaning)
{
  return spoor_meaning_equal (meaning, spoor_meaning_of_terrain (SPOOR_FLOOR));
}

const SpoorBrain *
spoor_find_preset (const char *name)
{
  const GPtrArray *presets = spoor_brain_get_presets ();

  for (guint i = 0; i < presets->len; i++)
    if (spoor_names_match (((const SpoorBrain *) presets->pdata[i])->name, name))
      return presets->pdata[i];
  return NULL;
}

SpoorMeaning
spoor_meaning_parse (const char *word)
{
  const SpoorBrain *preset;
  SpoorTerrain terrain;

  if (*word == '\0' || g_ascii_strcasecmp (word, "none") == 0)
    return SPOOR_MEANING_NOTHING;
  if (word[1] == '\0' && spoor_terrain_from_letter (*word, &terrain))
    return spoor_meaning_of_terrain (terrain);
  for (terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    if (g_ascii_strcasecmp (word, spoor_terrains[terrain].noun) == 0)
      return spoor_meaning_of_terrain (terrain);
  if (g_str_has_prefix (word, TILE_PREFIX))
    return name_type (word + strlen (TILE_PREFIX));
  if (find_in_kit (word) != NULL)
    return spoor_meaning_of_type (find_in_kit (word));
  if (g_ascii_strcasecmp (word, "route") == 0)
    word = actor_words[SPOOR_CHECKPOINT];
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    if (g_ascii_strcasecmp (word, actor_words[type]) == 0)
      return (SpoorMeaning){ SPOOR_MEANS_ACTOR, .actor = type };
  preset = spoor_find_preset (word);
  return (SpoorMeaning){ SPOOR_MEANS_ACTOR, .actor = SPOOR_ENEMY,
                         .brain = g_intern_string (preset != NULL ? preset->name : word) };
}

const char *
spoor_meaning_to_word (SpoorMeaning meaning)
{
  g_autofree char *prefixed = NULL;

  if (meaning.type == SPOOR_MEANS_NOTHING)
    return "none";
  if (meaning.tile != NULL && g_strcmp0 (spoor_meaning_get_type (meaning)->name, meaning.tile) == 0)
    return meaning.tile;
  if (meaning.tile != NULL)
    {
      prefixed = g_strconcat (TILE_PREFIX, meaning.tile, NULL);
      return g_intern_string (prefixed);
    }
  if (meaning.type == SPOOR_MEANS_TERRAIN)
    return spoor_terrains[meaning.terrain].noun;
  return meaning.brain != NULL ? meaning.brain : actor_words[meaning.actor];
}

const SpoorBrain *
spoor_meaning_get_preset (SpoorMeaning meaning)
{
  return meaning.brain != NULL ? spoor_find_preset (meaning.brain) : NULL;
}

char *
spoor_meaning_describe (SpoorMeaning meaning)
{
  static const char *const actor_titles[] = { N_ ("Player"), N_ ("Enemy"), N_ ("Checkpoint or Route") };
  const SpoorBrain *preset = spoor_meaning_get_preset (meaning);

  if (meaning.type == SPOOR_MEANS_NOTHING)
    return g_strdup (_ ("Leave Out"));
  if (meaning.type == SPOOR_MEANS_TERRAIN)
    return g_strdup (meaning.tile != NULL ? meaning.tile
                                          : spoor_tile_type_get_title (spoor_meaning_get_type (meaning)));
  if (meaning.brain == NULL)
    return g_strdup (_ (actor_titles[meaning.actor]));
  return g_strdup_printf (_ ("Enemy: %s"), preset != NULL ? spoor_brain_get_title (preset) : meaning.brain);
}
