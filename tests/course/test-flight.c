#include "support/courses.h"

/* No thread drag, and no funnel. */
#define OPEN "'threads': {'drag': 0}, 'goal': {'gap': 240}"

static const SpoorFlight *
get_flight (const SpoorMoment *moment)
{
  return &spoor_course_trace (moment->trace)->flight;
}

static const SpoorHappening *
find_first (const SpoorMoment *moment, SpoorCourseEventType type)
{
  const SpoorCourseTrace *trace = spoor_course_trace (moment->trace);

  for (guint i = 0; i < trace->happenings->len; i++)
    if (spoor_course_trace_get_happening (trace, i)->type == type)
      return spoor_course_trace_get_happening (trace, i);
  g_assert_not_reached ();
}

static void
test_sine (void)
{
  for (int tenths = -7200; tenths <= 7200; tenths += 7)
    {
      SpoorPoint vector = spoor_heading_to_vector (tenths / 10.0);

      g_assert_cmpfloat_with_epsilon (vector.x, cos (tenths * G_PI / 1800), 1e-14);
      g_assert_cmpfloat_with_epsilon (vector.y, sin (tenths * G_PI / 1800), 1e-14);
    }
  g_assert_cmpfloat (spoor_heading_to_vector (90).x, ==, 0);
  g_assert_cmpfloat (spoor_heading_to_vector (-180).y, ==, 0);
}

/* v² / 2a, less half a tick's travel because drag comes before the move. */
static void
test_stopping_distance (void)
{
  g_autoptr (SpoorMoment) moment = spoor_test_shoot (OPEN, "120,0,150");

  g_assert_cmpfloat_with_epsilon (get_flight (moment)->at.x, 40 + 150.0 * 150 / 40 - 150.0 / 240, 1e-6);
  g_assert_cmpfloat (get_flight (moment)->at.y, ==, 120);
  g_assert_cmpfloat_with_epsilon (get_flight (moment)->ticks, 900, 40);
}

static void
test_threads (void)
{
  g_autoptr (SpoorMoment) moment = spoor_test_shoot ("", "120,0,600");
  g_autoptr (SpoorMoment) along = spoor_test_shoot ("", "120,90,600");
  g_autoptr (SpoorMoment) held = spoor_test_shoot ("'threads': {'drag': 1000}", "120,0,600");
  const SpoorHappening *first = find_first (moment, SPOOR_COURSE_EVENT_THREAD);

  g_assert_cmpuint (get_flight (moment)->threads, ==, 37);
  g_assert_cmpfloat_with_epsilon (first->before.x - first->after.x, 10, 1e-9);
  g_assert_cmpuint (get_flight (along)->threads, ==, 0);
  g_assert_cmpuint (get_flight (held)->threads, ==, 1);
  g_assert_cmpfloat (get_flight (held)->at.x, <, 85);
}

