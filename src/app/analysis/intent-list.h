/* A level's intents with what is known of each, and the page that adds one. Both live in the verdict's
 * popover, and move about in it by activating "verdict.page" and "verdict.close". */
#pragma once

#include "app/analysis/intent-job.h"
#include "app/widgets/panel.h"

/* It borrows the job. Refresh its panel when that changes. */
GtkWidget *spoor_intent_list_new (SpoorSession *session, const SpoorIntentJob *judging);

/* intent-menu.c */
GtkWidget *spoor_intent_menu_new (SpoorSession *session);
void spoor_intent_menu_take_focus (GtkWidget *menu);
