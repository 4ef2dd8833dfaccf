/* Where the walls are. What the file states comes first, then what names say, and last the look of the
 * layers. A guess that buries the player or cuts off the goal gives way to the next. */
#include "formats/guess/guess-private.h"

#define MAX_RIVAL_LAYERS 4
#define MAX_OPENINGS 16
#define TRIAL_TILES (8 << 20) /* for all the trials together */

#define WALL spoor_meaning_of_terrain (SPOOR_WALL)
#define FLOOR spoor_meaning_of_terrain (SPOOR_FLOOR)

/* How to read a layer that nothing explains. */
typedef enum
{
  WAY_LIKELIEST,
  WAY_PATTERN,
  WAY_FILLED_IS_FLOOR,
  WAY_INVERTED,
} Way;

typedef struct
{
  int layer;   /* to read, or -1 for the likeliest if nothing names the walls */
  int unheard; /* a layer whose name is not believed, or -1 */
  Way way;
} Reading;

typedef struct
{
  const SpoorSource *source;
  SpoorMapping *known; /* from the symbols alone */
  bool *is_trodden;
  GArray *ranking; /* of guint: the layers that might hold the maze, the likeliest first */
  SpoorMapping *best;
  SpoorFlaws flaws;
  gint64 budget;
} Search;

static const SpoorSheet *
find_sheet (const SpoorSource *source, guint layer)
{
  for (guint i = 0; i < source->maps->len; i++)
    for (guint place = 0; place < spoor_source_get_map (source, i)->sheets->len; place++)
      if (spoor_map_get_sheet (spoor_source_get_map (source, i), place)->layer == layer)
        return spoor_map_get_sheet (spoor_source_get_map (source, i), place);
  return NULL;
}

static double
get_share (const SpoorLayer *layer)
{
  return layer->n_cells > 0 ? (double) layer->n_filled / (double) layer->n_cells : 0;
}

/* The maze is most likely in a layer of values, then in one that is neither scenery nor full. */
static double
rate_layer (const SpoorLayer *layer)
{
  return 8 * (layer->type != SPOOR_LAYER_TILES) + 4 * !(layer->is_hidden || spoor_layer_is_scenery (layer)) +
         2 * (!spoor_layer_is_full (layer) && get_share (layer) > 0.1) + get_share (layer);
}

static int
compare_layers (gconstpointer a, gconstpointer b, gpointer source)
{
  double first = rate_layer (spoor_source_get_layer (source, *(const guint *) a));
  double second = rate_layer (spoor_source_get_layer (source, *(const guint *) b));

  return (first < second) - (first > second);
}

static GArray *
rank_layers (SpoorSource *source)
{
  GArray *ranking = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < source->layers->len; i++)
    {
      const SpoorLayer *layer = spoor_source_get_layer (source, i);

      if (layer->type != SPOOR_LAYER_OBJECTS && layer->n_filled > 0 && !layer->is_art &&
          layer->solidity != SPOOR_SOLIDITY_PASSABLE)
        g_array_append_val (ranking, i);
    }
  g_array_sort_with_data (ranking, compare_layers, source);
  return ranking;
}

/* Whether the file marks its walls as such: then what it does not mark is none. */
static bool
states_outline (const SpoorMapping *mapping)
{
  for (guint i = 0; i < mapping->source->symbols->len; i++)
    {
      const SpoorSymbol *symbol = spoor_source_get_symbol (mapping->source, i);
      const SpoorLayer *layer = spoor_source_get_layer (mapping->source, symbol->layer);
      const SpoorChoice *choice = &mapping->symbols[i];

      if (layer->type == SPOOR_LAYER_OBJECTS
              ? layer->n_filled < 4 || (*layer->class == '\0' && layer->solidity != SPOOR_SOLIDITY_SOLID)
              : layer->type == SPOOR_LAYER_LETTERS)
        continue;
      if (*symbol->stated != '\0'
              ? choice->meaning.type == SPOOR_MEANS_TERRAIN
              : spoor_meaning_equal (choice->meaning, WALL) &&
                    (choice->basis == SPOOR_BY_FILE || *symbol->group != '\0' || *layer->class != '\0'))
        return true;
    }
  return false;
}

