/* Driving a maze's session as a window would. */
#pragma once

#include "edit/maze/selection.h"
#include "session/session.h"
#include "support/mazes.h"

/* A session in Edit mode. It takes the level. Free it with spoor_test_session_free(), which waits for its
 * jobs. */
typedef SpoorSession SpoorTestSession;
SpoorTestSession *spoor_test_session (SpoorMazeLevel *level);
void spoor_test_session_free (SpoorTestSession *session);

static inline SpoorMazeLevel *
spoor_test_session_level (SpoorSession *session)
{
  return spoor_maze_level (spoor_session_get_level (session));
}

static inline SpoorMazeEditor *
spoor_test_session_editor (SpoorSession *session)
{
  return spoor_maze_editor (spoor_session_get_editor (session));
}

void spoor_test_point (SpoorSession *session, SpoorPointerPhase phase, int x, int y);

/* One press, one drag and the release, with the tool of this name. */
void spoor_test_drag (SpoorSession *session, const char *tool, int x, int y, int to_x, int to_y);

/* The level as the canvas shows it, in the rows of spoor_test_maze(); C is a checkpoint. */
char *spoor_test_rows (SpoorSession *session);

/* All of the document, as it would be saved. */
char *spoor_test_text (SpoorSession *session);

/* All three parts of a save, on this thread. */
bool spoor_test_save (SpoorDocument *document, const char *path, GError **error);

/* Runs the main loop until a condition holds. */
#define spoor_test_await(condition)                                                                          \
  for (gint64 deadline = g_get_monotonic_time () + 30 * G_USEC_PER_SEC; !(condition);                        \
       g_main_context_iteration (NULL, FALSE), g_usleep (1000))                                              \
  g_assert_cmpint (g_get_monotonic_time (), <, deadline)

#define spoor_assert_rows(session, expected)                                                                 \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autofree char *rows = spoor_test_rows (session);                                                       \
    g_assert_cmpstr (rows, ==, expected);                                                                    \
  }                                                                                                          \
  G_STMT_END

#define spoor_assert_text(session, expected)                                                                 \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autofree char *now = spoor_test_text (session);                                                        \
    g_assert_cmpstr (now, ==, expected);                                                                     \
  }                                                                                                          \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTestSession, spoor_test_session_free)
