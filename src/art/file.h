/* Art in a file: the `art` of a level and of a pack. A pack holds every picture and the shared skin once, for
 * all of its levels. */
#pragma once

#include "art/art.h"
#include "base/json-reader.h"
#include "base/json-writer.h"

/* Of all the layers of a file, counting each patch that is not empty in full. */
#define SPOOR_MAX_FILE_MEGACELLS 96

/* What the levels of one file share, while it is read or written. */
typedef struct SpoorArtFile SpoorArtFile;

SpoorArtFile *spoor_art_file_new (void);
void spoor_art_file_free (SpoorArtFile *file);

/* read.c. Each takes an `art` that may be absent. A pack's goes before its levels'; those may be NULL. */
void spoor_art_read_shared (SpoorArtFile *file, const SpoorValue *value);
SpoorArt *spoor_art_read (SpoorArtFile *file, const SpoorValue *value);

/* write.c. For a pack, first note the art of each level, even NULL. A level on its own is written with a
 * NULL `file`. Nothing is written where there is nothing to say. */
void spoor_art_file_note (SpoorArtFile *file, const SpoorArt *art);
void spoor_art_write (const SpoorArtFile *file, const SpoorArt *art, SpoorWriter *writer);
void spoor_art_write_shared (const SpoorArtFile *file, SpoorWriter *writer);

/* Whether the pack has a skin. `file` may be NULL. */
bool spoor_art_file_has_skin (const SpoorArtFile *file);

/* Whether what has been noted or read is within the limits of a file. */
bool spoor_art_file_check (const SpoorArtFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorArtFile, spoor_art_file_free)
