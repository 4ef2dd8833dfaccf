/* The tables of conditions, actions and targets. The parser, the step function, the brain editor and the
 * explanations all read them, so a new one is a row and its functions. Titles are untranslated. */
#pragma once

#include "maze/play/trace.h"

typedef struct SpoorDecision SpoorDecision;

/* One rule of one recorded step: all that a sentence may draw on. */
typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorStepTrace *step;
  const SpoorRule *rule;
  const SpoorRuleTrace *notes;
} SpoorReasoning;

typedef enum
{
  SPOOR_PARAMETER_TILES,
  SPOOR_PARAMETER_TURN,
  SPOOR_PARAMETER_CYCLE,
  SPOOR_PARAMETER_FLAG,
} SpoorParameterType;

/* The fields of a rule that an action or a target reads. */
typedef enum
{
  SPOOR_USES_TARGET = 1 << 0,
  SPOOR_USES_POSTS = 1 << 1, /* `pick` and `pause` */
  SPOOR_USES_AHEAD = 1 << 2,
  SPOOR_USES_PARTNER = 1 << 3,
  SPOOR_USES_TILE = 1 << 4,
} SpoorUses;

typedef struct
{
  const char *name;
  const char *title;
  const char *about;
  SpoorParameterType parameter;
  SpoorConditionTrace (*test) (const SpoorDecision *decision, const SpoorCondition *condition);

  /* What was measured, and what was needed if it failed. */
  char *(*explain) (const SpoorReasoning *reasoning,
                    const SpoorCondition *condition,
                    const SpoorConditionTrace *result);
} SpoorConditionInfo;

typedef struct
{
  const char *name;
  const char *title;
  const char *about;
  SpoorUses uses;
  bool always_moves; /* it offers a move, if only to stay, wherever the enemy is */

  /* Sets the decision's move and returns true, or offers none. */
  bool (*act) (SpoorDecision *decision);

  /* Why it chose as it did: a sentence, and a few words. */
  char *(*explain) (const SpoorReasoning *reasoning, char **brief);

  /* A few words on one direction that it scored. */
  char *(*explain_option) (const SpoorReasoning *reasoning, SpoorDirection direction);
} SpoorActionInfo;

typedef struct
{
  const char *name; /* NULL for a tile and for none */
  const char *title;
  SpoorUses uses;
  bool is_player_sign; /* going there is going after a player */
  bool always_exists;

  /* May return SPOOR_NO_TILE. */
  SpoorTile (*locate) (const SpoorDecision *decision);

  /* What the target is, as a noun phrase; or why there is none. */
  char *(*explain) (const SpoorReasoning *reasoning);
} SpoorTargetInfo;

extern const SpoorConditionInfo spoor_conditions[SPOOR_N_CONDITIONS];
extern const SpoorActionInfo spoor_actions[SPOOR_N_ACTIONS];
extern const SpoorTargetInfo spoor_targets[SPOOR_N_TARGETS];

static inline int
spoor_parameter_get_max (SpoorParameterType parameter)
{
  return parameter == SPOOR_PARAMETER_TILES ? SPOOR_MAX_RANGE : SPOOR_MAX_PERIOD;
}

static inline bool
spoor_rule_is_pursuit (const SpoorRule *rule)
{
  if (rule->action == SPOOR_DO_PATH || rule->action == SPOOR_DO_BEELINE)
    return spoor_targets[rule->target].is_player_sign;
  return rule->action == SPOOR_DO_SCENT;
}
