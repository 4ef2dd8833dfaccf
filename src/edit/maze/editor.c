#include "edit/maze/editor.h"

#include <math.h>

#include "edit/maze/clipboard.h"
#include "edit/maze/selection.h"

SpoorTile
spoor_tile_at (SpoorPoint point)
{
  return (SpoorTile){ (int) floor (CLAMP (point.x, -SPOOR_MAX_SIDE, 2 * SPOOR_MAX_SIDE)),
                      (int) floor (CLAMP (point.y, -SPOOR_MAX_SIDE, 2 * SPOOR_MAX_SIDE)) };
}

SpoorArea
spoor_area_between (SpoorTile a, SpoorTile b)
{
  return (SpoorArea){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

void
spoor_marks_add_area (GArray *marks, SpoorMarkShape shape, SpoorMarkRole role, SpoorArea area)
{
  if (area.width > 0 && area.height > 0)
    spoor_marks_add (marks, shape, role, (SpoorPoint){ area.x, area.y },
                     (SpoorPoint){ area.x + area.width, area.y + area.height });
}

const SpoorMazeLevel *
spoor_maze_editor_get_level (const SpoorMazeEditor *editor)
{
  return spoor_maze_level (editor->base.draft != NULL ? editor->base.draft
                                                      : spoor_document_get_level (editor->base.document));
}

static bool
is_shape_tool (const SpoorTool *tool)
{
  return tool == &spoor_tool_line || tool == &spoor_tool_rectangle || tool == &spoor_tool_fill;
}

void
spoor_maze_editor_choose_terrain (SpoorMazeEditor *editor, SpoorTerrain terrain)
{
  editor->terrain = terrain;
  if (!is_shape_tool (editor->base.tool))
    editor->base.tool = &spoor_tool_brush;
  spoor_editor_notify (&editor->base, NULL);
}

void
spoor_maze_editor_choose_actor (SpoorMazeEditor *editor, SpoorActorType type, const char *brain)
{
  /* The picker chooses in the middle of its own gesture. */
  if (editor->base.active != &spoor_tool_picker)
    spoor_editor_finish (&editor->base, true);
  editor->actor_type = type;
  if (brain != NULL)
    spoor_set_text (&editor->brain, brain);
  editor->base.tool = &spoor_tool_place;
  spoor_editor_notify (&editor->base, NULL);
}

static SpoorPoint
get_size (const SpoorLevel *level)
{
  return (SpoorPoint){ spoor_maze_level (level)->grid.width, spoor_maze_level (level)->grid.height };
}

static void
init (SpoorEditor *base)
{
  SpoorMazeEditor *editor = (SpoorMazeEditor *) base;

  editor->terrain = SPOOR_WALL;
  editor->brush_size = 1;
  editor->actor_type = SPOOR_ENEMY;
  editor->brain = g_strdup ("guardian");
  editor->actors = g_array_new (FALSE, FALSE, sizeof (SpoorActorRef));
}

static void
clear (SpoorEditor *base)
{
  SpoorMazeEditor *editor = (SpoorMazeEditor *) base;

  spoor_selection_clear (editor);
  g_array_unref (editor->actors);
  g_free (editor->brain);
  g_clear_pointer (&editor->decoration.sheet, spoor_sheet_unref);
}

static const SpoorTool *
tool_for_press (SpoorEditor *editor)
{
  if (editor->pointer.alt)
    return &spoor_tool_picker;

  /* The shapes and the decoration erase in their own way, and the route takes back a post. */
  if (editor->pointer.is_secondary && !is_shape_tool (editor->tool) && editor->tool != &spoor_tool_route &&
      editor->tool != &spoor_tool_decorate)
    return &spoor_tool_eraser;
  return NULL;
}

/* A draft shares all that it has not written to. */
static bool
is_unchanged (const SpoorLevel *base, const SpoorLevel *draft)
{
  const SpoorMazeLevel *a = spoor_maze_level (base);
  const SpoorMazeLevel *b = spoor_maze_level (draft);

  return base->art == draft->art && a->grid.width == b->grid.width && a->grid.height == b->grid.height &&
         memcmp (a->grid.bands, b->grid.bands, sizeof a->grid.bands) == 0 &&
         memcmp (a->actors, b->actors, sizeof a->actors) == 0;
}

static void
add_marks (SpoorEditor *base, GArray *marks)
{
  SpoorMazeEditor *editor = (SpoorMazeEditor *) base;
  SpoorPoint size = get_size (&spoor_maze_editor_get_level (editor)->base);

  if (editor->mirror & SPOOR_MIRROR_LEFT_RIGHT)
    spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_GUIDE, (SpoorPoint){ size.x / 2, 0 },
                     (SpoorPoint){ size.x / 2, size.y });
  if (editor->mirror & SPOOR_MIRROR_TOP_BOTTOM)
    spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_GUIDE, (SpoorPoint){ 0, size.y / 2 },
                     (SpoorPoint){ size.x, size.y / 2 });
  spoor_selection_add_marks (editor, marks);
}

static const SpoorTool *const tools[] = { &spoor_tool_brush,
                                          &spoor_tool_eraser,
                                          &spoor_tool_line,
                                          &spoor_tool_rectangle,
                                          &spoor_tool_fill,
                                          &spoor_tool_picker,
                                          &spoor_tool_select_tiles,
                                          &spoor_tool_select_actors,
                                          &spoor_tool_place,
                                          &spoor_tool_route,
                                          NULL };

const SpoorEditorKind spoor_maze_editor_kind = {
  .kind = &spoor_maze_kind,
  .size = sizeof (SpoorMazeEditor),
  .tools = tools,
  .templates = spoor_maze_templates,
  .cursor_step = 1,
  .get_size = get_size,
  .init = init,
  .clear = clear,
  .tool_for_press = tool_for_press,
  .is_unchanged = is_unchanged,
  .level_changed = spoor_selection_follow_level,
  .add_marks = add_marks,
  .has_selection = spoor_selection_exists,
  .run = spoor_selection_run,
  .copy = spoor_maze_copy,
  .paste = spoor_maze_paste,
};
