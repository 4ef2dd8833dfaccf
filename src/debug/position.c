#include "debug/position.h"

#include "core/level.h"

/* One leg of the way: to the point that is asked for, or through a turn that the timeline lacks. */
typedef struct
{
  SpoorSeek *seek;
  SpoorSeek *ghost_seek;
  bool is_new;
  SpoorMove move;
  SpoorMoment *moment;
  SpoorMoment *ghost_moment;
} Leg;

static gpointer
walk_leg (gpointer input, GCancellable *cancellable)
{
  Leg *leg = input;

  leg->moment = spoor_seek_run_until (leg->seek, spoor_interrupt_on_cancel (cancellable));
  if (leg->ghost_seek != NULL && !g_cancellable_is_cancelled (cancellable))
    {
      spoor_seek_set_step (leg->ghost_seek, leg->moment->step);
      leg->ghost_moment = spoor_seek_run_until (leg->ghost_seek, spoor_interrupt_on_cancel (cancellable));
    }
  return leg;
}

static void
free_leg (gpointer data)
{
  Leg *leg = data;

  spoor_seek_free (leg->seek);
  g_clear_pointer (&leg->ghost_seek, spoor_seek_free);
  g_clear_pointer (&leg->moment, spoor_moment_free);
  g_clear_pointer (&leg->ghost_moment, spoor_moment_free);
  g_free (leg);
}

static void
drop_moments (SpoorPosition *self)
{
  g_clear_pointer (&self->moment, spoor_moment_free);
  g_clear_pointer (&self->ghost_moment, spoor_moment_free);
}

static Leg *
plan_leg (SpoorPosition *self)
{
  guint length = spoor_timeline_get_length (self->timeline);
  Leg *leg = g_new0 (Leg, 1);
  guint turn;

  leg->is_new = length < spoor_position_get_limit (self);
  turn = leg->is_new ? length + 1 : MIN (self->turn, length);
  if (leg->is_new)
    {
      leg->move = g_array_index (self->moves, SpoorMove, length);
      leg->seek = spoor_timeline_plan_turn (self->timeline, &leg->move);
    }
  else
    leg->seek = spoor_timeline_plan_seek (self->timeline, turn, self->step);
  if (self->ghost != NULL)
    leg->ghost_seek = spoor_timeline_plan_seek (self->ghost, turn, SPOOR_WHOLE_TURN);
  self->is_outdated =
      leg->is_new && (turn != self->turn || turn != self->moves->len || self->step != SPOOR_WHOLE_TURN);
  return leg;
}

static void
arrive (SpoorPosition *self, Leg *leg)
{
  if (leg->is_new)
    spoor_timeline_add_turn (self->timeline, &leg->move, leg->moment);
  drop_moments (self);
  self->moment = g_steal_pointer (&leg->moment);
  self->ghost_moment = g_steal_pointer (&leg->ghost_moment);
}

static void
on_arrived (gpointer leg, gpointer owner)
{
  SpoorPosition *self = owner;

  arrive (self, leg);
  if (self->is_outdated)
    spoor_position_seek (self);
  else
    self->changed (self->data);
}

static bool
move_within_turn (SpoorPosition *self)
{
  guint limit = spoor_position_get_limit (self);

  if (self->moment == NULL || spoor_timeline_get_length (self->timeline) < limit ||
      self->moment->turn != MIN (self->turn, limit) || !spoor_moment_go_to_step (self->moment, self->step))
    return false;
  if (self->ghost_moment != NULL)
    spoor_moment_go_to_step (self->ghost_moment, self->moment->step);
  return true;
}

void
spoor_position_seek (SpoorPosition *position)
{
  static const SpoorJobType type = { walk_leg, free_leg, NULL, on_arrived, .is_serial = true };

  /* A leg that is under way is finished first, or a held key would keep every one from arriving. */
  position->is_outdated = position->timeline != NULL;
  while (position->is_outdated && !spoor_position_is_seeking (position) && !move_within_turn (position))
    {
      Leg *leg = plan_leg (position);

      if (!spoor_level_is_heavy (spoor_timeline_get_level (position->timeline)))
        {
          arrive (position, walk_leg (leg, NULL));
          free_leg (leg);
          continue;
        }
      spoor_job_start (&position->job, &type, leg, position);
      if (spoor_job_await (&position->job, SPOOR_JOB_PATIENCE))
        return;
    }
  position->changed (position->data);
}

bool
spoor_position_is_seeking (const SpoorPosition *position)
{
  return spoor_job_is_running (&position->job);
}

void
spoor_position_stay (SpoorPosition *position)
{
  spoor_job_cancel (&position->job);
  position->turn = position->moment->turn;
  position->step = position->moment->step;
  position->changed (position->data);
}

void
spoor_position_hold (SpoorPosition *position,
                     SpoorTimeline *timeline,
                     const GArray *moves,
                     SpoorTimeline *ghost)
{
  spoor_position_drop (position);
  position->timeline = timeline;
  position->moves = moves;
  position->ghost = ghost;
}

void
spoor_position_drop (SpoorPosition *position)
{
  spoor_job_cancel (&position->job);
  drop_moments (position);
  position->timeline = position->ghost = NULL;
}

guint
spoor_position_get_limit (const SpoorPosition *position)
{
  if (position->timeline == NULL)
    return G_MAXUINT;
  return spoor_timeline_can_play (position->timeline) ? position->moves->len
                                                      : spoor_timeline_get_length (position->timeline);
}
