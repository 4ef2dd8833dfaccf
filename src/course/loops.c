/* Where the yarn crosses itself. Stretch i runs from stitch i to stitch i + 1. */
#include "course/yarn.h"

/* Stretches are boxed in bundles, so that most pairs are never compared. */
#define BUNDLE 16

/* What rounding can explain: in pixels, and as the sine of an angle. */
#define SAME_PLACE 1e-7
#define SAME_WAY 1e-7

typedef struct
{
  SpoorYarn *yarn;
  SpoorBox *bundles;
  double *swept;     /* twice the shoelace area up to each stitch */
  GArray *crossings; /* of SpoorLoop: those of the stretch in hand */
} Search;

/* The two ways that the yarn leaves a point: back, and on. */
typedef struct
{
  SpoorPoint back;
  SpoorPoint on;
} Fork;

static SpoorPoint
get_way (const SpoorYarn *yarn, guint stretch)
{
  return spoor_point_sub (yarn->stitches[stretch + 1].at, yarn->stitches[stretch].at);
}

static SpoorBox
get_box (const SpoorYarn *yarn, guint stretch)
{
  return spoor_box_between (yarn->stitches[stretch].at, yarn->stitches[stretch + 1].at);
}

static bool
is_parallel (SpoorPoint a, SpoorPoint b)
{
  double cross = spoor_point_cross (a, b);

  return cross * cross <= SAME_WAY * SAME_WAY * spoor_point_dot (a, a) * spoor_point_dot (b, b);
}

static bool
is_same_way (SpoorPoint a, SpoorPoint b)
{
  return spoor_point_dot (a, b) > 0 && is_parallel (a, b);
}

/* A stretch owns its first stitch and not its last, and the yarn's very first stitch has no way back. */
static bool
find_fork (const SpoorYarn *yarn, guint stretch, double fraction, Fork *fork)
{
  SpoorPoint way = get_way (yarn, stretch);
  double slack = SAME_PLACE / spoor_point_length (way);

  if (fraction < -slack || fraction >= 1 - slack || (fraction <= slack && stretch == 0))
    return false;
  *fork = (Fork){ spoor_point_scale (fraction <= slack ? get_way (yarn, stretch - 1) : way, -1), way };
  return true;
}

/* Whether a way lies in the angle that turns clockwise from the fork's way back to its way on. */
static bool
is_within (const Fork *fork, SpoorPoint way)
{
  bool after_back = spoor_point_cross (fork->back, way) > 0;
  bool before_on = spoor_point_cross (way, fork->on) > 0;

  return spoor_point_cross (fork->back, fork->on) >= 0 ? after_back && before_on : after_back || before_on;
}

/* Yarn crosses only if it comes from one side and leaves on the other. */
static bool
forks_cross (const Fork *a, const Fork *b)
{
  return !is_same_way (a->back, b->back) && !is_same_way (a->back, b->on) && !is_same_way (a->on, b->back) &&
         !is_same_way (a->on, b->on) && is_within (a, b->back) != is_within (a, b->on);
}

static void
try_pair (Search *search, guint old, guint later)
{
  const SpoorYarn *yarn = search->yarn;
  SpoorPoint old_way = get_way (yarn, old);
  SpoorPoint later_way = get_way (yarn, later);
  SpoorPoint between = spoor_point_sub (yarn->stitches[later].at, yarn->stitches[old].at);
  double along_old;
  double along_later;
  SpoorLoop loop;
  Fork old_fork;
  Fork later_fork;
  guint index = search->crossings->len;

  if (is_parallel (old_way, later_way))
    return;
  along_old = spoor_point_cross (between, later_way) / spoor_point_cross (old_way, later_way);
  along_later = spoor_point_cross (between, old_way) / spoor_point_cross (old_way, later_way);
  if (!find_fork (yarn, old, along_old, &old_fork) || !find_fork (yarn, later, along_later, &later_fork) ||
      !forks_cross (&old_fork, &later_fork))
    return;
  loop = (SpoorLoop){ old + MAX (along_old, 0), later + MAX (along_later, 0),
                      spoor_point_along (yarn->stitches[old].at, old_way, along_old) };
  loop.area = fabs (spoor_point_cross (loop.at, yarn->stitches[old + 1].at) + search->swept[later] -
                    search->swept[old + 1] + spoor_point_cross (yarn->stitches[later].at, loop.at)) /
              2;
  if (loop.area < SPOOR_MIN_LOOP_AREA)
    return;
  while (index > 0 && g_array_index (search->crossings, SpoorLoop, index - 1).to > loop.to + SAME_PLACE)
    index--;
  g_array_insert_val (search->crossings, index, loop);
}

