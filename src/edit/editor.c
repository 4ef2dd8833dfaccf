#include "edit/editor.h"

#include <math.h>

const SpoorTemplate *
spoor_template_find (const char *name)
{
  for (const SpoorEditorKind *const *kind = spoor_editor_kinds; *kind != NULL; kind++)
    for (const SpoorTemplate *template = (*kind)->templates; template->name != NULL; template ++)
      if (g_str_equal (template->name, name))
        return template;
  return NULL;
}

const SpoorEditorKind *
spoor_editor_kind_for (const SpoorLevel *level)
{
  const SpoorEditorKind *const *kind = spoor_editor_kinds;

  while ((*kind)->kind != level->kind)
    kind++;
  return *kind;
}

SpoorEditor *
spoor_editor_new (SpoorDocument *document, void (*notify) (const char *notice, gpointer data), gpointer data)
{
  SpoorLevel *level = spoor_document_get_level (document);
  const SpoorEditorKind *kind = spoor_editor_kind_for (level);
  SpoorEditor *editor = g_malloc0 (kind->size);

  editor->kind = kind;
  editor->document = document;
  editor->tool = kind->tools[0];
  editor->known = spoor_level_ref (level);
  editor->known_id = spoor_document_get_level_id (document);
  kind->init (editor);
  editor->notify = notify;
  editor->notify_data = data;
  return editor;
}

void
spoor_editor_free (SpoorEditor *editor)
{
  editor->kind->clear (editor);
  g_clear_pointer (&editor->draft, spoor_level_unref);
  spoor_level_unref (editor->known);
  g_free (editor);
}

void
spoor_editor_notify (SpoorEditor *editor, const char *notice)
{
  if (editor->notify != NULL)
    editor->notify (notice, editor->notify_data);
}

void
spoor_editor_follow_document (SpoorEditor *editor)
{
  g_autoptr (SpoorLevel) old = editor->known;
  bool is_same_level = editor->known_id == spoor_document_get_level_id (editor->document);

  editor->known = spoor_level_ref (spoor_document_get_level (editor->document));
  editor->known_id = spoor_document_get_level_id (editor->document);
  if (editor->is_committing || (is_same_level && old == editor->known))
    return;

  /* A gesture cannot go on from a level that is gone, and what it selected was in its draft. */
  editor->active = NULL;
  if (editor->draft != NULL)
    {
      spoor_level_unref (old);
      old = g_steal_pointer (&editor->draft);
    }
  editor->kind->level_changed (editor, is_same_level ? old : NULL);
}

void
spoor_editor_commit (SpoorEditor *editor, SpoorLevel *level, const char *label, gconstpointer merge_key)
{
  editor->is_committing = true;
  if (editor->kind->commit != NULL)
    editor->kind->commit (editor, level, label, merge_key);
  else
    spoor_document_commit_level (editor->document, level, label, merge_key);
  spoor_editor_follow_document (editor);
  editor->is_committing = false;
}

static SpoorLevel *
start_draft (SpoorEditor *editor, const SpoorLevel *source, const char *label)
{
  g_autoptr (SpoorLevel) old = editor->draft;

  editor->label = label;
  return editor->draft = spoor_level_copy (source);
}

/* The last draft has been shown, so it is immutable: the work goes on in a copy. */
SpoorLevel *
spoor_editor_draft (SpoorEditor *editor, const char *label)
{
  return start_draft (
      editor, editor->draft != NULL ? editor->draft : spoor_document_get_level (editor->document), label);
}

SpoorLevel *
spoor_editor_redraft (SpoorEditor *editor, const char *label)
{
  return start_draft (editor, spoor_document_get_level (editor->document), label);
}

static void
call (SpoorEditor *editor, void (*callback) (SpoorEditor *editor))
{
  if (callback != NULL)
    callback (editor);
  if (editor->draft != NULL)
    spoor_document_preview (editor->document, editor->draft);
}

void
spoor_editor_finish (SpoorEditor *editor, bool keep)
{
  const SpoorLevel *base = spoor_document_get_level (editor->document);
  g_autoptr (SpoorLevel) draft = NULL;

  if (editor->active == NULL)
    return;
  if (keep)
    call (editor, editor->active->release);
  editor->active = NULL;
  draft = g_steal_pointer (&editor->draft);
  if (keep && draft != NULL &&
      (editor->kind->is_unchanged == NULL || !editor->kind->is_unchanged (base, draft)))
    spoor_editor_commit (editor, draft, editor->label, NULL);
  else
    {
      if (!keep && draft != NULL)
        editor->kind->level_changed (editor, draft);
      spoor_document_preview (editor->document, NULL);
    }
  spoor_editor_notify (editor, NULL);
}

