/* Tile types of format 2, outlines and moods, in the themes. */
#include "maze/play/moves.h"
#include "render/maze/actors/motion.h"
#include "render/maze/choices.h"
#include "render/maze/icons.h"
#include "render/maze/skins/pictures.h"
#include "support/frames.h"
#include "support/mazes.h"

#define TILE 32

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

/* A type alone in the middle of a room, with no condition left but a cycle that has it on or off. */
static SpoorTestFrame *
draw_type (const SpoorTileType *model, SpoorTheme theme, bool is_active, guint32 colour)
{
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (3, 3, SPOOR_FLOOR);
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (model);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

  spoor_conditions_clear (&type->active);
  spoor_conditions_put (&type->active, &(SpoorCondition){ SPOOR_WHEN_CYCLE, 1, 1, !is_active });
  type->colour = colour != 0 ? colour : type->colour;
  level->settings.theme = theme;
  spoor_grid_set (&level->grid, (SpoorTile){ 1, 1 }, spoor_maze_put_type (level, type));
  return spoor_test_draw (&scene, TILE);
}

static void
test_kit_differs_without_colour (void)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();
  g_autoptr (GPtrArray) frames = spoor_test_frames_new ();

  for (SpoorTheme theme = 0; theme < SPOOR_N_THEMES; theme++)
    {
      for (guint terrain = SPOOR_N_TERRAINS; terrain < kit->n_types; terrain++)
        {
          const SpoorTileType *type = kit->types[terrain];

          g_assert_cmpint (spoor_maze_choice_find (spoor_picture_choices, type->picture), >=, 0);

          /* The switch's two gates are one gate, shut and open. */
          if (type->letter != 'g')
            g_ptr_array_add (frames, draw_type (type, theme, true, 0xB0B0B0));
          if (type->letter != 'g' && type->active.len > 0)
            g_ptr_array_add (frames, draw_type (type, theme, false, 0xB0B0B0));
        }
      spoor_test_assert_all_differ (frames, 12);
    }
}

static void
test_every_picture_has_two_states (void)
{
  g_autoptr (GPtrArray) frames = spoor_test_frames_new ();

  for (const SpoorMazeChoice *choice = spoor_picture_choices; choice->title != NULL; choice++)
    {
      g_autoptr (SpoorTileType) type = spoor_tile_type_new ('a', "Mine");

      type->picture = g_strdup (choice->name);
      g_ptr_array_add (frames, draw_type (type, SPOOR_THEME_MINE, true, 0));
      g_ptr_array_add (frames, draw_type (type, SPOOR_THEME_MINE, false, 0));
      spoor_test_assert_all_differ (frames, 20);
    }
}

static void
test_kit_icons_differ (void)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (3, 3, SPOOR_FLOOR);
  g_autoptr (GPtrArray) frames = spoor_test_frames_new ();

  for (guint terrain = 0; terrain < kit->n_types; terrain++)
    {
      SpoorTestFrame *frame = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE, TILE);
      g_autoptr (cairo_t) cr = cairo_create (frame);

      spoor_maze_draw_tile_icon (cr, level, kit->types[terrain], TILE);
      g_ptr_array_add (frames, frame);
    }
  spoor_test_assert_all_differ (frames, 30);
}

static void
test_look_follows_from_rules (void)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();
  SpoorColour colours[128] = { 0 };

  for (guint terrain = SPOOR_N_TERRAINS; terrain < kit->n_types; terrain++)
    {
      g_autoptr (SpoorTileType) bare = spoor_tile_type_copy (kit->types[terrain]);
      SpoorTileLook look;

      g_clear_pointer (&bare->picture, g_free);
      bare->colour = 0;
      spoor_tile_type_derive (bare);
      look = spoor_tile_type_get_look (bare, SPOOR_THEME_LABYRINTH);
      colours[(int) bare->letter] = look.colour;
      if (strchr ("rRsGg_MtO8246|-J~,x^vLouy", bare->letter) != NULL)
        g_assert_cmpstr (spoor_picture_choices[look.picture].name, ==, kit->types[terrain]->picture);
    }
  for (const char *pair = "rRbBsG_MtT"; *pair != '\0'; pair += 2)
    g_assert_cmphex (colours[(int) pair[0]], ==, colours[(int) pair[1]]);
  g_assert_cmphex (colours['r'], !=, colours['b']);
}

