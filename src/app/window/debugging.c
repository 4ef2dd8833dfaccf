/* The transport's commands, and playing a game back by the clock. */
#include "app/widgets/ask-text.h"
#include "app/window/window-private.h"
#include "base/file-limits.h"
#include "edit/pack-edits.h"

#define TURNS_PER_SECOND 6

static void
set_playing (SpoorWindow *self, bool playing)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self), "playing", g_variant_new_boolean (playing));
}

static void
report_stop (SpoorWindow *self, const SpoorBreakpoint *breakpoint)
{
  g_autofree char *what = breakpoint->type->describe (breakpoint, spoor_session_get_level (self->session));

  spoor_session_notice (self->session, _ ("Breakpoint: %s"), what);
}

static bool
is_at_end (SpoorDebugger *debugger)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);

  return moment == NULL ||
         (moment->turn == spoor_timeline_get_length (spoor_debugger_get_timeline (debugger)) &&
          moment->step == SPOOR_WHOLE_TURN);
}

static const SpoorBreakpoint *
advance_steps (SpoorDebugger *debugger, const GPtrArray *breakpoints, guint count)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);
  guint turn = moment->turn;
  guint last = (guint) moment->step + count;
  const SpoorBreakpoint *hit;

  if (moment->step == SPOOR_WHOLE_TURN)
    {
      spoor_debugger_step_within (debugger, true);
      return NULL;
    }

  /* It looks ahead to the end of the turn, and comes back from a hit that is not yet due. */
  hit = breakpoints->len > 0 ? spoor_debugger_run_until (debugger, breakpoints, turn, true) : NULL;
  moment = spoor_debugger_get_moment (debugger);
  if (hit != NULL && MIN ((guint) moment->step, moment->trace->n_steps) <= last)
    return hit;
  spoor_debugger_go_to (debugger, turn, (int) last);
  return NULL;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpoorWindow *self = SPOOR_WINDOW (widget);
  SpoorDebugger *debugger = spoor_window_get_debugger (self);
  double steps_per_second = spoor_kind_ui_for (spoor_session_get_level (self->session))->steps_per_second;
  g_autoptr (GVariant) speed = g_action_group_get_action_state (G_ACTION_GROUP (self), "speed");
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  const SpoorBreakpoint *hit = NULL;
  guint count;

  if (spoor_debugger_is_seeking (debugger))
    {
      self->playback_time = now;
      return G_SOURCE_CONTINUE;
    }
  if (self->playback_time != 0)
    self->playback_due += (double) (now - self->playback_time) / G_USEC_PER_SEC *
                          g_variant_get_double (speed) *
                          (steps_per_second > 0 ? steps_per_second : TURNS_PER_SECOND);
  self->playback_time = now;
  count = (guint) self->playback_due;
  self->playback_due -= count;
  if (count > 0 && !is_at_end (debugger))
    {
      if (steps_per_second > 0)
        hit = advance_steps (debugger, spoor_session_get_breakpoints (self->session), count);
      else
        hit = spoor_debugger_run_until (debugger, spoor_session_get_breakpoints (self->session),
                                        spoor_debugger_get_moment (debugger)->turn + count, true);
    }
  if (hit != NULL)
    report_stop (self, hit);
  if (hit != NULL || is_at_end (debugger))
    set_playing (self, false);
  return G_SOURCE_CONTINUE;
}

static void
change_playing (GSimpleAction *action, GVariant *state, gpointer data)
{
  SpoorWindow *self = data;

  g_simple_action_set_state (action, state);
  if (self->playback != 0)
    gtk_widget_remove_tick_callback (data, self->playback);
  self->playback = 0;
  if (!g_variant_get_boolean (state))
    return;
  if (is_at_end (spoor_window_get_debugger (self)))
    spoor_debugger_go_to (spoor_window_get_debugger (self), 0, SPOOR_WHOLE_TURN);
  self->playback_time = 0;
  self->playback_due = 0;
  self->playback = gtk_widget_add_tick_callback (data, on_tick, NULL, NULL);
}

/* These take true for forward. */
static void
go_to_end (GSimpleAction *action, GVariant *forward, gpointer data)
{
  set_playing (data, false);
  spoor_debugger_go_to (spoor_window_get_debugger (data),
                        g_variant_get_boolean (forward) ? SPOOR_MAX_TURNS : 0, SPOOR_WHOLE_TURN);
}

static void
step_turn (GSimpleAction *action, GVariant *forward, gpointer data)
{
  set_playing (data, false);
  spoor_debugger_step_turn (spoor_window_get_debugger (data), g_variant_get_boolean (forward));
}

static void
step_within (GSimpleAction *action, GVariant *forward, gpointer data)
{
  set_playing (data, false);
  spoor_debugger_step_within (spoor_window_get_debugger (data), g_variant_get_boolean (forward));
}

