#include <glib/gstdio.h>

#include "edit/maze/resize.h"
#include "formats/link/update.h"
#include "kinds/kinds.h"
#include "support/imports.h"
#include "support/programs.h"

#define ROOM "1111111 1000001 1001001 1000001 1111111"
#define OBJECT(id, name, x, y) "<object id='" #id "' type='" name "' x='" #x ".5' y='" #y ".5'/>"
#define NAMED(id, name, x, y) "<object id='" #id "' type='enemy' name='" name "' x='" #x ".5' y='" #y ".5'/>"

static SpoorPack *
import_linked (const SpoorMapping *mapping)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  return spoor_import_linked_pack (mapping, notes, NULL);
}

/* A tile is one pixel, and each row a word of digits. */
static char *
make_map (const char *rows, const char *objects)
{
  gsize width = strcspn (rows, " ");
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      "<map width='%zu' height='%zu' tilewidth='1' tileheight='1'><layer name='Walls'><data encoding='csv'>",
      width, (strlen (rows) + 1) / (width + 1));
  for (; *rows != '\0'; rows++)
    if (*rows != ' ')
      g_string_append_printf (text, "%c,", *rows);
  g_string_append_printf (text, "</data></layer><objectgroup>%s</objectgroup></map>", objects);
  return g_string_free (text, FALSE);
}

static SpoorPack *
import_text (const char *name, const char *text, const SpoorPack *earlier)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess (name, text);

  if (earlier != NULL)
    spoor_mapping_recall (mapping, earlier, spoor_pack_find_map (earlier, 0));
  return import_linked (mapping);
}

static SpoorPack *
import_map (const char *rows, const char *objects)
{
  g_autofree char *text = make_map (rows, objects);

  return import_text ("a.tmx", text, NULL);
}

static SpoorMazeLevel *
get_maze (const SpoorPack *pack)
{
  return spoor_maze_level (spoor_pack_get_level (pack, 0));
}

/* It goes through its file first, as it would between two days' work. */
static SpoorPack *
update (const SpoorPack *edited, const SpoorPack *fresh, bool prefers_map, const char *conflict)
{
  g_autofree char *text = spoor_pack_to_text (edited);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (SpoorPack) loaded = spoor_pack_parse (bytes, NULL);
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  SpoorPack *merged = spoor_pack_update (loaded, spoor_pack_find_map (loaded, 0), fresh,
                                         &(SpoorUpdate){ prefers_map, conflicts, notes }, NULL);

  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  g_assert_cmpuint (conflicts->len, ==, conflict != NULL);
  if (conflict != NULL)
    spoor_assert_contains (conflicts->pdata[0], conflict);
  return merged;
}

static void
assert_update (const SpoorPack *edited,
               const char *rows,
               const char *objects,
               const char *conflict,
               const char *mine,
               const char *theirs)
{
  g_autoptr (SpoorPack) fresh = import_map (rows, objects);
  g_autoptr (SpoorPack) kept = update (edited, fresh, false, conflict);
  g_autoptr (SpoorPack) taken = update (edited, fresh, true, conflict);
  g_autoptr (SpoorPack) again = update (kept, fresh, true, NULL);

  spoor_assert_maze (get_maze (kept), mine);
  spoor_assert_maze (get_maze (taken), theirs != NULL ? theirs : mine);
  spoor_assert_maze (get_maze (again), mine);
  g_assert_true (spoor_pack_is_in_step (kept, spoor_pack_find_map (kept, 0), fresh));
  g_assert_cmpint (spoor_level_get_version (&get_maze (kept)->base), ==, 1);
}

static void
test_shifted_gids (void)
{
  g_autoptr (SpoorMapping) before = spoor_test_guess ("stated/grows-before.tmx", NULL);
  g_autoptr (SpoorPack) pack = NULL;
  g_autoptr (SpoorPack) fresh = NULL;
  g_autoptr (SpoorPack) merged = NULL;

  spoor_mapping_choose_tile (before, "10", spoor_meaning_parse ("gem"));
  pack = import_linked (before);
  fresh = import_text ("stated/grows-after.tmx", NULL, pack);
  merged = update (pack, fresh, false, NULL);
  spoor_assert_maze (get_maze (merged),
                     "######### #P......# #.......# #..***..# #.......# #.......# #########");
}

