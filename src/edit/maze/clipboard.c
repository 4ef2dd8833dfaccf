/* The whole form is a header line, then a level that holds the copied tiles at its top left and the actors at
 * their old places. After the copied checkpoints come any others that the copied enemies' routes use; on
 * pasting, those stand for the checkpoints at the same places, if there are any. */
#include "edit/maze/clipboard.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "edit/maze/brain-edits.h"
#include "edit/maze/definitions.h"
#include "edit/maze/region-art.h"
#include "edit/maze/selection.h"
#include "kinds/kinds.h"

#define HEADER "spoor-maze-clip"

typedef struct
{
  SpoorMazeLevel *level;
  SpoorArea area;
  bool has_tiles;
  guint n_checkpoints; /* that were copied */
} Clip;

static void
clear_clip (Clip *clip)
{
  g_clear_pointer (&clip->level, spoor_maze_level_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Clip, clear_clip)

/* Rewrites a route through a table of new indexes, in which -1 drops the post. */
static void
map_route (SpoorActor *enemy, const int *indexes, guint n_indexes)
{
  if (enemy->route == NULL || enemy->route->len == 0)
    return;
  for (guint place = enemy->route->len; place-- > 0;)
    {
      int *checkpoint = &g_array_index (enemy->route, int, place);

      *checkpoint = (guint) *checkpoint < n_indexes ? indexes[*checkpoint] : -1;
      if (*checkpoint < 0)
        g_array_remove_index (enemy->route, place);
    }
  if (enemy->route->len == 0)
    g_clear_pointer (&enemy->route, g_array_unref);
}

static void
copy_checkpoint (Clip *clip, const SpoorMazeLevel *level, guint index, int *indexes)
{
  if (index >= spoor_maze_count_actors (level, SPOOR_CHECKPOINT) || indexes[index] >= 0)
    return;
  indexes[index] = (int) spoor_maze_count_actors (clip->level, SPOOR_CHECKPOINT);
  spoor_maze_add_actor_copy (clip->level, SPOOR_CHECKPOINT,
                             spoor_maze_get_actor (level, SPOOR_CHECKPOINT, index));
}

static void
copy_actors (Clip *clip, const SpoorMazeLevel *level, const GArray *actors)
{
  int indexes[SPOOR_MAX_CHECKPOINTS];

  memset (indexes, -1, sizeof indexes);
  for (guint i = 0; i < actors->len; i++)
    {
      SpoorActorRef actor = g_array_index (actors, SpoorActorRef, i);

      if (actor.type == SPOOR_CHECKPOINT)
        copy_checkpoint (clip, level, actor.index, indexes);
      else
        spoor_maze_add_actor_copy (clip->level, actor.type,
                                   spoor_maze_get_actor (level, actor.type, actor.index));
    }
  clip->n_checkpoints = spoor_maze_count_actors (clip->level, SPOOR_CHECKPOINT);
  for (guint i = 0; i < spoor_maze_count_actors (clip->level, SPOOR_ENEMY); i++)
    {
      SpoorActor *enemy = spoor_maze_edit_actor (clip->level, SPOOR_ENEMY, i);

      for (guint place = 0; enemy->route != NULL && place < enemy->route->len; place++)
        copy_checkpoint (clip, level, spoor_maze_route_get (enemy, place), indexes);
      map_route (enemy, indexes, SPOOR_MAX_CHECKPOINTS);
      for (char **name = enemy->brains; *name != NULL; name++)
        if (spoor_maze_find_brain (level, *name) != NULL)
          spoor_maze_put_brain (clip->level, spoor_maze_find_brain (level, *name));
    }
}

/* In the same order, so that the tiles keep their numbers. */
static void
copy_legend (SpoorMazeLevel *to, const SpoorMazeLevel *from)
{
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < from->n_types; terrain++)
    spoor_maze_put_type (to, from->types[terrain]);
  for (guint i = 0; i < from->n_counters; i++)
    spoor_maze_put_counter (to, from->counters[i]);
}

static Clip
take_clip (SpoorMazeEditor *editor)
{
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);
  Clip clip = { .area = spoor_selection_settle (editor) };

  clip.has_tiles = editor->area.width > 0;
  clip.level = spoor_maze_level_new (MAX (editor->area.width, SPOOR_MIN_SIDE),
                                     MAX (editor->area.height, SPOOR_MIN_SIDE), SPOOR_FLOOR);
  copy_legend (clip.level, level);
  spoor_grid_blit (&clip.level->grid, (SpoorTile){ 0, 0 }, &level->grid, editor->area);
  clip.level->base.art = clip.has_tiles ? spoor_art_cut (level->base.art, editor->area) : NULL;
  copy_actors (&clip, level, editor->actors);
  return clip;
}

