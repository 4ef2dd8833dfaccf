#include "art/plane.h"

#include <string.h>

SpoorPatch *
spoor_patch_ref (SpoorPatch *patch)
{
  if (patch != NULL)
    g_atomic_ref_count_inc (&patch->references);
  return patch;
}

void
spoor_patch_unref (SpoorPatch *patch)
{
  if (patch != NULL && g_atomic_ref_count_dec (&patch->references))
    g_free (patch);
}

static void
unref_row (SpoorPatchRow *row)
{
  if (row == NULL || !g_atomic_ref_count_dec (&row->references))
    return;
  for (int i = 0; i < SPOOR_PATCHES_ACROSS; i++)
    spoor_patch_unref (row->patches[i]);
  g_free (row);
}

SpoorPlane *
spoor_plane_ref (SpoorPlane *plane)
{
  if (plane != NULL)
    g_atomic_ref_count_inc (&plane->references);
  return plane;
}

void
spoor_plane_unref (SpoorPlane *plane)
{
  if (plane == NULL || !g_atomic_ref_count_dec (&plane->references))
    return;
  for (int i = 0; i < SPOOR_PATCHES_ACROSS; i++)
    unref_row (plane->rows[i]);
  g_free (plane);
}

static SpoorPlane *
own_plane (SpoorPlane *old)
{
  SpoorPlane *plane;

  if (old != NULL && g_atomic_ref_count_compare (&old->references, 1))
    return old;
  plane = g_new0 (SpoorPlane, 1);
  g_atomic_ref_count_init (&plane->references);
  for (int i = 0; old != NULL && i < SPOOR_PATCHES_ACROSS; i++)
    if ((plane->rows[i] = old->rows[i]) != NULL)
      g_atomic_ref_count_inc (&plane->rows[i]->references);
  spoor_plane_unref (old);
  return plane;
}

static SpoorPatchRow *
own_row (SpoorPatchRow *old)
{
  SpoorPatchRow *row;

  if (old != NULL && g_atomic_ref_count_compare (&old->references, 1))
    return old;
  row = g_new0 (SpoorPatchRow, 1);
  g_atomic_ref_count_init (&row->references);
  for (int i = 0; old != NULL && i < SPOOR_PATCHES_ACROSS; i++)
    row->patches[i] = spoor_patch_ref (old->patches[i]);
  unref_row (old);
  return row;
}

static SpoorPatch *
own_patch (SpoorPatch *old)
{
  SpoorPatch *patch;

  if (old != NULL && g_atomic_ref_count_compare (&old->references, 1))
    return old;
  patch = g_new0 (SpoorPatch, 1);
  g_atomic_ref_count_init (&patch->references);
  if (old != NULL)
    memcpy (patch->cells, old->cells, sizeof patch->cells);
  spoor_patch_unref (old);
  return patch;
}

/* Returns a cell to write to, with the rest of its patch's row after it. */
static SpoorArtCell *
edit_cell (SpoorPlane **plane, int x, int y)
{
  SpoorPatchRow **row;
  SpoorPatch **patch;

  *plane = own_plane (*plane);
  row = &(*plane)->rows[y / SPOOR_PATCH_SIDE];
  *row = own_row (*row);
  patch = &(*row)->patches[x / SPOOR_PATCH_SIDE];
  *patch = own_patch (*patch);
  return &(*patch)->cells[y % SPOOR_PATCH_SIDE][x % SPOOR_PATCH_SIDE];
}

void
spoor_plane_get_row (const SpoorPlane *plane, int x, int y, int count, SpoorArtCell *cells)
{
  for (int length; count > 0; x += length, cells += length, count -= length)
    {
      const SpoorPatch *patch = spoor_plane_get_patch (plane, x, y);

      length = MIN (count, SPOOR_PATCH_SIDE - x % SPOOR_PATCH_SIDE);
      if (patch != NULL)
        memcpy (cells, &patch->cells[y % SPOOR_PATCH_SIDE][x % SPOOR_PATCH_SIDE], length * sizeof *cells);
      else
        memset (cells, 0, length * sizeof *cells);
    }
}

void
spoor_plane_set_row (SpoorPlane **plane, int x, int y, int count, const SpoorArtCell *cells)
{
  static const SpoorArtCell empty[SPOOR_PATCH_SIDE];
  int end = MIN (x + count, SPOOR_PLANE_SIDE);

  if ((guint) y >= SPOOR_PLANE_SIDE)
    return;
  for (int at = MAX (x, 0), length; at < end; at += length)
    {
      const SpoorPatch *patch = spoor_plane_get_patch (*plane, at, y);
      const SpoorArtCell *old =
          patch != NULL ? &patch->cells[y % SPOOR_PATCH_SIDE][at % SPOOR_PATCH_SIDE] : empty;

      length = MIN (end - at, SPOOR_PATCH_SIDE - at % SPOOR_PATCH_SIDE);
      if (memcmp (old, cells + (at - x), length * sizeof *cells) != 0)
        memcpy (edit_cell (plane, at, y), cells + (at - x), length * sizeof *cells);
    }
}

void
spoor_plane_set (SpoorPlane **plane, int x, int y, SpoorArtCell cell)
{
  spoor_plane_set_row (plane, x, y, 1, &cell);
}

void
spoor_plane_map (SpoorPlane **plane, SpoorArtCell (*map) (SpoorArtCell cell, gpointer data), gpointer data)
{
  int width, height;

  spoor_plane_get_extent (*plane, &width, &height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x += SPOOR_PATCH_SIDE)
      {
        SpoorArtCell cells[SPOOR_PATCH_SIDE];

        if (spoor_plane_get_patch (*plane, x, y) == NULL)
          continue;
        spoor_plane_get_row (*plane, x, y, SPOOR_PATCH_SIDE, cells);
        for (int i = 0; i < SPOOR_PATCH_SIDE; i++)
          cells[i] = cells[i] != 0 ? map (cells[i], data) : 0;
        spoor_plane_set_row (plane, x, y, SPOOR_PATCH_SIDE, cells);
      }
}

void
spoor_plane_get_extent (const SpoorPlane *plane, int *width, int *height)
{
  *width = *height = 0;
  for (int y = 0; plane != NULL && y < SPOOR_PATCHES_ACROSS; y++)
    for (int x = 0; plane->rows[y] != NULL && x < SPOOR_PATCHES_ACROSS; x++)
      if (plane->rows[y]->patches[x] != NULL)
        {
          *width = MAX (*width, (x + 1) * SPOOR_PATCH_SIDE);
          *height = (y + 1) * SPOOR_PATCH_SIDE;
        }
}

guint
spoor_plane_count_patches (const SpoorPlane *plane)
{
  guint count = 0;

  for (int y = 0; plane != NULL && y < SPOOR_PATCHES_ACROSS; y++)
    for (int x = 0; plane->rows[y] != NULL && x < SPOOR_PATCHES_ACROSS; x++)
      count += plane->rows[y]->patches[x] != NULL;
  return count;
}
