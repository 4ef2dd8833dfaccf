/* Outside a page there is no catalogue. */
#include <glib.h>

const char *
g_dgettext (const char *domain, const char *message)
{
  return message;
}

const char *
g_dngettext (const char *domain, const char *one, const char *many, gulong count)
{
  return count == 1 ? one : many;
}

const char *
g_dpgettext (const char *domain, const char *message, gsize offset)
{
  return message + offset;
}
