#include "edit/maze/paint.h"

#include <glib/gi18n-lib.h>

#include "edit/maze/selection.h"
#include "maze/tile-set.h"

static SpoorPaint
begin (SpoorEditor *editor, SpoorLevel *(*draft) (SpoorEditor *editor, const char *label), const char *label)
{
  bool erases = editor->pointer.is_secondary || editor->active == &spoor_tool_eraser;

  return (SpoorPaint){ spoor_maze_editor (editor),
                       spoor_maze_level (draft (editor, erases ? _ ("Erase") : label)), erases };
}

SpoorPaint
spoor_paint_continue (SpoorEditor *editor, const char *label)
{
  return begin (editor, spoor_editor_draft, label);
}

SpoorPaint
spoor_paint_restart (SpoorEditor *editor, const char *label)
{
  return begin (editor, spoor_editor_redraft, label);
}

static SpoorArea
reflect (SpoorArea area, const SpoorGrid *grid, SpoorMirror mirror)
{
  if (mirror & SPOOR_MIRROR_LEFT_RIGHT)
    area.x = grid->width - area.x - area.width;
  if (mirror & SPOOR_MIRROR_TOP_BOTTOM)
    area.y = grid->height - area.y - area.height;
  return area;
}

static void
erase_actors (const SpoorPaint *paint, SpoorArea area)
{
  g_autoptr (GArray) actors = g_array_new (FALSE, FALSE, sizeof (SpoorActorRef));

  spoor_maze_find_actors (paint->level, area, actors);
  if (actors->len == 0)
    return;
  spoor_selection_clear (paint->editor);
  spoor_maze_remove_actors (paint->level, actors);
}

void
spoor_paint_area (const SpoorPaint *paint, SpoorArea area)
{
  for (SpoorMirror mirror = 0; mirror <= paint->editor->mirror; mirror++)
    {
      SpoorArea image = reflect (area, &paint->level->grid, mirror);

      if (mirror & ~paint->editor->mirror)
        continue;
      spoor_maze_fill_area (paint->level, image, paint->erases ? SPOOR_FLOOR : paint->editor->terrain);
      if (paint->erases)
        erase_actors (paint, image);
    }
}

static SpoorArea
get_brush (const SpoorMazeEditor *editor, SpoorTile at)
{
  int size = editor->brush_size;

  return (SpoorArea){ at.x - (size - 1) / 2, at.y - (size - 1) / 2, size, size };
}

void
spoor_paint_line (const SpoorPaint *paint, SpoorTile from, SpoorTile to)
{
  int across = ABS (to.x - from.x);
  int down = ABS (to.y - from.y);
  int lead = down - across;

  spoor_paint_area (paint, get_brush (paint->editor, from));
  while (!spoor_tile_equal (from, to))
    {
      if (lead <= 0 && from.x != to.x)
        {
          from.x += to.x > from.x ? 1 : -1;
          lead += 2 * down;
        }
      else
        {
          from.y += to.y > from.y ? 1 : -1;
          lead -= 2 * across;
        }
      spoor_paint_area (paint, get_brush (paint->editor, from));
    }
}

void
spoor_paint_mark_area (const SpoorMazeEditor *editor, SpoorMarkShape shape, SpoorArea area, GArray *marks)
{
  const SpoorGrid *grid = &spoor_maze_editor_get_level (editor)->grid;

  for (SpoorMirror mirror = 0; mirror <= editor->mirror; mirror++)
    if (!(mirror & ~editor->mirror))
      spoor_marks_add_area (marks, shape, SPOOR_MARK_PREVIEW,
                            spoor_area_intersect (reflect (area, grid, mirror), spoor_grid_get_area (grid)));
}

void
spoor_paint_mark_brush (SpoorEditor *editor, GArray *marks)
{
  const SpoorMazeEditor *maze = spoor_maze_editor (editor);

  spoor_paint_mark_area (maze, SPOOR_MARK_BOX, get_brush (maze, spoor_tile_at (editor->pointer.at)), marks);
}

guint
spoor_maze_fill_corridors (SpoorMazeLevel *level)
{
  g_autoptr (GArray) reached = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  g_auto (SpoorTileSet) seen = { 0 };
  guint before = level->grid.counts[SPOOR_GEM];

  /* The start tiles count as seen, so they stay bare: nobody steps onto the tile that they stand on. */
  spoor_tile_set_init (&seen, &level->grid);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_PLAYER); i++)
    {
      SpoorTile start = spoor_maze_get_actor (level, SPOOR_PLAYER, i)->at;

      if (!spoor_grid_contains (&level->grid, start))
        continue;
      spoor_tile_set_put (&seen, start, true);
      g_array_append_val (reached, start);
    }
  while (reached->len > 0)
    {
      SpoorTile from = g_array_index (reached, SpoorTile, reached->len - 1);

      g_array_set_size (reached, reached->len - 1);
      for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
        {
          SpoorTile next = spoor_maze_next_tile (level, from, direction);
          SpoorTerrain terrain = spoor_grid_get (&level->grid, next);

          if (!spoor_terrains[terrain].walkable || spoor_tile_set_has (&seen, next))
            continue;
          spoor_tile_set_put (&seen, next, true);
          g_array_append_val (reached, next);
          if (terrain == SPOOR_FLOOR)
            spoor_grid_set (&level->grid, next, SPOOR_GEM);
        }
    }
  return level->grid.counts[SPOOR_GEM] - before;
}
