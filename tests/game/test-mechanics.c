#include "game/game.h"
#include "kinds/kinds.h"
#include "maze/play/state.h"

#define SOUND(name) (1U << SPOOR_SOUND_##name)
#define COUNTERS "'counters': {'keys': {'each': 'player', 'show': true}, 'lever': {'max': 1}}, "
#define LEGEND                                                                                                                                              \
  "'legend': {'r': {'name': 'Key', 'taken': true, 'effects': [{'do': 'add', 'counter': 'keys'}]},"                                                          \
  "'R': {'name': 'Door', 'like': 'soil', 'needs': {'at_least': {'keys': 1}}}, 'O': {'name': 'Portal', 'portal': true},"                                     \
  "'s': {'name': 'Lever', 'effects': [{'do': 'toggle', 'counter': 'lever'}]}, 'G': {'name': 'Gate', 'like': 'fence', 'active': {'at_most': {'lever': 0}}}," \
  "'^': {'name': 'Spikes', 'effects': [{'do': 'catch'}]}, 'x': {'name': 'Tripwire', 'effects': [{'do': 'lose'}]},"                                          \
  "'~': {'name': 'Mud', 'effects': [{'do': 'stall'}]}, 'k': {'name': 'Locker', 'like': 'hedge'}}, "
#define KIT COUNTERS LEGEND
#define ESCAPE KIT "'goal': 'escape'"
#define THROW ", 'action': {'name': 'Throw', 'reach': 3, 'effects': [{'do': 'noise'}]}"
#define REAL_TIME ", 'turns_per_second': 8"

/* Rows are split by spaces, and P in the second is a player. */
static SpoorGame *
start (const char *rows, const char *json)
{
  g_auto (GStrv) lines = g_strsplit (rows, " ", -1);
  g_autofree char *tiles = g_strdelimit (g_strjoinv ("', '", lines), "P", '.');
  g_autofree char *text =
      g_strdelimit (g_strdup_printf ("{'spoor': 2, 'tiles': ['%s'], %s}", tiles, json), "'", '"');
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorLevel) level = spoor_level_parse (text, &error);
  SpoorTimeline *timeline;

  g_assert_no_error (error);
  for (const char *at = lines[1]; (at = strchr (at, 'P')) != NULL; at++)
    spoor_maze_add_actor (spoor_maze_level (level), SPOOR_PLAYER, (SpoorTile){ (int) (at - lines[1]), 1 });
  timeline = spoor_timeline_new (level, 0, &error);
  g_assert_no_error (error);
  return spoor_game_new (timeline, NULL);
}

