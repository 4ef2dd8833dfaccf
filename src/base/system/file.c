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

void
spoor_text_set_error (GError **error, int code, const char *text, const char *place, const char *message)
{
  guint line = 1;
  guint column = 1;

  for (const char *c = text; c < place; c++)
    {
      if (*c == '\n' || (*c == '\r' && (c + 1 == place || c[1] != '\n')))
        {
          line++;
          column = 1;
        }
      else if ((*c & 0xC0) != 0x80)
        column++;
    }
  g_set_error (error, SPOOR_ERROR, code, _ ("line %u, column %u: %s"), line, column, message);
}

/* Our formats start with an ASCII character, so a zero beside it tells UTF-16 that has no mark. */
static const char *
find_utf16 (const guint8 *data, gsize length)
{
  if (length < 2)
    return NULL;
  if ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";
  return NULL;
}

GBytes *
spoor_text_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) converted = NULL;
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  const char *utf16 = find_utf16 ((const guint8 *) text, length);
  const char *end;
  gsize mark;

  if (length == 0)
    return g_bytes_new_static ("", 0);
  if (utf16 != NULL)
    {
      char *utf8 = g_convert (text, length, "UTF-8", utf16, NULL, &length, NULL);

      if (utf8 == NULL)
        {
          g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("not UTF-8 or UTF-16 text"));
          return NULL;
        }
      converted = g_bytes_new_take (utf8, length);
      bytes = converted;
      text = utf8;
    }
  mark = length >= 3 && memcmp (text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  if (!g_utf8_validate_len (text + mark, length - mark, &end))
    {
      spoor_text_set_error (error, SPOOR_ERROR_MALFORMED, text + mark, end,
                            *end == '\0' ? _ ("a zero byte cannot stand in text")
                                         : _ ("not UTF-8 text; save the file as UTF-8"));
      return NULL;
    }
  return g_bytes_new_from_bytes (bytes, mark, length - mark);
}

bool
spoor_text_to_number (const char *text, double *number)
{
  g_autofree char *plain = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');
  char *end;

  *number = g_ascii_strtod (plain, &end);
  return end != plain && *end == '\0' && isfinite (*number);
}
