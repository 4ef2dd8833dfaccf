/* One turn: pay for the shot, fly it, add its rewards, and judge. */
#include "course/step.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "course/kind-private.h"
#include "course/trace.h"
#include "course/workspace.h"

static void
place (SpoorWorkspace *workspace, SpoorCourseState *state, SpoorShot *shot)
{
  SpoorCourseLevel *course = spoor_course_workspace_get_next_course (workspace, state);

  spoor_course_level_unref (state->course);
  g_clear_pointer (&state->yarn, spoor_yarn_unref);
  state->course = course;
  state->number += state->is_complete;
  state->is_complete = false;
  state->n_stitches = 0;
  state->n_loops = 0;
  spoor_course_find_start (course, shot->places ? shot->y : course->height / 2.0, &state->at);
  shot->y = state->at.y;
}

static void
score_loops (SpoorCourseState *state, SpoorCourseTrace *trace)
{
  for (; state->n_loops < state->yarn->loops->len; state->n_loops++)
    {
      const SpoorLoop *loop = &g_array_index (state->yarn->loops, SpoorLoop, state->n_loops);
      guint tick = spoor_yarn_get_closing (state->yarn, loop)->tick;
      int points = state->n_loops < (guint) state->course->loop_limit ? SPOOR_LOOP_POINTS : 0;
      SpoorPoint velocity;

      state->score += points;
      if (trace == NULL)
        continue;
      velocity = spoor_course_trace_get_tick (trace, tick)->velocity;
      spoor_course_trace_add (trace, &(SpoorHappening){ SPOOR_COURSE_EVENT_LOOP, tick, points, loop->at,
                                                        velocity, velocity, .area = loop->area });
      trace->loops++;
    }
}

static SpoorFlight
shoot (SpoorWorkspace *workspace, SpoorCourseState *state, SpoorShot *shot, SpoorCourseTrace *trace)
{
  bool is_placing = spoor_course_state_is_placing (state);
  g_autoptr (SpoorYarn) earlier = NULL;
  SpoorFlight flight;

  if (is_placing)
    place (workspace, state, shot);
  shot->places = is_placing;
  earlier = state->yarn;
  state->yarn = spoor_yarn_new (earlier);
  flight = spoor_fly (spoor_course_workspace_get_board (workspace, state->course), state->at, shot->heading,
                      shot->speed, state->yarn, trace);
  spoor_yarn_find_loops (state->yarn, state->n_stitches);
  score_loops (state, trace);
  state->n_stitches = state->yarn->n_stitches;
  state->at = flight.at;
  spoor_course_state_face_forward (state);

  state->moves--;
  state->is_complete = spoor_outcome_completes (flight.outcome);
  if (state->is_complete)
    {
      state->score += SPOOR_COURSE_POINTS;
      state->moves += SPOOR_COURSE_MOVES + (flight.outcome == SPOOR_OUTCOME_LANDED ? SPOOR_LANDING_MOVES : 0);
    }
  return flight;
}

static SpoorStatus
judge (const SpoorCourseLevel *level, const SpoorCourseState *state, bool retires)
{
  if (state->is_complete && !level->endless)
    return SPOOR_STATUS_WON;
  if (state->moves > 0 && !retires)
    return SPOOR_STATUS_PLAYING;
  return level->endless ? SPOOR_STATUS_FINISHED : SPOOR_STATUS_LOST;
}

static void
finish_trace (SpoorCourseTrace *trace, const SpoorCourseState *before, const SpoorCourseState *after)
{
  const SpoorFlight *flight = &trace->flight;
  SpoorPoint velocity = trace->shot.retires ? (SpoorPoint){ 0, 0 }
                                            : spoor_course_trace_get_tick (trace, flight->ticks)->velocity;

  trace->points = (int) (after->score - before->score);
  trace->moves_won = after->moves - before->moves + !trace->shot.retires;
  spoor_course_trace_add (trace, &(SpoorHappening){ SPOOR_COURSE_EVENT_END, flight->ticks, flight->outcome,
                                                    flight->at, velocity, velocity });
  spoor_course_trace_finish (trace, after->base.turn);
  if (trace->base.pause_at >= 0 && (guint) trace->base.pause_at < flight->ticks)
    trace->base.paused = spoor_course_state_pause (before, after, trace, trace->base.pause_at);
}

void
spoor_course_step (SpoorWorkspace *workspace, SpoorState *base, const SpoorMove *move, SpoorTrace *base_trace)
{
  SpoorCourseState *state = (SpoorCourseState *) base;
  SpoorCourseTrace *trace = (SpoorCourseTrace *) base_trace;
  const SpoorCourseState before = { .moves = state->moves, .score = state->score };
  SpoorShot shot = spoor_shot_from_move (move);
  SpoorFlight flight = { .outcome = SPOOR_OUTCOME_RETIRED, .at = state->at };

  base->turn++;
  if (!shot.retires)
    flight = shoot (workspace, state, &shot, trace);
  base->status = judge (spoor_course_level (workspace->level), state, shot.retires);
  if (trace == NULL)
    return;
  trace->shot = shot;
  trace->flight = flight;
  finish_trace (trace, &before, state);
}

bool
spoor_course_shoot (SpoorWorkspace *workspace, SpoorState *state, SpoorShot shot, SpoorTrace *trace)
{
  SpoorMove move = spoor_shot_to_move (shot);

  return spoor_step (workspace, state, &move, trace);
}

static char *
find_fault (const SpoorCourseLevel *course, bool is_placing, SpoorShot shot)
{
  SpoorPoint at;

  if (shot.places != is_placing)
    return g_strdup (is_placing ? _ ("the first shot on a course needs “y,heading,speed”")
                                : _ ("the shuttle is already on the course; expected “heading,speed”"));
  if (!is_placing || (spoor_course_find_start (course, shot.y, &at) && at.y == shot.y))
    return NULL;
  if (shot.y < SPOOR_PIECE_RADIUS || shot.y > course->height - SPOOR_PIECE_RADIUS)
    return g_strdup_printf (_ ("y must be from %d to %d"), SPOOR_PIECE_RADIUS,
                            course->height - SPOOR_PIECE_RADIUS);
  return g_strdup_printf (_ ("a barrier is in the way at that y; the nearest free one is %.0f"), at.y);
}

bool
spoor_course_check_move (SpoorWorkspace *workspace,
                         const SpoorState *base,
                         const SpoorMove *move,
                         GError **error)
{
  const SpoorCourseState *state = spoor_course_state (base);
  g_autoptr (SpoorCourseLevel) course = spoor_course_workspace_get_next_course (workspace, state);
  SpoorShot shot = spoor_shot_from_move (move);
  g_autofree char *fault =
      shot.retires ? NULL : find_fault (course, spoor_course_state_is_placing (state), shot);

  if (fault != NULL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("shot %u: %s"), base->turn + 1, fault);
  return fault == NULL;
}
