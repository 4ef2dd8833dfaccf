#include "support/mazes.h"

#include "kinds/kinds.h"
#include "maze/brain/rules.h"

SpoorMazeLevel *
spoor_test_maze (const char *rows, const char *json)
{
  g_auto (GStrv) lines = g_strsplit (rows, " ", -1);
  g_autofree char *members = g_strdelimit (g_strdup (json != NULL ? json : ""), "'", '"');
  g_autofree char *plain = g_strdelimit (g_strjoinv ("\", \"", lines), "PE", '.');
  g_autofree char *text = g_strdup_printf ("{%s\"tiles\": [\"%s\"]%s%s}",
                                           strstr (members, "\"spoor\"") == NULL ? "\"spoor\": 1, " : "",
                                           plain, *members != '\0' ? ", " : "", members);
  g_autoptr (GError) error = NULL;
  SpoorMazeLevel *level = (SpoorMazeLevel *) spoor_level_parse (text, &error);

  g_assert_no_error (error);
  for (int y = 0; lines[y] != NULL; y++)
    for (int x = 0; lines[y][x] != '\0'; x++)
      {
        if (lines[y][x] == 'P' && strstr (members, "\"players\":") == NULL)
          spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ x, y });
        if (lines[y][x] == 'E' && strstr (members, "\"enemies\":") == NULL)
          spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, (SpoorTile){ x, y }), "it");
      }
  return level;
}

static int
below (GRand *dice, int limit)
{
  return g_rand_int_range (dice, 0, limit);
}

static SpoorTile
place_on (SpoorMazeLevel *level, GRand *dice, SpoorTerrain terrain)
{
  SpoorTile tile;

  tile.x = below (dice, level->grid.width);
  tile.y = below (dice, level->grid.height - 1);
  spoor_grid_set (&level->grid, tile, terrain);
  return tile;
}

static void
add_random_rule (SpoorBrain *brain, GRand *dice)
{
  g_autofree char *name = g_strdup_printf ("Rule %u", brain->rules->len + 1);
  SpoorRule *rule = spoor_brain_add_rule (brain, name, below (dice, SPOOR_DO_APPROACH));

  for (int i = below (dice, 3); i > 0; i--)
    {
      SpoorConditionType type = below (dice, SPOOR_WHEN_UNTIL);
      SpoorParameterType parameter = spoor_conditions[type].parameter;

      SpoorCondition condition = { type, below (dice, parameter == SPOOR_PARAMETER_FLAG ? 2 : 7) };

      condition.off = parameter == SPOOR_PARAMETER_CYCLE ? 1 + below (dice, 4) : 0;
      spoor_conditions_put (&rule->when, &condition);
    }
  rule->target = below (dice, 3) == 0 ? SPOOR_TARGET_PLAYER : below (dice, SPOOR_TARGET_NONE);
  rule->target += rule->target == SPOOR_TARGET_NEAREST;
  rule->tile.x = below (dice, 12) - 1;
  rule->tile.y = below (dice, 12) - 1;
  rule->ahead = below (dice, 2) == 0 ? 0 : below (dice, 7) - 3;
  rule->partner = g_strdup (g_rand_boolean (dice) ? "a" : "b");
  rule->pick = below (dice, 2);
  rule->pause = 1 + below (dice, 3);
}

static void
add_random_brain (SpoorMazeLevel *level, GRand *dice, const char *name)
{
  static const int speeds[] = { 0, 50, 60, 100, 100, 167, 200 };
  g_autoptr (SpoorBrain) brain = spoor_brain_new (name);

  brain->speed = speeds[below (dice, G_N_ELEMENTS (speeds))];
  brain->hearing = below (dice, 8);
  if (g_rand_boolean (dice))
    g_array_append_vals (brain->speed_ups, &(SpoorSpeedUp){ below (dice, 20), 120, NULL }, 1);
  for (int i = 1; i < SPOOR_N_DIRECTIONS; i++)
    {
      int other = below (dice, i + 1);

      brain->order[i] = brain->order[other];
      brain->order[other] = i;
    }
  brain->sight.shape = below (dice, 3);
  if (brain->sight.shape != SPOOR_SIGHT_NONE)
    {
      brain->sight.angle = spoor_cone_angles[below (dice, G_N_ELEMENTS (spoor_cone_angles))];
      brain->sight.range = below (dice, 9) - 1;
      brain->sight.every = 1 + below (dice, 3);
      brain->sight.every_tracking = 1 + below (dice, 2);
      brain->sight.tracks_exit = g_rand_boolean (dice);
    }
  for (int i = 1 + below (dice, 5); i > 0; i--)
    add_random_rule (brain, dice);
  spoor_maze_put_brain (level, brain);
}

