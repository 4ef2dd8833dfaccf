/* The events of a flight that Enter runs to. */
#include "app/course/parts.h"
#include "app/widgets/breakpoint-actions.h"
#include "app/widgets/row.h"
#include "debug/course/history.h"

typedef struct
{
  SpoorPanel base;
  GtkListBox *list;
  GMenu *types;
  GMenu *options;
} Breakpoints;

static void
add (GSimpleAction *action, GVariant *index, gpointer data)
{
  spoor_breakpoints_add (data,
                         spoor_breakpoint_new (&spoor_course_breakpoints[g_variant_get_uint32 (index)]));
}

static void
init (SpoorPanel *panel)
{
  Breakpoints *self = (Breakpoints *) panel;

  for (guint i = 0; i < SPOOR_N_COURSE_BREAKS; i++)
    spoor_menu_append (self->types, _ (spoor_course_breakpoints[i].title), "breakpoints.add",
                       g_variant_new_uint32 (i));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (spoor_breakpoints_toggle), self);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Breakpoints *self = (Breakpoints *) panel;
  const GPtrArray *breakpoints = spoor_session_get_breakpoints (panel->session);
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (panel->debugger);

  for (guint i = 0; i < breakpoints->len; i++)
    {
      const SpoorBreakpoint *breakpoint = breakpoints->pdata[i];
      guint count = timeline != NULL ? spoor_breakpoint_list_turns (breakpoint, timeline, NULL, 0) : 0;
      g_autofree char *hits =
          count == SPOOR_UNCOUNTED
              ? g_strdup (_ ("too long a game to count"))
              : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "in %u shot", "in %u shots", count), count);

      spoor_row_set_menu (
          spoor_rows_set (self->list, i,
                          &(SpoorRowContent){ "media-record-symbolic", _ (breakpoint->type->title),
                                              breakpoint->is_enabled ? hits : _ ("switched off"),
                                              .tooltip = _ ("Click to switch it on or off"),
                                              breakpoint->is_enabled ? "armed" : "faded", true }),
          G_MENU_MODEL (self->options));
    }
  spoor_rows_trim (self->list, breakpoints->len);
}

GtkWidget *
spoor_course_breakpoints_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Breakpoints, list),
                                              SPOOR_PANEL_CHILD (Breakpoints, types),
                                              SPOOR_PANEL_CHILD (Breakpoints, options),
                                              { NULL } };
  static const GActionEntry actions[] = { { "add", add, "u" },
                                          { "remove", spoor_breakpoints_remove, "u" },
                                          { NULL } };
  static const SpoorPanelType type = { "course/breakpoints.ui",
                                       sizeof (Breakpoints),
                                       children,
                                       "breakpoints",
                                       actions,
                                       SPOOR_CHANGED_BREAKPOINTS | SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update };

  return spoor_panel_new (&type, session);
}
