#include "game/course/stack.h"

#include "course/generate.h"
#include "course/workspace.h"

/* One more than shows, to slide in from above. */
#define N_SLOTS (SPOOR_STACK_HEIGHT + 1)

struct SpoorCourseStack
{
  SpoorWorkspace *workspace;
  const SpoorWorker *worker;
  guint64 seed;
  guint numbers[N_SLOTS];
  SpoorCourseLevel *courses[N_SLOTS];
  SpoorChore chore;
  guint wanted; /* what the chore is making, until the workspace has it too; or 0 */
};

typedef struct
{
  SpoorLevel *level;
  guint64 seed;
  guint number;
} Order;

SpoorCourseStack *
spoor_course_stack_new (SpoorWorkspace *workspace, guint64 seed, const SpoorWorker *worker)
{
  return g_memdup2 (&(SpoorCourseStack){ workspace, worker, seed }, sizeof (SpoorCourseStack));
}

void
spoor_course_stack_free (SpoorCourseStack *stack)
{
  spoor_chore_clear (&stack->chore);
  for (guint i = 0; i < N_SLOTS; i++)
    g_clear_pointer (&stack->courses[i], spoor_course_level_unref);
  g_free (stack);
}

static gpointer
generate (gpointer input, SpoorInterrupt interrupt)
{
  const Order *order = input;

  return spoor_course_generate_next (spoor_course_level (order->level), order->seed, order->number);
}

static void
free_order (gpointer order)
{
  spoor_level_unref (((Order *) order)->level);
  g_free (order);
}

static void
free_course (gpointer course)
{
  spoor_course_level_unref (course);
}

static void
collect (gpointer course, gpointer owner)
{
  SpoorCourseStack *stack = owner;
  guint slot = stack->wanted % N_SLOTS;

  g_clear_pointer (&stack->courses[slot], spoor_course_level_unref);
  stack->courses[slot] = course;
  stack->numbers[slot] = stack->wanted;
}

bool
spoor_course_stack_update (SpoorCourseStack *stack, guint number)
{
  static const SpoorChoreType type = { generate, free_order, free_course, collect };

  if (stack->wanted > 0 && spoor_course_stack_peek (stack, stack->wanted) != NULL)
    {
      spoor_course_workspace_keep_course (stack->workspace, stack->seed, stack->wanted,
                                          stack->courses[stack->wanted % N_SLOTS]);
      stack->wanted = 0;
    }
  for (guint next = number + 1; !stack->chore.is_running && next < number + N_SLOTS; next++)
    if (spoor_course_stack_peek (stack, next) == NULL)
      {
        Order order = { spoor_level_ref (stack->workspace->level), stack->seed, next };

        stack->wanted = next;
        spoor_chore_start (&stack->chore, &type, stack->worker, g_memdup2 (&order, sizeof order), stack);
        return true;
      }
  return stack->chore.is_running;
}

const SpoorCourseLevel *
spoor_course_stack_peek (const SpoorCourseStack *stack, guint number)
{
  return stack->numbers[number % N_SLOTS] == number ? stack->courses[number % N_SLOTS] : NULL;
}
