/* A part of the window that is laid out in a .ui file and observes the session.
 *
 * A panel's own struct starts with a SpoorPanel, and lives as long as its widget. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "session/session.h"

typedef struct SpoorPanel SpoorPanel;

/* Names an object of the .ui file to store in the struct's member of the same name. */
typedef struct
{
  const char *id;
  gsize offset;
} SpoorPanelChild;

#define SPOOR_PANEL_CHILD(Type, member)                                                                      \
  {                                                                                                          \
#member, G_STRUCT_OFFSET(Type, member)                                                                   \
  }

typedef struct
{
  const char *ui; /* below ui/; its top widget has the id "root" */
  gsize size;
  const SpoorPanelChild *children; /* ends with a NULL id; may be NULL */

  /* Actions that its widgets name as "PREFIX.NAME". Their data is the panel. May be NULL. */
  const char *prefix;
  const GActionEntry *actions; /* ends with a NULL name */

  /* `update` is called for these changes while the panel is on screen. Those that it missed come when it next
   * appears, and all of them the first time. Each function may be NULL. */
  SpoorChanges watches;
  void (*init) (SpoorPanel *panel);
  void (*update) (SpoorPanel *panel, SpoorChanges changes);
  void (*clear) (SpoorPanel *panel);
} SpoorPanelType;

struct SpoorPanel
{
  const SpoorPanelType *type;
  GtkWidget *widget;
  SpoorSession *session;
  SpoorDocument *document;
  SpoorDebugger *debugger;
  GSimpleActionGroup *actions;
  bool is_updating; /* so that handlers can tell the designer's changes from the panel's own */
  SpoorChanges missed;
};

/* Returns a floating widget. */
GtkWidget *spoor_panel_new (const SpoorPanelType *type, SpoorSession *session);
SpoorPanel *spoor_panel_of (GtkWidget *widget);

/* Runs `update`, for a change in the panel's own state. */
void spoor_panel_refresh (SpoorPanel *panel);

void spoor_panel_enable (SpoorPanel *panel, const char *action, bool enabled);

/* Sets a widget's accessible name. */
void spoor_widget_set_name (gpointer widget, const char *name);

/* Sets its tooltip as well, for a control with no text of its own. */
void spoor_widget_set_title (gpointer widget, const char *title);

/* Appends an item whose label is plain text, and whose action takes a parameter. */
void spoor_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target);
