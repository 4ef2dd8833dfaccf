/* Under a list in a side panel, once it is too long to have a widget for each entry: which page it shows. */
#pragma once

#include "app/widgets/panel.h"

typedef struct
{
  guint first;
  guint end;
} SpoorPage;

/* Returns the entries to show of so many. The nearest GtkBox round `list` gets the pager; turning the
 * page refreshes the panel. */
SpoorPage spoor_pager_update (gpointer list, SpoorPanel *panel, guint count);

/* The entry that the list starts with. */
guint spoor_pager_get_first (gpointer list);
