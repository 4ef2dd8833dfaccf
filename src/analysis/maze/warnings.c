#include "analysis/maze/warnings.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/solver/player-graph.h"
#include "core/problem.h"
#include "maze/brain/rules.h"

/* Past this many warnings of one sort, the rest are counted in one more. */
#define MAX_OF_A_SORT 12

/* A region is a set of tiles that a player can walk between. Those with an actor have a number each; the
 * others, which matter only for what is lost in them, share the last. */
typedef guint16 Region;
#define NO_REGION 0
#define POCKET G_MAXUINT16

typedef struct
{
  const SpoorMazeLevel *level;
  GPtrArray *problems;
  GCancellable *cancellable;
  SpoorWalks *walks;
  Region *regions; /* by tile */
  Region last_region;
  Region last_of_players;
  guint n_of_sort;
  SpoorTile first_unlisted;
} Survey;

static void warn (Survey *survey, SpoorTile at, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
warn (Survey *survey, SpoorTile at, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  if (survey->n_of_sort == MAX_OF_A_SORT)
    survey->first_unlisted = at;
  if (survey->n_of_sort++ >= MAX_OF_A_SORT)
    return;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  spoor_problem_set_place (spoor_problems_add (survey->problems, SPOOR_SEVERITY_WARNING, "%s", message), at.x,
                           at.y);
}

static void
end_sort (Survey *survey)
{
  guint rest = survey->n_of_sort - MIN (survey->n_of_sort, MAX_OF_A_SORT);

  survey->n_of_sort = 0;
  if (rest > 0)
    warn (survey, survey->first_unlisted,
          g_dngettext (GETTEXT_PACKAGE, "There is %u more problem like the one above",
                       "There are %u more problems like the one above", rest),
          rest);
  survey->n_of_sort = 0;
}

/* `counts`, if not NULL, gains the region's tiles by terrain. */
static void
flood (Survey *survey, guint start, Region region, guint counts[SPOOR_N_TERRAINS])
{
  const SpoorGrid *grid = &survey->level->grid;
  g_autofree guint *stack = g_new (guint, 64);
  gsize capacity = 64;
  gsize depth = 0;

  survey->regions[stack[depth++] = start] = region;
  while (depth > 0)
    {
      guint tile = stack[--depth];

      if (counts != NULL)
        counts[spoor_grid_get (grid, spoor_grid_tile (grid, tile))]++;
      if (depth + SPOOR_N_DIRECTIONS > capacity)
        {
          capacity *= 2;
          stack = g_renew (guint, stack, capacity);
        }
      for (guint exits = spoor_walks_get_exits (survey->walks, tile); exits != 0; exits &= exits - 1)
        {
          guint next = spoor_walks_next (survey->walks, tile, __builtin_ctz (exits));

          if (survey->regions[next] == NO_REGION)
            survey->regions[stack[depth++] = next] = region;
        }
    }
}

static Region
get_region (const Survey *survey, SpoorTile tile)
{
  const SpoorGrid *grid = &survey->level->grid;

  return spoor_grid_contains (grid, tile) ? survey->regions[spoor_grid_index (grid, tile)] : NO_REGION;
}

static void
number_regions (Survey *survey, SpoorActorType type)
{
  const SpoorGrid *grid = &survey->level->grid;

  for (guint i = 0; i < spoor_maze_count_actors (survey->level, type); i++)
    {
      SpoorTile at = spoor_maze_get_actor (survey->level, type, i)->at;

      if (spoor_terrains[spoor_grid_get (grid, at)].walkable && get_region (survey, at) == NO_REGION)
        flood (survey, spoor_grid_index (grid, at), ++survey->last_region, NULL);
    }
}

static void
warn_of_pocket (Survey *survey, SpoorTile at, const guint counts[SPOOR_N_TERRAINS], guint wanted)
{
  SpoorTerrain terrain = spoor_grid_get (&survey->level->grid, at);
  guint others = 0;

  for (guint i = 0; i < SPOOR_N_TERRAINS; i++)
    others += wanted >> i & 1 ? counts[i] : 0;
  if (--others == 0)
    warn (survey, at, _ ("No player can reach the %s at %d, %d"), _ (spoor_terrains[terrain].noun), at.x,
          at.y);
  else
    warn (survey, at,
          g_dngettext (GETTEXT_PACKAGE,
                       "No player can reach the %s at %d, %d, or %u more thing walled in with it",
                       "No player can reach the %s at %d, %d, or %u more things walled in with it", others),
          _ (spoor_terrains[terrain].noun), at.x, at.y, others);
}

/* One warning for each pocket, however much lies in it. */
static void
find_lost_things (Survey *survey)
{
  guint wanted = spoor_scoring_terrains () | 1 << SPOOR_ITEM | 1 << SPOOR_EXIT | 1 << SPOOR_HEART;
  g_autoptr (GArray) things = spoor_walks_list (survey->walks, wanted);

  for (guint i = 0; i < things->len && !g_cancellable_is_cancelled (survey->cancellable); i++)
    {
      guint tile = g_array_index (things, guint, i);
      guint counts[SPOOR_N_TERRAINS] = { 0 };

      if (survey->regions[tile] != NO_REGION)
        continue;
      flood (survey, tile, POCKET, counts);
      warn_of_pocket (survey, spoor_grid_tile (&survey->level->grid, tile), counts, wanted);
    }
  end_sort (survey);

  /* The pockets with enemies in them are about to be told apart. */
  for (guint tile = 0; tile < survey->walks->n_tiles; tile++)
    if (survey->regions[tile] == POCKET)
      survey->regions[tile] = NO_REGION;
}

static void
find_walled_in_enemies (Survey *survey)
{
  for (guint i = 0; i < spoor_maze_count_actors (survey->level, SPOOR_ENEMY); i++)
    {
      SpoorTile at = spoor_maze_get_actor (survey->level, SPOOR_ENEMY, i)->at;
      Region region = get_region (survey, at);

      if (region == NO_REGION)
        continue;
      if (survey->last_of_players != NO_REGION
              ? region > survey->last_of_players
              : spoor_walks_get_exits (survey->walks, spoor_grid_index (&survey->level->grid, at)) == 0)
        warn (survey, at, _ ("Enemy %u is walled in, and can never reach a player"), i + 1);
    }
  end_sort (survey);
}

static bool
patrols (const SpoorMazeLevel *level, const SpoorActor *enemy)
{
  for (char **name = enemy->brains; *name != NULL; name++)
    {
      const SpoorBrain *brain = spoor_maze_find_brain (level, *name);

      for (guint i = 0; brain != NULL && i < brain->rules->len; i++)
        if (spoor_brain_get_rule (brain, i)->action == SPOOR_DO_PATROL)
          return true;
    }
  return false;
}

static void
find_lost_checkpoints (Survey *survey)
{
  const SpoorMazeLevel *level = survey->level;
  guint n_checkpoints = spoor_maze_count_actors (level, SPOOR_CHECKPOINT);
  g_autofree guint *barred = g_new0 (guint, n_checkpoints); /* an enemy that cannot get there, from 1 */

  for (guint i = spoor_maze_count_actors (level, SPOOR_ENEMY); n_checkpoints > 0 && i > 0; i--)
    {
      const SpoorActor *enemy = spoor_maze_get_actor (level, SPOOR_ENEMY, i - 1);
      Region region = get_region (survey, enemy->at);
      guint length =
          region != NO_REGION && patrols (level, enemy) ? spoor_maze_route_length (level, enemy) : 0;

      for (guint place = 0; place < length; place++)
        {
          guint post = spoor_maze_route_get (enemy, place);

          if (post < n_checkpoints &&
              get_region (survey, spoor_maze_get_actor (level, SPOOR_CHECKPOINT, post)->at) != region)
            barred[post] = i;
        }
    }
  for (guint i = 0; i < n_checkpoints; i++)
    {
      SpoorTile at = spoor_maze_get_actor (level, SPOOR_CHECKPOINT, i)->at;

      if (!spoor_grid_contains (&level->grid, at))
        continue;
      if (barred[i] != 0)
        warn (survey, at, _ ("Enemy %u cannot reach checkpoint %u, which is on its route"), barred[i], i + 1);
      else if (survey->last_region != NO_REGION && get_region (survey, at) == NO_REGION)
        warn (survey, at, _ ("Nobody can reach checkpoint %u"), i + 1);
    }
  end_sort (survey);
}

/* Walks one edge, and warns once for each stretch of it that leads into a wall. */
static void
find_blind_tunnels (Survey *survey, SpoorTile corner, SpoorDirection along, SpoorDirection outwards)
{
  const SpoorGrid *grid = &survey->level->grid;
  bool was_blind = false;

  for (SpoorTile at = corner; spoor_grid_contains (grid, at); at = spoor_tile_ahead (at, along, 1))
    {
      bool is_blind = spoor_terrains[spoor_grid_get (grid, at)].walkable &&
                      !spoor_directions_have (
                          spoor_walks_get_exits (survey->walks, spoor_grid_index (grid, at)), outwards);

      if (is_blind && !was_blind)
        warn (survey, at, _ ("The tunnel at %d, %d has no other end on the opposite edge"), at.x, at.y);
      was_blind = is_blind;
    }
}

/* Returns, for each brain in use, the one enemy that has it, from 1, or G_MAXUINT if several do. */
static GHashTable *
find_owners (const SpoorMazeLevel *level)
{
  GHashTable *owners = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    for (char **name = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains; *name != NULL; name++)
      {
        gpointer brain = (gpointer) spoor_maze_find_brain (level, *name);
        guint owner = GPOINTER_TO_UINT (g_hash_table_lookup (owners, brain));

        if (brain != NULL)
          g_hash_table_insert (owners, brain,
                               GUINT_TO_POINTER (owner == 0 || owner == i + 1 ? i + 1 : G_MAXUINT));
      }
  return owners;
}

static void
check_rule (Survey *survey, GHashTable *owners, guint enemy, const SpoorBrain *brain, guint index)
{
  const SpoorRule *rule = spoor_brain_get_rule (brain, index);
  SpoorTile at = spoor_maze_get_actor (survey->level, SPOOR_ENEMY, enemy)->at;
  const char *title = spoor_brain_get_title (brain);
  guint owner;

  if (!(spoor_actions[rule->action].uses & SPOOR_USES_TARGET))
    return;
  if (rule->target == SPOOR_TARGET_NONE)
    warn (survey, at, _ ("Rule %u of “%s” needs a target and has none"), index + 1, title);
  if (!(spoor_targets[rule->target].uses & SPOOR_USES_PARTNER))
    return;
  if (rule->partner == NULL || *rule->partner == '\0')
    {
      warn (survey, at, _ ("Rule %u of “%s” needs a partner and has none"), index + 1, title);
      return;
    }
  owner =
      GPOINTER_TO_UINT (g_hash_table_lookup (owners, spoor_maze_find_brain (survey->level, rule->partner)));
  if (owner == 0 || owner == enemy + 1)
    warn (survey, at, _ ("Rule %u of “%s” needs a partner, but no other enemy has the brain “%s”"), index + 1,
          title, rule->partner);
}

static void
find_idle_rules (Survey *survey)
{
  g_autoptr (GHashTable) owners = find_owners (survey->level);
  g_autoptr (GHashTable) checked = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < spoor_maze_count_actors (survey->level, SPOOR_ENEMY); i++)
    for (char **name = spoor_maze_get_actor (survey->level, SPOOR_ENEMY, i)->brains; *name != NULL; name++)
      {
        const SpoorBrain *brain = spoor_maze_find_brain (survey->level, *name);

        if (brain == NULL || !g_hash_table_add (checked, (gpointer) brain))
          continue;
        if (brain->rules->len == 0)
          warn (survey, spoor_maze_get_actor (survey->level, SPOOR_ENEMY, i)->at,
                _ ("“%s” has no rules, so it never moves"), spoor_brain_get_title (brain));
        for (guint rule = 0; rule < brain->rules->len; rule++)
          check_rule (survey, owners, i, brain, rule);
      }
  end_sort (survey);
}

