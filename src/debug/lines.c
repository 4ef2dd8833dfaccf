#include "debug/lines.h"

#include <glib/gi18n-lib.h>

static void
free_branch (gpointer data)
{
  SpoorBranch *branch = data;

  spoor_replay_clear (&branch->replay);
  g_free (branch->line.name);
  g_array_unref (branch->line.moves);
  g_free (branch);
}

static SpoorBranch *
add_branch (SpoorLines *lines, const char *name)
{
  SpoorBranch *branch = g_new0 (SpoorBranch, 1);

  lines->n_made++;
  branch->line.name = name != NULL ? g_strdup (name) : g_strdup_printf (_ ("Line %u"), lines->n_made);
  branch->line.moves = spoor_moves_new ();
  g_ptr_array_add (lines->branches, branch);
  return branch;
}

SpoorLines *
spoor_lines_new (void)
{
  SpoorLines *lines = g_new0 (SpoorLines, 1);

  lines->branches = g_ptr_array_new_with_free_func (free_branch);
  lines->current = add_branch (lines, NULL);
  return lines;
}

void
spoor_lines_free (SpoorLines *lines)
{
  g_ptr_array_unref (lines->branches);
  g_free (lines);
}

SpoorBranch *
spoor_lines_add (SpoorLines *lines, const char *name, const SpoorLevel *level, guint64 seed)
{
  SpoorBranch *branch = add_branch (lines, name);

  branch->line.has_seed = seed != level->seed;
  branch->line.seed = seed;
  return branch;
}

SpoorBranch *
spoor_lines_find (const SpoorLines *lines, const GArray *moves, const SpoorLevel *level, guint64 seed)
{
  for (guint i = 0; i <= lines->branches->len; i++)
    {
      SpoorBranch *branch = i == 0 ? lines->current : lines->branches->pdata[i - 1];
      guint shared = MIN (moves->len, branch->line.moves->len);

      if (spoor_branch_get_seed (branch, level) == seed &&
          (shared == 0 || memcmp (moves->data, branch->line.moves->data, shared * sizeof (SpoorMove)) == 0))
        return branch;
    }
  return NULL;
}

int
spoor_lines_get_index (const SpoorLines *lines, const SpoorBranch *branch)
{
  guint index;

  return g_ptr_array_find (lines->branches, branch, &index) ? (int) index : SPOOR_NO_LINE;
}

void
spoor_lines_remove (SpoorLines *lines, guint index)
{
  const SpoorBranch *branch = lines->branches->pdata[index];

  if (lines->branches->len == 1)
    {
      lines->n_made = 0;
      add_branch (lines, NULL);
    }
  if (branch == lines->current || branch == lines->ghost)
    lines->ghost = NULL;
  if (branch == lines->current)
    lines->current = lines->branches->pdata[index > 0 ? index - 1 : 1];
  g_ptr_array_remove_index (lines->branches, index);
}

void
spoor_lines_clear_replays (SpoorLines *lines)
{
  for (guint i = 0; i < lines->branches->len; i++)
    spoor_replay_clear (&((SpoorBranch *) lines->branches->pdata[i])->replay);
}

guint64
spoor_branch_get_seed (const SpoorBranch *branch, const SpoorLevel *level)
{
  return branch->line.has_seed ? branch->line.seed : level->seed;
}

void
spoor_branch_extend (SpoorBranch *branch, const GArray *moves)
{
  GArray *own = branch->line.moves;

  if (moves->len <= own->len)
    return;
  g_array_append_vals (own, &g_array_index (moves, SpoorMove, own->len), moves->len - own->len);
  spoor_replay_clear (&branch->replay);
}
