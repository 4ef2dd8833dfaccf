/* An LDtk layer's entities, with their tags, fields and pictures. */
#include <math.h>

#include "formats/import/meaning.h"
#include "formats/import/properties.h"
#include "formats/ldtk/ldtk.h"

#define MAX_WORDS 256

static SpoorPoint
locate_cell (const SpoorLdtkLayer *layer, double x, double y)
{
  return (SpoorPoint){ (layer->offset.x + (x + 0.5) * layer->grid) / layer->tile,
                       (layer->offset.y + (y + 0.5) * layer->grid) / layer->tile };
}

static void
add_point (const SpoorLdtkLayer *layer, const SpoorValue *value, GArray *route)
{
  SpoorPoint point =
      locate_cell (layer, spoor_ldtk_read_pixels (value, "cx"), spoor_ldtk_read_pixels (value, "cy"));

  if (!JSON_NODE_HOLDS_NULL (value->node))
    g_array_append_val (route, point);
}

/* LDtk draws a path from the entity through its point, or its list of them. */
static GArray *
read_route (const SpoorLdtkLayer *layer, const SpoorValue *points, SpoorPoint start)
{
  GArray *route = g_array_append_val (spoor_points_new (), start);

  if (!JSON_NODE_HOLDS_ARRAY (points->node))
    add_point (layer, points, route);
  for (guint i = 0; JSON_NODE_HOLDS_ARRAY (points->node) && i < spoor_value_length (points, G_MAXUINT); i++)
    {
      SpoorValue element = spoor_value_element (points, i);

      add_point (layer, &element, route);
    }
  return route;
}

JsonObject *
spoor_ldtk_read_fields (const SpoorValue *owner)
{
  SpoorValue fields = spoor_value_member (owner, "fieldInstances");
  JsonObject *properties = NULL;

  for (guint i = 0; i < spoor_value_length (&fields, SPOOR_LDTK_MAX_DEFINITIONS); i++)
    {
      SpoorValue field = spoor_value_element (&fields, i);
      SpoorValue value = spoor_value_member (&field, "__value");

      if (value.node == NULL)
        continue;
      if (properties == NULL)
        properties = json_object_new ();
      json_object_set_member (properties, spoor_read_text (&field, "__identifier", ""),
                              json_node_copy (value.node));
    }
  return properties;
}

/* A field that is called a route is the likeliest one, then a list of points, then one point. */
static int
rate_route (const SpoorValue *field)
{
  const char *type = spoor_read_text (field, "__type", "");
  SpoorValue value = spoor_value_member (field, "__value");
  bool is_list = g_ascii_strcasecmp (type, "Array<Point>") == 0;

  if (value.node == NULL ||
      (is_list ? spoor_value_length (&value, G_MAXUINT) == 0 : g_ascii_strcasecmp (type, "Point") != 0))
    return 0;
  return spoor_name_is_among (spoor_read_text (field, "__identifier", ""), SPOOR_ROUTE_NAMES) ? 3
                                                                                              : 1 + is_list;
}

static void
find_route (const SpoorLdtkLayer *layer, const SpoorValue *entity, SpoorObject *object)
{
  SpoorValue fields = spoor_value_member (entity, "fieldInstances");
  SpoorValue best = spoor_value_root (entity->log, NULL);
  SpoorValue points;

  for (guint i = 0; i < spoor_value_length (&fields, SPOOR_LDTK_MAX_DEFINITIONS); i++)
    {
      SpoorValue field = spoor_value_element (&fields, i);

      if (rate_route (&field) > rate_route (&best))
        best = field;
    }
  if (best.node == NULL || object->properties == NULL)
    return;
  points = spoor_value_member (&best, "__value");
  object->route = read_route (layer, &points, object->anchor);
  if (rate_route (&best) > 1)
    json_object_remove_member (object->properties, spoor_read_text (&best, "__identifier", ""));
}

static const char *
read_tags (const SpoorLdtkLayer *layer, const SpoorValue *entity)
{
  SpoorValue tags = spoor_value_member (entity, "__tags");
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < spoor_value_length (&tags, SPOOR_LDTK_MAX_DEFINITIONS) && words->len < MAX_WORDS; i++)
    {
      SpoorValue tag = spoor_value_element (&tags, i);

      g_string_append_printf (words, i > 0 ? ", %s" : "%s", spoor_value_text (&tag, ""));
    }
  return spoor_reader_keep (layer->reader, words->str);
}

