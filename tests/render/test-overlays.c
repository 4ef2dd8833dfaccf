/* The maze's overlays: what their labels say, and that they keep clear of each other. */
#include "render/maze/overlays/subject.h"
#include "support/mazes.h"
#include "support/programs.h"

#define WIDTH 640
#define HEIGHT 480

typedef struct
{
  SpoorTimeline *timeline;
  SpoorMoment *moment;
  SpoorScene scene;
  SpoorCamera camera;
  SpoorLabels *labels;
  cairo_surface_t *surface;
} Picture;

static void
clear_picture (Picture *picture)
{
  spoor_labels_free (picture->labels);
  cairo_surface_destroy (picture->surface);
  spoor_moment_free (picture->moment);
  spoor_timeline_free (picture->timeline);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Picture, clear_picture)

static SpoorTile pointed = { -1, -1 };
static bool labels_all = true;

/* The overlay may be NULL for all of them. */
static Picture
draw (SpoorMazeLevel *level, const GArray *moves, int step, const char *overlay)
{
  Picture picture = { spoor_timeline_new (&level->base, 0, NULL),
                      .scene = spoor_scene_of (&level->base, SPOOR_SCENE_DEBUG) };
  cairo_t *cr;

  for (guint i = 0; i < moves->len; i++)
    spoor_timeline_play (picture.timeline, &g_array_index (moves, SpoorMove, i));
  picture.moment = spoor_timeline_seek (picture.timeline, G_MAXUINT, step);
  spoor_scene_set_moment (&picture.scene, picture.moment, spoor_timeline_get_workspace (picture.timeline));
  picture.scene.focus = 0;
  picture.scene.overlays =
      overlay != NULL ? 1U << spoor_painter_find_overlay (&spoor_maze_painter, overlay) : G_MAXUINT;
  picture.scene.overlays |= (guint) labels_all << spoor_painter_find_overlay (&spoor_maze_painter, "labels");
  picture.scene.is_pointing = pointed.x >= 0;
  picture.scene.pointer = (SpoorPoint){ pointed.x + 0.5, pointed.y + 0.5 };
  picture.camera = spoor_camera_fit (spoor_maze_painter.get_size (&level->base), WIDTH, HEIGHT, 60);
  picture.labels = spoor_labels_new ();
  picture.surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);

  cr = cairo_create (picture.surface);
  spoor_drawing_draw (&(SpoorDrawing){ cr, &picture.scene, &picture.camera, picture.labels });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return picture;
}

/* Takes the level. `expected` is the placed labels, each followed by a bar. */
static void
assert_labels (SpoorMazeLevel *level, const char *text, const char *overlay, const char *expected)
{
  g_autoptr (SpoorMazeLevel) owned = level;
  g_autoptr (GArray) moves = spoor_maze_kind.parse_moves ((const char *const[]){ text, NULL }, NULL);
  g_auto (Picture) picture = draw (owned, moves, SPOOR_WHOLE_TURN, overlay);
  g_autoptr (GString) placed = g_string_new (NULL);

  for (guint i = 0; i < picture.labels->labels->len; i++)
    if (g_array_index (picture.labels->labels, SpoorLabel, i).is_placed)
      g_string_append_printf (placed, "%s|", g_array_index (picture.labels->labels, SpoorLabel, i).text);
  g_assert_cmpstr (placed->str, ==, expected);
}

static void
test_beginner_at_turn_15_has_6_dots_left_against_2_down (void)
{
  assert_labels (spoor_test_case ("beginner"), "RRRRRRRRLLD.DRR", "scent",
                 "← nearest 1 · 6 dots · wins by most dots|↓ nearest 1 · 2 dots|");
  assert_labels (spoor_test_case ("beginner"), "RRRRRRRRLLD.DRR", "options",
                 "← nearest 1 · 6 dots|↓ fewer dots, 2 to 6|↑ wall|→ backwards|");
}

static void
test_only_what_settled_a_choice_is_labelled_until_it_is_pointed_at (void)
{
  static const char json[] =
      "'goal': 'escape', 'brains': {'it': {'rules': [{'do': 'path', 'target': 'player'}]}}";

  labels_all = false;
  assert_labels (spoor_test_maze ("P...E ####. >...E", json), ".", "options", "1: ← 4 steps|");
  pointed = (SpoorTile){ 4, 1 };
  assert_labels (spoor_test_maze ("P...E ####. >...E", json), ".", "target",
                 "1: target: the player|2: target: the player|");
  pointed.x = -1;
  labels_all = true;
}

