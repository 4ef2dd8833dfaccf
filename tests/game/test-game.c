#include "core/run.h"
#include "game/game.h"
#include "kinds/kinds.h"
#include "player/bundled.h"
#include "player/report.h"
#include "player/worker.h"
#include "support/blocker.h"
#include "support/courses.h"
#include "support/crowds.h"
#include "support/mazes.h"
#include "support/programs.h"
#include "support/sessions.h"

#define JUNCTION "######### #P......# ####.#### ####>#### #########"
#define GEM_JUNCTION "######### #P******# ####*#### ####*#### #########"
#define REAL_TIME "'turns_per_second': 8, "
#define TURN (1 / 8.0)

static SpoorGame *
start (const char *rows, const char *json)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (rows, json);
  g_autoptr (GError) error = NULL;
  SpoorGame *game = spoor_game_new (spoor_timeline_new (&level->base, 0, &error), NULL);

  g_assert_no_error (error);
  return game;
}

/* U, D, L, R and S (Space) go down, and come up again in lower case; a dot lets one turn's time pass. */
static void
act (SpoorGame *game, guint seat, const char *script)
{
  static const char letters[] = "UDLRS";

  for (; *script != '\0'; script++)
    if (*script == '.')
      game->kind->advance (game, spoor_timeline_get_length (game->timeline) > 0 ? TURN : 0);
    else
      spoor_game_set_button (game, seat, strchr (letters, g_ascii_toupper (*script)) - letters,
                             g_ascii_isupper (*script));
}

static void
assert_moves (const SpoorGame *game, const char *expected)
{
  const GArray *moves = spoor_timeline_get_moves (game->timeline);
  g_auto (GStrv) texts =
      spoor_maze_kind.format_moves (spoor_game_get_level (game), (const void *) moves->data, moves->len);
  g_autofree char *joined = g_strjoinv (" ", texts);

  g_assert_cmpstr (joined, ==, expected);
}

typedef struct
{
  const char *name;
  const char *rows;
  const char *script;
  const char *moves;
} Steering;

static const Steering steerings[] = {
  { "a-quick-tap-is-not-lost", JUNCTION, ".Rr..", ".R." },
  { "taps-within-one-turn-are-played-in-order", JUNCTION, "RrRrLl....", "RRL." },
  { "a-held-key-walks-until-it-is-let-go", JUNCTION, "R..r..", "RR.." },
  { "an-early-turn-waits-for-the-junction", JUNCTION, "R.Dd...r.", "RRRD." },
  { "a-turn-one-tile-early-needs-no-held-key", JUNCTION, "R..rDd...", "RRRD." },
  { "a-tap-at-a-wall-turns-to-face-it", JUNCTION, "Uu..", "U." },
  { "the-latest-held-key-wins", JUNCTION, "R..L.l.", "RRLR" },
  { "gems-are-swept-until-a-wall", GEM_JUNCTION, "Rr........", "RRRRRR.." },
  { "a-coasting-player-takes-an-early-turn", GEM_JUNCTION, "Rr.Dd.....", "RRRDD." },
  { "a-later-press-replaces-a-waiting-turn", GEM_JUNCTION, "Rr.Dd.Ll..", "RRLL" },
  { "a-turn-far-too-early-is-forgotten", "########### #P********# ########*## ###########", "Rr.Dd........",
    "RRRRRRRR." },
  { "space-stops-a-coasting-player", GEM_JUNCTION, "Rr..Ss..", "RR.." },
};

static void
test_steering (gconstpointer data)
{
  const Steering *steering = data;
  g_autoptr (SpoorGame) game =
      start (steering->rows,
             strchr (steering->rows, '*') ? REAL_TIME "'goal': 'collect'" : REAL_TIME "'goal': 'escape'");

  act (game, 0, steering->script);
  assert_moves (game, steering->moves);
}

static void
test_pace (void)
{
  static const int rates[] = { 2, 7, 30, 60, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autoptr (SpoorGame) game = start (JUNCTION, "'goal': 'escape', 'turns_per_second': 7.75");

      for (int frame = 0; frame < 10 * rates[i]; frame++)
        g_assert_true (game->kind->advance (game, 1.0 / rates[i]));
      g_assert_cmpuint (spoor_timeline_get_length (game->timeline), ==, 78);
    }
}

static void
test_turn_a_press (void)
{
  g_autoptr (SpoorGame) game = start (JUNCTION, "'goal': 'escape'");

  act (game, 0, "RrSsRRr");
  assert_moves (game, "R.R");
  g_assert_cmphex (game->sounds, ==, 1 << SPOOR_SOUND_STEP);
  g_assert_true (game->kind->advance (game, 0.01));
  g_assert_false (game->kind->advance (game, 1));
  assert_moves (game, "R.R");
}

