/* What a maze defines beside its brains: tile types, counters and the player's action. A pack may define
 * brains, types and counters for all its mazes. It keeps them in a maze with no actors, which each level has
 * as `base.shared`, and which is changed with these same functions. */
#pragma once

#include "maze/level/level.h"

#define SPOOR_NO_COUNTER (-1)

/* Counters and the action are immutable once shared. */
SpoorCounter *spoor_counter_new (const char *name);
SpoorCounter *spoor_counter_copy (const SpoorCounter *counter);
SpoorCounter *spoor_counter_ref (const SpoorCounter *counter);
void spoor_counter_unref (SpoorCounter *counter);

SpoorPlayerAction *spoor_player_action_new (const char *name);
SpoorPlayerAction *spoor_player_action_copy (const SpoorPlayerAction *action);
SpoorPlayerAction *spoor_player_action_ref (const SpoorPlayerAction *action);
void spoor_player_action_unref (SpoorPlayerAction *action);
void spoor_player_action_visit (const SpoorPlayerAction *action, const SpoorVisitor *visitor);

/* By exact name or letter: SPOOR_NO_TERRAIN or SPOOR_NO_COUNTER if there is none. A name may be NULL. */
SpoorTerrain spoor_maze_find_type (const SpoorMazeLevel *level, const char *name);
SpoorTerrain spoor_maze_find_letter (const SpoorMazeLevel *level, char letter);
int spoor_maze_find_counter (const SpoorMazeLevel *level, const char *name);
SpoorTypeSet spoor_maze_find_types (const SpoorMazeLevel *level, GStrv names);

/* A letter that no type has: `wanted` if it is free, and 0 if none is. */
char spoor_maze_find_free_letter (const SpoorMazeLevel *level, char wanted);

/* Takes a reference to a type, in place of the one with its letter or else with its name, neither of which
 * may be a built-in one's. Returns its number, or SPOOR_NO_TERRAIN at the limit. */
SpoorTerrain spoor_maze_put_type (SpoorMazeLevel *level, const SpoorTileType *type);

/* Its tiles become floor, and the later types move up. */
void spoor_maze_remove_type (SpoorMazeLevel *level, SpoorTerrain terrain);

/* Takes a reference to a counter, in place of the one with its name. Returns its index, or SPOOR_NO_COUNTER
 * at the limit. */
int spoor_maze_put_counter (SpoorMazeLevel *level, const SpoorCounter *counter);
void spoor_maze_remove_counter (SpoorMazeLevel *level, guint index);

/* NULL for none. */
void spoor_maze_set_action (SpoorMazeLevel *level, const SpoorPlayerAction *action);

/* Shows all that the level's types, its action and its enemies' brains hold, each brain once. */
void spoor_maze_visit (const SpoorMazeLevel *level, const SpoorVisitor *visitor);

/* Makes a type of another maze, or of the kit, usable here, with the counters and types that it names. A type
 * of the same name serves as it is. Returns its number, or SPOOR_NO_TERRAIN and changes nothing if there is
 * no room. */
SpoorTerrain spoor_maze_adopt_type (SpoorMazeLevel *level, const SpoorMazeLevel *from, SpoorTerrain terrain);

/* The same for an action, which it sets. */
bool
spoor_maze_adopt_action (SpoorMazeLevel *level, const SpoorMazeLevel *from, const SpoorPlayerAction *action);

/* sharing.c. Returns an empty holder for what a pack's mazes share. */
SpoorMazeLevel *spoor_maze_shared_new (void);

/* Whether a type, a counter or a brain of the level is the pack's. */
bool spoor_maze_is_shared (const SpoorMazeLevel *level, gconstpointer definition);

/* Gives the level another holder, or NULL. The old one's definitions go, but for types that are drawn
 * somewhere and have no successor by letter or name: those become its own. Returns false if not all of the
 * new ones fit. */
bool spoor_maze_set_shared (SpoorMazeLevel *level, SpoorMazeLevel *shared);

/* kit.c. The ready-made types and counters, in a maze that lives as long as the program; and
 * SpoorPlayerActions. */
const SpoorMazeLevel *spoor_kit_get (void);
const GPtrArray *spoor_kit_get_actions (void);

/* legend-file.c. The first two are for the members `counters` and `legend` of an object. */
void spoor_maze_read_legend (SpoorMazeLevel *level, const SpoorValue *object);
void spoor_maze_write_legend (const SpoorMazeLevel *level, SpoorWriter *writer);
SpoorPlayerAction *spoor_player_action_read (const SpoorValue *object);
void spoor_player_action_write (const SpoorPlayerAction *action, SpoorWriter *writer, const char *key);

/* One definition, as the value of a key. */
void spoor_tile_type_write (const SpoorTileType *type, SpoorWriter *writer, const char *key);
void spoor_counter_write (const SpoorCounter *counter, SpoorWriter *writer, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorCounter, spoor_counter_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPlayerAction, spoor_player_action_unref)
