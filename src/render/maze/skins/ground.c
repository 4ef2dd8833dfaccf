#include "render/maze/skins/ground.h"

#include <math.h>

#include "render/maze/overlays/pen.h"

#define RIM_WIDTH 0.055

/* Below this many pixels a tile, a texture is only noise. */
#define SMALLEST_TEXTURED 13

typedef struct
{
  cairo_t *cr;
  const SpoorThemeStyle *style;
  const SpoorCell *cells;
  SpoorArea corners;
  double reach; /* of a cell's shapes: a lone cell overshoots, to get the glow and shadow of its neighbours */
  bool is_stencil; /* one cell, which is clear wherever a texture shows */
} Ground;

/* Returns a bit for each of a cell's tiles that a material covers. */
static guint
find_cover (const SpoorThemeStyle *style, SpoorCell cell, SpoorMaterial material)
{
  const SpoorMaterialStyle *own = &style->materials[material];
  guint cover = 0, walls = 0;

  for (int i = 0; i < 4; i++)
    {
      cover |= ((cell >> 2 * i & 3) == material) << i;
      walls |= ((cell >> 2 * i & 3) == SPOOR_MATERIAL_WALL) << i;
    }

  /* Running on under a wall that can hide it leaves no gap between the two. */
  return cover != 0 && own->inset >= style->materials[SPOOR_MATERIAL_WALL].inset ? cover | walls : cover;
}

static void
add_bumps (cairo_t *cr, const SpoorMaterialStyle *style, int n_covered)
{
  double edge = -style->inset;
  double side = n_covered == 3 ? 1 : -1;
  double corner = edge + side * style->radius * (1 - G_SQRT2 / 2);

  if (n_covered == 2)
    for (int i = 0; i < 4; i++)
      spoor_path_circle (cr, (i - 1.5) / 4, edge, style->bumps * (i % 3 == 0 ? 1 : 0.8));
  else
    {
      spoor_path_circle (cr, side * 0.375, edge, style->bumps);
      spoor_path_circle (cr, edge, side * 0.375, style->bumps);
      spoor_path_circle (cr, corner, corner, style->bumps);
      if (n_covered == 3)
        {
          spoor_path_circle (cr, 0.15, edge, 0.8 * style->bumps);
          spoor_path_circle (cr, edge, 0.15, 0.8 * style->bumps);
        }
    }
}

/* The shape that covers one, two or three tiles, clockwise round the top left one; or only its edge. */
static void
add_piece (const Ground *ground, const SpoorMaterialStyle *style, int n_covered, bool edge_only)
{
  cairo_t *cr = ground->cr;
  double far = ground->reach, edge = -style->inset, radius = style->radius;

  cairo_move_to (cr, n_covered == 1 ? edge : far, n_covered == 1 ? -far : edge);
  if (n_covered == 1)
    cairo_arc (cr, edge - radius, edge - radius, radius, 0, G_PI_2);
  else if (n_covered == 3)
    cairo_arc_negative (cr, edge + radius, edge + radius, radius, -G_PI_2, -G_PI);
  cairo_line_to (cr, n_covered == 3 ? edge : -far, n_covered == 3 ? far : edge);
  if (edge_only)
    return;
  if (n_covered == 3)
    cairo_line_to (cr, -far, far);
  cairo_line_to (cr, -far, -far);
  if (n_covered > 1)
    cairo_line_to (cr, far, -far);
  cairo_close_path (cr);
  if (style->bumps > 0)
    add_bumps (cr, style, n_covered);
}

static void
add_cell (const Ground *ground, const SpoorMaterialStyle *style, guint cover, bool edge_only)
{
  static const cairo_matrix_t quarter_turn = { 0, 1, -1, 0 };

  if (cover == 0xF && !edge_only)
    cairo_rectangle (ground->cr, -ground->reach, -ground->reach, 2 * ground->reach, 2 * ground->reach);
  for (int turn = 0; turn < 4; turn++)
    {
      guint turned = (cover >> turn | cover << (4 - turn)) & 0xF;

      if ((turned & 0xB) == 1)
        add_piece (ground, style, 1, edge_only);
      else if (turned == 3 || turned == 0xB)
        add_piece (ground, style, turned == 3 ? 2 : 3, edge_only);
      cairo_transform (ground->cr, &quarter_turn);
    }
}

/* Returns whether the material is there at all. */
static bool
add_shape (const Ground *ground, SpoorMaterial material, double drop, bool edge_only)
{
  const SpoorCell *cell = ground->cells;
  bool is_there = false;

  for (int y = 0; y < ground->corners.height; y++)
    for (int x = 0; x < ground->corners.width; x++)
      {
        guint cover = find_cover (ground->style, *cell++, material);

        if (cover == 0)
          continue;
        is_there = true;
        cairo_save (ground->cr);
        cairo_translate (ground->cr, ground->corners.x + x, ground->corners.y + y + drop);
        add_cell (ground, &ground->style->materials[material], cover, edge_only);
        cairo_restore (ground->cr);
      }
  return is_there;
}

static SpoorMaterial
get_material (const Ground *ground, int x, int y)
{
  static const int places[2][2] = { { 0, 1 }, { 3, 2 } };

  return ground->cells[MAX (y - 1, 0) * ground->corners.width + MAX (x - 1, 0)] >> 2 * places[y > 0][x > 0] &
         3;
}

/* A stencil's tiles meet on a whole pixel. The context's origin is the tile's. */
static void
cut_out_tile (cairo_t *cr)
{
  double left = 0, top = 0, side = round (spoor_get_pixel_ratio (cr));

  cairo_user_to_device (cr, &left, &top);
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, floor (left + 0.25), floor (top + 0.25), side, side);
}

