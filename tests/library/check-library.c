#include <glib.h>
#include <spoor.h>

static const char corridor[] =
    "{\"spoor\": 1, \"name\": \"Corridor\", \"goal\": \"collect\", \"trail\": true, \"properties\": {\"music\": 3},"
    "\"tiles\": [\"#########\", \"#.*....*#\", \"#########\"], \"players\": [{\"at\": [1, 1], \"properties\": {\"hat\": true}}],"
    "\"enemies\": [{\"at\": [6, 1], \"name\": \"Rex\", \"brain\": \"dog\"}],"
    "\"brains\": {\"dog\": {\"sight\": {\"shape\": \"lines\"}, \"rules\": [{\"name\": \"Fetch\", \"do\": \"path\", \"target\": \"player\"}]}}}";

static SpoorSim *
start (const char *text)
{
  SpoorLevels *levels = spoor_levels_parse (text, strlen (text), NULL);
  SpoorSim *sim = spoor_sim_new (levels, 0, NULL, NULL);

  spoor_levels_free (levels);
  g_assert_nonnull (sim);
  return sim;
}

static void
test_step (void)
{
  SpoorSim *sim = start (corridor);
  SpoorSimPlayer player;
  SpoorSimEnemy enemy;
  char *reasons;

  g_assert_cmpint (spoor_sim_get_width (sim), ==, 9);
  g_assert_cmpint (spoor_sim_get_height (sim), ==, 3);
  g_assert_cmpint (spoor_sim_get_tile (sim, 2, 1), ==, '*');
  g_assert_null (spoor_sim_explain (sim, 0));
  g_assert_true (spoor_sim_step (sim, &(SpoorSimDirection){ SPOOR_SIM_RIGHT }, 1));
  g_assert_cmpint (spoor_sim_get_tile (sim, 2, 1), ==, '.');
  g_assert_true (spoor_sim_has_dot (sim, 1, 1));
  g_assert_true (spoor_sim_get_player (sim, 0, &player));
  g_assert_true (player.x == 2 && player.y == 1 && player.score == 1 && player.lives == 1);
  g_assert_cmpstr (player.properties, ==, "{\"hat\": true}");
  g_assert_true (spoor_sim_get_enemy (sim, 0, &enemy));
  g_assert_true (enemy.x == 5 && enemy.facing == SPOOR_SIM_LEFT && enemy.sees == 0);
  g_assert_cmpstr (enemy.title, ==, "Rex");
  g_assert_cmpstr (enemy.brain, ==, "dog");
  g_assert_cmpstr (enemy.rule, ==, "Fetch");
  reasons = spoor_sim_explain (sim, 0);
  g_assert_true (g_str_has_prefix (reasons, "Rex went left."));
  g_assert_nonnull (strstr (reasons, "\n  Fetch: "));
  free (reasons);
  spoor_sim_free (sim);
}

static void
test_copy (void)
{
  SpoorSim *sim = start (corridor);
  SpoorSim *copy;
  SpoorSimEnemy enemy;

  spoor_sim_step (sim, NULL, 0);
  copy = spoor_sim_copy (sim);
  g_assert_true (spoor_sim_play (sim, "RRRRRR", NULL));
  g_assert_cmpint (spoor_sim_get_status (sim), ==, SPOOR_SIM_LOST);
  g_assert_cmpint (spoor_sim_get_turn (sim), ==, 3);
  g_assert_false (spoor_sim_step (sim, NULL, 0));
  spoor_sim_free (sim);
  g_assert_cmpint (spoor_sim_get_status (copy), ==, SPOOR_SIM_PLAYING);
  g_assert_true (spoor_sim_get_enemy (copy, 0, &enemy));
  g_assert_cmpstr (enemy.rule, ==, "Fetch");
  spoor_sim_free (copy);
}

static void
test_course (void)
{
  SpoorSim *sim = start ("{\"spoor\": 1, \"kind\": \"course\"}");
  SpoorSimPlayer piece;

  g_assert_false (spoor_sim_step (sim, NULL, 0));
  g_assert_true (spoor_sim_play (sim, "120,0,100", NULL));
  g_assert_true (spoor_sim_get_player (sim, 0, &piece));
  g_assert_true (piece.x > 40 && piece.y == 120 && piece.lives == 4);
  g_assert_cmpint (spoor_sim_get_width (sim), ==, 960);
  g_assert_cmpint (spoor_sim_count_enemies (sim), ==, 0);
  g_assert_null (spoor_sim_explain (sim, 0));
  spoor_sim_free (sim);
}

static void
test_pack (void)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("SPOOR_SOURCE"), "tests", "samples-v1", "pack.spoorpack", NULL);
  SpoorLevels *levels = spoor_levels_open (path, NULL);

  g_assert_cmpint (spoor_levels_count (levels), ==, 3);
  g_assert_cmpstr (spoor_levels_get_name (levels, 0), ==, "Every key");
  g_assert_cmpstr (spoor_levels_get_kind (levels, 1), ==, "course");
  g_assert_nonnull (strstr (spoor_levels_get_properties (levels, 0), "\"music\""));
  g_assert_null (spoor_levels_get_name (levels, 3));
  g_assert_null (spoor_sim_new (levels, -1, NULL, NULL));
  spoor_levels_free (levels);
}

