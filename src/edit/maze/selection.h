/* What is selected in a maze, and the commands that act on it. */
#pragma once

#include "edit/maze/editor.h"

void spoor_selection_clear (SpoorMazeEditor *editor);
void spoor_selection_set_area (SpoorMazeEditor *editor, SpoorArea area);
void spoor_selection_set_actor (SpoorMazeEditor *editor, SpoorActorRef actor);

/* Adds an actor to a selection of actors, or takes it out. */
void spoor_selection_put_actor (SpoorMazeEditor *editor, SpoorActorRef actor, bool selected);
bool spoor_selection_has_actor (const SpoorMazeEditor *editor, SpoorActorRef actor);

/* The first selected actor of a type, or -1; an area's actors do not count. */
int spoor_selection_find (const SpoorMazeEditor *editor, SpoorActorType type);

/* Brings the selected actors up to date, and returns the area that holds the selection. */
SpoorArea spoor_selection_settle (SpoorMazeEditor *editor);

/* Lifts the selection, unless it is floating still, and returns it. */
SpoorRegion *spoor_selection_float (SpoorMazeEditor *editor);

/* Makes a region the floating selection, and takes it. */
void spoor_selection_set_floating (SpoorMazeEditor *editor, SpoorRegion *region);

/* Returns a new level with the floating selection where it now is. */
SpoorLevel *spoor_selection_set_down (SpoorMazeEditor *editor);

/* Returns whether an actor is on a tile; enemies come before players, and those before checkpoints. */
bool spoor_maze_find_actor_at (const SpoorMazeLevel *level, SpoorTile tile, SpoorActorRef *actor);

/* For spoor_maze_editor_kind. */
bool spoor_selection_exists (SpoorEditor *editor);
void spoor_selection_follow_level (SpoorEditor *editor, const SpoorLevel *old);
void spoor_selection_run (SpoorEditor *editor, SpoorEditCommand command);
void spoor_selection_add_marks (const SpoorMazeEditor *editor, GArray *marks);
