/* Drawing a maze. */
#pragma once

#include "maze/play/state.h"
#include "render/scene.h"

extern const SpoorPainter spoor_maze_painter;

/* Tiles of fewer pixels than this get no pictures. */
#define SPOOR_SMALLEST_PICTURED 7

/* board.c: the tiles, the trail's dots, the players' start tiles, and the grid if the scene has it. */
void spoor_maze_draw_board (const SpoorDrawing *drawing);

/* actors.c */
void spoor_maze_draw_actors (const SpoorDrawing *drawing);

/* The tiles that a camera shows, even in part. */
SpoorArea spoor_maze_get_visible_area (const SpoorMazeLevel *level, const SpoorCamera *camera);