/* Each type must look in a full table as it does when it is the only one. */
static void
test_last_of_many_types (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (3, 3, SPOOR_FLOOR);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_EDIT);

  while (level->n_types < SPOOR_MAX_TILE_TYPES)
    {
      g_autofree char *name = g_strdup_printf ("Type %u", level->n_types);
      g_autoptr (SpoorTileType) type = spoor_tile_type_new (spoor_maze_find_free_letter (level, 'a'), name);
      g_autoptr (SpoorTestFrame) crowded = NULL, alone = NULL;
      bool is_active = level->n_types % 2 == 0;

      type->picture = g_strdup (spoor_picture_choices[SPOOR_PICTURE_KEY + level->n_types % 20].name);
      spoor_conditions_put (&type->active, &(SpoorCondition){ SPOOR_WHEN_CYCLE, 1, 1, !is_active });
      spoor_grid_set (&level->grid, (SpoorTile){ 1, 1 }, spoor_maze_put_type (level, type));
      crowded = spoor_test_draw (&scene, TILE);
      alone = draw_type (type, level->settings.theme, is_active, 0);
      g_assert_cmpint (spoor_test_count_differences (crowded, alone), ==, 0);
    }
}

static void
test_thin_wall_lies_on_edge (void)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();
  g_autoptr (SpoorTestFrame) frame =
      draw_type (kit->types[spoor_maze_find_letter (kit, '|')], SPOOR_THEME_ARCADE, true, 0xFFFFFF);

  g_assert_cmphex (spoor_test_get_pixel (frame, 2 * TILE, 3 * TILE / 2), ==, 0xFFFFFFFF);
  g_assert_cmphex (spoor_test_get_pixel (frame, 3 * TILE / 2, 3 * TILE / 2), ==,
                   spoor_test_get_pixel (frame, TILE / 2, 3 * TILE / 2));
}

static SpoorTestFrame *
draw_enemy (const char *outline, const char *mode, const char *mood)
{
  g_autofree char *json = g_strdup_printf (
      "'spoor': 2, 'brains': {'it': {'outline': '%s', 'rules': [], 'modes': [{'name': '%s', 'mood': '%s'}]}}",
      outline, mode, mood);
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("... .E. ...", json);
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);

  return spoor_test_draw (&scene, TILE);
}

static void
test_outlines_and_moods_differ (void)
{
  g_autoptr (GPtrArray) frames = spoor_test_frames_new ();

  for (const SpoorMazeChoice *outline = spoor_outline_choices; outline->title != NULL; outline++)
    {
      for (const SpoorMazeChoice *mood = spoor_mood_choices; mood->title != NULL; mood++)
        g_ptr_array_add (frames, draw_enemy (outline->name, "Mode", mood->name));
      spoor_test_assert_all_differ (frames, 40);
    }
  for (const SpoorMazeChoice *outline = spoor_outline_choices; outline->title != NULL; outline++)
    g_ptr_array_add (frames, draw_enemy (outline->name, "Mode", "calm"));
  spoor_test_assert_all_differ (frames, 100);
}

static void
test_mode_name_means_nothing (void)
{
  g_autoptr (SpoorTestFrame) named = draw_enemy ("ghost", "Frightened", "calm"),
                             other = draw_enemy ("ghost", "Other", "calm");

  g_assert_cmpint (spoor_test_count_differences (named, other), ==, 0);
}

/* Two things under the same actor, which itself covers the middle of the tile. */
static void
test_actor_hides_no_thing (void)
{
  static const char *const things[] = { ".", "!", "*", "h", "c", ">" };
  g_autoptr (GPtrArray) frames = spoor_test_frames_new ();

  for (SpoorScenePurpose purpose = SPOOR_SCENE_PLAY; purpose <= SPOOR_SCENE_DEBUG; purpose++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (things); i++)
        {
          g_autofree char *rows = g_strdup_printf ("P.... ...%s. .....", things[i]);
          g_autoptr (SpoorMazeLevel) level =
              spoor_test_maze (rows, "'enemies': [{'at': [3, 1], 'brain': 'guardian'}]");
          g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
          SpoorScene scene = spoor_scene_of (&level->base, purpose);

          scene.state = purpose != SPOOR_SCENE_EDIT ? &state->base : NULL;
          g_ptr_array_add (frames,
                           spoor_test_draw_through (&scene, (SpoorCamera){ { 3.2, 1.5 }, 64, 20, 20 }, 1));
        }
      spoor_test_assert_all_differ (frames, 25);
    }
}

static SpoorMazeLevel *
make_kit_room (const char *row)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();
  SpoorMazeLevel *level = spoor_test_maze ("########## #P.......# #.......># ##########", "'goal': 'escape'");

  for (int x = 0; row[x] != '\0'; x++)
    if (row[x] != '.')
      spoor_grid_set (&level->grid, (SpoorTile){ x + 2, 1 },
                      spoor_maze_adopt_type (level, kit, spoor_maze_find_letter (kit, row[x])));
  spoor_maze_adopt_action (level, kit, spoor_kit_get_actions ()->pdata[1]);
  return level;
}

/* Plays moves, and draws every tenth of the last turn. Returns a bit for each type of animation that it had.
 */
