#include "formats/import/mapping.h"

SpoorMapping *
spoor_mapping_new (SpoorSource *source)
{
  SpoorMapping *mapping = g_new0 (SpoorMapping, 1);

  mapping->source = spoor_source_ref (source);
  mapping->ground.meaning = spoor_meaning_of_terrain (SPOOR_FLOOR);
  mapping->symbols = g_new0 (SpoorChoice, source->symbols->len);
  mapping->layers = g_new0 (SpoorChoice, source->layers->len);
  mapping->has_art = true;
  return mapping;
}

SpoorMapping *
spoor_mapping_copy (const SpoorMapping *mapping)
{
  SpoorMapping *copy = g_memdup2 (mapping, sizeof *mapping);

  spoor_source_ref (mapping->source);
  copy->symbols = g_memdup2 (mapping->symbols, mapping->source->symbols->len * sizeof (SpoorChoice));
  copy->layers = g_memdup2 (mapping->layers, mapping->source->layers->len * sizeof (SpoorChoice));
  return copy;
}

void
spoor_mapping_free (SpoorMapping *mapping)
{
  spoor_source_unref (mapping->source);
  g_free (mapping->symbols);
  g_free (mapping->layers);
  g_free (mapping);
}

void
spoor_mapping_choose_ground (SpoorMapping *mapping, SpoorMeaning meaning)
{
  mapping->ground = (SpoorChoice){ meaning, SPOOR_BY_USER };
}

void
spoor_mapping_choose_symbol (SpoorMapping *mapping, guint symbol, SpoorMeaning meaning)
{
  mapping->symbols[symbol] = (SpoorChoice){ meaning, SPOOR_BY_USER };
}

void
spoor_mapping_choose_layer (SpoorMapping *mapping, guint layer, SpoorMeaning meaning)
{
  const SpoorLayer *chosen = spoor_source_get_layer (mapping->source, layer);

  mapping->layers[layer] = (SpoorChoice){ meaning, SPOOR_BY_USER };
  for (guint i = 0; i < chosen->symbols->len; i++)
    spoor_mapping_choose_symbol (mapping, spoor_layer_get_symbol (chosen, i), meaning);
}

bool
spoor_mapping_get_layer (const SpoorMapping *mapping, guint layer, SpoorMeaning *meaning)
{
  const SpoorLayer *asked = spoor_source_get_layer (mapping->source, layer);

  *meaning = asked->symbols->len > 0 ? mapping->symbols[spoor_layer_get_symbol (asked, 0)].meaning
                                     : mapping->layers[layer].meaning;
  for (guint i = 1; i < asked->symbols->len; i++)
    if (!spoor_meaning_equal (*meaning, mapping->symbols[spoor_layer_get_symbol (asked, i)].meaning))
      return false;
  return true;
}

bool
spoor_mapping_rests_on_pattern (const SpoorMapping *mapping)
{
  SpoorBasis best = spoor_meaning_blocks (mapping->ground.meaning) ? mapping->ground.basis : SPOOR_BY_DEFAULT;
  bool has_pattern = best == SPOOR_BY_PATTERN;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    {
      const SpoorChoice *choice = &mapping->symbols[i];
      const SpoorLayer *layer =
          spoor_source_get_layer (mapping->source, spoor_source_get_symbol (mapping->source, i)->layer);

      if (!spoor_meaning_blocks (choice->meaning))
        continue;
      has_pattern |= choice->basis == SPOOR_BY_PATTERN && !choice->is_remembered;

      /* A rock or two among the objects says nothing for the walls among the cells. */
      if (layer->type != SPOOR_LAYER_OBJECTS || choice->basis == SPOOR_BY_USER)
        best = MAX (best, choice->basis);
    }
  return has_pattern && best <= SPOOR_BY_PATTERN;
}
