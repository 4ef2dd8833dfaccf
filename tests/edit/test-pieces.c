/* Drawing with the kit and with types of one's own: they travel with their tiles, and their sides turn. */
#include "edit/maze/definitions.h"
#include "edit/maze/links.h"
#include "edit/maze/type-sentences.h"
#include "kinds/kinds.h"
#include "support/programs.h"
#include "support/sessions.h"

#define BLANK "..... ..... ..... ..... ....."

static SpoorTestSession *
start (const char *rows)
{
  return spoor_test_session (spoor_test_maze (rows, NULL));
}

static void
place (SpoorSession *session, const char *piece, int x, int y)
{
  spoor_maze_editor_choose_piece (spoor_test_session_editor (session), piece);
  spoor_test_drag (session, "brush", x, y, x, y);
}

static const char *
name_at (SpoorSession *session, int x, int y)
{
  return spoor_maze_get_drawn_type (spoor_test_session_level (session), (SpoorTile){ x, y })->name;
}

static void
draw_edge (SpoorSession *session, SpoorPoint from, SpoorPoint to, bool erases)
{
  SpoorEditor *editor = spoor_session_get_editor (session);

  spoor_editor_set_tool (editor, &spoor_tool_edges);
  spoor_editor_handle_pointer (editor, &(SpoorPointer){ SPOOR_POINTER_PRESS, from, 1, erases });
  spoor_editor_handle_pointer (editor, &(SpoorPointer){ SPOOR_POINTER_DRAG, to, 1, erases });
  spoor_editor_handle_pointer (editor, &(SpoorPointer){ SPOOR_POINTER_RELEASE, to, 1, erases });
}

static bool
can_step (const SpoorMazeLevel *level, SpoorTile from, SpoorDirection direction)
{
  SpoorSide out = spoor_maze_get_drawn_type (level, from)->sides[direction];
  SpoorSide in = spoor_maze_get_drawn_type (level, spoor_tile_ahead (from, direction, 1))
                     ->sides[spoor_direction_reverse (direction)];

  return (out == SPOOR_SIDE_OPEN || out == SPOOR_SIDE_OUT) && (in == SPOOR_SIDE_OPEN || in == SPOOR_SIDE_IN);
}

static void
test_a_piece_brings_its_counter_and_undo_takes_both_back (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK);
  g_autofree char *before = spoor_test_text (session);

  place (session, "Red key", 1, 1);
  g_assert_cmpstr (name_at (session, 1, 1), ==, "Red key");
  g_assert_cmpint (spoor_maze_find_counter (spoor_test_session_level (session), "red keys"), ==, 0);
  spoor_document_undo (spoor_session_get_document (session));
  spoor_assert_text (session, before);
}

static void
test_the_first_coin_brings_the_action_that_throws_it (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK);

  place (session, "Red key", 1, 1);
  g_assert_null (spoor_test_session_level (session)->action);
  place (session, "Coin", 2, 1);
  g_assert_cmpstr (spoor_test_session_level (session)->action->name, ==, "Throw a coin");
}

static void
test_fill_tells_pieces_apart (void)
{
  g_autoptr (SpoorTestSession) session = start ("... ... ...");

  spoor_maze_editor_choose_piece (spoor_test_session_editor (session), "Mud");
  spoor_test_drag (session, "fill", 0, 0, 0, 0);
  place (session, "Spikes", 1, 1);
  spoor_maze_editor_choose_piece (spoor_test_session_editor (session), "Coin");
  spoor_test_drag (session, "fill", 0, 0, 0, 0);
  g_assert_cmpstr (name_at (session, 2, 2), ==, "Coin");
  g_assert_cmpstr (name_at (session, 1, 1), ==, "Spikes");
}

static void
test_the_clipboard_carries_types_and_all_that_they_name (void)
{
  g_autoptr (SpoorTestSession) from = start (BLANK);
  g_autoptr (SpoorTestSession) to = start (BLANK);
  g_autofree char *plain = NULL;
  g_autofree char *text = NULL;

  place (from, "Spikes", 4, 4);
  place (from, "Plate gate", 0, 0);
  place (from, "Blue door", 1, 0);
  place (to, "Mud", 4, 4);
  spoor_test_drag (from, "select-tiles", 0, 0, 1, 0);
  text = spoor_editor_copy (spoor_session_get_editor (from), &plain);
  g_assert_cmpstr (plain, ==, "MB\n");
  spoor_test_point (to, SPOOR_POINTER_HOVER, 2, 2);
  g_assert_true (spoor_editor_paste (spoor_session_get_editor (to), text, NULL));

  g_assert_cmpstr (name_at (to, 2, 2), ==, "Plate gate");
  g_assert_cmpstr (name_at (to, 3, 2), ==, "Blue door");
  g_assert_cmpstr (name_at (to, 4, 4), ==, "Mud");
  g_assert_cmpint (spoor_maze_find_type (spoor_test_session_level (to), "Plate"), !=, SPOOR_NO_TERRAIN);
  g_assert_cmpint (spoor_maze_find_type (spoor_test_session_level (to), "Spikes"), ==, SPOOR_NO_TERRAIN);
  g_assert_cmpint (spoor_maze_find_counter (spoor_test_session_level (to), "blue keys"), !=,
                   SPOOR_NO_COUNTER);

  spoor_test_point (to, SPOOR_POINTER_HOVER, 0, 0);
  g_assert_true (spoor_editor_paste (spoor_session_get_editor (to), plain, NULL));
  g_assert_cmpstr (name_at (to, 1, 0), ==, "Blue door");
}

