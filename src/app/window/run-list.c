/* The level's saved runs, which pass or fail as its own tests. */
#include "app/widgets/ask-text.h"
#include "app/widgets/long-list.h"
#include "app/window/parts.h"
#include "app/window/window.h"
#include "debug/replay.h"
#include "edit/pack-edits.h"

typedef struct
{
  SpoorPanel base;
  AdwBin *list_slot;
  SpoorLongList *list;
  GtkWidget *empty;
  GMenuModel *menu;
  guint renamed;

  /* The run that is being recorded again. */
  SpoorReplay replay;
  guint recorded;
  bool pins;
  const char *label;
} RunList;

static const SpoorRun *
get_run (const SpoorPanel *panel, guint index)
{
  return spoor_session_get_level (panel->session)->runs->pdata[index];
}

/* The result of a run, if the latest check covers it. */
static const SpoorRunResult *
get_result (const SpoorPanel *panel, guint index)
{
  const SpoorCheck *check = spoor_session_get_check (panel->session);

  return check != NULL && check->runs->len == spoor_session_get_level (panel->session)->runs->len
             ? &g_array_index (check->runs, SpoorRunResult, index)
             : NULL;
}

static void
on_activated (guint index, gpointer data)
{
  SpoorPanel *panel = data;
  const SpoorLevel *level = spoor_session_get_level (panel->session);
  const SpoorRun *run = get_run (panel, index);
  const SpoorRunResult *result = get_result (panel, index);
  g_autoptr (GArray) moves = spoor_run_get_moves (run, level);

  /* A failed run opens where it goes wrong. */
  guint turn = result == NULL || result->passed ? 0
               : result->first_difference != 0  ? result->first_difference
                                                : result->turns;

  spoor_session_debug (panel->session, *run->name != '\0' ? run->name : NULL, moves,
                       spoor_run_get_seed (run, level), turn);
  gtk_widget_activate_action (panel->widget, "win.mode", "s", "debug");
}

static void
on_replayed (gpointer data)
{
  RunList *self = data;
  g_autoptr (SpoorTimeline) timeline = g_steal_pointer (&self->replay.timeline);
  g_autoptr (SpoorRun) now = spoor_run_record (timeline, "", self->pins);
  g_autoptr (SpoorRun) run = NULL;

  if (spoor_timeline_get_level (timeline) != spoor_session_get_level (self->base.session))
    {
      spoor_session_notice (self->base.session,
                            _ ("The level changed meanwhile, so the run was left as it is"));
      return;
    }
  run = spoor_run_copy (get_run (data, self->recorded));
  run->has_expect = true;
  run->expect = now->expect;
  spoor_set_text (&run->pins, now->pins);
  spoor_document_put_run (self->base.document, self->recorded, run, self->label);
}

/* Replays a run, and keeps what it does now as what it should do. */
static void
record_again (RunList *self, guint index, bool pins, const char *label)
{
  SpoorLevel *level = spoor_session_get_level (self->base.session);
  const SpoorRun *run = get_run (&self->base, index);
  g_autoptr (GArray) moves = spoor_run_get_moves (run, level);

  self->recorded = index;
  self->pins = pins;
  self->label = label;
  spoor_replay_start (&self->replay, level, spoor_run_get_seed (run, level), moves, on_replayed, self);
  if (self->replay.error != NULL)
    spoor_session_notice (self->base.session, _ ("This level cannot run yet: %s"),
                          self->replay.error->message);
  else if (self->replay.timeline != NULL)
    on_replayed (self);
  else
    spoor_window_show_job (SPOOR_WINDOW (gtk_widget_get_root (self->base.widget)), &self->replay.job,
                           _ ("Replaying the run…"));
}

static void
toggle_pin (GSimpleAction *action, GVariant *index, gpointer data)
{
  g_autoptr (SpoorRun) run = spoor_run_copy (get_run (data, g_variant_get_uint32 (index)));

  if (run->pins == NULL)
    record_again (data, g_variant_get_uint32 (index), true, _ ("Pin Run"));
  else
    {
      g_clear_pointer (&run->pins, g_free);
      spoor_document_put_run (((SpoorPanel *) data)->document, g_variant_get_uint32 (index), run,
                              _ ("Unpin Run"));
    }
}

