#include "art/sheet.h"

static void
clear_tile (gpointer data)
{
  SpoorSheetTile *tile = data;

  g_clear_pointer (&tile->image, spoor_image_unref);
  g_clear_pointer (&tile->frames, g_array_unref);
}

static void
clear_wang_set (gpointer data)
{
  SpoorWangSet *set = data;

  g_free (set->name);
  g_ptr_array_unref (set->colours);
  g_array_unref (set->tiles);
}

SpoorArtSheet *
spoor_sheet_new (const char *name, SpoorImage *image, int tile_width, int tile_height)
{
  SpoorArtSheet *sheet = g_atomic_rc_box_new0 (SpoorArtSheet);

  sheet->name = g_strdup (name);
  sheet->image = image != NULL ? spoor_image_ref (image) : NULL;
  sheet->tile_width = MAX (tile_width, 1);
  sheet->tile_height = MAX (tile_height, 1);
  sheet->transparent = SPOOR_NO_COLOUR;
  sheet->tiles = g_array_new (FALSE, FALSE, sizeof (SpoorSheetTile));
  sheet->wang_sets = g_array_new (FALSE, FALSE, sizeof (SpoorWangSet));
  g_array_set_clear_func (sheet->tiles, clear_tile);
  g_array_set_clear_func (sheet->wang_sets, clear_wang_set);
  return sheet;
}

SpoorArtSheet *
spoor_sheet_copy (const SpoorArtSheet *sheet)
{
  SpoorArtSheet *copy = spoor_sheet_new (sheet->name, sheet->image, sheet->tile_width, sheet->tile_height);

  copy->margin = sheet->margin;
  copy->spacing = sheet->spacing;
  copy->offset_x = sheet->offset_x;
  copy->offset_y = sheet->offset_y;
  copy->transparent = sheet->transparent;
  copy->properties = g_strdup (sheet->properties);
  copy->unknown = g_strdup (sheet->unknown);
  for (guint i = 0; i < sheet->tiles->len; i++)
    {
      SpoorSheetTile tile = g_array_index (sheet->tiles, SpoorSheetTile, i);

      tile.image = tile.image != NULL ? spoor_image_ref (tile.image) : NULL;
      tile.frames = tile.frames != NULL ? g_array_ref (tile.frames) : NULL;
      g_array_append_val (copy->tiles, tile);
    }
  for (guint i = 0; i < sheet->wang_sets->len; i++)
    {
      const SpoorWangSet *set = &g_array_index (sheet->wang_sets, SpoorWangSet, i);
      SpoorWangSet *twin = spoor_sheet_add_wang_set (copy, set->name, set->type);

      for (guint colour = 0; colour < set->colours->len; colour++)
        g_ptr_array_add (twin->colours, g_strdup (set->colours->pdata[colour]));
      g_array_append_vals (twin->tiles, set->tiles->data, set->tiles->len);
    }
  return copy;
}

SpoorArtSheet *
spoor_sheet_ref (SpoorArtSheet *sheet)
{
  return g_atomic_rc_box_acquire (sheet);
}

static void
clear_sheet (gpointer data)
{
  SpoorArtSheet *sheet = data;

  g_free (sheet->name);
  g_clear_pointer (&sheet->image, spoor_image_unref);
  g_array_unref (sheet->tiles);
  g_array_unref (sheet->wang_sets);
  g_free (sheet->properties);
  g_free (sheet->unknown);
}

void
spoor_sheet_unref (SpoorArtSheet *sheet)
{
  g_atomic_rc_box_release_full (sheet, clear_sheet);
}

