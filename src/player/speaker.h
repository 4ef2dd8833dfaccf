/* The way out for sound: PulseAudio, or PipeWire standing in for it. With neither, all is quietly dropped. */
#pragma once

#include "game/sounds.h"

/* Whether this build can play sound at all. */
bool spoor_speaker_exists (void);

/* Returns at once. */
void spoor_speaker_play (SpoorSounds sounds);

/* The choice is the user's for all games, and is kept between runs. */
bool spoor_speaker_is_muted (void);
void spoor_speaker_set_muted (bool is_muted);
