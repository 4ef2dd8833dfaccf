/* A cell for each of a level's tiles, in patches that copies share until one of them writes. Empty patches
 * take no room, and a NULL plane is an empty one. */
#pragma once

#include "art/sheet.h"

#define SPOOR_PATCH_SIDE 64
#define SPOOR_PATCHES_ACROSS 64
#define SPOOR_PLANE_SIDE (SPOOR_PATCH_SIDE * SPOOR_PATCHES_ACROSS)

typedef struct
{
  gatomicrefcount references;
  SpoorArtCell cells[SPOOR_PATCH_SIDE][SPOOR_PATCH_SIDE];
} SpoorPatch;

typedef struct
{
  gatomicrefcount references;
  SpoorPatch *patches[SPOOR_PATCHES_ACROSS];
} SpoorPatchRow;

typedef struct
{
  gatomicrefcount references;
  SpoorPatchRow *rows[SPOOR_PATCHES_ACROSS];
} SpoorPlane;

/* Each takes NULL. A patch never changes while there are two references to it. */
SpoorPlane *spoor_plane_ref (SpoorPlane *plane);
void spoor_plane_unref (SpoorPlane *plane);
SpoorPatch *spoor_patch_ref (SpoorPatch *patch);
void spoor_patch_unref (SpoorPatch *patch);

/* The patch that holds a cell, or NULL. */
static inline SpoorPatch *
spoor_plane_get_patch (const SpoorPlane *plane, int x, int y)
{
  const SpoorPatchRow *row;

  if (plane == NULL || (guint) x >= SPOOR_PLANE_SIDE || (guint) y >= SPOOR_PLANE_SIDE)
    return NULL;
  row = plane->rows[(guint) y / SPOOR_PATCH_SIDE];
  return row != NULL ? row->patches[(guint) x / SPOOR_PATCH_SIDE] : NULL;
}

static inline SpoorArtCell
spoor_plane_get (const SpoorPlane *plane, int x, int y)
{
  const SpoorPatch *patch = spoor_plane_get_patch (plane, x, y);

  return patch != NULL ? patch->cells[(guint) y % SPOOR_PATCH_SIDE][(guint) x % SPOOR_PATCH_SIDE] : 0;
}

/* `x` must not be negative. */
void spoor_plane_get_row (const SpoorPlane *plane, int x, int y, int count, SpoorArtCell *cells);

/* These replace `*plane` with one of its own if it is shared and a cell changes. Cells that lie outside are
 * ignored. */
void spoor_plane_set (SpoorPlane **plane, int x, int y, SpoorArtCell cell);
void spoor_plane_set_row (SpoorPlane **plane, int x, int y, int count, const SpoorArtCell *cells);

/* Replaces each cell that is not empty. */
void
spoor_plane_map (SpoorPlane **plane, SpoorArtCell (*map) (SpoorArtCell cell, gpointer data), gpointer data);

/* The columns and rows up to the end of its last patches. */
void spoor_plane_get_extent (const SpoorPlane *plane, int *width, int *height);
guint spoor_plane_count_patches (const SpoorPlane *plane);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPlane, spoor_plane_unref)
