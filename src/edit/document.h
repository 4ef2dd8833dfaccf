/* The pack or level being edited, its file, and its undo history. History is a list of whole packs, which
 * share whatever an edit left alone.
 *
 * Signals:
 *   "changed" ()    the pack, the current level, the history or the file changed
 *   "previewed" ()  only the preview changed
 */
#pragma once

#include <gio/gio.h>

#include "core/pack.h"

#define SPOOR_TYPE_DOCUMENT (spoor_document_get_type ())
G_DECLARE_FINAL_TYPE (SpoorDocument, spoor_document, SPOOR, DOCUMENT, GObject)

/* Where a pack came from. All of it is borrowed and may be NULL. */
typedef struct
{
  const char *path;
  GBytes *bytes;   /* the file as it was read, which is what saving the unchanged pack writes */
  bool is_unsaved; /* the pack is work that no file holds: a recovered draft, an import */
} SpoorOrigin;

SpoorDocument *spoor_document_new (SpoorPack *pack);

/* Starts again with another pack and no history. `origin` may be NULL. */
void spoor_document_reset (SpoorDocument *document, SpoorPack *pack, const SpoorOrigin *origin);

/* These are borrowed, and good until the next change; take a reference to keep one. */
SpoorPack *spoor_document_get_pack (SpoorDocument *document);
SpoorLevel *spoor_document_get_level (SpoorDocument *document);

/* What the canvas shows: the preview if there is one, else the level. */
SpoorLevel *spoor_document_get_shown_level (SpoorDocument *document);

guint spoor_document_get_level_index (SpoorDocument *document);
void spoor_document_select_level (SpoorDocument *document, guint index);

/* The current level's own number, from 1, which it keeps through edits, moves and undo. */
guint spoor_document_get_level_id (SpoorDocument *document);

/* Shows a level in place of the current one, without an undo step. NULL ends the preview. */
void spoor_document_preview (SpoorDocument *document, SpoorLevel *level);

/* One undo step that replaces the current level, or the pack. Both take their own reference. `label` is a
 * translated name for the step that outlives the document. Steps in a row with the same `merge_key`, if it
 * is not NULL, become one: typing a name, or holding a spin button. */
void spoor_document_commit_level (SpoorDocument *document,
                                  SpoorLevel *level,
                                  const char *label,
                                  gconstpointer merge_key);
void spoor_document_commit_pack (SpoorDocument *document,
                                 SpoorPack *pack,
                                 guint level_index,
                                 const char *label,
                                 gconstpointer merge_key);

/* The pack as it was before the last step, if that had this `merge_key`; otherwise NULL. */
const SpoorPack *spoor_document_get_pack_before (SpoorDocument *document, gconstpointer merge_key);

/* Gives the step that was just made another result, with its levels in the same places. */
void spoor_document_amend (SpoorDocument *document, SpoorPack *pack);

/* The next step is a new one, whatever its `merge_key`. */
void spoor_document_end_step (SpoorDocument *document);

/* The label of the step, or NULL if there is none. */
const char *spoor_document_get_undo_label (SpoorDocument *document);
const char *spoor_document_get_redo_label (SpoorDocument *document);
void spoor_document_undo (SpoorDocument *document);
void spoor_document_redo (SpoorDocument *document);

/* NULL until it has a file. */
const char *spoor_document_get_path (SpoorDocument *document);
bool spoor_document_is_modified (SpoorDocument *document);

/* Whether saving must ask for a name: there is no file, or a level's file would get a pack. */
bool spoor_document_needs_name (SpoorDocument *document);

/* A save, one at a time, is of the pack as it was at the beginning; editing can go on while any thread writes
 * it. Ending frees it. On failure, or if it was cancelled in time, the old file, the edits and the document's
 * path are as they were. Unless it `overwrites`, a save to the document's own file fails with
 * G_IO_ERROR_WRONG_ETAG if something else has changed that. */
typedef struct SpoorSave SpoorSave;
SpoorSave *spoor_save_begin (SpoorDocument *document, const char *path, bool overwrites);
void spoor_save_write (SpoorSave *save, GCancellable *cancellable);
bool spoor_save_end (SpoorSave *save, GError **error);
bool spoor_document_is_saving (SpoorDocument *document);

/* What the document last read from its file or wrote to it, or NULL; and whether some bytes are that. */
GBytes *spoor_document_get_file_bytes (SpoorDocument *document);
bool spoor_document_knows_bytes (SpoorDocument *document, GBytes *bytes);

/* Takes in the file's new contents, as a step that can be undone. */
void spoor_document_reload (SpoorDocument *document, SpoorPack *pack, GBytes *bytes);

/* Notes that the file no longer holds the document. `bytes` is what it holds now, or NULL if it is gone. */
void spoor_document_part_from_file (SpoorDocument *document, GBytes *bytes);
