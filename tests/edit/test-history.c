/* Undo gives back every byte. */
#include "edit/maze/resize.h"
#include "edit/pack-edits.h"
#include "kinds/kinds.h"
#include "support/programs.h"
#include "support/sessions.h"

static void
resize (SpoorSession *session, SpoorArea area)
{
  g_autoptr (SpoorLevel) level = spoor_level_copy (spoor_session_get_level (session));

  spoor_maze_resize (spoor_maze_level (level), area);
  spoor_document_commit_level (spoor_session_get_document (session), level, "Resize", NULL);
}

static void
use_a_tool (SpoorSession *session, GRand *dice)
{
  SpoorMazeEditor *editor = spoor_test_session_editor (session);
  const SpoorGrid *grid = &spoor_test_session_level (session)->grid;
  int width = grid->width, height = grid->height, n_tools = 0;
  SpoorPointer pointer = { SPOOR_POINTER_PRESS, .pixel = 1 / 32.0 };

  while (editor->base.kind->tools[n_tools] != NULL)
    n_tools++;
  spoor_editor_set_tool (&editor->base, editor->base.kind->tools[g_rand_int_range (dice, 0, n_tools)]);
  editor->terrain = g_rand_int_range (dice, 0, SPOOR_N_TERRAINS);
  editor->actor_type = g_rand_int_range (dice, 0, SPOOR_N_ACTOR_TYPES);
  editor->mirror = g_rand_int_range (dice, 0, 4);
  editor->brush_size = g_rand_int_range (dice, 1, 3);
  pointer.is_secondary = g_rand_int_range (dice, 0, 8) == 0;
  pointer.shift = g_rand_int_range (dice, 0, 5) == 0;

  for (int i = g_rand_int_range (dice, 1, 4); i > 0; i--, pointer.phase = SPOOR_POINTER_DRAG)
    {
      g_autoptr (GArray) marks = spoor_marks_new ();

      pointer.at.x = g_rand_double_range (dice, -1, width + 1);
      pointer.at.y = g_rand_double_range (dice, -1, height + 1);
      spoor_editor_handle_pointer (&editor->base, &pointer);
      spoor_session_add_marks (session, marks);
      if (g_rand_int_range (dice, 0, 30) == 0)
        spoor_document_undo (spoor_session_get_document (session));
    }
  pointer.phase = g_rand_int_range (dice, 0, 10) == 0 ? SPOOR_POINTER_CANCEL : SPOOR_POINTER_RELEASE;
  spoor_editor_handle_pointer (&editor->base, &pointer);
}

static void
edit_at_random (SpoorSession *session, GRand *dice)
{
  SpoorDocument *document = spoor_session_get_document (session);
  SpoorEditor *editor = spoor_session_get_editor (session);
  guint n_levels = spoor_document_get_pack (document)->levels->len;
  int choice = g_rand_int_range (dice, 0, 24), number = g_rand_int_range (dice, 0, 1 << 16);
  g_autofree char *clip = NULL;
  g_autofree char *plain = NULL;

  if (choice < 11)
    use_a_tool (session, dice);
  else if (choice < 16)
    spoor_editor_run (editor, number % (SPOOR_EDIT_NUDGE_RIGHT + 1));
  else if (choice < 18 && editor->kind->has_selection (editor))
    {
      clip = editor->kind->copy (editor, &plain);
      spoor_document_select_level (document, number % n_levels);
      spoor_editor_paste (editor, choice == 16 ? clip : plain, NULL);
    }
  else if (choice == 18)
    resize (session,
            (SpoorArea){ number % 5 - 2, number / 5 % 5 - 2, 3 + number / 25 % 9, 3 + number / 225 % 9 });
  else if (choice == 19)
    spoor_document_duplicate_level (document, NULL);
  else if (choice == 20)
    spoor_document_move_level (document, number % n_levels, number / 16 % n_levels);
  else if (choice == 21)
    spoor_document_delete_level (document);
  else if (choice == 22)
    spoor_document_rename_level (document, number % 2 == 0 ? "<b>Tom & Jerry" : "迷路");
  else
    spoor_document_undo (document);
}

