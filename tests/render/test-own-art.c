#include "art/joins.h"
#include "course/level.h"
#include "maze/play/state.h"
#include "render/maze/actors/motion.h"
#include "render/maze/painter.h"
#include "support/courses.h"
#include "support/frames.h"
#include "support/mazes.h"
#include "support/sheets.h"

#define ROOM "####### #P*.:.# #.=.h.# #######"
#define SIDE 8
#define TILE 16
#define WHITE 0xFFFFFFFF

static guint32
look_at (const SpoorScene *scene, double scale, double x, double y)
{
  g_autoptr (SpoorTestFrame) frame = spoor_test_draw (scene, scale);

  return spoor_test_get_pixel (frame, (int) (x * scale), (int) (y * scale));
}

#define assert_tile(scene, x, y, tile)                                                                       \
  g_assert_cmphex (look_at (scene, TILE, (x) + 0.5, (y) + 0.5), ==, spoor_test_tile_colour (tile))

static SpoorMazeLevel *
import_room (void)
{
  SpoorMazeLevel *level = spoor_test_maze (ROOM, NULL);

  spoor_test_import_art (level, SIDE);
  return level;
}

static void
test_taken_thing_goes (void)
{
  g_autoptr (SpoorMazeLevel) level = import_room ();
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_DEBUG);

  scene.state = &state->base;
  assert_tile (&scene, 2, 1, SPOOR_GEM);
  spoor_maze_state_set_taken (state, level, (SpoorTile){ 2, 1 }, true);
  assert_tile (&scene, 2, 1, SPOOR_FLOOR);
}

/* At any zoom, a tile that was painted over is not drawn as the map had it, and no other changes. */
static void
test_painting_shows (void)
{
  static const double scales[] = { 2, 4, 7, 16, 40 };

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (SpoorMazeLevel) level = import_room ();
      g_autoptr (SpoorLevel) painted = spoor_level_copy (&level->base);
      SpoorScene before = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT),
                 after = spoor_scene_of (painted, SPOOR_SCENE_EDIT), plain = after;

      plain.is_plain = true;
      spoor_grid_set (&spoor_maze_level (painted)->grid, (SpoorTile){ 5, 2 }, SPOOR_WALL);
      g_assert_cmphex (look_at (&before, scales[i], 5.5, 2.5), ==, spoor_test_tile_colour (SPOOR_FLOOR));
      g_assert_cmphex (look_at (&after, scales[i], 5.5, 2.5), ==, look_at (&plain, scales[i], 5.5, 2.5));
      g_assert_cmphex (look_at (&after, scales[i], 4.5, 2.5), ==, spoor_test_tile_colour (SPOOR_HEART));
    }
}

static void
test_painting_goes_on_in_style (void)
{
  g_autoptr (SpoorMazeLevel) level = import_room ();
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

  spoor_art_learn_skin (level->base.art);
  spoor_grid_set (&level->grid, (SpoorTile){ 5, 2 }, SPOOR_WALL);
  assert_tile (&scene, 5, 2, SPOOR_WALL);
}

static void
test_unpictured_thing_shows (void)
{
  g_autoptr (SpoorMazeLevel) level = import_room ();
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT), plain = scene;

  plain.is_plain = true;
  spoor_plane_set (&spoor_art_get_layer (level->base.art, 1)->cells, 4, 2, 0);
  g_assert_cmphex (look_at (&scene, TILE, 4.5, 2.55), ==, look_at (&plain, TILE, 4.5, 2.55));
  g_assert_cmphex (look_at (&scene, TILE, 4.95, 2.95), ==, spoor_test_tile_colour (SPOOR_FLOOR));
}

static void
test_layer_above_covers_actor (void)
{
  g_autoptr (SpoorMazeLevel) level = import_room ();
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);
  SpoorArtLayer *layer = spoor_art_add_layer (level->base.art, SPOOR_ART_LAYER_DECORATION, "");

  spoor_plane_set (&layer->cells, 1, 1, spoor_art_cell (0, 40));
  g_assert_cmphex (look_at (&scene, TILE, 1.5, 1.5), !=, spoor_test_tile_colour (40));
  layer->is_above = true;
  assert_tile (&scene, 1, 1, 40);
}

static void
test_whole_zooms_are_crisp (void)
{
  g_autoptr (SpoorMazeLevel) level = import_room ();
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

  for (int zoom = 1; zoom <= 5; zoom++)
    {
      g_autoptr (SpoorTestFrame) frame = spoor_test_draw (&scene, SIDE * zoom);

      for (int y = 0; y < SIDE * zoom; y++)
        for (int x = 0; x < SIDE * zoom; x++)
          g_assert_cmphex (spoor_test_get_pixel (frame, 4 * SIDE * zoom + x, y), ==,
                           x / zoom == 1 && y < zoom ? WHITE : spoor_test_tile_colour (SPOOR_WALL));
    }
}

