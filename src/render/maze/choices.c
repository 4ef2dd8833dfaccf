#include "render/maze/choices.h"

#include <glib/gi18n-lib.h>

const SpoorMazeChoice spoor_colour_choices[] = {
  { "red", N_ ("Red"), 0xFF5C5C },
  { "orange", N_ ("Orange"), 0xFF9A3D },
  { "yellow", N_ ("Yellow"), 0xFFC83D },
  { "lime", N_ ("Lime"), 0xB5E05A },
  { "green", N_ ("Green"), 0x5FD68A },
  { "teal", N_ ("Teal"), 0x4FD8C4 },
  { "blue", N_ ("Blue"), 0x5AA9FF },
  { "purple", N_ ("Purple"), 0xC08BFF },
  { "pink", N_ ("Pink"), 0xFF9ED8 },
  { "brown", N_ ("Brown"), 0xB98A55 },
  { "grey", N_ ("Grey"), 0x9FB0C8 },
  { "white", N_ ("White"), 0xF1F0F5 },
  { NULL },
};

/* In the order of the bodies in figure-enemy.c. */
const SpoorMazeChoice spoor_outline_choices[] = {
  { "beast", N_ ("Beast") },
  { "spider", N_ ("Spider") },
  { "eye", N_ ("Eye") },
  { "spook", N_ ("Cloak") },
  { "ghost", N_ ("Ghost") },
  { "guard", N_ ("Guard") },
  { "camera", N_ ("Camera") },
  { "bull", N_ ("Bull") },
  { "slime", N_ ("Slime") },
  { "robot", N_ ("Robot") },
  { NULL },
};

/* In the order of SpoorMood. */
const SpoorMazeChoice spoor_mood_choices[] = {
  { "calm", N_ ("Calm") },      { "question", N_ ("Puzzled") },
  { "alert", N_ ("Alert") },    { "frightened", N_ ("Frightened") },
  { "asleep", N_ ("Asleep") },  { "stunned", N_ ("Stunned") },
  { "eyes", N_ ("Only Eyes") }, { NULL },
};

int
spoor_maze_choice_find (const SpoorMazeChoice *choices, const char *name)
{
  for (int i = 0; name != NULL && choices[i].title != NULL; i++)
    if (g_ascii_strcasecmp (choices[i].name, name) == 0)
      return i;
  return -1;
}
