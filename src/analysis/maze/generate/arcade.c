/* A harder arcade has more eyes, cleverer ones, and fewer turnings by which to dodge them. */
#include <glib/gi18n-lib.h>

#include "analysis/maze/generate/lattice.h"

#define TURNS_PER_SECOND 8
#define TURNS_PER_ROLE (15 * TURNS_PER_SECOND)
#define N_ROLES 4

static const char *const roles[N_ROLES] = { "eye-chaser", "eye-ambusher", "eye-random", "eye-shy" };

/* By difficulty: the eyes that swap roles, then those that never do. */
static const struct
{
  int n_swapping;
  const char *others[4];
} casts[SPOOR_MAX_DIFFICULTY] = {
  { 0, { "eye-shy" } },
  { 0, { "eye-shy", "eye-random" } },
  { 2 },
  { 3 },
  { 4 },
  { 3, { "eye-smart" } },
  { 4, { "eye-smart" } },
  { 4, { "eye-smart", "eye-flanker" } },
  { 4, { "eye-smart", "eye-flanker", "eye-ambusher" } },
  { 4, { "eye-smart", "eye-flanker", "eye-ambusher", "eye-smart" } },
};

static void
lay_out (SpoorLattice *lattice, const SpoorRecipe *recipe, SpoorLuck *luck)
{
  SpoorLines *columns = &lattice->columns;
  int half;

  /* The two middle columns have a wall between them, of one tile or two. */
  spoor_lines_spread (columns, 1, (recipe->size.width - 3) / 2, 50, luck);
  half = columns->count;
  for (int i = half - 1; i >= 0; i--)
    columns->places[columns->count++] = recipe->size.width - 1 - columns->places[i];
  spoor_lines_spread (&lattice->rows, 1, recipe->size.height - 2, 35, luck);
  spoor_lattice_join_all (lattice);
  spoor_lattice_thin (lattice, 35 + 2 * recipe->difficulty, 2, luck);
}

/* Eyes start along the top, from the middle outwards, and then a row lower. */
static SpoorActor *
add_eye (SpoorMazeLevel *level, const SpoorLattice *lattice, const char *brain)
{
  int number = (int) spoor_maze_count_actors (level, SPOOR_ENEMY);
  int place = number % lattice->columns.count;
  int half = lattice->columns.count / 2;
  SpoorTile junction = { place % 2 == 0 ? half - 1 - place / 2 : half + place / 2,
                         number / lattice->columns.count };

  return spoor_draft_add_enemy (level, spoor_lattice_get_tile (lattice, junction), brain);
}

static void
add_eyes (SpoorMazeLevel *level, const SpoorLattice *lattice, int difficulty)
{
  for (int i = 0; i < casts[difficulty - 1].n_swapping; i++)
    {
      SpoorActor *eye = add_eye (level, lattice, roles[i]);

      g_strfreev (eye->brains);
      eye->brains = g_new0 (char *, N_ROLES + 1);
      eye->switch_every = TURNS_PER_ROLE;
      for (int role = 0; role < N_ROLES; role++)
        eye->brains[role] = g_strdup (roles[(i + role) % N_ROLES]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (casts[0].others) && casts[difficulty - 1].others[i] != NULL; i++)
    add_eye (level, lattice, casts[difficulty - 1].others[i]);
}

static SpoorMazeLevel *
draw (const SpoorRecipe *recipe, SpoorLuck *luck)
{
  SpoorMazeLevel *level =
      spoor_draft_new (recipe, SPOOR_WALL, _ ("Arcade"),
                       _ ("The eyes never turn back, and the tunnel leads to the other side."));
  SpoorLattice lattice = { .is_mirrored = true };
  int right = recipe->size.width - 1;
  SpoorTile start;
  int tunnel;

  level->settings.theme = SPOOR_THEME_ARCADE;
  level->settings.goal = SPOOR_GOAL_COLLECT;
  level->settings.turns_per_second = TURNS_PER_SECOND;
  level->settings.lives = recipe->difficulty <= 5 ? 3 : 2;
  level->settings.grace = 2 * TURNS_PER_SECOND;
  level->settings.respawn = level->settings.wrap = true;
  lay_out (&lattice, recipe, luck);
  spoor_lattice_carve (&lattice, level, SPOOR_GEM);

  tunnel = lattice.rows.places[lattice.rows.count / 2];
  spoor_grid_set (&level->grid, (SpoorTile){ 0, tunnel }, SPOOR_FLOOR);
  spoor_grid_set (&level->grid, (SpoorTile){ right, tunnel }, SPOOR_FLOOR);
  for (int corner = 0; corner < 4; corner++)
    spoor_grid_set (&level->grid,
                    (SpoorTile){ corner % 2 == 0 ? 1 : right - 1, corner < 2 ? 1 : recipe->size.height - 2 },
                    SPOOR_HEART);
  start =
      spoor_lattice_get_tile (&lattice, (SpoorTile){ lattice.columns.count / 2 - 1, lattice.rows.count - 1 });
  spoor_grid_set (&level->grid, start, SPOOR_FLOOR);
  spoor_grid_set (&level->grid, (SpoorTile){ right - start.x, start.y }, SPOOR_FLOOR);
  spoor_maze_add_actor (level, SPOOR_PLAYER, start);
  add_eyes (level, &lattice, recipe->difficulty);
  return level;
}

SpoorLevel *
spoor_generate_arcade (const SpoorRecipe *recipe, GCancellable *cancellable)
{
  return spoor_draft_until_won (draw, recipe, cancellable);
}
