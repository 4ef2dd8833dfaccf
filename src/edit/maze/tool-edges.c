/* Drawing thin walls and one-way sides along the lines between tiles. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "edit/maze/editor.h"

/* A drag of this many tiles says which way the line runs. Until then it is the nearest edge. */
#define DECISIVE_DRAG 0.6

/* Edges in a row: one side of so many tiles, which are those on the pointer's side of the line. */
typedef struct
{
  SpoorTile first;
  SpoorDirection side;
  int count;
} Run;

static bool
is_upright (SpoorDirection side)
{
  return side == SPOOR_LEFT || side == SPOOR_RIGHT;
}

static Run
find_run (SpoorPoint from, SpoorPoint to)
{
  SpoorTile a = spoor_tile_at (from);
  SpoorTile b = spoor_tile_at (to);
  SpoorPoint within = { from.x - a.x - 0.5, from.y - a.y - 0.5 };
  SpoorPoint drag = { fabs (to.x - from.x), fabs (to.y - from.y) };
  bool is_decided = MAX (drag.x, drag.y) >= DECISIVE_DRAG;

  if (!is_decided)
    b = a;
  if (is_decided ? drag.y > drag.x : fabs (within.x) >= fabs (within.y))
    return (Run){ { a.x, MIN (a.y, b.y) }, within.x < 0 ? SPOOR_LEFT : SPOOR_RIGHT, ABS (a.y - b.y) + 1 };
  return (Run){ { MIN (a.x, b.x), a.y }, within.y < 0 ? SPOOR_UP : SPOOR_DOWN, ABS (a.x - b.x) + 1 };
}

static Run
reflect (Run run, const SpoorGrid *grid, SpoorMirror mirror)
{
  if (mirror & SPOOR_MIRROR_LEFT_RIGHT)
    {
      run.first.x = grid->width - run.first.x - (is_upright (run.side) ? 1 : run.count);
      run.side = spoor_direction_transform (run.side, SPOOR_FLIP_X);
    }
  if (mirror & SPOOR_MIRROR_TOP_BOTTOM)
    {
      run.first.y = grid->height - run.first.y - (is_upright (run.side) ? run.count : 1);
      run.side = spoor_direction_transform (run.side, SPOOR_FLIP_Y);
    }
  return run;
}

static SpoorTile
get_tile (Run run, int place)
{
  return spoor_tile_ahead (run.first, is_upright (run.side) ? SPOOR_DOWN : SPOOR_RIGHT, place);
}

/* Returns a bit for each SpoorEdgeResult that there was. */
static guint
draw_edges (SpoorEditor *editor)
{
  const SpoorMazeEditor *maze = spoor_maze_editor (editor);
  bool erases = editor->pointer.is_secondary;
  SpoorMazeLevel *level =
      spoor_maze_level (spoor_editor_redraft (editor, erases ? _ ("Erase") : _ ("Draw Edges")));
  guint results = 0;

  for (SpoorMirror mirror = 0; mirror <= maze->mirror; mirror++)
    {
      Run run = reflect (find_run (editor->start, editor->pointer.at), &level->grid, mirror);

      for (int place = 0; !(mirror & ~maze->mirror) && place < run.count; place++)
        results |= 1U << spoor_maze_set_edge (level, get_tile (run, place), run.side,
                                              erases ? SPOOR_SIDE_OPEN : maze->edge);
    }
  return results;
}

static void
drag (SpoorEditor *editor)
{
  draw_edges (editor);
}

static void
release (SpoorEditor *editor)
{
  guint results = draw_edges (editor);

  if (results & 1U << SPOOR_EDGE_NO_ROOM)
    spoor_editor_notify (editor, _ ("The level has no room for another tile type or counter"));
  else if (results == 1U << SPOOR_EDGE_NOT_BARE)
    spoor_editor_notify (editor, _ ("An edge needs plain floor on one of its sides"));
}

static void
add_marks (SpoorEditor *editor, GArray *marks)
{
  const SpoorMazeEditor *maze = spoor_maze_editor (editor);
  const SpoorGrid *grid = &spoor_maze_editor_get_level (maze)->grid;

  for (SpoorMirror mirror = 0; mirror <= maze->mirror; mirror++)
    {
      Run run =
          reflect (find_run (editor->active != NULL ? editor->start : editor->pointer.at, editor->pointer.at),
                   grid, mirror);
      SpoorPoint from = { run.first.x + (run.side == SPOOR_RIGHT), run.first.y + (run.side == SPOOR_DOWN) };
      SpoorTile beyond = spoor_tile_ahead (run.first, run.side, 1);

      if ((mirror & ~maze->mirror) || !spoor_grid_contains (grid, run.first))
        continue;
      spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_PREVIEW, from,
                       is_upright (run.side) ? (SpoorPoint){ from.x, from.y + run.count }
                                             : (SpoorPoint){ from.x + run.count, from.y });
      if (maze->edge != SPOOR_SIDE_SHUT)
        spoor_marks_add (marks, SPOOR_MARK_ARROW, SPOOR_MARK_PREVIEW, spoor_tile_get_middle (run.first),
                         spoor_tile_get_middle (beyond));
    }
}

const SpoorTool spoor_tool_edges = {
  "edges",
  N_ ("Draw Edges"),
  N_ ("Drag along the line between tiles; a right drag erases"),
  "spoor-edges-symbolic",
  'w',
  drag,
  drag,
  release,
  add_marks,
};
