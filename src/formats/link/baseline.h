/* What a map gave when a level last took it in. A linked level keeps that, packed, so that another import can
 * tell the map's changes from the designer's. */
#pragma once

#include "formats/import/mapping.h"

typedef struct
{
  SpoorMazeLevel *level;               /* with no art and no link */
  GPtrArray *ids[SPOOR_N_ACTOR_TYPES]; /* for each actor, its object's id or an empty string */
  SpoorTile origin;                    /* of the level in an infinite map */
  char *art;                           /* a digest, or empty */
  guint place;                         /* among the file's levels */
  GArray *roll;                        /* a guint32 for each of those, made of its id or else of its cells */
  bool has_ids;
} SpoorBaseline;

/* With no ids and an empty roll. */
SpoorBaseline *spoor_baseline_new (const SpoorMazeLevel *level);
void spoor_baseline_free (SpoorBaseline *baseline);

GArray *spoor_source_call_roll (const SpoorSource *source);
char *spoor_baseline_pack (const SpoorBaseline *baseline);

/* Links the level that the baseline was made of. */
void spoor_baseline_link (const SpoorBaseline *baseline, const SpoorMapping *mapping, SpoorMazeLevel *level);

/* Both take a linked level. The first returns the baseline as JSON. */
char *spoor_baseline_unpack_text (const SpoorMazeLevel *level, GError **error);
SpoorBaseline *spoor_baseline_unpack (const SpoorMazeLevel *level, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorBaseline, spoor_baseline_free)
