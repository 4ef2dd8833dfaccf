/* cairo drawing as a texture. Unlike gtk_snapshot_append_cairo(), it draws straight onto pixels at the
 * screen's scale, which the art needs for its cached sprites. */
#pragma once

#include <gtk/gtk.h>

/* The size is in the context's units; the texture has `scale` pixels for each. */
GdkTexture *spoor_texture_draw (int width,
                                int height,
                                int scale,
                                void (*draw) (cairo_t *cr, gpointer data),
                                gpointer data);
