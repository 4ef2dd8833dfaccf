#include "debug/course/history.h"
#include "edit/course/selection.h"
#include "kinds/kinds.h"
#include "session/trial.h"
#include "support/courses.h"
#include "support/programs.h"

#define SQUARE                                                                                               \
  "'obstacles': [{'type': 'barrier', 'points': [[300, 40], [360, 40], [360, 100], [300, 100]], 'properties': {'a': 1}}, {'type': 'pit', 'at': [500, 180], 'radius': 30}]"

typedef struct
{
  SpoorDocument *document;
  SpoorEditor *editor;
} Desk;

static Desk
open_desk (const char *members)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course (members);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (&course->base);
  Desk desk = { spoor_document_new (pack) };

  desk.editor = spoor_editor_new (desk.document, NULL, NULL);
  g_signal_connect_swapped (desk.document, "changed", G_CALLBACK (spoor_editor_follow_document), desk.editor);
  return desk;
}

static void
close_desk (Desk *desk)
{
  spoor_editor_free (desk->editor);
  g_object_unref (desk->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, close_desk)

static void
point (Desk *desk, SpoorPointerPhase phase, double x, double y)
{
  spoor_editor_handle_pointer (desk->editor, &(SpoorPointer){ phase, { x, y }, 1 });
}

static void
drag (Desk *desk, double x, double y, double to_x, double to_y)
{
  point (desk, SPOOR_POINTER_PRESS, x, y);
  point (desk, SPOOR_POINTER_DRAG, to_x, to_y);
  point (desk, SPOOR_POINTER_RELEASE, to_x, to_y);
}

static void
click (Desk *desk, double x, double y)
{
  drag (desk, x, y, x, y);
}

static void
take (Desk *desk, const char *tool)
{
  spoor_editor_set_tool (desk->editor, spoor_editor_find_tool (desk->editor, tool));
}

static char *
get_text (Desk *desk)
{
  return spoor_level_to_text (spoor_document_get_level (desk->document));
}

static void
assert_holds (Desk *desk, const char *part)
{
  g_autofree char *text = get_text (desk);

  spoor_assert_contains (g_strdelimit (text, "\"", '\''), part);
}

static void
test_drawing (void)
{
  g_auto (Desk) desk = open_desk ("");

  spoor_course_editor_choose_type ((SpoorCourseEditor *) desk.editor, SPOOR_OBSTACLE_BULGE);
  drag (&desk, 200, 100, 230, 140);
  assert_holds (&desk, "{'type': 'bulge', 'at': [200, 100], 'radius': 50, 'strength': 800}");
  take (&desk, "rectangle");
  drag (&desk, 400, 90, 300, 20);
  assert_holds (&desk, "[[300, 20], [400, 20], [400, 90], [300, 90]]");
  take (&desk, "polygon");
  click (&desk, 500, 50);
  click (&desk, 600, 60);
  click (&desk, 900, 60);
  spoor_editor_run (desk.editor, SPOOR_EDIT_DELETE);
  click (&desk, 550, 150);
  click (&desk, 502, 51);
  assert_holds (&desk, "[[500, 50], [600, 60], [550, 150]]");

  spoor_document_undo (desk.document);
  g_assert_false (desk.editor->kind->has_selection (desk.editor));
  take (&desk, "eraser");
  drag (&desk, 100, 70, 700, 70);
  g_assert_cmpuint (spoor_course_level (spoor_document_get_level (desk.document))->obstacles->len, ==, 0);
}

static void
test_handles (void)
{
  static const struct
  {
    SpoorPoint select;
    SpoorPoint from;
    SpoorPoint to;
    const char *result;
  } cases[] = {
    { { 330, 70 }, { 330, 70 }, { 340, 90 }, "[[310, 60], [370, 60], [370, 120], [310, 120]], 'properties'" },
    { { 330, 70 }, { 361, 101 }, { 381, 131 }, "[360, 40], [380, 130], [300, 100]]" },
    { { 330, 70 }, { 330, 40 }, { 330, 10 }, "[[300, 40], [330, 10], [360, 40], " },
    { { 330, 70 }, { 372, 112 }, { 432, 82 }, "[[300, 40], [420, 40], [420, 70], [300, 70]]" },
    { { 330, 70 }, { 392, 70 }, { 330, 150 }, "[[360, 40], [360, 100], [300, 100], [300, 40]]" },
    { { 500, 180 }, { 530, 180 }, { 545, 180 }, "'at': [500, 180], 'radius': 45" },
    { { 200, 20 }, { 840, 80 }, { 840, 40 }, "{'width': 120, 'gap': 120, 'centre': 100}" },
    { { 200, 20 }, { 840, 120 }, { 820, 900 }, "{'width': 140, 'gap': 80, 'centre': 200}" },
    { { 200, 20 }, { 80, 236 }, { 120, 236 }, "'start': 120" },
    { { 200, 20 }, { 104, 4 }, { 110, 4 }, "'spacing': 30" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Desk) desk = open_desk (SQUARE);

      click (&desk, cases[i].select.x, cases[i].select.y);
      g_assert_null (spoor_document_get_undo_label (desk.document));
      drag (&desk, cases[i].from.x, cases[i].from.y, cases[i].to.x, cases[i].to.y);
      assert_holds (&desk, cases[i].result);
      spoor_document_undo (desk.document);
      g_assert_null (spoor_document_get_undo_label (desk.document));
    }
}

static void
test_corners (void)
{
  g_auto (Desk) desk = open_desk (SQUARE);

  click (&desk, 330, 70);
  click (&desk, 360, 40);
  spoor_editor_run (desk.editor, SPOOR_EDIT_DELETE);
  click (&desk, 300, 40);
  spoor_editor_run (desk.editor, SPOOR_EDIT_DELETE);
  spoor_editor_run (desk.editor, SPOOR_EDIT_NUDGE_LEFT);
  assert_holds (&desk, "[[299, 40], [360, 100], [300, 100]]");
}

static void
test_clipboard (void)
{
  g_auto (Desk) desk = open_desk (SQUARE);
  g_auto (Desk) other = open_desk ("");
  g_autofree char *plain = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  drag (&desk, 250, 10, 600, 230);
  spoor_editor_run (desk.editor, SPOOR_EDIT_FLIP_X);
  text = desk.editor->kind->copy (desk.editor, &plain);
  g_assert_nonnull (text);
  g_assert_true (spoor_editor_paste (other.editor, plain, NULL));
  assert_holds (&other, "[[530, 40], [470, 40], [470, 100], [530, 100]], 'properties': {'a': 1}}");
  assert_holds (&other, "'at': [330, 180]");
  spoor_editor_run (other.editor, SPOOR_EDIT_DUPLICATE);
  assert_holds (&other, "'at': [346, 196]");
  g_assert_false (spoor_editor_paste (other.editor, "####\n#..#", &error));
  spoor_assert_contains (error->message, "no obstacles");
}

static void
test_keyboard (void)
{
  static const int steps[][2] = { { 30, 5 }, { 10, 0 }, { 0, 10 }, { 0, 0 } };
  g_auto (Desk) desk = open_desk ("");

  take (&desk, "polygon");
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      spoor_editor_move_cursor (desk.editor, steps[i][0], steps[i][1], 1);
      if (desk.editor->active != NULL)
        spoor_editor_finish (desk.editor, true);
      else
        spoor_editor_press_cursor (desk.editor);
    }
  assert_holds (&desk, "[[244, 44], [324, 44], [324, 124]]");
}

