#include <cairo-svg.h>

#include "maze/play/moves.h"
#include "render/maze/actors/figures.h"
#include "render/maze/icons.h"
#include "render/maze/painter.h"
#include "support/frames.h"
#include "support/mazes.h"

#define EVERY_TILE "######## #P.:$=%# #*ch!>E# #::.%%.# ########"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static void
test_tiles_differ (void)
{
  g_autoptr (GPtrArray) pictures = spoor_test_frames_new ();

  for (int look = 0; look < 2 * SPOOR_N_THEMES; look++)
    {
      for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
        {
          g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (3, 3, SPOOR_FLOOR);
          SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

          level->settings.theme = look / 2;
          scene.high_contrast = look % 2;
          spoor_grid_set (&level->grid, (SpoorTile){ 1, 1 }, terrain);
          g_ptr_array_add (pictures, spoor_test_draw (&scene, 24));
        }
      spoor_test_assert_all_differ (pictures, 20);
    }
}

static void
test_icons_differ (void)
{
  g_autoptr (GPtrArray) pictures = spoor_test_frames_new ();

  for (SpoorTheme theme = 0; theme < SPOOR_N_THEMES; theme++)
    {
      for (int i = 0; i < SPOOR_N_TERRAINS + SPOOR_N_ACTOR_TYPES; i++)
        {
          SpoorTestFrame *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 32, 32);
          g_autoptr (cairo_t) cr = cairo_create (picture);

          if (i < SPOOR_N_TERRAINS)
            spoor_maze_draw_terrain_icon (cr, theme, i, 32);
          else
            spoor_maze_draw_actor_icon (cr, theme, i - SPOOR_N_TERRAINS, NULL, 0, 32);
          g_ptr_array_add (pictures, picture);
        }
      spoor_test_assert_all_differ (pictures, 40);
    }
}

static SpoorTestFrame *
draw_silhouette (SpoorMotif motif)
{
  SpoorTestFrame *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 60, 60);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  cairo_push_group (cr);
  spoor_motif_draw (&motif, cr, (SpoorPoint){ 30, 30 }, 40, 1);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_IN);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_paint (cr);
  return picture;
}

static void
test_shapes_differ (void)
{
  g_autoptr (GPtrArray) pictures = spoor_test_frames_new ();

  for (SpoorTheme theme = 0; theme < SPOOR_N_THEMES; theme++)
    {
      for (SpoorBreed breed = 0; breed < SPOOR_N_BREEDS; breed++)
        g_ptr_array_add (pictures, draw_silhouette (spoor_enemy_get_motif (theme, breed, 0)));
      for (guint player = 0; player < SPOOR_MAX_PLAYERS; player++)
        g_ptr_array_add (pictures, draw_silhouette (spoor_player_get_motif (theme, player)));
      spoor_test_assert_all_differ (pictures, 15);
    }
}

static void
test_presets_have_own_breeds (void)
{
  const GPtrArray *presets = spoor_brain_get_presets ();

  for (guint i = 0; i < presets->len; i++)
    for (guint j = 0; j < i; j++)
      {
        const SpoorBrain *a = presets->pdata[i], *b = presets->pdata[j];

        /* An eye and a spider belong to different games. */
        if (a->outline == NULL && b->outline == NULL &&
            g_str_has_prefix (a->name, "eye") == g_str_has_prefix (b->name, "eye"))
          g_assert_cmpint (spoor_brain_get_breed (a), !=, spoor_brain_get_breed (b));
      }
}

static void
test_own_brain_gets_breed (void)
{
  g_autoptr (SpoorMazeLevel) level =
      spoor_test_maze ("### #E# ###", "'brains': {'it': {'rules': [{'do': 'flee', 'target': 'player'}]}}");

  g_assert_cmpint (spoor_brain_get_breed (spoor_maze_find_brain (level, "it")), ==, SPOOR_BREED_SHY);
}

static void
test_look_outlasts_role (void)
{
  g_autoptr (SpoorMazeLevel) level =
      spoor_test_maze ("##### #P*.# #####",
                       "'theme': 'arcade', 'enemies': [{'at': [3, 1], 'brains': ['eye-chaser', 'eye-shy']}]");
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
  g_autoptr (SpoorTestFrame) before = NULL, after = NULL;
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);

  scene.state = &state->base;
  before = spoor_test_draw (&scene, 32);
  state->base.turn = 2;
  g_assert_cmpstr (spoor_maze_get_enemy_brain (level, 0, 2)->name, ==, "eye-shy");
  after = spoor_test_draw (&scene, 32);
  g_assert_cmpint (spoor_test_count_differences (before, after), ==, 0);
}

