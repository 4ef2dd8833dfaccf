/* The templates, icons and style sheets under ui/. */
#pragma once

#define SPOOR_UI "/io/github/spoor/Spoor/ui/"

/* Call once GTK has started: loads every style sheet, and makes our icons and the canvas known. */
void spoor_style_init (void);
