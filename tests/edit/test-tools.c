/* The maze's tools, its selection and its clipboard. */
#include "edit/maze/paint.h"
#include "support/programs.h"
#include "support/sessions.h"

#define BLANK "..... ..... ..... ..... ....."
#define GUARD "'brains': {'it': {'speed': 70, 'rules': [{'name': 'Walk', 'do': 'patrol'}]}}"

static SpoorTestSession *
start (const char *rows, const char *json)
{
  return spoor_test_session (spoor_test_maze (rows, json));
}

static void
run (SpoorSession *session, SpoorEditCommand command)
{
  spoor_editor_run (spoor_session_get_editor (session), command);
}

static void
undo (SpoorSession *session)
{
  spoor_document_undo (spoor_session_get_document (session));
}

static const SpoorActor *
get_enemy (SpoorSession *session, guint index)
{
  return spoor_maze_get_actor (spoor_test_session_level (session), SPOOR_ENEMY, index);
}

static void
assert_route (SpoorSession *session, guint enemy, const char *expected)
{
  const SpoorMazeLevel *level = spoor_test_session_level (session);
  g_autoptr (GString) route = g_string_new (NULL);

  for (guint place = 0; place < spoor_maze_route_length (level, get_enemy (session, enemy)); place++)
    {
      SpoorTile at = spoor_maze_get_actor (level, SPOOR_CHECKPOINT,
                                           spoor_maze_route_get (get_enemy (session, enemy), place))
                         ->at;

      g_string_append_printf (route, place > 0 ? " %d,%d" : "%d,%d", at.x, at.y);
    }
  g_assert_cmpstr (route->str, ==, expected);
}

static void
paste_at (SpoorSession *session, const char *text, int x, int y)
{
  g_autoptr (GError) error = NULL;

  spoor_test_point (session, SPOOR_POINTER_HOVER, x, y);
  spoor_editor_paste (spoor_session_get_editor (session), text, &error);
  g_assert_no_error (error);
}

static char *
copy (SpoorSession *session, const char *expected_plain)
{
  SpoorEditor *editor = spoor_session_get_editor (session);
  g_autofree char *plain = NULL;
  char *whole = editor->kind->copy (editor, &plain);

  g_assert_cmpstr (plain, ==, expected_plain);
  return whole;
}

static void
test_far_apart_events_make_an_unbroken_line_and_one_undo_step (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK, NULL);

  spoor_test_point (session, SPOOR_POINTER_PRESS, 0, 0);
  spoor_test_point (session, SPOOR_POINTER_DRAG, 4, 2);
  spoor_test_point (session, SPOOR_POINTER_DRAG, 4, 900);
  spoor_test_point (session, SPOOR_POINTER_RELEASE, 4, 900);
  spoor_assert_rows (session, "##... .###. ...## ....# ....#");
  undo (session);
  spoor_assert_rows (session, BLANK);
  g_assert_null (spoor_document_get_undo_label (spoor_session_get_document (session)));
}

static void
test_a_stroke_that_changes_nothing_is_no_undo_step (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK, NULL);

  spoor_test_drag (session, "eraser", 0, 0, 4, 4);
  g_assert_false (spoor_document_is_modified (spoor_session_get_document (session)));
}

static void
test_a_shape_is_previewed_and_can_be_cancelled (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK, NULL);

  spoor_editor_set_tool (spoor_session_get_editor (session), &spoor_tool_rectangle);
  spoor_test_point (session, SPOOR_POINTER_PRESS, 1, 1);
  spoor_test_point (session, SPOOR_POINTER_DRAG, 4, 4);
  spoor_test_point (session, SPOOR_POINTER_DRAG, 3, 3);
  spoor_assert_rows (session, "..... .###. .#.#. .###. .....");
  spoor_test_point (session, SPOOR_POINTER_CANCEL, 3, 3);
  spoor_assert_rows (session, BLANK);
}

static void
test_the_brush_has_a_size_and_mirrors (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK, NULL);

  spoor_test_session_editor (session)->brush_size = 2;
  spoor_test_session_editor (session)->mirror = SPOOR_MIRROR_TOP_BOTTOM;
  spoor_test_drag (session, "brush", 0, 0, 0, 0);
  spoor_assert_rows (session, "##... ##... ..... ##... ##...");
  spoor_test_session_editor (session)->brush_size = 1;
  spoor_test_session_editor (session)->mirror |= SPOOR_MIRROR_LEFT_RIGHT;
  spoor_maze_editor_choose_terrain (spoor_test_session_editor (session), SPOOR_GEM);
  spoor_test_drag (session, "line", 0, 0, 1, 0);
  spoor_assert_rows (session, "**.** ##... ..... ##... **.**");
}

