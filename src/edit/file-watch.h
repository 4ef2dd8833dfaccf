/* Notices when something else changes a document's file. With no unsaved edits the document reloads.
 *
 * Signals:
 *   "reloaded" ()
 *   "conflict" ()                       it has edits; answer with spoor_file_watch_resolve()
 *   "unreadable" (const char *message)  the file is gone or broken; the document counts as modified
 */
#pragma once

#include "edit/document.h"

#define SPOOR_TYPE_FILE_WATCH (spoor_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (SpoorFileWatch, spoor_file_watch, SPOOR, FILE_WATCH, GObject)

SpoorFileWatch *spoor_file_watch_new (SpoorDocument *document);

/* Takes the file's version, as a step that can be undone, or keeps the document's. */
void spoor_file_watch_resolve (SpoorFileWatch *watch, bool reload);
