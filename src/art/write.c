#include <glib/gi18n-lib.h>

#include "art/cell-text.h"
#include "art/file-private.h"
#include "base/error.h"

const char *const spoor_layer_words[] = { "tiles", "objects", "image", "decoration", NULL };
const char *const spoor_subject_words[] = { "tile", "player", "breed", "sprite", "backdrop", "piece", NULL };
const char *const spoor_facing_words[] = { "any", "up", "down", "left", "right", NULL };
const char *const spoor_join_words[] = { "none", "edges", "corners", "blob", NULL };
const char *const spoor_wang_words[] = { "corner", "edge", "mixed", NULL };

SpoorArtFile *
spoor_art_file_new (void)
{
  SpoorArtFile *file = g_new0 (SpoorArtFile, 1);

  file->images = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_image_unref);
  file->images_by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return file;
}

void
spoor_art_file_free (SpoorArtFile *file)
{
  g_hash_table_unref (file->images_by_id);
  g_ptr_array_unref (file->images);
  g_clear_pointer (&file->skin, spoor_skin_unref);
  g_free (file);
}

void
spoor_art_file_add_image (SpoorArtFile *file, const char *id, SpoorImage *image)
{
  g_ptr_array_add (file->images, spoor_image_ref (image));
  g_hash_table_insert (file->images_by_id, g_strdup (id), image);
  file->n_pixels += spoor_image_count_pixels (image);
}

void
spoor_art_file_note (SpoorArtFile *file, const SpoorArt *art)
{
  g_autoptr (GPtrArray) images = spoor_art_list_images (art);
  gint64 n_patches = 0;

  if (art == NULL)
    return;
  for (guint i = 0; i < images->len; i++)
    {
      SpoorImage *image = images->pdata[i];

      if (!g_hash_table_contains (file->images_by_id, image->id))
        spoor_art_file_add_image (file, image->id, image);
    }
  if (file->skin == NULL && art->skin != NULL && art->skin->is_shared)
    file->skin = spoor_skin_ref (art->skin);
  for (guint i = 0; i < art->layers->len; i++)
    n_patches += spoor_plane_count_patches (spoor_art_get_layer (art, i)->cells);
  file->n_cells +=
      (n_patches + spoor_plane_count_patches (art->depicts)) * SPOOR_PATCH_SIDE * SPOOR_PATCH_SIDE;
}

bool
spoor_art_file_has_skin (const SpoorArtFile *file)
{
  return file != NULL && file->skin != NULL;
}

bool
spoor_art_file_check (const SpoorArtFile *file, GError **error)
{
  if (file->n_pixels > SPOOR_MAX_FILE_MEGAPIXELS * SPOOR_MEGAPIXEL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("the pictures together pass the limit of %d megapixels"), SPOOR_MAX_FILE_MEGAPIXELS);
  else if (file->n_cells > SPOOR_MAX_FILE_MEGACELLS * SPOOR_MEGAPIXEL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("the art layers together pass the limit of %d million tiles"), SPOOR_MAX_FILE_MEGACELLS);
  else
    return true;
  return false;
}

static void
write_colour (SpoorWriter *writer, const char *key, guint32 colour, int n_digits)
{
  char text[10];

  g_snprintf (text, sizeof text, "#%0*x", n_digits, colour);
  spoor_write_text (writer, key, text);
}

static void
write_offset (SpoorWriter *writer, double x, double y)
{
  if (x != 0 || y != 0)
    spoor_write_pair (writer, "offset", x, y);
}

static void
write_cell (SpoorWriter *writer, const char *key, SpoorArtCell cell)
{
  g_autoptr (GString) text = g_string_new (NULL);

  spoor_art_cell_append (text, cell);
  spoor_write_text (writer, key, text->str);
}

/* Through its shortest digits as a float, so that 0.1 stays 0.1. */
static void
write_weight (SpoorWriter *writer, float weight)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (weight != 1)
    spoor_write_number (writer, "weight",
                        g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.6g", weight), NULL));
}

