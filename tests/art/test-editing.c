#include "edit/art-edits.h"
#include "edit/maze/resize.h"
#include "render/art/alone.h"
#include "support/sessions.h"
#include "support/sheets.h"

#define ROOM "####### #.*..=# #P..h.# #..:..# #######"
#define SIDE 4

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)

static SpoorTestSession *
open_map (void)
{
  SpoorMazeLevel *level = spoor_test_maze (ROOM, NULL);

  spoor_test_import_art (level, SIDE);
  return spoor_test_session (level);
}

static guint32
get_pixel (Picture *picture, int x, int y)
{
  return ((const guint32 *) (const void *) cairo_image_surface_get_data (
      picture))[y * cairo_image_surface_get_width (picture) + x];
}

static SpoorArtCell
get_decoration (SpoorSession *session, bool is_above, int x, int y)
{
  const SpoorArt *art = spoor_session_get_level (session)->art;

  for (guint i = 0; art != NULL && i < art->layers->len; i++)
    if (spoor_art_get_layer (art, i)->type == SPOOR_ART_LAYER_DECORATION &&
        spoor_art_get_layer (art, i)->is_above == is_above)
      return spoor_plane_get (spoor_art_get_layer (art, i)->cells, x, y);
  return 0;
}

static void
decorate (SpoorSession *session, int x, int y, int to_x, int to_y)
{
  spoor_editor_set_tool (spoor_session_get_editor (session), &spoor_tool_decorate);
  spoor_test_point (session, SPOOR_POINTER_PRESS, x, y);
  spoor_test_point (session, SPOOR_POINTER_DRAG, to_x, to_y);
  spoor_test_point (session, SPOOR_POINTER_RELEASE, to_x, to_y);
}

static void
test_picture_turns_with_tiles (void)
{
  g_autoptr (SpoorTestSession) session = open_map ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  spoor_editor_run (spoor_session_get_editor (session), SPOOR_EDIT_SELECT_ALL);
  for (int round = 0; round < 30; round++)
    {
      SpoorEditCommand command = SPOOR_EDIT_FLIP_X + g_rand_int_range (dice, 0, 3);
      SpoorArea from = spoor_test_session_editor (session)->area, to;
      g_autoptr (Picture) before = spoor_art_draw_alone (spoor_session_get_level (session), NULL),
                          after = NULL;

      spoor_editor_run (spoor_session_get_editor (session), command);
      to = spoor_test_session_editor (session)->area;
      after = spoor_art_draw_alone (spoor_session_get_level (session), NULL);
      for (int y = 0; y < from.height * SIDE; y++)
        for (int x = 0; x < from.width * SIDE; x++)
          {
            SpoorTile image = command == SPOOR_EDIT_ROTATE   ? (SpoorTile){ from.height * SIDE - 1 - y, x }
                              : command == SPOOR_EDIT_FLIP_X ? (SpoorTile){ from.width * SIDE - 1 - x, y }
                                                             : (SpoorTile){ x, from.height * SIDE - 1 - y };

            g_assert_cmphex (get_pixel (after, to.x * SIDE + image.x, to.y * SIDE + image.y), ==,
                             get_pixel (before, from.x * SIDE + x, from.y * SIDE + y));
          }
    }
}

static void
test_brush_and_undo (void)
{
  g_autoptr (SpoorTestSession) session = spoor_test_session (spoor_test_maze (ROOM, NULL));
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("flowers.png", 4, 4, SIDE);

  spoor_maze_editor_choose_decoration (spoor_test_session_editor (session),
                                       &(SpoorDecoration){ sheet, 5, 2, 2, true });
  decorate (session, 1, 1, 3, 1);
  spoor_assert_rows (session, ROOM);
  g_assert_cmphex (get_decoration (session, true, 1, 1), ==, spoor_art_cell (0, 5));
  g_assert_cmphex (get_decoration (session, true, 4, 2), ==, spoor_art_cell (0, 10));
  g_assert_cmphex (get_decoration (session, false, 1, 1), ==, 0);

  /* A stroke that changes nothing is no step. */
  decorate (session, 1, 1, 1, 1);
  spoor_document_undo (spoor_session_get_document (session));
  g_assert_null (spoor_session_get_level (session)->art);
}

