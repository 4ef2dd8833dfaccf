/* A game with more events than a timeline keeps answers as one that kept them all. */
#include "core/event-window.h"
#include "debug/event-search.h"
#include "support/crowds.h"

#define N_TURNS 9000

typedef struct
{
  SpoorTimeline *timeline;
  GArray *events; /* all of them, noted as they happened */
} Game;

static Game game;

static void
play (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_crowd (24, 90);
  g_autoptr (GArray) moves = g_array_set_size (spoor_test_stroll (level, 30), N_TURNS);

  game.timeline = spoor_timeline_new (&level->base, 1, NULL);
  game.events = g_array_new (FALSE, FALSE, sizeof (SpoorEvent));
  for (guint turn = 1; turn <= N_TURNS; turn++)
    {
      guint n_events;
      const SpoorEvent *events;

      g_assert_true (spoor_timeline_play (game.timeline, &g_array_index (moves, SpoorMove, turn - 1)));
      events = spoor_timeline_get_events (game.timeline, turn, turn, &n_events);
      g_array_append_vals (game.events, events, n_events);
    }
  g_assert_cmpuint (game.events->len, >, SPOOR_WINDOW_EVENTS);
}

static bool
is_alike (const SpoorEvent *event, gconstpointer data)
{
  const SpoorEvent *other = data;

  return event->type == other->type && event->actor == other->actor && event->subject == other->subject;
}

static bool
is_at_same_place (const SpoorEvent *event, gconstpointer data)
{
  return event->x == ((const SpoorEvent *) data)->x && event->y == ((const SpoorEvent *) data)->y;
}

static void
test_forgotten_events_come_back (void)
{
  static const guint turns[] = { 1, N_TURNS, 4000, 3999, 17, N_TURNS - 1 };

  g_assert_cmpuint (spoor_timeline_get_reach (game.timeline), <, N_TURNS);
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      guint n_events;
      const SpoorEvent *events = spoor_timeline_get_events (game.timeline, turns[i], turns[i], &n_events);
      guint count = 0;

      for (guint e = 0; e < game.events->len; e++)
        {
          const SpoorEvent *noted = &g_array_index (game.events, SpoorEvent, e);

          if (noted->turn != turns[i])
            continue;
          g_assert_cmpuint (count, <, n_events);
          g_assert_true (is_alike (&events[count], noted) && is_at_same_place (&events[count], noted));
          count++;
        }
      g_assert_cmpuint (count, ==, n_events);
    }
}

static void
test_a_search_finds_what_a_plain_scan_does (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (3);

  for (int round = 0; round < 12; round++)
    {
      const SpoorEvent *sought =
          &g_array_index (game.events, SpoorEvent, g_rand_int_range (dice, 0, (int) game.events->len));
      SpoorEventSearch search = { is_alike, sought, round % 2 == 0 ? is_at_same_place : NULL };
      guint first = g_rand_int_range (dice, 1, N_TURNS);
      guint last = MIN (first + 1500, N_TURNS);
      guint earliest = 0;
      guint latest = 0;

      for (guint e = 0; e < game.events->len; e++)
        {
          const SpoorEvent *event = &g_array_index (game.events, SpoorEvent, e);

          if (event->turn < first || event->turn > last || !is_alike (event, sought) ||
              (search.is_hit != NULL && !is_at_same_place (event, sought)))
            continue;
          earliest = earliest != 0 ? earliest : event->turn;
          latest = event->turn;
        }
      g_assert_cmpuint (spoor_event_search_first (&search, game.timeline, first, last), ==, earliest);
      g_assert_cmpuint (spoor_event_search_last (&search, game.timeline, first, last), ==, latest);
    }
}

static void
test_taking_turns_back_keeps_the_digest_right (void)
{
  const SpoorDigest *digest = spoor_timeline_get_digest (game.timeline);
  guint64 tallied = 0;
  guint64 noted = 0;

  spoor_timeline_truncate (game.timeline, 1234);
  for (guint i = 0; i < digest->chapters->len; i++)
    for (guint t = 0; t < spoor_digest_get_chapter (digest, i)->n_tallies; t++)
      tallied += spoor_digest_get_chapter (digest, i)->tallies[t].count;
  for (guint e = 0; e < game.events->len; e++)
    noted += g_array_index (game.events, SpoorEvent, e).turn <= 1234;
  g_assert_cmpuint (tallied, ==, noted);
  g_assert_cmpuint (spoor_digest_get_chapter (digest, digest->chapters->len - 1)->last_turn, ==, 1234);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  play ();
  g_test_add_func ("/debug/long/forgotten-events-come-back", test_forgotten_events_come_back);
  g_test_add_func ("/debug/long/a-search-finds-what-a-plain-scan-does",
                   test_a_search_finds_what_a_plain_scan_does);
  g_test_add_func ("/debug/long/taking-turns-back-keeps-the-digest-right",
                   test_taking_turns_back_keeps_the_digest_right);
  status = g_test_run ();
  spoor_timeline_free (game.timeline);
  g_array_unref (game.events);
  return status;
}
