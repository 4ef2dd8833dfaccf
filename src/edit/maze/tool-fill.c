#include <glib/gi18n-lib.h>

#include "edit/maze/paint.h"
#include "maze/tile-set.h"

/* The preview is worked out at every redraw, so it stops after this many tiles. */
#define MAX_PREVIEW_TILES 30000

typedef struct
{
  const SpoorGrid *grid;
  SpoorTerrain terrain;
  SpoorTileSet done;
} Flood;

static bool
is_due (const Flood *flood, int x, int y)
{
  SpoorTile tile = { x, y };

  return spoor_grid_contains (flood->grid, tile) && spoor_grid_get (flood->grid, tile) == flood->terrain &&
         !spoor_tile_set_has (&flood->done, tile);
}

static SpoorArea
take_span (Flood *flood, SpoorTile seed)
{
  SpoorArea span = { seed.x, seed.y, 0, 1 };

  while (is_due (flood, span.x - 1, span.y))
    span.x--;
  for (; is_due (flood, span.x + span.width, span.y); span.width++)
    spoor_tile_set_put (&flood->done, (SpoorTile){ span.x + span.width, span.y }, true);
  return span;
}

/* Returns the patch of like tiles round one, as SpoorAreas a row high. The list is its own queue. */
static GArray *
find_spans (const SpoorGrid *grid, SpoorTile seed, guint limit)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (SpoorArea));
  Flood flood = { grid, spoor_grid_get (grid, seed) };

  spoor_tile_set_init (&flood.done, grid);
  if (spoor_grid_contains (grid, seed))
    g_array_append_vals (spans, (SpoorArea[]){ take_span (&flood, seed) }, 1);
  for (guint i = 0; i < spans->len && flood.done.count < limit; i++)
    {
      SpoorArea span = g_array_index (spans, SpoorArea, i);

      for (int y = span.y - 1; y <= span.y + 1; y += 2)
        for (int x = span.x; x < span.x + span.width; x++)
          if (is_due (&flood, x, y))
            {
              SpoorArea next = take_span (&flood, (SpoorTile){ x, y });

              g_array_append_val (spans, next);
              x = next.x + next.width;
            }
    }
  spoor_tile_set_clear (&flood.done);
  return spans;
}

static void
fill (SpoorEditor *editor)
{
  SpoorPaint paint = spoor_paint_restart (editor, _ ("Fill"));
  g_autoptr (GArray) spans = find_spans (&paint.level->grid, spoor_tile_at (editor->pointer.at), G_MAXUINT);

  for (guint i = 0; i < spans->len; i++)
    spoor_paint_area (&paint, g_array_index (spans, SpoorArea, i));
}

static void
add_marks (SpoorEditor *editor, GArray *marks)
{
  const SpoorMazeEditor *maze = spoor_maze_editor (editor);
  g_autoptr (GArray) spans = NULL;

  if (editor->active != NULL)
    return;
  spans = find_spans (&spoor_maze_editor_get_level (maze)->grid, spoor_tile_at (editor->pointer.at),
                      MAX_PREVIEW_TILES);
  for (guint i = 0; i < spans->len; i++)
    spoor_paint_mark_area (maze, SPOOR_MARK_PATCH, g_array_index (spans, SpoorArea, i), marks);
}

const SpoorTool spoor_tool_fill = {
  "fill", N_ ("Fill"), N_ ("Click to fill the patch of like tiles"), "spoor-fill-symbolic", 'f', fill, NULL,
  NULL,   add_marks
};
