/* GLib's errors, and its messages, which go to standard error. */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

void
g_log (const char *domain, GLogLevelFlags level, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  vfprintf (stderr, format, arguments);
  va_end (arguments);
  fputc ('\n', stderr);
  if (level & G_LOG_LEVEL_ERROR)
    abort ();
}

void
g_return_if_fail_warning (const char *domain, const char *function, const char *expression)
{
  g_critical ("%s: %s failed", function, expression);
}

void
g_assertion_message_expr (const char *domain,
                          const char *file,
                          int line,
                          const char *function,
                          const char *expression)
{
  g_error ("%s: %s failed", function, expression != NULL ? expression : "a way");
}

void
g_assertion_message_error (const char *domain,
                           const char *file,
                           int line,
                           const char *function,
                           const char *expression,
                           const GError *error,
                           GQuark wanted_domain,
                           int wanted_code)
{
  g_error ("%s: %s", function, error != NULL ? error->message : expression);
}

GQuark
g_quark_from_static_string (const char *text)
{
  static GHashTable *quarks;

  if (quarks == NULL)
    quarks = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (quarks, text))
    g_hash_table_insert (quarks, (char *) text, GUINT_TO_POINTER (g_hash_table_size (quarks) + 1));
  return GPOINTER_TO_UINT (g_hash_table_lookup (quarks, text));
}

GError *
g_error_new_literal (GQuark domain, int code, const char *message)
{
  return g_memdup2 (&(GError){ domain, code, g_strdup (message) }, sizeof (GError));
}

void
g_error_free (GError *error)
{
  g_free (error->message);
  g_free (error);
}

void
g_clear_error (GError **error)
{
  if (error != NULL)
    g_clear_pointer (error, g_error_free);
}

gboolean
g_error_matches (const GError *error, GQuark domain, int code)
{
  return error != NULL && error->domain == domain && error->code == code;
}

void
g_propagate_error (GError **to, GError *error)
{
  if (to != NULL && *to == NULL)
    *to = error;
  else
    g_error_free (error);
}

void
g_set_error_literal (GError **error, GQuark domain, int code, const char *message)
{
  g_propagate_error (error, g_error_new_literal (domain, code, message));
}

void
g_set_error (GError **error, GQuark domain, int code, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error_literal (error, domain, code, message);
}

void
g_prefix_error (GError **error, const char *format, ...)
{
  g_autofree char *prefix = NULL;
  g_autofree char *old = NULL;
  va_list arguments;

  if (error == NULL || *error == NULL)
    return;
  va_start (arguments, format);
  prefix = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  old = (*error)->message;
  (*error)->message = g_strconcat (prefix, old, NULL);
}
