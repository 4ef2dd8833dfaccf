/* The bots' latest playtests of the current level, which can be edited meanwhile, and people's games of it
 * beside theirs. */
#include "analysis/analyst.h"
#include "app/analysis/playtest-people.h"
#include "app/analysis/study-page.h"
#include "app/window/window.h"
#include "core/journal.h"
#include "view/dialogs.h"

typedef struct
{
  SpoorPanel base;
  GtkStack *pages;
  GtkWidget *stale;
  GtkWidget *views;
  GtkToggleButton *of_bots;
  GtkToggleButton *of_people;
  GtkWidget *report;
  SpoorTesters *testers;
  const SpoorBot *bot;
  bool wants_bot; /* to stand beside people's games that have just been added */
  guint level_id;
  GHashTable *latest;   /* the SpoorTrials of this level, by SpoorBot */
  GHashTable *previous; /* the same, one playtest earlier */
  SpoorJob replay_job;
  SpoorDeath death; /* the one being replayed */
} ReportPage;

static void
free_trial (gpointer data)
{
  SpoorTrial *trial = data;

  spoor_level_unref (trial->level);
  g_clear_pointer (&trial->playtest, spoor_playtest_free);
  g_free (trial);
}

static const SpoorTrial *
get_trial (const ReportPage *self)
{
  return gtk_toggle_button_get_active (self->of_people) ? spoor_testers_get_trial (self->testers)
                                                        : g_hash_table_lookup (self->latest, self->bot);
}

static void
show_staleness (ReportPage *self)
{
  const SpoorTrial *trial = get_trial (self);

  gtk_widget_set_visible (self->stale, trial != NULL && trial->people == NULL &&
                                           trial->level != spoor_session_get_level (self->base.session));
}

static void
compare (ReportPage *self)
{
  const SpoorTrial *people = spoor_testers_get_trial (self->testers);
  g_autoptr (GPtrArray) trials = g_ptr_array_new ();

  if (people != NULL && people->playtest->games > 0)
    g_ptr_array_add (trials, (gpointer) people);
  for (const SpoorBot *bot = spoor_analyst_for (spoor_session_get_level (self->base.session)->kind)->bots;
       bot->name != NULL && people != NULL && trials->len > 0; bot++)
    {
      SpoorTrial *trial = g_hash_table_lookup (self->latest, bot);

      if (trial != NULL && trial->level == people->level)
        g_ptr_array_add (trials, trial);
    }
  spoor_playtest_report_compare (self->report, trials);
}

static void
show_trial (ReportPage *self)
{
  const SpoorTrial *trial = get_trial (self);

  spoor_playtest_report_show (
      self->report, trial,
      trial != NULL && trial->people == NULL ? g_hash_table_lookup (self->previous, self->bot) : NULL);
  compare (self);
  gtk_stack_set_visible_child_name (self->pages, trial != NULL ? "report" : "empty");
  if (trial != NULL &&
      (trial->people == NULL || trial->level == spoor_session_get_level (self->base.session)))
    {
      spoor_session_set_heat (self->base.session, trial->playtest->heat);
      spoor_session_set_mode_tallies (self->base.session, trial->playtest->tallies);
    }
  show_staleness (self);
}

static void
take (SpoorPanel *panel, SpoorStudy *study)
{
  ReportPage *self = (ReportPage *) panel;
  gpointer bot = (gpointer) study->plan.bot;
  SpoorTrial trial = { spoor_level_ref (study->level), g_steal_pointer (&study->playtest) };
  gpointer old;

  spoor_study_unref (study);
  spoor_panel_refresh (panel);
  if (g_hash_table_steal_extended (self->latest, bot, NULL, &old))
    g_hash_table_insert (self->previous, bot, old);
  g_hash_table_insert (self->latest, bot, g_memdup2 (&trial, sizeof trial));
  if (!self->wants_bot)
    gtk_toggle_button_set_active (self->of_bots, TRUE);
  self->wants_bot = false;
  show_trial (self);
}

static gpointer
replay_game (gpointer input, GCancellable *cancellable)
{
  const SpoorStudy *order = input;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (order->level, NULL);

  return spoor_playtest_replay (workspace, &order->plan, cancellable);
}

static void
on_replayed (gpointer result, gpointer owner)
{
  ReportPage *self = owner;
  g_autoptr (GArray) moves = result;
  g_autofree char *name =
      g_strdup_printf (_ ("%s bot, seed %llu"), _ (self->bot->title), (unsigned long long) self->death.seed);

  if (self->level_id != spoor_document_get_level_id (self->base.document) || get_trial (self) == NULL ||
      get_trial (self)->people != NULL)
    return;
  spoor_session_debug (self->base.session, name, moves, self->death.seed, self->death.turn);
  spoor_debugger_go_to (self->base.debugger, self->death.turn, self->death.step);
  spoor_session_notice (self->base.session, "%s",
                        get_trial (self)->level == spoor_session_get_level (self->base.session)
                            ? name
                            : _ ("The level has changed, so these moves may end otherwise"));
}

