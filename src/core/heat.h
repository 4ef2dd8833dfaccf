/* Where many games went: counts for each tile, row by row. Immutable once shared. */
#pragma once

#include <glib.h>

typedef struct
{
  int width;
  int height;
  guint32 *visits;
  guint32 *deaths;
} SpoorHeat;

SpoorHeat *spoor_heat_new (int width, int height);
SpoorHeat *spoor_heat_ref (SpoorHeat *heat);
void spoor_heat_unref (SpoorHeat *heat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorHeat, spoor_heat_unref)
