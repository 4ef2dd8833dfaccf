/* Pictures to pixels. This is the only part of the art that needs gdk-pixbuf. */
#pragma once

#include "art/image.h"

/* Decodes a picture the first time that any thread asks. The image owns the result. */
const SpoorDecoded *spoor_image_decode (SpoorImage *image);

/* Reads a PNG, JPEG, GIF or BMP file, and embeds any but the first as a PNG. Refuses one past the limits
 * from its header, and one that is damaged. The error names the file. */
SpoorImage *spoor_image_load (const char *path, GError **error);

/* The same for bytes that are at hand. */
SpoorImage *spoor_image_load_bytes (const char *name, GBytes *bytes, GError **error);
