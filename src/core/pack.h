/* The contents of a file: a pack of levels, or one level on its own. Like a level, a pack is immutable
 * once shared. */
#pragma once

#include "core/level.h"

typedef struct
{
  bool is_single_level; /* its file is a bare level, for as long as it has just one */
  char *name;           /* these four are never NULL */
  char *author;
  char *introduction;
  char *ending;
  SpoorLevel *shared;  /* as each of its levels of that kind has it; may be NULL */
  GPtrArray *levels;   /* of SpoorLevel; a pack that was read has at least one */
  GPtrArray *warnings; /* of strings: what reading it had to say */
  char *properties;
  char *unknown;
} SpoorPack;

SpoorPack *spoor_pack_new (void);

/* Takes its own reference to the level. */
SpoorPack *spoor_pack_new_single (SpoorLevel *level);

/* Returns a pack to change, which shares the levels. */
SpoorPack *spoor_pack_copy (const SpoorPack *pack);

/* Returns a pack whose levels hold all that they use, for export. */
SpoorPack *spoor_pack_make_self_contained (const SpoorPack *pack);

SpoorPack *spoor_pack_ref (SpoorPack *pack);
void spoor_pack_unref (SpoorPack *pack);

static inline SpoorLevel *
spoor_pack_get_level (const SpoorPack *pack, guint index)
{
  return pack->levels->pdata[index];
}

/* For a pack that is not yet shared: gives it and each of its levels another holder of shared definitions, or
 * NULL. Returns false if some level has no room for all of them. */
bool spoor_pack_set_shared (SpoorPack *pack, SpoorLevel *shared);

/* Returns a level from anywhere as the pack should hold it: it plays as it did, and has the pack's
 * definitions too. */
SpoorLevel *spoor_pack_adopt_level (const SpoorPack *pack, SpoorLevel *level);

/* The lowest version of the file format that holds it. */
int spoor_pack_get_version (const SpoorPack *pack);

/* Whether its art is within what a file can hold. */
bool spoor_pack_check_art (const SpoorPack *pack, GError **error);

/* Whether the pack is written as a bare level. */
bool spoor_pack_is_level (const SpoorPack *pack);

/* The pack's name, else that of its only level, else a translated stand-in. */
const char *spoor_pack_get_title (const SpoorPack *pack);

/* Reads a level or a pack; kinds/kinds.h has the usual ways in. */
SpoorPack *spoor_pack_read (JsonNode *root, const SpoorKind *const *kinds, GError **error);
SpoorPack *spoor_pack_read_bytes (GBytes *bytes, const SpoorKind *const *kinds, GError **error);
char *spoor_pack_to_text (const SpoorPack *pack);

/* These refuse what could not be read again. The first needs the path to name maps from there. */
GBytes *spoor_pack_to_bytes (const SpoorPack *pack, const char *path, GError **error);
bool spoor_pack_save (const SpoorPack *pack, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPack, spoor_pack_unref)