/* Returns whether a layer's name says what is in it. */
static bool
read_layer_name (const Search *search, const SpoorLayer *layer, SpoorMeaning *meaning)
{
  bool has_values =
      search->ranking->len > 0 &&
      spoor_source_get_layer (search->source, g_array_index (search->ranking, guint, 0))->type ==
          SPOOR_LAYER_VALUES;

  if (layer->n_filled == 0 || layer->is_art || spoor_layer_is_full (layer) ||
      spoor_words_say_scenery (layer->class) ||
      !spoor_guess_from_words (spoor_layer_get_own_name (layer), meaning))
    return false;
  if (layer->type == SPOOR_LAYER_OBJECTS)
    return !spoor_meaning_is_floor (*meaning);

  /* A layer of tiles called "Player" is as a rule the one that the player is drawn in. */
  if (meaning->type == SPOOR_MEANS_ACTOR)
    return layer->n_filled <= (meaning->actor == SPOOR_PLAYER ? SPOOR_MAX_PLAYERS : layer->n_cells / 20) *
                                  search->source->maps->len;

  /* Beside a layer of values, tiles only show the walls. */
  return !(has_values && layer->type == SPOOR_LAYER_TILES &&
           (spoor_meaning_blocks (*meaning) || spoor_meaning_is_floor (*meaning)));
}

/* A layer that marks the floor leaves the walls empty. */
static void
mark_floor (SpoorMapping *mapping, const SpoorLayer *layer, SpoorBasis basis)
{
  spoor_guess_settle_layer (mapping, layer, FLOOR, basis);
  mapping->ground = (SpoorChoice){ WALL, basis };
}

static bool
holds_wall (const SpoorMapping *mapping, const SpoorLayer *layer)
{
  for (guint i = 0; i < layer->symbols->len; i++)
    if (spoor_meaning_blocks (mapping->symbols[spoor_layer_get_symbol (layer, i)].meaning))
      return true;
  return false;
}

/* Returns whether something now says where the walls are. */
static bool
read_layer_names (const Search *search, SpoorMapping *mapping, int unheard)
{
  g_autoptr (GPtrArray) floors = g_ptr_array_new ();
  bool has_outline = states_outline (mapping);

  for (guint i = 0; i < search->source->layers->len; i++)
    {
      SpoorLayer *layer = spoor_source_get_layer (search->source, i);
      SpoorMeaning meaning;

      if (spoor_guess_from_words (layer->class, &meaning) && spoor_meaning_is_floor (meaning) &&
          layer->type != SPOOR_LAYER_OBJECTS && !spoor_layer_is_full (layer))
        g_ptr_array_add (floors, layer);
      else if ((int) i == unheard || !read_layer_name (search, layer, &meaning))
        continue;
      else if (spoor_meaning_is_floor (meaning))
        g_ptr_array_add (floors, layer);
      else
        {
          spoor_guess_settle_layer (mapping, layer, meaning, SPOOR_BY_NAME);

          /* One or two boxes add to the walls; four can be all of them. */
          has_outline |= spoor_meaning_equal (meaning, WALL) && holds_wall (mapping, layer) &&
                         (layer->type != SPOOR_LAYER_OBJECTS || layer->n_filled >= 4);
        }
    }

  /* Beside a layer of walls, one of paths is only paint. */
  for (guint i = 0; !has_outline && i < floors->len; i++)
    mark_floor (mapping, floors->pdata[i], SPOOR_BY_NAME);
  return has_outline || floors->len > 0;
}

/* Text whose cells are numbers of any size is a layer of tiles, and not of letters. */
static bool
has_letters (const SpoorSource *source, const SpoorLayer *layer)
{
  bool has_long = layer->n_filled < layer->n_cells;

  for (guint i = 0; layer->type == SPOOR_LAYER_LETTERS && i < layer->symbols->len; i++)
    {
      const char *id = spoor_source_get_symbol (source, spoor_layer_get_symbol (layer, i))->id;

      if (id[strspn (id, "0123456789 ")] != '\0')
        return true;
      has_long |= id[1] != '\0';
    }
  return layer->type == SPOOR_LAYER_LETTERS && !has_long;
}

