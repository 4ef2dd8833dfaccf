/* The pill in the header that says whether the level can be won. */
#include "analysis/analyst.h"
#include "app/analysis/features.h"
#include "app/analysis/intent-list.h"
#include "app/analysis/last-win.h"
#include "app/analysis/solve-job.h"
#include "app/widgets/panel.h"
#include "base/file-limits.h"

#define PROGRESS_MILLISECONDS 200
#define MAX_REACH_CELLS 160 /* a side; a larger level is marked in blocks */

typedef struct
{
  SpoorPanel base;
  GtkImage *icon;
  GtkLabel *label;
  GtkLabel *seed;
  GtkLabel *heading;
  GtkLabel *details;
  GtkProgressBar *progress;
  GtkWidget *load;
  GtkWidget *save;
  GtkWidget *attempt;
  GtkCheckButton *reach;
  GtkWidget *longer;
  GtkWidget *stop;
  GtkLabel *flaws;
  GtkStack *pages;
  GtkWidget *mend;
  GtkWidget *failure;
  AdwBin *intents;
  SpoorSolveJob solving;
  SpoorIntentJob judging;
  SpoorLastWin last_win; /* which an edit often leaves intact */
  guint timer;
} Verdict;

static const struct
{
  const char *icon;
  const char *style;
} looks[] = {
  [SPOOR_VERDICT_UNKNOWN] = { "dialog-question-symbolic", "unknown" },
  [SPOOR_VERDICT_SOLVED] = { "object-select-symbolic", "solved" },
  [SPOOR_VERDICT_IMPOSSIBLE] = { "action-unavailable-symbolic", "impossible" },
};

static bool
is_reached (const SpoorHeat *reach, int left, int top, int block)
{
  for (int y = top; y < MIN (top + block, reach->height); y++)
    for (int x = left; x < MIN (left + block, reach->width); x++)
      if (reach->visits[y * reach->width + x] > 0)
        return true;
  return false;
}

static GArray *
mark_reach (const SpoorHeat *reach, SpoorPoint size)
{
  GArray *marks = spoor_marks_new ();
  int block = (MAX (reach->width, reach->height) - 1) / MAX_REACH_CELLS + 1;
  SpoorPoint cell = { size.x / reach->width, size.y / reach->height };

  for (int y = 0; y < reach->height; y += block)
    for (int x = 0; x < reach->width; x += block)
      {
        int left = x;

        while (x < reach->width && is_reached (reach, x, y, block))
          x += block;
        if (x > left)
          spoor_marks_add (
              marks, SPOOR_MARK_PATCH, SPOOR_MARK_SELECTION, (SpoorPoint){ left * cell.x, y * cell.y },
              (SpoorPoint){ MIN (x, reach->width) * cell.x, MIN (y + block, reach->height) * cell.y });
      }
  return marks;
}

static void
show_reach (Verdict *self)
{
  const SpoorSolution *solution = self->solving.solution;
  const SpoorEditorKind *kind = spoor_session_get_editor (self->base.session)->kind;
  g_autoptr (GArray) marks = NULL;

  if (gtk_check_button_get_active (self->reach) && solution != NULL && solution->reach != NULL)
    marks = mark_reach (solution->reach, kind->get_size (self->solving.question.level));
  spoor_session_set_marks (self->base.session, self, marks);
}

/* With what the marks of its reach leave out, since those are shown only here. */
static char *
explain (const SpoorSolution *solution)
{
  g_autofree char *text = spoor_solution_explain (solution);

  return solution->reach != NULL && solution->reach_is_partial
             ? g_strjoin (" ", text, _ ("The search may not have met every tile that can be reached."), NULL)
             : g_steal_pointer (&text);
}

