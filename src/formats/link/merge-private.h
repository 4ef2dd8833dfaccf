/* A three-way merge of one level. */
#pragma once

#include "formats/link/baseline.h"
#include "formats/link/update.h"

#define SPOOR_NO_PARTNER (-1)

typedef enum
{
  SPOOR_BEFORE, /* what the map gave */
  SPOOR_AFTER,  /* what it gives now */
  SPOOR_EDITED,
  SPOOR_N_VERSIONS,
} SpoorVersion;

typedef struct
{
  const SpoorUpdate *update;
  const char *title; /* to put before a sentence, in a pack; else NULL */
  const SpoorBaseline *baselines[2];

  /* All three are grown to one size, so that a place is the same in each. */
  SpoorMazeLevel *levels[SPOOR_N_VERSIONS];
  SpoorArea areas[SPOOR_N_VERSIONS]; /* the part of that which each had */
  JsonObject *forms[SPOOR_N_VERSIONS];
  GArray *origins[SPOOR_N_ACTOR_TYPES]; /* of guint, for each merged actor */
} SpoorMerge;

/* merge.c. Takes a level of a fresh import, and a linked one. */
SpoorLevel *spoor_merge_level (const SpoorMazeLevel *edited,
                               const SpoorBaseline *before,
                               const SpoorMazeLevel *after,
                               const char *title,
                               const SpoorUpdate *update,
                               GError **error);

/* Lists a conflict, and returns whether the map wins it. */
bool spoor_merge_conflict (const SpoorMerge *merge, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A tile as the designer sees it in the level now. */
static inline SpoorTile
spoor_merge_show_tile (const SpoorMerge *merge, SpoorTile tile)
{
  return (SpoorTile){ tile.x - merge->areas[SPOOR_EDITED].x, tile.y - merge->areas[SPOOR_EDITED].y };
}

/* merge-forms.c. Each may be NULL. */
bool spoor_json_is_same (JsonNode *a, JsonNode *b);

/* Carries the changes of each member over to the edited object. `subject` names it in a conflict. */
void spoor_merge_members (const SpoorMerge *merge,
                          JsonObject *const objects[SPOOR_N_VERSIONS],
                          const char *subject);

/* merge-actors.c. Leaves the merged lists in the edited form, and takes the lists out of the other two. */
void spoor_merge_actors (SpoorMerge *merge);

/* merge-art.c. Gives the merged level the map's new layers, beside the decoration and the skin that it has.
 */
void spoor_merge_art (const SpoorMerge *merge, SpoorMazeLevel *merged);

/* align.c. Returns where the top left corner of `moved` lies in the tiles of `fixed`, judging by what both
 * hold. `shifts` are the SpoorTiles that single actors suggest, and `likeliest` wins a tie. */
SpoorTile spoor_align_levels (const SpoorMazeLevel *fixed,
                              const SpoorMazeLevel *moved,
                              const GArray *shifts,
                              SpoorTile likeliest);
