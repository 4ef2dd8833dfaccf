#include "view/keys.h"

#include <stdbool.h>

/* X11 and Wayland both number keys as the kernel does, plus 8. */
static const struct
{
  guint first;
  const char *keys;
} rows[] = { { 10, "1234567890-=" }, { 24, "qwertyuiop[]" }, { 38, "asdfghjkl;'`" }, { 51, "\\zxcvbnm,./" } };

guint
spoor_key_get_place (guint key, guint code)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (code >= rows[i].first && code - rows[i].first < strlen (rows[i].keys))
      return (guchar) rows[i].keys[code - rows[i].first];
  return gdk_keyval_to_lower (key);
}

static bool
is_foreign (guint key)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (key));

  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

/* Returns 0 if the layout has nothing there. */
static guint
look_up (GdkDisplay *display, guint code, int layout, int level)
{
  g_autofree GdkKeymapKey *entries = NULL;
  g_autofree guint *keys = NULL;
  int count = 0;

  gdk_display_map_keycode (display, code, &entries, &keys, &count);
  for (int i = 0; i < count; i++)
    if (entries[i].group == layout && entries[i].level == level)
      return keys[i];
  return 0;
}

guint
spoor_key_get_letter (GdkDisplay *display, guint key, guint code)
{
  guint other;

  if (!is_foreign (key))
    return gdk_keyval_to_lower (key);
  for (int layout = 0; (other = look_up (display, code, layout, 0)) != 0; layout++)
    if (!is_foreign (other))
      return other;
  return spoor_key_get_place (key, code);
}

gboolean
spoor_key_bears (GdkEvent *event, guint character)
{
  for (int level = 0; level < 2; level++)
    if (look_up (gdk_event_get_display (event), gdk_key_event_get_keycode (event),
                 (int) gdk_key_event_get_layout (event), level) == character)
      return TRUE;
  return FALSE;
}

guint
spoor_key_get_letter_at (GdkDisplay *display, guint place, int layout)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    for (guint code = rows[i].first; rows[i].keys[code - rows[i].first] != '\0'; code++)
      if ((guchar) rows[i].keys[code - rows[i].first] == place && look_up (display, code, layout, 0) != 0)
        return spoor_key_get_letter (display, look_up (display, code, layout, 0), code);
  return place;
}
