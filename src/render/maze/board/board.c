#include <math.h>

#include "render/maze/overlays/pen.h"
#include "render/maze/skins/skin.h"

/* Tiles of fewer pixels than these get no scenery and no grid. */
#define SMALLEST_ADORNED 14
#define SMALLEST_GRIDDED 8

#define CORNER_RADIUS 0.3

/* A designer's art may be light or dark. */
#define GRID_ON_ART 0x808088

/* The last board of a game in play. Between turns, and while the camera rests, only the actors move. */
typedef struct
{
  SpoorLevel *level; /* a reference */
  SpoorRaster raster;
  guint64 tiles;
  SpoorTypeSet thrown;
  guint options;
  cairo_surface_t *surface;
} Kept;

static void
clear_kept (Kept *kept)
{
  g_clear_pointer (&kept->level, spoor_level_unref);
  g_clear_pointer (&kept->surface, cairo_surface_destroy);
}

static void
free_kept (gpointer kept)
{
  clear_kept (kept);
  g_free (kept);
}

static Kept *
get_kept (void)
{
  static GPrivate key = G_PRIVATE_INIT (free_kept);

  if (g_private_get (&key) == NULL)
    g_private_set (&key, g_new0 (Kept, 1));
  return g_private_get (&key);
}

static bool
is_same (const Kept *a, const Kept *b)
{
  return a->level == b->level && a->tiles == b->tiles && a->thrown == b->thrown && a->options == b->options &&
         a->raster.scale == b->raster.scale && a->raster.left == b->raster.left &&
         a->raster.top == b->raster.top && a->raster.width == b->raster.width &&
         a->raster.height == b->raster.height;
}

static cairo_surface_t *
paint_raster (const SpoorDrawing *drawing, const SpoorBoard *board, SpoorRaster raster)
{
  const SpoorArt *art = spoor_scene_get_art (drawing->scene);
  const SpoorMazeSkin *skin = spoor_maze_skin_for (art);

  spoor_raster_allocate (&raster);
  (drawing->camera->scale < SPOOR_SMALLEST_PICTURED ? skin->paint_overview : skin->paint_board) (board,
                                                                                                 &raster);
  if (art == NULL)
    spoor_raster_round_corners (&raster, spoor_maze_painter.get_size (drawing->scene->level), CORNER_RADIUS);
  return spoor_raster_to_surface (&raster);
}

static void
draw_raster (const SpoorDrawing *drawing, const SpoorBoard *board)
{
  const SpoorScene *scene = drawing->scene;
  Kept now = { .raster = spoor_raster_frame (drawing->camera, drawing->cr,
                                             spoor_maze_painter.get_size (scene->level)) };
  Kept *kept = scene->motion != NULL && !spoor_scene_is_animated (scene) ? get_kept () : NULL;

  if (now.raster.width == 0)
    return;
  now.level = spoor_level_ref ((SpoorLevel *) scene->level);
  now.tiles = kept != NULL ? spoor_board_hash (board, spoor_board_get_surroundings (board, 1)) : 0;
  now.thrown = board->thrown;
  now.options = board->high_contrast | board->has_scenery << 1 | board->is_veiled << 2 | scene->is_plain << 3;
  now.surface = kept != NULL && is_same (kept, &now) ? cairo_surface_reference (kept->surface)
                                                     : paint_raster (drawing, board, now.raster);
  spoor_raster_show (&now.raster, now.surface, drawing->camera, drawing->cr);
  clear_kept (kept != NULL ? kept : &now);
  if (kept != NULL)
    *kept = now;
}

static void
draw_vectors (const SpoorDrawing *drawing, const SpoorBoard *board, const SpoorMazeSkin *skin)
{
  spoor_drawing_enter_level (drawing);
  spoor_path_rounded (drawing->cr, 0, 0, board->level->grid.width, board->level->grid.height, CORNER_RADIUS);
  cairo_clip (drawing->cr);
  skin->draw_vectors (board, drawing->cr);
  cairo_restore (drawing->cr);
}

static void
draw_grid (const SpoorDrawing *drawing, SpoorArea area)
{
  cairo_t *cr = drawing->cr;
  SpoorPoint first = spoor_camera_to_picture (drawing->camera, (SpoorPoint){ area.x, area.y });
  double scale = drawing->camera->scale;

  /* A line at a time: whole pixels that do not overlap take cairo's quickest way. */
  if (spoor_scene_get_art (drawing->scene) != NULL)
    spoor_set_colour (cr, GRID_ON_ART, drawing->scene->high_contrast ? 0.7 : 0.22);
  else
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
  const SpoorMazeSkin *skin = spoor_maze_skin_for (spoor_scene_get_art (scene));
  double scale = drawing->camera->scale;
  SpoorBoard board;

  spoor_board_init (&board, scene);
  board.area = spoor_maze_get_visible_area (board.level, drawing->camera);
  if (board.area.width == 0 || board.area.height == 0)
    return;
  board.has_scenery =
      scene->purpose == SPOOR_SCENE_PLAY && board.style.scenery.draw != NULL && scale >= SMALLEST_ADORNED;
  spoor_sprites_trim ();
  if (scale < SPOOR_SMALLEST_PICTURED || skin->draw_vectors == NULL ||
      spoor_uses_sprites (drawing->cr, scale))
    draw_raster (drawing, &board);
  else
    draw_vectors (drawing, &board, skin);
  if (scene->grid && scale >= SMALLEST_GRIDDED)
    draw_grid (drawing, board.area);
  draw_start_tiles (drawing, &board);
}
