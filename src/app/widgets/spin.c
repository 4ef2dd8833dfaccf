#include "app/widgets/spin.h"

#include <math.h>

#include "base/text.h"

static int
read_spin (GtkSpinButton *spin, double *value)
{
  if (!spoor_text_to_number (gtk_editable_get_text (GTK_EDITABLE (spin)), value))
    *value = gtk_spin_button_get_value (spin);
  return TRUE;
}

static gboolean
write_spin (GtkSpinButton *spin)
{
  g_autofree char *text = g_strdup_printf ("%.16g", round (gtk_spin_button_get_value (spin) * 1000) / 1000);

  if (gtk_spin_button_get_digits (spin) == 0)
    return FALSE;
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_editable_set_text (GTK_EDITABLE (spin), text);
  return TRUE;
}

GtkWidget *
spoor_spin_new (double min, double max, double step, guint digits)
{
  GtkWidget *spin = gtk_spin_button_new (gtk_adjustment_new (min, min, max, step, 10 * step, 0), 0, digits);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
  g_object_set (spin, "width-chars", 4, "max-width-chars", 4, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (spin, "input", G_CALLBACK (read_spin), NULL);
  g_signal_connect (spin, "output", G_CALLBACK (write_spin), NULL);
  return spin;
}
