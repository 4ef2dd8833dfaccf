/* What a turn of a maze did and why. A step is one decision of one enemy. */
#pragma once

#include "core/trace.h"
#include "maze/play/sight.h"

/* What a SpoorEvent's fields hold. `x` and `y` are where the actor is afterwards, unless said otherwise. */
typedef enum
{
  SPOOR_EVENT_MOVED,      /* actor: player; subject: the SpoorDirection asked for; flags: STEPPED */
  SPOOR_EVENT_TOOK,       /* actor: player; subject: SpoorTerrain */
  SPOOR_EVENT_CAUGHT,     /* actor: player; subject: enemy; x, y: where, before any respawn */
  SPOOR_EVENT_DECIDED,    /* actor: enemy; subject: rule or SPOOR_NO_RULE; detail: the SpoorDirection moved;
                           * flags: STEPPED, TIE, DICE, PURSUIT */
  SPOOR_EVENT_SIGHTED,    /* actor: enemy; subject: player; x, y: the player */
  SPOOR_EVENT_LOST_SIGHT, /* actor: enemy; subject: player */
  SPOOR_EVENT_HEARD,      /* actor: enemy; subject: player; x, y: the noise */
  SPOOR_EVENT_SWITCHED,   /* actor: enemy; subject: its new role */
  SPOOR_EVENT_REMEMBERED, /* actor: enemy; subject: the SpoorMemories that this turn changed */
} SpoorMazeEventType;

typedef enum
{
  SPOOR_EVENT_STEPPED = 1 << 0, /* it changed tile */
  SPOOR_EVENT_TIE = 1 << 1,     /* a tie-break settled it */
  SPOOR_EVENT_DICE = 1 << 2,
  SPOOR_EVENT_PURSUIT = 1 << 3, /* it went after a player, or a sign of one */
} SpoorMazeEventFlags;

typedef enum
{
  SPOOR_MEMORY_SEES = 1 << 0,
  SPOOR_MEMORY_LAST_SEEN = 1 << 1,
  SPOOR_MEMORY_NOISE = 1 << 2,
  SPOOR_MEMORY_ALARM = 1 << 3,
  SPOOR_MEMORY_AWAKE = 1 << 4,
  SPOOR_MEMORY_POST = 1 << 5,
} SpoorMemories;

#define SPOOR_NO_RULE (-1)

typedef enum
{
  SPOOR_RULE_FAILED,
  SPOOR_RULE_NO_MOVE,
  SPOOR_RULE_CHOSEN,
  SPOOR_RULE_NOT_REACHED,
} SpoorRuleResult;

/* Why an action offered no move. */
typedef enum
{
  SPOOR_REFUSAL_NO_TARGET,
  SPOOR_REFUSAL_ARRIVED,
  SPOOR_REFUSAL_TARGET_CLOSED,
  SPOOR_REFUSAL_UNREACHABLE,
  SPOOR_REFUSAL_NO_EXIT,
  SPOOR_REFUSAL_NOT_ONE_WAY,
  SPOOR_REFUSAL_NO_DOT,
  SPOOR_REFUSAL_NO_ROUTE,
} SpoorRefusal;

typedef enum
{
  SPOOR_OPTION_UNWEIGHED,
  SPOOR_OPTION_BLOCKED,
  SPOOR_OPTION_BACKWARDS,
  SPOOR_OPTION_DEAD_END,
  SPOOR_OPTION_SCORED,
} SpoorOptionVerdict;

typedef enum
{
  SPOOR_TIE_NONE,
  SPOOR_TIE_MOST_DOTS,
  SPOOR_TIE_ORDER,
} SpoorTieBreak;

typedef struct
{
  SpoorOptionVerdict verdict;
  gint64 score; /* steps for `path`, d² for `beeline` and `flee`, the nearest dot (0: none) for `scent` */
  int dots;
  int reach; /* the tiles that `scent` looked along */
} SpoorOption;

typedef struct
{
  bool holds;
  gint64 measured; /* d², the turn, the place in the cycle, or the flag as it was */
} SpoorConditionTrace;

/* One rule as it was evaluated. The fields after `watching` count only once its conditions hold. */
typedef struct
{
  SpoorRuleResult result;
  SpoorConditionTrace conditions[SPOOR_N_CONDITIONS];
  SpoorView watching; /* for `watched`: the enemy's tile as the quarry sees it */
  SpoorRefusal refusal;
  SpoorTile target; /* these three may be SPOOR_NO_TILE */
  SpoorTile pivot;
  SpoorTile partner;
  SpoorTerrain target_terrain;
  SpoorOption options[SPOOR_N_DIRECTIONS];
  SpoorTieBreak tie_break;
  SpoorDirections tied;
  guint n_choices; /* what the dice chose among; 0 if none were rolled */
  guint64 roll;
  int checkpoint; /* a patrol's post, or -1 */
  int dwell;      /* its steps on the post, this one included, and how many it will stay */
  gint64 dwell_limit;
} SpoorRuleTrace;

typedef struct
{
  bool happened;
  SpoorTile from;
  SpoorDirection facing;
  SpoorView players[SPOOR_MAX_PLAYERS];
} SpoorLook;

typedef struct
{
  guint enemy;
  guint number; /* within the enemy's turn, from 0 */
  const SpoorBrain *brain;
  SpoorEnemyState before; /* as it decided */
  SpoorEnemyState after;
  SpoorLook look; /* its latest this turn */
  int quarry;
  SpoorPlayerState quarry_state;
  SpoorTerrain neighbours[SPOOR_N_DIRECTIONS];
  guint first_rule; /* in `rules` */
  guint n_rules;    /* evaluated, from the top */
  int rule;         /* the one chosen, or SPOOR_NO_RULE */
  SpoorDirection move;
} SpoorStepTrace;

typedef struct
{
  bool acted; /* false if the game ended before its turn */
  bool is_looking;
  int speed;
  guint first_step;
  guint n_steps;
  SpoorLook look; /* its last */
} SpoorEnemyTrace;

/* The arrays are filled at SPOOR_TRACE_FULL only. */
typedef struct
{
  SpoorTrace base;
  GArray *enemies;  /* of SpoorEnemyTrace */
  GArray *steps;    /* of SpoorStepTrace */
  GArray *rules;    /* of SpoorRuleTrace */
  GArray *memories; /* of SpoorEnemyState, as the turn began */
} SpoorMazeTrace;

static inline const SpoorEnemyTrace *
spoor_maze_trace_get_enemy (const SpoorMazeTrace *trace, guint enemy)
{
  return &g_array_index (trace->enemies, SpoorEnemyTrace, enemy);
}

static inline const SpoorStepTrace *
spoor_maze_trace_get_step (const SpoorMazeTrace *trace, guint step)
{
  return &g_array_index (trace->steps, SpoorStepTrace, step);
}

/* Returns NULL for a rule that was not reached, and for SPOOR_NO_RULE. */
const SpoorRuleTrace *
spoor_maze_trace_get_rule (const SpoorMazeTrace *trace, const SpoorStepTrace *step, int rule);

/* Returns the step of an enemy to show, or -1 if it took none. While paused at one of its steps that is the
 * one; otherwise its last with a real choice of way, or failing that its last. */
int spoor_maze_trace_find_focus (const SpoorMazeTrace *trace, guint enemy, int paused_at);

SpoorMemories spoor_memories_compare (const SpoorEnemyState *a, const SpoorEnemyState *b);
