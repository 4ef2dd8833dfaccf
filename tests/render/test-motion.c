#include <math.h>

#include "core/timeline.h"
#include "render/maze/actors/motion.h"
#include "support/mazes.h"

#define FRAMES_A_TURN 12
#define RING "####### #E....# #.###.# #.....# ####### #P!#### #######"

typedef struct
{
  SpoorMazeLevel *level;
  SpoorTimeline *timeline;
  SpoorMazeMotion *motion;
} Show;

static const SpoorMazeState *
get_state (const Show *show)
{
  return (const SpoorMazeState *) spoor_timeline_get_end (show->timeline);
}

/* Takes the level. */
static Show
show_new (SpoorMazeLevel *level)
{
  Show show = { level, spoor_timeline_new (&level->base, 0, NULL) };

  g_assert_nonnull (show.timeline);
  show.motion = spoor_maze_motion_new (level, get_state (&show));
  return show;
}

static void
show_clear (Show *show)
{
  spoor_maze_motion_free (show->motion);
  spoor_timeline_free (show->timeline);
  spoor_maze_level_unref (show->level);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Show, show_clear)

static bool
play (const Show *show, SpoorMove move, bool is_paced)
{
  guint turn = spoor_timeline_get_length (show->timeline) + 1, n_events;
  const SpoorEvent *events;

  if (!spoor_timeline_play (show->timeline, &move))
    return false;
  events = spoor_timeline_get_events (show->timeline, turn, turn, &n_events);
  spoor_maze_motion_begin_turn (show->motion, get_state (show), events, n_events, is_paced);
  return true;
}

static SpoorPoint
find (const Show *show, SpoorActorType type, guint index, double progress)
{
  spoor_maze_motion_advance (show->motion, progress, 0);
  return spoor_maze_motion_get_pose (show->motion, type, index).at;
}

static double
measure (SpoorPoint a, SpoorPoint b)
{
  return fabs (a.x - b.x) + fabs (a.y - b.y);
}

static SpoorPoint
get_centre (SpoorTile tile)
{
  return spoor_pose_at (tile, SPOOR_DIRECTION_NONE).at;
}

static void
test_even_pace (void)
{
  static const int speeds[] = { 10, 50, 60, 75, 90, 100, 133, 167, 200, 250 };

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *json =
          g_strdup_printf ("'brains': {'it': {'speed': %d, 'rules': [{'do': 'roam'}]}}", speeds[i]);
      g_auto (Show) show = show_new (spoor_test_maze (RING, json));
      int gain = (3 * speeds[i] + 2) / 5;
      SpoorPoint last = { 0 };

      for (int turn = 1; turn <= 40 && play (&show, spoor_maze_move (0, SPOOR_DIRECTION_NONE), true); turn++)
        for (int frame = 1; frame <= FRAMES_A_TURN; frame++)
          {
            SpoorPoint at = find (&show, SPOOR_ENEMY, 0, (double) frame / FRAMES_A_TURN);

            if (turn > 10)
              g_assert_cmpfloat_with_epsilon (measure (at, last), gain / 60.0 / FRAMES_A_TURN, 1e-9);

            /* It keeps to the middle of the corridor, and cuts no corner. */
            g_assert_cmpint (spoor_grid_get (&show.level->grid, (SpoorTile){ (int) at.x, (int) at.y }), ==,
                             SPOOR_FLOOR);
            g_assert_cmpfloat (MIN (fabs (fmod (at.x, 1) - 0.5), fabs (fmod (at.y, 1) - 0.5)), <, 1e-9);
            last = at;
          }
    }
}

