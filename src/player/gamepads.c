#include "player/gamepads.h"

#include "game/pad.h"

#if HAVE_MANETTE
#include <libmanette.h>
#include <linux/input-event-codes.h>
#endif

struct _SpoorGamepads
{
  GObject parent;
  GObject *monitor;
  guint last_number;
};

G_DEFINE_FINAL_TYPE (SpoorGamepads, spoor_gamepads, G_TYPE_OBJECT)

enum
{
  BUTTON,
  PLUGGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

#if HAVE_MANETTE
typedef struct
{
  SpoorGamepads *owner;
  guint number;
  SpoorPad state;
} Pad;

static void
report (Pad *pad, guint told)
{
  gboolean handled;
  bool is_down;

  for (SpoorButton button; spoor_pad_take_change (&pad->state, &told, &button, &is_down);)
    g_signal_emit (pad->owner, signals[BUTTON], 0, pad->number, button, is_down, &handled);
}

static void
on_button (Pad *pad, ManetteEvent *event)
{
  static const guint16 codes[SPOOR_N_BUTTONS] = {
    [SPOOR_BUTTON_UP] = BTN_DPAD_UP,     [SPOOR_BUTTON_DOWN] = BTN_DPAD_DOWN,
    [SPOOR_BUTTON_LEFT] = BTN_DPAD_LEFT, [SPOOR_BUTTON_RIGHT] = BTN_DPAD_RIGHT,
    [SPOOR_BUTTON_ACTION] = BTN_SOUTH,   [SPOOR_BUTTON_PAGE_UP] = BTN_TL,
    [SPOOR_BUTTON_PAGE_DOWN] = BTN_TR,   [SPOOR_BUTTON_USE] = BTN_WEST,
    [SPOOR_BUTTON_BACK] = BTN_EAST,      [SPOOR_BUTTON_RESTART] = BTN_SELECT,
    [SPOOR_BUTTON_PAUSE] = BTN_START,
  };
  guint before = spoor_pad_get_held (&pad->state);
  guint16 code;

  if (!manette_event_get_button (event, &code))
    return;
  for (SpoorButton button = 0; button < SPOOR_N_BUTTONS; button++)
    if (codes[button] == code && code != 0)
      spoor_pad_set_button (&pad->state, button,
                            manette_event_get_event_type (event) == MANETTE_EVENT_BUTTON_PRESS);
  report (pad, before);
}

static void
on_stick (Pad *pad, ManetteEvent *event)
{
  guint before = spoor_pad_get_held (&pad->state);
  guint16 axis;
  double value;

  if (manette_event_get_absolute (event, &axis, &value) && (axis == ABS_X || axis == ABS_Y))
    spoor_pad_set_stick (&pad->state, axis == ABS_X, value);
  report (pad, before);
}

/* The D-pad of a gamepad that libmanette has no mapping for. */
static void
on_hat (Pad *pad, ManetteEvent *event)
{
  guint before = spoor_pad_get_held (&pad->state);
  guint16 axis;
  gint8 value;

  if (manette_event_get_hat (event, &axis, &value) && (axis == ABS_HAT0X || axis == ABS_HAT0Y))
    spoor_pad_set_hat (&pad->state, axis == ABS_HAT0X, value);
  report (pad, before);
}

static void
on_unplugged (Pad *pad)
{
  g_signal_emit (pad->owner, signals[PLUGGED], 0, pad->number, FALSE);
}

static void
adopt_device (SpoorGamepads *self, ManetteDevice *device)
{
  Pad *pad = g_new (Pad, 1);

  *pad = (Pad){ self, ++self->last_number };
  g_object_set_data_full (G_OBJECT (device), "spoor-pad", pad, g_free);
  g_signal_connect_swapped (device, "button-press-event", G_CALLBACK (on_button), pad);
  g_signal_connect_swapped (device, "button-release-event", G_CALLBACK (on_button), pad);
  g_signal_connect_swapped (device, "absolute-axis-event", G_CALLBACK (on_stick), pad);
  g_signal_connect_swapped (device, "hat-axis-event", G_CALLBACK (on_hat), pad);
  g_signal_connect_swapped (device, "disconnected", G_CALLBACK (on_unplugged), pad);
  g_signal_emit (self, signals[PLUGGED], 0, pad->number, TRUE);
}
#endif

static void
spoor_gamepads_class_init (SpoorGamepadsClass *klass)
{
  signals[BUTTON] =
      g_signal_new ("button", SPOOR_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                    NULL, NULL, G_TYPE_BOOLEAN, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_BOOLEAN);
  signals[PLUGGED] = g_signal_new ("plugged", SPOOR_TYPE_GAMEPADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
spoor_gamepads_init (SpoorGamepads *self)
{
#if HAVE_MANETTE
  ManetteMonitor *monitor = manette_monitor_new ();
  g_autoptr (ManetteMonitorIter) devices = manette_monitor_iterate (monitor);

  self->monitor = G_OBJECT (monitor);
  for (ManetteDevice *device; manette_monitor_iter_next (devices, &device);)
    adopt_device (self, device);
  g_signal_connect_swapped (monitor, "device-connected", G_CALLBACK (adopt_device), self);
#endif
}

SpoorGamepads *
spoor_gamepads_get (void)
{
  static SpoorGamepads *gamepads;

  if (gamepads == NULL)
    gamepads = g_object_new (SPOOR_TYPE_GAMEPADS, NULL);
  return gamepads;
}
