#include "game/course/game.h"
#include "game/maze/game.h"

static const SpoorGameKind *const kinds[] = { &spoor_maze_game_kind, &spoor_course_game_kind };

const SpoorGameKind *
spoor_game_kind_for (const SpoorLevel *level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->kind == level->kind)
      return kinds[i];
  g_return_val_if_reached (NULL);
}
