/* A row that chooses one name, or several, from those on offer. It also shows any that it is given and that
 * are not on offer, so that nothing in a file is hidden or lost. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

typedef struct SpoorNameRow SpoorNameRow;

/* It lives as long as its widget, an AdwActionRow. `changed` hears only of the designer's changes. */
SpoorNameRow *
spoor_name_row_new (const char *title, bool takes_several, void (*changed) (gpointer data), gpointer data);
GtkWidget *spoor_name_row_get_widget (SpoorNameRow *row);

/* Both are NULL-terminated and as long as each other. The titles are plain, translated text. */
void spoor_name_row_offer (SpoorNameRow *row, const char *const *names, const char *const *titles);

/* `chosen` may be NULL. */
void spoor_name_row_show (SpoorNameRow *row, const char *const *chosen);
GStrv spoor_name_row_get_chosen (SpoorNameRow *row);
