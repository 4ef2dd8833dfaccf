/* Editing brains, tile types and counters in a document. In a pack, one that is new or changed belongs to the
 * pack, unless the level has made it its own. Each edit is one undo step; `label` and `merge_key` are as for
 * spoor_document_commit_level(). */
#pragma once

#include "edit/document.h"
#include "edit/maze/definitions.h"

/* Commits a changed copy of the current maze. */
void spoor_document_commit_maze (SpoorDocument *document,
                                 SpoorMazeLevel *level,
                                 const char *label,
                                 gconstpointer merge_key);

/* The same after tiles have moved: a brain with a fixed target is about this level, and stays with it. */
void spoor_document_commit_drawing (SpoorDocument *document,
                                    SpoorLevel *level,
                                    const char *label,
                                    gconstpointer merge_key);

/* Commits a changed copy of a brain. Enemies that start in a mode follow if it is renamed or removed. */
void spoor_document_commit_brain (SpoorDocument *document,
                                  const SpoorBrain *brain,
                                  const char *label,
                                  gconstpointer merge_key);

/* Renames a type or a counter through every use. Returns false if the name is empty or means something else.
 * Renames in a row with one `merge_key` are one step, on which the names typed on the way leave no mark. */
bool spoor_document_rename_definition (SpoorDocument *document,
                                       SpoorDefinitionKind kind,
                                       const char *old,
                                       const char *name,
                                       gconstpointer merge_key);

/* Other levels that use one of the pack's keep it as their own. */
void spoor_document_remove_definition (SpoorDocument *document,
                                       SpoorDefinitionKind kind,
                                       const char *name,
                                       const char *label);
