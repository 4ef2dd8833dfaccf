#include "edit/maze/region-art.h"

static bool
has_tiles (const SpoorArtLayer *layer)
{
  return layer->type == SPOOR_ART_LAYER_TILES || layer->type == SPOOR_ART_LAYER_DECORATION;
}

/* A NULL `from` erases. */
static void
copy_cells (SpoorPlane **to, SpoorTile corner, const SpoorPlane *from, SpoorArea area)
{
  SpoorArea part = spoor_area_intersect (area, (SpoorArea){ 0, 0, SPOOR_PLANE_SIDE, SPOOR_PLANE_SIDE });
  g_autofree SpoorArtCell *row = g_new (SpoorArtCell, part.width + 1);

  for (int y = part.y; y < part.y + part.height && (from != NULL || *to != NULL); y++)
    {
      spoor_plane_get_row (from, part.x, y, part.width, row);
      spoor_plane_set_row (to, corner.x + part.x - area.x, corner.y + y - area.y, part.width, row);
    }
}

static void
crop_plane (SpoorPlane **plane, SpoorArea area)
{
  g_autoptr (SpoorPlane) old = g_steal_pointer (plane);

  copy_cells (plane, (SpoorTile){ 0, 0 }, old, area);
}

/* Objects stay behind, so among them only a tile that has a cell of its own is sure to look as it did. */
static void
doubt_depiction (SpoorArt *cutting, SpoorArea area)
{
  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      {
        SpoorArtCell roles = 0;

        for (guint i = 0; i < cutting->layers->len; i++)
          roles |= spoor_plane_get (spoor_art_get_layer (cutting, i)->cells, x, y);
        if (!(roles & SPOOR_CELL_IS_TILE))
          spoor_plane_set (&cutting->depicts, x, y, 0);
      }
}

SpoorArt *
spoor_art_cut (const SpoorArt *art, SpoorArea area)
{
  SpoorArt *cutting;

  if (art == NULL || art->layers->len == 0)
    return NULL;
  cutting = spoor_art_copy (art);
  spoor_art_set_skin (cutting, NULL);
  crop_plane (&cutting->depicts, area);
  for (guint i = cutting->layers->len; i-- > 0;)
    if (has_tiles (spoor_art_get_layer (cutting, i)))
      crop_plane (&spoor_art_get_layer (cutting, i)->cells, area);
    else
      g_array_remove_index (cutting->layers, i);
  if (cutting->layers->len < art->layers->len)
    doubt_depiction (cutting, area);
  return cutting;
}

/* Drops the objects that stand for a tile or an actor inside an area, or outside it; and moves the rest. */
static void
sift_objects (SpoorArtLayer *layer, SpoorArea area, bool drops_inside, SpoorTile shift, const SpoorArt *art)
{
  g_autoptr (GArray) old = g_steal_pointer (&layer->objects);

  for (guint i = 0; old != NULL && i < old->len; i++)
    {
      SpoorArtObject object = g_array_index (old, SpoorArtObject, i);

      if (object.cell & SPOOR_CELL_ROLES)
        {
          if (spoor_area_contains (area, (SpoorTile){ object.tile_x, object.tile_y }) == drops_inside)
            continue;
          object.tile_x += shift.x;
          object.tile_y += shift.y;
        }
      object.x += shift.x * art->tile_width;
      object.y += shift.y * art->tile_height;
      spoor_art_layer_add_object (layer, &object);
    }
}

void
spoor_art_erase (SpoorArt **art, SpoorArea area)
{
  SpoorTile corner = { area.x, area.y };

  if (*art == NULL || (*art)->layers->len == 0)
    return;
  copy_cells (&spoor_art_edit (art)->depicts, corner, NULL, area);
  for (guint i = 0; i < (*art)->layers->len; i++)
    {
      copy_cells (&spoor_art_get_layer (*art, i)->cells, corner, NULL, area);
      sift_objects (spoor_art_get_layer (*art, i), area, true, (SpoorTile){ 0, 0 }, *art);
    }
}

static SpoorArtCell
transform_cell (SpoorArtCell cell, SpoorTransform transform)
{
  if (transform != SPOOR_ROTATE)
    return cell ^ (transform == SPOOR_FLIP_X ? SPOOR_CELL_FLIP_X : SPOOR_CELL_FLIP_Y);
  return ((cell & ~(SPOOR_CELL_FLIP_X | SPOOR_CELL_FLIP_Y)) ^ SPOOR_CELL_FLIP_DIAGONAL) |
         (cell & SPOOR_CELL_FLIP_Y ? 0 : SPOOR_CELL_FLIP_X) |
         (cell & SPOOR_CELL_FLIP_X ? SPOOR_CELL_FLIP_Y : 0);
}

