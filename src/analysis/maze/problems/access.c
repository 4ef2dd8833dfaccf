/* What the players can never get to, given that a door needs a key which they can reach. It errs only by
 * letting them through too much, so what it reports is certain. */
#include <glib/gi18n-lib.h>

#include "analysis/maze/problems/survey-private.h"
#include "analysis/maze/reach-graph.h"
#include "maze/explain/sentences.h"

typedef enum
{
  UNSEEN,
  REACHED,
  AT_HAND, /* next to the reach, but shut */
  POCKET,
} Mark;

typedef struct
{
  SpoorSurvey *survey;
  const SpoorMazeLevel *level;
  SpoorReachGraph *graph;
  SpoorMazeState *start;
  SpoorUsage usage; /* of the enemies, the action and the types that have been reached */
  SpoorTypeSet reached;
  guint8 *marks;   /* by tile */
  GArray *pending; /* of tiles, here and below */
  GArray *at_hand;
} Access;

static bool
is_fixed (const Access *access, const SpoorCondition *condition)
{
  int counter = spoor_maze_find_counter (access->level, condition->name);

  return spoor_conditions[condition->type].reads == SPOOR_FACT_COUNTER &&
         (counter == SPOOR_NO_COUNTER ||
          !(access->usage.counters_written >> counter & 1 ||
            (access->level->counters[counter]->timer && access->level->counters[counter]->start > 0)));
}

static bool
holds_at_start (const Access *access, const SpoorCondition *condition)
{
  return spoor_maze_test (access->level, access->start, condition, 0).holds;
}

/* A condition that fails and always will, or NULL. */
static const SpoorCondition *
find_hopeless (const Access *access, const SpoorConditions *conditions)
{
  for (guint i = 0; i < conditions->len; i++)
    if (is_fixed (access, &conditions->list[i]) && !holds_at_start (access, &conditions->list[i]))
      return &conditions->list[i];
  return NULL;
}

/* The condition that keeps players out of a type for good, or NULL. */
static const SpoorCondition *
find_lock (const Access *access, const SpoorTileType *type)
{
  for (guint i = 0; i < type->active.len; i++)
    if (!is_fixed (access, &type->active.list[i]) || !holds_at_start (access, &type->active.list[i]))
      return NULL;
  if (spoor_tile_type_is (type, SPOOR_TILE_NOT_FOR_PLAYERS))
    return NULL;
  return spoor_tile_type_is (type, SPOOR_TILE_WALKABLE) ? find_hopeless (access, &type->needs)
                                                        : type->active.list;
}

static SpoorTypeSet
find_shut_types (const Access *access)
{
  SpoorTypeSet shut = 0;

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < access->level->n_types; terrain++)
    shut |= find_lock (access, access->level->types[terrain]) != NULL ? spoor_type_set_of (terrain) : 0;
  return shut;
}

static SpoorTerrain
get_terrain (const Access *access, guint tile)
{
  return spoor_grid_get (&access->level->grid, spoor_grid_tile (&access->level->grid, tile));
}

static guint
pop (GArray *tiles)
{
  return g_array_index (tiles, guint, --tiles->len);
}

static void
visit (Access *access, guint tile, SpoorTypeSet shut)
{
  bool has_own_types = access->level->n_types > SPOOR_N_TERRAINS;
  SpoorTerrain terrain = has_own_types ? get_terrain (access, tile) : SPOOR_FLOOR;

  access->marks[tile] = spoor_type_set_has (shut, terrain) ? AT_HAND : REACHED;
  g_array_append_val (access->marks[tile] == REACHED ? access->pending : access->at_hand, tile);
  if (access->marks[tile] == REACHED && !spoor_type_set_has (access->reached, terrain))
    {
      access->reached |= spoor_type_set_of (terrain);
      spoor_usage_add_effects (&access->usage, access->level, &access->level->types[terrain]->effects, 0);
    }
}

/* Spreads, and whenever that has opened a type of door, spreads on from the doors that were passed by. */
static void
spread (Access *access)
{
  for (SpoorTypeSet shut = G_MAXUINT64; shut != find_shut_types (access);)
    {
      g_autoptr (GArray) doors = g_steal_pointer (&access->at_hand);

      shut = find_shut_types (access);
      access->at_hand = g_array_new (FALSE, FALSE, sizeof (guint));
      for (guint i = 0; i < doors->len; i++)
        visit (access, g_array_index (doors, guint, i), shut);
      while (access->pending->len > 0)
        {
          guint next[SPOOR_MAX_LINKS];

          for (guint i = spoor_reach_graph_list (access->graph, pop (access->pending), 0xF, false, next);
               i-- > 0;)
            if (access->marks[next[i]] == UNSEEN)
              visit (access, next[i], shut);
        }
    }
}

