/* Small pictures that are drawn again and again: as vectors into a document, and from a cache of sprites
 * onto a screen. */
#pragma once

#include "render/scene.h"

typedef struct SpoorMotif SpoorMotif;

/* A picture's whole description, and its key in the cache. `draw` works in tiles round (0, 0), and may depend
 * on nothing but these fields, to which it gives its own meanings. */
struct SpoorMotif
{
  void (*draw) (cairo_t *cr, const SpoorMotif *motif);
  float reach; /* how far it may paint from its centre */
  SpoorColour colour;
  guint16 number;
  guint8 theme;
  guint8 shape;
  guint8 facing;
  guint8 mood;
  guint8 frame;
  bool high_contrast;
};

/* A square of premultiplied pixels. */
typedef struct
{
  cairo_surface_t *surface;
  const guint32 *pixels;
  int side;
  cairo_rectangle_int_t ink; /* all outside it is clear */
} SpoorSprite;

/* Returns the motif with a tile `tile_pixels` wide. Each thread has a cache of its own, which owns the sprite
 * until that thread calls spoor_sprites_trim(). */
const SpoorSprite *spoor_sprite_get (const SpoorMotif *motif, int tile_pixels);

/* Empties this thread's cache if it has outgrown its budget. */
void spoor_sprites_trim (void);

/* Whether tiles this many units wide are drawn from sprites. */
bool spoor_uses_sprites (cairo_t *cr, double tile_size);

/* Both draw the motif round a point, with a tile `size` units wide: the first always as vectors, which suits
 * a size that changes from frame to frame. */
void spoor_motif_draw (const SpoorMotif *motif, cairo_t *cr, SpoorPoint centre, double size, double alpha);
void spoor_motif_stamp (const SpoorMotif *motif, cairo_t *cr, SpoorPoint centre, double size, double alpha);

/* Soft light in `colour`, fading out at `reach`; `number` is its strength in percent. */
void spoor_motif_glow (cairo_t *cr, const SpoorMotif *motif);