static void
test_a_mirror_turns_a_one_way_tile_round (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK);

  spoor_test_session_editor (session)->mirror = SPOOR_MIRROR_LEFT_RIGHT | SPOOR_MIRROR_TOP_BOTTOM;
  place (session, "One way right", 0, 0);
  g_assert_cmpstr (name_at (session, 0, 4), ==, "One way right");
  g_assert_cmpstr (name_at (session, 4, 0), ==, "One way left");
  g_assert_cmpstr (name_at (session, 4, 4), ==, "One way left");
}

static void
test_edges_become_the_kits_thin_walls_and_can_be_erased (void)
{
  g_autoptr (SpoorTestSession) session = start ("..... ..... .*... ..... .....");

  draw_edge (session, (SpoorPoint){ 2.1, 0.5 }, (SpoorPoint){ 2.2, 2.5 }, false);
  draw_edge (session, (SpoorPoint){ 1.5, 0.9 }, (SpoorPoint){ 1.5, 0.9 }, false);
  g_assert_cmpstr (name_at (session, 1, 0), ==, "Thin wall, corner");
  g_assert_cmpstr (name_at (session, 1, 1), ==, "Thin wall, right");

  /* A gem would take its wall with it when taken. */
  g_assert_cmpstr (name_at (session, 1, 2), ==, "gem");
  g_assert_false (can_step (spoor_test_session_level (session), (SpoorTile){ 1, 2 }, SPOOR_RIGHT));

  draw_edge (session, (SpoorPoint){ 1.9, 0.5 }, (SpoorPoint){ 1.9, 4.5 }, true);
  g_assert_cmpstr (name_at (session, 1, 0), ==, "Thin wall, below");
  g_assert_cmpstr (name_at (session, 2, 2), ==, "floor");
}

static void
test_a_one_way_edge_leads_away_from_the_pointer (void)
{
  g_autoptr (SpoorTestSession) session = start (BLANK);

  spoor_test_session_editor (session)->edge = SPOOR_SIDE_OUT;
  draw_edge (session, (SpoorPoint){ 2.1, 0.5 }, (SpoorPoint){ 2.1, 0.5 }, false);
  g_assert_true (can_step (spoor_test_session_level (session), (SpoorTile){ 2, 0 }, SPOOR_LEFT));
  g_assert_false (can_step (spoor_test_session_level (session), (SpoorTile){ 1, 0 }, SPOOR_RIGHT));
}

static void
test_every_step_survives_any_flip_or_turn (void)
{
  static const char *const pieces[] = { "One way up", "One way left", "Thin wall, corner", "Thin wall, below",
                                        "No turning up" };

  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (SpoorTestSession) session = start (BLANK);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      SpoorTransform transform = seed % 3;
      g_autoptr (SpoorLevel) before = NULL;
      g_autoptr (SpoorLevel) after = NULL;
      g_autofree char *text = NULL;

      for (int i = 0; i < 10; i++)
        place (session, pieces[i % G_N_ELEMENTS (pieces)], g_rand_int_range (dice, 0, 5),
               g_rand_int_range (dice, 0, 5));
      before = spoor_level_ref (spoor_session_get_level (session));
      spoor_editor_run (spoor_session_get_editor (session), SPOOR_EDIT_SELECT_ALL);
      spoor_editor_run (spoor_session_get_editor (session), SPOOR_EDIT_FLIP_X + transform);
      text = spoor_test_text (session);
      after = spoor_level_parse (text, NULL);
      for (int i = 0; i < 5 * 5 * SPOOR_N_DIRECTIONS; i++)
        {
          SpoorTile from = { i % 5, i / 5 % 5 };
          const SpoorTile images[] = { { 4 - from.x, from.y },
                                       { from.x, 4 - from.y },
                                       { 4 - from.y, from.x } };

          g_assert_cmpint (can_step (spoor_maze_level (before), from, i / 25), ==,
                           can_step (spoor_maze_level (after), images[transform],
                                     spoor_direction_transform (i / 25, transform)));
        }
    }
}

