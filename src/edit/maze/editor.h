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

  /* What is painted: a type of the level or the kit by its name, or if that is NULL a built-in one. */
  char *piece;
  SpoorTerrain terrain;
  SpoorSide edge; /* what the edge tool draws, as the tile on the pointer's side has it */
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

  /* The SpoorMarks of the piece last pointed at, since finding them may search the whole grid. */
  GArray *links;
  SpoorLevel *linked_level;
  SpoorTile linked_tile;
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
extern const SpoorTool spoor_tool_edges;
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
void spoor_maze_editor_choose_piece (SpoorMazeEditor *editor, const char *name);
void spoor_maze_editor_choose_actor (SpoorMazeEditor *editor, SpoorActorType type, const char *brain);

/* tool-decorate.c. It takes its own reference to the sheet. */
void spoor_maze_editor_choose_decoration (SpoorMazeEditor *editor, const SpoorDecoration *decoration);

/* The level's type of this name, or else the kit's, or NULL. */
const SpoorTileType *spoor_maze_find_piece (const SpoorMazeLevel *level, const char *name);

/* The type that is painted, as a level has it or would get it from the kit. The second gives it to the level
 * if need be, and returns its number, or SPOOR_NO_TERRAIN if there is no room. */
const SpoorTileType *spoor_maze_editor_get_chosen (const SpoorMazeEditor *editor,
                                                   const SpoorMazeLevel *level);
SpoorTerrain spoor_maze_editor_adopt_chosen (const SpoorMazeEditor *editor, SpoorMazeLevel *level);

/* Whether an actor of a type can ever be on such a tile; a checkpoint counts as an enemy. */
static inline bool
spoor_tile_type_may_admit (const SpoorTileType *type, SpoorActorType actor)
{
  return spoor_tile_type_is (
      type, SPOOR_TILE_CONDITIONAL | (actor == SPOOR_PLAYER ? SPOOR_TILE_WALKABLE | SPOOR_TILE_NOT_FOR_PLAYERS
                                                            : SPOOR_TILE_OPEN | SPOOR_TILE_NOT_FOR_ENEMIES));
}

static inline SpoorPoint
spoor_tile_get_middle (SpoorTile tile)
{
  return (SpoorPoint){ tile.x + 0.5, tile.y + 0.5 };
}

SpoorTile spoor_tile_at (SpoorPoint point);
SpoorArea spoor_area_between (SpoorTile a, SpoorTile b);
void spoor_marks_add_area (GArray *marks, SpoorMarkShape shape, SpoorMarkRole role, SpoorArea area);

/* Crosshairs. */
void spoor_marks_add_target (GArray *marks, SpoorMarkRole role, SpoorTile tile);
