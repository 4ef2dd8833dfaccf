/* Checking every level of a document in the background, and solving those that have no winning run. Nothing
 * else may edit the levels meanwhile. */
#pragma once

#include "analysis/check.h"
#include "analysis/solver.h"
#include "edit/document.h"

typedef struct SpoorPackCheck SpoorPackCheck;

typedef struct
{
  SpoorLevel *level;
  SpoorCheck *check;       /* NULL until it has been checked */
  SpoorSolution *solution; /* of its last search, if that found no win */
  guint n_searches;
  bool is_queued; /* for a search, or in one */
} SpoorPackCheckEntry;

/* Counts of levels. */
typedef struct
{
  guint levels;
  guint checked;
  guint unfinished; /* they cannot run */
  guint unproven;   /* they can run, but have no winning run */
  guint solvable;   /* the unproven ones that are not known to be impossible */
  guint failing;    /* they have a run that fails */
  guint queued;
} SpoorPackCheckTally;

/* Hears that some entries, from `first` up to but not including `end`, have changed. */
typedef void (*SpoorPackCheckChanged) (guint first, guint end, gpointer data);

/* The document must outlive it. */
SpoorPackCheck *spoor_pack_check_new (SpoorDocument *document, SpoorPackCheckChanged changed, gpointer data);
void spoor_pack_check_free (SpoorPackCheck *pack_check);

const SpoorPackCheckEntry *spoor_pack_check_get_entry (const SpoorPackCheck *pack_check, guint index);
SpoorPackCheckTally spoor_pack_check_count (const SpoorPackCheck *pack_check);

/* Whether a search might give it the winning run that it lacks. */
bool spoor_pack_check_entry_is_solvable (const SpoorPackCheckEntry *entry);

/* Queues the solvable levels of a range. Each win is attached as an edit of the document; a level that is
 * searched again gets longer. */
void spoor_pack_check_solve (SpoorPackCheck *pack_check, guint first, guint end);
void spoor_pack_check_stop_solving (SpoorPackCheck *pack_check);
