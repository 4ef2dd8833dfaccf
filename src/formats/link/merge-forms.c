/* Settings, brains and actors are merged in their file form, so that a new key needs nothing here. */
#include <glib/gi18n-lib.h>

#include "formats/link/merge-private.h"

#define MAX_QUOTED 40

/* The objects whose members are things in their own right. */
static const char *const collections[] = { "properties", "brains", "counters", "legend", NULL };

bool
spoor_json_is_same (JsonNode *a, JsonNode *b)
{
  g_autofree char *first = a != NULL ? spoor_json_to_text (a) : NULL;
  g_autofree char *second = b != NULL ? spoor_json_to_text (b) : NULL;

  return g_strcmp0 (first, second) == 0;
}

static char *
quote (const SpoorMerge *merge, const char *key, JsonNode *node)
{
  g_autofree char *text = NULL;
  JsonArray *list = node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (node == NULL)
    return g_strdup (_ ("nothing"));
  if (list != NULL && json_array_get_length (list) == 2 && g_str_equal (key, "at"))
    {
      SpoorTile at = spoor_merge_show_tile (
          merge, (SpoorTile){ json_array_get_int_element (list, 0), json_array_get_int_element (list, 1) });

      return g_strdup_printf ("(%d, %d)", at.x, at.y);
    }
  text = spoor_json_to_text (
      list != NULL && json_array_get_length (list) == 1 ? json_array_get_element (list, 0) : node);
  return g_utf8_strlen (text, -1) <= MAX_QUOTED && !g_str_equal (key, "route") ? g_steal_pointer (&text)
                                                                               : NULL;
}

static bool
settle (const SpoorMerge *merge, const char *subject, const char *key, JsonNode *after, JsonNode *edited)
{
  g_autofree char *theirs = quote (merge, key, after);
  g_autofree char *mine = quote (merge, key, edited);

  if (theirs == NULL || mine == NULL)
    return spoor_merge_conflict (merge, _ ("%s: “%s” was changed both here and in the map."), subject, key);
  if (g_str_equal (key, "at"))
    return spoor_merge_conflict (merge, _ ("%s was moved to %s here, and to %s in the map."), subject, mine,
                                 theirs);
  return spoor_merge_conflict (merge, _ ("%s: “%s” became %s here, and %s in the map."), subject, key, mine,
                               theirs);
}

static void merge_object (const SpoorMerge *merge,
                          JsonObject *const objects[SPOOR_N_VERSIONS],
                          const char *subject,
                          bool is_top);

static bool
merge_collection (const SpoorMerge *merge,
                  JsonObject *edited,
                  const char *key,
                  JsonNode *const nodes[SPOOR_N_VERSIONS],
                  const char *subject)
{
  g_autoptr (JsonObject) empty = json_object_new ();
  JsonObject *objects[SPOOR_N_VERSIONS];

  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    if (nodes[version] != NULL && !JSON_NODE_HOLDS_OBJECT (nodes[version]))
      return false;
  if (nodes[SPOOR_EDITED] == NULL)
    json_object_set_object_member (edited, key, json_object_new ());
  objects[SPOOR_BEFORE] = nodes[SPOOR_BEFORE] != NULL ? json_node_get_object (nodes[SPOOR_BEFORE]) : empty;
  objects[SPOOR_AFTER] = nodes[SPOOR_AFTER] != NULL ? json_node_get_object (nodes[SPOOR_AFTER]) : empty;
  objects[SPOOR_EDITED] = json_object_get_object_member (edited, key);
  merge_object (merge, objects, subject, false);
  if (json_object_get_size (objects[SPOOR_EDITED]) == 0)
    json_object_remove_member (edited, key);
  return true;
}

static void
merge_member (const SpoorMerge *merge,
              JsonObject *const objects[SPOOR_N_VERSIONS],
              const char *key,
              const char *subject,
              bool is_top)
{
  JsonNode *nodes[SPOOR_N_VERSIONS];

  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    nodes[version] = json_object_get_member (objects[version], key);
  if (spoor_json_is_same (nodes[SPOOR_BEFORE], nodes[SPOOR_AFTER]) ||
      spoor_json_is_same (nodes[SPOOR_AFTER], nodes[SPOOR_EDITED]))
    return;
  if (is_top && g_strv_contains (collections, key) &&
      merge_collection (merge, objects[SPOOR_EDITED], key, nodes, subject))
    return;
  if (!spoor_json_is_same (nodes[SPOOR_BEFORE], nodes[SPOOR_EDITED]) &&
      !settle (merge, subject, key, nodes[SPOOR_AFTER], nodes[SPOOR_EDITED]))
    return;
  if (nodes[SPOOR_AFTER] != NULL)
    json_object_set_member (objects[SPOOR_EDITED], key, json_node_copy (nodes[SPOOR_AFTER]));
  else
    json_object_remove_member (objects[SPOOR_EDITED], key);
}

static void
merge_object (const SpoorMerge *merge,
              JsonObject *const objects[SPOOR_N_VERSIONS],
              const char *subject,
              bool is_top)
{
  JsonObjectIter iter;
  const char *key;

  for (json_object_iter_init_ordered (&iter, objects[SPOOR_AFTER]);
       json_object_iter_next_ordered (&iter, &key, NULL);)
    merge_member (merge, objects, key, subject, is_top);
  for (json_object_iter_init_ordered (&iter, objects[SPOOR_BEFORE]);
       json_object_iter_next_ordered (&iter, &key, NULL);)
    if (!json_object_has_member (objects[SPOOR_AFTER], key))
      merge_member (merge, objects, key, subject, is_top);
}

void
spoor_merge_members (const SpoorMerge *merge,
                     JsonObject *const objects[SPOOR_N_VERSIONS],
                     const char *subject)
{
  merge_object (merge, objects, subject, true);
}
