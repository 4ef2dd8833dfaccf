#include "app/import/pictures.h"

#define MAX_PIXELS ((gint64) 64 << 20) /* in all */

struct SpoorPictures
{
  GHashTable *sheets; /* GdkPixbufs by path */
};

static GdkPixbuf *
load_sheet (const char *path, gint64 *pixels_left)
{
  int width = 0;
  int height = 0;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info (path, &width, &height) == NULL || (gint64) width * height > *pixels_left)
    return NULL;
  *pixels_left -= (gint64) width * height;
  return gdk_pixbuf_new_from_file (path, NULL);
}

SpoorPictures *
spoor_pictures_load (const SpoorSource *source, GCancellable *cancellable)
{
  SpoorPictures *pictures = g_new (SpoorPictures, 1);
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);
  gint64 pixels_left = MAX_PIXELS;

  pictures->sheets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  for (guint i = 0; i < source->symbols->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const char *path = spoor_source_get_symbol (source, i)->image;
      GdkPixbuf *sheet = g_hash_table_add (tried, (gpointer) path) ? load_sheet (path, &pixels_left) : NULL;

      if (sheet != NULL)
        g_hash_table_insert (pictures->sheets, g_strdup (path), sheet);
    }
  return pictures;
}

void
spoor_pictures_free (SpoorPictures *pictures)
{
  g_hash_table_unref (pictures->sheets);
  g_free (pictures);
}

static GdkPixbuf *
cut_picture (GdkPixbuf *sheet, SpoorArea crop, int side)
{
  g_autoptr (GdkPixbuf) part = NULL;
  int longer;

  if (crop.width <= 0 || crop.height <= 0)
    crop = (SpoorArea){ 0, 0, gdk_pixbuf_get_width (sheet), gdk_pixbuf_get_height (sheet) };
  if (crop.x < 0 || crop.y < 0 || crop.width > gdk_pixbuf_get_width (sheet) - crop.x ||
      crop.height > gdk_pixbuf_get_height (sheet) - crop.y)
    return NULL;
  part = gdk_pixbuf_new_subpixbuf (sheet, crop.x, crop.y, crop.width, crop.height);
  longer = MAX (crop.width, crop.height);

  /* Pixel art stays sharp when it grows. */
  return gdk_pixbuf_scale_simple (part, MAX (crop.width * side / longer, 1),
                                  MAX (crop.height * side / longer, 1),
                                  longer <= side ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
}

static GdkPixbuf *
paint_patch (const char *colour, int side)
{
  GdkPixbuf *patch;
  GdkRGBA rgba;

  if (!gdk_rgba_parse (&rgba, colour))
    return NULL;
  patch = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, side, side);
  gdk_pixbuf_fill (patch, (guint32) (rgba.red * 255) << 24 | (guint32) (rgba.green * 255) << 16 |
                              (guint32) (rgba.blue * 255) << 8);
  return patch;
}

GdkTexture *
spoor_pictures_cut (const SpoorPictures *pictures, const SpoorSymbol *symbol, int side)
{
  GdkPixbuf *sheet = g_hash_table_lookup (pictures->sheets, symbol->image);
  g_autoptr (GdkPixbuf) picture = sheet != NULL ? cut_picture (sheet, symbol->crop, side) : NULL;

  if (picture == NULL)
    picture = paint_patch (symbol->colour, side);
  return picture != NULL ? gdk_texture_new_for_pixbuf (picture) : NULL;
}
