#define _DEFAULT_SOURCE

#include "base/system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file-limits.h"

static bool
fail_with_errno (GError **error, const char *path, int code)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return false;
}

static GBytes *
read_stream (FILE *stream, const char *path, GError **error)
{
  g_autoptr (GByteArray) data = NULL;
  GStatBuf status;
  gsize expected =
      fstat (fileno (stream), &status) == 0 && S_ISREG (status.st_mode) ? (gsize) status.st_size : 0;
  gsize length = 0;

  if (expected <= SPOOR_MAX_FILE_BYTES)
    {
      data = g_byte_array_new ();
      do
        {
          g_byte_array_set_size (data, MIN (MAX (expected + 1, 2 * length + 4096), SPOOR_MAX_FILE_BYTES + 1));
          length += fread (data->data + length, 1, data->len - length, stream);
        }
      while (length == data->len && length <= SPOOR_MAX_FILE_BYTES);
    }
  if (ferror (stream))
    {
      fail_with_errno (error, path, errno);
      return NULL;
    }
  if (data == NULL || length > SPOOR_MAX_FILE_BYTES)
    {
      g_autofree char *name = g_filename_display_name (path);

      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("%s: larger than the limit of %d MiB"), name,
                   SPOOR_MAX_FILE_MIB);
      return NULL;
    }
  g_byte_array_set_size (data, length);
  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

GBytes *
spoor_file_read (const char *path, GError **error)
{
  FILE *stream = g_fopen (path, "rbe");
  GBytes *bytes;

  if (stream == NULL)
    {
      fail_with_errno (error, path, errno);
      return NULL;
    }
  bytes = read_stream (stream, path, error);
  fclose (stream);
  return bytes;
}

static int
write_all (int fd, const char *data, gsize length)
{
  while (length > 0)
    {
      gssize written = write (fd, data, length);

      if (written < 0 && errno != EINTR)
        return errno;
      data += MAX (written, 0);
      length -= MAX (written, 0);
    }
  return 0;
}

/* A device or a pipe cannot be replaced. */
static int
write_in_place (const char *path, const void *data, gsize length)
{
  int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  int code = fd < 0 ? errno : write_all (fd, data, length);

  if (fd >= 0)
    close (fd);
  return code;
}

/* g_file_set_contents() would do this, but its messages name the temporary file, and that file's name can
 * be too long where the real one is not. */
static int
write_beside (const char *path,
              const GStatBuf *old,
              const void *data,
              gsize length,
              GCancellable *cancellable)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".spoor-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  int code;

  if (fd < 0)
    return errno;
  if (old != NULL)
    fchmod (fd, old->st_mode & 07777);
  code = write_all (fd, data, length);
  if (code == 0 && fsync (fd) != 0 && errno != EINVAL)
    code = errno;
  if (close (fd) != 0 && code == 0)
    code = errno;
  if (code == 0 && g_cancellable_is_cancelled (cancellable))
    code = ECANCELED;
  if (code == 0 && g_rename (temporary, path) != 0)
    code = errno;
  if (code != 0)
    g_unlink (temporary);
  return code;
}

bool
spoor_file_write_cancellably (const char *path,
                              const void *data,
                              gsize length,
                              GCancellable *cancellable,
                              GError **error)
{
  GStatBuf old;
  int code;

  if (g_stat (path, &old) != 0)
    code = write_beside (path, NULL, data, length, cancellable);
  else if (!S_ISREG (old.st_mode))
    code = write_in_place (path, data, length);
  else if (g_access (path, W_OK) != 0)
    code = errno;
  else
    {
      char *target = realpath (path, NULL);

      code = write_beside (target != NULL ? target : path, &old, data, length, cancellable);
      free (target);
    }
  if (code == ECANCELED && g_cancellable_set_error_if_cancelled (cancellable, error))
    return false;
  return code == 0 || fail_with_errno (error, path, code);
}

bool
spoor_file_write (const char *path, const void *data, gsize length, GError **error)
{
  return spoor_file_write_cancellably (path, data, length, NULL, error);
}
