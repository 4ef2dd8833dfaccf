/* What holds for every game of every maze, tried on seeded random ones. */
#include "core/timeline.h"
#include "kinds/kinds.h"
#include "maze/explain/explain.h"
#include "maze/play/workspace.h"
#include "support/mazes.h"
#include "support/programs.h"

#define N_GAMES 250
#define N_TURNS 40

typedef struct
{
  SpoorMazeLevel *level;
  GArray *moves;
  SpoorTimeline *timeline;
  guint32 seed;
} Game;

static void
for_each_game (gconstpointer check)
{
  for (guint32 seed = 1; seed <= N_GAMES; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_random_maze (seed);
      g_autoptr (GArray) moves = spoor_test_random_moves (level, seed, N_TURNS);
      g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (&level->base, seed, NULL);

      for (guint i = 0; i < moves->len; i++)
        spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i));
      ((void (*) (const Game *)) check) (&(Game){ level, moves, timeline, seed });
    }
}

static void
assert_same (const Game *game, const SpoorState *a, const SpoorState *b)
{
  if (!spoor_maze_state_equal (game->level, (const SpoorMazeState *) a, (const SpoorMazeState *) b))
    g_error ("the states of game %u differ at turn %u", game->seed, a->turn);
}

/* Three games in step: with no trace, with a full one, and with caches that are new on every turn. */
static void
check_trace_and_caches (const Game *game)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&game->level->base, NULL);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_FULL);
  g_autoptr (SpoorState) plain = spoor_state_new (workspace, game->seed);
  g_autoptr (SpoorState) traced = spoor_state_copy (plain);
  g_autoptr (SpoorState) cold = spoor_state_copy (plain);

  for (guint i = 0; i < game->moves->len; i++)
    {
      g_autoptr (SpoorWorkspace) fresh = spoor_workspace_new (&game->level->base, NULL);
      const SpoorMove *move = &g_array_index (game->moves, SpoorMove, i);

      spoor_step (workspace, plain, move, NULL);
      spoor_step (workspace, traced, move, trace);
      spoor_step (fresh, cold, move, NULL);
      assert_same (game, plain, traced);
      assert_same (game, plain, cold);
    }
  assert_same (game, plain, spoor_timeline_get_end (game->timeline));
}

/* A debugger and a solver both jump about in time. */
static void
check_stints (const Game *game)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&game->level->base, NULL);
  g_autoptr (GRand) dice = g_rand_new_with_seed (game->seed);

  for (guint enemy = 0; enemy < spoor_maze_count_actors (game->level, SPOOR_ENEMY); enemy++)
    for (guint i = 0; i < 4 * N_TURNS; i++)
      {
        guint turn = g_rand_int_range (dice, 1, N_TURNS);
        const SpoorBrain *brain = spoor_maze_get_enemy_brain (game->level, enemy, turn);
        const SpoorStint *stint =
            spoor_maze_workspace_get_stint ((SpoorMazeWorkspace *) workspace, enemy, turn);

        g_assert_true (stint->brain == brain);
        g_assert_cmpint (
            stint->energy, ==,
            (SPOOR_ENERGY_PER_STEP *
                 spoor_conduct_get_speed (
                     &(SpoorConduct){ .speed = brain->speed, .speed_ups = brain->speed_ups }, turn) +
             50) /
                100);
      }
}

static void
check_time_travel (const Game *game)
{
  guint length = spoor_timeline_get_length (game->timeline);
  g_autoptr (SpoorState) end = spoor_state_copy (spoor_timeline_get_end (game->timeline));
  g_autoptr (SpoorState) later = NULL;

  for (guint turn = length; turn > 0; turn--)
    {
      g_autoptr (SpoorMoment) moment = spoor_timeline_seek (game->timeline, turn, SPOOR_WHOLE_TURN);

      assert_same (game, moment->state, later != NULL ? later : end);
      g_clear_pointer (&later, spoor_state_free);
      later = spoor_state_copy (moment->before);
    }

  g_assert_true (length > 0);
  spoor_timeline_truncate (game->timeline, game->seed % length);
  for (guint i = game->seed % length; i < length; i++)
    g_assert_true (spoor_timeline_play (game->timeline, &g_array_index (game->moves, SpoorMove, i)));
  assert_same (game, end, spoor_timeline_get_end (game->timeline));
}

