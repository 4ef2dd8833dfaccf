/* Frames of the loom at 1440 × 900, offscreen, as the player draws them: flights, slides and new courses. The
 * next courses are generated on another thread meanwhile. */
#include "course/generate.h"
#include "course/steady.h"
#include "game/course/game-private.h"
#include "player/worker.h"
#include "support/bench.h"
#include "support/courses.h"

#define WIDTH 1440
#define HEIGHT 900
#define FRAME (1 / 60.0)
#define N_COURSES 16

typedef struct
{
  SpoorGame *game;
  cairo_t *cr;
  GArray *seconds; /* of double, for each frame */
} Screen;

static void
show_frame (Screen *screen, const SpoorShot *shot)
{
  SpoorGame *game = screen->game;
  SpoorCamera camera = spoor_camera_fit (game->kind->get_extent (game), WIDTH, HEIGHT, 24);
  double seconds = -spoor_bench_get_thread_seconds ();

  if (shot != NULL)
    {
      ((SpoorCourseGame *) game)->aim = *shot;
      game->kind->press (game, 0, SPOOR_BUTTON_ACTION);
    }
  g_main_context_iteration (NULL, FALSE);
  game->kind->advance (game, FRAME);
  game->kind->draw (game, &camera, screen->cr);
  seconds += spoor_bench_get_thread_seconds ();
  g_array_append_val (screen->seconds, seconds);
}

static void
play_course (Screen *screen)
{
  const SpoorCourseGame *game = (const SpoorCourseGame *) screen->game;
  g_autoptr (SpoorBoard) board = spoor_board_new (game->shown->course);
  guint number = game->shown->number;
  SpoorRolls rolls = { 1 };
  SpoorShot shots[2];

  while (!spoor_find_steady_shots (board, &rolls, shots))
    continue;
  for (int i = 0; i < 2 && game->shown->number == number; i++)
    {
      show_frame (screen, &shots[i]);
      while (game->phase != SPOOR_PHASE_AIMING && game->phase != SPOOR_PHASE_OVER)
        show_frame (screen, NULL);
    }
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure (const char *title, SpoorCourseLevel *course, cairo_t *cr)
{
  g_autoptr (SpoorGame) game =
      spoor_game_new (spoor_timeline_new (&course->base, 0, NULL), &spoor_job_worker);
  g_autoptr (GArray) seconds = g_array_new (FALSE, FALSE, sizeof (double));
  Screen screen = { game, cr, seconds };
  double total = 0;
  double longest;

  /* The very first frame loads fonts. */
  show_frame (&screen, NULL);
  g_array_set_size (seconds, 0);
  for (int i = 0; i < (course->endless ? N_COURSES : 1); i++)
    play_course (&screen);
  g_array_sort (seconds, compare);
  for (guint i = 0; i < seconds->len; i++)
    total += g_array_index (seconds, double, i);
  longest = g_array_index (seconds, double, seconds->len - 1);
  spoor_bench_report (
      title, total / seconds->len < 4e-3 && longest < FRAME,
      "%.2f ms on average over %u frames, %.1f ms at the 99th percentile and %.1f ms at most; target 4 ms, and none over 16.7",
      total / seconds->len * 1e3, seconds->len,
      g_array_index (seconds, double, seconds->len * 99 / 100) * 1e3, longest * 1e3);
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  SpoorShot proof[2];
  g_autoptr (SpoorCourseLevel) single = spoor_course_generate (
      &(SpoorCourseRecipe){ 1, 960, 240, SPOOR_FROM_LEFT, SPOOR_MAX_COURSE_DIFFICULTY }, proof);
  g_autoptr (SpoorCourseLevel) endless = spoor_test_course ("'endless': true");

  measure ("a frame of the loom in play, 12 obstacles", single, cr);
  measure ("a frame of the endless loom, through 16 generated courses", endless, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return spoor_bench_finish ();
}
