/* The brush for decoration: pictures that are no part of the rules. */
#include <glib/gi18n-lib.h>

#include "edit/maze/paint.h"

#include "edit/look-edits.h"

/* Returns NULL at the limit. */
static SpoorArtLayer *
get_layer (SpoorArt *art, bool is_above)
{
  SpoorArtLayer *layer;

  for (guint i = 0; i < art->layers->len; i++)
    if ((layer = spoor_art_get_layer (art, i))->type == SPOOR_ART_LAYER_DECORATION &&
        layer->is_above == is_above)
      return layer;
  if ((layer = spoor_art_add_layer (art, SPOOR_ART_LAYER_DECORATION, "")) != NULL)
    layer->is_above = is_above;
  return layer;
}

/* A block of several tiles is its own brush. */
static SpoorArea
get_area (const SpoorMazeEditor *editor, SpoorTile at, bool erases)
{
  const SpoorDecoration *block = &editor->decoration;
  int size = editor->brush_size;

  if (!erases && block->columns * block->rows > 1)
    return (SpoorArea){ at.x, at.y, block->columns, block->rows };
  return (SpoorArea){ at.x - (size - 1) / 2, at.y - (size - 1) / 2, size, size };
}

static int
wrap (int number, int period)
{
  return (number % period + period) % period;
}

/* The block repeats from where the stroke began, so that a drag lays whole copies side by side. A `sheet` of
 * -1 erases. */
static bool
dab (const SpoorMazeEditor *editor, const SpoorGrid *grid, SpoorArtLayer *layer, int sheet, SpoorTile at)
{
  const SpoorDecoration *block = &editor->decoration;
  SpoorArea area = spoor_area_intersect (get_area (editor, at, sheet < 0), spoor_grid_get_area (grid));
  SpoorTile origin = spoor_tile_at (editor->base.start);
  bool has_changed = false;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      for (SpoorMirror mirror = 0; mirror <= editor->mirror; mirror++)
        {
          bool flips_x = mirror & SPOOR_MIRROR_LEFT_RIGHT, flips_y = mirror & SPOOR_MIRROR_TOP_BOTTOM;
          SpoorTile image = { flips_x ? grid->width - 1 - x : x, flips_y ? grid->height - 1 - y : y };
          SpoorArtCell cell = 0;

          if (mirror & ~editor->mirror)
            continue;
          if (sheet >= 0)
            cell = spoor_art_cell (sheet, block->first + wrap (x - origin.x, block->columns) +
                                              wrap (y - origin.y, block->rows) *
                                                  spoor_sheet_count_columns (block->sheet)) |
                   (flips_x ? SPOOR_CELL_FLIP_X : 0) | (flips_y ? SPOOR_CELL_FLIP_Y : 0);
          has_changed |= spoor_plane_get (layer->cells, image.x, image.y) != cell;
          spoor_plane_set (&layer->cells, image.x, image.y, cell);
        }
  return has_changed;
}

/* A fast stroke arrives as points far apart, so each is joined to the one before. */
static bool
sweep (const SpoorMazeEditor *editor, const SpoorGrid *grid, SpoorArtLayer *layer, int sheet)
{
  SpoorTile from = spoor_tile_at (editor->base.previous), to = spoor_tile_at (editor->base.pointer.at);
  int n_steps = MAX (MAX (ABS (to.x - from.x), ABS (to.y - from.y)), 1);
  bool has_changed = false;

  for (int i = 0; i <= n_steps; i++)
    has_changed |=
        dab (editor, grid, layer, sheet,
             (SpoorTile){ from.x + (to.x - from.x) * i / n_steps, from.y + (to.y - from.y) * i / n_steps });
  return has_changed;
}

static void
stroke (SpoorEditor *base)
{
  const SpoorMazeEditor *editor = spoor_maze_editor (base);
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);
  const SpoorDecoration *block = &editor->decoration;
  g_autoptr (SpoorArt) art = spoor_art_copy (level->base.art);
  bool has_changed = false;
  SpoorLevel *draft;

  if (base->pointer.is_secondary)
    {
      for (guint i = 0; i < art->layers->len; i++)
        if (spoor_art_get_layer (art, i)->type == SPOOR_ART_LAYER_DECORATION)
          has_changed |= sweep (editor, &level->grid, spoor_art_get_layer (art, i), -1);
    }
  else if (block->sheet != NULL)
    {
      /* Its picture may have been reloaded since it was picked. */
      SpoorArtSheet *latest = spoor_level_find_sheet (&level->base, block->sheet);
      int sheet = spoor_sheets_add (art->sheets, latest != NULL ? latest : block->sheet);
      SpoorArtLayer *layer = get_layer (art, block->is_above);

      if (sheet < 0 || layer == NULL)
        spoor_editor_notify (base, _ ("The level has as many sheets and layers as it can hold"));
      else
        has_changed = sweep (editor, &level->grid, layer, sheet);
    }
  if (!has_changed)
    return;
  draft = spoor_editor_draft (base, base->pointer.is_secondary ? _ ("Erase Decoration") : _ ("Decorate"));
  g_clear_pointer (&draft->art, spoor_art_unref);
  draft->art = g_steal_pointer (&art);
}

static void
press (SpoorEditor *base)
{
  if (spoor_maze_editor (base)->decoration.sheet == NULL && !base->pointer.is_secondary)
    spoor_editor_notify (base, _ ("First pick what to paint from a sheet on the Art page"));
  stroke (base);
}

static void
add_marks (SpoorEditor *base, GArray *marks)
{
  const SpoorMazeEditor *editor = spoor_maze_editor (base);

  spoor_paint_mark_area (
      editor, SPOOR_MARK_BOX,
      get_area (editor, spoor_tile_at (base->pointer.at), base->active != NULL && base->pointer.is_secondary),
      marks);
}

void
spoor_maze_editor_choose_decoration (SpoorMazeEditor *editor, const SpoorDecoration *decoration)
{
  g_autoptr (SpoorArtSheet) old = editor->decoration.sheet;

  editor->decoration = *decoration;
  if (decoration->sheet != NULL)
    spoor_sheet_ref (decoration->sheet);
}

const SpoorTool spoor_tool_decorate = {
  "decorate",
  N_ ("Decorate"),
  N_ ("Drag to paint pictures from a sheet; a right drag erases them"),
  "spoor-decorate-symbolic",
  'd',
  press,
  stroke,
  NULL,
  add_marks,
  .is_freehand = true,
};
