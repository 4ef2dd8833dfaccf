#include "game/course/game-private.h"

/* A held key starts to repeat after this long, and then so many times a second. */
#define REPEAT_DELAY 0.3
#define REPEAT_RATE 28
#define FINE_BUTTONS (1U << SPOOR_BUTTON_FINE | 1U << SPOOR_BUTTON_USE)

static const struct
{
  SpoorButton button;
  SpoorAimKey key;
} aim_buttons[] = {
  { SPOOR_BUTTON_UP, SPOOR_AIM_UP },
  { SPOOR_BUTTON_DOWN, SPOOR_AIM_DOWN },
  { SPOOR_BUTTON_LEFT, SPOOR_AIM_LEFT },
  { SPOOR_BUTTON_RIGHT, SPOOR_AIM_RIGHT },
  { SPOOR_BUTTON_PAGE_UP, SPOOR_AIM_START_UP },
  { SPOOR_BUTTON_PAGE_DOWN, SPOOR_AIM_START_DOWN },
};

static bool
is_endless (const SpoorLevel *level)
{
  return spoor_course_level (level)->endless;
}

static void
show (SpoorCourseGame *self, SpoorState *state)
{
  if (self->shown != NULL)
    spoor_state_free (&self->shown->base);
  self->shown = (SpoorCourseState *) state;
}

static void
show_aim (SpoorCourseGame *self)
{
  if (self->aim.places)
    self->shown->at = spoor_aim_get_start (self->shown->course, self->aim);
  self->shown->facing = spoor_heading_to_vector (self->aim.heading);
}

static void
begin_aiming (SpoorCourseGame *self)
{
  self->phase = SPOOR_PHASE_AIMING;
  self->aim = spoor_aim_new (self->shown->course, self->shown->yarn == NULL);
  self->grip = SPOOR_GRIP_NONE;
  show_aim (self);
}

/* Shows the timeline's end, and whatever follows from it. */
static void
settle (SpoorCourseGame *self)
{
  show (self, spoor_state_copy (spoor_timeline_get_end (self->base.timeline)));
  if (spoor_game_is_over (&self->base) || self->shown->is_complete)
    self->phase = SPOOR_PHASE_RESTING;
  else
    begin_aiming (self);
}

static void
clear (SpoorGame *game)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;

  show (self, NULL);
  g_clear_pointer (&self->moment, spoor_moment_free);
  g_clear_pointer (&self->stack, spoor_course_stack_free);
  for (gsize i = 0; i < G_N_ELEMENTS (self->backdrops); i++)
    spoor_backdrop_clear (&self->backdrops[i]);
}

static void
resume (SpoorGame *game)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;
  g_autoptr (SpoorMoment) undone = g_steal_pointer (&self->moment);

  clear (game);
  settle (self);
  if (is_endless (spoor_game_get_level (game)))
    self->stack = spoor_course_stack_new (spoor_timeline_get_workspace (game->timeline),
                                          self->shown->base.seed, game->worker);

  /* A shot is taken back in order to be adjusted. */
  if (undone != NULL && undone->turn == self->shown->base.turn + 1 && self->phase == SPOOR_PHASE_AIMING)
    {
      self->aim = spoor_course_trace (undone->trace)->shot;
      show_aim (self);
    }
}

static double
get_flight_seconds (const SpoorCourseGame *self)
{
  return (double) spoor_course_trace (self->moment->trace)->flight.ticks / SPOOR_TICKS_PER_SECOND;
}

static bool
is_showing_rewards (const SpoorCourseGame *self)
{
  return self->moment != NULL && self->clock < get_flight_seconds (self) + SPOOR_REWARD_SECONDS;
}

static void
sound_happenings (SpoorCourseGame *self, guint tick)
{
  const SpoorCourseTrace *trace = spoor_course_trace (self->moment->trace);

  for (; self->n_heard < trace->happenings->len; self->n_heard++)
    {
      const SpoorHappening *happening = spoor_course_trace_get_happening (trace, self->n_heard);

      if (happening->tick > tick)
        break;
      if (happening->type == SPOOR_COURSE_EVENT_BOUNCE &&
          spoor_point_distance (happening->before, happening->after) > 30)
        spoor_game_add_sound (&self->base, SPOOR_SOUND_BOUNCE);
      else if (happening->type == SPOOR_COURSE_EVENT_THREAD)
        spoor_game_add_sound (&self->base, SPOOR_SOUND_STEP);
      else if (happening->type == SPOOR_COURSE_EVENT_LOOP && happening->subject > 0)
        spoor_game_add_sound (&self->base, SPOOR_SOUND_PICK_UP);
      else if (happening->type == SPOOR_COURSE_EVENT_END && spoor_outcome_completes (happening->subject))
        spoor_game_add_sound (&self->base, SPOOR_SOUND_TREASURE);
    }
}

