#include "game/swipe.h"

#include <math.h>

#define SHORTEST_PIXELS 22
/* A fingertip covers about this many pixels. */
#define FINGER_PIXELS 14

static void
drag (SpoorSwipe *swipe, SpoorPlay *play, SpoorPoint at)
{
  double across = at.x - swipe->anchor.x, down = at.y - swipe->anchor.y;
  bool is_real_time = spoor_game_is_real_time (play->game);
  SpoorButton button = fabs (across) > fabs (down) ? (across < 0 ? SPOOR_BUTTON_LEFT : SPOOR_BUTTON_RIGHT)
                                                   : (down < 0 ? SPOOR_BUTTON_UP : SPOOR_BUTTON_DOWN);

  if (hypot (across, down) < SHORTEST_PIXELS)
    return;
  swipe->anchor = at;
  if (swipe->has_pressed && (button == swipe->button || !is_real_time))
    return;
  if (swipe->has_pressed)
    spoor_play_touch_button (play, swipe->button, false);
  spoor_play_touch_button (play, button, true);
  if (!is_real_time)
    spoor_play_touch_button (play, button, false);
  swipe->has_pressed = true;
  swipe->button = button;
}

void
spoor_swipe_point (SpoorSwipe *swipe, SpoorPlay *play, SpoorPointerPhase phase, SpoorPoint at)
{
  const SpoorCamera *camera = &play->framing.camera;

  if (play->game == NULL)
    return;
  if (play->game->kind->point != NULL)
    spoor_play_point (play, &(SpoorPointer){ phase, spoor_camera_to_level (camera, at),
                                             (play->is_touched ? FINGER_PIXELS : 1) / camera->scale });
  else if (phase == SPOOR_POINTER_PRESS)
    *swipe = (SpoorSwipe){ at };
  else if (phase == SPOOR_POINTER_DRAG)
    drag (swipe, play, at);
  else if (swipe->has_pressed)
    spoor_play_touch_button (play, swipe->button, false);
}