static char *
write_rows (const SpoorMazeLevel *level, SpoorArea area)
{
  const SpoorGrid *grid = &level->grid;
  guint8 row[SPOOR_MAX_SIDE];
  char *rows, *end;

  area = spoor_area_intersect (area, spoor_grid_get_area (grid));
  rows = end = g_malloc ((gsize) (area.width + 1) * area.height + 1);
  for (int y = area.y; y < area.y + area.height; y++)
    {
      spoor_grid_get_row (grid, y, row);
      for (int x = area.x; x < area.x + area.width; x++)
        *end++ = level->types[row[x]]->letter;
      *end++ = '\n';
    }
  *end = '\0';
  return rows;
}

char *
spoor_maze_copy (SpoorEditor *editor, char **plain)
{
  g_auto (Clip) clip = take_clip (spoor_maze_editor (editor));
  g_autofree char *level = spoor_level_to_text (&clip.level->base);
  g_autofree char *header =
      g_strdup_printf (HEADER " %d %d %d %d %d %u\n", clip.area.x, clip.area.y, clip.area.width,
                       clip.area.height, clip.has_tiles, clip.n_checkpoints);

  *plain = write_rows (spoor_maze_editor_get_level (spoor_maze_editor (editor)), clip.area);
  return g_strconcat (header, level, NULL);
}

static bool
read_level (Clip *clip, const char *text, GError **error)
{
  g_autoptr (SpoorLevel) level = spoor_level_parse (text, error);

  if (level != NULL && spoor_maze_level (level) == NULL)
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                         _ ("the clipboard holds another kind of level"));
  if (level == NULL || spoor_maze_level (level) == NULL)
    return false;
  clip->level = spoor_maze_level (g_steal_pointer (&level));
  clip->area = spoor_grid_get_area (&clip->level->grid);
  clip->has_tiles = true;
  clip->n_checkpoints = spoor_maze_count_actors (clip->level, SPOOR_CHECKPOINT);
  return true;
}

static int
read_number (const char **text, int min, int max)
{
  gint64 number = g_ascii_strtoll (*text, (char **) text, 10);

  return (int) CLAMP (number, min, max);
}

static bool
read_whole (Clip *clip, const char *text, GError **error)
{
  const char *header = text + strlen (HEADER);

  if (!read_level (clip, header + strcspn (header, "\n"), error))
    return false;
  clip->area.x = read_number (&header, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE);
  clip->area.y = read_number (&header, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE);
  clip->area.width = read_number (&header, 1, SPOOR_MAX_SIDE);
  clip->area.height = read_number (&header, 1, SPOOR_MAX_SIDE);
  clip->has_tiles = read_number (&header, 0, 1);
  clip->n_checkpoints = read_number (&header, 0, (int) clip->n_checkpoints);
  return true;
}

/* Rows copied out of a level's file come with their quotes and commas. */
static void
tidy_row (char *row)
{
  const char *start = row + strspn (row, " \t");

  g_strchomp (row);
  if (*start == '"')
    {
      gsize length = strcspn (start + 1, "\"");

      memmove (row, start + 1, length);
      row[length] = '\0';
    }
}

static bool
read_row (Clip *clip, const char *row, int y, guint line, GError **error)
{
  for (int x = 0; row[x] != '\0'; x++)
    {
      SpoorTerrain terrain = spoor_maze_find_letter (clip->level, row[x]);

      if (row[x] == 'P' && terrain == SPOOR_NO_TERRAIN)
        spoor_maze_add_actor (clip->level, SPOOR_PLAYER, (SpoorTile){ x, y });
      else if (row[x] != ' ' && terrain == SPOOR_NO_TERRAIN)
        {
          g_autofree char *letter = g_utf8_substring (row + x, 0, 1);

          g_set_error (
              error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
              _ ("line %u, column %d: “%s” is not a tile letter; open the text as a file to say what its letters mean"),
              line, x + 1, letter);
          return false;
        }
      spoor_grid_set (&clip->level->grid, (SpoorTile){ x, y },
                      terrain != SPOOR_NO_TERRAIN ? terrain : SPOOR_FLOOR);
    }
  return true;
}

