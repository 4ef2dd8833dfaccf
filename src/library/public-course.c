#include "course/state.h"
#include "library/public.h"

/* An endless game goes on to other courses than the level's own. */
static SpoorArea
get_bounds (const SpoorSim *sim)
{
  const SpoorCourseLevel *course = spoor_course_state (sim->state)->course;

  return (SpoorArea){ 0, 0, course->width, course->height };
}

static int
count_players (const SpoorSim *sim)
{
  return 1;
}

static SpoorSimPlayer
get_player (const SpoorSim *sim, int index)
{
  const SpoorCourseState *state = spoor_course_state (sim->state);

  return (SpoorSimPlayer){ state->at.x, state->at.y, SPOOR_SIM_NONE, state->moves, state->score };
}

const SpoorSimKind spoor_course_sim_kind = { &spoor_course_kind, get_bounds, count_players, get_player };
