#include "game/chore.h"

void
spoor_chore_start (SpoorChore *chore,
                   const SpoorChoreType *type,
                   const SpoorWorker *worker,
                   gpointer input,
                   gpointer owner)
{
  spoor_chore_clear (chore);
  *chore = (SpoorChore){ type, worker, owner, NULL, true };
  if (worker != NULL)
    chore->handle = worker->start (chore, input);
  else
    {
      spoor_chore_finish (chore, type->work (input, (SpoorInterrupt){ NULL }));
      type->free_input (input);
    }
}

void
spoor_chore_finish (SpoorChore *chore, gpointer result)
{
  chore->is_running = false;
  chore->type->done (result, chore->owner);
}

void
spoor_chore_clear (SpoorChore *chore)
{
  if (chore->handle != NULL)
    chore->worker->drop (chore->handle);
  *chore = (SpoorChore){ 0 };
}
