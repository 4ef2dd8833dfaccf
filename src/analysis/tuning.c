#include "analysis/tuning.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static SpoorSample
take_sample (SpoorLevel *level, int value, const SpoorPlaytestPlan *plan, GCancellable *cancellable)
{
  g_autoptr (SpoorPlaytest) playtest =
      g_cancellable_is_cancelled (cancellable) ? NULL : spoor_playtest_run (level, plan, cancellable, NULL);

  if (playtest != NULL)
    return (SpoorSample){ value, plan->bot, playtest->games,
                          playtest->endings[SPOOR_STATUS_WON] + playtest->cleared,
                          spoor_playtest_get_length (playtest, 0.5) };
  if (plan->played != NULL)
    g_atomic_int_add (plan->played, plan->games);
  return (SpoorSample){ value, plan->bot };
}

static SpoorSample
try_value (SpoorLevel *level,
           const SpoorNumber *number,
           int value,
           const SpoorPlaytestPlan *plan,
           GCancellable *cancellable)
{
  g_autoptr (SpoorLevel) changed =
      value != number->value ? spoor_number_set (level, number, value) : spoor_level_ref (level);

  return take_sample (changed, value, plan, cancellable);
}

static GArray *
unless_cancelled (GArray *results, GCancellable *cancellable)
{
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&results, g_array_unref);
  return results;
}

GArray *
spoor_sweep_number (SpoorLevel *level,
                    const SpoorNumber *number,
                    const GArray *values,
                    const SpoorPlaytestPlan *plan,
                    GCancellable *cancellable)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (SpoorSample));

  for (guint i = 0; i < values->len; i++)
    {
      SpoorSample sample = try_value (level, number, g_array_index (values, int, i), plan, cancellable);

      g_array_append_val (samples, sample);
    }
  return unless_cancelled (samples, cancellable);
}

static double
measure_gap (const SpoorSample *a, const SpoorSample *b)
{
  return a->games > 0 && b->games > 0 ? fabs (spoor_sample_get_rate (a).rate - spoor_sample_get_rate (b).rate)
                                      : -1;
}

static int
compare_influences (gconstpointer a, gconstpointer b)
{
  const SpoorSample *first = ((const SpoorInfluence *) a)->ends;
  const SpoorSample *second = ((const SpoorInfluence *) b)->ends;
  double difference = measure_gap (second, second + 1) - measure_gap (first, first + 1);

  return (difference > 0) - (difference < 0);
}

GArray *
spoor_rank_numbers (SpoorLevel *level,
                    const GPtrArray *numbers,
                    const SpoorPlaytestPlan *plan,
                    GCancellable *cancellable)
{
  GArray *influences = g_array_new (FALSE, FALSE, sizeof (SpoorInfluence));
  SpoorSample present = take_sample (level, 0, plan, cancellable);

  for (guint i = 0; i < numbers->len; i++)
    {
      const SpoorNumber *number = numbers->pdata[i];
      SpoorSample low = try_value (level, number, number->low, plan, cancellable);
      SpoorSample high = try_value (level, number, number->high, plan, cancellable);
      SpoorInfluence influence = { number, { low, high } };

      present.value = number->value;
      if (measure_gap (&low, &present) > MAX (measure_gap (&low, &high), measure_gap (&present, &high)))
        influence.ends[1] = present;
      else if (measure_gap (&present, &high) > measure_gap (&low, &high))
        influence.ends[0] = present;
      g_array_append_val (influences, influence);
    }
  g_array_sort (influences, compare_influences);
  return unless_cancelled (influences, cancellable);
}

bool
spoor_influence_is_beyond_chance (const SpoorInfluence *influence)
{
  SpoorRate change = spoor_rate_subtract (spoor_sample_get_rate (&influence->ends[0]),
                                          spoor_sample_get_rate (&influence->ends[1]));

  return measure_gap (&influence->ends[0], &influence->ends[1]) > 0 && (change.low > 0 || change.high < 0);
}

char *
spoor_influence_describe (const SpoorInfluence *influence)
{
  const SpoorSample *ends = influence->ends;
  double rates[] = { 100 * spoor_sample_get_rate (&ends[0]).rate,
                     100 * spoor_sample_get_rate (&ends[1]).rate };

  if (measure_gap (&ends[0], &ends[1]) < 0)
    return g_strdup (_ ("The level cannot run with other values"));
  if (ends[0].wins == ends[1].wins)
    return g_strdup_printf (_ ("No difference at %d or %d"), ends[0].value, ends[1].value);
  return g_strdup_printf (spoor_influence_is_beyond_chance (influence)
                              ? _ ("%.0f%% won at %d, %.0f%% at %d")
                              : _ ("%.0f%% won at %d, %.0f%% at %d: within chance"),
                          rates[0], ends[0].value, rates[1], ends[1].value);
}

GArray *
spoor_sweep_pack (const SpoorPack *pack, const SpoorPlaytestPlan *plan, GCancellable *cancellable)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (SpoorSample));

  for (guint i = 0; i < pack->levels->len; i++)
    {
      SpoorLevel *level = spoor_pack_get_level (pack, i);
      SpoorPlaytestPlan own = *plan;
      SpoorSample sample;

      own.seed = level->seed;
      if (plan->bot == NULL || spoor_bot_find (level->kind, plan->bot->name, NULL) != plan->bot)
        {
          own.bot = spoor_bot_suggest (level);
          own.slips = own.bot->slips;
        }
      sample = take_sample (level, (int) i + 1, &own, cancellable);
      g_array_append_val (samples, sample);
    }
  return unless_cancelled (samples, cancellable);
}
