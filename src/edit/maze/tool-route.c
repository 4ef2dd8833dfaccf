/* Drawing the selected enemy's route, one post at a click. */
#include <glib/gi18n-lib.h>

#include "edit/maze/selection.h"

static GArray *
edit_route (SpoorEditor *editor, guint enemy, const char *label)
{
  SpoorActor *actor =
      spoor_maze_edit_actor (spoor_maze_level (spoor_editor_redraft (editor, label)), SPOOR_ENEMY, enemy);

  if (actor->route == NULL)
    actor->route = g_array_new (FALSE, FALSE, sizeof (int));
  return actor->route;
}

static void
add_post (SpoorEditor *editor, guint enemy, SpoorTile tile)
{
  GArray *route = edit_route (editor, enemy, _ ("Add to Route"));
  SpoorMazeLevel *level = spoor_maze_level (editor->draft);
  int checkpoint = spoor_maze_find_checkpoint (level, tile);

  if (checkpoint < 0 && spoor_maze_add_actor (level, SPOOR_CHECKPOINT, tile) != NULL)
    checkpoint = (int) spoor_maze_count_actors (level, SPOOR_CHECKPOINT) - 1;
  if (checkpoint >= 0 && route->len < SPOOR_MAX_ROUTE)
    g_array_append_val (route, checkpoint);
}

/* Takes out the post on this tile, or else the last. */
static void
remove_post (SpoorEditor *editor, guint enemy, SpoorTile tile)
{
  SpoorMazeLevel *level = spoor_maze_level (spoor_editor_redraft (editor, _ ("Remove from Route")));
  int checkpoint = spoor_maze_find_checkpoint (level, tile);
  GArray *route;
  guint removed;

  if (spoor_maze_route_length (level, spoor_maze_get_actor (level, SPOOR_ENEMY, enemy)) == 0)
    return;
  route = spoor_maze_spell_route (level, spoor_maze_edit_actor (level, SPOOR_ENEMY, enemy));
  removed = route->len - 1;
  for (guint place = 0; place < route->len; place++)
    removed = g_array_index (route, int, place) == checkpoint ? place : removed;
  g_array_remove_index (route, removed);
}

static void
press (SpoorEditor *editor)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (maze);
  SpoorTile tile = spoor_tile_at (editor->pointer.at);
  int enemy = spoor_selection_find (maze, SPOOR_ENEMY);
  SpoorActorRef there;

  if (spoor_maze_find_actor_at (level, tile, &there) && there.type == SPOOR_ENEMY &&
      (int) there.index != enemy)
    spoor_selection_set_actor (maze, there);
  else if (enemy < 0)
    spoor_editor_notify (editor, _ ("First click the enemy whose route to draw"));
  else if (editor->pointer.is_secondary)
    remove_post (editor, enemy, tile);
  else if (spoor_tile_type_may_admit (spoor_maze_get_drawn_type (level, tile), SPOOR_ENEMY))
    add_post (editor, enemy, tile);
  else
    spoor_editor_notify (editor, _ ("An enemy cannot walk there"));
}

static void
add_marks (SpoorEditor *editor, GArray *marks)
{
  SpoorTile tile = spoor_tile_at (editor->pointer.at);

  if (spoor_tile_type_may_admit (
          spoor_maze_get_drawn_type (spoor_maze_editor_get_level (spoor_maze_editor (editor)), tile),
          SPOOR_ENEMY))
    spoor_marks_add_area (marks, SPOOR_MARK_ELLIPSE, SPOOR_MARK_PREVIEW, spoor_area_between (tile, tile));
}

const SpoorTool spoor_tool_route = {
  "route",
  N_ ("Draw Route"),
  N_ ("Click an enemy, then each checkpoint in order; a right click takes one out"),
  "spoor-route-symbolic",
  't',
  press,
  NULL,
  NULL,
  add_marks,
};
