#include "base/dice.h"
#include "base/file-limits.h"
#include "game/play-private.h"

#define COUNT_FROM 3
#define COUNT_SECONDS 0.55
/* A longer gap between frames is a machine that slept, and is not played through. */
#define LONGEST_FRAME 1.0

SpoorPlay *
spoor_play_new (const SpoorFrontEnd *front_end, gpointer data, guint64 entropy)
{
  SpoorPlay *play = g_new (SpoorPlay, 1);

  *play = (SpoorPlay){ front_end, data, .dice = entropy, .framing = spoor_framing_new () };
  return play;
}

void
spoor_play_free (SpoorPlay *play)
{
  g_clear_pointer (&play->game, spoor_game_free);
  g_clear_pointer (&play->previous_game, spoor_game_free);
  g_clear_pointer (&play->pack, spoor_pack_unref);
  g_free (play->record_note);
  g_free (play->fingerprint);
  g_free (play);
}

void
spoor_play_set_progress (SpoorPlay *play, SpoorProgress *progress)
{
  play->progress = progress;
  play->is_seated = false;
}

bool
spoor_play_is_live (const SpoorPlay *play)
{
  return play->phase == SPOOR_PHASE_PLAYING || play->phase == SPOOR_PHASE_COUNTDOWN;
}

SpoorLevel *
spoor_play_get_level (const SpoorPlay *play)
{
  return play->game != NULL ? spoor_game_get_level (play->game)
                            : spoor_pack_get_level (play->pack, play->level_index);
}

static bool
has_moves (const SpoorGame *game)
{
  return game != NULL && spoor_timeline_get_length (game->timeline) > 0;
}

const SpoorGame *
spoor_play_get_last_game (const SpoorPlay *play)
{
  return has_moves (play->game) ? play->game : play->previous_game;
}

static void
sound (SpoorPlay *play, SpoorSound which)
{
  play->front_end->play_sounds (1U << which, play->data);
}

static guint64
roll (SpoorPlay *play)
{
  play->dice = spoor_dice_mix (play->dice, 1);
  return play->dice & SPOOR_MAX_SEED;
}

void
spoor_play_begin_entry (SpoorPlay *play)
{
  play->game_id = roll (play);
  play->kept_turns = play->game != NULL ? spoor_timeline_get_length (play->game->timeline) : 0;
}

void
spoor_play_keep_game (SpoorPlay *play)
{
  const SpoorLevel *level;
  const SpoorState *end;
  const GArray *moves;
  SpoorPlayedGame game;

  if (play->progress == NULL || !has_moves (play->game) ||
      play->kept_turns == spoor_timeline_get_length (play->game->timeline))
    return;
  level = spoor_game_get_level (play->game);
  end = spoor_timeline_get_end (play->game->timeline);
  moves = spoor_timeline_get_moves (play->game->timeline);
  if (play->fingerprint == NULL)
    play->fingerprint = spoor_level_get_fingerprint (spoor_pack_get_level (play->pack, play->level_index));
  game = (SpoorPlayedGame){ play->game_id,
                            g_strdup (level->name),
                            play->level_index + 1,
                            g_strdup (play->fingerprint),
                            end->seed,
                            end->status,
                            level->kind->format_moves (level, (const void *) moves->data, moves->len) };
  play->kept_turns = moves->len;
  play->front_end->keep_game (g_memdup2 (&game, sizeof game), play->data);
}

void
spoor_play_enter (SpoorPlay *play, SpoorPhase phase)
{
  play->phase = phase;
  play->count = phase == SPOOR_PHASE_COUNTDOWN ? COUNT_FROM : 0;
  play->count_seconds = 0;
  if (play->game != NULL && !spoor_play_is_live (play))
    {
      spoor_game_release_buttons (play->game);
      spoor_play_keep_game (play);
    }
  if (phase == SPOOR_PHASE_JOINING && play->is_touched)
    play->seats.has_joined[0] = true;
  if (phase == SPOOR_PHASE_COUNTDOWN)
    sound (play, SPOOR_SOUND_COUNT);
  spoor_play_tell (play, SPOOR_NEWS_PHASE);
}

