#include "course/state.h"

#include "base/dice.h"
#include "course/kind-private.h"
#include "course/trace.h"

SpoorState *
spoor_course_state_new (SpoorWorkspace *workspace, guint64 seed)
{
  const SpoorCourseLevel *course = spoor_course_level (workspace->level);
  SpoorCourseState *state = g_new0 (SpoorCourseState, 1);

  state->base = (SpoorState){ .kind = &spoor_course_kind, .seed = seed };
  state->course = spoor_course_level_ref (course);
  state->moves = course->moves;
  spoor_course_find_start (course, course->height / 2.0, &state->at);
  spoor_course_state_face_forward (state);
  return &state->base;
}

SpoorState *
spoor_course_state_copy (const SpoorState *base)
{
  SpoorCourseState *copy = g_memdup2 (base, sizeof *copy);

  spoor_course_level_ref (copy->course);
  if (copy->yarn != NULL)
    spoor_yarn_ref (copy->yarn);
  return &copy->base;
}

void
spoor_course_state_free (SpoorState *base)
{
  SpoorCourseState *state = (SpoorCourseState *) base;

  spoor_course_level_unref (state->course);
  g_clear_pointer (&state->yarn, spoor_yarn_unref);
  g_free (state);
}

gsize
spoor_course_state_size (const SpoorState *base)
{
  return sizeof (SpoorCourseState) + spoor_course_state (base)->n_stitches * sizeof (SpoorStitch);
}

guint32
spoor_course_state_checksum (const SpoorState *base)
{
  const SpoorCourseState *state = spoor_course_state (base);
  guint64 bits[2];

  memcpy (bits, &state->at, sizeof bits);
  return (guint32) spoor_dice_mix (spoor_dice_mix (spoor_dice_mix (state->number, bits[0]), bits[1]),
                                   state->score);
}

void
spoor_course_state_face_forward (SpoorCourseState *state)
{
  SpoorPoint way = spoor_heading_to_vector (spoor_course_get_forward (state->course));

  if (state->n_stitches >= 2)
    way = spoor_point_sub (state->yarn->stitches[state->n_stitches - 1].at,
                           state->yarn->stitches[state->n_stitches - 2].at);
  state->facing = spoor_point_scale (way, 1 / spoor_point_length (way));
}

static bool
is_later (const SpoorYarn *yarn, const SpoorStitch *stitch, guint tick)
{
  return stitch->shot == yarn->shot && stitch->tick > tick;
}

SpoorState *
spoor_course_state_pause (const SpoorCourseState *before,
                          const SpoorCourseState *after,
                          const SpoorCourseTrace *trace,
                          guint tick)
{
  SpoorCourseState *state = (SpoorCourseState *) spoor_course_state_copy (&after->base);
  const SpoorYarn *yarn = state->yarn;

  state->base.status = SPOOR_STATUS_PLAYING;
  state->is_complete = false;
  state->moves = before->moves - 1;
  state->score = before->score;
  state->at = spoor_course_trace_get_tick (trace, tick)->at;
  while (is_later (yarn, &yarn->stitches[state->n_stitches - 1], tick))
    state->n_stitches--;
  state->n_loops -= trace->loops;
  for (guint i = 0; i < trace->happenings->len; i++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (trace, i);

      if (happening->type == SPOOR_COURSE_EVENT_LOOP && happening->tick <= tick)
        {
          state->n_loops++;
          state->score += happening->subject;
        }
    }
  spoor_course_state_face_forward (state);
  if (tick == 0)
    state->facing = spoor_heading_to_vector (trace->shot.heading);
  return &state->base;
}
