/* Working ordinary widgets with a gamepad. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#include "game/button.h"

/* Whether the widget is showing in the window that the user is in. */
bool spoor_widget_is_in_front (GtkWidget *widget);

/* A direction moves the focus within `menu`, and the action button activates what has it. */
void spoor_menu_press (GtkWidget *menu, SpoorButton button);
