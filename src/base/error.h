/* The errors that a user's file or command can cause. */
#pragma once

#include <glib.h>

#define SPOOR_ERROR (spoor_error_quark ())

typedef enum
{
  SPOOR_ERROR_MALFORMED,   /* bad syntax, a wrong type, a value out of range */
  SPOOR_ERROR_LIMIT,       /* past a limit in base/file-limits.h */
  SPOOR_ERROR_UNSUPPORTED, /* well formed, but newer or of a sort that Spoor does not handle */
  SPOOR_ERROR_UNFINISHED,  /* a level that opens and saves, but cannot run */
} SpoorError;

GQuark spoor_error_quark (void);
