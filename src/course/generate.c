#include "course/generate.h"

#include "course/steady.h"

#define COURSES_PER_STAGE 4
#define PLACING_TRIES 60
#define MAX_BLOB_CORNERS 9

/* After this many layouts with no steady way through, each further one has an obstacle fewer. */
#define FULL_LAYOUTS 40

/* Kept between an obstacle and the start or the mouth. */
#define MARGIN 24

static const int thread_drags[SPOOR_MAX_COURSE_DIFFICULTY] = { 10, 11, 11, 12, 13, 13, 14, 14, 15, 15 };

/* The strengths that play well. Difficulty moves a window from the low end to the high. */
static const struct
{
  int low;
  int high;
} strengths[SPOOR_N_OBSTACLE_TYPES] = {
  [SPOOR_OBSTACLE_PIT] = { 300, 1600 },
  [SPOOR_OBSTACLE_BULGE] = { 300, 1200 },
  [SPOOR_OBSTACLE_SLOW] = { 100, 400 },
};

/* Obstacles take their types from this in turn, so that every course has a mixture. */
static const SpoorObstacleType mixture[] = { SPOOR_OBSTACLE_PIT,   SPOOR_OBSTACLE_BARRIER,
                                             SPOOR_OBSTACLE_BULGE, SPOOR_OBSTACLE_SLOW,
                                             SPOOR_OBSTACLE_PIT,   SPOOR_OBSTACLE_BARRIER,
                                             SPOOR_OBSTACLE_BULGE };

bool
spoor_course_can_generate (int width, int height)
{
  return width >= SPOOR_MIN_GENERATED_WIDTH && width <= SPOOR_MAX_GENERATED_WIDTH &&
         height >= SPOOR_MIN_GENERATED_HEIGHT && height <= SPOOR_MAX_GENERATED_HEIGHT;
}

/* Corners go once round the centre, so the outline cannot cross itself. */
static SpoorObstacle *
roll_blob (SpoorRolls *rolls, SpoorObstacleType type, SpoorPoint centre, int radius, int difficulty)
{
  SpoorPoint points[MAX_BLOB_CORNERS];
  int n = spoor_obstacle_traits[type].is_solid ? spoor_roll (rolls, 3, 5)
                                               : spoor_roll (rolls, 7, MAX_BLOB_CORNERS);
  int turn = spoor_roll (rolls, 0, 359);

  for (int i = 0; i < n; i++)
    {
      double heading = turn + (i + spoor_roll (rolls, -2 * difficulty, 2 * difficulty) / 100.0) * 360 / n;
      double reach = radius * spoor_roll (rolls, 95 - 4 * difficulty, 100) / 100.0;
      SpoorPoint point = spoor_point_along (centre, spoor_heading_to_vector (heading), reach);

      points[i] = (SpoorPoint){ spoor_round_to (point.x, 1), spoor_round_to (point.y, 1) };
    }
  return spoor_obstacle_new_polygon (type, points, n);
}

static SpoorObstacle *
roll_obstacle (SpoorRolls *rolls, const SpoorCourseLevel *course, SpoorObstacleType type, int difficulty)
{
  int radius = spoor_obstacle_traits[type].is_solid ? spoor_roll (rolls, 16, 34) : spoor_roll (rolls, 30, 54);
  int along = spoor_roll (rolls, (int) course->start + MARGIN + radius,
                          (int) spoor_course_get_goal_line (course) - 2 * MARGIN - radius);
  SpoorPoint centre = { spoor_course_mirror (course, along),
                        spoor_roll (rolls, radius * 2 / 3, course->height - radius * 2 / 3) };
  bool is_round = spoor_roll (rolls, 0, SPOOR_MAX_COURSE_DIFFICULTY + 2) > difficulty;
  SpoorObstacle *obstacle = is_round ? spoor_obstacle_new_circle (type, centre, radius)
                                     : roll_blob (rolls, type, centre, radius, difficulty);
  int percent = spoor_roll (rolls, 0, 37) + 7 * (difficulty - 1);
  int tens = (strengths[type].low + (strengths[type].high - strengths[type].low) * percent / 100) / 10;

  if (!spoor_obstacle_is_solid (obstacle))
    obstacle->strength = tens * 10;
  return obstacle;
}

