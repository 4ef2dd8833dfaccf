#include "view/style.h"

#include "config.h"
#include "ui-resources.h"
#include "view/canvas.h"

static void
load_sheets (GdkDisplay *display, const char *folder)
{
  g_auto (GStrv) names =
      g_resource_enumerate_children (spoor_ui_get_resource (), folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      if (g_str_has_suffix (path, "/"))
        load_sheets (display, path);
      else if (g_str_has_suffix (path, ".css"))
        {
          g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

          gtk_css_provider_load_from_resource (sheet, path);
          gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (sheet),
                                                      GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
        }
    }
}

void
spoor_style_init (void)
{
  GdkDisplay *display = gdk_display_get_default ();

  load_sheets (display, SPOOR_UI);
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (display), SPOOR_UI "icons");
  gtk_window_set_default_icon_name (SPOOR_APP_ID);
  g_type_ensure (SPOOR_TYPE_CANVAS);
}
