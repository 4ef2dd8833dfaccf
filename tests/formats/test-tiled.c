#include <gio/gio.h>
#include <zstd.h>

#include "base/error.h"
#include "support/imports.h"
#include "support/programs.h"

#define RING "### #.# ###"
#define RING_CELLS "1,1,1,1,0,1,1,1,1"

static char *
make_tmx (int side, const char *contents)
{
  return g_strdup_printf (
      "<map orientation='orthogonal' width='%d' height='%d' tilewidth='10' tileheight='10'>%s</map>", side,
      side, contents);
}

static void
assert_tmx (int side, const char *contents, const char *rows)
{
  g_autofree char *text = make_tmx (side, contents);
  g_autoptr (SpoorMazeLevel) level = spoor_test_import ("a.tmx", text);

  spoor_assert_maze (level, rows);
}

static void
assert_tmx_refused (const char *contents, int code, const char *part)
{
  g_autofree char *text = make_tmx (3, contents);

  spoor_assert_refused ("a.tmx", text, code, part);
}

static char *
encode (const char *compression, const void *data, gsize size)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (
      g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autofree guint8 *packed = g_malloc (size + 100);
  gsize n_read;
  gsize length;

  if (*compression == '\0')
    return g_base64_encode (data, size);
  if (g_str_equal (compression, "zstd"))
    length = ZSTD_compress (packed, size + 100, data, size, 1);
  else
    g_converter_convert (G_CONVERTER (zlib), data, size, packed, size + 100, G_CONVERTER_INPUT_AT_END,
                         &n_read, &length, NULL);
  return g_base64_encode (packed, length);
}

static char *
make_layer (const char *compression, const void *data, gsize size)
{
  g_autofree char *encoded = encode (compression, data, size);

  return g_strdup_printf (
      "<layer name='L'><data encoding='base64' compression='%s'>\r\n %s\r\n</data></layer>", compression,
      encoded);
}

static const char *const compressions[] = { "", "zlib", "gzip", "zstd" };

static void
test_encodings (void)
{
  guint32 cells[] = { 1, 0x80000001, 0x40000001, 0x20000001, 0, 0x10000001, 1, 1, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i] = GUINT32_TO_LE (cells[i]);
  assert_tmx (3, "<layer><data encoding='csv'>" RING_CELLS "</data></layer>", RING);
  assert_tmx (3, "<layer><data encoding='csv'><![CDATA[" RING_CELLS "]]></data></layer>", RING);
  assert_tmx (
      3,
      "<layer><data><tile gid='1'/><tile gid='1'/><tile gid='1'/>\n<tile gid='1'/><tile/><tile gid='1'/><tile gid='1'/><tile gid='1'/><tile gid='1'/></data></layer>",
      RING);
  for (gsize i = 0; i < G_N_ELEMENTS (compressions); i++)
    {
      g_autofree char *layer = make_layer (compressions[i], cells, sizeof cells);
      g_autofree char *text = make_tmx (3, layer);
      g_autoptr (SpoorMapping) mapping = spoor_test_guess ("a.tmx", text);

      assert_tmx (3, layer, RING);
      g_assert_cmpuint (mapping->source->symbols->len, ==, 1);
    }
}

static void
test_wrong_amounts (void)
{
  g_autofree guint8 *zeros = g_malloc0 (1 << 20);

  for (gsize i = 0; i < G_N_ELEMENTS (compressions); i++)
    for (gsize size = 32; size <= 1 << 20; size <<= 15)
      {
        g_autofree char *layer = make_layer (compressions[i], zeros, size);

        assert_tmx_refused (layer, SPOOR_ERROR_MALFORMED,
                            "layer “L”: layers[0].data: is damaged, or does not unpack to the 9 cells");
      }
  assert_tmx_refused ("<layer><data encoding='csv'>1,2</data></layer>", SPOOR_ERROR_MALFORMED,
                      "has 2 cells, but its size needs 9");
  assert_tmx_refused ("<layer><data encoding='csv'>" RING_CELLS ",1</data></layer>", SPOOR_ERROR_MALFORMED,
                      "more than the 9 cells");
  assert_tmx_refused ("<layer><data encoding='csv'>1,-2</data></layer>", SPOOR_ERROR_MALFORMED,
                      "cell 2: expected a whole number");
  assert_tmx_refused ("<layer><data encoding='csv'>1,4294967296</data></layer>", SPOOR_ERROR_MALFORMED,
                      "cell 2");
  assert_tmx_refused ("\n<layer width='wide'/>", SPOOR_ERROR_MALFORMED, "line 2");
  assert_tmx_refused ("<layer>", SPOOR_ERROR_MALFORMED, "line 1");
  assert_tmx_refused ("\n<layer a×=''/>", SPOOR_ERROR_MALFORMED, "line 2");
}

