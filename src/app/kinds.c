#include "app/course/panels.h"
#include "app/maze/panels.h"

static const SpoorPanels *const kinds[] = { &spoor_maze_panels, &spoor_course_panels };

const SpoorPanels *
spoor_panels_for (const SpoorLevel *level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->kind == level->kind)
      return kinds[i];
  g_return_val_if_reached (NULL);
}