static void
follow_flight (SpoorCourseGame *self)
{
  const SpoorCourseTrace *trace = spoor_course_trace (self->moment->trace);
  double ticks = self->clock * SPOOR_TICKS_PER_SECOND;
  guint tick = (guint) ticks;

  if (self->clock >= get_flight_seconds (self))
    {
      sound_happenings (self, trace->flight.ticks);
      settle (self);
      return;
    }
  sound_happenings (self, tick);
  show (self, spoor_course_state_pause (spoor_course_state (self->moment->before),
                                        spoor_course_state (self->moment->state), trace, tick));
  self->shown->at = spoor_point_along (
      self->shown->at, spoor_point_sub (spoor_course_trace_get_tick (trace, tick + 1)->at, self->shown->at),
      ticks - tick);
}

static void
begin_flight (SpoorGame *game, SpoorMoment *moment)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;

  g_clear_pointer (&self->moment, spoor_moment_free);
  self->moment = moment;
  self->phase = SPOOR_PHASE_FLYING;
  self->clock = 0;
  self->n_heard = 0;
  spoor_game_add_sound (&self->base, SPOOR_SOUND_SHOOT);
  follow_flight (self);
}

static void
fire (SpoorCourseGame *self)
{
  SpoorGame *game = &self->base;
  SpoorMove move = spoor_shot_to_move (self->aim);

  if (!spoor_timeline_can_play (game->timeline))
    return;
  if (spoor_level_is_heavy (spoor_game_get_level (game)))
    {
      self->phase = SPOOR_PHASE_FIRING;
      spoor_game_work_out (game, move, begin_flight);
      return;
    }
  spoor_timeline_play (game->timeline, &move);
  begin_flight (game, spoor_timeline_seek (game->timeline, G_MAXUINT, SPOOR_WHOLE_TURN));
}

static void
act (SpoorCourseGame *self)
{
  if (self->phase == SPOOR_PHASE_AIMING)
    fire (self);
  else if (self->phase == SPOOR_PHASE_FLYING)
    {
      self->clock = get_flight_seconds (self);
      follow_flight (self);
    }
}

static void
nudge (SpoorCourseGame *self, guint buttons)
{
  for (gsize i = 0; i < G_N_ELEMENTS (aim_buttons); i++)
    if (buttons >> aim_buttons[i].button & 1)
      spoor_aim_nudge (&self->aim, self->shown->course, aim_buttons[i].key,
                       (self->base.held[0] & FINE_BUTTONS) != 0);
  show_aim (self);
}

static void
press (SpoorGame *game, guint seat, SpoorButton button)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;

  self->held_seconds = 0;
  if (button == SPOOR_BUTTON_ACTION)
    act (self);
  else if (self->phase == SPOOR_PHASE_AIMING)
    nudge (self, 1U << button);
}

static bool
repeat_keys (SpoorCourseGame *self, double seconds)
{
  guint held = self->base.held[0] & ~(1U << SPOOR_BUTTON_ACTION | FINE_BUTTONS);

  if (held == 0)
    return false;

  /* One slow frame must not turn a tap into a hold. */
  self->held_seconds += MIN (seconds, REPEAT_DELAY / 8);
  while (self->held_seconds >= REPEAT_DELAY)
    {
      self->held_seconds -= 1.0 / REPEAT_RATE;
      nudge (self, held);
    }
  return true;
}

