#include "maze/level/tile-file.h"

#include <glib/gi18n-lib.h>

#include "maze/brain/brain.h"

SpoorTile
spoor_value_tile (const SpoorValue *value)
{
  SpoorValue x;
  SpoorValue y;
  SpoorTile tile;

  if (!spoor_value_is_pair (value, "[x, y]"))
    spoor_value_fail (value, _ ("expected %s"), "[x, y]");
  x = spoor_value_element (value, 0);
  y = spoor_value_element (value, 1);
  tile.x = spoor_value_int (&x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE, 0);
  tile.y = spoor_value_int (&y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE, 0);
  return tile;
}

void
spoor_write_tile (SpoorWriter *writer, const char *key, SpoorTile tile)
{
  if (spoor_tile_exists (tile))
    spoor_write_pair (writer, key, tile.x, tile.y);
  else
    spoor_write_text (writer, key, NULL);
}

void
spoor_write_direction (SpoorWriter *writer, const char *key, SpoorDirection direction)
{
  spoor_write_text (writer, key, spoor_direction_words[direction]);
}