/* Taps U, D, L, R, S (Space) and E; a dot lets a turn's time pass. Returns the sounds. */
static SpoorSounds
tap (SpoorGame *game, guint seat, const char *script)
{
  static const char letters[] = "UDLRSE";

  for (game->sounds = 0; *script != '\0'; script++)
    if (*script == '.')
      game->kind->advance (game, spoor_timeline_get_length (game->timeline) > 0 ? 1 / 8.0 : 0);
    else
      for (int is_down = 1; is_down >= 0; is_down--)
        spoor_game_set_button (game, seat, strchr (letters, *script) - letters, is_down);
  return game->sounds & ~SOUND (STEP);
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

static void
assert_gauge (const SpoorGame *game, guint index, const char *title, const char *value)
{
  g_autoptr (GArray) gauges = spoor_game_list_gauges (game);

  g_assert_cmpstr (g_array_index (gauges, SpoorGauge, index).title, ==, title);
  g_assert_cmpstr (g_array_index (gauges, SpoorGauge, index).value, ==, value);
}

static void
test_sounds (void)
{
  g_autoptr (SpoorGame) game = start ("########## #rPRsO#OG> ##########", ESCAPE THROW);

  g_assert_cmphex (tap (game, 0, "R"), ==, SOUND (REFUSED));
  g_assert_cmphex (tap (game, 0, "L"), ==, SOUND (TREASURE));
  g_assert_cmphex (tap (game, 0, "RR"), ==, SOUND (DOOR));
  g_assert_cmphex (tap (game, 0, "R"), ==, SOUND (DOOR));
  g_assert_cmphex (tap (game, 0, "R"), ==, SOUND (PORTAL));
  g_assert_cmphex (tap (game, 0, "E"), ==, SOUND (THROW));
}

static void
test_counters (void)
{
  g_autoptr (SpoorGame) alone = start ("##### #Pr># #####", ESCAPE);
  g_autoptr (SpoorGame) pair = start ("###### #PPr># ######", ESCAPE);

  tap (alone, 0, "R");
  assert_gauge (alone, 1, "Keys", "1");
  assert_gauge (alone, 2, "Turn", "1");
  tap (pair, 1, "R");
  assert_gauge (pair, 2, "Keys", "0 · 1");
}

static int
get_picture (const SpoorGame *game, guint index)
{
  g_autoptr (GArray) gauges = spoor_game_list_gauges (game);

  return g_array_index (gauges, SpoorGauge, index).picture;
}

static void
test_counter_pictures (void)
{
  g_autoptr (SpoorGame) with_key = start ("###### #PRr># ######", ESCAPE);
  g_autoptr (SpoorGame) without = start ("##### #PR># #####", ESCAPE);
  const SpoorMazeLevel *level = spoor_maze_level (spoor_game_get_level (with_key));

  g_assert_cmpstr (level->types[get_picture (with_key, 1) - SPOOR_MAX_SEATS]->name, ==, "Key");
  g_assert_cmpint (get_picture (without, 1), ==, SPOOR_NO_PICTURE);
}

static void
test_action (void)
{
  g_autoptr (SpoorGame) none = start ("##### #P.># #####", ESCAPE);
  g_autoptr (SpoorGame) pair = start ("###### #PP.># ######", ESCAPE THROW);
  g_autoptr (SpoorGame) timed = start ("######## #P*****# ########", KIT "'goal': 'collect'" THROW REAL_TIME);
  SpoorKeyCaps caps = spoor_keyboard_get_caps (&(SpoorKeyboard){ 0 });
  g_autofree char *controls = pair->kind->describe_controls (spoor_game_get_level (pair), &caps);

  tap (none, 0, "E");
  assert_moves (none, "");
  tap (pair, 1, "E");
  assert_moves (pair, ". A");
  g_assert_true (g_str_has_prefix (controls, "E, Q: Throw · "));
  tap (timed, 0, "R.E...");
  assert_moves (timed, "RARR");
}

static void
test_steering (void)
{
  g_autoptr (SpoorGame) door = start ("###### #P***# ##R#*# ######", KIT "'goal': 'collect'" REAL_TIME);
  g_autoptr (SpoorGame) mud = start ("###### #P~..# ####># ######", ESCAPE REAL_TIME);

  tap (door, 0, "R.D...");
  assert_moves (door, "RRRD");
  tap (mud, 0, "RR....");
  assert_moves (mud, "R.R.");
}

static void
assert_ending (const char *rows, const char *json, const char *script, const char *heading, const char *body)
{
  g_autoptr (SpoorGame) game = start (rows, json);
  g_auto (SpoorResult) result = { 0 };

  tap (game, 0, script);
  g_assert_true (spoor_game_is_over (game));
  result = game->kind->get_result (game);
  g_assert_cmpstr (result.heading, ==, heading);
  g_assert_cmpstr (result.body, ==, body);
}

static void
test_endings (void)
{
  assert_ending ("##### #P^># #####", ESCAPE, "R", "Caught!", "You set off: Spikes");
  assert_ending ("##### #Px># #####", ESCAPE, "R", "You Lost", "You set off: Tripwire");
  assert_ending ("##### #P..# #####", KIT "'goal': 'survive', 'turn_limit': 2", "SS", "You Survived!",
                 "2 turns");
  assert_ending ("##### #P.># #####", ESCAPE ", 'turn_limit': 1, 'objective': 'Run!'", "S", "Out of Time",
                 "Run!");
}

static void
test_sentences (void)
{
  static const char *const cases[][3] = {
    { "#P%c>.#", "'enemies': [{'at': [5, 1], 'brain': 'seeker'}]",
      "Reach the exit. Taking candy makes a noise. Hedges hide you." },
    { "#P%c>.#", "'enemies': [{'at': [5, 1], 'brain': 'eye-random'}]", "Reach the exit." },
    { "#PkR>.#", "'enemies': [{'at': [5, 1], 'brain': 'seeker'}]", "Reach the exit." },
    { "#P%c>.#", "'enemies': [{'at': [5, 1], 'brain': 'seeker'}], 'objective': 'Get out.'", "Get out." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *rows = g_strconcat ("####### ", cases[i][0], " #######", NULL);
      g_autofree char *json = g_strconcat (ESCAPE ", ", cases[i][1], NULL);
      g_autoptr (SpoorGame) game = start (rows, json);
      g_autofree char *goal = game->kind->describe_goal (spoor_game_get_level (game));

      g_assert_cmpstr (goal, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/mechanics/keys-doors-gates-portals-and-throws-each-sound", test_sounds);
  g_test_add_func ("/game/mechanics/only-counters-that-ask-are-shown", test_counters);
  g_test_add_func ("/game/mechanics/a-counter-has-the-picture-of-what-is-picked-up-for-it",
                   test_counter_pictures);
  g_test_add_func ("/game/mechanics/the-action-is-a-turn-and-does-not-end-coasting", test_action);
  g_test_add_func ("/game/mechanics/an-early-turn-passes-a-locked-door-and-a-tap-outlasts-mud",
                   test_steering);
  g_test_add_func ("/game/mechanics/an-ending-names-its-cause", test_endings);
  g_test_add_func ("/game/mechanics/a-stock-sentence-needs-what-it-speaks-of", test_sentences);
  return g_test_run ();
}