static void
test_hold_repeats (void)
{
  g_autoptr (SpoorGame) game = start (JUNCTION, "'goal': 'escape'");

  act (game, 0, "R");
  game->kind->advance (game, 1);
  assert_moves (game, "R");
  for (int frame = 0; frame < 30; frame++)
    game->kind->advance (game, 1 / 60.0);
  assert_moves (game, "RRR");
}

static void
test_undo (void)
{
  g_autoptr (SpoorGame) game = start (JUNCTION, "'goal': 'escape'");
  g_autoptr (SpoorGame) timed = start (JUNCTION, REAL_TIME "'goal': 'escape'");

  act (game, 0, "RrRrRrDdDd");
  g_assert_true (spoor_game_is_over (game));
  spoor_game_undo (game);
  g_assert_false (spoor_game_is_over (game));
  assert_moves (game, "RRRD");
  act (timed, 0, "R..");
  spoor_game_undo (timed);
  assert_moves (timed, "RR");
}

static void
test_two_players (void)
{
  g_autoptr (SpoorGame) game =
      start ("####### #PcccP# #######", REAL_TIME "'goal': 'score', 'penalty': 'point', 'turn_limit': 80");
  g_auto (SpoorResult) result = { 0 };
  g_autoptr (GArray) gauges = NULL;

  act (game, 0, "Rr");
  act (game, 1, "L..");
  assert_moves (game, "R. LL");
  result = game->kind->get_result (game);
  g_assert_cmpstr (result.heading, ==, "Player 2 Wins!");
  gauges = spoor_game_list_gauges (game);
  g_assert_cmpstr (g_array_index (gauges, SpoorGauge, 0).value, ==, "1");
  g_assert_cmpstr (g_array_index (gauges, SpoorGauge, 1).value, ==, "2");
  g_assert_cmpstr (g_array_index (gauges, SpoorGauge, 3).value, ==, "0:10");
}

static void
assert_step_loses (const char *json, const char *heading, const char *body)
{
  g_autoptr (SpoorGame) game = start ("##### #P.!# #####", json);
  SpoorResult result;

  act (game, 0, "Rr");
  result = game->kind->get_result (game);
  g_assert_false (result.is_cleared);
  g_assert_cmpstr (result.heading, ==, heading);
  g_assert_cmpstr (result.body, ==, body);
  spoor_result_clear (&result);
}

static void
test_losses (void)
{
  assert_step_loses ("'enemies': [{'at': [2, 1], 'brain': 'guardian', 'name': 'Rex'}]", "Caught!",
                     "Rex caught you.");
  assert_step_loses ("'turn_limit': 1", "Out of Time",
                     "Take the item and bring it back to where you started.");
}

static void
test_report (void)
{
  g_autoptr (SpoorGame) game = start (
      "###### #P..!# ######", "'enemies': [{'at': [4, 1], 'brain': 'guardian'}], 'runs': [{'moves': ['R']}]");
  g_autofree char *path = spoor_test_file ("report.spoor", NULL);
  g_autoptr (SpoorPack) pack = NULL;
  g_auto (SpoorTestOutput) check = { 0 };
  const SpoorLevel *level;
  const SpoorRun *run;

  act (game, 0, "SsRr");
  g_assert_true (spoor_report_save (spoor_game_get_level (game), 5, spoor_timeline_get_moves (game->timeline),
                                    path, NULL));
  pack = spoor_pack_load (path, NULL);
  level = spoor_pack_get_level (pack, 0);
  run = level->runs->pdata[0];
  g_assert_cmpuint (level->runs->len, ==, 1);
  g_assert_cmpstr (run->moves[0], ==, ".R");
  g_assert_cmpuint (spoor_run_get_seed (run, level), ==, 5);
  g_assert_cmpint (run->expect, ==, SPOOR_STATUS_LOST);
  g_assert_nonnull (run->pins);
  g_assert_cmpuint (spoor_maze_level (level)->brains->len, ==, 1);
  check = spoor_test_cli ("run", path, "--moves", run->moves[0], NULL);
  g_assert_cmpint (check.status, ==, 0);
}

