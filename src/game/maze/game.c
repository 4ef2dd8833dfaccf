#include "game/maze/game.h"

#include "game/maze/gauges.h"
#include "game/maze/noises.h"
#include "game/maze/steering.h"
#include "game/maze/words.h"
#include "maze/play/step.h"
#include "render/maze/actors/motion.h"

/* In a game of a turn a press: how long a turn is shown, and how long a key is held before it repeats. */
#define GLIDE_SECONDS 0.13
#define REPEAT_SECONDS 0.35

/* A level too heavy for its pace slows down, and does not freeze the window. */
#define LONGEST_CATCH_UP (G_USEC_PER_SEC / 10)

#define MOST_QUEUED 16

G_STATIC_ASSERT ((int) SPOOR_BUTTON_UP == SPOOR_UP && (int) SPOOR_BUTTON_DOWN == SPOOR_DOWN &&
                 (int) SPOOR_BUTTON_LEFT == SPOOR_LEFT && (int) SPOOR_BUTTON_RIGHT == SPOOR_RIGHT &&
                 (int) SPOOR_BUTTON_ACTION == SPOOR_DIRECTION_NONE &&
                 (int) SPOOR_BUTTON_USE == SPOOR_CHOICE_ACT);
G_STATIC_ASSERT (SPOOR_MAX_SEATS == SPOOR_MAX_PLAYERS);

typedef struct
{
  SpoorGame base;
  const SpoorMazeLevel *level;
  SpoorPortals *portals; /* may be NULL */
  SpoorMazeMotion *motion;
  SpoorSteering steering[SPOOR_MAX_PLAYERS];
  bool acts[SPOOR_MAX_PLAYERS]; /* in real time, on the next turn */
  guint32 shown_counters;
  double progress; /* through the turn on show; in real time the next is due at 1 */

  SpoorMove queued[MOST_QUEUED]; /* pressed while a turn is being worked out */
  guint n_queued;

  /* The latest press of a game of a turn a press. */
  guint repeat_seat;
  SpoorButton repeat_button;
  double held_seconds;
} MazeGame;

static const SpoorMazeState *
get_state (const MazeGame *self)
{
  return (const SpoorMazeState *) spoor_timeline_get_end (self->base.timeline);
}

static bool
is_real_time (const SpoorLevel *level)
{
  return spoor_maze_level (level)->settings.turns_per_second > 0;
}

/* Points that lie in the open are swept up on the run, unless they make a noise. Digging is done a tile at a
 * time. */
static bool
is_coasting (const SpoorMazeLevel *level)
{
  SpoorTypeSet open = spoor_maze_get_types (level, SPOOR_TILE_OPEN);
  SpoorTypeSet swept = spoor_maze_get_types (level, SPOOR_TILE_SCORES) & open &
                       ~spoor_maze_get_types (level, SPOOR_TILE_NOISY);
  SpoorTypeSet dug = spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE) & ~open &
                     ~spoor_maze_get_types (level, SPOOR_TILE_LOCKED);

  return spoor_maze_count_tiles (level, swept) > 0 && spoor_maze_count_tiles (level, dug) == 0;
}

static void
clear (SpoorGame *game)
{
  g_clear_pointer (&((MazeGame *) game)->motion, spoor_maze_motion_free);
  g_clear_pointer (&((MazeGame *) game)->portals, spoor_portals_free);
}

static void
resume (SpoorGame *game)
{
  MazeGame *self = (MazeGame *) game;

  clear (game);
  self->level = spoor_maze_level (spoor_game_get_level (game));
  self->portals = spoor_portals_new (self->level);
  self->motion = spoor_maze_motion_new (self->level, get_state (self));
  self->progress = 1;
  self->n_queued = 0;
  self->shown_counters = spoor_maze_find_shown_counters (self->level);
  for (guint i = 0; i < SPOOR_MAX_PLAYERS; i++)
    self->steering[i] = spoor_steering_new (is_coasting (self->level));
}

static void
react (MazeGame *self, const SpoorEvent *event)
{
  self->base.sounds |= spoor_maze_find_sounds (self->level, event);
  if (event->type == SPOOR_EVENT_CAUGHT && self->level->settings.respawn)
    spoor_steering_stop (&self->steering[event->actor]);
}

static void
show_turn (MazeGame *self)
{
  guint turn = spoor_timeline_get_length (self->base.timeline);
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (self->base.timeline, turn, turn, &n_events);

  spoor_maze_motion_begin_turn (self->motion, get_state (self), events, n_events,
                                is_real_time (&self->level->base));
  for (guint i = 0; i < n_events; i++)
    react (self, &events[i]);
  self->progress = 0;
}

