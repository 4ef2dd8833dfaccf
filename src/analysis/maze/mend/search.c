#include "analysis/maze/mend/search.h"

#include <glib/gi18n-lib.h>

#include "analysis/intents.h"
#include "analysis/maze/mend/proposals.h"
#include "analysis/maze/mend/rating.h"
#include "base/error.h"
#include "core/run.h"

/* All of these are in states. A round's allowance is shared out by rank, and doubles from round to round. */
#define FIRST_ROUND 16000
#define RANK_OFFSET 4
#define LEAST_ALLOWANCE 1000
#define EFFORT_BEFORE_BRANCHING 250000
#define EFFORT_FOR_BETTER 200000

#define BRANCH_CANDIDATES 24
#define BRANCHES 3
#define BRANCH_DISCOUNT 2 /* a branch gets its parent's allowance, shifted by this */
#define MAX_NODES 120
#define MAX_AKIN_FOUND 6
#define MAX_AKIN_LISTED 3

typedef struct
{
  SpoorChange change;
  SpoorTrialResult result;
  guint64 allowance; /* of its latest trial */
  bool has_branched;
} Option;

/* Some changes, and all that might be added to them. */
typedef struct
{
  SpoorChangeSet changes;
  SpoorDemands demands;
  gint64 shortfall;
  GArray *options;
  guint n_open;
  guint64 round;
} Node;

typedef struct
{
  SpoorMazeLevel *level;
  SpoorTrials trials;
  GPtrArray *numbers;
  GArray *passing;
  GPtrArray *nodes;
  GArray *ratings;
  guint64 last_effort; /* once there is a mend that keeps every intent; until then 0 */
  bool is_whole;
  guint n_tried;
} Search;

static void
free_node (gpointer node)
{
  g_array_unref (((Node *) node)->options);
  g_free (node);
}

static SpoorChangeSet
extend (const Node *node, const Option *option)
{
  SpoorChangeSet changes = node->changes;

  changes.list[changes.len++] = option->change;
  return changes;
}

static bool
is_over (const Search *search)
{
  return (search->last_effort != 0 && search->trials.effort >= search->last_effort) ||
         (search->trials.budget.any_win && search->ratings->len > 0) ||
         spoor_budget_is_spent (&search->trials.budget, search->trials.effort);
}

/* Returns NULL if the changes turn out to miss no demand. */
static Node *
make_node (Search *search, const SpoorChangeSet *changes, SpoorDemands demands)
{
  g_autoptr (SpoorMazeLevel) level = spoor_changes_apply (changes, search->level);
  g_autoptr (GArray) list = NULL;
  g_auto (SpoorClues) clues;
  bool is_whole;
  Node *node;

  if (!spoor_trials_diagnose (&search->trials, changes, demands, &clues))
    return NULL;
  list = spoor_list_changes (level, search->numbers, &clues, &is_whole);
  search->is_whole &= is_whole;
  node = g_new (Node, 1);
  *node = (Node){ *changes, demands, clues.shortfall, g_array_new (FALSE, FALSE, sizeof (Option)),
                  .round = FIRST_ROUND };
  for (guint i = 0; i < list->len; i++)
    if (!spoor_changes_clash (changes, &g_array_index (list, SpoorChange, i)))
      node->n_open =
          g_array_append_vals (node->options, &(Option){ g_array_index (list, SpoorChange, i) }, 1)->len;
  return node;
}

static guint
count_akin (const GArray *ratings, guint end, const SpoorChangeSet *changes)
{
  guint count = 0;

  for (guint i = 0; i < end; i++)
    {
      const SpoorChangeSet *other = &g_array_index (ratings, SpoorRating, i).changes;

      count += g_array_index (ratings, SpoorRating, i).broken == 0 && other->len == changes->len &&
               spoor_change_is_akin (&other->list[other->len - 1], &changes->list[changes->len - 1]);
    }
  return count;
}

/* Whether a mend that is known makes these changes needless. */
static bool
is_covered (const Search *search, const SpoorChangeSet *changes)
{
  for (guint i = 0; i < search->ratings->len; i++)
    {
      const SpoorRating *rating = &g_array_index (search->ratings, SpoorRating, i);

      if ((rating->broken == 0 || rating->changes.len == changes->len) &&
          spoor_changes_contain (changes, &rating->changes))
        return true;
    }
  return false;
}

/* An early change may have been made needless by a later one. */
static void
drop_needless (Search *search, SpoorChangeSet *changes, SpoorDemands demands, guint64 allowance, GArray **win)
{
  for (guint i = changes->len - 1; i-- > 0;)
    {
      SpoorChangeSet fewer = *changes;
      GArray *other = NULL;

      memmove (&fewer.list[i], &fewer.list[i + 1], (--fewer.len - i) * sizeof (SpoorChange));
      if (spoor_trials_run (&search->trials, &fewer, demands, 4 * allowance, &other) != SPOOR_TRIAL_PASSED)
        continue;
      g_array_unref (*win);
      *win = other;
      *changes = fewer;
    }
}

