#include "maze/level/geometry.h"

#include <glib/gi18n-lib.h>

const char *const spoor_direction_words[] = { "up", "down", "left", "right", NULL };

const char *
spoor_direction_describe (SpoorDirection direction)
{
  static const char *const words[] = { N_ ("up"), N_ ("down"), N_ ("left"), N_ ("right"), N_ ("nowhere") };

  return _ (words[direction]);
}

const char *
spoor_direction_get_title (SpoorDirection direction)
{
  static const char *const titles[] = { N_ ("Up"), N_ ("Down"), N_ ("Left"), N_ ("Right"), N_ ("None") };

  return _ (titles[direction]);
}

const char *
spoor_direction_get_arrow (SpoorDirection direction)
{
  static const char *const arrows[] = { "↑", "↓", "←", "→", "·" };

  return arrows[direction];
}
