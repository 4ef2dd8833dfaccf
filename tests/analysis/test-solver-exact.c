/* The solver beside plain search over whole states, on levels made from the tables. With `-m slow` it tries
 * far more of them. */
#include "analysis/maze/solver/relaxed.h"
#include "support/mazes.h"
#include "support/plain-search.h"
#include "support/table-mazes.h"

#define PLAIN_STATES 1200
#define SOLVER_STATES 50000

typedef struct
{
  guint32 seed;
  SpoorMazeLevel *level;
  SpoorWorkspace *workspace;
} Trial;

/* A check returns the verdict that it could compare. */
typedef struct
{
  const char *path;
  SpoorVerdict (*check) (const Trial *trial);
  guint n_levels;
  guint least_solved;
  guint least_impossible;
} Property;

#define expect(trial, claim)                                                                                 \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if (!(claim))                                                                                            \
      fail (trial, #claim);                                                                                  \
  }                                                                                                          \
  G_STMT_END

static void
fail (const Trial *trial, const char *claim)
{
  g_autofree char *text = spoor_level_to_text (&trial->level->base);

  g_printerr ("Level %u breaks %s:\n%s", trial->seed, claim, text);
  g_test_fail ();
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  guint verdicts[3] = { 0 };

  for (guint32 seed = 0; seed < property->n_levels * (g_test_slow () ? 40 : 1) && !g_test_failed (); seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_table_maze (seed);
      g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);

      verdicts[property->check (&(Trial){ seed, level, workspace })]++;
    }
  g_test_message ("%u solved and %u impossible", verdicts[SPOOR_VERDICT_SOLVED],
                  verdicts[SPOOR_VERDICT_IMPOSSIBLE]);
  g_assert_true (g_test_failed () || (verdicts[SPOOR_VERDICT_SOLVED] >= property->least_solved &&
                                      verdicts[SPOOR_VERDICT_IMPOSSIBLE] >= property->least_impossible));
}

/* Every further player multiplies the moves to try. */
static SpoorPlainStyle
get_style (const Trial *trial)
{
  return (SpoorPlainStyle){ PLAIN_STATES >> 2 * (spoor_maze_count_actors (trial->level, SPOOR_PLAYER) - 1),
                            100 };
}

/* The start, or for some levels a few turns into a game that is still on. */
static SpoorState *
set_out (const Trial *trial)
{
  g_autoptr (GArray) moves =
      spoor_test_random_moves (trial->level, trial->seed, trial->seed % 4 == 0 ? trial->seed % 5 : 0);
  SpoorState *state = spoor_state_new (trial->workspace, trial->level->base.seed);

  for (guint i = 0; i < moves->len; i++)
    spoor_step (trial->workspace, state, &g_array_index (moves, SpoorMove, i), NULL);
  if (state->status == SPOOR_STATUS_PLAYING)
    return state;
  spoor_state_free (state);
  return spoor_state_new (trial->workspace, trial->level->base.seed);
}

static SpoorVerdict
compare (const Trial *trial, SpoorRestriction restriction)
{
  gsize n_tiles = spoor_grid_count_tiles (&trial->level->grid);
  g_autoptr (SpoorState) from = set_out (trial);
  g_autofree bool *reached = g_new0 (bool, n_tiles);
  g_autoptr (SpoorSolution) solution = NULL;
  SpoorPlainStyle style = get_style (trial);
  SpoorBudget budget = spoor_budget_for (100, NULL);
  SpoorPlainResult plain;

  style.restriction = budget.restriction = restriction;
  style.reached = reached;
  plain = spoor_plain_search (trial->workspace, from, style);
  budget.max_states = plain.verdict != SPOOR_VERDICT_UNKNOWN ? SOLVER_STATES : 2 * style.max_states;
  budget.skips_progress = plain.verdict != SPOOR_VERDICT_IMPOSSIBLE;
  solution = spoor_solve (trial->workspace, from, &budget);

  /* Even where it gave up, plain search has ruled out the shorter wins. */
  expect (trial, plain.verdict == SPOOR_VERDICT_UNKNOWN || solution->verdict == plain.verdict);
  expect (trial, solution->moves == NULL || solution->moves->len >= plain.turns);
  if (plain.verdict == SPOOR_VERDICT_SOLVED && solution->moves != NULL)
    expect (trial, solution->shortest && solution->moves->len == plain.turns);
  for (gsize i = 0; i < n_tiles && solution->reach != NULL && !solution->reach_is_partial; i++)
    expect (trial, solution->reach->visits[i] > 0 || !reached[i]);
  if (solution->verdict == SPOOR_VERDICT_IMPOSSIBLE && solution->holds_for_any_seed && solution->uses_dice)
    {
      from->seed++;
      expect (trial, spoor_plain_search (trial->workspace, from, style).verdict != SPOOR_VERDICT_SOLVED);
    }
  return plain.verdict;
}

