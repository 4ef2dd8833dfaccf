/* Bots play the current level, which can be edited meanwhile, and people's games of it are counted beside
 * theirs. */
#include "analysis/analyst.h"
#include "app/analysis/effort.h"
#include "app/analysis/features.h"
#include "app/analysis/playtest-people.h"
#include "app/window/dialog.h"
#include "base/system/job.h"
#include "core/journal.h"
#include "view/dialogs.h"

#define DIALOG "playtest-dialog"
#define PROGRESS_MILLISECONDS 100

typedef struct
{
  SpoorLevel *level;
  SpoorPlaytestPlan plan; /* for one game to play again, its bot and seed */
  gint played;
} Order;

typedef struct
{
  SpoorPanel base;
  GtkDropDown *bots;
  GtkSpinButton *games;
  GtkLabel *notice;
  GtkProgressBar *progress;
  GtkWidget *start;
  GtkWidget *stop;
  GtkStack *pages;
  GtkWidget *views;
  GtkToggleButton *of_people;
  GtkWidget *report;
  SpoorTesters *testers;
  bool wants_bot; /* to stand beside people's games that have just been added */
  guint level_id;
  const SpoorKind *kind;
  GHashTable *latest;   /* the SpoorTrials of this level, by SpoorBot */
  GHashTable *previous; /* the same, one playtest earlier */
  SpoorJob job;
  Order *order; /* the job's, while it runs */
  guint timer;
  SpoorJob replay_job;
  SpoorDeath death; /* the one being replayed */
} PlaytestDialog;

static void
free_order (gpointer order)
{
  spoor_level_unref (((Order *) order)->level);
  g_free (order);
}

static void
free_trial (gpointer data)
{
  SpoorTrial *trial = data;

  spoor_level_unref (trial->level);
  g_clear_pointer (&trial->playtest, spoor_playtest_free);
  g_free (trial);
}

static const SpoorBot *
get_bot (const PlaytestDialog *self)
{
  return &spoor_analyst_for (self->kind)->bots[gtk_drop_down_get_selected (self->bots)];
}

static const SpoorTrial *
get_trial (const PlaytestDialog *self)
{
  return gtk_toggle_button_get_active (self->of_people) ? spoor_testers_get_trial (self->testers)
                                                        : g_hash_table_lookup (self->latest, get_bot (self));
}

static void
show_controls (PlaytestDialog *self)
{
  const SpoorCheck *check = spoor_session_get_check (self->base.session);
  const SpoorTrial *trial = get_trial (self);
  bool is_playing = spoor_job_is_running (&self->job);
  bool can_run = check == NULL || check->can_run;
  bool has_focus = gtk_widget_is_focus (self->start) || gtk_widget_is_focus (self->stop);
  bool is_stale =
      trial != NULL && trial->people == NULL && trial->level != spoor_session_get_level (self->base.session);

  gtk_label_set_text (self->notice, !can_run   ? _ ("This level cannot run yet")
                                    : is_stale ? _ ("The level has changed since this playtest")
                                               : _ (get_bot (self)->about));
  gtk_widget_set_visible (GTK_WIDGET (self->notice), !is_playing);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_playing);
  gtk_widget_set_visible (self->start, !is_playing);
  gtk_widget_set_visible (self->stop, is_playing);
  gtk_widget_set_sensitive (GTK_WIDGET (self->bots), !is_playing);
  spoor_panel_enable (&self->base, "start", can_run);
  if (has_focus)
    gtk_widget_grab_focus (is_playing ? self->stop : self->start);
}

static void
compare (PlaytestDialog *self)
{
  const SpoorTrial *people = spoor_testers_get_trial (self->testers);
  g_autoptr (GPtrArray) trials = g_ptr_array_new ();

  if (people != NULL && people->playtest->games > 0)
    g_ptr_array_add (trials, (gpointer) people);
  for (const SpoorBot *bot = spoor_analyst_for (self->kind)->bots; bot->name != NULL && trials->len > 0;
       bot++)
    {
      SpoorTrial *trial = g_hash_table_lookup (self->latest, bot);

      if (trial != NULL && trial->level == people->level)
        g_ptr_array_add (trials, trial);
    }
  spoor_playtest_report_compare (self->report, trials);
}

