/* A pack whose definitions are being changed: its mazes and its holder of definitions are copies. */
#pragma once

#include "edit/document.h"
#include "edit/maze/definitions.h"

typedef struct
{
  SpoorPack *pack;
  SpoorMazeLevel *shared;
  GPtrArray *mazes;        /* borrowed from the pack */
  SpoorMazeLevel *current; /* one of them, which the change is about; may be NULL */
} SpoorPackChange;

static inline SpoorMazeLevel *
spoor_document_get_maze (SpoorDocument *document)
{
  return spoor_maze_level (spoor_document_get_level (document));
}

static inline SpoorMazeLevel *
spoor_maze_level_dup (const SpoorMazeLevel *level)
{
  return (SpoorMazeLevel *) spoor_level_copy (&level->base);
}

/* The level at an index is the current one. `stand_in` takes its place, unless that is NULL. */
SpoorPackChange spoor_pack_change_begin (const SpoorPack *pack, guint index, const SpoorMazeLevel *stand_in);
SpoorPackChange spoor_document_begin_change (SpoorDocument *document, const SpoorMazeLevel *stand_in);
void spoor_pack_change_clear (SpoorPackChange *change);

/* Moves one of the current level's own definitions into the holder, or returns false if that has no room. */
bool spoor_pack_change_promote (SpoorPackChange *change, SpoorDefinition definition);

/* Each other level that plays by something under this name gets that as its own. `unless_equal` may be NULL.
 */
void spoor_pack_change_pin (SpoorPackChange *change,
                            SpoorDefinitionKind kind,
                            const char *name,
                            const SpoorDefinition *unless_equal);

/* Gives every maze the new holder, which ends the change. Returns false if one has no room for it. */
bool spoor_pack_change_hand_out (SpoorPackChange *change);

void spoor_document_commit_change (SpoorDocument *document,
                                   const SpoorPackChange *change,
                                   const char *label,
                                   gconstpointer merge_key);

/* Whether a level could have a type under a letter without losing another. */
bool spoor_maze_letter_suits (const SpoorMazeLevel *level, const SpoorTileType *type, char letter);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorPackChange, spoor_pack_change_clear)