static void
show_words (Verdict *self, const SpoorSolution *solution)
{
  const char *fault = self->solving.fault;
  g_autofree char *verdict = solution != NULL ? spoor_solution_describe (solution)
                                              : g_strdup (fault != NULL ? _ ("Unfinished") : _ ("Solving…"));
  g_autofree char *details = solution != NULL ? explain (solution)
                             : fault != NULL  ? g_strdup_printf (_ ("This level cannot run yet: %s"), fault)
                                              : g_strdup (_ ("The solver is looking for a win."));
  g_autofree char *seed = solution != NULL && solution->uses_dice && !solution->holds_for_any_seed
                              ? g_strdup_printf (_ ("seed %llu"), (unsigned long long) solution->seed)
                              : NULL;

  guint n_broken = spoor_judgements_count (self->judging.judgements, SPOOR_INTENT_BROKEN);
  g_autofree char *flaws =
      n_broken > 0 && (solution == NULL || solution->verdict != SPOOR_VERDICT_IMPOSSIBLE)
          ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u broken intent", "%u broken intents", n_broken),
                             n_broken)
          : NULL;
  g_autofree char *name = g_strjoin (", ", verdict, flaws, NULL);

  gtk_image_set_from_icon_name (self->icon, solution != NULL ? looks[solution->verdict].icon
                                            : fault != NULL  ? "document-edit-symbolic"
                                                             : "content-loading-symbolic");
  for (SpoorVerdict i = 0; i < G_N_ELEMENTS (looks); i++)
    (solution != NULL && solution->verdict == i ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (
        self->base.widget, looks[i].style);
  gtk_label_set_text (self->label, verdict);
  gtk_label_set_text (self->heading, verdict);
  gtk_label_set_text (self->details, details);
  gtk_label_set_text (self->seed, seed != NULL ? seed : "");
  gtk_widget_set_visible (GTK_WIDGET (self->seed), seed != NULL);
  gtk_label_set_text (self->flaws, flaws != NULL ? flaws : "");
  gtk_widget_set_visible (GTK_WIDGET (self->flaws), flaws != NULL);
  spoor_widget_set_name (self->base.widget, name);

  /* On the inner button, or the popover would inherit it. */
  gtk_widget_set_tooltip_text (gtk_widget_get_first_child (self->base.widget), details);
}

static gboolean
on_progress (gpointer data)
{
  Verdict *self = data;

  if (spoor_solve_job_is_searching (&self->solving))
    gtk_progress_bar_set_fraction (self->progress, spoor_solve_job_get_progress (&self->solving));
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static SpoorWindow *
get_window (const Verdict *self)
{
  return SPOOR_WINDOW (gtk_widget_get_root (self->base.widget));
}

static bool
has_failed_win (const Verdict *self)
{
  return self->last_win.level != NULL && self->solving.solution != NULL &&
         self->solving.solution->moves == NULL;
}

static void
follow_win (Verdict *self, const SpoorSolution *solution)
{
  if (solution != NULL && solution->moves != NULL)
    spoor_last_win_set (&self->last_win, self->solving.question.level,
                        spoor_document_get_level_id (self->base.document), solution->moves);
  else if (solution != NULL || self->solving.fault != NULL)
    spoor_last_win_tell_loss (&self->last_win, get_window (self), gtk_label_get_text (self->label),
                              solution != NULL);
  gtk_widget_set_visible (self->failure, solution != NULL && has_failed_win (self));
}

static void
show (gpointer data)
{
  Verdict *self = data;
  const SpoorSolution *answer = self->solving.solution;
  bool is_searching = spoor_solve_job_is_searching (&self->solving);

  /* While the search goes on, it is too early to say that nothing was decided. */
  const SpoorSolution *solution =
      answer != NULL && is_searching && answer->verdict == SPOOR_VERDICT_UNKNOWN ? NULL : answer;
  bool is_judging = spoor_intent_job_is_searching (&self->judging);
  bool shows_progress = (is_searching && self->solving.effort > SPOOR_EFFORT_GLANCE) ||
                        (is_judging && self->judging.effort > SPOOR_EFFORT_GLANCE);
  bool is_settled = spoor_solve_job_is_settled (&self->solving) &&
                    spoor_judgements_count (self->judging.judgements, SPOOR_INTENT_UNDECIDED) == 0;
  bool needs_mend = (solution != NULL && solution->verdict == SPOOR_VERDICT_IMPOSSIBLE) ||
                    spoor_judgements_count (self->judging.judgements, SPOOR_INTENT_BROKEN) > 0;

  show_words (self, solution);
  gtk_widget_set_visible (self->load, solution != NULL && solution->moves != NULL);
  gtk_widget_set_visible (self->save, solution != NULL && solution->moves != NULL);
  gtk_widget_set_visible (self->attempt, solution != NULL && solution->attempt != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->reach), solution != NULL && solution->reach != NULL);
  gtk_widget_set_visible (self->longer, !is_searching && !is_judging && !is_settled);
  gtk_widget_set_visible (self->mend,
                          needs_mend && spoor_analyst_for (self->judging.level->kind)->mend != NULL);
  gtk_widget_set_visible (self->stop, shows_progress);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), shows_progress);
  g_clear_handle_id (&self->timer, g_source_remove);
  if (shows_progress && on_progress (self))
    self->timer = g_timeout_add (PROGRESS_MILLISECONDS, on_progress, self);
  follow_win (self, solution);
  spoor_panel_refresh (spoor_panel_of (adw_bin_get_child (self->intents)));
  show_reach (self);
}

