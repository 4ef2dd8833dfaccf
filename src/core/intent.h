/* What a designer means a level to be, as a claim about its wins. Like a run, an intent is immutable once
 * shared. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"

#define SPOOR_MAX_INTENTS 32

typedef enum
{
  SPOOR_INTENT_NEEDS,     /* no win does without `what` */
  SPOOR_INTENT_AVOIDABLE, /* some win does */
  SPOOR_INTENT_MIN_TURNS, /* no win takes fewer than `turns` */
} SpoorIntentType;

typedef struct
{
  SpoorIntentType type;
  char *what; /* as `solve --without` spells it, or NULL. Only the level's kind can read it */
  guint turns;
  char *unknown;
} SpoorIntent;

SpoorIntent *spoor_intent_new (SpoorIntentType type, const char *what, guint turns);
SpoorIntent *spoor_intent_ref (const SpoorIntent *intent);
void spoor_intent_unref (SpoorIntent *intent);
bool spoor_intent_equal (const SpoorIntent *a, const SpoorIntent *b);

/* Returns an empty array that owns its SpoorIntents. */
GPtrArray *spoor_intents_new (void);

/* Puts one with another `what` in an intent's place. */
void spoor_intents_retarget (GPtrArray *intents, guint index, const char *what);

/* The member `intents` of a level's object. An empty list is left out. */
void spoor_intents_read (GPtrArray *intents, const SpoorValue *object);
void spoor_intents_write (const GPtrArray *intents, SpoorWriter *writer);

/* Its one member, into an open object. */
void spoor_intent_write_claim (const SpoorIntent *intent, SpoorWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorIntent, spoor_intent_unref)
