#include "render/maze/skins/own-art.h"

#include "render/art/layers.h"

SpoorPoint
spoor_maze_get_art_scale (const SpoorLevel *level)
{
  return level->art != NULL ? (SpoorPoint){ level->art->tile_width, level->art->tile_height }
                            : (SpoorPoint){ 0, 0 };
}

static bool
shows_all (SpoorArtCell cell, int x, int y, gconstpointer data)
{
  return true;
}

void
spoor_maze_paint_art (const SpoorLevel *level, const SpoorRaster *raster)
{
  SpoorLayerView view = { level->art, 0, SPOOR_NO_SHADE, shows_all };

  spoor_art_draw_layers (&view, SPOOR_LAYERS_MAP | SPOOR_LAYERS_DECORATION | SPOOR_LAYERS_BELOW, raster);
  spoor_art_draw_layers (&view, SPOOR_LAYERS_MAP | SPOOR_LAYERS_DECORATION | SPOOR_LAYERS_ABOVE, raster);
}
