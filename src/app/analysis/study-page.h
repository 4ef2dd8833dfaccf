/* A page of the playtest panel. It starts the bots by activating "playtest.start". */
#pragma once

#include "app/analysis/study.h"
#include "app/widgets/panel.h"

typedef struct
{
  const char *name;
  const char *title; /* untranslated */
  guint usual_games;
  GtkWidget *(*create) (SpoorSession *session);

  /* Says what the bots are to do; may be NULL for a plain playtest. */
  void (*prepare) (SpoorPanel *page, SpoorStudy *study);

  /* Takes a study that has ended. */
  void (*take) (SpoorPanel *page, SpoorStudy *study);
} SpoorStudyPage;

/* Each is in the file of its name. */
extern const SpoorStudyPage spoor_report_page;
extern const SpoorStudyPage spoor_tune_page;
extern const SpoorStudyPage spoor_curve_page;

/* Shows that bot's latest playtest, unless people's games are shown. */
void spoor_report_page_choose_bot (SpoorPanel *page, const SpoorBot *bot);

/* Counts the games of a file from "Save My Games". */
void spoor_report_page_add_games (SpoorPanel *page, const char *path);
