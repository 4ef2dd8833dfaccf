/* The custom properties that Spoor understands, and those through which a map carries what only Spoor knows.
 *
 * On a map, `spoor:KEY` is that key of the level; on an object, that key of the actor. A value that Tiled
 * could not keep exactly as a number, a flag or plain text is JSON in a string. */
#pragma once

#include "formats/import/source.h"

#define SPOOR_PROPERTY_PREFIX "spoor:"
#define SPOOR_PROPERTY_VERSION "spoor:version" /* marks a map that Spoor wrote */
#define SPOOR_PROPERTY_OTHER "spoor:other"     /* the unknown keys, as one object, which keeps their order */
#define SPOOR_PROPERTY_STOP "spoor:route "     /* and a number from 1: the checkpoint, as an object's id */
#define SPOOR_PROPERTY_MEANS "spoor:means"     /* on a tile or an object: its meaning, as for --tile */
#define SPOOR_PROPERTY_SHOWS "spoor:shows"     /* on a tile: the meaning that it is the picture of */
#define SPOOR_PROPERTY_ART                                                                                   \
  "spoor:art" /* true on a layer that is only pictures; false on Spoor's own tileset and actors */

/* What JSON in a string starts with. */
#define SPOOR_JSON_STARTS "[{\"-0123456789"

#define SPOOR_KIND_NAMES " type kind itemtype enemytype mobtype entitytype objecttype "
#define SPOOR_ROUTE_NAMES " route path patrol patrolroute patrolpath patrolpoints waypoints waypoint "

/* Whether a name is in a list with spaces round each, whatever its letter case and punctuation. */
bool spoor_name_is_among (const char *name, const char *names);

/* `properties` may be NULL, here and below. Returns the name of the first that is among `names`, or NULL. */
const char *spoor_properties_find (JsonObject *properties, const char *names);

/* Returns NULL unless there is such a property, and it is text. `name` may be NULL. */
const char *spoor_properties_get_text (JsonObject *properties, const char *name);

/* Returns the first text that is not empty of a property among `names`, or NULL. */
const char *spoor_properties_find_text (JsonObject *properties, const char *names);

/* Whether there is such a property, and it is true or false as asked, be it a flag, a number or text. */
bool spoor_properties_say (JsonObject *properties, const char *name, bool truth);

/* What `collides`, `walkable` and the like say. */
SpoorSolidity spoor_properties_get_solidity (JsonObject *properties);

/* Returns the names of the stops of an exported route, in order. */
GPtrArray *spoor_properties_list_stops (JsonObject *properties);

/* Whether importing takes an actor's property of this name for more than the game's own. */
bool spoor_property_is_read (const char *name);

/* Sets the keys of a file form that `spoor:` properties name, and keeps the others under `properties`, but
 * for those among `spent`. */
void spoor_properties_import (JsonObject *properties, const char *spent, JsonObject *form);
