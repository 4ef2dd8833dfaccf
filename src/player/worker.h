/* A game's chores, as jobs on other threads. */
#pragma once

#include "game/chore.h"

extern const SpoorWorker spoor_job_worker;
