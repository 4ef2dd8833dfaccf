/* A row of figures, each under its title and beside the picture of any player that it belongs to. */
#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

#define SPOOR_TYPE_SCOREBOARD (spoor_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (SpoorScoreboard, spoor_scoreboard, SPOOR, SCOREBOARD, GtkBox)

/* `gauges` are SpoorGauges; NULL empties it. */
void spoor_scoreboard_show (SpoorScoreboard *scoreboard, SpoorLevel *level, const GArray *gauges);
