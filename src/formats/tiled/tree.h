/* A Tiled file as a tree in the shape of its JSON form, which both forms are read into and written from. */
#pragma once

#include <json-glib/json-glib.h>

/* The XML elements that are entries of a list in their parent. */
typedef struct
{
  const char *element;
  const char *key;
  const char *type;    /* what JSON calls it, where several sorts share a list */
  const char *wrapper; /* the element round the list, if there is one */
} SpoorTiledList;

/* Ends with a NULL element. */
extern const SpoorTiledList spoor_tiled_lists[];

/* Adds an object to the list under a key, making that if need be. */
JsonObject *spoor_tree_add_entry (JsonObject *parent, const char *key);

/* What Tiled calls the type of a property's value. */
const char *spoor_tree_get_type (JsonNode *value);

/* write-tmx.c and write-tmj.c. A layer's `data` is text: its gids, with commas between them and a line for
 * each row. */
GString *spoor_tree_to_tmx (JsonObject *map);
GString *spoor_tree_to_tmj (JsonObject *map);
