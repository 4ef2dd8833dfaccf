/* The limits that hold for files of every kind. Each kind keeps its own beside its level. */
#pragma once

#include <glib.h>

#define SPOOR_FORMAT_VERSION 2
#define SPOOR_MAX_FILE_MIB 64
#define SPOOR_MAX_FILE_BYTES ((gsize) SPOOR_MAX_FILE_MIB << 20)
#define SPOOR_MAX_NESTING 64
#define SPOOR_MAX_LEVELS 1000
#define SPOOR_MAX_RUNS 1000
#define SPOOR_MAX_TURNS 1000000

/* The largest whole number that every JSON reader keeps exactly. */
#define SPOOR_MAX_SEED ((G_GINT64_CONSTANT (1) << 53) - 1)
