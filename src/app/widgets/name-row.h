/* A row that chooses one name, or several, from those on offer. It also shows any that it is given and that
 * are not on offer, so that nothing in a file is hidden or lost. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

typedef struct SpoorNameRow SpoorNameRow;

/* Draws what a name stands for, in the square from (0, 0) to (size, size). */
typedef void (*SpoorNameDraw) (const char *name, cairo_t *cr, double size, gpointer data);

/* It lives as long as its widget, an AdwActionRow. `changed` hears only of the designer's changes. */
SpoorNameRow *
spoor_name_row_new (const char *title, bool takes_several, void (*changed) (gpointer data), gpointer data);
GtkWidget *spoor_name_row_get_widget (SpoorNameRow *row);

/* Both are NULL-terminated and as long as each other. The titles are plain, translated text. */
void spoor_name_row_offer (SpoorNameRow *row, const char *const *names, const char *const *titles);

/* Gives a row that takes one name a picture of it, and one beside each that is on offer. */
void spoor_name_row_set_pictures (SpoorNameRow *row, SpoorNameDraw draw, gpointer data);

/* `chosen` may be NULL. */
void spoor_name_row_show (SpoorNameRow *row, const char *const *chosen);
GStrv spoor_name_row_get_chosen (SpoorNameRow *row);
