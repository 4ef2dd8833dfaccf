#include "analysis/playtest.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"
#include "base/error.h"
#include "base/file-limits.h"

/* A thread takes more games at a time while they are so short that meeting the others would cost more. */
#define LARGEST_BATCH 128
#define BATCH_MICROSECONDS 1000

/* What the threads share. */
typedef struct
{
  SpoorLevel *level;
  const SpoorAnalyst *analyst;
  const SpoorPlaytestPlan *plan;
  GCancellable *cancellable;
  gint next_game;
  GMutex lock; /* over the rest */
  SpoorPlaytest *total;
  GHashTable *lengths;
  GHashTable *causes;
  GHashTable *deaths;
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
count_one (GHashTable *counts, guint32 value)
{
  gpointer key = GUINT_TO_POINTER (value);

  g_hash_table_insert (counts, key,
                       GSIZE_TO_POINTER (GPOINTER_TO_SIZE (g_hash_table_lookup (counts, key)) + 1));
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
keep_death (Tournament *tournament, const SpoorDeath *death)
{
  SpoorDeath *kept = g_hash_table_lookup (tournament->deaths, death);

  if (kept == NULL)
    g_hash_table_add (tournament->deaths, g_memdup2 (death, sizeof *death));
  else if (compare_deaths (death, kept, tournament->total) < 0)
    *kept = *death;
}

static void
list_death (gpointer death, gpointer same, gpointer deaths)
{
  g_array_append_vals (deaths, death, 1);
}

static void
count_game (Tournament *tournament, const SpoorBotGame *game)
{
  SpoorPlaytest *total = tournament->total;

  total->games++;
  total->endings[game->status]++;
  total->cleared += game->cleared;
  total->has_sight |= game->was_seen;
  total->won_unseen += (game->status == SPOOR_STATUS_WON || game->cleared) && !game->was_seen;
  for (guint player = 0; player < total->n_players; player++)
    if (game->winners >> player & 1)
      total->win_parts[player] += SPOOR_WIN_PARTS / __builtin_popcount (game->winners);
  count_one (tournament->lengths, game->turns);
  for (guint i = 0; i < game->deaths->len; i++)
    {
      count_one (tournament->causes, g_array_index (game->deaths, SpoorDeath, i).cause);
      keep_death (tournament, &g_array_index (game->deaths, SpoorDeath, i));
    }
}

static void
add_tallies (const SpoorPlaytest *total, const SpoorModeTally *tallies)
{
  for (guint i = 0; i < total->tallies->len; i++)
    {
      SpoorModeTally *sum = &g_array_index (total->tallies, SpoorModeTally, i);

      sum->turns += tallies[i].turns;
      for (gsize word = 0; word < G_N_ELEMENTS (sum->fired); word++)
        sum->fired[word] |= tallies[i].fired[word];
    }
}

static void
add_counts (Tournament *tournament, const SpoorHeat *heat, const SpoorModeTally *tallies)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&tournament->lock);
  SpoorHeat *total = tournament->total->heat;

  add_tallies (tournament->total, tallies);
  for (int i = 0; i < heat->width * heat->height; i++)
    if (heat->visits[i] != 0 || heat->deaths[i] != 0)
      {
        total->visits[i] += MIN (heat->visits[i], G_MAXUINT32 - total->visits[i]);
        total->deaths[i] += MIN (heat->deaths[i], G_MAXUINT32 - total->deaths[i]);
      }
}

/* Returns false when no games are left. Each of `games` brings its heat, its tallies and an array for its
 * deaths. */
static bool
play_batch (Tournament *tournament, gpointer seat, SpoorBotGame *games, guint size)
{
  const SpoorPlaytestPlan *plan = tournament->plan;
  guint first = g_atomic_int_add (&tournament->next_game, size);
  guint count = MIN (size, plan->games - MIN (first, plan->games));

  for (guint i = 0; i < count; i++)
    {
      /* The seed goes round, so that every game can be saved as a run. */
      games[i] = (SpoorBotGame){ (plan->seed + first + i) & SPOOR_MAX_SEED,
                                 NULL,
                                 g_array_set_size (games[i].deaths, 0),
                                 games[i].heat,
                                 games[i].tallies,
                                 plan->slips };
      tournament->analyst->play (seat, &games[i], tournament->cancellable);
    }
  g_mutex_lock (&tournament->lock);
  for (guint i = 0; i < count; i++)
    count_game (tournament, &games[i]);
  g_mutex_unlock (&tournament->lock);
  if (plan->played != NULL)
    g_atomic_int_add (plan->played, count);
  return count == size;
}

