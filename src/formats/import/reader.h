/* What the readers of all formats share: filling a SpoorSource, within the limits. */
#pragma once

#include "formats/import/source.h"

/* One file being read. As with a SpoorValue, the first error sticks, and what follows does nothing. */
typedef struct
{
  SpoorSource *source;
  SpoorReadLog log;
  SpoorMap *map;          /* the one being filled */
  GHashTable *map_layers; /* the names that it has used */
} SpoorReader;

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

/* Returns the text of a file that the map names, without failing the reader. */
GBytes *spoor_reader_load_link (SpoorReader *reader, const char *path, GError **error);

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

/* Takes over what the object owns, and returns its symbol; on failure, NULL. `tile` tells nameless objects
 * apart. */
SpoorSymbol *spoor_reader_add_object (SpoorReader *reader,
                                      int layer,
                                      SpoorObject *object,
                                      const char *class,
                                      const char *name,
                                      guint32 tile);

/* Returns an array of SpoorPoint; spoor_box_outline() fills it with a rectangle's corners. */
GArray *spoor_points_new (void);
GArray *spoor_box_outline (double x, double y, double width, double height);

/* The readers. `text` is UTF-8. */
void spoor_read_tmx (SpoorReader *reader, const char *text, gsize length);
void spoor_read_tmj (SpoorReader *reader, const char *text, gsize length);
void spoor_read_ldtk (SpoorReader *reader, const char *text, gsize length);
void spoor_read_moving_ai (SpoorReader *reader, const char *text, gsize length);
void spoor_read_scenario (SpoorReader *reader, const char *text, gsize length);
void spoor_read_text_maze (SpoorReader *reader, const char *contents, gsize length);
