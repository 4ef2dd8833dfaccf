#include <glib/gi18n-lib.h>

#include "edit/maze/paint.h"

/* The preview is worked out at every redraw, so it stops after this many tiles. */
#define MAX_PREVIEW_TILES 30000

/* The patch of like tiles round the pointer. */
static SpoorFlood *
find_patch (const SpoorEditor *editor, const SpoorGrid *grid, guint limit)
{
  SpoorTile seed = spoor_tile_at (editor->pointer.at);
  SpoorFlood *flood = spoor_flood_new (grid, spoor_type_set_of (spoor_grid_get (grid, seed)), false);

  spoor_flood_spread (flood, seed, limit);
  return flood;
}

static void
fill (SpoorEditor *editor)
{
  SpoorPaint paint = spoor_paint_restart (editor, _ ("Fill"));
  g_autoptr (SpoorFlood) flood = find_patch (editor, &paint.level->grid, G_MAXUINT);

  spoor_paint_flood (&paint, flood);
}

/* Marks each stretch of a word's tiles. */
static void
mark_word (const SpoorMazeEditor *editor, SpoorTile first, guint64 word, GArray *marks)
{
  for (guint64 starts = word & ~(word << 1), ends = word & ~(word >> 1); starts != 0;
       starts &= starts - 1, ends &= ends - 1)
    spoor_paint_mark_area (editor, SPOOR_MARK_PATCH,
                           spoor_area_between ((SpoorTile){ first.x + __builtin_ctzll (starts), first.y },
                                               (SpoorTile){ first.x + __builtin_ctzll (ends), first.y }),
                           marks);
}

static void
add_marks (SpoorEditor *editor, GArray *marks)
{
  const SpoorMazeEditor *maze = spoor_maze_editor (editor);
  const SpoorGrid *grid = &spoor_maze_editor_get_level (maze)->grid;
  g_autoptr (SpoorFlood) flood = NULL;

  if (editor->active != NULL)
    return;
  flood = find_patch (editor, grid, MAX_PREVIEW_TILES);
  for (int x = 0; x < grid->width; x += SPOOR_CHUNK_SIDE)
    for (int y = 0; y < grid->height; y++)
      mark_word (maze, (SpoorTile){ x, y }, spoor_flood_get_word (flood, x, y), marks);
}

const SpoorTool spoor_tool_fill = {
  "fill", N_ ("Fill"), N_ ("Click to fill the patch of like tiles"), "spoor-fill-symbolic", 'f', fill, NULL,
  NULL,   add_marks
};
