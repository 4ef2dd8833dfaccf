/* GLib's allocation, reference counts and per-thread data, for a program with one thread. A name in brackets
 * is one that some version of the headers also has as a macro. */
#include <glib.h>
#include <stdalign.h>
#include <stddef.h>
#include <stdlib.h>
#include <time.h>

static gpointer
require (gpointer memory, gsize size)
{
  if (memory == NULL && size > 0)
    g_error ("out of memory");
  return memory;
}

static gsize
multiply (gsize count, gsize size)
{
  gsize total;

  if (__builtin_mul_overflow (count, size, &total))
    g_error ("out of memory");
  return total;
}

gpointer
g_malloc (gsize size)
{
  return size > 0 ? require (malloc (size), size) : NULL;
}

gpointer
g_malloc0 (gsize size)
{
  return size > 0 ? require (calloc (1, size), size) : NULL;
}

gpointer
g_realloc (gpointer memory, gsize size)
{
  if (size > 0)
    return require (realloc (memory, size), size);
  free (memory);
  return NULL;
}

gpointer
g_malloc_n (gsize count, gsize size)
{
  return g_malloc (multiply (count, size));
}

gpointer
g_malloc0_n (gsize count, gsize size)
{
  return g_malloc0 (multiply (count, size));
}

gpointer
g_realloc_n (gpointer memory, gsize count, gsize size)
{
  return g_realloc (memory, multiply (count, size));
}

void (g_free) (gpointer memory) { free (memory); }

gpointer
g_memdup2 (gconstpointer memory, gsize size)
{
  return memory != NULL && size > 0 ? memcpy (g_malloc (size), memory, size) : NULL;
}

typedef struct
{
  alignas (max_align_t) int references;
} Box;

gpointer
g_atomic_rc_box_alloc0 (gsize size)
{
  Box *box = g_malloc0 (sizeof (Box) + size);

  box->references = 1;
  return box + 1;
}

gpointer
g_atomic_rc_box_alloc (gsize size)
{
  return g_atomic_rc_box_alloc0 (size);
}

gpointer (g_atomic_rc_box_dup) (gsize size, gconstpointer block)
{
  return memcpy (g_atomic_rc_box_alloc (size), block, size);
}

gpointer (g_atomic_rc_box_acquire) (gpointer block)
{
  ((Box *) block - 1)->references++;
  return block;
}

void
g_atomic_rc_box_release_full (gpointer block, GDestroyNotify clear)
{
  Box *box = (Box *) block - 1;

  if (--box->references > 0)
    return;
  if (clear != NULL)
    clear (block);
  g_free (box);
}

void
g_atomic_rc_box_release (gpointer block)
{
  g_atomic_rc_box_release_full (block, NULL);
}

void (g_atomic_ref_count_init) (gatomicrefcount *count) { *count = 1; }

void (g_atomic_ref_count_inc) (gatomicrefcount *count) { ++*count; }

gboolean (g_atomic_ref_count_dec) (gatomicrefcount *count) { return --*count == 0; }

gboolean (g_atomic_ref_count_compare) (gatomicrefcount *count, gint value) { return *count == value; }

gboolean (g_once_init_enter) (volatile void *location) { return *(volatile gsize *) location == 0; }

void (g_once_init_leave) (volatile void *location, gsize result) { *(volatile gsize *) location = result; }

gpointer
g_private_get (GPrivate *key)
{
  return key->p;
}

void
g_private_set (GPrivate *key, gpointer value)
{
  key->p = value;
}

void
g_private_replace (GPrivate *key, gpointer value)
{
  if (key->p != NULL && key->notify != NULL)
    key->notify (key->p);
  key->p = value;
}

gint64
g_get_monotonic_time (void)
{
  struct timespec now;

  timespec_get (&now, TIME_UTC);
  return (gint64) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

char *
g_ref_string_acquire (char *text)
{
  return g_atomic_rc_box_acquire (text);
}

void
g_ref_string_release (char *text)
{
  g_atomic_rc_box_release_full (text, NULL);
}
