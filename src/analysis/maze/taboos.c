#include "analysis/maze/taboos.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/spelling.h"
#include "maze/level/intents.h"

static bool
forbid_type (SpoorTaboos *taboos, const char *name, GError **error)
{
  const SpoorMazeLevel *level = taboos->level;
  const char *names[SPOOR_MAX_TILE_TYPES + 1] = { NULL };
  SpoorTerrain found = spoor_maze_find_type (level, name);

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    {
      names[terrain] = level->types[terrain]->name;
      if (found == SPOOR_NO_TERRAIN && g_ascii_strcasecmp (names[terrain], name) == 0)
        found = terrain;
    }
  taboos->types |= spoor_type_set_of (found);
  if (found == SPOOR_NO_TERRAIN)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
                 _ ("the level has no tile type “%s”; did you mean “%s”?"), name,
                 spoor_nearest_word (name, names));
  return found != SPOOR_NO_TERRAIN;
}

static bool
forbid_place (SpoorTaboos *taboos, SpoorTile tile, const char *what, GError **error)
{
  const SpoorGrid *grid = &taboos->level->grid;

  if (!spoor_grid_contains (grid, tile))
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
                   _ ("“%s” is no tile of the level; expected X,Y from 0,0 to %d,%d"), what, grid->width - 1,
                   grid->height - 1);
      return false;
    }
  spoor_tile_set_put (&taboos->tiles, tile, true);
  return true;
}

static bool
forbid (SpoorTaboos *taboos, const char *what, GError **error)
{
  if (spoor_without_get_type (what) != NULL)
    return forbid_type (taboos, spoor_without_get_type (what), error);
  if (spoor_tile_exists (spoor_without_get_place (what)))
    return forbid_place (taboos, spoor_without_get_place (what), what, error);
  if (g_ascii_strcasecmp (what, "seen") == 0)
    return taboos->seen = true;
  if (g_ascii_strcasecmp (what, "caught") == 0)
    return taboos->caught = true;
  if (g_ascii_strcasecmp (what, "action") == 0)
    return taboos->action = true;
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("cannot do without “%s”; expected one of %s"),
               what, "seen, caught, action, tile:NAME, at:X,Y");
  return false;
}

bool
spoor_taboos_init (SpoorTaboos *taboos, const SpoorMazeLevel *level, GStrv without, GError **error)
{
  *taboos = (SpoorTaboos){ level, .is_empty = without == NULL || without[0] == NULL };
  spoor_tile_set_init (&taboos->tiles, &level->grid);
  for (guint i = 0; without != NULL && without[i] != NULL; i++)
    if (!forbid (taboos, without[i], error))
      return false;
  return true;
}

void
spoor_taboos_clear (SpoorTaboos *taboos)
{
  spoor_tile_set_clear (&taboos->tiles);
}

bool
spoor_taboos_forbid_tile (const SpoorTaboos *taboos, SpoorTile tile)
{
  return spoor_type_set_has (taboos->types, spoor_grid_get (&taboos->level->grid, tile)) ||
         spoor_tile_set_has (&taboos->tiles, tile);
}

static bool
breaks (const SpoorTaboos *taboos, const SpoorEvent *event, const SpoorTile *origins)
{
  /* A step through a portal is one onto both its ends. */
  if (event->type == SPOOR_EVENT_MOVED && (event->flags & SPOOR_EVENT_STEPPED))
    return spoor_taboos_forbid_tile (taboos, (SpoorTile){ event->x, event->y }) ||
           spoor_taboos_forbid_tile (
               taboos, spoor_maze_next_tile (taboos->level, origins[event->actor], event->subject));
  return (event->type == SPOOR_EVENT_SIGHTED && taboos->seen) ||
         (event->type == SPOOR_EVENT_CAUGHT && taboos->caught) ||
         (event->type == SPOOR_EVENT_ACTED && taboos->action);
}

void
spoor_taboos_step (const SpoorTaboos *taboos,
                   SpoorMazeWorkspace *workspace,
                   SpoorMazeState *state,
                   const SpoorMove *move,
                   const SpoorOracle *oracle,
                   SpoorTrace *trace)
{
  SpoorTile origins[SPOOR_MAX_PLAYERS];

  if (G_LIKELY (taboos->is_empty))
    {
      spoor_maze_step_relaxed (workspace, state, move, oracle, NULL);
      return;
    }
  for (guint i = 0; i < state->n_players; i++)
    origins[i] = state->players[i].at;
  spoor_trace_reset (trace);
  spoor_maze_step_relaxed (workspace, state, move, oracle, (SpoorMazeTrace *) trace);
  for (guint i = 0; i < trace->events->len; i++)
    if (breaks (taboos, &g_array_index (trace->events, SpoorEvent, i), origins))
      state->base.status = SPOOR_STATUS_LOST;
}
