/* The tables of conditions, effects, actions and targets. The parser, the step function, the editors, the
 * explanations and the solver all read them, so a new one is a row and its functions. Titles are
 * untranslated. */
#pragma once

#include "maze/play/trace.h"

typedef struct SpoorDecision SpoorDecision;
typedef struct SpoorClause SpoorClause;
typedef struct SpoorCause SpoorCause;
typedef struct SpoorBoundEffect SpoorBoundEffect;

/* One rule of one recorded step, or one transition of a check: all that a sentence may draw on. For the
 * conditions of a tile, the action or an effect there is only the level. */
typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorStepTrace *step;
  const SpoorRule *rule; /* NULL for a transition */
  const SpoorRuleTrace *notes;
  const SpoorMazeTrace *trace;
} SpoorReasoning;

/* The fields of a SpoorCondition that count. */
typedef enum
{
  SPOOR_PARAMETER_TILES,   /* value */
  SPOOR_PARAMETER_TURN,    /* value: it changes once, after that turn */
  SPOOR_PARAMETER_CYCLE,   /* value, off and shift */
  SPOOR_PARAMETER_FLAG,    /* value */
  SPOOR_PARAMETER_TURNS,   /* value: a length of time */
  SPOOR_PARAMETER_NUMBER,  /* value */
  SPOOR_PARAMETER_PERCENT, /* value */
  SPOOR_PARAMETER_COUNTER, /* name and value */
  SPOOR_PARAMETER_TYPE,    /* name */
  SPOOR_PARAMETER_TYPES,   /* names */
} SpoorParameterType;

/* The fields of a rule that an action or a target reads, and those of an effect. */
typedef enum
{
  SPOOR_USES_TARGET = 1 << 0,
  SPOOR_USES_POSTS = 1 << 1, /* `pick` and `pause` */
  SPOOR_USES_AHEAD = 1 << 2,
  SPOOR_USES_PARTNER = 1 << 3,
  SPOOR_USES_TILE = 1 << 4,
  SPOOR_USES_TILE_TYPE = 1 << 5,
  SPOOR_USES_TURNS = 1 << 6,
  SPOOR_USES_COUNTER = 1 << 7,
  SPOOR_USES_VALUE = 1 << 8,
  SPOOR_USES_RADIUS = 1 << 9,
} SpoorUses;

typedef struct
{
  const char *name;
  int since; /* the version of the file format */
  const char *title;
  const char *about;
  SpoorScope scope;
  SpoorParameterType parameter;
  SpoorFacts reads;
  SpoorConditionTrace (*test) (const SpoorDecision *decision, const SpoorClause *clause);

  /* What it asks, as a clause: a format for its number, name or names; or for a flag, one for false and one
   * for true. */
  const char *words[2];

  /* What was measured, and what was needed if it failed. */
  char *(*explain) (const SpoorReasoning *reasoning,
                    const SpoorCondition *condition,
                    const SpoorConditionTrace *result);
} SpoorConditionInfo;

/* Whom an effect must have, or it does nothing. */
typedef enum
{
  SPOOR_NEEDS_NOBODY,
  SPOOR_NEEDS_PLAYER,
  SPOOR_NEEDS_ENEMY,
} SpoorEffectNeeds;

typedef struct
{
  const char *name;
  const char *title;
  const char *about;
  SpoorUses uses;
  SpoorEffectNeeds needs;
  SpoorFacts reads;
  SpoorFacts writes;
  void (*run) (const SpoorCause *cause, const SpoorBoundEffect *bound);

  /* What it does, as an order: "add 1 to red keys". */
  char *(*describe) (const SpoorEffect *effect);
} SpoorEffectInfo;

/* When an action offers a move, if only to stay. */
typedef enum
{
  SPOOR_OFFERS_SOMETIMES,
  SPOOR_OFFERS_UNLESS_WALLED_IN, /* and given its target */
  SPOOR_OFFERS_ALWAYS,
} SpoorOffers;

typedef struct
{
  const char *name;
  int since;
  const char *title;
  const char *about;
  SpoorUses uses;
  SpoorFacts reads;
  SpoorOffers offers;
  bool pursues; /* it goes after its target, or with none after a sign of a player */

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
  int since;
  const char *title;
  SpoorUses uses;
  SpoorFacts reads;
  bool is_player_sign; /* going there is going after a player */
  bool always_exists;

  /* May return SPOOR_NO_TILE. */
  SpoorTile (*locate) (const SpoorDecision *decision);

  /* What the target is, as a noun phrase; or why there is none. */
  char *(*explain) (const SpoorReasoning *reasoning);
} SpoorTargetInfo;

extern const SpoorConditionInfo spoor_conditions[SPOOR_N_CONDITIONS];
extern const SpoorEffectInfo spoor_effects[SPOOR_N_EFFECTS];
extern const SpoorActionInfo spoor_actions[SPOOR_N_ACTIONS];
extern const SpoorTargetInfo spoor_targets[SPOOR_N_TARGETS];

/* The most that a condition's `value` may be. */
static inline int
spoor_parameter_get_max (SpoorParameterType parameter)
{
  switch (parameter)
    {
    case SPOOR_PARAMETER_TILES:
      return SPOOR_MAX_RANGE;
    case SPOOR_PARAMETER_FLAG:
      return 1;
    case SPOOR_PARAMETER_PERCENT:
      return 100;
    case SPOOR_PARAMETER_COUNTER:
      return SPOOR_MAX_COUNT;
    default:
      return SPOOR_MAX_PERIOD;
    }
}

/* Those of its action, and of its target if that counts. */
static inline SpoorUses
spoor_rule_get_uses (const SpoorRule *rule)
{
  SpoorUses uses = spoor_actions[rule->action].uses;

  return uses & SPOOR_USES_TARGET ? uses | spoor_targets[rule->target].uses : uses;
}

static inline bool
spoor_rule_is_pursuit (const SpoorRule *rule)
{
  const SpoorActionInfo *action = &spoor_actions[rule->action];

  return action->pursues &&
         (!(action->uses & SPOOR_USES_TARGET) || spoor_targets[rule->target].is_player_sign);
}

/* actions.c. What a rule's action and target read, given its settings; its conditions are not included. */
SpoorFacts spoor_rule_get_reads (const SpoorRule *rule);

/* The direction that a turn leads to from a facing. */
SpoorDirection spoor_veer (SpoorDirection facing, SpoorVeer veer);

/* targets.c. Its corner or tile, or SPOOR_NO_TILE for a target that is neither. */
SpoorTile spoor_rule_get_fixed_target (const SpoorRule *rule, const SpoorGrid *grid);
