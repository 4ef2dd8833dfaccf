#include "analysis/people.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"
#include "base/system/file.h"
#include "core/journal.h"

GPtrArray *
spoor_people_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

static bool
is_further_on (const SpoorPlayedGame *game, const SpoorPlayedGame *other)
{
  return other->status == SPOOR_STATUS_PLAYING &&
         (game->status != SPOOR_STATUS_PLAYING || strlen (game->moves[0]) > strlen (other->moves[0]));
}

static GHashTable *
index_by_id (const GPtrArray *journal)
{
  GHashTable *games = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; i < journal->len; i++)
    g_hash_table_insert (games, &((SpoorPlayedGame *) journal->pdata[i])->id, journal->pdata[i]);
  return games;
}

static bool
shares_a_game (const GPtrArray *journal, GHashTable *games)
{
  for (guint i = 0; i < journal->len; i++)
    if (g_hash_table_contains (games, &((SpoorPlayedGame *) journal->pdata[i])->id))
      return true;
  return false;
}

/* Empties `later` into `journal`. */
static void
merge (GPtrArray *journal, GPtrArray *later)
{
  g_autoptr (GHashTable) known = index_by_id (journal);

  for (guint i = 0; i < later->len; i++)
    {
      SpoorPlayedGame *game = later->pdata[i], *same = g_hash_table_lookup (known, &game->id);

      if (same != NULL && is_further_on (game, same))
        {
          SpoorPlayedGame old = *same;

          *same = *game;
          *game = old;
        }
      if (same != NULL)
        spoor_played_game_free (game);
      else
        g_ptr_array_add (journal, game);
    }
  g_ptr_array_set_free_func (later, NULL);
}

bool
spoor_people_add (GPtrArray *people, GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) journal = spoor_journal_new ();
  g_autoptr (GHashTable) games = spoor_journal_read (journal, bytes, error) ? index_by_id (journal) : NULL;

  if (games == NULL)
    return false;
  for (guint i = 0; i < people->len; i++)
    if (shares_a_game (people->pdata[i], games))
      {
        merge (people->pdata[i], journal);
        return true;
      }
  g_ptr_array_add (people, g_ptr_array_ref (journal));
  return true;
}

GBytes *
spoor_people_load (GPtrArray *people, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = spoor_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);

  if (bytes == NULL || spoor_people_add (people, bytes, error))
    return g_steal_pointer (&bytes);
  g_prefix_error (error, "%s: ", name);
  return NULL;
}

/* The level, with each number of players that anyone played it with. */
typedef struct
{
  SpoorLevel *level;
  char *fingerprint;
  guint number;
  SpoorWorkspace *workspaces[SPOOR_MAX_STARTS + 1];
} Versions;

static SpoorWorkspace *
get_workspace (Versions *versions, guint n_players)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (versions->level->kind);
  guint n_starts = analyst->count_players (versions->level);

  if (n_players <= n_starts && versions->workspaces[n_players] == NULL)
    {
      g_autoptr (SpoorLevel) level = n_players < n_starts ? analyst->keep_players (versions->level, n_players)
                                                          : spoor_level_ref (versions->level);

      versions->workspaces[n_players] = spoor_workspace_new (level, NULL);
    }
  return versions->workspaces[n_players];
}

/* A later Spoor may play the same level otherwise. Then the game is not what the person played. */
static bool
ends_as_recorded (SpoorWorkspace *workspace,
                  const SpoorPlayedGame *game,
                  const GArray *moves,
                  GCancellable *cancellable)
{
  g_autoptr (SpoorState) state = spoor_state_new (workspace, game->seed);

  for (guint i = 0; i < moves->len; i++)
    if (g_cancellable_is_cancelled (cancellable) ||
        !spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), NULL))
      return false;
  return state->status == game->status;
}

static void
sort_game (SpoorPeopleReport *report,
           Versions *versions,
           const SpoorPlayedGame *game,
           GCancellable *cancellable)
{
  const SpoorLevel *level = versions->level;
  bool is_this_version = g_str_equal (game->fingerprint, versions->fingerprint);
  SpoorWorkspace *workspace = is_this_version ? get_workspace (versions, g_strv_length (game->moves)) : NULL;
  g_autoptr (GArray) moves =
      workspace != NULL ? level->kind->parse_moves ((const char *const *) game->moves, NULL) : NULL;

  if (moves != NULL && ends_as_recorded (workspace, game, moves, cancellable))
    g_array_append_vals (report->games,
                         &(SpoorGivenGame){ spoor_level_ref (workspace->level), game->seed,
                                            g_array_ref (moves), report->n_people },
                         1);
  else if (is_this_version || (g_str_equal (game->level, level->name) &&
                               (*level->name != '\0' || game->number == versions->number)))
    {
      report->n_older++;
      report->n_older_won += game->status == SPOOR_STATUS_WON;
    }
  else
    report->n_elsewhere++;
}

