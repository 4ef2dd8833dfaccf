#include "app/skin/subjects.h"

static void
free_subject (gpointer data)
{
  SpoorSubject *subject = data;

  g_free (subject->name);
  g_free (subject->title);
  g_strfreev (subject->modes);
  g_free (subject);
}

GPtrArray *
spoor_subjects_list (const SpoorSkinKind *kind, const SpoorLevel *level)
{
  GPtrArray *subjects = g_ptr_array_new_with_free_func (free_subject);

  kind->list (level, subjects);
  return subjects;
}

SpoorSubject *
spoor_subjects_add (GPtrArray *subjects, SpoorLookSubject subject, const char *name, const char *title)
{
  int index = spoor_subjects_find (subjects, &(SpoorSubject){ subject, (char *) name });

  if (index >= 0)
    return subjects->pdata[index];
  g_ptr_array_add (subjects, g_memdup2 (&(SpoorSubject){ subject, g_strdup (name), g_strdup (title) },
                                        sizeof (SpoorSubject)));
  return subjects->pdata[subjects->len - 1];
}

int
spoor_subjects_find (const GPtrArray *subjects, const SpoorSubject *like)
{
  for (guint i = 0; i < subjects->len; i++)
    {
      const SpoorSubject *subject = subjects->pdata[i];

      if (subject->subject == like->subject && g_strcmp0 (subject->name, like->name) == 0)
        return (int) i;
    }
  return -1;
}
