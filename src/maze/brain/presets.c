#include "brain-resources.h"
#include "maze/brain/brain.h"

#define FOLDER "/io/github/spoor/Spoor/brains/"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(SpoorBrain *const *) a)->name, (*(SpoorBrain *const *) b)->name);
}

static GPtrArray *
load_presets (void)
{
  GResource *resource = spoor_brain_get_resource ();
  g_auto (GStrv) files = g_resource_enumerate_children (resource, FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GPtrArray *presets = g_ptr_array_new ();

  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (FOLDER, files[i], NULL);
      g_autofree char *name = g_strndup (files[i], strcspn (files[i], "."));
      g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      g_autoptr (GError) error = NULL;

      g_ptr_array_add (presets, spoor_brain_parse (bytes, name, &error));
      g_assert_no_error (error);
    }
  g_ptr_array_sort (presets, compare_names);
  return presets;
}

const GPtrArray *
spoor_brain_get_presets (void)
{
  static GPtrArray *presets;

  if (g_once_init_enter (&presets))
    g_once_init_leave (&presets, load_presets ());
  return presets;
}

bool
spoor_brain_is_preset (const SpoorBrain *brain)
{
  const GPtrArray *presets = spoor_brain_get_presets ();

  for (guint i = 0; i < presets->len; i++)
    if (strcmp (((const SpoorBrain *) presets->pdata[i])->name, brain->name) == 0)
      {
        g_autofree char *preset = spoor_brain_to_text (presets->pdata[i]);
        g_autofree char *own = spoor_brain_to_text (brain);

        return strcmp (preset, own) == 0;
      }
  return false;
}
