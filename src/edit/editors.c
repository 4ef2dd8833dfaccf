#include "edit/course/editor.h"
#include "edit/maze/editor.h"

const SpoorEditorKind *const spoor_editor_kinds[] = { &spoor_maze_editor_kind, &spoor_course_editor_kind,
                                                      NULL };
