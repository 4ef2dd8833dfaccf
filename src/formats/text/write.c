/* A maze as rows of letters, with P for a player and E for an enemy. */
#include <glib/gi18n-lib.h>

#include "formats/format.h"

/* Returns how many could not be shown without hiding a tile or another actor. */
static guint
mark_actors (GString *text, const SpoorMazeLevel *level, SpoorActorType type, char letter)
{
  guint n_hidden = 0;

  for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
    {
      SpoorTile at = spoor_maze_get_actor (level, type, i)->at;
      char *place = spoor_grid_contains (&level->grid, at)
                        ? &text->str[(gsize) at.y * (level->grid.width + 1) + at.x]
                        : NULL;

      if (place != NULL && *place == spoor_terrains[SPOOR_FLOOR].letter)
        *place = letter;
      else
        n_hidden++;
    }
  return n_hidden;
}

/* A type that is not always, or not to all, what it is like would be false as that. */
static SpoorTerrain
get_stand_in (const SpoorTileType *type)
{
  return spoor_tile_type_is (type, SPOOR_TILE_NOT_FOR_PLAYERS | SPOOR_TILE_LOCKED) ? SPOOR_FLOOR : type->like;
}

static void
note_types (const SpoorExport *export)
{
  const SpoorMazeLevel *level = export->level;
  g_autoptr (GString) names = g_string_new (NULL);

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    if (level->grid.counts[terrain] > 0)
      g_string_append_printf (names, names->len > 0 ? ", %s (%c)" : "%s (%c)", level->types[terrain]->name,
                              spoor_terrains[get_stand_in (level->types[terrain])].letter);
  if (names->len > 0)
    spoor_notes_add (export->notes, _ ("Text holds only the built-in tiles, so these lost what they do: %s."),
                     names->str);
  if (level->n_counters > 0 || level->action != NULL)
    spoor_notes_add (export->notes, _ ("The counters and the player’s action were left out."));
  if (level->base.art != NULL)
    spoor_notes_add (export->notes, _ ("The art was left out."));
}

GString *
spoor_write_text_maze (const SpoorExport *export)
{
  const SpoorGrid *grid = &export->level->grid;
  GString *text = g_string_sized_new (spoor_grid_count_tiles (grid) + grid->height);
  guint8 row[SPOOR_MAX_SIDE + 1];
  guint n_hidden;

  for (int y = 0; y < grid->height; y++)
    {
      spoor_grid_get_row (grid, y, row);
      for (int x = 0; x < grid->width; x++)
        row[x] = spoor_terrains[get_stand_in (export->level->types[row[x]])].letter;
      row[grid->width] = '\n';
      g_string_append_len (text, (const char *) row, grid->width + 1);
    }
  n_hidden = mark_actors (text, export->level, SPOOR_PLAYER, 'P');
  n_hidden += mark_actors (text, export->level, SPOOR_ENEMY, 'E');
  spoor_notes_add (
      export->notes,
      _ ("Text holds only the tiles, P for a player and E for an enemy. Brains, checkpoints, settings and runs were left out."));
  note_types (export);
  if (n_hidden > 0)
    spoor_notes_add (export->notes,
                     g_dngettext (GETTEXT_PACKAGE, "Left out %u actor that does not stand alone on floor.",
                                  "Left out %u actors that do not stand alone on floor.", n_hidden),
                     n_hidden);
  return text;
}
