#include "support/plain-search.h"

#include "support/mazes.h"

#define LOOPS_PERCENT 15

typedef struct
{
  SpoorMazeWorkspace *workspace;
  SpoorPlainStyle style;
  GHashTable *seen;   /* of GBytes */
  GPtrArray *buckets; /* by priority, a GPtrArray of states */
  guint first_turn;
  SpoorTrace *trace; /* NULL if nothing is forbidden */
  guint *to_exit;    /* by tile, if it is guided to one */
} Search;

SpoorMazeLevel *
spoor_test_labyrinth (int width, int height, guint32 seed)
{
  SpoorMazeLevel *level = spoor_test_corridors (width, height, seed, LOOPS_PERCENT, SPOOR_FLOOR);
  SpoorTile lair = { width - 2, height - 2 };

  level->settings.trail = true;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  spoor_grid_set (&level->grid, lair, SPOOR_ITEM);
  spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, lair), "guardian");
  return level;
}

static GBytes *
serialize (const Search *search, const SpoorMazeState *state)
{
  GByteArray *bytes = g_byte_array_sized_new (256);
  SpoorPlayerState players[SPOOR_MAX_PLAYERS];

  memcpy (players, state->players, sizeof players);
  if (search->style.is_guided)
    players[0].facing = SPOOR_UP;
  if (!search->style.is_guided || search->to_exit != NULL)
    g_byte_array_append (bytes, (const guint8 *) &state->base.turn, sizeof state->base.turn);
  g_byte_array_append (bytes, (const guint8 *) players, state->n_players * sizeof *players);
  g_byte_array_append (bytes, (const guint8 *) state->enemies,
                       state->n_enemies * sizeof *state->enemies + state->n_counts * sizeof (guint16) +
                           state->n_items);
  for (int y = 0; y < search->workspace->level->grid.height; y++)
    {
      guint32 rows[2] = { spoor_tile_set_get_word (&state->taken, 0, y),
                          spoor_tile_set_get_word (&state->dots, 0, y) };

      g_byte_array_append (bytes, (const guint8 *) rows, sizeof rows);
    }
  return g_byte_array_free_to_bytes (bytes);
}

static guint *
measure_to_exit (const SpoorGrid *grid)
{
  guint n_tiles = spoor_grid_count_tiles (grid);
  guint *steps = g_new (guint, n_tiles);

  for (guint i = 0; i < n_tiles; i++)
    steps[i] = spoor_grid_get (grid, spoor_grid_tile (grid, i)) == SPOOR_EXIT ? 0 : n_tiles;
  for (guint distance = 0; distance < n_tiles; distance++)
    for (guint i = 0; i < n_tiles; i++)
      for (SpoorDirection way = 0; way < SPOOR_N_DIRECTIONS && steps[i] == distance; way++)
        {
          SpoorTile next = spoor_tile_ahead (spoor_grid_tile (grid, i), way, 1);

          if (spoor_grid_get (grid, next) != SPOOR_WALL && steps[spoor_grid_index (grid, next)] == n_tiles)
            steps[spoor_grid_index (grid, next)] = distance + 1;
        }
  return steps;
}

static guint
guess_steps (const Search *search, const SpoorMazeState *state)
{
  const SpoorMazeLevel *level = search->workspace->level;
  SpoorTile item = spoor_maze_get_actor (level, SPOOR_ENEMY, 0)->at;
  SpoorField *home = spoor_pathfinder_get_field (search->workspace->pathfinder, NULL, 0,
                                                 spoor_maze_get_actor (level, SPOOR_PLAYER, 0)->at);
  guint way_back = spoor_field_measure (home, state->players[0].n_items > 0 ? state->players[0].at : item);

  if (state->players[0].n_items > 0)
    return way_back;
  return way_back +
         spoor_field_measure (spoor_pathfinder_get_field (search->workspace->pathfinder, NULL, 0, item),
                              state->players[0].at);
}

static void
open_state (Search *search, const SpoorMazeState *state)
{
  guint priority = state->base.turn - search->first_turn;

  if (search->to_exit != NULL)
    priority += search->to_exit[spoor_grid_index (&search->workspace->level->grid, state->players[0].at)];
  else if (search->style.is_guided)
    priority += guess_steps (search, state);
  if (!g_hash_table_add (search->seen, serialize (search, state)))
    return;
  while (search->buckets->len <= priority)
    g_ptr_array_add (search->buckets,
                     g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_maze_state_free));
  g_ptr_array_add (search->buckets->pdata[priority], spoor_maze_state_copy (state));
}

static bool
forbids (const Search *search, const char *what)
{
  return g_strv_contains ((const char *const *) search->style.restriction.without, what);
}

