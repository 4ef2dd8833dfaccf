#include "app/widgets/breakpoint-actions.h"

void
spoor_breakpoints_add (SpoorPanel *panel, SpoorBreakpoint *breakpoint)
{
  GPtrArray *breakpoints = spoor_session_get_breakpoints (panel->session);
  guint index;

  if (g_ptr_array_find_with_equal_func (breakpoints, breakpoint, spoor_breakpoint_equal, &index))
    g_ptr_array_remove_index (breakpoints, index);
  g_ptr_array_add (breakpoints, breakpoint);
  spoor_session_announce (panel->session, SPOOR_CHANGED_BREAKPOINTS);
}

void
spoor_breakpoints_remove (GSimpleAction *action, GVariant *index, gpointer panel)
{
  SpoorSession *session = ((SpoorPanel *) panel)->session;

  g_ptr_array_remove_index (spoor_session_get_breakpoints (session), g_variant_get_uint32 (index));
  spoor_session_announce (session, SPOOR_CHANGED_BREAKPOINTS);
}

void
spoor_breakpoints_toggle (SpoorPanel *panel, GtkListBoxRow *row)
{
  SpoorBreakpoint *breakpoint =
      spoor_session_get_breakpoints (panel->session)->pdata[gtk_list_box_row_get_index (row)];

  breakpoint->is_enabled = !breakpoint->is_enabled;
  spoor_session_announce (panel->session, SPOOR_CHANGED_BREAKPOINTS);
}