static void
close_details (Verdict *self)
{
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->base.widget));
}

static void
debug (Verdict *self, const char *name, GArray *moves, guint turn)
{
  g_autoptr (GArray) kept = g_array_ref (moves);

  close_details (self);
  spoor_session_debug (self->base.session, name, kept, self->solving.solution->seed, turn);
  gtk_widget_activate_action (self->base.widget, "win.mode", "s", "debug");
}

static void
load (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SpoorSolution *solution = ((Verdict *) data)->solving.solution;

  if (solution != NULL && solution->moves != NULL)
    debug (data, _ ("Solution"), solution->moves, 0);
}

static void
load_attempt (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Verdict *self = data;
  const SpoorSolution *solution = self->solving.solution;

  gtk_check_button_set_active (self->reach, TRUE);
  if (solution != NULL && solution->attempt != NULL)
    debug (self, _ ("Best try"), solution->attempt, G_MAXUINT);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Verdict *self = data;
  SpoorQuestion *question = &self->solving.question;
  g_autoptr (SpoorLevel) level = NULL;

  close_details (self);
  if (self->solving.solution == NULL || self->solving.solution->moves == NULL)
    return;
  if (question->level->runs->len >= SPOOR_MAX_RUNS)
    {
      spoor_session_notice (self->base.session, _ ("A level holds at most %d runs"), SPOOR_MAX_RUNS);
      return;
    }
  level = spoor_level_with_solution (question->level, self->solving.solution->moves);

  /* A run changes no game, so the verdict stands. */
  spoor_level_unref (question->level);
  question->level = spoor_level_ref (level);
  spoor_document_commit_level (self->base.document, level, _ ("Attach Solution"), NULL);
  spoor_session_notice (self->base.session, _ ("The win is kept among the level’s runs"));
}

static void
search_longer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Verdict *self = data;

  if (!spoor_solve_job_is_settled (&self->solving))
    spoor_solve_job_search_longer (&self->solving);
  spoor_intent_job_search_longer (&self->judging);
  show (self);
  gtk_widget_grab_focus (self->stop);
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Verdict *self = data;

  spoor_solve_job_stop (&self->solving);
  spoor_intent_job_stop (&self->judging);
  show (self);
  gtk_widget_grab_focus (self->longer);
}

static void
hand_over (GSimpleAction *action, GVariant *name, gpointer data)
{
  close_details (data);
  g_action_group_activate_action (G_ACTION_GROUP (get_window (data)), g_variant_get_string (name, NULL),
                                  NULL);
}

static void
close_popover (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  close_details (data);
}

static void
turn_page (GSimpleAction *action, GVariant *name, gpointer data)
{
  Verdict *self = data;

  /* Only there does the canvas show a preview. */
  if (g_str_equal (g_variant_get_string (name, NULL), "mends") &&
      spoor_session_get_mode (self->base.session) != SPOOR_MODE_EDIT)
    {
      close_details (self);
      spoor_session_set_mode (self->base.session, SPOOR_MODE_EDIT);
    }
  gtk_stack_set_visible_child_name (self->pages, g_variant_get_string (name, NULL));
  gtk_menu_button_popup (GTK_MENU_BUTTON (self->base.widget));
  if (g_str_equal (g_variant_get_string (name, NULL), "add"))
    spoor_intent_menu_take_focus (gtk_stack_get_visible_child (self->pages));
  else
    gtk_widget_child_focus (gtk_stack_get_visible_child (self->pages), GTK_DIR_TAB_FORWARD);
}

/* The open popover says the same, and the tooltip would cover it. */
static gboolean
on_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip, Verdict *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->pages)))
    g_signal_stop_emission_by_name (widget, "query-tooltip");
  return FALSE;
}

