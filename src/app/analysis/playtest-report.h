/* A playtest's figures, with its map of visits and deaths. */
#pragma once

#include "analysis/people.h"
#include "app/widgets/panel.h"

/* A playtest, and the level as it was then. */
typedef struct
{
  SpoorLevel *level;
  SpoorPlaytest *playtest;
  SpoorPeopleReport *people; /* which then owns the playtest; NULL for a bot's */
} SpoorTrial;

/* Choosing a death activates "report.open" with its index among the playtest's deaths, and choosing a place
 * where someone gave up activates "report.open-stop". */
GtkWidget *spoor_playtest_report_new (SpoorSession *session);

/* `trial` is borrowed until the next call. Either may be NULL. */
void spoor_playtest_report_show (GtkWidget *report, const SpoorTrial *trial, const SpoorTrial *previous);

/* Lists these SpoorTrials side by side, if there are several. */
void spoor_playtest_report_compare (GtkWidget *report, const GPtrArray *trials);
