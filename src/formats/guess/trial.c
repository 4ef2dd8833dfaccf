/* Looks at the levels that a guess would give. */
#include "formats/guess/guess-private.h"
#include "formats/import/painting.h"

#define MAX_STRANGERS 32 /* of one sort in a map; more are scenery */
#define MAX_FIGURE_WIDTH 2.01
#define MAX_FIGURE_HEIGHT 3.01

static bool
is_cut_off (const SpoorPainting *painting)
{
  g_autofree bool *is_reached = spoor_painting_flood (painting);
  gsize n_tiles = (gsize) painting->map->area.width * painting->map->area.height;
  guint n_exits[2] = { 0 }; /* out of reach, and in it */
  guint n_things[2] = { 0 };
  gsize n_reached = 0;

  for (gsize i = 0; i < n_tiles; i++)
    {
      const SpoorTileType *type = painting->types[painting->tiles[i]];

      n_reached += is_reached[i];
      n_exits[is_reached[i]] += spoor_tile_type_is (type, SPOOR_TILE_EXIT);
      n_things[is_reached[i]] += spoor_tile_type_is (type, SPOOR_TILE_SCORES | SPOOR_TILE_CARRIED);
    }
  return n_reached <= 1 || (n_exits[false] > 0 && n_exits[true] == 0) || n_things[false] > n_things[true];
}

static void
try_map (const SpoorMapping *mapping, const SpoorMap *map, SpoorFlaws *flaws)
{
  g_autoptr (SpoorPainting) painting = spoor_painting_new (mapping, map);
  gsize n_tiles = (gsize) map->area.width * map->area.height;
  gsize n_walls = 0;
  guint n_buried = 0;

  for (gsize i = 0; i < n_tiles; i++)
    n_walls += painting->blocks[painting->tiles[i]];
  for (guint i = 0; i < painting->starts->len; i++)
    n_buried += painting->blocks[painting->tiles[g_array_index (painting->starts, guint, i)]];
  flaws->n_bare += n_walls < (gsize) map->area.width + map->area.height;
  flaws->n_buried += n_buried;
  flaws->n_cut_off += painting->starts->len > 0 && (n_buried > 0 || is_cut_off (painting));
}

SpoorFlaws
spoor_guess_try (const SpoorMapping *mapping, gint64 *budget)
{
  SpoorFlaws flaws = { 0 };
  bool has_player = false;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    has_player |= spoor_meaning_is_actor (mapping->symbols[i].meaning, SPOOR_PLAYER);
  *budget -= (gint64) mapping->source->n_painted;
  for (guint i = 0; has_player && i < mapping->source->maps->len; i++)
    {
      const SpoorMap *map = spoor_source_get_map (mapping->source, i);

      if ((*budget -= (gint64) map->area.width * map->area.height) > 0)
        try_map (mapping, map, &flaws);
    }
  return flaws;
}

static void
tread (const SpoorMap *map, SpoorPoint point, bool *is_trodden)
{
  for (guint i = 0; i < map->sheets->len; i++)
    {
      guint32 cell = spoor_sheet_get_cell_at (spoor_map_get_sheet (map, i), point);

      if (cell != 0)
        is_trodden[cell - 1] = true;
    }
}

bool *
spoor_guess_find_trodden (const SpoorMapping *mapping)
{
  bool *is_trodden = g_new0 (bool, mapping->source->symbols->len + 1);

  for (guint i = 0; i < mapping->source->maps->len; i++)
    {
      const SpoorMap *map = spoor_source_get_map (mapping->source, i);

      for (guint place = 0; place < map->objects->len; place++)
        {
          const SpoorObject *object = spoor_map_get_object (map, place);
          SpoorMeaning meaning = mapping->symbols[object->symbol].meaning;

          if (spoor_meaning_is_actor (meaning, SPOOR_PLAYER) || spoor_meaning_is_actor (meaning, SPOOR_ENEMY))
            tread (map, object->anchor, is_trodden);
        }
    }
  return is_trodden;
}

static bool
might_be_alive (const SpoorSource *source, const SpoorSymbol *symbol)
{
  const SpoorLayer *layer = spoor_source_get_layer (source, symbol->layer);

  return layer->type == SPOOR_LAYER_OBJECTS && !layer->is_hidden && !spoor_layer_is_scenery (layer) &&
         symbol->most <= MAX_STRANGERS && symbol->shape <= SPOOR_SHAPE_ELLIPSE &&
         (*symbol->name != '\0' || *symbol->class != '\0') && !spoor_words_say_lifeless (symbol->name) &&
         !spoor_words_say_lifeless (symbol->class) && !spoor_words_say_lifeless (symbol->group);
}

static bool
stands_like_actor (const SpoorPainting *painting, const SpoorObject *object)
{
  SpoorTile at = spoor_map_locate (painting->map, object->anchor);

  for (guint i = 1; object->outline != NULL && i < object->outline->len; i++)
    {
      SpoorPoint first = g_array_index (object->outline, SpoorPoint, 0);
      SpoorPoint point = g_array_index (object->outline, SpoorPoint, i);

      if (fabs (point.x - first.x) > MAX_FIGURE_WIDTH || fabs (point.y - first.y) > MAX_FIGURE_HEIGHT)
        return false;
    }
  return spoor_map_contains (painting->map, at) &&
         spoor_tile_type_is (painting->types[painting->tiles[spoor_map_index (painting->map, at)]],
                             SPOOR_TILE_OPEN);
}

void
spoor_guess_strangers (SpoorMapping *mapping)
{
  const SpoorSource *source = mapping->source;
  g_autofree bool *is_stranger = g_new0 (bool, source->symbols->len + 1);

  for (guint i = 0; i < source->symbols->len; i++)
    is_stranger[i] =
        spoor_guess_is_open (mapping, i) && might_be_alive (source, spoor_source_get_symbol (source, i));
  for (guint i = 0; i < source->maps->len; i++)
    {
      const SpoorMap *map = spoor_source_get_map (source, i);
      g_autoptr (SpoorPainting) painting = NULL;

      for (guint place = 0; place < map->objects->len; place++)
        {
          const SpoorObject *object = spoor_map_get_object (map, place);

          if (is_stranger[object->symbol] && painting == NULL)
            painting = spoor_painting_new (mapping, map);
          is_stranger[object->symbol] = is_stranger[object->symbol] && stands_like_actor (painting, object);
        }
    }
  for (guint i = 0; i < source->symbols->len; i++)
    if (is_stranger[i])
      spoor_guess_settle (mapping, i, spoor_meaning_parse ("enemy"), SPOOR_BY_PATTERN);
}
