#include "edit/maze/selection.h"

#include <glib/gi18n-lib.h>

#include "edit/maze/clipboard.h"

static SpoorActorRef
get_ref (const SpoorMazeEditor *editor, guint i)
{
  return g_array_index (editor->actors, SpoorActorRef, i);
}

static SpoorTile
locate (const SpoorMazeEditor *editor, guint i)
{
  return spoor_maze_get_actor (spoor_maze_editor_get_level (editor), get_ref (editor, i).type,
                               get_ref (editor, i).index)
      ->at;
}

static void
stop_floating (SpoorMazeEditor *editor)
{
  g_clear_pointer (&editor->floating, spoor_region_free);
  g_clear_pointer (&editor->floated, spoor_level_unref);
}

void
spoor_selection_clear (SpoorMazeEditor *editor)
{
  stop_floating (editor);
  g_array_set_size (editor->actors, 0);
  editor->area = (SpoorArea){ 0 };
}

void
spoor_selection_set_area (SpoorMazeEditor *editor, SpoorArea area)
{
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);

  spoor_selection_clear (editor);
  area = spoor_area_intersect (area, spoor_grid_get_area (&level->grid));
  if (area.width == 0 || area.height == 0)
    return;
  editor->area = area;
  spoor_maze_find_actors (level, area, editor->actors);
}

void
spoor_selection_set_actor (SpoorMazeEditor *editor, SpoorActorRef actor)
{
  spoor_selection_clear (editor);
  g_array_append_val (editor->actors, actor);
}

static int
find_ref (const SpoorMazeEditor *editor, SpoorActorRef actor)
{
  for (guint i = 0; editor->area.width == 0 && i < editor->actors->len; i++)
    if (get_ref (editor, i).type == actor.type && get_ref (editor, i).index == actor.index)
      return (int) i;
  return -1;
}

bool
spoor_selection_has_actor (const SpoorMazeEditor *editor, SpoorActorRef actor)
{
  return find_ref (editor, actor) >= 0;
}

void
spoor_selection_put_actor (SpoorMazeEditor *editor, SpoorActorRef actor, bool selected)
{
  int place = find_ref (editor, actor);

  if (editor->area.width > 0)
    spoor_selection_clear (editor);
  stop_floating (editor);
  if (selected && place < 0)
    g_array_append_val (editor->actors, actor);
  else if (!selected && place >= 0)
    g_array_remove_index (editor->actors, place);
}

int
spoor_selection_find (const SpoorMazeEditor *editor, SpoorActorType type)
{
  for (guint i = 0; editor->area.width == 0 && i < editor->actors->len; i++)
    if (get_ref (editor, i).type == type)
      return (int) get_ref (editor, i).index;
  return -1;
}

/* The selected area, or the one that just holds the selected actors. */
static SpoorArea
get_bounds (const SpoorMazeEditor *editor)
{
  SpoorTile least = { G_MAXINT, G_MAXINT };
  SpoorTile most = { G_MININT, G_MININT };

  if (editor->area.width > 0 || editor->actors->len == 0)
    return editor->area;
  for (guint i = 0; i < editor->actors->len; i++)
    {
      SpoorTile at = locate (editor, i);

      least = (SpoorTile){ MIN (least.x, at.x), MIN (least.y, at.y) };
      most = (SpoorTile){ MAX (most.x, at.x), MAX (most.y, at.y) };
    }
  return spoor_area_between (least, most);
}

static bool
is_floating (const SpoorMazeEditor *editor)
{
  return editor->floating != NULL && editor->floated == &spoor_maze_editor_get_level (editor)->base;
}

SpoorArea
spoor_selection_settle (SpoorMazeEditor *editor)
{
  /* The area may hold other actors by now. */
  if (!is_floating (editor) && editor->area.width > 0)
    spoor_selection_set_area (editor, editor->area);
  return get_bounds (editor);
}

SpoorRegion *
spoor_selection_float (SpoorMazeEditor *editor)
{
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);
  SpoorArea bounds = spoor_selection_settle (editor);

  if (is_floating (editor))
    return editor->floating;
  stop_floating (editor);
  editor->floated = spoor_level_ref ((SpoorLevel *) &level->base);
  return editor->floating = spoor_region_lift (level, bounds, editor->area.width > 0, editor->actors);
}

void
spoor_selection_set_floating (SpoorMazeEditor *editor, SpoorRegion *region)
{
  spoor_selection_clear (editor);
  g_array_append_vals (editor->actors, region->actors->data, region->actors->len);
  editor->floating = region;
}

SpoorLevel *
spoor_selection_set_down (SpoorMazeEditor *editor)
{
  SpoorLevel *level = &spoor_region_set_down (editor->floating)->base;

  if (editor->floating->has_tiles)
    editor->area = editor->floating->area;
  g_clear_pointer (&editor->floated, spoor_level_unref);
  editor->floated = spoor_level_ref (level);
  return level;
}

