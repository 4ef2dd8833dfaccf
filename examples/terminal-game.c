/* A maze game for the terminal, on libspoor.
 *
 *     cc terminal-game.c $(pkg-config --cflags --libs spoor) -o terminal-game
 *     ./terminal-game FILE
 *
 * Type w, a, s and d to move, a dot to wait, ? for the enemies' reasons or q to quit, and then Enter. */
#include <spoor.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char
look_at (const SpoorSim *sim, int x, int y)
{
  SpoorSimPlayer player;
  SpoorSimEnemy enemy;

  for (int i = 0; spoor_sim_get_enemy (sim, i, &enemy); i++)
    if (enemy.x == x && enemy.y == y)
      return 'E';
  for (int i = 0; spoor_sim_get_player (sim, i, &player); i++)
    if (player.x == x && player.y == y)
      return '@';
  if (spoor_sim_get_tile (sim, x, y) == '.')
    return spoor_sim_has_dot (sim, x, y) ? '.' : ' ';
  return spoor_sim_get_tile (sim, x, y);
}

static void
draw (const SpoorSim *sim)
{
  SpoorSimPlayer player;

  for (int y = 0; y < spoor_sim_get_height (sim); y++)
    {
      for (int x = 0; x < spoor_sim_get_width (sim); x++)
        putchar (look_at (sim, x, y));
      putchar ('\n');
    }
  spoor_sim_get_player (sim, 0, &player);
  printf ("Turn %d, score %d, lives %d\n", spoor_sim_get_turn (sim), (int) player.score, player.lives);
}

static void
explain (const SpoorSim *sim)
{
  for (int i = 0; i < spoor_sim_count_enemies (sim); i++)
    {
      char *reasons = spoor_sim_explain (sim, i);

      fputs (reasons != NULL ? reasons : "It has not moved yet.\n", stdout);
      free (reasons);
    }
}

/* Returns false if the player quits. */
static bool
play (SpoorSim *sim)
{
  static const char keys[] = "wsad."; /* in the order of SpoorSimDirection */

  draw (sim);
  while (spoor_sim_get_status (sim) == SPOOR_SIM_PLAYING)
    {
      int key = getchar ();
      const char *found = key > 0 ? strchr (keys, key) : NULL;

      if (key == EOF || key == 'q')
        return false;
      if (key == '?')
        explain (sim);
      else if (key == '\n')
        draw (sim);
      else if (found != NULL)
        spoor_sim_step (sim, &(SpoorSimDirection){ (SpoorSimDirection) (found - keys) }, 1);
    }
  draw (sim);
  puts (spoor_sim_get_status (sim) == SPOOR_SIM_LOST ? "You lost." : "You made it!");
  return true;
}

int
main (int argc, char **argv)
{
  char *error = NULL;
  SpoorLevels *levels = argc == 2 ? spoor_levels_open (argv[1], &error) : NULL;
  bool goes_on = levels != NULL;

  for (int i = 0; goes_on && i < spoor_levels_count (levels); i++)
    if (strcmp (spoor_levels_get_kind (levels, i), "maze") == 0)
      {
        SpoorSim *sim = spoor_sim_new (levels, i, NULL, &error);

        puts (spoor_levels_get_name (levels, i));
        goes_on = sim != NULL && play (sim);
        spoor_sim_free (sim);
      }
  spoor_levels_free (levels);
  if (argc == 2 && error == NULL)
    return EXIT_SUCCESS;
  fprintf (stderr, "%s\n", error != NULL ? error : "usage: terminal-game FILE");
  free (error);
  return EXIT_FAILURE;
}
