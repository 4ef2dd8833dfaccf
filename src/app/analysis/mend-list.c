/* The page of the verdict's popover that looks for mends while it is on screen, and previews them. */
#include "analysis/mend.h"
#include "app/analysis/effort.h"
#include "app/analysis/features.h"
#include "app/widgets/panel.h"
#include "app/widgets/row.h"

#define PROGRESS_MILLISECONDS 100
#define FIRST_SECONDS 6

typedef struct
{
  SpoorLevel *level;
  SpoorEffort effort;
  bool is_hasty; /* it stops at the first mend */
  SpoorMendReport *report;
  char *fault;
} Search;

typedef struct
{
  SpoorPanel base;
  GtkLabel *trouble;
  GtkListBox *rows;
  GtkWidget *searching;
  GtkProgressBar *progress;
  GtkWidget *cancel;
  GtkWidget *longer;
  Search *found; /* the latest to end, or NULL */
  Search asked;  /* it borrows the level */
  SpoorJob job;
  gint64 start_time;
  guint timer;
  bool is_previewing;
} MendList;

static void
free_search (gpointer data)
{
  Search *search = data;

  spoor_level_unref (search->level);
  g_clear_pointer (&search->report, spoor_mend_report_free);
  g_free (search->fault);
  g_free (search);
}

static double
get_seconds (SpoorEffort effort)
{
  return MAX (spoor_effort_get_seconds (effort), FIRST_SECONDS);
}

static gpointer
find_mends (gpointer input, GCancellable *cancellable)
{
  Search search = *(Search *) input;
  SpoorBudget budget = spoor_budget_for (get_seconds (search.effort), cancellable);
  g_autoptr (GError) error = NULL;

  budget.any_win = search.is_hasty;
  search.report = spoor_find_mends (spoor_level_ref (search.level), &budget, &error);
  search.fault = error != NULL ? g_strdup (error->message) : NULL;
  return g_memdup2 (&search, sizeof search);
}

static gpointer
work (gpointer search, GCancellable *cancellable)
{
  return spoor_work_quietly (find_mends, search, cancellable);
}

static const SpoorMend *
get_mend (const MendList *self, GtkListBoxRow *row)
{
  const SpoorMendReport *report = self->found != NULL ? self->found->report : NULL;

  return row != NULL && report != NULL && spoor_row_get_index (row) < report->mends->len
             ? report->mends->pdata[spoor_row_get_index (row)]
             : NULL;
}

static SpoorPoint
shift (SpoorPoint point, double by)
{
  return (SpoorPoint){ point.x + by, point.y + by };
}

static GArray *
mark_mend (const SpoorMend *mend)
{
  GArray *marks = spoor_marks_new ();

  for (guint i = 0; i < mend->trail->len; i += 2)
    spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_SELECTION,
                     shift (g_array_index (mend->trail, SpoorPoint, i), 0.5),
                     shift (g_array_index (mend->trail, SpoorPoint, i + 1), 0.5));
  for (const SpoorMendStep *step = mend->steps; step < mend->steps + mend->n_steps; step++)
    {
      if (step->from.x != step->to.x || step->from.y != step->to.y)
        spoor_marks_add (marks, SPOOR_MARK_ARROW, SPOOR_MARK_HIGHLIGHT, shift (step->from, 0.5),
                         shift (step->to, 0.5));
      if (step->has_place)
        spoor_marks_add (marks, SPOOR_MARK_BOX, SPOOR_MARK_HIGHLIGHT, step->to, shift (step->to, 1));
    }
  return marks;
}

static void
preview (MendList *self, const SpoorMend *mend)
{
  g_autoptr (GArray) marks = mend != NULL ? mark_mend (mend) : NULL;

  if (mend == NULL && !self->is_previewing)
    return;
  self->is_previewing = mend != NULL;
  spoor_document_preview (self->base.document, mend != NULL ? mend->level : NULL);
  spoor_session_set_marks (self->base.session, self, marks);
}

static void
on_pointed (MendList *self, double x, double y)
{
  preview (self, get_mend (self, gtk_list_box_get_row_at_y (self->rows, (int) y)));
}

static void
on_left (MendList *self)
{
  preview (self, NULL);
}

static void
on_row_focused (GtkListBoxRow *row, GParamSpec *property, MendList *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (row)))
    preview (self, get_mend (self, row));
}

static void
show_mends (MendList *self, const GPtrArray *mends)
{
  for (guint i = 0; mends != NULL && i < mends->len; i++)
    {
      const SpoorMend *mend = mends->pdata[i];
      g_autofree char *title = spoor_mend_describe (mend);
      g_autofree char *result = spoor_mend_explain (mend);
      bool is_new = gtk_list_box_get_row_at_index (self->rows, (int) i) == NULL;
      SpoorRow *row = spoor_rows_set (
          self->rows, i,
          &(SpoorRowContent){ NULL, title, result, .is_activatable = true,
                              .style = mend->breaks->len + mend->doubts->len > 0 ? "doubtful" : NULL });

      if (is_new)
        g_signal_connect (row, "notify::has-focus", G_CALLBACK (on_row_focused), self);
    }
  spoor_rows_trim (self->rows, mends != NULL ? mends->len : 0);
}

