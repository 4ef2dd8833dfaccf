/* What a turn of a maze did and why. A step is one decision of one enemy. */
#pragma once

#include "core/trace.h"
#include "maze/play/sight.h"
#include "maze/play/state-fields.h"
#include "maze/play/walker.h"

/* What a SpoorEvent's fields hold. `x` and `y` are where the actor is afterwards, unless said otherwise.
 * DECIDED, MODE, REGROUPED and an enemy's EFFECT have its `role` and `mode`. */
typedef enum
{
  /* actor: player; subject: the SpoorDirection asked for; value: the SpoorTerrain there, as it was to them;
   * flags: STEPPED, PORTAL, STALLED */
  SPOOR_EVENT_MOVED,
  SPOOR_EVENT_TOOK,   /* actor: player; subject: SpoorTerrain */
  SPOOR_EVENT_CAUGHT, /* actor: player; subject: enemy, or SPOOR_NOBODY after an EFFECT; x, y: before any
                         respawn */
  /* actor: enemy; subject: rule or SPOOR_NO_RULE; detail: the SpoorDirection moved; value: as for MOVED;
   * flags: STEPPED, PORTAL, TIE, DICE, PURSUIT */
  SPOOR_EVENT_DECIDED,
  SPOOR_EVENT_SIGHTED,    /* actor: enemy; subject: player; x, y: the player */
  SPOOR_EVENT_LOST_SIGHT, /* actor: enemy; subject: player */
  SPOOR_EVENT_HEARD,      /* actor: enemy; subject: who made it; x, y: the noise; flags: BY_ENEMY */
  SPOOR_EVENT_SWITCHED,   /* actor: enemy; subject: its new role */
  SPOOR_EVENT_REMEMBERED, /* actor: enemy; subject: the SpoorMemories that this turn changed */
  SPOOR_EVENT_ALARMED,    /* as HEARD */
  /* actor: enemy; subject: transition; detail: the mode before. After a change of brain they are
   * SPOOR_NO_RULE and SPOOR_NO_MODE. */
  SPOOR_EVENT_MODE,
  SPOOR_EVENT_MET,     /* actor: player; subject: enemy; detail: SpoorMeeting */
  SPOOR_EVENT_EFFECT,  /* actor: who set it off; subject: source; detail: its index; x, y: the spot; flags:
                          BY_ENEMY */
  SPOOR_EVENT_COUNTED, /* actor: owner; subject: counter; detail, value: before and after, as guint16. Not for
                          ticks */
  SPOOR_EVENT_REFUSED, /* actor: player; subject: source; detail: the first of its needs to fail; x, y: the
                          door */
  SPOOR_EVENT_ACTED,   /* actor: player; x, y: the spot */
  SPOOR_EVENT_TOGGLED, /* subject: SpoorTerrain; detail: whether it is active now. It has no actor and no
                          place */
  SPOOR_EVENT_REGROUPED, /* actor: enemy */
} SpoorMazeEventType;

typedef enum
{
  SPOOR_EVENT_STEPPED = 1 << 0,
  SPOOR_EVENT_TIE = 1 << 1, /* a tie-break settled it */
  SPOOR_EVENT_DICE = 1 << 2,
  SPOOR_EVENT_PURSUIT = 1 << 3, /* it went after a player, or a sign of one */
  SPOOR_EVENT_PORTAL = 1 << 4,
  SPOOR_EVENT_STALLED = 1 << 5,
  SPOOR_EVENT_BY_ENEMY = 1 << 6, /* and not by a player */
} SpoorMazeEventFlags;

/* A source of effects is a SpoorTerrain, the action, or a transition by its index from the last of these. */
#define SPOOR_SOURCE_ACTION SPOOR_MAX_TILE_TYPES
#define SPOOR_SOURCE_TRANSITION (SPOOR_SOURCE_ACTION + 1)

typedef enum
{
  SPOOR_MEETING_CATCH,
  SPOOR_MEETING_SAFE,
  SPOOR_MEETING_HARMLESS,
  SPOOR_MEETING_TOUCH, /* these two fire a transition */
  SPOOR_MEETING_AMBUSH,
} SpoorMeeting;

/* What `occupied` and `vacant` measure: nobody, or an actor's index from one of the others. */
typedef enum
{
  SPOOR_NO_OCCUPANT,
  SPOOR_FIRST_PLAYER_OCCUPANT,
  SPOOR_FIRST_ENEMY_OCCUPANT = SPOOR_FIRST_PLAYER_OCCUPANT + SPOOR_MAX_PLAYERS,
} SpoorOccupant;

