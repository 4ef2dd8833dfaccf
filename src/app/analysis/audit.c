#include "app/analysis/audit.h"

#include <glib/gi18n-lib.h>

#include "app/analysis/effort.h"
#include "core/job.h"

#define BATCH_MICROSECONDS 50000

struct SpoorAudit
{
  SpoorDocument *document;
  SpoorAuditChanged changed;
  gpointer data;
  SpoorAuditEntry *entries;
  guint n_entries;
  guint n_checked;
  guint searched; /* the entry of the search under way */
  SpoorJob check_job;
  SpoorJob search_job;
};

static gpointer
check_batch (gpointer input, GCancellable *cancellable)
{
  const GPtrArray *levels = input;
  GPtrArray *checks = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_check_free);
  gint64 deadline = g_get_monotonic_time () + BATCH_MICROSECONDS;

  do
    g_ptr_array_add (checks, spoor_check_level (levels->pdata[checks->len], cancellable));
  while (checks->len < levels->len && g_get_monotonic_time () < deadline);
  return checks;
}

static void check_more (SpoorAudit *self);

static void
on_checked (gpointer result, gpointer owner)
{
  SpoorAudit *self = owner;
  g_autoptr (GPtrArray) checks = result;
  guint first = self->n_checked;

  g_ptr_array_set_free_func (checks, NULL);
  for (guint i = 0; i < checks->len; i++)
    self->entries[self->n_checked++].check = checks->pdata[i];
  if (self->n_checked < self->n_entries)
    check_more (self);
  self->changed (first, self->n_checked, self->data);
}

static void
check_more (SpoorAudit *self)
{
  static const SpoorJobType type = { check_batch, (GDestroyNotify) g_ptr_array_unref,
                                     (GDestroyNotify) g_ptr_array_unref, on_checked };
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_level_unref);

  for (guint i = self->n_checked; i < self->n_entries; i++)
    g_ptr_array_add (levels, spoor_level_ref (self->entries[i].level));
  spoor_job_start (&self->check_job, &type, levels, self);
}

static void
clear_entry (SpoorAuditEntry *entry)
{
  spoor_level_unref (entry->level);
  g_clear_pointer (&entry->check, spoor_check_free);
  g_clear_pointer (&entry->solution, spoor_solution_free);
}

static void
free_entry (gpointer entry)
{
  clear_entry (entry);
  g_free (entry);
}

/* Returns the entry as it is after one more search. */
static gpointer
search_entry (gpointer input, GCancellable *cancellable)
{
  const SpoorAuditEntry *old = input;
  SpoorAuditEntry *entry = g_new0 (SpoorAuditEntry, 1);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (old->level, NULL);
  SpoorBudget budget = spoor_effort_get_budget (SPOOR_EFFORT_GLANCE, cancellable);
  g_autoptr (SpoorSolution) solution = spoor_solve (workspace, NULL, &budget);

  /* A glance finds the shortest win of most levels. For the others, any win will do. */
  if (solution->verdict == SPOOR_VERDICT_UNKNOWN)
    {
      budget = spoor_effort_get_budget (SPOOR_EFFORT_ASKED + old->n_searches, cancellable);
      budget.any_win = true;
      spoor_solution_free (solution);
      solution = spoor_solve (workspace, NULL, &budget);
    }
  entry->level = solution->moves != NULL ? spoor_level_with_solution (old->level, solution->moves)
                                         : spoor_level_ref (old->level);
  entry->check = spoor_check_level (entry->level, cancellable);
  entry->solution = solution->moves == NULL ? g_steal_pointer (&solution) : NULL;
  entry->n_searches = old->n_searches + 1;
  return entry;
}

static void
commit (SpoorAudit *self, guint index, SpoorLevel *level)
{
  guint current = spoor_document_get_level_index (self->document);
  g_autoptr (SpoorPack) pack = spoor_pack_copy (spoor_document_get_pack (self->document));

  /* The file may have been reloaded. */
  if (index >= pack->levels->len || spoor_pack_get_level (pack, index) != self->entries[index].level)
    return;
  spoor_level_unref (pack->levels->pdata[index]);
  pack->levels->pdata[index] = spoor_level_ref (level);
  if (index == current)
    spoor_document_commit_level (self->document, level, _ ("Attach Solution"), self);
  else
    spoor_document_commit_pack (self->document, pack, current, _ ("Attach Solution"), self);
}