static void
test_whole_map (void)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess ("dungeon.tmx", NULL);
  g_autoptr (SpoorMazeLevel) level = spoor_test_import_mapped (mapping, 0);
  const SpoorActor *guard = spoor_maze_get_actor (level, SPOOR_ENEMY, 0);
  const SpoorLayer *stone =
      spoor_source_get_layer (mapping->source, spoor_source_find_layer (mapping->source, "Rooms/Stone"));
  const SpoorSymbol *coin = spoor_source_get_symbol (mapping->source, spoor_layer_find_symbol (stone, "3"));

  spoor_assert_maze (level, "######### #P.....*# #.##.##.# #+......# #.##....# #+.....E# #########");
  g_assert_cmpstr (guard->name, ==, "Bruno");
  g_assert_cmpstr (guard->brains[0], ==, "sentry");
  g_assert_cmpint (guard->facing, ==, SPOOR_LEFT);
  g_assert_cmpuint (guard->route->len, ==, 3);
  spoor_assert_contains (guard->properties, "\"weight\": 1.5");
  g_assert_cmpstr (level->base.properties, ==, "{\"music\": \"drips\"}");
  g_assert_cmpint (level->settings.lives, ==, 2);
  g_assert_cmpint (level->settings.goal, ==, SPOOR_GOAL_COLLECT);
  g_assert_true (g_str_has_suffix (coin->image, "maps/dungeon.png"));
  g_assert_true (coin->crop.x == 1 && coin->crop.y == 19 && coin->crop.width == 16);
  spoor_assert_contains (mapping->source->notes->pdata[0], "“Sky”");
}

static void
test_infinite (void)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess ("infinite.tmj", NULL);
  g_autoptr (SpoorMazeLevel) level = spoor_test_import_mapped (mapping, 0);

  spoor_assert_maze (level, "##### #P..# #..># #####");
  spoor_assert_contains (mapping->source->notes->pdata[0], "gone.tsj");
}

static void
test_shapes (void)
{
  assert_tmx (4, "<objectgroup><object x='10' y='0' width='30' height='10'/></objectgroup>",
              ".### .... .... ....");
  assert_tmx (4, "<objectgroup><object x='10' y='0' width='30' height='10' rotation='90'/></objectgroup>",
              "#... #... #... ....");
  assert_tmx (4, "<objectgroup><object x='11' y='11' width='2' height='2'/></objectgroup>",
              ".... .#.. .... ....");
  assert_tmx (4, "<objectgroup name='walls'><object width='40' height='40'><ellipse/></object></objectgroup>",
              ".##. #### #### .##.");
  assert_tmx (4, "<objectgroup name='walls'><object><polygon points='0,0 41,0 0,41'/></object></objectgroup>",
              "#### ###. ##.. #...");
  assert_tmx (
      4,
      "<objectgroup name='walls'><object x='5' y='5'><polyline points='0,0 0,30 20,30'/></object></objectgroup>",
      "#... #... #... ###.");
  assert_tmx (
      4, "<objectgroup name='coins'><object gid='1' x='10' y='20' width='10' height='10'/></objectgroup>",
      ".... .*.. .... ....");
  assert_tmx (
      4,
      "<tileset firstgid='1' objectalignment='topleft'/><objectgroup name='coins'><object gid='1' x='10' y='20' width='10' height='10'/></objectgroup>",
      ".... .... .*.. ....");
}

static void
test_nearest_route (void)
{
  g_autofree char *text = make_tmx (
      5,
      "<objectgroup><object type='enemy' x='5' y='5'/><object type='enemy' x='45' y='45'/><object x='45' y='35'><polyline points='0,0 -20,0'/></object></objectgroup>");
  g_autoptr (SpoorMazeLevel) level = spoor_test_import ("a.tmx", text);

  spoor_assert_maze (level, "E.... ..... ..... ..+.+ ....E");
  g_assert_null (spoor_maze_get_actor (level, SPOOR_ENEMY, 0)->route);
  g_assert_cmpuint (spoor_maze_get_actor (level, SPOOR_ENEMY, 1)->route->len, ==, 2);
}