/* The tiles that a piece's arrows lead to. */
static void
assert_affects (SpoorSession *session, int x, int y, const char *expected)
{
  g_autoptr (GArray) marks = spoor_marks_new ();
  g_autoptr (GString) ends = g_string_new (NULL);

  spoor_maze_mark_links (spoor_test_session_level (session), (SpoorTile){ x, y }, marks);
  for (const SpoorMark *mark = (const SpoorMark *) marks->data;
       mark < (const SpoorMark *) marks->data + marks->len; mark++)
    if (mark->shape == SPOOR_MARK_ARROW && mark->role == SPOOR_MARK_HIGHLIGHT)
      g_string_append_printf (ends, "%d,%d ", (int) mark->b.x, (int) mark->b.y);
  g_assert_cmpstr (g_strchomp (ends->str), ==, expected);
}

static void
test_a_piece_is_linked_to_all_that_it_affects (void)
{
  static const char *const pieces[] = { "Red key",   "Red door",  "Red door", "Blue door",   "Switch",
                                        "Shut gate", "Open gate", "Plate",    "Plate gate",  "Portal",
                                        "Portal",    "Portal",    "Pellet",   "Creaky floor" };
  g_autoptr (SpoorTestSession) session = spoor_test_session (spoor_test_maze (
      BLANK, "'enemies': [{'at': [0, 4], 'brain': 'ghost-shy'}, {'at': [4, 4], 'brain': 'guard'}]"));

  for (int i = 0; i < (int) G_N_ELEMENTS (pieces); i++)
    place (session, pieces[i], i % 5, i / 5);
  assert_affects (session, 0, 0, "1,0 2,0");
  assert_affects (session, 1, 0, "");
  assert_affects (session, 4, 0, "0,1 1,1");
  assert_affects (session, 2, 1, "3,1");
  assert_affects (session, 1, 2, "4,1");
  assert_affects (session, 2, 2, "0,4");
  assert_affects (session, 3, 2, "4,4");
}

static void
test_a_full_level_refuses_another_type (void)
{
  SpoorMazeLevel *level = spoor_test_maze (BLANK, NULL);
  g_autoptr (SpoorTestSession) session = NULL;

  while (level->n_types < SPOOR_MAX_TILE_TYPES)
    {
      g_autofree char *name = spoor_maze_name_new (level, SPOOR_DEFINITION_TYPE, "Filler");
      g_autoptr (SpoorTileType) type = spoor_tile_type_new (spoor_maze_find_free_letter (level, '\0'), name);

      spoor_maze_put_type (level, type);
    }
  session = spoor_test_session (level);
  place (session, "Mud", 1, 1);
  draw_edge (session, (SpoorPoint){ 2.1, 0.5 }, (SpoorPoint){ 2.1, 3.5 }, false);
  g_assert_null (spoor_document_get_undo_label (spoor_session_get_document (session)));
  place (session, "Filler 53", 1, 1);
  g_assert_cmpstr (name_at (session, 1, 1), ==, "Filler 53");
}

static void
test_a_key_says_what_it_does (void)
{
  g_autofree char *text = spoor_tile_type_describe (spoor_maze_find_piece (spoor_kit_get (), "Red key"));

  spoor_assert_contains (text, "When a player enters: add 1 to red keys.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/pieces/a-piece-brings-its-counter-and-undo-takes-both-back",
                   test_a_piece_brings_its_counter_and_undo_takes_both_back);
  g_test_add_func ("/edit/pieces/fill-tells-pieces-apart", test_fill_tells_pieces_apart);
  g_test_add_func ("/edit/pieces/the-clipboard-carries-types-and-all-that-they-name",
                   test_the_clipboard_carries_types_and_all_that_they_name);
  g_test_add_func ("/edit/pieces/a-mirror-turns-a-one-way-tile-round",
                   test_a_mirror_turns_a_one_way_tile_round);
  g_test_add_func ("/edit/pieces/edges-become-the-kits-thin-walls-and-can-be-erased",
                   test_edges_become_the_kits_thin_walls_and_can_be_erased);
  g_test_add_func ("/edit/pieces/a-one-way-edge-leads-away-from-the-pointer",
                   test_a_one_way_edge_leads_away_from_the_pointer);
  g_test_add_func ("/edit/pieces/every-step-survives-any-flip-or-turn",
                   test_every_step_survives_any_flip_or_turn);
  g_test_add_func ("/edit/pieces/a-piece-is-linked-to-all-that-it-affects",
                   test_a_piece_is_linked_to_all_that_it_affects);
  g_test_add_func ("/edit/pieces/a-full-level-refuses-another-type", test_a_full_level_refuses_another_type);
  g_test_add_func ("/edit/pieces/a-key-says-what-it-does", test_a_key_says_what_it_does);
  g_test_add_func ("/edit/pieces/the-first-coin-brings-the-action-that-throws-it",
                   test_the_first_coin_brings_the_action_that_throws_it);
  return g_test_run ();
}
