/* What a designer can choose from for the look of a tile type, an enemy or a mode. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;  /* as files spell it */
  const char *title; /* untranslated */
  guint32 colour;    /* of a colour: 0xRRGGBB */
} SpoorMazeChoice;

/* Each ends with a NULL title. */
extern const SpoorMazeChoice spoor_picture_choices[];
extern const SpoorMazeChoice spoor_colour_choices[];
extern const SpoorMazeChoice spoor_outline_choices[];
extern const SpoorMazeChoice spoor_mood_choices[];

/* Returns the index of a name in any letter case, or -1. It may be NULL. */
int spoor_maze_choice_find (const SpoorMazeChoice *choices, const char *name);
