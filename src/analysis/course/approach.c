#include "analysis/course/approach.h"

#define MAX_CELLS 60000
#define UNREACHED (-1)
#define BLOCKED (-2)

struct SpoorApproach
{
  int cell; /* its side, in pixels */
  int columns;
  int rows;
  int *steps;
};

static SpoorPoint
get_centre (const SpoorApproach *approach, int column, int row)
{
  return (SpoorPoint){ (column + 0.5) * approach->cell, (row + 0.5) * approach->cell };
}

static int
get_cell (const SpoorApproach *approach, double coordinate, int count)
{
  return (int) CLAMP (coordinate / approach->cell, 0, count - 1);
}

/* A cell is blocked only if the piece fits nowhere in it. */
static double
get_clearance (const SpoorApproach *approach)
{
  return SPOOR_PIECE_RADIUS - approach->cell * G_SQRT2 / 2;
}

static void
block (SpoorApproach *approach, const SpoorObstacle *obstacle)
{
  SpoorBox box;

  if (obstacle == NULL || !spoor_obstacle_is_solid (obstacle))
    return;
  box = spoor_box_grow (obstacle->box, SPOOR_PIECE_RADIUS);
  for (int row = get_cell (approach, box.top, approach->rows);
       row <= get_cell (approach, box.bottom, approach->rows); row++)
    for (int column = get_cell (approach, box.left, approach->columns);
         column <= get_cell (approach, box.right, approach->columns); column++)
      {
        int *steps = &approach->steps[row * approach->columns + column];

        if (*steps != BLOCKED && spoor_obstacle_get_distance (obstacle, get_centre (approach, column, row)) <
                                     get_clearance (approach))
          *steps = BLOCKED;
      }
}

static void
spread (SpoorApproach *approach, const SpoorCourseLevel *course)
{
  int n_cells = approach->columns * approach->rows;
  g_autofree int *queue = g_new (int, n_cells);
  int end = 0;

  for (int row = 0; row < approach->rows; row++)
    for (int column = 0; column < approach->columns; column++)
      if (approach->steps[row * approach->columns + column] == UNREACHED &&
          spoor_course_mirror (course, get_centre (approach, column, row).x) + approach->cell / 2.0 >=
              spoor_course_get_goal_line (course))
        {
          approach->steps[row * approach->columns + column] = 0;
          queue[end++] = row * approach->columns + column;
        }
  for (int next = 0; next < end; next++)
    {
      int cell = queue[next];
      int column = cell % approach->columns;
      const int neighbours[] = { column > 0 ? cell - 1 : -1, column + 1 < approach->columns ? cell + 1 : -1,
                                 cell - approach->columns, cell + approach->columns };

      for (int i = 0; i < 4; i++)
        if (neighbours[i] >= 0 && neighbours[i] < n_cells && approach->steps[neighbours[i]] == UNREACHED)
          {
            approach->steps[neighbours[i]] = approach->steps[cell] + 1;
            queue[end++] = neighbours[i];
          }
    }
}

SpoorApproach *
spoor_approach_new (const SpoorCourseLevel *course, SpoorInterrupt interrupt)
{
  SpoorApproach *approach = g_new0 (SpoorApproach, 1);
  g_autoptr (SpoorObstacle) upper = spoor_course_make_funnel (course, false);
  g_autoptr (SpoorObstacle) lower = spoor_course_make_funnel (course, true);

  approach->cell = (int) ceil (sqrt ((double) course->width * course->height / MAX_CELLS));
  approach->columns = (course->width + approach->cell - 1) / approach->cell;
  approach->rows = (course->height + approach->cell - 1) / approach->cell;
  approach->steps = g_new0 (int, approach->columns * approach->rows);
  for (int row = 0; row < approach->rows; row++)
    {
      double y = get_centre (approach, 0, row).y;

      for (int column = 0; column < approach->columns; column++)
        approach->steps[row * approach->columns + column] =
            MIN (y, course->height - y) < get_clearance (approach) ? BLOCKED : UNREACHED;
    }
  block (approach, upper);
  block (approach, lower);
  for (guint i = 0; i < course->obstacles->len && !spoor_interrupt_is_due (&interrupt); i++)
    block (approach, spoor_course_get_obstacle (course, i));
  spread (approach, course);
  return approach;
}

void
spoor_approach_free (SpoorApproach *approach)
{
  g_free (approach->steps);
  g_free (approach);
}

double
spoor_approach_get_distance (const SpoorApproach *approach, SpoorPoint at)
{
  int steps = approach->steps[get_cell (approach, at.y, approach->rows) * approach->columns +
                              get_cell (approach, at.x, approach->columns)];

  return steps >= 0 ? (double) steps * approach->cell : INFINITY;
}
