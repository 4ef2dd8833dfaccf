/* A map's art against what Tiled itself draws of it. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/link/update.h"
#include "kinds/kinds.h"
#include "support/imports.h"
#include "support/programs.h"

#define SHEET "<image source='sheet.png' width='38' height='38'/>"
#define TILESET(attributes, contents)                                                                        \
  "<tileset firstgid='1' name='Stones' tilewidth='8' tileheight='8' " attributes ">" contents "</tileset>"
#define PLAIN TILESET ("margin='1' spacing='1'", SHEET)
#define CELLS(attributes, gids)                                                                              \
  "<layer width='4' height='3' " attributes "><data encoding='csv'>" gids "</data></layer>"
#define GROUND CELLS ("name='Ground'", "1,2,3,4,5,6,7,8,9,10,11,12")
#define SOME "0,14,0,0,15,0,0,16,0,0,13,0"
#define COLLECTION                                                                                                                                        \
  "<tileset firstgid='101' name='Props' tilewidth='12' tileheight='16' columns='0'><tile id='3'><image source='tall.png' width='12' height='16'/></tile>" \
  "<tile id='4'><image source='unused.png' width='4' height='4'/></tile></tileset>"

/* No two pixels of a tile are alike, so that any flip shows. */
static void
write_picture (const char *name, int width, int height, int tone)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  g_autofree char *path = spoor_test_file (name, NULL);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        const guint8 usual[] = { x * 23 + tone, y * 29, (x / 9 + y / 9 * 4) * 12,
                                 (x + y) % 7 == 0 ? 0 : 255 };

        memcpy (gdk_pixbuf_get_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture) + 4 * x,
                (x + 2 * y) % 5 == 0 ? (const guint8[]){ 255, 0, 255, 255 } : usual, 4);
      }
  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
}

static char *
write_map (const char *contents)
{
  g_autofree char *text = g_strdup_printf (
      "<map version='1.8' orientation='orthogonal' width='4' height='3' tilewidth='8' tileheight='8'>%s</map>",
      contents);

  write_picture ("sheet.png", 38, 38, 0);
  write_picture ("tall.png", 12, 16, 90);
  write_picture ("unused.png", 4, 4, 40);
  return spoor_test_file ("map.tmx", text);
}

static char *
run_cli (const char *command, const char *first, const char *second, const char *third, const char *fourth)
{
  g_auto (SpoorTestOutput) output = spoor_test_cli (command, first, second, third, fourth, NULL);

  if (output.status != 0)
    g_error ("%s", output.err);
  return g_steal_pointer (&output.err);
}

static GdkPixbuf *
draw_in_spoor (const char *level)
{
  g_autofree char *path = spoor_test_file ("ours.png", NULL);

  g_free (run_cli ("render", level, "--art-only", "-o", path));
  return gdk_pixbuf_new_from_file (path, NULL);
}

static GdkPixbuf *
draw_in_tiled (const char *map)
{
  g_autofree char *path = spoor_test_file ("theirs.png", NULL);

  return spoor_test_run_tiled ((const char *const[]){ "tmxrasterizer", "--no-smoothing", map, path, NULL })
             ? gdk_pixbuf_new_from_file (path, NULL)
             : NULL;
}

/* Tiled makes room for layers that are offset, so its picture may be the larger. */
static void
assert_alike (const GdkPixbuf *ours, const GdkPixbuf *theirs)
{
  for (int y = 0; y < gdk_pixbuf_get_height (ours); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (ours); x++)
      {
        const guint8 *a = gdk_pixbuf_read_pixels (ours) + y * gdk_pixbuf_get_rowstride (ours) +
                          gdk_pixbuf_get_n_channels (ours) * x;
        const guint8 *b = gdk_pixbuf_read_pixels (theirs) + y * gdk_pixbuf_get_rowstride (theirs) +
                          gdk_pixbuf_get_n_channels (theirs) * x;
        int alphas[] = { gdk_pixbuf_get_has_alpha (ours) ? a[3] : 255,
                         gdk_pixbuf_get_has_alpha (theirs) ? b[3] : 255 };

        for (int channel = 0; channel < 3; channel++)
          if (ABS (a[channel] * alphas[0] - b[channel] * alphas[1]) > 3 * 255 ||
              ABS (alphas[0] - alphas[1]) > 3)
            g_error ("pixel %d, %d is %d %d %d %d, but %d %d %d %d in Tiled", x, y, a[0], a[1], a[2],
                     alphas[0], b[0], b[1], b[2], alphas[1]);
      }
}

