/* The built-in themes as a skin. */
#include "render/maze/choices.h"
#include "render/maze/skins/skin.h"

/* Ground is drawn a little smaller than an icon, so that its edge shows. */
#define GROUND_SPAN 1.25

static void
paint_board (const SpoorBoard *board, const SpoorRaster *raster)
{
  g_autoptr (GArray) props = spoor_board_list_props (board);

  spoor_board_paint_ground (board, raster, NULL);
  spoor_board_paint_props (board, raster, props);
}

static void
draw_vectors (const SpoorBoard *board, cairo_t *cr)
{
  g_autofree SpoorCell *cells = spoor_board_list_cells (board);
  g_autoptr (GArray) props = spoor_board_list_props (board);
  SpoorArea area = board->area;

  spoor_ground_draw (cr, &board->style, cells,
                     (SpoorArea){ area.x, area.y, area.width + 1, area.height + 1 });
  for (guint i = 0; i < props->len; i++)
    {
      SpoorProp prop = g_array_index (props, SpoorProp, i);
      SpoorMotif motif = spoor_board_get_prop_motif (board, prop.number);

      spoor_motif_draw (&motif, cr, (SpoorPoint){ prop.x + 0.5, prop.y + 0.5 }, 1, 1);
    }
}

void
spoor_theme_draw_tile (SpoorTheme theme, const SpoorTileType *type, bool is_active, const SpoorSpot *spot)
{
  SpoorThemeStyle style = spoor_theme_get_style (theme, false);
  SpoorTileLook look = spoor_tile_type_get_look (type, theme);
  SpoorMotif motif = spoor_tile_look_get_motif (&look, theme, is_active, 0);
  SpoorMaterial material = is_active ? look.material : SPOOR_MATERIAL_FLOOR;
  const SpoorCell cells[] = { material << 4, material << 6, material << 2, material };
  double size = spot->size / (material != SPOOR_MATERIAL_FLOOR || look.sides != 0 ? GROUND_SPAN : 1);

  cairo_save (spot->cr);
  cairo_translate (spot->cr, spot->centre.x, spot->centre.y);
  cairo_scale (spot->cr, size, size);
  cairo_translate (spot->cr, -0.5, -0.5);
  style.materials[SPOOR_MATERIAL_FLOOR].texture = NULL;
  spoor_ground_draw (spot->cr, &style, cells, (SpoorArea){ 0, 0, 2, 2 });
  cairo_restore (spot->cr);
  if (motif.draw != NULL)
    spoor_motif_draw (&motif, spot->cr, spot->centre, look.picture == SPOOR_PICTURE_GEM ? 1.6 * size : size,
                      1);
}

static void
draw_tile (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_active, const SpoorSpot *spot)
{
  spoor_theme_draw_tile (level->settings.theme, type, is_active, spot);
}

static void
draw_thing (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_active, const SpoorSpot *spot)
{
  SpoorTileLook look = spoor_tile_type_get_look (type, level->settings.theme);
  SpoorMotif motif = spoor_tile_look_get_motif (&look, level->settings.theme, is_active, 0);

  if (motif.draw != NULL)
    spoor_motif_stamp (&motif, spot->cr, spot->centre, spot->size, spot->alpha);
}

SpoorColour
spoor_figure_get_colour (const SpoorFigure *figure)
{
  if (figure->actor != NULL && figure->actor->colour != 0)
    return figure->actor->colour & 0xFFFFFF;
  return figure->brain != NULL && figure->brain->colour != 0 ? figure->brain->colour & 0xFFFFFF
                                                             : spoor_enemy_colour (figure->index);
}

static SpoorMotif
get_enemy_motif (SpoorTheme theme, const SpoorFigure *figure)
{
  SpoorMotif motif = spoor_enemy_get_motif (theme, spoor_brain_get_breed (figure->brain), figure->index);
  int outline =
      spoor_maze_choice_find (spoor_outline_choices, figure->actor != NULL ? figure->actor->outline : NULL);

  if (outline < 0 && figure->brain != NULL)
    outline = spoor_maze_choice_find (spoor_outline_choices, figure->brain->outline);
  motif.number = outline + 1;
  motif.colour = spoor_figure_get_colour (figure);
  return motif;
}

void
spoor_theme_draw_figure (SpoorTheme theme, const SpoorFigure *figure, const SpoorSpot *spot)
{
  SpoorMotif motif = figure->type == SPOOR_PLAYER ? spoor_player_get_motif (theme, figure->index)
                                                  : get_enemy_motif (theme, figure);

  if (figure->type == SPOOR_PLAYER)
    motif.number = figure->is_carrying;
  motif.mood = figure->mood;
  motif.facing = figure->facing;
  motif.frame = (guint8) (figure->stride * SPOOR_WALK_FRAMES);
  spoor_motif_stamp (&motif, spot->cr, spot->centre, spot->size, spot->alpha);
}

static void
draw_figure (const SpoorMazeLevel *level, const SpoorFigure *figure, const SpoorSpot *spot)
{
  spoor_theme_draw_figure (level->settings.theme, figure, spot);
}

const SpoorMazeSkin spoor_theme_skin = {
  .paint_board = paint_board,
  .paint_overview = spoor_board_paint_overview,
  .draw_vectors = draw_vectors,
  .draw_tile = draw_tile,
  .draw_thing = draw_thing,
  .draw_figure = draw_figure,
};
