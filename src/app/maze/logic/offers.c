#include "app/maze/logic/offers.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/ask-text.h"

typedef struct
{
  GStrvBuilder *names;
  GStrvBuilder *titles;
} Offer;

static void
add (Offer *offer, const char *name, const char *title)
{
  g_strv_builder_add (offer->names, name);
  g_strv_builder_add (offer->titles, title);
}

static Offer
begin (const char *none)
{
  Offer offer = { g_strv_builder_new (), g_strv_builder_new () };

  if (none != NULL)
    add (&offer, "", none);
  return offer;
}

static void
finish (Offer *offer, SpoorForm *form, gsize offset)
{
  g_auto (GStrv) names = g_strv_builder_end (offer->names);
  g_auto (GStrv) titles = g_strv_builder_end (offer->titles);

  spoor_form_offer (form, offset, (const char *const *) names, (const char *const *) titles);
  g_strv_builder_unref (offer->names);
  g_strv_builder_unref (offer->titles);
}

void
spoor_form_offer_counters (SpoorForm *form, gsize offset, const SpoorMazeLevel *level, SpoorOwners owners)
{
  Offer offer = begin (NULL);

  for (guint i = 0; i < level->n_counters; i++)
    if (owners >> level->counters[i]->each & 1)
      add (&offer, level->counters[i]->name, level->counters[i]->name);
  add (&offer, SPOOR_NEW_COUNTER, _ ("New Counter…"));
  finish (&offer, form, offset);
}

void
spoor_form_offer_types (SpoorForm *form, gsize offset, const SpoorMazeLevel *level)
{
  Offer offer = begin (NULL);

  for (guint i = 0; i < level->n_types; i++)
    {
      /* The level's own come first. */
      const SpoorTileType *type = level->types[(i + SPOOR_N_TERRAINS) % level->n_types];

      add (&offer, type->name, spoor_tile_type_get_title (type));
    }
  finish (&offer, form, offset);
}

void
spoor_form_offer_brains (SpoorForm *form, gsize offset, const SpoorMazeLevel *level, const char *none)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (level);
  Offer offer = begin (none);

  for (guint i = 0; i < brains->len; i++)
    add (&offer, ((const SpoorBrain *) brains->pdata[i])->name, spoor_brain_get_title (brains->pdata[i]));
  finish (&offer, form, offset);
}

void
spoor_form_offer_modes (SpoorForm *form, gsize offset, const SpoorBrain *brain, const char *none)
{
  Offer offer = begin (none);

  for (guint i = 0; brain != NULL && i < brain->modes->len; i++)
    add (&offer, spoor_brain_get_mode (brain, i)->name, spoor_brain_get_mode (brain, i)->name);
  finish (&offer, form, offset);
}

void
spoor_form_offer_looks (SpoorForm *form, gsize offset, const SpoorMazeChoice *choices, const char *none)
{
  Offer offer = begin (none);

  for (const SpoorMazeChoice *choice = choices; choice->title != NULL; choice++)
    {
      g_autofree char *colour = g_strdup_printf ("#%06x", choice->colour & 0xFFFFFF);

      add (&offer, choices == spoor_colour_choices ? colour : choice->name, _ (choice->title));
    }
  finish (&offer, form, offset);
}

const char *
spoor_maze_suggest_counter (const SpoorMazeLevel *level, SpoorOwners owners)
{
  for (guint i = level->n_counters; i-- > 0;)
    if (owners >> level->counters[i]->each & 1)
      return level->counters[i]->name;
  return NULL;
}

typedef struct
{
  SpoorSession *session;
  void (*made) (const char *name, gpointer data);
  gpointer data;
} Request;

static void
on_named (const char *text, gpointer data)
{
  const Request *request = data;
  g_autofree char *name = g_strstrip (g_strdup (text));
  g_autoptr (SpoorCounter) counter = spoor_counter_new (name);
  g_autoptr (SpoorMazeLevel) level = NULL;

  if (*name == '\0' || spoor_session_get_maze (request->session) == NULL)
    return;
  level = spoor_session_copy_maze (request->session);
  if (spoor_maze_find_counter (level, name) == SPOOR_NO_COUNTER)
    {
      if (spoor_maze_put_counter (level, counter) == SPOOR_NO_COUNTER)
        {
          spoor_session_notice (request->session,
                                _ ("The level has no room for another tile type or counter"));
          return;
        }
      spoor_document_commit_maze (spoor_session_get_document (request->session), level, _ ("Add a Counter"),
                                  NULL);
    }
  request->made (name, request->data);
}

void
spoor_ask_for_counter (SpoorSession *session,
                       GtkWidget *parent,
                       void (*made) (const char *name, gpointer data),
                       gpointer data)
{
  Request *request = g_memdup2 (&(Request){ session, made, data }, sizeof *request);

  g_object_set_data_full (G_OBJECT (parent), "counter-request", request, g_free);
  spoor_ask_text (parent, _ ("Name the New Counter"),
                  _ ("A counter is a number that tiles, the action and brains can change and ask about."), "",
                  _ ("C_reate"), on_named, request);
}
