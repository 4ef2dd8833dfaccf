#include "analysis/analyst.h"
#include "analysis/people.h"
#include "cli/bot-options.h"

#define HISTOGRAM_BARS 10
#define HISTOGRAM_WIDTH 40
#define LISTED_CAUSES 10
#define LISTED_STOPS 20

static int n_games = 1000;

static gboolean with_heat;
static GStrv from_paths;

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games,
    N_ ("Play this many games; game i, from 0, uses the seed plus i (default: 1000)"), "N" },
  { "heat", 0, 0, G_OPTION_ARG_NONE, &with_heat, N_ ("Add the visits and deaths of each tile to the JSON"),
    NULL },
  { "from", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &from_paths,
    N_ ("Also count people’s games, from these files of “Save My Games”"), N_ ("FILE…") },
  { NULL },
};

static void
write_grid (SpoorWriter *writer, const char *key, const SpoorHeat *heat, const guint32 *counts)
{
  spoor_write_array (writer, key, SPOOR_LAYOUT_COMPACT);
  for (int y = 0; y < heat->height; y++)
    {
      spoor_write_array (writer, NULL, SPOOR_LAYOUT_COMPACT);
      for (int x = 0; x < heat->width; x++)
        spoor_write_int (writer, NULL, counts[y * heat->width + x]);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_tables (SpoorWriter *writer, const SpoorLevel *level, const SpoorPlaytest *playtest)
{
  spoor_write_array (writer, "win_twelfths", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < playtest->n_players; i++)
    spoor_write_int (writer, NULL, (gint64) playtest->win_parts[i]);
  spoor_write_end (writer);
  spoor_write_object (writer, "lengths", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < playtest->lengths->len; i++)
    {
      const SpoorCount *length = &g_array_index (playtest->lengths, SpoorCount, i);
      g_autofree char *turns = g_strdup_printf ("%u", length->value);

      spoor_write_int (writer, turns, (gint64) length->count);
    }
  spoor_write_end (writer);
  spoor_write_array (writer, "catches", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < playtest->causes->len; i++)
    {
      const SpoorCount *cause = &g_array_index (playtest->causes, SpoorCount, i);
      g_autofree char *who = NULL;
      g_autofree char *why = NULL;

      spoor_analyst_for (level->kind)->describe_cause (level, cause->value, &who, &why);
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "by", who);
      spoor_write_text (writer, "rule", why);
      spoor_write_int (writer, "count", (gint64) cause->count);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
write_modes (SpoorWriter *writer, const GArray *tallies)
{
  spoor_write_array (writer, "modes", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < tallies->len; i++)
    {
      const SpoorModeTally *tally = &g_array_index (tallies, SpoorModeTally, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_text (writer, "brain", tally->brain);
      spoor_write_text (writer, "mode", tally->mode);
      spoor_write_int (writer, "turns", (gint64) tally->turns);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

/* Nothing but counts, so that the results of several machines add up. */
static void
write_counts (SpoorWriter *writer, const SpoorLevel *level, const SpoorPlaytest *playtest)
{
  spoor_write_int (writer, "games", (gint64) playtest->games);
  spoor_write_int (writer, "won", (gint64) playtest->endings[SPOOR_STATUS_WON]);
  spoor_write_int (writer, "lost", (gint64) playtest->endings[SPOOR_STATUS_LOST]);
  spoor_write_int (writer, "finished", (gint64) playtest->endings[SPOOR_STATUS_FINISHED]);
  spoor_write_int (writer, "gave_up", (gint64) playtest->endings[SPOOR_STATUS_PLAYING]);
  spoor_write_int (writer, "cleared", (gint64) playtest->cleared);
  spoor_write_int (writer, "won_unseen", (gint64) playtest->won_unseen);
  if (playtest->bot != NULL)
    {
      spoor_write_text (writer, "bot", playtest->bot->name);
      spoor_write_int (writer, "slips", playtest->slips);
      spoor_write_int (writer, "seed", (gint64) playtest->seed);
    }
  write_tables (writer, level, playtest);
  write_modes (writer, playtest->tallies);
  if (with_heat)
    {
      write_grid (writer, "visits", playtest->heat, playtest->heat->visits);
      write_grid (writer, "deaths", playtest->heat, playtest->heat->deaths);
    }
}

static void
write_people (SpoorWriter *writer, const SpoorLevel *level, const SpoorPeopleReport *report)
{
  spoor_write_object (writer, "people", SPOOR_LAYOUT_COMPACT);
  write_counts (writer, level, report->playtest);
  spoor_write_int (writer, "people", report->n_people);
  spoor_write_int (writer, "winners", report->tries->len);
  spoor_write_array (writer, "tries_before_win", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < report->tries->len; i++)
    spoor_write_int (writer, NULL, g_array_index (report->tries, guint, i));
  spoor_write_end (writer);
  spoor_write_array (writer, "stops", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < report->stops->len; i++)
    {
      SpoorStop stop = g_array_index (report->stops, SpoorStop, i);
      SpoorDeath end = spoor_people_report_get_game (report, stop.game)->end;

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_pair (writer, "at", end.x, end.y);
      spoor_write_int (writer, "turn", end.turn);
      spoor_write_bool (writer, "for_good", stop.is_for_good);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_int (writer, "older", report->n_older);
  spoor_write_end (writer);
}

static void
print_json (const SpoorLevel *level, const SpoorPlaytest *playtest, const SpoorPeopleReport *people)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  write_counts (writer, level, playtest);
  if (people != NULL)
    write_people (writer, level, people);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
print_histogram (const SpoorPlaytest *playtest)
{
  SpoorHistogram histogram = spoor_playtest_get_histogram (playtest, HISTOGRAM_BARS);

  spoor_print ("\n%s\n", _ ("Games by their turns:"));
  for (guint i = 0; i < histogram.n_bars; i++)
    {
      guint first = histogram.first + i * histogram.span;
      g_autofree char *bar =
          g_strnfill ((histogram.games[i] * HISTOGRAM_WIDTH + histogram.most - 1) / histogram.most, '#');

      spoor_print ("%7u - %-7u %8" G_GUINT64_FORMAT "  %s\n", first, first + histogram.span - 1,
                   histogram.games[i], bar);
    }
}

static void
print_modes (const SpoorPlaytest *playtest)
{
  if (playtest->tallies->len > 0)
    spoor_print ("\n%s\n", _ ("Time in each mode:"));
  for (guint i = 0; i < playtest->tallies->len; i++)
    {
      const SpoorModeTally *tally = &g_array_index (playtest->tallies, SpoorModeTally, i);

      spoor_print ("%8.1f%%  %s: %s\n", 100 * spoor_playtest_get_mode_share (playtest, i), tally->brain,
                   tally->mode);
    }
}

static void
print_counts (const SpoorLevel *level, const SpoorPlaytest *playtest)
{
  g_autofree char *rate = spoor_rate_describe (spoor_playtest_get_win_rate (playtest));
  g_autofree char *endings = spoor_playtest_describe_endings (playtest);
  g_autofree char *unseen = spoor_rate_describe (spoor_playtest_get_unseen_rate (playtest));

  if (playtest->bot != NULL)
    spoor_print (_ ("Win rate of the bot “%s”: %s\n"), playtest->bot->name, rate);
  else
    spoor_print (_ ("Win rate of people’s games: %s\n"), rate);
  spoor_print ("%s\n", endings);
  if (playtest->slips > 0)
    spoor_print (_ ("Slips in 100 moves: %d\n"), playtest->slips);
  if (playtest->has_sight)
    spoor_print (_ ("Won unseen: %s\n"), unseen);
  for (guint i = 0; playtest->n_players > 1 && i < playtest->n_players; i++)
    {
      g_autofree char *share = spoor_rate_describe (spoor_playtest_get_share (playtest, i));

      spoor_print (_ ("Share of the wins for start %u: %s\n"), i + 1, share);
    }
  print_histogram (playtest);
  print_modes (playtest);
  if (playtest->causes->len > 0)
    spoor_print ("\n%s\n", _ ("Deaths by their cause:"));
  for (guint i = 0; i < MIN (playtest->causes->len, LISTED_CAUSES); i++)
    {
      const SpoorCount *cause = &g_array_index (playtest->causes, SpoorCount, i);
      g_autofree char *who = NULL;
      g_autofree char *why = NULL;

      spoor_analyst_for (level->kind)->describe_cause (level, cause->value, &who, &why);
      spoor_print ("%9" G_GUINT64_FORMAT "  %s: %s\n", cause->count, who, why);
    }
}

static void
print_text (const SpoorLevel *level, const SpoorPlaytest *playtest, const SpoorPeopleReport *people)
{
  g_autofree char *summary = people != NULL ? spoor_people_report_describe (people) : NULL;
  g_auto (GStrv) lines = people != NULL ? g_strsplit (summary, "\n", -1) : NULL;

  print_counts (level, playtest);
  if (people == NULL)
    return;
  spoor_print ("\n");
  for (char **line = lines; *line != NULL; line++)
    spoor_print ("%s\n", *line);
  if (people->playtest->games > 0)
    print_counts (level, people->playtest);
  if (people->stops->len > 0)
    spoor_print ("\n%s\n", _ ("Where they gave up:"));
  for (guint i = 0; i < MIN (people->stops->len, LISTED_STOPS); i++)
    {
      SpoorStop stop = g_array_index (people->stops, SpoorStop, i);
      SpoorDeath end = spoor_people_report_get_game (people, stop.game)->end;
      g_autofree char *place = g_strdup_printf (_ ("Turn %u, at %d, %d"), end.turn, end.x, end.y);

      spoor_print ("  %s: %s\n", place, spoor_people_report_describe_stop (people, stop));
    }
}

/* An option takes one word, so the files after the first arrive as operands. */
static SpoorPeopleReport *
count_people (const SpoorArguments *arguments, SpoorLevel *level, GError **error)
{
  g_autoptr (GPtrArray) people = spoor_people_new ();
  const GStrv lists[] = { from_paths, arguments->operands + 1 };
  SpoorPeopleReport *report;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (char **path = lists[i]; *path != NULL; path++)
      {
        g_autoptr (GBytes) bytes = spoor_people_load (people, *path, error);

        if (bytes == NULL)
          return NULL;
      }
  report = spoor_people_report_new (people, level, MAX (arguments->level, 1), NULL, error);
  if (report == NULL)
    spoor_cli_blame_file (arguments, error);
  return report;
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorLevel) level = NULL;
  g_autoptr (SpoorPlaytest) playtest = NULL;
  g_autoptr (SpoorPeopleReport) people = NULL;
  SpoorPlaytestPlan plan;

  if (arguments->n_operands > 1 && from_paths == NULL)
    return spoor_cli_fail (error, _ ("expected one level; people’s games go after --from"));
  level = spoor_cli_load_level (arguments, error);
  if (level == NULL ||
      !spoor_cli_make_plan (level, spoor_bot_find (level->kind, NULL, NULL), n_games, &plan, error) ||
      (from_paths != NULL && (people = count_people (arguments, level, error)) == NULL))
    return SPOOR_EXIT_BAD_INPUT;
  plan.played = spoor_progress_begin (_ ("Games played"), n_games);
  playtest = spoor_playtest_run (level, &plan, NULL, error);
  if (playtest == NULL)
    return spoor_cli_blame_file (arguments, error);
  (arguments->json ? print_json : print_text) (level, playtest, people);
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_playtest = {
  "playtest",
  N_ ("FILE --games N"),
  N_ ("Let a bot play many games, and count what happens"),
  1,
  G_MAXUINT,
  SPOOR_TAKES_JSON | SPOOR_TAKES_LEVEL,
  options,
  run,
  spoor_bot_options,
};
