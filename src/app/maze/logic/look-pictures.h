/* The pictures beside a form's choices of looks. Each is a SpoorNameDraw for a session, and shows what is
 * being edited as it would look with that choice. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The type that is chosen for painting. */
void spoor_draw_tile_picture (const char *name, cairo_t *cr, double size, gpointer session);
void spoor_draw_tile_colour (const char *name, cairo_t *cr, double size, gpointer session);

/* The brain that is being worked on. */
void spoor_draw_breed_outline (const char *name, cairo_t *cr, double size, gpointer session);
void spoor_draw_breed_colour (const char *name, cairo_t *cr, double size, gpointer session);
void spoor_draw_breed_mood (const char *name, cairo_t *cr, double size, gpointer session);

/* The selected enemy. */
void spoor_draw_enemy_outline (const char *name, cairo_t *cr, double size, gpointer session);
void spoor_draw_enemy_colour (const char *name, cairo_t *cr, double size, gpointer session);