static void
run_to_breakpoint (GSimpleAction *action, GVariant *forward, gpointer data)
{
  SpoorWindow *self = data;
  SpoorDebugger *debugger = spoor_window_get_debugger (self);
  const SpoorBreakpoint *hit = spoor_debugger_run_to_breakpoint (
      debugger, spoor_session_get_breakpoints (self->session), g_variant_get_boolean (forward));
  guint turn = spoor_debugger_get_turn (debugger);

  set_playing (self, false);
  if (hit != NULL)
    report_stop (self, hit);
  else if (turn == 0 || turn >= spoor_timeline_get_length (spoor_debugger_get_timeline (debugger)))
    spoor_session_notice (self->session, _ ("No breakpoint was hit"));
  else
    spoor_session_notice (self->session,
                          _ ("No breakpoint was hit as far as turn %u. Run on to search further."), turn);
}

static void
explain_loss (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorSession *session = SPOOR_WINDOW (data)->session;

  set_playing (data, false);
  spoor_session_set_mode (session, SPOOR_MODE_DEBUG);
  spoor_kind_ui_for (spoor_session_get_level (session))->explain_loss (session);
}

static const SpoorLine *
get_line (SpoorWindow *self)
{
  return spoor_debugger_get_line (spoor_window_get_debugger (self),
                                  spoor_debugger_get_line_index (spoor_window_get_debugger (self)));
}

static void
record_run (SpoorWindow *self, const SpoorTimeline *timeline)
{
  g_autoptr (SpoorRun) run = spoor_run_record (timeline, self->run_name, false);

  if (spoor_timeline_get_level (timeline) == spoor_session_get_level (self->session))
    spoor_document_put_run (spoor_window_get_document (self), G_MAXUINT, run, _ ("Save as Run"));
  else
    spoor_session_notice (self->session, _ ("The level changed meanwhile, so the run was not saved"));
}

static void
on_run_replayed (gpointer data)
{
  SpoorWindow *self = data;
  g_autoptr (SpoorTimeline) timeline = g_steal_pointer (&self->recorded.timeline);

  record_run (self, timeline);
}

/* On a heavy level the debugger may not have played all of the line yet. */
static void
on_run_named (const char *name, gpointer data)
{
  SpoorWindow *self = data;
  SpoorDebugger *debugger = spoor_window_get_debugger (self);
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);

  spoor_replay_clear (&self->recorded);
  spoor_set_text (&self->run_name, name);
  if (timeline != NULL && spoor_timeline_has_played (timeline, get_line (self)->moves))
    {
      record_run (self, timeline);
      return;
    }
  spoor_replay_start (&self->recorded, spoor_session_get_level (self->session),
                      spoor_debugger_get_seed (debugger), get_line (self)->moves, on_run_replayed, self);
  if (self->recorded.error != NULL)
    spoor_session_notice (self->session, _ ("This level cannot run yet: %s"), self->recorded.error->message);
  else if (self->recorded.timeline != NULL)
    on_run_replayed (self);
  else
    spoor_window_show_job (self, &self->recorded.job, _ ("Replaying the run…"));
}

static void
save_run (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_ask_text (
      data, _ ("Save as Run"),
      _ ("The level keeps these moves, and replays them after every edit to see that the game still ends the same way."),
      get_line (data)->name, _ ("_Save"), on_run_named, data);
}

static void
on_session_changed (SpoorWindow *self, SpoorChanges changes)
{
  static const char *const need_moves[] = { "playing", "go-to-end", "step-turn", "step-within",
                                            "run-to-breakpoint" };
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (spoor_window_get_debugger (self));
  bool has_moves = timeline != NULL && spoor_timeline_get_length (timeline) > 0;

  if (!(changes & (SPOOR_CHANGED_DEBUGGER | SPOOR_CHANGED_MODE)))
    return;
  if (!has_moves && self->playback != 0)
    set_playing (self, false);
  for (gsize i = 0; i < G_N_ELEMENTS (need_moves); i++)
    spoor_window_enable_action (self, need_moves[i], has_moves);
  spoor_window_enable_action (self, "save-run",
                              spoor_session_get_mode (self->session) == SPOOR_MODE_DEBUG &&
                                  get_line (self)->moves->len > 0 &&
                                  spoor_debugger_get_fault (spoor_window_get_debugger (self)) == NULL);
  spoor_window_enable_action (
      self, "explain-loss",
      has_moves && spoor_kind_ui_for (spoor_session_get_level (self->session))->explain_loss != NULL);
}

void
spoor_window_init_debugging (SpoorWindow *window)
{
  static const GActionEntry actions[] = {
    { "playing", NULL, NULL, "false", change_playing },
    { "speed", NULL, "d", "1.0" },
    { "go-to-end", go_to_end, "b" },
    { "step-turn", step_turn, "b" },
    { "step-within", step_within, "b" },
    { "run-to-breakpoint", run_to_breakpoint, "b" },
    { "explain-loss", explain_loss },
    { "save-run", save_run },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_swapped (window->session, "changed", G_CALLBACK (on_session_changed), window);
}
