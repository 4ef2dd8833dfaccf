/* One frame at 1440 × 900, offscreen, beside the plain way: a rectangle for each wall of a 1024 × 1024 level.
 */
#include "render/maze/actors/motion.h"
#include "render/maze/painter.h"
#include "support/bench.h"
#include "support/mazes.h"

#define WIDTH 1440
#define HEIGHT 900
#define BIG_SIDE 1024
#define N_ENEMIES 1000
#define PEER_SHARE 25

typedef struct
{
  cairo_t *cr;
  SpoorScene scene;
  SpoorCamera camera;
  guint n_zooms;
} Frame;

static void
draw_frame (gpointer data)
{
  const Frame *frame = data;

  spoor_scene_draw (&frame->scene, &frame->camera, frame->cr);
}

static void
draw_rectangles (gpointer data)
{
  const Frame *frame = data;
  const SpoorGrid *grid = &spoor_maze_level (frame->scene.level)->grid;

  spoor_drawing_enter_level (&(SpoorDrawing){ frame->cr, &frame->scene, &frame->camera });
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (spoor_grid_get (grid, (SpoorTile){ x, y }) == SPOOR_WALL)
        {
          cairo_rectangle (frame->cr, x, y, 1, 1);
          cairo_fill (frame->cr);
        }
  cairo_restore (frame->cr);
}

/* Enemies of every preset at junctions all over the level, and the player and the first of them at its
 * middle. */
static SpoorMazeLevel *
make_level (int width, int height, SpoorTheme theme, int n_enemies)
{
  static const SpoorTerrain fills[SPOOR_N_THEMES] = { SPOOR_FLOOR, SPOOR_SOIL, SPOOR_GEM, SPOOR_FLOOR,
                                                      SPOOR_FLOOR };
  static const SpoorTerrain extras[SPOOR_N_THEMES] = { SPOOR_FLOOR, SPOOR_GOLD, SPOOR_GEM, SPOOR_CANDY,
                                                       SPOOR_GEM };
  SpoorMazeLevel *level = spoor_test_corridors (width, height, 1, 15, fills[theme]);
  const GPtrArray *presets = spoor_brain_get_presets ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SpoorTile middle = { width / 2 | 1, height / 2 | 1 };

  level->settings =
      (SpoorMazeSettings){ SPOOR_GOAL_ESCAPE, .theme = theme, .lives = SPOOR_MAX_LIVES, .trail = true };
  for (int y = 1; y < height - 1; y += 4)
    for (int x = 1; x < width - 1; x += 4)
      spoor_grid_set (&level->grid, (SpoorTile){ x, y }, extras[theme]);
  for (int i = 0; i < n_enemies; i++)
    {
      SpoorTile at = { 2 * g_rand_int_range (random, 0, width / 2 - 1) + 1,
                       2 * g_rand_int_range (random, 0, height / 2 - 1) + 1 };

      at = i == 0 ? spoor_tile_ahead (middle, SPOOR_LEFT, 2) : at;
      spoor_grid_set (&level->grid, at, SPOOR_FLOOR);
      spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, at),
                             ((const SpoorBrain *) presets->pdata[(i + 6) % presets->len])->name);
    }
  spoor_grid_set (&level->grid, (SpoorTile){ 1, 1 }, SPOOR_EXIT);
  spoor_grid_set (&level->grid, middle, SPOOR_FLOOR);
  spoor_maze_add_actor (level, SPOOR_PLAYER, middle);
  return level;
}

static SpoorTimeline *
play (SpoorMazeLevel *level, guint turns)
{
  g_autoptr (GError) error = NULL;
  SpoorTimeline *timeline = spoor_timeline_new (&level->base, 1, &error);
  g_autoptr (GArray) moves = spoor_test_random_moves (level, 1, turns);

  g_assert_no_error (error);
  for (guint i = 0; i < turns; i++)
    spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i));
  return timeline;
}

/* A scale of 0 shows the whole level. */
static void
aim (Frame *frame, double scale)
{
  SpoorPoint size = spoor_maze_painter.get_size (frame->scene.level);

  frame->camera = spoor_camera_fit (size, WIDTH, HEIGHT, 0);
  frame->camera.scale = scale > 0 ? scale : frame->camera.scale;
  spoor_camera_centre_on (&frame->camera, (SpoorPoint){ size.x / 2, size.y / 2 });
}

static void
report (const char *work, double seconds, double limit, double peer)
{
  spoor_bench_report (work, seconds < limit || seconds < peer / PEER_SHARE,
                      "%.2f ms, 1/%.0f of a rectangle for each wall (%.0f ms); target %.0f ms or 1/%d",
                      seconds * 1e3, peer / seconds, peer * 1e3, limit * 1e3, PEER_SHARE);
}

