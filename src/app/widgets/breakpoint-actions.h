/* What the lists of breakpoints of every kind of level do. */
#pragma once

#include "app/widgets/panel.h"

/* Takes the breakpoint, in place of any that is the same. */
void spoor_breakpoints_add (SpoorPanel *panel, SpoorBreakpoint *breakpoint);

/* An action that takes an index as "u", and a handler for "row-activated". */
void spoor_breakpoints_remove (GSimpleAction *action, GVariant *index, gpointer panel);
void spoor_breakpoints_toggle (SpoorPanel *panel, GtkListBoxRow *row);
