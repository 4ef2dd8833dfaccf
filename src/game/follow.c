#include "game/follow.h"

#include <math.h>

#define EDGE_PIXELS 24    /* of the surroundings that may show beyond the level */
#define FREE_SHARE 0.25   /* of the picture, in which the interest moves without the camera */
#define FILLED_SHARE 0.75 /* of the picture, that the interest may take */
#define EASING_RATE 7

/* All along one axis, in level units. */
typedef struct
{
  double view;
  double extent;
  double edge;
  double low;
  double high;
} Axis;

static Axis
get_axis (const SpoorCamera *camera, SpoorPoint extent, SpoorInterest interest, bool is_across)
{
  double edge = EDGE_PIXELS / camera->scale;

  return is_across
             ? (Axis){ camera->width / camera->scale, extent.x, edge, interest.low.x, interest.high.x }
             : (Axis){ camera->height / camera->scale, extent.y, edge, interest.low.y, interest.high.y };
}

static double
keep_inside (Axis axis, double centre)
{
  double least = MIN (axis.view / 2 - axis.edge, axis.extent / 2);

  return CLAMP (centre, least, axis.extent - least);
}

SpoorCamera
spoor_follow_jump (SpoorCamera camera, SpoorPoint extent, SpoorInterest interest)
{
  spoor_camera_centre_on (&camera, (SpoorPoint){ keep_inside (get_axis (&camera, extent, interest, true),
                                                              (interest.low.x + interest.high.x) / 2),
                                                 keep_inside (get_axis (&camera, extent, interest, false),
                                                              (interest.low.y + interest.high.y) / 2) });
  return camera;
}

/* A camera that someone has put beyond the level's edge is only kept from going further, unless it is
 * zooming. */
static double
find_goal (Axis axis, double centre, bool is_zooming)
{
  double middle = (axis.low + axis.high) / 2;
  double slack = MAX (FREE_SHARE * axis.view - (axis.high - axis.low), 0) / 2;
  double wanted = CLAMP (centre, middle - slack, middle + slack);
  double allowed = keep_inside (axis, wanted);

  return is_zooming ? allowed : CLAMP (allowed, MIN (centre, wanted), MAX (centre, wanted));
}

bool
spoor_follow_ease (SpoorCamera *camera,
                   SpoorPoint extent,
                   SpoorInterest interest,
                   double closest,
                   double seconds)
{
  SpoorPoint centre =
      spoor_camera_to_level (camera, (SpoorPoint){ camera->width / 2.0, camera->height / 2.0 });
  SpoorPoint size = { MAX (interest.high.x - interest.low.x, 1e-6),
                      MAX (interest.high.y - interest.low.y, 1e-6) };
  double scale =
      MIN (closest, FILLED_SHARE * spoor_camera_fit (size, camera->width, camera->height, 0).scale);
  bool is_zooming = fabs (scale / camera->scale - 1) >= 0.005;
  SpoorPoint goal = { find_goal (get_axis (camera, extent, interest, true), centre.x, is_zooming),
                      find_goal (get_axis (camera, extent, interest, false), centre.y, is_zooming) };
  double share = 1 - exp (-EASING_RATE * seconds);

  if (hypot (goal.x - centre.x, goal.y - centre.y) * camera->scale < 1 && !is_zooming)
    return false;
  camera->scale += (scale - camera->scale) * share;
  spoor_camera_centre_on (
      camera, (SpoorPoint){ centre.x + (goal.x - centre.x) * share, centre.y + (goal.y - centre.y) * share });
  return true;
}
