#include "course/force-field.h"

#define ONE 65536
#define PIECE_PIXELS 201

/* A row is at most 8,192 pixels long, so its sums fit. */
typedef struct
{
  gint32 x;
  gint32 y;
  gint32 pixels;
} Sum;

struct SpoorForceField
{
  const SpoorObstacle *obstacle;
  gsize *budget;
  int left; /* the pixels that it may cover, on the board */
  int right;
  int top;
  int bottom;
  Sum **rows;
};

void
spoor_footprint_init (SpoorFootprint *footprint, const SpoorCourseLevel *course, SpoorPoint at)
{
  /* Pixel i has its centre at i + 0.5. The offset keeps numbers positive, so that a cast rounds down. */
  const int offset = 4 * SPOOR_MAX_COURSE_SIDE;
  double x = at.x - 0.5;
  double y = at.y - 0.5;
  int bottom = MIN ((int) (y + SPOOR_PIECE_RADIUS + offset) - offset + 1, course->height);

  footprint->top = MAX (offset - (int) (offset - (y - SPOOR_PIECE_RADIUS)), 0);
  footprint->n_rows = CLAMP (bottom - footprint->top, 0, SPOOR_PIECE_ROWS);
  for (int i = 0; i < footprint->n_rows; i++)
    {
      double dy = footprint->top + i - y;
      double reach = sqrt (fabs (SPOOR_PIECE_RADIUS * SPOOR_PIECE_RADIUS - dy * dy));

      footprint->begin[i] = offset - (int) (offset - (x - reach));
      footprint->end[i] = (int) (x + reach + offset) - offset + 1;
    }
}

SpoorForceField *
spoor_force_field_new (const SpoorCourseLevel *course, const SpoorObstacle *obstacle, gsize *budget)
{
  SpoorForceField *field = g_new0 (SpoorForceField, 1);

  field->obstacle = obstacle;
  field->budget = budget;
  field->left = (int) CLAMP (floor (obstacle->box.left), 0, course->width);
  field->right = (int) CLAMP (ceil (obstacle->box.right), 0, course->width);
  field->top = (int) CLAMP (floor (obstacle->box.top), 0, course->height);
  field->bottom = (int) CLAMP (ceil (obstacle->box.bottom), 0, course->height);
  field->rows = g_new0 (Sum *, field->bottom - field->top);
  return field;
}

void
spoor_force_field_free (SpoorForceField *field)
{
  for (int i = 0; i < field->bottom - field->top; i++)
    g_free (field->rows[i]);
  g_free (field->rows);
  g_free (field);
}

static gint32
round_to_fixed (double number)
{
  return (gint32) (number * ONE + copysign (0.5, number));
}

/* Makes sums[i] the sum of the i pixels from `begin`, for i up to `end - begin`. */
static void
sum_row (const SpoorObstacle *obstacle, int row, int begin, int end, Sum *sums)
{
  double xs[SPOOR_MAX_CORNERS];
  guint n_xs = spoor_obstacle_slice (obstacle, row + 0.5, xs);
  bool pulls = spoor_obstacle_traits[obstacle->type].pull != 0;
  Sum sum = { 0 };

  sums[0] = sum;
  for (int column = begin; column < end; column++)
    {
      SpoorPoint inward = spoor_point_sub (obstacle->centre, (SpoorPoint){ column + 0.5, row + 0.5 });
      double squared = spoor_point_dot (inward, inward);
      bool is_inside = obstacle->n_points == 0 && squared <= obstacle->radius * obstacle->radius;

      for (guint i = 0; i < n_xs; i++)
        is_inside ^= xs[i] > column + 0.5;
      sum.pixels += is_inside;
      if (is_inside && pulls && squared > 0)
        {
          double length = sqrt (squared);

          sum.x += round_to_fixed (inward.x / length);
          sum.y += round_to_fixed (inward.y / length);
        }
      sums[column - begin + 1] = sum;
    }
}

/* For a row with no sums yet: makes them if the budget allows, and else sums only these pixels. */
G_GNUC_NO_INLINE static const Sum *
sum_new_row (SpoorForceField *field, int row, int begin, int end, Sum *scratch)
{
  gsize size = (field->right - field->left + 1) * sizeof (Sum);
  Sum *sums;

  if (size > *field->budget)
    {
      sum_row (field->obstacle, row, begin, end, scratch);
      return scratch;
    }
  *field->budget -= size;
  sums = field->rows[row - field->top] = g_malloc (size);
  sum_row (field->obstacle, row, field->left, field->right, sums);
  return &sums[begin - field->left];
}

bool
spoor_force_field_measure (SpoorForceField *field, const SpoorFootprint *footprint, SpoorForce *force)
{
  const SpoorObstacleTraits *traits = &spoor_obstacle_traits[field->obstacle->type];
  int bottom = MIN (footprint->top + footprint->n_rows, field->bottom);
  Sum scratch[SPOOR_PIECE_ROWS + 1];
  Sum total = { 0 };
  double share;

  for (int row = MAX (footprint->top, field->top); row < bottom; row++)
    {
      int begin = MAX (footprint->begin[row - footprint->top], field->left);
      int end = MIN (footprint->end[row - footprint->top], field->right);
      const Sum *sums = field->rows[row - field->top];

      if (begin >= end)
        continue;
      sums = G_LIKELY (sums != NULL) ? &sums[begin - field->left]
                                     : sum_new_row (field, row, begin, end, scratch);
      total.x += sums[end - begin].x - sums[0].x;
      total.y += sums[end - begin].y - sums[0].y;
      total.pixels += sums[end - begin].pixels - sums[0].pixels;
    }
  if (total.pixels == 0)
    return false;
  share = field->obstacle->strength / PIECE_PIXELS;
  force->pull = spoor_point_scale ((SpoorPoint){ total.x, total.y }, traits->pull * share / ONE);
  force->drag = traits->drag * share * total.pixels;
  return true;
}
