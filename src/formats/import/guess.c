/* The first guess. What the file states comes first, then what names say, and last the look of the layers. */
#include "formats/import/guess-private.h"

typedef struct
{
  SpoorMapping *mapping;
  const SpoorSource *source;
  bool *is_open;    /* by symbol: nothing has been said of it yet */
  bool has_outline; /* something says where the walls are */
} Guess;

static bool
is_terrain (SpoorMeaning meaning, SpoorTerrain terrain)
{
  return meaning.type == SPOOR_MEANS_TERRAIN && meaning.terrain == terrain;
}

static void
settle (Guess *guess, guint symbol, SpoorMeaning meaning)
{
  guess->mapping->symbols[symbol].meaning = meaning;
  guess->is_open[symbol] = false;
}

static void
settle_layer (Guess *guess, const SpoorLayer *layer, SpoorMeaning meaning)
{
  for (guint i = 0; i < layer->symbols->len; i++)
    if (guess->is_open[spoor_layer_get_symbol (layer, i)])
      settle (guess, spoor_layer_get_symbol (layer, i), meaning);
}

static bool
is_full (const SpoorLayer *layer)
{
  return layer->type != SPOOR_LAYER_OBJECTS && layer->n_filled * 50 >= layer->n_cells * 49;
}

static void
read_symbol (Guess *guess, guint index)
{
  const SpoorSymbol *symbol = spoor_source_get_symbol (guess->source, index);
  SpoorMeaning meaning = SPOOR_MEANING_NOTHING;

  guess->is_open[index] = true;
  if (*symbol->stated != '\0')
    {
      settle (guess, index, spoor_meaning_parse (symbol->stated));
      guess->mapping->symbols[index].is_chosen = true;
      guess->has_outline |= guess->mapping->symbols[index].meaning.type == SPOOR_MEANS_TERRAIN;
    }
  else if (symbol->shape == SPOOR_SHAPE_TEXT || spoor_guess_from_words (symbol->class, &meaning) ||
           spoor_guess_from_words (symbol->name, &meaning) ||
           spoor_guess_from_words (symbol->clues, &meaning))
    {
      /* A line called "path" is walked along, not on. */
      bool is_route = symbol->shape == SPOOR_SHAPE_LINE && is_terrain (meaning, SPOOR_FLOOR);

      settle (guess, index, is_route ? spoor_meaning_parse ("route") : meaning);
    }
}

/* A layer that marks the floor leaves the walls empty. */
static void
mark_floor (Guess *guess, const SpoorLayer *layer)
{
  settle_layer (guess, layer, spoor_meaning_of_terrain (SPOOR_FLOOR));
  guess->mapping->ground.meaning = spoor_meaning_of_terrain (SPOOR_WALL);
  guess->has_outline = true;
}

static const char *
get_own_name (const SpoorLayer *layer)
{
  return strchr (layer->name, '/') != NULL ? strrchr (layer->name, '/') + 1 : layer->name;
}

/* Returns whether the layer's name says that it marks the floor. */
static bool
read_layer_name (Guess *guess, const SpoorLayer *layer)
{
  SpoorMeaning meaning;

  if (layer->n_filled == 0 || is_full (layer) || !spoor_guess_from_words (get_own_name (layer), &meaning))
    return false;

  /* A layer of tiles called "Player" is as a rule the one that the player is drawn in. */
  if (meaning.type == SPOOR_MEANS_ACTOR && layer->type != SPOOR_LAYER_OBJECTS &&
      layer->n_filled > (meaning.actor == SPOOR_PLAYER ? SPOOR_MAX_PLAYERS : layer->n_cells / 20) *
                            guess->source->maps->len)
    return false;
  if (is_terrain (meaning, SPOOR_FLOOR))
    return layer->type != SPOOR_LAYER_OBJECTS;
  settle_layer (guess, layer, meaning);

  /* One or two boxes add to the walls; four can be all of them. */
  guess->has_outline |=
      is_terrain (meaning, SPOOR_WALL) && (layer->type != SPOOR_LAYER_OBJECTS || layer->n_filled >= 4);
  return false;
}

