/* What a kind of level must provide so that files, runs, timelines and packs work on it.
 *
 * A kind's level, workspace, state and trace each start with the struct of that name here. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/interrupt.h"
#include "base/json-reader.h"
#include "base/json-writer.h"

typedef struct SpoorKind SpoorKind;
typedef struct SpoorLevel SpoorLevel;
typedef struct SpoorTrace SpoorTrace;

typedef enum
{
  SPOOR_STATUS_PLAYING,
  SPOOR_STATUS_WON,
  SPOOR_STATUS_LOST,
  SPOOR_STATUS_FINISHED,
} SpoorStatus;

/* A level made ready to run, with its caches. It serves one thread at a time and any number of that level's
 * states, and never alters a result. */
typedef struct
{
  SpoorLevel *level; /* a reference */
  gatomicrefcount references;

  /* While this is due, `step` may cut a turn short. The state is then fit only to be freed. */
  SpoorInterrupt interrupt;
} SpoorWorkspace;

/* All that changes while a level runs. */
typedef struct
{
  const SpoorKind *kind;
  guint64 seed;
  guint32 turn; /* the last one played */
  SpoorStatus status;
} SpoorState;

/* The input of one turn. Only its kind can read it; equal moves have equal bytes. */
typedef struct
{
  guint8 bytes[32];
} SpoorMove;

struct SpoorKind
{
  const char *name;

  /* Levels. These see to the kind's own fields; core/level.h sees to the shared ones. */
  gsize level_size;
  const char *const *keys;       /* NULL-terminated */
  const char *const *newer_keys; /* those that came with format 2; may be NULL */
  void (*read) (SpoorLevel *level, const SpoorValue *object);
  void (*write) (const SpoorLevel *level, SpoorWriter *writer);
  void (*copy) (SpoorLevel *copy, const SpoorLevel *level);
  void (*clear) (SpoorLevel *level); /* also after a failed read */

  /* The lowest version of the file format that holds the kind's fields. May be NULL for 1. */
  int (*get_version) (const SpoorLevel *level);

  /* What a pack defines for all its levels is held in a level of this kind. These are NULL for a kind that
   * shares nothing. `share` returns false if not all of it fits; `unshare` makes what a level has from its
   * holder its own; and `keep_borrowed` copies in what a new holder would hide. */
  SpoorLevel *(*read_shared) (const SpoorValue *pack);
  void (*write_shared) (const SpoorLevel *shared, SpoorWriter *writer);
  bool (*share) (SpoorLevel *level, SpoorLevel *shared);
  void (*unshare) (SpoorLevel *level);
  void (*keep_borrowed) (SpoorLevel *level, const SpoorLevel *shared);

  /* Adds a SpoorProblem for each thing that keeps the level from running. */
  void (*find_faults) (const SpoorLevel *level, GPtrArray *problems);

  /* Copies in whatever the level borrows from this version of Spoor. May be NULL. */
  void (*embed) (SpoorLevel *level);

  /* Whether one turn, or one overlay, may take longer than a window can wait. May be NULL. */
  bool (*is_heavy) (const SpoorLevel *level);

  /* Moves as text: a run holds them under `moves_key`, as a list of strings or as one string. */
  const char *moves_key;
  bool moves_are_listed;
  GArray *(*parse_moves) (const char *const *texts, GError **error);
  GStrv (*format_moves) (const SpoorLevel *level, const SpoorMove *moves, guint n_moves);

  /* Playing, on a level with no faults. */
  SpoorWorkspace *(*workspace_new) (SpoorLevel *level);
  void (*workspace_free) (SpoorWorkspace *workspace);
  SpoorState *(*state_new) (SpoorWorkspace *workspace, guint64 seed);
  SpoorState *(*state_copy) (const SpoorState *state);
  void (*state_free) (SpoorState *state);
  gsize (*state_size) (const SpoorState *state);

  /* A checksum of the actors, for pinned runs. It is part of the file format. */
  guint32 (*checksum) (const SpoorState *state);

  /* Says what is wrong with a move that someone typed, where only the state can tell; `step` makes the best
   * of such a move. May be NULL. */
  bool (*check_move) (SpoorWorkspace *workspace,
                      const SpoorState *state,
                      const SpoorMove *move,
                      GError **error);

  /* Plays one turn of a game that is still on. `trace` may be NULL, and is otherwise empty. */
  void (*step) (SpoorWorkspace *workspace, SpoorState *state, const SpoorMove *move, SpoorTrace *trace);

  /* The state as a step of a turn began, from the turn's full trace and the states at its ends. May be NULL,
   * and then the turn is played again. */
  SpoorState *(*pause) (const SpoorState *before,
                        const SpoorState *after,
                        const SpoorTrace *trace,
                        guint step);

  /* Traces start zeroed. `trace_reset` readies one for a turn, the first included. */
  gsize trace_size;
  void (*trace_reset) (SpoorTrace *trace);
  void (*trace_clear) (SpoorTrace *trace);
};

/* The statuses as files and JSON output spell them, NULL-terminated. */
extern const char *const spoor_status_words[];

/* The status for people, translated. */
const char *spoor_status_describe (SpoorStatus status);

static inline SpoorState *
spoor_state_copy (const SpoorState *state)
{
  return state->kind->state_copy (state);
}

static inline void
spoor_state_free (SpoorState *state)
{
  state->kind->state_free (state);
}

/* Returns NULL, with the first fault as the error, for a level that cannot run. */
SpoorWorkspace *spoor_workspace_new (SpoorLevel *level, GError **error);

/* It goes once each reference has been freed. */
SpoorWorkspace *spoor_workspace_ref (SpoorWorkspace *workspace);
void spoor_workspace_free (SpoorWorkspace *workspace);

SpoorState *spoor_state_new (SpoorWorkspace *workspace, guint64 seed);

/* Plays one turn, or returns false if the game is over. `trace` may be NULL; it is emptied first. */
bool spoor_step (SpoorWorkspace *workspace, SpoorState *state, const SpoorMove *move, SpoorTrace *trace);

/* Returns an empty array of SpoorMove. */
GArray *spoor_moves_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorWorkspace, spoor_workspace_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorState, spoor_state_free)