static const struct
{
  const char *name;
  const char *contents;
} features[] = {
  { "margin-and-spacing", PLAIN GROUND },
  { "flips-and-rotation",
    PLAIN CELLS ("",
                 "2147483649,1073741825,536870913,3221225473,2684354561,1610612737,3758096385,1,0,0,0,2") },
  { "opacity-offset-and-tint", PLAIN GROUND "<group opacity='0.8' offsetx='1' tintcolor='#ffc080'>" CELLS (
                                   "opacity='0.5' offsetx='2' offsety='3' tintcolor='#80ffff'",
                                   SOME) "</group>" CELLS ("visible='0'", SOME) },
  { "a-transparent-colour",
    TILESET ("", "<image source='sheet.png' trans='ff00ff' width='38' height='38'/>") GROUND },
  { "large-and-offset-tiles",
    PLAIN "<tileset firstgid='51' name='Big' tilewidth='12' tileheight='16'><tileoffset x='-2' y='3'/>" SHEET
          "</tileset>" GROUND CELLS ("", "0,0,0,0,0,51,0,0,0,0,53,52") },
  { "collections-and-objects",
    PLAIN COLLECTION GROUND CELLS (
        "",
        "0,0,0,0,0,0,0,0,104,0,0,0") "<objectgroup><object id='1' gid='104' x='14' y='22' width='12' height='16'/><object id='2' gid='2147483653' x='10' y='18' width='16' height='16'/>"
                                     "<object id='3' gid='6' x='22' y='2' width='8' height='8' rotation='90'/><object id='4' gid='7' x='0' y='8' width='8' height='8' visible='0'/></objectgroup>" },
  { "aligned-objects", TILESET ("objectalignment='center'", "<tileoffset x='1' y='2'/>" SHEET) GROUND
    "<objectgroup draworder='index'><object id='1' gid='6' x='12' y='12' width='8' height='8'/><object id='2' gid='9' x='10' y='9' width='8' height='8'/></objectgroup>" },
  { "image-layers",
    PLAIN "<imagelayer name='Sky' repeatx='1'><image source='tall.png'/></imagelayer>" CELLS (
        "",
        SOME) "<imagelayer offsetx='9' offsety='4' opacity='0.5'><image source='tall.png' trans='ff00ff'/></imagelayer>" },
  { "animated-tiles",
    TILESET (
        "",
        SHEET
        "<tile id='0'><animation><frame tileid='5' duration='100'/><frame tileid='6' duration='100'/></animation></tile>")
        GROUND },
};

static void
test_feature (gconstpointer contents)
{
  g_autofree char *map = write_map (contents);
  g_autofree char *level = spoor_test_file ("level.spoor", NULL);
  g_autofree char *exported =
      spoor_test_file (strlen (contents) % 2 == 0 ? "exported.tmx" : "exported.tmj", NULL);
  g_autoptr (GdkPixbuf) theirs = draw_in_tiled (map);
  g_autoptr (GdkPixbuf) ours = NULL;
  g_autoptr (GdkPixbuf) back = NULL;

  if (theirs == NULL)
    return;
  g_free (run_cli ("convert", map, level, NULL, NULL));
  ours = draw_in_spoor (level);
  assert_alike (ours, theirs);
  g_free (run_cli ("convert", level, exported, NULL, NULL));
  back = draw_in_tiled (exported);
  assert_alike (ours, back);
}

#define GAME(hero)                                                                                           \
  PLAIN COLLECTION GROUND CELLS ("name='Walls'", "1,1,1,1,0,0,0,0,1,1,1,1")                                  \
      CELLS ("name='Coins'",                                                                                 \
             "0,0,0,0,0,0,2,0,0,0,0,0") "<objectgroup><object id='1' type='player' gid='104' x='" hero       \
                                        "' y='16' width='12' height='16'/></objectgroup>" CELLS (            \
                                            "name='Leaves'", "0,0,0,0,0,0,0,3,0,0,0,0")

static const SpoorArtLayer *
find_layer (const SpoorLevel *level, const char *name)
{
  for (guint i = 0; i < level->art->layers->len; i++)
    if (g_str_equal (spoor_art_get_layer (level->art, i)->name, name))
      return spoor_art_get_layer (level->art, i);
  g_assert_not_reached ();
}

static void
assert_roles (const char *path, const char *rows)
{
  g_autoptr (SpoorPack) pack = spoor_pack_load (path, NULL);
  const SpoorLevel *level = spoor_pack_get_level (pack, 0);
  const char *sprite = spoor_maze_get_actor (spoor_maze_level (level), SPOOR_PLAYER, 0)->sprite;

  spoor_assert_maze (spoor_maze_level (level), rows);
  g_assert_nonnull (spoor_skin_find (level->art->skin, &(SpoorLookKey){ SPOOR_LOOK_SPRITE, sprite }));
  g_assert_true (spoor_plane_get (find_layer (level, "Coins")->cells, 2, 1) & SPOOR_CELL_IS_TILE);
  g_assert_false (spoor_plane_get (find_layer (level, "Ground")->cells, 2, 1) & SPOOR_CELL_IS_TILE);
  g_assert_true (find_layer (level, "Leaves")->is_above && !find_layer (level, "Coins")->is_above);
}

static void
test_roles (void)
{
  g_autofree char *map = write_map (GAME ("-2"));
  g_autofree char *level = spoor_test_file ("level.spoor", NULL);
  g_autofree char *exported = spoor_test_file ("exported.tmx", NULL);
  g_autofree char *notes = run_cli ("convert", map, level, NULL, NULL);

  spoor_assert_contains (notes, "Embedded 2 pictures");
  spoor_assert_contains (notes, "tall.png, sheet.png.");
  assert_roles (level, "#### P.*. ####");
  g_free (run_cli ("convert", level, exported, NULL, NULL));
  g_free (run_cli ("convert", exported, level, NULL, NULL));
  assert_roles (level, "#### P.*. ####");
}

