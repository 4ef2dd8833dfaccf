#include "render/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"
#include "base/system/file.h"
#include "render/art/alone.h"

#define MARGIN 32
#define SUITABLE_SIDE 4096
#define BACKGROUND 0x16141B

typedef enum
{
  FORMAT_PNG,
  FORMAT_SVG,
  FORMAT_PDF,
  FORMAT_UNKNOWN
} Format;

static Format
find_format (const char *path)
{
  static const char *const extensions[] = { ".png", ".svg", ".pdf" };
  const char *extension = strrchr (path, '.');
  Format format = 0;

  while (format < FORMAT_UNKNOWN &&
         (extension == NULL || g_ascii_strcasecmp (extension, extensions[format]) != 0))
    format++;
  return format;
}

bool
spoor_picture_is_supported (const char *path)
{
  return find_format (path) != FORMAT_UNKNOWN;
}

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
encode (const SpoorScene *scene, const SpoorCamera *camera, Format format, GByteArray *bytes)
{
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;

  if (format == FORMAT_PNG)
    surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, camera->width, camera->height);
  else if (format == FORMAT_SVG)
    surface = cairo_svg_surface_create_for_stream (collect, bytes, camera->width, camera->height);
  else
    surface = cairo_pdf_surface_create_for_stream (collect, bytes, camera->width, camera->height);
  cr = cairo_create (surface);
  spoor_set_colour (cr, BACKGROUND, 1);
  cairo_paint (cr);
  spoor_scene_draw (scene, camera, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (format == FORMAT_PNG && status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, collect, bytes);
  cairo_surface_destroy (surface);
  return status;
}

bool
spoor_picture_save (const SpoorScene *scene, double zoom, const char *path, GError **error)
{
  const SpoorPainter *painter = spoor_painter_for (scene->level);
  SpoorPoint size = painter->get_size (scene->level);
  double longer = MAX (size.x, size.y);
  double scale =
      zoom > 0 ? zoom * painter->natural_scale : MIN (1.5 * painter->natural_scale, SUITABLE_SIDE / longer);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  SpoorCamera camera = { { -MARGIN / scale, -MARGIN / scale }, scale };
  cairo_status_t status;

  if (!spoor_picture_is_supported (path))
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                   _ ("%s: a picture’s name must end in .png, .svg or .pdf"), name);
      return false;
    }
  if (longer * scale > SPOOR_MAX_PICTURE_SIDE)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                   _ ("%s: the picture would pass the limit of %d pixels a side"), name,
                   SPOOR_MAX_PICTURE_SIDE);
      return false;
    }
  camera.width = (int) ceil (size.x * scale) + 2 * MARGIN;
  camera.height = (int) ceil (size.y * scale) + 2 * MARGIN;
  status = encode (scene, &camera, find_format (path), bytes);
  if (status == CAIRO_STATUS_SUCCESS)
    return spoor_file_write (path, bytes->data, bytes->len, error);
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", name, cairo_status_to_string (status));
  return false;
}

bool
spoor_picture_save_art (const SpoorLevel *level, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface;
  cairo_status_t status;

  if (find_format (path) != FORMAT_PNG)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("%s: art alone is written only as .png"),
                   name);
      return false;
    }
  if ((surface = spoor_art_draw_alone (level, error)) == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return false;
    }
  status = cairo_surface_write_to_png_stream (surface, collect, bytes);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return spoor_file_write (path, bytes->data, bytes->len, error);
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", name, cairo_status_to_string (status));
  return false;
}
