/* What the files of a SpoorPlay share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "game/play.h"

static inline void
spoor_play_tell (SpoorPlay *play, SpoorNews news)
{
  play->front_end->hear (news, play->data);
}

void spoor_play_enter (SpoorPlay *play, SpoorPhase phase);
/* Starts the level again for those who have joined, and returns whether it can be played. */
bool spoor_play_reset (SpoorPlay *play);
/* The phase in which the game goes on after the join screen. */
SpoorPhase spoor_play_get_opening (const SpoorPlay *play);
/* Gives the journal the game so far, if that has changed. */
void spoor_play_keep_game (SpoorPlay *play);
/* What is played from here on is another game to the journal. */
void spoor_play_begin_entry (SpoorPlay *play);
/* Records a game that has just ended, so that leaving before its results are shown loses nothing. */
void spoor_play_record (SpoorPlay *play);
