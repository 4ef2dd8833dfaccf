/* GArray, GPtrArray and GBytes. The two arrays are one thing, whose first fields are those of either. */
#include <glib.h>
#include <stdbool.h>

typedef struct
{
  char *data;
  guint len;
  guint room;
  guint size; /* of an element */
  bool holds_pointers;
  GDestroyNotify clear;
} Array;

static char *
at (const Array *array, guint index)
{
  return array->data + (gsize) index * array->size;
}

/* There is always room for a zero element after the last. */
static void
resize (Array *array, guint length)
{
  if (length >= array->room)
    {
      array->room = MAX (length + 1, MAX (2 * array->room, 4));
      array->data = g_realloc_n (array->data, array->room, array->size);
    }
  array->len = length;
  memset (at (array, length), 0, array->size);
}

GArray *
g_array_sized_new (gboolean zero_terminated, gboolean clear, guint size, guint reserved)
{
  Array *array = g_atomic_rc_box_new0 (Array);

  array->size = size;
  resize (array, reserved);
  resize (array, 0);
  return (GArray *) array;
}

GArray *
g_array_new (gboolean zero_terminated, gboolean clear, guint size)
{
  return g_array_sized_new (zero_terminated, clear, size, 0);
}

void
g_array_set_clear_func (GArray *array, GDestroyNotify clear)
{
  ((Array *) array)->clear = clear;
}

GArray *
g_array_remove_range (GArray *any, guint index, guint count)
{
  Array *array = (Array *) any;

  for (guint i = index; i < index + count && array->clear != NULL; i++)
    array->clear (array->holds_pointers ? *(gpointer *) at (array, i) : at (array, i));
  memmove (at (array, index), at (array, index + count), (gsize) (array->len - index - count) * array->size);
  resize (array, array->len - count);
  return any;
}

GArray *
g_array_remove_index (GArray *array, guint index)
{
  return g_array_remove_range (array, index, 1);
}

GArray *
g_array_set_size (GArray *any, guint length)
{
  Array *array = (Array *) any;
  guint old = array->len;

  if (length <= old)
    return g_array_remove_range (any, length, old - length);
  resize (array, length);
  memset (at (array, old), 0, (gsize) (length - old) * array->size);
  return any;
}

GArray *
g_array_insert_vals (GArray *any, guint index, gconstpointer values, guint count)
{
  Array *array = (Array *) any;
  guint old = array->len;

  resize (array, old + count);
  memmove (at (array, index + count), at (array, index), (gsize) (old - index) * array->size);
  memcpy (at (array, index), values, (gsize) count * array->size);
  return any;
}

GArray *
g_array_append_vals (GArray *array, gconstpointer values, guint count)
{
  return g_array_insert_vals (array, array->len, values, count);
}

GArray *
g_array_copy (GArray *array)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, ((Array *) array)->size), array->data, array->len);
}

GArray *
g_array_ref (GArray *array)
{
  return g_atomic_rc_box_acquire (array);
}

static void
clear_array (gpointer array)
{
  g_array_set_size (array, 0);
  g_free (((Array *) array)->data);
}

void
g_array_unref (GArray *array)
{
  g_atomic_rc_box_release_full (array, clear_array);
}

char *
g_array_free (GArray *array, gboolean frees_elements)
{
  char *data = frees_elements ? NULL : g_steal_pointer (&array->data);

  g_atomic_rc_box_release_full (array, frees_elements ? clear_array : NULL);
  return data;
}

/* GLib's sort is stable, and qsort() is not. */
static void
merge_sort (char *data, char *spare, guint count, gsize size, GCompareFunc compare)
{
  char *left = data, *middle = data + count / 2 * size, *right = middle, *end = data + count * size;

  if (count < 2)
    return;
  merge_sort (left, spare, count / 2, size, compare);
  merge_sort (right, spare, count - count / 2, size, compare);
  for (guint i = 0; i < count; i++)
    {
      char **next = right == end || (left < middle && compare (left, right) <= 0) ? &left : &right;

      memcpy (spare + i * size, *next, size);
      *next += size;
    }
  memcpy (data, spare, count * size);
}

void
g_array_sort (GArray *array, GCompareFunc compare)
{
  g_autofree char *spare = g_malloc_n (array->len, ((Array *) array)->size);

  merge_sort (array->data, spare, array->len, ((Array *) array)->size, compare);
}

