/* How `run` and `explain` speak of a course. */
#include "cli/reporter.h"
#include "course/explain.h"
#include "course/state.h"

static const char *const event_words[] = { "bounce", "thread", "enter", "leave", "loop", "end" };

static void
write_point (SpoorWriter *writer, const char *key, SpoorPoint point)
{
  spoor_write_pair (writer, key, point.x + 0.0, point.y + 0.0);
}

static void
report_tick (guint number, const SpoorTick *tick, SpoorWriter *writer)
{
  if (writer == NULL)
    {
      spoor_print (_ ("  tick %u: at (%.2f; %.2f), velocity (%.2f; %.2f)\n"), number, tick->at.x, tick->at.y,
                   tick->velocity.x, tick->velocity.y);
      return;
    }
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_int (writer, "tick", number);
  write_point (writer, "at", tick->at);
  write_point (writer, "velocity", tick->velocity);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

/* Opens the object and leaves it open. */
static void
write_turn (const SpoorCourseState *state, const SpoorCourseTrace *trace, SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_int (writer, "turn", state->base.turn);
  spoor_write_text (writer, "status", spoor_status_words[state->base.status]);
  spoor_write_text (writer, "outcome", trace != NULL ? spoor_outcome_words[trace->flight.outcome] : NULL);
  write_point (writer, "at", state->at);
  spoor_write_int (writer, "bounces", trace != NULL ? trace->flight.bounces : 0);
  spoor_write_int (writer, "threads", trace != NULL ? trace->flight.threads : 0);
  spoor_write_int (writer, "loops", trace != NULL ? trace->loops : 0);
  spoor_write_int (writer, "score", state->score);
  spoor_write_int (writer, "moves", state->moves);
  spoor_write_int (writer, "course", state->number + 1);
}

static void
print_turn (const SpoorCourseState *state, const SpoorCourseTrace *trace)
{
  if (trace != NULL)
    spoor_print (_ ("Shot %u: %s at %.0f, %.0f (bounces %u, threads %u, loops %u). "), state->base.turn,
                 spoor_outcome_describe (trace->flight.outcome), state->at.x, state->at.y,
                 trace->flight.bounces, trace->flight.threads, trace->loops);
  spoor_print (_ ("Score %.0f, moves left %d: %s\n"), (double) state->score, state->moves,
               spoor_status_describe (state->base.status));
}

static void
report_turn (const SpoorLevel *level,
             const SpoorState *state,
             const SpoorTrace *base_trace,
             bool every_step,
             SpoorWriter *writer)
{
  const SpoorCourseTrace *trace = spoor_course_trace (base_trace);

  for (guint i = 1; every_step && trace != NULL && i <= trace->flight.ticks; i++)
    report_tick (i, spoor_course_trace_get_tick (trace, i), writer);
  if (writer == NULL)
    {
      print_turn (spoor_course_state (state), trace);
      return;
    }
  write_turn (spoor_course_state (state), trace, writer);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
explain_happening (const SpoorCourseLevel *course,
                   const SpoorCourseTrace *trace,
                   guint index,
                   SpoorWriter *writer)
{
  const SpoorHappening *happening = spoor_course_trace_get_happening (trace, index);
  g_autofree char *subject = spoor_explain_subject (course, happening);
  g_autofree char *effect = spoor_explain_effect (trace, happening);

  if (writer == NULL)
    {
      spoor_print (_ ("  tick %4u  %s: %s\n"), happening->tick, subject, effect);
      return;
    }
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_int (writer, "tick", happening->tick);
  spoor_write_text (writer, "type", event_words[happening->type]);
  spoor_write_text (writer, "subject", subject);
  write_point (writer, "at", happening->at);
  write_point (writer, "before", happening->before);
  write_point (writer, "after", happening->after);
  if (happening->type == SPOOR_COURSE_EVENT_LEAVE)
    {
      spoor_write_number (writer, "turned", happening->passage.turned);
      spoor_write_number (writer, "gained", happening->passage.gained);
      spoor_write_number (writer, "dragged", happening->passage.dragged);
    }
  if (happening->type == SPOOR_COURSE_EVENT_LOOP)
    spoor_write_number (writer, "area", happening->area);
  spoor_write_text (writer, "reason", effect);
  spoor_write_end (writer);
}

static bool
explain_turn (const SpoorLevel *level,
              const SpoorMoment *moment,
              int enemy,
              SpoorWriter *writer,
              GError **error)
{
  const SpoorCourseState *state = spoor_course_state (moment->state);
  const SpoorCourseTrace *trace = spoor_course_trace (moment->trace);
  g_autofree char *shot = spoor_explain_shot (trace->shot);
  g_autofree char *losses = spoor_explain_losses (trace);

  if (enemy != 0)
    {
      spoor_cli_fail (error, _ ("--enemy: a course has no enemies"));
      return false;
    }
  if (writer == NULL)
    {
      print_turn (state, trace);
      spoor_print ("%s. %s\n", shot, losses);
    }
  else
    {
      write_turn (state, trace, writer);
      spoor_write_text (writer, "summary", losses);
      spoor_write_array (writer, "events", SPOOR_LAYOUT_COMPACT);
    }
  for (guint i = 0; i < trace->happenings->len; i++)
    explain_happening (state->course, trace, i, writer);
  if (writer != NULL)
    {
      spoor_write_end (writer);
      spoor_write_end (writer);
      spoor_cli_print_json (writer);
    }
  return true;
}

const SpoorReporter spoor_course_reporter = { &spoor_course_kind, report_turn, explain_turn };
