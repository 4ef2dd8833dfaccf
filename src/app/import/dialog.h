/* The dialog in which a designer says what a map means, with a live preview. */
#pragma once

#include "app/import/importer.h"
#include "app/window/window.h"

/* The importer has a pack, and is borrowed. */
typedef void (*SpoorImportAccepted) (SpoorWindow *window, const SpoorImporter *importer);

/* With the path by which the window's levels know the map, it starts from their choices and offers to update
 * them. */
void spoor_import_dialog_show (SpoorWindow *window,
                               const char *path,
                               const char *linked_map,
                               SpoorImportAccepted accepted);
