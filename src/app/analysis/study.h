/* One request to the bots, with what came of it. The thread that runs it alone writes to it, but for
 * `played`. */
#pragma once

#include "analysis/tuning.h"

typedef enum
{
  SPOOR_STUDY_PLAYTEST,
  SPOOR_STUDY_SWEEP,
  SPOOR_STUDY_RANKING,
  SPOOR_STUDY_CURVE,
} SpoorStudyType;

typedef struct
{
  SpoorStudyType type;
  SpoorLevel *level;
  SpoorPlaytestPlan plan;
  gint played;
  SpoorPack *pack;           /* for a curve */
  GPtrArray *numbers;        /* the level's, for a ranking or a sweep */
  const SpoorNumber *number; /* one of those, and its ints, for a sweep */
  GArray *values;

  /* One of these, unless it was cancelled or the level cannot run. */
  SpoorPlaytest *playtest;
  GArray *samples;
  GArray *influences;
} SpoorStudy;

/* It is a playtest until its type is set. */
SpoorStudy *spoor_study_new (SpoorLevel *level, SpoorPlaytestPlan plan);
SpoorStudy *spoor_study_ref (SpoorStudy *study);
void spoor_study_unref (SpoorStudy *study);

guint64 spoor_study_count_games (const SpoorStudy *study);

/* The work of a job. Returns another reference. */
gpointer spoor_study_run (gpointer study, GCancellable *cancellable);

/* Translated: who played, and how often. */
char *spoor_study_describe (const SpoorStudy *study);
