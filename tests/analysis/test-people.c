#include "analysis/people.h"
#include "core/journal.h"
#include "kinds/kinds.h"
#include "support/courses.h"
#include "support/mazes.h"
#include "support/programs.h"

/* Going right loses, and going left twice wins. */
#define TRAP "####### #>.P..# #######"
#define GUARDED                                                                                              \
  "'name': 'Trap', 'goal': 'escape', 'enemies': [{'at': [4, 1], 'brain': 'post'}], 'brains': {'post': {'rules': []}}"

/* `games` are split by spaces: each is its id, a letter of "pwlf" for its status, and its moves. */
static char *
write_games (const SpoorLevel *level, const char *games)
{
  g_autoptr (GPtrArray) journal = spoor_journal_new ();
  g_auto (GStrv) words = g_strsplit (games, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      SpoorPlayedGame game = { **word,
                               g_strdup (level->name),
                               1,
                               spoor_level_get_fingerprint (level),
                               0,
                               strcspn ("pwlf", (char[]){ (*word)[1], 0 }),
                               g_strsplit (*word + 2, "/", -1) };

      spoor_journal_put (journal, g_memdup2 (&game, sizeof game));
    }
  return spoor_journal_to_text (journal);
}

static void
add (GPtrArray *people, const SpoorLevel *level, const char *games)
{
  g_autofree char *text = write_games (level, games);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  spoor_people_add (people, bytes, &error);
  g_assert_no_error (error);
}

static void
test_report (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (TRAP, GUARDED);
  g_autoptr (GPtrArray) people = spoor_people_new ();
  g_autoptr (SpoorPeopleReport) report = NULL;
  g_autofree char *summary = NULL;
  const SpoorDeath *death;
  const SpoorStop *stops;

  add (people, &level->base, "1lR 2pL 3wLL 4lR");
  add (people, &level->base, "5l.R");
  add (people, &level->base, "6wLL");
  report = spoor_people_report_new (people, &level->base, 1, NULL, NULL);
  summary = spoor_people_report_describe (report);
  death = &g_array_index (report->playtest->deaths, SpoorDeath, 0);
  stops = (const void *) report->stops->data;
  g_assert_cmpstr (summary, ==, "2 of 3 people won.\nTries before a first win: 0 at the median, 2 at most.");
  g_assert_cmpuint (report->playtest->endings[SPOOR_STATUS_LOST], ==, 3);
  g_assert_cmpuint (report->playtest->heat->deaths[7 + 4], ==, 3);
  g_assert_cmpuint (spoor_people_report_get_game (report, death->seed)->moves->len, ==, 1);
  g_assert_cmpuint (report->stops->len, ==, 2);
  g_assert_true (stops[0].is_for_good && stops[0].game == 4 && !stops[1].is_for_good);
  g_assert_cmpint (spoor_people_report_get_game (report, stops[0].game)->end.x, ==, 4);
  g_assert_cmpint (spoor_people_report_get_game (report, stops[1].game)->end.x, ==, 2);
}

static void
test_twice (void)
{
  static const char *const files[] = { "1lR 2pL", "1lR 2wLL 3lR" };
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (TRAP, GUARDED);

  for (int first = 0; first < 2; first++)
    {
      g_autoptr (GPtrArray) people = spoor_people_new ();
      g_autoptr (SpoorPeopleReport) report = NULL;

      add (people, &level->base, files[first]);
      add (people, &level->base, files[!first]);
      report = spoor_people_report_new (people, &level->base, 1, NULL, NULL);
      g_assert_cmpuint (report->n_people, ==, 1);
      g_assert_cmpuint (report->playtest->games, ==, 3);
      g_assert_cmpuint (report->playtest->endings[SPOOR_STATUS_WON], ==, 1);
    }
}

static void
test_versions (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (TRAP, GUARDED);
  g_autoptr (SpoorMazeLevel) dressed =
      spoor_test_maze (TRAP, GUARDED ", 'hint': 'Left', 'theme': 'mine', 'seed': 4");
  g_autoptr (SpoorMazeLevel) older = spoor_test_maze ("####### #>.P.## #######", GUARDED);
  g_autoptr (SpoorMazeLevel) other = spoor_test_maze (TRAP, "'name': 'Other', 'goal': 'escape'");
  g_autoptr (GPtrArray) people = spoor_people_new ();
  g_autoptr (SpoorPeopleReport) report = NULL;

  add (people, &dressed->base, "1wLL");
  add (people, &older->base, "2wLL 3lR");
  add (people, &other->base, "4wLL");
  /* These have the fingerprint, but cannot have been played so. */
  add (people, &level->base, "5wR 6pxyz 7pL/L 8wLLL");
  report = spoor_people_report_new (people, &level->base, 1, NULL, NULL);
  g_assert_cmpuint (report->playtest->games, ==, 1);
  g_assert_cmpuint (report->n_older, ==, 6);
  g_assert_cmpuint (report->n_elsewhere, ==, 1);
}

static void
assert_fingerprints (const char *one, const char *other, bool are_same)
{
  const char *members[] = { one, other };
  g_auto (GStrv) prints = g_new0 (char *, 3);

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *text = g_strdelimit (
          g_strdup_printf ("{'spoor': 2, 'tiles': ['...', '.k.', '...'], %s}", members[i]), "'", '"');
      g_autoptr (SpoorLevel) level = spoor_level_parse (text, NULL);

      prints[i] = spoor_level_get_fingerprint (level);
    }
  g_assert_cmpint (g_str_equal (prints[0], prints[1]), ==, are_same);
}

