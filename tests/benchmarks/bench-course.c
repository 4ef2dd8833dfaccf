/* Flights beside a plain per-pixel version, the outcome map on every core, and the course generator. */
#include "analysis/course/outcome-map.h"
#include "course/contact.h"
#include "course/generate.h"
#include "support/bench.h"
#include "support/courses.h"

#define N_COURSES 8
#define N_SHOTS 250
#define N_GENERATED 1000
#define TICK (1.0 / SPOOR_TICKS_PER_SECOND)

typedef struct
{
  SpoorBoard *board;
  GPtrArray *barriers; /* with the funnel */
  SpoorShot shots[N_SHOTS];
  SpoorPoint ends[N_SHOTS];
} Range;

static SpoorCourseLevel *
generate (guint64 seed, int difficulty, SpoorShot proof[2])
{
  return spoor_course_generate (&(SpoorCourseRecipe){ seed, 960, 240, SPOOR_FROM_LEFT, difficulty }, proof);
}

/* The rules as they are written: each pixel of the piece is tried against each field that it may touch. */
static SpoorForce
visit_pixels (const SpoorCourseLevel *course, SpoorPoint at)
{
  SpoorBox piece = spoor_box_grow (spoor_box_between (at, at), SPOOR_PIECE_RADIUS);
  SpoorForce force = { 0 };

  for (guint i = 0; i < course->obstacles->len; i++)
    {
      const SpoorObstacle *field = spoor_course_get_obstacle (course, i);
      SpoorPoint sum = { 0, 0 };
      int pixels = 0;

      if (spoor_obstacle_is_solid (field) || !spoor_boxes_meet (&piece, &field->box))
        continue;
      for (int y = MAX ((int) piece.top, 0); y <= piece.bottom && y < course->height; y++)
        for (int x = MAX ((int) piece.left, 0); x <= piece.right && x < course->width; x++)
          {
            SpoorPoint pixel = { x + 0.5, y + 0.5 };
            SpoorPoint offset = spoor_point_sub (pixel, at);
            SpoorPoint inward = spoor_point_sub (field->centre, pixel);
            double length;

            if (spoor_point_dot (offset, offset) > SPOOR_PIECE_RADIUS * SPOOR_PIECE_RADIUS ||
                !spoor_obstacle_contains (field, pixel))
              continue;
            pixels++;
            length = spoor_obstacle_traits[field->type].pull != 0 ? spoor_point_length (inward) : 0;
            if (length > 0)
              sum = spoor_point_add (
                  sum, (SpoorPoint){ (int) (inward.x / length * 65536 + copysign (0.5, inward.x)),
                                     (int) (inward.y / length * 65536 + copysign (0.5, inward.y)) });
          }
      force.pull = spoor_point_along (
          force.pull, sum, spoor_obstacle_traits[field->type].pull * (field->strength / 201) / 65536);
      force.drag += spoor_obstacle_traits[field->type].drag * (field->strength / 201) * pixels;
    }
  return force;
}

static SpoorPoint
slow_down (SpoorPoint velocity, double loss)
{
  double speed = spoor_point_length (velocity);

  return speed > loss ? spoor_point_scale (velocity, (speed - loss) / speed) : (SpoorPoint){ 0, 0 };
}

static void
move_plainly (const Range *range, SpoorPoint *at, SpoorPoint *velocity)
{
  double time = TICK;

  for (int bounce = 0; bounce < 16; bounce++)
    {
      SpoorPoint movement = spoor_point_scale (*velocity, time);
      SpoorBox swept =
          spoor_box_grow (spoor_box_between (*at, spoor_point_add (*at, movement)), SPOOR_PIECE_RADIUS + 1);
      SpoorContact contact = { INFINITY };

      spoor_sweep_mirrors (spoor_board_get_course (range->board), *at, movement, &contact);
      for (guint i = 0; i < range->barriers->len; i++)
        if (spoor_boxes_meet (&swept, &((const SpoorObstacle *) range->barriers->pdata[i])->box))
          spoor_sweep_barrier (range->barriers->pdata[i], 0, *at, movement, &contact);
      *at = spoor_point_along (*at, movement, MIN (contact.fraction, 1));
      if (contact.fraction > 1)
        return;
      *velocity =
          spoor_point_along (*velocity, contact.normal, -2 * spoor_point_dot (*velocity, contact.normal));
      time *= 1 - contact.fraction;
    }
}