static void
test_overlays_dim_bright_art (void)
{
  g_autoptr (SpoorMazeLevel) level = import_room ();
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_DEBUG);

  g_assert_cmphex (look_at (&scene, SIDE, 4.15, 0), ==, WHITE);
  scene.overlays = 1;
  g_assert_cmpuint (look_at (&scene, SIDE, 4.15, 0) & 0xFF, <, 0x60);
}

static void
test_tiles_are_animated (void)
{
  static const SpoorFrame frames[] = { { 20, 100 }, { 21, 50 } };
  g_autoptr (SpoorMazeLevel) level = import_room ();
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

  g_assert_false (spoor_scene_is_animated (&scene));
  spoor_sheet_edit_tile (level->base.art->sheets->pdata[0], SPOOR_GEM)->frames =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (SpoorFrame)), frames, 2);
  g_assert_true (spoor_scene_is_animated (&scene));
  for (scene.milliseconds = 0; scene.milliseconds < 300; scene.milliseconds += 25)
    assert_tile (&scene, 2, 1, scene.milliseconds % 150 < 100 ? 20 : 21);
}

static guint8
find_neighbours (const SpoorGrid *grid, int x, int y, bool is_corner)
{
  static const int steps[][2] = { { 0, -1 }, { 1, -1 }, { 1, 0 },  { 1, 1 },
                                  { 0, 1 },  { -1, 1 }, { -1, 0 }, { -1, -1 } };
  guint8 neighbours = 0;

  for (int i = 0; i < 8; i++)
    neighbours |=
        (spoor_grid_get (grid, (SpoorTile){ x + (is_corner ? MIN (steps[i][0], 0) : steps[i][0]),
                                            y + (is_corner ? MIN (steps[i][1], 0) : steps[i][1]) }) ==
         SPOOR_WALL)
        << i;
  return neighbours;
}

static void
test_walls_join_in_every_layout (void)
{
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("walls.png", 16, 8, SIDE);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (const SpoorJoinLayout *layout = spoor_join_layouts; layout->title != NULL; layout++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (24, 24, SPOOR_FLOOR);
      SpoorSkinLook *look =
          spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "#" }, sheet, 0);
      SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);
      bool is_corner = layout->join == SPOOR_JOIN_CORNERS;
      g_autoptr (SpoorTestFrame) frame = NULL;

      g_assert_false (
          spoor_look_take_layout (look, level->base.art->skin->sheets, spoor_art_cell (0, 14), layout));
      g_assert_true (
          spoor_look_take_layout (look, level->base.art->skin->sheets, spoor_art_cell (0, 17), layout));
      for (int i = 0; i < 24 * 24; i++)
        spoor_grid_set (&level->grid, (SpoorTile){ i % 24, i / 24 },
                        g_rand_int_range (dice, 0, 3) > 0 ? SPOOR_WALL : SPOOR_FLOOR);
      frame = spoor_test_draw (&scene, TILE);
      for (int i = 0; i < 22 * 22; i++)
        {
          int x = 1 + i % 22, y = 1 + i / 22, place = 0, middle = is_corner ? 0 : TILE / 2;
          guint8 neighbours =
              spoor_join_reduce (layout->join, find_neighbours (&level->grid, x, y, is_corner));

          if (is_corner ? neighbours == 0 : spoor_grid_get (&level->grid, (SpoorTile){ x, y }) != SPOOR_WALL)
            continue;
          while (layout->neighbours[place] != neighbours)
            place++;
          g_assert_cmphex (
              spoor_test_get_pixel (frame, x * TILE + middle, y * TILE + middle), ==,
              spoor_test_tile_colour (17 + place / layout->columns * 16 + place % layout->columns));
        }
    }
}

static void
test_wang_set_joins (void)
{
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("walls.png", 16, 2, SIDE);
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("..... .###. .#... .....", NULL);
  SpoorWangSet *set = spoor_sheet_add_wang_set (sheet, "Walls", SPOOR_WANG_EDGE);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

  for (guint tile = 0; tile < 16; tile++)
    g_array_append_vals (
        set->tiles,
        &(SpoorWangTile){
            tile, { 1 + (tile & 1), 0, 1 + (tile >> 1 & 1), 0, 1 + (tile >> 2 & 1), 0, 1 + (tile >> 3) }, 1 },
        1);
  spoor_look_take_wang_set (
      spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "#" }, sheet, 0), 0, set, 2);
  assert_tile (&scene, 1, 1, 2 + 4);
  assert_tile (&scene, 2, 1, 2 + 8);
  assert_tile (&scene, 1, 2, 1);
}

