/* Keys, the pointer and gamepads, on their way to the game or to the card that is showing. */
#include "player/gamepads.h"
#include "player/menu-buttons.h"
#include "player/play-view-private.h"

#define SHARED_KEYS (-1)

typedef struct
{
  guint keyval;
  int key_set; /* the seat whose it is, or SHARED_KEYS */
  SpoorButton button;
} Key;

#define KEY_SET(set, up, down, left, right)                                                                  \
  { GDK_KEY_##up, set, SPOOR_BUTTON_UP }, { GDK_KEY_##down, set, SPOOR_BUTTON_DOWN },                        \
      { GDK_KEY_##left, set, SPOOR_BUTTON_LEFT },                                                            \
  {                                                                                                          \
    GDK_KEY_##right, set, SPOOR_BUTTON_RIGHT                                                                 \
  }

static const Key keys[] = {
  KEY_SET (0, Up, Down, Left, Right),
  KEY_SET (1, w, s, a, d),
  KEY_SET (2, i, k, j, l),
  KEY_SET (3, KP_8, KP_5, KP_4, KP_6),
  KEY_SET (3, KP_Up, KP_Begin, KP_Left, KP_Right),
  { GDK_KEY_KP_2, 3, SPOOR_BUTTON_DOWN },
  { GDK_KEY_KP_Down, 3, SPOOR_BUTTON_DOWN },
  { GDK_KEY_space, SHARED_KEYS, SPOOR_BUTTON_ACTION },
  { GDK_KEY_Page_Up, SHARED_KEYS, SPOOR_BUTTON_PAGE_UP },
  { GDK_KEY_Page_Down, SHARED_KEYS, SPOOR_BUTTON_PAGE_DOWN },
  { GDK_KEY_Shift_L, SHARED_KEYS, SPOOR_BUTTON_FINE },
  { GDK_KEY_Shift_R, SHARED_KEYS, SPOOR_BUTTON_FINE },
  { GDK_KEY_z, SHARED_KEYS, SPOOR_BUTTON_BACK },
  { GDK_KEY_r, SHARED_KEYS, SPOOR_BUTTON_RESTART },
  { GDK_KEY_Escape, SHARED_KEYS, SPOOR_BUTTON_PAUSE },
};

static const Key *
find_keyval (guint keyval)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].keyval == gdk_keyval_to_lower (keyval))
      return &keys[i];
  return NULL;
}

/* On a layout with no Latin letters, a key counts as what it is in the user's other layouts. */
static const Key *
find_key (SpoorPlayView *self, guint keyval, guint keycode)
{
  const Key *key = find_keyval (keyval);
  g_autofree guint *keyvals = NULL;
  int count = 0;

  if (key == NULL && gdk_keyval_to_unicode (keyval) > 0x2FF)
    gdk_display_map_keycode (gtk_widget_get_display (GTK_WIDGET (self)), keycode, NULL, &keyvals, &count);
  for (int i = 0; i < count && key == NULL; i++)
    key = find_keyval (keyvals[i]);
  return key;
}

static bool
is_live (SpoorPlayView *self)
{
  return self->phase == SPOOR_PHASE_PLAYING || self->phase == SPOOR_PHASE_COUNTDOWN;
}

