/* The maze's editor: what the tools paint with, and what is selected. */
#pragma once

#include "edit/editor.h"
#include "edit/maze/region.h"

#define SPOOR_MAX_BRUSH 16

typedef enum
{
  SPOOR_MIRROR_NONE = 0,
  SPOOR_MIRROR_LEFT_RIGHT = 1 << 0,
  SPOOR_MIRROR_TOP_BOTTOM = 1 << 1,
} SpoorMirror;

/* A block of a sheet's tiles, to paint as decoration. */
typedef struct
{
  SpoorArtSheet *sheet; /* NULL if there is none yet */
  guint first;          /* its top left tile */
  int columns;
  int rows;
  bool is_above; /* the actors */
} SpoorDecoration;

typedef struct
{
  SpoorEditor base;

  SpoorTerrain terrain;
  int brush_size;
  SpoorMirror mirror;
  bool fills_rectangles;
  SpoorDecoration decoration;

  /* What the place tool puts down. */
  SpoorActorType actor_type;
  char *brain;

  /* The selection: some actors, or an area with the actors in it. */
  GArray *actors; /* of SpoorActorRef */
  SpoorArea area;

  /* While the selection is being moved about, it floats over the level as it was beneath. */
  SpoorRegion *floating;
  SpoorLevel *floated; /* the level that showed it last; any other edit sets it down */

  enum
  {
    SPOOR_DRAG_NOTHING,
    SPOOR_DRAG_BAND,
    SPOOR_DRAG_MOVE
  } drag;
  SpoorTile drag_origin;
} SpoorMazeEditor;

extern const SpoorEditorKind spoor_maze_editor_kind;
extern const SpoorTemplate spoor_maze_templates[];

extern const SpoorTool spoor_tool_brush;
extern const SpoorTool spoor_tool_eraser;
extern const SpoorTool spoor_tool_line;
extern const SpoorTool spoor_tool_rectangle;
extern const SpoorTool spoor_tool_fill;
extern const SpoorTool spoor_tool_picker;
extern const SpoorTool spoor_tool_select_tiles;
extern const SpoorTool spoor_tool_select_actors;
extern const SpoorTool spoor_tool_place;
extern const SpoorTool spoor_tool_route;
extern const SpoorTool spoor_tool_decorate;

/* Returns NULL for an editor of another kind. */
static inline SpoorMazeEditor *
spoor_maze_editor (SpoorEditor *editor)
{
  return editor->kind == &spoor_maze_editor_kind ? (SpoorMazeEditor *) editor : NULL;
}

/* The level as the canvas shows it, which is what the selection refers to. */
const SpoorMazeLevel *spoor_maze_editor_get_level (const SpoorMazeEditor *editor);

/* Each also turns to a tool that uses it. */
void spoor_maze_editor_choose_terrain (SpoorMazeEditor *editor, SpoorTerrain terrain);
void spoor_maze_editor_choose_actor (SpoorMazeEditor *editor, SpoorActorType type, const char *brain);

/* tool-decorate.c. It takes its own reference to the sheet. */
void spoor_maze_editor_choose_decoration (SpoorMazeEditor *editor, const SpoorDecoration *decoration);

SpoorTile spoor_tile_at (SpoorPoint point);
SpoorArea spoor_area_between (SpoorTile a, SpoorTile b);
void spoor_marks_add_area (GArray *marks, SpoorMarkShape shape, SpoorMarkRole role, SpoorArea area);
