#include "edit/maze/editor.h"

#include <math.h>

#include "edit/maze/brain-edits.h"
#include "edit/maze/clipboard.h"
#include "edit/maze/links.h"
#include "edit/maze/pack-definitions.h"
#include "edit/maze/pack-sharing.h"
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

void
spoor_marks_add_target (GArray *marks, SpoorMarkRole role, SpoorTile tile)
{
  SpoorPoint at = spoor_tile_get_middle (tile);

  spoor_marks_add (marks, SPOOR_MARK_ELLIPSE, role, (SpoorPoint){ at.x - 0.32, at.y - 0.32 },
                   (SpoorPoint){ at.x + 0.32, at.y + 0.32 });
  spoor_marks_add (marks, SPOOR_MARK_LINE, role, (SpoorPoint){ tile.x, at.y },
                   (SpoorPoint){ tile.x + 1, at.y });
  spoor_marks_add (marks, SPOOR_MARK_LINE, role, (SpoorPoint){ at.x, tile.y },
                   (SpoorPoint){ at.x, tile.y + 1 });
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

const SpoorTileType *
spoor_maze_find_piece (const SpoorMazeLevel *level, const char *name)
{
  const SpoorMazeLevel *owner =
      spoor_maze_find_type (level, name) != SPOOR_NO_TERRAIN ? level : spoor_kit_get ();

  return spoor_maze_find_definition (owner, SPOOR_DEFINITION_TYPE, name).value;
}

const SpoorTileType *
spoor_maze_editor_get_chosen (const SpoorMazeEditor *editor, const SpoorMazeLevel *level)
{
  const SpoorTileType *piece = editor->piece != NULL ? spoor_maze_find_piece (level, editor->piece) : NULL;

  return piece != NULL ? piece : level->types[editor->terrain];
}

SpoorTerrain
spoor_maze_editor_adopt_chosen (const SpoorMazeEditor *editor, SpoorMazeLevel *level)
{
  const char *name = spoor_maze_editor_get_chosen (editor, level)->name;
  SpoorTerrain terrain = spoor_maze_find_type (level, name);

  return terrain != SPOOR_NO_TERRAIN
             ? terrain
             : spoor_maze_adopt_type (level, spoor_kit_get (), spoor_maze_find_type (spoor_kit_get (), name));
}

void
spoor_maze_editor_choose_piece (SpoorMazeEditor *editor, const char *name)
{
  SpoorTerrain terrain = spoor_maze_find_type (spoor_maze_editor_get_level (editor), name);

  spoor_set_text (&editor->piece, terrain < SPOOR_N_TERRAINS ? NULL : name);
  if (terrain < SPOOR_N_TERRAINS)
    editor->terrain = terrain;
  if (!is_shape_tool (editor->base.tool))
    editor->base.tool = &spoor_tool_brush;
  spoor_editor_notify (&editor->base, NULL);
}

void
spoor_maze_editor_choose_terrain (SpoorMazeEditor *editor, SpoorTerrain terrain)
{
  spoor_maze_editor_choose_piece (editor, spoor_maze_editor_get_level (editor)->types[terrain]->name);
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
  editor->edge = SPOOR_SIDE_SHUT;
  editor->links = spoor_marks_new ();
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
  g_free (editor->piece);
  g_array_unref (editor->links);
  g_clear_pointer (&editor->linked_level, spoor_level_unref);
  g_clear_pointer (&editor->decoration.sheet, spoor_sheet_unref);
}

static const SpoorTool *
tool_for_press (SpoorEditor *editor)
{
  if (editor->pointer.alt)
    return &spoor_tool_picker;

  /* The shapes and the decoration erase in their own way, and the route takes back a post. */
  if (editor->pointer.is_secondary && !is_shape_tool (editor->tool) && editor->tool != &spoor_tool_route &&
      editor->tool != &spoor_tool_edges && editor->tool != &spoor_tool_decorate)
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

/* The pack may take definitions from the level, which then is a copy. A selection goes on floating over that.
 */
static void
commit (SpoorEditor *base, SpoorLevel *level, const char *label, gconstpointer merge_key)
{
  SpoorMazeEditor *editor = (SpoorMazeEditor *) base;

  spoor_document_commit_drawing (base->document, level, label, merge_key);
  if (editor->floated != level)
    return;
  editor->floated = spoor_level_ref (spoor_document_get_level (base->document));
  spoor_level_unref (level);
}

static void
mark_links (SpoorMazeEditor *editor, GArray *marks)
{
  SpoorLevel *level = spoor_document_get_level (editor->base.document);
  SpoorTile tile = spoor_tile_at (editor->base.pointer.at);

  if (level != editor->linked_level || !spoor_tile_equal (tile, editor->linked_tile))
    {
      g_clear_pointer (&editor->linked_level, spoor_level_unref);
      editor->linked_level = spoor_level_ref (level);
      editor->linked_tile = tile;
      spoor_maze_mark_links (spoor_maze_level (level), tile, g_array_set_size (editor->links, 0));
    }
  g_array_append_vals (marks, editor->links->data, editor->links->len);
}

static void
mark_targets (const SpoorMazeEditor *editor, GArray *marks)
{
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);
  int enemy = spoor_selection_find (editor, SPOOR_ENEMY);
  const SpoorBrain *brain = enemy >= 0 ? spoor_maze_get_enemy_brain (level, enemy, 0) : NULL;

  if (brain != NULL)
    spoor_brain_mark_targets (brain, spoor_maze_get_actor (level, SPOOR_ENEMY, enemy)->at, marks);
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
  mark_targets (editor, marks);
  if (base->has_pointer && base->active == NULL)
    mark_links (editor, marks);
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
                                          &spoor_tool_edges,
                                          &spoor_tool_decorate,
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
  .commit = commit,
  .pool = spoor_maze_pool_definitions,
  .add_marks = add_marks,
  .has_selection = spoor_selection_exists,
  .run = spoor_selection_run,
  .copy = spoor_maze_copy,
  .paste = spoor_maze_paste,
};
