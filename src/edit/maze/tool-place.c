/* Placing actors, and picking up what to paint or place. */
#include <glib/gi18n-lib.h>

#include "edit/maze/selection.h"

static void
mark_tile (SpoorEditor *editor, GArray *marks)
{
  SpoorTile tile = spoor_tile_at (editor->pointer.at);

  if (spoor_grid_contains (&spoor_maze_editor_get_level (spoor_maze_editor (editor))->grid, tile))
    spoor_marks_add_area (marks, SPOOR_MARK_BOX, SPOOR_MARK_PREVIEW, spoor_area_between (tile, tile));
}

/* The way that a drag from the actor's tile points. */
static SpoorDirection
find_facing (const SpoorEditor *editor)
{
  SpoorTile from = spoor_tile_at (editor->start);
  SpoorTile to = spoor_tile_at (editor->pointer.at);

  if (spoor_tile_equal (from, to))
    return SPOOR_DIRECTION_NONE;
  if (ABS (to.x - from.x) >= ABS (to.y - from.y))
    return to.x > from.x ? SPOOR_RIGHT : SPOOR_LEFT;
  return to.y > from.y ? SPOOR_DOWN : SPOOR_UP;
}

static void
add_actor (SpoorMazeEditor *editor, SpoorTile tile)
{
  SpoorMazeLevel *level = spoor_maze_level (spoor_editor_redraft (&editor->base, _ ("Place")));
  SpoorActorRef added = { editor->actor_type, spoor_maze_count_actors (level, editor->actor_type) };
  SpoorActor *actor = spoor_maze_add_actor (level, added.type, tile);
  SpoorDirection facing = find_facing (&editor->base);
  const SpoorBrain *brain = added.type == SPOOR_ENEMY ? spoor_maze_find_brain (level, editor->brain) : NULL;
  const SpoorTileType *type = spoor_maze_get_drawn_type (level, tile);

  /* Placing an actor in a wall means that there should be no wall. */
  if (spoor_tile_type_is_built_in (type) && !spoor_tile_type_may_admit (type, added.type))
    spoor_grid_set (&level->grid, tile, SPOOR_FLOOR);
  if (added.type == SPOOR_ENEMY)
    spoor_actor_set_brain (actor, editor->brain);

  /* With no facing, a cone would see all round. */
  if (facing == SPOOR_DIRECTION_NONE && brain != NULL &&
      spoor_brain_get_conduct (brain, 0).sight->shape == SPOOR_SIGHT_CONE)
    facing = SPOOR_DOWN;
  if (facing != SPOOR_DIRECTION_NONE && added.type == SPOOR_CHECKPOINT)
    g_array_append_val (actor->looks, facing);
  else if (facing != SPOOR_DIRECTION_NONE)
    actor->facing = facing;
  spoor_selection_set_actor (editor, added);
}

static void
press_to_place (SpoorEditor *editor)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (maze);
  SpoorTile tile = spoor_tile_at (editor->start);
  SpoorActorRef there;

  if (!spoor_grid_contains (&level->grid, tile))
    return;
  if (spoor_maze_find_actor_at (level, tile, &there) && there.type == maze->actor_type &&
      !editor->pointer.shift)
    {
      /* A click on one that is there is a wish to have that one, not a second beneath it. */
      editor->active = &spoor_tool_select_actors;
      editor->active->press (editor);
    }
  else if (spoor_maze_count_actors (level, maze->actor_type) < spoor_maze_get_actor_limit (maze->actor_type))
    add_actor (maze, tile);
  else
    {
      g_autofree char *notice = g_strdup_printf (_ ("A level holds at most %u of these"),
                                                 spoor_maze_get_actor_limit (maze->actor_type));

      spoor_editor_notify (editor, notice);
    }
}

static void
drag_to_face (SpoorEditor *editor)
{
  if (editor->draft != NULL)
    add_actor (spoor_maze_editor (editor), spoor_tile_at (editor->start));
}

static void
pick (SpoorEditor *editor)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (maze);
  SpoorTile tile = spoor_tile_at (editor->pointer.at);
  SpoorActorRef there;

  if (spoor_maze_find_actor_at (level, tile, &there))
    spoor_maze_editor_choose_actor (
        maze, there.type,
        there.type == SPOOR_ENEMY ? spoor_maze_get_actor (level, there.type, there.index)->brains[0] : NULL);
  else if (spoor_grid_contains (&level->grid, tile))
    spoor_maze_editor_choose_terrain (maze, spoor_grid_get (&level->grid, tile));
}

const SpoorTool spoor_tool_place = {
  "place",
  N_ ("Place Actors"),
  N_ ("Click to place the actor chosen in the palette; drag to turn it"),
  "spoor-place-symbolic",
  'a',
  press_to_place,
  drag_to_face,
  NULL,
  mark_tile,
};

const SpoorTool spoor_tool_picker = {
  "picker",
  N_ ("Picker"),
  N_ ("Click a tile or an actor to paint or place more of it"),
  "spoor-picker-symbolic",
  'i',
  pick,
  NULL,
  NULL,
  mark_tile,
};