static void
run (SpoorPlayView *self, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static void
join (SpoorPlayView *self, int seat)
{
  self->seats.has_joined[seat] = true;
  spoor_play_cards_show (self);
}

/* Returns false for a press that is the card's. */
static bool
press (SpoorPlayView *self, int seat, SpoorButton button)
{
  bool is_direction = button <= SPOOR_BUTTON_RIGHT;

  if (button == SPOOR_BUTTON_PAUSE && self->phase != SPOOR_PHASE_PAUSED && !is_live (self))
    return false;
  if (button >= SPOOR_BUTTON_BACK)
    {
      run (self, button == SPOOR_BUTTON_BACK      ? "play.undo"
                 : button == SPOOR_BUTTON_RESTART ? "play.restart"
                 : is_live (self)                 ? "play.pause"
                                                  : "play.proceed");
      return true;
    }
  if (self->phase == SPOOR_PHASE_READY && is_direction)
    run (self, "play.proceed");
  if (!is_live (self))
    return false;
  if (seat != SPOOR_NO_SEAT)
    spoor_game_set_button (self->game, seat, button, true);
  spoor_play_cards_record (self);
  spoor_play_clock_wake (self);
  spoor_play_actions_update (self);
  return true;
}

static int
find_seat (SpoorPlayView *self, const Key *key)
{
  return key->key_set == SHARED_KEYS ? 0 : spoor_seats_find_keys (&self->seats, key->key_set);
}

static gboolean
on_key_pressed (SpoorPlayView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const Key *key = find_key (self, keyval, keycode);
  bool is_repeat = keycode == self->held_key;
  int seat;

  self->held_key = keycode;
  if (key == NULL || self->game == NULL || self->phase == SPOOR_PHASE_STOPPED ||
      modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  seat = find_seat (self, key);

  /* A key that is still down from the game must not run through the card that has come up. */
  if (is_repeat && key->button != SPOOR_BUTTON_BACK && (!is_live (self) || key->button > SPOOR_BUTTON_BACK))
    return TRUE;
  if (self->phase == SPOOR_PHASE_JOINING && key->key_set != SHARED_KEYS && seat != SPOOR_NO_SEAT)
    {
      join (self, seat);
      return TRUE;
    }

  /* One wait or shot too many must not press a button of the results. */
  if (key->button == SPOOR_BUTTON_ACTION && self->phase == SPOOR_PHASE_RESULTS)
    return TRUE;
  if (key->button == SPOOR_BUTTON_ACTION && !gtk_widget_is_focus (GTK_WIDGET (self->canvas)))
    return FALSE;
  return press (self, seat, key->button);
}

static void
on_key_released (SpoorPlayView *self, guint keyval, guint keycode)
{
  const Key *key = find_key (self, keyval, keycode);

  if (keycode == self->held_key)
    self->held_key = 0;
  if (key != NULL && self->game != NULL && find_seat (self, key) != SPOOR_NO_SEAT)
    spoor_game_set_button (self->game, find_seat (self, key), key->button, false);
}

static void
on_pointer (SpoorPlayView *self, const SpoorPointer *pointer)
{
  if (self->phase != SPOOR_PHASE_PLAYING || self->game->kind->point == NULL)
    return;
  self->game->kind->point (self->game, pointer);
  spoor_play_clock_wake (self);
}

static gboolean
on_pad_button (SpoorPlayView *self, guint pad, SpoorButton button, gboolean is_down)
{
  bool is_joining = self->phase == SPOOR_PHASE_JOINING;
  int seat = SPOOR_NO_SEAT;

  if (self->phase == SPOOR_PHASE_STOPPED || !spoor_widget_is_in_front (GTK_WIDGET (self)))
    return FALSE;
  /* The button that led to the join screen comes up there, and that joins nobody. */
  if (self->game != NULL && (is_down || !is_joining))
    seat = spoor_seats_claim_pad (&self->seats, pad,
                                  is_joining ? self->seats.count : spoor_play_view_count_playing (self));
  if (!is_down && seat != SPOOR_NO_SEAT)
    spoor_game_set_button (self->game, seat, button, false);
  if (!is_down)
    return TRUE;
  if (is_joining && seat != SPOOR_NO_SEAT && !self->seats.has_joined[seat])
    join (self, seat);
  else if (!press (self, seat, button))
    spoor_menu_press (self->card_buttons, button == SPOOR_BUTTON_PAUSE ? SPOOR_BUTTON_ACTION : button);
  return TRUE;
}

static void
on_pad_plugged (SpoorPlayView *self, guint pad, gboolean is_in)
{
  int seat = is_in ? SPOOR_NO_SEAT : spoor_seats_drop_pad (&self->seats, pad);
  g_autofree char *news = NULL;

  if (self->phase == SPOOR_PHASE_STOPPED || (!is_in && seat == SPOOR_NO_SEAT))
    return;
  news = is_in ? g_strdup (_ ("Gamepad plugged in"))
               : g_strdup_printf (_ ("Player %d’s gamepad was unplugged"), seat + 1);
  spoor_play_view_toast (self, news);
  if (self->phase == SPOOR_PHASE_JOINING && !is_in)
    self->seats.has_joined[seat] = false;
  if (self->phase == SPOOR_PHASE_JOINING)
    spoor_play_cards_show (self);
  else if (!is_in)
    spoor_play_input_interrupt (self);
}

void
spoor_play_input_interrupt (SpoorPlayView *self)
{
  self->held_key = 0;
  if (!is_live (self))
    return;
  spoor_game_release_buttons (self->game);
  if (spoor_game_is_real_time (self->game) && !spoor_game_is_over (self->game))
    spoor_play_view_enter (self, SPOOR_PHASE_PAUSED);
}

void
spoor_play_input_watch_gamepads (SpoorPlayView *self)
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
    spoor_play_input_interrupt (SPOOR_PLAY_VIEW (view));
  return G_SOURCE_REMOVE;
}

static void
on_focus_left (GtkEventController *controller)
{
  g_idle_add_full (G_PRIORITY_HIGH, check_focus, g_object_ref (controller), g_object_unref);
}

void
spoor_play_input_init (SpoorPlayView *self)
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
}
