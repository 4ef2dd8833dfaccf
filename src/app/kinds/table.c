#include "app/kinds/table.h"

#include "app/course/parts.h"
#include "app/maze/parts.h"

static const SpoorKindUi *const kinds[] = { &spoor_maze_ui, &spoor_course_ui };

const SpoorKindUi *
spoor_kind_ui_for (const SpoorLevel *level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->kind == level->kind)
      return kinds[i];
  g_return_val_if_reached (NULL);
}
