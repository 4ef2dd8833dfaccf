/* A designer's own pictures as a skin. */
#include "art/joins.h"
#include "render/art/layers.h"
#include "render/maze/skins/own-art.h"

#define LAYERS_ABOVE (SPOOR_LAYERS_MAP | SPOOR_LAYERS_DECORATION | SPOOR_LAYERS_ABOVE)

/* What covers the actors must not hide an overlay too. */
#define VEILED_COVER 0.55

/* An enemy that is only eyes, and has no picture for that. */
#define FAINT_FIGURE 0.35

static void
paint_board (const SpoorBoard *board, const SpoorRaster *raster)
{
  spoor_own_board_paint (board, raster, SPOOR_FALLBACK_THEME);
}

static void
draw_above (const SpoorDrawing *drawing)
{
  const SpoorLevel *level = drawing->scene->level;
  SpoorPoint size = spoor_maze_painter.get_size (level);
  SpoorRaster raster = spoor_raster_frame (drawing->camera, drawing->cr, size);
  cairo_surface_t *surface;
  SpoorBoard board;

  /* The overview has those layers in it. */
  if (raster.width == 0 || drawing->camera->scale < SPOOR_SMALLEST_PICTURED ||
      !spoor_art_has_layers (level->art, LAYERS_ABOVE))
    return;
  spoor_board_init (&board, drawing->scene);
  board.area = spoor_maze_get_visible_area (board.level, drawing->camera);
  if (board.area.width == 0 || board.area.height == 0)
    return;
  spoor_raster_allocate (&raster);
  spoor_raster_fill (&raster, spoor_raster_get_box (&raster), 0);
  spoor_own_board_paint_above (&board, &raster, SPOOR_FALLBACK_THEME,
                               drawing->scene->overlays != 0 ? VEILED_COVER : 1);
  surface = spoor_raster_to_surface (&raster);
  spoor_raster_show (&raster, surface, drawing->camera, drawing->cr);
  cairo_surface_destroy (surface);
}

/* The box is in tiles, from the corner of the spot's square. */
static void
stamp (const SpoorMazeLevel *level, SpoorArtCell cell, cairo_rectangle_t box, const SpoorSpot *spot)
{
  spoor_art_stamp (level->base.art->skin->sheets->pdata[spoor_art_cell_get_sheet (cell)], cell, spot->cr,
                   (cairo_rectangle_t){ spot->centre.x + (box.x - 0.5) * spot->size,
                                        spot->centre.y + (box.y - 0.5) * spot->size, box.width * spot->size,
                                        box.height * spot->size },
                   spot->alpha);
}

/* As a lone tile of it looks. */
static void
stamp_look (const SpoorMazeLevel *level, const SpoorSkinLook *look, const SpoorSpot *spot)
{
  if (look->join != SPOOR_JOIN_CORNERS)
    stamp (level, spoor_look_pick (look, spoor_look_find_fit (look, 0), 0, 0),
           (cairo_rectangle_t){ 0, 0, 1, 1 }, spot);
  for (int corner = 0; corner < 4 && look->join == SPOOR_JOIN_CORNERS; corner++)
    stamp (level, spoor_look_pick (look, spoor_look_find_fit (look, 2 << 2 * corner), 0, 0),
           (cairo_rectangle_t){ corner < 2 ? 0 : 0.5, corner % 3 == 0 ? 0.5 : 0, 0.5, 0.5 }, spot);
}

/* A type of the kit that the level lacks has no look, though another may have its letter. */
static const SpoorSkinLook *
find_look (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_active)
{
  SpoorTerrain terrain = spoor_maze_find_letter (level, type->letter);

  return terrain == SPOOR_NO_TERRAIN || g_str_equal (level->types[terrain]->name, type->name)
             ? spoor_own_find_look (level, type, is_active)
             : NULL;
}

static void
draw_thing (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_active, const SpoorSpot *spot)
{
  const SpoorSkinLook *look = find_look (level, type, is_active);

  if (look != NULL)
    stamp_look (level, look, spot);
  else
    spoor_theme_skin.draw_thing (level, type, is_active, spot);
}

static void
draw_tile (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_active, const SpoorSpot *spot)
{
  SpoorMaterial material =
      is_active ? spoor_tile_type_get_look (type, level->settings.theme).material : SPOOR_MATERIAL_FLOOR;
  const SpoorTileType *ground = level->types[spoor_material_get_terrain (material)];

  if (find_look (level, ground, true) == NULL && find_look (level, type, is_active) == NULL)
    {
      spoor_theme_skin.draw_tile (level, type, is_active, spot);
      return;
    }
  spoor_theme_skin.draw_tile (
      level, find_look (level, ground, true) == NULL ? ground : level->types[SPOOR_FLOOR], true, spot);
  if (material != SPOOR_MATERIAL_FLOOR && find_look (level, ground, true) != NULL)
    draw_thing (level, level->types[SPOOR_FLOOR], true, spot);
  draw_thing (level, ground, true, spot);
  if (type != ground)
    draw_thing (level, type, is_active, spot);
}

