#include "base/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"

void
spoor_text_set_error (GError **error, int code, const char *text, const char *place, const char *message)
{
  guint line = 1;
  guint column = 1;

  for (const char *c = text; c < place; c++)
    {
      if (*c == '\n' || (*c == '\r' && (c + 1 == place || c[1] != '\n')))
        {
          line++;
          column = 1;
        }
      else if ((*c & 0xC0) != 0x80)
        column++;
    }
  g_set_error (error, SPOOR_ERROR, code, _ ("line %u, column %u: %s"), line, column, message);
}

/* Our formats start with an ASCII character, so a zero beside it tells UTF-16 that has no mark. */
static const char *
find_utf16 (const guint8 *data, gsize length)
{
  if (length < 2)
    return NULL;
  if ((data[0] == 0xFF && data[1] == 0xFE) || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xFE && data[1] == 0xFF) || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";
  return NULL;
}

GBytes *
spoor_text_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) converted = NULL;
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  const char *utf16 = find_utf16 ((const guint8 *) text, length);
  const char *end;
  gsize mark;

  if (length == 0)
    return g_bytes_new_static ("", 0);
  if (utf16 != NULL)
    {
      char *utf8 = g_convert (text, length, "UTF-8", utf16, NULL, &length, NULL);

      if (utf8 == NULL)
        {
          g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("not UTF-8 or UTF-16 text"));
          return NULL;
        }
      converted = g_bytes_new_take (utf8, length);
      bytes = converted;
      text = utf8;
    }
  mark = length >= 3 && memcmp (text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  if (!g_utf8_validate_len (text + mark, length - mark, &end))
    {
      spoor_text_set_error (error, SPOOR_ERROR_MALFORMED, text + mark, end,
                            *end == '\0' ? _ ("a zero byte cannot stand in text")
                                         : _ ("not UTF-8 text; save the file as UTF-8"));
      return NULL;
    }
  return g_bytes_new_from_bytes (bytes, mark, length - mark);
}

bool
spoor_text_to_number (const char *text, double *number)
{
  g_autofree char *plain = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');
  char *end;

  *number = g_ascii_strtod (plain, &end);
  return end != plain && *end == '\0' && isfinite (*number);
}
