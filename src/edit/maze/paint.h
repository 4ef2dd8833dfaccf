/* What the painting tools share: the brush, the mirror, and erasing. */
#pragma once

#include "edit/maze/editor.h"
#include "edit/maze/flood.h"

/* One pointer event's painting, on the gesture's draft. */
typedef struct
{
  SpoorMazeEditor *editor;
  SpoorMazeLevel *level;
  bool erases;              /* it makes floor, and removes the actors there */
  SpoorTerrain terrains[4]; /* by SpoorMirror; SPOOR_NO_TERRAIN where the level has no room for the type */
} SpoorPaint;

/* A stroke goes on from the work so far; a shape starts again each time. */
SpoorPaint spoor_paint_continue (SpoorEditor *editor, const char *label);
SpoorPaint spoor_paint_restart (SpoorEditor *editor, const char *label);

/* Each paints in every mirror too. */
void spoor_paint_area (const SpoorPaint *paint, SpoorArea area);
void spoor_paint_flood (const SpoorPaint *paint, const SpoorFlood *flood);

/* Drags the brush along a line whose tiles join by their sides, so a wall has no gaps and a corridor can be
 * walked. */
void spoor_paint_line (const SpoorPaint *paint, SpoorTile from, SpoorTile to);

/* Marks an area, and the brush under the pointer, in every mirror. */
void
spoor_paint_mark_area (const SpoorMazeEditor *editor, SpoorMarkShape shape, SpoorArea area, GArray *marks);
void spoor_paint_mark_brush (SpoorEditor *editor, GArray *marks);

/* Turns each floor tile that a player can reach into a gem, and returns how many that was. */
guint spoor_maze_fill_corridors (SpoorMazeLevel *level);
