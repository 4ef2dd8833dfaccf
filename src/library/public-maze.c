#include "library/public.h"
#include "maze/explain/explain.h"
#include "maze/play/step.h"

G_STATIC_ASSERT ((int) SPOOR_SIM_UP == SPOOR_UP && (int) SPOOR_SIM_DOWN == SPOOR_DOWN &&
                 (int) SPOOR_SIM_LEFT == SPOOR_LEFT && (int) SPOOR_SIM_RIGHT == SPOOR_RIGHT &&
                 (int) SPOOR_SIM_NONE == SPOOR_DIRECTION_NONE && (int) SPOOR_SIM_ACTION == SPOOR_CHOICE_ACT);
G_STATIC_ASSERT ((int) SPOOR_SIM_OF_LEVEL == SPOOR_OF_LEVEL &&
                 (int) SPOOR_SIM_OF_EACH_PLAYER == SPOOR_OF_EACH_PLAYER &&
                 (int) SPOOR_SIM_OF_EACH_ENEMY == SPOOR_OF_EACH_ENEMY);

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

static const SpoorConduct *
get_conduct (const SpoorSim *sim, guint enemy, guint role, guint mode)
{
  return &((const SpoorMazeWorkspace *) sim->workspace)->roles[enemy].modes[role][mode].conduct;
}

static const char **
list_rules (const SpoorSim *sim, const SpoorTrace *trace)
{
  const char **rules = g_atomic_rc_box_alloc0 ((get_state (sim)->n_enemies + 1) * sizeof *rules);

  for (guint i = 0; i < trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (trace->events, SpoorEvent, i);

      if (event->type == SPOOR_EVENT_DECIDED)
        rules[event->actor] =
            event->subject != SPOOR_NO_RULE
                ? spoor_rules_get (get_conduct (sim, event->actor, event->role, event->mode)->rules,
                                   event->subject)
                      ->name
                : NULL;
    }
  return rules;
}

const SpoorSimKind spoor_maze_sim_kind = { &spoor_maze_kind, get_bounds, count_players, get_player,
                                           list_rules };

bool
spoor_sim_step (SpoorSim *sim, const SpoorSimDirection *moves, int n_moves)
{
  SpoorMove move = { { 0 } };

  for (int i = 0; i < MIN (n_moves, SPOOR_MAX_PLAYERS); i++)
    spoor_move_set_choice (&move, i,
                           (guint) moves[i] <= SPOOR_CHOICE_ACT ? (guint) moves[i] : SPOOR_DIRECTION_NONE);
  return get_level (sim) != NULL && spoor_sim_advance (sim, &move);
}

static const SpoorTileType *
get_type (const SpoorSim *sim, int x, int y)
{
  const SpoorMazeLevel *level = get_level (sim);

  return level != NULL ? spoor_maze_type_at (level, get_state (sim), (SpoorTile){ x, y })
                       : &spoor_terrains[SPOOR_WALL];
}

char
spoor_sim_get_tile (const SpoorSim *sim, int x, int y)
{
  const SpoorTileType *type = get_type (sim, x, y);

  return (spoor_tile_type_is_built_in (type) ? type : &spoor_terrains[type->like])->letter;
}

const char *
spoor_sim_get_tile_name (const SpoorSim *sim, int x, int y)
{
  return get_type (sim, x, y)->name;
}

const char *
spoor_sim_get_action_name (const SpoorSim *sim)
{
  return get_level (sim) != NULL && get_level (sim)->action != NULL ? get_level (sim)->action->name : NULL;
}

bool
spoor_sim_can_act (const SpoorSim *sim, int player)
{
  return spoor_sim_get_action_name (sim) != NULL && player >= 0 && player < count_players (sim) &&
         spoor_maze_meets_needs ((const SpoorMazeWorkspace *) sim->workspace, get_state (sim), player,
                                 SPOOR_NO_TERRAIN);
}

int
spoor_sim_count_counters (const SpoorSim *sim)
{
  return get_level (sim) != NULL ? (int) get_level (sim)->n_counters : 0;
}

bool
spoor_sim_get_counter (const SpoorSim *sim, int index, SpoorSimCounter *counter)
{
  const SpoorCounter *own =
      index >= 0 && index < spoor_sim_count_counters (sim) ? get_level (sim)->counters[index] : NULL;

  if (own != NULL)
    *counter = (SpoorSimCounter){ own->name, (SpoorSimOwner) own->each, own->max, own->timer, own->show };
  return own != NULL;
}

int
spoor_sim_get_count (const SpoorSim *sim, int index, int owner)
{
  SpoorSimCounter counter;

  if (!spoor_sim_get_counter (sim, index, &counter) ||
      (counter.each != SPOOR_SIM_OF_LEVEL &&
       (guint) owner >= spoor_maze_count_owners (get_level (sim), index)))
    return -1;
  return spoor_maze_get_count (get_level (sim), get_state (sim), index, owner);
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

const char *
spoor_sim_get_enemy_mode (const SpoorSim *sim, int index)
{
  const SpoorEnemyState *enemy =
      index >= 0 && index < spoor_sim_count_enemies (sim) ? &get_state (sim)->enemies[index] : NULL;

  return enemy != NULL ? get_conduct (sim, index, enemy->role, enemy->mode)->name : NULL;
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
    .rule = sim->rules != NULL ? sim->rules[index] : NULL,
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
