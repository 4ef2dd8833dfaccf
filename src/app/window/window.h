/* The editor's window: one session, shown as the welcome page or in one of the three modes. */
#pragma once

#include <adwaita.h>

#include "base/system/job.h"
#include "session/session.h"
#include "view/canvas.h"

#define SPOOR_TYPE_WINDOW (spoor_window_get_type ())
G_DECLARE_FINAL_TYPE (SpoorWindow, spoor_window, SPOOR, WINDOW, AdwApplicationWindow)

/* Places for the widgets of features that live in their own folders. */
typedef enum
{
  SPOOR_SLOT_HEADER,      /* before Export */
  SPOOR_SLOT_DEBUG_TOOLS, /* at the foot of Debug mode's left panel, always in view */
  SPOOR_SLOT_SIDE,        /* in place of the left panel, while it is shown */
} SpoorSlot;

/* It lasts as long as the window. */
SpoorSession *spoor_window_get_session (SpoorWindow *window);

void spoor_window_add (SpoorWindow *window, SpoorSlot slot, GtkWidget *widget);
void spoor_window_show_side (SpoorWindow *window, bool is_shown);

/* Takes in a number that is still being typed, before its level is saved or left. */
void spoor_window_accept_typing (SpoorWindow *window);

/* Plain text. The button is optional, and activates a detailed action name. */
void spoor_window_toast (SpoorWindow *window, const char *text, const char *button, const char *action);

/* Takes the button off the toast, if it has this action. */
void spoor_window_withdraw_offer (SpoorWindow *window, const char *action);

/* Shows the progress of a job that goes on for a while, and offers to cancel it. Closing the window abandons
 * it. */
void spoor_window_show_job (SpoorWindow *window, const SpoorJob *job, const char *title);

/* Starts a job whose owner is the window, and shows it. */
void spoor_window_run_job (SpoorWindow *window, const char *title, const SpoorJobType *type, gpointer input);

/* Opens a pack in Edit mode: here if this window has neither a file nor edits, else in a new window. Returns
 * that window. `origin` may be NULL. */
SpoorWindow *spoor_window_open_pack (SpoorWindow *window, SpoorPack *pack, const SpoorOrigin *origin);

/* Opens it in a new window, and returns that. */
SpoorWindow *spoor_window_open_apart (SpoorWindow *window, SpoorPack *pack);

/* The first again, for a file, which is read in the background, and imported if it is not one of ours. */
void spoor_window_open_file (SpoorWindow *window, const char *path);

/* What the canvas shows, without marks. It is good until the session next changes. */
SpoorScene spoor_window_get_scene (SpoorWindow *window);
