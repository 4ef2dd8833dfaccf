#include "game/maze/game.h"

#include "game/maze/steering.h"
#include "game/maze/words.h"
#include "maze/play/moves.h"
#include "render/maze/actors/motion.h"
#include "render/maze/icons.h"

/* In a game of a turn a press: how long a turn is shown, and how long a key is held before it repeats. */
#define GLIDE_SECONDS 0.13
#define REPEAT_SECONDS 0.35

/* A level too heavy for its pace slows down, and does not freeze the window. */
#define LONGEST_CATCH_UP (G_USEC_PER_SEC / 10)

#define MOST_QUEUED 16

G_STATIC_ASSERT ((int) SPOOR_BUTTON_UP == SPOOR_UP && (int) SPOOR_BUTTON_DOWN == SPOOR_DOWN &&
                 (int) SPOOR_BUTTON_LEFT == SPOOR_LEFT && (int) SPOOR_BUTTON_RIGHT == SPOOR_RIGHT &&
                 (int) SPOOR_BUTTON_ACTION == SPOOR_DIRECTION_NONE);
G_STATIC_ASSERT (SPOOR_MAX_SEATS == SPOOR_MAX_PLAYERS);

typedef struct
{
  SpoorGame base;
  const SpoorMazeLevel *level;
  SpoorMazeMotion *motion;
  SpoorSteering steering[SPOOR_MAX_PLAYERS];
  double progress;               /* through the turn on show; in real time the next is due at 1 */
  SpoorMove awaited;             /* of the turn that is being worked out */
  SpoorMove queued[MOST_QUEUED]; /* pressed meanwhile */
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

/* Gems are swept up on the run. Digging is done a tile at a time. */
static bool
is_coasting (const SpoorGrid *grid)
{
  return grid->counts[SPOOR_GEM] > 0 && grid->counts[SPOOR_SOIL] + grid->counts[SPOOR_GOLD] == 0;
}

static void
clear (SpoorGame *game)
{
  g_clear_pointer (&((MazeGame *) game)->motion, spoor_maze_motion_free);
}

static void
resume (SpoorGame *game)
{
  MazeGame *self = (MazeGame *) game;

  clear (game);
  self->level = spoor_maze_level (spoor_game_get_level (game));
  self->motion = spoor_maze_motion_new (self->level, get_state (self));
  self->progress = 1;
  self->n_queued = 0;
  for (guint i = 0; i < SPOOR_MAX_PLAYERS; i++)
    self->steering[i] = spoor_steering_new (is_coasting (&self->level->grid));
}

static void
react (MazeGame *self, const SpoorEvent *event)
{
  static const SpoorSound taking[SPOOR_N_TERRAINS] = {
    [SPOOR_SOIL] = SPOOR_SOUND_DIG,       [SPOOR_GOLD] = SPOOR_SOUND_PICK_UP,
    [SPOOR_GEM] = SPOOR_SOUND_PICK_UP,    [SPOOR_CANDY] = SPOOR_SOUND_RUSTLE,
    [SPOOR_HEART] = SPOOR_SOUND_TREASURE, [SPOOR_ITEM] = SPOOR_SOUND_TREASURE,
  };

  if (event->type == SPOOR_EVENT_MOVED && event->flags & SPOOR_EVENT_STEPPED &&
      !is_real_time (&self->level->base))
    spoor_game_add_sound (&self->base, SPOOR_SOUND_STEP);
  else if (event->type == SPOOR_EVENT_TOOK)
    spoor_game_add_sound (&self->base, taking[event->subject]);
  else if (event->type == SPOOR_EVENT_SIGHTED)
    spoor_game_add_sound (&self->base, SPOOR_SOUND_SEEN);
  else if (event->type == SPOOR_EVENT_SWITCHED)
    spoor_game_add_sound (&self->base, SPOOR_SOUND_SWITCH);
  else if (event->type == SPOOR_EVENT_CAUGHT)
    spoor_game_add_sound (&self->base, SPOOR_SOUND_CAUGHT);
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

static gpointer
work_out_turn (gpointer seek)
{
  return spoor_seek_run (seek);
}

static void
on_worked_out (gpointer result, gpointer owner)
{
  g_autoptr (SpoorMoment) moment = result;
  MazeGame *self = owner;

  spoor_timeline_add_turn (self->base.timeline, &self->awaited, moment);
  show_turn (self);
}

static bool
is_waiting (const MazeGame *self)
{
  return self->base.turn_chore.is_running;
}

static void
play_turn (MazeGame *self, SpoorMove move)
{
  static const SpoorChoreType type = { work_out_turn, (GDestroyNotify) spoor_seek_free,
                                       (GDestroyNotify) spoor_moment_free, on_worked_out,
                                       .uses_workspace = true };

  if (is_waiting (self) || !spoor_timeline_can_play (self->base.timeline))
    return;
  if (!spoor_level_is_heavy (&self->level->base))
    {
      spoor_timeline_play (self->base.timeline, &move);
      show_turn (self);
      return;
    }
  self->awaited = move;
  spoor_chore_start (&self->base.turn_chore, &type, self->base.worker,
                     spoor_timeline_plan_turn (self->base.timeline, &move), self);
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

static void
press (SpoorGame *game, guint seat, SpoorButton button)
{
  MazeGame *self = (MazeGame *) game;

  if (button > SPOOR_BUTTON_ACTION || seat >= get_state (self)->n_players)
    return;
  if (!is_real_time (&self->level->base))
    {
      self->repeat_seat = seat;
      self->repeat_button = button;
      self->held_seconds = 0;
      if (self->n_queued < MOST_QUEUED)
        self->queued[self->n_queued++] = spoor_maze_move (seat, (SpoorDirection) button);
      play_queued (self);
    }
  else if (button == SPOOR_BUTTON_ACTION)
    spoor_steering_stop (&self->steering[seat]);
  else
    spoor_steering_press (&self->steering[seat], (SpoorDirection) button);
}

static SpoorDirections
find_open (const SpoorMazeLevel *level, SpoorTile from)
{
  SpoorDirections open = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    open |=
        spoor_terrains[spoor_grid_get (&level->grid, spoor_maze_next_tile (level, from, direction))].walkable
        << direction;
  return open;
}

static SpoorMove
steer (MazeGame *self)
{
  const SpoorMazeState *state = get_state (self);
  SpoorMove move = { { 0 } };

  for (guint i = 0; i < state->n_players; i++)
    {
      SpoorTile at = state->players[i].at;
      SpoorTile ahead = spoor_maze_next_tile (self->level, at, self->steering[i].heading);

      spoor_move_set_direction (&move, i,
                                spoor_steering_choose (&self->steering[i], self->base.held[i] & 0xF,
                                                       find_open (self->level, at),
                                                       find_open (self->level, ahead)));
    }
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
  if (!spoor_game_is_held (&self->base, self->repeat_seat, self->repeat_button) ||
      spoor_game_is_over (&self->base))
    return false;

  /* One slow frame must not turn a tap into a hold. */
  self->held_seconds += MIN (seconds, REPEAT_SECONDS / 8);
  if (self->held_seconds >= REPEAT_SECONDS && self->progress >= 1)
    play_turn (self, spoor_maze_move (self->repeat_seat, (SpoorDirection) self->repeat_button));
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

static void
draw_player (const SpoorLevel *level, guint seat, cairo_t *cr, double size)
{
  spoor_maze_draw_actor_icon (cr, spoor_maze_level (level)->settings.theme, SPOOR_PLAYER, NULL, seat, size);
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
  .list_gauges = spoor_maze_list_gauges,
  .get_result = spoor_maze_get_result,
  .get_interest = get_interest,
  .smallest_scale = 14,
  .is_animated = is_animated,
  .is_real_time = is_real_time,
  .count_seats = count_seats,
  .keep_seats = keep_seats,
  .draw_player = draw_player,
};
