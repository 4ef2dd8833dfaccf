/* The panel in which bots play. It stands in for the left one, so that the level and its rules stay in view.
 */
#include "analysis/analyst.h"
#include "app/analysis/features.h"
#include "app/analysis/study-page.h"

#define KEY "playtest-panel"
#define PROGRESS_MILLISECONDS 100

static const SpoorStudyPage *const page_types[] = { &spoor_report_page, &spoor_tune_page, &spoor_curve_page };

typedef struct
{
  SpoorPanel base;
  GtkStack *pages;
  GtkDropDown *bots;
  GtkWidget *slips_label;
  GtkSpinButton *slips;
  GtkSpinButton *games;
  GtkLabel *notice;
  GtkProgressBar *progress;
  GtkWidget *start;
  GtkWidget *stop;
  guint page;
  int page_games[G_N_ELEMENTS (page_types)];
  guint level_id;
  const SpoorKind *kind;
  bool is_bot_chosen; /* by the designer */
  SpoorJob job;
  SpoorStudy *study; /* the job's, while it runs */
  guint study_page;
  guint timer;
} PlaytestPanel;

static SpoorPanel *
get_page (const PlaytestPanel *self, guint index)
{
  return spoor_panel_of (gtk_stack_get_child_by_name (self->pages, page_types[index]->name));
}

static const SpoorBot *
get_bot (const PlaytestPanel *self)
{
  return &spoor_analyst_for (self->kind)->bots[gtk_drop_down_get_selected (self->bots)];
}

static void
show_controls (PlaytestPanel *self)
{
  const SpoorCheck *check = spoor_session_get_check (self->base.session);
  bool is_playing = spoor_job_is_running (&self->job);
  bool can_run = check == NULL || check->can_run;
  bool has_focus = gtk_widget_is_focus (self->start) || gtk_widget_is_focus (self->stop);

  gtk_label_set_text (self->notice, can_run ? _ (get_bot (self)->about) : _ ("This level cannot run yet"));
  gtk_widget_set_visible (GTK_WIDGET (self->notice), !is_playing);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_playing);
  gtk_widget_set_visible (self->start, !is_playing);
  gtk_widget_set_visible (self->stop, is_playing);
  gtk_widget_set_visible (self->slips_label, get_bot (self)->can_slip);
  gtk_widget_set_visible (GTK_WIDGET (self->slips), get_bot (self)->can_slip);
  gtk_widget_set_sensitive (GTK_WIDGET (self->bots), !is_playing);
  spoor_panel_enable (&self->base, "start", can_run);
  if (has_focus)
    gtk_widget_grab_focus (is_playing ? self->stop : self->start);
}

static void
stop (SpoorPanel *panel)
{
  PlaytestPanel *self = (PlaytestPanel *) panel;

  spoor_job_cancel (&self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->study = NULL;
}

static void
on_played (gpointer result, gpointer owner)
{
  PlaytestPanel *self = owner;
  SpoorStudy *study = result;
  bool is_of_use = study->type == SPOOR_STUDY_CURVE ||
                   (self->level_id == spoor_document_get_level_id (self->base.document) &&
                    (study->type != SPOOR_STUDY_PLAYTEST || study->playtest != NULL));

  stop (&self->base);
  if (is_of_use)
    page_types[self->study_page]->take (get_page (self, self->study_page), study);
  else
    spoor_study_unref (study);
  show_controls (self);
}

static gboolean
on_progress (gpointer data)
{
  PlaytestPanel *self = data;
  guint played = g_atomic_int_get (&self->study->played);
  guint total = (guint) MIN (spoor_study_count_games (self->study), G_MAXUINT);
  g_autofree char *text = g_strdup_printf (_ ("Game %u of %u"), played, total);

  gtk_progress_bar_set_fraction (self->progress, (double) played / total);
  gtk_progress_bar_set_text (self->progress, text);
  return G_SOURCE_CONTINUE;
}

static void
play (PlaytestPanel *self, guint page)
{
  static const SpoorJobType type = { spoor_study_run, (GDestroyNotify) spoor_study_unref,
                                     (GDestroyNotify) spoor_study_unref, on_played };
  SpoorLevel *level = spoor_session_get_level (self->base.session);

  stop (&self->base);
  gtk_spin_button_update (self->games);
  gtk_spin_button_update (self->slips);
  self->study = spoor_study_new (
      level, (SpoorPlaytestPlan){ get_bot (self), level->seed, gtk_spin_button_get_value_as_int (self->games),
                                  .slips = gtk_spin_button_get_value_as_int (self->slips) });
  self->study_page = page;
  if (page_types[page]->prepare != NULL)
    page_types[page]->prepare (get_page (self, page), self->study);
  spoor_job_start (&self->job, &type, self->study, self);
  self->timer = g_timeout_add (PROGRESS_MILLISECONDS, on_progress, self);
  on_progress (self);
  show_controls (self);
}

static void
start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  play (data, ((PlaytestPanel *) data)->page);
}

static void
abandon (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  stop (data);
  show_controls (data);
}

static void
close_panel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  abandon (action, parameter, data);
  spoor_window_show_side (SPOOR_WINDOW (gtk_widget_get_root (((SpoorPanel *) data)->widget)), false);
}

static void
show_bot (PlaytestPanel *self)
{
  gtk_spin_button_set_value (self->slips, get_bot (self)->slips);
  spoor_report_page_choose_bot (get_page (self, 0), get_bot (self));
  show_controls (self);
}

