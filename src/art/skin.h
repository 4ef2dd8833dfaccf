/* A designer's skin: what each tile type and breed looks like. Immutable once shared. */
#pragma once

#include "art/sheet.h"

#define SPOOR_MAX_SKIN_LOOKS 16384
#define SPOOR_MAX_CHOICES 4096

typedef enum
{
  SPOOR_LOOK_TILE,     /* `name` is the type's letter */
  SPOOR_LOOK_PLAYER,   /* `name` is the player's number, from "1", or NULL for all */
  SPOOR_LOOK_BREED,    /* `name` is a brain's, or NULL for all */
  SPOOR_LOOK_SPRITE,   /* `name` is an actor's `sprite` */
  SPOOR_LOOK_BACKDROP, /* a course's */
  SPOOR_LOOK_PIECE,
} SpoorLookSubject;

typedef enum
{
  SPOOR_FACING_ANY, /* drawn facing right, and mirrored for left */
  SPOOR_FACING_UP,
  SPOOR_FACING_DOWN,
  SPOOR_FACING_LEFT,
  SPOOR_FACING_RIGHT,
} SpoorLookFacing;

/* What a look is for. */
typedef struct
{
  SpoorLookSubject subject;
  const char *name;
  const char *mode; /* an enemy's, or NULL for any */
  SpoorLookFacing facing;
  bool is_inactive;
} SpoorLookKey;

typedef enum
{
  SPOOR_JOIN_NONE,
  SPOOR_JOIN_EDGES,   /* by the four tiles beside it */
  SPOOR_JOIN_CORNERS, /* a picture lies on each corner of the grid, and goes by the four tiles round that */
  SPOOR_JOIN_BLOB,    /* by all eight; a diagonal one counts only between two that are there */
} SpoorJoin;

/* One of a tile's variants, or a frame of a walk. */
typedef struct
{
  SpoorArtCell cell;
  guint8 neighbours; /* for which it fits: a bit each, clockwise from the one above */
  float weight;      /* how often it is picked, beside others that fit */
} SpoorSkinChoice;

typedef struct
{
  SpoorLookKey key; /* it owns the strings */
  SpoorJoin join;
  GArray *choices; /* of SpoorSkinChoice, counting in the skin's sheets */

  /* A figure's box, in tiles from the top left corner of its own. With no width it is a tile wide, and stands
   * on the tile's lower edge. */
  double x;
  double y;
  double width;
  double height;
  char *unknown;
} SpoorSkinLook;

typedef struct
{
  GPtrArray *sheets;
  GPtrArray *looks;
  bool is_shared; /* it is the pack's: every level with such a skin has the same one */
  char *unknown;

  /*< private >*/
  GHashTable *looks_by_key;
} SpoorSkin;

SpoorSkinLook *spoor_look_new (const SpoorLookKey *key);
SpoorSkinLook *spoor_look_copy (const SpoorSkinLook *look);
void spoor_look_unref (SpoorSkinLook *look);
void spoor_look_add (SpoorSkinLook *look, SpoorArtCell cell);

static inline const SpoorSkinChoice *
spoor_look_get_choice (const SpoorSkinLook *look, guint index)
{
  return &g_array_index (look->choices, SpoorSkinChoice, index);
}

SpoorSkin *spoor_skin_new (void);

/* Returns a skin to change; for NULL, a new one. */
SpoorSkin *spoor_skin_copy (const SpoorSkin *skin);
SpoorSkin *spoor_skin_ref (SpoorSkin *skin);
void spoor_skin_unref (SpoorSkin *skin);

/* Adds a reference to a look, in place of any with its key. One with no choices removes that. */
void spoor_skin_put (SpoorSkin *skin, SpoorSkinLook *look);

/* The look with exactly this key, or NULL. `skin` may be NULL. */
const SpoorSkinLook *spoor_skin_find (const SpoorSkin *skin, const SpoorLookKey *key);

/* The look that best fits a figure: of its mode if there is one, and of its facing, or else the opposite one,
 * or else any. Sets whether to mirror it. */
const SpoorSkinLook *
spoor_skin_find_figure (const SpoorSkin *skin, const SpoorLookKey *key, bool *is_mirrored);

/* Replaces every cell. Choices that become 0 go, and so do looks that are left with none. */
void spoor_skin_map (SpoorSkin *skin, SpoorArtCell (*map) (SpoorArtCell cell, gpointer data), gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorSkinLook, spoor_look_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorSkin, spoor_skin_unref)
