/* Changes to the skin and the sheets of a pack's levels. Each returns a new pack, to be committed. */
#pragma once

#include "core/pack.h"

/* Gives a level a skin, which may be NULL. A shared one also goes to the levels that shared its old one, or
 * if that was its own, to all. */
SpoorPack *spoor_pack_with_skin (const SpoorPack *pack, guint level, SpoorSkin *skin);

/* Puts a sheet in the place of every one that is the same as `old`. Tiles keep their column and row, and go
 * if the new one has no such place; so NULL removes the sheet with all that shows it. */
SpoorPack *spoor_pack_with_sheet (const SpoorPack *pack, const SpoorArtSheet *old, SpoorArtSheet *sheet);

/* The same for every use of a picture. */
SpoorPack *spoor_pack_with_image (const SpoorPack *pack, const SpoorImage *old, SpoorImage *image);

/* Gives a new level, if it has no art, the shared skin of one that is in the pack. Returns a reference. */
SpoorLevel *spoor_level_dress_like (SpoorLevel *level, const SpoorLevel *model);

/* Lets a breed's looks follow a brain's new name, or with `mode` those of its mode. */
void spoor_level_rename_breed (SpoorLevel *level, const char *brain, const char *mode, const char *name);

/* The sheets of a level's layers and of its skin, each once and borrowed. */
GPtrArray *spoor_level_list_sheets (const SpoorLevel *level);
