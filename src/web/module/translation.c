/* gettext, from the catalogue that the page was exported with. */
#include "web/module/module.h"

/* Returns text that lasts, or NULL if there is no translation. */
SPOOR_IMPORT (page, translate) const char *spoor_js_translate (const char *message, gulong count);

const char *
g_dngettext (const char *domain, const char *one, const char *many, gulong count)
{
  const char *text = spoor_js_translate (one, count);

  return text != NULL ? text : count == 1 ? one : many;
}

const char *
g_dgettext (const char *domain, const char *message)
{
  return g_dngettext (domain, message, message, 1);
}

/* The context comes first, and then a \004. */
const char *
g_dpgettext (const char *domain, const char *message, gsize offset)
{
  return g_dngettext (domain, message, message + offset, 0);
}