static void
test_never_far_from_tile (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      SpoorMazeLevel *level = spoor_test_random_maze (seed);
      g_autoptr (GArray) moves = spoor_test_random_moves (level, seed, 30);
      bool is_paced = seed % 2;
      g_auto (Show) show = { 0 };

      level->settings.wrap = false;
      show = show_new (level);
      for (guint turn = 0;
           turn < moves->len && play (&show, g_array_index (moves, SpoorMove, turn), is_paced); turn++)
        {
          const SpoorMazeState *state = get_state (&show);
          double allowed = is_paced && state->base.status == SPOOR_STATUS_PLAYING ? 0.999 : 0;

          for (guint i = 0; i < state->n_players; i++)
            g_assert_cmpfloat (measure (find (&show, SPOOR_PLAYER, i, 1), get_centre (state->players[i].at)),
                               ==, 0);
          for (guint i = 0; i < state->n_enemies; i++)
            g_assert_cmpfloat (measure (find (&show, SPOOR_ENEMY, i, 1), get_centre (state->enemies[i].at)),
                               <=, allowed);
        }
    }
}

static void
test_wrap (void)
{
  g_auto (Show) show = show_new (spoor_test_maze ("##### P.!.. #####", "'wrap': true"));

  play (&show, spoor_maze_move (0, SPOOR_LEFT), true);
  g_assert_cmpfloat (find (&show, SPOOR_PLAYER, 0, 0.25).x, ==, 0.25);
  g_assert_cmpfloat (find (&show, SPOOR_PLAYER, 0, 0.75).x, ==, 4.75);
}

static void
test_catcher_touches (void)
{
  g_auto (Show) show = show_new (spoor_test_maze (
      "###### #!P.E# ######",
      "'lives': 2, 'brains': {'it': {'speed': 60, 'rules': [{'do': 'path', 'target': 'player'}]}}"));

  while (get_state (&show)->players[0].lives == 2)
    play (&show, spoor_maze_move (0, SPOOR_DIRECTION_NONE), true);
  g_assert_cmpfloat (find (&show, SPOOR_ENEMY, 0, 1).x, ==, 2.5);
}

static void
test_reduced_motion (void)
{
  g_auto (Show) show = show_new (spoor_test_maze ("##### #P.!# #####", NULL));

  play (&show, spoor_maze_move (0, SPOOR_RIGHT), false);
  g_assert_cmpfloat (find (&show, SPOOR_PLAYER, 0, 0.5).x, ==, 2);
  spoor_maze_motion_set_reduced (show.motion, true);
  g_assert_cmpfloat (find (&show, SPOOR_PLAYER, 0, 0.5).x, ==, 2.5);
}

/* From the door to the alarm; test-pieces.c has these. */
#define OF_FORMAT_2 ((2 << SPOOR_ANIMATION_ALARM) - (1 << SPOOR_ANIMATION_OPEN))

static void
test_animations (void)
{
  g_auto (Show) show = show_new (spoor_test_maze (
      "########## #Pc:....*# ##########",
      "'goal': 'collect', 'enemies': [{'at': [8, 1], 'brains': ['seeker', 'guardian'], 'switch_every': 2}]"));
  const GArray *animations = spoor_maze_motion_get_animations (show.motion);
  guint seen = 0;

  while (play (&show, spoor_maze_move (0, SPOOR_RIGHT), false))
    for (guint i = 0; i < animations->len; i++)
      seen |= 1U << g_array_index (animations, SpoorAnimation, i).type;
  g_assert_cmphex (seen, ==, (1 << SPOOR_N_ANIMATIONS) - 1 - OF_FORMAT_2);
  g_assert_true (spoor_maze_motion_advance (show.motion, 1, 0.1));
  g_assert_false (spoor_maze_motion_advance (show.motion, 1, 0.9));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/motion/any-speed-glides-evenly-round-corners", test_even_pace);
  g_test_add_func ("/render/motion/a-turn-ends-within-a-step-of-the-tile", test_never_far_from_tile);
  g_test_add_func ("/render/motion/a-wrap-goes-out-and-comes-in", test_wrap);
  g_test_add_func ("/render/motion/a-catcher-is-seen-to-touch", test_catcher_touches);
  g_test_add_func ("/render/motion/reduced-motion-does-not-glide", test_reduced_motion);
  g_test_add_func ("/render/motion/each-happening-has-an-animation-that-ends", test_animations);
  return g_test_run ();
}
