/* libspoor: runs Spoor's levels, with the very rules and brains that the editor debugs.
 *
 * Open a file as SpoorLevels, start a SpoorSim on one of its levels, and step it. Every index counts from 0.
 *
 * Ownership: a `char *` that a function returns or sets is the caller's, to release with free(). A
 * `const char *` is the library's, and is good until the sim or the levels that it came from are freed. All
 * text is UTF-8. On failure a function sets `*error` to a message for people, if `error` is not NULL.
 *
 * Threads: SpoorLevels never change and may be shared. A SpoorSim serves one thread at a time. */
#ifndef SPOOR_H
#define SPOOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

  /* The levels of one file: a pack, or a level on its own. */
  typedef struct SpoorLevels SpoorLevels;

  /* One game of one level. */
  typedef struct SpoorSim SpoorSim;

  typedef enum
  {
    SPOOR_SIM_PLAYING,
    SPOOR_SIM_WON,
    SPOOR_SIM_LOST,
    SPOOR_SIM_FINISHED,
  } SpoorSimStatus;

  typedef enum
  {
    SPOOR_SIM_UP,
    SPOOR_SIM_DOWN,
    SPOOR_SIM_LEFT,
    SPOOR_SIM_RIGHT,
    SPOOR_SIM_NONE, /* a wait, or no facing */
  } SpoorSimDirection;

/* As a move for spoor_sim_step(): the player's action, which in a level without one is a wait. */
#define SPOOR_SIM_ACTION ((SpoorSimDirection) (SPOOR_SIM_NONE + 1))

  typedef struct
  {
    double x; /* a tile in a maze, a pixel on a course */
    double y;
    SpoorSimDirection facing;
    int lives; /* on a course, the moves left */
    int64_t score;
    const char *properties; /* JSON, or NULL */
  } SpoorSimPlayer;

  typedef struct
  {
    int x;
    int y;
    SpoorSimDirection facing;
    int sees; /* a player, or -1 */
    const char *title;
    const char *brain;      /* the name of the one that it has this turn */
    const char *rule;       /* that decided its last step of this turn, or NULL */
    const char *properties; /* JSON, or NULL */
  } SpoorSimEnemy;

  typedef enum
  {
    SPOOR_SIM_OF_LEVEL,
    SPOOR_SIM_OF_EACH_PLAYER,
    SPOOR_SIM_OF_EACH_ENEMY,
  } SpoorSimOwner;

  typedef struct
  {
    const char *name;
    SpoorSimOwner each;
    int max;
    bool is_timer;
    bool is_shown; /* to the player */
  } SpoorSimCounter;

  /* Such as "0.1.0". */
  const char *spoor_version (void);

  /* These read a .spoor or .spoorpack, from a file or from memory, or return NULL. */
  SpoorLevels *spoor_levels_open (const char *path, char **error);
  SpoorLevels *spoor_levels_parse (const void *data, size_t size, char **error);
  void spoor_levels_free (SpoorLevels *levels);

  int spoor_levels_count (const SpoorLevels *levels);

  /* These return NULL if there is no such level. The kind is "maze" or "course". */
  const char *spoor_levels_get_name (const SpoorLevels *levels, int level);
  const char *spoor_levels_get_kind (const SpoorLevels *levels, int level);

  /* The level's `properties` as JSON, or NULL. */
  const char *spoor_levels_get_properties (const SpoorLevels *levels, int level);

  /* Starts a game, or returns NULL for a level that is missing or cannot run. With a NULL `seed` it uses the
   * level's own. The sim may outlive the levels. */
  SpoorSim *spoor_sim_new (const SpoorLevels *levels, int level, const uint64_t *seed, char **error);

  /* Returns a game that goes on from the same point by itself: for undo, or for looking ahead. It shares the
   * first one's caches, and may still go to another thread. */
  SpoorSim *spoor_sim_copy (const SpoorSim *sim);
  void spoor_sim_free (SpoorSim *sim);

  /* Plays one turn of a maze, with a move for each player; those past `n_moves` wait. Returns false, and does
   * nothing, on a course or once the game is over. */
  bool spoor_sim_step (SpoorSim *sim, const SpoorSimDirection *moves, int n_moves);

  /* Plays turns written as on the command line, until they or the game end: "RRD." for the first player of a
   * maze, or "y,heading,speed;heading,speed" on a course. Returns false, and does nothing, for bad text. */
  bool spoor_sim_play (SpoorSim *sim, const char *moves, char **error);

  SpoorSimStatus spoor_sim_get_status (const SpoorSim *sim);

  /* The number of turns played. */
  int spoor_sim_get_turn (const SpoorSim *sim);

  /* In tiles, or on a course in pixels. */
  int spoor_sim_get_width (const SpoorSim *sim);
  int spoor_sim_get_height (const SpoorSim *sim);

  /* A tile as it is now, as one of the letters # . : $ = % * c h ! and >. Off the grid, and on a course, it
   * is #. A level's own type has the letter of the built-in one that it is like. */
  char spoor_sim_get_tile (const SpoorSim *sim, int x, int y);

  /* The name of its type, such as "wall" or "Red door": "floor" once it is taken, and while it is inactive.
   */
  const char *spoor_sim_get_tile_name (const SpoorSim *sim, int x, int y);

  /* Whether a dot of a player's trail lies on a tile. */
  bool spoor_sim_has_dot (const SpoorSim *sim, int x, int y);

  /* A course has one player, its piece, and no enemies. The getters return false if there is no such actor.
   */
  int spoor_sim_count_players (const SpoorSim *sim);
  int spoor_sim_count_enemies (const SpoorSim *sim);
  bool spoor_sim_get_player (const SpoorSim *sim, int index, SpoorSimPlayer *player);
  bool spoor_sim_get_enemy (const SpoorSim *sim, int index, SpoorSimEnemy *enemy);

  /* NULL if its brain has no modes, or there is no such enemy. */
  const char *spoor_sim_get_enemy_mode (const SpoorSim *sim, int index);

  /* The name is NULL in a level with no action. A player can act who has all that it needs. */
  const char *spoor_sim_get_action_name (const SpoorSim *sim);
  bool spoor_sim_can_act (const SpoorSim *sim, int player);

  /* `owner` is a player or an enemy for a counter that each has, and is otherwise ignored. The count is -1 if
   * there is no such counter or owner. */
  int spoor_sim_count_counters (const SpoorSim *sim);
  bool spoor_sim_get_counter (const SpoorSim *sim, int index, SpoorSimCounter *counter);
  int spoor_sim_get_count (const SpoorSim *sim, int index, int owner);

  /* Why an enemy did what it did in the last turn. For each step there is a sentence on one line, and then an
   * indented line for each rule and each direction. Returns NULL before the first turn, or if there is no
   * such enemy. */
  char *spoor_sim_explain (const SpoorSim *sim, int enemy);

#ifdef __cplusplus
}
#endif

#endif
