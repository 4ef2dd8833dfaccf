#include "cli/terminal.h"

#include <glib/gi18n-lib.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#define SILENCE G_USEC_PER_SEC
#define REFRESH (G_USEC_PER_SEC / 4)
#define ERASE_LINE "\r\033[K"

/* Stands for a format's own ends of lines. It is in no UTF-8 text. */
#define LINE_END '\xFF'

static struct
{
  GMutex lock;
  GCond closed;
  GThread *thread;
  bool is_open;
  bool is_shown;
  bool is_mid_line;
  bool prints_to_terminal;
  gint64 began;
  gint64 last_output;
  char *title;
  guint total;
  gint done;
} meter;

static void
erase_progress (void)
{
  if (meter.is_shown)
    fputs (ERASE_LINE, stderr);
  meter.is_shown = false;
}

static void
put_in_locale (FILE *stream, const char *text)
{
  const char *charset;
  g_autofree char *converted =
      g_get_console_charset (&charset)
          ? NULL
          : g_convert_with_fallback (text, -1, charset, "UTF-8", "?", NULL, NULL, NULL);

  fputs (converted != NULL ? converted : text, stream);
}

/* Takes the lock, which end_output() gives back. */
static void
begin_output (FILE *stream, const char *text)
{
  g_mutex_lock (&meter.lock);
  if (meter.thread == NULL || *text == '\0' || (stream == stdout && !meter.prints_to_terminal))
    return;
  erase_progress ();
  meter.last_output = g_get_monotonic_time ();
  meter.is_mid_line = !g_str_has_suffix (text, "\n");
}

static void
end_output (void)
{
  g_mutex_unlock (&meter.lock);
}

/* Controls are spelled as JSON has them, which is how they stand in the level's file. */
static char *
spell_out (const char *text, char line_end)
{
  GString *plain = g_string_sized_new (strlen (text));

  while (*text != '\0')
    {
      gunichar c = g_utf8_get_char_validated (text, -1);
      bool is_valid = g_unichar_validate (c);

      if (*text == line_end)
        g_string_append_c (plain, '\n');
      else if (c == '\n' || c == '\t' || c == '\r')
        g_string_append (plain, c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r");
      else if (is_valid && g_unichar_iscntrl (c))
        g_string_append_printf (plain, "\\u%04x", c);
      else
        g_string_append_unichar (plain, is_valid ? c : 0xFFFD);
      text = is_valid ? g_utf8_next_char (text) : text + 1;
    }
  return g_string_free (plain, FALSE);
}

static void
put (FILE *stream, const char *text, char line_end)
{
  g_autofree char *plain = spell_out (text, line_end);

  begin_output (stream, plain);
  if (stream == stderr)
    fflush (stdout);
  put_in_locale (stream, plain);
  end_output ();
}

static void
on_print (const char *text)
{
  put (stdout, text, '\n');
}

static void
on_printerr (const char *text)
{
  put (stderr, text, '\n');
}

G_GNUC_PRINTF (2, 0)
static void
put_formatted (FILE *stream, const char *format, va_list arguments)
{
  g_autofree char *marked = g_strdelimit (g_strdup (format), "\n", LINE_END);
  g_autofree char *text = g_strdup_vprintf (marked, arguments);

  put (stream, text, LINE_END);
}

void
spoor_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  put_formatted (stdout, format, arguments);
  va_end (arguments);
}

void
spoor_printerr (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  put_formatted (stderr, format, arguments);
  va_end (arguments);
}

/* The writer leaves U+007F to U+009F as they are, which JSON allows and a terminal obeys. */
void
spoor_print_json_text (const char *json)
{
  g_autofree char *plain = strpbrk (json, "\x7F\xC2") != NULL ? spell_out (json, '\n') : NULL;

  begin_output (stdout, json);
  fputs (plain != NULL ? plain : json, stdout);
  end_output ();
}

static void
show_progress (gint64 now)
{
  const char *title = meter.title != NULL ? meter.title : _ ("Working");
  int seconds = (int) ((now - meter.began) / G_USEC_PER_SEC);
  g_autofree char *line = meter.total > 0
                              ? g_strdup_printf (_ ("%s: %d of %u, %d s"), title,
                                                 g_atomic_int_get (&meter.done), meter.total, seconds)
                              : g_strdup_printf (_ ("%s: %d s"), title, seconds);

  fputs (ERASE_LINE, stderr);
  put_in_locale (stderr, line);
  meter.is_shown = true;
}

static gpointer
watch (gpointer data)
{
  g_mutex_lock (&meter.lock);
  while (meter.is_open)
    {
      gint64 now = g_get_monotonic_time ();

      if (now - meter.last_output >= SILENCE && !meter.is_mid_line)
        show_progress (now);
      g_cond_wait_until (&meter.closed, &meter.lock, now + REFRESH);
    }
  erase_progress ();
  g_mutex_unlock (&meter.lock);
  return NULL;
}

void
spoor_terminal_open (void)
{
  g_set_print_handler (on_print);
  g_set_printerr_handler (on_printerr);
  if (!isatty (STDERR_FILENO) || g_strcmp0 (g_getenv ("TERM"), "dumb") == 0)
    return;
  meter.is_open = true;
  meter.prints_to_terminal = isatty (STDOUT_FILENO);
  meter.began = meter.last_output = g_get_monotonic_time ();
  meter.thread = g_thread_try_new ("progress", watch, NULL, NULL);
}

void
spoor_terminal_close (void)
{
  g_mutex_lock (&meter.lock);
  meter.is_open = false;
  g_cond_signal (&meter.closed);
  g_mutex_unlock (&meter.lock);
  if (meter.thread != NULL)
    g_thread_join (g_steal_pointer (&meter.thread));
  g_clear_pointer (&meter.title, g_free);
}

gint *
spoor_progress_begin (const char *title, guint total)
{
  g_mutex_lock (&meter.lock);
  g_free (meter.title);
  meter.title = g_strdup (title);
  meter.total = total;
  g_atomic_int_set (&meter.done, 0);
  g_mutex_unlock (&meter.lock);
  return &meter.done;
}
