/* What the readers of all formats share: filling a SpoorSource, within the limits. */
#pragma once

#include "formats/import/source.h"

#define SPOOR_FIRST_WORD 0x110000

/* One file being read. As with a SpoorValue, the first error sticks, and what follows does nothing. */
typedef struct
{
  SpoorSource *source;
  SpoorReadLog log;
  SpoorMap *map;          /* the one being filled */
  GHashTable *map_layers; /* the names that it has used */
  GArray *sorts;          /* a SpoorSymbol for each of its objects */
  GPtrArray *words;       /* the cells that are more than one character, from SPOOR_FIRST_WORD */
  GHashTable *word_values;
  GHashTable *pictures;    /* a path to its SpoorImage, or to NULL if it cannot be had */
  const GPtrArray *spares; /* SpoorImages for those that cannot; may be NULL */
  gint64 n_pixels;
} SpoorReader;

void spoor_reader_init (SpoorReader *reader, SpoorSource *source);

/* Ends the last map, and frees all but the source and the error. */
void spoor_reader_finish (SpoorReader *reader);

static inline bool
spoor_reader_ok (const SpoorReader *reader)
{
  return reader->log.error == NULL;
}

/* `code` is a SpoorError. Always returns false. */
bool spoor_reader_fail (SpoorReader *reader, int code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Returns a copy that lives as long as the source; for NULL, an empty string. */
const char *spoor_reader_keep (SpoorReader *reader, const char *text);

/* Returns the path of a file that another one names. */
char *spoor_resolve_link (const char *from, const char *link);

/* Return the bytes, or the text, of a file that the map names, without failing the reader. */
GBytes *spoor_reader_load_bytes (SpoorReader *reader, const char *path, GError **error);
GBytes *spoor_reader_load_link (SpoorReader *reader, const char *path, GError **error);

/* pictures.c. Returns a picture that the reader owns; or, with a note, NULL. */
SpoorImage *spoor_reader_load_picture (SpoorReader *reader, const char *path);

/* The same for a part of one. An empty area is all of it. */
SpoorImage *spoor_reader_load_crop (SpoorReader *reader, const char *path, SpoorArea area);

/* Adds a layer to the map's art; past the limit it returns NULL, with a note. */
SpoorArtLayer *spoor_reader_add_art_layer (SpoorReader *reader, SpoorArtLayerType type, const char *name);

/* Takes a sheet, and returns its index in the map's art; past the limit it returns -1, with a note. */
int spoor_reader_add_art_sheet (SpoorReader *reader, SpoorArtSheet *sheet);

/* Adds a layer that is one picture, with its top left corner at 0, 0. May return NULL. */
SpoorArtLayer *spoor_reader_add_backdrop (SpoorReader *reader,
                                          const char *name,
                                          SpoorImage *image,
                                          gint32 transparent,
                                          SpoorPoint scale);

/* Reads #RRGGBB or #AARRGGBB, with or without the sign, as 0xAARRGGBB. */
bool spoor_parse_colour (const char *text, guint32 *colour);

/* Starts the next map, whose size may be set later. */
bool spoor_reader_add_map (SpoorReader *reader, const char *name);
bool spoor_reader_set_size (SpoorReader *reader, gint64 width, gint64 height);

/* Returns a layer's index, or -1 on failure. Two layers of one map never get the same name. */
int spoor_reader_add_layer (SpoorReader *reader, const char *name, SpoorLayerType type);

/* Adds a sheet of zeros to the map, or returns NULL. Fill it with the file's own numbers, and finish it
 * before adding another. */
SpoorSheet *spoor_reader_add_sheet (SpoorReader *reader, int layer, gint64 width, gint64 height);
void spoor_reader_finish_sheet (SpoorReader *reader, SpoorSheet *sheet);

/* Fills `cells` from exactly `count` numbers between commas, in brackets or not. */
void spoor_value_read_cells (const SpoorValue *value, guint32 *cells, gsize count);

/* objects.c. Takes over what the object owns. `sort` says what it is, in strings that the reader keeps; its
 * key is its picture's. Objects that are alike in all of that share a symbol. */
void spoor_reader_add_object (SpoorReader *reader, SpoorObject *object, const SpoorSymbol *sort);

/* Says that an object's property of this name refers to others. */
void spoor_reader_add_reference (SpoorReader *reader, SpoorObject *object, const char *name);

/* Follows the objects' references, and gives them their symbols. */
void spoor_reader_finish_objects (SpoorReader *reader);
void spoor_object_clear (gpointer data);

/* Returns the index of the layer's symbol with this one's id, which is a copy of it if it is new; or -1. */
int spoor_reader_add_symbol (SpoorReader *reader, const SpoorSymbol *wanted);

/* Returns an array of SpoorPoint; spoor_box_outline() fills it with a rectangle's corners. */
GArray *spoor_points_new (void);
GArray *spoor_box_outline (double x, double y, double width, double height);

/* The readers. `text` is UTF-8, but for XML and PNG. */
void spoor_read_png (SpoorReader *reader, const char *bytes, gsize length);
void spoor_read_tmx (SpoorReader *reader, const char *text, gsize length);
void spoor_read_tmj (SpoorReader *reader, const char *text, gsize length);
void spoor_read_ldtk (SpoorReader *reader, const char *text, gsize length);
void spoor_read_moving_ai (SpoorReader *reader, const char *text, gsize length);
void spoor_read_scenario (SpoorReader *reader, const char *text, gsize length);
void spoor_read_text_maze (SpoorReader *reader, const char *contents, gsize length);