static const SpoorSheet *
find_sheet (const SpoorSource *source, guint layer)
{
  for (guint i = 0; i < source->maps->len; i++)
    {
      const GArray *sheets = ((const SpoorMap *) source->maps->pdata[i])->sheets;

      for (guint place = 0; place < sheets->len; place++)
        if (g_array_index (sheets, SpoorSheet, place).layer == layer)
          return &g_array_index (sheets, SpoorSheet, place);
    }
  return NULL;
}

/* The maze is most likely in a layer of values, then in one that is neither scenery nor full. */
static double
rate_layer (const SpoorLayer *layer)
{
  bool is_scenery = layer->is_decoration || spoor_words_say_scenery (get_own_name (layer));
  double share;

  if (layer->type == SPOOR_LAYER_OBJECTS || layer->n_filled == 0)
    return 0;
  share = (double) layer->n_filled / (double) layer->n_cells;
  return 8 * (layer->type != SPOOR_LAYER_TILES) + 4 * !is_scenery + 2 * (!is_full (layer) && share > 0.1) +
         share;
}

static void
guess_main_layer (Guess *guess)
{
  const SpoorLayer *best = NULL;
  guint best_index = 0;

  for (guint i = 0; i < guess->source->layers->len; i++)
    if (rate_layer (spoor_source_get_layer (guess->source, i)) > (best != NULL ? rate_layer (best) : 0))
      best = spoor_source_get_layer (guess->source, best_index = i);
  if (best == NULL)
    return;
  if (best->type == SPOOR_LAYER_LETTERS)
    spoor_guess_letters (guess->mapping, find_sheet (guess->source, best_index), guess->is_open);
  else if (guess->has_outline)
    return;
  else if (is_full (best))
    spoor_guess_from_pattern (guess->mapping, find_sheet (guess->source, best_index), guess->is_open);
  else if (g_ascii_strcasecmp (get_own_name (best), "ground") == 0 && best->n_filled * 3 > best->n_cells * 2)
    mark_floor (guess, best);
  else
    settle_layer (guess, best, spoor_meaning_of_terrain (SPOOR_WALL));
}

static bool
has_walls (const Guess *guess)
{
  for (guint i = 0; i < guess->source->symbols->len; i++)
    if (is_terrain (guess->mapping->symbols[i].meaning, SPOOR_WALL))
      return true;
  return is_terrain (guess->mapping->ground.meaning, SPOOR_WALL);
}

/* Polylines are routes, and plain rectangles are the walls of a map that has no others. */
static void
guess_shapes (Guess *guess)
{
  bool needs_walls = !has_walls (guess);

  for (guint i = 0; i < guess->source->symbols->len; i++)
    {
      const SpoorSymbol *symbol = spoor_source_get_symbol (guess->source, i);

      if (guess->is_open[i] && symbol->shape == SPOOR_SHAPE_LINE)
        settle (guess, i, spoor_meaning_parse ("route"));
      else if (guess->is_open[i] && symbol->shape == SPOOR_SHAPE_BOX && needs_walls &&
               *symbol->name == '\0' && *symbol->class == '\0')
        settle (guess, i, spoor_meaning_of_terrain (SPOOR_WALL));
    }
}

SpoorMapping *
spoor_mapping_guess (SpoorSource *source)
{
  g_autofree bool *is_open = g_new (bool, source->symbols->len);
  g_autoptr (GPtrArray) floors = g_ptr_array_new ();
  Guess guess = { spoor_mapping_new (source), source, is_open };

  for (guint i = 0; i < source->symbols->len; i++)
    read_symbol (&guess, i);
  for (guint i = 0; i < source->layers->len; i++)
    if (read_layer_name (&guess, spoor_source_get_layer (source, i)))
      g_ptr_array_add (floors, spoor_source_get_layer (source, i));

  /* Beside a layer of walls, one of paths is only paint. */
  if (!guess.has_outline)
    for (guint i = 0; i < floors->len; i++)
      mark_floor (&guess, floors->pdata[i]);
  guess_main_layer (&guess);
  guess_shapes (&guess);
  return guess.mapping;
}