static void
measure_theme (cairo_t *cr, SpoorTheme theme, double peer)
{
  g_autoptr (SpoorMazeLevel) level = make_level (41, 25, theme, 4);
  g_autoptr (SpoorTimeline) timeline = play (level, 12);
  const SpoorMazeState *state = (const SpoorMazeState *) spoor_timeline_get_end (timeline);
  g_autoptr (SpoorMazeMotion) motion = spoor_maze_motion_new (level, state);
  g_autofree char *work = g_strdup_printf ("a frame of the %s in play", spoor_theme_words[theme]);
  Frame frame = { cr, spoor_scene_of (&level->base, SPOOR_SCENE_PLAY) };
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, 12, 12, &n_events);

  spoor_maze_motion_begin_turn (motion, state, events, n_events, true);
  spoor_maze_motion_advance (motion, 0.5, 0.1);
  frame.scene.state = &state->base;
  frame.scene.motion = motion;
  aim (&frame, 0);
  report (work, spoor_bench_time (draw_frame, &frame), 4e-3, peer);
}

static void
measure_zooms (cairo_t *cr, SpoorMazeLevel *level, double peer)
{
  static const double scales[] = { 0, 1.5, 4, 7, 10, 16, 32, 64, 128, 256 };
  g_autoptr (SpoorTimeline) timeline = play (level, 6);
  g_autoptr (SpoorMoment) moment = spoor_timeline_seek (timeline, 6, SPOOR_WHOLE_TURN);
  Frame frame = { cr, spoor_scene_of (&level->base, SPOOR_SCENE_DEBUG) };

  spoor_scene_set_moment (&frame.scene, moment, spoor_timeline_get_workspace (timeline));
  frame.scene.focus = 0;
  for (guint i = 0; spoor_maze_painter.overlays[i] != NULL; i++)
    frame.scene.overlays |= (guint) spoor_maze_painter.overlays[i]->is_default << i;
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autofree char *work = NULL;

      aim (&frame, scales[i]);
      work = g_strdup_printf ("a frame of 1024×1024 with 1,000 enemies and overlays, %.3g px a tile",
                              frame.camera.scale);
      report (work, spoor_bench_time (draw_frame, &frame), 8e-3, peer);
    }
}

/* Returns how many frames it drew. */
static gpointer
zoom_in (gpointer frame)
{
  guint count = 0;

  for (int scale = 8; scale <= 256; scale += scale / 5, count++)
    {
      aim (frame, scale);
      draw_frame (frame);
    }
  return GUINT_TO_POINTER (count);
}

/* A new thread has no sprites. */
static void
zoom_in_afresh (gpointer data)
{
  Frame *frame = data;

  frame->n_zooms = GPOINTER_TO_UINT (g_thread_join (g_thread_new ("zoom", zoom_in, frame)));
}

static void
measure_zooming (cairo_t *cr, SpoorTheme theme, double peer)
{
  g_autoptr (SpoorMazeLevel) level = make_level (BIG_SIDE, BIG_SIDE, theme, N_ENEMIES);
  g_autofree char *work =
      g_strdup_printf ("a frame of the %s at a new zoom, from 8 to 256 px a tile", spoor_theme_words[theme]);
  Frame frame = { cr, spoor_scene_of (&level->base, SPOOR_SCENE_EDIT) };
  double seconds = spoor_bench_time (zoom_in_afresh, &frame);

  report (work, seconds / frame.n_zooms, 8e-3, peer);
}

static void
measure_largest (cairo_t *cr, double peer)
{
  g_autoptr (SpoorMazeLevel) level =
      make_level (SPOOR_MAX_SIDE, SPOOR_MAX_SIDE, SPOOR_THEME_LABYRINTH, N_ENEMIES);
  Frame frame = { cr, spoor_scene_of (&level->base, SPOOR_SCENE_EDIT) };

  aim (&frame, 0);
  report ("a frame of all of 4096×4096", spoor_bench_time (draw_frame, &frame), 1 / 60.0, peer);
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (SpoorMazeLevel) level = make_level (BIG_SIDE, BIG_SIDE, SPOOR_THEME_ARCADE, N_ENEMIES);
  Frame plain = { cr, spoor_scene_of (&level->base, SPOOR_SCENE_EDIT) };
  double peer;

  aim (&plain, 0);
  peer = spoor_bench_time (draw_rectangles, &plain);
  for (SpoorTheme theme = 0; theme < SPOOR_N_THEMES; theme++)
    measure_theme (cr, theme, peer);
  for (SpoorTheme theme = 0; theme < SPOOR_N_THEMES; theme++)
    measure_zooming (cr, theme, peer);
  measure_zooms (cr, level, peer);
  measure_largest (cr, peer);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return spoor_bench_finish ();
}
