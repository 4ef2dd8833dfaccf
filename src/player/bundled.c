#include "player/bundled.h"

#include "kinds/kinds.h"
#include "pack-resources.h"

GPtrArray *
spoor_load_bundled_packs (void)
{
  static const char *const games[] = {
    "labyrinth", "mine", "arcade", "playground", "loom", "heist", "haunt"
  };
  GPtrArray *packs = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_pack_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strdup_printf ("/io/github/spoor/Spoor/packs/%s.spoorpack", games[i]);
      g_autoptr (GBytes) bytes =
          g_resource_lookup_data (spoor_pack_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      g_autoptr (GError) error = NULL;
      SpoorPack *pack = bytes != NULL ? spoor_pack_parse (bytes, &error) : NULL;

      if (pack != NULL)
        g_ptr_array_add (packs, pack);
      else if (error != NULL)
        g_critical ("%s: %s", path, error->message);
    }
  return packs;
}
