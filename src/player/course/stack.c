#include "player/course/stack.h"

#include "course/generate.h"
#include "course/workspace.h"

/* One more than shows, to slide in from above. */
#define N_SLOTS (SPOOR_STACK_HEIGHT + 1)

struct SpoorCourseStack
{
  SpoorWorkspace *workspace;
  guint64 seed;
  guint numbers[N_SLOTS];
  SpoorCourseLevel *courses[N_SLOTS];
  GThread *thread;
  guint wanted; /* what the thread is making */
  gint is_ready;
};

SpoorCourseStack *
spoor_course_stack_new (SpoorWorkspace *workspace, guint64 seed)
{
  return g_memdup2 (&(SpoorCourseStack){ .workspace = workspace, .seed = seed }, sizeof (SpoorCourseStack));
}

void
spoor_course_stack_free (SpoorCourseStack *stack)
{
  if (stack->thread != NULL)
    spoor_course_level_unref (g_thread_join (stack->thread));
  for (guint i = 0; i < N_SLOTS; i++)
    g_clear_pointer (&stack->courses[i], spoor_course_level_unref);
  g_free (stack);
}

static gpointer
generate (gpointer data)
{
  SpoorCourseStack *stack = data;
  SpoorCourseLevel *course =
      spoor_course_generate_next (spoor_course_level (stack->workspace->level), stack->seed, stack->wanted);

  g_atomic_int_set (&stack->is_ready, true);
  return course;
}

static void
collect (SpoorCourseStack *stack)
{
  guint slot = stack->wanted % N_SLOTS;

  g_clear_pointer (&stack->courses[slot], spoor_course_level_unref);
  stack->courses[slot] = g_thread_join (g_steal_pointer (&stack->thread));
  stack->numbers[slot] = stack->wanted;
  g_atomic_int_set (&stack->is_ready, false);
  spoor_course_workspace_keep_course (stack->workspace, stack->seed, stack->wanted, stack->courses[slot]);
}

bool
spoor_course_stack_update (SpoorCourseStack *stack, guint number)
{
  if (g_atomic_int_get (&stack->is_ready))
    collect (stack);
  for (guint next = number + 1; stack->thread == NULL && next < number + N_SLOTS; next++)
    if (spoor_course_stack_peek (stack, next) == NULL)
      {
        stack->wanted = next;
        stack->thread = g_thread_new ("next-course", generate, stack);
      }
  return stack->thread != NULL;
}

const SpoorCourseLevel *
spoor_course_stack_peek (const SpoorCourseStack *stack, guint number)
{
  return stack->numbers[number % N_SLOTS] == number ? stack->courses[number % N_SLOTS] : NULL;
}
