#include "course/steady.h"

#define N_HANDS 9
#define FIRST_TRIES 160
#define SECOND_TRIES 40

/* The fastest shot that can still be 2% too fast. */
#define TOP_SPEED 588

/* Stops that lie farther apart than this seldom share a second shot. */
#define MAX_SCATTER 70

/* The exact hand is first and the worst are next, so that a failure shows early. */
static const int hands[N_HANDS][2] = { { 0, 0 }, { 1, -1 }, { -1, -1 }, { 1, 1 }, { -1, 1 },
                                       { 1, 0 }, { -1, 0 }, { 0, -1 },  { 0, 1 } };

typedef struct
{
  SpoorPoint points[N_HANDS];
  guint count;
} Stops;

static SpoorFlight
fly_by_hand (SpoorBoard *board, SpoorPoint from, SpoorShot shot, guint hand)
{
  SpoorShot shaken =
      spoor_shot_shake (shot, hands[hand][0] * SPOOR_STEADY_DEGREES, hands[hand][1] * SPOOR_STEADY_FRACTION);

  return spoor_fly (board, from, shaken.heading, shaken.speed, NULL, NULL);
}

/* Finds where each hand's first shot stops short. Returns false if the shot is not worth following up. */
static bool
find_stops (SpoorBoard *board, SpoorShot shot, Stops *stops)
{
  const SpoorCourseLevel *course = spoor_board_get_course (board);
  SpoorPoint from = { spoor_course_mirror (course, course->start / 2), shot.y };

  stops->count = 0;
  for (guint hand = 0; hand < N_HANDS; hand++)
    {
      SpoorFlight flight = fly_by_hand (board, from, shot, hand);

      if (spoor_outcome_completes (flight.outcome))
        continue;
      if (spoor_course_mirror (course, flight.at.x) < course->width / 3.0 ||
          (stops->count > 0 && spoor_point_distance (flight.at, stops->points[0]) > MAX_SCATTER))
        return false;
      stops->points[stops->count++] = flight.at;
    }
  return true;
}

static bool
completes_from_all (SpoorBoard *board, SpoorShot shot, const Stops *stops)
{
  for (guint hand = 0; hand < N_HANDS; hand++)
    for (guint i = 0; i < stops->count; i++)
      if (!spoor_outcome_completes (fly_by_hand (board, stops->points[i], shot, hand).outcome))
        return false;
  return true;
}

bool
spoor_find_steady_shots (SpoorBoard *board, SpoorRolls *rolls, SpoorShot shots[2])
{
  const SpoorCourseLevel *course = spoor_board_get_course (board);
  double forward = spoor_course_get_forward (course);

  for (int first = 0; first < FIRST_TRIES; first++)
    {
      Stops stops;

      shots[0] = (SpoorShot){ .places = true };
      shots[0].y = spoor_roll (rolls, 2 * SPOOR_PIECE_RADIUS, course->height - 2 * SPOOR_PIECE_RADIUS);
      shots[0].heading = forward + spoor_roll (rolls, -30, 30);
      shots[0].speed = spoor_roll (rolls, 300, TOP_SPEED);
      if (!find_stops (board, shots[0], &stops))
        continue;
      for (int second = 0; second < SECOND_TRIES; second++)
        {
          shots[1] = (SpoorShot){ .heading = forward + spoor_roll (rolls, -45, 45), .speed = TOP_SPEED };
          if (completes_from_all (board, shots[1], &stops))
            return true;
        }
    }
  return false;
}
