/* Bots that picture a few shots, choose the best, and then play it with an unsteady hand. */
#include <glib/gi18n-lib.h>

#include "analysis/course/analyst-private.h"
#include "analysis/course/approach.h"
#include "course/aim.h"
#include "course/rolls.h"
#include "course/step.h"
#include "course/workspace.h"

/* In an endless game a bot retires after this many courses. */
#define MAX_COURSES 20

/* A cause is one of these, or the index of the field that the piece stopped in. */
#define CAUSE_CLOTH SPOOR_MAX_OBSTACLES
#define CAUSE_GENERATED (SPOOR_MAX_OBSTACLES + 1)

typedef struct
{
  int ideas;      /* shots pictured before each is played */
  int spread;     /* degrees either side of forward that it thinks of */
  double degrees; /* the standard deviations of its hand */
  double fraction;
} Skill;

const SpoorBot spoor_course_bots[] = {
  { "random", N_ ("Random"), N_ ("Shoots anywhere ahead, without looking"), &(const Skill){ 1, 90, 0, 0 } },
  { "clumsy", N_ ("Clumsy"), N_ ("Thinks of 4 shots; its aim is off by about 6° and 10%"),
    &(const Skill){ 4, 45, 6, 0.1 } },
  { "shaky", N_ ("Shaky"), N_ ("Thinks of 16 shots; its aim is off by about 2° and 4%"),
    &(const Skill){ 16, 60, 2, 0.04 } },
  { NULL },
};

typedef struct
{
  SpoorWorkspace *workspace;
  const Skill *skill;
  SpoorRolls rolls;
  SpoorCourseLevel *course; /* the one that `approach` is for */
  SpoorApproach *approach;
} Seat;

gpointer
spoor_course_seat_new (SpoorWorkspace *workspace, const SpoorBot *bot)
{
  return g_memdup2 (&(Seat){ .workspace = workspace, .skill = bot->skill }, sizeof (Seat));
}

static void
forget_course (Seat *seat)
{
  g_clear_pointer (&seat->course, spoor_course_level_unref);
  g_clear_pointer (&seat->approach, spoor_approach_free);
}

void
spoor_course_seat_free (gpointer data)
{
  forget_course (data);
  g_free (data);
}

/* Three even rolls together are nearly normal, with a standard deviation of 1. */
static double
roll_tremble (SpoorRolls *rolls)
{
  int sum = 0;

  for (int i = 0; i < 3; i++)
    sum += spoor_roll (rolls, -100, 100);
  return sum / 100.0;
}

static SpoorShot
shake (Seat *seat, SpoorShot shot)
{
  double degrees = roll_tremble (&seat->rolls) * seat->skill->degrees;

  shot = spoor_shot_shake (shot, degrees, roll_tremble (&seat->rolls) * seat->skill->fraction);
  shot.heading = spoor_round_to (shot.heading, 10);
  shot.speed = spoor_round_to (shot.speed, 10);
  return shot;
}

/* Lower is better. The bot knows its own hand, so it pictures each shot twice as that hand might play it. */
static double
rate_shot (Seat *seat, SpoorPoint from, SpoorShot shot)
{
  SpoorBoard *board = spoor_course_workspace_get_board (seat->workspace, seat->course);
  double total = 0;

  for (int i = 0; i < 2; i++)
    {
      SpoorShot shaken = shake (seat, shot);
      SpoorFlight flight = spoor_fly (board, from, shaken.heading, shaken.speed, NULL, NULL);

      if (!spoor_outcome_completes (flight.outcome))
        total += seat->course->width / 4.0 + spoor_approach_get_distance (seat->approach, flight.at);
    }
  return total;
}

