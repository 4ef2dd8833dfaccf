/* GHashTable, with a chain for each bucket. */
#include <glib.h>

#define FIRST_BUCKETS 8

typedef struct Entry
{
  gpointer key;
  gpointer value;
  guint hash;
  struct Entry *next;
} Entry;

struct _GHashTable
{
  GHashFunc hash;
  GEqualFunc equal;
  GDestroyNotify free_key;
  GDestroyNotify free_value;
  guint count;
  guint n_buckets; /* a power of two */
  Entry **buckets;
};

guint
g_str_hash (gconstpointer text)
{
  guint hash = 5381;

  for (const signed char *c = text; *c != '\0'; c++)
    hash = hash * 33 + *c;
  return hash;
}

guint
g_direct_hash (gconstpointer pointer)
{
  return GPOINTER_TO_UINT (pointer);
}

gboolean
g_direct_equal (gconstpointer a, gconstpointer b)
{
  return a == b;
}

GHashTable *
g_hash_table_new_full (GHashFunc hash, GEqualFunc equal, GDestroyNotify free_key, GDestroyNotify free_value)
{
  GHashTable *table = g_atomic_rc_box_new (GHashTable);

  *table = (GHashTable){ hash != NULL ? hash : g_direct_hash,
                         equal != NULL ? equal : g_direct_equal,
                         free_key,
                         free_value,
                         0,
                         FIRST_BUCKETS,
                         g_new0 (Entry *, FIRST_BUCKETS) };
  return table;
}

GHashTable *
g_hash_table_new (GHashFunc hash, GEqualFunc equal)
{
  return g_hash_table_new_full (hash, equal, NULL, NULL);
}

/* Pointers have their low bits in common, so the bucket comes from the high bits of a product. */
static Entry **
get_bucket (const GHashTable *table, guint hash)
{
  return &table->buckets[(guint64) (hash * 0x9E3779B9U) * table->n_buckets >> 32];
}

/* Returns the link to the key's entry, or the NULL at the end of its chain. */
static Entry **
find (const GHashTable *table, gconstpointer key)
{
  guint hash = table->hash (key);
  Entry **link = get_bucket (table, hash);

  while (*link != NULL && ((*link)->hash != hash || !table->equal ((*link)->key, key)))
    link = &(*link)->next;
  return link;
}

static void
grow (GHashTable *table)
{
  g_autofree Entry **old = table->buckets;

  table->n_buckets *= 2;
  table->buckets = g_new0 (Entry *, table->n_buckets);
  for (guint i = 0; i < table->n_buckets / 2; i++)
    for (Entry *entry = old[i], *next; entry != NULL; entry = next)
      {
        next = entry->next;
        entry->next = *get_bucket (table, entry->hash);
        *get_bucket (table, entry->hash) = entry;
      }
}

static void
drop (const GHashTable *table, gpointer key, gpointer value)
{
  if (table->free_key != NULL)
    table->free_key (key);
  if (table->free_value != NULL)
    table->free_value (value);
}

static gboolean
put (GHashTable *table, gpointer key, gpointer value, gboolean keeps_old_key)
{
  Entry **link = find (table, key);
  Entry *entry = *link;

  if (entry != NULL)
    {
      drop (table, keeps_old_key ? key : entry->key, entry->value);
      entry->key = keeps_old_key ? entry->key : key;
      entry->value = value;
      return FALSE;
    }
  *link = g_memdup2 (&(Entry){ key, value, table->hash (key) }, sizeof (Entry));
  if (++table->count > table->n_buckets)
    grow (table);
  return TRUE;
}

gboolean
g_hash_table_insert (GHashTable *table, gpointer key, gpointer value)
{
  return put (table, key, value, TRUE);
}

gboolean
g_hash_table_replace (GHashTable *table, gpointer key, gpointer value)
{
  return put (table, key, value, FALSE);
}

gboolean
g_hash_table_add (GHashTable *table, gpointer key)
{
  return put (table, key, key, FALSE);
}

gpointer
g_hash_table_lookup (GHashTable *table, gconstpointer key)
{
  const Entry *entry = *find (table, key);

  return entry != NULL ? entry->value : NULL;
}

gboolean
g_hash_table_contains (GHashTable *table, gconstpointer key)
{
  return *find (table, key) != NULL;
}

guint
g_hash_table_size (GHashTable *table)
{
  return table->count;
}

static gboolean
unlink_entry (GHashTable *table, Entry **link)
{
  Entry *entry = *link;

  if (entry == NULL)
    return FALSE;
  *link = entry->next;
  table->count--;
  drop (table, entry->key, entry->value);
  g_free (entry);
  return TRUE;
}

gboolean
g_hash_table_remove (GHashTable *table, gconstpointer key)
{
  return unlink_entry (table, find (table, key));
}

void
g_hash_table_remove_all (GHashTable *table)
{
  for (guint i = 0; i < table->n_buckets; i++)
    while (unlink_entry (table, &table->buckets[i]))
      continue;
}

static void
clear_table (gpointer table)
{
  g_hash_table_remove_all (table);
  g_free (((GHashTable *) table)->buckets);
}

void
g_hash_table_unref (GHashTable *table)
{
  g_atomic_rc_box_release_full (table, clear_table);
}
