/* The dialog in which a designer says what a map means, with a live preview. */
#pragma once

#include "app/import/importer.h"
#include "app/window/window.h"

/* The importer has a pack, and is borrowed. */
typedef void (*SpoorImportAccepted) (SpoorWindow *window, const SpoorImporter *importer);

/* With a `record`, it starts from those choices and offers to update the window's document. */
void spoor_import_dialog_show (SpoorWindow *window,
                               const char *path,
                               SpoorImportRecord *record,
                               SpoorImportAccepted accepted);
