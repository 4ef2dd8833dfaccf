#include "analysis/mend.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"
#include "base/error.h"

const char *const spoor_mend_outcome_words[] = { "mended", "not-needed", "none", "unknown", NULL };

SpoorMendReport *
spoor_find_mends (SpoorLevel *level, const SpoorBudget *budget, GError **error)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);
  g_autoptr (SpoorMendReport) report = g_new0 (SpoorMendReport, 1);

  report->mends = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_mend_free);
  if (analyst->mend == NULL)
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("only a maze can be mended"));
  else if (spoor_level_can_run (level, error) && analyst->mend (level, budget, report, error))
    return g_steal_pointer (&report);
  return NULL;
}

void
spoor_mend_report_free (SpoorMendReport *report)
{
  g_ptr_array_unref (report->mends);
  g_free (report->trouble);
  g_free (report);
}

void
spoor_mend_free (SpoorMend *mend)
{
  for (guint i = 0; i < mend->n_steps; i++)
    g_free (mend->steps[i].text);
  spoor_level_unref (mend->level);
  g_array_unref (mend->win);
  g_array_unref (mend->trail);
  g_ptr_array_unref (mend->breaks);
  g_ptr_array_unref (mend->doubts);
  g_free (mend);
}

char *
spoor_mend_describe (const SpoorMend *mend)
{
  GString *text = g_string_new (mend->steps[0].text);

  for (guint i = 1; i < mend->n_steps; i++)
    g_string_append_printf (text, "; %s", mend->steps[i].text);
  return g_string_free (text, FALSE);
}

static void
append_list (GString *text, const char *heading, const GPtrArray *items)
{
  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (text, "%s%s%s%s", i == 0 ? " " : "", i == 0 ? heading : "; ",
                            (const char *) items->pdata[i], i + 1 == items->len ? "." : "");
}

char *
spoor_mend_explain (const SpoorMend *mend)
{
  GString *text = g_string_new (NULL);

  g_string_printf (
      text, mend->is_walkover ? _ ("Solvable in %u, by walking straight there.") : _ ("Solvable in %u."),
      mend->win->len);
  append_list (text, _ ("Breaks: "), mend->breaks);
  append_list (text, _ ("Not decided: "), mend->doubts);
  return g_string_free (text, FALSE);
}

const char *
spoor_mend_report_explain (const SpoorMendReport *report)
{
  if (report->outcome == SPOOR_MEND_NONE)
    return _ ("No one change mends it, nor any of the likeliest two or three.");
  return report->outcome == SPOOR_MEND_UNDECIDED ? _ ("No mend was found in the time.") : NULL;
}
