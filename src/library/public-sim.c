#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "library/public.h"

G_STATIC_ASSERT ((int) SPOOR_SIM_PLAYING == SPOOR_STATUS_PLAYING && (int) SPOOR_SIM_WON == SPOOR_STATUS_WON &&
                 (int) SPOOR_SIM_LOST == SPOOR_STATUS_LOST &&
                 (int) SPOOR_SIM_FINISHED == SPOOR_STATUS_FINISHED);

static SpoorSim *
start (SpoorWorkspace *workspace, GAsyncQueue *idle, SpoorState *state)
{
  static const SpoorSimKind *const kinds[] = { &spoor_maze_sim_kind, &spoor_course_sim_kind };
  SpoorSim *sim = g_new0 (SpoorSim, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i]->kind == state->kind)
      sim->kind = kinds[i];
  sim->workspace = workspace;
  sim->state = state;
  sim->idle = idle;
  return sim;
}

SpoorSim *
spoor_sim_new (const SpoorLevels *levels, int level, const uint64_t *seed, char **error)
{
  SpoorWorkspace *workspace = NULL;
  GError *failure = NULL;

  if (level < 0 || level >= spoor_levels_count (levels))
    failure = g_error_new (SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("there is no level of index %d"), level);
  else
    workspace = spoor_workspace_new (spoor_pack_get_level (levels->pack, level), &failure);
  if (workspace != NULL)
    {
      GAsyncQueue *idle = g_async_queue_new_full ((GDestroyNotify) spoor_workspace_free);

      g_async_queue_push (idle, spoor_workspace_ref (workspace));
      return start (workspace, idle,
                    spoor_state_new (workspace, seed != NULL ? *seed : workspace->level->seed));
    }
  spoor_hand_over_error (failure, error);
  return NULL;
}

SpoorSim *
spoor_sim_copy (const SpoorSim *sim)
{
  SpoorSim *copy = start (spoor_workspace_ref (sim->workspace), g_async_queue_ref (sim->idle),
                          spoor_state_copy (sim->state));

  copy->before = sim->before != NULL ? spoor_state_copy (sim->before) : NULL;
  copy->move = sim->move;
  copy->rules = sim->rules != NULL ? g_atomic_rc_box_acquire (sim->rules) : NULL;
  return copy;
}

void
spoor_sim_free (SpoorSim *sim)
{
  if (sim == NULL)
    return;
  g_clear_pointer (&sim->trace, spoor_trace_free);
  g_clear_pointer (&sim->events, spoor_trace_free);
  g_clear_pointer (&sim->rules, g_atomic_rc_box_release);
  g_async_queue_unref (sim->idle);
  g_clear_pointer (&sim->before, spoor_state_free);
  spoor_state_free (sim->state);
  spoor_workspace_free (sim->workspace);
  g_free (sim);
}

/* A copy on another thread may have the workspace, and then there will be one more to share. */
static void
step (const SpoorSim *sim, SpoorState *state, SpoorTrace *trace)
{
  SpoorWorkspace *workspace = g_async_queue_try_pop (sim->idle);

  if (workspace == NULL)
    workspace = spoor_workspace_new (sim->workspace->level, NULL);
  spoor_step (workspace, state, &sim->move, trace);
  g_async_queue_push_front (sim->idle, workspace);
}

bool
spoor_sim_advance (SpoorSim *sim, const SpoorMove *move)
{
  if (sim->state->status != SPOOR_STATUS_PLAYING)
    return false;
  g_clear_pointer (&sim->before, spoor_state_free);
  sim->before = spoor_state_copy (sim->state);
  sim->move = *move;
  sim->is_traced = false;
  if (sim->events == NULL && sim->kind->list_rules != NULL)
    sim->events = spoor_trace_new (sim->state->kind, SPOOR_TRACE_EVENTS);
  step (sim, sim->state, sim->events);
  g_clear_pointer (&sim->rules, g_atomic_rc_box_release);
  sim->rules = sim->events != NULL ? sim->kind->list_rules (sim, sim->events) : NULL;
  return true;
}

const SpoorTrace *
spoor_sim_get_trace (const SpoorSim *sim)
{
  if (sim->before != NULL && !sim->is_traced)
    {
      g_autoptr (SpoorState) again = spoor_state_copy (sim->before);

      /* Only a cache changes, and a sim is never constant in memory. */
      if (sim->trace == NULL)
        ((SpoorSim *) sim)->trace = spoor_trace_new (again->kind, SPOOR_TRACE_FULL);
      step (sim, again, sim->trace);
      ((SpoorSim *) sim)->is_traced = true;
    }
  return sim->before != NULL ? sim->trace : NULL;
}

bool
spoor_sim_play (SpoorSim *sim, const char *moves, char **error)
{
  GError *failure = NULL;
  g_autoptr (GArray) turns = sim->state->kind->parse_moves ((const char *const[]){ moves, NULL }, &failure);

  if (turns == NULL)
    {
      spoor_hand_over_error (failure, error);
      return false;
    }
  for (guint i = 0; i < turns->len; i++)
    spoor_sim_advance (sim, &g_array_index (turns, SpoorMove, i));
  return true;
}

SpoorSimStatus
spoor_sim_get_status (const SpoorSim *sim)
{
  return (SpoorSimStatus) sim->state->status;
}

int
spoor_sim_get_turn (const SpoorSim *sim)
{
  return (int) sim->state->turn;
}

int
spoor_sim_get_width (const SpoorSim *sim)
{
  return sim->kind->get_bounds (sim).width;
}

int
spoor_sim_get_height (const SpoorSim *sim)
{
  return sim->kind->get_bounds (sim).height;
}

int
spoor_sim_count_players (const SpoorSim *sim)
{
  return sim->kind->count_players (sim);
}

bool
spoor_sim_get_player (const SpoorSim *sim, int index, SpoorSimPlayer *player)
{
  if (index < 0 || index >= spoor_sim_count_players (sim))
    return false;
  *player = sim->kind->get_player (sim, index);
  return true;
}
