/* What a key or a gamepad's button asks of a game. */
#pragma once

typedef enum
{
  SPOOR_BUTTON_UP,
  SPOOR_BUTTON_DOWN,
  SPOOR_BUTTON_LEFT,
  SPOOR_BUTTON_RIGHT,
  SPOOR_BUTTON_ACTION,    /* Space, or A */
  SPOOR_BUTTON_USE,       /* the level's own action: E, or X */
  SPOOR_BUTTON_PAGE_UP,   /* or the left shoulder */
  SPOOR_BUTTON_PAGE_DOWN, /* or the right one */
  SPOOR_BUTTON_FINE,      /* Shift */

  /* The rest are commands, which no kind of game sees. */
  SPOOR_BUTTON_BACK,    /* Z, or B */
  SPOOR_BUTTON_RESTART, /* R, or Select */
  SPOOR_BUTTON_PAUSE,   /* Escape, or Start */
  SPOOR_BUTTON_MUTE,    /* M */
  SPOOR_N_BUTTONS,
} SpoorButton;
