#include "maze/play/state-fields.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define OF_PLAYER(member) offsetof (SpoorPlayerState, member), sizeof ((SpoorPlayerState *) NULL)->member
#define OF_ENEMY(member) offsetof (SpoorEnemyState, member), sizeof ((SpoorEnemyState *) NULL)->member

/* A test checks that the rows cover every byte. */
const SpoorStateField spoor_player_fields[] = {
  { N_ ("Place"), SPOOR_FIELD_TILE, OF_PLAYER (at) },
  { N_ ("Facing"), SPOOR_FIELD_DIRECTION, OF_PLAYER (facing), SPOOR_FACT_PLAYER_FACING },
  { N_ ("Score"), SPOOR_FIELD_NUMBER, OF_PLAYER (score), SPOOR_FACT_SCORE },
  { N_ ("Lives"), SPOOR_FIELD_NUMBER, OF_PLAYER (lives), SPOOR_FACT_LIVES },
  { N_ ("Safe until"), SPOOR_FIELD_LAST_TURN, OF_PLAYER (safe_turn) },
  { N_ ("Items"), SPOOR_FIELD_NUMBER, OF_PLAYER (n_items) },
  { N_ ("Stalled"), SPOOR_FIELD_NUMBER, OF_PLAYER (stall), SPOOR_FACT_STALL },
  { NULL },
};

const SpoorStateField spoor_enemy_fields[] = {
  { N_ ("Place"), SPOOR_FIELD_TILE, OF_ENEMY (at) },
  { N_ ("Facing"), SPOOR_FIELD_DIRECTION, OF_ENEMY (facing), SPOOR_FACT_FACING },
  { N_ ("Mode"), SPOOR_FIELD_MODE, OF_ENEMY (mode), .memory = SPOOR_MEMORY_MODE },
  { NULL, SPOOR_FIELD_NUMBER, OF_ENEMY (role) },
  { NULL, SPOOR_FIELD_FIRST_TURN, OF_ENEMY (mode_began), SPOOR_FACT_MODE_AGE },
  { N_ ("Sees"), SPOOR_FIELD_PLAYER, OF_ENEMY (sees), .memory = SPOOR_MEMORY_SEES },
  { N_ ("Last seen"), SPOOR_FIELD_TILE, OF_ENEMY (last_seen), SPOOR_FACT_LAST_SEEN, SPOOR_MEMORY_LAST_SEEN },
  { N_ ("Noise"), SPOOR_FIELD_TILE, OF_ENEMY (noise), SPOOR_FACT_NOISE, SPOOR_MEMORY_NOISE },
  /* Reaching the alarm drops last seen. */
  { N_ ("Alarm"), SPOOR_FIELD_TILE, OF_ENEMY (alarm), SPOOR_FACT_ALARM | SPOOR_FACT_LAST_SEEN,
    SPOOR_MEMORY_ALARM },
  { N_ ("Awake"), SPOOR_FIELD_FLAG, OF_ENEMY (awake), SPOOR_FACT_AWAKE, SPOOR_MEMORY_AWAKE },
  { N_ ("Post"), SPOOR_FIELD_POST, OF_ENEMY (post), .memory = SPOOR_MEMORY_POST },
  { NULL, SPOOR_FIELD_POST, OF_ENEMY (last_post) },
  { NULL, SPOOR_FIELD_NUMBER, OF_ENEMY (dwell) },
  { N_ ("Energy"), SPOOR_FIELD_NUMBER, OF_ENEMY (energy) },
  { N_ ("Stalled"), SPOOR_FIELD_NUMBER, OF_ENEMY (stall), SPOOR_FACT_STALL, SPOOR_MEMORY_STALL },
  { NULL },
};

bool
spoor_state_field_equal (const SpoorStateField *field, gconstpointer a, gconstpointer b)
{
  if (field->type == SPOOR_FIELD_TILE)
    return spoor_tile_equal (spoor_state_field_get_tile (field, a), spoor_state_field_get_tile (field, b));
  return spoor_state_field_get (field, a) == spoor_state_field_get (field, b);
}

SpoorMemories
spoor_memories_compare (const SpoorEnemyState *a, const SpoorEnemyState *b)
{
  SpoorMemories changed = 0;

  for (const SpoorStateField *field = spoor_enemy_fields; field->size > 0; field++)
    if (field->memory != 0 && !spoor_state_field_equal (field, a, b))
      changed |= field->memory;
  return changed;
}
