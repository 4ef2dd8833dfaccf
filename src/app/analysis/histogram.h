/* The bar chart of a playtest's game lengths, in a drawing area's own colour. */
#pragma once

#include <gtk/gtk.h>

#include "analysis/playtest.h"

/* Copies what it needs. */
void spoor_histogram_show (GtkDrawingArea *area, const SpoorPlaytest *playtest);
