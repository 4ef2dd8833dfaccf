#include "cli/reporter.h"

static const SpoorReporter *const reporters[] = { &spoor_maze_reporter, &spoor_course_reporter };

const SpoorReporter *
spoor_reporter_for (const SpoorLevel *level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (reporters); i++)
    if (reporters[i]->kind == level->kind)
      return reporters[i];
  g_return_val_if_reached (NULL);
}
