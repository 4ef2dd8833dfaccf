/* Whole files in and out, through GIO. Every error names the file. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Reads a file or a pipe of at most SPOOR_MAX_FILE_BYTES. */
GBytes *spoor_file_read (const char *path, GError **error);

/* Replaces a file through any symbolic link, keeping its permissions, owner and hard links. On failure the
 * old contents stay. */
bool spoor_file_write (const char *path, const void *data, gsize length, GError **error);

typedef struct
{
  GBytes *bytes;

  /* A checked write fails with G_IO_ERROR_WRONG_ETAG if there is a file that does not hold `known`, which is
   * what was read from it, or NULL if none is expected. Of several at once, only one succeeds. */
  bool is_checked;
  GBytes *known;

  GCancellable *cancellable; /* heeded until the file is opened; may be NULL */
} SpoorFileWrite;

bool spoor_file_save (const char *path, const SpoorFileWrite *request, GError **error);

/* The path with its symbolic links followed, as far as they lead anywhere. */
char *spoor_file_resolve (const char *path);
