/* The games as nearly empty rooms that can already be won. */
#include <glib/gi18n-lib.h>

#include "edit/maze/editor.h"
#include "maze/level/legend.h"

typedef struct
{
  int width;
  int height;
  SpoorTerrain prize;
  SpoorMazeSettings settings;
} Game;

static const Game games[] = {
  { 15, 11, SPOOR_ITEM, { SPOOR_GOAL_RETRIEVE, .lives = 1, .grace = 8, .trail = true } },
  { 19,
    13,
    SPOOR_GOLD,
    { SPOOR_GOAL_COLLECT, .lives = 3, .grace = 8, .turns_per_second = 5, .respawn = true } },
  { 21,
    15,
    SPOOR_GEM,
    { SPOOR_GOAL_COLLECT, .lives = 3, .grace = 16, .turns_per_second = 8, .wrap = true, .respawn = true } },
  { 19,
    13,
    SPOOR_CANDY,
    { SPOOR_GOAL_SCORE, SPOOR_PENALTY_POINT, .lives = 1, .grace = 8, .turn_limit = 240,
      .turns_per_second = 4 } },
};

static SpoorLevel *
make_room (const SpoorTemplate *template)
{
  const Game *game = &games[template->variant];
  SpoorMazeLevel *level = spoor_maze_level_new (game->width, game->height, SPOOR_WALL);

  level->settings = game->settings;
  level->settings.theme = template->variant;
  spoor_maze_fill_area (level, (SpoorArea){ 1, 1, game->width - 2, game->height - 2 }, SPOOR_FLOOR);
  spoor_grid_set (&level->grid, (SpoorTile){ game->width - 2, game->height - 2 }, game->prize);
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  if (game->settings.goal == SPOOR_GOAL_SCORE)
    spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ game->width - 2, 1 })->facing = SPOOR_LEFT;
  return &level->base;
}

/* Rows in the letters of the kit. */
static SpoorMazeLevel *
draw_from_kit (const char *const *rows)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();
  SpoorMazeLevel *level =
      spoor_maze_level_new ((int) strlen (rows[0]), (int) g_strv_length ((char **) rows), SPOOR_WALL);

  for (int y = 0; y < level->grid.height; y++)
    for (int x = 0; x < level->grid.width; x++)
      spoor_grid_set (&level->grid, (SpoorTile){ x, y },
                      spoor_maze_adopt_type (level, kit, spoor_maze_find_letter (kit, rows[y][x])));
  return level;
}

static void
add_enemy (SpoorMazeLevel *level, const char *brain, SpoorTile at, SpoorDirection facing)
{
  SpoorActor *enemy = spoor_maze_add_actor (level, SPOOR_ENEMY, at);

  spoor_actor_set_brain (enemy, brain);
  enemy->facing = facing;
}

static SpoorLevel *
make_heist (const SpoorTemplate *template)
{
  static const char *const rows[] = {
    "#################",
    "#...#.......#...#",
    "#...#.......#...#",
    "#...........R..>#",
    "#...#..###..#...#",
    "#0..#..###..#...#",
    "#####..###..#####",
    "#####.......#####",
    "#####......r#####",
    "#################",
    NULL,
  };
  SpoorMazeLevel *level = draw_from_kit (rows);
  const GPtrArray *actions = spoor_kit_get_actions ();

  level->settings.theme = SPOOR_THEME_HEIST;
  level->settings.goal = SPOOR_GOAL_ESCAPE;
  spoor_maze_adopt_action (level, spoor_kit_get (), actions->pdata[actions->len - 1]);
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  add_enemy (level, "guard", (SpoorTile){ 11, 1 }, SPOOR_DOWN);
  return &level->base;
}

static SpoorLevel *
make_haunt (const SpoorTemplate *template)
{
  static const char *const rows[] = {
    "#################", "#o*************o#", "#*###*#####*###*#", "#*****.....*****#",
    "###*#.##N##.#*###", "uu.*#.#nnn#.#*.uu", "###*#.#####.#*###", "#*****.....*****#",
    "#*###*#####*###*#", "#o******.******o#", "#################", NULL,
  };
  SpoorMazeLevel *level = draw_from_kit (rows);

  level->settings = (SpoorMazeSettings){ SPOOR_GOAL_COLLECT,
                                         .theme = SPOOR_THEME_ARCADE,
                                         .lives = 3,
                                         .grace = 8,
                                         .turns_per_second = 8,
                                         .wrap = true,
                                         .respawn = true,
                                         .regroup = true };
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 8, 9 });
  add_enemy (level, "ghost-chaser", (SpoorTile){ 8, 5 }, SPOOR_UP);
  return &level->base;
}

const SpoorTemplate spoor_maze_templates[] = {
  { "labyrinth", N_ ("Labyrinth"), N_ ("Fetch the item past a guardian that follows your trail"), make_room,
    SPOOR_THEME_LABYRINTH },
  { "mine", N_ ("Mine"), N_ ("Dig for gold among breeds of spider"), make_room, SPOOR_THEME_MINE },
  { "arcade", N_ ("Arcade"), N_ ("Clear the gems while four eyes swap roles"), make_room,
    SPOOR_THEME_ARCADE },
  { "playground", N_ ("Playground"), N_ ("Race your friends for candy, unseen by the seeker"), make_room,
    SPOOR_THEME_PLAYGROUND },
  { "heist", N_ ("Heist"), N_ ("Steal the key and slip past a guard who searches"), make_heist },
  { "haunt", N_ ("Haunt"), N_ ("Ghosts with a pen, pellets and tunnels"), make_haunt },
  { NULL },
};