static void
test_json_by_content (void)
{
  static const char text[] =
      "{\"layers\": [{\"type\": \"tilelayer\", \"data\": [1.0, 1, 1,\r\n1, 0, 1, 1, 1, 1]}], \"width\": 3.0, \"height\": 3, \"tilewidth\": 8, \"tileheight\": 8}";
  static const char ours[] = "{\"properties\": {\"tilewidth\": 8}, \"spoor\": 1}";
  g_autoptr (SpoorMazeLevel) level = spoor_test_import ("a.json", text);
  g_autoptr (GBytes) bytes = g_bytes_new_static (ours, strlen (ours));

  spoor_assert_maze (level, RING);
  g_assert_null (spoor_format_detect ("a.json", bytes));
}

static void
test_other_sorts (void)
{
  spoor_assert_refused ("a.tmx", "<map orientation='isometric'/>", SPOOR_ERROR_UNSUPPORTED, "isometric");
  spoor_assert_refused ("a.tmj", "{\"orientation\": \"hexagonal\"}", SPOOR_ERROR_UNSUPPORTED, "hexagonal");
  spoor_assert_refused ("dungeon.tsx", NULL, SPOOR_ERROR_UNSUPPORTED, "“tileset”, not a Tiled map");
  spoor_assert_refused ("a.tmx", " \n", SPOOR_ERROR_MALFORMED, "empty");
}

static void
test_limits (void)
{
  g_autoptr (GString) shapes = g_string_new ("<objectgroup>");
  g_autoptr (GString) groups = g_string_new (NULL);

  spoor_assert_refused ("a.tmx", "<map width='4097' height='3'/>", SPOOR_ERROR_LIMIT, "4096");
  spoor_assert_refused ("a.tmj", "{\"width\": 2000000000, \"height\": 2000000000, \"tilewidth\": 1}",
                        SPOOR_ERROR_LIMIT, "4096");
  assert_tmx_refused ("<layer width='99999' height='99999'><data/></layer>", SPOOR_ERROR_LIMIT, "64 MiB");
  assert_tmx_refused (
      "<layer><data><chunk x='-9999999' width='1' height='1'/><chunk y='9999999' width='1' height='1'/></data></layer>",
      SPOOR_ERROR_LIMIT, "64 MiB");
  assert_tmx_refused (
      "<layer><data><chunk width='9' height='9'/><chunk width='9' height='9'/></data></layer>",
      SPOOR_ERROR_MALFORMED, "overlap");
  for (int i = 0; i < 70; i++)
    {
      g_string_append (shapes, "<object width='99999' height='99999'/>");
      g_string_append (groups, "<group>");
    }
  assert_tmx_refused (g_string_append (shapes, "</objectgroup>")->str, SPOOR_ERROR_LIMIT, "cover more than");
  assert_tmx_refused (groups->str, SPOOR_ERROR_LIMIT, "64 levels");
}

static void
test_link_to_device (void)
{
  g_autofree char *text = make_tmx (3, "<tileset firstgid='1' source='/dev/null'/>");
  g_autoptr (SpoorMapping) mapping = spoor_test_guess ("a.tmx", text);

  spoor_assert_contains (mapping->source->notes->pdata[0], "not an ordinary file");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/tiled/every-encoding-and-flip-gives-the-same-cells", test_encodings);
  g_test_add_func ("/formats/tiled/damaged-data-is-refused-with-its-place", test_wrong_amounts);
  g_test_add_func ("/formats/tiled/groups-templates-routes-and-properties-arrive", test_whole_map);
  g_test_add_func ("/formats/tiled/an-infinite-map-is-cut-to-its-contents", test_infinite);
  g_test_add_func ("/formats/tiled/shapes-cover-the-tiles-under-them", test_shapes);
  g_test_add_func ("/formats/tiled/a-loose-route-goes-to-the-nearest-enemy", test_nearest_route);
  g_test_add_func ("/formats/tiled/json-is-told-by-its-content", test_json_by_content);
  g_test_add_func ("/formats/tiled/other-sorts-of-file-are-refused-by-name", test_other_sorts);
  g_test_add_func ("/formats/tiled/declared-sizes-past-a-limit-are-refused", test_limits);
  g_test_add_func ("/formats/tiled/a-link-to-a-device-is-not-followed", test_link_to_device);
  return g_test_run ();
}