/* From the most particular to the most general. */
static const SpoorSkinLook *
find_figure (const SpoorSkin *skin, const SpoorFigure *figure, bool *is_mirrored)
{
  const char number[] = { (char) ('1' + figure->index), '\0' };
  SpoorLookSubject subject = figure->type == SPOOR_PLAYER ? SPOOR_LOOK_PLAYER : SPOOR_LOOK_BREED;
  const char *name = figure->type == SPOOR_PLAYER ? number
                     : figure->brain != NULL      ? figure->brain->name
                                                  : NULL;
  SpoorLookFacing facing =
      figure->facing == SPOOR_DIRECTION_NONE ? SPOOR_FACING_ANY : SPOOR_FACING_UP + figure->facing;
  const SpoorLookKey keys[] = {
    { SPOOR_LOOK_SPRITE, figure->actor != NULL ? figure->actor->sprite : NULL, figure->mode, facing },
    { subject, name, figure->mode, facing },
    { subject, NULL, figure->mode, facing },
  };

  for (gsize i = keys[0].name == NULL; i < G_N_ELEMENTS (keys); i++)
    {
      const SpoorSkinLook *look = spoor_skin_find_figure (skin, &keys[i], is_mirrored);

      if (look != NULL && spoor_art_cell_shows (skin->sheets, spoor_look_get_choice (look, 0)->cell))
        return look;
    }
  return NULL;
}

static void
draw_figure (const SpoorMazeLevel *level, const SpoorFigure *figure, const SpoorSpot *spot)
{
  const SpoorSkin *skin = level->base.art->skin;
  bool is_mirrored = false;
  const SpoorSkinLook *look = find_figure (skin, figure, &is_mirrored);
  SpoorSpot own = *spot;
  cairo_rectangle_t box;
  SpoorArtCell cell;
  SpoorCrop crop;

  if (look == NULL)
    {
      spoor_theme_skin.draw_figure (level, figure, spot);
      return;
    }
  cell =
      spoor_look_get_choice (look, (guint) (figure->stride * look->choices->len) % look->choices->len)->cell;
  crop = spoor_sheet_get_crop (skin->sheets->pdata[spoor_art_cell_get_sheet (cell)],
                               spoor_art_cell_get_tile (cell));
  box = (cairo_rectangle_t){ look->x, look->y, look->width, look->height };
  if (look->width == 0 && crop.image != NULL)
    box =
        (cairo_rectangle_t){ 0, 1 - (double) crop.height / crop.width, 1, (double) crop.height / crop.width };
  if (figure->mood == SPOOR_MOOD_EYES && look->key.mode == NULL)
    own.alpha *= FAINT_FIGURE;
  stamp (level, is_mirrored ? cell ^ SPOOR_CELL_FLIP_X : cell, box, &own);
  own = (SpoorSpot){ spot->cr,
                     { spot->centre.x - 0.33 * spot->size, spot->centre.y + 0.18 * spot->size },
                     0.58 * spot->size,
                     spot->alpha };
  if (figure->is_carrying)
    draw_thing (level, level->types[SPOOR_ITEM], true, &own);
}

const SpoorMazeSkin spoor_own_skin = {
  .paint_board = paint_board,
  .paint_overview = spoor_own_overview_paint,
  .draw_above = draw_above,
  .draw_tile = draw_tile,
  .draw_thing = draw_thing,
  .draw_figure = draw_figure,
};

/* An imported map has a size of its own. Otherwise the first sheet's tiles give it. */
SpoorPoint
spoor_maze_get_art_scale (const SpoorLevel *level)
{
  const SpoorArt *art = level->art;
  const GPtrArray *sheets;

  if (art == NULL)
    return (SpoorPoint){ 0, 0 };
  sheets = art->skin != NULL ? art->skin->sheets : art->sheets;
  if (art->depicts != NULL ||
      spoor_art_has_layers (art, SPOOR_LAYERS_MAP | SPOOR_LAYERS_BELOW | SPOOR_LAYERS_ABOVE) ||
      sheets->len == 0)
    return (SpoorPoint){ art->tile_width, art->tile_height };
  return (SpoorPoint){ ((SpoorArtSheet *) sheets->pdata[0])->tile_width,
                       ((SpoorArtSheet *) sheets->pdata[0])->tile_height };
}

void
spoor_maze_paint_art (const SpoorLevel *level, const SpoorRaster *raster)
{
  SpoorScene scene = spoor_scene_of (level, SPOOR_SCENE_EDIT);
  g_auto (SpoorRaster) above = *raster;
  SpoorBoard board;

  above.pixels = NULL;
  spoor_board_init (&board, &scene);
  spoor_own_board_paint (&board, raster, SPOOR_FALLBACK_NOTHING);
  if (!spoor_art_has_layers (level->art, LAYERS_ABOVE))
    return;
  spoor_raster_allocate (&above);
  spoor_raster_fill (&above, spoor_raster_get_box (&above), 0);
  spoor_own_board_paint_above (&board, &above, SPOOR_FALLBACK_NOTHING, 1);
  spoor_pixels_blend (raster->pixels, above.pixels, raster->pixels, raster->width * raster->height);
}
