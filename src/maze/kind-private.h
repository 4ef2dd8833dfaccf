/* The parts of spoor_maze_kind that nothing else calls. */
#pragma once

#include "maze/level/level.h"

/* level.c */
void spoor_maze_level_init (SpoorMazeLevel *level);
void spoor_maze_level_copy (SpoorLevel *copy, const SpoorLevel *level);
void spoor_maze_level_clear (SpoorLevel *level);
void spoor_maze_level_embed (SpoorLevel *level);

/* legend.c. `from` may be NULL. */
void spoor_maze_init_legend (SpoorMazeLevel *level, const SpoorMazeLevel *from);
void spoor_maze_clear_legend (SpoorMazeLevel *level);

/* sharing.c */
bool spoor_maze_level_share (SpoorLevel *level, SpoorLevel *shared);
void spoor_maze_level_keep_presets (SpoorLevel *level, const SpoorLevel *shared);
void spoor_maze_level_unshare (SpoorLevel *level);

/* level-file.c */
extern const char *const spoor_maze_keys[];
extern const char *const spoor_maze_newer_keys[];

SpoorLevel *spoor_maze_read_shared (const SpoorValue *pack);
void spoor_maze_write_shared (const SpoorLevel *shared, SpoorWriter *writer);
void spoor_maze_level_read (SpoorLevel *level, const SpoorValue *object);
void spoor_maze_level_write (const SpoorLevel *level, SpoorWriter *writer);

/* faults.c */
void spoor_maze_find_faults (const SpoorLevel *level, GPtrArray *problems);

/* moves.c */
GArray *spoor_maze_parse_moves (const char *const *texts, GError **error);
GStrv spoor_maze_format_moves (const SpoorLevel *level, const SpoorMove *moves, guint n_moves);

/* workspace.c */
SpoorWorkspace *spoor_maze_workspace_new (SpoorLevel *level);
void spoor_maze_workspace_free (SpoorWorkspace *workspace);

/* trace.c */
void spoor_maze_trace_reset (SpoorTrace *trace);
void spoor_maze_trace_clear (SpoorTrace *trace);
