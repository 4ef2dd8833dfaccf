#include "game/seats.h"

int
spoor_seats_find_keys (const SpoorSeats *seats, guint key_set)
{
  return seats->count == 1 ? 0 : key_set < seats->count ? (int) key_set : SPOOR_NO_SEAT;
}

static int
find_pad (const SpoorSeats *seats, guint pad, guint count)
{
  for (guint seat = 0; seat < count; seat++)
    if (seats->pads[seat] == pad)
      return (int) seat;
  return SPOOR_NO_SEAT;
}

int
spoor_seats_claim_pad (SpoorSeats *seats, guint pad, guint n_playing)
{
  int seat = find_pad (seats, pad, n_playing);

  if (seat != SPOOR_NO_SEAT)
    return seat;
  seat = seats->count == 1 ? 0 : find_pad (seats, SPOOR_NO_PAD, n_playing);
  for (guint i = n_playing; i-- > 0;)
    if (!seats->has_joined[i] && seats->pads[i] == SPOOR_NO_PAD)
      seat = (int) i;
  for (guint i = n_playing; i-- > 0;)
    if (seats->has_lost_pad[i])
      seat = (int) i;
  if (seat != SPOOR_NO_SEAT)
    {
      spoor_seats_drop_pad (seats, pad);
      seats->has_lost_pad[seat] = false;
      seats->pads[seat] = pad;
    }
  return seat;
}

int
spoor_seats_drop_pad (SpoorSeats *seats, guint pad)
{
  int seat = find_pad (seats, pad, SPOOR_MAX_SEATS);

  if (seat != SPOOR_NO_SEAT)
    {
      seats->pads[seat] = SPOOR_NO_PAD;
      seats->has_lost_pad[seat] = true;
    }
  return seat;
}

guint
spoor_seats_count_playing (const SpoorSeats *seats)
{
  for (guint count = seats->count; count > 0; count--)
    if (seats->has_joined[count - 1])
      return count;
  return seats->count;
}
