/* One toast is used again for as long as it shows. Dismissing one while another is sliding away crashes
 * libadwaita 1.2, and a queue would show old news. */
#include "view/toast.h"

#define KEY "spoor-toast"
#define SECONDS 4

static void
forget (GObject *overlay, const AdwToast *toast)
{
  if (g_object_get_data (overlay, KEY) == toast)
    g_object_set_data (overlay, KEY, NULL);
}

static AdwToast *
get_toast (AdwToastOverlay *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), KEY);

  if (toast != NULL)
    return toast;
  toast = adw_toast_new ("");
  adw_toast_set_custom_title (toast,
                              g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                            "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "xalign", 0.0F,
                                            "max-width-chars", 38, NULL));
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget), overlay, G_CONNECT_SWAPPED);

  /* A click dismisses it a moment later, along with any news of what the click did. */
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (forget), overlay, G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (overlay), KEY, toast, g_object_unref);
  return toast;
}

void
spoor_toast_show (AdwToastOverlay *overlay, const char *text, const char *button, const char *action)
{
  AdwToast *toast = get_toast (overlay);

  gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (toast)), text);
  adw_toast_set_timeout (toast, button != NULL ? 2 * SECONDS : SECONDS);
  adw_toast_set_button_label (toast, button);
  adw_toast_set_detailed_action_name (toast, action);

  /* For a toast that is showing, this restarts the timeout. */
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
}

void
spoor_toast_withdraw (AdwToastOverlay *overlay, const char *action)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), KEY);

  if (toast != NULL && g_strcmp0 (adw_toast_get_action_name (toast), action) == 0)
    adw_toast_set_button_label (toast, NULL);
}