static void
accept_result (GSimpleAction *action, GVariant *index, gpointer data)
{
  record_again (data, g_variant_get_uint32 (index),
                get_run (data, g_variant_get_uint32 (index))->pins != NULL, _ ("Accept Result"));
}

static void
on_name_entered (const char *name, gpointer data)
{
  RunList *self = data;
  g_autoptr (SpoorRun) run = NULL;

  if (self->renamed >= spoor_session_get_level (self->base.session)->runs->len)
    return;
  run = spoor_run_copy (get_run (data, self->renamed));
  spoor_set_text (&run->name, name);
  spoor_document_put_run (self->base.document, self->renamed, run, _ ("Rename Run"));
}

static void
rename_run (GSimpleAction *action, GVariant *index, gpointer data)
{
  RunList *self = data;

  self->renamed = g_variant_get_uint32 (index);
  spoor_ask_text (self->base.widget, _ ("Rename Run"), NULL, get_run (data, self->renamed)->name,
                  _ ("_Rename"), on_name_entered, self);
}

static void
delete_run (GSimpleAction *action, GVariant *index, gpointer data)
{
  spoor_document_put_run (((SpoorPanel *) data)->document, g_variant_get_uint32 (index), NULL,
                          _ ("Delete Run"));
}

static void
fill_row (SpoorRow *row, guint index, gpointer data)
{
  SpoorPanel *panel = data;
  const SpoorRun *run = get_run (panel, index);
  const SpoorRunResult *result = get_result (panel, index);
  g_autofree char *ending =
      result != NULL ? spoor_run_describe_result (run, result) : g_strdup (_ ("not replayed"));
  g_autofree char *subtitle =
      run->pins != NULL ? g_strdup_printf (_ ("%s · pinned"), ending) : g_strdup (ending);
  const SpoorRowContent content = {
    .icon = result == NULL   ? (spoor_session_is_checking (panel->session) ? "content-loading-symbolic"
                                                                           : "action-unavailable-symbolic")
            : result->passed ? "object-select-symbolic"
                             : "dialog-error-symbolic",
    .title = *run->name != '\0' ? run->name : _ ("Unnamed run"),
    .subtitle = subtitle,
    .tooltip = _ ("Load this run"),
    .style = result == NULL   ? NULL
             : result->passed ? "good"
                              : "bad",
    .is_activatable = true,
  };

  spoor_row_show (row, &content);
  spoor_row_set_menu (row, ((RunList *) panel)->menu);
}

static void
init (SpoorPanel *panel)
{
  RunList *self = (RunList *) panel;

  self->list = spoor_long_list_new (fill_row, on_activated, self);
  adw_bin_set_child (self->list_slot, GTK_WIDGET (self->list));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  RunList *self = (RunList *) panel;
  guint count = spoor_session_get_level (panel->session)->runs->len;

  spoor_long_list_show (self->list, count);
  gtk_widget_set_visible (GTK_WIDGET (self->list_slot), count > 0);
  gtk_widget_set_visible (self->empty, count == 0);
}

static void
clear (SpoorPanel *panel)
{
  spoor_replay_clear (&((RunList *) panel)->replay);
}

GtkWidget *
spoor_run_list_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (RunList, list_slot),
                                              SPOOR_PANEL_CHILD (RunList, empty),
                                              SPOOR_PANEL_CHILD (RunList, menu),
                                              { NULL } };
  static const GActionEntry actions[] = { { "pin", toggle_pin, "u" },
                                          { "accept", accept_result, "u" },
                                          { "rename", rename_run, "u" },
                                          { "delete", delete_run, "u" },
                                          { NULL } };
  static const SpoorPanelType type = { "window/run-list.ui",
                                       sizeof (RunList),
                                       children,
                                       "runs",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_CHECK,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
