/* What the files that draw the actors, their lights and their animations share. */
#pragma once

#include "render/maze/actors/figures.h"
#include "render/maze/actors/motion.h"
#include "render/maze/painter.h"

/* Below this many pixels a tile, an actor is a pip. */
#define SPOOR_SMALLEST_FIGURE 9

/* Where an actor is drawn: between tiles in a scene with motion, and at its start in one with no state. */
SpoorPose spoor_scene_get_pose (const SpoorScene *scene, SpoorActorType type, guint index);

/* Whether something that reaches this many tiles from a point of the level may be in the picture. */
bool spoor_drawing_shows (const SpoorDrawing *drawing, SpoorPoint point, double reach);

/* lights.c: the players' lamps, and the beams of enemies that see in a cone. */
void spoor_maze_draw_lights (const SpoorDrawing *drawing);

/* animations.c. The scene must have motion. */
void spoor_maze_draw_animations (const SpoorDrawing *drawing);
