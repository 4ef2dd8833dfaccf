/* Playing a course. */
#pragma once

#include "course/shot.h"
#include "course/state.h"

/* spoor_step() for a shot. */
bool spoor_course_shoot (SpoorWorkspace *workspace, SpoorState *state, SpoorShot shot, SpoorTrace *trace);

/* Returns whether a move can be played just as it is. Playing it is more forgiving, so that a game survives
 * an edit: the piece takes the nearest free y, the middle if none is given, and a needless y is ignored. */
bool spoor_course_check_move (SpoorWorkspace *workspace,
                              const SpoorState *base,
                              const SpoorMove *move,
                              GError **error);
