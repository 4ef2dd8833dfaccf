#include "course/generate.h"
#include "support/courses.h"

static void
test_rewards (void)
{
  static const struct
  {
    const char *members;
    const char *shots;
    SpoorOutcome outcome;
    SpoorStatus status;
    int score;
    int moves;
  } cases[] = {
    { "", "120,0,200", SPOOR_OUTCOME_STOPPED, SPOOR_STATUS_PLAYING, 0, 4 },
    { "", "120,0,450", SPOOR_OUTCOME_LANDED, SPOOR_STATUS_WON, 100, 7 },
    { "", "120,0,600", SPOOR_OUTCOME_OVERSHOT, SPOOR_STATUS_WON, 100, 6 },
    { "'from': 'right'", "120,180,450", SPOOR_OUTCOME_LANDED, SPOOR_STATUS_WON, 100, 7 },
    { "", "120,0,300;0,600", SPOOR_OUTCOME_OVERSHOT, SPOOR_STATUS_WON, 100, 5 },
    { "'moves': 1", "120,0,600", SPOOR_OUTCOME_OVERSHOT, SPOOR_STATUS_WON, 100, 2 },
    { "'moves': 1", "120,0,200;0,600", SPOOR_OUTCOME_STOPPED, SPOOR_STATUS_LOST, 0, 0 },
    { "'threads': {'drag': 17}", "120,0,600", SPOOR_OUTCOME_STOPPED, SPOOR_STATUS_PLAYING, 0, 4 },
    { "", "retire", SPOOR_OUTCOME_RETIRED, SPOOR_STATUS_LOST, 0, 5 },
    { "'endless': true", "120,0,450", SPOOR_OUTCOME_LANDED, SPOOR_STATUS_PLAYING, 100, 7 },
    { "'endless': true", "120,0,450;retire", SPOOR_OUTCOME_RETIRED, SPOOR_STATUS_FINISHED, 100, 7 },
    { "'endless': true, 'moves': 1", "120,0,200", SPOOR_OUTCOME_STOPPED, SPOOR_STATUS_FINISHED, 0, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpoorMoment) moment = spoor_test_shoot (cases[i].members, cases[i].shots);

      g_assert_cmpint (spoor_course_trace (moment->trace)->flight.outcome, ==, cases[i].outcome);
      g_assert_cmpint (moment->state->status, ==, cases[i].status);
      g_assert_cmpint (spoor_course_state (moment->state)->score, ==, cases[i].score);
      g_assert_cmpint (spoor_course_state (moment->state)->moves, ==, cases[i].moves);
    }
}

static void
test_placing (void)
{
  g_autoptr (SpoorMoment) moment =
      spoor_test_shoot ("'obstacles': [{'type': 'barrier', 'at': [40, 100], 'radius': 30}]", "110,0,100");

  g_assert_cmpfloat (spoor_course_trace (moment->trace)->shot.y, ==, 138);
}

static void
test_pausing (void)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course ("");
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (&course->base, 0, NULL);
  const SpoorShot shots[] = { { 120, 0, 300, true }, { 0, 100, 600, false } };
  gint64 score = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
    {
      SpoorMove move = spoor_shot_to_move (shots[i]);

      spoor_timeline_play (timeline, &move);
    }
  for (guint step = 0; step < spoor_timeline_count_steps (timeline, 2); step += 25)
    {
      g_autoptr (SpoorMoment) moment = spoor_timeline_seek (timeline, 2, (int) step);
      const SpoorCourseState *state = spoor_course_state (moment->state);
      SpoorPoint at = spoor_course_trace_get_tick (spoor_course_trace (moment->trace), step)->at;

      g_assert_cmpint (moment->step, ==, step);
      g_assert_cmpfloat (spoor_point_distance (state->at, at), ==, 0);
      g_assert_cmpfloat (spoor_point_distance (state->yarn->stitches[state->n_stitches - 1].at, at), <, 1e-3);
      g_assert_cmpint (state->score, ==, 120 * MIN (state->n_loops, 3));
      g_assert_cmpint (state->score, >=, score);
      score = state->score;
    }
  g_assert_cmpint (score, ==, 360);
}

static char *
describe_second_course (const char *members, const char *shots)
{
  g_autoptr (SpoorMoment) moment = spoor_test_shoot (members, shots);
  const SpoorCourseState *state = spoor_course_state (moment->state);

  g_assert_cmpuint (state->number, ==, 1);
  g_assert_cmpint (state->course->from, ==, SPOOR_FROM_RIGHT);
  g_assert_cmpfloat (state->yarn->stitches[0].at.x, ==, 920);
  return spoor_level_to_text (&state->course->base);
}

static void
test_endless_seed (void)
{
  g_autofree char *direct = describe_second_course ("'endless': true, 'seed': 7", "120,0,600;100,180,50");
  g_autofree char *slowly =
      describe_second_course ("'endless': true, 'seed': 7", "110,0,300;0,600;50,170,90");
  g_autofree char *other = describe_second_course ("'endless': true, 'seed': 8", "120,0,600;100,180,50");

  g_assert_cmpstr (direct, ==, slowly);
  g_assert_cmpstr (direct, !=, other);
}

static void
test_stages (void)
{
  static const struct
  {
    guint number;
    guint obstacles;
    double drag;
  } cases[] = { { 1, 3, 10 }, { 3, 3, 10 },   { 4, 6, 12 },   { 7, 6, 12 },
                { 8, 9, 14 }, { 12, 12, 15 }, { 901, 12, 15 } };
  g_autoptr (SpoorCourseLevel) level = spoor_test_course ("'endless': true");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpoorCourseLevel) course = spoor_course_generate_next (level, 5, cases[i].number);

      g_assert_cmpuint (course->obstacles->len, ==, cases[i].obstacles);
      g_assert_cmpfloat (course->threads.drag, ==, cases[i].drag);
      g_assert_cmpint (course->from, ==, cases[i].number % 2);
    }
}

static void
test_generated (void)
{
  static const int sizes[][2] = { { 960, 240 },  { 640, 160 }, { 1920, 480 }, { 640, 480 },
                                  { 1920, 160 }, { 960, 240 }, { 960, 240 } };

  for (int i = 0; i < 21; i++)
    {
      SpoorShot proof[2];
      g_autoptr (SpoorCourseLevel) course = spoor_course_generate (
          &(SpoorCourseRecipe){ i, sizes[i % 7][0], sizes[i % 7][1], i % 2, 10 - i % 10 }, proof);

      g_assert_true (spoor_test_is_steady (course, proof));
      for (guint j = 0; j < course->obstacles->len; j++)
        {
          const SpoorBox *box = &spoor_course_get_obstacle (course, j)->box;
          double a = spoor_course_mirror (course, box->left);
          double b = spoor_course_mirror (course, box->right);

          g_assert_cmpfloat (MIN (a, b), >, course->start);
          g_assert_cmpfloat (MAX (a, b), <, spoor_course_get_goal_line (course));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/game/shot-is-paid-for-then-rewarded-then-judged", test_rewards);
  g_test_add_func ("/course/game/blocked-start-gives-the-nearest-free-place", test_placing);
  g_test_add_func ("/course/game/paused-flight-has-only-what-came-before", test_pausing);
  g_test_add_func ("/course/endless/course-depends-only-on-seed-and-number", test_endless_seed);
  g_test_add_func ("/course/endless/difficulty-rises-every-four-courses", test_stages);
  g_test_add_func ("/course/generate/ends-are-clear-and-two-shaky-shots-suffice", test_generated);
  return g_test_run ();
}
