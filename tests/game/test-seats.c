#include "game/seats.h"

static void
test_alone (void)
{
  SpoorSeats seats = { 1 };

  g_assert_cmpint (spoor_seats_find_keys (&seats, 3), ==, 0);
  g_assert_cmpint (spoor_seats_claim_pad (&seats, 1, 1), ==, 0);
  g_assert_cmpint (spoor_seats_claim_pad (&seats, 2, 1), ==, 0);
}

static void
test_pads_fill_free_seats (void)
{
  SpoorSeats seats = { 2, { true } };

  g_assert_cmpint (spoor_seats_find_keys (&seats, 2), ==, SPOOR_NO_SEAT);
  g_assert_cmpint (spoor_seats_claim_pad (&seats, 7, 2), ==, 1);
  g_assert_cmpint (spoor_seats_claim_pad (&seats, 8, 2), ==, 0);
  g_assert_cmpint (spoor_seats_claim_pad (&seats, 9, 2), ==, SPOOR_NO_SEAT);
  g_assert_cmpint (spoor_seats_claim_pad (&seats, 7, 2), ==, 1);
}

static void
test_replugged_pad (void)
{
  SpoorSeats seats = { 3, { true, true, true }, { SPOOR_NO_PAD, SPOOR_NO_PAD, 1 } };

  g_assert_cmpint (spoor_seats_drop_pad (&seats, 1), ==, 2);
  g_assert_cmpuint (spoor_seats_count_playing (&seats), ==, 3);
  g_assert_cmpint (spoor_seats_claim_pad (&seats, 2, 3), ==, 2);
}

static void
test_count (void)
{
  g_assert_cmpuint (spoor_seats_count_playing (&(SpoorSeats){ 4 }), ==, 4);
  g_assert_cmpuint (spoor_seats_count_playing (&(SpoorSeats){ 4, { true, true } }), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/seats/a-player-alone-has-every-key-and-pad", test_alone);
  g_test_add_func ("/game/seats/pads-take-free-seats-first", test_pads_fill_free_seats);
  g_test_add_func ("/game/seats/a-pad-plugged-in-again-gets-its-seat-back", test_replugged_pad);
  g_test_add_func ("/game/seats/all-play-unless-some-have-joined", test_count);
  return g_test_run ();
}
