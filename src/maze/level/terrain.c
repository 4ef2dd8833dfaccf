#include "maze/level/terrain.h"

#include <glib/gi18n-lib.h>

const SpoorTerrainInfo spoor_terrains[SPOOR_N_TERRAINS] = {
  [SPOOR_WALL] = { N_ ("Wall"), N_ ("wall"), N_ ("Stops everyone, and blocks sight"), '#', .opaque = true },
  [SPOOR_FLOOR] = { N_ ("Floor"), N_ ("floor"), N_ ("Open to everyone"), '.', .walkable = true,
                    .open = true },
  [SPOOR_SOIL] = { N_ ("Soil"), N_ ("soil"), N_ ("Stops enemies until a player digs through"), ':',
                   .walkable = true, .opaque = true, .takeable = true },
  [SPOOR_GOLD] = { N_ ("Gold"), N_ ("gold"), N_ ("Soil that gives a point when dug"), '$', .walkable = true,
                   .opaque = true, .takeable = true, .scores = true },
  [SPOOR_FENCE] = { N_ ("Fence"), N_ ("fence"), N_ ("Stops everyone, but can be seen through"), '=',
                    .opaque = false },
  [SPOOR_HEDGE] = { N_ ("Hedge"), N_ ("hedge"), N_ ("Open to everyone; hides whoever is in or behind it"),
                    '%', .walkable = true, .open = true, .opaque = true },
  [SPOOR_GEM] = { N_ ("Gem"), N_ ("gem"), N_ ("Gives a point"), '*', .walkable = true, .open = true,
                  .takeable = true, .scores = true },
  [SPOOR_CANDY] = { N_ ("Candy"), N_ ("candy"), N_ ("Gives a point, and makes a noise"), 'c',
                    .walkable = true, .open = true, .takeable = true, .scores = true },
  [SPOOR_HEART] = { N_ ("Heart"), N_ ("heart"), N_ ("Gives a life"), 'h', .walkable = true, .open = true,
                    .takeable = true },
  [SPOOR_ITEM] = { N_ ("Item"), N_ ("item"), N_ ("To be carried home; taking it raises the alarm"), '!',
                   .walkable = true, .open = true, .takeable = true },
  [SPOOR_EXIT] = { N_ ("Exit"), N_ ("exit"), N_ ("Wins a level whose goal is to escape"), '>',
                   .walkable = true, .open = true },
};

bool
spoor_terrain_from_letter (char letter, SpoorTerrain *terrain)
{
  char lower = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;

  for (SpoorTerrain i = 0; i < SPOOR_N_TERRAINS; i++)
    if (spoor_terrains[i].letter == lower)
      {
        *terrain = i;
        return true;
      }
  return false;
}
