/* An enemy's turn: it forgets, looks, gains energy, and spends it on steps. */
#include "maze/brain/rules.h"
#include "maze/play/turn-private.h"

static SpoorEnemyTrace *
get_enemy_trace (const SpoorDecision *decision)
{
  g_assert (decision->turn->trace != NULL);
  return &g_array_index (decision->turn->trace->enemies, SpoorEnemyTrace, decision->index);
}

static inline void
forget (SpoorEnemyState *enemy)
{
  if (spoor_tile_equal (enemy->at, enemy->alarm))
    enemy->alarm = enemy->last_seen = SPOOR_NO_TILE;
  if (spoor_tile_equal (enemy->at, enemy->last_seen))
    enemy->last_seen = SPOOR_NO_TILE;
  if (spoor_tile_equal (enemy->at, enemy->noise))
    enemy->noise = SPOOR_NO_TILE;
}

static void
set_seen (const SpoorDecision *decision, int player)
{
  SpoorEnemyState *enemy = decision->enemy;
  SpoorTurn *turn = decision->turn;

  if (turn->trace != NULL && player != enemy->sees)
    {
      if (enemy->sees != SPOOR_NOBODY)
        spoor_turn_record (turn, SPOOR_EVENT_LOST_SIGHT, decision->index, enemy->sees, enemy->at);
      if (player != SPOOR_NOBODY)
        spoor_turn_record (turn, SPOOR_EVENT_SIGHTED, decision->index, player,
                           turn->state->players[player].at);
    }
  enemy->sees = player;
}

static void
record_look (const SpoorDecision *decision, const SpoorViewer *viewer)
{
  const SpoorTurn *turn = decision->turn;
  SpoorLook *look = &get_enemy_trace (decision)->look;

  *look = (SpoorLook){ .happened = true, viewer->at, viewer->facing };
  for (guint i = 0; i < turn->state->n_players; i++)
    {
      look->players[i] = spoor_maze_view (turn->level, turn->state, viewer, turn->state->players[i].at);
      if (!spoor_maze_is_exposed (turn->state, i))
        look->players[i].verdict = SPOOR_VIEW_NOT_EXPOSED;
    }
}

static void
look (const SpoorDecision *decision)
{
  const SpoorMazeState *state = decision->turn->state;
  SpoorEnemyState *enemy = decision->enemy;
  const SpoorViewer viewer = { &decision->brain->sight, enemy->at, enemy->facing };
  gint64 nearest = G_MAXINT64;
  int seen = SPOOR_NOBODY;

  for (guint i = 0; i < state->n_players; i++)
    {
      gint64 distance2 = spoor_tile_distance2 (enemy->at, state->players[i].at);

      if (distance2 < nearest && spoor_maze_is_exposed (state, i) &&
          spoor_maze_can_see (decision->turn->level, state, &viewer, state->players[i].at))
        {
          nearest = distance2;
          seen = (int) i;
        }
    }
  if (decision->turn->is_full)
    record_look (decision, &viewer);
  set_seen (decision, seen);
  if (seen == SPOOR_NOBODY)
    return;
  enemy->last_seen = state->players[seen].at;
  enemy->noise = SPOOR_NO_TILE;
  enemy->awake = true;
}

/* Returns whether this is a looking turn. */
static bool
open_eyes (const SpoorDecision *decision)
{
  const SpoorMazeState *state = decision->turn->state;
  const SpoorSight *sight = &decision->brain->sight;
  SpoorEnemyState *enemy = decision->enemy;

  if (sight->shape == SPOOR_SIGHT_NONE)
    {
      if (enemy->sees != SPOOR_NOBODY)
        set_seen (decision, SPOOR_NOBODY);
      return false;
    }
  if (state->base.turn % (spoor_tile_exists (enemy->last_seen) ? sight->every_tracking : sight->every) != 0)
    return false;

  /* It saw which way they went. */
  if (sight->tracks_exit && enemy->sees != SPOOR_NOBODY && spoor_maze_is_exposed (state, enemy->sees))
    enemy->last_seen = state->players[enemy->sees].at;
  return true;
}

static SpoorStepTrace *
get_step_trace (const SpoorTurn *turn)
{
  g_assert (turn->trace != NULL);
  return &g_array_index (turn->trace->steps, SpoorStepTrace, turn->step);
}

