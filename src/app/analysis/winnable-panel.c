/* Whether the debugger's game can still be won, and if not, when it last could. */
#include "app/analysis/features.h"
#include "app/analysis/solve-job.h"
#include "app/widgets/panel.h"
#include "app/widgets/row.h"

typedef enum
{
  ROW_NOW,
  ROW_LAST_CHANCE,
} Row;

typedef struct
{
  SpoorPanel base;
  GtkListBox *list;
  SpoorSolveJob solving;
} WinnablePanel;

static bool
is_won (const SpoorSolution *solution)
{
  return solution != NULL && solution->verdict == SPOOR_VERDICT_SOLVED;
}

static bool
can_search_longer (const WinnablePanel *self)
{
  return self->solving.solution != NULL && !spoor_solve_job_is_searching (&self->solving) &&
         !spoor_solve_job_is_settled (&self->solving);
}

static void
show_now (WinnablePanel *self)
{
  const SpoorSolution *solution = self->solving.solution;
  bool is_searching = spoor_solve_job_is_searching (&self->solving);
  g_autofree char *subtitle = NULL;
  SpoorRowContent row = { "content-loading-symbolic", _ ("Can I still win?"),
                          is_searching ? _ ("Searching…") : _ ("There is no game to judge") };

  if (is_won (solution) && solution->moves->len == 0)
    row = (SpoorRowContent){ "object-select-symbolic", _ ("This game is won"),
                             _ ("No moves are left to find"), .style = "good" };
  else if (is_won (solution))
    {
      subtitle = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Show a win in %u more turn",
                                               "Show a win in %u more turns", solution->moves->len),
                                  solution->moves->len);
      row = (SpoorRowContent){ "object-select-symbolic",
                               _ ("It can still be won"),
                               subtitle,
                               NULL,
                               _ ("Continue this game with the solver’s moves"),
                               "good",
                               true };
    }
  else if (solution != NULL && solution->verdict == SPOOR_VERDICT_IMPOSSIBLE)
    {
      subtitle = solution->uses_dice
                     ? g_strdup_printf (_ ("Proved for seed %llu"), (unsigned long long) solution->seed)
                     : g_strdup (_ ("No moves win from here"));
      row = (SpoorRowContent){ "action-unavailable-symbolic", _ ("It cannot be won"), subtitle,
                               .style = "bad" };
    }
  else if (can_search_longer (self))
    row = (SpoorRowContent){ "dialog-question-symbolic",
                             _ ("Not decided from here"),
                             _ ("Search longer"),
                             NULL,
                             _ ("Give the solver more time and memory"),
                             "doubtful",
                             true };
  spoor_rows_set (self->list, ROW_NOW, &row);
}

static void
show_last_chance (WinnablePanel *self)
{
  const SpoorLastChance *chance = &self->solving.chance;
  g_autofree char *title = g_strdup_printf (
      chance->is_exact ? _ ("Last chance: turn %u") : _ ("Last known chance: turn %u"), chance->turn);
  g_autofree char *subtitle = chance->is_exact
                                  ? g_strdup_printf (_ ("The move of turn %u lost it"), chance->turn + 1)
                                  : g_strdup (_ ("Later turns are not decided"));
  SpoorRowContent row = {
    "go-first-symbolic", title, subtitle, NULL, _ ("Go back to that turn, on a line that wins"), NULL, true
  };

  if (chance->solution->verdict == SPOOR_VERDICT_IMPOSSIBLE)
    row =
        (SpoorRowContent){ "go-first-symbolic", _ ("It never could be"), _ ("No moves win from the start") };
  else if (chance->solution->verdict == SPOOR_VERDICT_UNKNOWN)
    row =
        (SpoorRowContent){ "go-first-symbolic", _ ("No earlier win found"), _ ("The start is not decided") };
  spoor_rows_set (self->list, ROW_LAST_CHANCE, &row);
}