static void
show_trial (PlaytestDialog *self)
{
  const SpoorTrial *trial = get_trial (self);

  spoor_playtest_report_show (
      self->report, trial,
      trial != NULL && trial->people == NULL ? g_hash_table_lookup (self->previous, get_bot (self)) : NULL);
  compare (self);
  gtk_stack_set_visible_child_name (self->pages, trial != NULL ? "report" : "empty");
  if (trial != NULL &&
      (trial->people == NULL || trial->level == spoor_session_get_level (self->base.session)))
    spoor_session_set_heat (self->base.session, trial->playtest->heat);
  show_controls (self);
}

static void
stop (SpoorPanel *panel)
{
  PlaytestDialog *self = (PlaytestDialog *) panel;

  spoor_job_cancel (&self->job);
  spoor_job_cancel (&self->replay_job);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->order = NULL;
}

static gpointer
play_games (gpointer input, GCancellable *cancellable)
{
  const Order *order = input;
  SpoorTrial trial = { spoor_level_ref (order->level),
                       spoor_playtest_run (order->level, &order->plan, cancellable, NULL) };

  return g_memdup2 (&trial, sizeof trial);
}

static gpointer
play_quietly (gpointer order, GCancellable *cancellable)
{
  return spoor_work_quietly (play_games, order, cancellable);
}

static void
on_played (gpointer result, gpointer owner)
{
  PlaytestDialog *self = owner;
  SpoorTrial *trial = result;
  gpointer bot;
  gpointer old;

  stop (&self->base);
  if (trial->playtest == NULL || self->level_id != spoor_document_get_level_id (self->base.document))
    {
      free_trial (trial);
      spoor_panel_refresh (&self->base);
      return;
    }
  bot = (gpointer) trial->playtest->bot;
  if (g_hash_table_steal_extended (self->latest, bot, NULL, &old))
    g_hash_table_insert (self->previous, bot, old);
  g_hash_table_insert (self->latest, bot, trial);
  show_trial (self);
}

static gboolean
on_progress (gpointer data)
{
  PlaytestDialog *self = data;
  guint played = g_atomic_int_get (&self->order->played);
  g_autofree char *text = g_strdup_printf (_ ("Game %u of %u"), played, self->order->plan.games);

  gtk_progress_bar_set_fraction (self->progress, (double) played / self->order->plan.games);
  gtk_progress_bar_set_text (self->progress, text);
  return G_SOURCE_CONTINUE;
}

static void
start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const SpoorJobType type = { play_quietly, free_order, free_trial, on_played };
  PlaytestDialog *self = data;
  SpoorLevel *level = spoor_session_get_level (self->base.session);

  stop (data);
  gtk_spin_button_update (self->games);
  self->order = g_new (Order, 1);
  *self->order = (Order){ spoor_level_ref (level),
                          { get_bot (self), level->seed, gtk_spin_button_get_value_as_int (self->games), 0,
                            &self->order->played } };
  spoor_job_start (&self->job, &type, self->order, self);
  self->timer = g_timeout_add (PROGRESS_MILLISECONDS, on_progress, self);
  on_progress (self);
  show_controls (self);
}

static void
abandon (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  stop (data);
  show_controls (data);
}

/* The dialog would hide what it has just opened. */
static void
make_way (PlaytestDialog *self, const char *news)
{
  SpoorWindow *window = spoor_dialog_get_parent (&self->base);

  spoor_dialog_close (&self->base);
  gtk_window_present (GTK_WINDOW (window));
  g_action_group_activate_action (G_ACTION_GROUP (window), "mode", g_variant_new_string ("debug"));
  spoor_window_toast (window, news, _ ("_Back to Playtest"), "win.playtest");
}

static gpointer
replay_game (gpointer input, GCancellable *cancellable)
{
  const Order *order = input;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (order->level, NULL);

  return spoor_playtest_replay (workspace, &order->plan, cancellable);
}

static void
on_replayed (gpointer result, gpointer owner)
{
  PlaytestDialog *self = owner;
  g_autoptr (GArray) moves = result;
  g_autofree char *name = g_strdup_printf (_ ("%s bot, seed %llu"), _ (get_bot (self)->title),
                                           (unsigned long long) self->death.seed);

  if (self->level_id != spoor_document_get_level_id (self->base.document) || get_trial (self) == NULL ||
      get_trial (self)->people != NULL)
    return;
  spoor_session_debug (self->base.session, name, moves, self->death.seed, self->death.turn);
  spoor_debugger_go_to (self->base.debugger, self->death.turn, self->death.step);
  make_way (self, get_trial (self)->level == spoor_session_get_level (self->base.session)
                      ? name
                      : _ ("The level has changed, so these moves may end otherwise"));
}