static void
test_walls_join (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("...... .####. ......", "'theme': 'arcade'");
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

  for (int quarters = 80; quarters < 88; quarters++)
    {
      double scale = quarters / 4.0;
      g_autoptr (SpoorTestFrame) picture = spoor_test_draw (&scene, scale);

      for (int y = (int) scale; y < 2 * scale; y++)
        for (int x = (int) (2 * scale); x < 4 * scale; x++)
          g_assert_cmphex (spoor_test_get_pixel (picture, x, y), ==,
                           spoor_test_get_pixel (picture, (int) (2 * scale), y));
    }
}

static void
test_panning_moves_whole_picture (void)
{
  static const double scales[] = { 0.4, 1, 3.3, 7.5, 19.3 };
  g_autoptr (SpoorMazeLevel) level = spoor_test_corridors (141, 71, 1, 20, SPOOR_GOLD);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      SpoorCamera all = spoor_test_show_all (&scene, scales[i]);
      int left = all.width * 3 / 7, top = all.height / 3;
      SpoorCamera part = { { left / scales[i], top / scales[i] }, scales[i], all.width / 5, all.height / 5 };
      g_autoptr (SpoorTestFrame) whole = spoor_test_draw_through (&scene, all, 1);
      g_autoptr (SpoorTestFrame) piece = spoor_test_draw_through (&scene, part, 1);

      for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
          g_assert_cmphex (spoor_test_get_pixel (piece, x, y), ==,
                           spoor_test_get_pixel (whole, left + x, top + y));
    }
}

static void
test_thin_wall_survives (void)
{
  for (int y = 100; y < 108; y++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (256, 256, SPOOR_FLOOR);
      SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);
      g_autoptr (SpoorTestFrame) empty = spoor_test_draw (&scene, 0.3);
      g_autoptr (SpoorTestFrame) walled = NULL;

      for (int x = 0; x < 256; x++)
        spoor_grid_set (&level->grid, (SpoorTile){ x, y }, SPOOR_WALL);
      walled = spoor_test_draw (&scene, 0.3);
      g_assert_cmpint (spoor_test_count_differences (empty, walled), >=, 76);
    }
}

static void
test_sharp_at_scale_two (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (EVERY_TILE, NULL);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);
  g_autoptr (SpoorTestFrame) dense = spoor_test_draw_through (&scene, spoor_test_show_all (&scene, 20), 2);
  g_autoptr (SpoorTestFrame) large = spoor_test_draw (&scene, 40);

  g_assert_cmpint (spoor_test_count_differences (dense, large), ==, 0);
}

static cairo_status_t
collect (void *text, const unsigned char *data, unsigned int length)
{
  g_string_append_len (text, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
test_svg_is_vector (void)
{
  for (SpoorTheme theme = 0; theme < SPOOR_N_THEMES; theme++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_maze (EVERY_TILE, NULL);
      SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);
      SpoorCamera camera = spoor_test_show_all (&scene, 32);
      g_autoptr (GString) text = g_string_new (NULL);
      cairo_surface_t *surface =
          cairo_svg_surface_create_for_stream (collect, text, camera.width, camera.height);
      cairo_t *cr = cairo_create (surface);

      level->settings.theme = theme;
      spoor_scene_draw (&scene, &camera, cr);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
      g_assert_nonnull (strstr (text->str, "<path"));
      g_assert_null (strstr (text->str, "<image"));
    }
}

static void
test_scene_is_honoured (void)
{
  g_autoptr (SpoorMazeLevel) level =
      spoor_test_maze ("####### #P:.E!# #.....# #######",
                       "'trail': true, 'brains': {'it': {'rules': []}}, 'checkpoints': [{'at': [3, 2]}]");
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (&level->base, 0, NULL);
  g_autoptr (GPtrArray) pictures = spoor_test_frames_new ();
  SpoorMove right = spoor_maze_move (0, SPOOR_RIGHT);
  SpoorScene scenes[8];

  spoor_timeline_play (timeline, &right);
  spoor_timeline_play (timeline, &right);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    scenes[i] = spoor_scene_of (&level->base, i == 1 ? SPOOR_SCENE_PLAY : SPOOR_SCENE_DEBUG);
  scenes[2].focus = 0;
  scenes[3].grid = true;
  scenes[4].high_contrast = true;
  scenes[5].state = scenes[6].ghost = scenes[7].ghost = spoor_timeline_get_end (timeline);
  scenes[7].ghost_events = spoor_timeline_get_events (timeline, 1, 2, &scenes[7].n_ghost_events);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    g_ptr_array_add (pictures, spoor_test_draw (&scenes[i], 32));
  spoor_test_assert_all_differ (pictures, 20);
}

static void
test_unfinished_level_draws (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (
      "### #.# ###",
      "'enemies': [{'at': [4, 1], 'brain': 'nobody'}, {'at': [-900, 900], 'brain': 'seeker'}]");
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);
  g_autoptr (SpoorTestFrame) picture =
      spoor_test_draw_through (&scene, (SpoorCamera){ { 0, 0 }, 32, 224, 96 }, 1);

  g_assert_cmphex (spoor_test_get_pixel (picture, 144, 48) >> 24, ==, 0xFF);
  g_assert_cmphex (spoor_test_get_pixel (picture, 210, 48), ==, 0);
}

