#include "base/json-parse.h"
#include "edit/mark.h"
#include "support/imports.h"
#include "support/programs.h"

/* Each layer is NAME=ROWS, with a digit a cell and a space between rows. */
static SpoorMapping *
guess (const char *first, const char *second)
{
  const char *layers[] = { first, second };
  const char *rows = strchr (first, '=') + 1;
  gsize width = strcspn (rows, " ");
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "<map width='%zu' height='%zu' tilewidth='8' tileheight='8'>", width,
                   (strlen (rows) + 1) / (width + 1));
  for (gsize i = 0; i < 2 && layers[i] != NULL; i++)
    {
      g_string_append_printf (text, "<layer name='%.*s'><data encoding='csv'>",
                              (int) strcspn (layers[i], "="), layers[i]);
      for (const char *cell = strchr (layers[i], '=') + 1; *cell != '\0'; cell++)
        if (*cell != ' ')
          g_string_append_printf (text, "%c,", *cell);
      g_string_append (text, "</data></layer>");
    }
  return spoor_test_guess ("a.tmx", g_string_append (text, "</map>")->str);
}

static void
assert_gives (const SpoorMapping *mapping, const char *rows)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_import_mapped (mapping, 0);

  spoor_assert_maze (level, rows);
}

static void
assert_guess (const char *first, const char *second, const char *rows)
{
  g_autoptr (SpoorMapping) mapping = guess (first, second);

  assert_gives (mapping, rows);
}

static void
test_full_layers (void)
{
  assert_guess ("A=22222 21112 21212 21112 22222", NULL, "##### #...# #.#.# #...# #####");
  assert_guess ("A=1222221 3999993 3945593 3967793 3999993 1222221", NULL,
                "####### #.....# #.###.# #.###.# #.....# #######");
  assert_guess ("A=111 111 111", NULL, "... ... ...");
}

static void
test_layer_names (void)
{
  assert_guess ("Art=1234 5678 1234", "Walkable=0000 0990 0000", "#### #..# ####");
  assert_guess ("Trees=0110 0110 0000", "CollisionLayer=1000 1000 1000", "#... #... #...");
  assert_guess ("Background=0110 0110 0110", "Other=1000 1000 1000", "#... #... #...");
  assert_guess ("Coins=0000 0100 0000", "Path=0000 0220 0000", "#### #*.# ####");
}

static void
test_options (void)
{
  g_autoptr (SpoorMapping) mapping = guess ("Walls=1111 1001 1111", "Marks=0000 0120 0000");

  g_assert_false (spoor_mapping_choose_walls (mapping, "Nothing"));
  g_assert_true (spoor_mapping_choose_walls (mapping, "marks"));
  assert_gives (mapping, ".... .##. ....");
  g_assert_true (spoor_mapping_choose_tile (mapping, "1", spoor_meaning_parse ("player")));
  g_assert_true (spoor_mapping_choose_tile (mapping, "0", spoor_meaning_parse (":")));
  g_assert_false (spoor_mapping_choose_tile (mapping, "7", spoor_meaning_parse (":")));
  assert_gives (mapping, ":::: :P#: ::::");
}

static void
test_remembering (void)
{
  g_autoptr (SpoorMapping) first = guess ("A=1111 1001 1111", "B=0000 0230 0000");
  g_autoptr (SpoorMapping) later = guess ("A=1111 1001 1111", "B=0000 0340 0000");
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  spoor_mapping_choose_layer (first, 1, spoor_meaning_parse ("gem"));
  spoor_mapping_choose_symbol (first, 2, spoor_meaning_parse ("Guardian"));
  spoor_mapping_write (first, 0, writer, NULL);
  text = spoor_writer_take (writer);
  root = spoor_json_parse_text (text, NULL);
  spoor_mapping_read (later, json_node_get_object (root));
  assert_gives (later, "#### #E*# ####");
}

static void
test_report (void)
{
  g_autoptr (SpoorMapping) crowd = spoor_test_guess ("a.txt", "#######\n#PPPPP#\n#q#####\n");
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *said = NULL;

  spoor_pack_unref (spoor_import_pack (crowd, notes, NULL));
  g_ptr_array_add (notes, NULL);
  said = g_strjoinv ("\n", (char **) notes->pdata);
  spoor_assert_contains (said, "Guessed “player” for 5 cells of layer “text”: “P”.");
  spoor_assert_contains (said, "Left out 1 cell of layer “text”: “q”.");
  spoor_assert_contains (said, "Left out the players of “a” past the limit of 4.");
}

static void
test_places (void)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess (
      "a.tmx", "<map width='3' height='3' tilewidth='8' tileheight='8'>"
               "<layer name='a' width='3' height='3'><data encoding='csv'>1,1,0,0,2,0,0,0,0</data></layer>"
               "<objectgroup name='b'><object x='0' y='8' width='24' height='8'/></objectgroup></map>");
  const SpoorSource *source = mapping->source;
  int tile = spoor_layer_find_symbol (spoor_source_get_layer (source, 0), "2");
  int box = (int) spoor_layer_get_symbol (spoor_source_get_layer (source, 1), 0);
  g_autoptr (GArray) marks = spoor_marks_new ();

  g_assert_cmpint (spoor_import_find_symbol (source, 0, (SpoorPoint){ 1.5, 1.5 }, -1), ==, box);
  g_assert_cmpint (spoor_import_find_symbol (source, 0, (SpoorPoint){ 1.5, 1.5 }, box), ==, tile);
  g_assert_cmpint (spoor_import_find_symbol (source, 0, (SpoorPoint){ 1.5, 1.5 }, tile), ==, box);
  g_assert_cmpint (spoor_import_find_symbol (source, 0, (SpoorPoint){ 0.2, 1.5 }, tile), ==, box);
  g_assert_cmpint (spoor_import_find_symbol (source, 0, (SpoorPoint){ 2.5, 0.5 }, -1), ==, -1);
  g_assert_cmpint (spoor_import_find_symbol (source, 0, (SpoorPoint){ -0.5, 0.5 }, -1), ==, -1);
  spoor_import_mark (source, 0, 0, tile, marks);
  g_assert_cmpuint (marks->len, ==, 1);
  g_assert_cmpfloat (g_array_index (marks, SpoorMark, 0).a.x, ==, 1);
  g_assert_cmpfloat (g_array_index (marks, SpoorMark, 0).b.y, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/guess/floor-is-found-in-a-layer-with-no-empty-cell", test_full_layers);
  g_test_add_func ("/formats/guess/names-tell-walls-floor-and-scenery", test_layer_names);
  g_test_add_func ("/formats/mapping/choices-overrule-guesses", test_options);
  g_test_add_func ("/formats/mapping/remembered-choices-fit-a-changed-map", test_remembering);
  g_test_add_func ("/formats/mapping/nothing-is-dropped-silently", test_report);
  g_test_add_func ("/formats/mapping/a-place-leads-to-its-symbols-and-back", test_places);
  return g_test_run ();
}