static void
test_sight_is_that_of_the_decision_and_a_change_is_marked_as_after (void)
{
  assert_labels (
      spoor_test_maze (
          "P..E. ##>.# #####",
          "'goal': 'escape', 'brains': {'it': {'sight': {'shape': 'lines'}, 'rules': [{'do': 'path', 'target': [3, 1]}]}}"),
      ".", "sight", "after the step: sees nobody|");
}

static void
test_a_target_far_off_the_grid_is_still_named (void)
{
  assert_labels (
      spoor_test_maze (
          "P.. ... >.E",
          "'goal': 'escape', 'brains': {'it': {'rules': [{'do': 'beeline', 'target': 'player', 'ahead': 1000000, 'when': {'within': 1000000}}]}}"),
      ".", "target", "the tile 1000000 ahead of the player · 1000000, 0, off the grid|");
}

static void
test_memory_and_the_forecast_say_what_they_mark (void)
{
  assert_labels (spoor_test_case ("beginner"), "RRRRRRRRLL", "memory", "last seen|");
  assert_labels (spoor_test_case ("beginner"), "RRRRRRRR", "forecast",
                 "catches a waiting player in 5 turns|");
  assert_labels (
      spoor_test_maze (
          "P.. ... >.E",
          "'goal': 'escape', 'brains': {'it': {'sight': {'shape': 'lines', 'every': 4}, 'rules': []}}"),
      ".", "sight", "not looking this turn|");
}

static bool
overlap (const cairo_rectangle_t *a, const cairo_rectangle_t *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
         b->y < a->y + a->height;
}

static void
assert_clear (const Picture *picture, guint index)
{
  const SpoorLabel *labels = (const SpoorLabel *) (void *) picture->labels->labels->data;
  const SpoorMazeState *state = (const SpoorMazeState *) picture->moment->state;

  for (guint other = 0; other < index; other++)
    g_assert_false (labels[other].is_placed && overlap (&labels[index].box, &labels[other].box));
  for (guint i = 0; i < state->n_players + state->n_enemies; i++)
    {
      SpoorTile tile = i < state->n_players ? state->players[i].at : state->enemies[i - state->n_players].at;
      SpoorPoint corner = spoor_camera_to_picture (&picture->camera, (SpoorPoint){ tile.x, tile.y });

      g_assert_false (
          overlap (&labels[index].box,
                   &(cairo_rectangle_t){ corner.x, corner.y, picture->camera.scale, picture->camera.scale }));
    }
}

static void
test_labels_never_cover_each_other_or_an_actor (void)
{
  guint n_placed = 0;

  for (guint32 seed = 1; seed <= 40; seed++)
    {
      g_autoptr (SpoorMazeLevel) level =
          seed % 10 == 0 ? spoor_test_arcade (seed) : spoor_test_random_maze (seed);
      g_autoptr (GArray) moves = spoor_test_random_moves (level, seed, seed % 13);
      g_auto (Picture) picture = draw (level, moves, (int) (seed % 3) - 1, NULL);

      for (guint i = 0; i < picture.labels->labels->len; i++)
        if (g_array_index (picture.labels->labels, SpoorLabel, i).is_placed)
          {
            assert_clear (&picture, i);
            n_placed++;
          }
    }
  g_assert_cmpuint (n_placed, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/overlays/beginner-at-turn-15-has-6-dots-left-against-2-down",
                   test_beginner_at_turn_15_has_6_dots_left_against_2_down);
  g_test_add_func ("/render/overlays/a-target-far-off-the-grid-is-still-named",
                   test_a_target_far_off_the_grid_is_still_named);
  g_test_add_func ("/render/overlays/memory-and-the-forecast-say-what-they-mark",
                   test_memory_and_the_forecast_say_what_they_mark);
  g_test_add_func ("/render/overlays/labels-never-cover-each-other-or-an-actor",
                   test_labels_never_cover_each_other_or_an_actor);
  g_test_add_func ("/render/overlays/only-what-settled-a-choice-is-labelled-until-it-is-pointed-at",
                   test_only_what_settled_a_choice_is_labelled_until_it_is_pointed_at);
  g_test_add_func ("/render/overlays/sight-is-that-of-the-decision-and-a-change-is-marked-as-after",
                   test_sight_is_that_of_the_decision_and_a_change_is_marked_as_after);
  return g_test_run ();
}