/* Every pixel well inside the level is painted, and none well outside it. */
static void
test_any_camera (void)
{
  static const double scales[] = { 0.05, 0.7, 1.49, 2, 6.9, 7, 8.5, 13.2, 33, 400 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint32 seed = 0; seed < 120; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_random_maze (seed);
      SpoorScene scene = spoor_scene_of (&level->base, seed % 3);
      SpoorCamera camera = { .scale = scales[seed % G_N_ELEMENTS (scales)], 61, 47 };
      g_autoptr (SpoorTestFrame) picture = NULL;
      double x = g_rand_double_range (random, -1, level->grid.width + 1), margin = 0.3 + 1.5 / camera.scale;

      level->settings.theme = seed / 10 % SPOOR_N_THEMES;
      spoor_camera_centre_on (&camera,
                              (SpoorPoint){ x, g_rand_double_range (random, -1, level->grid.height + 1) });
      picture = spoor_test_draw_through (&scene, camera, 1);
      for (int i = 0; i < camera.width * camera.height; i++)
        {
          int column = i % camera.width, row = i / camera.width;
          SpoorPoint at = spoor_camera_to_level (&camera, (SpoorPoint){ column, row });
          double depth = MIN (MIN (at.x, level->grid.width - at.x), MIN (at.y, level->grid.height - at.y));

          if (depth > margin || depth < -7 * margin)
            g_assert_cmphex (spoor_test_get_pixel (picture, column, row) >> 24, ==, depth > 0 ? 0xFF : 0);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/theme/every-tile-has-its-own-look", test_tiles_differ);
  g_test_add_func ("/render/theme/every-icon-has-its-own-look", test_icons_differ);
  g_test_add_func ("/render/theme/breeds-and-players-differ-in-outline", test_shapes_differ);
  g_test_add_func ("/render/theme/presets-of-one-game-are-different-breeds", test_presets_have_own_breeds);
  g_test_add_func ("/render/theme/an-own-brain-gets-a-fitting-breed", test_own_brain_gets_breed);
  g_test_add_func ("/render/theme/an-eye-keeps-its-look-in-another-role", test_look_outlasts_role);
  g_test_add_func ("/render/board/walls-join-without-seams", test_walls_join);
  g_test_add_func ("/render/board/panning-only-moves-the-picture", test_panning_moves_whole_picture);
  g_test_add_func ("/render/board/a-thin-wall-shows-when-zoomed-out", test_thin_wall_survives);
  g_test_add_func ("/render/board/scale-two-is-as-sharp-as-twice-the-zoom", test_sharp_at_scale_two);
  g_test_add_func ("/render/board/an-svg-holds-no-pixels", test_svg_is_vector);
  g_test_add_func ("/render/board/each-part-of-a-scene-shows", test_scene_is_honoured);
  g_test_add_func ("/render/board/an-unfinished-level-draws", test_unfinished_level_draws);
  g_test_add_func ("/render/board/any-camera-paints-the-level-and-no-more", test_any_camera);
  return g_test_run ();
}