bool
spoor_ground_shows_texture (const SpoorMaterialStyle *style, double tile_pixels)
{
  return style->texture != NULL && round (tile_pixels) >= SMALLEST_TEXTURED;
}

static void
draw_texture (const Ground *ground, SpoorMaterial material, bool is_clipped)
{
  const SpoorMaterialStyle *style = &ground->style->materials[material];

  if (!spoor_ground_shows_texture (style, spoor_get_pixel_ratio (ground->cr)))
    return;
  cairo_save (ground->cr);
  if (is_clipped && !ground->is_stencil && add_shape (ground, material, 0, false))
    cairo_clip (ground->cr);
  for (int y = 0; y <= ground->corners.height; y++)
    for (int x = 0; x <= ground->corners.width; x++)
      {
        SpoorTile tile = { ground->corners.x + x - 1, ground->corners.y + y - 1 };

        if (get_material (ground, x, y) != material)
          continue;
        cairo_save (ground->cr);
        cairo_translate (ground->cr, tile.x, tile.y);
        if (ground->is_stencil)
          cut_out_tile (ground->cr);
        else
          style->texture (ground->cr, style->colour, (tile.x + SPOOR_TEXTURE_PERIOD) % SPOOR_TEXTURE_PERIOD,
                          (tile.y + SPOOR_TEXTURE_PERIOD) % SPOOR_TEXTURE_PERIOD);
        cairo_restore (ground->cr);
      }
  if (ground->is_stencil)
    {
      cairo_clip (ground->cr);
      cairo_set_operator (ground->cr, CAIRO_OPERATOR_CLEAR);
      if (is_clipped && add_shape (ground, material, 0, false))
        cairo_fill (ground->cr);
      else
        cairo_paint (ground->cr);
    }
  cairo_restore (ground->cr);
}

static void
draw_rim (const Ground *ground, SpoorMaterial material)
{
  const SpoorMaterialStyle *style = &ground->style->materials[material];
  double width = MAX (RIM_WIDTH, 1 / spoor_get_pixel_ratio (ground->cr));

  cairo_set_line_cap (ground->cr, CAIRO_LINE_CAP_BUTT);
  for (int halo = style->glows ? 4 : 0; halo >= 0; halo--)
    {
      add_shape (ground, material, 0, true);
      spoor_stroke (ground->cr, style->rim, halo > 0 ? 0.075 : 1, width + 0.085 * halo);
    }
  if (style->glows && add_shape (ground, material, 0, true))
    spoor_stroke (ground->cr, SPOOR_WHITE, 0.55, width / 2.5);
}

/* The topmost material that hides all below it. */
static SpoorMaterial
find_base (const Ground *ground)
{
  SpoorMaterial base = SPOOR_N_MATERIALS - 1;

  if (!ground->is_stencil)
    return SPOOR_MATERIAL_FLOOR;
  while (base != SPOOR_MATERIAL_FLOOR && find_cover (ground->style, ground->cells[0], base) != 0xF)
    base--;
  return base;
}

static void
draw_ground (const Ground *ground)
{
  cairo_t *cr = ground->cr;
  SpoorMaterial base = find_base (ground);

  cairo_rectangle (cr, ground->corners.x - 1, ground->corners.y - 1, ground->corners.width + 1,
                   ground->corners.height + 1);
  spoor_fill (cr, ground->style->materials[base].colour, 1);
  draw_texture (ground, base, false);
  for (SpoorMaterial material = base + 1; material < SPOOR_N_MATERIALS; material++)
    {
      const SpoorMaterialStyle *style = &ground->style->materials[material];

      if (style->shadow > 0 && add_shape (ground, material, style->shadow, false))
        spoor_fill (cr, 0, 0.4);
      if (!add_shape (ground, material, 0, false))
        continue;
      spoor_fill (cr, style->colour, 1);
      draw_texture (ground, material, true);
      if (style->rim != 0)
        draw_rim (ground, material);
    }
}

static void
draw_stencil (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorThemeStyle style = spoor_theme_get_style (motif->theme, motif->high_contrast);

  draw_ground (&(Ground){ cr, &style, &motif->shape, { 0, 0, 1, 1 }, 1, true });
}

static void
draw_tile (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorMaterialStyle style =
      spoor_theme_get_style (motif->theme, motif->high_contrast).materials[motif->shape];

  spoor_set_colour (cr, style.colour, 1);
  cairo_paint (cr);
  cairo_translate (cr, -0.5, -0.5);
  style.texture (cr, style.colour, motif->frame % SPOOR_TEXTURE_PERIOD, motif->frame / SPOOR_TEXTURE_PERIOD);
}

SpoorMotif
spoor_ground_get_stencil (SpoorTheme theme, bool high_contrast, SpoorCell cell)
{
  return (SpoorMotif){ draw_stencil, 0.5F, .theme = theme, .shape = cell, .high_contrast = high_contrast };
}

SpoorMotif
spoor_ground_get_tile (SpoorTheme theme, bool high_contrast, SpoorMaterial material, int x, int y)
{
  return (SpoorMotif){ draw_tile,
                       0.5F,
                       .theme = theme,
                       .shape = material,
                       .frame = y * SPOOR_TEXTURE_PERIOD + x,
                       .high_contrast = high_contrast };
}

void
spoor_ground_draw (cairo_t *cr, const SpoorThemeStyle *style, const SpoorCell *cells, SpoorArea corners)
{
  cairo_save (cr);
  draw_ground (&(Ground){ cr, style, cells, corners, 0.5 });
  cairo_restore (cr);
}