static void
read_layer (const Search *search, SpoorMapping *mapping, guint index, Way way)
{
  const SpoorLayer *layer = spoor_source_get_layer (search->source, index);
  const SpoorSheet *sheet = find_sheet (search->source, index);
  bool is_ground =
      g_ascii_strcasecmp (spoor_layer_get_own_name (layer), "ground") == 0 && get_share (layer) > 2.0 / 3;

  if (has_letters (search->source, layer))
    spoor_guess_letters (mapping, sheet, way == WAY_INVERTED);
  else if (spoor_layer_is_full (layer) || way == WAY_PATTERN || way == WAY_INVERTED)
    {
      spoor_guess_from_pattern (mapping, sheet, search->is_trodden, way == WAY_INVERTED);
      if (!spoor_layer_is_full (layer))
        mapping->ground = (SpoorChoice){ WALL, SPOOR_BY_PATTERN };
    }
  else if (is_ground != (way == WAY_FILLED_IS_FLOOR))
    mark_floor (mapping, layer, SPOOR_BY_PATTERN);
  else
    spoor_guess_settle_layer (mapping, layer, WALL, SPOOR_BY_PATTERN);
}

/* Polylines are routes, and plain rectangles are the walls of a map that has no others. */
static void
guess_shapes (SpoorMapping *mapping)
{
  bool needs_walls = !spoor_meaning_blocks (mapping->ground.meaning);

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    needs_walls &= !spoor_meaning_equal (mapping->symbols[i].meaning, WALL);
  for (guint i = 0; i < mapping->source->symbols->len; i++)
    {
      const SpoorSymbol *symbol = spoor_source_get_symbol (mapping->source, i);

      if (symbol->shape == SPOOR_SHAPE_LINE)
        spoor_guess_settle (mapping, i, spoor_meaning_parse ("route"), SPOOR_BY_PATTERN);
      else if (symbol->shape == SPOOR_SHAPE_BOX && needs_walls && *symbol->name == '\0' &&
               *symbol->class == '\0')
        spoor_guess_settle (mapping, i, WALL, SPOOR_BY_PATTERN);
    }
}

static SpoorMapping *
read_map (const Search *search, Reading reading, bool *has_outline)
{
  SpoorMapping *mapping = spoor_mapping_copy (search->known);

  *has_outline = read_layer_names (search, mapping, reading.unheard);
  if (reading.layer < 0 && search->ranking->len > 0 &&
      (!*has_outline ||
       spoor_source_get_layer (search->source, g_array_index (search->ranking, guint, 0))->type ==
           SPOOR_LAYER_LETTERS))
    reading.layer = (int) g_array_index (search->ranking, guint, 0);
  if (reading.layer >= 0)
    read_layer (search, mapping, reading.layer, reading.way);
  guess_shapes (mapping);
  return mapping;
}

static bool
is_done (const Search *search)
{
  return search->flaws.n_buried + search->flaws.n_cut_off == 0 || search->budget <= 0;
}

/* Takes the mapping. Doing away with the walls is no cure. */
static void
weigh (Search *search, SpoorMapping *rival)
{
  SpoorFlaws flaws = spoor_guess_try (rival, &search->budget);

  if (search->budget > 0 && flaws.n_bare <= search->flaws.n_bare &&
      (flaws.n_buried != search->flaws.n_buried ? flaws.n_buried < search->flaws.n_buried
                                                : flaws.n_cut_off < search->flaws.n_cut_off))
    {
      spoor_mapping_free (search->best);
      search->best = rival;
      search->flaws = flaws;
    }
  else
    spoor_mapping_free (rival);
}

static void
try_reading (Search *search, Reading reading)
{
  bool has_outline;

  if (!is_done (search))
    weigh (search, read_map (search, reading, &has_outline));
}

/* Where names give the walls, one layer may only look as if it did, or may hold the floor as well. */
static void
doubt_names (Search *search)
{
  for (guint i = 0; i < search->source->layers->len && !is_done (search); i++)
    {
      const SpoorLayer *layer = spoor_source_get_layer (search->source, i);
      SpoorMeaning meaning;

      if (!read_layer_name (search, layer, &meaning) ||
          !(spoor_meaning_blocks (meaning) || spoor_meaning_is_floor (meaning)))
        continue;
      if (layer->type != SPOOR_LAYER_OBJECTS && get_share (layer) > 0.6 && search->flaws.n_buried > 0)
        try_reading (search, (Reading){ (int) i, (int) i, WAY_PATTERN });
      try_reading (search, (Reading){ -1, (int) i });
    }
}

