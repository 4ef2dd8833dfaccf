/* The line and the rectangle. */
#include <glib/gi18n-lib.h>

#include "edit/maze/paint.h"

static void
draw_line (SpoorEditor *editor)
{
  SpoorPaint paint = spoor_paint_restart (editor, _ ("Line"));
  SpoorTile from = spoor_tile_at (editor->start);
  SpoorTile to = spoor_tile_at (editor->pointer.at);

  if (editor->pointer.shift)
    to = ABS (to.x - from.x) >= ABS (to.y - from.y) ? (SpoorTile){ to.x, from.y }
                                                    : (SpoorTile){ from.x, to.y };
  spoor_paint_line (&paint, from, to);
}

static void
draw_rectangle (SpoorEditor *editor)
{
  SpoorPaint paint = spoor_paint_restart (editor, _ ("Rectangle"));
  SpoorTile a = spoor_tile_at (editor->start);
  SpoorTile b = spoor_tile_at (editor->pointer.at);
  const SpoorTile corners[] = { a, { b.x, a.y }, b, { a.x, b.y }, a };

  if (paint.editor->fills_rectangles != editor->pointer.shift)
    spoor_paint_area (&paint, spoor_area_between (a, b));
  else
    for (int side = 0; side < 4; side++)
      spoor_paint_line (&paint, corners[side], corners[side + 1]);
}

const SpoorTool spoor_tool_line = {
  "line",
  N_ ("Line"),
  N_ ("Drag from end to end; Shift keeps it straight"),
  "spoor-line-symbolic",
  'l',
  draw_line,
  draw_line,
  NULL,
  spoor_paint_mark_brush,
};

const SpoorTool spoor_tool_rectangle = {
  "rectangle",
  N_ ("Rectangle"),
  N_ ("Drag from corner to corner; Shift swaps filled and outline"),
  "spoor-rectangle-symbolic",
  'p',
  draw_rectangle,
  draw_rectangle,
  NULL,
  spoor_paint_mark_brush,
};
