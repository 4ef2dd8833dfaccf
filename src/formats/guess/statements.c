/* What a file states of a tile or an object, and what its names say. */
#include "formats/guess/guess-private.h"

bool
spoor_layer_is_full (const SpoorLayer *layer)
{
  return layer->type != SPOOR_LAYER_OBJECTS && layer->n_filled * 50 >= layer->n_cells * 49;
}

bool
spoor_layer_is_scenery (const SpoorLayer *layer)
{
  return layer->is_art || layer->solidity == SPOOR_SOLIDITY_PASSABLE ||
         spoor_words_say_scenery (layer->class) || spoor_words_say_scenery (spoor_layer_get_own_name (layer));
}

void
spoor_guess_settle (SpoorMapping *mapping, guint symbol, SpoorMeaning meaning, SpoorBasis basis)
{
  const SpoorSymbol *settled = spoor_source_get_symbol (mapping->source, symbol);
  bool is_passable =
      settled->solidity == SPOOR_SOLIDITY_PASSABLE ||
      spoor_source_get_layer (mapping->source, settled->layer)->solidity == SPOOR_SOLIDITY_PASSABLE;

  if (spoor_guess_is_open (mapping, symbol) && !(is_passable && spoor_meaning_blocks (meaning)))
    mapping->symbols[symbol] = (SpoorChoice){ meaning, basis };
}

void
spoor_guess_settle_layer (SpoorMapping *mapping,
                          const SpoorLayer *layer,
                          SpoorMeaning meaning,
                          SpoorBasis basis)
{
  for (guint i = 0; i < layer->symbols->len; i++)
    spoor_guess_settle (mapping, spoor_layer_get_symbol (layer, i), meaning, basis);
}

/* Whether one meaning is a particular case of another: a potion of items, or Blinky of enemies. */
static bool
narrows (SpoorMeaning narrow, SpoorMeaning wide)
{
  if (spoor_meaning_is_actor (wide, SPOOR_ENEMY))
    return wide.brain == NULL && spoor_meaning_is_actor (narrow, SPOOR_ENEMY);
  return (spoor_meaning_is_floor (wide) ||
          spoor_meaning_equal (wide, spoor_meaning_of_terrain (SPOOR_ITEM))) &&
         spoor_meaning_is_thing (narrow);
}

typedef struct
{
  SpoorChoice choice;
  bool is_only_start; /* it is the player for want of a word for anyone else */
  bool is_loose;      /* it rests on a word in passing, in an object's own name */
} Named;

/* The first of a symbol's words that say anything count, and later ones may narrow that. */
static Named
read_words (const SpoorSymbol *symbol, const SpoorLayer *layer)
{
  bool has_objects = layer->type == SPOOR_LAYER_OBJECTS;
  const char *words[] = {
    has_objects ? symbol->group : symbol->class,
    has_objects ? symbol->class : symbol->group,
    spoor_layer_is_full (layer) ? "" : layer->class,
    symbol->name,
    symbol->clues,
  };
  Named named = { { SPOOR_MEANING_NOTHING } };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      SpoorMeaning meaning = spoor_meaning_of_terrain (SPOOR_FLOOR);
      bool is_ground = !has_objects && words[i] == symbol->group && spoor_words_say_ground (words[i]);

      if ((spoor_guess_from_words (words[i], &meaning) || is_ground) &&
          (named.choice.basis == SPOOR_BY_DEFAULT || named.is_only_start ||
           narrows (meaning, named.choice.meaning)))
        named = (Named){ { meaning, SPOOR_BY_NAME },
                         spoor_words_say_only_start (words[i]),
                         has_objects && words[i] == symbol->name && !spoor_words_end_known (words[i]) };
    }

  /* A line called "path" is walked along, not on. */
  if (symbol->shape == SPOOR_SHAPE_LINE && spoor_meaning_is_floor (named.choice.meaning))
    named.choice.meaning = spoor_meaning_parse ("route");
  return named;
}

/* What has a brain is alive whatever it is called, and a layer of enemies says whose "spawn" it holds. */
static bool
is_enemy (const SpoorSymbol *symbol, const SpoorLayer *layer, Named named)
{
  SpoorMeaning of_layer;

  if (named.choice.meaning.type == SPOOR_MEANS_ACTOR && !named.is_only_start)
    return false;
  if (symbol->has_brain || (symbol->has_route && (named.choice.basis == SPOOR_BY_DEFAULT ||
                                                  named.is_only_start || named.is_loose)))
    return true;
  return (named.is_only_start || named.is_loose) &&
         spoor_guess_from_words (spoor_layer_get_own_name (layer), &of_layer) &&
         spoor_meaning_is_actor (of_layer, SPOOR_ENEMY);
}

