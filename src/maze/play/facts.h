/* The parts of a game that a condition, an effect, an action or a target may read or write. Each row of those
 * tables declares its own, and analysis works from that alone. */
#pragma once

typedef enum
{
  /* What every search tells apart: where the actors are, what they hold, and whom an enemy sees. */
  SPOOR_FACT_ACTORS = 1 << 0,
  SPOOR_FACT_TURN = 1 << 1, /* as far as its parameter says, or wholly if that is not about turns */
  SPOOR_FACT_DICE = 1 << 2,
  SPOOR_FACT_DOTS = 1 << 3,
  SPOOR_FACT_PLAYER_FACING = 1 << 4,
  SPOOR_FACT_FACING = 1 << 5,
  SPOOR_FACT_LAST_SEEN = 1 << 6,
  SPOOR_FACT_NOISE = 1 << 7,
  SPOOR_FACT_ALARM = 1 << 8,
  SPOOR_FACT_AWAKE = 1 << 9,
  SPOOR_FACT_MODE_AGE = 1 << 10, /* likewise as far as its parameter says */
  SPOOR_FACT_COUNTER = 1 << 11,  /* the one that it names */
  SPOOR_FACT_POINTS_LEFT = 1 << 12,
  SPOOR_FACT_TAKEN = 1 << 13, /* which tiles of the types that it names are taken */
  SPOOR_FACT_LIVES = 1 << 14, /* writing them is catching, with all that follows */
  SPOOR_FACT_SCORE = 1 << 15,
  SPOOR_FACT_WIN = 1 << 16,
  SPOOR_FACT_LOSS = 1 << 17,
  SPOOR_FACT_STALL = 1 << 18,
  SPOOR_FACT_ENEMY_PLACES = 1 << 19, /* of others than the one who asks */
  SPOOR_FACT_SPOT = 1 << 20,         /* of an effect: that depends on what set it off */
  SPOOR_EVERY_FACT = (1 << 21) - 1,
} SpoorFacts;

/* A row that declares nothing is taken to touch everything, which is slow but never wrong. */
static inline SpoorFacts
spoor_facts_declared (SpoorFacts facts)
{
  return facts != 0 ? facts : SPOOR_EVERY_FACT;
}
