/* A playtest's figures beside its map of visits and deaths. */
#pragma once

#include "analysis/playtest.h"
#include "app/widgets/panel.h"

/* A playtest, and the level as it was then. */
typedef struct
{
  SpoorLevel *level;
  SpoorPlaytest *playtest;
} SpoorTrial;

/* Choosing a death activates "playtest.open" with its index among the playtest's deaths. */
GtkWidget *spoor_playtest_report_new (SpoorSession *session);

/* `trial` is borrowed until the next call. Either may be NULL. */
void spoor_playtest_report_show (GtkWidget *report, const SpoorTrial *trial, const SpoorTrial *previous);
