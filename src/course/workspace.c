#include "course/workspace.h"

#include "course/generate.h"
#include "course/kind-private.h"

#define KEPT_COURSES 64

typedef struct
{
  guint64 seed;
  guint number;
  SpoorCourseLevel *course;
} Kept;

typedef struct
{
  SpoorWorkspace base;
  SpoorBoard *board;
  Kept kept[KEPT_COURSES]; /* by number, round and round */
} Workspace;

SpoorWorkspace *
spoor_course_workspace_new (SpoorLevel *level)
{
  return g_malloc0 (sizeof (Workspace));
}

void
spoor_course_workspace_free (SpoorWorkspace *base)
{
  Workspace *workspace = (Workspace *) base;

  g_clear_pointer (&workspace->board, spoor_board_free);
  for (guint i = 0; i < KEPT_COURSES; i++)
    g_clear_pointer (&workspace->kept[i].course, spoor_course_level_unref);
  g_free (workspace);
}

SpoorBoard *
spoor_course_workspace_get_board (SpoorWorkspace *base, const SpoorCourseLevel *course)
{
  Workspace *workspace = (Workspace *) base;

  if (workspace->board == NULL || spoor_board_get_course (workspace->board) != course)
    {
      g_clear_pointer (&workspace->board, spoor_board_free);
      workspace->board = spoor_board_new (course);
      spoor_board_set_interrupt (workspace->board, &base->interrupt);
    }
  return workspace->board;
}

void
spoor_course_workspace_keep_course (SpoorWorkspace *base,
                                    guint64 seed,
                                    guint number,
                                    const SpoorCourseLevel *course)
{
  Kept *kept = &((Workspace *) base)->kept[number % KEPT_COURSES];
  g_autoptr (SpoorCourseLevel) replaced = kept->course;

  *kept = (Kept){ seed, number, spoor_course_level_ref (course) };
}

/* Returns a reference to course `number`, generating it if it is not at hand. Course 0 is the level. */
static SpoorCourseLevel *
get_course (SpoorWorkspace *base, guint64 seed, guint number)
{
  const Kept *kept = &((Workspace *) base)->kept[number % KEPT_COURSES];
  SpoorCourseLevel *course;

  if (number == 0)
    return spoor_course_level_ref (spoor_course_level (base->level));
  if (kept->course != NULL && kept->seed == seed && kept->number == number)
    return spoor_course_level_ref (kept->course);
  course = spoor_course_generate_next (spoor_course_level (base->level), seed, number);
  spoor_course_workspace_keep_course (base, seed, number, course);
  return course;
}

SpoorCourseLevel *
spoor_course_workspace_get_next_course (SpoorWorkspace *base, const SpoorCourseState *state)
{
  if (state->is_complete && spoor_course_level (base->level)->endless)
    return get_course (base, state->base.seed, state->number + 1);
  return spoor_course_level_ref (state->course);
}