static bool
load_game (SpoorPlay *play, SpoorTimeline *timeline)
{
  SpoorLevel *drawn = spoor_pack_get_level (play->pack, play->level_index);
  const SpoorGameKind *kind = spoor_game_kind_for (drawn);
  guint n_playing = spoor_seats_count_playing (&play->seats);
  bool leaves_some_out = play->progress != NULL && play->is_seated && n_playing < play->seats.count;
  g_autoptr (SpoorLevel) level =
      leaves_some_out ? kind->keep_seats (drawn, n_playing) : spoor_level_ref (drawn);

  if (has_moves (play->game))
    {
      g_clear_pointer (&play->previous_game, spoor_game_free);
      play->previous_game = g_steal_pointer (&play->game);
    }
  g_clear_pointer (&play->game, spoor_game_free);
  if (timeline == NULL && play->progress != NULL && kind->is_endless != NULL && kind->is_endless (level))
    play->seed = roll (play);
  if (timeline == NULL)
    timeline = spoor_timeline_new (level, play->seed, NULL);
  play->game = timeline != NULL ? spoor_game_new (timeline, play->front_end->worker) : NULL;
  play->is_recorded = false;
  spoor_play_begin_entry (play);
  play->framing.is_stale = true;
  spoor_play_tell (play, SPOOR_NEWS_GAME);
  return play->game != NULL;
}

bool
spoor_play_reset (SpoorPlay *play)
{
  spoor_play_keep_game (play);
  play->has_restarted |= has_moves (play->game);
  return load_game (play, NULL);
}

SpoorPhase
spoor_play_get_opening (const SpoorPlay *play)
{
  return spoor_game_is_real_time (play->game) && !spoor_game_is_over (play->game) ? SPOOR_PHASE_READY
                                                                                  : SPOOR_PHASE_PLAYING;
}

void
spoor_play_start (SpoorPlay *play, SpoorPack *pack, guint level_index, guint64 seed, SpoorTimeline *timeline)
{
  bool is_under_way = timeline != NULL && spoor_timeline_get_length (timeline) > 0;
  guint n_seats = spoor_level_count_seats (spoor_pack_get_level (pack, level_index));

  spoor_play_keep_game (play);
  g_clear_pointer (&play->fingerprint, g_free);
  spoor_pack_ref (pack);
  g_clear_pointer (&play->pack, spoor_pack_unref);
  play->pack = pack;
  play->level_index = level_index;
  play->seed = seed;
  play->framing.is_users = false;
  play->has_restarted = false;
  play->is_seated = n_seats == 1 || is_under_way || (play->is_seated && n_seats == play->seats.count);
  play->seats.count = n_seats;
  if (!play->is_seated)
    play->seats = (SpoorSeats){ n_seats };
  if (!load_game (play, timeline))
    spoor_play_enter (play, SPOOR_PHASE_UNFINISHED);
  else
    spoor_play_enter (play, play->is_seated ? spoor_play_get_opening (play) : SPOOR_PHASE_JOINING);
}

void
spoor_play_stop (SpoorPlay *play)
{
  spoor_play_enter (play, SPOOR_PHASE_STOPPED);
}

/* Returns a line about the level's best result, or NULL. */
static char *
record_result (SpoorPlay *play, const SpoorResult *result)
{
  const SpoorRecord *best = spoor_progress_get_best (play->progress, play->level_index);
  g_autofree char *old =
      best != NULL ? play->game->kind->describe_record (spoor_play_get_level (play), *best) : NULL;
  bool is_better =
      result->is_cleared && spoor_progress_add (play->progress, play->level_index, result->record);
  guint n_levels = play->pack->levels->len;
  g_autoptr (GError) error = NULL;

  if (is_better && !play->front_end->save_progress (play->data, &error))
    return g_strdup_printf (_ ("Your progress could not be saved. %s"), error->message);
  if (old == NULL)
    return is_better && n_levels > 1 && spoor_progress_count_cleared (play->progress) == n_levels
               ? g_strdup (_ ("You have cleared every level!"))
               : NULL;
  return is_better ? g_strdup_printf (_ ("A new best! The old one was %s."), old)
                   : g_strdup_printf (_ ("Best: %s"), old);
}

