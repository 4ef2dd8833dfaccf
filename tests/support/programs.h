/* Running spoor-cli from a test. */
#pragma once

#include <glib.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} SpoorTestOutput;

/* The arguments end with NULL. A crash fails the test. */
SpoorTestOutput spoor_test_cli (const char *first, ...) G_GNUC_NULL_TERMINATED;
void spoor_test_output_clear (SpoorTestOutput *output);

/* Returns a path in the test's own folder, which needs G_TEST_OPTION_ISOLATE_DIRS. With `contents`, the
 * file is written. */
char *spoor_test_file (const char *name, const char *contents);

#define spoor_assert_contains(text, part)                                                                    \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if (strstr ((text), (part)) == NULL)                                                                     \
      g_assert_cmpstr ((text), ==, (part));                                                                  \
  }                                                                                                          \
  G_STMT_END

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorTestOutput, spoor_test_output_clear)
