/* Edits to a document's list of levels and to a level's runs. Each is one undo step. */
#pragma once

#include "core/run.h"
#include "edit/editor.h"

/* Inserts SpoorLevels after the current one, and selects the first. Fails at the limit. */
bool spoor_document_add_levels (SpoorDocument *document, const GPtrArray *levels, GError **error);

/* Unlike a level from elsewhere, which goes on playing as it did, a new one takes up the pack's breeds. */
bool spoor_document_add_template (SpoorDocument *document, const SpoorTemplate *template, GError **error);
bool spoor_document_duplicate_level (SpoorDocument *document, GError **error);

/* A pack keeps its last level. */
void spoor_document_delete_level (SpoorDocument *document);
void spoor_document_move_level (SpoorDocument *document, guint from, guint to);
void spoor_document_rename_level (SpoorDocument *document, const char *name);

/* Puts a run into the current level at an index, or after the last if there is none such. A NULL run deletes.
 */
void spoor_document_put_run (SpoorDocument *document, guint index, SpoorRun *run, const char *label);
