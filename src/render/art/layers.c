#include "render/art/layers.h"

#include <math.h>

#include "art/decode.h"

/* An image that would repeat more often than this across the view is too small to make out. */
#define MAX_REPEATS 2048

/* One layer on its way onto a raster. Its lengths are in the level's tiles. */
typedef struct
{
  const SpoorLayerView *view;
  const SpoorArtLayer *layer;
  const SpoorRaster *raster;
  SpoorArtPen *pen;
  SpoorPoint unit; /* one of the map's pixels */
  SpoorPoint offset;
} Pass;

/* How far beyond their own squares the tiles of a map may lie, in its pixels. */
typedef struct
{
  bool fills_square[SPOOR_MAX_SHEETS];
  int left;
  int right;
  int up;
  int down;
} Reach;

static bool
is_chosen (const SpoorArtLayer *layer, SpoorLayerChoice choice)
{
  return choice & (layer->type == SPOOR_ART_LAYER_DECORATION ? SPOOR_LAYERS_DECORATION : SPOOR_LAYERS_MAP) &&
         choice & (layer->is_above ? SPOOR_LAYERS_ABOVE : SPOOR_LAYERS_BELOW) &&
         (layer->cells != NULL || layer->objects != NULL);
}

bool
spoor_art_has_layers (const SpoorArt *art, SpoorLayerChoice choice)
{
  for (guint i = 0; art != NULL && i < art->layers->len; i++)
    if (is_chosen (spoor_art_get_layer (art, i), choice))
      return true;
  return false;
}

static Reach
find_reach (const SpoorArt *art)
{
  Reach reach = { { false } };

  for (guint i = 0; i < art->sheets->len; i++)
    {
      const SpoorArtSheet *sheet = art->sheets->pdata[i];
      int side = sheet->image != NULL ? MAX (sheet->tile_width, sheet->tile_height) : 0;

      reach.fills_square[i] = sheet->image != NULL && sheet->offset_x == 0 && sheet->offset_y == 0 &&
                              sheet->tile_width == art->tile_width && sheet->tile_height == art->tile_height;
      for (guint place = 0; place < sheet->tiles->len; place++)
        {
          const SpoorImage *image = g_array_index (sheet->tiles, SpoorSheetTile, place).image;

          if (image == NULL)
            continue;
          reach.fills_square[i] = false;
          side = MAX (side, MAX (image->width, image->height));
        }
      reach.left = MAX (reach.left, -sheet->offset_x);
      reach.right = MAX (reach.right, side + sheet->offset_x - art->tile_width);
      reach.up = MAX (reach.up, side - sheet->offset_y - art->tile_height);
      reach.down = MAX (reach.down, sheet->offset_y);
    }
  return reach;
}

static cairo_rectangle_int_t
locate_large_tile (const Pass *pass, SpoorArtCell cell, int x, int y)
{
  const SpoorArtSheet *sheet = pass->view->art->sheets->pdata[spoor_art_cell_get_sheet (cell)];
  SpoorCrop crop = spoor_sheet_get_crop (sheet, spoor_art_cell_get_tile (cell));
  double width = (cell & SPOOR_CELL_FLIP_DIAGONAL ? crop.height : crop.width) * pass->unit.x;
  double height = (cell & SPOOR_CELL_FLIP_DIAGONAL ? crop.width : crop.height) * pass->unit.y;

  return spoor_raster_locate (pass->raster, x + pass->offset.x + sheet->offset_x * pass->unit.x,
                              y + 1 + pass->offset.y + sheet->offset_y * pass->unit.y - height, width,
                              height);
}

static int
to_tile (double place)
{
  return (int) CLAMP (floor (place), 0, SPOOR_PLANE_SIDE);
}

static void
draw_tiles (const Pass *pass, const Reach *reach)
{
  const SpoorRaster *raster = pass->raster;
  const SpoorLayerView *view = pass->view;
  bool is_fitted = pass->layer->type == SPOOR_ART_LAYER_DECORATION;
  bool is_square = view->art->tile_width == view->art->tile_height;
  SpoorPoint unit = is_fitted ? (SpoorPoint){ 0, 0 } : pass->unit;
  int left = to_tile (raster->left / raster->scale - pass->offset.x - reach->right * unit.x);
  int right =
      to_tile ((raster->left + raster->width) / raster->scale - pass->offset.x + reach->left * unit.x + 1);
  int top = to_tile (raster->top / raster->scale_down - pass->offset.y - reach->down * unit.y);
  int bottom =
      to_tile ((raster->top + raster->height) / raster->scale_down - pass->offset.y + reach->up * unit.y + 1);
  g_autofree SpoorArtCell *cells = g_new (SpoorArtCell, right - left + 1);
  g_autofree int *edges = g_new0 (int, right - left + 1);

  for (int x = left; x <= right; x++)
    edges[x - left] = spoor_round_pixel ((x + pass->offset.x) * raster->scale);
  for (int y = top; y < bottom; y++)
    {
      cairo_rectangle_int_t row = spoor_raster_locate (raster, 0, y + pass->offset.y, 0, 1);

      spoor_plane_get_row (pass->layer->cells, left, y, right - left, cells);
      for (int i = 0; i < right - left; i++)
        {
          SpoorArtCell cell = cells[i];

          if (cell == 0 || (cell & SPOOR_CELL_ROLES && !view->shows (cell, left + i, y, view->data)))
            continue;
          spoor_art_pen_draw (
              pass->pen, cell,
              is_fitted || (reach->fills_square[spoor_art_cell_get_sheet (cell)] &&
                            (is_square || !(cell & SPOOR_CELL_FLIP_DIAGONAL)))
                  ? (cairo_rectangle_int_t){ edges[i], row.y, edges[i + 1] - edges[i], row.height }
                  : locate_large_tile (pass, cell, left + i, y));
        }
    }
}