static void
test_panning_keeps_variants (void)
{
  static const double scales[] = { 0.4, 1, 3.3, 7.5, 19.3 };
  g_autoptr (SpoorMazeLevel) level = spoor_test_corridors (141, 71, 1, 20, SPOOR_FLOOR);
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("floors.png", 4, 1, SIDE);
  SpoorSkinLook *look = spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "." }, sheet, 0);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);

  spoor_look_add (look, spoor_art_cell (0, 1));
  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      SpoorCamera all = spoor_test_show_all (&scene, scales[i]);
      int left = all.width * 3 / 7, top = all.height / 3;
      SpoorCamera part = { { left / scales[i], top / scales[i] }, scales[i], all.width / 5, all.height / 5 };
      g_autoptr (SpoorTestFrame) whole = spoor_test_draw_through (&scene, all, 1),
                                 piece = spoor_test_draw_through (&scene, part, 1);

      for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
          g_assert_cmphex (spoor_test_get_pixel (piece, x, y), ==,
                           spoor_test_get_pixel (whole, left + x, top + y));
    }
}

static void
test_inactive_picture (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (
      "P.. .x. ...",
      "'spoor': 2, 'legend': {'x': {'name': 'Gate', 'like': 'fence', 'active': {'cycle': [1, 1]}}}");
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("gates.png", 4, 1, SIDE);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_DEBUG), plain;

  scene.state = &state->base;
  spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "x" }, sheet, 2);
  assert_tile (&scene, 1, 1, 2);
  state->inactive = spoor_type_set_of (SPOOR_N_TERRAINS);
  plain = scene;
  plain.is_plain = true;
  g_assert_cmphex (look_at (&scene, TILE, 1.5, 1.5), ==, look_at (&plain, TILE, 1.5, 1.5));
  spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "x", .is_inactive = true }, sheet, 3);
  assert_tile (&scene, 1, 1, 3);
}

static void
test_breed_by_facing_mode_and_step (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (
      "P.... ..E.. .....",
      "'spoor': 2, 'brains': {'it': {'rules': [], 'modes': [{'name': 'A'}, {'name': 'B'}]}}");
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
  g_autoptr (SpoorMazeMotion) motion = spoor_maze_motion_new (level, state);
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("it.png", 8, 1, SIDE);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);

  scene.state = &state->base;
  spoor_look_add (spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_BREED, "it" }, sheet, 0),
                  spoor_art_cell (0, 1));
  spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_BREED, "it", .facing = SPOOR_FACING_UP },
                       sheet, 2);
  spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_BREED, "it", "B" }, sheet, 3);
  spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_SPRITE, "own" }, sheet, 4);
  state->enemies[0].facing = SPOOR_RIGHT;
  g_assert_cmphex (look_at (&scene, TILE, 2.15, 1), ==, WHITE);
  state->enemies[0].facing = SPOOR_LEFT;
  g_assert_cmphex (look_at (&scene, TILE, 2.8, 1), ==, WHITE);
  state->enemies[0].facing = SPOOR_UP;
  assert_tile (&scene, 2, 1, 2);
  state->enemies[0].mode = 1;
  assert_tile (&scene, 2, 1, 3);

  state->enemies[0] = (SpoorEnemyState){ .at = { 3, 1 }, .facing = SPOOR_RIGHT };
  spoor_maze_motion_begin_turn (
      motion, state,
      &(SpoorEvent){
          .type = SPOOR_EVENT_DECIDED, .flags = SPOOR_EVENT_STEPPED, .detail = SPOOR_RIGHT, .x = 3, .y = 1 },
      1, false);
  scene.motion = motion;
  spoor_maze_motion_advance (motion, 0.75, 0);
  assert_tile (&scene, 2.75, 1, 1);
  spoor_maze_edit_actor (level, SPOOR_ENEMY, 0)->sprite = g_strdup ("own");
  assert_tile (&scene, 2.75, 1, 4);
}

static void
test_damage_leaves_theme (void)
{
  g_autoptr (SpoorMazeLevel) level = import_room ();
  SpoorArtSheet *sheet = level->base.art->sheets->pdata[0];
  g_autoptr (SpoorImage) whole = sheet->image;
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole->png, 0, 100);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT), plain = scene;

  sheet->image = spoor_image_new ("cut.png", cut, NULL);
  plain.is_plain = true;
  for (int x = 0; x < 7; x++)
    g_assert_cmphex (look_at (&scene, TILE, x + 0.5, 1.5), ==, look_at (&plain, TILE, x + 0.5, 1.5));
}

