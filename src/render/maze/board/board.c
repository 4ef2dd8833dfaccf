#include <math.h>

#include "render/maze/actors/figures.h"
#include "render/maze/board/board-private.h"
#include "render/maze/overlays/pen.h"

/* Tiles of fewer pixels than these get no pictures, no scenery and no grid. */
#define SMALLEST_PICTURED 7
#define SMALLEST_ADORNED 14
#define SMALLEST_GRIDDED 8

#define CORNER_RADIUS 0.3

/* Cuts the level's four corners round. A clip would do it too, but slows the whole copy. */
static void
round_corners (const SpoorRaster *raster, int width, int height)
{
  int radius = (int) (CORNER_RADIUS * raster->scale);

  for (int corner = 0; corner < 4; corner++)
    for (int j = 0; j < radius; j++)
      for (int i = 0; i < radius; i++)
        {
          int x = (corner & 1 ? width - 1 - i : i) - raster->left;
          int y = (corner & 2 ? height - 1 - j : j) - raster->top;
          double cover = radius + 0.5 - hypot (radius - i - 0.5, radius - j - 0.5);
          guint32 *pixel, share;

          if (cover >= 1 || x < 0 || y < 0 || x >= raster->width || y >= raster->height)
            continue;
          pixel = &raster->pixels[(gsize) y * raster->width + x];
          share = (guint32) (MAX (cover, 0) * 256);
          *pixel =
              ((*pixel & 0xFF00FF) * share >> 8 & 0xFF00FF) | ((*pixel >> 8 & 0xFF00FF) * share & 0xFF00FF00);
        }
}

static void
show_raster (cairo_t *cr, const SpoorRaster *raster, double ratio, int x, int y)
{
  static const cairo_user_data_key_t key;
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guchar *) raster->pixels, CAIRO_FORMAT_ARGB32, raster->width, raster->height, raster->width * 4);

  if (cairo_surface_set_user_data (image, &key, raster->pixels, g_free) != CAIRO_STATUS_SUCCESS)
    g_free (raster->pixels);
  cairo_save (cr);
  cairo_scale (cr, 1 / ratio, 1 / ratio);
  cairo_set_source_surface (cr, image, x, y);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

static void
draw_raster (const SpoorDrawing *drawing, SpoorBoard *board)
{
  const SpoorCamera *camera = drawing->camera;
  const SpoorGrid *grid = &board->level->grid;
  double ratio = spoor_get_pixel_ratio (drawing->cr);
  double scale = camera->scale * ratio;

  /* The level moves by whole pixels, so that nothing in it shimmers as the camera does. */
  SpoorArea view = { (int) lround (camera->origin.x * scale), (int) lround (camera->origin.y * scale),
                     (int) ceil (camera->width * ratio), (int) ceil (camera->height * ratio) };
  SpoorArea whole = { 0, 0, (int) MAX (lround (grid->width * scale), 1),
                      (int) MAX (lround (grid->height * scale), 1) };
  SpoorArea shown = spoor_area_intersect (view, whole);
  SpoorRaster raster = { NULL, shown.width, shown.height, shown.x, shown.y, scale, scale };

  if (shown.width == 0 || shown.height == 0)
    return;
  raster.pixels = g_new (guint32, (gsize) shown.width * shown.height);
  if (camera->scale < SMALLEST_PICTURED)
    spoor_board_paint_overview (board, &raster);
  else
    spoor_board_paint_sprites (board, &raster);
  round_corners (&raster, whole.width, whole.height);
  show_raster (drawing->cr, &raster, ratio, shown.x - view.x, shown.y - view.y);
}

static void
draw_vectors (const SpoorDrawing *drawing, const SpoorBoard *board)
{
  g_autofree SpoorCell *cells = spoor_board_list_cells (board);
  g_autoptr (GArray) props = spoor_board_list_props (board);
  SpoorArea area = board->area;

  spoor_drawing_enter_level (drawing);
  spoor_path_rounded (drawing->cr, 0, 0, board->level->grid.width, board->level->grid.height, CORNER_RADIUS);
  cairo_clip (drawing->cr);
  spoor_ground_draw (drawing->cr, &board->style, cells,
                     (SpoorArea){ area.x, area.y, area.width + 1, area.height + 1 });
  for (guint i = 0; i < props->len; i++)
    {
      SpoorProp prop = g_array_index (props, SpoorProp, i);
      SpoorMotif motif = spoor_board_get_prop_motif (board, prop.number);

      spoor_motif_draw (&motif, drawing->cr, (SpoorPoint){ prop.x + 0.5, prop.y + 0.5 }, 1, 1);
    }
  cairo_restore (drawing->cr);
}

static void
draw_grid (const SpoorDrawing *drawing, SpoorArea area)
{
  cairo_t *cr = drawing->cr;
  SpoorPoint first = spoor_camera_to_picture (drawing->camera, (SpoorPoint){ area.x, area.y });
  double scale = drawing->camera->scale;

  /* A line at a time: whole pixels that do not overlap take cairo's quickest way. */
  spoor_set_colour (cr, SPOOR_WHITE, drawing->scene->high_contrast ? 0.35 : 0.09);
  for (int x = 1; x < area.width; x++)
    {
      cairo_rectangle (cr, round (first.x + x * scale), round (first.y), 1, round (area.height * scale));
      cairo_fill (cr);
    }
  for (int y = 1; y < area.height; y++)
    {
      cairo_rectangle (cr, round (first.x), round (first.y + y * scale), round (area.width * scale), 1);
      cairo_fill (cr);
    }
}

static void
draw_start_tiles (const SpoorDrawing *drawing, const SpoorBoard *board)
{
  const SpoorMazeSettings *settings = &board->level->settings;

  if (drawing->scene->purpose == SPOOR_SCENE_PLAY && settings->goal != SPOOR_GOAL_RETRIEVE &&
      !settings->respawn)
    return;
  for (guint i = 0; i < spoor_maze_count_actors (board->level, SPOOR_PLAYER); i++)
    {
      SpoorTile at = spoor_maze_get_actor (board->level, SPOOR_PLAYER, i)->at;
      SpoorMotif motif = { spoor_figure_start_tile, 0.5F, spoor_player_colour (i) };

      if (spoor_area_contains (board->area, at))
        spoor_motif_stamp (&motif, drawing->cr,
                           spoor_camera_to_picture (drawing->camera, (SpoorPoint){ at.x + 0.5, at.y + 0.5 }),
                           drawing->camera->scale, 1);
    }
}

void
spoor_maze_draw_board (const SpoorDrawing *drawing)
{
  const SpoorScene *scene = drawing->scene;
  const SpoorMazeLevel *level = spoor_maze_level (scene->level);
  double scale = drawing->camera->scale;
  SpoorBoard board = { level, (const SpoorMazeState *) scene->state,
                       spoor_theme_get_style (level->settings.theme, scene->high_contrast),
                       scene->high_contrast, .area = spoor_maze_get_visible_area (level, drawing->camera) };

  if (board.area.width == 0 || board.area.height == 0)
    return;
  board.has_scenery =
      scene->purpose == SPOOR_SCENE_PLAY && board.style.scenery.draw != NULL && scale >= SMALLEST_ADORNED;
  spoor_sprites_trim ();
  if (scale < SMALLEST_PICTURED || spoor_uses_sprites (drawing->cr, scale))
    draw_raster (drawing, &board);
  else
    draw_vectors (drawing, &board);
  if (scene->grid && scale >= SMALLEST_GRIDDED)
    draw_grid (drawing, board.area);
  draw_start_tiles (drawing, &board);
}
