/* Whether a generated level's difficulty really rises with the number asked for. */
#include "analysis/generator.h"
#include "analysis/playtest.h"
#include "core/run.h"
#include "support/bench.h"

#define N_SEEDS 12
#define N_GAMES 60

/* A labyrinth beats every bot, and a playground cannot be lost, so their solutions' lengths are the measure.
 */
static double
measure_length (SpoorLevel *level)
{
  return (double) strlen (((const SpoorRun *) level->runs->pdata[0])->moves[0]);
}

/* The two bots together, since the one wins every easy level and the other no hard one. */
static double
measure_losses (SpoorLevel *level)
{
  static const char *const bots[] = { "greedy", "cautious" };
  double percent = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (bots); i++)
    {
      SpoorPlaytestPlan plan = { spoor_bot_find (level->kind, bots[i], NULL), 0, N_GAMES };
      g_autoptr (SpoorPlaytest) playtest = spoor_playtest_run (level, &plan, NULL, NULL);

      percent += 100 * (1 - spoor_playtest_get_win_rate (playtest).rate) / G_N_ELEMENTS (bots);
    }
  return percent;
}

static void
climb (const char *name, const char *title, double (*measure) (SpoorLevel *level))
{
  const SpoorGenerator *generator = spoor_generator_find (name, NULL);
  g_autoptr (GString) figures = g_string_new (NULL);
  double previous = -1;
  double seconds = 0;
  bool rises = true;

  for (int difficulty = SPOOR_MIN_DIFFICULTY; difficulty <= SPOOR_MAX_DIFFICULTY; difficulty++)
    {
      double mean = 0;

      for (guint seed = 0; seed < N_SEEDS; seed++)
        {
          g_autoptr (GTimer) timer = g_timer_new ();
          g_autoptr (SpoorLevel) level =
              spoor_generate (generator, &(SpoorRecipe){ seed, generator->usual, difficulty }, NULL, NULL);

          seconds += g_timer_elapsed (timer, NULL);
          mean += measure (level) / N_SEEDS;
        }
      g_string_append_printf (figures, "%s%.1f", difficulty > SPOOR_MIN_DIFFICULTY ? ", " : "", mean);
      rises &= mean > previous;
      previous = mean;
    }
  spoor_bench_report (title, rises, "%s; %.0f ms a level; target rising at every step", figures->str,
                      1000 * seconds / N_SEEDS / SPOOR_MAX_DIFFICULTY);
}

int
main (void)
{
  climb ("mine", "Percent of mines that bots lose, by difficulty", measure_losses);
  climb ("arcade", "Percent of arcades that bots lose, by difficulty", measure_losses);
  climb ("playground", "Turns to clear a playground, by difficulty", measure_length);
  climb ("labyrinth", "Turns to win a labyrinth, by difficulty", measure_length);
  return spoor_bench_finish ();
}