static void
test_fill_stops_at_other_tiles_and_the_picker_takes_one_up (void)
{
  g_autoptr (SpoorTestSession) session = start ("..#.. .#... #...%", NULL);

  spoor_test_drag (session, "picker", 4, 2, 4, 2);
  spoor_test_drag (session, "fill", 0, 0, 0, 0);
  spoor_assert_rows (session, "%%#.. %#... #...%");
}

static void
test_fill_covers_the_largest_level (void)
{
  g_autoptr (SpoorTestSession) session =
      spoor_test_session (spoor_maze_level_new (SPOOR_MAX_SIDE, SPOOR_MAX_SIDE, SPOOR_FLOOR));

  spoor_test_drag (session, "fill", 7, 7, 7, 7);
  g_assert_cmpuint (spoor_test_session_level (session)->grid.counts[SPOOR_WALL], ==,
                    SPOOR_MAX_SIDE * SPOOR_MAX_SIDE);
}

static void
test_cut_paste_then_fill (void)
{
  g_autoptr (SpoorTestSession) session = start ("##... #.... ..... ..... .....", NULL);
  g_autofree char *clip = NULL;

  spoor_test_drag (session, "select-tiles", 0, 0, 1, 1);
  clip = copy (session, "##\n#.\n");
  run (session, SPOOR_EDIT_DELETE);
  paste_at (session, clip, 3, 3);
  spoor_maze_editor_choose_terrain (spoor_test_session_editor (session), SPOOR_SOIL);
  spoor_test_drag (session, "fill", 0, 0, 0, 0);
  spoor_assert_rows (session, "::::: ::::: ::::: :::## :::#.");
}

static void
test_corridors_fill_with_gems_where_a_player_can_go (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("##### #P.h# ###.# #.### #####", NULL);

  g_assert_cmpuint (spoor_maze_fill_corridors (level), ==, 2);
  g_assert_cmpint (spoor_grid_get (&level->grid, (SpoorTile){ 1, 3 }), ==, SPOOR_FLOOR);
}

static void
test_the_keyboard_alone_can_draw (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK, NULL);
  SpoorEditor *editor = spoor_session_get_editor (session);

  spoor_editor_move_cursor (editor, 1, 1, 1);
  spoor_editor_press_cursor (editor);
  spoor_editor_move_cursor (editor, 9, 0, 1);
  spoor_editor_finish (editor, true);
  spoor_assert_rows (session, "..... .#### ..... ..... .....");
}

static void
test_a_region_moves_with_its_actors_and_spares_what_it_passes_over (void)
{
  g_autoptr (SpoorTestSession) session = start ("#E.*. ..... .....", GUARD);

  spoor_test_drag (session, "select-tiles", 0, 0, 1, 0);
  spoor_test_drag (session, "select-tiles", 0, 0, 3, 0);
  spoor_assert_rows (session, "...#E ..... .....");
  run (session, SPOOR_EDIT_NUDGE_DOWN);
  spoor_assert_rows (session, "...*. ...#E .....");
}

static void
test_flipping_and_rotating_turn_the_actors_too (void)
{
  g_autoptr (SpoorTestSession) session = start ("#P. ... ..*", NULL);

  run (session, SPOOR_EDIT_SELECT_ALL);
  run (session, SPOOR_EDIT_ROTATE);
  spoor_assert_rows (session, "..# ..P *..");
  g_assert_cmpint (spoor_maze_get_actor (spoor_test_session_level (session), SPOOR_PLAYER, 0)->facing, ==,
                   SPOOR_DOWN);
  run (session, SPOOR_EDIT_FLIP_Y);
  spoor_assert_rows (session, "*.. ..P ..#");
  g_assert_cmpint (spoor_maze_get_actor (spoor_test_session_level (session), SPOOR_PLAYER, 0)->facing, ==,
                   SPOOR_UP);
}

static void
test_an_enemy_goes_to_another_level_with_its_brain_and_route (void)
{
  g_autoptr (SpoorTestSession) source = start (
      BLANK,
      "'enemies': [{'at': [0, 0], 'brain': 'it', 'route': [1]}], 'checkpoints': [{'at': [4, 4]}, {'at': [1, 0]}], " GUARD);
  g_autoptr (SpoorTestSession) target =
      start (BLANK, "'checkpoints': [{'at': [0, 4]}], 'brains': {'it': {'rules': []}}");
  g_autofree char *clip = NULL;

  spoor_test_drag (source, "select-tiles", 0, 0, 1, 0);
  clip = copy (source, "..\n");
  paste_at (target, clip, 2, 2);
  spoor_assert_rows (target, "..... ..... ..EC. ..... C....");
  assert_route (target, 0, "3,2");
  g_assert_cmpint (spoor_maze_get_enemy_brain (spoor_test_session_level (target), 0, 0)->speed, ==, 70);
  g_assert_cmpint (spoor_maze_find_brain (spoor_test_session_level (target), "it")->speed, ==, 100);
}