/* Whether something that collides can still be what it is called. A collision shape is also where a coin is
 * touched. */
static bool
outranks_collision (SpoorMeaning meaning, SpoorSolidity solidity, const SpoorLayer *layer)
{
  if (meaning.type == SPOOR_MEANS_NOTHING || spoor_meaning_is_floor (meaning) ||
      spoor_meaning_equal (meaning, spoor_meaning_of_terrain (SPOOR_WALL)))
    return false;
  if (meaning.type == SPOOR_MEANS_ACTOR)
    return layer->type == SPOOR_LAYER_OBJECTS || solidity == SPOOR_SOLIDITY_SHAPED;
  return solidity == SPOOR_SOLIDITY_SHAPED ||
         !spoor_tile_type_is (spoor_meaning_get_type (meaning), SPOOR_TILE_OPEN);
}

/* Returns whether it is only a start. */
static bool
read_symbol (SpoorMapping *mapping, guint index)
{
  const SpoorSymbol *symbol = spoor_source_get_symbol (mapping->source, index);
  const SpoorLayer *layer = spoor_source_get_layer (mapping->source, symbol->layer);
  SpoorSolidity solidity = symbol->solidity != SPOOR_SOLIDITY_UNSAID ? symbol->solidity : layer->solidity;
  Named words = read_words (symbol, layer);
  SpoorChoice named = words.choice;
  SpoorMeaning of_layer;

  if (is_enemy (symbol, layer, words))
    named = (SpoorChoice){ spoor_meaning_parse ("enemy"), SPOOR_BY_NAME };
  if (named.basis == SPOOR_BY_DEFAULT && solidity == SPOOR_SOLIDITY_SHAPED &&
      spoor_guess_from_words (spoor_layer_get_own_name (layer), &of_layer) &&
      (spoor_meaning_is_thing (of_layer) ||
       (of_layer.type == SPOOR_MEANS_ACTOR && layer->type == SPOOR_LAYER_OBJECTS)))
    named = (SpoorChoice){ of_layer, SPOOR_BY_NAME };

  /* A rock that does not collide, and a spider that is tagged as decoration, are only for show. */
  if (layer->type == SPOOR_LAYER_OBJECTS &&
      (spoor_meaning_blocks (named.meaning)
           ? solidity == SPOOR_SOLIDITY_PASSABLE
           : named.meaning.type == SPOOR_MEANS_ACTOR && spoor_words_say_scenery (symbol->group) &&
                 !spoor_guess_from_words (symbol->group, &of_layer)))
    named.meaning = SPOOR_MEANING_NOTHING;

  if (layer->is_art || symbol->shape == SPOOR_SHAPE_TEXT)
    mapping->symbols[index] = (SpoorChoice){ SPOOR_MEANING_NOTHING, SPOOR_BY_FILE };
  else if (*symbol->stated != '\0')
    mapping->symbols[index] = (SpoorChoice){ spoor_meaning_parse (symbol->stated), SPOOR_BY_FILE };
  else if (solidity >= SPOOR_SOLIDITY_SHAPED && layer->solidity != SPOOR_SOLIDITY_PASSABLE &&
           !outranks_collision (named.meaning, solidity, layer))
    mapping->symbols[index] = (SpoorChoice){ spoor_meaning_of_terrain (SPOOR_WALL), SPOOR_BY_FILE };
  else if (named.basis != SPOOR_BY_DEFAULT)
    spoor_guess_settle (mapping, index, named.meaning, named.basis);
  return words.is_only_start && mapping->symbols[index].basis == SPOOR_BY_NAME;
}

void
spoor_guess_symbols (SpoorMapping *mapping)
{
  g_autofree bool *is_start = g_new0 (bool, mapping->source->symbols->len + 1);
  bool has_player = false;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    {
      is_start[i] = read_symbol (mapping, i);
      has_player |= !is_start[i] && spoor_meaning_is_actor (mapping->symbols[i].meaning, SPOOR_PLAYER);
    }

  /* Beside the player, a start that has another's name is that one's. */
  for (guint i = 0; has_player && i < mapping->source->symbols->len; i++)
    {
      const SpoorSymbol *symbol = spoor_source_get_symbol (mapping->source, i);

      if (is_start[i] &&
          (spoor_words_name_stranger (symbol->name) || spoor_words_name_stranger (symbol->class)))
        mapping->symbols[i].meaning = spoor_meaning_parse ("enemy");
    }
}