static void
on_closed (Verdict *self)
{
  /* The stack would take the focus along to its other page, out of sight. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->pages)) != NULL)
    gtk_widget_grab_focus (self->base.widget);
  gtk_stack_set_visible_child_name (self->pages, "main");
}

void
spoor_verdict_show_failed_win (GtkWidget *verdict)
{
  Verdict *self = (Verdict *) spoor_panel_of (verdict);

  if (has_failed_win (self))
    spoor_last_win_show_failure (&self->last_win, get_window (self));
}

static void
clear (SpoorPanel *panel)
{
  Verdict *self = (Verdict *) panel;

  g_clear_handle_id (&self->timer, g_source_remove);
  spoor_last_win_clear (&self->last_win);
  spoor_intent_job_clear (&self->judging);
  spoor_solve_job_clear (&self->solving);
}

static void
init (SpoorPanel *panel)
{
  Verdict *self = (Verdict *) panel;

  self->solving = (SpoorSolveJob){ show, self };
  self->judging = (SpoorIntentJob){ show, self };
  g_signal_connect (gtk_widget_get_first_child (panel->widget), "query-tooltip",
                    G_CALLBACK (on_query_tooltip), self);
  g_signal_connect (panel->widget, "query-tooltip", G_CALLBACK (on_query_tooltip), self);
  adw_bin_set_child (self->intents, spoor_intent_list_new (panel->session, &self->judging));
  gtk_stack_add_named (self->pages, spoor_intent_menu_new (panel->session), "add");
  gtk_stack_add_named (self->pages, spoor_mend_list_new (panel->session), "mends");
  g_signal_connect_swapped (gtk_menu_button_get_popover (GTK_MENU_BUTTON (panel->widget)), "closed",
                            G_CALLBACK (on_closed), self);
  g_signal_connect_swapped (self->reach, "toggled", G_CALLBACK (show_reach), self);
  g_signal_connect_swapped (panel->widget, "unrealize", G_CALLBACK (clear), self);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Verdict *self = (Verdict *) panel;
  SpoorLevel *level = spoor_session_get_level (panel->session);

  if (level == self->judging.level)
    return;
  if (self->last_win.level != NULL &&
      (self->last_win.level->kind != level->kind ||
       self->last_win.level_id != spoor_document_get_level_id (panel->document)))
    spoor_last_win_clear (&self->last_win);
  spoor_window_withdraw_offer (get_window (self), "win.show-failed-win");
  spoor_intent_job_ask (&self->judging, level);
  if (level != self->solving.question.level)
    spoor_solve_job_ask (&self->solving, &(SpoorQuestion){ level, .hint = self->last_win.moves });
  show (self);
}

GtkWidget *
spoor_verdict_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Verdict, icon),
                                              SPOOR_PANEL_CHILD (Verdict, label),
                                              SPOOR_PANEL_CHILD (Verdict, seed),
                                              SPOOR_PANEL_CHILD (Verdict, heading),
                                              SPOOR_PANEL_CHILD (Verdict, details),
                                              SPOOR_PANEL_CHILD (Verdict, progress),
                                              SPOOR_PANEL_CHILD (Verdict, load),
                                              SPOOR_PANEL_CHILD (Verdict, save),
                                              SPOOR_PANEL_CHILD (Verdict, attempt),
                                              SPOOR_PANEL_CHILD (Verdict, reach),
                                              SPOOR_PANEL_CHILD (Verdict, longer),
                                              SPOOR_PANEL_CHILD (Verdict, stop),
                                              SPOOR_PANEL_CHILD (Verdict, flaws),
                                              SPOOR_PANEL_CHILD (Verdict, pages),
                                              SPOOR_PANEL_CHILD (Verdict, mend),
                                              SPOOR_PANEL_CHILD (Verdict, failure),
                                              SPOOR_PANEL_CHILD (Verdict, intents),

                                              { NULL } };
  static const GActionEntry actions[] = { { "load", load },
                                          { "save", save },
                                          { "attempt", load_attempt },
                                          { "longer", search_longer },
                                          { "stop", stop },
                                          { "hand-over", hand_over, "s" },
                                          { "close", close_popover },
                                          { "page", turn_page, "s" },
                                          { NULL } };
  static const SpoorPanelType type = { "analysis/verdict.ui",
                                       sizeof (Verdict),
                                       children,
                                       "verdict",
                                       actions,
                                       SPOOR_CHANGED_LEVEL,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
