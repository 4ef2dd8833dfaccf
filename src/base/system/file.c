#define _DEFAULT_SOURCE

#include "base/system/file.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"
#include "base/file-limits.h"

#define READ_BYTES 65536

/* The local file system's own, since asking GIO for its default would start the desktop's daemons. */
static GFile *
get_file (const char *path)
{
  g_autofree char *resolved = spoor_file_resolve (path);

  return g_vfs_get_file_for_path (g_vfs_get_local (), resolved);
}

char *
spoor_file_resolve (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  char *whole = realpath (path, NULL);
  char *parent = whole == NULL && *path != '\0' ? realpath (folder, NULL) : NULL;
  char *resolved =
      parent != NULL ? g_build_filename (parent, name, NULL) : g_strdup (whole != NULL ? whole : path);

  free (parent);
  free (whole);
  return resolved;
}

/* GIO names the resolved file, or its own temporary one, before the cause; people know the path that they
 * gave. */
static void
name_error (GError **error, const char *path, const GError *cause)
{
  g_autofree char *name = g_filename_display_name (path);
  const char *reason = g_strrstr (cause->message, ": ");

  g_set_error (error, cause->domain, cause->code, "%s: %s", name,
               reason != NULL ? reason + 2 : cause->message);
}

/* g_file_load_bytes() has no limit, and a pipe or a device has no size to ask for beforehand. */
static GBytes *
load (GFile *file, char **etag, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GFileInfo) info =
      stream != NULL ? g_file_input_stream_query_info (stream, "standard::size,etag::value", NULL, error)
                     : NULL;
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gsize expected = info != NULL ? g_file_info_get_size (info) : 0;
  gsize length = 0;
  gsize added;

  if (info == NULL)
    return NULL;
  while (length == data->len && MAX (length, expected) <= SPOOR_MAX_FILE_BYTES)
    {
      g_byte_array_set_size (data,
                             MIN (MAX (expected + 1, 2 * length + READ_BYTES), SPOOR_MAX_FILE_BYTES + 1));
      if (!g_input_stream_read_all (G_INPUT_STREAM (stream), data->data + length, data->len - length, &added,
                                    NULL, error))
        return NULL;
      length += added;
    }
  if (MAX (length, expected) > SPOOR_MAX_FILE_BYTES)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("%s: larger than the limit of %d MiB"), "",
                   SPOOR_MAX_FILE_MIB);
      return NULL;
    }
  if (etag != NULL)
    *etag = g_strdup (g_file_info_get_etag (info));
  return g_byte_array_free_to_bytes (g_byte_array_set_size (g_steal_pointer (&data), length));
}

GBytes *
spoor_file_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = get_file (path);
  g_autoptr (GError) cause = NULL;
  GBytes *bytes = load (file, NULL, &cause);

  if (bytes == NULL)
    name_error (error, path, cause);
  return bytes;
}

/* Takes the stream. After a failed write, g_file_replace_contents() would put the half-written file in the
 * old one's place; a cancelled close discards it. */
static bool
pour (GFileOutputStream *taken, GBytes *bytes, GError **error)
{
  g_autoptr (GOutputStream) stream = G_OUTPUT_STREAM (taken);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (g_bytes_get_size (bytes) == 0 ||
      g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, NULL,
                                 error))
    return g_output_stream_close (stream, NULL, error);
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return false;
}

/* To keep a link or an owner GIO writes in place, and it also does so for a new file. A failure then needs
 * undoing. */
static void
restore (GFile *file, GBytes *old)
{
  g_autoptr (GBytes) now = load (file, NULL, NULL);
  GFileOutputStream *stream = now == NULL || !g_bytes_equal (now, old)
                                  ? g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL)
                                  : NULL;

  if (stream != NULL)
    pour (stream, old, NULL);
}

static bool
replace (GFile *file, const SpoorFileWrite *request, GError **error)
{
  const char *path = g_file_peek_path (file);
  bool existed = g_file_test (path, G_FILE_TEST_EXISTS);
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) old = existed ? load (file, &etag, NULL) : NULL;
  GFileOutputStream *stream;

  if (request->is_checked && existed && g_access (path, R_OK) == 0 &&
      (old == NULL || request->known == NULL || !g_bytes_equal (old, request->known)))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("another program has changed the file"));
      return false;
    }
  stream = g_file_replace (file, request->is_checked ? etag : NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  if (stream == NULL)
    return false;
  if (pour (stream, request->bytes, error))
    return true;
  if (old != NULL)
    restore (file, old);
  else if (!existed)
    {
      g_autofree char *made = spoor_file_resolve (path);

      g_unlink (made);
    }
  return false;
}

/* GIO checks an etag as it opens the file, long before it renames. The lock keeps Spoor's other writers out
 * meanwhile; it is on the folder because the file itself is replaced. */
static bool
replace_in_turn (GFile *file, const SpoorFileWrite *request, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  int lock = request->is_checked ? g_open (folder, O_RDONLY | O_CLOEXEC, 0) : -1;
  bool is_written;

  if (lock >= 0)
    flock (lock, LOCK_EX);
  is_written = replace (file, request, error);
  if (lock >= 0)
    close (lock);
  return is_written;
}

/* A device or a pipe cannot be replaced. */
static bool
append (GFile *file, GBytes *bytes, GError **error)
{
  GFileOutputStream *stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL && pour (stream, bytes, error);
}

bool
spoor_file_save (const char *path, const SpoorFileWrite *request, GError **error)
{
  g_autoptr (GFile) file = get_file (path);
  g_autoptr (GError) cause = NULL;
  bool is_special = g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR);

  if (g_cancellable_set_error_if_cancelled (request->cancellable, error))
    return false;
  if (is_special ? append (file, request->bytes, &cause) : replace_in_turn (file, request, &cause))
    return true;
  name_error (error, path, cause);
  return false;
}

bool
spoor_file_write (const char *path, const void *data, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, length);

  return spoor_file_save (path, &(SpoorFileWrite){ bytes }, error);
}
