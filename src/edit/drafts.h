/* Unsaved work, kept outside the user's folders so that a crash loses at most a few seconds of it. */
#pragma once

#include "edit/document.h"

#define SPOOR_TYPE_DRAFT_KEEPER (spoor_draft_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SpoorDraftKeeper, spoor_draft_keeper, SPOOR, DRAFT_KEEPER, GObject)

/* Keeps a draft of a document for as long as it is modified. Signal "failed" (const char *message) tells of
 * the first draft in a row that could not be written. The draft outlives the keeper, unless it is discarded.
 */
SpoorDraftKeeper *spoor_draft_keeper_new (SpoorDocument *document);

/* For when the designer has chosen to drop the edits. */
void spoor_draft_keeper_discard (SpoorDraftKeeper *keeper);

/* Writes any pending draft before returning. */
void spoor_draft_keeper_flush (SpoorDraftKeeper *keeper);

/* A draft that no running editor is keeping. */
typedef struct
{
  char *file;
  char *title;
  char *origin; /* the path of the document that it is a draft of, or NULL */
  GDateTime *time;
  bool has_origin_changed; /* since the draft's edits began */
  GBytes *base;            /* if it has not, what it holds; else NULL */
} SpoorDraft;

/* Returns SpoorDrafts, newest first. */
GPtrArray *spoor_drafts_list (void);

void spoor_draft_delete (const SpoorDraft *draft);

/* For a keeper whose document has been recovered from a draft: deletes that, once it has written its own. */
void spoor_draft_keeper_adopt (SpoorDraftKeeper *keeper, const SpoorDraft *draft);