/* How far an obstacle is from the nearest other, or from the funnel. */
static double
get_clearance (const SpoorCourseLevel *course, const SpoorObstacle *obstacle)
{
  double clearance =
      spoor_course_has_room (course, obstacle->centre) && obstacle->is_simple ? G_MAXDOUBLE : -G_MAXDOUBLE;

  for (int lower = 0; lower < 2; lower++)
    {
      g_autoptr (SpoorObstacle) funnel = spoor_course_make_funnel (course, lower);

      clearance = fmin (clearance,
                        spoor_obstacle_get_distance (funnel, obstacle->centre) - obstacle->radius + MARGIN);
    }
  for (guint i = 0; i < course->obstacles->len; i++)
    clearance = fmin (clearance,
                      spoor_obstacle_get_distance (spoor_course_get_obstacle (course, i), obstacle->centre) -
                          obstacle->radius);
  return clearance;
}

/* Takes the first roll that stands clear, or on a crowded course the one that overlaps least. */
static void
add_obstacle (SpoorRolls *rolls, SpoorCourseLevel *course, SpoorObstacleType type, int difficulty)
{
  SpoorObstacle *best = roll_obstacle (rolls, course, type, difficulty);
  double best_clearance = get_clearance (course, best);

  for (int i = 0; (i < PLACING_TRIES && best_clearance < MARGIN / 2.0) || !best->is_simple; i++)
    {
      g_autoptr (SpoorObstacle) obstacle = roll_obstacle (rolls, course, type, difficulty);
      double clearance = get_clearance (course, obstacle);

      if (clearance <= best_clearance)
        continue;
      spoor_obstacle_unref (best);
      best = g_steal_pointer (&obstacle);
      best_clearance = clearance;
    }
  g_ptr_array_add (course->obstacles, best);
}

static SpoorCourseLevel *
roll_layout (SpoorRolls *rolls, const SpoorCourseRecipe *recipe, int n_obstacles)
{
  SpoorCourseLevel *course = spoor_course_level_new ();
  int first_type = spoor_roll (rolls, 0, G_N_ELEMENTS (mixture) - 1);

  /* A longer course has no more threads, or no shot could cross it. */
  course->threads.spacing =
      MAX (course->threads.spacing, round (course->threads.spacing * recipe->width / course->width));
  course->threads.drag = thread_drags[recipe->difficulty - 1];
  course->width = recipe->width;
  course->height = recipe->height;
  course->from = recipe->from;
  course->goal.centre = spoor_roll (rolls, recipe->height / 3, recipe->height * 2 / 3);
  for (int i = 0; i < n_obstacles; i++)
    add_obstacle (rolls, course, mixture[(first_type + i) % G_N_ELEMENTS (mixture)], recipe->difficulty);
  return course;
}

SpoorCourseLevel *
spoor_course_generate (const SpoorCourseRecipe *recipe, SpoorShot proof[2])
{
  g_return_val_if_fail (spoor_course_can_generate (recipe->width, recipe->height), NULL);
  g_return_val_if_fail (recipe->difficulty >= 1 && recipe->difficulty <= SPOOR_MAX_COURSE_DIFFICULTY, NULL);

  for (int layout = 0;; layout++)
    {
      SpoorRolls rolls = { spoor_dice_mix (recipe->seed, layout) };
      g_autoptr (SpoorCourseLevel) course =
          roll_layout (&rolls, recipe, recipe->difficulty + 2 - MAX (layout - FULL_LAYOUTS, 0));
      g_autoptr (SpoorBoard) board = spoor_board_new (course);

      if (spoor_find_steady_shots (board, &rolls, proof))
        return g_steal_pointer (&course);
    }
}

SpoorCourseLevel *
spoor_course_generate_next (const SpoorCourseLevel *level, guint64 seed, guint number)
{
  SpoorCourseRecipe recipe = {
    .seed = spoor_dice_mix (spoor_dice_mix (seed, 0), number),
    .width = level->width,
    .height = level->height,
    .from = (level->from + number) % 2,
    .difficulty = 1 + 3 * (int) MIN (number / COURSES_PER_STAGE, 3),
  };
  SpoorShot proof[2];
  SpoorCourseLevel *course = spoor_course_generate (&recipe, proof);

  course->loop_limit = level->loop_limit;
  return course;
}