static const char *
pick_brain (GRand *dice)
{
  g_autoptr (GPtrArray) presets = g_ptr_array_new ();

  if (g_rand_boolean (dice))
    return g_rand_boolean (dice) ? "a" : "b";
  for (guint i = 0; i < spoor_brain_get_presets ()->len; i++)
    if (spoor_brain_get_version (spoor_brain_get_presets ()->pdata[i]) == 1)
      g_ptr_array_add (presets, spoor_brain_get_presets ()->pdata[i]);
  return ((const SpoorBrain *) presets->pdata[below (dice, (int) presets->len)])->name;
}

static void
add_random_enemy (SpoorMazeLevel *level, GRand *dice)
{
  SpoorActor *enemy = spoor_maze_add_actor (level, SPOOR_ENEMY, place_on (level, dice, SPOOR_FLOOR));
  int n_checkpoints = (int) spoor_maze_count_actors (level, SPOOR_CHECKPOINT);
  int n_roles = 1 + below (dice, 2);

  enemy->facing = below (dice, SPOOR_N_DIRECTIONS + 1);
  enemy->switch_every = 1 + below (dice, 6);
  enemy->brains = g_new0 (char *, n_roles + 1);
  for (int i = 0; i < n_roles; i++)
    enemy->brains[i] = g_strdup (pick_brain (dice));
  if (n_checkpoints == 0 || g_rand_boolean (dice))
    return;
  enemy->route = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = below (dice, 4); i > 0; i--)
    g_array_append_vals (enemy->route, &(int){ below (dice, n_checkpoints) }, 1);
}

static void
set_random_settings (SpoorMazeSettings *settings, GRand *dice)
{
  settings->goal = below (dice, 4);
  settings->penalty = below (dice, 4) == 0;
  settings->theme = below (dice, SPOOR_THEME_HEIST);
  settings->lives = 1 + below (dice, 4);
  settings->grace = below (dice, 6);
  settings->turn_limit = g_rand_boolean (dice) ? 0 : 20 + below (dice, 40);
  settings->trail = g_rand_boolean (dice);
  settings->wrap = g_rand_boolean (dice);
  settings->respawn = g_rand_boolean (dice);
}

SpoorMazeLevel *
spoor_test_random_maze (guint32 seed)
{
  static const SpoorTerrain goals[] = { SPOOR_ITEM, SPOOR_EXIT, SPOOR_GEM, SPOOR_CANDY };
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  int width = 5 + below (dice, 7);
  SpoorMazeLevel *level = spoor_maze_level_new (width, 5 + below (dice, 5), SPOOR_FLOOR);

  level->base.seed = g_rand_int (dice);
  set_random_settings (&level->settings, dice);
  for (gsize i = spoor_grid_count_tiles (&level->grid) / 2; i > 0; i--)
    place_on (level, dice, below (dice, 3) > 0 ? SPOOR_WALL : below (dice, SPOOR_EXIT));
  add_random_brain (level, dice, "a");
  add_random_brain (level, dice, "b");
  for (int i = below (dice, 4); i > 0; i--)
    {
      GArray *looks =
          spoor_maze_add_actor (level, SPOOR_CHECKPOINT, place_on (level, dice, SPOOR_FLOOR))->looks;

      for (int look = below (dice, 3); look > 0; look--)
        g_array_append_vals (looks, &(SpoorDirection){ below (dice, SPOOR_N_DIRECTIONS) }, 1);
    }
  for (int i = below (dice, 3) > 0 ? 1 : 1 + below (dice, SPOOR_MAX_PLAYERS); i > 0; i--)
    {
      SpoorActor *player = spoor_maze_add_actor (level, SPOOR_PLAYER, place_on (level, dice, SPOOR_FLOOR));

      player->facing = below (dice, SPOOR_N_DIRECTIONS);
    }
  for (int i = 1 + below (dice, 3); i > 0; i--)
    add_random_enemy (level, dice);

  /* Nothing else is placed in the last row. */
  spoor_grid_set (&level->grid, (SpoorTile){ below (dice, width), level->grid.height - 1 },
                  goals[level->settings.goal]);
  return level;
}