static void
test_in_step (void)
{
  g_autofree char *map = write_map (GAME ("-2"));
  g_autofree char *level = spoor_test_file ("level.spoor", NULL);
  g_autoptr (GdkPixbuf) theirs = NULL;
  g_autoptr (GdkPixbuf) ours = NULL;

  g_free (run_cli ("convert", map, level, NULL, NULL));
  g_free (write_map (GAME ("6")));
  write_picture ("sheet.png", 38, 38, 120);
  g_free (run_cli ("reimport", level, NULL, NULL, NULL));
  assert_roles (level, "#### .P*. ####");
  ours = draw_in_spoor (level);
  if ((theirs = draw_in_tiled (map)) != NULL)
    assert_alike (ours, theirs);
}

static void
test_without (void)
{
  g_autofree char *map = write_map (
      PLAIN
      "<tileset firstgid='51' name='Gone' tilewidth='8' tileheight='8'><image source='gone.png'/></tileset>" GROUND
          CELLS ("name='Walls'", "51,0,0,0,0,0,0,0,0,0,0,0"));
  g_autofree char *path = spoor_test_file ("level.spoor", NULL);
  g_autofree char *notes = run_cli ("convert", map, path, NULL, NULL);
  g_autoptr (SpoorPack) pack = spoor_pack_load (path, NULL);
  g_autoptr (SpoorPack) bare = NULL;

  spoor_assert_contains (notes, "gone.png” is missing");
  g_assert_cmpuint (spoor_plane_get (spoor_pack_get_level (pack, 0)->art->depicts, 0, 0), ==, 0);
  g_assert_cmpuint (spoor_plane_get (spoor_pack_get_level (pack, 0)->art->depicts, 1, 0), ==, '.');
  g_free (run_cli ("convert", map, path, "--no-art", NULL));
  g_free (run_cli ("reimport", path, NULL, NULL, NULL));
  bare = spoor_pack_load (path, NULL);
  g_assert_null (spoor_pack_get_level (bare, 0)->art);
  g_assert_cmpint (spoor_level_get_version (spoor_pack_get_level (bare, 0)), ==, 1);
}

static void
test_ldtk (void)
{
  g_autofree char *map = write_map (PLAIN CELLS ("", "0,2147483650,0,0,0,0,0,0,0,0,0,0") CELLS (
      "",
      "0,5,0,0,0,0,0,0,0,0,0,0") "<objectgroup><object id='1' gid='1' x='16' y='16' width='8' height='8'/></objectgroup>");
  g_autofree char *text = g_strdelimit (
      g_strdup (
          "{'jsonVersion': '1.5.3', 'defs': {'tilesets': [{'uid': 1, 'identifier': 'Stones', 'relPath': 'sheet.png', 'tileGridSize': 8, 'padding': 1, 'spacing': 1}]},"
          "'levels': [{'identifier': 'A', 'pxWid': 32, 'pxHei': 24, 'layerInstances': ["
          "{'__type': 'Entities', '__gridSize': 8, 'entityInstances': [{'__identifier': 'Player', '__grid': [2, 1], '__pivot': [0, 0], 'px': [16, 8], 'width': 8, 'height': 8,"
          "'__tile': {'tilesetUid': 1, 'x': 1, 'y': 1, 'w': 8, 'h': 8}}]},"
          "{'__type': 'AutoLayer', '__gridSize': 8, '__cWid': 4, '__cHei': 3, '__tilesetDefUid': 1,"
          "'autoLayerTiles': [{'px': [8, 0], 'src': [10, 1], 'f': 1, 't': 1}, {'px': [8, 0], 'src': [1, 10], 'f': 0, 't': 4}]}]}]}"),
      "'", '"');
  g_autofree char *project = spoor_test_file ("project.ldtk", text);
  g_autofree char *level = spoor_test_file ("level.spoor", NULL);
  g_autoptr (GdkPixbuf) theirs = draw_in_tiled (map);
  g_autoptr (GdkPixbuf) ours = NULL;

  g_free (run_cli ("convert", project, level, NULL, NULL));
  ours = draw_in_spoor (level);
  if (theirs != NULL)
    assert_alike (ours, theirs);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (features); i++)
    {
      g_autofree char *path =
          g_strconcat ("/formats/art/looks-as-in-tiled-and-goes-back/", features[i].name, NULL);

      g_test_add_data_func (path, features[i].contents, test_feature);
    }
  g_test_add_func ("/formats/art/sprites-things-and-upper-layers-keep-their-roles", test_roles);
  g_test_add_func ("/formats/art/importing-again-follows-the-pictures", test_in_step);
  g_test_add_func ("/formats/art/a-missing-picture-is-named-and-art-can-be-left-out", test_without);
  g_test_add_func ("/formats/art/ldtk-stacks-flips-and-entities-are-drawn", test_ldtk);
  return g_test_run ();
}
