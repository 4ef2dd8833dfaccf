/* A map's objects: which are of one sort, and which are the routes of others. */
#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "formats/import/properties.h"
#include "formats/import/reader.h"
#include "maze/level/level.h"

#define NEXT_NAMES " next nextpoint nextwaypoint nextnode nextstop "
#define MAX_PAINTED (16.0 * SPOOR_MAX_SIDE * SPOOR_MAX_SIDE)

typedef struct
{
  SpoorReader *reader;
  GHashTable *by_id; /* these two give an object's index, plus one */
  GHashTable *by_name;
  const GRegex *route_words;
} Links;

void
spoor_object_clear (gpointer data)
{
  SpoorObject *object = data;

  g_clear_pointer (&object->outline, g_array_unref);
  g_clear_pointer (&object->route, g_array_unref);
  g_clear_pointer (&object->stops, g_array_unref);
  g_clear_pointer (&object->properties, json_object_unref);
  g_clear_pointer (&object->references, g_ptr_array_unref);
}

/* A bound on the work of painting a shape, so that a small file cannot ask for hours of it. */
static double
estimate_painting (const SpoorObject *object)
{
  SpoorPoint low = object->anchor;
  SpoorPoint high = object->anchor;

  if (object->outline == NULL)
    return 1;
  for (guint i = 0; i < object->outline->len; i++)
    {
      SpoorPoint point = g_array_index (object->outline, SpoorPoint, i);

      low = (SpoorPoint){ MIN (low.x, point.x), MIN (low.y, point.y) };
      high = (SpoorPoint){ MAX (high.x, point.x), MAX (high.y, point.y) };
    }
  high = (SpoorPoint){ MIN (high.x - low.x + 1, SPOOR_MAX_SIDE), MIN (high.y - low.y + 1, SPOOR_MAX_SIDE) };
  return (object->shape == SPOOR_SHAPE_LINE ? 0 : high.x * high.y) + (high.x + high.y) * object->outline->len;
}

void
spoor_reader_add_object (SpoorReader *reader, SpoorObject *object, const SpoorSymbol *sort)
{
  reader->source->n_painted += estimate_painting (object);
  if (reader->source->n_painted > MAX_PAINTED)
    spoor_reader_fail (reader, SPOOR_ERROR_LIMIT,
                       _ ("the objects together cover more than the limit of %.0f tiles"), MAX_PAINTED);
  object->id = object->id != NULL ? object->id : "";
  g_array_append_vals (reader->map->objects, object, 1);
  g_array_append_vals (reader->sorts, sort, 1);
}

static SpoorSymbol *
get_sort (const SpoorReader *reader, guint object)
{
  return &g_array_index (reader->sorts, SpoorSymbol, object);
}

static bool
is_path (const SpoorObject *object)
{
  return object->shape == SPOOR_SHAPE_LINE || object->shape == SPOOR_SHAPE_POLYGON || object->route != NULL;
}

/* Tiled refers by number, LDtk by an object with an iid, and a designer by name. */
static int
find_target (const Links *links, JsonNode *link)
{
  char number[24];

  if (JSON_NODE_HOLDS_OBJECT (link))
    {
      const char *iid = spoor_properties_get_text (json_node_get_object (link), "entityIid");

      return iid != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (links->by_id, iid)) - 1 : -1;
    }
  if (json_node_get_value_type (link) == G_TYPE_STRING)
    {
      const char *text = json_node_get_string (link);

      return GPOINTER_TO_INT (g_hash_table_lookup (
                 g_hash_table_contains (links->by_name, text) ? links->by_name : links->by_id, text)) -
             1;
    }
  if (json_node_get_value_type (link) != G_TYPE_INT64)
    return -1;
  g_snprintf (number, sizeof number, "%" G_GINT64_FORMAT, json_node_get_int (link));
  return GPOINTER_TO_INT (g_hash_table_lookup (links->by_id, number)) - 1;
}

static bool
add_stop (const Links *links, SpoorObject *object, JsonNode *link)
{
  int target = find_target (links, link);

  if (target < 0)
    return false;
  if (object->stops == NULL)
    object->stops = g_array_new (FALSE, FALSE, sizeof (guint));
  if (object->stops->len <= SPOOR_MAX_ROUTE)
    g_array_append_val (object->stops, target);
  return true;
}

