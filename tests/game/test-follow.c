#include "game/follow.h"

static const SpoorPoint extent = { 200, 100 };
static const SpoorCamera start = { { 50, 30 }, 40, 800, 600 };

static SpoorCamera
settle (SpoorInterest interest)
{
  SpoorCamera camera = start;

  for (int frame = 0; spoor_follow_ease (&camera, extent, interest, start.scale, 1 / 60.0); frame++)
    g_assert_cmpint (frame, <, 180);
  return camera;
}

static void
test_players_end_in_view (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++)
    {
      SpoorInterest interest;
      SpoorCamera camera;

      interest.low.x = g_rand_double_range (random, 0, extent.x);
      interest.low.y = g_rand_double_range (random, 0, extent.y);
      interest.high = interest.low;
      if (i % 2)
        interest.high.x = g_rand_double_range (random, interest.low.x, extent.x);
      camera = settle (interest);
      g_assert_cmpfloat (spoor_camera_to_picture (&camera, interest.low).x, >, 0);
      g_assert_cmpfloat (spoor_camera_to_picture (&camera, interest.low).y, >, 0);
      g_assert_cmpfloat (spoor_camera_to_picture (&camera, interest.high).x, <, camera.width);
      g_assert_cmpfloat (spoor_camera_to_picture (&camera, interest.high).y, <, camera.height);
    }
}

static void
test_rests_in_middle (void)
{
  SpoorCamera camera = start;

  g_assert_false (
      spoor_follow_ease (&camera, extent, (SpoorInterest){ { 61, 38 }, { 61, 38 } }, start.scale, 1));
}

static void
test_stops_at_edge (void)
{
  SpoorInterest corner = { { 1.5, 1.5 }, { 1.5, 1.5 } };
  SpoorCamera zoomed_out = settle ((SpoorInterest){ corner.low, { 20, 60 } });

  g_assert_cmpfloat_with_epsilon (settle (corner).origin.x, -0.6, 0.05);
  g_assert_cmpfloat (-zoomed_out.origin.x * zoomed_out.scale, <, 0.05 * start.width);
  g_assert_cmpfloat_with_epsilon (spoor_follow_jump (start, extent, corner).origin.y, -0.6, 0.05);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/follow/comes-to-rest-with-every-player-in-view", test_players_end_in_view);
  g_test_add_func ("/game/follow/a-step-near-the-middle-moves-nothing", test_rests_in_middle);
  g_test_add_func ("/game/follow/stops-at-the-levels-edge", test_stops_at_edge);
  return g_test_run ();
}
