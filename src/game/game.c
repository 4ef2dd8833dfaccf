#include "game/game.h"

guint
spoor_level_count_seats (const SpoorLevel *level)
{
  const SpoorGameKind *kind = spoor_game_kind_for (level);

  return kind->count_seats != NULL ? kind->count_seats (level) : 1;
}

SpoorGame *
spoor_game_new (SpoorTimeline *timeline, const SpoorWorker *worker)
{
  const SpoorGameKind *kind = spoor_game_kind_for (spoor_timeline_get_level (timeline));
  SpoorGame *game = g_malloc0 (kind->size);

  game->kind = kind;
  game->timeline = timeline;
  game->worker = worker;
  kind->resume (game);
  return game;
}

void
spoor_game_free (SpoorGame *game)
{
  spoor_chore_clear (&game->turn_chore);
  game->kind->clear (game);
  spoor_timeline_free (game->timeline);
  g_free (game);
}

SpoorLevel *
spoor_game_get_level (const SpoorGame *game)
{
  return spoor_timeline_get_level (game->timeline);
}

bool
spoor_game_is_over (const SpoorGame *game)
{
  return spoor_timeline_get_end (game->timeline)->status != SPOOR_STATUS_PLAYING;
}

bool
spoor_game_is_real_time (const SpoorGame *game)
{
  return game->kind->is_real_time != NULL && game->kind->is_real_time (spoor_game_get_level (game));
}

bool
spoor_game_is_endless (const SpoorGame *game)
{
  return game->kind->is_endless != NULL && game->kind->is_endless (spoor_game_get_level (game));
}

SpoorPoint
spoor_game_get_extent (const SpoorGame *game)
{
  const SpoorLevel *level = spoor_game_get_level (game);

  return game->kind->get_extent != NULL ? game->kind->get_extent (game)
                                        : spoor_painter_for (level)->get_size (level);
}

void
spoor_game_set_button (SpoorGame *game, guint seat, SpoorButton button, bool is_down)
{
  if (spoor_game_is_held (game, seat, button) == is_down)
    return;
  game->held[seat] ^= 1U << button;
  if (is_down)
    game->kind->press (game, seat, button);
}

void
spoor_game_release_buttons (SpoorGame *game)
{
  memset (game->held, 0, sizeof game->held);
}

static gpointer
work_out_turn (gpointer seek, SpoorInterrupt interrupt)
{
  return spoor_seek_run_until (seek, interrupt);
}

static void
on_worked_out (gpointer moment, gpointer owner)
{
  SpoorGame *game = owner;

  spoor_timeline_add_turn (game->timeline, &game->awaited, moment);
  game->on_played (game, moment);
}

void
spoor_game_work_out (SpoorGame *game, SpoorMove move, SpoorTurnPlayed played)
{
  static const SpoorChoreType type = { work_out_turn, (GDestroyNotify) spoor_seek_free,
                                       (GDestroyNotify) spoor_moment_free, on_worked_out,
                                       .uses_workspace = true };

  game->awaited = move;
  game->on_played = played;
  spoor_chore_start (&game->turn_chore, &type, game->worker, spoor_timeline_plan_turn (game->timeline, &move),
                     game);
}

bool
spoor_game_allows_undo (const SpoorGame *game)
{
  return !spoor_game_is_real_time (game) && !spoor_game_is_endless (game);
}

void
spoor_game_undo (SpoorGame *game)
{
  guint length = spoor_timeline_get_length (game->timeline);

  if (length == 0 || game->turn_chore.is_running || !spoor_game_allows_undo (game))
    return;
  spoor_timeline_truncate (game->timeline, length - 1);
  game->kind->resume (game);
}

static void
clear_gauge (gpointer data)
{
  g_free (((SpoorGauge *) data)->title);
  g_free (((SpoorGauge *) data)->value);
}

GArray *
spoor_gauges_new (void)
{
  GArray *gauges = g_array_new (FALSE, FALSE, sizeof (SpoorGauge));

  g_array_set_clear_func (gauges, clear_gauge);
  return gauges;
}

GArray *
spoor_game_list_gauges (const SpoorGame *game)
{
  GArray *gauges = spoor_gauges_new ();

  game->kind->list_gauges (game, gauges);
  return gauges;
}

void
spoor_gauges_add (GArray *gauges, int picture, const char *title, const char *format, ...)
{
  SpoorGauge gauge = { g_strdup (title), NULL, picture };
  va_list arguments;

  va_start (arguments, format);
  gauge.value = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (gauges, gauge);
}

void
spoor_result_clear (SpoorResult *result)
{
  g_clear_pointer (&result->heading, g_free);
  g_clear_pointer (&result->body, g_free);
}
