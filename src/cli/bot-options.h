/* The options of the commands in which bots play. */
#pragma once

#include "analysis/playtest.h"
#include "cli/command.h"

/* For a command's `shared_options`: --bot, --slips and --threads. */
extern const GOptionEntry spoor_bot_options[];

/* `usual` plays unless --bot names another. */
bool spoor_cli_make_plan (const SpoorLevel *level,
                          const SpoorBot *usual,
                          int n_games,
                          SpoorPlaytestPlan *plan,
                          GError **error);
bool spoor_cli_has_bot_choice (void);
