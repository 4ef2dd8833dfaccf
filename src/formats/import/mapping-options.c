#include "formats/import/mapping.h"

static bool
is_same_name (const char *a, const char *b)
{
  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);

  return g_str_equal (folded_a, folded_b);
}

/* A layer answers to its name with or without its groups. */
static bool
is_called (const SpoorLayer *layer, const char *name)
{
  return is_same_name (layer->name, name) || is_same_name (spoor_layer_get_own_name (layer), name);
}

bool
spoor_mapping_choose_walls (SpoorMapping *mapping, const char *layer_name)
{
  const SpoorSource *source = mapping->source;
  int exact = spoor_source_find_layer (source, layer_name);
  bool found = false;

  for (guint i = 0; i < source->layers->len; i++)
    if (exact >= 0 ? i == (guint) exact : is_called (spoor_source_get_layer (source, i), layer_name))
      {
        spoor_mapping_choose_layer (mapping, i, spoor_meaning_of_terrain (SPOOR_WALL));
        found = true;
      }
  for (guint i = 0; found && i < source->symbols->len; i++)
    {
      guint layer = spoor_source_get_symbol (source, i)->layer;
      bool is_actor = mapping->symbols[i].meaning.type == SPOOR_MEANS_ACTOR &&
                      spoor_source_get_layer (source, layer)->type == SPOOR_LAYER_OBJECTS;

      if (!is_actor && mapping->layers[layer].basis != SPOOR_BY_USER)
        mapping->symbols[i] = (SpoorChoice){ SPOOR_MEANING_NOTHING, SPOOR_BY_USER };
    }
  if (found)
    spoor_mapping_choose_ground (mapping, spoor_meaning_of_terrain (SPOOR_FLOOR));
  return found;
}

/* In LDtk the same number is one thing in an IntGrid and another among the pictures. */
static int
rank_layer (const SpoorMapping *mapping, guint index)
{
  return mapping->layers[index].basis == SPOOR_BY_USER
             ? 2
             : spoor_source_get_layer (mapping->source, index)->type != SPOOR_LAYER_TILES;
}

bool
spoor_mapping_choose_tile (SpoorMapping *mapping, const char *id, SpoorMeaning meaning)
{
  const SpoorSource *source = mapping->source;
  bool has_letters =
      source->layers->len > 0 && spoor_source_get_layer (source, 0)->type == SPOOR_LAYER_LETTERS;
  bool found = false;

  if (g_str_equal (id, has_letters ? "-1" : "0") && meaning.type == SPOOR_MEANS_TERRAIN)
    {
      spoor_mapping_choose_ground (mapping, meaning);
      return true;
    }
  for (int rank = 2; rank >= 0 && !found; rank--)
    for (guint i = 0; i < source->layers->len; i++)
      {
        const SpoorLayer *layer = spoor_source_get_layer (source, i);
        int symbol = spoor_layer_find_symbol (layer, id);

        if (symbol < 0 || layer->type == SPOOR_LAYER_OBJECTS || rank_layer (mapping, i) != rank)
          continue;
        spoor_mapping_choose_symbol (mapping, symbol, meaning);
        found = true;
      }
  return found;
}

bool
spoor_mapping_choose_objects (SpoorMapping *mapping, const char *name, SpoorMeaning meaning)
{
  const SpoorSource *source = mapping->source;
  bool found = false;

  for (guint i = 0; i < source->symbols->len; i++)
    {
      const SpoorSymbol *symbol = spoor_source_get_symbol (source, i);
      const SpoorLayer *layer = spoor_source_get_layer (source, symbol->layer);
      bool is_named = is_same_name (symbol->name, name) || is_same_name (symbol->class, name);

      if (layer->type == SPOOR_LAYER_OBJECTS
              ? is_named || is_called (layer, name)
              : layer->type == SPOOR_LAYER_LETTERS && g_str_equal (symbol->id, name))
        {
          spoor_mapping_choose_symbol (mapping, i, meaning);
          found = true;
        }
    }
  return found;
}
