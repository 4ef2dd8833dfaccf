#include <glib/gi18n-lib.h>

#include "formats/import/mapping.h"

#define MAX_NAMED 6

/* The symbols of one layer that share a fate. */
typedef struct
{
  SpoorMeaning meaning;
  GString *names;
  guint n_symbols;
  guint64 count;
} Fate;

static Fate *
find_fate (GArray *fates, SpoorMeaning meaning)
{
  for (guint i = 0; i < fates->len; i++)
    if (spoor_meaning_equal (g_array_index (fates, Fate, i).meaning, meaning))
      return &g_array_index (fates, Fate, i);
  g_array_append_vals (fates, (&(Fate){ meaning, g_string_new (NULL) }), 1);
  return &g_array_index (fates, Fate, fates->len - 1);
}

static void
report_fate (const SpoorLayer *layer, const Fate *fate, GPtrArray *guesses, GPtrArray *notes)
{
  g_autofree char *names = NULL;
  g_autofree char *amount = spoor_layer_describe_amount (layer, fate->count);

  names = fate->n_symbols > MAX_NAMED
              ? g_strdup_printf (_ ("%s and %u more"), fate->names->str, fate->n_symbols - MAX_NAMED)
              : g_strdup (fate->names->str);
  if (fate->meaning.type == SPOOR_MEANS_NOTHING)
    spoor_notes_add (notes, _ ("Left out %s of layer “%s”: %s."), amount, layer->name, names);
  else
    g_ptr_array_add (guesses,
                     g_strdup_printf (_ ("Guessed “%s” for %s of layer “%s”: %s."),
                                      spoor_meaning_to_word (fate->meaning), amount, layer->name, names));
}

static bool
is_new_guess (const SpoorChoice *choice)
{
  return choice->basis < SPOOR_BY_FILE && !choice->is_remembered &&
         choice->meaning.type != SPOOR_MEANS_NOTHING;
}

guint
spoor_mapping_count_new_guesses (const SpoorMapping *mapping)
{
  guint count = 0;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    count += is_new_guess (&mapping->symbols[i]);
  return count;
}

/* Tiles that mean nothing are not left out while they are shown. */
static bool
is_shown (const SpoorMapping *mapping, const SpoorLayer *layer, const SpoorSymbol *symbol)
{
  return mapping->has_art && !layer->is_hidden && layer->type == SPOOR_LAYER_TILES &&
         *symbol->image != '\0' && mapping->source->art_notes->len == 0;
}

static void
report_layer (const SpoorMapping *mapping, const SpoorLayer *layer, GPtrArray *guesses, GPtrArray *notes)
{
  g_autoptr (GArray) fates = g_array_new (FALSE, FALSE, sizeof (Fate));

  for (guint i = 0; i < layer->symbols->len; i++)
    {
      guint symbol = spoor_layer_get_symbol (layer, i);
      const SpoorChoice *choice = &mapping->symbols[symbol];
      Fate *fate;

      if (choice->meaning.type != SPOOR_MEANS_NOTHING
              ? !is_new_guess (choice)
              : is_shown (mapping, layer, spoor_source_get_symbol (mapping->source, symbol)))
        continue;
      fate = find_fate (fates, choice->meaning);
      fate->count += spoor_source_get_symbol (mapping->source, symbol)->count;
      if (fate->n_symbols++ < MAX_NAMED)
        {
          g_autofree char *name = spoor_symbol_describe (mapping->source, symbol);

          g_string_append_printf (fate->names, fate->names->len > 0 ? ", %s" : "%s", name);
        }
    }
  for (guint i = 0; i < fates->len; i++)
    {
      report_fate (layer, &g_array_index (fates, Fate, i), guesses, notes);
      g_string_free (g_array_index (fates, Fate, i).names, TRUE);
    }
}

void
spoor_mapping_report (const SpoorMapping *mapping, GPtrArray *guesses, GPtrArray *notes)
{
  if (is_new_guess (&mapping->ground) && !spoor_meaning_is_floor (mapping->ground.meaning))
    spoor_notes_add (guesses, _ ("Guessed “%s” for the empty cells."),
                     spoor_meaning_to_word (mapping->ground.meaning));
  for (guint i = 0; i < mapping->source->layers->len; i++)
    report_layer (mapping, spoor_source_get_layer (mapping->source, i), guesses, notes);
}
