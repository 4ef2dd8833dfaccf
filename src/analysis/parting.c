#include "analysis/parting.h"

#include "analysis/analyst.h"

guint
spoor_find_parting (SpoorLevel *old, SpoorLevel *level, const GArray *moves, GCancellable *cancellable)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);
  g_autoptr (SpoorWorkspace) before = spoor_workspace_new (old, NULL);
  g_autoptr (SpoorWorkspace) after = spoor_workspace_new (level, NULL);
  g_autoptr (SpoorState) then = spoor_state_new (before, old->seed);
  g_autoptr (SpoorState) now = spoor_state_new (after, level->seed);

  while (now->turn < moves->len && now->status == SPOOR_STATUS_PLAYING &&
         !g_cancellable_is_cancelled (cancellable) &&
         (analyst->players_are_alike == NULL || analyst->players_are_alike (then, now)))
    {
      const SpoorMove *move = &g_array_index (moves, SpoorMove, now->turn);

      spoor_step (before, then, move, NULL);
      spoor_step (after, now, move, NULL);
    }
  return now->turn;
}