static void
open_step (const SpoorDecision *decision)
{
  SpoorTurn *turn = decision->turn;
  const SpoorPlayerState *quarry = spoor_decision_find_quarry (decision);
  SpoorStepTrace *step;

  turn->step = spoor_trace_begin_step (&turn->trace->base, &turn->state->base);
  if (!turn->is_full)
    return;
  g_array_set_size (turn->trace->steps, turn->step + 1);
  step = get_step_trace (turn);
  step->enemy = decision->index;
  step->number = decision->number;
  step->brain = decision->brain;
  step->before = *decision->enemy;
  step->look = get_enemy_trace (decision)->look;
  step->quarry = (int) (quarry - turn->state->players);
  step->quarry_state = *quarry;
  step->first_rule = turn->trace->rules->len;
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    step->neighbours[direction] = spoor_maze_terrain_at (
        turn->level, turn->state, spoor_maze_next_tile (turn->level, decision->enemy->at, direction));
  get_enemy_trace (decision)->n_steps++;
}

static void
record_decision (const SpoorDecision *decision, int rule, const SpoorRuleTrace *chosen)
{
  SpoorTurn *turn = decision->turn;
  GArray *events = turn->trace->base.events;
  SpoorEvent *event;

  spoor_turn_record (turn, SPOOR_EVENT_DECIDED, decision->index, rule, decision->enemy->at);
  event = &g_array_index (events, SpoorEvent, events->len - 1);
  event->detail = decision->move;
  event->flags = decision->move != SPOOR_DIRECTION_NONE ? SPOOR_EVENT_STEPPED : 0;
  if (rule != SPOOR_NO_RULE)
    event->flags |= (chosen->tie_break != SPOOR_TIE_NONE ? SPOOR_EVENT_TIE : 0) |
                    (chosen->n_choices > 1 ? SPOOR_EVENT_DICE : 0) |
                    (spoor_rule_is_pursuit (decision->rule) ? SPOOR_EVENT_PURSUIT : 0);
  if (!turn->is_full)
    return;
  get_step_trace (turn)->rule = rule;
  get_step_trace (turn)->move = decision->move;
  get_step_trace (turn)->n_rules = turn->trace->rules->len - get_step_trace (turn)->first_rule;
}

static void
take_step (SpoorDecision *decision, bool is_looking)
{
  SpoorTurn *turn = decision->turn;
  SpoorMazeState *state = turn->state;
  SpoorEnemyState *enemy = decision->enemy;
  SpoorRuleTrace chosen;
  int rule;

  if (turn->trace != NULL)
    open_step (decision);
  enemy->energy -= SPOOR_ENERGY_PER_STEP;
  rule = spoor_decide (decision, &chosen);
  if (decision->move != SPOOR_DIRECTION_NONE)
    {
      enemy->at = spoor_maze_next_tile (turn->level, enemy->at, decision->move);
      enemy->facing = decision->move;
    }
  if (turn->trace != NULL)
    record_decision (decision, rule, &chosen);

  for (guint i = 0; i < state->n_players; i++)
    if (spoor_tile_equal (state->players[i].at, enemy->at) && spoor_maze_is_exposed (state, i))
      spoor_turn_catch (turn, i, decision->index);
  if (state->base.status == SPOOR_STATUS_PLAYING)
    {
      forget (enemy);
      if (is_looking)
        look (decision);
    }
  if (turn->is_full)
    get_step_trace (turn)->after = *enemy;
}

static void
open_enemy_trace (const SpoorDecision *decision)
{
  SpoorTurn *turn = decision->turn;
  const SpoorRoles *roles = &turn->workspace->roles[decision->index];
  guint number = turn->state->base.turn;

  turn->step = SPOOR_WHOLE_TURN;
  if (decision->brain != spoor_maze_workspace_get_brain (turn->workspace, decision->index, number - 1))
    spoor_turn_record (turn, SPOOR_EVENT_SWITCHED, decision->index,
                       (int) spoor_enemy_get_role (roles->actor, roles->count, number), decision->enemy->at);
  if (turn->is_full)
    *get_enemy_trace (decision) = (SpoorEnemyTrace){ .acted = true,
                                                     .speed = spoor_brain_get_speed (decision->brain, number),
                                                     .first_step = turn->trace->steps->len };
}

void
spoor_turn_run_enemy (SpoorTurn *turn, guint index)
{
  SpoorEnemyState *enemy = &turn->state->enemies[index];
  const SpoorStint *stint = spoor_maze_workspace_get_stint (turn->workspace, index, turn->state->base.turn);
  SpoorDecision decision = { .turn = turn, .enemy = enemy, .brain = stint->brain, .index = index };
  bool is_looking;

  if (turn->trace != NULL)
    open_enemy_trace (&decision);
  is_looking = open_eyes (&decision);
  if (turn->is_full)
    get_enemy_trace (&decision)->is_looking = is_looking;
  forget (enemy);
  if (is_looking)
    look (&decision);

  enemy->energy += stint->energy;
  for (; enemy->energy >= SPOOR_ENERGY_PER_STEP && turn->state->base.status == SPOOR_STATUS_PLAYING;
       decision.number++)
    take_step (&decision, is_looking);
}
