/* A sheet's tiles at the size at which they are shown. Each pixel is the average of what it covers, so pixel
 * art is crisp at whole zooms, and even at the others. */
#pragma once

#include "art/art.h"
#include "render/raster.h"

/* How tiles are coloured as they are drawn. */
typedef struct
{
  guint32 tint;   /* 0xAARRGGBB, to multiply by */
  bool is_veiled; /* bright colours are darkened, so that overlays stand out */
} SpoorShade;

#define SPOOR_NO_SHADE ((SpoorShade){ SPOOR_NO_TINT })

/* What draws the cells of one list of sheets onto a raster. It remembers what it has looked up. */
typedef struct SpoorArtPen SpoorArtPen;

/* It borrows the raster and the sheets, and serves the thread that made it. */
SpoorArtPen *spoor_art_pen_new (const SpoorRaster *raster, const GPtrArray *sheets, guint64 milliseconds);
void spoor_art_pen_free (SpoorArtPen *pen);
void spoor_art_pen_set_shade (SpoorArtPen *pen, SpoorShade shade);

/* The box counts in the picture of the whole level. */
void spoor_art_pen_draw (SpoorArtPen *pen, SpoorArtCell cell, cairo_rectangle_int_t box);

/* The same for a box that is turned clockwise about its lower left corner, which is given. */
void spoor_art_pen_draw_turned (SpoorArtPen *pen,
                                SpoorArtCell cell,
                                SpoorPoint corner,
                                SpoorPoint size,
                                double radians);

/* Draws one tile onto a context, on whole pixels. */
void
spoor_art_stamp (SpoorArtSheet *sheet, SpoorArtCell cell, cairo_t *cr, cairo_rectangle_t box, double alpha);

/* Whether a tile's picture is there, and not damaged. */
bool spoor_art_cell_shows (const GPtrArray *sheets, SpoorArtCell cell);

guint32 spoor_pixel_veil (guint32 pixel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorArtPen, spoor_art_pen_free)
