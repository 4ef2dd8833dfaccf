/* An enemy's senses, speed, rules and modes. Like a level, a brain is immutable once shared. */
#pragma once

#include "maze/brain/logic.h"
#include "maze/level/geometry.h"

#define SPOOR_MAX_RULES 64
#define SPOOR_MAX_SPEED_UPS 64
#define SPOOR_MAX_SPEED 1000
#define SPOOR_MAX_MODES 32
#define SPOOR_MAX_TRANSITIONS 128
#define SPOOR_NO_MODE (-1)

/* maze/brain/rules.h has a table row for each action and target. */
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
  SPOOR_DO_APPROACH,
  SPOOR_DO_STEER,
  SPOOR_DO_ROTATE,
  SPOOR_DO_FACE,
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
  SPOOR_TARGET_NEAREST,
  SPOOR_TARGET_NONE,
  SPOOR_N_TARGETS,
} SpoorTargetType;

typedef enum
{
  SPOOR_PICK_NEXT,
  SPOOR_PICK_RANDOM,
} SpoorPick;

/* A direction as an enemy sees it. */
typedef enum
{
  SPOOR_VEER_FORWARD,
  SPOOR_VEER_LEFT,
  SPOOR_VEER_RIGHT,
  SPOOR_VEER_BACK,
  SPOOR_N_VEERS,
} SpoorVeer;

typedef enum
{
  SPOOR_SIGHT_LINES,
  SPOOR_SIGHT_CONE,
  SPOOR_SIGHT_NONE,
} SpoorSightShape;

typedef struct
{
  char *name;
  SpoorConditions when;
  SpoorActionType action;
  SpoorTargetType target;
  SpoorTile tile;  /* for SPOOR_TARGET_TILE */
  char *tile_type; /* for SPOOR_TARGET_NEAREST; may be NULL */
  int ahead;
  char *partner; /* may be NULL */
  SpoorPick pick;
  int pause;
  SpoorVeer turns[SPOOR_N_VEERS]; /* each at most once */
  guint n_turns;
  char *unknown;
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

/* What a mode has of its own. For the rest, the brain's holds. */
typedef enum
{
  SPOOR_MODE_SPEED = 1 << 0,
  SPOOR_MODE_SIGHT = 1 << 1,
  SPOOR_MODE_HEARING = 1 << 2,
  SPOOR_MODE_ORDER = 1 << 3,
  SPOOR_MODE_RULES = 1 << 4,
  SPOOR_MODE_HARMLESS = 1 << 5,
  SPOOR_MODE_IGNORES = 1 << 6,
} SpoorModeParts;

typedef struct
{
  char *name;
  SpoorModeParts has;
  int speed;
  SpoorSight sight;
  int hearing;
  SpoorDirection order[SPOOR_N_DIRECTIONS];
  GArray *rules; /* as a brain's */
  bool harmless;
  GStrv ignores;   /* may be NULL */
  char *mood;      /* how it looks in play; may be NULL */
  SpoorTile place; /* of its box in the diagram, or SPOOR_NO_TILE */
  char *unknown;
  char *unknown_sight;
} SpoorBrainMode;

typedef enum
{
  SPOOR_ON_TURN,
  SPOOR_ON_TOUCH,
  SPOOR_ON_AMBUSH,
} SpoorTrigger;

typedef struct
{
  GStrv from; /* NULL for any mode other than `to` */
  char *to;
  SpoorTrigger on;
  SpoorConditions when;
  SpoorEffects effects;
  char *unknown;
} SpoorTransition;

/* Its arrays free what their elements hold. */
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
  GArray *rules; /* of SpoorRule */
  bool harmless;
  GStrv ignores;       /* may be NULL */
  GArray *modes;       /* of SpoorBrainMode */
  GArray *transitions; /* of SpoorTransition */
  guint32 colour;      /* how it looks: 0 and NULL leave that to the theme */
  char *outline;
  char *unknown;
  char *unknown_sight;
} SpoorBrain;

/* What holds for an enemy in one mode of a brain. All of it is borrowed from the brain. */
typedef struct
{
  const char *name; /* NULL if the brain has no modes */
  const char *mood; /* may be NULL */
  int speed;
  const GArray *speed_ups; /* NULL for a mode with a speed of its own */
  const SpoorSight *sight;
  int hearing;
  const SpoorDirection *order;
  const GArray *rules;
  bool harmless;
  GStrv ignores; /* may be NULL */
} SpoorConduct;

