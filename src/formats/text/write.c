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
        row[x] = spoor_terrains[row[x]].letter;
      row[grid->width] = '\n';
      g_string_append_len (text, (const char *) row, grid->width + 1);
    }
  n_hidden = mark_actors (text, export->level, SPOOR_PLAYER, 'P');
  n_hidden += mark_actors (text, export->level, SPOOR_ENEMY, 'E');
  spoor_notes_add (
      export->notes,
      _ ("Text holds only the tiles, P for a player and E for an enemy. Brains, checkpoints, settings and runs were left out."));
  if (n_hidden > 0)
    spoor_notes_add (export->notes,
                     g_dngettext (GETTEXT_PACKAGE, "Left out %u actor that does not stand alone on floor.",
                                  "Left out %u actors that do not stand alone on floor.", n_hidden),
                     n_hidden);
  return text;
}
