/* All that one window is doing, with no toolkit in it: the document, its editor and debugger, the mode, and
 * the live check. Widgets observe it, and connect with g_signal_connect_object().
 *
 * Signal "changed" (SpoorChanges) says which parts changed; by then the editor and the debugger have caught
 * up with the document. Signal "notice" (const char *) has a sentence for the designer. */
#pragma once

#include "analysis/check.h"
#include "core/heat.h"
#include "debug/breakpoint.h"
#include "edit/editor.h"

#define SPOOR_TYPE_SESSION (spoor_session_get_type ())
G_DECLARE_FINAL_TYPE (SpoorSession, spoor_session, SPOOR, SESSION, GObject)

typedef enum
{
  SPOOR_MODE_EDIT,
  SPOOR_MODE_DEBUG,
  SPOOR_MODE_PLAY,
  SPOOR_MODE_WELCOME, /* no file yet; the document is a stand-in */
} SpoorMode;

static inline bool
spoor_mode_has_canvas (SpoorMode mode)
{
  return mode == SPOOR_MODE_EDIT || mode == SPOOR_MODE_DEBUG;
}

typedef enum
{
  SPOOR_CHANGED_KIND = 1 << 0,     /* the level is of another kind, and has a new editor. Sent first, alone */
  SPOOR_CHANGED_LEVEL = 1 << 1,    /* the current level was edited, or another became current */
  SPOOR_CHANGED_DOCUMENT = 1 << 2, /* anything in the document but its preview */
  SPOOR_CHANGED_PREVIEW = 1 << 3,
  SPOOR_CHANGED_EDITOR = 1 << 4, /* tool, selection or pointer */
  SPOOR_CHANGED_DEBUGGER = 1 << 5,
  SPOOR_CHANGED_MODE = 1 << 6,
  SPOOR_CHANGED_CHECK = 1 << 7,
  SPOOR_CHANGED_BREAKPOINTS = 1 << 8,
  SPOOR_CHANGED_OVERLAYS = 1 << 9, /* or the heat */
  SPOOR_CHANGED_MARKS = 1 << 10,
} SpoorChanges;

SpoorSession *spoor_session_new (void);

/* These are borrowed. The document and the debugger last as long as the session. */
SpoorDocument *spoor_session_get_document (SpoorSession *session);
SpoorDebugger *spoor_session_get_debugger (SpoorSession *session);
SpoorEditor *spoor_session_get_editor (SpoorSession *session);
SpoorLevel *spoor_session_get_level (SpoorSession *session);

SpoorMode spoor_session_get_mode (SpoorSession *session);
void spoor_session_set_mode (SpoorSession *session, SpoorMode mode);

/* The latest check of the current level, which may be an edit behind, or NULL. */
const SpoorCheck *spoor_session_get_check (SpoorSession *session);
bool spoor_session_is_checking (SpoorSession *session);

/* The level's SpoorBreakpoints, which the caller may change and then announce. */
GPtrArray *spoor_session_get_breakpoints (SpoorSession *session);
void spoor_session_announce (SpoorSession *session, SpoorChanges changes);

/* Overlays by name, as a set. */
bool spoor_session_has_overlay (SpoorSession *session, const char *name);
void spoor_session_set_overlay (SpoorSession *session, const char *name, bool shown);
GStrv spoor_session_list_overlays (SpoorSession *session);

/* Whether the canvas shows the plain tiles in place of a level's own art. It comes with
 * SPOOR_CHANGED_OVERLAYS. */
bool spoor_session_is_plain (SpoorSession *session);
void spoor_session_set_plain (SpoorSession *session, bool is_plain);

/* Takes its own reference; NULL clears. Choosing another level clears it too. */
void spoor_session_set_heat (SpoorSession *session, SpoorHeat *heat);
const SpoorHeat *spoor_session_get_heat (SpoorSession *session);

/* The same for the SpoorModeTallies of the last playtest. */
void spoor_session_set_mode_tallies (SpoorSession *session, GArray *tallies);
const GArray *spoor_session_get_mode_tallies (SpoorSession *session);

/* Lays SpoorMarks over the canvas, in place of those that `owner` laid before. It takes its own reference;
 * NULL clears. An edit clears everyone's. */
void spoor_session_set_marks (SpoorSession *session, gconstpointer owner, GArray *marks);

/* Appends those, and in Edit mode the editor's and the problems'. */
void spoor_session_add_marks (SpoorSession *session, GArray *marks);

/* Loads moves into the debugger and shows it, at a turn; G_MAXUINT is the last. */
void
spoor_session_debug (SpoorSession *session, const char *name, const GArray *moves, guint64 seed, guint turn);

void spoor_session_notice (SpoorSession *session, const char *format, ...) G_GNUC_PRINTF (2, 3);
