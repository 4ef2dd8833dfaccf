#include "course/flight.h"

#include "course/trace.h"
#include "course/yarn.h"

#define TICK (1.0 / SPOOR_TICKS_PER_SECOND)
#define TRAPPED_TICKS 60
#define TICKS_PER_INTERRUPT 4

/* A piece in a wedge could bounce for ever without moving; it gives up the rest of that tick. */
#define MAX_BOUNCES_PER_TICK 16

const char *const spoor_outcome_words[] = { "stopped", "landed", "overshot", "retired", NULL };

typedef struct
{
  SpoorBoard *board;
  const SpoorCourseLevel *course;
  SpoorYarn *yarn;
  SpoorCourseTrace *trace;
  SpoorFlight flight;
  SpoorPoint velocity;
  int n_threads;
  int threads_behind;
  SpoorPoint spot; /* it has stayed within a pixel of here since `spot_tick` */
  guint spot_tick;
} Piece;

static void
slow_down (Piece *piece, double loss)
{
  double speed = spoor_point_length (piece->velocity);

  piece->velocity =
      speed > loss ? spoor_point_scale (piece->velocity, (speed - loss) / speed) : (SpoorPoint){ 0, 0 };
}

static void
note (Piece *piece, SpoorCourseEventType type, int subject, SpoorPoint velocity_before)
{
  if (piece->trace != NULL)
    spoor_course_trace_add (piece->trace, &(SpoorHappening){ .type = type,
                                                             .tick = piece->flight.ticks,
                                                             .subject = subject,
                                                             .at = piece->flight.at,
                                                             .before = velocity_before,
                                                             .after = piece->velocity });
}

static void
move_to (Piece *piece, SpoorPoint at)
{
  piece->flight.at = at;
  if (piece->yarn != NULL)
    spoor_yarn_lay (piece->yarn, at, piece->flight.ticks);
}

static void
move (Piece *piece)
{
  double time = TICK;

  for (int i = 0; i < MAX_BOUNCES_PER_TICK; i++)
    {
      SpoorPoint before = piece->velocity;
      SpoorPoint movement = spoor_point_scale (before, time);
      SpoorContact contact;

      if (!spoor_board_sweep (piece->board, piece->flight.at, movement, &contact))
        {
          move_to (piece, spoor_point_add (piece->flight.at, movement));
          return;
        }
      move_to (piece, spoor_point_along (piece->flight.at, movement, contact.fraction));
      if (spoor_course_mirror (piece->course, piece->flight.at.x) > piece->course->width)
        return;
      piece->velocity =
          spoor_point_along (before, contact.normal, -2 * spoor_point_dot (before, contact.normal));
      piece->flight.bounces++;
      note (piece, SPOOR_COURSE_EVENT_BOUNCE, contact.part, before);
      time *= 1 - contact.fraction;
    }
}

static int
count_threads_behind (const Piece *piece)
{
  double past = spoor_course_mirror (piece->course, piece->flight.at.x) - piece->course->start;

  return past < 0 ? 0 : (int) MIN (past / piece->course->threads.spacing + 1, piece->n_threads);
}

static void
cross_threads (Piece *piece)
{
  int behind = count_threads_behind (piece);

  while (piece->threads_behind != behind)
    {
      SpoorPoint before = piece->velocity;
      int thread = behind > piece->threads_behind ? piece->threads_behind++ : --piece->threads_behind;

      slow_down (piece, piece->course->threads.drag);
      piece->flight.threads++;
      note (piece, SPOOR_COURSE_EVENT_THREAD, thread, before);
    }
}

/* Returns whether the flight is over, and then sets how it ended. */
static bool
check_ending (Piece *piece, const SpoorForce *force)
{
  SpoorFlight *flight = &piece->flight;
  SpoorPoint drift = spoor_point_sub (flight->at, piece->spot);

  if (spoor_point_dot (drift, drift) > 1)
    {
      piece->spot = flight->at;
      piece->spot_tick = flight->ticks;
    }
  if (spoor_course_mirror (piece->course, flight->at.x) > piece->course->width)
    flight->ending = SPOOR_ENDING_FAR_END;
  else if (piece->velocity.x == 0 && piece->velocity.y == 0 &&
           spoor_point_length (force->pull) <= force->drag)
    flight->ending = SPOOR_ENDING_REST;
  else if (flight->ticks - piece->spot_tick >= TRAPPED_TICKS)
    flight->ending = SPOOR_ENDING_TRAPPED;
  else if (flight->ticks >= SPOOR_MAX_TICKS ||
           (flight->ticks % TICKS_PER_INTERRUPT == 0 && spoor_board_is_interrupted (piece->board)))
    flight->ending = SPOOR_ENDING_TIME;
  else
    return false;
  return true;
}

static bool
tick (Piece *piece)
{
  SpoorForce force = spoor_board_get_force (piece->board, piece->flight.at,
                                            piece->trace != NULL ? piece->trace->shares : NULL);

  piece->flight.ticks++;
  if (piece->trace != NULL)
    spoor_course_trace_note_fields (piece->trace, piece->flight.ticks, piece->flight.at, piece->velocity);
  force.drag += SPOOR_BASE_DRAG;
  piece->velocity = spoor_point_along (piece->velocity, force.pull, TICK);
  slow_down (piece, force.drag * TICK);
  move (piece);
  cross_threads (piece);
  if (piece->trace != NULL)
    spoor_course_trace_add_tick (piece->trace, (SpoorTick){ piece->flight.at, piece->velocity, force });
  return !check_ending (piece, &force);
}

SpoorFlight
spoor_fly (SpoorBoard *board,
           SpoorPoint from,
           double heading,
           double speed,
           SpoorYarn *yarn,
           SpoorCourseTrace *trace)
{
  const SpoorCourseLevel *course = spoor_board_get_course (board);
  Piece piece = {
    .board = board,
    .course = course,
    .yarn = yarn,
    .trace = trace,
    .velocity = spoor_point_scale (spoor_heading_to_vector (heading), speed),
    .n_threads = (int) spoor_course_count_threads (course),
    .spot = from,
  };

  move_to (&piece, from);
  piece.threads_behind = count_threads_behind (&piece);
  if (trace != NULL)
    spoor_course_trace_add_tick (trace, (SpoorTick){ from, piece.velocity });
  while (tick (&piece))
    continue;

  if (piece.flight.ending == SPOOR_ENDING_FAR_END)
    piece.flight.outcome = SPOOR_OUTCOME_OVERSHOT;
  else if (spoor_course_mirror (course, piece.flight.at.x) >= spoor_course_get_goal_line (course))
    piece.flight.outcome = SPOOR_OUTCOME_LANDED;
  if (trace != NULL)
    spoor_course_trace_leave_fields (trace, piece.flight.ticks, piece.flight.at, piece.velocity);
  return piece.flight;
}
