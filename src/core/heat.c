#include "core/heat.h"

SpoorHeat *
spoor_heat_new (int width, int height)
{
  SpoorHeat *heat = g_atomic_rc_box_new (SpoorHeat);
  gsize count = (gsize) width * height;

  *heat = (SpoorHeat){ width, height, g_new0 (guint32, count), g_new0 (guint32, count) };
  return heat;
}

SpoorHeat *
spoor_heat_ref (SpoorHeat *heat)
{
  return g_atomic_rc_box_acquire (heat);
}

static void
clear_heat (gpointer data)
{
  SpoorHeat *heat = data;

  g_free (heat->visits);
  g_free (heat->deaths);
}

void
spoor_heat_unref (SpoorHeat *heat)
{
  g_atomic_rc_box_release_full (heat, clear_heat);
}
