/* What the parts of the step function share. */
#pragma once

#include "maze/play/step.h"

/* About a millisecond of searching. */
#define SPOOR_TILES_BETWEEN_INTERRUPTS (1 << 17)

typedef struct
{
  SpoorMazeWorkspace *workspace;
  const SpoorMazeLevel *level;
  SpoorMazeState *state;
  SpoorMazeTrace *trace;     /* may be NULL */
  const SpoorOracle *oracle; /* may be NULL */
  guint first_enemy;         /* those that take part */
  guint end_enemy;
  int step;      /* the step being taken, for events */
  bool is_full;  /* whether it is a full trace */
  guint8 caught; /* a bit for each player who has been, this turn */
} SpoorTurn;

/* One enemy making up its mind; or, with only the first five fields, whoever asks a world condition. */
struct SpoorDecision
{
  SpoorTurn *turn;
  SpoorEnemyState *enemy; /* may be NULL */
  guint index;
  int player;            /* whose counters count; SPOOR_NOBODY for the quarry's */
  SpoorRuleTrace *notes; /* NULL when nothing is traced */

  const SpoorBoundMode *mode;
  const SpoorBoundRule *bound;
  const SpoorRule *rule;
  guint number; /* of the step within its turn */
  guint rule_index;
  SpoorDirections exits;
  SpoorDirections onward;
  SpoorDirection move; /* an action's answer */
};

/* What set off some effects. */
struct SpoorCause
{
  SpoorTurn *turn;
  int source; /* see SPOOR_SOURCE_ACTION */
  int enemy;  /* these two may be SPOOR_NOBODY, but not both */
  int player;
  SpoorTile spot;
};

static inline bool
spoor_turn_is_on (const SpoorTurn *turn)
{
  return turn->state->base.status == SPOOR_STATUS_PLAYING;
}

/* step.c. Only with a trace. Returns the event for more to be filled in, until the next is recorded. */
SpoorEvent *
spoor_turn_record (SpoorTurn *turn, SpoorMazeEventType type, guint actor, int subject, SpoorTile at);

/* The same for an enemy's event, with its role and mode. */
SpoorEvent *spoor_turn_record_enemy (SpoorTurn *turn, SpoorMazeEventType type, guint enemy, int subject);
void spoor_turn_win (SpoorTurn *turn);

/* To be called after a search of the level. It ends the game if the workspace is to be interrupted. */
static inline void
spoor_turn_heed_interrupt (SpoorTurn *turn)
{
  SpoorMazeWorkspace *workspace = turn->workspace;

  if (G_LIKELY (workspace->pathfinder->n_searched - workspace->n_searched_when_heeded <
                SPOOR_TILES_BETWEEN_INTERRUPTS))
    return;
  workspace->n_searched_when_heeded = workspace->pathfinder->n_searched;
  if (spoor_interrupt_is_due (&workspace->base.interrupt))
    turn->state->base.status = SPOOR_STATUS_LOST;
}

/* world.c */
void spoor_turn_tick_timers (SpoorTurn *turn);
void spoor_turn_settle_types (SpoorTurn *turn);

/* To be called after whatever `active` may read has changed. */
static inline void
spoor_turn_refresh (SpoorTurn *turn)
{
  if (G_UNLIKELY (turn->workspace->conditional != 0))
    spoor_turn_settle_types (turn);
}

SpoorTypeSet spoor_maze_find_inactive (const SpoorMazeLevel *level, const SpoorMazeState *state);

/* player.c. `enemy` may be SPOOR_NOBODY. */
void spoor_turn_move_player (SpoorTurn *turn, guint index, const SpoorMove *move);
void spoor_turn_catch (SpoorTurn *turn, guint index, int enemy);

/* enemy.c */
void spoor_turn_run_enemy (SpoorTurn *turn, guint index);

