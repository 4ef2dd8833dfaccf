/* GString, and GLib's functions that make, split and join strings. */
#include <glib.h>
#include <stdio.h>

GString *
g_string_sized_new (gsize room)
{
  return g_memdup2 (&(GString){ g_malloc0 (room + 1), 0, room + 1 }, sizeof (GString));
}

GString *
g_string_new (const char *text)
{
  return g_string_append (g_string_sized_new (15), text != NULL ? text : "");
}

char *(g_string_free) (GString *string, gboolean frees_text)
{
  char *text = string->str;

  g_free (string);
  if (frees_text)
    g_clear_pointer (&text, g_free);
  return text;
}

GString *
g_string_set_size (GString *string, gsize length)
{
  if (length >= string->allocated_len)
    {
      string->allocated_len = MAX (length + 1, 2 * string->allocated_len);
      string->str = g_realloc (string->str, string->allocated_len);
    }
  string->len = length;
  string->str[length] = '\0';
  return string;
}

GString *(g_string_truncate) (GString *string, gsize length)
{
  return g_string_set_size (string, MIN (length, string->len));
}

GString *
g_string_insert_len (GString *string, gssize position, const char *text, gssize length)
{
  gsize old = string->len, at = position < 0 ? old : (gsize) position;
  gsize count = length < 0 ? strlen (text) : (gsize) length;

  g_string_set_size (string, old + count);
  memmove (string->str + at + count, string->str + at, old - at);
  memcpy (string->str + at, text, count);
  return string;
}

GString *
g_string_insert_c (GString *string, gssize position, char c)
{
  return g_string_insert_len (string, position, &c, 1);
}

GString *(g_string_append_len) (GString *string, const char *text, gssize length)
{
  return g_string_insert_len (string, -1, text, length);
}

GString *(g_string_append) (GString *string, const char *text)
{
  return g_string_insert_len (string, -1, text, -1);
}

void
g_string_append_vprintf (GString *string, const char *format, va_list arguments)
{
  gsize old = string->len;
  va_list again;
  int length;

  va_copy (again, arguments);
  length = vsnprintf (NULL, 0, format, again);
  va_end (again);
  g_string_set_size (string, old + MAX (length, 0));
  vsnprintf (string->str + old, string->len - old + 1, format, arguments);
}

void
g_string_append_printf (GString *string, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (string, format, arguments);
  va_end (arguments);
}

void
g_string_printf (GString *string, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (g_string_truncate (string, 0), format, arguments);
  va_end (arguments);
}

char *
g_strdup_vprintf (const char *format, va_list arguments)
{
  GString *string = g_string_new (NULL);

  g_string_append_vprintf (string, format, arguments);
  return g_string_free (string, FALSE);
}

char *
g_strdup_printf (const char *format, ...)
{
  va_list arguments;
  char *text;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return text;
}

int
g_snprintf (char *buffer, gulong size, const char *format, ...)
{
  va_list arguments;
  int length;

  va_start (arguments, format);
  length = vsnprintf (buffer, size, format, arguments);
  va_end (arguments);
  return length;
}

char *(g_strdup) (const char *text) { return text != NULL ? g_memdup2 (text, strlen (text) + 1) : NULL; }

char *
g_strndup (const char *text, gsize length)
{
  return text != NULL ? strncpy (g_malloc0 (length + 1), text, length) : NULL;
}

char *
g_strconcat (const char *first, ...)
{
  GString *string = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, first);
  for (const char *text = first; text != NULL; text = va_arg (arguments, const char *))
    g_string_append (string, text);
  va_end (arguments);
  return g_string_free (string, FALSE);
}

char *
g_strjoinv (const char *separator, char **texts)
{
  GString *string = g_string_new (NULL);

  for (guint i = 0; texts[i] != NULL; i++)
    g_string_append (g_string_append (string, i > 0 && separator != NULL ? separator : ""), texts[i]);
  return g_string_free (string, FALSE);
}

/* A builder is an array of pointers, here as in GLib. */
GStrvBuilder *
g_strv_builder_new (void)
{
  return (GStrvBuilder *) g_ptr_array_new_with_free_func (g_free);
}

void
g_strv_builder_add (GStrvBuilder *builder, const char *text)
{
  g_ptr_array_add ((GPtrArray *) builder, g_strdup (text));
}

GStrv
g_strv_builder_end (GStrvBuilder *builder)
{
  GStrv texts = g_strdupv ((char **) ((GPtrArray *) builder)->pdata);

  g_ptr_array_set_size ((GPtrArray *) builder, 0);
  return texts;
}

void
g_strv_builder_unref (GStrvBuilder *builder)
{
  g_ptr_array_unref ((GPtrArray *) builder);
}

char **
g_strsplit (const char *text, const char *separator, int most)
{
  GPtrArray *parts = g_ptr_array_new ();
  const char *rest = text;

  for (const char *end; (most < 1 || (int) parts->len + 1 < most) && (end = strstr (rest, separator)) != NULL;
       rest = end + strlen (separator))
    g_ptr_array_add (parts, g_strndup (rest, end - rest));
  if (*text != '\0')
    g_ptr_array_add (parts, g_strdup (rest));
  return (char **) g_ptr_array_free (parts, FALSE);
}

guint
g_strv_length (char **texts)
{
  guint length = 0;

  while (texts[length] != NULL)
    length++;
  return length;
}

char **
g_strdupv (char **texts)
{
  char **copy = texts != NULL ? g_new0 (char *, g_strv_length (texts) + 1) : NULL;

  for (guint i = 0; copy != NULL && texts[i] != NULL; i++)
    copy[i] = g_strdup (texts[i]);
  return copy;
}

void
g_strfreev (char **texts)
{
  for (guint i = 0; texts != NULL && texts[i] != NULL; i++)
    g_free (texts[i]);
  g_free (texts);
}

gboolean
g_strv_contains (const char *const *texts, const char *wanted)
{
  while (*texts != NULL && strcmp (*texts, wanted) != 0)
    texts++;
  return *texts != NULL;
}

gboolean (g_str_equal) (gconstpointer a, gconstpointer b) { return strcmp (a, b) == 0; }

int
g_strcmp0 (const char *a, const char *b)
{
  return a == NULL || b == NULL ? (a != NULL) - (b != NULL) : strcmp (a, b);
}

gboolean (g_str_has_prefix) (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

gboolean (g_str_has_suffix) (const char *text, const char *suffix)
{
  return strlen (text) >= strlen (suffix) && strcmp (text + strlen (text) - strlen (suffix), suffix) == 0;
}

char *
g_strchug (char *text)
{
  const char *start = text;

  while (g_ascii_isspace (*start))
    start++;
  return memmove (text, start, strlen (start) + 1);
}

char *
g_strchomp (char *text)
{
  for (gsize length = strlen (text); length > 0 && g_ascii_isspace (text[length - 1]); length--)
    text[length - 1] = '\0';
  return text;
}

char *
g_strdelimit (char *text, const char *delimiters, char replacement)
{
  for (char *c = text; (c = strpbrk (c, delimiters)) != NULL; c++)
    *c = replacement;
  return text;
}
