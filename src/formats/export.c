/* A level on its way out, with the pictures that go beside it. */
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/json-parse.h"
#include "base/system/file.h"
#include "formats/format.h"

typedef struct
{
  char *name;
  GBytes *bytes;
  bool is_new; /* no file has it yet */
} Picture;

static void
clear_picture (gpointer data)
{
  g_free (((Picture *) data)->name);
  g_bytes_unref (((Picture *) data)->bytes);
}

JsonObject *
spoor_maze_get_form (const SpoorMazeLevel *level, const SpoorLevel *shared, GError **error)
{
  g_autoptr (SpoorMazeLevel) copy = spoor_maze_level (spoor_level_copy (&level->base));
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  spoor_grid_clear (&copy->grid);
  g_clear_pointer (&copy->base.art, spoor_art_unref);
  g_clear_pointer (&copy->base.map_path, g_free);
  spoor_level_write_within (&copy->base, shared, NULL, writer);
  text = spoor_writer_take (writer);
  root = spoor_json_parse_text (text, error);
  return root != NULL ? json_node_dup_object (root) : NULL;
}

/* A picture's name comes from a file that anyone may have written. */
static char *
make_stem (const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *head = g_strndup (name, MIN (dot != NULL ? (gsize) (dot - name) : strlen (name), 100));
  char *stem = g_utf8_make_valid (*head != '\0' ? head : "picture", -1);

  for (char *at = stem; *at != '\0'; at++)
    if (strchr ("/\\:", *at) != NULL || g_ascii_iscntrl (*at) || (at == stem && *at == '.'))
      *at = '_';
  return stem;
}

static const Picture *
find_picture (const SpoorExport *export, const char *name)
{
  for (guint i = 0; i < export->pictures->len; i++)
    if (g_ascii_strcasecmp (g_array_index (export->pictures, Picture, i).name, name) == 0)
      return &g_array_index (export->pictures, Picture, i);
  return NULL;
}

const char *
spoor_export_add_picture (const SpoorExport *export, const char *name, GBytes *png)
{
  g_autofree char *stem = make_stem (name);

  for (guint number = 1;; number++)
    {
      g_autofree char *tried =
          number == 1 ? g_strconcat (stem, ".png", NULL) : g_strdup_printf ("%s-%u.png", stem, number);
      g_autofree char *path = spoor_resolve_link (export->path, tried);
      const Picture *other = find_picture (export, tried);
      bool is_new = !g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK);
      g_autoptr (GBytes) old =
          other == NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR) ? spoor_file_read (path, NULL) : NULL;

      if (other != NULL && g_bytes_equal (other->bytes, png))
        return other->name;
      if (other != NULL || (!is_new && (old == NULL || !g_bytes_equal (old, png))))
        continue;
      if (number > 1 && is_new)
        spoor_notes_add (export->notes,
                         _ ("Wrote a picture as “%s”, since a different file is called “%s.png”."), tried,
                         stem);
      g_array_append_vals (export->pictures,
                           (&(Picture){ g_steal_pointer (&tried), g_bytes_ref (png), is_new }), 1);
      return g_array_index (export->pictures, Picture, export->pictures->len - 1).name;
    }
}

/* The pictures go first, so that a failure leaves an old map as it was. */
static bool
write_files (const SpoorExport *export, const GString *map, GError **error)
{
  g_autoptr (GPtrArray) made = g_ptr_array_new_with_free_func (g_free);
  bool is_written = true;

  for (guint i = 0; is_written && i < export->pictures->len; i++)
    {
      const Picture *picture = &g_array_index (export->pictures, Picture, i);
      g_autofree char *path = spoor_resolve_link (export->path, picture->name);

      is_written =
          !picture->is_new || spoor_file_save (path, &(SpoorFileWrite){ picture->bytes, true }, error);
      if (is_written && picture->is_new)
        g_ptr_array_add (made, g_steal_pointer (&path));
    }
  if (!is_written)
    {
      g_autofree char *name = g_filename_display_name (export->path);

      g_prefix_error (error, "%s: ", name);
    }
  is_written = is_written && spoor_file_write (export->path, map->str, map->len, error);
  for (guint i = 0; !is_written && i < made->len; i++)
    g_unlink (made->pdata[i]);
  return is_written;
}

bool
spoor_export (const SpoorLevel *level, const char *path, GBytes *tileset, GPtrArray *notes, GError **error)
{
  const SpoorFormat *format = spoor_format_for_name (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GArray) pictures = g_array_new (FALSE, FALSE, sizeof (Picture));
  g_autoptr (GString) map = NULL;
  g_autoptr (JsonObject) form = NULL;
  SpoorExport export = { spoor_maze_level (level), .path = path, .tileset = tileset, .pictures = pictures,
                         .notes = notes };

  if (format == NULL || format->write == NULL || export.level == NULL)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                   export.level == NULL ? _ ("%s: only a maze can be exported as a map")
                                        : _ ("%s: a map’s name must end in .tmx, .tmj or .txt"),
                   name);
      return false;
    }
  export.form = form = spoor_maze_get_form (export.level, NULL, error);
  if (form == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return false;
    }
  g_array_set_clear_func (pictures, clear_picture);
  map = format->write (&export);
  if (map->len > SPOOR_MAX_FILE_BYTES)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("%s: larger than the limit of %d MiB"), name,
                   SPOOR_MAX_FILE_MIB);
      return false;
    }
  return write_files (&export, map, error);
}