static void
keep_mend (Search *search, SpoorChangeSet changes, SpoorDemands demands, guint64 allowance, GArray *win)
{
  SpoorRating rating;

  drop_needless (search, &changes, demands, allowance, &win);
  if (is_covered (search, &changes))
    {
      g_array_unref (win);
      return;
    }
  rating = spoor_rate_mend (&search->trials, search->level, search->passing, &changes, demands, win);
  g_array_append_val (search->ratings, rating);
  if (rating.broken == 0 && search->last_effort == 0)
    search->last_effort = search->trials.effort + search->trials.effort / 2 + EFFORT_FOR_BETTER;
}

static void
try_options (Search *search, Node *node)
{
  for (guint i = 0; i < node->options->len && !is_over (search); i++)
    {
      Option *option = &g_array_index (node->options, Option, i);
      guint64 allowance = node->round / (i + RANK_OFFSET);
      SpoorChangeSet changes = extend (node, option);
      GArray *win = NULL;

      if (allowance < LEAST_ALLOWANCE)
        break;
      if (option->result != SPOOR_TRIAL_UNDECIDED || allowance < 3 * option->allowance)
        continue;
      search->n_tried += option->allowance == 0;
      option->allowance = allowance;
      option->result = is_covered (search, &changes) ||
                               count_akin (search->ratings, search->ratings->len, &changes) >= MAX_AKIN_FOUND
                           ? SPOOR_TRIAL_USELESS
                           : spoor_trials_run (&search->trials, &changes, node->demands, allowance, &win);
      node->n_open -= option->result != SPOOR_TRIAL_UNDECIDED;
      if (win != NULL)
        keep_mend (search, changes, node->demands, allowance, win);
    }
  node->round = MIN (2 * node->round, G_MAXUINT64 / 4);
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  const Node *first = *(Node *const *) a;
  const Node *second = *(Node *const *) b;
  int more_met = __builtin_popcount (second->demands) - __builtin_popcount (first->demands);

  return more_met != 0 ? more_met
                       : (first->shortfall > second->shortfall) - (first->shortfall < second->shortfall);
}

/* A mend that breaks an intent goes on with that as a further demand. */
static SpoorDemands
find_next_demand (const Search *search, const SpoorChangeSet *changes)
{
  for (guint i = 0; i < search->ratings->len; i++)
    {
      const SpoorRating *rating = &g_array_index (search->ratings, SpoorRating, i);

      if (spoor_changes_contain (changes, &rating->changes))
        return rating->broken & -rating->broken;
    }
  return 0;
}

/* Looks into the next few options that were not enough, and goes on from those that came nearest. Returns
 * whether there were any. */
static bool
branch (Search *search, Node *node)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (free_node);
  guint n_seen = 0;

  for (guint i = 0; i < node->options->len && n_seen < BRANCH_CANDIDATES && !is_over (search); i++)
    {
      Option *option = &g_array_index (node->options, Option, i);
      SpoorChangeSet changes = extend (node, option);
      Node *child;

      if (option->has_branched || option->allowance == 0 || option->result == SPOOR_TRIAL_USELESS)
        continue;
      option->has_branched = true;
      n_seen++;
      child = make_node (search, &changes, node->demands | find_next_demand (search, &changes));
      if (child != NULL)
        g_ptr_array_add (children, child);
    }
  g_ptr_array_sort (children, compare_nodes);
  for (guint i = 0; i < BRANCHES && children->len > 0; i++)
    g_ptr_array_add (search->nodes, g_ptr_array_steal_index (children, 0));
  return n_seen > 0;
}

/* Returns whether there is more to do. */
static bool
play_round (Search *search)
{
  bool is_open = false;

  for (guint i = 0, end = search->nodes->len; i < end && !is_over (search); i++)
    {
      Node *node = search->nodes->pdata[i];

      if (node->n_open > 0 &&
          (i == 0 ||
           node->round <= ((Node *) search->nodes->pdata[0])->round >> BRANCH_DISCOUNT * node->changes.len ||
           ((Node *) search->nodes->pdata[0])->n_open == 0))
        try_options (search, node);
      is_open |= node->n_open > 0;
      if (search->last_effort == 0 && node->changes.len + 1 < SPOOR_MAX_MEND_STEPS &&
          search->nodes->len < MAX_NODES &&
          (node->n_open == 0 || node->round > EFFORT_BEFORE_BRANCHING ||
           (i > 0 && node->round > FIRST_ROUND)))
        is_open |= branch (search, node);
    }
  return is_open && !is_over (search);
}

static void
list_best (Search *search, SpoorMendReport *report)
{
  g_array_sort (search->ratings, spoor_ratings_compare);
  for (guint i = 0; i < search->ratings->len; i++)
    {
      const SpoorRating *rating = &g_array_index (search->ratings, SpoorRating, i);

      if (report->mends->len < SPOOR_MAX_MENDS &&
          count_akin (search->ratings, i, &rating->changes) < MAX_AKIN_LISTED)
        g_ptr_array_add (report->mends, rating->mend);
      else
        spoor_mend_free (rating->mend);
    }
}

