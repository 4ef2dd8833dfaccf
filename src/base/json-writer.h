/* Stable JSON output: the same values give the same bytes, in every locale. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

typedef enum
{
  SPOOR_LAYOUT_LINES,   /* one entry a line */
  SPOOR_LAYOUT_INLINE,  /* on one line, with all that it holds */
  SPOOR_LAYOUT_COMPACT, /* the same with no spaces, for programs */
} SpoorLayout;

typedef struct SpoorWriter SpoorWriter;

SpoorWriter *spoor_writer_new (void);
void spoor_writer_free (SpoorWriter *writer);

/* Returns the text so far, ending in a newline, and empties the writer. */
char *spoor_writer_take (SpoorWriter *writer);

/* `key` is NULL inside an array and at the top. */
void spoor_write_object (SpoorWriter *writer, const char *key, SpoorLayout layout);
void spoor_write_array (SpoorWriter *writer, const char *key, SpoorLayout layout);
void spoor_write_end (SpoorWriter *writer);

/* NULL text is written as null. */
void spoor_write_text (SpoorWriter *writer, const char *key, const char *text);
void spoor_write_text_if_any (SpoorWriter *writer, const char *key, const char *text);
void spoor_write_int (SpoorWriter *writer, const char *key, gint64 number);
void spoor_write_number (SpoorWriter *writer, const char *key, double number);
void spoor_write_bool (SpoorWriter *writer, const char *key, bool value);
void spoor_write_pair (SpoorWriter *writer, const char *key, double first, double second);

/* These write what spoor_read_properties() and spoor_read_unknown() returned, and nothing for NULL. */
void spoor_write_properties (SpoorWriter *writer, const char *properties);
void spoor_write_unknown (SpoorWriter *writer, const char *members);

/* The version of the format that is being written; it starts as 1. Returns the one before. */
int spoor_writer_set_version (SpoorWriter *writer, int version);

/* For what spoor_read_unknown_or_newer() returned. In format 2 a key of the list would gain a meaning that it
 * never had, so it is written as "KEY (format 1)". */
void spoor_write_unknown_or_newer (SpoorWriter *writer, const char *members, const char *const *newer);

/* Fills a buffer with the shortest digits that read back as the same number, and returns it. */
const char *spoor_format_number (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number);

/* A tree as text on one line. */
char *spoor_json_to_text (JsonNode *node);
void spoor_json_append_member (GString *text, const char *key, JsonNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorWriter, spoor_writer_free)
