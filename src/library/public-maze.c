#include "library/public.h"
#include "maze/explain/explain.h"
#include "maze/play/step.h"

G_STATIC_ASSERT ((int) SPOOR_SIM_UP == SPOOR_UP && (int) SPOOR_SIM_DOWN == SPOOR_DOWN &&
                 (int) SPOOR_SIM_LEFT == SPOOR_LEFT && (int) SPOOR_SIM_RIGHT == SPOOR_RIGHT &&
                 (int) SPOOR_SIM_NONE == SPOOR_DIRECTION_NONE);

/* NULL for another kind. */
static const SpoorMazeLevel *
get_level (const SpoorSim *sim)
{
  return spoor_maze_level (sim->workspace->level);
}

static const SpoorMazeState *
get_state (const SpoorSim *sim)
{
  return (const SpoorMazeState *) sim->state;
}

static SpoorArea
get_bounds (const SpoorSim *sim)
{
  return spoor_grid_get_area (&((const SpoorMazeLevel *) sim->workspace->level)->grid);
}

static int
count_players (const SpoorSim *sim)
{
  return (int) get_state (sim)->n_players;
}

static SpoorSimPlayer
get_player (const SpoorSim *sim, int index)
{
  const SpoorPlayerState *player = &get_state (sim)->players[index];

  return (SpoorSimPlayer){
    player->at.x,
    player->at.y,
    (SpoorSimDirection) player->facing,
    player->lives,
    player->score,
    spoor_maze_get_actor ((const SpoorMazeLevel *) sim->workspace->level, SPOOR_PLAYER, index)->properties
  };
}

const SpoorSimKind spoor_maze_sim_kind = { &spoor_maze_kind, get_bounds, count_players, get_player };

bool
spoor_sim_step (SpoorSim *sim, const SpoorSimDirection *moves, int n_moves)
{
  SpoorMove move = { { 0 } };

  for (int i = 0; i < MIN (n_moves, SPOOR_MAX_PLAYERS); i++)
    spoor_move_set_direction (&move, i, MIN ((guint) moves[i], SPOOR_DIRECTION_NONE));
  return get_level (sim) != NULL && spoor_sim_advance (sim, &move);
}

char
spoor_sim_get_tile (const SpoorSim *sim, int x, int y)
{
  const SpoorMazeLevel *level = get_level (sim);

  return spoor_terrains[level != NULL ? spoor_maze_terrain_at (level, get_state (sim), (SpoorTile){ x, y })
                                      : SPOOR_WALL]
      .letter;
}

bool
spoor_sim_has_dot (const SpoorSim *sim, int x, int y)
{
  const SpoorMazeLevel *level = get_level (sim);
  SpoorTile tile = { x, y };

  return level != NULL && spoor_grid_contains (&level->grid, tile) &&
         spoor_tile_set_has (&get_state (sim)->dots, tile);
}

int
spoor_sim_count_enemies (const SpoorSim *sim)
{
  return get_level (sim) != NULL ? (int) get_state (sim)->n_enemies : 0;
}

static const char *
find_last_rule (const SpoorMazeTrace *trace, int enemy)
{
  const SpoorEnemyTrace *turn = trace != NULL ? spoor_maze_trace_get_enemy (trace, enemy) : NULL;
  const SpoorStepTrace *step = turn != NULL && turn->n_steps > 0
                                   ? spoor_maze_trace_get_step (trace, turn->first_step + turn->n_steps - 1)
                                   : NULL;

  return step != NULL && step->rule != SPOOR_NO_RULE ? spoor_brain_get_rule (step->brain, step->rule)->name
                                                     : NULL;
}

bool
spoor_sim_get_enemy (const SpoorSim *sim, int index, SpoorSimEnemy *enemy)
{
  const SpoorMazeLevel *level = get_level (sim);
  const SpoorEnemyState *state;

  if (level == NULL || index < 0 || index >= spoor_sim_count_enemies (sim))
    return false;
  state = &get_state (sim)->enemies[index];
  *enemy = (SpoorSimEnemy){
    .x = state->at.x,
    .y = state->at.y,
    .facing = (SpoorSimDirection) state->facing,
    .sees = state->sees,
    .title = spoor_maze_get_enemy_title (level, index),
    .brain =
        spoor_maze_workspace_get_brain ((const SpoorMazeWorkspace *) sim->workspace, index, sim->state->turn)
            ->name,
    .rule = find_last_rule ((const SpoorMazeTrace *) spoor_sim_get_trace (sim), index),
    .properties = spoor_maze_get_actor (level, SPOOR_ENEMY, index)->properties,
  };
  return true;
}

static void
append_explanation (GString *text, const SpoorExplanation *explanation)
{
  g_string_append_printf (text, "%s. %s", explanation->headline, explanation->sentence);
  if (explanation->tie_break != NULL)
    g_string_append_printf (text, " %s", explanation->tie_break);
  if (explanation->roll != NULL)
    g_string_append_printf (text, " %s", explanation->roll);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < explanation->n_rules; i++)
    g_string_append_printf (text, "  %s: %s\n", explanation->rules[i].name, explanation->rules[i].reason);
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    g_string_append_printf (text, "  %s: %s\n", spoor_direction_get_title (direction),
                            explanation->options[direction].reason);
}

char *
spoor_sim_explain (const SpoorSim *sim, int enemy)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) spoor_sim_get_trace (sim);
  const SpoorEnemyTrace *turn;
  GString *text;

  if (trace == NULL || enemy < 0 || enemy >= spoor_sim_count_enemies (sim))
    return NULL;
  turn = spoor_maze_trace_get_enemy (trace, enemy);
  text = g_string_new (NULL);
  if (turn->n_steps == 0)
    {
      g_autofree char *reason = spoor_explain_rest (get_state (sim), trace, enemy);

      g_string_append_printf (text, "%s\n", reason);
    }
  for (guint i = 0; i < turn->n_steps; i++)
    {
      g_autoptr (SpoorExplanation) explanation =
          spoor_explain_step (get_level (sim), trace, turn->first_step + i);

      append_explanation (text, explanation);
    }
  return g_string_free (text, FALSE);
}
