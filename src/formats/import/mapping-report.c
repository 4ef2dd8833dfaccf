#include <glib/gi18n-lib.h>

#include "formats/import/mapping.h"

#define MAX_NAMED 6

/* The symbols of one layer that share a fate. */
typedef struct
{
  SpoorMeaning meaning;
  bool is_shown; /* though it means nothing */
  GString *names;
  guint n_symbols;
  guint64 count;
} Fate;

static Fate *
find_fate (GArray *fates, SpoorMeaning meaning, bool is_shown)
{
  for (guint i = 0; i < fates->len; i++)
    if (spoor_meaning_equal (g_array_index (fates, Fate, i).meaning, meaning) &&
        g_array_index (fates, Fate, i).is_shown == is_shown)
      return &g_array_index (fates, Fate, i);
  g_array_append_vals (fates, (&(Fate){ meaning, is_shown, g_string_new (NULL) }), 1);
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
  if (fate->is_shown)
    spoor_notes_add (notes, _ ("Kept only the look of %s of layer “%s”: %s."), amount, layer->name, names);
  else if (fate->meaning.type == SPOOR_MEANS_NOTHING)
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

static void
report_layer (const SpoorMapping *mapping, const SpoorLayer *layer, GPtrArray *guesses, GPtrArray *notes)
{
  g_autoptr (GArray) fates = g_array_new (FALSE, FALSE, sizeof (Fate));

  for (guint i = 0; i < layer->symbols->len; i++)
    {
      guint symbol = spoor_layer_get_symbol (layer, i);
      const SpoorChoice *choice = &mapping->symbols[symbol];
      const SpoorSymbol *about = spoor_source_get_symbol (mapping->source, symbol);
      bool is_shown = choice->meaning.type == SPOOR_MEANS_NOTHING && mapping->has_art && about->is_pictured &&
                      layer->type != SPOOR_LAYER_VALUES;
      Fate *fate;

      /* Tiles, and objects with no name, are there to be seen. */
      if (choice->meaning.type != SPOOR_MEANS_NOTHING
              ? !is_new_guess (choice)
              : is_shown &&
                    (layer->type == SPOOR_LAYER_TILES || (*about->name == '\0' && *about->class == '\0')))
        continue;
      fate = find_fate (fates, choice->meaning, is_shown);
      fate->count += about->count;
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
