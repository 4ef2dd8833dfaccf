/* The brush and the eraser. */
#include <glib/gi18n-lib.h>

#include "edit/maze/paint.h"

/* A fast stroke arrives as points far apart, so each is joined to the one before. */
static void
stroke (SpoorEditor *editor)
{
  SpoorPaint paint = spoor_paint_continue (editor, _ ("Paint"));

  spoor_paint_line (&paint, spoor_tile_at (editor->previous), spoor_tile_at (editor->pointer.at));
}

const SpoorTool spoor_tool_brush = {
  "brush",
  N_ ("Brush"),
  N_ ("Drag to paint; a right drag erases, and Alt+click picks"),
  "spoor-brush-symbolic",
  'b',
  stroke,
  stroke,
  NULL,
  spoor_paint_mark_brush,
  .is_freehand = true,
};

const SpoorTool spoor_tool_eraser = {
  "eraser",
  N_ ("Eraser"),
  N_ ("Drag to make floor and remove actors"),
  "spoor-eraser-symbolic",
  'e',
  stroke,
  stroke,
  NULL,
  spoor_paint_mark_brush,
  .is_freehand = true,
};
