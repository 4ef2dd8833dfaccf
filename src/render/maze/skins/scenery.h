/* Textures and ornaments, for the theme table. */
#pragma once

#include "render/maze/skins/motif.h"

void spoor_texture_bricks (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_crumbs (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_flagstones (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_granite (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_grass (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_leaves (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_marble (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_panels (cairo_t *cr, SpoorColour colour, int x, int y);
void spoor_texture_shingles (cairo_t *cr, SpoorColour colour, int x, int y);

void spoor_scenery_fallen_leaves (cairo_t *cr, const SpoorMotif *motif);
void spoor_scenery_fossil (cairo_t *cr, const SpoorMotif *motif);
void spoor_scenery_painting (cairo_t *cr, const SpoorMotif *motif);
void spoor_scenery_torch (cairo_t *cr, const SpoorMotif *motif);

/* A flame standing on a point, in the motif's theme. */
void spoor_draw_flame (cairo_t *cr, const SpoorMotif *motif, double x, double y, double height);
