/* Judging a level's intents in the background. It glances first, and goes on for a while if some are open. */
#pragma once

#include "analysis/intents.h"
#include "app/analysis/effort.h"
#include "base/system/job.h"

/* Starts zeroed but for `changed` and `data`, and must not move. */
typedef struct
{
  void (*changed) (gpointer data);
  gpointer data;

  SpoorLevel *level;
  GArray *judgements; /* a SpoorJudgement for each intent; NULL at first, and if the level cannot run */
  SpoorEffort effort; /* of the latest search */

  /*< private >*/
  SpoorJob job;
} SpoorIntentJob;

void spoor_intent_job_ask (SpoorIntentJob *judging, SpoorLevel *level);
void spoor_intent_job_clear (SpoorIntentJob *judging);
bool spoor_intent_job_is_searching (const SpoorIntentJob *judging);

/* What has been decided stands meanwhile, and after stopping. The first does nothing if that is all. */
void spoor_intent_job_search_longer (SpoorIntentJob *judging);
void spoor_intent_job_stop (SpoorIntentJob *judging);