static bool
read_rows (Clip *clip, const SpoorMazeLevel *level, const char *text, GError **error)
{
  g_auto (GStrv) rows = g_strsplit (text, strchr (text, '\n') != NULL ? "\n" : "\r", -1);
  gsize width = 0;
  guint first = 0;
  guint end = 0;

  for (guint i = 0; rows[i] != NULL; i++)
    {
      tidy_row (rows[i]);
      first = width == 0 ? i : first;
      end = *rows[i] != '\0' ? i + 1 : end;
      width = MAX (width, strlen (rows[i]));
    }
  if (width == 0 || width > SPOOR_MAX_SIDE || end - first > SPOOR_MAX_SIDE)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("expected up to %d rows of up to as many tiles"),
                   SPOOR_MAX_SIDE);
      return false;
    }
  *clip = (Clip){ spoor_maze_level_new ((int) width, (int) (end - first), SPOOR_FLOOR),
                  { 0, 0, (int) width, (int) (end - first) },
                  true,
                  0 };
  copy_legend (clip->level, level);
  for (guint i = first; i < end; i++)
    if (!read_row (clip, rows[i], (int) (i - first), i + 1, error))
      return false;
  return true;
}

/* Returns the new actor, or NULL at the limit. */
static SpoorActor *
paste_actor (SpoorRegion *region, const Clip *clip, SpoorActorType type, guint index)
{
  SpoorActorRef added = { type, spoor_maze_count_actors (region->under, type) };
  SpoorActor *actor =
      spoor_maze_add_actor_copy (region->under, type, spoor_maze_get_actor (clip->level, type, index));

  if (actor == NULL)
    return NULL;
  actor->at = (SpoorTile){ CLAMP (actor->at.x - clip->area.x, 0, clip->area.width - 1),
                           CLAMP (actor->at.y - clip->area.y, 0, clip->area.height - 1) };
  g_array_append_val (region->actors, added);
  return actor;
}

static void
adopt_brains (SpoorMazeLevel *level, SpoorActor *enemy, const Clip *clip)
{
  for (char **name = enemy->brains; *name != NULL; name++)
    {
      const SpoorBrain *brain = spoor_maze_find_brain (clip->level, *name);

      if (brain == NULL)
        continue;
      spoor_set_text (name, spoor_maze_adopt_brain (level, brain));
      spoor_maze_adopt_names (level, clip->level, brain);
    }
}

/* Returns how many actors found no room. A route is cut if it leads to checkpoints that were not copied, and
 * that the level does not have. */
static guint
paste_actors (SpoorRegion *region, const Clip *clip, bool *is_route_cut)
{
  guint n_checkpoints = spoor_maze_count_actors (clip->level, SPOOR_CHECKPOINT);
  guint n_players = spoor_maze_count_actors (clip->level, SPOOR_PLAYER);
  guint n_enemies = spoor_maze_count_actors (clip->level, SPOOR_ENEMY);
  int indexes[SPOOR_MAX_CHECKPOINTS];

  for (guint i = clip->n_checkpoints; i < n_checkpoints; i++)
    {
      indexes[i] = spoor_maze_find_checkpoint (region->under,
                                               spoor_maze_get_actor (clip->level, SPOOR_CHECKPOINT, i)->at);
      *is_route_cut |= indexes[i] < 0;
    }
  for (guint i = 0; i < clip->n_checkpoints; i++)
    indexes[i] = paste_actor (region, clip, SPOOR_CHECKPOINT, i) != NULL
                     ? (int) spoor_maze_count_actors (region->under, SPOOR_CHECKPOINT) - 1
                     : -1;
  for (guint i = 0; i < n_players; i++)
    paste_actor (region, clip, SPOOR_PLAYER, i);
  for (guint i = 0; i < n_enemies; i++)
    {
      SpoorActor *enemy = paste_actor (region, clip, SPOOR_ENEMY, i);

      if (enemy == NULL)
        break;
      map_route (enemy, indexes, n_checkpoints);
      adopt_brains (region->under, enemy, clip);
    }
  return clip->n_checkpoints + n_players + n_enemies - region->actors->len;
}

/* Returns whether the level has another type under the name of some pasted one. */
static bool
adopt_types (SpoorRegion *region, const Clip *clip)
{
  guint8 results[SPOOR_MAX_TILE_TYPES] = { 0 };
  bool differs = false;

  for (SpoorTerrain terrain = 0; terrain < clip->level->n_types; terrain++)
    if (region->tiles.counts[terrain] > 0)
      {
        SpoorTerrain adopted = spoor_maze_adopt_type (region->under, clip->level, terrain);
        const char *name = clip->level->types[terrain]->name;

        region->lacks_room |= adopted == SPOOR_NO_TERRAIN;
        results[terrain] = adopted != SPOOR_NO_TERRAIN ? adopted : SPOOR_FLOOR;
        differs |=
            !spoor_definition_equal (spoor_maze_find_definition (region->under, SPOOR_DEFINITION_TYPE, name),
                                     spoor_maze_find_definition (clip->level, SPOOR_DEFINITION_TYPE, name));
      }
  spoor_grid_map (&region->tiles, results);
  return differs;
}

