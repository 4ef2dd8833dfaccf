#include "app/export/pack-check.h"

#include <glib/gi18n-lib.h>

#include "app/analysis/effort.h"
#include "base/system/job.h"

#define BATCH_MICROSECONDS 50000

struct SpoorPackCheck
{
  SpoorDocument *document;
  SpoorPackCheckChanged changed;
  gpointer data;
  SpoorPackCheckEntry *entries;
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

static void check_more (SpoorPackCheck *self);

static void
on_checked (gpointer result, gpointer owner)
{
  SpoorPackCheck *self = owner;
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
check_more (SpoorPackCheck *self)
{
  static const SpoorJobType type = { check_batch, (GDestroyNotify) g_ptr_array_unref,
                                     (GDestroyNotify) g_ptr_array_unref, on_checked };
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_level_unref);

  for (guint i = self->n_checked; i < self->n_entries; i++)
    g_ptr_array_add (levels, spoor_level_ref (self->entries[i].level));
  spoor_job_start (&self->check_job, &type, levels, self);
}

static void
clear_entry (SpoorPackCheckEntry *entry)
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
  const SpoorPackCheckEntry *old = input;
  SpoorPackCheckEntry *entry = g_new0 (SpoorPackCheckEntry, 1);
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
commit (SpoorPackCheck *self, guint index, SpoorLevel *level)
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

static void search_next (SpoorPackCheck *self);

static void
on_searched (gpointer result, gpointer owner)
{
  SpoorPackCheck *self = owner;
  g_autofree SpoorPackCheckEntry *entry = result;
  guint index = self->searched;

  if (entry->level != self->entries[index].level)
    commit (self, index, entry->level);
  clear_entry (&self->entries[index]);
  self->entries[index] = *entry;
  search_next (self);
  self->changed (index, index + 1, self->data);
}

static void
search_next (SpoorPackCheck *self)
{
  static const SpoorJobType type = { search_entry, free_entry, free_entry, on_searched };

  for (guint i = 0; i < self->n_entries && !spoor_job_is_running (&self->search_job); i++)
    if (self->entries[i].is_queued)
      {
        SpoorPackCheckEntry input = { spoor_level_ref (self->entries[i].level),
                                      .n_searches = self->entries[i].n_searches };

        self->searched = i;
        spoor_job_start (&self->search_job, &type, g_memdup2 (&input, sizeof input), self);
      }
}

SpoorPackCheck *
spoor_pack_check_new (SpoorDocument *document, SpoorPackCheckChanged changed, gpointer data)
{
  const GPtrArray *levels = spoor_document_get_pack (document)->levels;
  SpoorPackCheck *pack_check = g_new (SpoorPackCheck, 1);

  *pack_check =
      (SpoorPackCheck){ document, changed, data, g_new0 (SpoorPackCheckEntry, levels->len), levels->len };
  for (guint i = 0; i < levels->len; i++)
    pack_check->entries[i].level = spoor_level_ref (levels->pdata[i]);
  check_more (pack_check);
  return pack_check;
}

void
spoor_pack_check_free (SpoorPackCheck *pack_check)
{
  spoor_job_cancel (&pack_check->check_job);
  spoor_job_cancel (&pack_check->search_job);
  for (guint i = 0; i < pack_check->n_entries; i++)
    clear_entry (&pack_check->entries[i]);
  g_free (pack_check->entries);
  g_free (pack_check);
}

const SpoorPackCheckEntry *
spoor_pack_check_get_entry (const SpoorPackCheck *pack_check, guint index)
{
  return &pack_check->entries[index];
}

bool
spoor_pack_check_entry_is_solvable (const SpoorPackCheckEntry *entry)
{
  return entry->check != NULL && entry->check->can_run && !entry->check->has_winning_run &&
         (entry->solution == NULL || entry->solution->verdict != SPOOR_VERDICT_IMPOSSIBLE);
}

SpoorPackCheckTally
spoor_pack_check_count (const SpoorPackCheck *pack_check)
{
  SpoorPackCheckTally tally = { pack_check->n_entries, pack_check->n_checked };

  for (guint i = 0; i < pack_check->n_checked; i++)
    {
      const SpoorCheck *check = pack_check->entries[i].check;

      tally.unfinished += !check->can_run;
      tally.unproven += check->can_run && !check->has_winning_run;
      tally.solvable += spoor_pack_check_entry_is_solvable (&pack_check->entries[i]);
      tally.failing += check->can_run && spoor_problems_count (check->problems, SPOOR_SEVERITY_ERROR) > 0;
      tally.queued += pack_check->entries[i].is_queued;
    }
  return tally;
}

void
spoor_pack_check_solve (SpoorPackCheck *pack_check, guint first, guint end)
{
  g_return_if_fail (end <= pack_check->n_entries);

  for (guint i = first; i < end; i++)
    pack_check->entries[i].is_queued = spoor_pack_check_entry_is_solvable (&pack_check->entries[i]);
  search_next (pack_check);
  pack_check->changed (first, end, pack_check->data);
}

void
spoor_pack_check_stop_solving (SpoorPackCheck *pack_check)
{
  spoor_job_cancel (&pack_check->search_job);
  for (guint i = 0; i < pack_check->n_entries; i++)
    pack_check->entries[i].is_queued = false;
  pack_check->changed (0, pack_check->n_entries, pack_check->data);
}
