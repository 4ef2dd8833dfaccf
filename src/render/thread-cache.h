/* Pictures that one thread keeps for itself, so that drawing takes no lock. */
#pragma once

#include <glib.h>

typedef struct
{
  GHashTable *entries;
  gsize bytes;
  guint generation; /* how often it has been emptied */
} SpoorThreadCache;

/* For G_PRIVATE_INIT. */
void spoor_thread_cache_free (gpointer cache);

/* Returns this thread's, whose table is made on first use. `free_entry` frees the values. */
SpoorThreadCache *
spoor_thread_cache_get (GPrivate *key, GHashFunc hash, GEqualFunc equal, GDestroyNotify free_entry);
