/* A sheet's tiles, of which the pointer or the keyboard picks one or a block. */
#pragma once

#include "app/widgets/panel.h"
#include "edit/look-edits.h"

/* `adds` says that Ctrl was held. */
typedef void (*SpoorBlockPicked) (const SpoorSheetBlock *block, bool adds, gpointer data);

GtkWidget *spoor_sheet_view_new (SpoorSession *session, SpoorBlockPicked picked, gpointer data);

/* It takes a reference to the sheet, and the set of the tiles to mark. With a layout, the cursor is of its
 * size. */
void spoor_sheet_view_show (GtkWidget *view,
                            SpoorArtSheet *sheet,
                            GHashTable *marked,
                            const SpoorJoinLayout *layout);
