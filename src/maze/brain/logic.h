/* Conditions and effects as a designer writes them. Tile types, the player's action and brains all use these;
 * maze/brain/rules.h has a table row for each type. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"

#define SPOOR_MAX_RANGE 1000000     /* of anything counted in tiles */
#define SPOOR_MAX_PERIOD 1000000000 /* of anything counted in turns */
#define SPOOR_MAX_COUNT 65535       /* of a counter */
#define SPOOR_MAX_AMOUNT 1000000    /* of an effect's value, either way */
#define SPOOR_MAX_EFFECTS 16
#define SPOOR_MAX_COUNTERS 32
#define SPOOR_MAX_TILE_TYPES 64
#define SPOOR_NO_RANGE (-1)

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
  SPOOR_WHEN_UNTIL,
  SPOOR_WHEN_LEFT,
  SPOOR_WHEN_AT_LEAST,
  SPOOR_WHEN_AT_MOST,
  SPOOR_WHEN_OCCUPIED,
  SPOOR_WHEN_VACANT,
  SPOOR_WHEN_FOR,
  SPOOR_WHEN_ON,
  SPOOR_WHEN_OFF,
  SPOOR_WHEN_AT_HOME,
  SPOOR_WHEN_HAS_LAST_SEEN,
  SPOOR_WHEN_HAS_NOISE,
  SPOOR_WHEN_HAS_ALARM,
  SPOOR_WHEN_CHANCE,
  SPOOR_N_CONDITIONS,
} SpoorConditionType;

typedef enum
{
  SPOOR_EFFECT_SET,
  SPOOR_EFFECT_ADD,
  SPOOR_EFFECT_TOGGLE,
  SPOOR_EFFECT_SCORE,
  SPOOR_EFFECT_CATCH,
  SPOOR_EFFECT_WIN,
  SPOOR_EFFECT_LOSE,
  SPOOR_EFFECT_NOISE,
  SPOOR_EFFECT_ALARM,
  SPOOR_EFFECT_STALL,
  SPOOR_EFFECT_FORGET,
  SPOOR_EFFECT_REVERSE,
  SPOOR_N_EFFECTS,
} SpoorEffectType;

/* Its row's `parameter` says which fields count. */
typedef struct
{
  SpoorConditionType type;
  int value; /* a number, a cycle's turns on, or 1 for true */
  int off;   /* a cycle's turns off, and its shift */
  int shift;
  char *name;  /* of a counter or a tile type */
  GStrv names; /* of tile types */
} SpoorCondition;

/* Conditions that must all hold, in the order of their types. It starts zeroed, and owns what it holds. */
typedef struct
{
  SpoorCondition *list;
  guint len;
  char *unknown;
} SpoorConditions;

typedef struct
{
  SpoorEffectType type;
  char *counter; /* may be NULL */
  int value;
  int radius; /* or SPOOR_NO_RANGE */
  SpoorConditions when;
  char *unknown;
} SpoorEffect;

/* Effects that run in order. It starts zeroed, and owns what it holds. */
typedef struct
{
  SpoorEffect *list;
  guint len;
} SpoorEffects;

/* Adds a copy of a condition, in place of one of the same type (and, for a counter, the same name). Returns
 * its index. */
guint spoor_conditions_put (SpoorConditions *conditions, const SpoorCondition *condition);
void spoor_conditions_remove (SpoorConditions *conditions, guint index);

/* The first of a type, or NULL. */
const SpoorCondition *spoor_conditions_find (const SpoorConditions *conditions, SpoorConditionType type);
SpoorConditions spoor_conditions_copy (const SpoorConditions *conditions);
void spoor_conditions_clear (SpoorConditions *conditions);

/* Appends an effect with the default values and returns it, or NULL at the limit. */
SpoorEffect *spoor_effects_add (SpoorEffects *effects, SpoorEffectType type);
void spoor_effects_remove (SpoorEffects *effects, guint index);
SpoorEffects spoor_effects_copy (const SpoorEffects *effects);
void spoor_effects_clear (SpoorEffects *effects);

typedef enum
{
  SPOOR_NAME_COUNTER,
  SPOOR_NAME_TILE_TYPE,
} SpoorNameKind;

/* Is shown the parts of a brain, a tile type or the action. Any of the functions may be NULL. `name` gets
 * each use of a name, and may replace the string if the whole is a copy that is not yet shared. */
typedef struct
{
  void (*condition) (const SpoorCondition *condition, gpointer data);
  void (*effect) (const SpoorEffect *effect, gpointer data);
  void (*name) (SpoorNameKind kind, char **name, gpointer data);
  gpointer data;
} SpoorVisitor;

void spoor_conditions_visit (const SpoorConditions *conditions, const SpoorVisitor *visitor);
void spoor_effects_visit (const SpoorEffects *effects, const SpoorVisitor *visitor);
void spoor_type_names_visit (GStrv names, const SpoorVisitor *visitor);

/* logic-file.c. These read and write one member of an object; what is empty is left out. */
typedef enum
{
  SPOOR_SCOPE_WORLD, /* a tile type, the action or an effect */
  SPOOR_SCOPE_BRAIN,
} SpoorScope;

SpoorConditions spoor_read_conditions (const SpoorValue *object, const char *key, SpoorScope scope);
void spoor_write_conditions (SpoorWriter *writer, const char *key, const SpoorConditions *conditions);
SpoorEffects spoor_read_effects (const SpoorValue *object);
void spoor_write_effects (SpoorWriter *writer, const SpoorEffects *effects);

/* A list of names, or one on its own. NULL stands for an absent list. */
GStrv spoor_value_names (const SpoorValue *value, guint limit);
void spoor_write_names (SpoorWriter *writer, const char *key, const char *const *names);

/* A colour is 0xRRGGBB, or 0 for none; so black has a further bit. */
#define SPOOR_BLACK 0x1000000
guint32 spoor_value_colour (const SpoorValue *value);
void spoor_write_colour (SpoorWriter *writer, const char *key, guint32 colour);

/* The lowest version of the file format that holds them. */
int spoor_conditions_get_version (const SpoorConditions *conditions);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorConditions, spoor_conditions_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorEffects, spoor_effects_clear)
