/* A pack as one web page that plays it, and asks for nothing else. */
#pragma once

#include "core/pack.h"

/* Whether this build has the WebAssembly to make one. If not, the error says why. */
bool spoor_page_is_available (GError **error);
/* Whether a file's name asks for a page. */
bool spoor_page_is_named (const char *path);

/* The page speaks the language that this program does. The pack must be self-contained. */
bool spoor_page_save (const SpoorPack *pack, const char *path, GError **error);
