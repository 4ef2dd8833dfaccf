/* The pictures that a map names. Nothing that is wrong with one stops an import. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#include "art/decode.h"
#include "formats/import/reader.h"

static SpoorImage *
keep (SpoorReader *reader, const char *key, SpoorImage *image)
{
  if (image != NULL &&
      (reader->n_pixels += spoor_image_count_pixels (image)) > SPOOR_MAX_FILE_MEGAPIXELS * SPOOR_MEGAPIXEL)
    {
      spoor_notes_add (
          reader->source->art_notes,
          _ ("Left out the picture “%s”, past the limit of %d megapixels in all; the theme stands in."),
          image->name, SPOOR_MAX_FILE_MEGAPIXELS);
      g_clear_pointer (&image, spoor_image_unref);
    }
  g_hash_table_insert (reader->pictures, g_strdup (key), image);
  return image;
}

static SpoorImage *
find_spare (const SpoorReader *reader, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  SpoorImage *found = NULL;

  for (guint i = 0; reader->spares != NULL && i < reader->spares->len; i++)
    {
      SpoorImage *spare = reader->spares->pdata[i];

      if (!g_str_equal (spare->name, name))
        continue;
      if (found != NULL && !g_str_equal (found->id, spare->id))
        return NULL;
      found = spare;
    }
  return found;
}

SpoorImage *
spoor_reader_load_picture (SpoorReader *reader, const char *path)
{
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;
  gpointer image = NULL;
  bool is_there;

  if (g_hash_table_lookup_extended (reader->pictures, path, NULL, &image))
    return image;
  name = g_filename_display_name (path);
  is_there = g_file_test (path, G_FILE_TEST_IS_REGULAR);
  g_ptr_array_add (reader->source->files, g_strdup (path));
  if (is_there && (reader->n_pixels > SPOOR_MAX_FILE_MEGAPIXELS * SPOOR_MEGAPIXEL ||
                   (image = spoor_image_load (path, &error)) != NULL))
    return keep (reader, path, image);
  if ((image = find_spare (reader, path)) != NULL)
    {
      spoor_notes_add (reader->source->notes,
                       _ ("The picture “%s” is missing or damaged; the level’s copy stands in."), name);
      return keep (reader, path, spoor_image_ref (image));
    }
  if (is_there)
    spoor_notes_add (reader->source->art_notes, _ ("The theme stands in for a picture: %s"), error->message);
  else
    spoor_notes_add (reader->source->art_notes, _ ("The picture “%s” is missing; the theme stands in."),
                     name);
  return keep (reader, path, NULL);
}

static guint8
unpremultiply (guint32 pixel, int shift)
{
  guint32 alpha = pixel >> 24;

  return alpha == 0 ? 0 : ((pixel >> shift & 0xFF) * 255 + alpha / 2) / alpha;
}

static SpoorImage *
cut (SpoorImage *whole, SpoorArea area)
{
  const guint32 *pixels = spoor_image_decode (whole)->pixels;
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, area.width, area.height);
  g_autofree char *name =
      g_strdup_printf ("%.*s-%d-%d.png", (int) strcspn (whole->name, "."), whole->name, area.x, area.y);
  g_autoptr (GBytes) png = NULL;
  char *data;
  gsize size;

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      {
        guint32 pixel = pixels[(gsize) (area.y + y) * whole->width + area.x + x];
        guint8 *to = gdk_pixbuf_get_pixels (part) + (gsize) y * gdk_pixbuf_get_rowstride (part) + 4 * x;

        for (int channel = 0; channel < 3; channel++)
          to[channel] = unpremultiply (pixel, 16 - 8 * channel);
        to[3] = pixel >> 24;
      }
  if (!gdk_pixbuf_save_to_buffer (part, &data, &size, "png", NULL, NULL))
    return NULL;
  png = g_bytes_new_take (data, size);
  return spoor_image_new (name, png, NULL);
}

SpoorImage *
spoor_reader_load_crop (SpoorReader *reader, const char *path, SpoorArea area)
{
  SpoorImage *whole = spoor_reader_load_picture (reader, path);
  g_autofree char *key = NULL;
  gpointer image = NULL;

  if (whole == NULL || area.width <= 0 || area.height <= 0)
    return whole;
  if (area.x < 0 || area.y < 0 || area.x >= whole->width || area.y >= whole->height)
    return NULL;
  area.width = MIN (area.width, whole->width - area.x);
  area.height = MIN (area.height, whole->height - area.y);
  if (area.width == whole->width && area.height == whole->height)
    return whole;
  key = g_strdup_printf ("%s\n%d %d %d %d", path, area.x, area.y, area.width, area.height);
  if (g_hash_table_lookup_extended (reader->pictures, key, NULL, &image) ||
      reader->n_pixels > SPOOR_MAX_FILE_MEGAPIXELS * SPOOR_MEGAPIXEL)
    return image;
  return keep (reader, key, cut (whole, area));
}

SpoorArtLayer *
spoor_reader_add_art_layer (SpoorReader *reader, SpoorArtLayerType type, const char *name)
{
  SpoorArtLayer *layer = spoor_art_add_layer (reader->map->art, type, name);

  if (layer == NULL)
    spoor_notes_add (reader->source->art_notes,
                     _ ("Left out the pictures of the layers past the limit of %d."), SPOOR_MAX_ART_LAYERS);
  return layer;
}

int
spoor_reader_add_art_sheet (SpoorReader *reader, SpoorArtSheet *sheet)
{
  GPtrArray *sheets = reader->map->art->sheets;

  if (sheets->len < SPOOR_MAX_SHEETS)
    {
      g_ptr_array_add (sheets, sheet);
      return (int) sheets->len - 1;
    }
  spoor_notes_add (reader->source->art_notes,
                   _ ("Left out the pictures of the tilesets past the limit of %d."), SPOOR_MAX_SHEETS);
  spoor_sheet_unref (sheet);
  return -1;
}

SpoorArtLayer *
spoor_reader_add_backdrop (SpoorReader *reader,
                           const char *name,
                           SpoorImage *image,
                           gint32 transparent,
                           SpoorPoint scale)
{
  SpoorArtSheet *sheet = spoor_sheet_new (image->name, image, image->width, image->height);
  SpoorArtLayer *layer;
  int index;

  sheet->transparent = transparent;
  index = spoor_reader_add_art_sheet (reader, sheet);
  layer = index >= 0 ? spoor_reader_add_art_layer (reader, SPOOR_ART_LAYER_IMAGE, name) : NULL;
  if (layer != NULL)
    spoor_art_layer_add_object (layer,
                                &(SpoorArtObject){ spoor_art_cell (index, 0), 0, image->height * scale.y,
                                                   image->width * scale.x, image->height * scale.y });
  return layer;
}

bool
spoor_parse_colour (const char *text, guint32 *colour)
{
  const char *digits = text + (*text == '#');
  guint64 number;

  if ((strlen (digits) != 6 && strlen (digits) != 8) ||
      !g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT32, &number, NULL))
    return false;
  *colour = number | (strlen (digits) == 6 ? 0xFF000000U : 0);
  return true;
}
