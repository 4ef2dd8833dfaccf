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

/* In pixels from the object's x and y, before it is turned. `pivot` is NULL unless it shows a tile. */
static SpoorObject
read_shape (const Instance *instance, const SpoorPoint *pivot, SpoorPoint tile_size)
{
  SpoorPoint size = { read_pixels (instance, "width"), read_pixels (instance, "height") };
  SpoorObject shape = { .shape = SPOOR_SHAPE_BOX, .anchor = { size.x / 2, size.y / 2 } };
  bool is_line = has_flag (instance, "polyline");

  if (pivot != NULL)
    {
      size = size.x != 0 && size.y != 0 ? size : tile_size;
      shape.shape = SPOOR_SHAPE_SPRITE;
      shape.anchor = (SpoorPoint){ size.x * (0.5 - pivot->x), size.y * (0.5 - pivot->y) };
      shape.outline = spoor_box_outline (-size.x * pivot->x, -size.y * pivot->y, size.x, size.y);
    }
  else if (is_line || has_flag (instance, "polygon"))
    {
      shape.shape = is_line ? SPOOR_SHAPE_LINE : SPOOR_SHAPE_POLYGON;
      shape.outline = read_points (instance, is_line ? "polyline" : "polygon");
      shape.anchor =
          shape.outline->len > 0 ? g_array_index (shape.outline, SpoorPoint, 0) : (SpoorPoint){ 0, 0 };
    }
  else if (has_flag (instance, "point") || (size.x == 0 && size.y == 0))
    shape.shape = SPOOR_SHAPE_POINT;
  else if (has_flag (instance, "ellipse"))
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
add_instance (SpoorTiledReader *tiled, const Instance *instance, int layer, SpoorPoint offset)
{
  const SpoorValue *gid_owner = find_owner (instance, "gid");
  guint32 gid = spoor_read_int (gid_owner, "gid", 0, G_MAXUINT32, 0) & SPOOR_GID_MASK;
  const char *class =
      spoor_tiled_read_class (instance->object, spoor_tiled_read_class (&instance->template, ""));
  const char *name = spoor_read_text (find_owner (instance, "name"), "name", "");
  g_autofree char *file_name = instance->path != NULL ? g_filename_display_basename (instance->path) : NULL;
  g_autoptr (SpoorTileset) own_tileset = NULL;
  const SpoorTileset *tileset = gid != 0 ? spoor_tiled_find_tileset (tiled, gid) : NULL;
  SpoorSymbol *symbol;
  SpoorObject object;
  SpoorPoint pivot;

  /* A template numbers its tile in a tileset of its own. */
  if (gid != 0 && gid_owner != instance->object)
    {
      SpoorValue reference = get_template_part (&instance->root, "tileset", "tilesets");

      own_tileset = spoor_tileset_read (tiled, &reference, instance->path);
      tileset = own_tileset;
    }
  pivot = spoor_tileset_get_pivot (tileset);
  object = read_shape (instance, gid != 0 ? &pivot : NULL, tiled->tile_size);
  place_object (&object, instance, offset, tiled->tile_size);
  object.id = spoor_read_int (instance->object, "id", 0, G_MAXINT, 0);
  spoor_tiled_read_properties (&instance->template, &object.properties);
  spoor_tiled_read_properties (instance->object, &object.properties);
  if (*class == '\0' && *name == '\0' && file_name != NULL)
    class = file_name;
  symbol = spoor_reader_add_object (tiled->reader, layer, &object, class, name, gid);
  if (symbol != NULL && symbol->count == 1)
    spoor_tileset_describe (tileset, gid, tiled->reader, symbol);
}

void
spoor_tiled_read_objects (SpoorTiledReader *tiled, const SpoorValue *layer, int index, SpoorPoint offset)
{
  SpoorValue objects = spoor_value_member (layer, "objects");

  for (guint i = 0; i < spoor_value_length (&objects, G_MAXUINT); i++)
    {
      SpoorValue object = spoor_value_element (&objects, i);
      const char *link = spoor_read_text (&object, "template", NULL);
      g_autofree char *path = link != NULL ? spoor_resolve_link (tiled->reader->source->path, link) : NULL;
      Instance instance = { &object, { object.log, .parent = &object, .key = "template" }, .path = path };

      if (path != NULL)
        instance.root.node = spoor_tiled_load_link (tiled, path);
      instance.template = get_template_part (&instance.root, "object", "objects");
      add_instance (tiled, &instance, index, offset);
    }
}