static void
assert_error (char **error, const char *part)
{
  g_assert_nonnull (strstr (*error, part));
  g_clear_pointer (error, free);
}

static void
test_errors (void)
{
  static const char unfinished[] = "{\"spoor\": 1, \"tiles\": [\"...\", \"...\", \"...\"]}";
  SpoorLevels *levels = spoor_levels_parse (unfinished, strlen (unfinished), NULL);
  SpoorSim *sim = start (corridor);
  char *error = NULL;

  g_assert_null (spoor_levels_open ("/no/such.spoor", &error));
  assert_error (&error, "/no/such.spoor");
  g_assert_null (spoor_levels_parse ("{,", 2, &error));
  assert_error (&error, "line 1, column 2");
  g_assert_null (spoor_sim_new (levels, 0, NULL, &error));
  assert_error (&error, "no player");
  g_assert_false (spoor_sim_play (sim, "RX", &error));
  assert_error (&error, "move 2");
  g_assert_cmpint (spoor_sim_get_turn (sim), ==, 0);
  g_assert_false (spoor_sim_get_enemy (sim, 1, &(SpoorSimEnemy){ 0 }));
  g_assert_false (spoor_sim_get_player (sim, -1, &(SpoorSimPlayer){ 0 }));
  g_assert_cmpint (spoor_sim_get_tile (sim, -1, 99), ==, '#');
  spoor_sim_free (sim);
  spoor_levels_free (levels);
}

static void
test_mechanics (void)
{
  SpoorSim *sim = start (
      "{\"spoor\": 2, \"goal\": \"escape\", \"tiles\": [\"#######\", \"#.D.>.#\", \"#######\"], \"players\": [{\"at\": [1, 1]}],"
      "\"counters\": {\"coins\": {\"each\": \"player\", \"start\": 1}},"
      "\"legend\": {\"D\": {\"name\": \"Gate\", \"like\": \"wall\", \"active\": {\"until\": 1}}},"
      "\"action\": {\"name\": \"Pay\", \"needs\": {\"at_least\": {\"coins\": 1}}, \"effects\": [{\"do\": \"add\", \"counter\": \"coins\", \"value\": -1}]},"
      "\"enemies\": [{\"at\": [5, 1], \"brain\": \"it\"}], \"brains\": {\"it\": {\"modes\": [{\"name\": \"Idle\"},"
      "{\"name\": \"Cross\", \"rules\": [{\"name\": \"Sulk\", \"do\": \"wait\"}]}], \"transitions\": [{\"to\": \"Cross\", \"when\": {\"at_most\": {\"coins\": 0}}}]}}}");
  SpoorSimCounter counter;
  SpoorSimEnemy enemy;
  SpoorSim *copy;

  g_assert_cmpstr (spoor_sim_get_action_name (sim), ==, "Pay");
  g_assert_true (spoor_sim_can_act (sim, 0) && !spoor_sim_can_act (sim, 1));
  g_assert_true (spoor_sim_get_counter (sim, 0, &counter) && counter.each == SPOOR_SIM_OF_EACH_PLAYER);
  g_assert_cmpstr (spoor_sim_get_enemy_mode (sim, 0), ==, "Idle");
  g_assert_true (spoor_sim_step (sim, &(SpoorSimDirection){ SPOOR_SIM_ACTION }, 1));
  copy = spoor_sim_copy (sim);
  spoor_sim_free (sim);
  g_assert_cmpint (spoor_sim_get_count (copy, 0, 0), ==, 0);
  g_assert_cmpint (spoor_sim_get_count (copy, 0, 1), ==, -1);
  g_assert_false (spoor_sim_can_act (copy, 0));
  g_assert_cmpstr (spoor_sim_get_tile_name (copy, 2, 1), ==, "Gate");
  g_assert_cmpint (spoor_sim_get_tile (copy, 2, 1), ==, '#');
  g_assert_cmpstr (spoor_sim_get_enemy_mode (copy, 0), ==, "Cross");
  g_assert_true (spoor_sim_get_enemy (copy, 0, &enemy));
  g_assert_cmpstr (enemy.rule, ==, "Sulk");
  spoor_sim_free (copy);
}

static gpointer
play_on (gpointer sim)
{
  for (int i = 0; i < 2000; i++)
    {
      SpoorSim *copy = spoor_sim_copy (sim);

      g_assert_true (spoor_sim_play (copy, "R.....", NULL));
      g_assert_cmpint (spoor_sim_get_turn (copy), ==, 4);
      spoor_sim_free (copy);
    }
  spoor_sim_free (sim);
  return NULL;
}

static void
test_copies_on_threads (void)
{
  SpoorSim *sim = start (corridor);
  GThread *other = g_thread_new ("other", play_on, spoor_sim_copy (sim));

  play_on (sim);
  g_thread_join (other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/a-step-moves-the-actors-and-is-explained", test_step);
  g_test_add_func ("/library/a-copy-goes-on-by-itself", test_copy);
  g_test_add_func ("/library/a-course-is-played-with-shots", test_course);
  g_test_add_func ("/library/a-pack-lists-its-levels", test_pack);
  g_test_add_func ("/library/failures-come-as-plain-text", test_errors);
  g_test_add_func ("/library/tells-of-the-action-counters-modes-and-tile-names", test_mechanics);
  g_test_add_func ("/library/copies-play-on-several-threads", test_copies_on_threads);
  return g_test_run ();
}