static SpoorShot
choose_shot (Seat *seat, const SpoorCourseState *state)
{
  double best_rating = INFINITY;
  SpoorShot best = { 0 };

  for (int i = 0; i < seat->skill->ideas && best_rating > 0; i++)
    {
      SpoorShot shot = { .places = spoor_course_state_is_placing (state) };
      double rating;

      /* One idea in four may go any way, or it could never back out of a corner. */
      int spread = i % 4 == 3 ? 180 : seat->skill->spread;

      shot.heading = spoor_course_get_forward (seat->course) + spoor_roll (&seat->rolls, -spread, spread);
      shot.speed = spoor_roll (&seat->rolls, 250, SPOOR_MAX_SHOT_SPEED);
      spoor_aim_place (&shot, seat->course, spoor_roll (&seat->rolls, 0, seat->course->height));
      rating =
          seat->skill->ideas == 1
              ? 0
              : rate_shot (seat, shot.places ? spoor_aim_get_start (seat->course, shot) : state->at, shot);
      if (i == 0 || rating < best_rating)
        {
          best = shot;
          best_rating = rating;
        }
    }
  return shake (seat, best);
}

static void
study_course (Seat *seat, const SpoorCourseState *state)
{
  g_autoptr (SpoorCourseLevel) course = spoor_course_workspace_get_next_course (seat->workspace, state);

  if (course == seat->course)
    return;
  forget_course (seat);
  seat->approach = spoor_approach_new (course, (SpoorInterrupt){ NULL });
  seat->course = g_steal_pointer (&course);
}

static guint32
find_cause (const SpoorCourseState *state)
{
  if (state->number > 0)
    return CAUSE_GENERATED;
  for (guint i = 0; i < state->course->obstacles->len; i++)
    if (spoor_obstacle_contains (spoor_course_get_obstacle (state->course, i), state->at))
      return i;
  return CAUSE_CLOTH;
}

static void
record_shot (SpoorBotGame *game, const SpoorCourseState *state)
{
  SpoorDeath death = { game->seed,           state->base.turn,     find_cause (state),
                       (gint16) state->at.x, (gint16) state->at.y, SPOOR_WHOLE_TURN };
  int last = -1;

  if (!state->is_complete && game->deaths != NULL)
    g_array_append_val (game->deaths, death);
  if (game->heat == NULL || state->number > 0)
    return;
  game->heat->deaths[spoor_course_heat_find (game->heat, state->course, state->at)] += !state->is_complete;
  for (guint i = state->n_stitches; i > 0 && state->yarn->stitches[i - 1].shot == state->yarn->shot; i--)
    {
      int cell = spoor_course_heat_find (game->heat, state->course, state->yarn->stitches[i - 1].at);

      game->heat->visits[cell] += cell != last;
      last = cell;
    }
}

void
spoor_course_play (gpointer data, SpoorBotGame *game, GCancellable *cancellable)
{
  Seat *seat = data;
  g_autoptr (SpoorState) base = spoor_state_new (seat->workspace, game->seed);
  const SpoorCourseState *state = spoor_course_state (base);

  seat->rolls = (SpoorRolls){ spoor_dice_mix (game->seed, 1) };
  while (base->status == SPOOR_STATUS_PLAYING && (game->script == NULL || base->turn < game->script->len) &&
         !g_cancellable_is_cancelled (cancellable))
    {
      SpoorShot shot = { .retires = state->number + state->is_complete >= MAX_COURSES };

      if (game->script != NULL)
        shot = spoor_shot_from_move (&g_array_index (game->script, SpoorMove, base->turn));
      else if (!shot.retires)
        {
          study_course (seat, state);
          shot = choose_shot (seat, state);
        }
      spoor_course_shoot (seat->workspace, base, shot, NULL);
      if (game->moves != NULL)
        spoor_moves_add_shot (game->moves, shot);
      if (!shot.retires)
        record_shot (game, state);
    }
  game->status = base->status;
  game->turns = base->turn;
  game->end = (SpoorDeath){ game->seed,           game->turns,          0,
                            (gint16) state->at.x, (gint16) state->at.y, SPOOR_WHOLE_TURN };
  game->winners = base->status == SPOOR_STATUS_WON;
}

void
spoor_course_describe_cause (const SpoorLevel *level, guint32 cause, char **who, char **why)
{
  const SpoorCourseLevel *course = spoor_course_level (level);

  if (cause < course->obstacles->len)
    *who = spoor_obstacle_describe (spoor_course_get_obstacle (course, cause), cause);
  else
    *who = g_strdup (cause == CAUSE_GENERATED ? _ ("A generated course") : _ ("Open cloth"));
  *why = g_strdup (_ ("Stopped short"));
}
