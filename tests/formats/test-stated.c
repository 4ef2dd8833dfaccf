/* A small map for each way in which one can be misread, against a table of what it means. */
#include "base/error.h"
#include "base/json-parse.h"
#include "base/system/file.h"
#include "support/imports.h"
#include "support/programs.h"

/* An object may have more members than are asked for. */
static void
assert_holds (JsonNode *actual, JsonNode *expected)
{
  g_assert_nonnull (actual);
  if (JSON_NODE_HOLDS_OBJECT (expected))
    {
      g_autoptr (GList) keys = json_object_get_members (json_node_get_object (expected));

      for (const GList *key = keys; key != NULL; key = key->next)
        assert_holds (json_object_get_member (json_node_get_object (actual), key->data),
                      json_object_get_member (json_node_get_object (expected), key->data));
    }
  else if (JSON_NODE_HOLDS_ARRAY (expected))
    {
      g_assert_cmpuint (json_array_get_length (json_node_get_array (actual)), ==,
                        json_array_get_length (json_node_get_array (expected)));
      for (guint i = 0; i < json_array_get_length (json_node_get_array (expected)); i++)
        assert_holds (json_array_get_element (json_node_get_array (actual), i),
                      json_array_get_element (json_node_get_array (expected), i));
    }
  else
    {
      g_autofree char *first = spoor_json_to_text (actual);
      g_autofree char *second = spoor_json_to_text (expected);

      g_assert_cmpstr (first, ==, second);
    }
}

static SpoorTile
parse_tile (const char *text)
{
  return (SpoorTile){ (int) g_ascii_strtoll (text, NULL, 10),
                      (int) g_ascii_strtoll (strchr (text, ',') + 1, NULL, 10) };
}

static void
check_tile (JsonObject *tiles, const char *place, JsonNode *letter, gpointer level)
{
  g_assert_cmpint (spoor_maze_get_drawn_type (level, parse_tile (place))->letter, ==,
                   *json_node_get_string (letter));
}

static void
check_route (JsonObject *routes, const char *place, JsonNode *expected, gpointer level)
{
  g_autofree char *wanted = spoor_json_to_text (expected);
  g_autoptr (GString) stops = g_string_new (NULL);

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    {
      const SpoorActor *enemy = spoor_maze_get_actor (level, SPOOR_ENEMY, i);

      for (guint stop = 0; spoor_tile_equal (enemy->at, parse_tile (place)) && stop < enemy->route->len;
           stop++)
        {
          SpoorTile at =
              spoor_maze_get_actor (level, SPOOR_CHECKPOINT, spoor_maze_route_get (enemy, stop))->at;

          g_string_append_printf (stops, stop == 0 ? "[[%d, %d]" : ", [%d, %d]", at.x, at.y);
        }
    }
  g_assert_cmpstr (g_string_append_c (stops, ']')->str, ==, wanted);
}

static void
check_level (SpoorMazeLevel *level, JsonObject *expected)
{
  g_autofree char *text = spoor_level_to_text (&level->base);
  g_autoptr (JsonNode) form = spoor_json_parse_text (text, NULL);

  if (json_object_has_member (expected, "walls"))
    g_assert_cmpint (level->grid.counts[SPOOR_WALL], ==, json_object_get_int_member (expected, "walls"));
  if (json_object_has_member (expected, "size"))
    {
      g_assert_cmpint (level->grid.width, ==,
                       json_array_get_int_element (json_object_get_array_member (expected, "size"), 0));
      g_assert_cmpint (level->grid.height, ==,
                       json_array_get_int_element (json_object_get_array_member (expected, "size"), 1));
    }
  if (json_object_has_member (expected, "tiles"))
    json_object_foreach_member (json_object_get_object_member (expected, "tiles"), check_tile, level);
  if (json_object_has_member (expected, "routes"))
    json_object_foreach_member (json_object_get_object_member (expected, "routes"), check_route, level);
  if (json_object_has_member (expected, "has"))
    assert_holds (form, json_object_get_member (expected, "has"));
}

static void
check_map (JsonObject *table, const char *name, JsonNode *node, gpointer data)
{
  JsonObject *expected = json_node_get_object (node);
  g_autofree char *path = g_build_filename ("stated", name, NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SpoorMapping) mapping = NULL;
  g_autoptr (SpoorPack) pack = NULL;

  g_test_message ("%s", name);
  if (json_object_has_member (expected, "refused"))
    {
      spoor_assert_refused (path, NULL, SPOOR_ERROR_UNSUPPORTED,
                            json_object_get_string_member (expected, "refused"));
      return;
    }
  mapping = spoor_test_guess (path, NULL);
  pack = spoor_import_pack (mapping, notes, NULL);
  g_assert_cmpint (pack->levels->len, ==, json_object_get_int_member_with_default (expected, "levels", 1));
  check_level (spoor_maze_level (spoor_pack_get_level (pack, 0)), expected);
}

static void
test_table (void)
{
  g_autofree char *path = spoor_test_path ("maps/stated/EXPECTED.json");
  g_autoptr (GBytes) bytes = spoor_file_read (path, NULL);
  g_autoptr (JsonNode) table = spoor_json_parse (bytes, NULL);

  json_object_foreach_member (json_node_get_object (table), check_map, NULL);
}

static SpoorMazeLevel *
import_room (const char *tileset, const char *layer, const char *cells, const char *objects)
{
  g_autofree char *text = g_strdup_printf (
      "<map width='5' height='4' tilewidth='10' tileheight='10'><tileset firstgid='1' name='t' tilewidth='10' tileheight='10'>%s</tileset>"
      "<layer %s><data encoding='csv'>%s</data></layer><objectgroup>%s</objectgroup></map>",
      tileset, layer, cells, objects);

  return spoor_test_import ("a.tmx", text);
}

