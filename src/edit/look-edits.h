/* Saying what something looks like, by pointing at a sheet. */
#pragma once

#include "art/joins.h"
#include "core/level.h"

/* Some of a sheet's tiles. */
typedef struct
{
  SpoorArtSheet *sheet; /* NULL if there is none yet */
  guint first;          /* the top left one */
  int columns;
  int rows;
} SpoorSheetBlock;

/* How a look takes a block. With neither a layout nor a set, its tiles are variants, or the frames of a walk.
 */
typedef struct
{
  const SpoorJoinLayout *layout; /* which starts at the block's first tile */
  const SpoorWangSet *wang_set;  /* one of the sheet's, with its colour from 1 */
  guint colour;
  bool adds; /* to those that the look has */
} SpoorLookRecipe;

/* Each returns a changed copy of a level's skin, or a new one that its pack shares. They fail at a limit, and
 * the last if the layout runs off the sheet. */
SpoorSkin *spoor_skin_with_sheet (const SpoorLevel *level, SpoorArtSheet *sheet, GError **error);
SpoorSkin *spoor_skin_without_look (const SpoorLevel *level, const SpoorLookKey *key);
SpoorSkin *spoor_skin_with_look (const SpoorLevel *level,
                                 const SpoorLookKey *key,
                                 const SpoorSheetBlock *block,
                                 const SpoorLookRecipe *recipe,
                                 GError **error);

/* Whether a recipe gives a look's own tiles, if it starts where that does. */
bool spoor_look_follows (const SpoorSkinLook *look, const GPtrArray *sheets, const SpoorLookRecipe *recipe);

/* The level's sheet that is the same as this one, or else has its name; or NULL. */
SpoorArtSheet *spoor_level_find_sheet (const SpoorLevel *level, const SpoorArtSheet *sheet);
