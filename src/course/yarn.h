/* The one line that the piece lays over a course, and the loops in it. Immutable once shared. */
#pragma once

#include "course/geometry.h"

#define SPOOR_MIN_LOOP_AREA 1000

typedef struct
{
  SpoorPoint at;
  guint32 shot; /* on this course, from 0 */
  guint32 tick;
} SpoorStitch;

/* A place along the yarn is a stitch's index plus a fraction of the way to the next. */
typedef struct
{
  double from; /* the two visits to `at`; the yarn between them is spent */
  double to;
  SpoorPoint at;
  double area;
} SpoorLoop;

typedef struct SpoorYarn SpoorYarn;
struct SpoorYarn
{
  guint shot; /* the latest */
  guint n_stitches;
  guint capacity;
  SpoorStitch *stitches;
  GArray *loops; /* of SpoorLoop, as they were closed */
};

/* Returns yarn for one more shot to add to. `earlier` is NULL for a course's first shot. */
SpoorYarn *spoor_yarn_new (const SpoorYarn *earlier);
SpoorYarn *spoor_yarn_ref (SpoorYarn *yarn);
void spoor_yarn_unref (SpoorYarn *yarn);

void spoor_yarn_lay (SpoorYarn *yarn, SpoorPoint at, guint tick);

/* The stitch that ended the stretch in which a loop closed. */
static inline const SpoorStitch *
spoor_yarn_get_closing (const SpoorYarn *yarn, const SpoorLoop *loop)
{
  return &yarn->stitches[MIN ((guint) loop->to + 1, yarn->n_stitches - 1)];
}

/* loops.c. Adds the loops that were closed by the stitches from `first` on. */
void spoor_yarn_find_loops (SpoorYarn *yarn, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorYarn, spoor_yarn_unref)
