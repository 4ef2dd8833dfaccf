#include "analysis/generator.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"
#include "base/error.h"

GPtrArray *
spoor_generators_list (void)
{
  GPtrArray *generators = g_ptr_array_new ();

  for (const SpoorAnalyst *const *analyst = spoor_analysts; *analyst != NULL; analyst++)
    for (const SpoorGenerator *generator = (*analyst)->generators; generator->name != NULL; generator++)
      g_ptr_array_add (generators, (gpointer) generator);
  return generators;
}

const SpoorGenerator *
spoor_generator_find (const char *name, GError **error)
{
  g_autoptr (GPtrArray) generators = spoor_generators_list ();
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < generators->len; i++)
    {
      const SpoorGenerator *generator = generators->pdata[i];

      if (g_ascii_strcasecmp (generator->name, name) == 0)
        return generator;
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", generator->name);
    }
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("unknown game “%s”; expected one of %s"), name,
               names->str);
  return NULL;
}

static bool
check_recipe (const SpoorGenerator *generator, const SpoorRecipe *recipe, GError **error)
{
  if (recipe->difficulty < SPOOR_MIN_DIFFICULTY || recipe->difficulty > SPOOR_MAX_DIFFICULTY)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("the difficulty must be from %d to %d"),
                 SPOOR_MIN_DIFFICULTY, SPOOR_MAX_DIFFICULTY);
  else if (recipe->size.width < generator->least.width || recipe->size.width > generator->most.width ||
           recipe->size.height < generator->least.height || recipe->size.height > generator->most.height)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("the size of “%s” must be from %dx%d to %dx%d"),
                 generator->name, generator->least.width, generator->least.height, generator->most.width,
                 generator->most.height);
  else
    return true;
  return false;
}

SpoorLevel *
spoor_generate (const SpoorGenerator *generator,
                const SpoorRecipe *recipe,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (SpoorLevel) level = NULL;

  if (!check_recipe (generator, recipe, error))
    return NULL;
  level = generator->generate (recipe, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (level == NULL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("no level that can be won was found; try another seed or size"));
  return g_steal_pointer (&level);
}
