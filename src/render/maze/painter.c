#include "render/maze/painter.h"

#include <math.h>

#include "render/maze/overlays/subject.h"
#include "render/maze/skins/own-art.h"

static SpoorPoint
get_size (const SpoorLevel *level)
{
  const SpoorGrid *grid = &spoor_maze_level (level)->grid;

  return (SpoorPoint){ grid->width, grid->height };
}

SpoorArea
spoor_maze_get_visible_area (const SpoorMazeLevel *level, const SpoorCamera *camera)
{
  SpoorPoint end = spoor_camera_to_level (camera, (SpoorPoint){ camera->width, camera->height });
  int left = (int) CLAMP (floor (camera->origin.x), 0, level->grid.width);
  int top = (int) CLAMP (floor (camera->origin.y), 0, level->grid.height);

  return (SpoorArea){ left, top, (int) CLAMP (ceil (end.x), 0, level->grid.width) - left,
                      (int) CLAMP (ceil (end.y), 0, level->grid.height) - top };
}

/* A web page has no debugger, and is much smaller without them. */
static const SpoorOverlay *const overlays[] = {
#ifndef SPOOR_PLAY_ONLY
  &spoor_sight_overlay,
  &spoor_target_overlay,
  &spoor_scent_overlay,
  &spoor_options_overlay,
  &spoor_memory_overlay,
  &spoor_forecast_overlay,
  &spoor_dead_ends_overlay,
  &spoor_distance_overlay,
  &spoor_heat_overlay,
  &spoor_signals_overlay,
  &spoor_labels_overlay,
#endif
  NULL,
};

const SpoorPainter spoor_maze_painter = {
  .kind = &spoor_maze_kind,
  .get_size = get_size,
  .natural_scale = 32,
  .draw_board = spoor_maze_draw_board,
  .draw_actors = spoor_maze_draw_actors,
  .overlays = overlays,
  .get_art_scale = spoor_maze_get_art_scale,
  .paint_art = spoor_maze_paint_art,
};
