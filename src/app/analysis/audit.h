/* Checking every level of a document in the background, and solving those that have no winning run. Nothing
 * else may edit the levels meanwhile. */
#pragma once

#include "analysis/check.h"
#include "analysis/solver.h"
#include "edit/document.h"

typedef struct SpoorAudit SpoorAudit;

typedef struct
{
  SpoorLevel *level;
  SpoorCheck *check;       /* NULL until it has been checked */
  SpoorSolution *solution; /* of its last search, if that found no win */
  guint n_searches;
  bool is_queued; /* for a search, or in one */
} SpoorAuditEntry;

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
} SpoorAuditTally;

/* Hears that some entries, from `first` up to but not including `end`, have changed. */
typedef void (*SpoorAuditChanged) (guint first, guint end, gpointer data);

/* The document must outlive it. */
SpoorAudit *spoor_audit_new (SpoorDocument *document, SpoorAuditChanged changed, gpointer data);
void spoor_audit_free (SpoorAudit *audit);

const SpoorAuditEntry *spoor_audit_get_entry (const SpoorAudit *audit, guint index);
SpoorAuditTally spoor_audit_count (const SpoorAudit *audit);

/* Whether a search might give it the winning run that it lacks. */
bool spoor_audit_entry_is_solvable (const SpoorAuditEntry *entry);

/* Queues the solvable levels of a range. Each win is attached as an edit of the document; a level that is
 * searched again gets longer. */
void spoor_audit_solve (SpoorAudit *audit, guint first, guint end);
void spoor_audit_stop_solving (SpoorAudit *audit);