static void
test_mirrors (void)
{
  static const struct
  {
    const char *members;
    const char *shot;
    double heading;
    SpoorPoint at;
  } cases[] = {
    { OPEN, "108,-45,300", 45, { 140, 8 } },
    { OPEN, "132,45,300", -45, { 140, 232 } },
    { OPEN, "100,135,300", 45, { 8, 132 } },
    { OPEN ", 'obstacles': [{'type': 'barrier', 'points': [[200, 20], [400, 220], [400, 20]]}]",
      "120,0,300",
      90,
      { 300 - 8 * G_SQRT2, 120 } },
    { OPEN ", 'obstacles': [{'type': 'barrier', 'at': [300, 140], 'radius': 32}]",
      "120,0,300",
      -120,
      { 265.3589838486, 120 } },
    { OPEN ", 'obstacles': [{'type': 'barrier', 'points': [[300, 124], [400, 200], [300, 200]]}]",
      "120,0,300",
      -120,
      { 293.0717967697, 120 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpoorMoment) moment = spoor_test_shoot (cases[i].members, cases[i].shot);
      const SpoorHappening *bounce = find_first (moment, SPOOR_COURSE_EVENT_BOUNCE);

      g_assert_cmpfloat_with_epsilon (spoor_heading_of (bounce->after), cases[i].heading, 1e-7);
      g_assert_cmpfloat_with_epsilon (spoor_point_length (bounce->after), spoor_point_length (bounce->before),
                                      1e-9);
      g_assert_cmpfloat (spoor_point_distance (bounce->at, cases[i].at), <, 1e-7);
    }
}

static void
test_symmetry (void)
{
  g_autoptr (SpoorMoment) plain =
      spoor_test_shoot ("'obstacles': [{'type': 'bulge', 'at': [400, 90], 'radius': 50}]", "60,10,500");
  g_autoptr (SpoorMoment) flipped =
      spoor_test_shoot ("'obstacles': [{'type': 'bulge', 'at': [400, 150], 'radius': 50}]", "180,-10,500");
  g_autoptr (SpoorMoment) back = spoor_test_shoot (
      "'from': 'right', 'obstacles': [{'type': 'bulge', 'at': [560, 90], 'radius': 50}]", "60,170,500");
  SpoorPoint at = get_flight (plain)->at;

  g_assert_cmpuint (get_flight (plain)->bounces, >, 0);
  g_assert_cmpfloat (spoor_point_distance (get_flight (flipped)->at, (SpoorPoint){ at.x, 240 - at.y }), <,
                     1e-6);
  g_assert_cmpfloat (spoor_point_distance (get_flight (back)->at, (SpoorPoint){ 960 - at.x, at.y }), <, 1e-6);
  g_assert_cmpuint (get_flight (back)->threads, ==, get_flight (plain)->threads);
}

static void
test_fields (void)
{
  g_autoptr (SpoorMoment) pit =
      spoor_test_shoot ("'obstacles': [{'type': 'pit', 'at': [300, 150], 'radius': 45}]", "120,0,600");
  g_autoptr (SpoorMoment) bulge =
      spoor_test_shoot ("'obstacles': [{'type': 'bulge', 'at': [300, 150], 'radius': 45}]", "120,0,600");
  g_autoptr (SpoorMoment) slow = spoor_test_shoot (
      OPEN ", 'obstacles': [{'type': 'slow', 'at': [40, 120], 'radius': 900, 'strength': 380}]", "120,0,400");
  g_autoptr (SpoorMoment) caught = spoor_test_shoot (
      "'obstacles': [{'type': 'pit', 'at': [300, 130], 'radius': 60, 'strength': 1200}]", "120,0,200");

  g_assert_cmpfloat (find_first (pit, SPOOR_COURSE_EVENT_LEAVE)->passage.turned, >, 5);
  g_assert_cmpfloat_with_epsilon (find_first (pit, SPOOR_COURSE_EVENT_LEAVE)->passage.turned,
                                  spoor_heading_of (find_first (pit, SPOOR_COURSE_EVENT_LEAVE)->after), 1e-6);
  g_assert_cmpfloat (find_first (bulge, SPOOR_COURSE_EVENT_LEAVE)->passage.turned, <, -5);
  g_assert_cmpfloat_with_epsilon (get_flight (slow)->at.x, 40 + 400.0 * 400 / (2 * 400), 3);
  g_assert_cmpfloat (spoor_point_distance (get_flight (caught)->at, (SpoorPoint){ 300, 130 }), <, 2);
}

static void
test_time_limit (void)
{
  g_autoptr (SpoorMoment) moment = spoor_test_shoot (
      OPEN ", 'obstacles': [{'type': 'bulge', 'at': [40, 0], 'radius': 60, 'strength': 3000}]", "20,90,600");

  g_assert_cmpuint (get_flight (moment)->ticks, ==, SPOOR_MAX_TICKS);
  g_assert_cmpint (get_flight (moment)->ending, ==, SPOOR_ENDING_TIME);
}

/* The rules as they are written, a pixel at a time. */
static SpoorForce
visit_pixels (const SpoorCourseLevel *course, const SpoorObstacle *obstacle, SpoorPoint at)
{
  const SpoorObstacleTraits *traits = &spoor_obstacle_traits[obstacle->type];
  SpoorForce force = { 0 };

  for (int y = MAX ((int) at.y - 9, 0); y < MIN ((int) at.y + 10, course->height); y++)
    for (int x = MAX ((int) at.x - 9, 0); x < MIN ((int) at.x + 10, course->width); x++)
      {
        SpoorPoint pixel = { x + 0.5, y + 0.5 };
        SpoorPoint inward = spoor_point_sub (obstacle->centre, pixel);

        if (spoor_point_distance (pixel, at) > 8 || !spoor_obstacle_contains (obstacle, pixel))
          continue;
        force.drag += traits->drag * obstacle->strength / 201;
        if (spoor_point_length (inward) > 0)
          force.pull = spoor_point_along (
              force.pull, inward, traits->pull * obstacle->strength / 201 / spoor_point_length (inward));
      }
  return force;
}

static void
test_row_sums (void)
{
  SpoorRolls rolls = { 1 };
  guint n_pulled = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (SpoorCourseLevel) course = spoor_test_random_course (&rolls);
      g_autoptr (SpoorBoard) board = spoor_board_new (course);
      g_autoptr (SpoorBoard) uncached = spoor_board_new (course);

      spoor_board_set_budget (uncached, i % 2 * 5000);
      for (int j = 0; j < 40; j++)
        {
          const SpoorObstacle *near = spoor_course_get_obstacle (course, j % course->obstacles->len);
          SpoorPoint at =
              spoor_point_along (near->centre, spoor_heading_to_vector (j * 37), near->radius * j / 32.1);
          SpoorForce fast = spoor_board_get_force (board, at, NULL);
          SpoorForce same = spoor_board_get_force (uncached, at, NULL);
          double rounding = 1e-9;

          g_assert_cmpmem (&fast, sizeof fast, &same, sizeof same);
          n_pulled += spoor_point_length (fast.pull) > 0;
          for (guint k = 0; k < course->obstacles->len; k++)
            {
              SpoorForce plain = visit_pixels (course, spoor_course_get_obstacle (course, k), at);

              fast = (SpoorForce){ spoor_point_sub (fast.pull, plain.pull), fast.drag - plain.drag };
              rounding += plain.pull.x != 0 ? spoor_course_get_obstacle (course, k)->strength / 65536 : 0;
            }
          g_assert_cmpfloat (spoor_point_length (fast.pull), <=, rounding);
          g_assert_cmpfloat_with_epsilon (fast.drag, 0, 1e-6);
        }
    }
  g_assert_cmpuint (n_pulled, >, 200);
}