static void
test_course_backdrop_and_piece (void)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course ("");
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("sky.png", 4, 1, 64);
  SpoorScene scene = spoor_scene_of (&course->base, SPOOR_SCENE_PLAY);
  SpoorPoint start;
  int n_backdrop = 0;
  g_autoptr (SpoorTestFrame) frame = NULL;

  spoor_test_add_look (&course->base, (SpoorLookKey){ SPOOR_LOOK_BACKDROP }, sheet, 1);
  spoor_test_add_look (&course->base, (SpoorLookKey){ SPOOR_LOOK_PIECE }, sheet, 2);
  spoor_course_find_start (course, course->height / 2.0, &start);
  frame = spoor_test_draw (&scene, 1);
  g_assert_cmphex (spoor_test_get_pixel (frame, (int) start.x, (int) start.y), ==,
                   spoor_test_tile_colour (2));
  for (int x = 0; x < course->width; x++)
    n_backdrop += spoor_test_get_pixel (frame, x, course->height / 2) == spoor_test_tile_colour (1);
  g_assert_cmpint (n_backdrop, >, course->width / 3);
}

/* Every pixel inside the level is painted, whatever lies about. */
static void
test_any_camera_and_objects (void)
{
  static const double scales[] = { 0.05, 0.7, 1.49, 2, 6.9, 7, 8.5, 13.2, 33, 400 };
  static const double sizes[] = { 0, 0.1, 7, 300, SPOOR_MAX_ART_PLACE };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (guint32 seed = 0; seed < 60; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_corridors (71, 9, seed, 20, SPOOR_GEM);
      SpoorScene scene = spoor_scene_of (&level->base, seed % 3);
      SpoorCamera camera = { .scale = scales[seed % G_N_ELEMENTS (scales)], 61, 47 };
      SpoorPoint centre = { g_rand_double_range (dice, 20, 50), g_rand_double_range (dice, 1, 8) };
      g_autoptr (SpoorTestFrame) frame = NULL;

      spoor_test_import_art (level, SIDE);
      for (int i = 0; i < 6; i++)
        {
          SpoorArtLayer *layer = spoor_art_add_layer (level->base.art, SPOOR_ART_LAYER_IMAGE, "");

          layer->is_above = layer->repeats_x = g_rand_boolean (dice);
          layer->repeats_y = g_rand_boolean (dice);
          layer->offset_x = -sizes[g_rand_int_range (dice, 0, 5)];
          spoor_art_layer_add_object (
              layer, &(SpoorArtObject){
                         spoor_art_cell_replace (g_rand_int (dice), 0, g_rand_int_range (dice, 0, 300)),
                         centre.x * SIDE, centre.y * SIDE, sizes[g_rand_int_range (dice, 0, 5)],
                         sizes[g_rand_int_range (dice, 0, 5)], 50 * g_rand_int_range (dice, 0, 2), -5, 900 });
        }
      spoor_camera_centre_on (&camera, centre);
      frame = spoor_test_draw_through (&scene, camera, 1);
      if (camera.scale > 1)
        g_assert_cmphex (spoor_test_get_pixel (frame, 30, 23) >> 24, ==, 0xFF);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/map/a-thing-that-is-taken-goes", test_taken_thing_goes);
  g_test_add_func ("/render/map/a-tile-painted-over-it-shows", test_painting_shows);
  g_test_add_func ("/render/map/painting-goes-on-in-its-style", test_painting_goes_on_in_style);
  g_test_add_func ("/render/map/a-thing-with-no-picture-shows", test_unpictured_thing_shows);
  g_test_add_func ("/render/map/a-layer-above-covers-the-actors", test_layer_above_covers_actor);
  g_test_add_func ("/render/map/whole-zooms-are-crisp", test_whole_zooms_are_crisp);
  g_test_add_func ("/render/map/overlays-dim-bright-art", test_overlays_dim_bright_art);
  g_test_add_func ("/render/map/tiles-are-animated", test_tiles_are_animated);
  g_test_add_func ("/render/map/a-damaged-picture-leaves-the-theme", test_damage_leaves_theme);
  g_test_add_func ("/render/map/any-camera-and-any-object-draw", test_any_camera_and_objects);
  g_test_add_func ("/render/skin/walls-join-in-every-layout", test_walls_join_in_every_layout);
  g_test_add_func ("/render/skin/a-wang-set-joins", test_wang_set_joins);
  g_test_add_func ("/render/skin/variants-stay-put", test_panning_keeps_variants);
  g_test_add_func ("/render/skin/an-inactive-type-has-its-own-picture", test_inactive_picture);
  g_test_add_func ("/render/skin/a-breed-goes-by-facing-mode-and-step", test_breed_by_facing_mode_and_step);
  g_test_add_func ("/render/skin/a-course-has-a-backdrop-and-a-piece", test_course_backdrop_and_piece);
  return g_test_run ();
}
