#include "render/maze/painter.h"

void
spoor_maze_draw_actors (const SpoorDrawing *drawing)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  const SpoorMazeState *state = (const SpoorMazeState *) drawing->scene->state;

  for (SpoorActorType type = SPOOR_PLAYER; type <= SPOOR_ENEMY; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      {
        SpoorTile at = state == NULL          ? spoor_maze_get_actor (level, type, i)->at
                       : type == SPOOR_PLAYER ? state->players[i].at
                                              : state->enemies[i].at;
        SpoorPoint centre = spoor_camera_to_picture (drawing->camera, (SpoorPoint){ at.x + 0.5, at.y + 0.5 });

        spoor_set_colour (drawing->cr,
                          type == SPOOR_PLAYER ? spoor_player_colour (i) : spoor_enemy_colour (i), 1);
        spoor_path_circle (drawing->cr, centre.x, centre.y, 0.4 * drawing->camera->scale);
        cairo_fill (drawing->cr);
        spoor_labels_reserve (drawing->labels, centre, 0.5 * drawing->camera->scale);
      }
}
