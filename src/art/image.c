#include "art/image.h"

#include <glib/gi18n-lib.h>

#include "base/dice.h"
#include "base/error.h"

bool
spoor_image_check_size (const char *name, gint64 width, gint64 height, GError **error)
{
  if (width <= SPOOR_MAX_IMAGE_SIDE && height <= SPOOR_MAX_IMAGE_SIDE &&
      width * height <= SPOOR_MAX_IMAGE_MEGAPIXELS * SPOOR_MEGAPIXEL)
    return true;
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
               _ ("the picture “%s” is %u×%u pixels; the limits are %d a side and %d megapixels"), name,
               (guint) width, (guint) height, SPOOR_MAX_IMAGE_SIDE, SPOOR_MAX_IMAGE_MEGAPIXELS);
  return false;
}

static guint64
hash_bytes (const guint8 *data, gsize size)
{
  guint64 hash = size;

  for (gsize i = 0; i < size; i += sizeof (guint64))
    {
      guint64 word = 0;

      memcpy (&word, data + i, MIN (sizeof word, size - i));
      hash = spoor_dice_mix (hash, GUINT64_FROM_LE (word));
    }
  return hash;
}

SpoorImage *
spoor_image_new (const char *name, GBytes *png, GError **error)
{
  static const char header[16] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
  gsize size;
  const guint8 *data = g_bytes_get_data (png, &size);
  guint32 sides[2] = { 0, 0 };
  guint64 hash;
  SpoorImage *image;

  if (size >= sizeof header + sizeof sides && memcmp (data, header, sizeof header) == 0)
    memcpy (sides, data + sizeof header, sizeof sides);
  if (!spoor_image_check_size (name, GUINT32_FROM_BE (sides[0]), GUINT32_FROM_BE (sides[1]), error))
    return NULL;
  hash = hash_bytes (data, size);
  image = g_atomic_rc_box_new0 (SpoorImage);
  g_snprintf (image->id, sizeof image->id, "%08x%08x", (guint) (hash >> 32), (guint) hash);
  image->name = g_strdup (name);
  image->png = g_bytes_ref (png);
  if (sides[0] != 0 && sides[1] != 0)
    {
      image->width = (int) GUINT32_FROM_BE (sides[0]);
      image->height = (int) GUINT32_FROM_BE (sides[1]);
    }
  return image;
}

SpoorImage *
spoor_image_ref (SpoorImage *image)
{
  return g_atomic_rc_box_acquire (image);
}

static void
clear_image (gpointer data)
{
  SpoorImage *image = data;

  g_free (image->name);
  g_free (image->path);
  g_bytes_unref (image->png);
  if (image->decoded == NULL)
    return;
  g_free (image->decoded->pixels);
  g_free (image->decoded->damage);
  g_free (image->decoded);
}

void
spoor_image_unref (SpoorImage *image)
{
  g_atomic_rc_box_release_full (image, clear_image);
}
