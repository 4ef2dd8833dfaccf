/* Plain shapes laid over a level: a tool's preview, a selection's handles, a problem, the tiles that a
 * panel row speaks of. Layers that know no drawing make them, and render/marks.h draws them. */
#pragma once

#include <glib.h>

#include "base/point.h"

typedef enum
{
  SPOOR_MARK_BOX,     /* a tinted, outlined rectangle with corners a and b */
  SPOOR_MARK_PATCH,   /* the same with no outline, so that many join into one area */
  SPOOR_MARK_ELLIPSE, /* the outline of the ellipse inside that rectangle */
  SPOOR_MARK_LINE,    /* from a to b */
  SPOOR_MARK_ARROW,   /* from a to b */
  SPOOR_MARK_HANDLE,  /* something to grab at a, of one size at every zoom */
  SPOOR_MARK_BADGE,   /* an exclamation mark at a, of one size at every zoom */
} SpoorMarkShape;

typedef enum
{
  SPOOR_MARK_PREVIEW,
  SPOOR_MARK_SELECTION,
  SPOOR_MARK_GUIDE, /* faint and dashed */
  SPOOR_MARK_HIGHLIGHT,
  SPOOR_MARK_WARNING,
  SPOOR_MARK_ERROR,
} SpoorMarkRole;

typedef struct
{
  SpoorMarkShape shape;
  SpoorMarkRole role;
  SpoorPoint a;
  SpoorPoint b;
} SpoorMark;

static inline GArray *
spoor_marks_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SpoorMark));
}

static inline void
spoor_marks_add (GArray *marks, SpoorMarkShape shape, SpoorMarkRole role, SpoorPoint a, SpoorPoint b)
{
  SpoorMark mark = { shape, role, a, b };

  g_array_append_val (marks, mark);
}