/* A REFUSED has no enemy, and keeps what its condition measured in the fields for one. */
static inline void
spoor_event_set_measured (SpoorEvent *event, gint64 measured)
{
  event->value = (guint16) measured;
  event->mode = (guint8) (measured >> 16);
  event->role = (guint8) (measured >> 24);
}

static inline gint64
spoor_event_get_measured (const SpoorEvent *event)
{
  return event->value | (gint64) event->mode << 16 | (gint64) event->role << 24;
}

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
  SPOOR_REFUSAL_NO_NEARER,
  SPOOR_REFUSAL_NO_LISTED_EXIT,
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
  gint64 score; /* steps for `path` (0: no way), the nearest dot for `scent` (0: none), or else d² */
  int dots;
  int reach; /* the tiles that `scent` looked along */
} SpoorOption;

typedef struct
{
  bool holds;
  gint64 measured; /* such as d², the turn, a count, or the flag as it was */
} SpoorConditionTrace;

/* One rule or transition as it was evaluated. The fields after `watching` count only once a rule's conditions
 * hold. */
typedef struct
{
  SpoorRuleResult result;
  guint transition;      /* its index in the brain */
  guint first_condition; /* in the trace's `conditions` */
  SpoorView watching;    /* for `watched`: the enemy's tile as the quarry sees it */
  SpoorRefusal refusal;
  SpoorTile target; /* these three may be SPOOR_NO_TILE */
  SpoorTile pivot;
  SpoorTile partner;
  SpoorTerrain target_terrain;
  SpoorDirection facing; /* that it turned to on the spot */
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
  const SpoorSight *sight;
  SpoorView players[SPOOR_MAX_PLAYERS];
} SpoorLook;

typedef enum
{
  SPOOR_SIGNAL_NONE,
  SPOOR_SIGNAL_RECEIVED,
  SPOOR_SIGNAL_TOO_FAR,
  SPOOR_SIGNAL_BUSY, /* it was watching someone */
} SpoorSignalFate;

/* What the turn's latest noise or alarm came to for one enemy. */
typedef struct
{
  SpoorSignalFate fate;
  int range;
  SpoorTile from;
  gint64 distance2;
} SpoorSignal;

/* A step, or a check of transitions: then `rule` counts among those that were checked, and nothing moves. */
typedef struct
{
  guint enemy;
  guint number; /* within the enemy's turn, from 0 */
  const SpoorBrain *brain;
  SpoorConduct conduct; /* of the mode that decided, with the rules that `rule` counts among */
  SpoorTypeSet ignores;
  SpoorEnemyState before; /* as it decided */
  SpoorEnemyState after;
  SpoorLook look; /* its latest this turn */
  int quarry;
  SpoorPlayerState quarry_state;
  SpoorSignal noise;
  SpoorSignal alarm;
  SpoorStride strides[SPOOR_N_DIRECTIONS];
  guint first_rule; /* in `rules` */
  guint n_rules;    /* evaluated, from the top */
  int rule;         /* the one chosen, or SPOOR_NO_RULE */
  SpoorDirection move;
} SpoorStepTrace;

typedef struct
{
  bool acted; /* false if the game ended before its turn */
  bool is_looking;
  bool is_stalled;
  int speed;
  guint first_step;
  guint n_steps;
  SpoorLook look; /* its last */
  SpoorSignal noise;
  SpoorSignal alarm;
  SpoorStepTrace check;
} SpoorEnemyTrace;

/* The arrays are filled at SPOOR_TRACE_FULL only. */
typedef struct
{
  SpoorTrace base;
  GArray *enemies;    /* of SpoorEnemyTrace */
  GArray *steps;      /* of SpoorStepTrace */
  GArray *rules;      /* of SpoorRuleTrace */
  GArray *conditions; /* of SpoorConditionTrace */
  GArray *memories;   /* of SpoorEnemyState, as the turn began */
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

/* The brain and the conduct of an event that has a role and a mode. */
const SpoorBrain *spoor_event_get_brain (const SpoorMazeLevel *level, const SpoorEvent *event);
SpoorConduct spoor_event_get_conduct (const SpoorMazeLevel *level, const SpoorEvent *event);

/* Of an EFFECT. */
const SpoorEffect *spoor_event_get_effect (const SpoorMazeLevel *level, const SpoorEvent *event);
