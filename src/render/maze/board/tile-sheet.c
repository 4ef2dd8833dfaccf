#include "render/tile-sheet.h"

#include "maze/level/tile-sheet.h"
#include "render/scene.h"

/* Each square is cut from the middle of a small maze of its own. */
#define MARGIN 2
#define SIDE (2 * MARGIN + 1)
#define MIDDLE ((SpoorTile){ MARGIN, MARGIN })

static SpoorMazeLevel *
make_sample (const SpoorMazeLevel *level, int place)
{
  SpoorMazeLevel *sample = spoor_maze_level_new (SIDE, SIDE, SPOOR_FLOOR);

  sample->settings.theme = level->settings.theme;
  if (place < SPOOR_N_TERRAINS)
    spoor_grid_set (&sample->grid, MIDDLE, place);
  else
    {
      SpoorActorType type = place - SPOOR_N_TERRAINS;
      SpoorActor *actor = spoor_maze_add_actor (sample, type, MIDDLE);

      if (type == SPOOR_ENEMY)
        spoor_actor_set_brain (actor, "");
    }
  return sample;
}

static void
draw_square (cairo_t *cr, const SpoorMazeLevel *level, int place)
{
  g_autoptr (SpoorMazeLevel) sample = make_sample (level, place);
  g_autoptr (SpoorLabels) labels = spoor_labels_new ();
  bool is_checkpoint = place == spoor_sheet_place_of_actor (SPOOR_CHECKPOINT);
  SpoorScene scene = spoor_scene_of (
      &sample->base, place < SPOOR_N_TERRAINS || is_checkpoint ? SPOOR_SCENE_EDIT : SPOOR_SCENE_PLAY);
  SpoorCamera camera = { { MIDDLE.x, MIDDLE.y }, SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE };
  SpoorDrawing drawing = { cr, &scene, &camera, labels };
  const SpoorPainter *painter = spoor_painter_for (&sample->base);

  cairo_save (cr);
  cairo_translate (cr, place * SPOOR_SHEET_SIDE, 0);
  cairo_rectangle (cr, 0, 0, SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE);
  cairo_clip (cr);
  (place < SPOOR_N_TERRAINS ? painter->draw_board : painter->draw_actors) (&drawing);
  cairo_restore (cr);
}

static cairo_status_t
append_bytes (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
spoor_tile_sheet_draw (const SpoorLevel *level)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  cairo_surface_t *surface;
  GByteArray *png;
  cairo_t *cr;

  if (maze == NULL)
    return NULL;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SPOOR_SHEET_LENGTH * SPOOR_SHEET_SIDE,
                                        SPOOR_SHEET_SIDE);
  cr = cairo_create (surface);
  for (int place = 0; place < SPOOR_SHEET_LENGTH; place++)
    draw_square (cr, maze, place);
  cairo_destroy (cr);
  png = g_byte_array_new ();
  cairo_surface_write_to_png_stream (surface, append_bytes, png);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (png);
}
