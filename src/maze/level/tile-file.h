/* Tiles and directions in JSON. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "maze/level/geometry.h"

/* Reads a required [x, y], which may lie off the grid. */
SpoorTile spoor_value_tile (const SpoorValue *value);

/* SPOOR_NO_TILE and SPOOR_DIRECTION_NONE are written as null. */
void spoor_write_tile (SpoorWriter *writer, const char *key, SpoorTile tile);
void spoor_write_direction (SpoorWriter *writer, const char *key, SpoorDirection direction);
