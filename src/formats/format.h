/* The table of other tools' formats, and the ways in and out through it. */
#pragma once

#include "formats/import/reader.h"
#include "maze/level/level.h"

/* One level on its way out. */
typedef struct
{
  const SpoorMazeLevel *level;
  JsonObject *form; /* the level as its file has it, without the tiles; the writer may change it */
  const char *path;
  GBytes *tileset;  /* Spoor's own tiles, as a PNG */
  GArray *pictures; /* the files to write beside the map */
  GPtrArray *notes; /* of strings: what the format cannot hold */
} SpoorExport;

typedef struct
{
  const char *title;         /* untranslated */
  const char *extensions[7]; /* without the dot, the usual one first; NULL-terminated */

  /* Whether some UTF-8 text is plainly in this format. */
  bool (*recognise) (const char *text, gsize length);
  void (*read) (SpoorReader *reader, const char *text, gsize length);

  GString *(*write) (const SpoorExport *export); /* may be NULL */
  bool needs_tileset;
  bool reads_bytes; /* it sees to the encoding itself */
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

/* One of the SpoorImages stands in for a picture of its name that cannot be read. */
SpoorSource *spoor_source_load_with_spares (const char *path, const GPtrArray *spares, GError **error);

/* Writes a maze in the format that the path's extension names. `tileset` is the PNG that
 * spoor_tile_sheet_draw() makes; a format that needs it gets it as a file in the same folder. */
bool
spoor_export (const SpoorLevel *level, const char *path, GBytes *tileset, GPtrArray *notes, GError **error);

/* Returns the name of a file beside the map that will hold a picture: the one asked for, unless a different
 * file has that. */
const char *spoor_export_add_picture (const SpoorExport *export, const char *name, GBytes *png);

/* A level as its file has it, without its tiles, art and link. `shared` is as for spoor_level_write_within().
 * Going through this means that a new key is exported and merged with no change here. */
JsonObject *spoor_maze_get_form (const SpoorMazeLevel *level, const SpoorLevel *shared, GError **error);

/* Whether a picture is black and white, and so can be read as a maze. */
bool spoor_picture_is_maze (GBytes *bytes);

/* A Tiled tileset on its own, with all of its pictures. */
SpoorArtSheet *spoor_tiled_read_sheet (const char *path, GError **error);

/* The writers. */
GString *spoor_write_tmx (const SpoorExport *export);
GString *spoor_write_tmj (const SpoorExport *export);
GString *spoor_write_text_maze (const SpoorExport *export);