static void
open_death (GSimpleAction *action, GVariant *index, gpointer data)
{
  static const SpoorJobType type = { replay_game, free_order, (GDestroyNotify) g_array_unref, on_replayed };
  PlaytestDialog *self = data;
  const SpoorTrial *trial = get_trial (self);
  Order *order = g_new (Order, 1);

  self->death = g_array_index (trial->playtest->deaths, SpoorDeath, g_variant_get_uint32 (index));
  *order = (Order){ spoor_level_ref (trial->level), { trial->playtest->bot, self->death.seed } };
  spoor_job_start (&self->replay_job, &type, order, self);
}

/* The debugger plays a level with all its players, so a game with fewer needs a level of its own. */
static void
open_given_game (PlaytestDialog *self, const SpoorDeath *place)
{
  const SpoorTrial *trial = get_trial (self);
  const SpoorGivenGame *game = spoor_people_report_get_game (trial->people, place->seed);
  g_autofree char *name = g_strdup_printf (_ ("Game of person %u"), game->person + 1);
  g_autoptr (SpoorPack) pack = game->level != trial->level ? spoor_pack_new_single (game->level) : NULL;
  g_autoptr (GArray) moves = g_array_ref (game->moves);
  SpoorDeath moment = *place;
  guint64 seed = game->seed;
  SpoorSession *session = self->base.session;

  /* Its report is about to be replaced. */
  if (trial->level != spoor_session_get_level (session))
    return;
  if (pack != NULL)
    session =
        spoor_window_get_session (spoor_window_open_apart (spoor_dialog_get_parent (&self->base), pack));
  spoor_session_debug (session, name, moves, seed, moment.turn);
  spoor_debugger_go_to (spoor_session_get_debugger (session), moment.turn, moment.step);
  if (pack == NULL)
    make_way (self, name);
}

static void
open_stop (GSimpleAction *action, GVariant *index, gpointer data)
{
  const SpoorPeopleReport *people = get_trial (data)->people;

  open_given_game (data,
                   &spoor_people_report_get_game (
                        people, g_array_index (people->stops, SpoorStop, g_variant_get_uint32 (index)).game)
                        ->end);
}

static void
open_any_death (GSimpleAction *action, GVariant *index, gpointer data)
{
  const SpoorTrial *trial = get_trial (data);

  if (trial->people != NULL)
    open_given_game (data,
                     &g_array_index (trial->playtest->deaths, SpoorDeath, g_variant_get_uint32 (index)));
  else
    open_death (action, index, data);
}

static void
count_people (PlaytestDialog *self)
{
  spoor_testers_update (self->testers, spoor_session_get_level (self->base.session),
                        spoor_document_get_level_index (self->base.document) + 1);
}

static void
on_people_counted (const char *faults, gpointer data)
{
  PlaytestDialog *self = data;
  bool has_games = spoor_testers_have_games (self->testers);

  gtk_widget_set_visible (self->views, has_games);
  if (self->wants_bot && has_games)
    gtk_toggle_button_set_active (self->of_people, TRUE);
  show_trial (self);
  if (self->wants_bot && get_trial (self) != NULL && g_hash_table_size (self->latest) == 0 &&
      !spoor_job_is_running (&self->job))
    start (NULL, NULL, self);
  self->wants_bot = false;
  if (faults != NULL)
    spoor_tell (self->base.widget, _ ("Could Not Read the Games"), faults);
}

static void
add_games (const char *path, gpointer data)
{
  PlaytestDialog *self = data;

  if (path == NULL)
    return;
  self->wants_bot = true;
  spoor_testers_add (self->testers, path);
  count_people (self);
}

static void
choose_games (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SpoorFileFilter filters[] = { { _ ("Played games"), SPOOR_JOURNAL_SUFFIX },
                                      { _ ("All files"), NULL },
                                      { NULL } };

  spoor_choose_file (((SpoorPanel *) data)->widget,
                     &(SpoorFileRequest){ _ ("Add People’s Games"), .filters = filters }, add_games, data);
}

static void
show_heat (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_session_set_overlay (((SpoorPanel *) data)->session, "heat", true);
  make_way (data, _ ("The Heat overlay shows the playtest"));
}

