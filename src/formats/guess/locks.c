/* Which key opens which door, where names alone have made them the kit's. */
#include "formats/guess/guess-private.h"

#define MAX_SEARCHED 2048 /* symbols, each of which is compared with the others */
#define LOCKS (SPOOR_TILE_LOCKED | SPOOR_TILE_CONDITIONAL)

static bool
has_trait (const SpoorMapping *mapping, guint symbol, SpoorTileTraits traits)
{
  SpoorMeaning meaning = mapping->symbols[symbol].meaning;

  return meaning.tile != NULL && spoor_tile_type_is (spoor_meaning_get_type (meaning), traits);
}

static bool
is_named (const SpoorMapping *mapping, guint symbol, const char *tile)
{
  return mapping->symbols[symbol].basis == SPOOR_BY_NAME &&
         g_strcmp0 (mapping->symbols[symbol].meaning.tile, tile) == 0;
}

static bool
has_any (const SpoorMapping *mapping, const char *tile)
{
  for (guint i = 0; i < mapping->source->symbols->len; i++)
    if (g_strcmp0 (mapping->symbols[i].meaning.tile, tile) == 0)
      return true;
  return false;
}

static bool
is_a_lock (const SpoorMapping *mapping, const char *text)
{
  for (guint i = 0; *text != '\0' && i < mapping->source->symbols->len; i++)
    if (spoor_source_get_symbol (mapping->source, i)->lock == text && is_named (mapping, i, "Red door"))
      return true;
  return false;
}

/* Returns what a key and its door have in common, as one pointer for each: a colour, or the name of the key
 * that a door asks for. One that has neither is red. For anything else it returns NULL. */
static const char *
find_colour (const SpoorMapping *mapping, guint index)
{
  const SpoorSymbol *symbol = spoor_source_get_symbol (mapping->source, index);
  const char *texts[] = { symbol->lock, symbol->name, symbol->class, symbol->clues, symbol->group };

  if (!is_named (mapping, index, "Red key") && !is_named (mapping, index, "Red door"))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (spoor_words_find_colour (texts[i]) != NULL)
      return spoor_words_find_colour (texts[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (texts) && mapping->source->symbols->len < MAX_SEARCHED; i++)
    if (is_a_lock (mapping, texts[i]))
      return texts[i];
  return spoor_words_find_colour ("red");
}

/* The kit has two colours. Where none is blue, that of the map's second key stands for it. */
static void
tell_colours (SpoorMapping *mapping)
{
  g_autofree const char **colours = g_new0 (const char *, mapping->source->symbols->len + 1);
  const char *red = spoor_words_find_colour ("red");
  const char *blue = spoor_words_find_colour ("blue");
  const char *first = NULL;
  const char *second = NULL;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    {
      colours[i] = find_colour (mapping, i);
      if (colours[i] == blue)
        second = blue;
      else if (is_named (mapping, i, "Red key") && first == NULL)
        first = colours[i];
      else if (is_named (mapping, i, "Red key") && second == NULL && colours[i] != first)
        second = colours[i] == red ? first : colours[i];
    }
  for (guint i = 0; second != NULL && i < mapping->source->symbols->len; i++)
    if (colours[i] == second)
      mapping->symbols[i].meaning =
          spoor_meaning_parse (is_named (mapping, i, "Red key") ? "Blue key" : "Blue door");
}

/* A switch opens the doors that no key does: all if there is none, and else those that ask for none where
 * others do. Without a switch a gate needs the key, or stands open. */
static void
wire_doors (SpoorMapping *mapping)
{
  bool has_key = has_any (mapping, "Red key");
  bool has_switch = has_any (mapping, "Switch");
  bool has_lock = false;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    has_lock |=
        is_named (mapping, i, "Red door") && *spoor_source_get_symbol (mapping->source, i)->lock != '\0';
  for (guint i = 0; i < mapping->source->symbols->len; i++)
    if (has_switch && is_named (mapping, i, "Red door") &&
        (!has_key || (has_lock && *spoor_source_get_symbol (mapping->source, i)->lock == '\0')))
      mapping->symbols[i].meaning = spoor_meaning_parse ("Shut gate");
    else if (!has_switch && is_named (mapping, i, "Shut gate"))
      mapping->symbols[i].meaning =
          has_key ? spoor_meaning_parse ("Red door") : spoor_meaning_of_terrain (SPOOR_FLOOR);
}

/* Among cells, a door or a gate that nothing opens is a doorway, and a key that opens nothing is the thing to
 * fetch. */
static void
drop_unpaired (SpoorMapping *mapping)
{
  bool has_lock = false;
  bool has_opener = false;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    {
      has_lock |= has_trait (mapping, i, LOCKS);
      has_opener |= has_trait (mapping, i, SPOOR_TILE_EFFECTIVE) && !has_trait (mapping, i, LOCKS);
    }
  for (guint i = 0; !(has_lock && has_opener) && i < mapping->source->symbols->len; i++)
    if (mapping->symbols[i].basis == SPOOR_BY_NAME && mapping->symbols[i].meaning.tile != NULL &&
        spoor_source_get_layer (mapping->source, spoor_source_get_symbol (mapping->source, i)->layer)->type !=
            SPOOR_LAYER_OBJECTS)
      mapping->symbols[i].meaning = spoor_meaning_of_terrain (
          has_trait (mapping, i, SPOOR_TILE_TAKEABLE) && !has_lock ? SPOOR_ITEM : SPOOR_FLOOR);
}

void
spoor_guess_locks (SpoorMapping *mapping)
{
  wire_doors (mapping);
  tell_colours (mapping);
  drop_unpaired (mapping);
}