/* The place of the first tile whose id is not below this one. */
static guint
find_place (const SpoorArtSheet *sheet, guint id)
{
  guint low = 0, high = sheet->tiles->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (sheet->tiles, SpoorSheetTile, middle).id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

const SpoorSheetTile *
spoor_sheet_find_tile (const SpoorArtSheet *sheet, guint id)
{
  guint place = find_place (sheet, id);

  return place < sheet->tiles->len && g_array_index (sheet->tiles, SpoorSheetTile, place).id == id
             ? &g_array_index (sheet->tiles, SpoorSheetTile, place)
             : NULL;
}

SpoorSheetTile *
spoor_sheet_edit_tile (SpoorArtSheet *sheet, guint id)
{
  guint place = find_place (sheet, id);

  if (spoor_sheet_find_tile (sheet, id) == NULL)
    g_array_insert_vals (sheet->tiles, place, &(SpoorSheetTile){ id }, 1);
  return &g_array_index (sheet->tiles, SpoorSheetTile, place);
}

SpoorWangSet *
spoor_sheet_add_wang_set (SpoorArtSheet *sheet, const char *name, SpoorWangType type)
{
  SpoorWangSet set = { g_strdup (name), type, g_ptr_array_new_with_free_func (g_free),
                       g_array_new (FALSE, FALSE, sizeof (SpoorWangTile)) };

  g_array_append_val (sheet->wang_sets, set);
  return &g_array_index (sheet->wang_sets, SpoorWangSet, sheet->wang_sets->len - 1);
}

/* As in Tiled, the margin at the far side may be missing. */
static int
count_cuts (const SpoorArtSheet *sheet, int length, int side)
{
  return MAX (length - sheet->margin + sheet->spacing, 0) / (side + sheet->spacing);
}

int
spoor_sheet_count_columns (const SpoorArtSheet *sheet)
{
  return sheet->image != NULL ? count_cuts (sheet, sheet->image->width, sheet->tile_width) : 0;
}

int
spoor_sheet_count_rows (const SpoorArtSheet *sheet)
{
  return sheet->image != NULL ? count_cuts (sheet, sheet->image->height, sheet->tile_height) : 0;
}

SpoorCrop
spoor_sheet_get_crop (const SpoorArtSheet *sheet, guint tile)
{
  const SpoorSheetTile *own = spoor_sheet_find_tile (sheet, tile);
  int columns = spoor_sheet_count_columns (sheet);

  if (own != NULL && own->image != NULL && own->image->width > 0)
    return (SpoorCrop){ own->image, 0, 0, own->image->width, own->image->height };
  if (columns == 0 || (int) tile / columns >= spoor_sheet_count_rows (sheet))
    return (SpoorCrop){ NULL };
  return (SpoorCrop){ sheet->image,
                      sheet->margin + (int) tile % columns * (sheet->tile_width + sheet->spacing),
                      sheet->margin + (int) tile / columns * (sheet->tile_height + sheet->spacing),
                      sheet->tile_width, sheet->tile_height };
}

guint
spoor_sheet_get_frame (const SpoorArtSheet *sheet, guint tile, guint64 milliseconds)
{
  const SpoorSheetTile *own = spoor_sheet_find_tile (sheet, tile);
  const SpoorFrame *frame;
  guint64 length = 0;

  if (own == NULL || own->frames == NULL || own->frames->len == 0)
    return tile;
  frame = &g_array_index (own->frames, SpoorFrame, 0);
  for (guint i = 0; i < own->frames->len; i++)
    length += frame[i].milliseconds;
  if (length > 0)
    for (milliseconds %= length; milliseconds >= frame->milliseconds; frame++)
      milliseconds -= frame->milliseconds;
  return frame->tile;
}

void
spoor_sheet_list_images (const SpoorArtSheet *sheet, GPtrArray *images)
{
  if (sheet->image != NULL)
    g_ptr_array_add (images, sheet->image);
  for (guint i = 0; i < sheet->tiles->len; i++)
    if (g_array_index (sheet->tiles, SpoorSheetTile, i).image != NULL)
      g_ptr_array_add (images, g_array_index (sheet->tiles, SpoorSheetTile, i).image);
}

GPtrArray *
spoor_sheets_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_sheet_unref);
}

GPtrArray *
spoor_sheets_copy (const GPtrArray *sheets)
{
  GPtrArray *copy = spoor_sheets_new ();

  for (guint i = 0; i < sheets->len; i++)
    g_ptr_array_add (copy, spoor_sheet_ref (sheets->pdata[i]));
  return copy;
}

static bool
is_same_image (const SpoorImage *a, const SpoorImage *b)
{
  return a == b || (a != NULL && b != NULL && g_str_equal (a->id, b->id));
}

bool
spoor_sheet_is_same (const SpoorArtSheet *a, const SpoorArtSheet *b)
{
  if (a == b)
    return true;
  if (!g_str_equal (a->name, b->name) || !is_same_image (a->image, b->image) ||
      a->tile_width != b->tile_width || a->tile_height != b->tile_height || a->margin != b->margin ||
      a->spacing != b->spacing || a->offset_x != b->offset_x || a->offset_y != b->offset_y ||
      a->transparent != b->transparent || a->tiles->len != b->tiles->len)
    return false;
  for (guint i = 0; i < a->tiles->len; i++)
    {
      const SpoorSheetTile *first = &g_array_index (a->tiles, SpoorSheetTile, i);
      const SpoorSheetTile *second = &g_array_index (b->tiles, SpoorSheetTile, i);

      if (first->id != second->id || !is_same_image (first->image, second->image))
        return false;
    }
  return true;
}

int
spoor_sheets_add (GPtrArray *sheets, SpoorArtSheet *sheet)
{
  for (guint i = 0; i < sheets->len; i++)
    if (spoor_sheet_is_same (sheets->pdata[i], sheet))
      return (int) i;
  if (sheets->len >= SPOOR_MAX_SHEETS)
    return -1;
  g_ptr_array_add (sheets, spoor_sheet_ref (sheet));
  return (int) sheets->len - 1;
}