static SpoorVerdict
check_verdict (const Trial *trial)
{
  return compare (trial, (SpoorRestriction){ 0 });
}

static SpoorVerdict
check_one_turn_short (const Trial *trial)
{
  g_autoptr (SpoorState) from = set_out (trial);
  SpoorPlainResult plain = spoor_plain_search (trial->workspace, from, get_style (trial));

  return plain.verdict == SPOOR_VERDICT_SOLVED && plain.turns > 1
             ? compare (trial, (SpoorRestriction){ plain.turns - 1 })
             : SPOOR_VERDICT_UNKNOWN;
}

/* The caller frees `without`. */
static SpoorRestriction
pick_restriction (const Trial *trial)
{
  static const char *const words[] = { "seen", "caught", "action" };
  const SpoorMazeLevel *level = trial->level;
  g_autoptr (GRand) dice = g_rand_new_with_seed (trial->seed);
  GPtrArray *without = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (int i = g_rand_int_range (dice, 0, 3); i >= 0; i--)
    {
      int sort = g_rand_int_range (dice, 0, G_N_ELEMENTS (words) + 2);
      SpoorTile tile =
          spoor_grid_tile (&level->grid, g_rand_int (dice) % spoor_grid_count_tiles (&level->grid));

      g_ptr_array_add (
          without, sort == 0   ? g_strdup_printf ("at:%d,%d", tile.x, tile.y)
                   : sort == 1 ? g_strconcat ("tile:", spoor_maze_get_drawn_type (level, tile)->name, NULL)
                               : g_strdup (words[sort - 2]));
    }
  return (SpoorRestriction){ g_rand_boolean (dice) ? g_rand_int_range (dice, 1, 9) : 0,
                             (GStrv) g_ptr_array_free (without, FALSE) };
}

static SpoorVerdict
check_constrained_verdict (const Trial *trial)
{
  SpoorRestriction restriction = pick_restriction (trial);
  g_auto (GStrv) without = restriction.without;

  return compare (trial, (SpoorRestriction){ restriction.within, without });
}

/* Returns NULL if it is too large. */
static SpoorRelaxed *
map_relaxed (SpoorSearchContext *context, guint first_enemy, guint end_enemy)
{
  g_autoptr (SpoorRelaxed) relaxed = spoor_relaxed_new (context, first_enemy, end_enemy);

  return spoor_relaxed_grow (relaxed, PLAIN_STATES) == SPOOR_RELAXED_MAPPED ? g_steal_pointer (&relaxed)
                                                                            : NULL;
}

/* `relaxed` may be NULL. */
static void
follow_win (const Trial *trial, SpoorSearchContext *context, const SpoorRelaxed *relaxed, const GArray *win)
{
  g_autoptr (SpoorMazeState) state = spoor_maze_state_copy (context->start);

  for (guint i = 0; i < win->len; i++)
    {
      expect (trial, spoor_bound_get (context->bound, state) <= win->len - i);
      expect (trial, relaxed == NULL || spoor_relaxed_raise_bound (relaxed, state, 1) <= win->len - i);
      spoor_step (trial->workspace, &state->base, &g_array_index (win, SpoorMove, i), NULL);
    }
}

/* A small level is decided before most relaxed games are tried, so each is put to the test by itself, on the
 * shortest win and on any that a random game comes upon. */
