/* What one turn did and why, as the step function recorded it. */
#pragma once

#include "core/kind.h"

/* No one step: the end of the turn. */
#define SPOOR_WHOLE_TURN (-1)

/* Something that happened. Events are the summary that a timeline keeps of every turn; each kind says what
 * its types are and what the other fields mean for them. */
typedef struct
{
  guint32 turn;
  gint32 step; /* the step of the turn that it belongs to, or SPOOR_WHOLE_TURN */
  guint8 type;
  guint8 flags;
  guint16 actor;
  gint16 subject;
  gint16 detail;
  gint16 x;
  gint16 y;
  guint16 value;
  guint8 role;
  guint8 mode;
} SpoorEvent;

typedef enum
{
  SPOOR_TRACE_EVENTS, /* events alone: enough to animate a turn and to fill a timeline */
  SPOOR_TRACE_FULL,   /* also all that was evaluated */
} SpoorTraceDepth;

struct SpoorTrace
{
  const SpoorKind *kind;
  SpoorTraceDepth depth;
  GArray *events; /* of SpoorEvent, in order */

  /* A turn is made of steps: enemies' decisions in a maze, ticks on a course. */
  guint n_steps;

  /* What else the turn cost, counted in steps. It depends on the workspace's caches. */
  guint effort;

  /* Set `pause_at` to a step before the turn is played, and `paused` becomes a copy of the state as that
   * step began. The turn still runs to its end. */
  int pause_at;
  SpoorState *paused;
};

SpoorTrace *spoor_trace_new (const SpoorKind *kind, SpoorTraceDepth depth);

/* It goes once each reference has been freed. */
SpoorTrace *spoor_trace_ref (SpoorTrace *trace);
void spoor_trace_free (SpoorTrace *trace);

void spoor_trace_reset (SpoorTrace *trace);

/* For step functions: counts a step that is about to be taken from this state, and returns its index. */
int spoor_trace_begin_step (SpoorTrace *trace, const SpoorState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTrace, spoor_trace_free)