/* Finds the copies, from `*first` up to `*end`, of something that repeats along one side of the raster. */
static void
find_repeats (double start, double length, double from, double to, int *first, int *end)
{
  if (length <= 0 || (to - from) / length > MAX_REPEATS || fabs (from - start) / length > G_MAXINT / 2.0)
    return;
  *first = (int) floor ((from - start) / length);
  *end = (int) ceil ((to - start) / length);
}

static void
draw_object (const Pass *pass, const SpoorArtObject *object)
{
  const SpoorRaster *raster = pass->raster;
  SpoorPoint size = { object->width * pass->unit.x, object->height * pass->unit.y };
  SpoorPoint corner = { object->x * pass->unit.x + pass->offset.x,
                        object->y * pass->unit.y + pass->offset.y };
  int left = 0, right = 1, top = 0, bottom = 1;

  if (object->cell & SPOOR_CELL_ROLES &&
      !pass->view->shows (object->cell, object->tile_x, object->tile_y, pass->view->data))
    return;
  if (object->rotation != 0)
    {
      spoor_art_pen_draw_turned (
          pass->pen, object->cell, (SpoorPoint){ corner.x * raster->scale, corner.y * raster->scale_down },
          (SpoorPoint){ size.x * raster->scale, size.y * raster->scale_down }, object->rotation * G_PI / 180);
      return;
    }
  corner.y -= size.y;
  if (pass->layer->repeats_x && pass->layer->objects->len == 1)
    find_repeats (corner.x, size.x, raster->left / raster->scale,
                  (raster->left + raster->width) / raster->scale, &left, &right);
  if (pass->layer->repeats_y && pass->layer->objects->len == 1)
    find_repeats (corner.y, size.y, raster->top / raster->scale_down,
                  (raster->top + raster->height) / raster->scale_down, &top, &bottom);
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      spoor_art_pen_draw (
          pass->pen, object->cell,
          spoor_raster_locate (raster, corner.x + x * size.x, corner.y + y * size.y, size.x, size.y));
}

static guint32
mix_tints (guint32 a, guint32 b, double opacity)
{
  guint32 mixed = (guint32) ((a >> 24) * (b >> 24) * opacity / 255 + 0.5) << 24;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (a >> shift & 0xFF) * (b >> shift & 0xFF) / 255 << shift;
  return mixed;
}

void
spoor_art_draw_layers (const SpoorLayerView *view, SpoorLayerChoice choice, const SpoorRaster *raster)
{
  const SpoorArt *art = view->art;
  g_autoptr (SpoorArtPen) pen = NULL;
  Reach reach;

  if (!spoor_art_has_layers (art, choice))
    return;
  pen = spoor_art_pen_new (raster, art->sheets, view->milliseconds);
  reach = find_reach (art);
  for (guint i = 0; i < art->layers->len; i++)
    {
      const SpoorArtLayer *layer = spoor_art_get_layer (art, i);
      Pass pass = { view,
                    layer,
                    raster,
                    pen,
                    { 1.0 / art->tile_width, 1.0 / art->tile_height },
                    { layer->offset_x / art->tile_width, layer->offset_y / art->tile_height } };

      if (!is_chosen (layer, choice))
        continue;
      spoor_art_pen_set_shade (pen, (SpoorShade){ mix_tints (layer->tint, view->shade.tint, layer->opacity),
                                                  view->shade.is_veiled });
      if (layer->cells != NULL)
        draw_tiles (&pass, &reach);
      for (guint place = 0; place < spoor_art_layer_count_objects (layer); place++)
        draw_object (&pass, &g_array_index (layer->objects, SpoorArtObject, place));
    }
}

static bool
has_frames (const GPtrArray *sheets)
{
  for (guint i = 0; i < sheets->len; i++)
    {
      const GArray *tiles = ((const SpoorArtSheet *) sheets->pdata[i])->tiles;

      for (guint place = 0; place < tiles->len; place++)
        if (g_array_index (tiles, SpoorSheetTile, place).frames != NULL)
          return true;
    }
  return false;
}

bool
spoor_art_is_animated (const SpoorArt *art)
{
  return art != NULL && (has_frames (art->sheets) || (art->skin != NULL && has_frames (art->skin->sheets)));
}

const char *
spoor_art_find_damage (const SpoorArt *art)
{
  g_autoptr (GPtrArray) images = spoor_art_list_images (art);

  for (guint i = 0; i < images->len; i++)
    if (spoor_image_decode (images->pdata[i])->damage != NULL)
      return spoor_image_decode (images->pdata[i])->damage;
  return NULL;
}

bool
spoor_sheets_are_whole (const GPtrArray *sheets)
{
  g_autoptr (GPtrArray) images = g_ptr_array_new ();

  for (guint i = 0; i < sheets->len; i++)
    spoor_sheet_list_images (sheets->pdata[i], images);
  for (guint i = 0; i < images->len; i++)
    if (spoor_image_decode (images->pdata[i])->pixels == NULL)
      return false;
  return true;
}
