#include "render/maze/painter.h"

void
spoor_maze_draw_board (const SpoorDrawing *drawing)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorArea area = spoor_maze_get_visible_area (level, drawing->camera);

  spoor_drawing_enter_level (drawing);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        SpoorTerrain terrain = spoor_maze_terrain_at (level, (const SpoorMazeState *) drawing->scene->state,
                                                      (SpoorTile){ x, y });

        spoor_set_colour (drawing->cr,
                          terrain == SPOOR_WALL    ? 0x4A4458
                          : terrain == SPOOR_FLOOR ? 0x241F2E
                                                   : spoor_rule_colour (terrain),
                          1);
        cairo_rectangle (drawing->cr, x, y, 1, 1);
        cairo_fill (drawing->cr);
      }
  cairo_restore (drawing->cr);
}
