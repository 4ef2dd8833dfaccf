#include "art/decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/system/file.h"

/* A loader is fed in pieces, so that it can be stopped once it has seen the header. */
#define PIECE 65536

typedef struct
{
  const char *name;
  GError *error;
} Loading;

static void
check_size (GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
  if (loading->error == NULL && !spoor_image_check_size (loading->name, width, height, &loading->error))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static GdkPixbuf *
load_pixbuf (const char *name, GBytes *bytes, const char *type, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, &cause);
  Loading loading = { name };
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (loader != NULL)
    {
      g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &loading);
      for (gsize done = 0; done < size && cause == NULL && loading.error == NULL; done += PIECE)
        gdk_pixbuf_loader_write (loader, data + done, MIN (size - done, PIECE), &cause);
      gdk_pixbuf_loader_close (loader, cause == NULL ? &cause : NULL);
    }
  if (loading.error != NULL)
    g_propagate_error (error, loading.error);
  else if (cause != NULL || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("the picture “%s” is damaged: %s"), name,
                 cause != NULL ? cause->message : _ ("it ends too soon"));
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static guint32 *
premultiply (const GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  guint32 *pixels = g_new (guint32, (gsize) width * height), *to = pixels;

  for (int y = 0; y < height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, from += n_channels)
        {
          guint32 alpha = n_channels == 4 ? from[3] : 255;

          *to++ = alpha << 24 | (from[0] * alpha + 127) / 255 << 16 | (from[1] * alpha + 127) / 255 << 8 |
                  (from[2] * alpha + 127) / 255;
        }
    }
  return pixels;
}

/* The loader takes a PNG that stops part of the way through for a whole one. */
static bool
has_end (GBytes *png)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (png, &size);

  for (gsize end = size; end >= 8; end--)
    if (memcmp (data + end - 8, "IEND\xAE\x42\x60\x82", 8) == 0)
      return true;
  return false;
}

static SpoorDecoded *
decode (const SpoorImage *image)
{
  SpoorDecoded *decoded = g_new0 (SpoorDecoded, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = load_pixbuf (image->name, image->png, "png", &error);

  if (error != NULL)
    decoded->damage = g_strdup (error->message);
  else if (gdk_pixbuf_get_width (pixbuf) != image->width || gdk_pixbuf_get_height (pixbuf) != image->height ||
           !has_end (image->png))
    decoded->damage =
        g_strdup_printf (_ ("the picture “%s” is damaged: %s"), image->name, _ ("it ends too soon"));
  else
    decoded->pixels = premultiply (pixbuf);
  return decoded;
}

const SpoorDecoded *
spoor_image_decode (SpoorImage *image)
{
  if (g_once_init_enter (&image->decoded))
    g_once_init_leave (&image->decoded, decode (image));
  return image->decoded;
}

/* gdk-pixbuf knows many more, some through loaders that were never meant for a stranger's file. */
static const char *
find_type (GBytes *bytes)
{
  static const char *const types[][2] = {
    { "\x89PNG", "png" }, { "\xFF\xD8\xFF", "jpeg" }, { "GIF8", "gif" }, { "BM", "bmp" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_bytes_get_size (bytes) > strlen (types[i][0]) &&
        memcmp (g_bytes_get_data (bytes, NULL), types[i][0], strlen (types[i][0])) == 0)
      return types[i][1];
  return NULL;
}

static GBytes *
make_png (const char *name, GBytes *bytes, GError **error)
{
  const char *type = find_type (bytes);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  char *data;
  gsize size;

  if (type == NULL)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                   _ ("“%s” is not a PNG, JPEG, GIF or BMP picture"), name);
      return NULL;
    }
  if (g_str_equal (type, "png"))
    return g_bytes_ref (bytes);
  pixbuf = load_pixbuf (name, bytes, type, error);
  if (pixbuf == NULL || !gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", error, NULL))
    return NULL;
  return g_bytes_new_take (data, size);
}

SpoorImage *
spoor_image_load_bytes (const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) png = make_png (name, bytes, error);
  g_autoptr (SpoorImage) image = png != NULL ? spoor_image_new (name, png, error) : NULL;

  if (image == NULL || spoor_image_decode (image)->damage == NULL)
    return g_steal_pointer (&image);
  g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, image->decoded->damage);
  return NULL;
}

SpoorImage *
spoor_image_load (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) bytes = spoor_file_read (path, error);
  SpoorImage *image = bytes != NULL ? spoor_image_load_bytes (name, bytes, error) : NULL;

  if (image != NULL)
    image->path = g_canonicalize_filename (path, NULL);
  return image;
}
