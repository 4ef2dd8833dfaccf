/* The four games as empty rooms that can already be won. */
#include <glib/gi18n-lib.h>

#include "edit/maze/editor.h"

typedef struct
{
  int width;
  int height;
  SpoorTerrain prize;
  SpoorMazeSettings settings;
} Game;

static const Game games[SPOOR_N_THEMES] = {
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

const SpoorTemplate spoor_maze_templates[] = {
  { "labyrinth", N_ ("Labyrinth"), N_ ("Fetch the item past a guardian that follows your trail"), make_room,
    SPOOR_THEME_LABYRINTH },
  { "mine", N_ ("Mine"), N_ ("Dig for gold among breeds of spider"), make_room, SPOOR_THEME_MINE },
  { "arcade", N_ ("Arcade"), N_ ("Clear the gems while four eyes swap roles"), make_room,
    SPOOR_THEME_ARCADE },
  { "playground", N_ ("Playground"), N_ ("Race your friends for candy, unseen by the seeker"), make_room,
    SPOOR_THEME_PLAYGROUND },
  { NULL },
};