/* The angles that a cone may have. */
extern const int spoor_cone_angles[5];

/* As files spell them, NULL-terminated. */
extern const char *const spoor_veer_words[];
extern const char *const spoor_trigger_words[];

SpoorBrain *spoor_brain_new (const char *name);
SpoorBrain *spoor_brain_copy (const SpoorBrain *brain);
SpoorBrain *spoor_brain_ref (const SpoorBrain *brain);
void spoor_brain_unref (SpoorBrain *brain);

/* The title, or the name if it has none. */
const char *spoor_brain_get_title (const SpoorBrain *brain);

/* Shows the conditions, effects and names of its rules, modes and transitions. */
void spoor_brain_visit (const SpoorBrain *brain, const SpoorVisitor *visitor);

/* Appends a rule with no conditions and no target, and returns it. */
SpoorRule *spoor_rules_add (GArray *rules, const char *name, SpoorActionType action);
GArray *spoor_rules_copy (const GArray *rules);

static inline SpoorRule *
spoor_rules_get (const GArray *rules, guint index)
{
  return &g_array_index (rules, SpoorRule, index);
}

static inline SpoorRule *
spoor_brain_add_rule (SpoorBrain *brain, const char *name, SpoorActionType action)
{
  return spoor_rules_add (brain->rules, name, action);
}

static inline SpoorRule *
spoor_brain_get_rule (const SpoorBrain *brain, guint index)
{
  return spoor_rules_get (brain->rules, index);
}

static inline bool
spoor_rule_has (const SpoorRule *rule, SpoorConditionType type)
{
  return spoor_conditions_find (&rule->when, type) != NULL;
}

/* modes.c. A brain with no modes counts as having one, with no name. */
static inline guint
spoor_brain_count_modes (const SpoorBrain *brain)
{
  return MAX (brain->modes->len, 1);
}

static inline SpoorBrainMode *
spoor_brain_get_mode (const SpoorBrain *brain, guint index)
{
  return &g_array_index (brain->modes, SpoorBrainMode, index);
}

static inline SpoorTransition *
spoor_brain_get_transition (const SpoorBrain *brain, guint index)
{
  return &g_array_index (brain->transitions, SpoorTransition, index);
}

SpoorConduct spoor_brain_get_conduct (const SpoorBrain *brain, guint index);
int spoor_conduct_get_speed (const SpoorConduct *conduct, guint turn);

/* Returns an index, or SPOOR_NO_MODE. The name may be NULL. */
int spoor_brain_find_mode (const SpoorBrain *brain, const char *name);

/* These append one with nothing of its own and return it, or NULL at the limit. */
SpoorBrainMode *spoor_brain_add_mode (SpoorBrain *brain, const char *name);
SpoorTransition *spoor_brain_add_transition (SpoorBrain *brain, const char *to);

/* The transitions follow: one that loses its last start, or its end, goes too. */
void spoor_brain_rename_mode (SpoorBrain *brain, guint mode, const char *name);
void spoor_brain_remove_mode (SpoorBrain *brain, guint mode);

/* Whether a transition starts from the mode of this name. */
bool spoor_transition_leaves (const SpoorTransition *transition, const char *mode);

/* For brain.c: new arrays, with copies of what `from` has unless that is NULL. */
void spoor_brain_init_modes (SpoorBrain *brain, const SpoorBrain *from);

/* brain-file.c. Reading always returns a brain; the value's log says whether it is whole. */
SpoorBrain *spoor_brain_read (const SpoorValue *object, const char *name);
void spoor_brain_write (const SpoorBrain *brain, SpoorWriter *writer, const char *key);

/* The lowest version of the file format that holds it. */
int spoor_brain_get_version (const SpoorBrain *brain);

/* A brain as a file of its own. */
SpoorBrain *spoor_brain_parse (GBytes *bytes, const char *name, GError **error);
char *spoor_brain_to_text (const SpoorBrain *brain);

/* presets.c. The presets, in order of name, live as long as the program. */
const GPtrArray *spoor_brain_get_presets (void);

/* Whether it is a preset, or an unchanged copy of the one of its name. */
bool spoor_brain_is_preset (const SpoorBrain *brain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorBrain, spoor_brain_unref)