static guint
animate (const char *row, const char *moves, SpoorPose *poses)
{
  g_autoptr (SpoorMazeLevel) level = make_kit_room (row);
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (&level->base, 0, NULL);
  g_autoptr (GArray) list = spoor_maze_kind.parse_moves ((const char *const[]){ moves, NULL }, NULL);
  g_autoptr (SpoorMazeMotion) motion = NULL;
  SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);
  const SpoorEvent *events;
  guint types = 0, n_events;

  for (guint i = 0; i < list->len; i++)
    {
      if (i + 1 == list->len)
        motion = spoor_maze_motion_new (level, (const SpoorMazeState *) spoor_timeline_get_end (timeline));
      spoor_timeline_play (timeline, &g_array_index (list, SpoorMove, i));
    }
  scene.state = spoor_timeline_get_end (timeline);
  scene.motion = motion;
  events = spoor_timeline_get_events (timeline, list->len, list->len, &n_events);
  spoor_maze_motion_begin_turn (motion, (const SpoorMazeState *) scene.state, events, n_events, false);
  for (guint i = 0; i < spoor_maze_motion_get_animations (motion)->len; i++)
    types |= 1 << g_array_index (spoor_maze_motion_get_animations (motion), SpoorAnimation, i).type;
  for (int tenth = 0; tenth <= 10; tenth++)
    {
      spoor_maze_motion_advance (motion, tenth / 10.0, 0.12);
      poses[tenth] = spoor_maze_motion_get_pose (motion, SPOOR_PLAYER, 0);
      cairo_surface_destroy (spoor_test_draw (&scene, 16));
    }
  g_assert_false (spoor_maze_motion_advance (motion, 1, 0));
  return types;
}

static void
test_pieces_are_animated (void)
{
  SpoorPose poses[11];

  g_assert_cmphex (animate ("rR", "RR", poses), ==, 1 << SPOOR_ANIMATION_OPEN);
  g_assert_cmphex (animate ("R", "R", poses), ==, 1 << SPOOR_ANIMATION_REFUSAL);
  g_assert_cmphex (animate ("s.G", "R", poses), ==, 1 << SPOOR_ANIMATION_TOGGLE);
  g_assert_cmphex (animate ("0", "RA", poses), ==, 1 << SPOOR_ANIMATION_THROW | 1 << SPOOR_ANIMATION_NOISE);
  g_assert_cmphex (animate ("x", "R", poses), ==, 1 << SPOOR_ANIMATION_ALARM);
  g_assert_cmphex (animate ("O...O", "R", poses), ==, 1 << SPOOR_ANIMATION_PORTAL);
  for (int tenth = 0; tenth <= 10; tenth++)
    g_assert_true (tenth < 5 ? poses[tenth].at.x <= 2.5 : poses[tenth].at.x == 6.5);
}

/* A frame between turns may reuse the last board, but never a stale one. */
static void
test_kept_board_follows_state (void)
{
  g_autoptr (SpoorMazeLevel) level = make_kit_room ("srR.x^G");
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (&level->base, 0, NULL);
  SpoorMove right = spoor_maze_move (0, SPOOR_RIGHT);

  for (int turn = 0; turn < 4; turn++)
    {
      SpoorScene scene = spoor_scene_of (&level->base, SPOOR_SCENE_PLAY);
      g_autoptr (SpoorMazeMotion) motion = NULL;
      g_autoptr (SpoorTestFrame) fresh = NULL, kept = NULL;

      spoor_timeline_play (timeline, &right);
      scene.state = spoor_timeline_get_end (timeline);
      fresh = spoor_test_draw (&scene, TILE);
      motion = spoor_maze_motion_new (level, (const SpoorMazeState *) scene.state);
      scene.motion = motion;
      cairo_surface_destroy (spoor_test_draw (&scene, TILE));
      kept = spoor_test_draw (&scene, TILE);
      g_assert_cmpint (spoor_test_count_differences (fresh, kept), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/pieces/the-kit-is-told-apart-without-colour", test_kit_differs_without_colour);
  g_test_add_func ("/render/pieces/every-picture-shows-when-it-is-inactive",
                   test_every_picture_has_two_states);
  g_test_add_func ("/render/pieces/the-kit-s-icons-differ", test_kit_icons_differ);
  g_test_add_func ("/render/pieces/a-look-follows-from-the-rules", test_look_follows_from_rules);
  g_test_add_func ("/render/pieces/the-last-of-64-types-draws-as-the-first", test_last_of_many_types);
  g_test_add_func ("/render/pieces/a-thin-wall-lies-on-its-edge", test_thin_wall_lies_on_edge);
  g_test_add_func ("/render/pieces/an-actor-hides-no-thing", test_actor_hides_no_thing);
  g_test_add_func ("/render/pieces/doors-portals-and-throws-are-animated", test_pieces_are_animated);
  g_test_add_func ("/render/pieces/a-kept-board-follows-the-state", test_kept_board_follows_state);
  g_test_add_func ("/render/moods/outlines-and-moods-differ", test_outlines_and_moods_differ);
  g_test_add_func ("/render/moods/a-mode-s-name-means-nothing", test_mode_name_means_nothing);
  return g_test_run ();
}