static void
on_worked_out (SpoorGame *game, SpoorMoment *moment)
{
  spoor_moment_free (moment);
  show_turn ((MazeGame *) game);
}

static bool
is_waiting (const MazeGame *self)
{
  return self->base.turn_chore.is_running;
}

static void
play_turn (MazeGame *self, SpoorMove move)
{
  if (is_waiting (self) || !spoor_timeline_can_play (self->base.timeline))
    return;
  if (!spoor_level_is_heavy (&self->level->base))
    {
      spoor_timeline_play (self->base.timeline, &move);
      show_turn (self);
      return;
    }
  spoor_game_work_out (&self->base, move, on_worked_out);
}

static void
play_queued (MazeGame *self)
{
  while (self->n_queued > 0 && !is_waiting (self))
    {
      SpoorMove move = self->queued[0];

      memmove (self->queued, self->queued + 1, --self->n_queued * sizeof move);
      play_turn (self, move);
    }
}

static SpoorMove
make_move (guint seat, SpoorButton button)
{
  SpoorMove move = { { 0 } };

  spoor_move_set_choice (&move, seat, button);
  return move;
}

static void
press (SpoorGame *game, guint seat, SpoorButton button)
{
  MazeGame *self = (MazeGame *) game;

  if (button > SPOOR_BUTTON_USE || (button == SPOOR_BUTTON_USE && self->level->action == NULL) ||
      seat >= get_state (self)->n_players)
    return;
  if (!is_real_time (&self->level->base))
    {
      self->repeat_seat = seat;
      self->repeat_button = button;
      self->held_seconds = 0;
      if (self->n_queued < MOST_QUEUED)
        self->queued[self->n_queued++] = make_move (seat, button);
      play_queued (self);
    }
  else if (button == SPOOR_BUTTON_USE)
    self->acts[seat] = true;
  else if (button == SPOOR_BUTTON_ACTION)
    spoor_steering_stop (&self->steering[seat]);
  else
    spoor_steering_press (&self->steering[seat], (SpoorDirection) button);
}

/* A door counts as a wall to a player who lacks what it needs. */
static SpoorDirections
find_open (const MazeGame *self, const SpoorWalker *walker, guint player, SpoorTile from)
{
  const SpoorMazeWorkspace *workspace =
      (const SpoorMazeWorkspace *) spoor_timeline_get_workspace (self->base.timeline);
  SpoorDirections open = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      SpoorStride stride = spoor_walker_step (walker, from, direction);

      open |= (stride.bar == SPOOR_BAR_NONE &&
               spoor_maze_meets_needs (workspace, walker->state, player, stride.terrain))
              << direction;
    }
  return open;
}

static guint
steer_player (MazeGame *self, guint player)
{
  SpoorWalker walker = spoor_player_walker (self->level, get_state (self), self->portals);
  SpoorSteering *steering = &self->steering[player];
  SpoorTile at = walker.state->players[player].at;
  SpoorDirections open = find_open (self, &walker, player, at);

  /* Presses are kept for when the player can move again. */
  if (walker.state->players[player].stall > 0)
    return SPOOR_DIRECTION_NONE;
  if (self->acts[player])
    {
      self->acts[player] = false;
      return SPOOR_CHOICE_ACT;
    }
  return spoor_steering_choose (
      steering, self->base.held[player] & 0xF, open,
      spoor_directions_have (open, steering->heading)
          ? find_open (self, &walker, player, spoor_walker_step (&walker, at, steering->heading).to)
          : 0);
}

static SpoorMove
steer (MazeGame *self)
{
  SpoorMove move = { { 0 } };

  for (guint i = 0; i < get_state (self)->n_players; i++)
    spoor_move_set_choice (&move, i, steer_player (self, i));
  return move;
}

static bool
keep_pace (MazeGame *self, double seconds)
{
  gint64 deadline = g_get_monotonic_time () + LONGEST_CATCH_UP;

  self->progress += seconds * self->level->settings.turns_per_second;
  while (self->progress >= 1 && !is_waiting (self) && !spoor_game_is_over (&self->base))
    {
      double overdue = self->progress - 1;

      play_turn (self, steer (self));
      if (!is_waiting (self))
        self->progress = g_get_monotonic_time () < deadline ? overdue : 0;
    }
  return !spoor_game_is_over (&self->base);
}

