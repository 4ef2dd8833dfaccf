#include "game/title.h"

#include <glib/gi18n-lib.h>

SpoorTitle
spoor_title_new (const SpoorPack *pack, const SpoorProgress *progress)
{
  const char *author = spoor_pack_is_level (pack) ? spoor_pack_get_level (pack, 0)->author : pack->author;
  guint next = spoor_progress_find_next (progress);

  return (SpoorTitle){ spoor_pack_get_title (pack),
                       *author != '\0' ? g_strdup_printf (_ ("by %s"), author) : g_strdup (""),
                       pack->introduction,
                       spoor_progress_describe (progress, pack),
                       next > 0 ? _ ("Continue") : _ ("Play"),
                       next };
}

void
spoor_title_clear (SpoorTitle *title)
{
  g_free (title->credit);
  g_free (title->progress);
}

char *
spoor_title_describe_place (const SpoorPack *pack, guint level)
{
  if (pack->levels->len == 1)
    return g_strdup ("");
  return g_strdup_printf (_ ("%s · level %u of %u"), spoor_pack_get_title (pack), level + 1,
                          pack->levels->len);
}
