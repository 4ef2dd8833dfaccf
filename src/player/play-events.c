/* GTK's keys and pointer, and the gamepads, handed on to the game. */
#include "player/gamepads.h"
#include "player/menu-buttons.h"
#include "player/play-view-private.h"
#include "view/keys.h"

static const struct
{
  guint keyval;
  const char *name;
} key_names[] = {
  { GDK_KEY_Up, "ArrowUp" },          { GDK_KEY_Down, "ArrowDown" },    { GDK_KEY_Left, "ArrowLeft" },
  { GDK_KEY_Right, "ArrowRight" },    { GDK_KEY_KP_8, "Numpad8" },      { GDK_KEY_KP_Up, "Numpad8" },
  { GDK_KEY_KP_5, "Numpad5" },        { GDK_KEY_KP_Begin, "Numpad5" },  { GDK_KEY_KP_2, "Numpad2" },
  { GDK_KEY_KP_Down, "Numpad2" },     { GDK_KEY_KP_4, "Numpad4" },      { GDK_KEY_KP_Left, "Numpad4" },
  { GDK_KEY_KP_6, "Numpad6" },        { GDK_KEY_KP_Right, "Numpad6" },  { GDK_KEY_KP_7, "Numpad7" },
  { GDK_KEY_KP_Home, "Numpad7" },     { GDK_KEY_space, "Space" },       { GDK_KEY_Page_Up, "PageUp" },
  { GDK_KEY_Page_Down, "PageDown" },  { GDK_KEY_Shift_L, "ShiftLeft" }, { GDK_KEY_Shift_R, "ShiftRight" },
  { GDK_KEY_BackSpace, "Backspace" }, { GDK_KEY_Escape, "Escape" },
};

static char
to_ascii (guint keyval)
{
  return (char) (keyval < 0x80 ? keyval : 0);
}

static SpoorKey
read_key (SpoorPlayView *self, guint keyval, guint keycode)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  SpoorKey key = { NULL, to_ascii (spoor_key_get_place (keyval, keycode)),
                   to_ascii (spoor_key_get_letter (display, keyval, keycode)) };

  for (gsize i = 0; i < G_N_ELEMENTS (key_names); i++)
    if (key_names[i].keyval == keyval)
      key.name = key_names[i].name;
  return key;
}

static void
learn_layout (SpoorPlayView *self, guint layout)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));

  for (guint place = GDK_KEY_a; place <= GDK_KEY_z; place++)
    spoor_play_learn_key (self->play, (char) place,
                          to_ascii (spoor_key_get_letter_at (display, place, (int) layout)));
}

static gboolean
on_key_pressed (SpoorPlayView *self,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                GtkEventController *controller)
{
  bool is_repeat = keycode == self->held_key;

  self->held_key = keycode;
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  /* GTK tells of a change of layout only with a key. */
  if (!is_repeat)
    learn_layout (self, gdk_key_event_get_layout (gtk_event_controller_get_current_event (controller)));
  return spoor_play_press_key (self->play, read_key (self, keyval, keycode), is_repeat,
                               gtk_widget_is_focus (GTK_WIDGET (self->canvas))) == SPOOR_PRESS_TAKEN;
}

static void
on_key_released (SpoorPlayView *self, guint keyval, guint keycode)
{
  if (keycode == self->held_key)
    self->held_key = 0;
  spoor_play_release_key (self->play, read_key (self, keyval, keycode));
}

static void
on_pointer (SpoorPlayView *self, const SpoorPointer *pointer)
{
  spoor_play_point (self->play, pointer);
}

static gboolean
on_pad_button (SpoorPlayView *self, guint pad, SpoorButton button, gboolean is_down)
{
  if (self->play->phase == SPOOR_PHASE_STOPPED || !spoor_widget_is_in_front (GTK_WIDGET (self)))
    return FALSE;
  if (spoor_play_set_pad_button (self->play, pad, button, is_down) == SPOOR_PRESS_FOR_CARD)
    spoor_menu_press (self->card_buttons, button == SPOOR_BUTTON_PAUSE ? SPOOR_BUTTON_ACTION : button);
  return TRUE;
}

static void
on_pad_plugged (SpoorPlayView *self, guint pad, gboolean is_in)
{
  spoor_play_plug_pad (self->play, pad, is_in);
}

void
spoor_play_events_interrupt (SpoorPlayView *self)
{
  self->held_key = 0;
  spoor_play_interrupt (self->play);
}

void
spoor_play_events_watch_gamepads (SpoorPlayView *self)
{
  g_signal_connect_object (spoor_gamepads_get (), "button", G_CALLBACK (on_pad_button), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (spoor_gamepads_get (), "plugged", G_CALLBACK (on_pad_plugged), self,
                           G_CONNECT_SWAPPED);
}

/* The focus may only be on its way from a card to the canvas, so this waits until it has landed. */
static gboolean
check_focus (gpointer controller)
{
  GtkWidget *view = gtk_event_controller_get_widget (controller);

  if (view != NULL && !gtk_event_controller_focus_contains_focus (controller))
    spoor_play_events_interrupt (SPOOR_PLAY_VIEW (view));
  return G_SOURCE_REMOVE;
}

static void
on_focus_left (GtkEventController *controller)
{
  g_idle_add_full (G_PRIORITY_HIGH, check_focus, g_object_ref (controller), g_object_unref);
}

void
spoor_play_events_init (SpoorPlayView *self)
{
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_event_controller_set_propagation_phase (keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keyboard, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect (focus, "leave", G_CALLBACK (on_focus_left), NULL);
  g_signal_connect_swapped (self->canvas, "pointer", G_CALLBACK (on_pointer), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  learn_layout (self, 0);
}
