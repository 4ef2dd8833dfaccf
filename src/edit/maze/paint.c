#include "edit/maze/paint.h"

#include <glib/gi18n-lib.h>

#include "edit/maze/selection.h"
#include "maze/level/legend.h"

static SpoorTerrain
flip_type (SpoorMazeLevel *level, SpoorTerrain terrain, SpoorMirror mirror)
{
  if (terrain != SPOOR_NO_TERRAIN && (mirror & SPOOR_MIRROR_LEFT_RIGHT))
    terrain = spoor_maze_transform_type (level, terrain, SPOOR_FLIP_X, false);
  if (terrain != SPOOR_NO_TERRAIN && (mirror & SPOOR_MIRROR_TOP_BOTTOM))
    terrain = spoor_maze_transform_type (level, terrain, SPOOR_FLIP_Y, false);
  return terrain;
}

/* The first coin is no use unless the player can throw it. */
static void
bring_action (SpoorMazeLevel *level, SpoorTerrain terrain)
{
  const GPtrArray *actions = spoor_kit_get_actions ();
  const SpoorEffects *effects = &level->types[terrain]->effects;

  for (guint i = 0;
       level->action == NULL && level->grid.counts[terrain] == 0 && effects->len > 0 && i < actions->len; i++)
    {
      const SpoorPlayerAction *action = actions->pdata[i];

      if (action->needs.len > 0 && g_strcmp0 (action->needs.list[0].name, effects->list[0].counter) == 0)
        spoor_maze_adopt_action (level, spoor_kit_get (), action);
    }
}

static SpoorPaint
begin (SpoorEditor *editor, SpoorLevel *(*draft) (SpoorEditor *editor, const char *label), const char *label)
{
  bool erases = editor->pointer.is_secondary || editor->active == &spoor_tool_eraser;
  SpoorMazeLevel *level = spoor_maze_level (draft (editor, erases ? _ ("Erase") : label));
  SpoorPaint paint = { (SpoorMazeEditor *) editor, level, erases };
  SpoorTerrain terrain = erases ? SPOOR_FLOOR : spoor_maze_editor_adopt_chosen (paint.editor, level);
  bool fits = true;

  if (!erases && terrain != SPOOR_NO_TERRAIN)
    bring_action (level, terrain);

  for (SpoorMirror mirror = 0; mirror < G_N_ELEMENTS (paint.terrains); mirror++)
    {
      paint.terrains[mirror] = flip_type (level, terrain, mirror & paint.editor->mirror);
      fits &= paint.terrains[mirror] != SPOOR_NO_TERRAIN;
    }
  if (!fits && editor->pointer.phase == SPOOR_POINTER_PRESS)
    spoor_editor_notify (editor, _ ("The level has no room for another tile type or counter"));
  return paint;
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

/* Those in an area; with a flood, only those on it, as it is seen in a mirror. */
static void
erase_actors (const SpoorPaint *paint, SpoorArea area, const SpoorFlood *flood, SpoorMirror mirror)
{
  g_autoptr (GArray) actors = g_array_new (FALSE, FALSE, sizeof (SpoorActorRef));

  spoor_maze_find_actors (paint->level, area, actors);
  for (guint i = actors->len; flood != NULL && i-- > 0;)
    {
      SpoorActorRef actor = g_array_index (actors, SpoorActorRef, i);
      SpoorTile at = spoor_maze_get_actor (paint->level, actor.type, actor.index)->at;
      SpoorArea image = reflect (spoor_area_between (at, at), &paint->level->grid, mirror);

      if (!spoor_flood_has (flood, (SpoorTile){ image.x, image.y }))
        g_array_remove_index_fast (actors, i);
    }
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

      if ((mirror & ~paint->editor->mirror) || paint->terrains[mirror] == SPOOR_NO_TERRAIN)
        continue;
      spoor_maze_fill_area (paint->level, image, paint->terrains[mirror]);
      if (paint->erases)
        erase_actors (paint, image, NULL, mirror);
    }
}

/* Turns the tiles under a flood, as it is seen in a mirror, into others. */
typedef struct
{
  const SpoorFlood *flood;
  const SpoorGrid *grid;
  SpoorMirror mirror;
  guint8 results[SPOOR_MAX_TILE_TYPES];
} Dye;

static void
dye_block (SpoorArea part, SpoorBlock *block, gconstpointer data)
{
  const Dye *dye = data;
  SpoorArea image = reflect (part, dye->grid, dye->mirror);
  int last = dye->mirror & SPOOR_MIRROR_LEFT_RIGHT ? part.width - 1 : 0;

  for (int y = 0; y < part.height; y++)
    {
      guint8 *row = block->tiles[dye->mirror & SPOOR_MIRROR_TOP_BOTTOM ? part.height - 1 - y : y];
      guint64 word = spoor_flood_get_word (dye->flood, image.x, image.y + y) &
                     G_MAXUINT64 >> (SPOOR_CHUNK_SIDE - part.width);

      for (; word != 0; word &= word - 1)
        {
          guint8 *tile = &row[ABS (last - __builtin_ctzll (word))];

          *tile = dye->results[*tile];
        }
    }
}

void
spoor_paint_flood (const SpoorPaint *paint, const SpoorFlood *flood)
{
  SpoorGrid *grid = &paint->level->grid;
  Dye dye = { flood, grid };

  for (; dye.mirror <= paint->editor->mirror; dye.mirror++)
    {
      if ((dye.mirror & ~paint->editor->mirror) || paint->terrains[dye.mirror] == SPOOR_NO_TERRAIN)
        continue;
      memset (dye.results, paint->terrains[dye.mirror], sizeof dye.results);
      spoor_grid_rewrite (grid, spoor_grid_get_area (grid), dye_block, &dye);
      if (paint->erases)
        erase_actors (paint, spoor_grid_get_area (grid), flood, dye.mirror);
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
  guint n_players = spoor_maze_count_actors (level, SPOOR_PLAYER);
  g_auto (SpoorGrid) old = { 0 };
  g_autoptr (SpoorFlood) flood = NULL;
  Dye dye = { .grid = &old };
  SpoorTypeSet walkable = 0;

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    {
      walkable |= (SpoorTypeSet) spoor_tile_type_may_admit (level->types[terrain], SPOOR_PLAYER) << terrain;
      dye.results[terrain] = terrain == SPOOR_FLOOR ? SPOOR_GEM : terrain;
    }
  spoor_grid_init_copy (&old, &level->grid);
  dye.flood = flood = spoor_flood_new (&old, walkable, level->settings.wrap);
  for (guint i = 0; i < n_players; i++)
    spoor_flood_spread (flood, spoor_maze_get_actor (level, SPOOR_PLAYER, i)->at, G_MAXUINT);
  spoor_grid_rewrite (&level->grid, spoor_grid_get_area (&old), dye_block, &dye);

  /* The start tiles stay bare: nobody steps onto the tile that they stand on. */
  for (guint i = 0; i < n_players; i++)
    {
      SpoorTile start = spoor_maze_get_actor (level, SPOOR_PLAYER, i)->at;

      spoor_grid_set (&level->grid, start, spoor_grid_get (&old, start));
    }
  return level->grid.counts[SPOOR_GEM] - old.counts[SPOOR_GEM];
}