#define ROOM "1,1,1,1,1,1,0,0,0,1,1,0,0,0,1,1,1,1,1,1"
#define HERO "<object type='player' x='15' y='15'/>"
#define SHAPE "<objectgroup><object width='10' height='10'/></objectgroup>"

static void
test_rooms (void)
{
  static const char *const cases[][5] = {
    /* Wang colours, old terrains, and a layer's class. */
    { ("<wangsets><wangset name='s'><wangcolor name='Grass'/><wangcolor name='Wall'/><wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>"
       "<wangtile tileid='1' wangid='0,2,0,2,0,2,0,1'/></wangset></wangsets>"),
      "", "1,1,1,1,1,1,2,2,1,1,1,1,1,1,1,1,1,1,1,1", "", "..... .##.. ..... ....." },
    { "<terraintypes><terrain name='Water'/><terrain name='Wall'/></terraintypes><tile id='1' terrain='1,1,1,'/><tile id='2' terrain='0,0,0,0'/>",
      "", "1,1,1,1,1,1,2,3,1,1,1,1,1,1,1,1,1,1,1,1", "", "..... .#=.. ..... ....." },
    { "", "name='Coins' class='collision'", ROOM, "", "##### #...# #...# #####" },
    /* A collision shape is also where a coin is touched, and objects of one name differ by their tiles. */
    { "<tile id='1' type='coin'>" SHAPE "</tile><tile id='2' type='enemy'>" SHAPE "</tile>", "name='Walls'",
      ROOM, "<object name='a' gid='2' x='10' y='20'/><object name='a' gid='3' x='20' y='20'/>",
      "##### #*E.# #...# #####" },
    /* The first guess would bury the player, or cut off the exit. */
    { "", "", "0,0,0,0,0,0,1,1,1,0,0,1,0,1,0,0,0,0,0,0", HERO, "##### #P..# #.#.# #####" },
    { "", "", "1,1,1,1,1,1,0,2,0,1,1,0,1,0,1,1,1,1,1,1", (HERO "<object type='exit' x='35' y='15'/>"),
      "##### #P.># #.#.# #####" },
    /* The kit, and what is and is not a stranger. */
    { "", "name='Walls'", ROOM,
      "<object name='Key' x='15' y='15'/><object name='blue_door' x='25' y='15'/><object type='Switch' x='35' y='15'/>",
      "##### #rBs# #...# #####" },
    { "", "name='Walls'", ROOM,
      "<object name='Torch' x='15' y='15'/><object name='imp' x='25' y='15'/><object name='ivy' x='5' y='15'/>",
      "##### #.E.# #...# #####" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpoorMazeLevel) level = import_room (cases[i][0], cases[i][1], cases[i][2], cases[i][3]);

      spoor_assert_maze (level, cases[i][4]);
    }
}

static void
test_tunnels (void)
{
  g_autoptr (SpoorMazeLevel) tunnel = spoor_test_import ("a.txt", "#######\n#P...>#\n.......\n#######\n");
  g_autoptr (SpoorMazeLevel) through = spoor_test_import ("a.txt", "#######\n#.....#\nP.....>\n#######\n");

  g_assert_true (tunnel->settings.wrap);
  g_assert_false (through->settings.wrap);
}

static void
test_first_notes (void)
{
  g_autofree char *crowded = spoor_test_path ("maps/stated/notes-cap.txt");
  g_autofree char *unnamed = spoor_test_path ("maps/stated/rock-and-wall.tmx");
  g_autofree char *out = spoor_test_file ("out.spoorpack", NULL);
  g_auto (SpoorTestOutput) first = spoor_test_cli ("convert", crowded, out, NULL);
  g_auto (SpoorTestOutput) second = spoor_test_cli ("convert", unnamed, out, NULL);
  g_auto (SpoorTestOutput) chosen = spoor_test_cli ("convert", unnamed, out, "--tile", "2=wall", NULL);

  g_assert_true (g_str_has_prefix (first.err + strlen (crowded), ": Guessed"));
  spoor_assert_contains (first.err, "Guessed the goal");
  g_assert_true (
      g_str_has_prefix (second.err + strlen (unnamed), ": Nothing in the map says where the walls are"));
  g_assert_null (strstr (chosen.err, "Nothing in the map says"));
}

static void
test_entities (void)
{
  g_autoptr (SpoorMazeLevel) old = spoor_test_import (
      "a.tmx", "<!DOCTYPE map SYSTEM 'map.dtd'><map width='3' height='3' tilewidth='8' tileheight='8'/>");

  g_assert_cmpint (old->grid.width, ==, 3);
  spoor_assert_refused ("a.tmx", "<!DOCTYPE map [<!ENTITY e SYSTEM 'typed.txt'>]><map>&e;</map>",
                        SPOOR_ERROR_UNSUPPORTED, "XML entity “e”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/stated/each-map-gives-what-its-author-meant", test_table);
  g_test_add_func ("/formats/stated/statements-come-before-names-and-patterns", test_rooms);
  g_test_add_func ("/formats/stated/tunnels-wrap-but-a-way-in-and-out-does-not", test_tunnels);
  g_test_add_func ("/formats/stated/guesses-come-first-in-the-notes", test_first_notes);
  g_test_add_func ("/formats/stated/xml-entities-are-never-followed", test_entities);
  return g_test_run ();
}