gboolean
g_array_binary_search (GArray *array, gconstpointer wanted, GCompareFunc compare, guint *index)
{
  for (guint low = 0, high = array->len; low < high;)
    {
      guint middle = low + (high - low) / 2;
      int order = compare (at ((Array *) array, middle), wanted);

      if (order == 0 && index != NULL)
        *index = middle;
      if (order == 0)
        return TRUE;
      if (order < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return FALSE;
}

GPtrArray *
g_ptr_array_new_full (guint reserved, GDestroyNotify free_element)
{
  Array *array = (Array *) g_array_sized_new (FALSE, FALSE, sizeof (gpointer), reserved);

  array->holds_pointers = true;
  array->clear = free_element;
  return (GPtrArray *) array;
}

GPtrArray *
g_ptr_array_new_with_free_func (GDestroyNotify free_element)
{
  return g_ptr_array_new_full (0, free_element);
}

GPtrArray *
g_ptr_array_new (void)
{
  return g_ptr_array_new_full (0, NULL);
}

void
g_ptr_array_set_free_func (GPtrArray *array, GDestroyNotify free_element)
{
  ((Array *) array)->clear = free_element;
}

GPtrArray *
g_ptr_array_ref (GPtrArray *array)
{
  return g_atomic_rc_box_acquire (array);
}

void
g_ptr_array_unref (GPtrArray *array)
{
  g_array_unref ((GArray *) array);
}

gpointer *
g_ptr_array_free (GPtrArray *array, gboolean frees_elements)
{
  return (gpointer *) g_array_free ((GArray *) array, frees_elements);
}

void
g_ptr_array_insert (GPtrArray *array, int index, gpointer element)
{
  g_array_insert_vals ((GArray *) array, index < 0 ? array->len : (guint) index, &element, 1);
}

void
g_ptr_array_add (GPtrArray *array, gpointer element)
{
  g_ptr_array_insert (array, -1, element);
}

gboolean
g_ptr_array_find (GPtrArray *array, gconstpointer wanted, guint *index)
{
  for (guint i = 0; i < array->len; i++)
    if (array->pdata[i] == wanted)
      {
        if (index != NULL)
          *index = i;
        return TRUE;
      }
  return FALSE;
}

gpointer
g_ptr_array_remove_index (GPtrArray *array, guint index)
{
  gpointer element = array->pdata[index];

  g_array_remove_index ((GArray *) array, index);
  return element;
}

GPtrArray *
g_ptr_array_remove_range (GPtrArray *array, guint index, guint count)
{
  return (GPtrArray *) g_array_remove_range ((GArray *) array, index, count);
}

gboolean
g_ptr_array_remove (GPtrArray *array, gpointer element)
{
  guint index;

  if (!g_ptr_array_find (array, element, &index))
    return FALSE;
  g_ptr_array_remove_index (array, index);
  return TRUE;
}

void
g_ptr_array_set_size (GPtrArray *array, int length)
{
  g_array_set_size ((GArray *) array, length);
}

void
g_ptr_array_sort (GPtrArray *array, GCompareFunc compare)
{
  g_array_sort ((GArray *) array, compare);
}

struct _GBytes
{
  gconstpointer data;
  gsize size;
  gpointer owned;
  GBytes *parent;
};

GBytes *
g_bytes_new_static (gconstpointer data, gsize size)
{
  return g_atomic_rc_box_dup (sizeof (GBytes), (&(GBytes){ data, size }));
}

GBytes *
g_bytes_new_take (gpointer data, gsize size)
{
  return g_atomic_rc_box_dup (sizeof (GBytes), (&(GBytes){ data, size, data }));
}

GBytes *
g_bytes_new (gconstpointer data, gsize size)
{
  return g_bytes_new_take (g_memdup2 (data, size), size);
}

GBytes *
g_bytes_new_from_bytes (GBytes *bytes, gsize offset, gsize size)
{
  GBytes *part = g_bytes_new_static ((const char *) bytes->data + offset, size);

  part->parent = g_bytes_ref (bytes);
  return part;
}

GBytes *
g_bytes_ref (GBytes *bytes)
{
  return g_atomic_rc_box_acquire (bytes);
}

static void
clear_bytes (gpointer bytes)
{
  g_free (((GBytes *) bytes)->owned);
  g_bytes_unref (((GBytes *) bytes)->parent);
}

void
g_bytes_unref (GBytes *bytes)
{
  if (bytes != NULL)
    g_atomic_rc_box_release_full (bytes, clear_bytes);
}

gconstpointer
g_bytes_get_data (GBytes *bytes, gsize *size)
{
  if (size != NULL)
    *size = bytes->size;
  return bytes->data;
}

gsize
g_bytes_get_size (GBytes *bytes)
{
  return bytes->size;
}

gboolean
g_bytes_equal (gconstpointer first, gconstpointer second)
{
  const GBytes *a = first, *b = second;

  return a->size == b->size && (a->size == 0 || memcmp (a->data, b->data, a->size) == 0);
}