static void
show (gpointer data)
{
  WinnablePanel *self = data;
  const SpoorSolution *solution = self->solving.solution;
  guint count = 1;

  show_now (self);
  if (self->solving.chance.solution != NULL)
    {
      show_last_chance (self);
      count++;
    }
  else if (solution == NULL && spoor_solve_job_is_searching (&self->solving) &&
           gtk_list_box_get_row_at_index (self->list, ROW_LAST_CHANCE) != NULL)
    /* So that the panel does not jump at every step through a lost game. */
    spoor_rows_set (self->list, count++,
                    &(SpoorRowContent){ "go-first-symbolic", _ ("Last chance"), _ ("Searching…") });
  if (can_search_longer (self) && solution->verdict != SPOOR_VERDICT_UNKNOWN)
    spoor_rows_set (self->list, count++,
                    &(SpoorRowContent){ "system-search-symbolic", _ ("Search longer"),
                                        .tooltip = _ ("Give the solver more time and memory"),
                                        .is_activatable = true });
  spoor_rows_trim (self->list, count);
}

/* Opens the game up to a turn, continued by a win. */
static void
load_win (WinnablePanel *self, guint turn, const GArray *win)
{
  const SpoorQuestion *question = &self->solving.question;
  g_autoptr (GArray) moves = g_array_append_vals (spoor_moves_new (), question->moves->data, turn);
  g_autofree char *name = g_strdup_printf (_ ("Win from turn %u"), turn);

  g_array_append_vals (moves, win->data, win->len);
  spoor_session_debug (self->base.session, name, moves, question->seed, turn);
  gtk_widget_activate_action (self->base.widget, "win.mode", "s", "debug");
}

static void
on_activated (WinnablePanel *self, GtkListBoxRow *row)
{
  const SpoorSolveJob *solving = &self->solving;
  int index = gtk_list_box_row_get_index (row);

  if (index == ROW_NOW && is_won (solving->solution))
    load_win (self, solving->question.moves->len, solving->solution->moves);
  else if (index == ROW_LAST_CHANCE && is_won (solving->chance.solution))
    load_win (self, solving->chance.turn, solving->chance.solution->moves);
  else if (can_search_longer (self))
    {
      spoor_solve_job_search_longer (&self->solving);
      show (self);
    }
}

static bool
is_asked (const SpoorQuestion *question, SpoorTimeline *timeline, guint turn)
{
  return question->level == spoor_timeline_get_level (timeline) &&
         question->seed == spoor_timeline_get_end (timeline)->seed && question->moves->len == turn &&
         (turn == 0 || memcmp (question->moves->data, spoor_timeline_get_moves (timeline)->data,
                               turn * sizeof (SpoorMove)) == 0);
}

static void
ask (WinnablePanel *self, SpoorTimeline *timeline, guint turn)
{
  const GArray *all = spoor_timeline_get_moves (timeline);
  const SpoorState *end = spoor_timeline_get_end (timeline);
  g_autoptr (GArray) moves = g_array_append_vals (spoor_moves_new (), all->data, turn);
  g_autoptr (GArray) rest = NULL;

  if (turn < all->len && end->status != SPOOR_STATUS_LOST)
    rest = g_array_append_vals (spoor_moves_new (), &g_array_index (all, SpoorMove, turn), all->len - turn);
  spoor_solve_job_ask (&self->solving,
                       &(SpoorQuestion){ spoor_timeline_get_level (timeline), end->seed, moves, rest });
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  WinnablePanel *self = (WinnablePanel *) panel;
  SpoorTimeline *timeline = spoor_debugger_get_timeline (panel->debugger);
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);

  if (moment == NULL)
    spoor_solve_job_clear (&self->solving);
  else if (!is_asked (&self->solving.question, timeline, moment->turn))
    ask (self, timeline, moment->turn);
  show (self);
}

/* Nothing is searched while nobody is looking. */
static void
clear (SpoorPanel *panel)
{
  spoor_solve_job_clear (&((WinnablePanel *) panel)->solving);
}

static void
init (SpoorPanel *panel)
{
  WinnablePanel *self = (WinnablePanel *) panel;

  self->list = GTK_LIST_BOX (panel->widget);
  self->solving = (SpoorSolveJob){ show, self };
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (panel->widget, "map", G_CALLBACK (spoor_panel_refresh), self);
  g_signal_connect_swapped (panel->widget, "unmap", G_CALLBACK (clear), self);
}

GtkWidget *
spoor_winnable_panel_new (SpoorSession *session)
{

  static const SpoorPanelType type = { "analysis/winnable-panel.ui",
                                       sizeof (WinnablePanel),
                                       .watches = SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