static void
test_any_edits_undone_give_the_first_bytes_and_redone_the_last (void)
{
  for (guint32 seed = 1; seed <= 150; seed++)
    {
      g_autoptr (SpoorTestSession) session = spoor_test_session (spoor_test_random_maze (seed));
      SpoorDocument *document = spoor_session_get_document (session);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autofree char *first = spoor_test_text (session);
      g_autofree char *last = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (SpoorPack) reopened = NULL;
      guint n_steps = 0;

      for (int i = 0; i < 60; i++)
        edit_at_random (session, dice);
      last = spoor_test_text (session);
      for (; spoor_document_get_undo_label (document) != NULL; n_steps++)
        spoor_document_undo (document);
      spoor_assert_text (session, first);
      g_assert_false (spoor_document_is_modified (document));
      while (n_steps-- > 0)
        spoor_document_redo (document);
      spoor_assert_text (session, last);

      bytes = g_bytes_new (last, strlen (last));
      reopened = spoor_pack_parse (bytes, NULL);
      g_assert_nonnull (reopened);
    }
}

static void
test_shrinking_past_an_enemy_warns_and_one_undo_brings_it_back (void)
{
  g_autoptr (SpoorTestSession) session = spoor_test_session (
      spoor_test_maze ("P.... ..... .....", "'enemies': [{'at': [4, 1], 'brain': 'guardian'}]"));
  g_autofree char *warning =
      spoor_maze_describe_cut_off (spoor_test_session_level (session), (SpoorArea){ -1, 0, 4, 3 });

  spoor_assert_contains (warning, "Guardian 1");
  g_assert_null (
      spoor_maze_describe_cut_off (spoor_test_session_level (session), (SpoorArea){ 0, -1, 5, 3 }));
  resize (session, (SpoorArea){ -1, 0, 4, 3 });
  spoor_assert_rows (session, "#P.. #... #...");
  spoor_document_undo (spoor_session_get_document (session));
  spoor_assert_rows (session, "P.... ....E .....");
}

static void
test_paint_resize_paint_undo_all_and_save_gives_the_original_bytes (void)
{
  static const char untidy[] = "{ \"tiles\": [\"...\", \"...\", \"...\"],\r\n  \"spoor\": 1.0 }";
  g_autoptr (SpoorTestSession) session = spoor_session_new ();
  SpoorDocument *document = spoor_session_get_document (session);
  g_autoptr (GBytes) bytes = g_bytes_new_static (untidy, strlen (untidy));
  g_autoptr (SpoorPack) pack = spoor_pack_parse (bytes, NULL);
  g_autofree char *path = spoor_test_file ("untidy.spoor", untidy);
  g_autofree char *saved = NULL;

  spoor_document_reset (document, pack, &(SpoorOrigin){ path, bytes });
  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  resize (session, (SpoorArea){ -2, -2, 9, 9 });
  spoor_test_drag (session, "eraser", 0, 0, 8, 8);
  g_assert_true (spoor_test_save (document, path, NULL));
  while (spoor_document_get_undo_label (document) != NULL)
    spoor_document_undo (document);
  g_assert_true (spoor_document_is_modified (document));
  g_assert_true (spoor_test_save (document, path, NULL));
  g_file_get_contents (path, &saved, NULL, NULL);
  g_assert_cmpstr (saved, ==, untidy);
}

static void
test_undo_goes_to_the_level_that_it_changes (void)
{
  g_autoptr (SpoorTestSession) session = spoor_test_session (spoor_test_maze ("... ... ...", NULL));
  SpoorDocument *document = spoor_session_get_document (session);

  spoor_document_duplicate_level (document, NULL);
  spoor_test_drag (session, "brush", 0, 0, 0, 0);
  spoor_document_select_level (document, 0);
  spoor_document_undo (document);
  g_assert_cmpuint (spoor_document_get_level_index (document), ==, 1);
  spoor_assert_rows (session, "... ... ...");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/edit/history/any-edits-undone-give-the-first-bytes-and-redone-the-last",
                   test_any_edits_undone_give_the_first_bytes_and_redone_the_last);
  g_test_add_func ("/edit/history/shrinking-past-an-enemy-warns-and-one-undo-brings-it-back",
                   test_shrinking_past_an_enemy_warns_and_one_undo_brings_it_back);
  g_test_add_func ("/edit/history/paint-resize-paint-undo-all-and-save-gives-the-original-bytes",
                   test_paint_resize_paint_undo_all_and_save_gives_the_original_bytes);
  g_test_add_func ("/edit/history/undo-goes-to-the-level-that-it-changes",
                   test_undo_goes_to_the_level_that_it_changes);
  return g_test_run ();
}
