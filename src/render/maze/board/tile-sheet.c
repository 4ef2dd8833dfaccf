#include "render/tile-sheet.h"

#include "maze/level/tile-sheet.h"
#include "render/maze/skins/skin.h"

/* Each tile is cut from the middle of a small maze of its own. */
#define MARGIN 2
#define SIDE (2 * MARGIN + 1)
#define MIDDLE ((SpoorTile){ MARGIN, MARGIN })

static void
draw_tile (cairo_t *cr, const SpoorMazeLevel *level, SpoorTerrain terrain, SpoorTypeSet inactive)
{
  g_autoptr (SpoorMazeLevel) sample = spoor_maze_level_new (SIDE, SIDE, SPOOR_FLOOR);
  SpoorCamera camera = { { MIDDLE.x, MIDDLE.y }, SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE };
  SpoorRaster raster = spoor_raster_frame (&camera, cr, (SpoorPoint){ SIDE, SIDE });
  SpoorScene scene = spoor_scene_of (&sample->base, SPOOR_SCENE_EDIT);
  SpoorTerrain own =
      terrain < SPOOR_N_TERRAINS ? terrain : spoor_maze_put_type (sample, level->types[terrain]);
  cairo_surface_t *surface;
  SpoorBoard board;

  sample->settings.theme = level->settings.theme;
  spoor_board_init (&board, &scene);
  spoor_grid_set (&sample->grid, MIDDLE, own);
  board.inactive = spoor_type_set_has (inactive, terrain) ? spoor_type_set_of (own) : 0;
  board.area = (SpoorArea){ MIDDLE.x, MIDDLE.y, 1, 1 };
  spoor_raster_allocate (&raster);
  spoor_theme_skin.paint_board (&board, &raster);
  surface = spoor_raster_to_surface (&raster);
  spoor_raster_show (&raster, surface, &camera, cr);
  cairo_surface_destroy (surface);
}

static void
draw_actor (cairo_t *cr, SpoorTheme theme, SpoorActorType type)
{
  SpoorSpot spot = { cr, { SPOOR_SHEET_SIDE / 2.0, SPOOR_SHEET_SIDE / 2.0 }, SPOOR_SHEET_SIDE, 1 };
  SpoorMotif checkpoint = spoor_checkpoint_get_motif (0, 0, true);

  if (type == SPOOR_CHECKPOINT)
    spoor_motif_stamp (&checkpoint, cr, spot.centre, spot.size, 1);
  else
    spoor_theme_draw_figure (theme, &(SpoorFigure){ type, .facing = SPOOR_DIRECTION_NONE }, &spot);
}

static void
enter_square (cairo_t *cr, int place)
{
  cairo_save (cr);
  cairo_translate (cr, place * SPOOR_SHEET_SIDE, 0);
  cairo_rectangle (cr, 0, 0, SPOOR_SHEET_SIDE, SPOOR_SHEET_SIDE);
  cairo_clip (cr);
}

static void
draw_squares (cairo_t *cr, const SpoorMazeLevel *level)
{
  SpoorTypeSet inactive = spoor_maze_find_inactive_at_start (level);

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    {
      enter_square (cr, spoor_sheet_place_of_terrain (terrain));
      draw_tile (cr, level, terrain, inactive);
      cairo_restore (cr);
    }
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      enter_square (cr, spoor_sheet_place_of_actor (type));
      draw_actor (cr, level->settings.theme, type);
      cairo_restore (cr);
    }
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
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, spoor_sheet_get_length (maze) * SPOOR_SHEET_SIDE,
                                        SPOOR_SHEET_SIDE);
  cr = cairo_create (surface);
  draw_squares (cr, maze);
  cairo_destroy (cr);
  png = g_byte_array_new ();
  cairo_surface_write_to_png_stream (surface, append_bytes, png);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (png);
}
