/* What reading and writing art share. */
#pragma once

#include "art/file.h"

struct SpoorArtFile
{
  GPtrArray *images;
  GHashTable *images_by_id; /* when reading, by what the file calls them */
  SpoorSkin *skin;          /* the shared one, or NULL */
  gint64 n_pixels;
  gint64 n_cells;
};

/* As files spell them, NULL-terminated. */
extern const char *const spoor_layer_words[];
extern const char *const spoor_subject_words[];
extern const char *const spoor_facing_words[];
extern const char *const spoor_join_words[];
extern const char *const spoor_wang_words[];

void spoor_art_file_add_image (SpoorArtFile *file, const char *id, SpoorImage *image);
