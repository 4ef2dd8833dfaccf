/* Notices when the map that a document is linked to, or a file of that map, no longer gives what it gave. */
#pragma once

#include "edit/document.h"

typedef struct SpoorMapWatch SpoorMapWatch;

/* `is_news` is false when it only says again that the map differs. */
typedef void (*SpoorMapWatched) (bool differs, bool is_news, gpointer data);

SpoorMapWatch *spoor_map_watch_new (SpoorDocument *document, SpoorMapWatched watched, gpointer data);
void spoor_map_watch_free (SpoorMapWatch *watch);

/* The map of the current level, or else of the first that has one; or NULL. */
const char *spoor_document_find_map (SpoorDocument *document);
