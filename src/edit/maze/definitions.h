/* Brains, tile types and counters alike: what a maze or its pack defines under a name. */
#pragma once

#include "maze/level/legend.h"

typedef enum
{
  SPOOR_DEFINITION_BRAIN,
  SPOOR_DEFINITION_TYPE,
  SPOOR_DEFINITION_COUNTER,
  SPOOR_N_DEFINITION_KINDS,
} SpoorDefinitionKind;

/* A SpoorBrain, SpoorTileType or SpoorCounter, borrowed from a level. `value` is NULL for none. */
typedef struct
{
  SpoorDefinitionKind kind;
  const char *name;
  gconstpointer value;
} SpoorDefinition;

SpoorDefinition
spoor_maze_find_definition (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name);

/* Whether it is the level's alone: not its pack's, a preset or built in. */
bool spoor_maze_owns (const SpoorMazeLevel *level, SpoorDefinition definition);

/* Returns the level's own SpoorDefinitions. */
GArray *spoor_maze_list_own (const SpoorMazeLevel *level);

/* Whether a level plays differently for it: it is drawn, an enemy has it, or something that counts names it.
 */
bool spoor_maze_uses (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name);

/* Whether any type, brain or the action names a type or a counter. */
bool spoor_maze_mentions (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name);

/* Neither counts a type's letter. */
char *spoor_definition_to_text (SpoorDefinition definition);
bool spoor_definition_equal (SpoorDefinition a, SpoorDefinition b);

/* Each takes the place of the one of its name. The first returns false at a limit; the second makes it the
 * level's own. */
bool spoor_maze_define (SpoorMazeLevel *level, SpoorDefinition definition);
void spoor_maze_define_copy (SpoorMazeLevel *level, SpoorDefinition definition);
void spoor_maze_undefine (SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name);

/* Renames a type or a counter, and every use of it. What changes becomes the level's own. */
void spoor_maze_rename (SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *old, const char *name);

/* Returns `wanted`, with a number if a type or a counter has that name. */
char *spoor_maze_name_new (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *wanted);

/* Brings in the types and counters of another maze that a brain or a type names, as far as there is room. */
void spoor_maze_adopt_names (SpoorMazeLevel *level, const SpoorMazeLevel *from, const SpoorBrain *brain);
void
spoor_maze_adopt_names_of_type (SpoorMazeLevel *level, const SpoorMazeLevel *from, const SpoorTileType *type);
