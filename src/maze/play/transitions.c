/* Changes of mode, and the meetings that may cause them. */
#include "maze/play/turn-private.h"

/* A transition rolls its dice as if in this step. */
#define STEP_OF_CHECKS 255

static SpoorDecision
open_decision (SpoorTurn *turn, guint enemy)
{
  return (SpoorDecision){ turn,
                          &turn->state->enemies[enemy],
                          enemy,
                          SPOOR_NOBODY,
                          .mode = spoor_maze_workspace_get_mode (turn->workspace, turn->state, enemy),
                          .number = STEP_OF_CHECKS };
}

static void
begin_mode (SpoorTurn *turn, guint index, guint mode, int transition)
{
  SpoorEnemyState *enemy = &turn->state->enemies[index];
  guint old = enemy->mode;
  SpoorEvent *event;

  enemy->mode = mode;
  enemy->mode_began = turn->state->base.turn;
  if (turn->trace == NULL || turn->workspace->roles[index].brains[enemy->role]->modes->len == 0)
    return;
  event = spoor_turn_record_enemy (turn, SPOOR_EVENT_MODE, index, transition);
  event->detail = transition != SPOOR_NO_RULE ? (int) old : SPOOR_NO_MODE;
}

static void
fire (const SpoorDecision *decision, const SpoorBoundTransition *transition, int met)
{
  const SpoorEnemyState *enemy = decision->enemy;
  SpoorCause cause = { decision->turn, SPOOR_SOURCE_TRANSITION + transition->index, (int) decision->index,
                       met != SPOOR_NOBODY ? met : enemy->sees,
                       spoor_tile_exists (enemy->last_seen) ? enemy->last_seen : enemy->at };

  if (cause.player == SPOOR_NOBODY)
    cause.player = (int) (spoor_decision_find_quarry (decision) - decision->turn->state->players);
  begin_mode (decision->turn, decision->index, transition->to, transition->index);
  spoor_cause_run (&cause, transition->effects);
}

/* Tests all of them, to tell how near the later ones are too. */
static void
trace_transitions (SpoorDecision *decision, SpoorBoundTransitions transitions, SpoorStepTrace *check)
{
  for (guint i = 0; i < transitions.len; i++)
    {
      SpoorRuleTrace notes = { .transition = transitions.list[i].index,
                               .target = SPOOR_NO_TILE,
                               .pivot = SPOOR_NO_TILE,
                               .partner = SPOOR_NO_TILE };
      bool holds;

      decision->notes = &notes;
      decision->rule_index = notes.transition;
      holds = spoor_decision_trace_clauses (decision, transitions.list[i].when);
      decision->notes = NULL;
      notes.result = check->rule != SPOOR_NO_RULE ? SPOOR_RULE_NOT_REACHED
                     : holds                      ? SPOOR_RULE_CHOSEN
                                                  : SPOOR_RULE_FAILED;
      if (notes.result == SPOOR_RULE_CHOSEN)
        check->rule = (int) check->n_rules;
      g_array_append_val (decision->turn->trace->rules, notes);
      check->n_rules++;
    }
}

static SpoorStepTrace *
open_check (const SpoorDecision *decision)
{
  SpoorEnemyTrace *trace = &g_array_index (decision->turn->trace->enemies, SpoorEnemyTrace, decision->index);

  spoor_decision_note_moment (decision, &trace->check);
  return &trace->check;
}

static const SpoorBoundTransition *
find_fitting (SpoorDecision *decision, SpoorBoundTransitions transitions, SpoorTrigger trigger)
{
  for (const SpoorBoundTransition *transition = transitions.list;
       transition < transitions.list + transitions.len; transition++)
    {
      decision->rule_index = transition->index;
      if (transition->on <= trigger && spoor_decision_test (decision, transition->when))
        return transition;
    }
  return NULL;
}

