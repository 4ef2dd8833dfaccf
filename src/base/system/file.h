/* Whole files in and out: limited reads, decoding, and atomic writes. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#include "base/text.h"

/* Reads a file or a pipe of at most SPOOR_MAX_FILE_BYTES. The error names the file. */
GBytes *spoor_file_read (const char *path, GError **error);

/* Replaces a file all at once, through any symbolic link, keeping its permissions. On failure the old
 * file is whole and the error names it. */
bool spoor_file_write (const char *path, const void *data, gsize length, GError **error);
bool spoor_file_write_cancellably (const char *path,
                                   const void *data,
                                   gsize length,
                                   GCancellable *cancellable,
                                   GError **error);