static void
transform_plane (SpoorPlane **plane, SpoorArea area, SpoorTransform transform, bool has_pictures)
{
  g_autoptr (SpoorPlane) old = g_steal_pointer (plane);
  int width = transform == SPOOR_ROTATE ? area.height : area.width;
  int height = transform == SPOOR_ROTATE ? area.width : area.height;
  g_autofree SpoorArtCell *row = g_new (SpoorArtCell, width);

  for (int y = 0; y < height && old != NULL; y++)
    {
      for (int x = 0; x < width; x++)
        {
          row[x] = transform == SPOOR_ROTATE   ? spoor_plane_get (old, y, width - 1 - x)
                   : transform == SPOOR_FLIP_X ? spoor_plane_get (old, width - 1 - x, y)
                                               : spoor_plane_get (old, x, height - 1 - y);
          if (has_pictures && row[x] != 0)
            row[x] = transform_cell (row[x], transform);
        }
      spoor_plane_set_row (plane, 0, y, width, row);
    }
}

void
spoor_art_transform (SpoorArt **cutting, SpoorArea area, SpoorTransform transform)
{
  if (*cutting == NULL)
    return;
  transform_plane (&spoor_art_edit (cutting)->depicts, area, transform, false);
  for (guint i = 0; i < (*cutting)->layers->len; i++)
    transform_plane (&spoor_art_get_layer (*cutting, i)->cells, area, transform, true);
}

typedef struct
{
  GPtrArray *to;
  const GPtrArray *from;
  int places[SPOOR_MAX_SHEETS]; /* one more than each sheet's new index, once it is known */
} Adoption;

static SpoorArtCell
adopt_cell (SpoorArtCell cell, gpointer data)
{
  Adoption *adoption = data;
  int *place = &adoption->places[spoor_art_cell_get_sheet (cell)];

  if (*place == 0)
    *place = spoor_sheets_add (adoption->to, adoption->from->pdata[spoor_art_cell_get_sheet (cell)]) + 1;
  return *place > 0 ? spoor_art_cell_replace (cell, *place - 1, spoor_art_cell_get_tile (cell)) : 0;
}

/* Returns the first layer like this one from `*next` on, or a new one, or NULL at the limit. */
static SpoorArtLayer *
find_twin (SpoorArt *art, const SpoorArtLayer *model, guint *next)
{
  SpoorArtLayer *layer;

  for (guint i = *next; i < art->layers->len; i++)
    {
      layer = spoor_art_get_layer (art, i);
      if (layer->type != model->type || layer->is_above != model->is_above ||
          g_strcmp0 (layer->name, model->name) != 0)
        continue;
      *next = i + 1;
      return layer;
    }
  if ((layer = spoor_art_add_layer (art, model->type, model->name)) == NULL)
    return NULL;
  *next = art->layers->len;
  layer->is_above = model->is_above;
  layer->opacity = model->opacity;
  layer->tint = model->tint;
  layer->offset_x = model->offset_x;
  layer->offset_y = model->offset_y;
  return layer;
}

void
spoor_art_paste (SpoorArt **art, const SpoorArt *cutting, SpoorArea area)
{
  SpoorArea whole = { 0, 0, area.width, area.height };
  SpoorTile corner = { area.x, area.y };
  Adoption adoption = { NULL };
  guint next = 0;
  bool has_same_grid;

  if (cutting == NULL)
    return;
  spoor_art_erase (art, area);
  adoption = (Adoption){ spoor_art_edit (art)->sheets, cutting->sheets };
  if ((*art)->layers->len == 0)
    {
      (*art)->tile_width = cutting->tile_width;
      (*art)->tile_height = cutting->tile_height;
      (*art)->background = cutting->background;
    }

  /* A map's tiles would not fit the squares of another grid. */
  has_same_grid = (*art)->tile_width == cutting->tile_width && (*art)->tile_height == cutting->tile_height;
  for (guint i = 0; i < cutting->layers->len; i++)
    {
      const SpoorArtLayer *model = spoor_art_get_layer (cutting, i);
      bool is_decoration = model->type == SPOOR_ART_LAYER_DECORATION;
      g_autoptr (SpoorPlane) cells = spoor_plane_ref (model->cells);
      SpoorArtLayer *layer = is_decoration || has_same_grid
                                 ? find_twin (*art, model, is_decoration ? &(guint){ 0 } : &next)
                                 : NULL;

      if (layer == NULL)
        continue;
      spoor_plane_map (&cells, adopt_cell, &adoption);
      copy_cells (&layer->cells, corner, cells, whole);
    }
  if (has_same_grid)
    copy_cells (&(*art)->depicts, corner, cutting->depicts, whole);
}

void
spoor_art_crop (SpoorArt **art, SpoorArea area)
{
  if (*art == NULL || (*art)->layers->len == 0)
    return;
  crop_plane (&spoor_art_edit (art)->depicts, area);
  for (guint i = 0; i < (*art)->layers->len; i++)
    {
      crop_plane (&spoor_art_get_layer (*art, i)->cells, area);
      sift_objects (spoor_art_get_layer (*art, i), area, false, (SpoorTile){ -area.x, -area.y }, *art);
    }
}