static void
test_typed_rows_paste_and_a_stray_letter_is_named (void)
{
  g_autoptr (SpoorTestSession) session = start ("... ... ...", NULL);
  g_autoptr (GError) error = NULL;

  paste_at (session, "\xEF\xBB\xBF####\r\n#P *\r\n\r\n", 0, 0);
  spoor_assert_rows (session, "#### #P.* ...#");
  g_assert_false (spoor_editor_paste (spoor_session_get_editor (session), "##\n#?", &error));
  spoor_assert_contains (error->message, "line 2, column 2");
}

static void
test_undoing_the_placing_of_the_selected_actor_clears_the_selection (void)
{
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      g_autoptr (SpoorTestSession) session = start ("PE. ... ...", GUARD);

      spoor_maze_editor_choose_actor (spoor_test_session_editor (session), type, "sentry");
      spoor_test_drag (session, "place", 2, 2, 2, 0);
      g_assert_cmpint (spoor_selection_find (spoor_test_session_editor (session), type), >=, 0);
      undo (session);
      g_assert_false (spoor_selection_exists (spoor_session_get_editor (session)));
    }
}

static void
test_several_actors_move_and_duplicate_together (void)
{
  g_autoptr (SpoorTestSession) session = start ("EE..... ....... .......", GUARD);

  spoor_test_drag (session, "select-actors", 2, 1, 0, 0);
  spoor_test_drag (session, "select-actors", 0, 0, 0, 2);
  run (session, SPOOR_EDIT_DUPLICATE);
  spoor_assert_rows (session, "....... ....... EEEE...");
}

