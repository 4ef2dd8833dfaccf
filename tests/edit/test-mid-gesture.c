/* Every command, at every stage of every tool's gesture, in both kinds of level. */
#include "edit/course/editor.h"
#include "edit/pack-edits.h"
#include "kinds/kinds.h"
#include "support/sessions.h"
#include "support/sheets.h"

/* After the SpoorEditCommands, all else that a key can do to an editor. */
enum
{
  COPY = SPOOR_EDIT_NUDGE_RIGHT + 1,
  CUT,
  PASTE,
  UNDO,
  REDO,
  CANCEL,
  NEXT_TOOL,
  CHOOSE,
  MOVE_CURSOR,
  PRESS_CURSOR,
  OTHER_LEVEL,
  DELETE_LEVEL,
  DEBUG,
  FORM,
  N_COMMANDS
};

typedef struct
{
  const char *level;
  SpoorPoint starts[2]; /* on something, and on nothing */
  SpoorPoint stride;
} Scene;

static const Scene maze = {
  "{\"spoor\": 1, \"tiles\": [\"......\", \".#....\", \"......\", \".....!\"], \"players\": [{\"at\": [0, 0]}],"
  " \"checkpoints\": [{\"at\": [0, 3]}], \"enemies\": [{\"at\": [2, 1], \"brain\": \"guardian\"}]}",
  { { 2.5, 1.5 }, { 3.5, 0.5 } },
  { 1, 1 },
};

static const Scene course = { NULL, { { 420, 170 }, { 250, 60 } }, { 40, 30 } };

static void
run_command (SpoorSession *session, int command, const char *clip)
{
  SpoorDocument *document = spoor_session_get_document (session);
  SpoorEditor *editor = spoor_session_get_editor (session);
  g_autofree char *plain = NULL;

  if (command == COPY || command == CUT)
    g_free (spoor_editor_copy (editor, &plain));
  if (command < COPY || command == CUT)
    spoor_editor_run (editor, command == CUT ? SPOOR_EDIT_DELETE : (SpoorEditCommand) command);
  else if (command == PASTE)
    g_assert_true (spoor_editor_paste (editor, clip, NULL));
  else if (command == UNDO || command == REDO)
    (command == UNDO ? spoor_document_undo : spoor_document_redo) (document);
  else if (command == CANCEL)
    spoor_editor_finish (editor, false);
  else if (command == NEXT_TOOL)
    spoor_editor_set_tool (editor, editor->kind->tools[editor->tool == editor->kind->tools[0]]);
  else if (command == CHOOSE && spoor_maze_editor (editor) != NULL)
    spoor_maze_editor_choose_actor (spoor_maze_editor (editor), SPOOR_PLAYER, NULL);
  else if (command == CHOOSE)
    spoor_course_editor_choose_type ((SpoorCourseEditor *) editor, SPOOR_OBSTACLE_PIT);
  else if (command == MOVE_CURSOR)
    spoor_editor_move_cursor (editor, 1, 0, 1);
  else if (command == PRESS_CURSOR)
    spoor_editor_press_cursor (editor);
  else if (command == OTHER_LEVEL)
    spoor_document_select_level (document, 0);
  else if (command == DELETE_LEVEL)
    spoor_document_delete_level (document);
  else if (command == FORM)
    spoor_document_rename_level (document, "Typed");
  else if (command == DEBUG)
    {
      spoor_session_set_mode (session, SPOOR_MODE_DEBUG);
      spoor_session_set_mode (session, SPOOR_MODE_EDIT);
    }
}

static void
point (SpoorSession *session, const Scene *scene, guint variant, guint stage)
{
  static const SpoorPointerPhase phases[] = { SPOOR_POINTER_PRESS, SPOOR_POINTER_DRAG, SPOOR_POINTER_DRAG,
                                              SPOOR_POINTER_RELEASE };
  SpoorPoint start = scene->starts[variant & 1];
  g_autoptr (GArray) marks = spoor_marks_new ();

  spoor_editor_handle_pointer (spoor_session_get_editor (session),
                               &(SpoorPointer){ phases[stage],
                                                { start.x + MIN (stage, 2) * scene->stride.x,
                                                  start.y + MIN (stage, 2) * scene->stride.y },
                                                scene->stride.x / 40,
                                                .is_secondary = variant & 2 });
  spoor_session_add_marks (session, marks);
}