static void
write_sheet_tile (SpoorWriter *writer, const SpoorSheetTile *tile)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  spoor_write_int (writer, "id", tile->id);
  if (tile->image != NULL)
    spoor_write_text (writer, "picture", tile->image->id);
  if (tile->frames != NULL)
    {
      spoor_write_array (writer, "frames", SPOOR_LAYOUT_INLINE);
      for (guint i = 0; i < tile->frames->len; i++)
        spoor_write_pair (writer, NULL, g_array_index (tile->frames, SpoorFrame, i).tile,
                          g_array_index (tile->frames, SpoorFrame, i).milliseconds);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_wang_set (SpoorWriter *writer, const SpoorWangSet *set)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_LINES);
  spoor_write_text (writer, "name", set->name);
  spoor_write_text (writer, "type", spoor_wang_words[set->type]);
  spoor_write_array (writer, "colours", SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < set->colours->len; i++)
    spoor_write_text (writer, NULL, set->colours->pdata[i]);
  spoor_write_end (writer);
  spoor_write_array (writer, "tiles", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < set->tiles->len; i++)
    {
      const SpoorWangTile *tile = &g_array_index (set->tiles, SpoorWangTile, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_write_int (writer, "id", tile->tile);
      spoor_write_array (writer, "colours", SPOOR_LAYOUT_INLINE);
      for (gsize side = 0; side < G_N_ELEMENTS (tile->colours); side++)
        spoor_write_int (writer, NULL, tile->colours[side]);
      spoor_write_end (writer);
      write_weight (writer, tile->weight);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_end (writer);
}

static void
write_sheet (SpoorWriter *writer, const SpoorArtSheet *sheet)
{
  bool is_long = sheet->tiles->len > 0 || sheet->wang_sets->len > 0;

  spoor_write_object (writer, NULL, is_long ? SPOOR_LAYOUT_LINES : SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "name", sheet->name);
  if (sheet->image != NULL)
    spoor_write_text (writer, "picture", sheet->image->id);
  spoor_write_pair (writer, "tile", sheet->tile_width, sheet->tile_height);
  if (sheet->margin != 0)
    spoor_write_int (writer, "margin", sheet->margin);
  if (sheet->spacing != 0)
    spoor_write_int (writer, "spacing", sheet->spacing);
  write_offset (writer, sheet->offset_x, sheet->offset_y);
  if (sheet->transparent != SPOOR_NO_COLOUR)
    write_colour (writer, "transparent", sheet->transparent, 6);
  if (sheet->tiles->len > 0)
    {
      spoor_write_array (writer, "tiles", SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < sheet->tiles->len; i++)
        write_sheet_tile (writer, &g_array_index (sheet->tiles, SpoorSheetTile, i));
      spoor_write_end (writer);
    }
  if (sheet->wang_sets->len > 0)
    {
      spoor_write_array (writer, "wang_sets", SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < sheet->wang_sets->len; i++)
        write_wang_set (writer, &g_array_index (sheet->wang_sets, SpoorWangSet, i));
      spoor_write_end (writer);
    }
  spoor_write_properties (writer, sheet->properties);
  spoor_write_unknown (writer, sheet->unknown);
  spoor_write_end (writer);
}

static void
write_sheets (SpoorWriter *writer, const GPtrArray *sheets)
{
  if (sheets->len == 0)
    return;
  spoor_write_array (writer, "sheets", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < sheets->len; i++)
    write_sheet (writer, sheets->pdata[i]);
  spoor_write_end (writer);
}

static void
write_choice (SpoorWriter *writer, const SpoorSkinLook *look, const SpoorSkinChoice *choice)
{
  if (look->join == SPOOR_JOIN_NONE && choice->weight == 1)
    {
      write_cell (writer, NULL, choice->cell);
      return;
    }
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  write_cell (writer, "cell", choice->cell);
  if (look->join != SPOOR_JOIN_NONE)
    spoor_write_int (writer, "fits", choice->neighbours);
  write_weight (writer, choice->weight);
  spoor_write_end (writer);
}

static void
write_look (SpoorWriter *writer, const SpoorSkinLook *look)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "for", spoor_subject_words[look->key.subject]);
  if (look->key.name != NULL)
    spoor_write_text (writer, "name", look->key.name);
  if (look->key.mode != NULL)
    spoor_write_text (writer, "mode", look->key.mode);
  if (look->key.facing != SPOOR_FACING_ANY)
    spoor_write_text (writer, "facing", spoor_facing_words[look->key.facing]);
  if (look->key.is_inactive)
    spoor_write_bool (writer, "inactive", true);
  if (look->join != SPOOR_JOIN_NONE)
    spoor_write_text (writer, "join", spoor_join_words[look->join]);
  if (look->width > 0)
    {
      write_offset (writer, look->x, look->y);
      spoor_write_pair (writer, "size", look->width, look->height);
    }
  spoor_write_array (writer, "cells", SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < look->choices->len; i++)
    write_choice (writer, look, spoor_look_get_choice (look, i));
  spoor_write_end (writer);
  spoor_write_unknown (writer, look->unknown);
  spoor_write_end (writer);
}

/* For NULL, an empty one, which keeps the pack's away. */
static void
write_skin (SpoorWriter *writer, const SpoorSkin *skin)
{
  spoor_write_object (writer, "skin", skin != NULL ? SPOOR_LAYOUT_LINES : SPOOR_LAYOUT_INLINE);
  if (skin != NULL)
    {
      write_sheets (writer, skin->sheets);
      spoor_write_array (writer, "looks", SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < skin->looks->len; i++)
        write_look (writer, skin->looks->pdata[i]);
      spoor_write_end (writer);
      spoor_write_unknown (writer, skin->unknown);
    }
  spoor_write_end (writer);
}

static void
append_letters (GString *text, const SpoorArtCell *cells, int count)
{
  while (count > 0 && cells[count - 1] == 0)
    count--;
  for (int x = 0; x < count; x++)
    g_string_append_c (text, cells[x] != 0 ? (char) cells[x] : ' ');
}