static SpoorOutcome
get_outcome (Desk *desk)
{
  SpoorTrial trial = { NULL };
  const SpoorMoment *flight =
      spoor_trial_fly (&trial, spoor_document_get_shown_level (desk->document), NULL, 0,
                       spoor_shot_to_move (((SpoorCourseEditor *) desk->editor)->shot));
  SpoorOutcome outcome = spoor_course_trace (flight->trace)->flight.outcome;

  spoor_trial_clear (&trial);
  return outcome;
}

static void
test_live_shot (void)
{
  g_auto (Desk) desk = open_desk (SQUARE ", 'runs': [{'shots': '120,0,450'}]");

  g_assert_cmpint (get_outcome (&desk), ==, SPOOR_OUTCOME_LANDED);
  point (&desk, SPOOR_POINTER_PRESS, 330, 70);
  point (&desk, SPOOR_POINTER_DRAG, 330, 120);
  g_assert_cmpint (get_outcome (&desk), ==, SPOOR_OUTCOME_STOPPED);
  point (&desk, SPOOR_POINTER_CANCEL, 330, 120);
  g_assert_cmpint (get_outcome (&desk), ==, SPOOR_OUTCOME_LANDED);
  take (&desk, "shot");
  drag (&desk, 40, 120, 400, 120);
  g_assert_cmpint (get_outcome (&desk), ==, SPOOR_OUTCOME_OVERSHOT);
  g_assert_null (spoor_document_get_undo_label (desk.document));
}

