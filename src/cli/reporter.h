/* How `run` and `explain` speak of each kind of level. With a writer they write JSON lines through
 * spoor_cli_print_json(); with none they print text for people. */
#pragma once

#include "cli/command.h"

typedef struct
{
  const SpoorKind *kind;

  /* `trace` is a full one, and NULL for the state before the first turn. With `every_step`, each step of the
   * turn gets a line too, where the kind has more to say of it. */
  void (*report_turn) (const SpoorLevel *level,
                       const SpoorState *state,
                       const SpoorTrace *trace,
                       bool every_step,
                       SpoorWriter *writer);

  /* `enemy` counts from 1, and is 0 for all. */
  bool (*explain_turn) (const SpoorLevel *level,
                        const SpoorMoment *moment,
                        int enemy,
                        SpoorWriter *writer,
                        GError **error);
} SpoorReporter;

extern const SpoorReporter spoor_maze_reporter;
extern const SpoorReporter spoor_course_reporter;

/* reporters.c */
const SpoorReporter *spoor_reporter_for (const SpoorLevel *level);