/* A designer, who has no progress, sees the ending after the last level. */
static bool
has_cleared_all (const SpoorPlay *play)
{
  return play->progress == NULL || spoor_progress_count_cleared (play->progress) == play->pack->levels->len;
}

void
spoor_play_record (SpoorPlay *play)
{
  g_auto (SpoorResult) result = { 0 };
  bool was_cleared;

  if (play->is_recorded || play->game == NULL || !spoor_game_is_over (play->game))
    return;
  result = play->game->kind->get_result (play->game);
  was_cleared = has_cleared_all (play);
  g_free (play->record_note);
  play->record_note = play->progress != NULL ? record_result (play, &result) : NULL;
  play->ends_pack = result.is_cleared && has_cleared_all (play) &&
                    (!was_cleared || play->level_index + 1 == play->pack->levels->len);
  play->is_recorded = true;
  spoor_play_keep_game (play);
}

static void
count_down (SpoorPlay *play, double seconds)
{
  play->count_seconds += seconds;
  if (play->count_seconds < COUNT_SECONDS)
    return;
  play->count_seconds = 0;
  sound (play, --play->count > 0 ? SPOOR_SOUND_COUNT : SPOOR_SOUND_GO);
  if (play->count == 0)
    spoor_play_enter (play, SPOOR_PHASE_PLAYING);
}

static bool
advance_game (SpoorPlay *play, double seconds)
{
  bool is_moving = play->game->kind->advance (play->game, seconds);

  if (play->game->sounds != 0)
    play->front_end->play_sounds (play->game->sounds, play->data);
  play->game->sounds = 0;
  spoor_play_record (play);
  return is_moving;
}

static void
show_results (SpoorPlay *play)
{
  g_auto (SpoorResult) result = play->game->kind->get_result (play->game);

  sound (play, result.is_cleared ? SPOOR_SOUND_WIN : SPOOR_SOUND_LOSE);
  spoor_play_enter (play, SPOOR_PHASE_RESULTS);
}

bool
spoor_play_advance (SpoorPlay *play, double seconds)
{
  bool is_moving = play->phase == SPOOR_PHASE_COUNTDOWN;

  if (play->phase == SPOOR_PHASE_STOPPED)
    return false;
  if (play->game == NULL)
    {
      spoor_framing_fit (&play->framing, spoor_play_get_level (play));
      return false;
    }
  seconds = CLAMP (seconds, 0, LONGEST_FRAME);
  play->game->reduced_motion = play->reduced_motion;
  if (play->phase == SPOOR_PHASE_COUNTDOWN)
    count_down (play, seconds);
  else if (play->phase == SPOOR_PHASE_PLAYING)
    is_moving = advance_game (play, seconds);
  is_moving |= spoor_framing_advance (&play->framing, play->game, seconds);
  if (!is_moving && play->phase == SPOOR_PHASE_PLAYING && spoor_game_is_over (play->game))
    show_results (play);
  if (!spoor_play_is_live (play) || play->reduced_motion)
    return is_moving;
  play->game->seconds += seconds;
  return is_moving || (play->game->kind->is_animated != NULL && play->game->kind->is_animated (play->game));
}

void
spoor_play_draw (SpoorPlay *play, const SpoorCamera *camera, cairo_t *cr)
{
  SpoorScene scene;

  if (play->game != NULL)
    {
      play->game->high_contrast = play->high_contrast;
      play->game->kind->draw (play->game, camera, cr);
    }
  else if (play->pack != NULL)
    {
      scene = spoor_scene_of (spoor_play_get_level (play), SPOOR_SCENE_PLAY);
      spoor_scene_draw (&scene, camera, cr);
    }
}