/* For a full trace: what a look makes of each player, and the moment of a step or a check. */
void spoor_decision_note_look (const SpoorDecision *decision);
void spoor_decision_note_moment (const SpoorDecision *decision, SpoorStepTrace *step);

/* transitions.c. The turn's check keeps the decision's mode right. */
void spoor_decision_check (SpoorDecision *decision);
void spoor_turn_meet (SpoorTurn *turn, guint player, guint enemy, SpoorTrigger trigger);
void spoor_turn_switch_brains (SpoorTurn *turn);
void spoor_turn_regroup (SpoorTurn *turn);

/* effects.c and signals.c */
void spoor_cause_run (const SpoorCause *cause, SpoorBoundEffects effects);
void spoor_cause_make_noise (const SpoorCause *cause);
void spoor_cause_raise_alarm (const SpoorCause *cause, int radius, bool interrupts);

/* decision.c. Sets `move` and returns the rule that decided, or SPOOR_NO_RULE. */
int spoor_decide (SpoorDecision *decision, SpoorRuleTrace *chosen);

/* The roll itself; and a number below `n_choices` by it. */
guint64 spoor_decision_get_roll (const SpoorDecision *decision);
guint64 spoor_decision_roll (const SpoorDecision *decision, guint n_choices);

/* For a full trace. It tests every clause, so that the designer need not mend them one at a time. */
bool spoor_decision_trace_clauses (const SpoorDecision *decision, SpoorClauses clauses);

static inline bool
spoor_decision_test (const SpoorDecision *decision, SpoorClauses clauses)
{
  for (guint i = 0; i < clauses.len; i++)
    if (!clauses.list[i].test (decision, &clauses.list[i]).holds)
      return false;
  return true;
}

static inline bool
spoor_decision_has_oracle (const SpoorDecision *decision, SpoorFacts fact)
{
  return decision->turn->oracle != NULL && (decision->turn->oracle->replaces & fact);
}

/* Picks the first of the best ways in the brain's order, and notes a tie. Always returns true. */
bool spoor_decision_choose (SpoorDecision *decision, SpoorDirections best);

/* Notes which ways are walls or backwards, and that the `weighed` ones are in the running. */
void spoor_decision_note_ways (const SpoorDecision *decision, SpoorDirections weighed);

/* actions.c, scent.c and patrol.c */
bool spoor_decision_walk_to (SpoorDecision *decision, SpoorTile target);
bool spoor_action_scent (SpoorDecision *decision);
bool spoor_action_patrol (SpoorDecision *decision);

static inline SpoorWalker
spoor_decision_get_walker (const SpoorDecision *decision)
{
  return spoor_pathfinder_get_walker (decision->turn->workspace->pathfinder, decision->turn->state,
                                      decision->mode->ignores);
}

/* Where one of its exits arrives. */
static inline SpoorTile
spoor_decision_get_arrival (const SpoorDecision *decision, SpoorDirection exit)
{
  return spoor_pathfinder_get_arrival (decision->turn->workspace->pathfinder, decision->turn->state,
                                       decision->mode->ignores, decision->enemy->at, exit);
}

/* Always returns false. */
static inline bool
spoor_decision_refuse (const SpoorDecision *decision, SpoorRefusal refusal)
{
  if (decision->notes != NULL)
    decision->notes->refusal = refusal;
  return false;
}

/* While the game is on, somebody has lives. */
static inline const SpoorPlayerState *
spoor_decision_find_quarry (const SpoorDecision *decision)
{
  const SpoorMazeState *state = decision->turn->state;
  const SpoorPlayerState *quarry = &state->players[0];
  SpoorTile from = decision->enemy->at;

  for (const SpoorPlayerState *player = quarry + 1; player < state->players + state->n_players; player++)
    if (player->lives > 0 && (quarry->lives == 0 || spoor_tile_distance2 (from, player->at) <
                                                        spoor_tile_distance2 (from, quarry->at)))
      quarry = player;
  return quarry;
}
