/* In a pack: whose a brain, tile type or counter is, how many levels a change to it touches, and whether
 * their runs still pass. It shows nothing for a level on its own. */
#pragma once

#include "app/maze/maze-session.h"
#include "app/widgets/panel.h"

/* It appends itself to a box. */
SpoorPanel *spoor_sharing_note_new (SpoorSession *session, SpoorDefinitionKind kind, GtkBox *box);

/* `name` may be NULL. */
void spoor_sharing_note_show (SpoorPanel *note, const char *name);