static gpointer
play_games (gpointer data)
{
  Tournament *tournament = data;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (tournament->level, NULL);
  g_autoptr (SpoorHeat) heat = tournament->analyst->heat_new (tournament->level);
  gpointer seat = tournament->analyst->seat_new (workspace, tournament->plan->bot);
  g_autofree SpoorModeTally *tallies = g_new0 (SpoorModeTally, tournament->total->tallies->len);
  SpoorBotGame games[LARGEST_BATCH];
  guint size = 1;

  for (guint i = 0; i < LARGEST_BATCH; i++)
    games[i] = (SpoorBotGame){ .deaths = g_array_new (FALSE, FALSE, sizeof (SpoorDeath)),
                               .heat = heat,
                               .tallies = tallies };
  while (!g_cancellable_is_cancelled (tournament->cancellable))
    {
      gint64 start = g_get_monotonic_time ();

      if (!play_batch (tournament, seat, games, size))
        break;
      size = g_get_monotonic_time () - start < BATCH_MICROSECONDS ? MIN (2 * size, LARGEST_BATCH)
                                                                  : MAX (size / 2, 1);
    }
  for (guint i = 0; i < LARGEST_BATCH; i++)
    g_array_unref (games[i].deaths);
  add_counts (tournament, heat, tallies);
  tournament->analyst->seat_free (seat);
  return NULL;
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
play_on_threads (Tournament *tournament)
{
  guint wanted = tournament->plan->threads != 0 ? tournament->plan->threads : g_get_num_processors ();
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  /* A thread that cannot be had only makes the others play more. */
  for (guint i = 1; i < MIN (wanted, tournament->plan->games); i++)
    g_ptr_array_add (threads, g_thread_try_new ("playtest", play_games, tournament, NULL));
  play_games (tournament);
  for (guint i = 0; i < threads->len; i++)
    if (threads->pdata[i] != NULL)
      g_thread_join (threads->pdata[i]);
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

static void
open_tournament (Tournament *tournament,
                 SpoorLevel *level,
                 const SpoorPlaytestPlan *plan,
                 GCancellable *cancellable)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);

  *tournament = (Tournament){ level,
                              analyst,
                              plan,
                              cancellable,
                              .total = g_new (SpoorPlaytest, 1),
                              g_hash_table_new (NULL, NULL),
                              g_hash_table_new (NULL, NULL),
                              g_hash_table_new_full (hash_death, deaths_are_alike, g_free, NULL) };
  *tournament->total = (SpoorPlaytest){ plan->bot,
                                        plan->seed,
                                        .slips = plan->slips,
                                        .tallies = list_tallies (level),
                                        .n_players = analyst->count_players (level),
                                        .deaths = g_array_new (FALSE, FALSE, sizeof (SpoorDeath)),
                                        .heat = analyst->heat_new (level) };
  g_mutex_init (&tournament->lock);
}

static SpoorPlaytest *
close_tournament (Tournament *tournament)
{
  SpoorPlaytest *total = tournament->total;

  total->lengths = list_counts (tournament->lengths, compare_values);
  total->causes = list_counts (tournament->causes, compare_counts);
  g_hash_table_foreach (tournament->deaths, list_death, total->deaths);
  g_array_sort_with_data (total->deaths, compare_deaths, total);
  g_mutex_clear (&tournament->lock);
  g_hash_table_unref (tournament->lengths);
  g_hash_table_unref (tournament->causes);
  g_hash_table_unref (tournament->deaths);
  return total;
}

SpoorPlaytest *
spoor_playtest_run (SpoorLevel *level,
                    const SpoorPlaytestPlan *plan,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (SpoorPlaytest) total = NULL;
  Tournament tournament;

  if (!spoor_level_can_run (level, error))
    return NULL;
  open_tournament (&tournament, level, plan, cancellable);
  play_on_threads (&tournament);
  total = close_tournament (&tournament);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&total);
}

static void
count_given (Tournament *tournament,
             gpointer seat,
             SpoorGivenGame *given,
             guint index,
             SpoorModeTally *tallies)
{
  g_autoptr (GArray) deaths = g_array_new (FALSE, FALSE, sizeof (SpoorDeath));
  SpoorBotGame game = { given->seed, NULL, deaths, tournament->total->heat, tallies, .script = given->moves };

  tournament->analyst->play (seat, &game, tournament->cancellable);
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
  count_game (tournament, &game);
}

SpoorPlaytest *
spoor_playtest_count (SpoorLevel *level, GArray *games, GCancellable *cancellable)
{
  const SpoorPlaytestPlan plan = { 0 };
  Tournament tournament;
  g_autofree SpoorModeTally *tallies = NULL;

  open_tournament (&tournament, level, &plan, cancellable);
  tallies = g_new0 (SpoorModeTally, tournament.total->tallies->len);
  for (guint i = 0; i < games->len;)
    {
      SpoorLevel *played = g_array_index (games, SpoorGivenGame, i).level;
      g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (played, NULL);
      gpointer seat = tournament.analyst->seat_new (workspace, tournament.analyst->bots);

      for (; i < games->len && g_array_index (games, SpoorGivenGame, i).level == played; i++)
        count_given (&tournament, seat, &g_array_index (games, SpoorGivenGame, i), i, tallies);
      tournament.analyst->seat_free (seat);
    }
  add_tallies (tournament.total, tallies);
  return close_tournament (&tournament);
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
