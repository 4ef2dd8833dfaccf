#include "analysis/playtest.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"
#include "base/error.h"
#include "base/file-limits.h"

/* A thread takes more games at a time while they are so short that meeting the others would cost more. */
#define LARGEST_BATCH 128
#define BATCH_MICROSECONDS 1000

/* The counts of some games. Each thread keeps its own, so that none waits for another. */
typedef struct
{
  SpoorPlaytest *total;
  GHashTable *lengths;
  GHashTable *causes;
  GHashTable *deaths;
} Counts;

/* What the threads share. */
typedef struct
{
  SpoorLevel *level;
  const SpoorPlaytestPlan *plan;
  GCancellable *cancellable;
  gint next_game;
} Tournament;

const SpoorBot *
spoor_bot_find (const SpoorKind *kind, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const SpoorBot *bot = spoor_analyst_for (kind)->bots; bot->name != NULL; bot++)
    {
      if (g_ascii_strcasecmp (bot->name, name != NULL ? name : spoor_analyst_for (kind)->default_bot) == 0)
        return bot;
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", bot->name);
    }
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("unknown bot “%s”; expected one of %s"), name,
               names->str);
  return NULL;
}

const SpoorBot *
spoor_bot_suggest (const SpoorLevel *level)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);

  return spoor_bot_find (level->kind, analyst->suggest_bot != NULL ? analyst->suggest_bot (level) : NULL,
                         NULL);
}

char *
spoor_bot_describe (const SpoorBot *bot, int slips)
{
  if (slips == 0)
    return g_strdup_printf (_ ("%s bot"), _ (bot->title));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s bot with %d slip in 100 moves",
                                       "%s bot with %d slips in 100 moves", slips),
                          _ (bot->title), slips);
}

static void
add_count (gpointer value, gpointer count, gpointer counts)
{
  g_hash_table_insert (
      counts, value,
      GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_hash_table_lookup (counts, value)) + GPOINTER_TO_SIZE (count)));
}

static void
count_one (GHashTable *counts, guint32 value)
{
  add_count (GUINT_TO_POINTER (value), GSIZE_TO_POINTER (1), counts);
}

static guint
hash_death (gconstpointer data)
{
  const SpoorDeath *death = data;

  return ((guint) death->x * 4099 + (guint) death->y) * 65599 + death->cause;
}

static gboolean
deaths_are_alike (gconstpointer a, gconstpointer b)
{
  const SpoorDeath *first = a;
  const SpoorDeath *second = b;

  return first->x == second->x && first->y == second->y && first->cause == second->cause;
}

/* A total order, since games end in any. */
static int
compare_deaths (gconstpointer a, gconstpointer b, gpointer total)
{
  const SpoorDeath *deaths[] = { a, b };
  gint64 ranks[2][5];

  for (int i = 0; i < 2; i++)
    memcpy (ranks[i],
            (gint64[]){ (deaths[i]->seed - ((SpoorPlaytest *) total)->seed) & SPOOR_MAX_SEED, deaths[i]->turn,
                        deaths[i]->cause, deaths[i]->y, deaths[i]->x },
            sizeof ranks[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (ranks[0]); i++)
    if (ranks[0][i] != ranks[1][i])
      return ranks[0][i] < ranks[1][i] ? -1 : 1;
  return 0;
}

static void
keep_death (Counts *counts, const SpoorDeath *death)
{
  SpoorDeath *kept = g_hash_table_lookup (counts->deaths, death);

  if (kept == NULL)
    g_hash_table_add (counts->deaths, g_memdup2 (death, sizeof *death));
  else if (compare_deaths (death, kept, counts->total) < 0)
    *kept = *death;
}

static void
list_death (gpointer death, gpointer same, gpointer deaths)
{
  g_array_append_vals (deaths, death, 1);
}

static void
count_game (Counts *counts, const SpoorBotGame *game)
{
  SpoorPlaytest *total = counts->total;

  total->games++;
  total->endings[game->status]++;
  total->cleared += game->cleared;
  total->has_sight |= game->was_seen;
  total->won_unseen += (game->status == SPOOR_STATUS_WON || game->cleared) && !game->was_seen;
  for (guint player = 0; player < total->n_players; player++)
    if (game->winners >> player & 1)
      total->win_parts[player] += SPOOR_WIN_PARTS / __builtin_popcount (game->winners);
  count_one (counts->lengths, game->turns);
  for (guint i = 0; i < game->deaths->len; i++)
    {
      count_one (counts->causes, g_array_index (game->deaths, SpoorDeath, i).cause);
      keep_death (counts, &g_array_index (game->deaths, SpoorDeath, i));
    }
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  guint32 first = ((const SpoorCount *) a)->value;
  guint32 second = ((const SpoorCount *) b)->value;

  return (first > second) - (first < second);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const SpoorCount *) a)->count;
  guint64 second = ((const SpoorCount *) b)->count;

  return first != second ? (first < second) - (first > second) : compare_values (a, b);
}

