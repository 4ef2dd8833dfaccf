/* Keeps the thread of the serial jobs busy, as a long turn would. */
#pragma once

#include "base/system/job.h"

typedef struct
{
  SpoorJob job;
  int is_open; /* atomic */
} SpoorTestBlocker;

void spoor_test_start_blocking (SpoorTestBlocker *blocker);
void spoor_test_stop_blocking (SpoorTestBlocker *blocker);