static void
assert_clear_of (const SpoorObstacle *obstacle, SpoorPoint from, SpoorPoint to)
{
  SpoorBox swept = spoor_box_grow (spoor_box_between (from, to), SPOOR_PIECE_RADIUS);

  if (obstacle == NULL || !spoor_obstacle_is_solid (obstacle) || !spoor_boxes_meet (&swept, &obstacle->box))
    return;
  g_assert_cmpfloat (spoor_obstacle_get_distance (obstacle, to), >, SPOOR_PIECE_RADIUS - 1e-6);
  for (guint i = 0; i < obstacle->n_points; i++)
    g_assert_cmpfloat (
        spoor_point_distance (obstacle->points[i], spoor_segment_get_nearest (from, to, obstacle->points[i])),
        >, SPOOR_PIECE_RADIUS - 1e-3);
}

static void
assert_stays_in (const SpoorCourseState *state)
{
  g_autoptr (SpoorObstacle) upper = spoor_course_make_funnel (state->course, false);
  g_autoptr (SpoorObstacle) lower = spoor_course_make_funnel (state->course, true);

  for (guint i = 1; i < state->n_stitches; i++)
    {
      SpoorPoint from = state->yarn->stitches[i - 1].at;
      SpoorPoint to = state->yarn->stitches[i].at;

      g_assert_cmpfloat (MIN (to.x, MIN (to.y, 240 - to.y)), >, SPOOR_PIECE_RADIUS - 1e-6);
      assert_clear_of (upper, from, to);
      assert_clear_of (lower, from, to);
      for (guint j = 0; j < state->course->obstacles->len; j++)
        assert_clear_of (spoor_course_get_obstacle (state->course, j), from, to);
    }
}

static void
test_never_enters (void)
{
  SpoorRolls rolls = { 2 };

  for (int i = 0; i < (g_test_thorough () ? 20000 : 150); i++)
    {
      g_autoptr (SpoorCourseLevel) course = spoor_test_random_course (&rolls);
      g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&course->base, NULL);
      g_autoptr (SpoorState) state = spoor_state_new (workspace, 0);
      g_autoptr (SpoorState) untraced = spoor_state_copy (state);
      g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_course_kind, SPOOR_TRACE_FULL);

      while (state->status == SPOOR_STATUS_PLAYING)
        {
          SpoorShot shot = spoor_test_random_shot (&rolls, course);

          spoor_course_shoot (workspace, state, shot, trace);
          spoor_course_shoot (workspace, untraced, shot, NULL);
          g_assert_cmpuint (trace->n_steps, <=, SPOOR_MAX_TICKS);
          g_assert_cmpuint (state->kind->checksum (state), ==, state->kind->checksum (untraced));
        }
      assert_stays_in (spoor_course_state (state));
    }
}

static void
test_wedge (void)
{
  g_autoptr (SpoorMoment) moment = spoor_test_shoot (
      OPEN
      ", 'obstacles': [{'type': 'barrier', 'points': [[100, 110], [700, 113], [700, 0]]}, {'type': 'barrier', 'points': [[100, 130], [700, 127], [700, 240]]}]",
      "120,0,600");

  g_assert_cmpuint (get_flight (moment)->bounces, >, 100);
  assert_stays_in (spoor_course_state (moment->state));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/flight/own-sine-matches-the-library", test_sine);
  g_test_add_func ("/course/flight/stopping-distance-is-the-closed-form", test_stopping_distance);
  g_test_add_func ("/course/flight/each-thread-crossed-takes-its-drag", test_threads);
  g_test_add_func ("/course/flight/bounce-mirrors-the-angle-and-keeps-the-speed", test_mirrors);
  g_test_add_func ("/course/flight/mirrored-course-gives-mirrored-flight", test_symmetry);
  g_test_add_func ("/course/flight/pits-pull-bulges-push-and-felt-slows", test_fields);
  g_test_add_func ("/course/flight/restless-shot-ends-after-thirty-seconds", test_time_limit);
  g_test_add_func ("/course/flight/row-sums-equal-visiting-each-pixel", test_row_sums);
  g_test_add_func ("/course/flight/piece-never-enters-a-barrier-or-leaves-the-board", test_never_enters);
  g_test_add_func ("/course/flight/piece-cannot-be-forced-through-a-wedge", test_wedge);
  return g_test_run ();
}
