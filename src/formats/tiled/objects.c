/* An object layer's objects, with their templates, as outlines in tiles. */
#include <math.h>

#include "formats/tiled/tiled.h"

#define ELLIPSE_CORNERS 32

/* An object, and the template that fills in what it leaves out. */
typedef struct
{
  const SpoorValue *object;
  SpoorValue root; /* of the template's file */
  SpoorValue template;
  char *path;
} Instance;

/* JSON has one under `key`; the tree made from XML has a list under `list_key`. */
static SpoorValue
get_template_part (const SpoorValue *root, const char *key, const char *list_key)
{
  SpoorValue list = spoor_value_member (root, list_key);
  SpoorValue part = spoor_value_member (root, key);

  if (part.node == NULL)
    part.node = spoor_value_element (&list, 0).node;
  return part;
}

static const SpoorValue *
find_owner (const Instance *instance, const char *key)
{
  return spoor_value_member (instance->object, key).node != NULL ? instance->object : &instance->template;
}

static double
read_pixels (const Instance *instance, const char *key)
{
  return spoor_read_number (find_owner (instance, key), key, -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
}

static bool
has_flag (const Instance *instance, const char *key)
{
  SpoorValue value = spoor_value_member (find_owner (instance, key), key);

  return value.node != NULL &&
         (json_node_get_value_type (value.node) != G_TYPE_BOOLEAN || json_node_get_boolean (value.node));
}

static GArray *
read_points (const Instance *instance, const char *key)
{
  SpoorValue list = spoor_value_member (find_owner (instance, key), key);
  GArray *points = spoor_points_new ();

  for (guint i = 0; i < spoor_value_length (&list, G_MAXUINT); i++)
    {
      SpoorValue element = spoor_value_element (&list, i);
      SpoorPoint point;

      point.x = spoor_read_number (&element, "x", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
      point.y = spoor_read_number (&element, "y", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
      g_array_append_val (points, point);
    }
  return points;
}

static GArray *
outline_ellipse (SpoorPoint size)
{
  GArray *points = spoor_points_new ();

  for (int i = 0; i < ELLIPSE_CORNERS; i++)
    {
      double angle = 2 * G_PI * i / ELLIPSE_CORNERS;
      SpoorPoint point = { size.x * (1 + cos (angle)) / 2, size.y * (1 + sin (angle)) / 2 };

      g_array_append_val (points, point);
    }
  return points;
}

/* Where a tile object's picture lies, in pixels from its x and y before it is turned. */
typedef struct
{
  SpoorPoint corner; /* the top left one */
  SpoorPoint size;
  SpoorPoint scale;
} Frame;

static Frame
frame_tile (const Instance *instance, SpoorTiledTile tile, SpoorPoint grid)
{
  SpoorPoint own = spoor_tile_get_size (tile);
  SpoorPoint pivot = tile.tileset != NULL ? tile.tileset->pivot : (SpoorPoint){ 0, 1 };
  SpoorPoint offset = tile.tileset != NULL ? tile.tileset->offset : (SpoorPoint){ 0, 0 };
  Frame frame = { .size = { read_pixels (instance, "width"), read_pixels (instance, "height") } };

  own = own.x > 0 && own.y > 0 ? own : grid;
  frame.size = frame.size.x != 0 && frame.size.y != 0 ? frame.size : own;
  frame.scale = (SpoorPoint){ frame.size.x / own.x, frame.size.y / own.y };
  frame.corner = (SpoorPoint){ offset.x * frame.scale.x - frame.size.x * pivot.x,
                               offset.y * frame.scale.y - frame.size.y * pivot.y };
  return frame;
}

/* A tall picture stands at its feet. As a wall it is its collision shape, if it has one: a tree's trunk. */
static SpoorObject
shape_tile (SpoorTiledTile tile, guint32 gid, Frame frame, SpoorPoint grid)
{
  SpoorObject shape = { .shape = SPOOR_SHAPE_SPRITE };
  SpoorPoint low = { 0, 0 };
  SpoorPoint high = frame.size;
  SpoorPoint shape_low, shape_high;

  shape.anchor = (SpoorPoint){ frame.corner.x + frame.size.x / 2,
                               frame.corner.y + frame.size.y - MIN (frame.size.y, grid.y) / 2 };
  if (spoor_tile_get_collision (tile, &shape_low, &shape_high))
    {
      low = (SpoorPoint){ shape_low.x * frame.scale.x, shape_low.y * frame.scale.y };
      high = (SpoorPoint){ shape_high.x * frame.scale.x, shape_high.y * frame.scale.y };
    }
  shape.outline =
      spoor_box_outline (frame.corner.x + (gid & SPOOR_CELL_FLIP_X ? frame.size.x - high.x : low.x),
                         frame.corner.y + (gid & SPOOR_CELL_FLIP_Y ? frame.size.y - high.y : low.y),
                         high.x - low.x, high.y - low.y);
  return shape;
}

/* In pixels from the object's x and y, before it is turned. */
static SpoorObject
read_shape (const Instance *instance, SpoorPoint grid)
{
  SpoorPoint size = { read_pixels (instance, "width"), read_pixels (instance, "height") };
  SpoorObject shape = { .shape = SPOOR_SHAPE_BOX, .anchor = { size.x / 2, size.y / 2 } };
  bool is_line = has_flag (instance, "polyline");

  /* A box of a figure's build stands at its feet too. */
  if (size.y > size.x && size.y > grid.y && size.x <= 2 * grid.x)
    shape.anchor.y = size.y - grid.y / 2;
  if (is_line || has_flag (instance, "polygon"))
    {
      shape.shape = is_line ? SPOOR_SHAPE_LINE : SPOOR_SHAPE_POLYGON;
      shape.outline = read_points (instance, is_line ? "polyline" : "polygon");
      shape.anchor =
          shape.outline->len > 0 ? g_array_index (shape.outline, SpoorPoint, 0) : (SpoorPoint){ 0, 0 };
    }
  else if (has_flag (instance, "point") || (size.x == 0 && size.y == 0))
    shape.shape = SPOOR_SHAPE_POINT;
  else if (has_flag (instance, "ellipse") || has_flag (instance, "capsule"))
    {
      shape.shape = SPOOR_SHAPE_ELLIPSE;
      shape.outline = outline_ellipse (size);
    }
  else
    {
      shape.shape = has_flag (instance, "text") ? SPOOR_SHAPE_TEXT : SPOOR_SHAPE_BOX;
      shape.outline = spoor_box_outline (0, 0, size.x, size.y);
    }
  return shape;
}

static SpoorPoint
place_point (SpoorPoint point, SpoorPoint origin, double angle, SpoorPoint tile_size)
{
  return (SpoorPoint){ (origin.x + point.x * cos (angle) - point.y * sin (angle)) / tile_size.x,
                       (origin.y + point.x * sin (angle) + point.y * cos (angle)) / tile_size.y };
}

static void
place_object (SpoorObject *object, const Instance *instance, SpoorPoint offset, SpoorPoint tile_size)
{
  SpoorPoint origin = { offset.x + read_pixels (instance, "x"), offset.y + read_pixels (instance, "y") };
  double angle = read_pixels (instance, "rotation") * G_PI / 180;

  object->anchor = place_point (object->anchor, origin, angle, tile_size);
  for (guint i = 0; object->outline != NULL && i < object->outline->len; i++)
    g_array_index (object->outline, SpoorPoint, i) =
        place_point (g_array_index (object->outline, SpoorPoint, i), origin, angle, tile_size);
}

static void
show_tile (SpoorTiledReader *tiled,
           const Instance *instance,
           SpoorTiledTile tile,
           guint32 gid,
           SpoorObject *object)
{
  SpoorArtCell cell = spoor_tile_get_picture (tile, tiled->reader);
  Frame frame = frame_tile (instance, tile, tiled->tile_size);
  double rotation = read_pixels (instance, "rotation");
  SpoorPoint foot = place_point ((SpoorPoint){ frame.corner.x, frame.corner.y + frame.size.y },
                                 (SpoorPoint){ read_pixels (instance, "x"), read_pixels (instance, "y") },
                                 rotation * G_PI / 180, (SpoorPoint){ 1, 1 });

  object->lacks_picture = cell == 0;
  if (cell != 0 && frame.size.x > 0 && frame.size.y > 0)
    object->picture = (SpoorArtObject){
      cell | (gid & SPOOR_CELL_FLIPS), foot.x, foot.y, frame.size.x, frame.size.y, rotation
    };
}

static SpoorTiledTile
find_tile (SpoorTiledReader *tiled, const Instance *instance, guint32 gid)
{
  SpoorValue reference = get_template_part (&instance->root, "tileset", "tilesets");

  return gid == 0 || find_owner (instance, "gid") == instance->object
             ? spoor_tiled_find_tile (tiled, gid)
             : spoor_tiled_find_template_tile (tiled, &reference, instance->path, gid);
}

/* An object has its tile's class and properties, but for those that it or its template gives. */
static SpoorSymbol
read_sort (SpoorTiledReader *tiled, const Instance *instance, SpoorTiledTile tile, JsonObject **properties)
{
  SpoorSymbol sort = { SPOOR_SYMBOL_BLANK };
  g_autoptr (JsonObject) own = NULL;
  g_autofree char *file_name = instance->path != NULL ? g_filename_display_basename (instance->path) : NULL;
  const char *stated;

  spoor_tile_describe (tile, tiled->reader, &sort);
  sort.group = "";
  sort.class = spoor_reader_keep (
      tiled->reader,
      spoor_tiled_read_class (instance->object, spoor_tiled_read_class (&instance->template, sort.class)));
  sort.name = spoor_reader_keep (tiled->reader, spoor_read_text (find_owner (instance, "name"), "name", ""));
  if (*sort.class == '\0' && *sort.name == '\0')
    sort.class = spoor_reader_keep (tiled->reader, file_name);
  spoor_tiled_read_properties (&instance->template, &own);
  spoor_tiled_read_properties (instance->object, &own);

  /* An actor that Spoor exported with a designer's picture has all of its properties itself. */
  if (!spoor_properties_say (own, SPOOR_PROPERTY_ART, false))
    spoor_tile_read_properties (tile, properties);
  spoor_tiled_read_properties (&instance->template, properties);
  spoor_tiled_read_properties (instance->object, properties);
  if (spoor_properties_get_solidity (own) != SPOOR_SOLIDITY_UNSAID)
    sort.solidity = spoor_properties_get_solidity (own);
  if ((stated = spoor_properties_get_text (own, SPOOR_PROPERTY_MEANS)) != NULL)
    sort.stated = spoor_reader_keep (tiled->reader, stated);
  return sort;
}

static void
note_references (SpoorTiledReader *tiled, const SpoorValue *owner, SpoorObject *object)
{
  SpoorValue list = spoor_value_member (owner, "properties");

  for (guint i = 0;
       list.node != NULL && JSON_NODE_HOLDS_ARRAY (list.node) && i < spoor_value_length (&list, G_MAXUINT);
       i++)
    {
      JsonNode *node = spoor_value_element (&list, i).node;
      JsonObject *property =
          node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;

      if (spoor_tiled_is_reference (property))
        spoor_reader_add_reference (tiled->reader, object, spoor_properties_get_text (property, "name"));
    }
}

static void
add_instance (SpoorTiledReader *tiled,
              const Instance *instance,
              const SpoorTiledLayer *layer,
              const SpoorArtLayer *art,
              bool is_by_depth)
{
  guint32 gid = spoor_read_int (find_owner (instance, "gid"), "gid", 0, G_MAXUINT32, 0);
  SpoorTiledTile tile = find_tile (tiled, instance, gid & SPOOR_GID_MASK);
  SpoorObject object =
      gid != 0 ? shape_tile (tile, gid, frame_tile (instance, tile, tiled->tile_size), tiled->tile_size)
               : read_shape (instance, tiled->tile_size);
  SpoorSymbol sort = read_sort (tiled, instance, tile, &object.properties);
  gint64 id = spoor_read_int (instance->object, "id", 0, G_MAXINT, 0);
  g_autofree char *number = g_strdup_printf ("%d", (int) id);

  note_references (tiled, instance->object, &object);
  place_object (&object, instance, layer->offset, tiled->tile_size);
  object.id = spoor_reader_keep (tiled->reader, id != 0 ? number : "");
  object.art_layer = tiled->reader->map->art->layers->len - (art != NULL);
  object.depth = is_by_depth ? read_pixels (instance, "y") : 0;
  if (gid != 0 && art != NULL && spoor_read_bool (find_owner (instance, "visible"), "visible", true))
    show_tile (tiled, instance, tile, gid, &object);
  sort.layer = layer->index;
  sort.value = gid & SPOOR_GID_MASK;
  spoor_reader_add_object (tiled->reader, &object, &sort);
}

void
spoor_tiled_read_objects (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *layer)
{
  SpoorValue objects = spoor_value_member (value, "objects");
  const SpoorArtLayer *art = spoor_tiled_add_art_layer (tiled, SPOOR_ART_LAYER_OBJECTS, layer);
  bool is_by_depth = g_ascii_strcasecmp (spoor_read_text (value, "draworder", ""), "index") != 0;

  for (guint i = 0; i < spoor_value_length (&objects, G_MAXUINT); i++)
    {
      SpoorValue object = spoor_value_element (&objects, i);
      const char *link = spoor_read_text (&object, "template", NULL);
      g_autofree char *path = link != NULL ? spoor_resolve_link (tiled->reader->source->path, link) : NULL;
      Instance instance = { &object, { object.log, .parent = &object, .key = "template" }, .path = path };

      if (path != NULL)
        instance.root.node = spoor_tiled_load_link (tiled, path);
      instance.template = get_template_part (&instance.root, "object", "objects");
      add_instance (tiled, &instance, layer, art, is_by_depth);
    }
}