bool
spoor_maze_find_actor_at (const SpoorMazeLevel *level, SpoorTile tile, SpoorActorRef *actor)
{
  static const SpoorActorType order[] = { SPOOR_ENEMY, SPOOR_PLAYER, SPOOR_CHECKPOINT };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    for (guint index = spoor_maze_count_actors (level, order[i]); index-- > 0;)
      if (spoor_tile_equal (spoor_maze_get_actor (level, order[i], index)->at, tile))
        {
          *actor = (SpoorActorRef){ order[i], index };
          return true;
        }
  return false;
}

bool
spoor_selection_exists (SpoorEditor *editor)
{
  return spoor_maze_editor (editor)->area.width > 0 || spoor_maze_editor (editor)->actors->len > 0;
}

void
spoor_selection_follow_level (SpoorEditor *editor, const SpoorLevel *old)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (maze);
  bool fits = old != NULL && maze->floating == NULL;

  /* With an actor more or fewer, an index may mean another one. */
  if (old != NULL && maze->area.width == 0)
    {
      fits = true;
      for (guint i = 0; i < maze->actors->len; i++)
        fits &= spoor_maze_count_actors (level, get_ref (maze, i).type) ==
                spoor_maze_count_actors (spoor_maze_level (old), get_ref (maze, i).type);
    }
  stop_floating (maze);
  if (!fits)
    spoor_selection_clear (maze);
  else if (maze->area.width > 0)
    spoor_selection_set_area (maze, maze->area);
}

static void
delete_selection (SpoorMazeEditor *editor)
{
  const SpoorRegion *region = spoor_selection_float (editor);
  g_autoptr (SpoorLevel) level = spoor_level_copy (&region->under->base);

  if (region->has_tiles)
    spoor_region_move_targets (region, spoor_maze_level (level));
  spoor_maze_remove_actors (spoor_maze_level (level), region->actors);
  spoor_selection_clear (editor);
  spoor_editor_commit (&editor->base, level, _ ("Delete"), NULL);
}

static void
commit_floating (SpoorMazeEditor *editor, const char *label, gconstpointer merge_key)
{
  g_autoptr (SpoorLevel) level = spoor_selection_set_down (editor);

  spoor_editor_commit (&editor->base, level, label, merge_key);
}

static void
transform_selection (SpoorMazeEditor *editor, SpoorTransform transform)
{
  SpoorRegion *region = spoor_selection_float (editor);
  const SpoorActorRef *only =
      region->actors->len == 1 && !region->has_tiles ? (const SpoorActorRef *) region->actors->data : NULL;

  spoor_region_transform (region, transform);

  /* Turning an enemy that faces nowhere should do something. */
  if (only != NULL && only->type == SPOOR_ENEMY &&
      spoor_maze_get_actor (region->under, SPOOR_ENEMY, only->index)->facing == SPOOR_DIRECTION_NONE)
    spoor_maze_edit_actor (region->under, SPOOR_ENEMY, only->index)->facing = SPOOR_UP;
  commit_floating (editor, transform == SPOOR_ROTATE ? _ ("Rotate") : _ ("Flip"), NULL);
  if (region->lacks_room)
    spoor_editor_notify (&editor->base,
                         _ ("Some sides were not turned, because the level has no room for more tile types"));
}

static void
nudge_selection (SpoorMazeEditor *editor, SpoorDirection direction)
{
  SpoorRegion *region = spoor_selection_float (editor);
  SpoorTile corner = { region->area.x, region->area.y };

  spoor_region_move_to (region, spoor_tile_ahead (corner, direction, 1));
  if (region->area.x != corner.x || region->area.y != corner.y)
    commit_floating (editor, _ ("Move"), region);
}

static void
select_all (SpoorMazeEditor *editor)
{
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);

  spoor_selection_set_area (editor, spoor_grid_get_area (&level->grid));
  if (editor->base.tool == &spoor_tool_select_actors)
    editor->area = (SpoorArea){ 0 };
  else
    editor->base.tool = &spoor_tool_select_tiles;
}

void
spoor_selection_run (SpoorEditor *editor, SpoorEditCommand command)
{
  SpoorMazeEditor *maze = spoor_maze_editor (editor);

  if (command == SPOOR_EDIT_SELECT_ALL)
    select_all (maze);
  else if (command == SPOOR_EDIT_DESELECT || !spoor_selection_exists (editor))
    spoor_selection_clear (maze);
  else if (command == SPOOR_EDIT_DELETE)
    delete_selection (maze);
  else if (command == SPOOR_EDIT_DUPLICATE)
    spoor_maze_duplicate (maze);
  else if (command >= SPOOR_EDIT_NUDGE_UP)
    nudge_selection (maze, SPOOR_UP + (command - SPOOR_EDIT_NUDGE_UP));
  else
    transform_selection (maze, SPOOR_FLIP_X + (command - SPOOR_EDIT_FLIP_X));
}

void
spoor_selection_add_marks (const SpoorMazeEditor *editor, GArray *marks)
{
  spoor_marks_add_area (marks, SPOOR_MARK_BOX, SPOOR_MARK_SELECTION, editor->area);
  for (guint i = 0; editor->area.width == 0 && i < editor->actors->len; i++)
    spoor_marks_add_area (marks, SPOOR_MARK_BOX, SPOOR_MARK_SELECTION,
                          spoor_area_between (locate (editor, i), locate (editor, i)));
}
