#include "render/course/painter.h"
#include "render/maze/painter.h"

static const SpoorPainter *const painters[] = { &spoor_maze_painter, &spoor_course_painter };

const SpoorPainter *
spoor_painter_for (const SpoorLevel *level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i]->kind == level->kind)
      return painters[i];
  g_return_val_if_reached (NULL);
}