static void
show (MendList *self)
{
  const SpoorMendReport *report = self->found != NULL ? self->found->report : NULL;
  bool is_searching = spoor_job_is_running (&self->job);
  bool has_mends = report != NULL && report->mends->len > 0;
  bool loses_focus = !is_searching && gtk_widget_is_focus (self->cancel);
  bool had_mends = gtk_list_box_get_row_at_index (self->rows, 0) != NULL;
  g_autofree char *text =
      report != NULL        ? g_strjoin (" ", report->trouble,
                                  has_mends      ? _ ("Point at a mend to see it, and click to make it.")
                                         : is_searching ? NULL
                                                        : spoor_mend_report_explain (report),
                                         NULL)
      : self->found != NULL ? g_strdup_printf (_ ("No mend can be looked for: %s"), self->found->fault)
                            : g_strdup (is_searching ? _ ("Looking for the smallest edits that put it right…")
                                                     : _ ("The search was cancelled."));

  gtk_label_set_text (self->trouble, text);
  show_mends (self, has_mends ? report->mends : NULL);
  gtk_widget_set_visible (
      self->longer,
      !is_searching && (self->found == NULL || (report != NULL && report->outcome == SPOOR_MEND_UNDECIDED)));
  if (has_mends && (loses_focus || !had_mends))
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, 0)));
  else if (loses_focus)
    gtk_widget_child_focus (self->base.widget, GTK_DIR_TAB_BACKWARD);
  if (has_mends && !self->is_previewing)
    preview (self, get_mend (self, (GtkListBoxRow *) gtk_widget_get_focus_child (GTK_WIDGET (self->rows))));
  gtk_widget_set_visible (self->searching, is_searching);
  if (!is_searching)
    g_clear_handle_id (&self->timer, g_source_remove);
}

static gboolean
on_progress (gpointer data)
{
  MendList *self = data;
  double seconds = (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;

  gtk_progress_bar_set_fraction (self->progress, MIN (seconds / get_seconds (self->asked.effort), 1));
  return G_SOURCE_CONTINUE;
}

static void search (MendList *self, SpoorEffort effort, bool is_hasty);

/* The first mend is shown while the search for better ones goes on. */
static void
on_found (gpointer result, gpointer owner)
{
  MendList *self = owner;
  Search *found = result;
  bool has_mends = found->report != NULL && found->report->mends->len > 0;

  if (found->is_hasty || has_mends)
    {
      preview (self, NULL);
      g_clear_pointer (&self->found, free_search);
      self->found = found;
    }
  else
    free_search (found);
  if (has_mends && self->asked.is_hasty)
    search (self, self->asked.effort, false);
  show (self);
}

static void
search (MendList *self, SpoorEffort effort, bool is_hasty)
{
  static const SpoorJobType type = { work, free_search, free_search, on_found };

  self->asked = (Search){ spoor_level_ref (spoor_session_get_level (self->base.session)), effort, is_hasty };
  self->start_time = g_get_monotonic_time ();
  spoor_job_start (&self->job, &type, g_memdup2 (&self->asked, sizeof self->asked), self);
  if (self->timer == 0)
    self->timer = g_timeout_add (PROGRESS_MILLISECONDS, on_progress, self);
  on_progress (self);
}

static void
on_row_activated (MendList *self, GtkListBoxRow *row)
{
  g_autoptr (SpoorLevel) level = spoor_level_ref (get_mend (self, row)->level);
  g_autofree char *news = spoor_mend_describe (get_mend (self, row));
  SpoorWindow *window = SPOOR_WINDOW (gtk_widget_get_root (self->base.widget));

  gtk_widget_activate_action (self->base.widget, "verdict.close", NULL);
  preview (self, NULL);
  spoor_document_commit_level (self->base.document, level, _ ("Mend"), NULL);
  spoor_window_toast (window, news, _ ("_Undo"), "win.undo");
}

static void
cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_job_cancel (&((MendList *) data)->job);
  show (data);
}

static void
search_longer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MendList *self = data;

  search (self, self->asked.effort + (self->found != NULL), true);
  gtk_widget_set_visible (self->searching, TRUE);
  gtk_widget_grab_focus (self->cancel);
  show (self);
}

static void
clear (SpoorPanel *panel)
{
  MendList *self = (MendList *) panel;

  spoor_job_cancel (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->found, free_search);
}

static void
on_unmap (MendList *self)
{
  preview (self, NULL);
  clear (&self->base);
  self->base.missed = SPOOR_CHANGED_LEVEL;
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  MendList *self = (MendList *) panel;

  preview (self, NULL);
  clear (panel);
  search (self, SPOOR_EFFORT_UNASKED, true);
  show (self);
}

static void
init (SpoorPanel *panel)
{
  MendList *self = (MendList *) panel;
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self->rows), motion);
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (panel->widget, "unmap", G_CALLBACK (on_unmap), self);
}

GtkWidget *
spoor_mend_list_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (MendList, trouble),
                                              SPOOR_PANEL_CHILD (MendList, rows),
                                              SPOOR_PANEL_CHILD (MendList, searching),
                                              SPOOR_PANEL_CHILD (MendList, progress),
                                              SPOOR_PANEL_CHILD (MendList, cancel),
                                              SPOOR_PANEL_CHILD (MendList, longer),
                                              { NULL } };
  static const GActionEntry actions[] = { { "cancel", cancel }, { "longer", search_longer }, { NULL } };
  static const SpoorPanelType type = { "analysis/mend-list.ui",
                                       sizeof (MendList),
                                       children,
                                       "mends",
                                       actions,
                                       SPOOR_CHANGED_LEVEL,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
