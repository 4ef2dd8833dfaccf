/* A point of a game, and the same point of its ghost. On a heavy level they are worked out in the background,
 * and the point before stays until then. */
#pragma once

#include "base/system/job.h"
#include "core/timeline.h"

/* Starts zeroed but for `changed` and `data`, and must not move. */
typedef struct
{
  guint turn; /* as asked for */
  int step;
  SpoorMoment *moment; /* these two may be NULL */
  SpoorMoment *ghost_moment;

  void (*changed) (gpointer data);
  gpointer data;

  /*< private >*/
  SpoorTimeline *timeline;
  const GArray *moves;
  SpoorTimeline *ghost;
  SpoorJob job;
  bool is_outdated;
} SpoorPosition;

/* Borrows a game, its moves and perhaps a ghost, until they are dropped. Moves that are appended later are
 * played onto the timeline by the next seek. */
void spoor_position_hold (SpoorPosition *position,
                          SpoorTimeline *timeline,
                          const GArray *moves,
                          SpoorTimeline *ghost);
void spoor_position_drop (SpoorPosition *position);

/* Makes for the turn and step that are asked for, and calls `changed` at once and on getting there. */
void spoor_position_seek (SpoorPosition *position);
bool spoor_position_is_seeking (const SpoorPosition *position);

/* Gives up the seek, and asks for the moment that it has. */
void spoor_position_stay (SpoorPosition *position);

/* The last turn that there is to ask for; with no game, any. */
guint spoor_position_get_limit (const SpoorPosition *position);
