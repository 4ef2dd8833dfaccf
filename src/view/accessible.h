/* Making up for what GTK 4.8 and libadwaita 1.2 leave out of the accessibility tree. */
#pragma once

#include <gtk/gtk.h>

/* Call once on a layout that has just been loaded. From then on, screen readers are not shown the hidden
 * pages of its stacks, and both halves of its split buttons have names. */
void spoor_accessible_mend (GtkWidget *root);
