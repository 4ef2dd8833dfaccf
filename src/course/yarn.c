#include "course/yarn.h"

/* A shorter stretch has no direction to speak of, so no crossing could be judged at it. */
#define SHORTEST_STRETCH 1e-4
#define USUAL_STITCHES 1024

SpoorYarn *
spoor_yarn_new (const SpoorYarn *earlier)
{
  SpoorYarn *yarn = g_atomic_rc_box_new0 (SpoorYarn);

  yarn->n_stitches = earlier != NULL ? earlier->n_stitches : 0;
  yarn->capacity = yarn->n_stitches + USUAL_STITCHES;
  yarn->stitches = g_new (SpoorStitch, yarn->capacity);
  yarn->loops = g_array_new (FALSE, FALSE, sizeof (SpoorLoop));
  if (earlier != NULL)
    {
      yarn->shot = earlier->shot + 1;
      memcpy (yarn->stitches, earlier->stitches, earlier->n_stitches * sizeof (SpoorStitch));
      g_array_append_vals (yarn->loops, earlier->loops->data, earlier->loops->len);
    }
  return yarn;
}

SpoorYarn *
spoor_yarn_ref (SpoorYarn *yarn)
{
  return g_atomic_rc_box_acquire (yarn);
}

static void
clear_yarn (gpointer data)
{
  SpoorYarn *yarn = data;

  g_free (yarn->stitches);
  g_array_unref (yarn->loops);
}

void
spoor_yarn_unref (SpoorYarn *yarn)
{
  g_atomic_rc_box_release_full (yarn, clear_yarn);
}

void
spoor_yarn_lay (SpoorYarn *yarn, SpoorPoint at, guint tick)
{
  if (yarn->n_stitches > 0)
    {
      SpoorPoint way = spoor_point_sub (at, yarn->stitches[yarn->n_stitches - 1].at);

      if (spoor_point_dot (way, way) < SHORTEST_STRETCH * SHORTEST_STRETCH)
        return;
    }
  if (yarn->n_stitches == yarn->capacity)
    {
      yarn->capacity *= 2;
      yarn->stitches = g_renew (SpoorStitch, yarn->stitches, yarn->capacity);
    }
  yarn->stitches[yarn->n_stitches++] = (SpoorStitch){ at, yarn->shot, tick };
}
