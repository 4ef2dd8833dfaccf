#include "formats/import/mapping.h"

SpoorMapping *
spoor_mapping_new (SpoorSource *source)
{
  SpoorMapping *mapping = g_new0 (SpoorMapping, 1);

  mapping->source = spoor_source_ref (source);
  mapping->ground.meaning = spoor_meaning_of_terrain (SPOOR_FLOOR);
  mapping->symbols = g_new0 (SpoorChoice, source->symbols->len);
  mapping->layers = g_new0 (SpoorChoice, source->layers->len);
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
spoor_mapping_choose_ground (SpoorMapping *mapping, SpoorTerrain terrain)
{
  mapping->ground = (SpoorChoice){ spoor_meaning_of_terrain (terrain), true };
}

void
spoor_mapping_choose_symbol (SpoorMapping *mapping, guint symbol, SpoorMeaning meaning)
{
  mapping->symbols[symbol] = (SpoorChoice){ meaning, true };
}

void
spoor_mapping_choose_layer (SpoorMapping *mapping, guint layer, SpoorMeaning meaning)
{
  const SpoorLayer *chosen = spoor_source_get_layer (mapping->source, layer);

  mapping->layers[layer] = (SpoorChoice){ meaning, true };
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

/* Guesses are written too: they were accepted, and a changed map might be guessed differently. */
void
spoor_mapping_write (const SpoorMapping *mapping, SpoorWriter *writer, const char *key)
{
  spoor_write_object (writer, key, SPOOR_LAYOUT_LINES);
  spoor_write_text (writer, "ground", spoor_meaning_to_word (mapping->ground.meaning));
  spoor_write_object (writer, "layers", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < mapping->source->layers->len; i++)
    {
      const SpoorLayer *layer = spoor_source_get_layer (mapping->source, i);

      spoor_write_object (writer, layer->name, SPOOR_LAYOUT_INLINE);
      if (mapping->layers[i].is_chosen)
        spoor_write_text (writer, "all", spoor_meaning_to_word (mapping->layers[i].meaning));
      spoor_write_object (writer, "symbols", SPOOR_LAYOUT_INLINE);
      for (guint place = 0; place < layer->symbols->len; place++)
        {
          guint symbol = spoor_layer_get_symbol (layer, place);

          spoor_write_text (writer, spoor_source_get_symbol (mapping->source, symbol)->id,
                            spoor_meaning_to_word (mapping->symbols[symbol].meaning));
        }
      spoor_write_end (writer);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_end (writer);
}

/* Unlike our own keys, these differ by letter case: P is not p. */
static SpoorValue
get_exact_member (const SpoorValue *object, const char *key)
{
  bool has_it =
      spoor_value_is_object (object) && json_object_has_member (json_node_get_object (object->node), key);

  return has_it ? spoor_value_member (object, key) : spoor_value_root (object->log, NULL);
}

void
spoor_mapping_read (SpoorMapping *mapping, const SpoorValue *object)
{
  SpoorMeaning ground = spoor_meaning_parse (spoor_read_text (object, "ground", ""));
  SpoorValue layers = spoor_value_member (object, "layers");

  if (ground.type == SPOOR_MEANS_TERRAIN)
    spoor_mapping_choose_ground (mapping, ground.terrain);
  for (guint i = 0; i < mapping->source->layers->len; i++)
    {
      const SpoorLayer *layer = spoor_source_get_layer (mapping->source, i);
      SpoorValue choices = get_exact_member (&layers, layer->name);
      SpoorValue symbols = spoor_value_member (&choices, "symbols");
      const char *all = spoor_read_text (&choices, "all", NULL);

      if (all != NULL)
        spoor_mapping_choose_layer (mapping, i, spoor_meaning_parse (all));
      for (guint place = 0; place < layer->symbols->len; place++)
        {
          guint symbol = spoor_layer_get_symbol (layer, place);
          SpoorValue word =
              get_exact_member (&symbols, spoor_source_get_symbol (mapping->source, symbol)->id);

          if (spoor_value_holds_text (&word))
            spoor_mapping_choose_symbol (mapping, symbol, spoor_meaning_parse (spoor_value_text (&word, "")));
        }
    }
}