static GArray *
list_counts (GHashTable *table, GCompareFunc compare)
{
  GArray *counts = g_array_new (FALSE, FALSE, sizeof (SpoorCount));
  GHashTableIter iter;
  gpointer value;
  gpointer count;

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, &value, &count))
    g_array_append_vals (counts, &(SpoorCount){ GPOINTER_TO_UINT (value), GPOINTER_TO_SIZE (count) }, 1);
  g_array_sort (counts, compare);
  return counts;
}

static void
clear_tally (gpointer data)
{
  g_free (((SpoorModeTally *) data)->brain);
  g_free (((SpoorModeTally *) data)->mode);
}

static GArray *
list_tallies (const SpoorLevel *level)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);
  GArray *tallies = analyst->list_tallies != NULL ? analyst->list_tallies (level)
                                                  : g_array_new (FALSE, FALSE, sizeof (SpoorModeTally));

  g_array_set_clear_func (tallies, clear_tally);
  return tallies;
}

static Counts *
open_counts (const SpoorLevel *level, const SpoorPlaytestPlan *plan)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);
  SpoorPlaytest total = { plan->bot,
                          plan->seed,
                          .slips = plan->slips,
                          .tallies = list_tallies (level),
                          .n_players = analyst->count_players (level),
                          .deaths = g_array_new (FALSE, FALSE, sizeof (SpoorDeath)),
                          .heat = analyst->heat_new (level) };
  Counts counts = { g_memdup2 (&total, sizeof total), g_hash_table_new (NULL, NULL),
                    g_hash_table_new (NULL, NULL),
                    g_hash_table_new_full (hash_death, deaths_are_alike, g_free, NULL) };

  return g_memdup2 (&counts, sizeof counts);
}

static SpoorPlaytest *
close_counts (Counts *counts)
{
  SpoorPlaytest *total = counts->total;

  total->lengths = list_counts (counts->lengths, compare_values);
  total->causes = list_counts (counts->causes, compare_counts);
  g_hash_table_foreach (counts->deaths, list_death, total->deaths);
  g_array_sort_with_data (total->deaths, compare_deaths, total);
  g_hash_table_unref (counts->lengths);
  g_hash_table_unref (counts->causes);
  g_hash_table_unref (counts->deaths);
  g_free (counts);
  return total;
}

static void
add_heat (SpoorHeat *total, const SpoorHeat *heat)
{
  for (int i = 0; i < heat->width * heat->height; i++)
    if (heat->visits[i] != 0 || heat->deaths[i] != 0)
      {
        total->visits[i] += MIN (heat->visits[i], G_MAXUINT32 - total->visits[i]);
        total->deaths[i] += MIN (heat->deaths[i], G_MAXUINT32 - total->deaths[i]);
      }
}

/* It takes the second. */
static void
merge_counts (Counts *counts, Counts *other)
{
  SpoorPlaytest *total = counts->total;
  g_autoptr (SpoorPlaytest) part = NULL;

  g_hash_table_foreach (other->lengths, add_count, counts->lengths);
  g_hash_table_foreach (other->causes, add_count, counts->causes);
  part = close_counts (other);
  total->games += part->games;
  total->cleared += part->cleared;
  total->won_unseen += part->won_unseen;
  total->has_sight |= part->has_sight;
  for (gsize i = 0; i < G_N_ELEMENTS (total->endings); i++)
    total->endings[i] += part->endings[i];
  for (guint i = 0; i < total->n_players; i++)
    total->win_parts[i] += part->win_parts[i];
  for (guint i = 0; i < part->deaths->len; i++)
    keep_death (counts, &g_array_index (part->deaths, SpoorDeath, i));
  for (guint i = 0; i < total->tallies->len; i++)
    {
      SpoorModeTally *sum = &g_array_index (total->tallies, SpoorModeTally, i);

      sum->turns += g_array_index (part->tallies, SpoorModeTally, i).turns;
      for (gsize word = 0; word < G_N_ELEMENTS (sum->fired); word++)
        sum->fired[word] |= g_array_index (part->tallies, SpoorModeTally, i).fired[word];
    }
  add_heat (total->heat, part->heat);
}

/* `deaths` is an array to use. */
static SpoorBotGame
prepare_game (const Counts *counts, guint64 seed, GArray *deaths)
{
  return (SpoorBotGame){ seed,
                         NULL,
                         g_array_set_size (deaths, 0),
                         counts->total->heat,
                         (SpoorModeTally *) counts->total->tallies->data,
                         counts->total->slips };
}