/* Whether all the yarn from one place to another is in a loop. */
static bool
is_spent (const SpoorYarn *yarn, double from, double to)
{
  for (guint i = yarn->loops->len; i > 0; i--)
    {
      const SpoorLoop *loop = &g_array_index (yarn->loops, SpoorLoop, i - 1);

      if (loop->to + SAME_PLACE < to)
        break;
      if (loop->from - SAME_PLACE <= from)
        return true;
    }
  return false;
}

static void
try_stretch (Search *search, guint later, const guint *near, guint n_near)
{
  SpoorYarn *yarn = search->yarn;
  SpoorBox box = spoor_box_grow (get_box (yarn, later), 2 * SAME_PLACE);

  for (guint i = 0; i < n_near; i++)
    if (spoor_boxes_meet (&box, &search->bundles[near[i]]))
      for (guint old = near[i] * BUNDLE; old < (near[i] + 1) * BUNDLE && old + 1 < later; old++)
        {
          SpoorBox old_box = get_box (yarn, old);

          if (spoor_boxes_meet (&box, &old_box))
            try_pair (search, old, later);
        }
  if (search->crossings->len == 0)
    return;
  for (guint i = 0; i < search->crossings->len; i++)
    {
      const SpoorLoop *loop = &g_array_index (search->crossings, SpoorLoop, i);

      if (!is_spent (yarn, loop->from, loop->from))
        g_array_append_vals (yarn->loops, loop, 1);
    }
  g_array_set_size (search->crossings, 0);
}

/* Yarn that only ever goes one way along an axis cannot cross itself. */
static bool
is_one_way (const SpoorYarn *yarn, guint first, guint end)
{
  SpoorPoint way = get_way (yarn, first);
  bool along_x = true;
  bool along_y = true;

  for (guint i = first; i < end && (along_x || along_y); i++)
    {
      along_x &= get_way (yarn, i).x * way.x > 0;
      along_y &= get_way (yarn, i).y * way.y > 0;
    }
  return along_x || along_y;
}

void
spoor_yarn_find_loops (SpoorYarn *yarn, guint first)
{
  guint n_stretches = MAX (yarn->n_stitches, 1) - 1;
  guint n_bundles = n_stretches / BUNDLE + 1;
  guint first_new = MAX (first, 1) - 1;
  g_autofree SpoorBox *bundles = g_new0 (SpoorBox, n_bundles);
  g_autofree double *swept = g_new0 (double, n_stretches + 1);
  g_autofree guint *near = g_new (guint, n_bundles);
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (SpoorLoop));
  Search search = { yarn, bundles, swept, crossings };

  for (guint i = 0; i < n_stretches; i++)
    {
      bundles[i / BUNDLE] =
          i % BUNDLE == 0 ? get_box (yarn, i) : spoor_box_join (bundles[i / BUNDLE], get_box (yarn, i));
      swept[i + 1] = swept[i] + spoor_point_cross (yarn->stitches[i].at, yarn->stitches[i + 1].at);
    }
  for (guint bundle = first_new / BUNDLE; bundle * BUNDLE < n_stretches; bundle++)
    {
      SpoorBox box = spoor_box_grow (bundles[bundle], 2 * SAME_PLACE);
      guint end = MIN ((bundle + 1) * BUNDLE, n_stretches);
      guint n_tried =
          is_one_way (yarn, (MAX (bundle, 1) - 1) * BUNDLE, end) ? MAX (bundle, 1) - 1 : bundle + 1;
      guint n_near = 0;

      for (guint i = 0; i < n_tried; i++)
        if (spoor_boxes_meet (&box, &bundles[i]) && !is_spent (yarn, i * BUNDLE, (i + 1) * BUNDLE))
          near[n_near++] = i;
      for (guint later = MAX (bundle * BUNDLE, first_new); later < end && n_near > 0; later++)
        try_stretch (&search, later, near, n_near);
    }
}
