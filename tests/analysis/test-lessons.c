/* Each labyrinth is about one of the guardian's habits, and cannot be won at anything like its pace without
 * it. */
#include "analysis/maze/goal-distance.h"
#include "analysis/maze/solver/key.h"
#include "core/run.h"
#include "support/games.h"
#include "support/mazes.h"

/* A win without the lesson may not come within this many turns of the level's own. */
#define SLACK 12

typedef enum
{
  NEARER_DOT,
  LONGER_TRAIL,
  TIE_ORDER,
  PICKING_UP,
  DEAD_END,
} Lesson;

typedef struct
{
  const char *level;
  Lesson lesson;
} Claim;

static bool
rule_shows (const SpoorRuleTrace *notes, const SpoorRule *rule, SpoorDirection move, Lesson lesson)
{
  bool has_longer_trail = false;
  bool has_dead_end = false;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      has_longer_trail |=
          move != SPOOR_DIRECTION_NONE && notes->options[direction].dots > notes->options[move].dots;
      has_dead_end |= notes->options[direction].verdict == SPOOR_OPTION_DEAD_END;
    }
  if (rule->action != SPOOR_DO_SCENT)
    return lesson == DEAD_END && has_dead_end;
  return (lesson == NEARER_DOT && has_longer_trail) ||
         (lesson == LONGER_TRAIL && notes->tie_break == SPOOR_TIE_MOST_DOTS) ||
         (lesson == TIE_ORDER && notes->tie_break == SPOOR_TIE_ORDER);
}

static bool
turn_shows (const SpoorMazeTrace *trace, Lesson lesson)
{
  for (guint i = 0; i < trace->steps->len; i++)
    {
      const SpoorStepTrace *step = &g_array_index (trace->steps, SpoorStepTrace, i);

      if (step->rule != SPOOR_NO_RULE &&
          rule_shows (&g_array_index (trace->rules, SpoorRuleTrace, step->first_rule + step->rule),
                      spoor_brain_get_rule (step->brain, step->rule), step->move, lesson))
        return true;
    }
  return false;
}

/* Plays a turn in a world without the lesson, or returns false if the turn relies on it. */
static bool
step_without (SpoorWorkspace *workspace,
              SpoorMazeState *state,
              SpoorDirection direction,
              Lesson lesson,
              SpoorTrace *trace)
{
  SpoorMove move = spoor_maze_move (0, direction);
  SpoorTile from = state->players[0].at;
  SpoorTile to = spoor_tile_ahead (from, direction, 1);
  bool keeps_dot =
      lesson == PICKING_UP && direction != SPOOR_DIRECTION_NONE && spoor_tile_set_has (&state->dots, to);

  if (keeps_dot)
    spoor_tile_set_put (&state->dots, to, false);
  spoor_step (workspace, &state->base, &move, trace);
  if (keeps_dot)
    spoor_tile_set_put (&state->dots, to, true);
  return !turn_shows ((const SpoorMazeTrace *) trace, lesson);
}

static bool
can_win_without (SpoorMazeLevel *level, Lesson lesson, guint turns)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_FULL);
  g_autoptr (SpoorGoalDistance) distance = spoor_goal_distance_new (level, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_maze_state_free);
  g_auto (SpoorKeyPlan) plan;

  spoor_key_plan_init (&plan, (SpoorMazeWorkspace *) workspace, NULL);
  g_ptr_array_add (queue, spoor_maze_state_new (level, 0));
  for (guint i = 0; i < queue->len; i++)
    for (SpoorDirection direction = 0; direction <= SPOOR_DIRECTION_NONE; direction++)
      {
        g_autoptr (SpoorMazeState) state = spoor_maze_state_copy (queue->pdata[i]);
        SpoorKey key;

        if (!step_without (workspace, state, direction, lesson, trace) ||
            state->base.status == SPOOR_STATUS_LOST)
          continue;
        if (state->base.status == SPOOR_STATUS_WON)
          return true;
        key = spoor_key_of (&plan, state, SPOOR_EVERY_TRAIL);
        if (state->base.turn + spoor_goal_distance_read (distance, state, 0, 0xF).steps <= turns &&
            g_hash_table_add (seen, g_memdup2 (&key, sizeof key)))
          g_ptr_array_add (queue, g_steal_pointer (&state));
      }
  return false;
}

static guint
count_winning_turns (const SpoorMazeLevel *level)
{
  return strlen (((const SpoorRun *) level->base.runs->pdata[0])->moves[0]);
}

static void
test_claim (gconstpointer data)
{
  const Claim *claim = data;
  g_autoptr (SpoorPack) pack = spoor_test_game ("labyrinth");
  SpoorMazeLevel *level = spoor_test_game_level (pack, claim->level);

  g_assert_false (can_win_without (level, claim->lesson, count_winning_turns (level) + SLACK));
}

/* So that the claims above are not true merely because this search never wins. */
static void
test_search_can_win (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("beginner");

  g_assert_true (can_win_without (level, DEAD_END, 51));
  g_assert_false (can_win_without (level, DEAD_END, 50));
}

int
main (int argc, char **argv)
{
  static const Claim claims[] = {
    { "The Nearer Dot", NEARER_DOT },
    { "The Longer Trail", LONGER_TRAIL },
    { "Up, Down, Left, Right", TIE_ORDER },
    { "Sweeping Up", PICKING_UP },
    { "Blind Alley", DEAD_END },
  };
  static const char *const paths[] = { "/lessons/nearer-dot-is-needed", "/lessons/longer-trail-is-needed",
                                       "/lessons/tie-order-is-needed", "/lessons/picking-up-dots-is-needed",
                                       "/lessons/dead-end-is-needed" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    g_test_add_data_func (paths[i], &claims[i], test_claim);
  g_test_add_func ("/lessons/beginner-needs-no-dead-end", test_search_can_win);
  return g_test_run ();
}