/* Spoor numbers the stops of a route that it exports. One may have been deleted since. */
static void
follow_own_stops (const Links *links, guint index)
{
  SpoorObject *object = spoor_map_get_object (links->reader->map, index);
  g_autoptr (GPtrArray) names = spoor_properties_list_stops (object->properties);
  const SpoorSymbol *sort = get_sort (links->reader, index);

  if (names->len > 0)
    object->stops = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < names->len; i++)
    {
      if (!add_stop (links, object, json_object_get_member (object->properties, names->pdata[i])))
        spoor_notes_add (
            links->reader->source->notes,
            _ ("Left out a stop of the route of “%s” (object %s), whose checkpoint is no longer in the map."),
            *sort->name != '\0' ? sort->name : sort->class, object->id);
      json_object_remove_member (object->properties, names->pdata[i]);
    }
}

static JsonNode *
get_first (JsonNode *link)
{
  JsonArray *list = JSON_NODE_HOLDS_ARRAY (link) ? json_node_get_array (link) : NULL;

  return list != NULL && json_array_get_length (list) > 0 ? json_array_get_element (list, 0) : link;
}

/* A reference of any name is a route if it leads to a line, or if it or its target sounds like one. */
static const char *
find_route_reference (const Links *links, const SpoorObject *object)
{
  for (guint i = 0; object->references != NULL && i < object->references->len; i++)
    {
      const char *name = object->references->pdata[i];
      JsonNode *link = json_object_get_member (object->properties, name);
      int target = link != NULL ? find_target (links, get_first (link)) : -1;
      g_autofree char *words = NULL;
      SpoorShape shape;

      if (target < 0 || spoor_name_is_among (name, NEXT_NAMES))
        continue;
      shape = spoor_map_get_object (links->reader->map, target)->shape;
      words = g_strjoin (" ", name, get_sort (links->reader, target)->name,
                         get_sort (links->reader, target)->class, NULL);
      if (shape == SPOOR_SHAPE_LINE || shape == SPOOR_SHAPE_POLYGON ||
          g_regex_match (links->route_words, words, 0, NULL))
        return name;
    }
  return NULL;
}

/* Each waypoint may name the next, until the route closes. */
static void
follow_chain (const Links *links, SpoorObject *object)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint last = g_array_index (object->stops, guint, 0);

  while (g_hash_table_add (seen, GUINT_TO_POINTER (last)) && object->stops->len <= SPOOR_MAX_ROUTE)
    {
      JsonObject *properties = spoor_map_get_object (links->reader->map, last)->properties;
      const char *name = spoor_properties_find (properties, NEXT_NAMES);
      int next = name != NULL ? find_target (links, json_object_get_member (properties, name)) : -1;

      if (next < 0 || g_hash_table_contains (seen, GINT_TO_POINTER (next)))
        return;
      last = next;
      g_array_append_val (object->stops, last);
    }
}

static bool
is_reference (const SpoorObject *object, const char *name, JsonNode *link)
{
  /* Tiled writes 0 for one that is not set. */
  return object->references != NULL &&
         g_ptr_array_find_with_equal_func (object->references, name, g_str_equal, NULL) &&
         !JSON_NODE_HOLDS_ARRAY (link) &&
         !(json_node_get_value_type (link) == G_TYPE_INT64 && json_node_get_int (link) == 0);
}

static void
add_stops (const Links *links, guint index, const char *name, JsonNode *link)
{
  SpoorObject *object = spoor_map_get_object (links->reader->map, index);
  const SpoorSymbol *sort = get_sort (links->reader, index);

  if (!add_stop (links, object, link) && is_reference (object, name, link))
    spoor_notes_add (
        links->reader->source->notes,
        _ ("Left out a part of the route of “%s” (object %s), which refers to something that is not in the map."),
        *sort->name != '\0' ? sort->name : sort->class, object->id);
}

static void
follow_route (const Links *links, guint index)
{
  SpoorObject *object = spoor_map_get_object (links->reader->map, index);
  const char *stated = spoor_properties_find (object->properties, SPOOR_ROUTE_NAMES);
  const char *name = stated != NULL ? stated : find_route_reference (links, object);
  JsonNode *link = name != NULL ? json_object_get_member (object->properties, name) : NULL;

  if (link == NULL || object->stops != NULL)
    return;
  if (!JSON_NODE_HOLDS_ARRAY (link))
    add_stops (links, index, name, link);
  for (guint i = 0; JSON_NODE_HOLDS_ARRAY (link) && i < json_array_get_length (json_node_get_array (link));
       i++)
    add_stops (links, index, name, json_array_get_element (json_node_get_array (link), i));
  if (object->stops == NULL)
    return;
  if (object->stops->len == 1)
    follow_chain (links, object);
  json_object_remove_member (object->properties, name);
  get_sort (links->reader, index)->has_route = true;
  for (guint i = 0; i < object->stops->len; i++)
    {
      guint target = g_array_index (object->stops, guint, i);
      const SpoorObject *stop = spoor_map_get_object (links->reader->map, target);
      SpoorSymbol *sort = get_sort (links->reader, target);

      if (target != index && stated != NULL && is_path (stop) && *sort->stated == '\0')
        sort->stated = "route";
      else if (target != index && *sort->clues == '\0')
        sort->clues = "route";
    }
}