static void
test_swapped_enemies (void)
{
  g_autoptr (SpoorPack) pack = import_map (ROOM, NAMED (1, "Ann", 1, 1) NAMED (2, "Bob", 5, 3));
  g_autoptr (SpoorPack) fresh = import_map (ROOM, NAMED (2, "Bob", 1, 1) NAMED (1, "Anne", 5, 3));
  g_autoptr (SpoorPack) merged = NULL;
  const SpoorActor *first;

  spoor_actor_set_brain (spoor_maze_edit_actor (get_maze (pack), SPOOR_ENEMY, 0), "spider");
  get_maze (pack)->settings.lives = 9;
  merged = update (pack, fresh, false, NULL);
  first = spoor_maze_get_actor (get_maze (merged), SPOOR_ENEMY, 0);
  g_assert_cmpstr (first->name, ==, "Anne");
  g_assert_cmpstr (first->brains[0], ==, "spider");
  g_assert_cmpint (first->at.x, ==, 5);
  g_assert_cmpint (get_maze (merged)->settings.lives, ==, 9);
}

static void
test_replaced_enemy (void)
{
  g_autoptr (SpoorPack) pack = import_map (ROOM, OBJECT (1, "enemy", 1, 1));

  spoor_maze_remove_actor (get_maze (pack), SPOOR_ENEMY, 0);
  spoor_actor_set_brain (spoor_maze_add_actor (get_maze (pack), SPOOR_ENEMY, (SpoorTile){ 5, 3 }),
                         "eye-smart");
  assert_update (pack, ROOM, OBJECT (1, "enemy", 2, 1), "removed here",
                 "####### #.....# #..#..# #....E# #######", "####### #.E...# #..#..# #....E# #######");
}

static void
test_growing (void)
{
  g_autoptr (SpoorPack) pack = import_map (ROOM, OBJECT (1, "player", 1, 1));

  spoor_grid_set (&get_maze (pack)->grid, (SpoorTile){ 4, 2 }, SPOOR_GEM);
  spoor_actor_set_brain (spoor_maze_add_actor (get_maze (pack), SPOOR_ENEMY, (SpoorTile){ 5, 3 }), "spider");
  assert_update (pack, "111111111 100000001 100001001 100000001 111111111", OBJECT (1, "player", 3, 1), NULL,
                 "######### #..P....# #....#*.# #......E# #########", NULL);
  assert_update (pack, "111111111 100000001 100100001 100000001 111111111", OBJECT (1, "player", 1, 1), NULL,
                 "######### #P......# #..#*...# #....E..# #########", NULL);
  assert_update (pack, "1111 1000 1001 1000 1111", OBJECT (1, "player", 1, 1), "shrank",
                 "####### #P....# #..#*.# #....E# #######", "#### #P.. #..# #... ####");
}

static void
test_resized_here (void)
{
  g_autoptr (SpoorPack) pack = import_map (ROOM, OBJECT (1, "player", 1, 1));

  spoor_maze_resize (get_maze (pack), (SpoorArea){ -2, 0, 9, 4 });
  spoor_grid_set (&get_maze (pack)->grid, (SpoorTile){ 1, 1 }, SPOOR_GEM);
  spoor_grid_set (&get_maze (pack)->grid, (SpoorTile){ 4, 1 }, SPOOR_EXIT);
  assert_update (pack, ROOM, OBJECT (1, "player", 1, 1), NULL, "######### #*#P>...# ###..#..# ###.....#",
                 NULL);
  assert_update (pack, "1111111 1010001 1001101 1000001 1111111", OBJECT (1, "player", 1, 3), "(4, 1)",
                 "######### #*#.>...# ###..##.# ###P....#", "######### #*#.#...# ###..##.# ###P....#");
}