static void
check_save_and_load (const Game *game)
{
  g_autofree char *text = spoor_level_to_text (&game->level->base);
  g_autoptr (SpoorLevel) loaded = spoor_level_parse (text, NULL);
  g_autofree char *again = spoor_level_to_text (loaded);
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (loaded, game->seed, NULL);

  g_assert_cmpstr (again, ==, text);
  for (guint i = 0; i < game->moves->len; i++)
    spoor_timeline_play (timeline, &g_array_index (game->moves, SpoorMove, i));
  assert_same (game, spoor_timeline_get_end (timeline), spoor_timeline_get_end (game->timeline));
}

/* The move is read off the enemy's places, not off the trace's own word for it. */
static void
check_step_explanation (const Game *game, const SpoorMazeTrace *trace, guint index)
{
  const SpoorStepTrace *step = spoor_maze_trace_get_step (trace, index);
  g_autoptr (SpoorExplanation) explanation = spoor_explain_step (game->level, trace, index);
  bool has_moved = !spoor_tile_equal (step->before.at, step->after.at);
  guint n_chosen = 0;

  for (SpoorDirection way = 0; way < SPOOR_N_DIRECTIONS; way++)
    {
      bool is_taken =
          spoor_tile_equal (spoor_maze_next_tile (game->level, step->before.at, way), step->after.at);

      g_assert_cmpint (explanation->options[way].chosen, ==, is_taken);
      g_assert_cmpstr (explanation->options[way].reason, >, "");
      if (is_taken)
        spoor_assert_contains (explanation->headline, spoor_direction_describe (way));
    }
  if (!has_moved)
    spoor_assert_contains (explanation->headline, "stayed");

  g_assert_cmpuint (explanation->n_rules, ==, step->brain->rules->len);
  for (guint i = 0; i < explanation->n_rules; i++)
    {
      g_assert_cmpint (explanation->rules[i].result == SPOOR_RULE_NOT_REACHED, ==, n_chosen > 0);
      g_assert_cmpstr (explanation->rules[i].reason, >, "");
      n_chosen += explanation->rules[i].result == SPOOR_RULE_CHOSEN;
    }
  g_assert_true (n_chosen == 1 || !has_moved);
  g_assert_true (g_str_has_suffix (explanation->sentence, "."));
  g_assert_null (strstr (explanation->sentence, "(null)"));
}

static void
check_explanations (const Game *game)
{
  for (guint turn = 1; turn <= spoor_timeline_get_length (game->timeline); turn++)
    {
      g_autoptr (SpoorMoment) moment = spoor_timeline_seek (game->timeline, turn, SPOOR_WHOLE_TURN);

      for (guint step = 0; step < moment->trace->n_steps; step++)
        check_step_explanation (game, (const SpoorMazeTrace *) moment->trace, step);
    }
}

static void
check_visible_tiles (const Game *game)
{
  const SpoorMazeState *state = (const SpoorMazeState *) spoor_timeline_get_end (game->timeline);
  const SpoorGrid *grid = &game->level->grid;

  for (guint i = 0; i < state->n_enemies; i++)
    {
      const SpoorViewer viewer = { &spoor_maze_get_enemy_brain (game->level, i, 1)->sight,
                                   state->enemies[i].at, state->enemies[i].facing };
      g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
      guint count = 0;

      spoor_maze_list_visible (game->level, state, &viewer, spoor_grid_get_area (grid), listed);
      for (guint tile = 0; tile < spoor_grid_count_tiles (grid); tile++)
        count += spoor_maze_can_see (game->level, state, &viewer, spoor_grid_tile (grid, tile));
      g_assert_cmpuint (listed->len, ==, count);
      for (guint tile = 0; tile < listed->len; tile++)
        g_assert_cmpint (
            spoor_maze_view (game->level, state, &viewer, g_array_index (listed, SpoorTile, tile)).verdict,
            ==, SPOOR_VIEW_CLEAR);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/maze/properties/the-same-input-is-the-same-game-traced-or-not",
                        check_trace_and_caches, for_each_game);
  g_test_add_data_func ("/maze/properties/brain-and-speed-are-right-for-turns-in-any-order", check_stints,
                        for_each_game);
  g_test_add_data_func ("/maze/properties/stepping-back-and-forward-changes-nothing", check_time_travel,
                        for_each_game);
  g_test_add_data_func ("/maze/properties/save-and-load-is-the-identity", check_save_and_load, for_each_game);
  g_test_add_data_func ("/maze/properties/the-explanation-names-the-move", check_explanations, for_each_game);
  g_test_add_data_func ("/maze/properties/the-listed-tiles-are-the-visible-ones", check_visible_tiles,
                        for_each_game);
  return g_test_run ();
}
