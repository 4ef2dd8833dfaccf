#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "config.h"
#include "kinds/kinds.h"
#include "library/public.h"

const char *
spoor_version (void)
{
  return SPOOR_VERSION;
}

/* GLib allocates with malloc(), so callers can use free(). */
void
spoor_hand_over_error (GError *failure, char **error)
{
  if (error != NULL)
    *error = g_strdup (failure->message);
  g_error_free (failure);
}

static SpoorLevels *
wrap (SpoorPack *pack, GError *failure, char **error)
{
  if (pack != NULL)
    return g_memdup2 (&(SpoorLevels){ pack }, sizeof (SpoorLevels));
  spoor_hand_over_error (failure, error);
  return NULL;
}

SpoorLevels *
spoor_levels_open (const char *path, char **error)
{
  GError *failure = NULL;
  SpoorPack *pack = spoor_pack_load (path, &failure);

  return wrap (pack, failure, error);
}

SpoorLevels *
spoor_levels_parse (const void *data, size_t size, char **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  GError *failure = NULL;
  SpoorPack *pack = NULL;

  if (size > SPOOR_MAX_FILE_BYTES)
    failure = g_error_new (SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("larger than the limit of %d MiB"),
                           SPOOR_MAX_FILE_MIB);
  else
    pack = spoor_pack_parse (bytes, &failure);
  return wrap (pack, failure, error);
}

void
spoor_levels_free (SpoorLevels *levels)
{
  if (levels != NULL)
    spoor_pack_unref (levels->pack);
  g_free (levels);
}

int
spoor_levels_count (const SpoorLevels *levels)
{
  return (int) levels->pack->levels->len;
}

static const SpoorLevel *
find_level (const SpoorLevels *levels, int level)
{
  return level >= 0 && level < spoor_levels_count (levels) ? spoor_pack_get_level (levels->pack, level)
                                                           : NULL;
}

const char *
spoor_levels_get_name (const SpoorLevels *levels, int level)
{
  return find_level (levels, level) != NULL ? find_level (levels, level)->name : NULL;
}

const char *
spoor_levels_get_kind (const SpoorLevels *levels, int level)
{
  return find_level (levels, level) != NULL ? find_level (levels, level)->kind->name : NULL;
}

const char *
spoor_levels_get_properties (const SpoorLevels *levels, int level)
{
  return find_level (levels, level) != NULL ? find_level (levels, level)->properties : NULL;
}