#define KEY(rest) "'legend': {'k': {'name': 'Key'" rest "}}"
#define GUARD(brains) KEY ("") ", 'enemies': [{'at': [0, 0], 'brain': 'B'}], 'brains': {" brains "}"
#define COUNTED(counters) KEY (", 'needs': {'at_least': {'colour': 1}}") ", 'counters': {" counters "}"

static void
test_fingerprint (void)
{
  assert_fingerprints (KEY (""), KEY (", 'colour': '#ff0000'"), true);
  assert_fingerprints (KEY (""), KEY (", 'taken': true"), false);
  assert_fingerprints (KEY (""), KEY ("}, 'u': {'name': 'Undrawn'"), true);
  assert_fingerprints (GUARD ("'b': {'modes': [{'name': 'A'}]}"),
                       GUARD ("'b': {'modes': [{'name': 'A', 'place': [1, 2]}]}"), true);
  assert_fingerprints (GUARD ("'b': {}"), GUARD ("'b': {'speed': 50}"), false);
  assert_fingerprints (GUARD ("'b': {}"), GUARD ("'b': {}, 'unused': {'speed': 50}"), true);
  assert_fingerprints (COUNTED ("'colour': {'max': 1}"), COUNTED ("'colour': {'max': 2}"), false);
  assert_fingerprints (COUNTED ("'colour': {}"), COUNTED ("'colour': {}, 'unused': {}"), true);
}

static void
test_fewer_players (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("####### #>.P.P# #######", GUARDED);
  g_autoptr (GPtrArray) people = spoor_people_new ();
  g_autoptr (SpoorPeopleReport) report = NULL;

  add (people, &level->base, "1lR 2pR/.");
  report = spoor_people_report_new (people, &level->base, 1, NULL, NULL);
  g_assert_cmpuint (report->playtest->games, ==, 2);
  g_assert_true (spoor_people_report_get_game (report, 0)->level != &level->base);
  g_assert_true (spoor_people_report_get_game (report, 1)->level == &level->base);
}

static void
test_course (void)
{
  g_autoptr (SpoorCourseLevel) level = spoor_test_course ("");
  g_autoptr (GPtrArray) people = spoor_people_new ();
  g_autoptr (SpoorPeopleReport) report = NULL;

  add (people, &level->base, "1p120,0,200 2w120,0,450");
  report = spoor_people_report_new (people, &level->base, 1, NULL, NULL);
  g_assert_cmpuint (g_array_index (report->tries, guint, 0), ==, 1);
  g_assert_cmpint (spoor_people_report_get_game (report, 0)->end.y, ==, 120);
}

static void
test_trimming (void)
{
  g_autoptr (GPtrArray) journal = spoor_journal_new ();
  g_autofree char *moves = g_strnfill (100000, 'R');

  for (guint64 id = 0; id < 30; id++)
    spoor_journal_put (journal, g_memdup2 (&(SpoorPlayedGame){ id, g_strdup (""), 1, g_strdup (""),
                                                               .moves = g_strsplit (moves, " ", -1) },
                                           sizeof (SpoorPlayedGame)));
  spoor_journal_trim (journal);
  g_assert_cmpuint (journal->len, ==, 10);
  g_assert_cmpuint (((SpoorPlayedGame *) journal->pdata[9])->id, ==, 29);
}

static void
test_command (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (TRAP, GUARDED);
  g_autofree char *text = spoor_level_to_text (&level->base);
  g_autofree char *path = spoor_test_file ("trap.spoor", text);
  g_autofree char *one = write_games (&level->base, "1lR 2wLL"), *two = write_games (&level->base, "3pL");
  g_autofree char *anna = spoor_test_file ("anna.spoorgames", one),
                  *ben = spoor_test_file ("ben.spoorgames", two);
  g_auto (SpoorTestOutput) plain =
      spoor_test_cli ("playtest", path, "--games", "5", "--from", anna, ben, NULL);
  g_auto (SpoorTestOutput) json =
      spoor_test_cli ("playtest", path, "--from", anna, "--from", ben, "--json", NULL);
  g_auto (SpoorTestOutput) wrong = spoor_test_cli ("playtest", path, "--from", path, NULL);
  g_auto (SpoorTestOutput) bare = spoor_test_cli ("playtest", path, anna, NULL);

  spoor_assert_contains (plain.out, "Win rate of the bot");
  spoor_assert_contains (plain.out, "1 of 2 people won.\nTries");
  spoor_assert_contains (plain.out, "Turn 1, at 2, 1: Gave up for good");
  spoor_assert_contains (
      json.out,
      "\"people\":2,\"winners\":1,\"tries_before_win\":[1],\"stops\":[{\"at\":[2,1],\"turn\":1,\"for_good\":true}],\"older\":0");
  g_assert_cmpint (wrong.status, ==, 2);
  spoor_assert_contains (wrong.err, "trap.spoor: not a file of played games");
  g_assert_cmpint (bare.status, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/analysis/people/wins-tries-deaths-and-stops-are-counted", test_report);
  g_test_add_func ("/analysis/people/a-later-file-of-the-same-person-counts-no-game-twice", test_twice);
  g_test_add_func ("/analysis/people/only-games-of-this-version-are-replayed", test_versions);
  g_test_add_func ("/analysis/people/looks-make-no-new-version-but-rules-do", test_fingerprint);
  g_test_add_func ("/analysis/people/a-game-is-replayed-with-those-who-played-it", test_fewer_players);
  g_test_add_func ("/analysis/people/courses-are-counted-too", test_course);
  g_test_add_func ("/analysis/people/a-full-journal-keeps-its-latest-games", test_trimming);
  g_test_add_func ("/analysis/people/the-command-reports-them-beside-the-bot", test_command);
  return g_test_run ();
}
