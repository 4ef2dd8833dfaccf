/* Tiled's XML spelling. */
#include "formats/tiled/writer.h"

#define MAX_DEPTH 8

typedef struct
{
  GString *text;
  const char *open[MAX_DEPTH];
  int depth;
  bool is_in_tag;
} Xml;

static void
open_element (gpointer out, const char *element, const char *type)
{
  Xml *xml = out;

  g_string_append_printf (xml->text, "%s%*s<%s", xml->is_in_tag ? ">\n" : "", xml->depth, "", element);
  xml->open[xml->depth++] = element;
  xml->is_in_tag = true;
}

static void
close_element (gpointer out)
{
  Xml *xml = out;

  xml->depth--;
  if (xml->is_in_tag)
    g_string_append (xml->text, "/>\n");
  else
    g_string_append_printf (xml->text, "%*s</%s>\n", xml->depth, "", xml->open[xml->depth]);
  xml->is_in_tag = false;
}

/* Only the properties have an element round them. */
static void
open_list (gpointer out, const char *key)
{
  if (g_str_equal (key, "properties"))
    open_element (out, key, NULL);
}

static void
close_list (gpointer out, const char *key)
{
  if (g_str_equal (key, "properties"))
    close_element (out);
}

static void
write_text (gpointer out, const char *key, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (((Xml *) out)->text, " %s=\"%s\"", key, escaped);
}

static void
write_number (gpointer out, const char *key, gint64 number)
{
  g_string_append_printf (((Xml *) out)->text, " %s=\"%" G_GINT64_FORMAT "\"", key, number);
}

static void
write_flag (gpointer out, const char *key, bool flag)
{
  write_number (out, key, flag);
}

static void
write_value_flag (gpointer out, const char *key, bool flag)
{
  write_text (out, key, flag ? "true" : "false");
}

static void
write_image (gpointer out, const char *name, int width, int height)
{
  open_element (out, "image", NULL);
  write_text (out, "source", name);
  write_number (out, "width", width);
  write_number (out, "height", height);
  close_element (out);
}

static void
write_cells (gpointer out, const SpoorGrid *grid)
{
  Xml *xml = out;

  open_element (out, "data", NULL);
  write_text (out, "encoding", "csv");
  g_string_append (xml->text, ">\n");
  xml->is_in_tag = false;
  for (int y = 0; y < grid->height; y++)
    {
      spoor_tiled_append_row (xml->text, grid, y);
      g_string_append (xml->text, y + 1 < grid->height ? ",\n" : "\n");
    }
  close_element (out);
}

GString *
spoor_write_tmx (const SpoorExport *export)
{
  static const SpoorTiledSpelling spelling = { open_element, close_element, open_list,  close_list,
                                               write_text,   write_number,  write_flag, write_value_flag,
                                               write_image,  write_cells };
  Xml xml = { g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n") };

  spoor_tiled_export (export, &spelling, &xml);
  return xml.text;
}
