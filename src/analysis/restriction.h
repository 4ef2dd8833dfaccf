/* What a win may not do, beside losing. */
#pragma once

#include "core/level.h"

typedef struct
{
  guint within;  /* the most turns that it may take, or 0 */
  GStrv without; /* as the command line spells them; may be NULL. Only the level's kind can read them */
} SpoorRestriction;

static inline bool
spoor_restriction_is_empty (const SpoorRestriction *restriction)
{
  return restriction->within == 0 && (restriction->without == NULL || restriction->without[0] == NULL);
}

/* Whether the level's kind knows all that it names. */
bool spoor_restriction_check (const SpoorRestriction *restriction, const SpoorLevel *level, GError **error);