static void
edit_at_random (Desk *desk, SpoorRolls *rolls)
{
  g_autoptr (GArray) marks = spoor_marks_new ();
  SpoorPointer pointer = { SPOOR_POINTER_PRESS, .pixel = 1 };
  int choice = spoor_roll (rolls, 0, 11);

  if (choice < 2)
    spoor_editor_set_tool (desk->editor, desk->editor->kind->tools[spoor_roll (rolls, 0, 5) * choice]);
  else if (choice < 5)
    spoor_editor_run (desk->editor, spoor_roll (rolls, 0, SPOOR_EDIT_NUDGE_RIGHT));
  spoor_editor_add_marks (desk->editor, marks);
  if (choice < 5)
    return;
  pointer.is_secondary = spoor_roll (rolls, 0, 9) == 0;
  pointer.shift = spoor_roll (rolls, 0, 4) == 0;
  for (; pointer.phase <= SPOOR_POINTER_RELEASE; pointer.phase++)
    {
      pointer.at.x = spoor_roll (rolls, -50, 1000);
      pointer.at.y = spoor_roll (rolls, -20, 260);
      if (choice < 9 && marks->len > 0)
        pointer.at = g_array_index (marks, SpoorMark, spoor_roll (rolls, 0, (int) marks->len - 1)).a;
      if (pointer.phase == SPOOR_POINTER_RELEASE && choice == 5)
        pointer.phase = SPOOR_POINTER_CANCEL;
      spoor_editor_handle_pointer (desk->editor, &pointer);
      spoor_editor_add_marks (desk->editor, marks);
    }
}

static void
test_undo_all (void)
{
  for (int seed = 0; seed < (g_test_thorough () ? 2000 : 30); seed++)
    {
      g_auto (Desk) desk = open_desk (SQUARE);
      g_autofree char *first = get_text (&desk);
      g_autofree char *last = NULL;
      g_autofree char *undone = NULL;
      g_autofree char *redone = NULL;
      g_autofree char *reread = NULL;
      g_autoptr (SpoorLevel) saved = NULL;
      SpoorRolls rolls = { seed };

      for (int i = 0; i < 80; i++)
        edit_at_random (&desk, &rolls);
      last = get_text (&desk);
      while (spoor_document_get_undo_label (desk.document) != NULL)
        spoor_document_undo (desk.document);
      undone = get_text (&desk);
      while (spoor_document_get_redo_label (desk.document) != NULL)
        spoor_document_redo (desk.document);
      redone = get_text (&desk);
      saved = spoor_level_parse (last, NULL);
      reread = spoor_level_to_text (saved);
      g_assert_cmpstr (undone, ==, first);
      g_assert_cmpstr (redone, ==, last);
      g_assert_cmpstr (reread, ==, last);
    }
}

static void
test_event_steps (void)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course ("");
  g_autoptr (SpoorDebugger) debugger = spoor_debugger_new ();
  SpoorMove move = spoor_shot_to_move ((SpoorShot){ 108, -45, 200, true });

  spoor_debugger_set_level (debugger, &course->base, 1);
  spoor_debugger_set_active (debugger, true);
  spoor_debugger_play (debugger, &move);
  spoor_debugger_go_to (debugger, 0, SPOOR_WHOLE_TURN);
  spoor_course_step_event (debugger, true);
  g_assert_cmpfloat_with_epsilon (spoor_course_state (spoor_debugger_get_moment (debugger)->state)->at.y, 8,
                                  2);
  spoor_course_step_event (debugger, true);
  g_assert_cmpint (spoor_debugger_get_moment (debugger)->step, ==, SPOOR_WHOLE_TURN);
  spoor_course_step_event (debugger, false);
  spoor_course_step_event (debugger, false);
  g_assert_cmpuint (spoor_debugger_get_moment (debugger)->turn, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/editor/tools-draw-and-erase-each-shape", test_drawing);
  g_test_add_func ("/course/editor/each-handle-is-one-undo-step", test_handles);
  g_test_add_func ("/course/editor/polygon-keeps-three-corners", test_corners);
  g_test_add_func ("/course/editor/obstacles-are-copied-between-levels-whole", test_clipboard);
  g_test_add_func ("/course/editor/polygon-can-be-drawn-by-keyboard", test_keyboard);
  g_test_add_func ("/course/editor/test-shot-is-flown-again-during-a-drag", test_live_shot);
  g_test_add_func ("/course/editor/any-edits-undo-redo-and-save-to-the-same-bytes", test_undo_all);
  g_test_add_func ("/course/debugger/event-steps-pass-over-threads", test_event_steps);
  return g_test_run ();
}
