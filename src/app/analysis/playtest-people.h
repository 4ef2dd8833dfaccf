/* The files of people's games that a window has been given, and their report on its current level. */
#pragma once

#include "app/analysis/playtest-report.h"

typedef struct SpoorTesters SpoorTesters;

/* `faults` names each file that could not be read and why, or is NULL. */
typedef void (*SpoorTestersChanged) (const char *faults, gpointer data);

SpoorTesters *spoor_testers_new (SpoorTestersChanged changed, gpointer data);
void spoor_testers_free (SpoorTesters *testers);

/* The file is read with the next update. */
void spoor_testers_add (SpoorTesters *testers, const char *path);
/* Makes the report in the background, unless it is up to date. `number` is the level's place in its pack. */
void spoor_testers_update (SpoorTesters *testers, SpoorLevel *level, guint number);
bool spoor_testers_have_games (const SpoorTesters *testers);
/* The latest report, good until the next call of `changed`; or NULL. */
const SpoorTrial *spoor_testers_get_trial (const SpoorTesters *testers);