static int
count_threads_behind (const SpoorCourseLevel *course, double x)
{
  return x < course->start ? 0
                           : (int) ((MIN (x, course->width) - course->start) / course->threads.spacing + 1);
}

static SpoorPoint
fly_plainly (const Range *range, SpoorShot shot)
{
  const SpoorCourseLevel *course = spoor_board_get_course (range->board);
  SpoorPoint at = { course->start / 2, shot.y };
  SpoorPoint velocity = spoor_point_scale (spoor_heading_to_vector (shot.heading), shot.speed);
  SpoorPoint spot = at;

  for (int tick = 1, spot_tick = 0; tick <= SPOOR_MAX_TICKS; tick++)
    {
      SpoorForce force = visit_pixels (course, at);
      int behind = count_threads_behind (course, at.x);

      force.drag += SPOOR_BASE_DRAG;
      velocity = slow_down (spoor_point_along (velocity, force.pull, TICK), force.drag * TICK);
      move_plainly (range, &at, &velocity);
      for (int n = abs (count_threads_behind (course, at.x) - behind); n > 0; n--)
        velocity = slow_down (velocity, course->threads.drag);
      if (spoor_point_dot (spoor_point_sub (at, spot), spoor_point_sub (at, spot)) > 1)
        {
          spot = at;
          spot_tick = tick;
        }
      if (at.x > course->width || tick - spot_tick >= 60 ||
          (velocity.x == 0 && velocity.y == 0 && spoor_point_length (force.pull) <= force.drag))
        break;
    }
  return at;
}

static void
shoot_plainly (gpointer data)
{
  for (Range *range = data; range < (Range *) data + N_COURSES; range++)
    for (int i = 0; i < N_SHOTS; i++)
      range->ends[i] = fly_plainly (range, range->shots[i]);
}

/* Returns how many shots end elsewhere than the plain version's did. */
static int
shoot (const Range *ranges)
{
  int n_different = 0;

  for (const Range *range = ranges; range < ranges + N_COURSES; range++)
    for (int i = 0; i < N_SHOTS; i++)
      {
        SpoorPoint from = { spoor_board_get_course (range->board)->start / 2, range->shots[i].y };
        SpoorPoint end =
            spoor_fly (range->board, from, range->shots[i].heading, range->shots[i].speed, NULL, NULL).at;

        n_different += end.x != range->ends[i].x || end.y != range->ends[i].y;
      }
  return n_different;
}

static void
shoot_exactly (gpointer ranges)
{
  shoot (ranges);
}

static void
set_up_range (Range *range, guint64 seed)
{
  SpoorShot proof[2];
  g_autoptr (SpoorCourseLevel) course = generate (seed, SPOOR_MAX_COURSE_DIFFICULTY, proof);
  SpoorRolls rolls = { seed };

  g_assert_cmpuint (course->obstacles->len, ==, 12);
  range->board = spoor_board_new (course);
  range->barriers = spoor_obstacles_new ();
  for (guint i = 0; i < course->obstacles->len; i++)
    if (spoor_obstacle_is_solid (course->obstacles->pdata[i]))
      g_ptr_array_add (range->barriers, spoor_obstacle_ref (course->obstacles->pdata[i]));
  for (int lower = 0; lower < 2; lower++)
    g_ptr_array_add (range->barriers, spoor_course_make_funnel (course, lower));
  for (int i = 0; i < N_SHOTS; i++)
    {
      range->shots[i].y = spoor_roll (&rolls, 16, 224);
      range->shots[i].heading = spoor_roll (&rolls, -60, 60);
      range->shots[i].speed = spoor_roll (&rolls, 200, SPOOR_MAX_SHOT_SPEED);
    }
}

