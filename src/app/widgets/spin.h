#pragma once

#include <gtk/gtk.h>

/* A spin button that takes a dot or a comma for decimals, and leaves the wheel to the panel that it is in. */
GtkWidget *spoor_spin_new (double min, double max, double step, guint digits);
