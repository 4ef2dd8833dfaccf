/* How the Tiled exporter speaks: export.c says what a map holds, and a spelling puts that as XML or JSON. */
#pragma once

#include "formats/format.h"

/* `out` is the spelling's own. Within one element, attributes come before everything else. */
typedef struct
{
  /* `type` is what JSON calls the element, or NULL if it does not say. */
  void (*open) (gpointer out, const char *element, const char *type);
  void (*close) (gpointer out);
  void (*open_list) (gpointer out, const char *key);
  void (*close_list) (gpointer out, const char *key);

  void (*text) (gpointer out, const char *key, const char *text);
  void (*number) (gpointer out, const char *key, gint64 number);
  void (*flag) (gpointer out, const char *key, bool flag);
  void (*value_flag) (gpointer out, const char *key, bool flag); /* a property's, which XML spells out */

  void (*image) (gpointer out, const char *name, int width, int height);
  void (*cells) (gpointer out, const SpoorGrid *grid);
} SpoorTiledSpelling;

void spoor_tiled_export (const SpoorExport *export, const SpoorTiledSpelling *spelling, gpointer out);

/* Appends a row's gids, with commas between them. */
void spoor_tiled_append_row (GString *text, const SpoorGrid *grid, int y);