/* Notes the fields that refer to entities, and returns the value of an enum that names a brain, or NULL. */
static const char *
read_types (const SpoorLdtkLayer *layer, const SpoorValue *entity, SpoorObject *object)
{
  SpoorValue fields = spoor_value_member (entity, "fieldInstances");
  const char *brain = NULL;

  for (guint i = 0; i < spoor_value_length (&fields, SPOOR_LDTK_MAX_DEFINITIONS); i++)
    {
      SpoorValue field = spoor_value_element (&fields, i);
      const char *type = spoor_read_text (&field, "__type", "");
      const char *name = spoor_read_text (&field, "__identifier", "");
      const char *text = spoor_properties_get_text (object->properties, name);

      if (strstr (type, "EntityRef") != NULL)
        spoor_reader_add_reference (layer->reader, object, name);
      else if (strstr (type, "Enum.") != NULL && text != NULL && !spoor_property_is_read (name) &&
               spoor_find_preset (text) != NULL)
        brain = text;
    }
  return brain;
}

static void
show_entity (const SpoorLdtkLayer *layer, const SpoorValue *entity, SpoorPoint size, SpoorObject *object)
{
  SpoorValue rectangle = spoor_value_member (entity, "__tile");
  SpoorValue entities = spoor_value_member (layer->definitions, "entities");
  SpoorValue definition =
      spoor_ldtk_find_entry (&entities, "uid", spoor_read_int (entity, "defUid", 0, G_MAXUINT32, 0));
  const char *mode = spoor_read_text (&definition, "tileRenderMode", "");
  SpoorPoint own = { spoor_ldtk_read_pixels (&rectangle, "w"), spoor_ldtk_read_pixels (&rectangle, "h") };
  SpoorPoint at = spoor_ldtk_read_pair (entity, "px");
  SpoorPoint pivot = spoor_ldtk_read_pair (entity, "__pivot");
  SpoorArtCell cell = own.x > 0 && own.y > 0 ? spoor_ldtk_get_picture (layer, &rectangle) : 0;

  if (cell == 0)
    return;
  if (g_str_has_prefix (mode, "FullSize"))
    size = own;
  else if (g_str_equal (mode, "FitInside"))
    size = (SpoorPoint){ MIN (size.x, size.y * own.x / own.y), MIN (size.y, size.x * own.y / own.x) };
  object->picture =
      (SpoorArtObject){ cell, at.x - pivot.x * size.x, at.y + (1 - pivot.y) * size.y, size.x, size.y };
}

static void
read_entity (const SpoorLdtkLayer *layer, const SpoorValue *entity, bool is_shown)
{
  SpoorPoint at = spoor_ldtk_read_pair (entity, "px");
  SpoorPoint pivot = spoor_ldtk_read_pair (entity, "__pivot");
  SpoorPoint cell = spoor_ldtk_read_pair (entity, "__grid");
  SpoorPoint size = { spoor_ldtk_read_pixels (entity, "width"), spoor_ldtk_read_pixels (entity, "height") };
  SpoorObject object = { .shape = SPOOR_SHAPE_SPRITE };
  SpoorSymbol sort = { layer->index, SPOOR_SYMBOL_BLANK };

  /* A tall one stands at its feet, wherever its pivot is. */
  if (size.y > size.x && size.y > layer->grid)
    cell.y = ceil ((at.y + (1 - pivot.y) * size.y) / layer->grid - 0.5) - 1;
  object.anchor = locate_cell (layer, cell.x, cell.y);
  object.outline = spoor_box_outline ((layer->offset.x + at.x - pivot.x * size.x) / layer->tile,
                                      (layer->offset.y + at.y - pivot.y * size.y) / layer->tile,
                                      size.x / layer->tile, size.y / layer->tile);
  object.id = spoor_reader_keep (layer->reader, spoor_read_text (entity, "iid", ""));
  object.properties = spoor_ldtk_read_fields (entity);
  object.art_layer = layer->reader->map->art->layers->len - is_shown;
  find_route (layer, entity, &object);
  if (is_shown)
    show_entity (layer, entity, size, &object);
  sort.class = spoor_reader_keep (layer->reader, spoor_read_text (entity, "__identifier", ""));
  sort.group = read_tags (layer, entity);
  sort.clues = spoor_reader_keep (layer->reader, read_types (layer, entity, &object));
  sort.solidity = spoor_properties_get_solidity (object.properties);
  sort.colour = spoor_reader_keep (layer->reader, spoor_read_text (entity, "__smartColor", ""));
  spoor_ldtk_read_picture (layer, &sort, entity, "__tile");
  spoor_reader_add_object (layer->reader, &object, &sort);
}

void
spoor_ldtk_read_entities (const SpoorLdtkLayer *layer)
{
  SpoorValue entities = spoor_value_member (layer->instance, "entityInstances");
  bool is_shown = spoor_ldtk_add_art_layer (layer, SPOOR_ART_LAYER_OBJECTS) != NULL;

  for (guint i = 0; i < spoor_value_length (&entities, G_MAXUINT); i++)
    {
      SpoorValue entity = spoor_value_element (&entities, i);

      read_entity (layer, &entity, is_shown);
    }
}
