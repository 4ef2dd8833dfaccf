#include "core/event-window.h"

SpoorEventWindow *
spoor_event_window_new (void)
{
  SpoorEventWindow window = { 1, g_array_sized_new (FALSE, FALSE, sizeof (SpoorEvent), 1),
                              g_array_new (FALSE, FALSE, sizeof (guint32)) };

  return g_memdup2 (&window, sizeof window);
}

void
spoor_event_window_free (SpoorEventWindow *window)
{
  g_array_unref (window->events);
  g_array_unref (window->ends);
  g_free (window);
}

static guint32
get_start (const SpoorEventWindow *window, guint turn)
{
  return turn > window->first_turn ? g_array_index (window->ends, guint32, turn - window->first_turn - 1) : 0;
}

void
spoor_event_window_go_on_from (SpoorEventWindow *window, guint turn)
{
  if (turn < window->first_turn || turn > spoor_event_window_get_next_turn (window))
    window->first_turn = turn;
  g_array_set_size (window->events, get_start (window, turn));
  g_array_set_size (window->ends, turn - window->first_turn);
}

static void
drop_before (SpoorEventWindow *window, guint turn)
{
  guint32 n_dropped = get_start (window, turn);

  g_array_remove_range (window->events, 0, n_dropped);
  g_array_remove_range (window->ends, 0, turn - window->first_turn);
  for (guint i = 0; i < window->ends->len; i++)
    g_array_index (window->ends, guint32, i) -= n_dropped;
  window->first_turn = turn;
}

void
spoor_event_window_add_turn (SpoorEventWindow *window, const GArray *events, guint needed)
{
  guint32 end;

  if (window->events->len + events->len > SPOOR_WINDOW_EVENTS && needed > window->first_turn)
    drop_before (window, MIN (window->first_turn + (window->ends->len + 1) / 2, needed));
  end = g_array_append_vals (window->events, events->data, events->len)->len;
  g_array_append_val (window->ends, end);
}

const SpoorEvent *
spoor_event_window_get (const SpoorEventWindow *window, guint first, guint last, guint *n_events)
{
  *n_events = get_start (window, last + 1) - get_start (window, first);
  return &g_array_index (window->events, SpoorEvent, get_start (window, first));
}
