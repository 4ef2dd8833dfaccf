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
 */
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

void spoor_document_make_own (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);

/* Each makes the current level's definition the pack's, or returns false if some level has no room for it.
 * Merging also drops other levels' equal copies, and no level plays differently for it. */
bool spoor_document_share (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);
bool spoor_document_merge_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);

/* How many other levels have a copy of their own that equals the current level's definition. */
guint spoor_document_count_equal_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);

/* Returns the SpoorLevels that play by the current level's definition, and so feel a change to it. */
GPtrArray *spoor_document_list_users (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);
