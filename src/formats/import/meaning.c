#include "formats/import/meaning.h"

#include <glib/gi18n-lib.h>

static const char *const actor_words[SPOOR_N_ACTOR_TYPES] = { "player", "enemy", "checkpoint" };

static const SpoorBrain *
find_preset (const char *name)
{
  const GPtrArray *presets = spoor_brain_get_presets ();

  for (guint i = 0; i < presets->len; i++)
    if (g_ascii_strcasecmp (((const SpoorBrain *) presets->pdata[i])->name, name) == 0)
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
  if (g_ascii_strcasecmp (word, "route") == 0)
    word = actor_words[SPOOR_CHECKPOINT];
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    if (g_ascii_strcasecmp (word, actor_words[type]) == 0)
      return (SpoorMeaning){ SPOOR_MEANS_ACTOR, .actor = type };
  preset = find_preset (word);
  return (SpoorMeaning){ SPOOR_MEANS_ACTOR, .actor = SPOOR_ENEMY,
                         .brain = g_intern_string (preset != NULL ? preset->name : word) };
}

const char *
spoor_meaning_to_word (SpoorMeaning meaning)
{
  if (meaning.type == SPOOR_MEANS_NOTHING)
    return "none";
  if (meaning.type == SPOOR_MEANS_TERRAIN)
    return spoor_terrains[meaning.terrain].noun;
  return meaning.brain != NULL ? meaning.brain : actor_words[meaning.actor];
}

const SpoorBrain *
spoor_meaning_get_preset (SpoorMeaning meaning)
{
  return meaning.brain != NULL ? find_preset (meaning.brain) : NULL;
}

char *
spoor_meaning_describe (SpoorMeaning meaning)
{
  static const char *const actor_titles[] = { N_ ("Player"), N_ ("Enemy"), N_ ("Checkpoint or Route") };
  const SpoorBrain *preset = spoor_meaning_get_preset (meaning);

  if (meaning.type == SPOOR_MEANS_NOTHING)
    return g_strdup (_ ("Leave Out"));
  if (meaning.type == SPOOR_MEANS_TERRAIN)
    return g_strdup (_ (spoor_terrains[meaning.terrain].title));
  if (meaning.brain == NULL)
    return g_strdup (_ (actor_titles[meaning.actor]));
  return g_strdup_printf (_ ("Enemy: %s"), preset != NULL ? spoor_brain_get_title (preset) : meaning.brain);
}
