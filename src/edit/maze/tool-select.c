/* Selecting tiles or actors, and dragging what is selected. */
#include <glib/gi18n-lib.h>

#include "edit/maze/selection.h"

static SpoorArea
get_band (const SpoorEditor *editor)
{
  return spoor_area_between (spoor_tile_at (editor->start), spoor_tile_at (editor->pointer.at));
}

static void
begin_move (SpoorMazeEditor *editor)
{
  SpoorArea area = spoor_selection_float (editor)->area;

  editor->drag = SPOOR_DRAG_MOVE;
  editor->drag_origin = (SpoorTile){ area.x, area.y };
}

static void
drag_selection (SpoorMazeEditor *editor)
{
  SpoorEditor *base = &editor->base;
  SpoorRegion *region = editor->floating;
  SpoorTile from = spoor_tile_at (base->start);
  SpoorTile to = spoor_tile_at (base->pointer.at);
  SpoorArea old = region->area;

  spoor_region_move_to (
      region, (SpoorTile){ editor->drag_origin.x + to.x - from.x, editor->drag_origin.y + to.y - from.y });
  if (region->area.x == old.x && region->area.y == old.y)
    return;
  g_clear_pointer (&base->draft, spoor_level_unref);
  base->draft = spoor_selection_set_down (editor);
  base->label = _ ("Move");
}

static void
press_on_tiles (SpoorEditor *editor)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);

  if (spoor_area_contains (maze->area, spoor_tile_at (editor->start)) && !editor->pointer.shift)
    begin_move (maze);
  else
    {
      maze->drag = SPOOR_DRAG_BAND;
      spoor_selection_clear (maze);
    }
}

static void
drag_on_tiles (SpoorEditor *editor)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);

  if (maze->drag == SPOOR_DRAG_MOVE)
    drag_selection (maze);
  else
    spoor_selection_set_area (maze, get_band (editor));
}

static void
press_on_actors (SpoorEditor *editor)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);
  bool extends = editor->pointer.shift || editor->pointer.control;
  SpoorActorRef actor;

  if (!spoor_maze_find_actor_at (spoor_maze_editor_get_level (maze), spoor_tile_at (editor->start), &actor))
    {
      maze->drag = SPOOR_DRAG_BAND;
      if (!extends)
        spoor_selection_clear (maze);
    }
  else if (extends)
    {
      maze->drag = SPOOR_DRAG_NOTHING;
      spoor_selection_put_actor (maze, actor, !spoor_selection_has_actor (maze, actor));
    }
  else
    {
      if (!spoor_selection_has_actor (maze, actor))
        spoor_selection_set_actor (maze, actor);
      begin_move (maze);
    }
}

static void
drag_on_actors (SpoorEditor *editor)
{
  if (spoor_maze_editor (editor)->drag == SPOOR_DRAG_MOVE)
    drag_selection (spoor_maze_editor (editor));
}

static void
release_on_actors (SpoorEditor *editor)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);
  g_autoptr (GArray) banded = g_array_new (FALSE, FALSE, sizeof (SpoorActorRef));

  if (maze->drag == SPOOR_DRAG_BAND)
    spoor_maze_find_actors (spoor_maze_editor_get_level (maze), get_band (editor), banded);
  for (guint i = 0; i < banded->len; i++)
    spoor_selection_put_actor (maze, g_array_index (banded, SpoorActorRef, i), true);
}

static void
mark_band (SpoorEditor *editor, GArray *marks)
{
  SpoorTile tile = spoor_tile_at (editor->pointer.at);
  bool is_banding = editor->active != NULL && spoor_maze_editor (editor)->drag == SPOOR_DRAG_BAND;
  const SpoorGrid *grid = &spoor_maze_editor_get_level (spoor_maze_editor (editor))->grid;

  spoor_marks_add_area (
      marks, SPOOR_MARK_BOX, SPOOR_MARK_GUIDE,
      spoor_area_intersect (is_banding ? get_band (editor) : spoor_area_between (tile, tile),
                            spoor_grid_get_area (grid)));
}

const SpoorTool spoor_tool_select_tiles = {
  "select-tiles",
  N_ ("Select Tiles"),
  N_ ("Drag to select, then drag to move; X and Y flip, Z rotates"),
  "spoor-select-tiles-symbolic",
  'r',
  press_on_tiles,
  drag_on_tiles,
  NULL,
  mark_band,
};

const SpoorTool spoor_tool_select_actors = {
  "select-actors",
  N_ ("Select and Move Actors"),
  N_ ("Drag an actor to move it; Shift adds to the selection, Z turns"),
  "spoor-select-symbolic",
  's',
  press_on_actors,
  drag_on_actors,
  release_on_actors,
  mark_band,
};
