/* The brain that the editor shows, for the files that make up the editor. */
#include "app/maze/brain/brain-editor.h"

const SpoorBrain *
spoor_brain_editor_get_brain (const SpoorBrainEditor *editor)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (editor->base.session);
  const SpoorBrain *brain = editor->name != NULL ? spoor_maze_find_brain (level, editor->name) : NULL;

  if (brain == NULL && editor->followed != NULL)
    brain = spoor_maze_find_brain (level, editor->followed);
  return brain != NULL ? brain : spoor_brain_get_presets ()->pdata[0];
}

void
spoor_brain_editor_commit (SpoorBrainEditor *editor,
                           const SpoorBrain *brain,
                           const char *label,
                           gconstpointer merge_key)
{
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (editor->base.session);

  spoor_maze_put_brain (level, brain);
  spoor_document_commit_level (editor->base.document, &level->base, label, merge_key);
}
