#include "game/sounds.h"

#include <math.h>

#include "base/dice.h"

#define MAX_NOTES 4
#define ATTACK_SECONDS 0.004

typedef struct
{
  double seconds; /* of each note */
  double volume;
  double hiss;  /* the share of it that is noise */
  double slide; /* what a note's pitch has been multiplied by at its end */
  double pitches[MAX_NOTES];
} Tune;

static const Tune tunes[SPOOR_N_SOUNDS] = {
  [SPOOR_SOUND_STEP] = { 0.04, 0.1, 0.3, 0.7, { 180 } },
  [SPOOR_SOUND_DIG] = { 0.05, 0.2, 0.8, 0.6, { 140, 110 } },
  [SPOOR_SOUND_PICK_UP] = { 0.04, 0.16, 0, 1, { 988, 1319 } },
  [SPOOR_SOUND_TREASURE] = { 0.07, 0.25, 0, 1, { 784, 988, 1175, 1568 } },
  [SPOOR_SOUND_RUSTLE] = { 0.05, 0.2, 0.55, 1.2, { 1200, 1500, 1800 } },
  [SPOOR_SOUND_SEEN] = { 0.09, 0.25, 0, 1.15, { 622, 880 } },
  [SPOOR_SOUND_CAUGHT] = { 0.16, 0.35, 0.3, 0.5, { 392, 262 } },
  [SPOOR_SOUND_SWITCH] = { 0.08, 0.18, 0, 1.5, { 330, 262, 330 } },
  [SPOOR_SOUND_DOOR] = { 0.07, 0.26, 0.35, 1.1, { 196, 147, 294 } },
  [SPOOR_SOUND_REFUSED] = { 0.06, 0.26, 0.2, 0.9, { 131, 123 } },
  [SPOOR_SOUND_PORTAL] = { 0.09, 0.2, 0.05, 2.2, { 294, 587 } },
  [SPOOR_SOUND_THROW] = { 0.08, 0.16, 0.15, 1, { 523, 2093, 2637, 2349 } },
  [SPOOR_SOUND_KNOCK] = { 0.08, 0.34, 0.3, 0.5, { 165, 175 } },
  [SPOOR_SOUND_ALARM] = { 0.11, 0.18, 0, 1, { 932, 698, 932, 698 } },
  [SPOOR_SOUND_SHOOT] = { 0.16, 0.22, 0.5, 2.5, { 220 } },
  [SPOOR_SOUND_BOUNCE] = { 0.07, 0.28, 0.1, 0.7, { 330 } },
  [SPOOR_SOUND_COUNT] = { 0.14, 0.22, 0, 1, { 440 } },
  [SPOOR_SOUND_GO] = { 0.3, 0.25, 0, 1, { 880 } },
  [SPOOR_SOUND_WIN] = { 0.14, 0.3, 0, 1, { 523, 659, 784, 1047 } },
  [SPOOR_SOUND_LOSE] = { 0.2, 0.28, 0, 0.95, { 392, 330, 262, 196 } },
};

/* Returns false once the tune is over. */
static bool
add_sample (const Tune *tune, guint position, double *sum)
{
  double notes = position / (tune->seconds * SPOOR_SAMPLE_RATE);
  int note = (int) notes;
  double part = notes - note;
  double phase, tone, noise;

  if (note >= MAX_NOTES || tune->pitches[note] == 0)
    return false;
  phase = 2 * G_PI * tune->pitches[note] * tune->seconds * part * (1 + (tune->slide - 1) * part / 2);
  tone = 0.8 * sin (phase) + 0.2 * sin (3 * phase);
  noise = (double) (spoor_dice_mix (0, position / 6) >> 48) / 0x8000 - 1;

  /* Each note rises from silence and falls back to it, or it would click. */
  *sum += tune->volume * MIN (part * tune->seconds / ATTACK_SECONDS, 1) * (1 - part) *
          (tone + (noise - tone) * tune->hiss);
  return true;
}

void
spoor_mixer_start (SpoorMixer *mixer, SpoorSounds sounds)
{
  mixer->ringing |= sounds;
  for (SpoorSound sound = 0; sound < SPOOR_N_SOUNDS; sound++)
    if (sounds >> sound & 1)
      mixer->positions[sound] = 0;
}

void
spoor_mixer_mix (SpoorMixer *mixer, gint16 *samples, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      double sum = 0;

      for (SpoorSound sound = 0; sound < SPOOR_N_SOUNDS; sound++)
        if (mixer->ringing >> sound & 1 && !add_sample (&tunes[sound], mixer->positions[sound]++, &sum))
          mixer->ringing &= ~(1U << sound);
      samples[i] = (gint16) (tanh (sum) * 0.9 * G_MAXINT16);
    }
}