GArray *
spoor_test_random_moves (const SpoorMazeLevel *level, guint32 seed, guint count)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  GArray *moves = g_array_set_size (spoor_moves_new (), count);

  for (guint turn = 0; turn < count; turn++)
    for (guint player = 0; player < spoor_maze_count_actors (level, SPOOR_PLAYER); player++)
      spoor_move_set_choice (&g_array_index (moves, SpoorMove, turn), player,
                             below (dice, level->action != NULL ? SPOOR_N_CHOICES : SPOOR_CHOICE_ACT));
  return moves;
}

static bool
is_inside (const SpoorGrid *grid, SpoorTile tile)
{
  return spoor_area_contains ((SpoorArea){ 1, 1, grid->width - 2, grid->height - 2 }, tile);
}

SpoorMazeLevel *
spoor_test_corridors (int width, int height, guint32 seed, int loops, SpoorTerrain fill)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  SpoorMazeLevel *level = spoor_maze_level_new (width, height, SPOOR_WALL);
  SpoorGrid *grid = &level->grid;

  g_array_append_vals (stack, &(SpoorTile){ 1, 1 }, 1);
  while (stack->len > 0)
    {
      SpoorTile at = g_array_index (stack, SpoorTile, stack->len - 1);
      guint depth = stack->len;
      int first = below (dice, SPOOR_N_DIRECTIONS);

      spoor_grid_set (grid, at, fill);
      for (int i = 0; i < SPOOR_N_DIRECTIONS && stack->len == depth; i++)
        {
          SpoorDirection direction = (first + i) % SPOOR_N_DIRECTIONS;
          SpoorTile next = spoor_tile_ahead (at, direction, 2);

          if (is_inside (grid, next) && spoor_grid_get (grid, next) == SPOOR_WALL)
            {
              spoor_grid_set (grid, spoor_tile_ahead (at, direction, 1), fill);
              g_array_append_val (stack, next);
            }
        }
      if (stack->len == depth)
        g_array_set_size (stack, depth - 1);
    }
  for (int y = 1; y < ((height - 1) & ~1); y++)
    for (int x = 1 + y % 2; x < ((width - 1) & ~1); x += 2)
      if (below (dice, 100) < loops)
        spoor_grid_set (grid, (SpoorTile){ x, y }, fill);
  return level;
}

SpoorMazeLevel *
spoor_test_arcade (guint32 seed)
{
  static const char *const roles[] = { "eye-chaser", "eye-ambusher", "eye-random", "eye-shy" };
  SpoorMazeLevel *level = spoor_test_corridors (40, 40, seed, 35, SPOOR_GEM);

  level->settings.theme = SPOOR_THEME_ARCADE;
  level->settings.goal = SPOOR_GOAL_COLLECT;
  level->settings.lives = SPOOR_MAX_LIVES;
  level->settings.respawn = true;
  spoor_grid_set (&level->grid, spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 19, 19 })->at,
                  SPOOR_FLOOR);
  for (int i = 0; i < 4; i++)
    {
      SpoorActor *eye =
          spoor_maze_add_actor (level, SPOOR_ENEMY, (SpoorTile){ i % 2 == 0 ? 1 : 37, i < 2 ? 1 : 37 });

      eye->switch_every = 120;
      eye->brains = g_new0 (char *, 5);
      for (int role = 0; role < 4; role++)
        eye->brains[role] = g_strdup (roles[(i + role) % 4]);
    }
  return level;
}

SpoorTerrain
spoor_test_kit_type (SpoorMazeLevel *level, const char *name)
{
  return spoor_maze_adopt_type (level, spoor_kit_get (), spoor_maze_find_type (spoor_kit_get (), name));
}

SpoorMazeLevel *
spoor_test_case (const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/cases/%s.spoor", g_getenv ("G_TEST_SRCDIR"), name);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorPack) pack = spoor_pack_load (path, &error);

  g_assert_no_error (error);
  return spoor_maze_level (spoor_level_ref (spoor_pack_get_level (pack, 0)));
}