static void
on_bot_chosen (PlaytestDialog *self)
{
  if (!self->base.is_updating && gtk_widget_get_mapped (self->base.widget))
    show_trial (self);
}

static void
list_bots (PlaytestDialog *self, const SpoorKind *kind)
{
  const SpoorBot *bots = spoor_analyst_for (kind)->bots;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->kind = kind;
  for (const SpoorBot *bot = bots; bot->name != NULL; bot++)
    gtk_string_list_append (titles, _ (bot->title));
  gtk_drop_down_set_model (self->bots, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->bots, spoor_bot_find (kind, NULL, NULL) - bots);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  PlaytestDialog *self = (PlaytestDialog *) panel;
  const SpoorLevel *level = spoor_session_get_level (panel->session);
  g_autofree char *title = g_strdup_printf (_ ("Playtest of “%s”"), spoor_level_get_title (level));

  gtk_window_set_title (GTK_WINDOW (gtk_widget_get_root (panel->widget)), title);
  count_people (self);
  if (level->kind == self->kind && self->level_id == spoor_document_get_level_id (panel->document))
    {
      show_controls (self);
      return;
    }
  stop (panel);
  self->level_id = spoor_document_get_level_id (panel->document);
  g_hash_table_remove_all (self->latest);
  g_hash_table_remove_all (self->previous);
  if (level->kind != self->kind)
    list_bots (self, level->kind);
  show_trial (self);
}

static void
init (SpoorPanel *panel)
{
  PlaytestDialog *self = (PlaytestDialog *) panel;

  self->latest = g_hash_table_new_full (NULL, NULL, NULL, free_trial);
  self->previous = g_hash_table_new_full (NULL, NULL, NULL, free_trial);
  self->testers = spoor_testers_new (on_people_counted, self);
  g_signal_connect_swapped (self->of_people, "toggled", G_CALLBACK (on_bot_chosen), self);
  self->report = spoor_playtest_report_new (panel->session);
  gtk_stack_add_named (self->pages, self->report, "report");
  g_signal_connect_swapped (self->bots, "notify::selected", G_CALLBACK (on_bot_chosen), self);
}

static void
clear (SpoorPanel *panel)
{
  spoor_testers_free (((PlaytestDialog *) panel)->testers);
  g_hash_table_unref (((PlaytestDialog *) panel)->latest);
  g_hash_table_unref (((PlaytestDialog *) panel)->previous);
}

void
spoor_playtest_dialog_open (SpoorWindow *window)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (PlaytestDialog, bots),      SPOOR_PANEL_CHILD (PlaytestDialog, games),
    SPOOR_PANEL_CHILD (PlaytestDialog, notice),    SPOOR_PANEL_CHILD (PlaytestDialog, progress),
    SPOOR_PANEL_CHILD (PlaytestDialog, start),     SPOOR_PANEL_CHILD (PlaytestDialog, stop),
    SPOOR_PANEL_CHILD (PlaytestDialog, pages),     SPOOR_PANEL_CHILD (PlaytestDialog, views),
    SPOOR_PANEL_CHILD (PlaytestDialog, of_people), { NULL }
  };
  static const GActionEntry actions[] = { { "start", start },
                                          { "stop", abandon },
                                          { "open", open_any_death, "u" },
                                          { "open-stop", open_stop, "u" },
                                          { "add", choose_games },
                                          { "heat", show_heat },
                                          { NULL } };
  static const SpoorDialogType type = { { "analysis/playtest.ui", sizeof (PlaytestDialog), children,
                                          "playtest", actions, SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_CHECK,
                                          init, update, clear },
                                        N_ ("Playtest"),
                                        940,
                                        610,
                                        true,
                                        stop };
  PlaytestDialog *self = g_object_get_data (G_OBJECT (window), DIALOG);

  /* It goes away only with the window. */
  if (self == NULL)
    self = (PlaytestDialog *) spoor_dialog_open (&type, window);
  g_object_set_data (G_OBJECT (window), DIALOG, self);
  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (self->base.widget)));
  gtk_widget_grab_focus (self->start);
}

void
spoor_playtest_dialog_add_games (SpoorWindow *window, const char *path)
{
  spoor_playtest_dialog_open (window);
  add_games (path, g_object_get_data (G_OBJECT (window), DIALOG));
}
