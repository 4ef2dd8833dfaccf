/* Tiled's JSON spelling. */
#include "formats/tiled/writer.h"

static void
open_object (gpointer out, const char *element, const char *type)
{
  bool is_small = g_str_equal (element, "property") || g_str_equal (element, "tile");

  spoor_write_object (out, NULL, is_small ? SPOOR_LAYOUT_INLINE : SPOOR_LAYOUT_LINES);
  spoor_write_text_if_any (out, "type", type);
}

static void
close_object (gpointer out)
{
  spoor_write_end (out);
}

static void
open_list (gpointer out, const char *key)
{
  spoor_write_array (out, key, SPOOR_LAYOUT_LINES);
}

static void
close_list (gpointer out, const char *key)
{
  spoor_write_end (out);
}

static void
write_text (gpointer out, const char *key, const char *text)
{
  spoor_write_text (out, key, text);
}

static void
write_number (gpointer out, const char *key, gint64 number)
{
  spoor_write_int (out, key, number);
}

static void
write_flag (gpointer out, const char *key, bool flag)
{
  spoor_write_bool (out, key, flag);
}

static void
write_image (gpointer out, const char *name, int width, int height)
{
  spoor_write_text (out, "image", name);
  spoor_write_int (out, "imagewidth", width);
  spoor_write_int (out, "imageheight", height);
}

static void
write_cells (gpointer out, const SpoorGrid *grid)
{
  g_autoptr (GString) row = g_string_new (NULL);

  spoor_write_array (out, "data", SPOOR_LAYOUT_LINES);
  for (int y = 0; y < grid->height; y++)
    {
      spoor_tiled_append_row (g_string_truncate (row, 0), grid, y);
      spoor_write_unknown (out, row->str);
    }
  spoor_write_end (out);
}

GString *
spoor_write_tmj (const SpoorExport *export)
{
  static const SpoorTiledSpelling spelling = { open_object, close_object, open_list,  close_list,
                                               write_text,  write_number, write_flag, write_flag,
                                               write_image, write_cells };
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autofree char *text = NULL;

  spoor_tiled_export (export, &spelling, writer);
  text = spoor_writer_take (writer);
  return g_string_new (text);
}
