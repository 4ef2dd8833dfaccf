/* An outcome map as a picture with axes. All in pixels. */
#pragma once

#include <cairo.h>

#include "analysis/course/outcome-map.h"
#include "render/colour.h"

#define SPOOR_MAP_PICTURE_HEIGHT 168

typedef struct
{
  int column;
  int row;
} SpoorMapPlace;

typedef struct
{
  SpoorOutcomeMap *map;
  cairo_surface_t *cells; /* from spoor_map_cells_new() */
  int width;
  SpoorColour ink;
  const SpoorMapPlace *shot; /* these two may be NULL */
  const SpoorMapPlace *cursor;
} SpoorMapPicture;

cairo_surface_t *spoor_map_cells_new (void);

/* Paints the cells that are known, and leaves the others as they were. */
void spoor_map_cells_paint (cairo_surface_t *cells, SpoorOutcomeMap *map);

/* Fills a swatch for the legend. */
void spoor_map_swatch_draw (cairo_t *cr, SpoorMapCell cell, int width, int height);

void spoor_map_picture_draw (const SpoorMapPicture *picture, cairo_t *cr);

/* Finds the cell nearest to a point, and returns whether the point is on it. */
bool spoor_map_picture_locate (int width, SpoorPoint at, SpoorMapPlace *place);
