#include "course/force-field.h"

#define ONE 65536
#define PIECE_PIXELS 201

/* Rows are summed this far beyond the field, so that a piece that touches it needs no clipping. */
#define PADDING (2 * SPOOR_PIECE_ROWS)

/* Three sums in one word, so that one subtraction serves for all: pixels, then the pull's x and y. Running
 * sums may wrap and carry, but a total over the piece always fits its bits. */
typedef guint64 Sum;
#define PIXEL_BITS 8
#define PULL_BITS 26
#define PULL_BIAS (1 << (PULL_BITS - 1))

struct SpoorForceField
{
  const SpoorObstacle *obstacle;
  gsize *budget;
  int left; /* the pixels that it may cover, on the board */
  int right;
  int top;
  int bottom;
  Sum **rows; /* NULL until the first is summed */
};

void
spoor_footprint_init (SpoorFootprint *footprint, const SpoorCourseLevel *course, SpoorPoint at)
{
  /* Pixel i has its centre at i + 0.5. The offset keeps numbers positive, so that a cast rounds down. */
  const int offset = 4 * SPOOR_MAX_COURSE_SIDE;
  double x = at.x - 0.5;
  double y = at.y - 0.5;
  int top = MAX (offset - (int) (offset - (y - SPOOR_PIECE_RADIUS)), 0);
  int bottom = MIN ((int) (y + SPOOR_PIECE_RADIUS + offset) - offset + 1, course->height);

  footprint->top = top;
  footprint->column = (int) at.x;
  footprint->n_rows = CLAMP (bottom - footprint->top, 0, SPOOR_PIECE_ROWS);

  /* A fixed count, in whole vectors, lets the compiler take several rows at once. */
  for (int i = 0; i < SPOOR_FOOTPRINT_SLOTS; i++)
    {
      double dy = (top + i) - y;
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
  return field;
}

void
spoor_force_field_free (SpoorForceField *field)
{
  for (int i = 0; field->rows != NULL && i < field->bottom - field->top; i++)
    g_free (field->rows[i]);
  g_free (field->rows);
  g_free (field);
}

static Sum
round_to_fixed (double number)
{
  return (Sum) (gint64) (number * ONE + copysign (0.5, number));
}

static Sum
pack (Sum pixels, Sum x, Sum y)
{
  return pixels + (x << PIXEL_BITS) + (y << (PIXEL_BITS + PULL_BITS));
}

/* Makes sums[i] the sum of the i pixels from `begin`, for i up to `end - begin`. */
static void
sum_row (const SpoorForceField *field, int row, int begin, int end, Sum *sums)
{
  const SpoorObstacle *obstacle = field->obstacle;
  double xs[SPOOR_MAX_CORNERS];
  guint n_xs = spoor_obstacle_slice (obstacle, row + 0.5, xs);
  bool pulls = spoor_obstacle_traits[obstacle->type].pull != 0;
  bool is_in_polygon = false;
  Sum sum = 0;

  /* Until a pixel's sum is written, its place says whether the outline is crossed just before it. */
  memset (sums, 0, (end - begin + 1) * sizeof *sums);
  for (guint i = 0; i < n_xs; i++)
    {
      double past = ceil (xs[i] - 0.5);

      is_in_polygon ^= past > begin;
      if (past > begin && past < end)
        sums[(int) past - begin + 1] ^= 1;
    }
  for (int column = begin; column < end; column++)
    {
      SpoorPoint inward = spoor_point_sub (obstacle->centre, (SpoorPoint){ column + 0.5, row + 0.5 });
      double squared = spoor_point_dot (inward, inward);
      bool is_inside;

      is_in_polygon ^= sums[column - begin + 1];
      is_inside = obstacle->n_points > 0 ? is_in_polygon : squared <= obstacle->radius * obstacle->radius;
      if (is_inside && column >= field->left && column < field->right)
        {
          double length = pulls ? sqrt (squared) : 0;

          sum += length > 0 ? pack (1, round_to_fixed (inward.x / length), round_to_fixed (inward.y / length))
                            : 1;
        }
      sums[column - begin + 1] = sum;
    }
}

/* For a row with no sums yet: makes them if the budget allows, and else visits only these pixels. */
G_GNUC_NO_INLINE static Sum
measure_new_row (SpoorForceField *field, int row, int begin, int end)
{
  int first = field->left - PADDING;
  gsize size = (field->right + PADDING - first + 1) * sizeof (Sum);
  gsize index_size = field->rows == NULL ? (field->bottom - field->top) * sizeof (Sum *) : 0;
  Sum scratch[SPOOR_PIECE_ROWS + 1];
  Sum *sums;

  if (size + index_size > *field->budget)
    {
      sum_row (field, row, begin, end, scratch);
      return scratch[end - begin];
    }
  *field->budget -= size + index_size;
  if (field->rows == NULL)
    field->rows = g_new0 (Sum *, field->bottom - field->top);
  sums = field->rows[row - field->top] = g_malloc (size);
  sum_row (field, row, first, field->right + PADDING, sums);
  return sums[end - first] - sums[begin - first];
}

bool
spoor_force_field_measure (SpoorForceField *field, const SpoorFootprint *footprint, SpoorForce *force)
{
  const SpoorObstacleTraits *traits = &spoor_obstacle_traits[field->obstacle->type];
  gssize shift = footprint->top - field->top;
  gssize end = MIN (footprint->n_rows, field->bottom - footprint->top);
  gssize first = field->left - PADDING;
  Sum total = pack (0, PULL_BIAS, PULL_BIAS);
  SpoorPoint pull;
  double share;
  int pixels;

  if (footprint->column < field->left - SPOOR_PIECE_ROWS ||
      footprint->column > field->right + SPOOR_PIECE_ROWS)
    return false;
  for (gssize i = MAX (-shift, 0); i < end; i++)
    {
      const Sum *sums = G_LIKELY (field->rows != NULL) ? field->rows[i + shift] : NULL;

      total += G_LIKELY (sums != NULL) ? sums[footprint->end[i] - first] - sums[footprint->begin[i] - first]
                                       : measure_new_row (field, footprint->top + (int) i,
                                                          footprint->begin[i], footprint->end[i]);
    }
  pixels = (int) (total % (1 << PIXEL_BITS));
  if (pixels == 0)
    return false;
  pull.x = (int) ((total >> PIXEL_BITS) % (1 << PULL_BITS)) - PULL_BIAS;
  pull.y = (int) (total >> (PIXEL_BITS + PULL_BITS)) - PULL_BIAS;
  share = field->obstacle->strength / PIECE_PIXELS;
  force->pull = spoor_point_scale (pull, traits->pull * share / ONE);
  force->drag = traits->drag * share * pixels;
  return true;
}
