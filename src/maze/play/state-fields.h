/* The table of what a player's and an enemy's state hold. Equality, a search's key and the Memory panel all
 * read it. */
#pragma once

#include "maze/play/facts.h"
#include "maze/play/state.h"

/* What an enemy remembers, as events and breakpoints name it. */
typedef enum
{
  SPOOR_MEMORY_SEES = 1 << 0,
  SPOOR_MEMORY_LAST_SEEN = 1 << 1,
  SPOOR_MEMORY_NOISE = 1 << 2,
  SPOOR_MEMORY_ALARM = 1 << 3,
  SPOOR_MEMORY_AWAKE = 1 << 4,
  SPOOR_MEMORY_POST = 1 << 5,
  SPOOR_MEMORY_MODE = 1 << 6,
  SPOOR_MEMORY_STALL = 1 << 7,
} SpoorMemories;

typedef enum
{
  SPOOR_FIELD_TILE,
  SPOOR_FIELD_DIRECTION,
  SPOOR_FIELD_NUMBER,
  SPOOR_FIELD_FLAG,
  SPOOR_FIELD_PLAYER,
  SPOOR_FIELD_POST,
  SPOOR_FIELD_MODE,
  SPOOR_FIELD_LAST_TURN,  /* of something that runs out, so only the turns still to come matter */
  SPOOR_FIELD_FIRST_TURN, /* of something that goes on, so only the turns since matter */
} SpoorFieldType;

typedef struct
{
  const char *title; /* untranslated; NULL for a field that people are not shown */
  SpoorFieldType type;
  guint8 offset;
  guint8 size;

  /* A search may leave it out of its key if nothing reads any of these. With none, it is always in. */
  SpoorFacts read_as;
  SpoorMemories memory;
} SpoorStateField;

/* Each ends with a row of size 0. */
extern const SpoorStateField spoor_player_fields[];
extern const SpoorStateField spoor_enemy_fields[];

/* Of a SpoorPlayerState or a SpoorEnemyState. The first is for every type of field but a tile. */
static inline gint32
spoor_state_field_get (const SpoorStateField *field, gconstpointer actor)
{
  gconstpointer place = (const guint8 *) actor + field->offset;

  return field->size == 1   ? *(const gint8 *) place
         : field->size == 2 ? *(const gint16 *) place
                            : *(const gint32 *) place;
}

static inline SpoorTile
spoor_state_field_get_tile (const SpoorStateField *field, gconstpointer actor)
{
  return *(const SpoorTile *) (gconstpointer) ((const guint8 *) actor + field->offset);
}

bool spoor_state_field_equal (const SpoorStateField *field, gconstpointer a, gconstpointer b);

/* Those in which two states of an enemy differ. */
SpoorMemories spoor_memories_compare (const SpoorEnemyState *a, const SpoorEnemyState *b);