static SpoorVerdict
check_bounds (const Trial *trial)
{
  g_autoptr (SpoorState) from = set_out (trial);
  g_autoptr (GPtrArray) wins = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (SpoorSolution) unused = g_new0 (SpoorSolution, 1);
  g_autoptr (SpoorSolution) solution = NULL;
  g_auto (GStrv) without = trial->seed % 3 == 0 ? pick_restriction (trial).without : NULL;
  g_auto (SpoorSearchContext) context;
  guint n_enemies = spoor_maze_count_actors (trial->level, SPOOR_ENEMY);
  SpoorBudget budget = spoor_budget_for (100, NULL);

  budget.restriction.without = without;
  budget.max_states = get_style (trial).max_states;
  budget.skips_progress = true;
  solution = spoor_solve (trial->workspace, from, &budget);
  if (solution->moves != NULL)
    g_ptr_array_add (wins, g_array_ref (solution->moves));
  for (guint32 game = 0; game < 12; game++)
    {
      g_autoptr (GArray) moves = spoor_test_random_moves (trial->level, 100 * trial->seed + game, 30);

      if (g_array_set_size (moves, spoor_measure_win (trial->workspace, from, moves, &budget.restriction))
              ->len > 0)
        g_ptr_array_add (wins, g_array_ref (moves));
    }
  budget.max_states = 0;
  spoor_context_init (&context, (SpoorMazeWorkspace *) trial->workspace, (SpoorMazeState *) from, &budget,
                      unused);
  for (guint first = 0; first < MAX (n_enemies, 1) && wins->len > 0; first++)
    for (guint end = first + (first > 0); end <= n_enemies; end++)
      {
        g_autoptr (SpoorRelaxed) relaxed =
            spoor_relaxed_may_keep_only (&context, first, end) ? map_relaxed (&context, first, end) : NULL;

        for (guint i = 0; i < wins->len; i++)
          follow_win (trial, &context, relaxed, wins->pdata[i]);
      }
  return wins->len > 0 ? SPOOR_VERDICT_SOLVED : SPOOR_VERDICT_UNKNOWN;
}

/* Whatever game a state comes from, its key must tell all that the next move will do. */
static SpoorVerdict
check_keys (const Trial *trial)
{
  g_autoptr (GHashTable) futures = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_auto (SpoorKeyPlan) plan;

  spoor_key_plan_init (&plan, (SpoorMazeWorkspace *) trial->workspace, NULL);
  for (guint32 game = 0; game < 16; game++)
    {
      g_autoptr (SpoorMazeState) state = spoor_maze_state_new (trial->level, 0);
      g_autoptr (GArray) moves = spoor_test_random_moves (trial->level, trial->seed * 100 + game, 30);

      /* A key leaves the turn limit to the search. */
      for (guint i = 0; i < moves->len && i + 1 != (guint) trial->level->settings.turn_limit &&
                        state->base.status == SPOOR_STATUS_PLAYING;
           i++)
        {
          const SpoorMove *move = &g_array_index (moves, SpoorMove, i);
          guint64 cause =
              spoor_key_of (&plan, state, SPOOR_EVERY_TRAIL).lanes[1] ^ *(const guint32 *) move->bytes;
          gpointer known = g_hash_table_lookup (futures, &cause);
          guint effect;

          spoor_step (trial->workspace, &state->base, move, NULL);
          effect = state->base.status != SPOOR_STATUS_PLAYING
                       ? 1U + spoor_maze_is_win (&state->base)
                       : (guint) spoor_key_of (&plan, state, SPOOR_EVERY_TRAIL).lanes[0] | 4;
          expect (trial, known == NULL || GPOINTER_TO_UINT (known) == effect);
          g_hash_table_insert (futures, g_memdup2 (&cause, sizeof cause), GUINT_TO_POINTER (effect));
        }
    }
  return SPOOR_VERDICT_UNKNOWN;
}

static void
assert_fields_cover (const SpoorStateField *fields, gsize size)
{
  g_autofree guint8 *covered = g_malloc0 (size);

  for (const SpoorStateField *field = fields; field->size > 0; field++)
    for (guint i = 0; i < field->size; i++)
      covered[field->offset + i]++;
  for (gsize i = 0; i < size; i++)
    g_assert_cmpuint (covered[i], ==, 1);
}

static void
test_state_fields (void)
{
  assert_fields_cover (spoor_player_fields, sizeof (SpoorPlayerState));
  assert_fields_cover (spoor_enemy_fields, sizeof (SpoorEnemyState));
}

static const Property properties[] = {
  { "/solver/exact/verdicts-equal-plain-search", check_verdict, 800, 200, 100 },
  { "/solver/exact/constrained-verdicts-equal-plain-search", check_constrained_verdict, 700, 150, 150 },
  { "/solver/exact/one-turn-short-of-the-shortest-is-impossible", check_one_turn_short, 300, 0, 60 },
  { "/solver/exact/no-bound-or-relaxed-game-says-too-many-turns", check_bounds, 300, 100 },
  { "/solver/exact/states-with-one-key-have-one-future", check_keys, 700 },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/solver/exact/every-byte-of-an-actor-has-a-row", test_state_fields);
  return g_test_run ();
}
