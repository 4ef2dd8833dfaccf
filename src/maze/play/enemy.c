/* An enemy's turn: it forgets, looks, checks its transitions, gains energy, and spends it on steps. */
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

static SpoorViewer
get_viewer (const SpoorDecision *decision)
{
  return (SpoorViewer){ decision->mode->conduct.sight, decision->enemy->at, decision->enemy->facing };
}

/* Sight by itself lets a wall be seen from afar, but not a player who is in one. */
static bool
is_hidden (const SpoorDecision *decision, SpoorTile player)
{
  const SpoorTurn *turn = decision->turn;

  return spoor_tile_distance2 (decision->enemy->at, player) > 1 &&
         spoor_type_set_has (turn->workspace->hiding,
                             spoor_maze_terrain_at (turn->level, turn->state, player));
}

void
spoor_decision_note_look (const SpoorDecision *decision)
{
  const SpoorTurn *turn = decision->turn;
  const SpoorViewer viewer = get_viewer (decision);
  SpoorLook *look = &get_enemy_trace (decision)->look;

  *look = (SpoorLook){ .happened = true, viewer.at, viewer.facing, viewer.sight };
  for (guint i = 0; i < turn->state->n_players; i++)
    {
      SpoorView *view = &look->players[i];

      *view = spoor_maze_view (turn->level, turn->state, &viewer, turn->state->players[i].at);
      if (!spoor_maze_is_exposed (turn->state, i))
        view->verdict = SPOOR_VIEW_NOT_EXPOSED;
      else if (view->verdict == SPOOR_VIEW_CLEAR && is_hidden (decision, view->tile))
        *view = (SpoorView){ SPOOR_VIEW_IN_HEDGE, view->tile, SPOOR_NO_TILE,
                             spoor_maze_get_drawn_type (turn->level, view->tile) };
    }
}

