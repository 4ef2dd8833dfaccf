/* The kinds of level that this Spoor knows, and the ways to read a file of any of them. */
#pragma once

#include "core/pack.h"

/* NULL-terminated. A file that names no kind is of the first. */
extern const SpoorKind *const spoor_kinds[];

/* Read a level or a pack. Errors from spoor_pack_load() start with the file's name. */
SpoorPack *spoor_pack_parse (GBytes *bytes, GError **error);
SpoorPack *spoor_pack_load (const char *path, GError **error);

/* Reads a level, or a pack's first, from JSON text. */
SpoorLevel *spoor_level_parse (const char *text, GError **error);