static void
open_death (GSimpleAction *action, GVariant *index, gpointer data)
{
  static const SpoorJobType type = { replay_game, (GDestroyNotify) spoor_study_unref,
                                     (GDestroyNotify) g_array_unref, on_replayed };
  ReportPage *self = data;
  const SpoorTrial *trial = get_trial (self);

  self->death = g_array_index (trial->playtest->deaths, SpoorDeath, g_variant_get_uint32 (index));
  spoor_job_start (&self->replay_job, &type,
                   spoor_study_new (trial->level, (SpoorPlaytestPlan){ trial->playtest->bot, self->death.seed,
                                                                       .slips = trial->playtest->slips }),
                   self);
}

/* The debugger plays a level with all its players, so a game with fewer needs a level of its own. */
static void
open_given_game (ReportPage *self, const SpoorDeath *place)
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
    session = spoor_window_get_session (
        spoor_window_open_apart (SPOOR_WINDOW (gtk_widget_get_root (self->base.widget)), pack));
  spoor_session_debug (session, name, moves, seed, moment.turn);
  spoor_debugger_go_to (spoor_session_get_debugger (session), moment.turn, moment.step);
  if (pack == NULL)
    spoor_session_notice (session, "%s", name);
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
count_people (ReportPage *self)
{
  spoor_testers_update (self->testers, spoor_session_get_level (self->base.session),
                        spoor_document_get_level_index (self->base.document) + 1);
}

static void
on_people_counted (const char *faults, gpointer data)
{
  ReportPage *self = data;
  bool has_games = spoor_testers_have_games (self->testers);

  gtk_widget_set_visible (self->views, has_games);
  if (self->wants_bot && has_games)
    gtk_toggle_button_set_active (self->of_people, TRUE);
  show_trial (self);
  self->wants_bot = self->wants_bot && get_trial (self) != NULL && g_hash_table_size (self->latest) == 0;
  if (self->wants_bot && gtk_widget_get_mapped (self->base.widget))
    gtk_widget_activate_action (self->base.widget, "playtest.start", NULL);
  if (faults != NULL)
    spoor_tell (self->base.widget, _ ("Could Not Read the Games"), faults);
}

static void
add_games (const char *path, gpointer data)
{
  ReportPage *self = data;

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
  spoor_session_set_mode (((SpoorPanel *) data)->session, SPOOR_MODE_DEBUG);
}

static void
on_view_chosen (ReportPage *self)
{
  if (gtk_widget_get_mapped (self->base.widget))
    show_trial (self);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  ReportPage *self = (ReportPage *) panel;

  count_people (self);
  show_staleness (self);
  if (self->level_id == spoor_document_get_level_id (panel->document))
    return;
  spoor_job_cancel (&self->replay_job);
  self->level_id = spoor_document_get_level_id (panel->document);
  g_hash_table_remove_all (self->latest);
  g_hash_table_remove_all (self->previous);
  show_trial (self);
}

static void
init (SpoorPanel *panel)
{
  ReportPage *self = (ReportPage *) panel;

  self->latest = g_hash_table_new_full (NULL, NULL, NULL, free_trial);
  self->previous = g_hash_table_new_full (NULL, NULL, NULL, free_trial);
  self->testers = spoor_testers_new (on_people_counted, self);
  g_signal_connect_swapped (self->of_people, "toggled", G_CALLBACK (on_view_chosen), self);
  self->report = spoor_playtest_report_new (panel->session);
  gtk_stack_add_named (self->pages, self->report, "report");
}

static void
clear (SpoorPanel *panel)
{
  spoor_job_cancel (&((ReportPage *) panel)->replay_job);
  spoor_testers_free (((ReportPage *) panel)->testers);
  g_hash_table_unref (((ReportPage *) panel)->latest);
  g_hash_table_unref (((ReportPage *) panel)->previous);
}

static GtkWidget *
create (SpoorSession *session)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (ReportPage, pages),     SPOOR_PANEL_CHILD (ReportPage, stale),
    SPOOR_PANEL_CHILD (ReportPage, views),     SPOOR_PANEL_CHILD (ReportPage, of_bots),
    SPOOR_PANEL_CHILD (ReportPage, of_people), { NULL }
  };
  static const GActionEntry actions[] = { { "open", open_any_death, "u" },
                                          { "open-stop", open_stop, "u" },
                                          { "add", choose_games },
                                          { "heat", show_heat },
                                          { NULL } };
  static const SpoorPanelType type = { "analysis/report-page.ui",
                                       sizeof (ReportPage),
                                       children,
                                       "report",
                                       actions,
                                       SPOOR_CHANGED_LEVEL,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}

const SpoorStudyPage spoor_report_page = { "report", N_ ("Report"), 1000, create, NULL, take };

void
spoor_report_page_choose_bot (SpoorPanel *page, const SpoorBot *bot)
{
  ((ReportPage *) page)->bot = bot;
  spoor_panel_refresh (page);
  show_trial ((ReportPage *) page);
}

void
spoor_report_page_add_games (SpoorPanel *page, const char *path)
{
  add_games (path, page);
}