static void
measure_shots (void)
{
  g_autofree Range *ranges = g_new0 (Range, N_COURSES);
  double plain;
  double exact;
  double unsummed;

  for (int i = 0; i < N_COURSES; i++)
    set_up_range (&ranges[i], i);
  plain = spoor_bench_time (shoot_plainly, ranges);
  exact = spoor_bench_time (shoot_exactly, ranges);
  spoor_bench_report (
      "exact shots on 12-obstacle courses, one core", plain / exact >= 5 && shoot (ranges) == 0,
      "%.0f a second, %.1f times the %.0f of visiting each pixel, and %d of %d end elsewhere; target 5 times",
      N_COURSES * N_SHOTS / exact, plain / exact, N_COURSES * N_SHOTS / plain, shoot (ranges),
      N_COURSES * N_SHOTS);

  /* A harder peer: the same code with no row sums, which still finds a polygon's edges once a row. */
  for (int i = 0; i < N_COURSES; i++)
    {
      g_autoptr (SpoorBoard) summed = ranges[i].board;

      ranges[i].board = spoor_board_new (spoor_board_get_course (summed));
      spoor_board_set_budget (ranges[i].board, 0);
    }
  unsummed = spoor_bench_time (shoot_exactly, ranges);
  spoor_bench_report ("the same beside Spoor's own flight without row sums", unsummed / exact >= 5,
                      "%.1f times its %.0f a second; target 5 times", unsummed / exact,
                      N_COURSES * N_SHOTS / unsummed);
  for (int i = 0; i < N_COURSES; i++)
    {
      spoor_board_free (ranges[i].board);
      g_ptr_array_unref (ranges[i].barriers);
    }
}

static double
time_map (SpoorCourseLevel *course, guint n_threads)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&course->base, NULL);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, 0);
  double best = G_MAXDOUBLE;

  for (int i = 0; i < 3; i++)
    {
      g_autoptr (SpoorOutcomeMap) map = spoor_outcome_map_new (&course->base, state, 120, 60);
      gint64 start = g_get_monotonic_time ();

      spoor_outcome_map_fill (map, n_threads, NULL);
      best = fmin (best, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
    }
  return best;
}

static void
measure_map (void)
{
  SpoorShot proof[2];
  g_autoptr (SpoorCourseLevel) course = generate (0, SPOOR_MAX_COURSE_DIFFICULTY, proof);
  guint cores = g_get_num_processors ();
  double one = time_map (course, 1);
  double all = time_map (course, 0);

  spoor_bench_report ("an outcome map of a 12-obstacle course", one / all > 0.75 * cores,
                      "%d shots in %.2f s on %u cores, %.2f times as fast as on one; target: every core",
                      SPOOR_MAP_COLUMNS * SPOOR_MAP_ROWS, all, cores, one / all);
}

static void
measure_generator (void)
{
  double total = 0;
  double longest = 0;
  int n_steady = 0;
  int n_full = 0;

  for (int i = 0; i < N_GENERATED; i++)
    {
      int difficulty = 1 + i % SPOOR_MAX_COURSE_DIFFICULTY;
      double start = spoor_bench_get_thread_seconds ();
      SpoorShot proof[2];
      g_autoptr (SpoorCourseLevel) course =
          spoor_course_generate (&(SpoorCourseRecipe){ i, 960, 240, i / 10 % 2, difficulty }, proof);
      double seconds = spoor_bench_get_thread_seconds () - start;

      total += seconds;
      longest = fmax (longest, seconds);
      n_steady += spoor_test_is_steady (course, proof);
      n_full += (int) course->obstacles->len == difficulty + 2;
    }
  spoor_bench_report (
      "generated courses of every difficulty", n_steady == N_GENERATED,
      "%d of %d completed by two shots, also when 1° and 2%% off; %d have all their obstacles; %.1f ms each, %.0f ms at most",
      n_steady, N_GENERATED, n_full, total / N_GENERATED * 1e3, longest * 1e3);
}

int
main (void)
{
  measure_shots ();
  measure_map ();
  measure_generator ();
  return spoor_bench_finish ();
}