static void
paste_clip (SpoorMazeEditor *editor, const Clip *clip, SpoorTile corner, const char *label)
{
  g_autoptr (GArray) nobody = g_array_new (FALSE, FALSE, sizeof (SpoorActorRef));
  SpoorRegion *region = spoor_region_lift (spoor_maze_editor_get_level (editor), clip->area, false, nobody);
  bool is_route_cut = false;
  bool has_namesake;
  guint left_out = paste_actors (region, clip, &is_route_cut);
  g_autoptr (SpoorLevel) level = NULL;

  region->has_tiles = clip->has_tiles;
  if (clip->has_tiles)
    region->art =
        spoor_art_cut (clip->level->base.art, (SpoorArea){ 0, 0, clip->area.width, clip->area.height });
  if (clip->has_tiles && clip->area.width == clip->level->grid.width &&
      clip->area.height == clip->level->grid.height)
    spoor_grid_init_copy (&region->tiles, &clip->level->grid);
  else if (clip->has_tiles)
    {
      spoor_grid_init (&region->tiles, clip->area.width, clip->area.height, SPOOR_FLOOR);
      spoor_grid_blit (&region->tiles, (SpoorTile){ 0, 0 }, &clip->level->grid,
                       spoor_grid_get_area (&clip->level->grid));
    }
  has_namesake = clip->has_tiles && adopt_types (region, clip);
  spoor_region_move_to (region, corner);
  spoor_selection_set_floating (editor, region);
  editor->base.tool = clip->has_tiles ? &spoor_tool_select_tiles : &spoor_tool_select_actors;
  level = spoor_selection_set_down (editor);
  spoor_editor_commit (&editor->base, level, label, NULL);
  if (left_out > 0)
    spoor_editor_notify (&editor->base,
                         _ ("Some actors were left out, because the level has as many as it can hold"));
  else if (region->lacks_room)
    spoor_editor_notify (&editor->base,
                         _ ("Some tiles became floor, because the level has no room for their types"));
  else if (has_namesake)
    spoor_editor_notify (
        &editor->base,
        _ ("This level has its own tile type of the same name, and the pasted tiles follow that"));
  else if (is_route_cut)
    spoor_editor_notify (
        &editor->base, _ ("A route lost checkpoints that this level lacks; copy them along with the enemy"));
}

/* Under the pointer, or else where it was copied from. */
static SpoorTile
choose_corner (const SpoorMazeEditor *editor, const Clip *clip)
{
  SpoorTile pointed = spoor_tile_at (editor->base.pointer.at);

  return editor->base.has_pointer &&
                 spoor_grid_contains (&spoor_maze_editor_get_level (editor)->grid, pointed)
             ? pointed
             : (SpoorTile){ clip->area.x, clip->area.y };
}

bool
spoor_maze_paste (SpoorEditor *editor, const char *text, GError **error)
{
  g_auto (Clip) clip = { 0 };
  bool is_read;

  if (g_str_has_prefix (text, "\xEF\xBB\xBF"))
    text += 3;
  if (g_str_has_prefix (text, HEADER))
    is_read = read_whole (&clip, text, error);
  else
    is_read = text[strspn (text, " \t\r\n")] == '{'
                  ? read_level (&clip, text, error)
                  : read_rows (&clip, spoor_maze_editor_get_level (spoor_maze_editor (editor)), text, error);
  if (is_read)
    paste_clip (spoor_maze_editor (editor), &clip, choose_corner (spoor_maze_editor (editor), &clip),
                _ ("Paste"));
  return is_read;
}

void
spoor_maze_duplicate (SpoorMazeEditor *editor)
{
  g_auto (Clip) clip = take_clip (editor);
  SpoorArea area = clip.area;
  bool fits_right = area.x + 2 * area.width < spoor_maze_editor_get_level (editor)->grid.width;

  paste_clip (editor, &clip, (SpoorTile){ fits_right ? area.x + area.width : area.x - area.width, area.y },
              _ ("Duplicate"));
}
