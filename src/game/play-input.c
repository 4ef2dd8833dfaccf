/* Keys, the pointer and gamepads, on their way to the game or to the card that is showing. */
#include "game/play-private.h"

static void
join (SpoorPlay *play, int seat)
{
  play->seats.has_joined[seat] = true;
  spoor_play_tell (play, SPOOR_NEWS_CARD);
}

static SpoorCommand
get_command (const SpoorPlay *play, SpoorButton button)
{
  return button == SPOOR_BUTTON_BACK      ? SPOOR_COMMAND_UNDO
         : button == SPOOR_BUTTON_RESTART ? SPOOR_COMMAND_RESTART
         : button == SPOOR_BUTTON_MUTE    ? SPOOR_COMMAND_MUTE
         : spoor_play_is_live (play)      ? SPOOR_COMMAND_PAUSE
                                          : SPOOR_COMMAND_PROCEED;
}

static SpoorPressResult
press (SpoorPlay *play, int seat, SpoorButton button)
{
  if (button == SPOOR_BUTTON_PAUSE && play->phase != SPOOR_PHASE_PAUSED && !spoor_play_is_live (play))
    return SPOOR_PRESS_FOR_CARD;
  if (button >= SPOOR_BUTTON_BACK)
    {
      spoor_play_run (play, get_command (play, button));
      return SPOOR_PRESS_TAKEN;
    }
  if (play->phase == SPOOR_PHASE_READY && button <= SPOOR_BUTTON_RIGHT)
    spoor_play_run (play, SPOOR_COMMAND_PROCEED);
  if (!spoor_play_is_live (play))
    return SPOOR_PRESS_FOR_CARD;
  if (seat != SPOOR_NO_SEAT)
    spoor_game_set_button (play->game, seat, button, true);
  spoor_play_record (play);
  spoor_play_tell (play, SPOOR_NEWS_INPUT);
  return SPOOR_PRESS_TAKEN;
}

static void
release (SpoorPlay *play, int seat, SpoorButton button)
{
  if (play->game != NULL && seat != SPOOR_NO_SEAT)
    spoor_game_set_button (play->game, seat, button, false);
}

static int
find_seat (const SpoorPlay *play, const SpoorKeyMeaning *meaning)
{
  return meaning->key_set == SPOOR_SHARED_KEYS ? 0 : spoor_seats_find_keys (&play->seats, meaning->key_set);
}

void
spoor_play_learn_key (SpoorPlay *play, char place, char letter)
{
  if (spoor_keyboard_learn (&play->keyboard, place, letter) && play->phase != SPOOR_PHASE_STOPPED)
    spoor_play_tell (play, SPOOR_NEWS_WORDS);
}

SpoorPressResult
spoor_play_press_key (SpoorPlay *play, SpoorKey key, bool is_repeat, bool is_on_game)
{
  const SpoorKeyMeaning *meaning = spoor_keyboard_look_up (&play->keyboard, key);
  SpoorButton button;
  int seat;

  if (meaning == NULL || play->game == NULL || play->phase == SPOOR_PHASE_STOPPED)
    return SPOOR_PRESS_FOR_CARD;
  button = meaning->button;
  seat = find_seat (play, meaning);
  /* A key that is still down from the game must not run through the card that has come up. */
  if (is_repeat && button != SPOOR_BUTTON_BACK && (!spoor_play_is_live (play) || button > SPOOR_BUTTON_BACK))
    return SPOOR_PRESS_TAKEN;
  if (play->phase == SPOOR_PHASE_JOINING && meaning->key_set != SPOOR_SHARED_KEYS && seat != SPOOR_NO_SEAT)
    {
      join (play, seat);
      return SPOOR_PRESS_TAKEN;
    }
  /* One wait or shot too many must not press a button of the results. */
  if (button == SPOOR_BUTTON_ACTION && play->phase == SPOOR_PHASE_RESULTS)
    return SPOOR_PRESS_TAKEN;
  if (button == SPOOR_BUTTON_ACTION && !is_on_game)
    return SPOOR_PRESS_FOR_CARD;
  return press (play, seat, button);
}

void
spoor_play_release_key (SpoorPlay *play, SpoorKey key)
{
  const SpoorKeyMeaning *meaning = spoor_keyboard_look_up (&play->keyboard, key);

  if (meaning != NULL)
    release (play, find_seat (play, meaning), meaning->button);
}

void
spoor_play_touch_button (SpoorPlay *play, SpoorButton button, bool is_down)
{
  if (!is_down)
    release (play, 0, button);
  else if (play->phase == SPOOR_PHASE_JOINING)
    join (play, 0);
  else
    press (play, 0, button);
}

void
spoor_play_point (SpoorPlay *play, const SpoorPointer *pointer)
{
  if (play->phase != SPOOR_PHASE_PLAYING || play->game->kind->point == NULL)
    return;
  play->game->kind->point (play->game, pointer);
  spoor_play_tell (play, SPOOR_NEWS_INPUT);
}

SpoorPressResult
spoor_play_set_pad_button (SpoorPlay *play, guint pad, SpoorButton button, bool is_down)
{
  bool is_joining = play->phase == SPOOR_PHASE_JOINING;
  int seat = SPOOR_NO_SEAT;

  /* The button that led to the join screen comes up there, and that joins nobody. */
  if (play->game != NULL && (is_down || !is_joining))
    seat = spoor_seats_claim_pad (&play->seats, pad,
                                  is_joining ? play->seats.count
                                             : spoor_level_count_seats (spoor_play_get_level (play)));
  if (!is_down)
    release (play, seat, button);
  else if (is_joining && seat != SPOOR_NO_SEAT && !play->seats.has_joined[seat])
    join (play, seat);
  else
    return press (play, seat, button);
  return SPOOR_PRESS_TAKEN;
}

void
spoor_play_plug_pad (SpoorPlay *play, guint pad, bool is_in)
{
  int seat = is_in ? SPOOR_NO_SEAT : spoor_seats_drop_pad (&play->seats, pad);
  g_autofree char *news = NULL;

  if (play->phase == SPOOR_PHASE_STOPPED || (!is_in && seat == SPOOR_NO_SEAT))
    return;
  news = is_in ? g_strdup (_ ("Gamepad plugged in"))
               : g_strdup_printf (_ ("Player %d’s gamepad was unplugged"), seat + 1);
  play->front_end->announce (news, play->data);
  if (play->phase == SPOOR_PHASE_JOINING && !is_in)
    play->seats.has_joined[seat] = false;
  if (play->phase == SPOOR_PHASE_JOINING)
    spoor_play_tell (play, SPOOR_NEWS_CARD);
  else if (!is_in)
    spoor_play_interrupt (play);
}

void
spoor_play_interrupt (SpoorPlay *play)
{
  if (!spoor_play_is_live (play))
    return;
  spoor_game_release_buttons (play->game);
  spoor_play_keep_game (play);
  if (spoor_game_is_real_time (play->game) && !spoor_game_is_over (play->game))
    spoor_play_enter (play, SPOOR_PHASE_PAUSED);
}