static void
warn_of_locks (Access *access)
{
  SpoorTypeSet told = 0;

  for (guint i = 0; i < access->at_hand->len; i++)
    {
      SpoorTile at = spoor_grid_tile (&access->level->grid, g_array_index (access->at_hand, guint, i));
      SpoorTerrain terrain = spoor_grid_get (&access->level->grid, at);
      const SpoorTileType *type = access->level->types[terrain];

      access->marks[g_array_index (access->at_hand, guint, i)] = UNSEEN;
      if (!spoor_type_set_has (told, terrain))
        spoor_survey_warn (access->survey, at,
                           _ ("The %s at %d, %d can never open: nothing within reach changes “%s”"),
                           type->name, at.x, at.y, find_lock (access, type)->name);
      told |= spoor_type_set_of (terrain);
    }
  spoor_survey_end_sort (access->survey);
}

/* Returns how many tiles of some types lie in the pocket round a tile. */
static guint
mark_pocket (Access *access, guint first, SpoorTypeSet wanted)
{
  guint count = 0;

  access->marks[first] = POCKET;
  g_array_append_val (access->pending, first);
  while (access->pending->len > 0)
    {
      guint tile = pop (access->pending);
      guint next[SPOOR_MAX_LINKS];

      count += spoor_type_set_has (wanted, get_terrain (access, tile));
      for (guint i = spoor_reach_graph_list (access->graph, tile, 0xF, false, next); i-- > 0;)
        if (access->marks[next[i]] == UNSEEN)
          {
            access->marks[next[i]] = POCKET;
            g_array_append_val (access->pending, next[i]);
          }
    }
  return count;
}

/* One warning for each pocket, however much lies in it. Returns the types of which some tile is within reach.
 */
static SpoorTypeSet
warn_of_pockets (Access *access, SpoorTypeSet *lost)
{
  const SpoorMazeLevel *level = access->level;
  SpoorTypeSet wanted = spoor_maze_get_player_types (level, SPOOR_TILE_SCORES) |
                        spoor_maze_get_player_types (level, SPOOR_TILE_CARRIED) |
                        spoor_maze_get_player_types (level, SPOOR_TILE_EXIT) |
                        spoor_maze_get_player_types (level, SPOOR_TILE_HEALS);
  g_autoptr (GArray) things = spoor_maze_list_tiles (level, wanted);
  SpoorTypeSet found = 0;

  for (guint i = 0; i < things->len && !g_cancellable_is_cancelled (access->survey->cancellable); i++)
    {
      guint tile = g_array_index (things, guint, i);
      SpoorTile at = spoor_grid_tile (&level->grid, tile);
      SpoorTerrain terrain = spoor_grid_get (&level->grid, at);
      const char *noun = spoor_tile_type_get_noun (level->types[terrain]);
      guint others;

      *(access->marks[tile] == REACHED ? &found : lost) |= spoor_type_set_of (terrain);
      if (access->marks[tile] != UNSEEN)
        continue;
      others = mark_pocket (access, tile, wanted) - 1;
      if (others == 0)
        spoor_survey_warn (access->survey, at, _ ("No player can reach the %s at %d, %d"), noun, at.x, at.y);
      else
        spoor_survey_warn (
            access->survey, at,
            g_dngettext (GETTEXT_PACKAGE,
                         "No player can reach the %s at %d, %d, or %u more thing walled in with it",
                         "No player can reach the %s at %d, %d, or %u more things walled in with it", others),
            noun, at.x, at.y, others);
    }
  spoor_survey_end_sort (access->survey);
  return found;
}

/* Whether tiles with a trait are drawn, and none of them is of use. */
static bool
lacks (const Access *access, SpoorTileTraits trait, SpoorTypeSet found)
{
  SpoorTypeSet types = spoor_maze_get_types (access->level, trait);

  for (found &= types; found != 0; found &= found - 1)
    if (find_hopeless (access, &access->level->types[__builtin_ctzll (found)]->active) == NULL)
      return false;
  return spoor_maze_count_tiles (access->level, types) > 0;
}