void
spoor_maze_find_warnings (const SpoorLevel *level, GPtrArray *problems, GCancellable *cancellable)
{
  const SpoorMazeLevel *maze = spoor_maze_level (level);
  g_autoptr (SpoorWalks) walks = spoor_walks_new (maze);
  g_autofree Region *regions = g_new0 (Region, walks->n_tiles);
  Survey survey = { maze, problems, cancellable, walks, regions };

  g_assert (maze != NULL);

  number_regions (&survey, SPOOR_PLAYER);
  survey.last_of_players = survey.last_region;
  if (survey.last_of_players != NO_REGION)
    find_lost_things (&survey);
  if (g_cancellable_is_cancelled (cancellable))
    return;
  number_regions (&survey, SPOOR_ENEMY);
  find_walled_in_enemies (&survey);
  find_lost_checkpoints (&survey);
  if (maze->settings.wrap)
    {
      find_blind_tunnels (&survey, (SpoorTile){ 0, 0 }, SPOOR_RIGHT, SPOOR_UP);
      find_blind_tunnels (&survey, (SpoorTile){ 0, maze->grid.height - 1 }, SPOOR_RIGHT, SPOOR_DOWN);
      find_blind_tunnels (&survey, (SpoorTile){ 0, 0 }, SPOOR_DOWN, SPOOR_LEFT);
      find_blind_tunnels (&survey, (SpoorTile){ maze->grid.width - 1, 0 }, SPOOR_DOWN, SPOOR_RIGHT);
      end_sort (&survey);
    }
  find_idle_rules (&survey);
}
