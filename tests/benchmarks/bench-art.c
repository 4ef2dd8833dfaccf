/* A level's own art: a frame at 1440 × 900 beside a call to cairo for each tile, and the decoration brush on
 * a large level beside a small one. */
#include "art/decode.h"
#include "art/joins.h"
#include "render/scene.h"
#include "support/bench.h"
#include "support/sessions.h"
#include "support/sheets.h"

#define WIDTH 1440
#define HEIGHT 900
#define BIG_SIDE 1024
#define TILE 16
#define TARGET 8e-3

typedef struct
{
  cairo_t *cr;
  SpoorScene scene;
  SpoorCamera camera;
  int n_frames;
} Frame;

/* Round shapes with soft edges, which have to be blended. */
static SpoorArtSheet *
make_props (void)
{
  const int side = 16 * TILE;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) side * side);
  g_autoptr (SpoorImage) image = NULL;

  for (int i = 0; i < side * side; i++)
    {
      int dx = 2 * (i % TILE) - TILE, dy = 2 * (i / side % TILE) - TILE, reach = dx * dx + dy * dy;

      pixels[i] = reach < 120 ? spoor_test_tile_colour (i / TILE % 16) : reach < 200 ? 0x80202020 : 0;
    }
  image = spoor_test_image ("props.png", side, side, pixels);
  return spoor_sheet_new ("props", image, TILE, TILE);
}

/* Ground of 64 variants, walls of 64, and a prop of 64 on every other tile. */
static SpoorMazeLevel *
make_map (int side, bool has_roof)
{
  SpoorMazeLevel *level = spoor_test_corridors (side, side, 1, 15, SPOOR_FLOOR);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  SpoorArt *art;

  spoor_test_import_art (level, TILE);
  art = level->base.art;
  g_ptr_array_add (art->sheets, make_props ());
  spoor_art_add_layer (art, SPOOR_ART_LAYER_TILES, "Props")->is_above = has_roof;
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      for (guint i = 0; i < 3; i++)
        {
          SpoorPlane **cells = &spoor_art_get_layer (art, i)->cells;
          SpoorArtCell old = spoor_plane_get (*cells, x, y);

          if (i == 2 ? g_rand_boolean (dice) : old != 0)
            spoor_plane_set (cells, x, y,
                             spoor_art_cell_replace (old, i / 2, 64 * i + g_rand_int_range (dice, 0, 64)));
        }
  return level;
}

static SpoorMazeLevel *
make_skinned (void)
{
  SpoorMazeLevel *level = spoor_test_corridors (BIG_SIDE, BIG_SIDE, 1, 15, SPOOR_FLOOR);
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("skin.png", 16, 16, TILE);
  SpoorSkinLook *look =
      spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "." }, sheet, 200);

  for (guint tile = 201; tile < 204; tile++)
    spoor_look_add (look, spoor_art_cell (0, tile));
  look = spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "#" }, sheet, 0);
  spoor_look_take_layout (look, level->base.art->skin->sheets, spoor_art_cell (0, 0), &spoor_join_layouts[4]);
  return level;
}

/* The camera moves, so that no frame is the one before. */
static void
draw_frame (gpointer data)
{
  Frame *frame = data;

  frame->camera.origin.x += (frame->n_frames++ % 2 == 0 ? 3 : -3) / frame->camera.scale;
  spoor_scene_draw (&frame->scene, &frame->camera, frame->cr);
}

static void
draw_with_cairo (gpointer data)
{
  const Frame *frame = data;
  const SpoorArt *art = frame->scene.level->art;

  spoor_drawing_enter_level (&(SpoorDrawing){ frame->cr, &frame->scene, &frame->camera });
  cairo_scale (frame->cr, 1.0 / TILE, 1.0 / TILE);
  for (guint i = 0; i < art->layers->len; i++)
    {
      SpoorArtSheet *sheet = art->sheets->pdata[i / 2];
      cairo_surface_t *pixels = cairo_image_surface_create_for_data (
          (guchar *) spoor_image_decode (sheet->image)->pixels, CAIRO_FORMAT_ARGB32, sheet->image->width,
          sheet->image->height, 4 * sheet->image->width);

      for (int y = (int) frame->camera.origin.y; y < frame->camera.origin.y + HEIGHT / frame->camera.scale;
           y++)
        for (int x = (int) frame->camera.origin.x; x < frame->camera.origin.x + WIDTH / frame->camera.scale;
             x++)
          {
            SpoorArtCell cell = spoor_plane_get (spoor_art_get_layer (art, i)->cells, x, y);
            SpoorCrop crop = spoor_sheet_get_crop (sheet, spoor_art_cell_get_tile (cell));

            if (cell == 0)
              continue;
            cairo_set_source_surface (frame->cr, pixels, x * TILE - crop.x, y * TILE - crop.y);
            cairo_rectangle (frame->cr, x * TILE, y * TILE, TILE, TILE);
            cairo_fill (frame->cr);
          }
      cairo_surface_destroy (pixels);
    }
  cairo_restore (frame->cr);
}

