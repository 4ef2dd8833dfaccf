#include "course/kind-private.h"
#include "course/step.h"
#include "course/trace.h"

static SpoorState *
pause_shot (const SpoorState *before, const SpoorState *after, const SpoorTrace *trace, guint tick)
{
  return spoor_course_state_pause (spoor_course_state (before), spoor_course_state (after),
                                   spoor_course_trace (trace), tick);
}

const SpoorKind spoor_course_kind = {
  .name = "course",
  .level_size = sizeof (SpoorCourseLevel),
  .keys = spoor_course_keys,
  .read = spoor_course_read,
  .write = spoor_course_write,
  .copy = spoor_course_copy,
  .clear = spoor_course_clear,
  .find_faults = spoor_course_find_faults,
  .is_heavy = spoor_course_is_heavy,
  .moves_key = "shots",
  .parse_moves = spoor_course_parse_moves,
  .format_moves = spoor_course_format_moves,
  .workspace_new = spoor_course_workspace_new,
  .workspace_free = spoor_course_workspace_free,
  .state_new = spoor_course_state_new,
  .state_copy = spoor_course_state_copy,
  .state_free = spoor_course_state_free,
  .state_size = spoor_course_state_size,
  .checksum = spoor_course_state_checksum,
  .check_move = spoor_course_check_move,
  .step = spoor_course_step,
  .pause = pause_shot,
  .trace_size = sizeof (SpoorCourseTrace),
  .trace_reset = spoor_course_trace_reset,
  .trace_clear = spoor_course_trace_clear,
};
