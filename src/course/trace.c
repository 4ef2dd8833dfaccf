#include "course/trace.h"

#include "course/kind-private.h"

static void
empty (GArray **array, guint element_size)
{
  if (*array == NULL)
    *array = g_array_new (FALSE, FALSE, element_size);
  g_array_set_size (*array, 0);
}

void
spoor_course_trace_reset (SpoorTrace *base)
{
  SpoorCourseTrace *trace = (SpoorCourseTrace *) base;

  empty (&trace->happenings, sizeof (SpoorHappening));
  empty (&trace->ticks, sizeof (SpoorTick));
  empty (&trace->shares, sizeof (SpoorFieldShare));
  empty (&trace->passages, sizeof (SpoorPassage));
  trace->loops = 0;
  trace->points = 0;
  trace->moves_won = 0;
}

void
spoor_course_trace_clear (SpoorTrace *base)
{
  SpoorCourseTrace *trace = (SpoorCourseTrace *) base;

  g_clear_pointer (&trace->happenings, g_array_unref);
  g_clear_pointer (&trace->ticks, g_array_unref);
  g_clear_pointer (&trace->shares, g_array_unref);
  g_clear_pointer (&trace->passages, g_array_unref);
}

void
spoor_course_trace_add (SpoorCourseTrace *trace, const SpoorHappening *happening)
{
  guint index = trace->happenings->len;

  while (index > 0 && spoor_course_trace_get_happening (trace, index - 1)->tick > happening->tick)
    index--;
  g_array_insert_vals (trace->happenings, index, happening, 1);
}

void
spoor_course_trace_add_tick (SpoorCourseTrace *trace, SpoorTick tick)
{
  g_array_append_val (trace->ticks, tick);
}

static void
count_share (SpoorPassage *passage, const SpoorForce *force, SpoorPoint velocity)
{
  SpoorPoint pulled = spoor_point_along (velocity, force->pull, 1.0 / SPOOR_TICKS_PER_SECOND);

  passage->ticks++;
  passage->turned += spoor_heading_of (
      (SpoorPoint){ spoor_point_dot (velocity, pulled) + 0.0, spoor_point_cross (velocity, pulled) });
  passage->gained += spoor_point_length (pulled) - spoor_point_length (velocity);
  passage->dragged += MIN (force->drag / SPOOR_TICKS_PER_SECOND, spoor_point_length (pulled));
}

void
spoor_course_trace_note_fields (SpoorCourseTrace *trace, guint tick, SpoorPoint at, SpoorPoint velocity)
{
  SpoorHappening happening = { .tick = tick, .at = at, .before = velocity, .after = velocity };

  /* Both lists are in the level's order, so one walk makes the passages match the shares. */
  for (guint i = 0; i < MAX (trace->shares->len, trace->passages->len);)
    {
      int now =
          i < trace->shares->len ? g_array_index (trace->shares, SpoorFieldShare, i).obstacle : G_MAXINT;
      int before =
          i < trace->passages->len ? g_array_index (trace->passages, SpoorPassage, i).obstacle : G_MAXINT;

      if (now == before)
        {
          count_share (&g_array_index (trace->passages, SpoorPassage, i),
                       &g_array_index (trace->shares, SpoorFieldShare, i).force, velocity);
          i++;
          continue;
        }
      happening.type = now < before ? SPOOR_COURSE_EVENT_ENTER : SPOOR_COURSE_EVENT_LEAVE;
      happening.subject = MIN (now, before);
      happening.passage =
          now < before ? (SpoorPassage){ now } : g_array_index (trace->passages, SpoorPassage, i);
      if (now < before)
        g_array_insert_val (trace->passages, i, happening.passage);
      else
        g_array_remove_index (trace->passages, i);
      spoor_course_trace_add (trace, &happening);
    }
}

void
spoor_course_trace_leave_fields (SpoorCourseTrace *trace, guint tick, SpoorPoint at, SpoorPoint velocity)
{
  g_array_set_size (trace->shares, 0);
  spoor_course_trace_note_fields (trace, tick, at, velocity);
}

void
spoor_course_trace_finish (SpoorCourseTrace *trace, guint turn)
{
  trace->base.n_steps = trace->flight.ticks;
  for (guint i = 0; i < trace->happenings->len; i++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (trace, i);
      SpoorEvent event = {
        .turn = turn,
        .step = happening->tick < trace->flight.ticks ? (int) happening->tick : SPOOR_WHOLE_TURN,
        .type = happening->type,
        .subject = happening->subject,
        .detail = (gint16) MIN (spoor_point_length (happening->after), G_MAXINT16),
        .x = (gint16) CLAMP (happening->at.x, G_MININT16, G_MAXINT16),
        .y = (gint16) happening->at.y,
      };

      g_array_append_val (trace->base.events, event);
    }
}