static void
test_redrawn_route (void)
{
  g_autoptr (SpoorPack) pack =
      import_map (ROOM, OBJECT (1, "enemy", 1, 1) "<object id='2'><polyline points='2,1 4,1'/></object>");
  g_autoptr (SpoorPack) fresh =
      import_map (ROOM, OBJECT (1, "enemy", 1, 1) "<object id='2'><polyline points='2,1 2,3 4,1'/></object>");
  g_autoptr (SpoorPack) merged = update (pack, fresh, false, NULL);
  const GArray *route = spoor_maze_get_actor (get_maze (merged), SPOOR_ENEMY, 0)->route;

  spoor_assert_maze (get_maze (merged), "####### #E+.+.# #..#..# #.+...# #######");
  g_assert_cmpmem (route->data, route->len * sizeof (int), ((int[]){ 0, 2, 1 }), 3 * sizeof (int));
}

static void
test_levels_of_text (void)
{
  g_autoptr (SpoorPack) pack =
      import_text ("a.txt", "###\n#P#\n###\n\n####\n#.P#\n####\n\n###\n#>#\n###\n", NULL);
  g_autoptr (SpoorPack) fresh =
      import_text ("a.txt", "###\n#*#\n###\n\n###\n#P#\n###\n\n####\n#*P#\n####\n\n###\n#>#\n###\n", pack);
  g_autoptr (SpoorPack) merged = NULL;

  g_ptr_array_remove_index (pack->levels, 2);
  merged = update (pack, fresh, false, NULL);
  g_assert_cmpuint (merged->levels->len, ==, 3);
  spoor_assert_maze (spoor_maze_level (spoor_pack_get_level (merged, 1)), "#### #*P# ####");
  spoor_assert_maze (spoor_maze_level (spoor_pack_get_level (merged, 2)), "### #*# ###");
}

static char *
scribble (const char *rows, GRand *dice, bool is_even)
{
  char *changed = g_strdup (rows);

  for (int i = 0; i < 6; i++)
    {
      int place = 2 * g_rand_int_range (dice, 0, (int) strlen (rows) / 2) + !is_even;

      changed[place] = changed[place] == ' ' ? ' ' : (char) ('0' + g_rand_boolean (dice));
    }
  return changed;
}

static void
test_separate_edits (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int round = 0; round < 30; round++)
    {
      g_autofree char *theirs = scribble (ROOM, dice, true);
      g_autofree char *mine = scribble (ROOM, dice, false);
      g_autoptr (SpoorPack) pack = import_map (ROOM, "");
      g_autoptr (SpoorPack) fresh = import_map (theirs, "");
      g_autoptr (SpoorPack) merged = NULL;

      for (int place = 1; mine[place - 1] != '\0' && mine[place] != '\0'; place += 2)
        {
          spoor_grid_set (&get_maze (pack)->grid, (SpoorTile){ place % 8, place / 8 },
                          mine[place] == '1' ? SPOOR_WALL : SPOOR_FLOOR);
          theirs[place] = mine[place];
        }
      merged = update (pack, fresh, round % 2 == 0, NULL);
      spoor_assert_maze (get_maze (merged), g_strdelimit (g_strdelimit (theirs, "1", '#'), "0", '.'));
    }
}

static int
run_cli (const char *command, const char *first, const char *second, const char *third)
{
  g_auto (SpoorTestOutput) output = spoor_test_cli (command, first, second, third, NULL);

  return output.status;
}

