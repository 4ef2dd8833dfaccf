/* The game's front end inside a web page. The page's script forwards input, frames, sound and storage, and
 * builds its menus from the messages that this sends it. */
#pragma once

#include <glib/gi18n-lib.h>

#include "game/pad.h"
#include "game/play.h"
#include "game/swipe.h"
#include "game/title.h"
#include "web/platform/canvas.h"

#define SPOOR_MOST_PADS 8

/* There is one to a page. */
typedef struct
{
  SpoorPack *pack;
  SpoorProgress *progress;
  GPtrArray *journal;
  SpoorPlay *play;
  SpoorPad pads[SPOOR_MOST_PADS];
  SpoorSwipe swipe;
  char *status; /* the last such message */
} SpoorModule;

extern SpoorModule spoor_module;

/* A message is a JSON object, of a type that page/types.js describes. */
SPOOR_IMPORT (page, receive) void spoor_js_receive (const char *type, const char *json);
SPOOR_IMPORT (page, play_sound) void spoor_js_play_sound (SpoorSound sound);
/* Returns new text, or NULL if nothing is stored. */
SPOOR_IMPORT (page, load) char *spoor_js_load (const char *key);
SPOOR_IMPORT (page, store) bool spoor_js_store (const char *key, const char *text);

/* messages.c */
/* A message of one member. */
void spoor_module_send_text (const char *type, const char *text);
void spoor_module_send_level (void);
void spoor_module_send_card (void);
/* Only if it has changed. */
void spoor_module_send_status (void);

/* saving.c */
void spoor_module_load_progress (void);
bool spoor_module_save_progress (gpointer data, GError **error);
void spoor_module_keep_game (SpoorPlayedGame *game, gpointer data);
void spoor_module_send_games (void);

/* pictures.c */
void spoor_module_send_pictures (void);

/* What the script calls. All text is borrowed, and sizes are in CSS pixels with `ratio` real ones to each. */
SPOOR_EXPORT (allocate) void *spoor_module_allocate (gsize size);
SPOOR_EXPORT (release) void spoor_module_release (void *memory);
/* Returns NULL, or why it cannot. */
SPOOR_EXPORT (open) const char *spoor_module_open (const char *text, double entropy);
SPOOR_EXPORT (send_pack) void spoor_module_send_pack (void);
SPOOR_EXPORT (start) void spoor_module_start (guint level);
SPOOR_EXPORT (stop) void spoor_module_stop (void);
SPOOR_EXPORT (run) void spoor_module_run (const char *command);
SPOOR_EXPORT (interrupt) void spoor_module_interrupt (void);
SPOOR_EXPORT (set_manner)
void spoor_module_set_manner (bool reduced_motion, bool high_contrast, bool is_touched);
/* Returns whether it wants another. */
SPOOR_EXPORT (advance) bool spoor_module_advance (double seconds, int width, int height);
SPOOR_EXPORT (draw) void spoor_module_draw (SpoorCanvasId canvas, double ratio);
SPOOR_EXPORT (draw_level)
void spoor_module_draw_level (SpoorCanvasId canvas, guint level, int width, int height, double ratio);
SPOOR_EXPORT (draw_picture)
void spoor_module_draw_picture (SpoorCanvasId canvas, guint index, guint picture, int size, double ratio);
/* Returns new samples at SPOOR_SAMPLE_RATE, after one that holds their number. */
SPOOR_EXPORT (mix_sound) float *spoor_module_mix_sound (SpoorSound sound);

/* input.c. `code` and `key` are a keyboard event's. The first returns whether the game has taken the key. */
SPOOR_EXPORT (press_key)
bool spoor_module_press_key (const char *code, const char *key, bool is_repeat, bool is_on_game);
SPOOR_EXPORT (release_key) void spoor_module_release_key (const char *code, const char *key);
SPOOR_EXPORT (learn_key) void spoor_module_learn_key (const char *code, const char *key);
SPOOR_EXPORT (touch_button) void spoor_module_touch_button (const char *name, bool is_down);
SPOOR_EXPORT (point) void spoor_module_point (const char *event, double x, double y);
/* `buttons` has a bit for each of a standard gamepad's. */
SPOOR_EXPORT (set_pad) void spoor_module_set_pad (guint index, guint buttons, double x, double y);
SPOOR_EXPORT (plug_pad) void spoor_module_plug_pad (guint index, bool is_in);
