/* The lines, rings and tints in which overlays are drawn. All are in pixels, and cost what is in view. */
#pragma once

#include "render/maze/overlays/subject.h"

typedef enum
{
  SPOOR_LINE_SOLID,
  SPOOR_LINE_DASHED,
  SPOOR_LINE_DOTTED,
} SpoorLineStyle;

/* Strokes the current path inside a dark casing, so that it shows on every theme. */
void spoor_annotate_stroke (const SpoorDrawing *drawing,
                            SpoorLineStyle style,
                            SpoorColour colour,
                            double alpha,
                            double width);

/* Each adds to the current path only what may be in view. */
void spoor_annotate_line (const SpoorDrawing *drawing, SpoorPoint from, SpoorPoint to);
void spoor_annotate_ring (const SpoorDrawing *drawing, SpoorPoint centre, double radius);

/* A walk over SpoorTiles, broken where it wraps, with an arrow head every few tiles if asked. Each enemy
 * keeps to its own side of a corridor. */
void spoor_annotate_walk (const SpoorSubject *subject, SpoorTile from, const GArray *tiles, bool has_arrows);

/* Lays a colour over each tile in view; `tint` returns 0 for none. Where tiles are smaller than pixels it is
 * asked about a sample. */
typedef guint32 (*SpoorTint) (SpoorTile tile, gconstpointer data);
void spoor_annotate_tint (const SpoorDrawing *drawing, SpoorTint tint, gconstpointer data);
guint32 spoor_tint_of (SpoorColour colour, double alpha);

/* Fills a table with tints that grow steadily lighter, so that they read without colour too. */
#define SPOOR_RAMP_LENGTH 64
void spoor_tint_fill_ramp (guint32 ramp[SPOOR_RAMP_LENGTH],
                           SpoorColour dark,
                           SpoorColour middle,
                           SpoorColour light,
                           double alpha);

/* A number in the current colour, quick enough for one on every tile. Call the first once before. */
void spoor_annotate_begin_numbers (cairo_t *cr, double size);
void spoor_annotate_number (cairo_t *cr, SpoorPoint centre, guint number);