static void
write_plane (SpoorWriter *writer,
             const char *key,
             const SpoorPlane *plane,
             void (*append) (GString *text, const SpoorArtCell *cells, int count))
{
  g_autofree SpoorArtCell *cells = g_new (SpoorArtCell, SPOOR_PLANE_SIDE);
  g_autoptr (GString) text = g_string_new (NULL);
  int width, height, n_written = 0;

  spoor_plane_get_extent (plane, &width, &height);
  for (int y = 0; y < height; y++)
    {
      spoor_plane_get_row (plane, 0, y, width, cells);
      append (g_string_truncate (text, 0), cells, width);
      if (text->len == 0)
        continue;
      if (n_written == 0)
        spoor_write_array (writer, key, SPOOR_LAYOUT_LINES);
      for (; n_written <= y; n_written++)
        spoor_write_text (writer, NULL, n_written == y ? text->str : "");
    }
  if (n_written > 0)
    spoor_write_end (writer);
}

static void
write_object (SpoorWriter *writer, const SpoorArtObject *object)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  write_cell (writer, "cell", object->cell);
  spoor_write_pair (writer, "at", object->x, object->y);
  spoor_write_pair (writer, "size", object->width, object->height);
  if (object->rotation != 0)
    spoor_write_number (writer, "rotation", object->rotation);
  if (object->cell & SPOOR_CELL_ROLES)
    spoor_write_pair (writer, "on", object->tile_x, object->tile_y);
  spoor_write_end (writer);
}

static void
write_layer (SpoorWriter *writer, const SpoorArtLayer *layer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_LINES);
  spoor_write_text_if_any (writer, "name", layer->name);
  spoor_write_text (writer, "type", spoor_layer_words[layer->type]);
  if (layer->is_above)
    spoor_write_bool (writer, "above", true);
  if (layer->opacity != 1)
    spoor_write_number (writer, "opacity", layer->opacity);
  if (layer->tint != SPOOR_NO_TINT)
    write_colour (writer, "tint", layer->tint, 8);
  write_offset (writer, layer->offset_x, layer->offset_y);
  if (layer->repeats_x)
    spoor_write_bool (writer, "repeat_x", true);
  if (layer->repeats_y)
    spoor_write_bool (writer, "repeat_y", true);
  write_plane (writer, "rows", layer->cells, spoor_art_row_append);
  if (spoor_art_layer_count_objects (layer) > 0)
    {
      spoor_write_array (writer, "objects", SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < layer->objects->len; i++)
        write_object (writer, &g_array_index (layer->objects, SpoorArtObject, i));
      spoor_write_end (writer);
    }
  spoor_write_unknown (writer, layer->unknown);
  spoor_write_end (writer);
}

static void
write_images (SpoorWriter *writer, const GPtrArray *images)
{
  if (images->len == 0)
    return;
  spoor_write_array (writer, "pictures", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < images->len; i++)
    {
      const SpoorImage *image = images->pdata[i];
      g_autofree char *text =
          g_base64_encode (g_bytes_get_data (image->png, NULL), g_bytes_get_size (image->png));

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_write_text (writer, "id", image->id);
      spoor_write_text (writer, "name", image->name);
      spoor_write_text (writer, "png", text);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_map (SpoorWriter *writer, const SpoorArt *art)
{
  spoor_write_pair (writer, "tile", art->tile_width, art->tile_height);
  if (art->background != SPOOR_NO_COLOUR)
    write_colour (writer, "background", art->background, 6);
  write_sheets (writer, art->sheets);
  spoor_write_array (writer, "layers", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < art->layers->len; i++)
    write_layer (writer, spoor_art_get_layer (art, i));
  spoor_write_end (writer);
  write_plane (writer, "depicts", art->depicts, append_letters);
}

void
spoor_art_write (const SpoorArtFile *file, const SpoorArt *art, SpoorWriter *writer)
{
  bool has_map = art != NULL && (art->layers->len > 0 || art->sheets->len > 0);
  bool has_skin = spoor_art_get_skin (art) != (file != NULL ? file->skin : NULL);
  g_autoptr (GPtrArray) images = spoor_art_list_images (file == NULL ? art : NULL);

  if (!has_map && !has_skin && (art == NULL || art->unknown == NULL))
    return;
  spoor_write_object (writer, "art", SPOOR_LAYOUT_LINES);
  if (has_map)
    write_map (writer, art);
  if (has_skin)
    write_skin (writer, spoor_art_get_skin (art));
  write_images (writer, images);
  spoor_write_unknown (writer, art != NULL ? art->unknown : NULL);
  spoor_write_end (writer);
}

void
spoor_art_write_shared (const SpoorArtFile *file, SpoorWriter *writer)
{
  if (file->skin == NULL && file->images->len == 0)
    return;
  spoor_write_object (writer, "art", SPOOR_LAYOUT_LINES);
  if (file->skin != NULL)
    write_skin (writer, file->skin);
  write_images (writer, file->images);
  spoor_write_end (writer);
}
