/* A maze's selection as text, and back. Plain text is rows of tile letters; the whole form also has the
 * actors, their routes and their brains. */
#pragma once

#include "edit/maze/editor.h"

char *spoor_maze_copy (SpoorEditor *editor, char **plain);

/* Pastes at the pointer, or else where the text was copied from. It also takes a level's JSON. */
bool spoor_maze_paste (SpoorEditor *editor, const char *text, GError **error);

/* Pastes a copy of the selection beside it. */
void spoor_maze_duplicate (SpoorMazeEditor *editor);