static void
point (SpoorGame *game, const SpoorPointer *pointer)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;
  SpoorPoint at = { pointer->at.x, pointer->at.y - spoor_course_game_get_top (self) };
  bool is_aimed;

  if (self->phase != SPOOR_PHASE_AIMING)
    {
      if (pointer->phase == SPOOR_POINTER_PRESS)
        act (self);
      return;
    }
  /* A finger cannot hit the piece as exactly as a pointer. */
  if (pointer->phase == SPOOR_POINTER_PRESS &&
      spoor_point_distance (at, self->shown->at) < 2 * pointer->pixel)
    at = self->shown->at;
  if (pointer->phase == SPOOR_POINTER_PRESS)
    self->grip = spoor_aim_grip (self->aim, self->shown->course, self->shown->at, at);
  else if (pointer->phase == SPOOR_POINTER_CANCEL)
    self->grip = SPOOR_GRIP_NONE;
  else if (pointer->phase != SPOOR_POINTER_DRAG && pointer->phase != SPOOR_POINTER_RELEASE)
    return;
  is_aimed = spoor_aim_drag (&self->aim, self->shown->course, self->grip, self->shown->at, at);
  show_aim (self);

  /* Only a drag that began on the piece fires, so that a stray click costs no move. */
  if (pointer->phase == SPOOR_POINTER_PRESS)
    self->fires_on_release = !is_aimed && !pointer->is_secondary;
  if (pointer->phase != SPOOR_POINTER_RELEASE)
    return;
  self->grip = SPOOR_GRIP_NONE;
  if (is_aimed && self->fires_on_release)
    fire (self);
}

/* The timeline moves on to the next course only with the first shot on it, so until then it is just shown. */
static void
show_next_course (SpoorCourseGame *self)
{
  SpoorCourseState *shown = self->shown;

  spoor_course_level_unref (shown->course);
  shown->course = spoor_course_level_ref (spoor_course_stack_peek (self->stack, ++shown->number));
  g_clear_pointer (&shown->yarn, spoor_yarn_unref);
  g_clear_pointer (&self->moment, spoor_moment_free);
  shown->is_complete = false;
  shown->n_stitches = 0;
  shown->n_loops = 0;
  self->slid = 0;
  begin_aiming (self);
}

static bool
advance (SpoorGame *game, double seconds)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;
  bool is_generating;

  if (self->phase == SPOOR_PHASE_FIRING)
    return true;
  self->clock += seconds;
  if (self->phase == SPOOR_PHASE_FLYING)
    follow_flight (self);
  else if (self->phase == SPOOR_PHASE_SLIDING)
    {
      self->slid += game->reduced_motion ? 1 : seconds / SPOOR_SLIDE_SECONDS;
      if (self->slid >= 1)
        show_next_course (self);
    }
  if (self->phase == SPOOR_PHASE_RESTING && !is_showing_rewards (self))
    {
      if (spoor_game_is_over (game))
        self->phase = SPOOR_PHASE_OVER;
      else if (spoor_course_stack_peek (self->stack, self->shown->number + 1) != NULL)
        self->phase = SPOOR_PHASE_SLIDING;
    }
  if (self->phase == SPOOR_PHASE_OVER)
    return false;
  is_generating = self->stack != NULL && spoor_course_stack_update (self->stack, self->shown->number);
  return self->phase != SPOOR_PHASE_AIMING || repeat_keys (self, seconds) || is_generating ||
         is_showing_rewards (self);
}

static SpoorInterest
get_interest (const SpoorGame *game)
{
  const SpoorCourseGame *self = (const SpoorCourseGame *) game;
  SpoorPoint at = { self->shown->at.x, self->shown->at.y + spoor_course_game_get_top (self) };

  return (SpoorInterest){ at, at };
}

static void
retire (SpoorGame *game)
{
  SpoorCourseGame *self = (SpoorCourseGame *) game;
  SpoorMove move = spoor_shot_to_move ((SpoorShot){ .retires = true });

  spoor_timeline_play (game->timeline, &move);
  if (self->phase == SPOOR_PHASE_FLYING)
    settle (self);
  g_clear_pointer (&self->moment, spoor_moment_free);
  self->phase = SPOOR_PHASE_OVER;
}

const SpoorGameKind spoor_course_game_kind = {
  .kind = &spoor_course_kind,
  .size = sizeof (SpoorCourseGame),
  .describe_goal = spoor_course_describe_goal,
  .describe_controls = spoor_course_describe_controls,
  .describe_record = spoor_course_describe_record,
  .get_touch_buttons = spoor_course_get_touch_buttons,
  .resume = resume,
  .clear = clear,
  .press = press,
  .advance = advance,
  .draw = spoor_course_game_draw,
  .list_gauges = spoor_course_list_gauges,
  .get_result = spoor_course_get_result,
  .point = point,
  .get_extent = spoor_course_game_get_extent,
  .get_interest = get_interest,
  .smallest_scale = 0.3,
  .is_endless = is_endless,
  .retire = retire,
};
