#include "app/analysis/playtest-people.h"

#include "base/system/job.h"

struct SpoorTesters
{
  SpoorTestersChanged changed;
  gpointer data;
  GPtrArray *files;  /* of GBytes, each a journal */
  GPtrArray *paths;  /* of those that have not been read yet */
  SpoorLevel *level; /* of the latest job; may be NULL */
  SpoorTrial trial;
  SpoorJob job;
};

/* The job fills in the last two, and adds to `files`. */
typedef struct
{
  GPtrArray *files;
  GPtrArray *paths;
  SpoorLevel *level;
  guint number;
  GString *faults;
  SpoorPeopleReport *report;
} Work;

static void
clear_trial (SpoorTrial *trial)
{
  g_clear_pointer (&trial->people, spoor_people_report_free);
  g_clear_pointer (&trial->level, spoor_level_unref);
}

SpoorTesters *
spoor_testers_new (SpoorTestersChanged changed, gpointer data)
{
  SpoorTesters testers = { changed, data, g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
                           g_ptr_array_new_with_free_func (g_free) };

  return g_memdup2 (&testers, sizeof testers);
}

void
spoor_testers_free (SpoorTesters *testers)
{
  spoor_job_cancel (&testers->job);
  clear_trial (&testers->trial);
  g_clear_pointer (&testers->level, spoor_level_unref);
  g_ptr_array_unref (testers->files);
  g_ptr_array_unref (testers->paths);
  g_free (testers);
}

static void
free_work (gpointer data)
{
  Work *work = data;

  g_ptr_array_unref (work->files);
  g_ptr_array_unref (work->paths);
  spoor_level_unref (work->level);
  g_string_free (work->faults, TRUE);
  g_clear_pointer (&work->report, spoor_people_report_free);
  g_free (work);
}

static gpointer
count_games (gpointer input, GCancellable *cancellable)
{
  Work *work = input;
  g_autoptr (GPtrArray) people = spoor_people_new ();

  for (guint i = 0; i < work->files->len; i++)
    spoor_people_add (people, work->files->pdata[i], NULL);
  for (guint i = 0; i < work->paths->len; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = spoor_people_load (people, work->paths->pdata[i], &error);

      if (bytes != NULL)
        g_ptr_array_add (work->files, g_steal_pointer (&bytes));
      else
        g_string_append_printf (work->faults, "%s%s", work->faults->len > 0 ? "\n" : "", error->message);
    }
  if (work->files->len > 0)
    work->report = spoor_people_report_new (people, work->level, work->number, cancellable, NULL);
  return work;
}

static void
on_counted (gpointer result, gpointer owner)
{
  SpoorTesters *testers = owner;
  Work *work = result;
  SpoorTrial old = testers->trial;

  g_ptr_array_unref (testers->files);
  testers->files = g_ptr_array_ref (work->files);
  g_ptr_array_remove_range (testers->paths, 0, work->paths->len);
  testers->trial = (SpoorTrial){ spoor_level_ref (work->level),
                                 work->report != NULL ? work->report->playtest : NULL, work->report };
  work->report = NULL;
  testers->changed (work->faults->len > 0 ? work->faults->str : NULL, testers->data);
  clear_trial (&old);
}

static gpointer
copy_file (gconstpointer bytes, gpointer data)
{
  return g_bytes_ref ((GBytes *) bytes);
}

static gpointer
copy_path (gconstpointer path, gpointer data)
{
  return g_strdup (path);
}

void
spoor_testers_add (SpoorTesters *testers, const char *path)
{
  g_ptr_array_add (testers->paths, g_strdup (path));
  g_clear_pointer (&testers->level, spoor_level_unref);
}

void
spoor_testers_update (SpoorTesters *testers, SpoorLevel *level, guint number)
{
  static const SpoorJobType type = { count_games, free_work, NULL, on_counted };
  Work *work;

  if (level == testers->level || testers->files->len + testers->paths->len == 0)
    return;
  g_clear_pointer (&testers->level, spoor_level_unref);
  testers->level = spoor_level_ref (level);
  work = g_new (Work, 1);
  *work = (Work){ g_ptr_array_copy (testers->files, copy_file, NULL),
                  g_ptr_array_copy (testers->paths, copy_path, NULL), spoor_level_ref (level), number,
                  g_string_new (NULL) };
  spoor_job_start (&testers->job, &type, work, testers);
}

bool
spoor_testers_have_games (const SpoorTesters *testers)
{
  return testers->files->len > 0;
}

const SpoorTrial *
spoor_testers_get_trial (const SpoorTesters *testers)
{
  return testers->trial.people != NULL ? &testers->trial : NULL;
}