static void
test_selection_and_resize (void)
{
  g_autoptr (SpoorTestSession) session = open_map ();
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("flowers.png", 4, 4, SIDE);
  g_autoptr (SpoorLevel) resized = NULL;

  spoor_maze_editor_choose_decoration (spoor_test_session_editor (session),
                                       &(SpoorDecoration){ sheet, 7, 1, 1 });
  decorate (session, 2, 1, 2, 1);
  spoor_test_drag (session, "select-tiles", 2, 1, 3, 1);
  spoor_test_drag (session, "select-tiles", 2, 1, 4, 3);
  g_assert_cmphex (get_decoration (session, false, 2, 1), ==, 0);
  g_assert_cmphex (get_decoration (session, false, 4, 3), ==, spoor_art_cell (1, 7));
  g_assert_cmpuint (spoor_plane_get (spoor_session_get_level (session)->art->depicts, 4, 3), ==, '*');

  resized = spoor_level_copy (spoor_session_get_level (session));
  spoor_maze_resize (spoor_maze_level (resized), (SpoorArea){ -70, 1, 76, 3 });
  g_assert_cmphex (spoor_plane_get (spoor_art_get_layer (resized->art, 2)->cells, 74, 2), ==,
                   spoor_art_cell (1, 7));
  g_assert_cmpuint (spoor_plane_get (resized->art->depicts, 74, 2), ==, '*');
  g_assert_cmpuint (spoor_plane_get (resized->art->depicts, 74, 3), ==, 0);
}

static SpoorPack *
make_pack (SpoorArtSheet *sheet)
{
  g_autoptr (SpoorPack) pack = spoor_pack_new ();
  g_autoptr (SpoorSkin) skin = spoor_skin_new ();
  g_autoptr (SpoorSkinLook) look = spoor_look_new (&(SpoorLookKey){ SPOOR_LOOK_TILE, "#" });

  for (int i = 0; i < 3; i++)
    g_ptr_array_add (pack->levels, spoor_test_maze (ROOM, NULL));
  spoor_look_add (look, spoor_art_cell (spoor_sheets_add (skin->sheets, sheet), 5));
  spoor_skin_put (skin, look);
  skin->is_shared = true;
  return spoor_pack_with_skin (pack, 1, skin);
}

static void
test_wider_picture_keeps_tiles (void)
{
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("a.png", 4, 4, SIDE),
                            wider = spoor_test_sheet ("a.png", 6, 4, SIDE);
  g_autoptr (SpoorPack) pack = make_pack (sheet);
  g_autoptr (SpoorPack) reloaded = spoor_pack_with_image (pack, sheet->image, wider->image);
  g_autoptr (SpoorPack) emptied = spoor_pack_with_sheet (pack, sheet, NULL);
  const SpoorSkin *skin = spoor_pack_get_level (reloaded, 0)->art->skin;

  g_assert_true (skin == spoor_pack_get_level (reloaded, 2)->art->skin);
  g_assert_cmphex (spoor_look_get_choice (skin->looks->pdata[0], 0)->cell, ==, spoor_art_cell (0, 7));
  g_assert_null (spoor_pack_get_level (emptied, 2)->art);
}

static void
test_own_skin_stays_apart (void)
{
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("a.png", 4, 4, SIDE);
  g_autoptr (SpoorPack) pack = make_pack (sheet), parted = NULL, changed = NULL;
  g_autoptr (SpoorSkin) own = spoor_skin_copy (spoor_pack_get_level (pack, 0)->art->skin),
                        shared = spoor_skin_copy (own);

  own->is_shared = false;
  parted = spoor_pack_with_skin (pack, 2, own);
  changed = spoor_pack_with_skin (parted, 0, shared);
  g_assert_true (spoor_pack_get_level (changed, 1)->art->skin == shared);
  g_assert_true (spoor_pack_get_level (changed, 2)->art->skin == own);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art/editing/the-picture-flips-and-turns-with-the-tiles", test_picture_turns_with_tiles);
  g_test_add_func ("/art/editing/a-stroke-of-decoration-is-one-step", test_brush_and_undo);
  g_test_add_func ("/art/editing/art-follows-a-move-and-a-resize", test_selection_and_resize);
  g_test_add_func ("/art/editing/a-picture-that-grows-keeps-its-tiles", test_wider_picture_keeps_tiles);
  g_test_add_func ("/art/editing/a-level-s-own-skin-stays-apart", test_own_skin_stays_apart);
  return g_test_run ();
}
