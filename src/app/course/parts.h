/* The window's parts for a course. Each is in the file of its name. */
#pragma once

#include "app/widgets/kind-ui.h"
#include "session/aimer.h"

/* All that can change the aim or the flight on show. */
#define SPOOR_CHANGED_SHOT                                                                                   \
  (SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR | SPOOR_CHANGED_DEBUGGER | SPOOR_CHANGED_MODE)

extern const SpoorKindUi spoor_course_ui;

GtkWidget *spoor_obstacle_palette_new (SpoorSession *session);
GtkWidget *spoor_obstacle_panel_new (SpoorSession *session);
GtkWidget *spoor_course_settings_new (SpoorSession *session);
GtkWidget *spoor_aim_panel_new (SpoorSession *session);
GtkWidget *spoor_map_panel_new (SpoorSession *session);
GtkWidget *spoor_flight_panel_new (SpoorSession *session);
GtkWidget *spoor_course_breakpoints_new (SpoorSession *session);
GtkWidget *spoor_plot_view_new (SpoorSession *session);

/* plot-view.c. Starts or stops the debugger's playback. */
void spoor_plot_view_set_playing (SpoorSession *session, bool playing);

/* input.c and places.c: for spoor_course_ui. */
bool spoor_course_handle_key (SpoorSession *session, guint key, GdkModifierType modifiers);
bool spoor_course_handle_pointer (SpoorSession *session, const SpoorPointer *pointer);
char *spoor_course_describe_place (SpoorSession *session, SpoorPoint place);
char *spoor_course_explain_place (SpoorSession *session, const SpoorScene *scene, SpoorPoint place);
