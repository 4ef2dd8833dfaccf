#include "player/report.h"

#include <glib/gi18n-lib.h>

#include "core/run.h"

bool
spoor_report_save (SpoorLevel *level, guint64 seed, const GArray *moves, const char *path, GError **error)
{
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new_played (level, seed, moves, error);
  g_autoptr (SpoorLevel) copy = spoor_level_copy (level);
  g_autoptr (SpoorPack) pack = NULL;

  if (timeline == NULL)
    return false;
  if (copy->kind->embed != NULL)
    copy->kind->embed (copy);
  g_ptr_array_set_size (copy->runs, 0);
  g_ptr_array_add (copy->runs, spoor_run_record (timeline, _ ("Played game"), true));
  pack = spoor_pack_new_single (copy);
  return spoor_pack_save (pack, path, error);
}
