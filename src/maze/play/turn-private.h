/* What the parts of the step function share. */
#pragma once

#include "maze/play/step.h"

typedef struct
{
  SpoorMazeWorkspace *workspace;
  const SpoorMazeLevel *level;
  SpoorMazeState *state;
  SpoorMazeTrace *trace; /* may be NULL */
  bool is_full;          /* whether it is a full trace */
  int step;              /* the step being taken, for events */
  SpoorScentOracle oracle;
  gpointer oracle_data;
} SpoorTurn;

/* One enemy making up its mind. */
struct SpoorDecision
{
  SpoorTurn *turn;
  SpoorEnemyState *enemy;
  const SpoorBrain *brain;
  guint index;
  guint number; /* of the step within its turn */
  guint rule_index;
  const SpoorRule *rule;
  SpoorDirections exits;
  SpoorDirections onward;
  SpoorDirection move;   /* an action's answer */
  SpoorRuleTrace *notes; /* NULL when nothing is traced */
};
typedef struct SpoorDecision SpoorDecision;

/* step.c. Only with a trace. */
void spoor_turn_record (SpoorTurn *turn, SpoorMazeEventType type, guint actor, int subject, SpoorTile at);

/* player.c */
void spoor_turn_move_player (SpoorTurn *turn, guint index, SpoorDirection direction);
void spoor_turn_catch (SpoorTurn *turn, guint index, guint enemy);

/* enemy.c */
void spoor_turn_run_enemy (SpoorTurn *turn, guint index);

/* decision.c. Sets `move` and returns the rule that decided, or SPOOR_NO_RULE. */
int spoor_decide (SpoorDecision *decision, SpoorRuleTrace *chosen);
guint64 spoor_decision_roll (const SpoorDecision *decision, guint n_choices);

/* Picks the first of the best ways in the brain's order, and notes a tie. Always returns true. */
bool spoor_decision_choose (SpoorDecision *decision, SpoorDirections best);

/* Notes which ways are walls or backwards, and that the `weighed` ones are in the running. */
void spoor_decision_note_ways (const SpoorDecision *decision, SpoorDirections weighed);

/* actions.c, scent.c and patrol.c */
bool spoor_decision_walk_to (SpoorDecision *decision, SpoorTile target);
bool spoor_action_scent (SpoorDecision *decision);
bool spoor_action_patrol (SpoorDecision *decision);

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