void
spoor_decision_check (SpoorDecision *decision)
{
  const SpoorBoundTransition *transition;

  decision->number = STEP_OF_CHECKS;
  if (decision->turn->is_full)
    trace_transitions (decision, decision->mode->on_turn, open_check (decision));
  transition = find_fitting (decision, decision->mode->on_turn, SPOOR_ON_TURN);
  decision->number = 0;
  if (transition == NULL)
    return;
  fire (decision, transition, SPOOR_NOBODY);
  decision->mode =
      spoor_maze_workspace_get_mode (decision->turn->workspace, decision->turn->state, decision->index);
}

void
spoor_maze_probe_transitions (SpoorMazeWorkspace *workspace,
                              const SpoorMazeState *state,
                              guint enemy,
                              SpoorMazeTrace *trace)
{
  SpoorTurn turn = { workspace, workspace->level, (SpoorMazeState *) state, trace, .is_full = true };
  SpoorDecision decision = open_decision (&turn, enemy);
  SpoorStepTrace *check;

  g_array_set_size (trace->enemies, state->n_enemies);
  if (decision.mode->conduct.sight->shape != SPOOR_SIGHT_NONE)
    spoor_decision_note_look (&decision);
  check = open_check (&decision);
  trace_transitions (&decision, decision.mode->on_turn, check);
  trace_transitions (&decision, decision.mode->on_meeting, check);
}

void
spoor_turn_meet (SpoorTurn *turn, guint player, guint enemy, SpoorTrigger trigger)
{
  SpoorDecision decision = open_decision (turn, enemy);
  const SpoorBoundTransition *transition =
      decision.mode->on_meeting.len > 0 ? find_fitting (&decision, decision.mode->on_meeting, trigger) : NULL;
  SpoorMeeting outcome = SPOOR_MEETING_CATCH;

  if (transition != NULL)
    outcome = transition->on == SPOOR_ON_AMBUSH ? SPOOR_MEETING_AMBUSH : SPOOR_MEETING_TOUCH;
  else if (decision.mode->conduct.harmless)
    outcome = SPOOR_MEETING_HARMLESS;
  else if (!spoor_maze_is_exposed (turn->state, player))
    outcome = SPOOR_MEETING_SAFE;

  if (turn->trace != NULL)
    spoor_turn_record (turn, SPOOR_EVENT_MET, player, (int) enemy, decision.enemy->at)->detail = outcome;
  if (transition != NULL)
    fire (&decision, transition, (int) player);
  else if (outcome == SPOOR_MEETING_CATCH)
    spoor_turn_catch (turn, player, (int) enemy);
}

static void
switch_brain (SpoorTurn *turn, guint index, guint role)
{
  const SpoorRoles *roles = &turn->workspace->roles[index];
  SpoorEnemyState *enemy = &turn->state->enemies[index];
  const char *name = roles->modes[enemy->role][enemy->mode].conduct.name;
  int kept = name == NULL && roles->brains[role]->modes->len == 0
                 ? 0
                 : spoor_brain_find_mode (roles->brains[role], name);

  enemy->role = role;
  if (kept != SPOOR_NO_MODE)
    enemy->mode = kept;
  else
    begin_mode (turn, index, 0, SPOOR_NO_RULE);
}

void
spoor_turn_switch_brains (SpoorTurn *turn)
{
  for (guint i = 0; i < turn->state->n_enemies; i++)
    {
      guint role = spoor_maze_workspace_get_stint (turn->workspace, i, turn->state->base.turn)->role;

      if (G_UNLIKELY (role != turn->state->enemies[i].role))
        switch_brain (turn, i, role);
    }
}

void
spoor_turn_regroup (SpoorTurn *turn)
{
  turn->step = SPOOR_WHOLE_TURN;
  for (guint i = 0; i < turn->state->n_enemies; i++)
    {
      turn->state->enemies[i] = spoor_maze_start_enemy (turn->level, i, turn->state->base.turn + 1);
      if (turn->trace != NULL)
        spoor_turn_record_enemy (turn, SPOOR_EVENT_REGROUPED, i, 0);
    }
  spoor_turn_refresh (turn);
}