static GArray *
list_passing_runs (SpoorWorkspace *workspace, GCancellable *cancellable)
{
  GArray *passing = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < workspace->level->runs->len; i++)
    if (spoor_run_replay (workspace->level->runs->pdata[i], workspace, cancellable).passed)
      g_array_append_val (passing, i);
  return passing;
}

static SpoorBudget
take_a_third (const SpoorBudget *budget)
{
  SpoorBudget share = *budget;

  share.deadline -= (budget->deadline - g_get_monotonic_time ()) / 3 * 2;
  share.any_win = share.skips_progress = true;
  return share;
}

/* Returns whether there is something to mend, and else sets the outcome. */
static bool
find_broken_intent (Search *search, SpoorWorkspace *workspace, SpoorMendReport *report, SpoorDemands *demands)
{
  SpoorBudget budget = take_a_third (&search->trials.budget);
  g_autoptr (GArray) judgements = spoor_intents_judge (workspace, &budget);

  report->outcome = spoor_judgements_count (judgements, SPOOR_INTENT_BROKEN) > 0      ? SPOOR_MEND_NONE
                    : spoor_judgements_count (judgements, SPOOR_INTENT_UNDECIDED) > 0 ? SPOOR_MEND_UNDECIDED
                                                                                      : SPOOR_MEND_NOT_NEEDED;
  for (guint i = 0; i < judgements->len && *demands == 0; i++)
    {
      const SpoorJudgement *judgement = &g_array_index (judgements, SpoorJudgement, i);
      g_autofree char *intent = spoor_intent_describe (workspace->level->intents->pdata[i], workspace->level);
      char *without[2];
      SpoorRestriction restriction =
          spoor_intent_get_restriction (workspace->level->intents->pdata[i], without);

      if (judgement->status !=
          (report->outcome == SPOOR_MEND_NONE ? SPOOR_INTENT_BROKEN : SPOOR_INTENT_UNDECIDED))
        continue;
      g_free (report->trouble);
      report->trouble = g_strdup_printf ("%s. %s.", intent, judgement->reason);
      if (judgement->status == SPOOR_INTENT_BROKEN &&
          spoor_restriction_check (&restriction, workspace->level, NULL))
        *demands = 1U << i;
      if (judgement->win != NULL)
        g_ptr_array_add (search->trials.wins, g_array_ref (judgement->win));
    }
  if (report->trouble == NULL)
    report->trouble = g_strdup (_ ("Nothing needs mending: the level can be won, and no intent is broken."));
  return *demands != 0;
}

static bool
find_trouble (Search *search, SpoorWorkspace *workspace, SpoorMendReport *report, SpoorDemands *demands)
{
  SpoorBudget budget = take_a_third (&search->trials.budget);
  g_autoptr (SpoorSolution) solution = spoor_solve (workspace, NULL, &budget);

  if (solution->moves != NULL)
    {
      g_ptr_array_add (search->trials.wins, g_array_ref (solution->moves));
      return find_broken_intent (search, workspace, report, demands);
    }
  report->trouble = g_strdup (solution->verdict == SPOOR_VERDICT_IMPOSSIBLE
                                  ? _ ("The level cannot be won.")
                                  : _ ("No win was found, though it is not proved that there is none."));
  return true;
}

static void
run (Search *search, SpoorMendReport *report)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&search->level->base, NULL);
  SpoorDemands demands = 0;
  Node *root;

  if (!find_trouble (search, workspace, report, &demands))
    return;
  search->passing = list_passing_runs (workspace, search->trials.budget.cancellable);
  root = make_node (search, &(SpoorChangeSet){ .len = 0 }, demands);
  if (root != NULL)
    g_ptr_array_add (search->nodes, root);
  while (play_round (search))
    continue;
  list_best (search, report);
  report->n_tried = search->n_tried;
  report->outcome = report->mends->len > 0 ? SPOOR_MEND_FOUND
                    : root != NULL && root->n_open == 0 && search->is_whole && !is_over (search)
                        ? SPOOR_MEND_NONE
                        : SPOOR_MEND_UNDECIDED;
  g_array_unref (search->passing);
}

bool
spoor_maze_mend (SpoorLevel *level, const SpoorBudget *budget, SpoorMendReport *report, GError **error)
{
  g_autoptr (SpoorMazeLevel) bare = spoor_maze_level (spoor_level_copy (level));
  g_autoptr (GPtrArray) wins = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) numbers = spoor_numbers_list (level);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (free_node);
  g_autoptr (GArray) ratings = g_array_new (FALSE, FALSE, sizeof (SpoorRating));

  if (spoor_grid_count_tiles (&bare->grid) > SPOOR_MAX_MENDED_TILES)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                   _ ("mends are sought only in a level of at most %d tiles"), SPOOR_MAX_MENDED_TILES);
      return false;
    }
  g_ptr_array_set_size (bare->base.runs, 0);
  run (&(Search){ spoor_maze_level (level),
                  { bare, *budget, wins },
                  numbers,
                  .nodes = nodes,
                  .ratings = ratings,
                  .is_whole = true },
       report);
  return true;
}
