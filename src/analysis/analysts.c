#include "analysis/analyst.h"

extern const SpoorAnalyst spoor_maze_analyst;
extern const SpoorAnalyst spoor_course_analyst;

const SpoorAnalyst *const spoor_analysts[] = { &spoor_maze_analyst, &spoor_course_analyst, NULL };

const SpoorAnalyst *
spoor_analyst_for (const SpoorKind *kind)
{
  for (const SpoorAnalyst *const *analyst = spoor_analysts; *analyst != NULL; analyst++)
    if ((*analyst)->kind == kind)
      return *analyst;
  g_return_val_if_reached (NULL);
}
