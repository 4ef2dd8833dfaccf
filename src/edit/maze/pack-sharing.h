/* Whether a brain, tile type or counter is a pack's or one level's own. Each edit is one undo step. */
#pragma once

#include "edit/document.h"
#include "edit/maze/definitions.h"

void spoor_document_make_own (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);

/* Each makes the current level's definition the pack's, or returns false if some level has no room for it.
 * Merging also drops other levels' equal copies, and no level plays differently for it. */
bool spoor_document_share (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);
bool spoor_document_merge_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);

/* How many other levels have a copy of their own that could be merged with the current level's definition. */
guint spoor_document_count_equal_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);

/* The same two for every definition of which the pack holds equal copies. Any thread may count them. */
bool spoor_document_merge_all_copies (SpoorDocument *document);
guint spoor_pack_count_copied (const SpoorPack *pack);

/* Returns the SpoorLevels that play by the current level's definition, and so feel a change to it. */
GPtrArray *spoor_document_list_users (SpoorDocument *document, SpoorDefinitionKind kind, const char *name);

/* For spoor_maze_editor_kind. A brain with a fixed target is about its level, and stays with it. */
SpoorPack *spoor_maze_pool_definitions (const SpoorPack *pack, guint index, bool yields);