static bool
forbids_tile (const Search *search, SpoorTile tile)
{
  g_autofree char *place = g_strdup_printf ("at:%d,%d", tile.x, tile.y);
  g_autofree char *type =
      g_strconcat ("tile:", spoor_maze_get_drawn_type (search->workspace->level, tile)->name, NULL);

  return forbids (search, place) || forbids (search, type);
}

/* Of the turn that has just been traced. */
static bool
was_forbidden (const Search *search, const SpoorMazeState *from, const SpoorMove *move)
{
  for (guint i = 0; search->trace != NULL && i < search->trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (search->trace->events, SpoorEvent, i);

      if ((event->type == SPOOR_EVENT_SIGHTED && forbids (search, "seen")) ||
          (event->type == SPOOR_EVENT_CAUGHT && forbids (search, "caught")) ||
          (event->type == SPOOR_EVENT_ACTED && forbids (search, "action")))
        return true;
      if (event->type == SPOOR_EVENT_MOVED && (event->flags & SPOOR_EVENT_STEPPED) &&
          (forbids_tile (search, (SpoorTile){ event->x, event->y }) ||
           forbids_tile (search,
                         spoor_maze_next_tile (search->workspace->level, from->players[event->actor].at,
                                               spoor_move_get_direction (move, event->actor)))))
        return true;
    }
  return false;
}

/* Returns the turns of a win, or 0. */
static guint
expand (Search *search, const SpoorMazeState *from, SpoorMazeState *state)
{
  const SpoorMazeLevel *level = search->workspace->level;
  guint n_movers = level->settings.goal == SPOOR_GOAL_SCORE ? 1 : from->n_players;
  guint n_choices = level->action != NULL ? SPOOR_N_CHOICES : SPOOR_CHOICE_ACT;
  guint n_moves = 1;

  for (guint i = 0; i < n_movers; i++)
    n_moves *= n_choices;
  for (guint number = 0; number < n_moves; number++)
    {
      SpoorMove move = { { 0 } };

      for (guint i = 0, rest = number; i < n_movers; i++, rest /= n_choices)
        spoor_move_set_choice (&move, i, rest % n_choices);

      spoor_maze_state_assign (state, from);
      spoor_step (&search->workspace->base, &state->base, &move, search->trace);
      if (was_forbidden (search, from, &move))
        continue;
      for (guint i = 0; i < n_movers && search->style.reached != NULL; i++)
        search->style.reached[spoor_grid_index (&level->grid, state->players[i].at)] |=
            state->players[i].lives > 0;
      if (state->base.status == SPOOR_STATUS_WON ||
          (state->base.status == SPOOR_STATUS_FINISHED && state->points_left == 0))
        return state->base.turn - search->first_turn;
      if (state->base.status == SPOOR_STATUS_PLAYING &&
          state->base.turn - search->first_turn != search->style.restriction.within)
        open_state (search, state);
    }
  return 0;
}

SpoorPlainResult
spoor_plain_search (SpoorWorkspace *workspace, const SpoorState *from, SpoorPlainStyle style)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GPtrArray) buckets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (SpoorMazeState) scratch = spoor_maze_state_copy ((const SpoorMazeState *) from);
  g_autoptr (SpoorTrace) trace =
      style.restriction.without != NULL ? spoor_trace_new (from->kind, SPOOR_TRACE_EVENTS) : NULL;
  const SpoorMazeLevel *level = spoor_maze_level (workspace->level);
  g_autofree guint *to_exit =
      style.is_guided && level->settings.goal == SPOOR_GOAL_ESCAPE ? measure_to_exit (&level->grid) : NULL;
  Search search = { (SpoorMazeWorkspace *) workspace, style, seen, buckets, from->turn, trace, to_exit };
  gint64 deadline = g_get_monotonic_time () + (gint64) (style.seconds * G_USEC_PER_SEC);

  g_assert_cmpint (search.workspace->level->grid.width, <=, 32);
  open_state (&search, scratch);
  for (guint priority = 0; priority < buckets->len; priority++)
    for (GPtrArray *bucket = buckets->pdata[priority]; bucket->len > 0;)
      {
        g_autoptr (SpoorMazeState) state = g_ptr_array_steal_index (bucket, bucket->len - 1);
        guint turns = expand (&search, state, scratch);

        if (turns > 0)
          return (SpoorPlainResult){ SPOOR_VERDICT_SOLVED, turns, g_hash_table_size (seen) };
        if (g_hash_table_size (seen) > style.max_states || g_get_monotonic_time () > deadline)
          return (SpoorPlainResult){ SPOOR_VERDICT_UNKNOWN, priority, g_hash_table_size (seen) };
      }
  return (SpoorPlainResult){ SPOOR_VERDICT_IMPOSSIBLE, 0, g_hash_table_size (seen) };
}
