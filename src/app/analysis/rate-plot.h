/* Win rates with their intervals, over the values of a number or the levels of a pack. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/tuning.h"

typedef void (*SpoorSampleChosen) (guint index, gpointer data);

void spoor_rate_plot_init (GtkDrawingArea *area, SpoorSampleChosen chosen, gpointer data);

/* It takes a reference to the SpoorSamples, which ascend, and rings the one with the `present` value. */
void spoor_rate_plot_show (GtkDrawingArea *area, GArray *samples, int present);
