#include "support/courses.h"

/* Lays yarn through corners given as "x,y x,y …", each side in so many stitches. */
static SpoorYarn *
lay (const char *corners, int stitches_per_side)
{
  g_auto (GStrv) numbers = g_strsplit_set (corners, " ,", -1);
  SpoorYarn *yarn = spoor_yarn_new (NULL);
  SpoorPoint from = { 0, 0 };

  for (guint i = 0; numbers[i] != NULL; i += 2)
    {
      SpoorPoint to = { g_ascii_strtod (numbers[i], NULL), g_ascii_strtod (numbers[i + 1], NULL) };

      for (int j = i == 0 ? stitches_per_side : 1; j <= stitches_per_side; j++)
        spoor_yarn_lay (
            yarn, spoor_point_along (from, spoor_point_sub (to, from), (double) j / stitches_per_side), i);
      from = to;
    }
  spoor_yarn_find_loops (yarn, 0);
  return yarn;
}

static void
test_shapes (void)
{
  static const struct
  {
    const char *what;
    const char *corners;
    guint loops;
    double first_area;
  } cases[] = {
    { "a square", "0,50 100,50 100,100 50,100 50,0", 1, 2500 },
    { "anticlockwise", "0,50 100,50 100,0 50,0 50,100", 1, 2500 },
    { "just large enough", "0,50 100,50 100,70.01 50,70.01 50,0", 1, 1000.5 },
    { "too small", "0,50 100,50 100,69 50,69 50,0", 0, 0 },
    { "ending on the yarn", "0,50 100,50 100,100 50,100 50,50", 0, 0 },
    { "touching and turning back", "0,50 100,50 100,100 50,50 0,100", 0, 0 },
    { "corner against corner", "0,0 50,50 100,0 200,0 200,100 100,100 50,50 0,100", 0, 0 },
    { "corner through corner", "0,50 50,50 100,60 100,100 50,100 50,50 40,0", 1, 2250 },
    { "retracing", "0,0 300,170 100,300 300,170 0,0", 0, 0 },
    { "passing the yarn's start", "50,50 100,50 100,100 50,100 50,0", 0, 0 },
    { "crossing spent yarn", "0,50 100,50 100,100 50,100 50,0 200,0 200,75 75,75", 1, 2500 },
    { "crossing the part not spent", "0,50 100,50 100,100 50,100 50,0 20,0 20,90", 2, 2500 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int stitches = 1; stitches <= 40; stitches += 3)
      {
        g_autoptr (SpoorYarn) yarn = lay (cases[i].corners, stitches);

        if (yarn->loops->len != cases[i].loops)
          g_error ("%s, at %d stitches a side: %u loops", cases[i].what, stitches, yarn->loops->len);
        if (cases[i].loops > 0)
          g_assert_cmpfloat_with_epsilon (g_array_index (yarn->loops, SpoorLoop, 0).area, cases[i].first_area,
                                          1e-6);
      }
}

static void
test_limit (void)
{
  g_autoptr (SpoorMoment) limited = spoor_test_shoot ("'loop_limit': 2", "120,0,300;100,600");
  g_autoptr (SpoorMoment) unlimited = spoor_test_shoot ("'loop_limit': 99", "120,0,300;100,600");
  guint loops = spoor_course_trace (limited->trace)->loops;

  g_assert_cmpuint (loops, >, 2);
  g_assert_cmpint (spoor_course_state (limited->state)->score, ==, 240);
  g_assert_cmpint (spoor_course_state (unlimited->state)->score, ==, 120 * loops);
}

static void
test_bouncing_in_place (void)
{
  g_autoptr (SpoorMoment) upright = spoor_test_shoot ("", "120,90,600");
  g_autoptr (SpoorMoment) back = spoor_test_shoot ("", "100,20,300;200,300");

  g_assert_cmpuint (spoor_course_trace (upright->trace)->flight.bounces, >, 30);
  g_assert_cmpint (spoor_course_state (upright->state)->score, ==, 0);
  g_assert_cmpint (spoor_course_state (back->state)->score, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/loops/only-a-true-crossing-of-unspent-yarn-closes-one", test_shapes);
  g_test_add_func ("/course/loops/span-shots-and-score-up-to-the-limit", test_limit);
  g_test_add_func ("/course/loops/retracing-a-flight-scores-nothing", test_bouncing_in_place);
  return g_test_run ();
}
