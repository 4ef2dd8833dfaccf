/* What a key means on any keyboard layout. Movement goes by a key's place, and commands by its letter. A
 * `key` and a `code` are what "key-pressed" gives, and letters are key values in lower case. */
#pragma once

#include <gtk/gtk.h>

/* What a US keyboard has in this place: GDK_KEY_w for the Z of a French one. Keys that type nothing, such as
 * the arrows, stay as they are. */
guint spoor_key_get_place (guint key, guint code);

/* The key's letter. For one of another script, it is that of the user's first Latin layout, or else the
 * place. */
guint spoor_key_get_letter (GdkDisplay *display, guint key, guint code);

/* The same for the key in a place, to name it on screen. */
guint spoor_key_get_letter_at (GdkDisplay *display, guint place, int layout);

/* Whether the key has this character on it, with or without Shift, in the present layout. */
gboolean spoor_key_bears (GdkEvent *event, guint character);
