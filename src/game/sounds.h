/* The sound effects, which are worked out from a few notes each and not kept as files. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SPOOR_SAMPLE_RATE 44100

typedef enum
{
  SPOOR_SOUND_STEP,
  SPOOR_SOUND_DIG,
  SPOOR_SOUND_PICK_UP,
  SPOOR_SOUND_TREASURE,
  SPOOR_SOUND_RUSTLE,
  SPOOR_SOUND_SEEN,
  SPOOR_SOUND_CAUGHT,
  SPOOR_SOUND_SWITCH,
  SPOOR_SOUND_DOOR,
  SPOOR_SOUND_REFUSED,
  SPOOR_SOUND_PORTAL,
  SPOOR_SOUND_THROW,
  SPOOR_SOUND_KNOCK,
  SPOOR_SOUND_ALARM,
  SPOOR_SOUND_SHOOT,
  SPOOR_SOUND_BOUNCE,

  /* A SpoorPlay makes these itself. */
  SPOOR_SOUND_COUNT,
  SPOOR_SOUND_GO,
  SPOOR_SOUND_WIN,
  SPOOR_SOUND_LOSE,
  SPOOR_N_SOUNDS,
} SpoorSound;

/* A bit for each SpoorSound. */
typedef guint SpoorSounds;

/* The sounds that are ringing, and how far each has got. Start it zeroed. */
typedef struct
{
  SpoorSounds ringing;
  guint positions[SPOOR_N_SOUNDS];
} SpoorMixer;

/* A sound that is ringing already starts again. */
void spoor_mixer_start (SpoorMixer *mixer, SpoorSounds sounds);

/* Writes the next mono samples. */
void spoor_mixer_mix (SpoorMixer *mixer, gint16 *samples, guint count);
