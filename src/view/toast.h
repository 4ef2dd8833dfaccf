#pragma once

#include <adwaita.h>

/* Shows plain text in place of the overlay's last toast. The button is optional, and activates a detailed
 * action name. */
void spoor_toast_show (AdwToastOverlay *overlay, const char *text, const char *button, const char *action);

/* Takes the button off the overlay's toast, if it has this action. */
void spoor_toast_withdraw (AdwToastOverlay *overlay, const char *action);
