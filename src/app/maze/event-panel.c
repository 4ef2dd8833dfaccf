/* What happened in this turn, and once it has been asked for, how a catch came about. */
#include "app/maze/parts.h"
#include "app/widgets/row.h"
#include "debug/maze/catch.h"
#include "maze/explain/world.h"
#include "render/maze/lanes.h"

#define MAX_ROWS 12
#define STORY "story"

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkLabel *title;
  GtkWidget *close;
  GtkListBox *list;
  GArray *events; /* of the rows */
} EventPanel;

static void
add_row (EventPanel *self, const SpoorEvent *event, const char *turn, const char *style)
{
  g_autofree char *text = spoor_explain_event (spoor_session_get_maze (self->base.session), event);

  if (text == NULL)
    return;
  spoor_rows_set (
      self->list, self->events->len,
      &(SpoorRowContent){ .title = turn, .subtitle = text, .style = style, .is_activatable = true });
  g_array_append_vals (self->events, event, 1);
}

static void
finish (EventPanel *self, guint n_rows)
{
  spoor_rows_trim (self->list, n_rows);
  gtk_widget_set_visible (self->content, n_rows > 0);
}

static void
update_turn (SpoorPanel *panel, SpoorChanges changes)
{
  EventPanel *self = (EventPanel *) panel;
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  const GArray *events = moment != NULL && moment->trace != NULL ? moment->trace->events : NULL;
  bool is_later = false;
  bool is_cut = false;

  g_array_set_size (self->events, 0);
  for (guint i = 0; events != NULL && i < events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (events, SpoorEvent, i);

      is_later |= event->type == SPOOR_EVENT_DECIDED && event->step == moment->step;
      if (event->type == SPOOR_EVENT_DECIDED || event->type == SPOOR_EVENT_REMEMBERED)
        continue;

      /* In a crowd, only the studied enemy's come after the first few. */
      if (self->events->len < MAX_ROWS ||
          (spoor_lanes_get_enemy_of (event) == spoor_session_get_enemy (panel->session) &&
           self->events->len < 3 * MAX_ROWS))
        add_row (self, event, NULL, is_later ? "faded" : NULL);
      else
        is_cut = true;
    }
  if (is_cut)
    spoor_rows_set (
        self->list, self->events->len,
        &(SpoorRowContent){ .subtitle = _ ("More happened than can be listed"), .style = "faded" });
  finish (self, self->events->len + is_cut);
}

/* The story is found again each time, so that it follows edits and other moves. */
static void
update_story (SpoorPanel *panel, SpoorChanges changes)
{
  EventPanel *self = (EventPanel *) panel;
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (panel->debugger);
  guint turn = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (panel->session), STORY));
  SpoorCatch found;

  g_array_set_size (self->events, 0);
  if (turn != 0 && timeline != NULL && spoor_maze_find_catch (timeline, turn, &found) &&
      found.caught.turn == turn)
    for (guint i = 0; i <= found.n_causes; i++)
      {
        const SpoorEvent *event = i < found.n_causes ? &found.causes[i] : &found.caught;
        g_autofree char *when = g_strdup_printf (_ ("Turn %u"), event->turn);

        add_row (self, event, when,
                 event->turn == spoor_debugger_get_turn (panel->debugger) ? "current" : NULL);
      }
  finish (self, self->events->len);
}

static void
go_to_event (SpoorDebugger *debugger, SpoorEvent event)
{
  if (spoor_lanes_get_enemy_of (&event) >= 0)
    spoor_debugger_set_focus (debugger, spoor_lanes_get_enemy_of (&event));
  spoor_debugger_go_to (debugger, event.turn, SPOOR_WHOLE_TURN);
}

void
spoor_maze_explain_catch (SpoorSession *session)
{
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  const SpoorMazeLevel *level = spoor_session_get_maze (session);
  g_autofree char *who = NULL;
  SpoorCatch found;

  if (spoor_debugger_get_moment (debugger) == NULL ||
      !spoor_maze_find_catch (spoor_debugger_get_timeline (debugger),
                              spoor_debugger_get_moment (debugger)->turn, &found))
    {
      spoor_session_notice (session, _ ("Nobody is caught in this game"));
      return;
    }
  g_object_set_data (
      G_OBJECT (session), STORY,
      GUINT_TO_POINTER (found.is_called || found.caught.subject == SPOOR_NOBODY ? found.caught.turn : 0));
  if (found.is_called || found.caught.subject == SPOOR_NOBODY)
    {
      go_to_event (debugger, found.n_causes > 0 ? found.causes[0] : found.caught);
      spoor_session_notice (session, _ ("Here begins what ends in the catch on turn %u"), found.caught.turn);
      return;
    }
  who = spoor_maze_name_actor (level, SPOOR_ENEMY, found.caught.subject);
  spoor_debugger_set_focus (debugger, found.caught.subject);
  if (found.decision.turn != 0)
    spoor_debugger_go_to (debugger, found.decision.turn, found.decision.step);
  else
    spoor_debugger_go_to (debugger, found.caught.turn, SPOOR_WHOLE_TURN);
  spoor_session_notice (session,
                        found.is_chase ? _ ("Here %s begins the chase that ends in the catch on turn %u")
                                       : _ ("%s was not chasing anyone: the two just met on turn %u"),
                        who, found.caught.turn);
}

static void
on_activated (EventPanel *self, GtkListBoxRow *row)
{
  go_to_event (self->base.debugger,
               g_array_index (self->events, SpoorEvent, gtk_list_box_row_get_index (row)));
}

static void
on_closed (SpoorPanel *panel)
{
  g_object_set_data (G_OBJECT (panel->session), STORY, NULL);
  spoor_panel_refresh (panel);
}

static void
init (SpoorPanel *panel)
{
  EventPanel *self = (EventPanel *) panel;
  bool is_story = panel->type->update == update_story;

  self->events = g_array_new (FALSE, FALSE, sizeof (SpoorEvent));
  gtk_label_set_text (self->title, is_story ? _ ("How It Came to the Catch") : _ ("This Turn"));
  gtk_widget_set_visible (self->close, is_story);
  g_signal_connect_swapped (self->close, "clicked", G_CALLBACK (on_closed), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_activated), self);
}

static void
clear (SpoorPanel *panel)
{
  g_array_unref (((EventPanel *) panel)->events);
}

static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (EventPanel, content),
                                            SPOOR_PANEL_CHILD (EventPanel, title),
                                            SPOOR_PANEL_CHILD (EventPanel, close),
                                            SPOOR_PANEL_CHILD (EventPanel, list),
                                            { NULL } };

GtkWidget *
spoor_event_panel_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "maze/events.ui",
                                       sizeof (EventPanel),
                                       children,
                                       .watches = SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update_turn,
                                       clear };

  return spoor_panel_new (&type, session);
}

GtkWidget *
spoor_catch_panel_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "maze/events.ui",
                                       sizeof (EventPanel),
                                       children,
                                       .watches = SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update_story,
                                       clear };

  return spoor_panel_new (&type, session);
}
