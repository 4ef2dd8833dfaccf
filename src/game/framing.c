#include "game/framing.h"

#include <math.h>

#include "game/follow.h"

#define WIDEST_MARGIN 32
#define LARGEST_FIT 2.25
/* A followed level is shown this much larger than natural. */
#define FOLLOW_ZOOM 1.25
/* Pixels kept free between a card and the place that it avoids. */
#define CLEARANCE 40

bool
spoor_framing_resize (SpoorFraming *framing, int width, int height)
{
  SpoorCamera *camera = &framing->camera;
  SpoorPoint centre =
      spoor_camera_to_level (camera, (SpoorPoint){ camera->width / 2.0, camera->height / 2.0 });

  if (width == camera->width && height == camera->height)
    return false;
  camera->width = width;
  camera->height = height;
  spoor_camera_centre_on (camera, centre);
  framing->is_stale = true;
  return true;
}

void
spoor_framing_place (SpoorFraming *framing, const SpoorCamera *camera, bool is_fitted)
{
  *framing = (SpoorFraming){ *camera, is_fitted, !is_fitted, framing->is_stale, camera->scale };
}

/* A phone cannot spare a window's margins. */
static void
fit (SpoorCamera *camera, SpoorPoint extent, double natural_scale)
{
  double margin = MIN (camera->width, camera->height) < 420 ? WIDEST_MARGIN / 4 : WIDEST_MARGIN;
  double scale = MIN (spoor_camera_fit (extent, camera->width, camera->height, margin).scale,
                      LARGEST_FIT * natural_scale);

  /* Tiles of a whole number of pixels have sharp edges. */
  camera->scale = scale > 8 ? floor (scale) : scale;
  spoor_camera_centre_on (camera, (SpoorPoint){ extent.x / 2, extent.y / 2 });
  camera->origin = (SpoorPoint){ round (camera->origin.x * camera->scale) / camera->scale,
                                 round (camera->origin.y * camera->scale) / camera->scale };
}

void
spoor_framing_fit (SpoorFraming *framing, const SpoorLevel *level)
{
  fit (&framing->camera, spoor_painter_for (level)->get_size (level),
       spoor_painter_for (level)->natural_scale);
  framing->is_fitted = true;
}

static void
choose (SpoorFraming *framing, const SpoorGame *game, SpoorPoint extent, double natural_scale)
{
  fit (&framing->camera, extent, natural_scale);
  framing->is_fitted =
      game->kind->get_interest == NULL || framing->camera.scale >= game->kind->smallest_scale;
  if (framing->is_fitted)
    return;
  framing->camera.scale = framing->follow_scale = FOLLOW_ZOOM * natural_scale;
  framing->camera = spoor_follow_jump (framing->camera, extent, game->kind->get_interest (game));
}

bool
spoor_framing_advance (SpoorFraming *framing, const SpoorGame *game, double seconds)
{
  SpoorPoint extent = spoor_game_get_extent (game);

  if (framing->camera.width == 0 || framing->camera.height == 0)
    return false;
  if (framing->is_stale && !framing->is_users)
    choose (framing, game, extent, spoor_painter_for (spoor_game_get_level (game))->natural_scale);
  framing->is_stale = false;
  return !framing->is_fitted && game->kind->get_interest != NULL &&
         spoor_follow_ease (&framing->camera, extent, game->kind->get_interest (game), framing->follow_scale,
                            game->reduced_motion ? G_MAXINT : seconds);
}

SpoorCardPlace
spoor_framing_find_room (const SpoorFraming *framing, const SpoorGame *game)
{
  const SpoorCamera *camera = &framing->camera;
  SpoorInterest interest;
  SpoorPoint low, high;

  if (game->kind->get_interest == NULL)
    return SPOOR_PLACE_MIDDLE;
  interest = game->kind->get_interest (game);
  low = spoor_camera_to_picture (camera, interest.low);
  high = spoor_camera_to_picture (camera, interest.high);
  if (MAX (low.x, camera->width - high.x) >= SPOOR_SIDE_CARD_WIDTH + CLEARANCE ||
      camera->width > 1.5 * camera->height)
    return low.x > camera->width - high.x ? SPOOR_PLACE_LEFT : SPOOR_PLACE_RIGHT;
  return low.y > camera->height - high.y ? SPOOR_PLACE_TOP : SPOOR_PLACE_BOTTOM;
}
