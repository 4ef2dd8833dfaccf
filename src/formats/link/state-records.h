/* The choices of a record in the state folder know a tile by its gid. A link holds them under this key, as
 * they were, until the map is next read. */
#pragma once

#include "formats/import/mapping.h"

#define SPOOR_CHOICES_BY_GID "by_gid"

void spoor_mapping_read_by_gid (SpoorMapping *mapping, JsonNode *choices);
