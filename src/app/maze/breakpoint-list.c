/* The breakpoints, and whom the keys move. */
#include "app/maze/parts.h"
#include "app/widgets/breakpoint-actions.h"
#include "app/widgets/row.h"
#include "debug/maze/history.h"

#define MAX_TURNS_NAMED 4

typedef struct
{
  SpoorPanel base;
  GtkWidget *player_section;
  GtkBox *players;
  GtkListBox *list;
} BreakpointList;

static void
add (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_breakpoint_dialog_show (((SpoorPanel *) data)->session, ((SpoorPanel *) data)->widget);
}

static void
choose_player (GSimpleAction *action, GVariant *index, gpointer data)
{
  spoor_debugger_set_player (((SpoorPanel *) data)->debugger, g_variant_get_uint32 (index));
}

static char *
describe_hits (const SpoorBreakpoint *breakpoint, const SpoorTimeline *timeline)
{
  guint turns[MAX_TURNS_NAMED];
  guint count =
      timeline != NULL ? spoor_breakpoint_list_turns (breakpoint, timeline, turns, MAX_TURNS_NAMED) : 0;
  g_autoptr (GString) list = g_string_new (NULL);

  if (count == SPOOR_UNCOUNTED)
    return g_strdup (_ ("too long a game to count"));
  for (guint i = 0; i < MIN (count, MAX_TURNS_NAMED); i++)
    g_string_append_printf (list, i > 0 ? ", %u" : "%u", turns[i]);
  if (count > MAX_TURNS_NAMED)
    return g_strdup_printf (_ ("turns %s and %u more"), list->str, count - MAX_TURNS_NAMED);
  return count > 0 ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "turn %s", "turns %s", count), list->str)
                   : g_strdup (_ ("not in this game"));
}

static void
show_breakpoints (BreakpointList *self)
{
  const GPtrArray *breakpoints = spoor_session_get_breakpoints (self->base.session);
  g_autoptr (GArray) marks = spoor_marks_new ();

  for (guint i = 0; i < breakpoints->len; i++)
    {
      const SpoorBreakpoint *breakpoint = breakpoints->pdata[i];
      g_autofree char *title =
          breakpoint->type->describe (breakpoint, spoor_session_get_level (self->base.session));
      g_autofree char *hits = describe_hits (breakpoint, spoor_debugger_get_timeline (self->base.debugger));
      SpoorRow *row = spoor_rows_set (
          self->list, i,
          &(SpoorRowContent){ breakpoint->is_enabled ? "media-record-symbolic" : "radio-symbolic", title,
                              hits, .tooltip = _ ("Switch this breakpoint on or off"),
                              .style = breakpoint->is_enabled ? "armed" : "faded", .is_activatable = true });

      if (spoor_row_get_control (row) == NULL)
        {
          spoor_row_set_control (row,
                                 g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                               "has-frame", FALSE, "action-target", g_variant_new_uint32 (i),
                                               "action-name", "breakpoints.remove", NULL));
          spoor_widget_set_title (spoor_row_get_control (row), _ ("Remove the Breakpoint"));
        }
      if (breakpoint->is_enabled && (breakpoint->type->flags & SPOOR_BREAK_ON_PLACE))
        spoor_marks_add_area (marks, SPOOR_MARK_ELLIPSE, SPOOR_MARK_ERROR,
                              (SpoorArea){ (int) breakpoint->place.x, (int) breakpoint->place.y, 1, 1 });
    }
  spoor_rows_trim (self->list, breakpoints->len);
  spoor_session_set_marks (self->base.session, self, marks);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  BreakpointList *self = (BreakpointList *) panel;
  guint n_players = spoor_maze_count_actors (spoor_session_get_maze (panel->session), SPOOR_PLAYER);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->players));

  gtk_widget_set_visible (self->player_section, n_players > 1);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, i < n_players);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (panel->actions), "player")),
      g_variant_new_uint32 (MIN (spoor_debugger_get_player (panel->debugger), n_players - 1)));
  show_breakpoints (self);
}

static void
on_unmap (SpoorPanel *panel)
{
  spoor_session_set_marks (panel->session, panel, NULL);
}

static void
init (SpoorPanel *panel)
{
  BreakpointList *self = (BreakpointList *) panel;

  for (guint i = 0; i < SPOOR_MAX_PLAYERS; i++)
    {
      g_autofree char *name =
          spoor_maze_name_actor (spoor_session_get_maze (panel->session), SPOOR_PLAYER, i);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", (char[]){ (char) ('1' + i), '\0' },
                                        "focus-on-click", FALSE, "action-target", g_variant_new_uint32 (i),
                                        "action-name", "breakpoints.player", NULL);

      spoor_widget_set_title (button, name);
      gtk_box_append (self->players, button);
    }
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (spoor_breakpoints_toggle), self);
  g_signal_connect_swapped (panel->widget, "unmap", G_CALLBACK (on_unmap), self);
}

GtkWidget *
spoor_breakpoint_list_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (BreakpointList, player_section),
                                              SPOOR_PANEL_CHILD (BreakpointList, players),
                                              SPOOR_PANEL_CHILD (BreakpointList, list),
                                              { NULL } };
  static const GActionEntry actions[] = { { "add", add },
                                          { "remove", spoor_breakpoints_remove, "u" },
                                          { "player", choose_player, "u", "uint32 0" },
                                          { NULL } };
  static const SpoorPanelType type = { "maze/breakpoints.ui",
                                       sizeof (BreakpointList),
                                       children,
                                       "breakpoints",
                                       actions,
                                       SPOOR_CHANGED_DEBUGGER | SPOOR_CHANGED_BREAKPOINTS,
                                       init,
                                       update };

  return spoor_panel_new (&type, session);
}
