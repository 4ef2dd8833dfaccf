/* Rows for any number of entries. A few stand in the panel at their full height; many scroll in a list view,
 * which makes widgets only for those near the view. */
#pragma once

#include <adwaita.h>

#include "app/widgets/row.h"

#define SPOOR_TYPE_LONG_LIST (spoor_long_list_get_type ())
G_DECLARE_FINAL_TYPE (SpoorLongList, spoor_long_list, SPOOR, LONG_LIST, GtkBox)

typedef void (*SpoorRowFill) (SpoorRow *row, guint index, gpointer data);
typedef void (*SpoorRowActivated) (guint index, gpointer data);

/* `activated` may be NULL. */
SpoorLongList *spoor_long_list_new (SpoorRowFill fill, SpoorRowActivated activated, gpointer data);

/* Says how many entries there are now, and fills the rows again. An empty list is hidden. */
void spoor_long_list_show (SpoorLongList *list, guint count);

/* Scrolls a long list to an entry. */
void spoor_long_list_reveal (SpoorLongList *list, guint index);