/* Returns this thread's Counts. */
static gpointer
play_games (gpointer data)
{
  Tournament *tournament = data;
  const SpoorPlaytestPlan plan = *tournament->plan;
  GCancellable *cancellable = tournament->cancellable;
  const SpoorAnalyst *analyst = spoor_analyst_for (tournament->level->kind);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (tournament->level, NULL);
  g_autoptr (GArray) deaths = g_array_new (FALSE, FALSE, sizeof (SpoorDeath));
  gpointer seat = analyst->seat_new (workspace, plan.bot);
  Counts *counts = open_counts (tournament->level, &plan);
  guint size = 1;
  guint first;

  while (!g_cancellable_is_cancelled (cancellable) &&
         (first = g_atomic_int_add (&tournament->next_game, size)) < plan.games)
    {
      gint64 start = g_get_monotonic_time ();
      guint count = MIN (size, plan.games - first);

      for (guint i = first; i < first + count; i++)
        {
          /* The seed goes round, so that every game can be saved as a run. */
          SpoorBotGame game = prepare_game (counts, (plan.seed + i) & SPOOR_MAX_SEED, deaths);

          analyst->play (seat, &game, cancellable);
          count_game (counts, &game);
        }
      if (plan.played != NULL)
        g_atomic_int_add (plan.played, count);
      size = g_get_monotonic_time () - start < BATCH_MICROSECONDS ? MIN (2 * size, LARGEST_BATCH)
                                                                  : MAX (size / 2, 1);
    }
  analyst->seat_free (seat);
  return counts;
}

SpoorPlaytest *
spoor_playtest_run (SpoorLevel *level,
                    const SpoorPlaytestPlan *plan,
                    GCancellable *cancellable,
                    GError **error)
{
  guint n_threads = plan->threads != 0 ? plan->threads : g_get_num_processors ();
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  g_autoptr (SpoorPlaytest) total = NULL;
  Tournament tournament = { level, plan, cancellable };
  Counts *counts;

  if (!spoor_level_can_run (level, error))
    return NULL;

  /* A thread that cannot be had only makes the others play more. */
  for (guint i = 1; i < MIN (n_threads, plan->games); i++)
    g_ptr_array_add (threads, g_thread_try_new ("playtest", play_games, &tournament, NULL));
  counts = play_games (&tournament);
  for (guint i = 0; i < threads->len; i++)
    if (threads->pdata[i] != NULL)
      merge_counts (counts, g_thread_join (threads->pdata[i]));
  total = close_counts (counts);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&total);
}

static void
count_given (Counts *counts, gpointer seat, SpoorGivenGame *given, guint index, GCancellable *cancellable)
{
  g_autoptr (GArray) deaths = g_array_new (FALSE, FALSE, sizeof (SpoorDeath));
  SpoorBotGame game = prepare_game (counts, given->seed, deaths);

  game.script = given->moves;
  spoor_analyst_for (given->level->kind)->play (seat, &game, cancellable);
  given->status = game.status;
  given->is_win = game.status == SPOOR_STATUS_WON || game.cleared;
  given->end = game.end;
  for (guint i = 0; i < deaths->len; i++)
    {
      SpoorDeath *death = &g_array_index (deaths, SpoorDeath, i);

      death->seed = index;
      /* The player may have been put back on the start since. */
      if (death->turn == game.turns)
        given->end = *death;
    }
  given->end.seed = index;
  count_game (counts, &game);
}

SpoorPlaytest *
spoor_playtest_count (SpoorLevel *level, GArray *games, GCancellable *cancellable)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);
  Counts *counts = open_counts (level, &(SpoorPlaytestPlan){ 0 });

  for (guint i = 0; i < games->len;)
    {
      SpoorLevel *played = g_array_index (games, SpoorGivenGame, i).level;
      g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (played, NULL);
      gpointer seat = analyst->seat_new (workspace, analyst->bots);

      for (; i < games->len && g_array_index (games, SpoorGivenGame, i).level == played; i++)
        count_given (counts, seat, &g_array_index (games, SpoorGivenGame, i), i, cancellable);
      analyst->seat_free (seat);
    }
  return close_counts (counts);
}

void
spoor_playtest_free (SpoorPlaytest *playtest)
{
  g_array_unref (playtest->lengths);
  g_array_unref (playtest->tallies);
  g_array_unref (playtest->causes);
  g_array_unref (playtest->deaths);
  spoor_heat_unref (playtest->heat);
  g_free (playtest);
}

GArray *
spoor_playtest_replay (SpoorWorkspace *workspace, const SpoorPlaytestPlan *plan, GCancellable *cancellable)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (workspace->level->kind);
  gpointer seat = analyst->seat_new (workspace, plan->bot);
  SpoorBotGame game = { plan->seed, spoor_moves_new (), .slips = plan->slips };

  analyst->play (seat, &game, cancellable);
  analyst->seat_free (seat);
  return game.moves;
}