/* The level can still be saved and read, and undoing everything gives back the one that it began as. */
static void
assert_whole (SpoorSession *session, const SpoorPack *first)
{
  SpoorDocument *document = spoor_session_get_document (session);
  g_autofree char *text = spoor_level_to_text (spoor_document_get_shown_level (document));
  g_autoptr (SpoorLevel) read = spoor_level_parse (text, NULL);

  g_assert_nonnull (read);
  spoor_editor_finish (spoor_session_get_editor (session), true);
  g_assert_true (spoor_document_get_shown_level (document) == spoor_document_get_level (document));
  while (spoor_document_get_undo_label (document) != NULL)
    spoor_document_undo (document);
  g_assert_true (spoor_document_get_pack (document) == first);
}

/* A maze's tools also get a piece whose sides turn in the mirror, and a picture to decorate with. */
static GPtrArray *
prepare_tools (SpoorEditor *editor)
{
  SpoorMazeEditor *maze_editor = spoor_maze_editor (editor);
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("a.png", 12, 6, 6);
  GPtrArray *tools = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const SpoorTool *const *tool = editor->kind->tools; *tool != NULL; tool++)
    g_ptr_array_add (tools, (gpointer) *tool);
  if (maze_editor == NULL)
    return tools;
  if (!g_ptr_array_find (tools, &spoor_tool_decorate, NULL))
    g_ptr_array_add (tools, (gpointer) &spoor_tool_decorate);
  spoor_maze_editor_choose_piece (maze_editor, "One way right");
  spoor_maze_editor_choose_decoration (maze_editor, &(SpoorDecoration){ sheet, 0, 1, 1 });
  maze_editor->mirror = SPOOR_MIRROR_LEFT_RIGHT;
  return tools;
}

static void
test_product (gconstpointer data)
{
  const Scene *scene = data;
  const SpoorTemplate *template = spoor_template_find ("course");
  g_autoptr (SpoorLevel) level =
      scene->level != NULL ? spoor_level_parse (scene->level, NULL) : template->make (template);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (level);
  g_autoptr (SpoorTestSession) session = spoor_session_new ();
  SpoorDocument *document = spoor_session_get_document (session);
  g_autofree char *plain = NULL;
  g_autofree char *clip = NULL;
  g_autoptr (GPtrArray) tools = NULL;
  SpoorEditor *editor;

  spoor_document_reset (document, pack, NULL);
  spoor_session_set_mode (session, SPOOR_MODE_EDIT);
  editor = spoor_session_get_editor (session);
  spoor_editor_run (editor, SPOOR_EDIT_SELECT_ALL);
  clip = spoor_editor_copy (editor, &plain);
  tools = prepare_tools (editor);

  /* A variant's bits: where it starts, the button, whether all is selected, and the stage of the command. */
  for (const SpoorTool *const *tool = (gconstpointer) tools->pdata; *tool != NULL; tool++)
    for (int command = 0; command < N_COMMANDS; command++)
      for (guint variant = 0; variant < 16; variant++)
        {
          spoor_document_reset (document, pack, NULL);
          spoor_document_duplicate_level (document, NULL);
          spoor_document_rename_level (document, "To redo");
          spoor_document_undo (document);
          spoor_editor_set_tool (editor, *tool);
          spoor_editor_run (editor, variant & 4 ? SPOOR_EDIT_SELECT_ALL : SPOOR_EDIT_DESELECT);
          spoor_editor_set_tool (editor, *tool);
          for (guint stage = 0; stage < 4; stage++)
            {
              point (session, scene, variant, stage);
              if (stage == variant >> 3)
                run_command (session, command, clip);
            }
          assert_whole (session, pack);
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/edit/mid-gesture/every-command-is-safe-with-every-tool-of-a-maze", &maze,
                        test_product);
  g_test_add_data_func ("/edit/mid-gesture/every-command-is-safe-with-every-tool-of-a-course", &course,
                        test_product);
  return g_test_run ();
}