static bool
repeat_press (MazeGame *self, double seconds)
{
  play_queued (self);
  self->progress += seconds / GLIDE_SECONDS;
  /* An action that repeated would use up what it needs. */
  if (self->repeat_button == SPOOR_BUTTON_USE ||
      !spoor_game_is_held (&self->base, self->repeat_seat, self->repeat_button) ||
      spoor_game_is_over (&self->base))
    return false;

  /* One slow frame must not turn a tap into a hold. */
  self->held_seconds += MIN (seconds, REPEAT_SECONDS / 8);
  if (self->held_seconds >= REPEAT_SECONDS && self->progress >= 1)
    play_turn (self, make_move (self->repeat_seat, self->repeat_button));
  return true;
}

static bool
advance (SpoorGame *game, double seconds)
{
  MazeGame *self = (MazeGame *) game;
  bool has_more =
      is_real_time (&self->level->base) ? keep_pace (self, seconds) : repeat_press (self, seconds);

  spoor_maze_motion_set_reduced (self->motion, game->reduced_motion);
  return spoor_maze_motion_advance (self->motion, self->progress, seconds) || has_more || is_waiting (self);
}

static void
draw (SpoorGame *game, const SpoorCamera *camera, cairo_t *cr)
{
  SpoorScene scene = spoor_scene_of (spoor_game_get_level (game), SPOOR_SCENE_PLAY);

  scene.state = spoor_timeline_get_end (game->timeline);
  scene.motion = ((MazeGame *) game)->motion;
  scene.high_contrast = game->high_contrast;
  scene.milliseconds = (guint64) (1000 * game->seconds);
  spoor_scene_draw (&scene, camera, cr);
}

static bool
is_animated (const SpoorGame *game)
{
  SpoorScene scene = spoor_scene_of (spoor_game_get_level (game), SPOOR_SCENE_PLAY);

  scene.high_contrast = game->high_contrast;
  return spoor_scene_is_animated (&scene);
}

/* Once the game is lost, that is whoever was caught last, or if time ran out whoever was left. */
static bool
is_of_interest (const MazeGame *self, guint player)
{
  const SpoorMazeState *state = get_state (self);
  guint n_events;
  const SpoorEvent *events;

  if (state->players[player].lives > 0 || state->base.status != SPOOR_STATUS_LOST)
    return state->players[player].lives > 0;
  events = spoor_timeline_get_events (self->base.timeline, state->base.turn, state->base.turn, &n_events);
  for (guint i = 0; i < n_events; i++)
    if (events[i].type == SPOOR_EVENT_CAUGHT && events[i].actor == player)
      return true;
  return false;
}

static SpoorInterest
get_interest (const SpoorGame *game)
{
  const MazeGame *self = (const MazeGame *) game;
  const SpoorMazeState *state = get_state (self);
  SpoorInterest interest = { { G_MAXDOUBLE, G_MAXDOUBLE }, { 0, 0 } };

  for (guint i = 0; i < state->n_players; i++)
    if (is_of_interest (self, i))
      {
        SpoorPoint at = spoor_maze_motion_get_pose (self->motion, SPOOR_PLAYER, i).at;

        interest.low = (SpoorPoint){ MIN (interest.low.x, at.x), MIN (interest.low.y, at.y) };
        interest.high = (SpoorPoint){ MAX (interest.high.x, at.x), MAX (interest.high.y, at.y) };
      }
  return interest;
}

static void
list_gauges (const SpoorGame *game, GArray *gauges)
{
  spoor_maze_list_gauges (game, ((const MazeGame *) game)->shown_counters, gauges);
}

static guint
count_seats (const SpoorLevel *level)
{
  return spoor_maze_count_actors (spoor_maze_level (level), SPOOR_PLAYER);
}

static SpoorLevel *
keep_seats (const SpoorLevel *level, guint count)
{
  SpoorLevel *copy = spoor_level_copy (level);

  while (count_seats (copy) > count)
    spoor_maze_remove_actor (spoor_maze_level (copy), SPOOR_PLAYER, count);
  return copy;
}

const SpoorGameKind spoor_maze_game_kind = {
  .kind = &spoor_maze_kind,
  .size = sizeof (MazeGame),
  .describe_goal = spoor_maze_describe_goal,
  .describe_controls = spoor_maze_describe_controls,
  .describe_record = spoor_maze_describe_record,
  .get_touch_buttons = spoor_maze_get_touch_buttons,
  .resume = resume,
  .clear = clear,
  .press = press,
  .advance = advance,
  .draw = draw,
  .list_gauges = list_gauges,
  .get_result = spoor_maze_get_result,
  .get_interest = get_interest,
  .smallest_scale = 14,
  .is_animated = is_animated,
  .is_real_time = is_real_time,
  .count_seats = count_seats,
  .keep_seats = keep_seats,
  .draw_picture = spoor_maze_draw_gauge_picture,
};
