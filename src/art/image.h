/* A picture as a file embeds it: the bytes of a PNG. It is immutable, and any thread may hold a reference. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SPOOR_MAX_IMAGE_SIDE 16384
#define SPOOR_MAX_IMAGE_MEGAPIXELS 32
#define SPOOR_MAX_FILE_MEGAPIXELS 128 /* of all the pictures of a file */
#define SPOOR_MEGAPIXEL (G_GINT64_CONSTANT (1) << 20)

/* What decoding a picture gave: one of the two. */
typedef struct
{
  guint32 *pixels; /* premultiplied 0xAARRGGBB, row by row */
  char *damage;    /* a sentence that names the picture */
} SpoorDecoded;

typedef struct
{
  char id[17]; /* the same for the same bytes */
  char *name;  /* of the file that it came from, without its folder */
  char *path;  /* that file, if this process has read it; never saved */
  GBytes *png;
  int width; /* 0 if even its header is damaged */
  int height;

  /*< private >*/
  SpoorDecoded *decoded;
} SpoorImage;

/* Reads only the header, and fails only past the limits: damaged bytes are kept, so that saving loses
 * nothing. */
SpoorImage *spoor_image_new (const char *name, GBytes *png, GError **error);
SpoorImage *spoor_image_ref (SpoorImage *image);
void spoor_image_unref (SpoorImage *image);

bool spoor_image_check_size (const char *name, gint64 width, gint64 height, GError **error);

static inline gint64
spoor_image_count_pixels (const SpoorImage *image)
{
  return (gint64) image->width * image->height;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorImage, spoor_image_unref)
