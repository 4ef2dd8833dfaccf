/* Where the keys go. Someone who works the panels with the pointer expects them to go on reaching the canvas;
 * someone who has tabbed to a control expects them to stay there. */
#include "app/window/window-private.h"

static GtkWidget *
find_around_focus (SpoorWindow *self, GType type)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL ? gtk_widget_get_ancestor (focus, type) : NULL;
}

void
spoor_window_accept_typing (SpoorWindow *window)
{
  GtkWidget *spin = find_around_focus (window, GTK_TYPE_SPIN_BUTTON);

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}

static void
focus_canvas (SpoorWindow *self)
{
  if (!spoor_mode_has_canvas (self->shown_mode))
    return;
  spoor_window_accept_typing (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static gboolean
on_event (SpoorWindow *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
    self->is_pointing = true;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_key_pressed (SpoorWindow *self,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkEventControllerKey *controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller));
  bool is_typing = find_around_focus (self, GTK_TYPE_TEXT) != NULL;
  bool is_writing = find_around_focus (self, GTK_TYPE_TEXT_VIEW) != NULL;
  bool is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab || key == GDK_KEY_F10 || key == GDK_KEY_F4)
    self->is_pointing = false;
  if (!spoor_mode_has_canvas (self->shown_mode) || gdk_key_event_is_modifier (event) ||
      gtk_widget_is_focus (GTK_WIDGET (self->canvas)) || find_around_focus (self, GTK_TYPE_POPOVER) != NULL)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape || (is_typing && is_enter && self->is_pointing))
    {
      focus_canvas (self);
      return GDK_EVENT_STOP;
    }

  /* A drawing area that takes the focus has keys of its own. */
  if (!self->is_pointing || is_typing || is_writing ||
      find_around_focus (self, GTK_TYPE_DRAWING_AREA) != NULL)
    return GDK_EVENT_PROPAGATE;
  focus_canvas (self);
  return gtk_event_controller_key_forward (controller, GTK_WIDGET (self->canvas));
}

void
spoor_window_init_focus (SpoorWindow *window)
{
  GtkEventController *controllers[] = { gtk_event_controller_legacy_new (), gtk_event_controller_key_new () };

  g_signal_connect_swapped (controllers[0], "event", G_CALLBACK (on_event), window);
  g_signal_connect_swapped (controllers[1], "key-pressed", G_CALLBACK (on_key_pressed), window);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      gtk_event_controller_set_propagation_phase (controllers[i], GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (GTK_WIDGET (window), controllers[i]);
    }
  g_signal_connect_swapped (window->left, "notify::visible", G_CALLBACK (focus_canvas), window);
  g_signal_connect_swapped (window->right, "notify::visible", G_CALLBACK (focus_canvas), window);
}
