/* The canvas's keys and pointer on a course. */
#include "app/course/parts.h"
#include "debug/course/history.h"

/* In pixels of the screen. */
#define PATH_REACH 10

static bool
handle_aim_key (SpoorSession *session, guint key, bool fine)
{
  static const guint keys[][2] = {
    [SPOOR_AIM_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [SPOOR_AIM_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [SPOOR_AIM_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [SPOOR_AIM_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [SPOOR_AIM_START_UP] = { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up },
    [SPOOR_AIM_START_DOWN] = { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down },
  };
  SpoorAimer *aimer = spoor_session_get_aimer (session);

  for (SpoorAimKey way = 0; aimer->from != NULL && way < G_N_ELEMENTS (keys); way++)
    if (key == keys[way][0] || key == keys[way][1])
      {
        SpoorShot shot;

        spoor_plot_view_set_playing (session, false);
        spoor_aimer_take_up (aimer);
        shot = aimer->shot;
        spoor_aim_nudge (&shot, aimer->waiting.course, way, fine);
        spoor_aimer_set (aimer, shot);
        return true;
      }
  return false;
}

static void
fire_or_skip (SpoorSession *session)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);
  SpoorAimer *aimer = spoor_session_get_aimer (session);

  if (aimer->from == NULL)
    return;
  spoor_plot_view_set_playing (session, false);
  if (moment->step != SPOOR_WHOLE_TURN)
    spoor_debugger_go_to (debugger, moment->turn, SPOOR_WHOLE_TURN);
  else if (moment->state->status != SPOOR_STATUS_PLAYING)
    spoor_session_notice (session, _ ("The game is over; aim again to change its last shot"));
  else
    {
      spoor_aimer_take_up (aimer);
      spoor_aimer_fire (aimer);
      spoor_plot_view_set_playing (session, true);
    }
}

bool
spoor_course_handle_key (SpoorSession *session, guint key, GdkModifierType modifiers)
{
  SpoorCourseEditor *editor = spoor_session_get_course_editor (session);
  bool is_debugging = spoor_session_get_mode (session) == SPOOR_MODE_DEBUG;

  /* Shift makes the aim fine, and some layouts need it for digits. */
  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return false;
  if (!is_debugging && key >= GDK_KEY_1 && key < GDK_KEY_1 + SPOOR_N_OBSTACLE_TYPES)
    spoor_course_editor_choose_type (editor, key - GDK_KEY_1);
  else if (is_debugging && (key == GDK_KEY_space || key == GDK_KEY_KP_Space))
    fire_or_skip (session);
  else if (is_debugging && (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright))
    {
      spoor_plot_view_set_playing (session, false);
      spoor_course_step_event (spoor_session_get_debugger (session), key == GDK_KEY_bracketright);
    }
  else
    return (is_debugging || editor->base.tool == &spoor_course_tool_shot) &&
           handle_aim_key (session, key, modifiers != 0);
  return true;
}

/* Goes to the tick of the flight on show that is nearest to a point, if that is within reach. */
static bool
scrub (SpoorSession *session, SpoorPoint at, double reach)
{
  const SpoorMoment *flight = spoor_session_get_flight (session);
  const SpoorCourseTrace *trace = flight != NULL ? spoor_course_trace (flight->trace) : NULL;
  int nearest = -1;

  for (guint tick = 0; trace != NULL && tick < trace->ticks->len; tick++)
    if (spoor_point_distance (spoor_course_trace_get_tick (trace, tick)->at, at) < reach)
      {
        reach = spoor_point_distance (spoor_course_trace_get_tick (trace, tick)->at, at);
        nearest = (int) tick;
      }
  if (nearest >= 0)
    spoor_debugger_go_to (spoor_session_get_debugger (session), flight->turn, nearest);
  return nearest >= 0;
}

static void
drag_aim (SpoorAimer *aimer, SpoorPoint at)
{
  SpoorShot shot = aimer->shot;

  spoor_aim_drag (&shot, aimer->waiting.course, aimer->grip, aimer->waiting.at, at);
  spoor_aimer_set (aimer, shot);
}

/* A press on the flight's path scrubs it, unless it is on the waiting shuttle. Any other aims; but a mere
 * click does not take back a shot on show, since it may be meant only to give the canvas the focus. */
static void
press (SpoorSession *session, SpoorAimer *aimer, const SpoorPointer *pointer)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (spoor_session_get_debugger (session));
  bool is_waiting = moment->step == SPOOR_WHOLE_TURN && moment->state->status == SPOOR_STATUS_PLAYING;
  double reach = PATH_REACH * pointer->pixel;
  SpoorPoint from;

  spoor_plot_view_set_playing (session, false);
  if (is_waiting)
    spoor_aimer_take_up (aimer);
  from = aimer->waiting.at;
  aimer->grip = SPOOR_GRIP_NONE;
  if (!aimer->is_aimed && spoor_point_distance (from, pointer->at) > 2 * SPOOR_PIECE_RADIUS + reach &&
      scrub (session, pointer->at, reach))
    return;
  aimer->grip = spoor_aim_grip (aimer->shot, aimer->waiting.course, from, pointer->at);
  if (is_waiting)
    drag_aim (aimer, pointer->at);
}

bool
spoor_course_handle_pointer (SpoorSession *session, const SpoorPointer *pointer)
{
  SpoorAimer *aimer = spoor_session_get_aimer (session);

  if (aimer->mode != SPOOR_MODE_DEBUG || aimer->from == NULL || pointer->is_secondary)
    return false;
  if (pointer->phase == SPOOR_POINTER_PRESS)
    press (session, aimer, pointer);
  else if (pointer->phase == SPOOR_POINTER_DRAG && aimer->grip == SPOOR_GRIP_NONE)
    scrub (session, pointer->at, G_MAXDOUBLE);
  else if (pointer->phase == SPOOR_POINTER_DRAG)
    drag_aim (aimer, pointer->at);
  return true;
}