/* A scale of 0 shows the whole level. */
static void
aim (Frame *frame, double scale)
{
  frame->camera = spoor_camera_fit ((SpoorPoint){ BIG_SIDE, BIG_SIDE }, WIDTH, HEIGHT, 0);
  frame->camera.scale = scale > 0 ? scale : frame->camera.scale;
  spoor_camera_centre_on (&frame->camera, (SpoorPoint){ BIG_SIDE / 2.0, BIG_SIDE / 2.0 });
}

static void
measure_zooms (cairo_t *cr, SpoorMazeLevel *taken, const char *what, double peer)
{
  static const double scales[] = { 0, 1.5, 4, 6.9, 7, 10.3, 16, 32, 64, 256 };
  g_autoptr (SpoorMazeLevel) level = taken;
  Frame frame = { cr, spoor_scene_of (&level->base, SPOOR_SCENE_EDIT) };

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autofree char *work = NULL;
      double first = spoor_bench_get_thread_seconds (), seconds;

      aim (&frame, scales[i]);
      draw_frame (&frame);
      first = spoor_bench_get_thread_seconds () - first;
      seconds = spoor_bench_time (draw_frame, &frame);
      work = g_strdup_printf ("a frame of 1024×1024 with %s, %.3g px a tile", what, frame.camera.scale);
      spoor_bench_report (work, seconds < TARGET,
                          "%.2f ms (the first %.0f ms); cairo takes %.0f ms at 7 px; target %.0f ms",
                          seconds * 1e3, first * 1e3, peer * 1e3, TARGET * 1e3);
    }
}

static void
dab_and_undo (gpointer data)
{
  SpoorEditor *editor = data;

  spoor_editor_handle_pointer (editor, &(SpoorPointer){ SPOOR_POINTER_PRESS, { 9.5, 9.5 } });
  spoor_editor_handle_pointer (editor, &(SpoorPointer){ SPOOR_POINTER_RELEASE, { 9.5, 9.5 } });
  g_assert_nonnull (spoor_document_get_undo_label (editor->document));
  spoor_document_undo (editor->document);
  spoor_editor_follow_document (editor);
}

/* Its decoration covers the level already, so that a dab has as much as can be to copy. */
static SpoorEditor *
open_editor (int side)
{
  g_autoptr (SpoorMazeLevel) level = make_map (side, false);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (&level->base);
  SpoorEditor *editor;

  spoor_art_get_layer (level->base.art, 2)->type = SPOOR_ART_LAYER_DECORATION;
  editor = spoor_editor_new (spoor_document_new (pack), NULL, NULL);
  spoor_maze_editor (editor)->terrain = SPOOR_HEDGE;
  spoor_maze_editor_choose_decoration (spoor_maze_editor (editor),
                                       &(SpoorDecoration){ level->base.art->sheets->pdata[1], 1, 1, 1 });
  return editor;
}

static void
measure_brushes (void)
{
  const SpoorTool *const tools[] = { &spoor_tool_brush, &spoor_tool_decorate };
  SpoorEditor *editors[] = { open_editor (BIG_SIDE), open_editor (32) };

  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      g_autofree char *work =
          g_strdup_printf ("a %s event and its undo on 1024×1024 with art", tools[i]->name);
      SpoorBenchTimes times;

      spoor_editor_set_tool (editors[0], tools[i]);
      spoor_editor_set_tool (editors[1], tools[i]);
      times = spoor_bench_time_both (dab_and_undo, editors[0], dab_and_undo, editors[1]);
      spoor_bench_report (work, times.ours <= 2 * times.peer,
                          "%.2f µs, %.2f times that on 32×32 (%.2f µs); target 2", times.ours * 1e6,
                          times.ours / times.peer, times.peer * 1e6);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (editors); i++)
    {
      g_autoptr (SpoorDocument) document = editors[i]->document;

      spoor_editor_free (editors[i]);
    }
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  SpoorMazeLevel *level = make_map (BIG_SIDE, false);
  Frame plain = { cr, spoor_scene_of (&level->base, SPOOR_SCENE_EDIT) };
  double peer;

  aim (&plain, 7);
  peer = spoor_bench_time (draw_with_cairo, &plain);
  measure_zooms (cr, level, "three art layers", peer);
  measure_zooms (cr, make_map (BIG_SIDE, true), "three art layers, one above the actors", peer);
  measure_zooms (cr, make_skinned (), "a skin", peer);
  measure_brushes ();
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return spoor_bench_finish ();
}