static int
compare_tries (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

static int
compare_stops (gconstpointer a, gconstpointer b)
{
  return ((const SpoorStop *) b)->is_for_good - ((const SpoorStop *) a)->is_for_good;
}

/* Each person's games stand together, in the order in which they were played. */
static void
follow_people (SpoorPeopleReport *report)
{
  bool has_won = false, has_finished = false;

  for (guint i = 0, tries = 0; i < report->games->len; i++, tries++)
    {
      const SpoorGivenGame *game = spoor_people_report_get_game (report, i);
      bool is_last = i + 1 == report->games->len || game[1].person != game->person;

      if (i > 0 && game[-1].person != game->person)
        {
          has_won = has_finished = false;
          tries = 0;
        }
      if (game->is_win && !has_won)
        g_array_append_val (report->tries, tries);
      has_won |= game->is_win;
      has_finished |= game->is_win || game->status == SPOOR_STATUS_FINISHED;
      if (game->status == SPOOR_STATUS_PLAYING || (is_last && !has_finished))
        g_array_append_vals (report->stops, &(SpoorStop){ i, is_last && !has_finished }, 1);
    }
  g_array_sort (report->tries, compare_tries);
  g_array_sort (report->stops, compare_stops);
}

static void
clear_game (gpointer game)
{
  spoor_level_unref (((SpoorGivenGame *) game)->level);
  g_array_unref (((SpoorGivenGame *) game)->moves);
}

SpoorPeopleReport *
spoor_people_report_new (const GPtrArray *people,
                         SpoorLevel *level,
                         guint number,
                         GCancellable *cancellable,
                         GError **error)
{
  g_autoptr (SpoorPeopleReport) report = NULL;
  Versions versions = { level, NULL, number };

  if (!spoor_level_can_run (level, error))
    return NULL;
  report = g_new (SpoorPeopleReport, 1);
  *report = (SpoorPeopleReport){ .games = g_array_new (FALSE, FALSE, sizeof (SpoorGivenGame)),
                                 .tries = g_array_new (FALSE, FALSE, sizeof (guint)),
                                 .stops = g_array_new (FALSE, FALSE, sizeof (SpoorStop)) };
  g_array_set_clear_func (report->games, clear_game);
  versions.fingerprint = spoor_level_get_fingerprint (level);
  for (guint person = 0; person < people->len; person++)
    {
      const GPtrArray *journal = people->pdata[person];
      guint before = report->games->len;

      for (guint i = 0; i < journal->len; i++)
        sort_game (report, &versions, journal->pdata[i], cancellable);
      report->n_people += report->games->len > before;
    }
  g_free (versions.fingerprint);
  for (gsize i = 0; i < G_N_ELEMENTS (versions.workspaces); i++)
    g_clear_pointer (&versions.workspaces[i], spoor_workspace_free);
  report->playtest = spoor_playtest_count (level, report->games, cancellable);
  follow_people (report);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&report);
}

void
spoor_people_report_free (SpoorPeopleReport *report)
{
  spoor_playtest_free (report->playtest);
  g_array_unref (report->games);
  g_array_unref (report->tries);
  g_array_unref (report->stops);
  g_free (report);
}

char *
spoor_people_report_describe (const SpoorPeopleReport *report)
{
  const GArray *tries = report->tries;
  GString *text = g_string_new (NULL);

  if (report->n_people == 0)
    g_string_append (text, _ ("Nobody has played this version of the level."));
  else
    g_string_append_printf (text, ngettext ("%u of %u person won.", "%u of %u people won.", report->n_people),
                            tries->len, report->n_people);
  if (tries->len > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'), _ ("Tries before a first win: %u at the median, %u at most."),
        g_array_index (tries, guint, (tries->len - 1) / 2), g_array_index (tries, guint, tries->len - 1));
  if (report->n_older > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("%u game of an older version is counted apart: %u won.",
                                      "%u games of an older version are counted apart: %u won.",
                                      report->n_older),
                            report->n_older, report->n_older_won);
  if (report->n_elsewhere > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        ngettext ("%u game is of another level.", "%u games are of other levels.", report->n_elsewhere),
        report->n_elsewhere);
  return g_string_free (text, FALSE);
}

const char *
spoor_people_report_describe_stop (const SpoorPeopleReport *report, SpoorStop stop)
{
  if (!stop.is_for_good)
    return _ ("Left or started again");
  return spoor_people_report_get_game (report, stop.game)->status == SPOOR_STATUS_LOST
             ? _ ("Lost, and gave up for good")
             : _ ("Gave up for good");
}
