/* What Spoor compiles in. A page needs none of it: exporting copies into the pack all that its levels use. */
#include <gio/gio.h>

#include "brain-resources.h"

GResource *
spoor_brain_get_resource (void)
{
  return NULL;
}

char **
g_resource_enumerate_children (GResource *resource,
                               const char *path,
                               GResourceLookupFlags flags,
                               GError **error)
{
  return g_new0 (char *, 1);
}

GBytes *
g_resource_lookup_data (GResource *resource, const char *path, GResourceLookupFlags flags, GError **error)
{
  return NULL;
}