/* Plays a maze's first run with a tap for each move. Space stands for a wait, and stops any coasting. */
static void
play_first_run (SpoorLevel *level)
{
  const SpoorRun *run = level->runs->pdata[0];
  g_autoptr (GArray) moves = spoor_run_get_moves (run, level);
  g_autoptr (SpoorGame) game =
      spoor_game_new (spoor_timeline_new (level, spoor_run_get_seed (run, level), NULL), NULL);
  double pace = spoor_maze_level (level)->settings.turns_per_second;
  g_auto (SpoorResult) result = { 0 };

  for (guint turn = 0; turn < moves->len; turn++)
    {
      for (guint seat = 0; seat < spoor_level_count_seats (level); seat++)
        {
          SpoorButton button =
              (SpoorButton) spoor_move_get_choice (&g_array_index (moves, SpoorMove, turn), seat);

          if (pace > 0)
            act (game, seat, "Ss");
          spoor_game_set_button (game, seat, button, true);
          spoor_game_set_button (game, seat, button, false);
        }
      game->kind->advance (game, pace > 0 ? (turn > 0 ? 1 : 0.5) / pace : 1);
    }
  g_assert_true (spoor_game_is_over (game));
  result = game->kind->get_result (game);
  g_assert_true (result.is_cleared);
  g_assert_cmpuint (result.record.turns, ==, moves->len);
}

static void
test_bundled (void)
{
  g_autoptr (GPtrArray) packs = spoor_load_bundled_packs ();

  g_assert_cmpuint (packs->len, >, SPOOR_THEME_PLAYGROUND);
  for (guint game = 0; game < packs->len; game++)
    {
      const SpoorPack *pack = packs->pdata[game];

      for (guint i = 0; i < pack->levels->len; i++)
        {
          g_assert_cmpuint (spoor_pack_get_level (pack, i)->runs->len, >, 0);
          if (spoor_maze_level (spoor_pack_get_level (pack, i)) != NULL)
            play_first_run (spoor_pack_get_level (pack, i));
        }
    }
}

static void
test_presses_wait_for_a_heavy_turn (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_crowd (256, 70);
  g_autoptr (SpoorGame) game = NULL;
  SpoorTestBlocker blocker;

  level->settings.turns_per_second = 0;
  game = spoor_game_new (spoor_timeline_new (&level->base, 0, NULL), &spoor_job_worker);
  spoor_test_start_blocking (&blocker);
  act (game, 0, "RrDdLl");
  assert_moves (game, "");
  spoor_test_stop_blocking (&blocker);
  spoor_test_await (!game->kind->advance (game, TURN));
  assert_moves (game, "RDL");
}

static void
test_heavy_shot (void)
{
  g_autoptr (GString) pits = g_string_new ("'obstacles': [");
  g_autoptr (SpoorCourseLevel) course = NULL;
  g_autoptr (SpoorGame) game = NULL;
  SpoorTestBlocker blocker;

  for (int i = 0; i < 400; i++)
    g_string_append_printf (pits, "%s{'type': 'pit', 'at': [700, 120], 'radius': 100}", i > 0 ? ", " : "");
  course = spoor_test_course (g_string_append_c (pits, ']')->str);
  g_assert_true (spoor_level_is_heavy (&course->base));
  game = spoor_game_new (spoor_timeline_new (&course->base, 0, NULL), &spoor_job_worker);
  spoor_test_start_blocking (&blocker);
  act (game, 0, "SsSs");
  g_assert_true (game->kind->advance (game, 1));
  g_assert_cmpuint (spoor_timeline_get_length (game->timeline), ==, 0);
  spoor_test_stop_blocking (&blocker);
  spoor_test_await (!game->kind->advance (game, 1));
  g_assert_cmpuint (spoor_timeline_get_length (game->timeline), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (steerings); i++)
    {
      g_autofree char *path = g_strconcat ("/game/steering/", steerings[i].name, NULL);

      g_test_add_data_func (path, &steerings[i], test_steering);
    }
  g_test_add_func ("/game/game/the-pace-is-the-same-at-any-frame-rate", test_pace);
  g_test_add_func ("/game/game/a-press-plays-one-turn-then-all-rests", test_turn_a_press);
  g_test_add_func ("/game/game/a-held-key-repeats-but-a-slow-frame-does-not", test_hold_repeats);
  g_test_add_func ("/game/game/only-turn-based-games-take-a-turn-back", test_undo);
  g_test_add_func ("/game/game/two-players-move-in-the-same-turn", test_two_players);
  g_test_add_func ("/game/game/a-loss-says-why", test_losses);
  g_test_add_func ("/game/game/a-report-is-the-level-with-one-pinned-run", test_report);
  g_test_add_func ("/game/game/every-bundled-maze-is-won-by-buttons", test_bundled);
  g_test_add_func ("/game/game/presses-wait-for-a-heavy-turn", test_presses_wait_for_a_heavy_turn);
  g_test_add_func ("/game/game/a-heavy-shot-is-worked-out-while-frames-go-on", test_heavy_shot);
  return g_test_run ();
}
