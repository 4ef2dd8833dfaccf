/* The events of a run of turns, as many as a timeline keeps at hand. */
#pragma once

#include "core/trace.h"

#define SPOOR_WINDOW_EVENTS 600000

typedef struct
{
  guint first_turn;
  GArray *events;
  GArray *ends; /* of guint32: where each turn's events end */
} SpoorEventWindow;

/* It starts empty, before turn 1. */
SpoorEventWindow *spoor_event_window_new (void);
void spoor_event_window_free (SpoorEventWindow *window);

static inline guint
spoor_event_window_get_next_turn (const SpoorEventWindow *window)
{
  return window->first_turn + window->ends->len;
}

/* Makes `turn` the next to be added, keeping what comes right before it. */
void spoor_event_window_go_on_from (SpoorEventWindow *window, guint turn);

/* When full it lets go of its older half, but of no turn from `needed` on. */
void spoor_event_window_add_turn (SpoorEventWindow *window, const GArray *events, guint needed);

/* It must hold these turns. */
const SpoorEvent *
spoor_event_window_get (const SpoorEventWindow *window, guint first, guint last, guint *n_events);