static void
look (const SpoorDecision *decision)
{
  const SpoorMazeState *state = decision->turn->state;
  SpoorEnemyState *enemy = decision->enemy;
  const SpoorViewer viewer = get_viewer (decision);
  gint64 nearest = G_MAXINT64;
  int seen = SPOOR_NOBODY;

  for (guint i = 0; i < state->n_players; i++)
    {
      gint64 distance2 = spoor_tile_distance2 (enemy->at, state->players[i].at);

      if (distance2 < nearest && spoor_maze_is_exposed (state, i) &&
          spoor_maze_can_see (decision->turn->level, state, &viewer, state->players[i].at) &&
          !is_hidden (decision, state->players[i].at))
        {
          nearest = distance2;
          seen = (int) i;
        }
    }
  if (decision->turn->is_full)
    spoor_decision_note_look (decision);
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
  const SpoorSight *sight = decision->mode->conduct.sight;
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

void
spoor_decision_note_moment (const SpoorDecision *decision, SpoorStepTrace *step)
{
  const SpoorTurn *turn = decision->turn;
  const SpoorPlayerState *quarry = spoor_decision_find_quarry (decision);
  const SpoorEnemyTrace *so_far = get_enemy_trace (decision);
  SpoorWalker walker = spoor_decision_get_walker (decision);

  *step = (SpoorStepTrace){
    .enemy = decision->index,
    .number = decision->number,
    .brain = turn->workspace->roles[decision->index].brains[decision->enemy->role],
    .conduct = decision->mode->conduct,
    .ignores = decision->mode->ignores,
    .before = *decision->enemy,
    .after = *decision->enemy,
    .look = so_far->look,
    .quarry = (int) (quarry - turn->state->players),
    .quarry_state = *quarry,
    .noise = so_far->noise,
    .alarm = so_far->alarm,
    .first_rule = turn->trace->rules->len,
    .rule = SPOOR_NO_RULE,
    .move = SPOOR_DIRECTION_NONE,
  };
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    step->strides[direction] = spoor_walker_step (&walker, decision->enemy->at, direction);
}

static void
open_step (const SpoorDecision *decision)
{
  SpoorTurn *turn = decision->turn;

  turn->step = spoor_trace_begin_step (&turn->trace->base, &turn->state->base);
  if (!turn->is_full)
    return;
  g_array_set_size (turn->trace->steps, turn->step + 1);
  spoor_decision_note_moment (decision, get_step_trace (turn));
  get_enemy_trace (decision)->n_steps++;
}

static void
record_decision (const SpoorDecision *decision, int rule, const SpoorRuleTrace *chosen)
{
  SpoorTurn *turn = decision->turn;
  SpoorEvent *event = spoor_turn_record_enemy (turn, SPOOR_EVENT_DECIDED, decision->index, rule);
  SpoorWalker walker = spoor_decision_get_walker (decision);

  event->detail = decision->move;
  event->value = spoor_walker_get_terrain (&walker, decision->enemy->at);
  if (decision->move != SPOOR_DIRECTION_NONE)
    event->flags = SPOOR_EVENT_STEPPED | (turn->level->types[event->value]->portal ? SPOOR_EVENT_PORTAL : 0);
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

/* What the tile does is settled before the enemy's being there changes anything. */
static void
arrive (const SpoorDecision *decision, SpoorTile from)
{
  SpoorTurn *turn = decision->turn;
  const SpoorMazeWorkspace *workspace = turn->workspace;
  SpoorTile at = decision->enemy->at;
  SpoorTerrain terrain = spoor_maze_untaken_at (turn->level, turn->state, at);
  SpoorTypeSet live_traps = workspace->traps & ~decision->mode->ignores & ~turn->state->inactive;

  if (workspace->watched != 0 &&
      (workspace->watched & (spoor_type_set_of (terrain) |
                             spoor_type_set_of (spoor_maze_untaken_at (turn->level, turn->state, from)))))
    spoor_turn_refresh (turn);
  if (spoor_type_set_has (live_traps, terrain))
    spoor_cause_run (&(SpoorCause){ turn, terrain, (int) decision->index, SPOOR_NOBODY, at },
                     workspace->types[terrain].effects);
}

static void
take_step (SpoorDecision *decision, bool is_looking)
{
  SpoorTurn *turn = decision->turn;
  SpoorMazeState *state = turn->state;
  SpoorEnemyState *enemy = decision->enemy;
  SpoorTile from = enemy->at;
  SpoorRuleTrace chosen;
  int rule;

  if (turn->trace != NULL)
    open_step (decision);
  enemy->energy -= SPOOR_ENERGY_PER_STEP;
  rule = spoor_decide (decision, &chosen);
  spoor_turn_heed_interrupt (turn);
  if (decision->move != SPOOR_DIRECTION_NONE)
    {
      enemy->at = spoor_decision_get_arrival (decision, decision->move);
      enemy->facing = decision->move;
    }
  if (turn->trace != NULL)
    record_decision (decision, rule, &chosen);
  if ((turn->workspace->traps | turn->workspace->watched) != 0 && decision->move != SPOOR_DIRECTION_NONE)
    arrive (decision, from);

  for (guint i = 0; i < state->n_players; i++)
    if (G_UNLIKELY (spoor_tile_equal (state->players[i].at, enemy->at)) && state->players[i].lives > 0 &&
        spoor_turn_is_on (turn))
      {
        spoor_turn_meet (turn, i, decision->index, SPOOR_ON_TOUCH);
        decision->mode = spoor_maze_workspace_get_mode (turn->workspace, state, decision->index);
      }
  if (spoor_turn_is_on (turn))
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

  turn->step = SPOOR_WHOLE_TURN;
  if (roles->brains[decision->enemy->role] !=
      spoor_maze_workspace_get_brain (turn->workspace, decision->index, turn->state->base.turn - 1))
    spoor_turn_record_enemy (turn, SPOOR_EVENT_SWITCHED, decision->index, decision->enemy->role);
  if (!turn->is_full)
    return;
  get_enemy_trace (decision)->acted = true;
  get_enemy_trace (decision)->first_step = turn->trace->steps->len;
}

static void
note_pace (const SpoorDecision *decision, bool is_looking)
{
  SpoorEnemyTrace *trace = get_enemy_trace (decision);

  trace->is_looking = is_looking;
  trace->is_stalled = decision->enemy->stall > 0;
  trace->speed = spoor_conduct_get_speed (&decision->mode->conduct, decision->turn->state->base.turn);
}

void
spoor_turn_run_enemy (SpoorTurn *turn, guint index)
{
  SpoorEnemyState *enemy = &turn->state->enemies[index];
  SpoorDecision decision = { turn, enemy, index, SPOOR_NOBODY,
                             .mode = spoor_maze_workspace_get_mode (turn->workspace, turn->state, index) };
  bool is_looking;

  if (turn->trace != NULL)
    open_enemy_trace (&decision);
  is_looking = open_eyes (&decision);
  forget (enemy);
  if (is_looking)
    look (&decision);
  if (decision.mode->on_turn.len > 0 || turn->is_full)
    spoor_decision_check (&decision);
  if (turn->is_full)
    note_pace (&decision, is_looking);
  if (!spoor_turn_is_on (turn))
    return;

  if (G_UNLIKELY (enemy->stall > 0))
    enemy->stall--;
  else if (decision.mode->energy >= 0)
    enemy->energy += decision.mode->energy;
  else
    enemy->energy += spoor_maze_workspace_get_stint (turn->workspace, index, turn->state->base.turn)->energy;
  for (; enemy->energy >= SPOOR_ENERGY_PER_STEP && spoor_turn_is_on (turn); decision.number++)
    take_step (&decision, is_looking);
}
