/* The tools and the selection for one kind of level. An editor knows no toolkit: it gets the pointer in
 * level units, and answers with new levels and with marks. A gesture is one undo step.
 *
 * A kind's editor starts with a SpoorEditor. */
#pragma once

#include "edit/document.h"
#include "edit/mark.h"
#include "edit/pointer.h"

typedef struct SpoorEditor SpoorEditor;

typedef struct
{
  const char *name;
  const char *title; /* these two are untranslated */
  const char *hint;  /* for the status bar */
  const char *icon;
  char key;

  /* Each may be NULL. They read the editor's `pointer` and `start`, and change the level through
   * spoor_editor_draft() or spoor_editor_redraft(). */
  void (*press) (SpoorEditor *editor);
  void (*drag) (SpoorEditor *editor);
  void (*release) (SpoorEditor *editor);

  /* Its preview, while there is a pointer. */
  void (*add_marks) (SpoorEditor *editor, GArray *marks);

  bool is_freehand; /* it needs every place that a drag passes, not only the latest */
} SpoorTool;

typedef enum
{
  SPOOR_EDIT_SELECT_ALL,
  SPOOR_EDIT_DESELECT,
  SPOOR_EDIT_DELETE,
  SPOOR_EDIT_DUPLICATE,
  SPOOR_EDIT_FLIP_X, /* left to right */
  SPOOR_EDIT_FLIP_Y,
  SPOOR_EDIT_ROTATE, /* clockwise */
  SPOOR_EDIT_NUDGE_UP,
  SPOOR_EDIT_NUDGE_DOWN,
  SPOOR_EDIT_NUDGE_LEFT,
  SPOOR_EDIT_NUDGE_RIGHT,
} SpoorEditCommand;

/* A level to start from. */
typedef struct SpoorTemplate SpoorTemplate;
struct SpoorTemplate
{
  const char *name;
  const char *title; /* these two are untranslated */
  const char *about;
  SpoorLevel *(*make) (const SpoorTemplate *template);
  int variant;
};

typedef struct
{
  const SpoorKind *kind;
  gsize size;
  const SpoorTool *const *tools;  /* NULL-terminated; the first is chosen at first */
  const SpoorTemplate *templates; /* ends with a NULL name */
  double cursor_step;             /* how far an arrow key moves the cursor, in level units */
  SpoorPoint (*get_size) (const SpoorLevel *level);

  void (*init) (SpoorEditor *editor);
  void (*clear) (SpoorEditor *editor);

  /* The tool for a press, which a button or a modifier may change. NULL means the chosen one. */
  const SpoorTool *(*tool_for_press) (SpoorEditor *editor);

  /* Whether a draft turned out to change nothing. May be NULL. */
  bool (*is_unchanged) (const SpoorLevel *base, const SpoorLevel *draft);

  /* The level changed, perhaps by undo: the selection must be made to fit. `old` is what it was, or NULL if
   * this is another level altogether; it is not called for a gesture's or spoor_editor_commit()'s own step.
   */
  void (*level_changed) (SpoorEditor *editor, const SpoorLevel *old);

  /* Makes the undo step for a gesture or a command, in place of spoor_document_commit_level(). May be NULL.
   */
  void (*commit) (SpoorEditor *editor, SpoorLevel *level, const char *label, gconstpointer merge_key);

  /* Returns a copy of a pack that has taken over what one of its levels defines. With `yields`, the pack's
   * definition of a name stands, and otherwise the level's. May be NULL. */
  SpoorPack *(*pool) (const SpoorPack *pack, guint index, bool yields);

  /* The selection and any guides. */
  void (*add_marks) (SpoorEditor *editor, GArray *marks);

  bool (*has_selection) (SpoorEditor *editor);
  void (*run) (SpoorEditor *editor, SpoorEditCommand command);

  /* With a selection: returns it as text that loses nothing, and sets `plain` to text for other programs.
   * Pasting takes either. */
  char *(*copy) (SpoorEditor *editor, char **plain);
  bool (*paste) (SpoorEditor *editor, const char *text, GError **error);
} SpoorEditorKind;

struct SpoorEditor
{
  const SpoorEditorKind *kind;
  SpoorDocument *document; /* borrowed */
  const SpoorTool *tool;

  SpoorPointer pointer; /* the latest, or the keyboard's cursor */
  SpoorPoint previous;  /* where it was before */
  bool has_pointer;
  bool is_keyboard; /* the arrow keys put it there */

  /* During a gesture. */
  const SpoorTool *active;
  SpoorPoint start;
  SpoorLevel *draft;
  const char *label;

  /*< private >*/
  SpoorLevel *known;
  guint known_id;
  bool is_committing;
  void (*notify) (const char *notice, gpointer data);
  gpointer notify_data;
};

/* editors.c. NULL-terminated. */
extern const SpoorEditorKind *const spoor_editor_kinds[];

const SpoorTemplate *spoor_template_find (const char *name);

const SpoorEditorKind *spoor_editor_kind_for (const SpoorLevel *level);

/* An editor for the kind of the document's current level. `notify` hears of every change to the editor, with
 * a translated notice for the designer or NULL. */
SpoorEditor *
spoor_editor_new (SpoorDocument *document, void (*notify) (const char *notice, gpointer data), gpointer data);
void spoor_editor_free (SpoorEditor *editor);

/* Call after the document has changed, while its level is still of the editor's kind. */
void spoor_editor_follow_document (SpoorEditor *editor);

void spoor_editor_set_tool (SpoorEditor *editor, const SpoorTool *tool);
const SpoorTool *spoor_editor_find_tool (const SpoorEditor *editor, const char *name);

void spoor_editor_handle_pointer (SpoorEditor *editor, const SpoorPointer *pointer);

/* The keyboard's pointer: it moves by steps, and can be pressed and released like the other. */
void spoor_editor_move_cursor (SpoorEditor *editor, int dx, int dy, double pixel);
void spoor_editor_press_cursor (SpoorEditor *editor);

/* Ends any gesture, keeping its work or not. */
void spoor_editor_finish (SpoorEditor *editor, bool keep);

/* Each first ends any gesture, keeping its work. Copying returns NULL if nothing is selected then. */
void spoor_editor_run (SpoorEditor *editor, SpoorEditCommand command);
char *spoor_editor_copy (SpoorEditor *editor, char **plain);
bool spoor_editor_paste (SpoorEditor *editor, const char *text, GError **error);
void spoor_editor_add_marks (SpoorEditor *editor, GArray *marks);

/* For tools. Each returns a level to change before the callback ends: one that goes on from the gesture's
 * work so far, or one that starts again from the level as the gesture found it. `label` names the undo step.
 */
SpoorLevel *spoor_editor_draft (SpoorEditor *editor, const char *label);
SpoorLevel *spoor_editor_redraft (SpoorEditor *editor, const char *label);

/* For commands: an undo step after which the editor's own selection is known to be right. */
void spoor_editor_commit (SpoorEditor *editor, SpoorLevel *level, const char *label, gconstpointer merge_key);

/* Says that a setting or the selection changed; `notice` may be NULL. */
void spoor_editor_notify (SpoorEditor *editor, const char *notice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorEditor, spoor_editor_free)
