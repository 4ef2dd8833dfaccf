/* The table of other tools' formats, and the ways in and out through it. */
#pragma once

#include "formats/import/reader.h"
#include "maze/level/level.h"

/* One level on its way out. */
typedef struct
{
  const SpoorMazeLevel *level;
  JsonObject *form;         /* the level as its file has it, without the tiles; the writer may change it */
  const char *tileset_name; /* the picture beside the map */
  GPtrArray *notes;         /* of strings: what the format cannot hold */
} SpoorExport;

typedef struct
{
  const char *title;         /* untranslated */
  const char *extensions[5]; /* without the dot, the usual one first; NULL-terminated */

  /* Whether some UTF-8 text is plainly in this format. */
  bool (*recognise) (const char *text, gsize length);
  void (*read) (SpoorReader *reader, const char *text, gsize length);

  GString *(*write) (const SpoorExport *export); /* may be NULL */
  bool needs_tileset;
} SpoorFormat;

/* NULL-terminated. */
extern const SpoorFormat *const spoor_formats[];

/* By extension alone. May return NULL. */
const SpoorFormat *spoor_format_for_name (const char *path);

/* By content, then by extension. Returns NULL for what is better tried as a Spoor level or pack. */
const SpoorFormat *spoor_format_detect (const char *path, GBytes *bytes);

/* `path` gives the name and finds the files that the map links to. Errors start with it. */
SpoorSource *spoor_source_parse (const SpoorFormat *format, const char *path, GBytes *bytes, GError **error);
SpoorSource *spoor_source_load (const char *path, GError **error);

/* Writes a maze in the format that the path's extension names. `tileset` is the PNG that
 * spoor_tile_sheet_draw() makes; a format that needs it gets it as a file in the same folder. */
bool
spoor_export (const SpoorLevel *level, const char *path, GBytes *tileset, GPtrArray *notes, GError **error);

/* The writers. */
GString *spoor_write_tmx (const SpoorExport *export);
GString *spoor_write_tmj (const SpoorExport *export);
GString *spoor_write_text_maze (const SpoorExport *export);
