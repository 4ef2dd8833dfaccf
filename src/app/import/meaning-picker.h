/* The popover that offers all that a part of a map can become. */
#pragma once

#include "app/widgets/panel.h"
#include "formats/import/meaning.h"

typedef void (*SpoorMeaningPicked) (SpoorMeaning meaning, gpointer data);

/* `current` has the focus at first, and may be NULL. */
GtkWidget *spoor_meaning_picker_new (SpoorSession *session,
                                     SpoorTheme theme,
                                     const SpoorMeaning *current,
                                     bool tiles_only,
                                     SpoorMeaningPicked picked,
                                     gpointer data);

void spoor_meaning_show_icon (GtkImage *image, SpoorMeaning meaning, SpoorTheme theme);
