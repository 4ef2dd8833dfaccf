/* The commands that buttons, keys and gamepads all go through. */
#include "game/play-private.h"

static void
go_on (SpoorPlay *play)
{
  spoor_play_enter (play, spoor_game_is_real_time (play->game) && !spoor_game_is_over (play->game)
                              ? SPOOR_PHASE_COUNTDOWN
                              : SPOOR_PHASE_PLAYING);
}

static void
proceed (SpoorPlay *play)
{
  if (play->phase != SPOOR_PHASE_JOINING)
    {
      go_on (play);
      return;
    }
  play->is_seated = true;
  spoor_play_enter (play, spoor_play_reset (play) ? spoor_play_get_opening (play) : SPOOR_PHASE_UNFINISHED);
}

static void
next_level (SpoorPlay *play)
{
  guint index = play->level_index + 1;

  spoor_play_start (play, play->pack, index, spoor_pack_get_level (play->pack, index)->seed, NULL);
  spoor_play_tell (play, SPOOR_NEWS_NEXT_LEVEL);
}

static void
restart (SpoorPlay *play)
{
  if (spoor_play_reset (play))
    go_on (play);
}

static void
undo (SpoorPlay *play)
{
  bool was_over = spoor_game_is_over (play->game);

  spoor_game_undo (play->game);
  /* A loss that is taken back has still happened. */
  if (was_over)
    spoor_play_begin_entry (play);
  else
    play->kept_turns = 0;
  play->is_recorded = false;
  go_on (play);
}

static void
choose_players (SpoorPlay *play)
{
  play->is_seated = false;
  play->seats = (SpoorSeats){ play->seats.count };
  spoor_play_enter (play, spoor_play_reset (play) ? SPOOR_PHASE_JOINING : SPOOR_PHASE_UNFINISHED);
}

static void
pause_game (SpoorPlay *play)
{
  spoor_play_enter (play, SPOOR_PHASE_PAUSED);
}

static void
retire (SpoorPlay *play)
{
  play->game->kind->retire (play->game);
  go_on (play);
}

static const struct
{
  const char *name;
  const char *label;
  const char *purpose;
  void (*run) (SpoorPlay *play);
} commands[SPOOR_N_COMMANDS] = {
  [SPOOR_COMMAND_PROCEED] = { "proceed", N_ ("Start"), N_ ("Go on to the game"), proceed },
  [SPOOR_COMMAND_NEXT] = { "next", N_ ("Next Level"), N_ ("Play the next level"), next_level },
  [SPOOR_COMMAND_RESTART] = { "restart", N_ ("Play Again"), NULL, restart },
  [SPOOR_COMMAND_UNDO] = { "undo", N_ ("Take a Turn Back"), NULL, undo },
  [SPOOR_COMMAND_PLAYERS] = { "players", N_ ("Change Players"),
                              N_ ("Choose who plays, and start this level again"), choose_players },
  [SPOOR_COMMAND_PAUSE] = { "pause", N_ ("Pause"), N_ ("Pause (Escape)"), pause_game },
  [SPOOR_COMMAND_RETIRE] = { "retire", N_ ("Retire"), N_ ("End the game and keep the score"), retire },
  [SPOOR_COMMAND_LEAVE] = { "leave", N_ ("Leave Level"), N_ ("Go back to the list of levels") },
  [SPOOR_COMMAND_DEBUG] = { "debug", N_ ("Debug This Game"), N_ ("See why it went as it did (F6)") },
  [SPOOR_COMMAND_REPORT] = { "report", N_ ("Save This Game…"),
                             N_ ("Save the level with this game in it, for its designer to step through") },
  [SPOOR_COMMAND_SAVE_GAMES] = { "games", N_ ("Save My Games"),
                                 N_ ("Save every game that you have played as one file, to give to the designer. It holds nothing about you") },
  [SPOOR_COMMAND_MUTE] = { "mute", N_ ("Mute"), N_ ("Mute") },
};

const char *
spoor_command_get_name (SpoorCommand command)
{
  return commands[command].name;
}

const char *
spoor_command_get_label (SpoorCommand command)
{
  return _ (commands[command].label);
}

char *
spoor_play_describe_command (const SpoorPlay *play, SpoorCommand command)
{
  SpoorKeyCaps caps = spoor_keyboard_get_caps (&play->keyboard);

  if (command == SPOOR_COMMAND_RESTART)
    /* Translators: %s is a key. */
    return g_strdup_printf (_ ("Start this level again (%s)"), caps.restart);
  if (command == SPOOR_COMMAND_UNDO)
    /* Translators: %s is a key. */
    return g_strdup_printf (_ ("Go on from before the last turn (%s)"), caps.back);
  return g_strdup (_ (commands[command].purpose));
}

bool
spoor_play_can_run (const SpoorPlay *play, SpoorCommand command)
{
  const SpoorGame *game = play->phase != SPOOR_PHASE_JOINING ? play->game : NULL;

  if (play->phase == SPOOR_PHASE_STOPPED || play->front_end->lacks >> command & 1)
    return false;
  switch (command)
    {
    case SPOOR_COMMAND_PROCEED:
      return play->phase == SPOOR_PHASE_JOINING || play->phase == SPOOR_PHASE_READY ||
             play->phase == SPOOR_PHASE_PAUSED;
    case SPOOR_COMMAND_NEXT:
      return play->level_index + 1 < play->pack->levels->len &&
             (play->phase == SPOOR_PHASE_RESULTS || play->phase == SPOOR_PHASE_UNFINISHED);
    case SPOOR_COMMAND_RESTART:
      return game != NULL;
    case SPOOR_COMMAND_UNDO:
      return game != NULL && spoor_game_allows_undo (game) && spoor_timeline_get_length (game->timeline) > 0;
    case SPOOR_COMMAND_PLAYERS:
      return play->seats.count > 1;
    case SPOOR_COMMAND_PAUSE:
      return spoor_play_is_live (play);
    case SPOOR_COMMAND_RETIRE:
      return game != NULL && !spoor_game_is_over (game) && !game->turn_chore.is_running &&
             spoor_game_is_endless (game);
    case SPOOR_COMMAND_LEAVE:
      return play->progress != NULL;
    case SPOOR_COMMAND_DEBUG:
      return play->progress == NULL;
    case SPOOR_COMMAND_REPORT:
    case SPOOR_COMMAND_SAVE_GAMES:
      return spoor_play_get_last_game (play) != NULL;
    default:
      return true;
    }
}

void
spoor_play_run (SpoorPlay *play, SpoorCommand command)
{
  if (!spoor_play_can_run (play, command))
    return;
  if (commands[command].run != NULL)
    commands[command].run (play);
  else
    play->front_end->run (command, play->data);
}