static void
test_a_route_survives_painting_and_undo_and_a_deleted_checkpoint (void)
{
  g_autoptr (SpoorTestSession) session = start ("E.... ..... ..... ..... ....E", GUARD);
  static const int clicks[][2] = { { 0, 0 }, { 1, 1 }, { 2, 2 }, { 3, 1 },
                                   { 4, 4 }, { 3, 1 }, { 1, 1 }, { 3, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (clicks); i++)
    spoor_test_drag (session, "route", clicks[i][0], clicks[i][1], clicks[i][0], clicks[i][1]);
  spoor_test_drag (session, "brush", 0, 3, 3, 3);
  undo (session);
  assert_route (session, 0, "1,1 2,2 3,1");
  assert_route (session, 1, "3,1 1,1 3,1");

  spoor_test_drag (session, "eraser", 1, 1, 1, 1);
  assert_route (session, 0, "2,2 3,1");
  assert_route (session, 1, "3,1 3,1");
  undo (session);
  assert_route (session, 1, "3,1 1,1 3,1");
}

static void
test_problems_follow_each_edit_and_are_marked_in_place (void)
{
  g_autoptr (SpoorTestSession) session = start ("P.. ... ..!", NULL);
  g_autoptr (GArray) marks = spoor_marks_new ();
  const SpoorMark *last;

  spoor_test_drag (session, "brush", 0, 0, 0, 0);
  spoor_test_await (!spoor_session_is_checking (session));
  g_assert_false (spoor_session_get_check (session)->can_run);
  spoor_session_add_marks (session, marks);
  last = &g_array_index (marks, SpoorMark, marks->len - 1);
  g_assert_true (last->role == SPOOR_MARK_ERROR &&
                 spoor_tile_equal (spoor_tile_at (last->a), (SpoorTile){ 0, 0 }));
  undo (session);
  spoor_test_await (!spoor_session_is_checking (session));
  g_assert_cmpuint (spoor_session_get_check (session)->problems->len, ==, 0);
}

#define DOORMAN "'brains': {'it': {'rules': [{'name': 'Go', 'do': 'path', 'target': [3, 0]}]}}"

static SpoorTile
get_target (SpoorSession *session)
{
  return spoor_brain_get_rule (spoor_maze_find_brain (spoor_test_session_level (session), "it"), 0)->tile;
}

static void
test_a_fixed_target_stays_on_its_tile_through_any_moves (void)
{
  static const SpoorEditCommand commands[] = { SPOOR_EDIT_FLIP_X,     SPOOR_EDIT_FLIP_Y,
                                               SPOOR_EDIT_ROTATE,     SPOOR_EDIT_NUDGE_RIGHT,
                                               SPOOR_EDIT_NUDGE_DOWN, SPOOR_EDIT_NUDGE_UP };
  g_autoptr (SpoorTestSession) session = start ("E..>... ....... ....... ....... ....... .......", DOORMAN);
  g_autoptr (GRand) dice = g_rand_new_with_seed (13);

  spoor_test_drag (session, "select-tiles", 0, 0, 3, 1);
  for (int i = 0; i < 60; i++)
    {
      g_autofree char *plain = NULL;
      g_autofree char *text =
          i % 10 == 9 ? spoor_editor_copy (spoor_session_get_editor (session), &plain) : NULL;

      run (session,
           text != NULL ? SPOOR_EDIT_DELETE : commands[g_rand_int_range (dice, 0, G_N_ELEMENTS (commands))]);
      if (text != NULL)
        paste_at (session, text, 1, 1);
      g_assert_cmpint (spoor_grid_get (&spoor_test_session_level (session)->grid, get_target (session)), ==,
                       SPOOR_EXIT);
    }
}

static void
test_a_fixed_target_stays_for_an_enemy_that_is_left_behind (void)
{
  g_autoptr (SpoorTestSession) session = start ("E..>. ..... ....E", DOORMAN);

  spoor_test_drag (session, "select-tiles", 0, 0, 3, 1);
  run (session, SPOOR_EDIT_FLIP_X);
  g_assert_cmpint (get_target (session).x, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/tools/far-apart-events-make-an-unbroken-line-and-one-undo-step",
                   test_far_apart_events_make_an_unbroken_line_and_one_undo_step);
  g_test_add_func ("/edit/tools/a-stroke-that-changes-nothing-is-no-undo-step",
                   test_a_stroke_that_changes_nothing_is_no_undo_step);
  g_test_add_func ("/edit/tools/a-shape-is-previewed-and-can-be-cancelled",
                   test_a_shape_is_previewed_and_can_be_cancelled);
  g_test_add_func ("/edit/tools/the-brush-has-a-size-and-mirrors", test_the_brush_has_a_size_and_mirrors);
  g_test_add_func ("/edit/tools/fill-stops-at-other-tiles-and-the-picker-takes-one-up",
                   test_fill_stops_at_other_tiles_and_the_picker_takes_one_up);
  g_test_add_func ("/edit/tools/fill-covers-the-largest-level", test_fill_covers_the_largest_level);
  g_test_add_func ("/edit/tools/cut-paste-then-fill", test_cut_paste_then_fill);
  g_test_add_func ("/edit/tools/corridors-fill-with-gems-where-a-player-can-go",
                   test_corridors_fill_with_gems_where_a_player_can_go);
  g_test_add_func ("/edit/tools/the-keyboard-alone-can-draw", test_the_keyboard_alone_can_draw);
  g_test_add_func ("/edit/tools/a-region-moves-with-its-actors-and-spares-what-it-passes-over",
                   test_a_region_moves_with_its_actors_and_spares_what_it_passes_over);
  g_test_add_func ("/edit/tools/flipping-and-rotating-turn-the-actors-too",
                   test_flipping_and_rotating_turn_the_actors_too);
  g_test_add_func ("/edit/tools/an-enemy-goes-to-another-level-with-its-brain-and-route",
                   test_an_enemy_goes_to_another_level_with_its_brain_and_route);
  g_test_add_func ("/edit/tools/typed-rows-paste-and-a-stray-letter-is-named",
                   test_typed_rows_paste_and_a_stray_letter_is_named);
  g_test_add_func ("/edit/tools/undoing-the-placing-of-the-selected-actor-clears-the-selection",
                   test_undoing_the_placing_of_the_selected_actor_clears_the_selection);
  g_test_add_func ("/edit/tools/several-actors-move-and-duplicate-together",
                   test_several_actors_move_and_duplicate_together);
  g_test_add_func ("/edit/tools/a-route-survives-painting-and-undo-and-a-deleted-checkpoint",
                   test_a_route_survives_painting_and_undo_and_a_deleted_checkpoint);
  g_test_add_func ("/edit/tools/problems-follow-each-edit-and-are-marked-in-place",
                   test_problems_follow_each_edit_and_are_marked_in_place);
  g_test_add_func ("/edit/tools/a-fixed-target-stays-on-its-tile-through-any-moves",
                   test_a_fixed_target_stays_on_its_tile_through_any_moves);
  g_test_add_func ("/edit/tools/a-fixed-target-stays-for-an-enemy-that-is-left-behind",
                   test_a_fixed_target_stays_for_an_enemy_that_is_left_behind);
  return g_test_run ();
}
