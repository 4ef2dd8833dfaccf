/* From a playtest's counts to the figures that people read. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "analysis/playtest.h"

/* Standard deviations either side, for 95% confidence. */
#define Z 1.959964

SpoorRate
spoor_rate_of (double successes, double trials)
{
  double centre;
  double spread;

  if (trials <= 0)
    return (SpoorRate){ 0, 0, 1 };
  centre = (successes + Z * Z / 2) / (trials + Z * Z);
  spread = Z * sqrt (successes * (trials - successes) / trials + Z * Z / 4) / (trials + Z * Z);
  return (SpoorRate){ successes / trials, MAX (centre - spread, 0), MIN (centre + spread, 1) };
}

SpoorRate
spoor_rate_subtract (SpoorRate a, SpoorRate b)
{
  double difference = a.rate - b.rate;

  return (SpoorRate){ difference, difference - hypot (a.rate - a.low, b.high - b.rate),
                      difference + hypot (a.high - a.rate, b.rate - b.low) };
}

SpoorRate
spoor_playtest_get_win_rate (const SpoorPlaytest *playtest)
{
  return spoor_rate_of (playtest->endings[SPOOR_STATUS_WON] + playtest->cleared, playtest->games);
}

SpoorRate
spoor_playtest_get_unseen_rate (const SpoorPlaytest *playtest)
{
  return spoor_rate_of (playtest->won_unseen, playtest->games);
}

double
spoor_playtest_get_mode_share (const SpoorPlaytest *playtest, guint tally)
{
  const SpoorModeTally *tallies = (const SpoorModeTally *) playtest->tallies->data;
  guint64 turns = 0;

  for (guint i = 0; i < playtest->tallies->len; i++)
    turns += tallies[i].group == tallies[tally].group ? tallies[i].turns : 0;
  return turns > 0 ? (double) tallies[tally].turns / turns : 0;
}

SpoorRate
spoor_playtest_get_share (const SpoorPlaytest *playtest, guint player)
{
  guint64 parts = 0;

  for (guint i = 0; i < playtest->n_players; i++)
    parts += playtest->win_parts[i];
  return spoor_rate_of ((double) playtest->win_parts[player] / SPOOR_WIN_PARTS,
                        (double) parts / SPOOR_WIN_PARTS);
}

guint
spoor_playtest_get_length (const SpoorPlaytest *playtest, double fraction)
{
  guint64 games = 0;

  for (guint i = 0; i < playtest->lengths->len; i++)
    {
      games += g_array_index (playtest->lengths, SpoorCount, i).count;
      if (games >= fraction * playtest->games)
        return g_array_index (playtest->lengths, SpoorCount, i).value;
    }
  return 0;
}

SpoorHistogram
spoor_playtest_get_histogram (const SpoorPlaytest *playtest, guint max_bars)
{
  guint shortest = spoor_playtest_get_length (playtest, 0);
  guint longest = spoor_playtest_get_length (playtest, 1);
  SpoorHistogram histogram = { .span = 1 };

  /* Spans of 1, 2, 5, 10, 20 and so on, so that the bars start at round numbers. */
  for (int i = 0; longest / histogram.span - shortest / histogram.span >= CLAMP (max_bars, 2, SPOOR_MAX_BARS);
       i++)
    histogram.span = i % 3 == 1 ? histogram.span * 5 / 2 : histogram.span * 2;
  histogram.first = shortest - shortest % histogram.span;
  histogram.n_bars = (longest - histogram.first) / histogram.span + 1;
  for (guint i = 0; i < playtest->lengths->len; i++)
    {
      const SpoorCount *length = &g_array_index (playtest->lengths, SpoorCount, i);
      guint64 *games = &histogram.games[(length->value - histogram.first) / histogram.span];

      *games += length->count;
      histogram.most = MAX (histogram.most, *games);
    }
  return histogram;
}

char *
spoor_rate_describe (SpoorRate rate)
{
  return g_strdup_printf (_ ("%.1f%% (%.1f%% to %.1f%%)"), 100 * rate.rate, 100 * rate.low, 100 * rate.high);
}

char *
spoor_playtest_describe_endings (const SpoorPlaytest *playtest)
{
  const struct
  {
    const char *title;
    guint64 games;
  } endings[] = {
    { _ ("Won"), playtest->endings[SPOOR_STATUS_WON] },
    { _ ("Took everything in time"), playtest->cleared },
    { _ ("Finished"), playtest->endings[SPOOR_STATUS_FINISHED] - playtest->cleared },
    { _ ("Lost"), playtest->endings[SPOOR_STATUS_LOST] },
    { _ ("Gave up"), playtest->endings[SPOOR_STATUS_PLAYING] },
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (endings[i].games > 0)
      g_string_append_printf (text, "%s%s: %" G_GUINT64_FORMAT, text->len > 0 ? " · " : "", endings[i].title,
                              endings[i].games);
  return g_string_free (text, FALSE);
}
