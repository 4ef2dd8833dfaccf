/* An enemy's senses, speed and rules. Like a level, a brain is immutable once shared. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "maze/level/geometry.h"

#define SPOOR_MAX_RULES 64
#define SPOOR_MAX_SPEED_UPS 64
#define SPOOR_MAX_SPEED 1000
#define SPOOR_MAX_RANGE 1000000     /* of anything counted in tiles */
#define SPOOR_MAX_PERIOD 1000000000 /* of anything counted in turns */
#define SPOOR_NO_RANGE (-1)

/* maze/brain/rules.h has a table row for each condition, action and target. */
typedef enum
{
  SPOOR_WHEN_WITHIN,
  SPOOR_WHEN_BEYOND,
  SPOOR_WHEN_AFTER,
  SPOOR_WHEN_CYCLE,
  SPOOR_WHEN_WATCHED,
  SPOOR_WHEN_AWAKE,
  SPOOR_WHEN_SEES_PLAYER,
  SPOOR_WHEN_ITEM_TAKEN,
  SPOOR_N_CONDITIONS,
} SpoorConditionType;

typedef enum
{
  SPOOR_DO_PATH,
  SPOOR_DO_BEELINE,
  SPOOR_DO_FLEE,
  SPOOR_DO_WAIT,
  SPOOR_DO_ONWARD,
  SPOOR_DO_SCENT,
  SPOOR_DO_ROAM,
  SPOOR_DO_WANDER,
  SPOOR_DO_PATROL,
  SPOOR_N_ACTIONS,
} SpoorActionType;

typedef enum
{
  SPOOR_TARGET_PLAYER,
  SPOOR_TARGET_FLANK,
  SPOOR_TARGET_RANDOM,
  SPOOR_TARGET_HOME,
  SPOOR_TARGET_LAST_SEEN,
  SPOOR_TARGET_NOISE,
  SPOOR_TARGET_ALARM,
  SPOOR_TARGET_TOP_LEFT,
  SPOOR_TARGET_TOP_RIGHT,
  SPOOR_TARGET_BOTTOM_LEFT,
  SPOOR_TARGET_BOTTOM_RIGHT,
  SPOOR_TARGET_TILE,
  SPOOR_TARGET_NONE,
  SPOOR_N_TARGETS,
} SpoorTargetType;

typedef enum
{
  SPOOR_PICK_NEXT,
  SPOOR_PICK_RANDOM,
} SpoorPick;

typedef enum
{
  SPOOR_SIGHT_LINES,
  SPOOR_SIGHT_CONE,
  SPOOR_SIGHT_NONE,
} SpoorSightShape;

typedef struct
{
  int value; /* a number, a cycle's turns on, or 1 for true */
  int off;   /* a cycle's turns off */
} SpoorCondition;

typedef struct
{
  char *name;
  guint when; /* a bit for each SpoorConditionType that it has */
  SpoorCondition conditions[SPOOR_N_CONDITIONS];
  SpoorActionType action;
  SpoorTargetType target;
  SpoorTile tile; /* for SPOOR_TARGET_TILE */
  int ahead;
  char *partner; /* may be NULL */
  SpoorPick pick;
  int pause;
  char *unknown;
  char *unknown_when;
} SpoorRule;

typedef struct
{
  SpoorSightShape shape;
  int angle;
  int range; /* or SPOOR_NO_RANGE */
  int every;
  int every_tracking;
  bool tracks_exit;
} SpoorSight;

typedef struct
{
  int after;
  int speed;
  char *unknown;
} SpoorSpeedUp;

typedef struct
{
  char *name; /* these three are never NULL */
  char *title;
  char *about;
  int speed;
  GArray *speed_ups; /* of SpoorSpeedUp */
  SpoorDirection order[SPOOR_N_DIRECTIONS];
  int hearing;
  SpoorSight sight;
  GArray *rules; /* of SpoorRule; it frees what they hold */
  char *unknown;
  char *unknown_sight;
} SpoorBrain;

/* The angles that a cone may have. */
extern const int spoor_cone_angles[5];

SpoorBrain *spoor_brain_new (const char *name);
SpoorBrain *spoor_brain_copy (const SpoorBrain *brain);
SpoorBrain *spoor_brain_ref (const SpoorBrain *brain);
void spoor_brain_unref (SpoorBrain *brain);

/* Appends a rule with no conditions and no target, and returns it. */
SpoorRule *spoor_brain_add_rule (SpoorBrain *brain, const char *name, SpoorActionType action);

/* The title, or the name if it has none. */
const char *spoor_brain_get_title (const SpoorBrain *brain);

static inline SpoorRule *
spoor_brain_get_rule (const SpoorBrain *brain, guint index)
{
  return &g_array_index (brain->rules, SpoorRule, index);
}

static inline bool
spoor_rule_has (const SpoorRule *rule, SpoorConditionType type)
{
  return rule->when >> type & 1;
}

static inline int
spoor_brain_get_speed (const SpoorBrain *brain, guint turn)
{
  for (guint i = brain->speed_ups->len; i-- > 0;)
    if ((guint) g_array_index (brain->speed_ups, SpoorSpeedUp, i).after < turn)
      return g_array_index (brain->speed_ups, SpoorSpeedUp, i).speed;
  return brain->speed;
}

/* brain-file.c. Reading always returns a brain; the value's log says whether it is whole. */
SpoorBrain *spoor_brain_read (const SpoorValue *object, const char *name);
void spoor_brain_write (const SpoorBrain *brain, SpoorWriter *writer, const char *key);

/* A brain as a file of its own. */
SpoorBrain *spoor_brain_parse (GBytes *bytes, const char *name, GError **error);
char *spoor_brain_to_text (const SpoorBrain *brain);

/* presets.c. The presets, in order of name, live as long as the program. */
const GPtrArray *spoor_brain_get_presets (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorBrain, spoor_brain_unref)