static void
doubt_pattern (Search *search, Way way)
{
  for (guint i = 0; i < MIN (search->ranking->len, MAX_RIVAL_LAYERS); i++)
    {
      int index = (int) g_array_index (search->ranking, guint, i);
      const SpoorLayer *layer = spoor_source_get_layer (search->source, index);

      if (i == 0 ? way != WAY_LIKELIEST : !spoor_layer_is_scenery (layer) && get_share (layer) > 0.1)
        try_reading (search, (Reading){ index, -1, way });
    }
}

/* One kind of tile that was taken for a wall may be a doorway, or a mat to start on. */
static void
try_openings (Search *search)
{
  g_autoptr (SpoorMapping) first = spoor_mapping_copy (search->best);
  guint n_tried = 0;

  for (guint i = 0; i < search->source->symbols->len && n_tried < MAX_OPENINGS && !is_done (search); i++)
    {
      const SpoorSymbol *symbol = spoor_source_get_symbol (search->source, i);
      const SpoorLayer *layer = spoor_source_get_layer (search->source, symbol->layer);
      SpoorMapping *rival;

      if (first->symbols[i].basis != SPOOR_BY_PATTERN || !spoor_meaning_blocks (first->symbols[i].meaning) ||
          symbol->count * (search->is_trodden[i] ? 3 : 10) > layer->n_filled)
        continue;
      rival = spoor_mapping_copy (search->best);
      rival->symbols[i].meaning = FLOOR;
      weigh (search, rival);
      n_tried++;
    }
}

static bool
has_guessed_walls (const SpoorMapping *mapping)
{
  for (guint i = 0; i < mapping->source->symbols->len; i++)
    if (spoor_meaning_blocks (mapping->symbols[i].meaning) && mapping->symbols[i].basis < SPOOR_BY_FILE)
      return true;
  return spoor_meaning_blocks (mapping->ground.meaning);
}

static void
find_walls (Search *search)
{
  bool has_outline;

  search->best = read_map (search, (Reading){ -1, -1 }, &has_outline);
  if (!has_guessed_walls (search->best))
    return;
  search->flaws = spoor_guess_try (search->best, &search->budget);
  if (has_outline)
    {
      doubt_names (search);
      return;
    }
  doubt_pattern (search, WAY_PATTERN);
  try_openings (search);
  doubt_pattern (search, WAY_LIKELIEST);
  if (search->flaws.n_buried > 0)
    doubt_pattern (search, WAY_FILLED_IS_FLOOR);
  doubt_pattern (search, WAY_INVERTED);
}

/* What is said not to collide is floor where nothing lies below it. */
static void
lay_floor (SpoorMapping *mapping)
{
  for (guint i = 0; i < mapping->source->symbols->len; i++)
    if (spoor_source_get_symbol (mapping->source, i)->layer == 0 &&
        spoor_source_get_symbol (mapping->source, i)->solidity == SPOOR_SOLIDITY_PASSABLE &&
        spoor_source_get_layer (mapping->source, 0)->type != SPOOR_LAYER_OBJECTS)
      spoor_guess_settle (mapping, i, FLOOR, SPOOR_BY_FILE);
}

SpoorMapping *
spoor_mapping_guess (SpoorSource *source)
{
  g_autoptr (SpoorMapping) known = spoor_mapping_new (source);
  g_autoptr (SpoorMapping) named = NULL;
  g_autoptr (GArray) ranking = rank_layers (source);
  g_autofree bool *is_trodden = NULL;
  Search search = { source, known, .ranking = ranking, .budget = TRIAL_TILES };

  spoor_guess_symbols (known);
  named = spoor_mapping_copy (known);
  read_layer_names (&search, named, -1);
  is_trodden = spoor_guess_find_trodden (named);
  search.is_trodden = is_trodden;
  find_walls (&search);
  spoor_guess_locks (search.best);
  lay_floor (search.best);
  spoor_guess_strangers (search.best);
  return search.best;
}