static void
test_command_line (void)
{
  g_autofree char *first = make_map (ROOM, OBJECT (1, "player", 1, 1) OBJECT (2, "exit", 5, 3));
  g_autofree char *second = make_map (ROOM, OBJECT (1, "player", 2, 1) OBJECT (2, "exit", 5, 3));
  g_autofree char *folder = spoor_test_file ("game", NULL);
  g_autofree char *clone = spoor_test_file ("clone", NULL);
  g_autofree char *map = g_mkdir (folder, 0700) == 0 ? spoor_test_file ("game/a.tmx", first) : NULL;
  g_autofree char *level = spoor_test_file ("game/a.spoor", NULL);
  g_autofree char *moved = spoor_test_file ("clone/a.spoor", NULL);
  g_autofree char *exported = spoor_test_file ("out.spoorpack", NULL);
  g_autofree char *text = NULL;
  g_autoptr (SpoorPack) pack = NULL;

  g_assert_cmpint (run_cli ("convert", map, level, NULL), ==, 0);
  g_assert_cmpint (g_rename (folder, clone), ==, 0);
  g_free (spoor_test_file ("clone/a.tmx", second));
  pack = spoor_pack_load (moved, NULL);
  spoor_maze_edit_actor (get_maze (pack), SPOOR_PLAYER, 0)->at.y = 2;
  g_assert_true (spoor_pack_save (pack, moved, NULL));
  g_assert_cmpint (run_cli ("reimport", moved, NULL, NULL), ==, 1);
  g_assert_cmpint (run_cli ("reimport", moved, "--keep", "map"), ==, 0);
  spoor_pack_unref (pack);
  pack = spoor_pack_load (moved, NULL);
  spoor_assert_maze (get_maze (pack), "####### #.P...# #..#..# #....># #######");
  g_assert_cmpint (run_cli ("pack", moved, "-o", exported), ==, 0);
  g_assert_true (g_file_get_contents (exported, &text, NULL, NULL));
  g_assert_null (strstr (text, "a.tmx"));
  g_assert_cmpint (run_cli ("reimport", exported, NULL, NULL), ==, 2);
}

/* The record is as the editor kept it for grows-before.tmx with tile 10 made a gem. */
static void
test_state_record (void)
{
  g_autofree char *sample = spoor_test_path ("samples-v1/import-record.json");
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, "/games/a.spoor", -1);
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "spoor", "imports", NULL);
  g_autofree char *place = g_strdup_printf ("%s/%.32s.json", folder, name);
  g_autoptr (SpoorLevel) level = spoor_level_parse (
      "{\"spoor\": 1, \"name\": \"Mine\", \"players\": [{\"at\": [1, 1]}], \"tiles\": [\"#########\", \"#......>#\","
      "\"#.......#\", \"#..***..#\", \"#.......#\", \"#.......#\", \"#########\"]}",
      NULL);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (level);
  g_autoptr (SpoorPack) fresh = NULL;
  g_autoptr (SpoorPack) merged = NULL;
  g_autofree char *text = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_get_contents (sample, &text, NULL, NULL) &&
                 g_file_set_contents (place, text, -1, NULL));
  spoor_pack_adopt_record (pack, "/games/a.spoor");
  g_assert_cmpstr (level->map_path, ==, "/games/grows-before.tmx");
  fresh = import_text ("stated/grows-after.tmx", NULL, pack);
  merged = update (pack, fresh, false, "“name”");
  spoor_assert_maze (get_maze (merged),
                     "######### #P.....># #.......# #..***..# #.......# #.......# #########");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/again/choices-outlast-a-growing-tileset", test_shifted_gids);
  g_test_add_func ("/formats/again/enemies-that-change-places-keep-their-brains", test_swapped_enemies);
  g_test_add_func ("/formats/again/an-added-enemy-is-not-the-deleted-one", test_replaced_enemy);
  g_test_add_func ("/formats/again/edits-move-with-a-map-that-grows-or-shrinks", test_growing);
  g_test_add_func ("/formats/again/a-resize-here-loses-no-tile", test_resized_here);
  g_test_add_func ("/formats/again/a-redrawn-route-reaches-its-enemy", test_redrawn_route);
  g_test_add_func ("/formats/again/levels-are-followed-when-others-come-and-go", test_levels_of_text);
  g_test_add_func ("/formats/again/separate-edits-all-survive", test_separate_edits);
  g_test_add_func ("/formats/again/the-link-survives-a-move-and-stays-out-of-packs", test_command_line);
  g_test_add_func ("/formats/again/a-record-in-the-state-folder-is-carried-over", test_state_record);
  return g_test_run ();
}
