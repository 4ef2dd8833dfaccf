/* Breakpoints: tests on a timeline's events. Each kind has its own table of types. */
#pragma once

#include "debug/debugger.h"
#include "edit/mark.h"

#define SPOOR_ANY_ACTOR (-1)
#define SPOOR_UNCOUNTED G_MAXUINT

typedef struct SpoorBreakpoint SpoorBreakpoint;

typedef enum
{
  SPOOR_BREAK_ON_ENEMY = 1 << 0, /* `actor` is an enemy, and so is the event's */
  SPOOR_BREAK_ON_PLAYER = 1 << 1,
  SPOOR_BREAK_ON_RULE = 1 << 2,
  SPOOR_BREAK_ON_PLACE = 1 << 3,
  SPOOR_BREAK_AT_STEP = 1 << 4, /* it stops as the event's step begins, not at the end of the turn */
  SPOOR_BREAK_ON_MODE = 1 << 5,
  SPOOR_BREAK_ON_COUNTER = 1 << 6,
  SPOOR_BREAK_ON_TILE_TYPE = 1 << 7,
  SPOOR_BREAK_ON_NAME =
      SPOOR_BREAK_ON_RULE | SPOOR_BREAK_ON_MODE | SPOOR_BREAK_ON_COUNTER | SPOOR_BREAK_ON_TILE_TYPE,
} SpoorBreakFlags;

typedef struct
{
  const char *title; /* untranslated */
  guint8 event;
  SpoorBreakFlags flags;

  /* Anything more that an event of that type, by that actor, must satisfy. May be NULL. It reads the event's
   * detail, value or place only with SPOOR_BREAK_ON_PLACE or SPOOR_BREAK_ON_TILE_TYPE. */
  bool (*matches) (const SpoorBreakpoint *breakpoint,
                   const SpoorWorkspace *workspace,
                   const SpoorEvent *event);
  char *(*describe) (const SpoorBreakpoint *breakpoint, const SpoorLevel *level);
} SpoorBreakpointType;

struct SpoorBreakpoint
{
  const SpoorBreakpointType *type;
  bool is_enabled;
  int actor;
  char *name; /* of the rule, mode, counter or tile type */
  SpoorPoint place;
};

SpoorBreakpoint *spoor_breakpoint_new (const SpoorBreakpointType *type);
void spoor_breakpoint_free (SpoorBreakpoint *breakpoint);

/* Whether two stop at the same events, when switched on. */
gboolean spoor_breakpoint_equal (gconstpointer first, gconstpointer second);

/* Fills `turns` with the first turns on which it is hit, and returns on how many there are in all, or
 * SPOOR_UNCOUNTED if that would take replaying a very long game. */
guint spoor_breakpoint_list_turns (const SpoorBreakpoint *breakpoint,
                                   const SpoorTimeline *timeline,
                                   guint *turns,
                                   guint limit);

/* Goes to the nearest hit of any enabled SpoorBreakpoint and returns it; with none, goes to the end or the
 * start and returns NULL. In a very long game it may stop on the way there, after a second or two. */
const SpoorBreakpoint *
spoor_debugger_run_to_breakpoint (SpoorDebugger *debugger, const GPtrArray *breakpoints, bool forward);

/* The same, but it looks no further than a turn, and goes there if nothing is hit. */
const SpoorBreakpoint *spoor_debugger_run_until (SpoorDebugger *debugger,
                                                 const GPtrArray *breakpoints,
                                                 guint last_turn,
                                                 bool forward);