static const char *
find_defeat (const Access *access, SpoorTypeSet found, SpoorTypeSet lost)
{
  const SpoorMazeLevel *level = access->level;

  lost |= spoor_maze_get_drawn_types (level) & spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_PLAYERS);
  if (access->usage.writes & SPOOR_FACT_WIN)
    return NULL;
  if (level->settings.goal == SPOOR_GOAL_ESCAPE && lacks (access, SPOOR_TILE_EXIT, found))
    return _ ("It cannot be won: no player can get out by an exit");
  if (level->settings.goal == SPOOR_GOAL_RETRIEVE && lacks (access, SPOOR_TILE_CARRIED, found))
    return _ ("It cannot be won: no player can get an item");
  if (level->settings.goal == SPOOR_GOAL_COLLECT &&
      (lost & spoor_maze_get_types (level, SPOOR_TILE_SCORES)) != 0)
    return _ ("It cannot be won: not everything can be collected");
  return NULL;
}

static void
set_out (Access *access)
{
  const SpoorMazeLevel *level = access->level;
  guint n_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY);

  spoor_usage_add_enemies (&access->usage, level, 0, n_enemies);
  if (level->action != NULL)
    spoor_usage_add_effects (&access->usage, level, &level->action->effects, 0);
  for (SpoorTypeSet types = n_enemies > 0 ? spoor_maze_get_traps (level) : 0; types != 0; types &= types - 1)
    spoor_usage_add_effects (&access->usage, level, &level->types[__builtin_ctzll (types)]->effects, 0);
  for (guint i = 0; i < access->start->n_players; i++)
    if (spoor_grid_contains (&level->grid, access->start->players[i].at))
      {
        const SpoorTileType *type = spoor_maze_get_drawn_type (level, access->start->players[i].at);

        if (!spoor_tile_type_is_built_in (type) || spoor_tile_type_is (type, SPOOR_TILE_WALKABLE))
          visit (access, spoor_grid_index (&level->grid, access->start->players[i].at), 0);
      }
}

/* Walks one edge, and warns once for each stretch of it that leads into a wall. */
static void
warn_of_blind_tunnels (Access *access, SpoorTile corner, SpoorDirection along, SpoorDirection outwards)
{
  const SpoorMazeLevel *level = access->level;
  bool was_blind = false;

  for (SpoorTile at = corner; spoor_grid_contains (&level->grid, at); at = spoor_tile_ahead (at, along, 1))
    {
      const SpoorTileType *type = spoor_maze_get_drawn_type (level, at);
      bool is_blind =
          spoor_tile_type_is (type, SPOOR_TILE_WALKABLE) && type->sides[outwards] == SPOOR_SIDE_OPEN &&
          !spoor_tile_type_is (spoor_maze_get_drawn_type (level, spoor_maze_next_tile (level, at, outwards)),
                               SPOOR_TILE_SIDED) &&
          !spoor_directions_have (
              spoor_reach_graph_get_exits (access->graph, spoor_grid_index (&level->grid, at)), outwards);

      if (is_blind && !was_blind)
        spoor_survey_warn (access->survey, at,
                           _ ("The tunnel at %d, %d has no other end on the opposite edge"), at.x, at.y);
      was_blind = is_blind;
    }
}

void
spoor_survey_access (SpoorSurvey *survey)
{
  const SpoorMazeLevel *level = survey->level;
  g_autoptr (SpoorReachGraph) graph = spoor_reach_graph_new (level, SPOOR_PLAYER);
  g_autoptr (SpoorMazeState) start = spoor_maze_state_new (level, 0);
  g_autofree guint8 *marks = g_new0 (guint8, graph->n_tiles);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));
  Access access = { survey, level,          graph,
                    start,  SPOOR_NO_USAGE, 0,
                    marks,  pending,        g_array_new (FALSE, FALSE, sizeof (guint)) };

  set_out (&access);
  if (pending->len > 0)
    {
      SpoorTypeSet lost = 0;
      SpoorTypeSet found;
      const char *defeat;

      spread (&access);
      warn_of_locks (&access);
      found = warn_of_pockets (&access, &lost);
      defeat = g_cancellable_is_cancelled (survey->cancellable) ? NULL : find_defeat (&access, found, lost);
      if (defeat != NULL)
        spoor_problems_add (survey->problems, SPOOR_SEVERITY_ERROR, "%s", defeat);
    }
  if (level->settings.wrap)
    {
      warn_of_blind_tunnels (&access, (SpoorTile){ 0, 0 }, SPOOR_RIGHT, SPOOR_UP);
      warn_of_blind_tunnels (&access, (SpoorTile){ 0, level->grid.height - 1 }, SPOOR_RIGHT, SPOOR_DOWN);
      warn_of_blind_tunnels (&access, (SpoorTile){ 0, 0 }, SPOOR_DOWN, SPOOR_LEFT);
      warn_of_blind_tunnels (&access, (SpoorTile){ level->grid.width - 1, 0 }, SPOOR_DOWN, SPOOR_RIGHT);
      spoor_survey_end_sort (survey);
    }
  g_array_unref (access.at_hand);
}