static void
on_bot_chosen (PlaytestPanel *self)
{
  if (self->base.is_updating || !gtk_widget_get_mapped (self->base.widget))
    return;
  self->is_bot_chosen = true;
  show_bot (self);
}

/* Each page has its own number of games, since the others play many times as often as the report. */
static void
on_page_chosen (PlaytestPanel *self)
{
  gtk_spin_button_update (self->games);
  self->page_games[self->page] = gtk_spin_button_get_value_as_int (self->games);
  for (guint i = 0; i < G_N_ELEMENTS (page_types); i++)
    if (g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), page_types[i]->name) == 0)
      self->page = i;
  gtk_spin_button_set_value (self->games, self->page_games[self->page]);
}

static void
offer_bots (PlaytestPanel *self, const SpoorLevel *level)
{
  const SpoorBot *bots = spoor_analyst_for (level->kind)->bots;
  bool is_another_kind = level->kind != self->kind;

  if (is_another_kind)
    {
      g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

      self->kind = level->kind;
      self->is_bot_chosen = false;
      for (const SpoorBot *bot = bots; bot->name != NULL; bot++)
        gtk_string_list_append (titles, _ (bot->title));
      gtk_drop_down_set_model (self->bots, G_LIST_MODEL (titles));
    }
  if (!is_another_kind && (self->is_bot_chosen || get_bot (self) == spoor_bot_suggest (level)))
    return;
  gtk_drop_down_set_selected (self->bots, spoor_bot_suggest (level) - bots);
  show_bot (self);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  PlaytestPanel *self = (PlaytestPanel *) panel;
  const SpoorLevel *level = spoor_session_get_level (panel->session);
  GtkWidget *curve = gtk_stack_get_child_by_name (self->pages, spoor_curve_page.name);

  if (level->kind != self->kind || self->level_id != spoor_document_get_level_id (panel->document))
    {
      if (self->study != NULL && self->study->type != SPOOR_STUDY_CURVE)
        stop (panel);
      self->level_id = spoor_document_get_level_id (panel->document);
      offer_bots (self, level);
    }
  gtk_stack_page_set_visible (gtk_stack_get_page (self->pages, curve),
                              spoor_document_get_pack (panel->document)->levels->len > 1);
  show_controls (self);
}

static void
init (SpoorPanel *panel)
{
  PlaytestPanel *self = (PlaytestPanel *) panel;

  for (guint i = 0; i < G_N_ELEMENTS (page_types); i++)
    {
      gtk_stack_add_titled (self->pages, page_types[i]->create (panel->session), page_types[i]->name,
                            _ (page_types[i]->title));
      self->page_games[i] = (int) page_types[i]->usual_games;
    }
  gtk_spin_button_set_value (self->games, self->page_games[0]);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_chosen), self);
  g_signal_connect_swapped (self->bots, "notify::selected", G_CALLBACK (on_bot_chosen), self);
  g_signal_connect_swapped (panel->widget, "unrealize", G_CALLBACK (stop), self);
}

static PlaytestPanel *
open_panel (SpoorWindow *window, const SpoorStudyPage *page)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (PlaytestPanel, pages),       SPOOR_PANEL_CHILD (PlaytestPanel, bots),
    SPOOR_PANEL_CHILD (PlaytestPanel, slips_label), SPOOR_PANEL_CHILD (PlaytestPanel, slips),
    SPOOR_PANEL_CHILD (PlaytestPanel, games),       SPOOR_PANEL_CHILD (PlaytestPanel, notice),
    SPOOR_PANEL_CHILD (PlaytestPanel, progress),    SPOOR_PANEL_CHILD (PlaytestPanel, start),
    SPOOR_PANEL_CHILD (PlaytestPanel, stop),        { NULL }
  };
  static const GActionEntry actions[] = {
    { "start", start }, { "stop", abandon }, { "close", close_panel }, { NULL }
  };
  static const SpoorPanelType type = { "analysis/playtest.ui",
                                       sizeof (PlaytestPanel),
                                       children,
                                       "playtest",
                                       actions,
                                       SPOOR_CHANGED_DOCUMENT | SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_CHECK,
                                       init,
                                       update,
                                       stop };
  SpoorSession *session = spoor_window_get_session (window);
  PlaytestPanel *self = g_object_get_data (G_OBJECT (window), KEY);

  /* It goes away only with the window. */
  if (self == NULL)
    {
      self = (PlaytestPanel *) spoor_panel_of (spoor_panel_new (&type, session));
      g_object_set_data (G_OBJECT (window), KEY, self);
      spoor_window_add (window, SPOOR_SLOT_SIDE, self->base.widget);
    }
  if (spoor_session_get_mode (session) == SPOOR_MODE_PLAY)
    spoor_session_set_mode (session, SPOOR_MODE_EDIT);
  gtk_stack_set_visible_child_name (self->pages, page->name);
  spoor_window_show_side (window, true);
  spoor_panel_refresh (&self->base);
  gtk_widget_grab_focus (self->start);
  return self;
}

void
spoor_playtest_panel_open (SpoorWindow *window, bool to_tune)
{
  open_panel (window, to_tune ? &spoor_tune_page : &spoor_report_page);
}

void
spoor_playtest_panel_add_games (SpoorWindow *window, const char *path)
{
  spoor_report_page_add_games (get_page (open_panel (window, &spoor_report_page), 0), path);
}
