#include "render/thread-cache.h"

void
spoor_thread_cache_free (gpointer cache)
{
  g_hash_table_unref (((SpoorThreadCache *) cache)->entries);
  g_free (cache);
}

SpoorThreadCache *
spoor_thread_cache_get (GPrivate *key, GHashFunc hash, GEqualFunc equal, GDestroyNotify free_entry)
{
  SpoorThreadCache *cache = g_private_get (key);

  if (cache == NULL)
    {
      cache = g_new0 (SpoorThreadCache, 1);
      cache->entries = g_hash_table_new_full (hash, equal, NULL, free_entry);
      g_private_set (key, cache);
    }
  return cache;
}