static void search_next (SpoorAudit *self);

static void
on_searched (gpointer result, gpointer owner)
{
  SpoorAudit *self = owner;
  g_autofree SpoorAuditEntry *entry = result;
  guint index = self->searched;

  if (entry->level != self->entries[index].level)
    commit (self, index, entry->level);
  clear_entry (&self->entries[index]);
  self->entries[index] = *entry;
  search_next (self);
  self->changed (index, index + 1, self->data);
}

static void
search_next (SpoorAudit *self)
{
  static const SpoorJobType type = { search_entry, free_entry, free_entry, on_searched };

  for (guint i = 0; i < self->n_entries && !spoor_job_is_running (&self->search_job); i++)
    if (self->entries[i].is_queued)
      {
        SpoorAuditEntry input = { spoor_level_ref (self->entries[i].level),
                                  .n_searches = self->entries[i].n_searches };

        self->searched = i;
        spoor_job_start (&self->search_job, &type, g_memdup2 (&input, sizeof input), self);
      }
}

SpoorAudit *
spoor_audit_new (SpoorDocument *document, SpoorAuditChanged changed, gpointer data)
{
  const GPtrArray *levels = spoor_document_get_pack (document)->levels;
  SpoorAudit *audit = g_new (SpoorAudit, 1);

  *audit = (SpoorAudit){ document, changed, data, g_new0 (SpoorAuditEntry, levels->len), levels->len };
  for (guint i = 0; i < levels->len; i++)
    audit->entries[i].level = spoor_level_ref (levels->pdata[i]);
  check_more (audit);
  return audit;
}

void
spoor_audit_free (SpoorAudit *audit)
{
  spoor_job_cancel (&audit->check_job);
  spoor_job_cancel (&audit->search_job);
  for (guint i = 0; i < audit->n_entries; i++)
    clear_entry (&audit->entries[i]);
  g_free (audit->entries);
  g_free (audit);
}

const SpoorAuditEntry *
spoor_audit_get_entry (const SpoorAudit *audit, guint index)
{
  return &audit->entries[index];
}

bool
spoor_audit_entry_is_solvable (const SpoorAuditEntry *entry)
{
  return entry->check != NULL && entry->check->can_run && !entry->check->has_winning_run &&
         (entry->solution == NULL || entry->solution->verdict != SPOOR_VERDICT_IMPOSSIBLE);
}

SpoorAuditTally
spoor_audit_count (const SpoorAudit *audit)
{
  SpoorAuditTally tally = { audit->n_entries, audit->n_checked };

  for (guint i = 0; i < audit->n_checked; i++)
    {
      const SpoorCheck *check = audit->entries[i].check;

      tally.unfinished += !check->can_run;
      tally.unproven += check->can_run && !check->has_winning_run;
      tally.solvable += spoor_audit_entry_is_solvable (&audit->entries[i]);
      tally.failing += check->can_run && spoor_problems_count (check->problems, SPOOR_SEVERITY_ERROR) > 0;
      tally.queued += audit->entries[i].is_queued;
    }
  return tally;
}

void
spoor_audit_solve (SpoorAudit *audit, guint first, guint end)
{
  g_return_if_fail (end <= audit->n_entries);

  for (guint i = first; i < end; i++)
    audit->entries[i].is_queued = spoor_audit_entry_is_solvable (&audit->entries[i]);
  search_next (audit);
  audit->changed (first, end, audit->data);
}

void
spoor_audit_stop_solving (SpoorAudit *audit)
{
  spoor_job_cancel (&audit->search_job);
  for (guint i = 0; i < audit->n_entries; i++)
    audit->entries[i].is_queued = false;
  audit->changed (0, audit->n_entries, audit->data);
}
