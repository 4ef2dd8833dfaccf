/* The lines of play of one level, as the debugger keeps them. */
#pragma once

#include "debug/debugger.h"
#include "debug/replay.h"

typedef struct
{
  SpoorLine line;
  SpoorReplay replay; /* kept only for the current line and the ghost */
} SpoorBranch;

typedef struct
{
  GPtrArray *branches; /* at least one */
  SpoorBranch *current;
  SpoorBranch *ghost; /* may be NULL */
  guint n_made;
  guint turn; /* where the debugger was when it turned to another level */
} SpoorLines;

/* Starts with one empty line. */
SpoorLines *spoor_lines_new (void);
void spoor_lines_free (SpoorLines *lines);

/* Adds an empty line. Without a name it gets a number. */
SpoorBranch *spoor_lines_add (SpoorLines *lines, const char *name, const SpoorLevel *level, guint64 seed);

/* A line with this seed that starts with the moves, or that they start with, or NULL. The current one comes
 * first. */
SpoorBranch *
spoor_lines_find (const SpoorLines *lines, const GArray *moves, const SpoorLevel *level, guint64 seed);

/* SPOOR_NO_LINE for NULL. */
int spoor_lines_get_index (const SpoorLines *lines, const SpoorBranch *branch);

/* Removing the only line starts afresh. */
void spoor_lines_remove (SpoorLines *lines, guint index);

void spoor_lines_clear_replays (SpoorLines *lines);

guint64 spoor_branch_get_seed (const SpoorBranch *branch, const SpoorLevel *level);

/* Takes those of the moves that lie beyond its own. */
void spoor_branch_extend (SpoorBranch *branch, const GArray *moves);
