/* Work that may take longer than a frame. A front end that has threads lends a worker for it; with no worker
 * it is done on the spot. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/interrupt.h"

typedef struct
{
  gpointer (*work) (gpointer input, SpoorInterrupt interrupt); /* may touch nothing but its input */
  GDestroyNotify free_input;
  GDestroyNotify free_result;
  void (*done) (gpointer result, gpointer owner); /* on the game's own thread; it owns the result */
  bool uses_workspace;
} SpoorChoreType;

typedef struct SpoorChore SpoorChore;

typedef struct
{
  /* Takes the input, and ends in spoor_chore_finish() unless it is dropped first. */
  gpointer (*start) (SpoorChore *chore, gpointer input);
  /* Frees what `start` returned. */
  void (*drop) (gpointer handle);
} SpoorWorker;

/* Starts zeroed, and must stay where it is until it is cleared. */
struct SpoorChore
{
  const SpoorChoreType *type;
  const SpoorWorker *worker;
  gpointer owner;
  gpointer handle;
  bool is_running;
};

/* Takes the input. `worker` may be NULL. */
void spoor_chore_start (SpoorChore *chore,
                        const SpoorChoreType *type,
                        const SpoorWorker *worker,
                        gpointer input,
                        gpointer owner);
void spoor_chore_finish (SpoorChore *chore, gpointer result);
void spoor_chore_clear (SpoorChore *chore);