static void
begin (SpoorEditor *editor)
{
  const SpoorTool *tool;

  spoor_editor_finish (editor, true);
  tool = editor->kind->tool_for_press != NULL ? editor->kind->tool_for_press (editor) : NULL;
  editor->active = tool != NULL ? tool : editor->tool;
  editor->start = editor->previous = editor->pointer.at;
  call (editor, editor->active->press);
}

static void
handle (SpoorEditor *editor, const SpoorPointer *pointer)
{
  editor->has_pointer = pointer->phase != SPOOR_POINTER_LEAVE;
  if (editor->has_pointer)
    {
      editor->previous = editor->pointer.at;
      editor->pointer = *pointer;
    }
  if (pointer->phase == SPOOR_POINTER_PRESS)
    begin (editor);
  else if (pointer->phase == SPOOR_POINTER_DRAG && editor->active != NULL)
    call (editor, editor->active->drag);
  else if (pointer->phase == SPOOR_POINTER_RELEASE || pointer->phase == SPOOR_POINTER_CANCEL)
    spoor_editor_finish (editor, pointer->phase == SPOOR_POINTER_RELEASE);
  spoor_editor_notify (editor, NULL);
}

void
spoor_editor_handle_pointer (SpoorEditor *editor, const SpoorPointer *pointer)
{
  if (pointer->is_passing && (editor->active == NULL || !editor->active->is_freehand))
    return;
  if (editor->is_keyboard && pointer->phase != SPOOR_POINTER_PRESS &&
      (editor->active != NULL || pointer->phase == SPOOR_POINTER_LEAVE))
    return;
  editor->is_keyboard = false;
  handle (editor, pointer);
}

/* The middle of a cell of the cursor's grid, inside the level. */
static double
snap (double place, int steps, double step, double size)
{
  return (CLAMP (floor (place / step) + steps, 0, ceil (size / step) - 1) + 0.5) * step;
}

void
spoor_editor_move_cursor (SpoorEditor *editor, int dx, int dy, double pixel)
{
  SpoorPoint size = editor->kind->get_size (spoor_document_get_level (editor->document));
  double step = editor->kind->cursor_step;
  SpoorPointer pointer = { editor->active != NULL ? SPOOR_POINTER_DRAG : SPOOR_POINTER_HOVER,
                           .pixel = pixel };

  pointer.at = (SpoorPoint){ snap (editor->pointer.at.x, dx, step, size.x),
                             snap (editor->pointer.at.y, dy, step, size.y) };
  editor->is_keyboard = true;
  handle (editor, &pointer);
}

void
spoor_editor_press_cursor (SpoorEditor *editor)
{
  SpoorPointer pointer;

  spoor_editor_move_cursor (editor, 0, 0, editor->pointer.pixel);
  pointer = editor->pointer;
  pointer.phase = SPOOR_POINTER_PRESS;
  handle (editor, &pointer);
}

void
spoor_editor_set_tool (SpoorEditor *editor, const SpoorTool *tool)
{
  spoor_editor_finish (editor, true);
  editor->tool = tool;
  spoor_editor_notify (editor, NULL);
}

const SpoorTool *
spoor_editor_find_tool (const SpoorEditor *editor, const char *name)
{
  for (const SpoorTool *const *tool = editor->kind->tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->name, name))
      return *tool;
  return NULL;
}

void
spoor_editor_run (SpoorEditor *editor, SpoorEditCommand command)
{
  spoor_editor_finish (editor, true);
  editor->kind->run (editor, command);
  spoor_editor_notify (editor, NULL);
}

char *
spoor_editor_copy (SpoorEditor *editor, char **plain)
{
  spoor_editor_finish (editor, true);
  return editor->kind->has_selection (editor) ? editor->kind->copy (editor, plain) : NULL;
}

bool
spoor_editor_paste (SpoorEditor *editor, const char *text, GError **error)
{
  bool pasted;

  spoor_editor_finish (editor, true);
  pasted = editor->kind->paste (editor, text, error);
  spoor_editor_notify (editor, NULL);
  return pasted;
}

void
spoor_editor_add_marks (SpoorEditor *editor, GArray *marks)
{
  const SpoorTool *tool = editor->active != NULL ? editor->active : editor->tool;
  double half = editor->kind->cursor_step / 2;
  SpoorPoint at = editor->pointer.at;

  editor->kind->add_marks (editor, marks);
  if (editor->has_pointer && tool->add_marks != NULL)
    tool->add_marks (editor, marks);
  if (editor->is_keyboard)
    spoor_marks_add (marks, SPOOR_MARK_BOX, SPOOR_MARK_HIGHLIGHT, (SpoorPoint){ at.x - half, at.y - half },
                     (SpoorPoint){ at.x + half, at.y + half });
}