static void
link_routes (SpoorReader *reader)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GRegex) route_words =
      g_regex_new ("route|path|patrol|waypoint|stops|marker", G_REGEX_CASELESS, 0, NULL);
  const Links links = { reader, by_id, by_name, route_words };

  for (guint i = reader->sorts->len; i-- > 0;)
    {
      const SpoorObject *object = spoor_map_get_object (reader->map, i);
      const char *name = get_sort (reader, i)->name;

      if (*object->id != '\0')
        g_hash_table_insert (by_id, (gpointer) object->id, GUINT_TO_POINTER (i + 1));
      if (*name != '\0' && is_path (object))
        g_hash_table_insert (by_name, (gpointer) name, GUINT_TO_POINTER (i + 1));
    }
  for (guint i = 0; i < reader->sorts->len; i++)
    if (spoor_map_get_object (reader->map, i)->properties != NULL)
      {
        follow_own_stops (&links, i);
        follow_route (&links, i);
      }
}

/* The part before a bar is all that the designer calls it. */
static char *
identify (const SpoorSymbol *sort)
{
  bool is_nameless = *sort->class == '\0' && *sort->name == '\0';
  bool is_line = sort->shape == SPOOR_SHAPE_LINE || sort->shape == SPOOR_SHAPE_POLYGON ||
                 sort->shape == SPOOR_SHAPE_TEXT;
  g_autofree char *rest = g_strdup_printf ("%d %d %d %s|%s|%s|%s%s", is_line ? (int) sort->shape : 0,
                                           sort->solidity, sort->has_brain || sort->has_route, sort->key,
                                           sort->stated, sort->clues, sort->group, sort->lock);

  if (is_nameless)
    return g_strdup_printf ("%d:%s|%x", sort->shape, sort->key, g_str_hash (rest));
  return g_strdup_printf ("%s/%s|%x", sort->class, sort->name, g_str_hash (rest));
}

/* One class often stands for many things, and a property says which. */
static void
read_properties (SpoorReader *reader, JsonObject *properties, SpoorSymbol *sort)
{
  const char *kind = spoor_properties_find_text (properties, SPOOR_KIND_NAMES);

  if (kind != NULL)
    sort->clues = spoor_reader_keep (reader, kind);
  sort->has_brain = spoor_properties_find_text (properties, " brain ") != NULL;
  sort->lock = spoor_reader_keep (
      reader,
      spoor_properties_find_text (properties, " color colour keycolor keycolour key lockedwith requires "));

  /* A lamp's colour tells no keys apart. */
  if (*sort->lock == '#')
    sort->lock = "";
}

void
spoor_reader_finish_objects (SpoorReader *reader)
{
  link_routes (reader);
  for (guint i = 0; i < reader->sorts->len && spoor_reader_ok (reader); i++)
    {
      SpoorObject *object = spoor_map_get_object (reader->map, i);
      SpoorSymbol *sort = get_sort (reader, i);
      g_autofree char *id = NULL;
      int index;

      sort->shape = object->shape;
      read_properties (reader, object->properties, sort);
      id = identify (sort);
      sort->id = id;
      sort->key = "";
      index = spoor_reader_add_symbol (reader, sort);
      if (index < 0)
        break;
      object->symbol = index;
      spoor_source_get_symbol (reader->source, index)->count++;
      spoor_source_get_layer (reader->source, sort->layer)->n_filled++;
    }
  g_array_set_size (reader->sorts, 0);
}

GArray *
spoor_points_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SpoorPoint));
}

GArray *
spoor_box_outline (double x, double y, double width, double height)
{
  const SpoorPoint corners[] = { { x, y }, { x + width, y }, { x + width, y + height }, { x, y + height } };

  return g_array_append_vals (spoor_points_new (), corners, G_N_ELEMENTS (corners));
}

void
spoor_reader_add_reference (SpoorReader *reader, SpoorObject *object, const char *name)
{
  if (object->references == NULL)
    object->references = g_ptr_array_new ();
  g_ptr_array_add (object->references, (gpointer) spoor_reader_keep (reader, name));
}
